package content

import (
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// UpgradeID is an index of [Content.Upgrades].
type UpgradeID uint8

// UpgradeCard is a Staff Upgrade or a Team Upgrade.
type UpgradeCard struct {
	ID, Name string
	Clauses  []Clause
	// Text is what it says besides those, or nil.
	Text *cards.Card
	// Use is the one of its clauses that is an Action or a response, if any is.
	Use              Clause
	Staff, Expansion bool
}

// Clause is one printed sentence of an upgrade's text.
type Clause struct {
	Effect Effect
	// Moments are when it is used or pays. A clause that always applies has none.
	Moments kit.Set[Moment]
	// Amount is its fans, Star Power or cards, and Threshold the number in "3 or more".
	Amount, Threshold int
	Skills            SkillSet
}

// Effect is one thing that an upgrade can do.
type Effect uint8

// The phrases of upgradeVocabulary say what each does.
const (
	NoEffect Effect = iota

	// Actions.
	ExtraSkills
	AnyExtraSkill
	TakeMidfieldBall
	CastAtOpponent
	RollToStand
	RollToStandOrInjure
	DownedPlayerTackles
	InjureAndReplace
	ReplaceHighlight
	RollToTakeBall
	PlantToken
	PeekAnywhere
	MovePlayer

	// Responses.
	CountAsHigher
	GangUp
	InjureInstead
	WeakenOpponent
	CarrierAddsToken
	OpponentRollsOneDie
	OpponentRerolls
	RerollOwnDie
	TacklerTakesBall
	RollToInjureTarget

	// Perks, which always apply.
	StarsFreeboot
	ExtraStarDraws
	SprintWhenGuardFalls
	PowerWithDowned
	ReplaceEjected
	PerOpponentInjured

	// Awards at the Scoreboard, before the winner is known.
	PerMatchupWithPower
	PerMatchupWithBall
	PerMatchupWithFewerDowned
	PerDownedOpponent

	// Awards once the winner is known.
	PerWin
	PerHighlightWon
	PerWinWithBall
	PerWinByMargin
	PerWinWithStar
	PerLoss
)

// Moment is a time at which upgrades are used or pay.
type Moment uint8

// Moments is their number.
const (
	AfterCommit Moment = iota
	BeforeOwnRoll
	BeforeOpposingRoll
	AfterOwnRoll
	AfterOpposingRoll
	AfterHitOnCarrier
	AfterDowningTarget
	BeforeWinner
	AfterWinner
	Moments
)

func (e Effect) between(first, last Effect) bool { return first <= e && e <= last }

func (e Effect) isActionOrResponse() bool { return e.between(ExtraSkills, RollToInjureTarget) }

// IsForCommitted reports whether an Action works on the player just committed.
func (e Effect) IsForCommitted() bool { return e.between(ExtraSkills, TakeMidfieldBall) }

// NamesPlayer reports whether an Action works on a player of its manager's choice.
func (e Effect) NamesPlayer() bool {
	return e.between(CastAtOpponent, MovePlayer) && e != ReplaceHighlight
}

func (e Effect) appliesAt(when Moment) bool {
	switch when {
	case AfterCommit:
		return e.between(ExtraSkills, MovePlayer)
	case BeforeOwnRoll:
		return e == CountAsHigher || e == GangUp || e == InjureInstead || e == WeakenOpponent
	case BeforeOpposingRoll:
		return e == WeakenOpponent || e == CarrierAddsToken || e == OpponentRollsOneDie
	case AfterOwnRoll:
		return e == RerollOwnDie
	case AfterOpposingRoll:
		return e == OpponentRerolls
	case AfterHitOnCarrier:
		return e == TacklerTakesBall
	case AfterDowningTarget:
		return e == RollToInjureTarget
	case BeforeWinner:
		return e.between(PerMatchupWithPower, PerDownedOpponent)
	default:
		return e.between(PerWin, PerLoss)
	}
}
