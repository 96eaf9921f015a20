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
	AvatarDamage
	LeaderDamage
	RevengeDamage
	UnprovokedDamage
	LeaderGain
	LateDraws
	LateInstability
	StandingText
	JinxBurden
	forecastFacts
)

// The other facts are whole numbers, but for DeckQuestPoints and EndChance.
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
	PaysLeadingRose
	DeckDraws
	DeckQuestPoints
	Order
	Side
	Slot
	Option
	Room
	Target
	TargetNumber
	Evocation
	Quest
	ChainQuest
	Jinx
	Upgrade
	Event
	Round
	Lead
	Faction
	Mage
	Moon
	Score
	ToCube
	LastRound
	HealthLeft
	ToEnd
	EndChance
	RoseLead
	Attackers
	Victims
	Defeats
	factCount
)

var declarations = [factCount]sim.FactInfo{
	Points: sim.MoveFact("points", "Power points that you gain, less those you pay, in hundredths, without what defeats "+
		"and rooms pay; in the last round, with the Crown's and Honorable Mention's. This and the facts down to "+
		"jinx_burden forecast the whole effect, with later choices made by a rule of thumb. They leave out "+
		"face-down cards and the Avatar's reactions, and count only the damage to you that others' lasting text adds."),
	RivalPoints: sim.MoveFact("rival_points", "Power points that rivals and the Rose gain, less those they lose, "+
		"in hundredths. Other steps that a card has them do as their own count by what they are worth."),
	Damage: sim.MoveFact("damage", "Damage placed on other mages and the Avatar, in hundredths."),
	DefeatPoints: sim.MoveFact("defeat_points", "The change in what their defeats would pay you, times the share of "+
		"their Health that is gone, in hundredths."),
	RivalDefeatPoints: sim.MoveFact("rival_defeat_points", "The same for the rival, or the Rose, with the most cubes on "+
		"each, in hundredths."),
	Trophies:        sim.MoveFact("trophies", "Trophies taken, in hundredths."),
	EvocationDamage: sim.MoveFact("evocation_damage", "Damage placed on others' evocations, in hundredths."),
	EvocationKills: sim.MoveFact("evocation_kills", "Others' evocations defeated or removed, less your own, in "+
		"hundredths."),
	SelfDamage: sim.MoveFact("self_damage", "Damage that you take, in hundredths."),
	SelfDefeat: sim.MoveFact("self_defeat", "1 if that defeats you, in hundredths."),
	Healing: sim.MoveFact("healing", "Damage healed or prevented on your side, less that healed on others, in "+
		"hundredths."),
	Instability: sim.MoveFact("instability", "Instability placed, in hundredths."),
	RoomPoints: sim.MoveFact("room_points", "The change in what rooms would pay you, times the share of their "+
		"slots that is full, in hundredths."),
	RivalRoomPoints: sim.MoveFact("rival_room_points", "The same for the rival with the most cubes in each room, in hundredths."),
	LeaderPoints: sim.MoveFact("leader_points", "The part of rival_defeat_points and rival_room_points that goes to "+
		"the rival with the most points, who may be the Rose, in hundredths."),
	Conversions:    sim.MoveFact("conversions", "Others' cubes converted to yours, in hundredths."),
	SummonStrength: sim.MoveFact("summon_strength", "Strength of the evocations that you gain, in hundredths."),
	SummonHealth:   sim.MoveFact("summon_health", "Health of the evocations that you gain, in hundredths."),
	Cards: sim.MoveFact("cards", "Spells that you draw and that others discard, less those you discard, in "+
		"hundredths; 0 in the last round."),
	ForgottenCards: sim.MoveFact("forgotten_cards", "Forgotten spells drawn, in hundredths; 0 in the last round."),
	QuestsDrawn:    sim.MoveFact("quests_drawn", "Quests drawn within your limit, in hundredths."),
	QuestPoints: sim.MoveFact("quest_points", "The points of your Quests times the share of their remaining tasks "+
		"that is done, in hundredths."),
	QuestsSolved: sim.MoveFact("quests_solved", "Quests solved or stolen, in hundredths."),
	Jinxes:       sim.MoveFact("jinxes", "Jinxes assigned to others, less those that they discard, in hundredths."),
	JinxesShed: sim.MoveFact("jinxes_shed", "Your Jinxes discarded, or the share of their tasks done, in "+
		"hundredths."),
	Umbras:   sim.MoveFact("umbras", "Umbras assigned, in hundredths."),
	Upgrades: sim.MoveFact("upgrades", "Upgrades on your evocations, less those on others', in hundredths."),
	Boosts: sim.MoveFact("boosts", "The sum of lasting boosts to your side, less those to others and those that hinder, "+
		"in hundredths."),
	Actions: sim.MoveFact("actions", "Actions gained or saved, less a spell given up for Momentum, in hundredths. A "+
		"small help, such as a planned step or a pull, counts 20."),
	Crown:  sim.MoveFact("crown", "1 if you gain the Crown, and -1 if you give it away, in hundredths."),
	Events: sim.MoveFact("events", "Events that Prophecy adds to the board, in hundredths."),
	Vastum: sim.MoveFact("vastum", "Vastum tokens placed, less those spent, of the first three in the Lodge, "+
		"in hundredths."),
	Transforms: sim.MoveFact("transforms", "1 if you take a form and had none, in hundredths."),
	CubesFreed: sim.MoveFact("cubes_freed", "Cubes that Mend frees while your pool is under 10, in hundredths."),
	Mention: sim.MoveFact("mention", "The change in your Honorable Mention if the game ended now, in "+
		"hundredths."),
	MentionSteps: sim.MoveFact("mention_steps", "The change in the count that Honorable Mention ranks, times its "+
		"first prize, in hundredths."),
	SpellsInRange: sim.MoveFact("spells_in_range", "Your uncast spells that need a target and would have one from "+
		"where you end, less those from where you stand, in hundredths."),
	QuestDistance: sim.MoveFact("quest_distance", "Steps from where you end to a room that one of your Quests needs, "+
		"less those from where you stand, in hundredths."),
	Exposure: sim.MoveFact("exposure", "Hostile models within 1 of where you end, less those now, times the "+
		"share of your Health that is gone, in hundredths."),
	FoeDistance: sim.MoveFact("foe_distance", "Steps from where an evocation of yours ends to the nearest other "+
		"mage, or beyond its Speed if it is summoned from afar, in hundredths."),
	AvatarDamage: sim.MoveFact("avatar_damage", "The part of damage that is on the Avatar, in hundredths."),
	LeaderDamage: sim.MoveFact("leader_damage", "The part of damage that is on the rival with the most points, who may "+
		"be the Avatar, if they have more than you, in hundredths."),
	RevengeDamage: sim.MoveFact("revenge_damage", "The part of damage that is on players who have damaged you in this "+
		"game, in hundredths."),
	UnprovokedDamage: sim.MoveFact("unprovoked_damage", "The part that is on players who have not, in hundredths."),
	LeaderGain: sim.MoveFact("leader_gain", "Power points that the rival with the most gains, less those they lose, if "+
		"they have more than you, in hundredths."),
	LateDraws: sim.MoveFact("late_draws", "The sum of forgotten_cards and quests_drawn, times end_chance, in hundredths."),
	LateInstability: sim.MoveFact("late_instability", "Instability placed, times the share of its room that stays empty, "+
		"times end_chance, in hundredths; 0 once the Black Rose cube is reached, when room_points allows for it."),
	StandingText: sim.MoveFact("standing_text", "What the text of the evocations and the form that you gain is worth "+
		"by the rule of thumb, in hundredths of a point."),
	JinxBurden: sim.MoveFact("jinx_burden", "What the text of the Jinxes that you assign costs their holders by the "+
		"rule of thumb, in hundredths of a point."),

	Move:   {ID: "move", Meaning: "The kind of move.", Names: play.MoveNames},
	Card:   sim.MoveFact("card", "The spell that is cast, laid, sprung, taken or given up."),
	Action: sim.MoveFact("action", "The physical action, in whichever order of its parts that order_of gives it."),
	School: sim.MoveFact("school", "The Library deck that is drawn from. The forecast is that of its average "+
		"card in a new game."),
	OwnSchool: sim.MoveFact("own_school", "1 if that is the deck of your own school."),
	Idle:      sim.MoveFact("idle", "1 for a spell whose own steps would do no good from here, by the rule of thumb."),
	Arms: sim.MoveFact("arms", "1 for a cast that arms a Trap or a Protection, or whose first step starts a lasting "+
		"effect."),
	ReachesCube: sim.MoveFact("reaches_cube", "1 if your points take you to the next cube on the Power Board."),
	EndLead: sim.MoveFact("end_lead", "If that is the Black Rose cube: your lead in solved Quests plus your "+
		"lead in Trophies, each between -1 and 1."),
	QuestBlocked: sim.MoveFact("quest_blocked", "1 for keeping, and -1 for dropping or finishing by an effect, a Quest "+
		"that the Lodge or your spells cannot meet."),
	RivalLead: sim.MoveFact("rival_lead", "For a cube, or a target that you pick for the Rose: its owner's "+
		"points minus yours."),
	RivalCubes: sim.MoveFact("rival_cubes", "For a cube: how many of that colour are there."),
	HitsSelf: sim.MoveFact("hits_self", "For a target that you pick for the Rose: 2 if it is you or your room, "+
		"and 1 for each evocation of yours."),
	AvatarDistance: sim.MoveFact("avatar_distance", "For a step that you pick for the Rose: its distance from you."),
	PaysLeadingRose: sim.MoveFact("pays_leading_rose", "1 for dropping a Quest at a price while the Rose has more "+
		"points than any mage."),
	DeckDraws: sim.MoveFact("deck_draws", "For a Library deck: the cards that you have just drawn from it."),
	DeckQuestPoints: sim.MoveFact("deck_quest_points", "For a Library deck: the points of your active Quests that ask "+
		"for a kind of spell, each times the share of the deck that is of that kind, in hundredths.").InHundredths(),
	Order: sim.MoveFact("order", "The row of the physical action, which gives the order of its parts."),
	Side: sim.MoveFact("side", "The side of the spell that is laid, cast, sprung or given up for Momentum.",
		content.SideNames[:]...),
	Slot: sim.MoveFact("slot", "That spell's slot, 1 for Quick to 4 for III, unless it is being laid; or a slot of the "+
		"Event Board, from 1."),
	Option: sim.MoveFact("option", "The option, from 1: 1 takes and 2 declines an offer. For a number, it is 1 more."),
	Room:   sim.MoveFact("room", "The room that is picked, or moved to."),
	Target: sim.MoveFact("target", "Whose model, cube or Trophy is picked.",
		"seat_1", "seat_2", "seat_3", "seat_4", "seat_5", "seat_6", "rose"),
	TargetNumber: sim.MoveFact("target_number", "The slot of the evocation that is picked, or an Umbra's number, from 1."),
	Evocation:    sim.MoveFact("evocation", "The kind of evocation that is picked: to summon, to replace or as a target."),
	Quest:        sim.MoveFact("quest", "The Quest that is solved, kept, finished or dropped."),
	ChainQuest:   sim.MoveFact("chain_quest", "The Chain Quest whose reward comes next."),
	Jinx:         sim.MoveFact("jinx", "The Jinx that is picked to assign or discard."),
	Upgrade:      sim.MoveFact("upgrade", "The Upgrade that is picked to assign or discard."),
	Event:        sim.MoveFact("event", "The Event that is discarded."),

	Round:      sim.PositionFact("round", "The round, from 1."),
	Lead:       sim.PositionFact("lead", "Your points minus those of the best rival or the Rose."),
	Faction:    sim.PositionFact("faction", "Your school."),
	Mage:       sim.PositionFact("mage", "Your mage."),
	Moon:       sim.PositionFact("moon", "The moon, 1 to 3."),
	Score:      sim.PositionFact("score", "Your points."),
	ToCube:     sim.PositionFact("to_cube", "Points between the leading token and the next cube."),
	LastRound:  sim.PositionFact("last_round", "1 if a token has reached the Black Rose cube."),
	HealthLeft: sim.PositionFact("health_left", "Your Health less your damage."),
	ToEnd:      sim.PositionFact("to_end", "Points between the leading token and the Black Rose cube."),
	EndChance: sim.PositionFact("end_chance", "The chance that this round is the last, in hundredths, by to_end and "+
		"the actions that are left.").InHundredths(),
	RoseLead:  sim.PositionFact("rose_lead", "The Rose's points minus those of the best mage."),
	Attackers: sim.PositionFact("attackers", "The players who have damaged you in this game."),
	Victims:   sim.PositionFact("victims", "The players whom you have damaged in this game."),
	Defeats:   sim.PositionFact("defeats", "How often you have been defeated."),
}

// Declared returns the facts, with the names of a scenario's cards.
func Declared(scenario *spec.Scenario) []sim.FactInfo {
	facts := slices.Clone(declarations[:])
	for fact, table := range map[sim.Fact]*spec.Table{Card: content.SpellTable, Action: content.ActionTable,
		School: content.SchoolTable, Faction: content.SchoolTable, Mage: content.MageTable, Order: content.ActionTable,
		Room: content.RoomTable, Evocation: content.EvocationTable, Quest: content.QuestTable, ChainQuest: content.ChainTable,
		Jinx: content.JinxTable, Upgrade: content.UpgradeTable, Event: content.EventTable} {
		facts[fact].Names = scenario.Rows(table).IDs()
	}
	for fact := range forecastFacts {
		facts[fact] = facts[fact].InHundredths()
	}
	return facts
}
