package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

type moveKind uint8

// The first five are headings: a move on the Battlefield picks one, and then a square. Every square in
// reach belongs to exactly one heading. The first four are the atlas's, in its order.
const (
	moveEngage   moveKind = iota // to a square to attack from, within the Prey's close reach
	moveStandOff                 // to a square to attack from, beyond it
	moveApproach                 // toward a square to attack from, by a shortest way
	moveWithdraw                 // anywhere else
	moveTend                     // to a square from which a heal reaches a KO Hero who is out of its range, whatever else it is
	moveAttack
	moveCharge
	moveHeal
	moveGain
	moveInsult
	moveSwap
	moveWait
	moveEnd
	moveDash
	moveActivate
	moveTakeBlow
	moveRoll
	moveReroll
	moveKeep

	headings = moveTend + 1
)

var moveNames = []string{"engage", "stand_off", "approach", "withdraw", "tend", "attack", "charge", "heal", "gain", "insult", "swap",
	"wait", "end", "dash", "activate", "offer_target", "roll", "reroll", "keep"}

// choice is a decoded move.
type choice struct {
	kind moveKind
	// index is an action of the Hero, or the steps to a square.
	index uint8
	// what is a square, a model, the Statuses spent or a face.
	what uint8
}

func encode(kind moveKind, index, what int) sim.Move {
	return sim.Move(kind)<<16 | sim.Move(index)<<8 | sim.Move(what)
}

func decode(m sim.Move) choice { return choice{moveKind(m >> 16), uint8(m >> 8), uint8(m)} }

func (c choice) square() grid.Square { return grid.Square(c.what) }

func (c choice) model() sim.Actor { return sim.Actor(c.what) }

// preyModel is the Prey, where a move names a model; anyPatient is a heal that is shared out after the roll.
const (
	preyModel  = maxHeroes
	anyPatient = maxHeroes
)
