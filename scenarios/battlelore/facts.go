package battlelore

import (
	"slices"

	"github.com/augur/augur/sim"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factStep
	factLore
	factVPToWin
	factUnits
	factEnemyUnits

	factMove
	factUnit
	factTarget
	factCommand
	factCard
	factDiscard
	factAbility
	factGoal
	factMap

	factVP
	factVPDenied
	factGoalPart
	factGuards
	factDistance
	factThreats
	factFrailThreats
	factFriends
	factBacksHolder
	factCover
	factVantage
	factPlague
	factOnGraveyard
	factArcherEngaged

	factDamage
	factKill
	factKillPoints
	factDislodge
	factRetreats
	factCounterDamage
	factVPRisk
	factAfflicts
	factHealed
	factSelfDamage
	factPointsSaved
	factVPSaved
	factCures

	factOrders
	factPrintedOrders
	factUnitCost
	factMarchDistance
	factLoreSpent
	factLoreSurplus
	factLoreGlut
	factGraveyardUnpaid
	factLoreGain
	factLoreWanted
	factCardsGain
	factDuplicate

	factGoalUnits
	factGoalDistance
	factSectionUnits
	factGraveyardDistance
	factTentDistance
	factTentSeclusion
	factOwnHalf
)

var facts = []sim.FactInfo{
	factRound:      {ID: "round", Meaning: "The round, from 1; set-up is 0.", Position: true},
	factLead:       {ID: "lead", Meaning: "Your VP minus the opponent's.", Position: true},
	factFaction:    {ID: "faction", Meaning: "Your faction.", Position: true},
	factStep:       {ID: "step", Meaning: "What is being decided.", Position: true, Names: stepNames},
	factLore:       {ID: "lore", Meaning: "Your lore tokens.", Position: true},
	factVPToWin:    {ID: "vp_to_win", Meaning: "VP that you still need.", Position: true},
	factUnits:      {ID: "units", Meaning: "Your units on the board.", Position: true},
	factEnemyUnits: {ID: "enemy_units", Meaning: "Enemy units on the board, once revealed.", Position: true},

	factMove:    {ID: "move", Meaning: "The kind of move.", Names: moveNames},
	factUnit:    {ID: "unit", Meaning: "Your unit that acts."},
	factTarget:  {ID: "target", Meaning: "The enemy unit that is attacked or aimed at."},
	factCommand: {ID: "command", Meaning: "The command card played or returned; while giving orders, the card that gives them."},
	factCard:    {ID: "card", Meaning: "The lore card played or aimed."},
	factDiscard: {ID: "discard", Meaning: "The lore card given up."},
	factAbility: {ID: "ability", Meaning: "What a die is committed to.", Names: commitNames},
	factGoal:    {ID: "goal", Meaning: "The goal of the scenario card kept."},
	factMap:     {ID: "map", Meaning: "The map of the scenario card kept."},

	factVP:            {ID: "vp", Meaning: "VP a turn that the unit earns on its hex. For a card, an order or a swap: the VP that it can add."},
	factVPDenied:      {ID: "vp_denied", Meaning: "VP a turn that the unit keeps from the enemy's goal by standing there."},
	factGoalPart:      {ID: "goal_part", Meaning: "1 if the hex meets a part of your goal that no other unit meets."},
	factGuards:        {ID: "guards", Meaning: "1 if the hex is your Command Tent, the enemy's faction banner, or one that your goal must keep the enemy from."},
	factDistance:      {ID: "distance", Meaning: "Steps round water to the nearest hex that scores and that no friend holds."},
	factThreats:       {ID: "threats", Meaning: "Enemies, up to 3, near enough to attack the hex next turn."},
	factFrailThreats:  {ID: "frail_threats", Meaning: "The same, for a unit with 1 health left."},
	factFriends:       {ID: "friends", Meaning: "Friends, up to 2, next to a threatened hex, who may support it."},
	factBacksHolder:   {ID: "backs_holder", Meaning: "1 if a threatened hex is next to a friend whose hex scores or denies VP."},
	factCover:         {ID: "cover", Meaning: "1 if a threatened hex is a building or a forest."},
	factVantage:       {ID: "vantage", Meaning: "1 if a ranged unit stands on a hill."},
	factPlague:        {ID: "plague", Meaning: "1 if the hex is your Plaguelands, -1 if it is the enemy's. For placing it: 1 under an engaged unit that it helps or weakens, 2 if that is also on or next to a banner."},
	factOnGraveyard:   {ID: "on_graveyard", Meaning: "1 if the unit blocks an enemy Graveyard, -1 if it blocks your own."},
	factArcherEngaged: {ID: "archer_engaged", Meaning: "1 if a ranged unit stands next to an enemy."},

	factDamage: {ID: "damage", Meaning: "Damage expected to be dealt, or added to a roll, in hundredths. From a hex, a card or an order, " +
		"it is against the likeliest target: one that scores, else the most wounded."},
	factKill:          {ID: "kill", Meaning: "Chance of eliminating the target, in percent."},
	factKillPoints:    {ID: "kill_points", Meaning: "That chance times the target's cost: hundredths of army points."},
	factDislodge:      {ID: "dislodge", Meaning: "Chance, in percent, of killing or driving off an enemy whose hex scores or denies VP."},
	factRetreats:      {ID: "retreats", Meaning: "1 if the move makes a target leave its hex, -1 if it lets one stay."},
	factCounterDamage: {ID: "counter_damage", Meaning: "For an attack: damage expected from the counter, in hundredths."},
	factVPRisk:        {ID: "vp_risk", Meaning: "Chance, in percent, that the counter drives your unit off a hex that scores or denies VP."},
	factAfflicts:      {ID: "afflicts", Meaning: "Cost of a surviving enemy that is blighted, poisoned or stunned."},
	factHealed:        {ID: "healed", Meaning: "Health recovered, or damage prevented."},
	factSelfDamage:    {ID: "self_damage", Meaning: "Damage that your own unit suffers for it."},
	factPointsSaved:   {ID: "points_saved", Meaning: "Cost of an own unit that is kept alive or brought back; negative if it is given up."},
	factVPSaved:       {ID: "vp_saved", Meaning: "1 if it keeps your unit on a hex that scores or denies VP; -1 if it gives that up."},
	factCures:         {ID: "cures", Meaning: "Cost of the unit cured, if it is stunned or an enemy is near enough to attack it."},

	factOrders:          {ID: "orders", Meaning: "Units ordered that have something to do: a target, or no scoring hex to hold."},
	factPrintedOrders:   {ID: "printed_orders", Meaning: "Orders printed on a command card that is returned, or spent on one unit."},
	factUnitCost:        {ID: "unit_cost", Meaning: "Cost of the units ordered that have something to do."},
	factMarchDistance:   {ID: "march_distance", Meaning: "For an order, or the next unit to move: its distance from the nearest enemy."},
	factLoreSpent:       {ID: "lore_spent", Meaning: "Lore tokens paid, or forgone by committing a lore result."},
	factLoreSurplus:     {ID: "lore_surplus", Meaning: "How many of those you would hold beyond the cost of your dearest other card."},
	factLoreGlut:        {ID: "lore_glut", Meaning: "How many of those you hold beyond the cost of your two dearest cards."},
	factGraveyardUnpaid: {ID: "graveyard_unpaid", Meaning: "1 if it leaves too little lore for a Graveyard while a minion is wounded."},
	factLoreGain:        {ID: "lore_gain", Meaning: "Lore tokens gained."},
	factLoreWanted:      {ID: "lore_wanted", Meaning: "How many of those you lack to pay for your two dearest cards."},
	factCardsGain:       {ID: "cards_gain", Meaning: "Lore cards added to your hand, within its limit."},
	factDuplicate:       {ID: "duplicate", Meaning: "1 if you hold another copy of the card that you give up."},

	factGoalUnits:         {ID: "goal_units", Meaning: "For a scenario card: the units that must stand somewhere for it to score."},
	factGoalDistance:      {ID: "goal_distance", Meaning: "For a scenario card: the steps that those units must take from the deployment hexes."},
	factSectionUnits:      {ID: "section_units", Meaning: "In deployment: your units already in the hex's section."},
	factGraveyardDistance: {ID: "graveyard_distance", Meaning: "Steps from a Graveyard, deployed or returned to, to the nearest hex that scores."},
	factTentDistance:      {ID: "tent_distance", Meaning: "In deployment: steps from the Command Tent to the nearest hex of the enemy's half."},
	factTentSeclusion:     {ID: "tent_seclusion", Meaning: "In deployment: steps from the Command Tent to the nearest banner."},
	factOwnHalf:           {ID: "own_half", Meaning: "1 if a ford is made in your own half."},
}

// namedFacts returns the facts with this scenario's rows as their names.
func (r *rules) namedFacts() []sim.FactInfo {
	named := slices.Clone(facts)
	units, cards := r.scenario.Rows(tableUnits).IDs(), r.scenario.Rows(tableLore).IDs()
	named[factFaction].Names = r.scenario.Rows(tableFactions).IDs()
	named[factUnit].Names, named[factTarget].Names = units, units
	named[factCard].Names, named[factDiscard].Names = cards, cards
	named[factCommand].Names = r.scenario.Rows(tableCommands).IDs()
	named[factGoal].Names = r.scenario.Rows(tableGoals).IDs()
	named[factMap].Names = r.scenario.Rows(tableMaps).IDs()
	return named
}
