package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Move is a choice. Its kind says which accessors it has. It is no kit.Choice, so that a route fits in whole.
type Move sim.Move

// MoveKind is what a move does.
type MoveKind uint8

// Moving on the Battlefield takes two moves: a heading, and then one of its squares, with a Route. Every square
// in reach belongs to exactly one heading. The kinds follow those of atlas, and then those of content.Action.
const (
	Engage MoveKind = iota
	StandOff
	Approach
	Withdraw
	Tend // to where a heal reaches a KO Hero who is now out of its range, whatever else the square is

	Attack // Action
	Charge // Action
	Heal   // Action, Model
	Gain   // Action
	Insult // Action
	Swap   // Action, Model
	Use    // Action

	Wait
	End
	Dash        // Square
	Activate    // Model
	OfferTarget // Model
	Roll        // Spent
	Reroll      // Face
	Keep
	Pick // Option
	MoveKinds

	Headings = Tend + 1
)

// MoveNames spells the kinds of move.
var MoveNames = []string{"engage", "stand_off", "approach", "withdraw", "tend", "attack", "charge", "heal", "gain",
	"insult", "swap", "use", "wait", "end", "dash", "activate", "offer_target", "roll", "reroll", "keep", "pick"}

// KindOf returns the kind of move that uses an action.
func KindOf(a *content.Action) MoveKind { return Attack + MoveKind(a.Kind) }

func (k MoveKind) alone() sim.Move                  { return sim.Move(k) << 16 }
func (k MoveKind) along(route atlas.Route) sim.Move { return k.alone() | sim.Move(route) }
func (k MoveKind) with(action, what uint8) sim.Move {
	return k.alone() | sim.Move(action)<<8 | sim.Move(what)
}

// Kind returns what the move does.
func (m Move) Kind() MoveKind { return MoveKind(m >> 16) }

// IsHeading reports whether the move is a heading or one of its squares.
func (m Move) IsHeading() bool { return m.Kind() < Headings }

// IsUse reports whether it uses gear or a Skill.
func (m Move) IsUse() bool { return m.Kind() >= Attack && m.Kind() <= Use }

// Route returns the square moved to, and how far it is.
func (m Move) Route() atlas.Route { return atlas.Route(m) }

// Action returns a place in the active Hero's actions.
func (m Move) Action() uint8 { return uint8(m >> 8) }

// Model returns who is chosen.
func (m Move) Model() sim.Actor { return sim.Actor(m) }

// Square returns where Dashes end.
func (m Move) Square() grid.Square { return grid.Square(m) }

// Spent returns the Statuses spent on a Test.
func (m Move) Spent() content.Status { return content.Status(m) }

// Option returns the answer to a choice in card text.
func (m Move) Option() uint8 { return uint8(m) }

// Face returns what the rerolled die shows.
func (m Move) Face() int { return int(uint8(m)) }

// moveList is no kit.Moves: it is passed by value, and so stays in registers where most moves are listed.
type moveList []sim.Move

// andIf has no branch, since the processor cannot foresee what is legal.
func (l moveList) andIf(legal bool, move sim.Move) moveList {
	return append(l, move)[:len(l)+kit.OneIf(legal)]
}

func (l moveList) andEach(kind MoveKind, action uint8, heroes content.HeroSet) moveList {
	for ; heroes != 0; heroes = heroes.Rest() {
		l = append(l, kind.with(action, uint8(heroes.First())))
	}
	return l
}
