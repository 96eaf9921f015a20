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
	FullLead
	Rank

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
	ThreatDenied
	ThreatZoneDenied

	WinForecast
	WinForecastGain
	Matchup
	RightZone
	Alternative
	Skill
	Die
	Target
	TargetMatchup
	TargetOwn
	TargetPower
	TargetDowned
	TargetCarries
	TargetTokens
	TargetWhistles
	Opponent
	OpponentLead
	OpponentThreat
	TacklesSuffered
	TacklesDealt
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
		FullLead:      sim.PositionFact("full_lead", "The same as lead, with each contract at the pool's mean in whole fans."),
		Rank:          sim.PositionFact("rank", "1, and 1 more for each rival who is ahead of you by that count."),

		Move: sim.MoveFact("move", "The kind of move. "+
			"A skill, ability or upgrade is turned down with decline, whose other facts are 0.", moveNames...),
		Card:    sim.MoveFact("card", "The player committed, discarded, drafted, boxed or stacked.", cards...),
		Upgrade: sim.MoveFact("upgrade", "The upgrade drafted or used.", upgrades...),
		Effect: sim.MoveFact("effect",
			"What the printed sentence of a drafted upgrade will do in the weeks left; none in the last week.",
			effectNames...),

		Tournament: sim.MoveFact("tournament", "1 for a commit to the Tournament."),

		Fans: sim.MoveFact("fans", "Fans that the move is expected to gain, in hundredths: "+
			"payouts by the change in your chance of them, tokens, abilities and other card text.").InHundredths(),
		Contracts: sim.MoveFact("contracts", "Contract tokens that it is expected to gain, in hundredths. "+
			"A payout with a choice counts as half of each side.").InHundredths(),
		Stars:        sim.MoveFact("stars", "Stars that it is expected to gain, in hundredths.").InHundredths(),
		TeamUpgrades: sim.MoveFact("team_upgrades", "Team Upgrades that it is expected to gain, in hundredths.").InHundredths(),
		StaffUpgrades: sim.MoveFact("staff_upgrades",
			"Staff Upgrades that it is expected to gain, in hundredths.").InHundredths(),
		StarWeeks: sim.MoveFact("star_weeks", "stars, in hundredths, times the weeks left to play them in.").InHundredths(),
		UpgradeWeeks: sim.MoveFact("upgrade_weeks",
			"Upgrades of both kinds, in hundredths, times the weeks left to use them in.").InHundredths(),
		SpareDraws: sim.MoveFact("spare_draws",
			"Cards beyond the first that you expect to choose among in those drafts, in hundredths.").InHundredths(),
		Denied: sim.MoveFact("denied", "Fans, contracts and drafts that it is expected to take from a rival, in hundredths, "+
			"over the number of rivals.").InHundredths(),
		WinChance: sim.MoveFact("win_chance", "Change in your chance to win the matchup, in percent, "+
			"judged from the margin and the cards still to be played. It is made to steer play, and runs low early in a week; "+
			"win_forecast_gain is the true one."),
		Swing: sim.MoveFact("swing", "Expected change in your margin at the matchup, in hundredths of Star Power, "+
			"with the ball, tackles and tokens.").InHundredths(),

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
			"negative for discards. "+
			"A rival's count against you, over the number of rivals, as in all facts of text.").InHundredths(),
		TextPower: sim.MoveFact("text_power", "Star Power that card text is expected to gain you or cost your opponents, "+
			"in hundredths, where it is not counted in win_chance: in a choice, a draft or a payout.").InHundredths(),
		ThreatDenied: sim.MoveFact("threat_denied", "The winner's payout that it is expected to take from a rival, "+
			"in hundredths of a fan, times the chance that he ends as your best rival. "+
			"A contract counts at its mean, and a draft as half a fan for each week left.").InHundredths(),
		ThreatZoneDenied: sim.MoveFact("threat_zone_denied",
			"The same, in hundredths, for the zone's payout "+
				"that a commit takes from a rival who was alone at a Highlight.").InHundredths(),

		WinForecast: sim.MoveFact("win_forecast", "Your calibrated chance to win the move's matchup before the move, "+
			"in percent; 0 if you have no player there."),
		WinForecastGain: sim.MoveFact("win_forecast_gain", "Change in that chance, in percent. "+
			"For a player who is moved, it is the sum for both matchups. A choice in card text has none."),
		Matchup: sim.MoveFact("matchup", "Where the move is made or sends a player, in the order of scoring: "+
			"Highlights from 1, and the Tournament 8."),
		RightZone: sim.MoveFact("right_zone", "1 if a player goes to the right zone of a Highlight."),
		Alternative: sim.MoveFact("alternative",
			"Which skill set, side of a slash, typed Action or branch of card text is taken, from 1."),
		Skill: sim.MoveFact("skill", "The skill picked for an Action that gives any.", "cheat", "pass", "sprint", "tackle"),
		Die:   sim.MoveFact("die", "The face picked, or rerolled by an upgrade.", "target_down", "miss", "tackler_down"),

		Target: sim.MoveFact("target", "The player on the pitch whom the move picks: to tackle, guard, stand, move, "+
			"give the ball to and so on.", cards...),
		TargetMatchup:  sim.MoveFact("target_matchup", "Where he is, numbered as matchup is."),
		TargetOwn:      sim.MoveFact("target_own", "1 if he is yours."),
		TargetPower:    sim.MoveFact("target_power", "His Star Power, with his revealed tokens."),
		TargetDowned:   sim.MoveFact("target_downed", "1 if he is downed."),
		TargetCarries:  sim.MoveFact("target_carries", "1 if he has the ball."),
		TargetTokens:   sim.MoveFact("target_tokens", "His face-down cheating tokens."),
		TargetWhistles: sim.MoveFact("target_whistles", "The whistles that you have seen on him."),

		Opponent: sim.MoveFact("opponent", "The rival whom the move bears on, in seats to your left; 0 for none. "+
			"He is the one picked or the target's manager, or else your strongest rival at the matchup."),
		OpponentLead:    sim.MoveFact("opponent_lead", "His fans minus yours, with contracts as in full_lead."),
		OpponentThreat:  sim.MoveFact("opponent_threat", "Chance that he ends the season as your best rival, in percent."),
		TacklesSuffered: sim.MoveFact("tackles_suffered", "Tackles that he has tried on your players this season."),
		TacklesDealt:    sim.MoveFact("tackles_dealt", "Tackles that you have tried on his."),
	}
}
