package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Move is a choice. Its kind says which accessors it has.
type Move kit.Choice[MoveKind]

// MoveKind is what a move does.
type MoveKind uint8

// The kinds of move.
const (
	MovePass         MoveKind = iota
	MoveCast                  // Slot, Opening
	MoveAct                   // Row of the action, Opening
	MoveMomentum              // Slot
	MoveSolve                 // Row of the Quest
	MoveAimModel              // Model
	MoveAimRoom               // Room
	MoveWalk                  // Room
	MoveStep                  // Room
	MoveStrike                // Model
	MoveOption                // Option
	MoveSpring                // Slot
	MoveArm                   // Slot
	MoveLay                   // Laid
	MoveDeck                  // Row of the school
	MoveTake                  // Row of the spell
	MoveToTop                 // Row of the spell
	MoveDiscard               // Row of the spell
	MoveReturn                // Row of the spell
	MoveKeepQuest             // Row
	MoveFinishQuest           // Row
	MoveDropQuest             // Row, Completed
	MoveCube                  // Colour
	MoveSummon                // Row of the evocation
	MoveReplace               // Model
	MoveJinx                  // Row
	MoveUnjinx                // Row
	MoveUpgrade               // Row
	MoveStrip                 // Row of the Upgrade
	MoveEventSlot             // Slot
	MoveDiscardEvent          // Slot
	MoveStarter               // Option
	MoveReshuffle
	MoveDuality // Option: the number of tokens to hold
	MoveTrophy  // Colour
	MoveReward  // Row among the Chain Quests in play
	noMove      // there was nothing to choose
)

// MoveNames spells the kinds of move.
var MoveNames = []string{"pass", "cast", "act", "momentum", "solve", "aim_model", "aim_room", "walk", "step", "strike",
	"option", "spring", "arm", "lay", "deck", "take", "to_top", "discard", "return", "keep_quest", "finish_quest",
	"drop_quest", "cube", "summon", "replace", "jinx", "unjinx", "upgrade", "strip", "event_slot", "discard_event",
	"starter", "reshuffle", "duality", "trophy", "reward"}

// Unpack takes a move apart.
func Unpack(move sim.Move) Move { return Move(kit.Unpack[MoveKind](move)) }

// Row returns a card, as a row of its table.
func (m Move) Row() uint8 { return m.A }

// Slot returns a slot of the mage's sheet or of the Event board.
func (m Move) Slot() uint8 { return m.A }

// Option counts from 0.
func (m Move) Option() uint8 { return m.A }

// Model returns the model picked.
func (m Move) Model() ModelID { return ModelID(m.A) }

// Room returns the room picked.
func (m Move) Room() board.Place { return board.Place(m.A) }

// Target returns the room or the model picked.
func (m Move) Target() Target { return Target(m.A) }

// Colour returns whose cube or Trophy it is.
func (m Move) Colour() sim.Actor { return sim.Actor(m.A) }

// Laid returns the slot as the move fills it.
func (m Move) Laid() Slot { return Slot{Card: m.A, Side: m.B, State: Laid} }

// Completed tells a completed Quest from an active one.
func (m Move) Completed() bool { return m.B == 1 }

// Opening returns the first choice of the move's effect.
func (m Move) Opening() Opening { return Opening(m.B) }

// Opening is the first choice of an effect, where the move that starts the effect makes that choice too.
type Opening uint8

// NoOpening leaves the choice open.
const NoOpening Opening = 0

// OpenWith returns the opening that picks a target.
func OpenWith(target Target) Opening { return Opening(target + 1) }

// Target returns what an opening picks.
func (o Opening) Target() Target { return Target(o - 1) }

// A step that needs a choice offers its moves and calls decide. If that is not ok, the step returns without having
// changed anything, and is taken again once there is an answer. Long lists are not made a second time.

func (g *Game) offer(kind MoveKind, what uint8) { g.moves.Offer(kind, what, 0) }
func (g *Game) offerPass()                      { g.offer(MovePass, 0) }

func offerEach[T ~uint8](g *Game, kind MoveKind, set kit.Set[T]) {
	if !g.answered {
		kit.OfferEach(&g.moves, kind, set)
	}
}

type cardSet = kit.WideSet[uint8]

// offerCards goes by the order of their table, which tells nothing of the order of a pile.
func (g *Game) offerCards(kind MoveKind, cards *cardSet) {
	for card := range cards.All {
		g.offer(kind, card)
	}
}

func anySpell(*content.Spell) bool { return true }

// offerSpells offers each different spell of some piles that fits.
func (g *Game) offerSpells(kind MoveKind, fits func(*content.Spell) bool, piles ...*content.Deck) {
	if g.answered {
		return
	}
	var cards cardSet
	for _, pile := range piles {
		for i := range pile.Len() {
			if card := pile.At(i); fits(&g.Spells[card]) {
				cards.Add(card)
			}
		}
	}
	g.offerCards(kind, &cards)
}

// decide returns an actor's choice among the moves offered. The Crown's holder chooses for the Rose.
func (g *Game) decide(a sim.Actor) (move Move, ok bool) {
	switch {
	case g.answered:
		move, g.answered = g.answer, false
		if a == g.Rose {
			g.rec.Rule(content.RuleCrownPicks)
		}
	case g.moves.Len() == 0:
		move.Kind = noMove
	case g.moves.Len() == 1:
		if move = Move(g.moves.At(0)); g.rec.Narrating() {
			g.sayForced(a, move)
		}
	default:
		if g.waiting, g.Seat = true, a; a == g.Rose {
			g.Seat = g.Crown
		}
		return move, false
	}
	g.moves.Clear()
	return move, true
}

// decideLast is decide for a choice that finishes its step. It is ok only if the actor has not passed.
func (g *Game) decideLast(step *Step) (move Move, ok bool) {
	if move, ok = g.decide(step.Actor); ok {
		step.finish()
	}
	return move, ok && move.Kind != MovePass && move.Kind != noMove
}
