// Package facts tells a bot what a player could read or work out at the table: what each move does, how each
// matchup is likely to end, and the exact odds.
package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// Declare says what each means.
const (
	Round sim.Fact = iota
	Lead
	Faction
	WeeksLeft
	CardsInHand
	ContractsHeld
	ContractsLeft
	StarsDrafted

	Move
	Card
	Upgrade
	Effect
	Tournament

	Fans
	Contracts
	Stars
	TeamUpgrades
	StaffUpgrades
	StarWeeks
	UpgradeWeeks
	SpareDraws
	Denied
	WinChance
	Swing

	StarPower
	Tackles
	Passes
	Sprints
	Cheats
	TacklesForgone
	PassesForgone

	PowerGained
	DownedPowerGained
	TacklesGained
	PassesGained
	SprintsGained
	CheatsGained
	AbilitiesGained
	Freebooter

	CarrierPower
	SafeCarrier
	HitChance
	FallChance
	EarlyUse
	RivalLead
	CardsDrawn
	TextPower
)

// moveNames is indexed by [play.MoveKind].
var moveNames = []string{
	"decline", "pass_week", "sprint", "commit", "discard", "skill_set", "pass_ball", "tackle", "strip_ball", "regenerate",
	"dodge", "pick_die", "guard", "stand", "give_ball", "throw", "bite", "take_token", "take_revealed_token",
	"discard_revealed_token", "pass_whistles", "peek", "swap_token", "action", "response", "fall", "turn_highlight",
	"settle_tie", "payout", "draft_star", "draft_upgrade", "box", "stack_star", "option",
}

// effectNames run from [content.ExtraSkills] to [content.PerLoss].
var effectNames = []string{
	"extra_skills", "any_extra_skill", "take_midfield_ball", "cast_at_opponent", "roll_to_stand",
	"roll_to_stand_or_injure", "downed_player_tackles", "injure_and_replace", "replace_highlight", "roll_to_take_ball",
	"give_token", "peek", "move_player",
	"count_as_higher", "add_team_mates", "injure_instead", "weaken_opponent", "carrier_adds_token",
	"opponent_rolls_one_die", "opponent_rerolls", "reroll", "tackler_takes_ball", "roll_to_injure",
	"stars_freeboot", "draw_more_stars", "sprint_when_guard_downed", "power_with_downed", "replace_ejected",
	"per_opponent_injured",
	"per_matchup_with_power", "per_matchup_with_ball", "per_matchup_with_fewer_downed", "per_downed_opponent",
	"per_win", "per_highlight_won", "per_win_with_ball", "per_win_by_margin", "per_win_with_star", "per_loss",
}

// Declared lists a scenario's facts.
func Declared(c *content.Content) []sim.FactInfo {
	var cards, upgrades []string
	for i := range c.Players {
		cards = append(cards, c.Players[i].ID)
	}
	for i := range c.Upgrades {
		upgrades = append(upgrades, c.Upgrades[i].ID)
	}
	return []sim.FactInfo{
		Round:         sim.PositionFact("round", "The week, from 1."),
		Lead:          sim.PositionFact("lead", "Your fans minus those of the best rival. Contracts are not counted."),
		Faction:       sim.PositionFact("faction", "Your team.", c.InPlay.Teams.Rows.IDs()...),
		WeeksLeft:     sim.PositionFact("weeks_left", "Weeks after this one."),
		CardsInHand:   sim.PositionFact("cards_in_hand", "Cards in your hand."),
		ContractsHeld: sim.PositionFact("contracts_held", "Contract tokens that you hold."),
		ContractsLeft: sim.PositionFact("contracts_left", "Contract tokens in the pool."),
		StarsDrafted:  sim.PositionFact("stars_drafted", "Stars that have joined your team."),

		Move: sim.MoveFact("move", "The kind of move. "+
			"A skill, ability or upgrade is turned down with decline, whose other facts are 0.", moveNames...),
		Card:    sim.MoveFact("card", "The player committed, discarded, drafted, boxed or stacked.", cards...),
		Upgrade: sim.MoveFact("upgrade", "The upgrade drafted or used.", upgrades...),
		Effect: sim.MoveFact("effect",
			"What the printed sentence of a drafted upgrade will do in the weeks left; none in the last week.",
			effectNames...),

		Tournament: sim.MoveFact("tournament", "1 for a commit to the Tournament."),

		Fans: sim.MoveFact("fans", "Fans that the move is expected to gain, in hundredths: "+
			"payouts by the change in your chance of them, tokens, abilities and other card text."),
		Contracts: sim.MoveFact("contracts", "Contract tokens that it is expected to gain, in hundredths. "+
			"A payout with a choice counts as half of each side."),
		Stars:         sim.MoveFact("stars", "Stars that it is expected to gain, in hundredths."),
		TeamUpgrades:  sim.MoveFact("team_upgrades", "Team Upgrades that it is expected to gain, in hundredths."),
		StaffUpgrades: sim.MoveFact("staff_upgrades", "Staff Upgrades that it is expected to gain, in hundredths."),
		StarWeeks:     sim.MoveFact("star_weeks", "stars times the weeks left to play them in."),
		UpgradeWeeks: sim.MoveFact("upgrade_weeks",
			"Upgrades of both kinds, in hundredths, times the weeks left to use them in."),
		SpareDraws: sim.MoveFact("spare_draws",
			"Cards beyond the first that you expect to choose among in those drafts, in hundredths."),
		Denied: sim.MoveFact("denied", "Fans, contracts and drafts that it is expected to take from a rival, in hundredths, "+
			"over the number of rivals."),
		WinChance: sim.MoveFact("win_chance", "Change in your chance to win the matchup, in percent, "+
			"judged from the margin and the cards still to be played. It runs low while rivals have several left."),
		Swing: sim.MoveFact("swing", "Expected change in your margin at the matchup, in hundredths of Star Power, "+
			"with the ball, tackles and tokens."),

		StarPower: sim.MoveFact("star_power", "Standing Star Power of the player committed."),
		Tackles:   sim.MoveFact("tackles", "Tackle icons that the player is committed with."),
		Passes:    sim.MoveFact("passes", "Pass icons that the player is committed with."),
		Sprints: sim.MoveFact("sprints",
			"Sprint icons that a commit or an action brings, if you have other cards in hand."),
		Cheats: sim.MoveFact("cheats", "Cheating icons that the player is committed with."),
		TacklesForgone: sim.MoveFact("tackles_forgone",
			"How many more tackle icons another skill set of the player committed has."),
		PassesForgone: sim.MoveFact("passes_forgone", "The same for pass icons."),

		PowerGained: sim.MoveFact("power_gained", "Standing Star Power of a Star drafted; "+
			"negative for a player discarded, boxed or stacked too deep to be drawn."),
		DownedPowerGained: sim.MoveFact("downed_power_gained", "The same for downed Star Power."),
		TacklesGained:     sim.MoveFact("tackles_gained", "The same for tackle icons in his first skill set."),
		PassesGained:      sim.MoveFact("passes_gained", "The same for pass icons."),
		SprintsGained:     sim.MoveFact("sprints_gained", "The same for sprint icons."),
		CheatsGained:      sim.MoveFact("cheats_gained", "The same for cheating icons."),
		AbilitiesGained: sim.MoveFact("abilities_gained",
			"The same for abilities, further skill sets and a row of downed skills, at 1 each."),
		Freebooter: sim.MoveFact("freebooter", "1 for drafting a Freebooter."),

		CarrierPower: sim.MoveFact("carrier_power",
			"Change in the Star Power of your ball carrier, before a new one gains by Nerves of Steel."),
		SafeCarrier: sim.MoveFact("safe_carrier",
			"1 if the ball goes to a player with Sure Hands, Stand Firm, Dodge or Dump-Off; -1 if it leaves one."),
		HitChance:  sim.MoveFact("hit_chance", "Chance that a tackle hits, in percent."),
		FallChance: sim.MoveFact("fall_chance", "Chance that the tackler goes down, in percent."),
		EarlyUse:   sim.MoveFact("early_use", "For using an upgrade: the cards that you have still to play this week."),
		RivalLead:  sim.MoveFact("rival_lead", "For settling a tie in a rival's favour: his fans minus yours."),
		CardsDrawn: sim.MoveFact("cards_drawn", "Cards that card text is expected to add to your hand, in hundredths; "+
			"negative for discards. A rival's count against you, over the number of rivals, as in all facts of text."),
		TextPower: sim.MoveFact("text_power", "Star Power that card text is expected to gain you or cost your opponents, "+
			"in hundredths, where it is not counted in win_chance: in a choice, a draft or a payout."),
	}
}
