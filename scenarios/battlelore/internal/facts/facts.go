// Package facts tells a bot what a BattleLore position and its moves mean, and works out exact odds.
package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

// Each is explained in [Declared].
const (
	Round sim.Fact = iota
	Lead
	Faction
	Step
	Lore
	VPToWin
	Units
	EnemyUnits
	AttacksMade
	AttacksSuffered
	Kills
	Losses

	Move
	Unit
	Target
	Command
	Card
	Discard
	Ability
	Goal
	Map
	Tile
	Marker
	Face

	Row
	Column
	Health
	TargetRow
	TargetColumn
	TargetHealth
	HitsBack
	Option

	VP
	VPDenied
	GoalPart
	Guards
	Distance
	Threats
	FrailThreats
	Friends
	BacksHolder
	Cover
	Vantage
	Plague
	PlagueShot
	OnGraveyard
	ArcherEngaged

	Damage
	Kill
	KillPoints
	Dislodge
	Retreats
	CounterDamage
	VPRisk
	Afflicts
	Healed
	SelfDamage
	PointsSaved
	VPSaved
	Cures

	Orders
	PrintedOrders
	UnitCost
	MarchDistance
	LoreSpent
	LoreSurplus
	LoreGlut
	GraveyardUnpaid
	LoreGain
	LoreWanted
	CardsGain
	Duplicate
	DeadCard

	GoalVP
	GoalUnits
	GoalDistance
	SectionUnits
	GraveyardDistance
	GraveWanted
	GraveExposed
	FieldOfFire
	TentDistance
	TentSeclusion
	OwnHalf
)

// Declared returns the facts, with a scenario's rows as their names.
func Declared(c *content.Content) []sim.FactInfo {
	in := &c.InPlay
	return []sim.FactInfo{
		Round:   sim.PositionFact("round", "The round, from 1; set-up is 0."),
		Lead:    sim.PositionFact("lead", "Your VP minus the opponent's."),
		Faction: sim.PositionFact("faction", "Your faction.", in.Factions.Rows.IDs()...),
		Step: sim.PositionFact("step",
			"What is being decided; aim_lore is any choice within card text.", play.StepNames...),
		Lore:       sim.PositionFact("lore", "Your lore tokens."),
		VPToWin:    sim.PositionFact("vp_to_win", "VP that you still need."),
		Units:      sim.PositionFact("units", "Your units on the board."),
		EnemyUnits: sim.PositionFact("enemy_units", "Enemy units on the board, once revealed."),

		AttacksMade:     sim.PositionFact("attacks_made", "Attacks that you have made in this game. A counter is none."),
		AttacksSuffered: sim.PositionFact("attacks_suffered", "Attacks that the opponent has made in this game."),
		Kills:           sim.PositionFact("kills", "Enemy units eliminated in this game, even if they came back."),
		Losses:          sim.PositionFact("losses", "Your units eliminated in this game, even if they came back."),

		Move:   sim.MoveFact("move", "The kind of move.", play.MoveNames...),
		Unit:   sim.MoveFact("unit", "Your unit that acts.", in.Kinds.Rows.IDs()...),
		Target: sim.MoveFact("target", "The enemy unit that is attacked or aimed at.", in.Kinds.Rows.IDs()...),
		Command: sim.MoveFact("command",
			"The command card played or returned; while giving orders, the card that gives them.", in.Commands.Rows.IDs()...),
		Card:    sim.MoveFact("card", "The lore card played or aimed.", in.LoreCards.Rows.IDs()...),
		Discard: sim.MoveFact("discard", "The lore card given up.", in.LoreCards.Rows.IDs()...),
		Ability: sim.MoveFact("ability", "What a die is committed to.", content.CommitNames...),
		Goal:    sim.MoveFact("goal", "The goal of the scenario card kept.", in.Goals.Rows.IDs()...),
		Map:     sim.MoveFact("map", "The map of the scenario card kept.", in.Maps.Rows.IDs()...),
		Tile:    sim.MoveFact("tile", "The tile deployed.", content.TileNames...),
		Marker:  sim.MoveFact("marker", "What is cured.", "blight", "poison", "stun"),
		Face:    sim.MoveFact("face", "The result picked up for a reroll.", content.FaceNames...),

		Row: sim.MoveFact("row", "Row, from 1 at your edge, of the hex that the move goes to or names; "+
			"or else of your unit that acts, or of the first of two that a card names."),
		Column: sim.MoveFact("column", "The same across the board, in half hexes from your left: 1 to 23."),
		Health: sim.MoveFact("health", "Health left to that unit."),
		TargetRow: sim.MoveFact("target_row",
			"Row of the enemy that is attacked or aimed at, of a unit that is pushed, or of the second that a card names."),
		TargetColumn: sim.MoveFact("target_column", "Its column."),
		TargetHealth: sim.MoveFact("target_health", "Health left to it."),
		HitsBack:     sim.MoveFact("hits_back", "1 if it is an enemy that attacked in the opponent's latest turn."),
		Option: sim.MoveFact("option", "Retreats ignored, or cards drawn in the Lore step. In card text: the number picked, "+
			"or the place from 0 of the branch, ability, player or casualty."),

		VP: sim.MoveFact("vp",
			"VP a turn that the unit earns on its hex. For a card, an order or a swap: the VP that it can add. "+
				"Card text adds the whole VP that it is expected to give."),
		VPDenied: sim.MoveFact("vp_denied", "VP a turn that the unit keeps from the enemy's goal by standing there."),
		GoalPart: sim.MoveFact("goal_part", "1 if the hex meets a part of your goal that no other unit meets. "+
			"In deployment, a hex within a move counts for a unit that the goal names."),
		Guards: sim.MoveFact("guards",
			"1 if the hex is your Command Tent, the enemy's faction banner, or one that your goal must keep the enemy from."),
		Distance: sim.MoveFact("distance", "Steps round water to the nearest hex that scores for either side "+
			"and that no friend holds. In deployment: to a banner, plus those to the enemy's half. For a ford: to a banner. "+
			"For Raise Dead: the steps added. For a push: the steps that the enemy is spared."),
		Threats: sim.MoveFact("threats",
			"Enemies, up to 3 and not stunned, that have the hex within their range or their move plus 1."),
		FrailThreats: sim.MoveFact("frail_threats", "The same, for a unit with 1 health left."),
		Friends:      sim.MoveFact("friends", "Friends, up to 2, next to a threatened hex, who may support it."),
		BacksHolder: sim.MoveFact("backs_holder",
			"1 if a threatened hex is next to a friend whose hex scores or denies VP."),
		Cover:   sim.MoveFact("cover", "1 if a threatened hex is a building or a forest."),
		Vantage: sim.MoveFact("vantage", "1 if a ranged unit stands on a hill."),
		Plague: sim.MoveFact("plague", "1 if the hex is your Plaguelands, -1 if it is the enemy's. For placing it: "+
			"1 under an engaged unit that it helps or weakens, 2 if that is also on or next to a banner."),
		PlagueShot:    sim.MoveFact("plague_shot", "1 if a ranged unit has a target from your Plaguelands."),
		OnGraveyard:   sim.MoveFact("on_graveyard", "1 if the unit blocks an enemy Graveyard, -1 if it blocks your own."),
		ArcherEngaged: sim.MoveFact("archer_engaged", "1 if a ranged unit stands next to an enemy."),

		Damage: sim.MoveFact("damage",
			"Damage expected to be dealt, or added to a roll, in hundredths. From a hex, a card or an "+
				"order, it is against the likeliest target: one that scores, else the most wounded. "+
				"Card text adds the damage that its dice, moves, markers and tiles are worth.").InHundredths(),
		Kill:       sim.MoveFact("kill", "Chance of eliminating the target, in percent.").InHundredths(),
		KillPoints: sim.MoveFact("kill_points", "That chance times the target's cost: hundredths of army points.").InHundredths(),
		Dislodge: sim.MoveFact("dislodge",
			"Chance, in percent, of killing or driving off an enemy whose hex scores or denies VP, "+
				"or who alone meets a part of its goal. Card text adds its chance of one more VP.").InHundredths(),
		Retreats: sim.MoveFact("retreats",
			"1 if a change to a roll kills or moves a target that would have stayed; -1 if it lets one stay."),
		CounterDamage: sim.MoveFact("counter_damage", "For an attack: damage expected from the counter, in hundredths. "+
			"It is negative for a move that spares you damage.").InHundredths(),
		VPRisk: sim.MoveFact("vp_risk",
			"Chance, in percent, that the counter kills your unit on a hex that scores or denies VP, or drives it off. "+
				"Card text adds its chance of costing a VP.").InHundredths(),
		Afflicts:   sim.MoveFact("afflicts", "Cost of a surviving enemy that is blighted, poisoned or stunned."),
		Healed:     sim.MoveFact("healed", "Health recovered, or damage prevented."),
		SelfDamage: sim.MoveFact("self_damage", "Damage that your own unit suffers for it."),
		PointsSaved: sim.MoveFact("points_saved",
			"Cost of an own unit that is kept alive or brought back; negative if it is given up."),
		VPSaved: sim.MoveFact("vp_saved",
			"1 if it keeps your unit on a hex that scores or denies VP; -1 if it gives that up."),
		Cures: sim.MoveFact("cures",
			"Cost of a unit that is cured of stun, or cured while threatened, or that Raise Dead rids of a marker."),

		Orders: sim.MoveFact("orders",
			"Units ordered that have something to do: a target, a better hex in reach, or no scoring hex to hold."),
		PrintedOrders: sim.MoveFact("printed_orders",
			"Orders printed on a command card that is returned, or spent on one unit. "+
				`"All" and a copy count as 3.`),
		UnitCost: sim.MoveFact("unit_cost", "Cost of the units ordered that have something to do."),
		MarchDistance: sim.MoveFact("march_distance",
			"For an order, or the next unit to move: its distance from the nearest enemy."),
		LoreSpent: sim.MoveFact("lore_spent", "Lore tokens paid, or forgone by committing or rerolling a lore result."),
		LoreSurplus: sim.MoveFact("lore_surplus",
			"For a card or a cure: how many of the tokens paid you hold beyond the cost of your dearest other card."),
		LoreGlut: sim.MoveFact("lore_glut", "How many of those you hold beyond the cost of your two dearest cards."),

		GraveyardUnpaid: sim.MoveFact("graveyard_unpaid",
			"1 if it leaves too little lore for a Graveyard while a minion is wounded."),
		LoreGain:   sim.MoveFact("lore_gain", "Lore tokens gained."),
		LoreWanted: sim.MoveFact("lore_wanted", "How many of those you lack to pay for your two dearest cards."),
		CardsGain: sim.MoveFact("cards_gain",
			"Lore cards added to your hand within its limit, or any cards that card text draws."),
		Duplicate: sim.MoveFact("duplicate", "1 if you hold another copy of the card that you give up."),
		DeadCard:  sim.MoveFact("dead_card", "1 if the lore card that you give up needs a kind of unit that you have none of."),

		GoalVP: sim.MoveFact("goal_vp", "For a scenario card: the VP a turn of its condition and its faction banners."),
		GoalUnits: sim.MoveFact("goal_units",
			"For a scenario card: the units that must stand on a banner, or off clear ground, for it to score."),
		GoalDistance: sim.MoveFact("goal_distance",
			"For a scenario card: the steps from the deployment hexes to those places, taking the terrain of your own half."),
		SectionUnits: sim.MoveFact("section_units", "In deployment: your units already in the hex's section."),
		GraveyardDistance: sim.MoveFact("graveyard_distance",
			"Steps from a Graveyard to the nearest banner; for a return on it, to the nearest hex that scores."),
		GraveWanted: sim.MoveFact("grave_wanted", "For a card that places a Graveyard: "+
			"1 if the hex is empty and you have more minions than Graveyards, 2 if one of them is also wounded."),
		GraveExposed: sim.MoveFact("grave_exposed",
			"For such a Graveyard: 2 if an enemy is next to it, 1 if one is 2 hexes away."),
		FieldOfFire: sim.MoveFact("field_of_fire",
			"For deploying Plaguelands: the hexes outside your half, within 4, that no terrain hides from it."),
		TentDistance: sim.MoveFact("tent_distance",
			"In deployment: steps from the Command Tent to the nearest hex of the enemy's half."),
		TentSeclusion: sim.MoveFact("tent_seclusion", "In deployment: steps from the Command Tent to the nearest banner."),
		OwnHalf:       sim.MoveFact("own_half", "1 if a ford is made in your own half."),
	}
}
