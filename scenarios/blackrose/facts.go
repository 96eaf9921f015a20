package blackrose

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// The facts up to forecastFacts come from a forecast, and are in hundredths.
const (
	factPoints sim.Fact = iota
	factRivalPoints
	factDamage
	factDefeatPoints
	factRivalDefeatPoints
	factTrophies
	factEvocationDamage
	factEvocationKills
	factSelfDamage
	factSelfDefeat
	factHealing
	factInstability
	factRoomPoints
	factRivalRoomPoints
	factLeaderPoints
	factConversions
	factSummonStrength
	factSummonHealth
	factCards
	factForgottenCards
	factQuestsDrawn
	factQuestPoints
	factQuestsSolved
	factJinxes
	factJinxesShed
	factUmbras
	factUpgrades
	factBoosts
	factActions
	factCrown
	factEvents
	factVastum
	factTransforms
	factCubesFreed
	factMention
	factMentionSteps
	factSpellsInRange
	factQuestDistance
	factExposure
	factFoeDistance
	forecastFacts
)

const (
	factMove = forecastFacts + iota
	factCard
	factAction
	factSchool
	factOwnSchool
	factIdle
	factArms
	factReachesCube
	factEndLead
	factQuestBlocked
	factRivalLead
	factRivalCubes
	factHitsSelf
	factAvatarDistance
	factRound
	factLead
	factFaction
	factMage
	factMoon
	factScore
	factToCube
	factLastRound
	factHealthLeft
	factCount
)

var baseFacts = [factCount]sim.FactInfo{
	factPoints:            {ID: "points", Meaning: "Power points that you gain, less those you pay, in hundredths; in the last round, with the Crown's and Honorable Mention's. This and the facts down to foe_distance forecast the whole effect, with later choices made by a rule of thumb."},
	factRivalPoints:       {ID: "rival_points", Meaning: "Power points that rivals and the Rose gain, less those they lose, in hundredths."},
	factDamage:            {ID: "damage", Meaning: "Damage placed on other mages and the Avatar, in hundredths."},
	factDefeatPoints:      {ID: "defeat_points", Meaning: "The change in what their defeats would pay you, times the share of their Health that is gone, in hundredths."},
	factRivalDefeatPoints: {ID: "rival_defeat_points", Meaning: "The same for the rival, or the Rose, with the most cubes on each."},
	factTrophies:          {ID: "trophies", Meaning: "Trophies taken, in hundredths."},
	factEvocationDamage:   {ID: "evocation_damage", Meaning: "Damage placed on others' evocations, in hundredths."},
	factEvocationKills:    {ID: "evocation_kills", Meaning: "Others' evocations defeated or removed, less your own, in hundredths."},
	factSelfDamage:        {ID: "self_damage", Meaning: "Damage that you take, in hundredths."},
	factSelfDefeat:        {ID: "self_defeat", Meaning: "100 if that defeats you."},
	factHealing:           {ID: "healing", Meaning: "Damage healed or prevented on your side, less that healed on others, in hundredths."},
	factInstability:       {ID: "instability", Meaning: "Instability placed, in hundredths."},
	factRoomPoints:        {ID: "room_points", Meaning: "The change in what rooms would pay you, times the share of their slots that is full, in hundredths."},
	factRivalRoomPoints:   {ID: "rival_room_points", Meaning: "The same for the rival with the most cubes in each room."},
	factLeaderPoints:      {ID: "leader_points", Meaning: "The part of rival_defeat_points and rival_room_points that goes to the rival with the most points, who may be the Rose."},
	factConversions:       {ID: "conversions", Meaning: "Others' cubes converted to yours, in hundredths."},
	factSummonStrength:    {ID: "summon_strength", Meaning: "Strength of the evocations that you gain, in hundredths."},
	factSummonHealth:      {ID: "summon_health", Meaning: "Health of the evocations that you gain, in hundredths."},
	factCards:             {ID: "cards", Meaning: "Spells that you draw and that others discard, less those you discard, in hundredths; 0 in the last round."},
	factForgottenCards:    {ID: "forgotten_cards", Meaning: "Forgotten spells drawn, in hundredths; 0 in the last round."},
	factQuestsDrawn:       {ID: "quests_drawn", Meaning: "Quests drawn within your limit, in hundredths."},
	factQuestPoints:       {ID: "quest_points", Meaning: "The points of your Quests times the share of their remaining tasks that is done, in hundredths."},
	factQuestsSolved:      {ID: "quests_solved", Meaning: "Quests solved or stolen, in hundredths."},
	factJinxes:            {ID: "jinxes", Meaning: "Jinxes assigned to others, less those that they discard, in hundredths."},
	factJinxesShed:        {ID: "jinxes_shed", Meaning: "Your Jinxes discarded, or the share of their tasks done, in hundredths."},
	factUmbras:            {ID: "umbras", Meaning: "Umbras assigned, in hundredths."},
	factUpgrades:          {ID: "upgrades", Meaning: "Upgrades on your evocations, less those on others', in hundredths."},
	factBoosts:            {ID: "boosts", Meaning: "The sum of lasting boosts, in hundredths."},
	factActions:           {ID: "actions", Meaning: "Actions gained or saved, in hundredths."},
	factCrown:             {ID: "crown", Meaning: "100 if you gain the Crown."},
	factEvents:            {ID: "events", Meaning: "Events that Prophecy adds to the board, in hundredths."},
	factVastum:            {ID: "vastum", Meaning: "Vastum tokens placed, less those spent, of the first three in the Lodge, in hundredths."},
	factTransforms:        {ID: "transforms", Meaning: "100 if you take a form and had none."},
	factCubesFreed:        {ID: "cubes_freed", Meaning: "Cubes that Mend frees while your pool is under 10, in hundredths."},
	factMention:           {ID: "mention", Meaning: "The change in your Honorable Mention if the game ended now, in hundredths."},
	factMentionSteps:      {ID: "mention_steps", Meaning: "The change in the count that Honorable Mention ranks, times its first prize, in hundredths."},
	factSpellsInRange:     {ID: "spells_in_range", Meaning: "Your uncast spells that need a target and would have one from where you end, in hundredths."},
	factQuestDistance:     {ID: "quest_distance", Meaning: "Steps from where you end to a room that one of your Quests needs, less those from where you stand, in hundredths."},
	factExposure:          {ID: "exposure", Meaning: "Hostile models within 1 of where you end, less those now, times the share of your Health that is gone, in hundredths."},
	factFoeDistance:       {ID: "foe_distance", Meaning: "Steps from where an evocation of yours ends to the nearest other mage, or beyond its Speed if it is summoned from afar, in hundredths."},

	factMove:           {ID: "move", Meaning: "The kind of move.", Names: moveNames},
	factCard:           {ID: "card", Meaning: "The spell that is cast, laid, sprung, taken or given up."},
	factAction:         {ID: "action", Meaning: "The physical action."},
	factSchool:         {ID: "school", Meaning: "The Library deck that is drawn from. The forecast is that of its average card in a new game."},
	factOwnSchool:      {ID: "own_school", Meaning: "1 if that is the deck of your own school."},
	factIdle:           {ID: "idle", Meaning: "1 for a cast whose own steps would do nothing from here."},
	factArms:           {ID: "arms", Meaning: "1 for a cast that arms a Trap or a Protection, or starts a lasting effect."},
	factReachesCube:    {ID: "reaches_cube", Meaning: "1 if your points take you to the next cube on the Power Board."},
	factEndLead:        {ID: "end_lead", Meaning: "If that is the Black Rose cube: your lead in solved Quests plus your lead in Trophies, each between -1 and 1."},
	factQuestBlocked:   {ID: "quest_blocked", Meaning: "1 for keeping, and -1 for dropping, a Quest that the Lodge or your spells cannot meet."},
	factRivalLead:      {ID: "rival_lead", Meaning: "For a cube, or a target that you pick for the Rose: its owner's points minus yours."},
	factRivalCubes:     {ID: "rival_cubes", Meaning: "For a cube: how many of that colour are there."},
	factHitsSelf:       {ID: "hits_self", Meaning: "For a target that you pick for the Rose: 2 if it is you or your room, and 1 for each evocation of yours."},
	factAvatarDistance: {ID: "avatar_distance", Meaning: "For a step that you pick for the Rose: its distance from you."},

	factRound:      {ID: "round", Meaning: "The round, from 1.", Position: true},
	factLead:       {ID: "lead", Meaning: "Your points minus those of the best rival or the Rose.", Position: true},
	factFaction:    {ID: "faction", Meaning: "Your school.", Position: true},
	factMage:       {ID: "mage", Meaning: "Your mage.", Position: true},
	factMoon:       {ID: "moon", Meaning: "The moon, 1 to 3.", Position: true},
	factScore:      {ID: "score", Meaning: "Your points.", Position: true},
	factToCube:     {ID: "to_cube", Meaning: "Points between the leading token and the next cube.", Position: true},
	factLastRound:  {ID: "last_round", Meaning: "1 if a token has reached the Black Rose cube.", Position: true},
	factHealthLeft: {ID: "health_left", Meaning: "Your Health less your damage.", Position: true},
}

func factsFor(sc *spec.Scenario) []sim.FactInfo {
	facts := slices.Clone(baseFacts[:])
	facts[factCard].Names, facts[factAction].Names = sc.Rows(spellTable).IDs(), sc.Rows(actionTable).IDs()
	facts[factSchool].Names, facts[factFaction].Names = sc.Rows(schoolTable).IDs(), sc.Rows(schoolTable).IDs()
	facts[factMage].Names = sc.Rows(mageTable).IDs()
	return facts
}

// ruleOfThumb is how a forecast settles the choices that come later in an effect, by the heuristic's weights times 100.
// It decides only which facts are reported; a strategy's own weights choose each move when it comes.
var ruleOfThumb = [forecastFacts]int32{
	factPoints: 100, factRivalPoints: -50, factDamage: 17, factDefeatPoints: 60, factRivalDefeatPoints: -15, factTrophies: 140, factEvocationDamage: 2, factEvocationKills: 30,
	factSelfDamage: -20, factSelfDefeat: -90, factHealing: 17, factInstability: 3, factRoomPoints: 65, factRivalRoomPoints: -6, factLeaderPoints: -11, factConversions: 4,
	factSummonStrength: 17, factSummonHealth: 28, factCards: 18, factForgottenCards: 140, factQuestsDrawn: 110, factQuestPoints: 210, factQuestsSolved: 70,
	factJinxes: 40, factJinxesShed: 30, factUmbras: 90, factUpgrades: 75, factBoosts: 30, factActions: 110, factCrown: 26, factEvents: 40, factVastum: 55,
	factTransforms: 340, factCubesFreed: 10, factMention: 20, factMentionSteps: 11, factSpellsInRange: 45, factQuestDistance: -20, factExposure: -4,
	factFoeDistance: -14,
}
