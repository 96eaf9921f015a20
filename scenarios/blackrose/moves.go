package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

type moveKind uint8

const (
	movePass         moveKind = iota
	moveCast                  // a is the slot, b the opening choice
	moveAct                   // a is the action, b the opening choice
	moveMomentum              // a is the slot
	moveSolve                 // a is the Quest
	moveAimModel              // a is the model
	moveAimRoom               // a is the room
	moveWalk                  // a is the room
	moveStep                  // a is the room
	moveStrike                // a is the model
	moveOption                // a is the branch
	moveSpring                // a is the slot
	moveArm                   // a is the slot
	moveLay                   // a is the spell, b the side
	moveDeck                  // a is the school
	moveTake                  // a is the spell
	moveToTop                 // a is the spell
	moveDiscard               // a is the spell
	moveReturn                // a is the spell
	moveKeepQuest             // a is the Quest
	moveFinishQuest           // a is the Quest
	moveDropQuest             // a is the Quest
	moveCube                  // a is the colour
	moveSummon                // a is the kind
	moveReplace               // a is the model
	moveJinx                  // a is the Jinx
	moveUnjinx                // a is the Jinx
	moveUpgrade               // a is the Upgrade
	moveStrip                 // a is the Upgrade
	moveEventSlot             // a is the slot
	moveDiscardEvent          // a is the slot
	moveStarter               // a is the starter
	moveReshuffle
	moveDuality // a is the number of tokens to hold
	moveTrophy  // a is the mage whose Trophy it is
	moveNone    // there was nothing to choose
)

var moveNames = []string{"pass", "cast", "act", "momentum", "solve", "aim_model", "aim_room", "walk", "step", "strike", "option", "spring", "arm",
	"lay", "deck", "take", "to_top", "discard", "return", "keep_quest", "finish_quest", "drop_quest", "cube", "summon", "replace", "jinx", "unjinx",
	"upgrade", "strip", "event_slot", "discard_event", "starter", "reshuffle", "duality", "trophy"}

type move struct {
	kind moveKind
	a, b uint8
}

func decode(m sim.Move) move { return move{moveKind(m), uint8(m >> 8), uint8(m >> 16)} }

// An opening choice is 1 more than the model or room that an effect's first step picks, or 0 if it is still open.
const dummyTarget = uint8(noModel) + 1

// A job that needs a choice offers its moves and calls decide. If that is not ok, the job returns without having
// changed anything, and is run again once there is an answer.

func (s *state) offer(kind moveKind, a, b uint8) {
	if !s.answered {
		s.moves = append(s.moves, sim.Move(kind)|sim.Move(a)<<8|sim.Move(b)<<16)
	}
}

func (s *state) offerPass() { s.offer(movePass, 0, 0) }

func (s *state) offerEach(kind moveKind, set uint64) {
	if !s.answered {
		s.offerSeries(sim.Move(kind), 1<<8, set)
	}
}

// offerSeries offers a move plus so many strides for each member of a set.
func (s *state) offerSeries(base, stride sim.Move, set uint64) {
	moves := s.moves
	for ; set != 0; set &= set - 1 {
		moves = append(moves, base+stride*sim.Move(bits.TrailingZeros64(set)))
	}
	s.moves = moves
}

// cardSet is a set of rows of a table.
type cardSet [4]uint64

// add reports whether the card is new to the set.
func (c *cardSet) add(card uint8) bool {
	word, bit := &c[card/64], uint64(1)<<(card%64)
	isNew := *word&bit == 0
	*word |= bit
	return isNew
}

// offerSpells offers each different spell of some piles that fits, or each one if fits is nil.
func (s *state) offerSpells(kind moveKind, fits func(*spell) bool, piles ...*deck) {
	var seen cardSet
	for _, pile := range piles {
		for i := 0; i < pile.Len() && !s.answered; i++ {
			if card := pile.At(i); fits == nil || fits(&s.rules.spells[card]) {
				seen.add(card)
			}
		}
	}
	s.offerSet(kind, &seen)
}

// offerSet offers cards in the order of their table, which tells nothing of the order of a pile.
func (s *state) offerSet(kind moveKind, cards *cardSet) {
	for i := 0; i < len(cards) && !s.answered; i++ {
		s.offerSeries(sim.Move(kind)|sim.Move(i*64)<<8, 1<<8, cards[i])
	}
}

// decide returns the choice of an actor, for whom the Crown's holder chooses if it is the Rose.
func (s *state) decide(a actor) (m move, ok bool) {
	switch {
	case s.answered:
		s.answered = false
		if a == s.rules.rose {
			s.rec.Rule(ruleCrownPicks)
		}
		return s.answer, true
	case len(s.moves) == 0:
		return move{kind: moveNone}, true
	case len(s.moves) == 1:
		m, s.moves = decode(s.moves[0]), s.moves[:0]
		if s.rec.Narrating() {
			s.sayForced(a, m)
		}
		return m, true
	}
	if s.waiting, s.seat = true, a; a == s.rules.rose {
		s.seat = s.crown
	}
	return m, false
}
