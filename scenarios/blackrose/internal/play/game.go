// Package play holds the rules of Black Rose Wars, with a file for each chapter. Those of the Rotas Box start with
// "rotas".
//
// A game is an agenda of pending steps over a flat position. When the agenda is empty, the next part of the turn
// (turn.go) refills it. The commonest step resolves a card's effect (effects.go).
package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// A game in which nobody scores, or whose cards feed each other for ever, is cut off.
const (
	maxRounds = 60
	maxSteps  = 200_000
	maxPoints = 10_000
)

// Game is a game in progress.
type Game struct {
	*content.Content
	stats *Stats
	rec   *sim.Recorder

	// AvatarModel is the model after the mages', which is in play only if there is an Avatar.
	AvatarModel ModelID
	owners      [NoModel + 1]sim.Actor
	// retinues holds the evocations that each actor can own.
	retinues [Actors]ModelSet

	table    Table
	reckoner cards.Reckoner
	// boosting holds the traits that are being added up, so that a boost that counts its own trait sees it unboosted.
	boosting cards.Traits
	// Supposed holds the imagined model while a forecast has given it a kind of evocation.
	Supposed ModelSet

	// Seat is who must decide among the moves.
	Seat              sim.Actor
	moves             kit.Moves[MoveKind]
	waiting, answered bool
	answer            Move
	changes           uint64

	Position
	Steps kit.Agenda[Step, [128]Step]
}

// NewGame returns a game that is ready for Start or CopyFrom.
func NewGame(c *content.Content, stats *Stats) *Game {
	g := &Game{Content: c, stats: stats, AvatarModel: ModelID(c.Rose)}
	g.table = NewTable(g)
	g.reckoner = cards.NewReckoner(c.Text, &g.table, &g.Kept)
	g.assignOwners()
	return g
}

// Start sets up a game and plays on to its first decision.
func (g *Game) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	g.SetUp(luck, rec)
	return g.Turn()
}

// Apply makes a move and plays on to the next decision.
func (g *Game) Apply(move sim.Move) sim.Turn {
	g.answered, g.answer = true, Unpack(move)
	return g.Turn()
}

// Turn plays on until somebody must decide, or the game is over.
func (g *Game) Turn() sim.Turn {
	for ; !g.over; g.stepsTaken++ {
		switch {
		case g.cut || g.Steps.Overflowed() || g.stepsTaken > maxSteps:
			g.cutOff()
		case g.Steps.Len() == 0:
			g.advanceTurn()
		default:
			if g.takeStep(); g.waiting {
				return sim.Turn{Seat: g.Seat, Moves: g.moves.All()}
			}
		}
	}
	return sim.Turn{}
}

// CopyFrom makes this game a copy of another, without its recorder.
func (g *Game) CopyFrom(other *Game) {
	g.Position, g.rec, g.answered = other.Position, nil, false
	g.Steps.CopyFrom(&other.Steps)
	g.markChanged()
}

// Outcome gives the scores so far and, at the end, the winners.
func (g *Game) Outcome() sim.Outcome {
	outcome := sim.Outcome{Rounds: int32(g.Round), CutOff: g.cut}
	copy(outcome.Scores[:], g.Points[:])
	outcome.Split(g.winners)
	return outcome
}

// cutOff ends a game that would not end. Nobody wins it.
func (g *Game) cutOff() {
	g.cut, g.over = true, true
	g.recordGame()
}
