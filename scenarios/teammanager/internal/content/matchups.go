package content

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/sim/cards"
)

// MatchupCardID is an index of [Content.MatchupCards], in which each copy of a Highlight has its own.
type MatchupCardID uint8

// MatchupCard is a Highlight or a Tournament.
type MatchupCard struct {
	Name    string
	Payouts [PayoutSlots]Payout
	// EvenZones is set where it makes no difference which zone a team takes.
	Tournament, EvenZones, Expansion bool
}

// PayoutSlot is where a payout is printed on its card.
type PayoutSlot uint8

// A Highlight pays by zone and to its winner.
const (
	LeftPayout PayoutSlot = iota
	RightPayout
	CentrePayout
	PayoutSlots
)

// A Tournament pays by place.
const (
	WinPayout PayoutSlot = iota
	RunnerUpPayout
	LosePayout
)

// ZonePayout returns the payout of a Highlight's zone.
func ZonePayout(zone board.Zone) PayoutSlot {
	if zone == board.Left {
		return LeftPayout
	}
	return RightPayout
}

// Payout is one reward, a choice of two, or nothing.
type Payout []Reward

// Reward is the icons on one side of a payout's slash.
type Reward struct {
	Fans, Contracts, Stars, TeamUpgrades, StaffUpgrades int
	// Text is what else it does, or nil.
	Text    *cards.Card
	Written string
}

// HeadlineID is a row of the Headlines.
type HeadlineID uint8

// HeadlineCard is a Headline of the Spike! deck.
type HeadlineCard struct {
	Headline
	Name, Written string
}

// Headline is what a Headline changes for a week. The zero value changes nothing.
type Headline struct {
	// ExtraTokens are those beyond the first that each cheating icon gives.
	SprinterDefence, ExtraCards, ExtraHighlights, ExtraTokens, WinnerFans, ZoneLimit int
	RiskyPasses, BothDice, FreeStar, InjuryRolls                                     bool
	// Text is what else it does, or nil.
	Text *cards.Card
}

// MaxTokensPerCheat is the most tokens that a Headline can make a cheating icon give.
const MaxTokensPerCheat = 4
