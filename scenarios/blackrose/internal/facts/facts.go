// Package facts tells bots about a game of Black Rose Wars. They see each move through a forecast of its whole
// effect (forecast.go), which is a second, cheaper reading of the cards beside that of package play.
package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// The facts up to forecastFacts come from a forecast, and are in hundredths.
const (
	Points sim.Fact = iota
	RivalPoints
	Damage
	DefeatPoints
	RivalDefeatPoints
	Trophies
	EvocationDamage
	EvocationKills
	SelfDamage
	SelfDefeat
	Healing
	Instability
	RoomPoints
	RivalRoomPoints
	LeaderPoints
	Conversions
	SummonStrength
	SummonHealth
	Cards
	ForgottenCards
	QuestsDrawn
	QuestPoints
	QuestsSolved
	Jinxes
	JinxesShed
	Umbras
	Upgrades
	Boosts
	Actions
	Crown
	Events
	Vastum
	Transforms
	CubesFreed
	Mention
	MentionSteps
	SpellsInRange
	QuestDistance
	Exposure
	FoeDistance
	forecastFacts
)

// The other facts are whole numbers.
const (
	Move = forecastFacts + iota
	Card
	Action
	School
	OwnSchool
	Idle
	Arms
	ReachesCube
	EndLead
	QuestBlocked
	RivalLead
	RivalCubes
	HitsSelf
	AvatarDistance
	Round
	Lead
	Faction
	Mage
	Moon
	Score
	ToCube
	LastRound
	HealthLeft
	factCount
)

var declarations = [factCount]sim.FactInfo{
	Points: ofMove("points", "Power points that you gain, less those you pay, in hundredths, without what defeats "+
		"and rooms pay; in the last round, with the Crown's and Honorable Mention's. This and the facts down to "+
		"foe_distance forecast the whole effect, with later choices made by a rule of thumb. They leave out most of "+
		"what the effect sets off, such as Events, Jinxes and Traps."),
	RivalPoints: ofMove("rival_points", "Power points that rivals and the Rose gain, less those they lose, "+
		"in hundredths."),
	Damage: ofMove("damage", "Damage placed on other mages and the Avatar, in hundredths."),
	DefeatPoints: ofMove("defeat_points", "The change in what their defeats would pay you, times the share of "+
		"their Health that is gone, in hundredths."),
	RivalDefeatPoints: ofMove("rival_defeat_points", "The same for the rival, or the Rose, with the most cubes on "+
		"each."),
	Trophies:        ofMove("trophies", "Trophies taken, in hundredths."),
	EvocationDamage: ofMove("evocation_damage", "Damage placed on others' evocations, in hundredths."),
	EvocationKills: ofMove("evocation_kills", "Others' evocations defeated or removed, less your own, in "+
		"hundredths."),
	SelfDamage: ofMove("self_damage", "Damage that you take, in hundredths."),
	SelfDefeat: ofMove("self_defeat", "100 if that defeats you."),
	Healing: ofMove("healing", "Damage healed or prevented on your side, less that healed on others, in "+
		"hundredths."),
	Instability: ofMove("instability", "Instability placed, in hundredths."),
	RoomPoints: ofMove("room_points", "The change in what rooms would pay you, times the share of their "+
		"slots that is full, in hundredths."),
	RivalRoomPoints: ofMove("rival_room_points", "The same for the rival with the most cubes in each room."),
	LeaderPoints: ofMove("leader_points", "The part of rival_defeat_points and rival_room_points that goes to "+
		"the rival with the most points, who may be the Rose."),
	Conversions:    ofMove("conversions", "Others' cubes converted to yours, in hundredths."),
	SummonStrength: ofMove("summon_strength", "Strength of the evocations that you gain, in hundredths."),
	SummonHealth:   ofMove("summon_health", "Health of the evocations that you gain, in hundredths."),
	Cards: ofMove("cards", "Spells that you draw and that others discard, less those you discard, in "+
		"hundredths; 0 in the last round."),
	ForgottenCards: ofMove("forgotten_cards", "Forgotten spells drawn, in hundredths; 0 in the last round."),
	QuestsDrawn:    ofMove("quests_drawn", "Quests drawn within your limit, in hundredths."),
	QuestPoints: ofMove("quest_points", "The points of your Quests times the share of their remaining tasks "+
		"that is done, in hundredths."),
	QuestsSolved: ofMove("quests_solved", "Quests solved or stolen, in hundredths."),
	Jinxes:       ofMove("jinxes", "Jinxes assigned to others, less those that they discard, in hundredths."),
	JinxesShed: ofMove("jinxes_shed", "Your Jinxes discarded, or the share of their tasks done, in "+
		"hundredths."),
	Umbras:   ofMove("umbras", "Umbras assigned, in hundredths."),
	Upgrades: ofMove("upgrades", "Upgrades on your evocations, less those on others', in hundredths."),
	Boosts:   ofMove("boosts", "The sum of lasting boosts, in hundredths."),
	Actions: ofMove("actions", "Actions gained or saved, less a spell given up for Momentum, in hundredths. A "+
		"small help, such as a planned step or a pull, counts 20."),
	Crown:  ofMove("crown", "100 if you gain the Crown, and -100 if you give it away."),
	Events: ofMove("events", "Events that Prophecy adds to the board, in hundredths."),
	Vastum: ofMove("vastum", "Vastum tokens placed, less those spent, of the first three in the Lodge, "+
		"in hundredths."),
	Transforms: ofMove("transforms", "100 if you take a form and had none."),
	CubesFreed: ofMove("cubes_freed", "Cubes that Mend frees while your pool is under 10, in hundredths."),
	Mention: ofMove("mention", "The change in your Honorable Mention if the game ended now, in "+
		"hundredths."),
	MentionSteps: ofMove("mention_steps", "The change in the count that Honorable Mention ranks, times its "+
		"first prize, in hundredths."),
	SpellsInRange: ofMove("spells_in_range", "Your uncast spells that need a target and would have one from "+
		"where you end, less those from where you stand, in hundredths."),
	QuestDistance: ofMove("quest_distance", "Steps from where you end to a room that one of your Quests needs, "+
		"less those from where you stand, in hundredths."),
	Exposure: ofMove("exposure", "Hostile models within 1 of where you end, less those now, times the "+
		"share of your Health that is gone, in hundredths."),
	FoeDistance: ofMove("foe_distance", "Steps from where an evocation of yours ends to the nearest other "+
		"mage, or beyond its Speed if it is summoned from afar, in hundredths."),

	Move:   {ID: "move", Meaning: "The kind of move.", Names: play.MoveNames},
	Card:   ofMove("card", "The spell that is cast, laid, sprung, taken or given up."),
	Action: ofMove("action", "The physical action."),
	School: ofMove("school", "The Library deck that is drawn from. The forecast is that of its average "+
		"card in a new game."),
	OwnSchool: ofMove("own_school", "1 if that is the deck of your own school."),
	Idle:      ofMove("idle", "1 for a spell whose own steps would do no good from here, by the rule of thumb."),
	Arms: ofMove("arms", "1 for a cast that arms a Trap or a Protection, or whose first step starts a lasting "+
		"effect."),
	ReachesCube: ofMove("reaches_cube", "1 if your points take you to the next cube on the Power Board."),
	EndLead: ofMove("end_lead", "If that is the Black Rose cube: your lead in solved Quests plus your "+
		"lead in Trophies, each between -1 and 1."),
	QuestBlocked: ofMove("quest_blocked", "1 for keeping, and -1 for dropping or finishing by an effect, a Quest "+
		"that the Lodge or your spells cannot meet."),
	RivalLead: ofMove("rival_lead", "For a cube, or a target that you pick for the Rose: its owner's "+
		"points minus yours."),
	RivalCubes: ofMove("rival_cubes", "For a cube: how many of that colour are there."),
	HitsSelf: ofMove("hits_self", "For a target that you pick for the Rose: 2 if it is you or your room, "+
		"and 1 for each evocation of yours."),
	AvatarDistance: ofMove("avatar_distance", "For a step that you pick for the Rose: its distance from you."),

	Round:      ofPosition("round", "The round, from 1."),
	Lead:       ofPosition("lead", "Your points minus those of the best rival or the Rose."),
	Faction:    ofPosition("faction", "Your school."),
	Mage:       ofPosition("mage", "Your mage."),
	Moon:       ofPosition("moon", "The moon, 1 to 3."),
	Score:      ofPosition("score", "Your points."),
	ToCube:     ofPosition("to_cube", "Points between the leading token and the next cube."),
	LastRound:  ofPosition("last_round", "1 if a token has reached the Black Rose cube."),
	HealthLeft: ofPosition("health_left", "Your Health less your damage."),
}

func ofMove(id, meaning string) sim.FactInfo { return sim.FactInfo{ID: id, Meaning: meaning} }

func ofPosition(id, meaning string) sim.FactInfo {
	return sim.FactInfo{ID: id, Meaning: meaning, Position: true}
}

// Declared returns the facts, with the names of a scenario's cards.
func Declared(scenario *spec.Scenario) []sim.FactInfo {
	facts := slices.Clone(declarations[:])
	for fact, table := range map[sim.Fact]*spec.Table{Card: content.SpellTable, Action: content.ActionTable,
		School: content.SchoolTable, Faction: content.SchoolTable, Mage: content.MageTable} {
		facts[fact].Names = scenario.Rows(table).IDs()
	}
	return facts
}
