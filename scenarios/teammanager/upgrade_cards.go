package teammanager

import "github.com/augur/augur/sim"

// effect is one thing that an upgrade can do.
type effect uint8

const (
	noEffect effect = iota

	// Actions.
	extraSkills
	anyExtraSkill
	takeMidfieldBall
	castAtOpponent
	rollToStand
	rollToStandOrInjure
	downedPlayerTackles
	injureAndReplace
	replaceHighlight
	rollToTakeBall
	plantToken
	peekAnywhere
	movePlayer

	// Responses.
	countAsHigher
	gangUp
	injureInstead
	weakenOpponent
	carrierAddsToken
	opponentRollsOneDie
	opponentRerolls
	rerollOwnDie
	tacklerTakesBall
	rollToInjureTarget

	// Perks, which always apply.
	starsFreeboot
	extraStarDraws
	sprintWhenGuardFalls
	powerWithDowned
	replaceEjected
	perOpponentInjured

	// Awards at the Scoreboard, before the winner is known.
	perMatchupWithPower
	perMatchupWithBall
	perMatchupWithFewerDowned
	perDownedOpponent

	// Awards once the winner is known.
	perWin
	perHighlightWon
	perWinWithBall
	perWinByMargin
	perWinWithStar
	perLoss

	// Awards at the end of the season.
	endFlat
	endPerTeamUpgrade
	endPerStaffUpgrade
	endPerStar
	endPerFreebooter
	endPerOwnStar
	endPerOtherStar
	endWithStars
)

// effectNames are the values of the fact "effect", from extraSkills to perLoss.
var effectNames = []string{
	"extra_skills", "any_extra_skill", "take_midfield_ball", "cast_at_opponent", "roll_to_stand", "roll_to_stand_or_injure",
	"downed_player_tackles", "injure_and_replace", "replace_highlight", "roll_to_take_ball", "give_token", "peek", "move_player",
	"count_as_higher", "add_team_mates", "injure_instead", "weaken_opponent", "carrier_adds_token", "opponent_rolls_one_die",
	"opponent_rerolls", "reroll", "tackler_takes_ball", "roll_to_injure",
	"stars_freeboot", "draw_more_stars", "sprint_when_guard_downed", "power_with_downed", "replace_ejected", "per_opponent_injured",
	"per_matchup_with_power", "per_matchup_with_ball", "per_matchup_with_fewer_downed", "per_downed_opponent",
	"per_win", "per_highlight_won", "per_win_with_ball", "per_win_by_margin", "per_win_with_star", "per_loss",
}

// moment is a time at which upgrades are used or pay.
type moment uint8

const (
	afterCommit moment = iota
	beforeOwnRoll
	beforeOpposingRoll
	afterOwnRoll
	afterOpposingRoll
	afterHitOnCarrier
	afterDowningTarget
	beforeWinner
	afterWinner
	seasonEnd
	moments
)

func (e effect) isUsed() bool { return e != noEffect && e < starsFreeboot }

// appliesAt reports whether the effect is used, or pays, at a moment.
func (e effect) appliesAt(when moment) bool {
	switch when {
	case afterCommit:
		return e >= extraSkills && e <= movePlayer
	case beforeOwnRoll:
		return e >= countAsHigher && e <= weakenOpponent
	case beforeOpposingRoll:
		return e >= weakenOpponent && e <= opponentRollsOneDie
	case afterOwnRoll:
		return e == rerollOwnDie
	case afterOpposingRoll:
		return e == opponentRerolls
	case afterHitOnCarrier:
		return e == tacklerTakesBall
	case afterDowningTarget:
		return e == rollToInjureTarget
	case beforeWinner:
		return e >= perMatchupWithPower && e < perWin
	case afterWinner:
		return e >= perWin && e < endFlat
	default:
		return e >= endFlat
	}
}

// clause is one step of an upgrade's text.
type clause struct {
	effect effect
	// amount is its fans, Star Power or cards, and threshold the number in "3 or more".
	amount, threshold int8
	skills            skillSet
	// moments has a bit for each moment at which it applies.
	moments uint16
}

type upgradeID uint8

// upgradeCard is a Staff Upgrade or a Team Upgrade.
type upgradeCard struct {
	// use is the card's Action or response, if it has one; clauses holds it too.
	use     clause
	clauses []clause
	// moments has a bit for each moment at which the card applies.
	moments uint16

	staff, expansion bool
	name             string
	drafted          sim.StatID
}

// perks sums what a manager's upgrades do at all times.
type perks struct {
	injuryFans, extraStarDraws, powerWithDowned int16
	// winFans is what any win pays, which the facts count as part of a matchup's prize.
	winFans                                             int16
	starsFreeboot, sprintWhenGuardFalls, replaceEjected bool
}

func (p *perks) include(c *clause) {
	switch amount := int16(c.amount); c.effect {
	case starsFreeboot:
		p.starsFreeboot = true
	case extraStarDraws:
		p.extraStarDraws += amount
	case sprintWhenGuardFalls:
		p.sprintWhenGuardFalls = true
	case powerWithDowned:
		p.powerWithDowned += amount
	case replaceEjected:
		p.replaceEjected = true
	case perOpponentInjured:
		p.injuryFans += amount
	case perWin, perHighlightWon:
		p.winFans += amount
	case perLoss:
		p.winFans -= amount
	default:
	}
}
