// Package play holds Team Manager's rules. A week runs through maintenance.go, commit.go, scoreboard.go and
// improvements.go. Sudden Death adds contracts.go, downed_skills.go, blood.go and enchanted_balls.go. The
// files named text let card text and house rules watch and change all of that.
package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Game is a season in progress. Other packages only read its fields.
type Game struct {
	Position
	Content *content.Content
	// CommitPlaces is where the commits that are on offer go. SomeBarred is set if a card may not go to all of them.
	CommitPlaces board.Places
	SomeBarred   bool

	// Text runs card text. typed and awaits are copied from the content, since nearly every step asks.
	Text     cards.Machine
	typed    bool
	awaits   cards.Moments
	audience audience

	// left and right hold the neighbours of each seat.
	left, right [content.MaxManagers]Seat
	moves       kit.Moves[MoveKind]
	changes     Changes
	stats       *Stats
	rec         *sim.Recorder
}

// Init readies a game for Start or CopyFrom. It must not be moved afterwards.
func (g *Game) Init(c *content.Content, stats *Stats) {
	*g = Game{Content: c, stats: stats, typed: c.Typed, awaits: c.Code.Awaits}
	g.Text = cards.NewMachine(c.Code, host{g}, &g.TextState)
	for who := range g.seats() {
		next := (who + 1) % g.seats()
		g.left[who], g.right[next] = next, who
	}
}

// Start sets up a season and plays on to its first decision.
func (g *Game) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	g.setUp(luck, rec)
	g.push(seatStep(StartWeek, g.first))
	if g.Content.ShortSeason {
		g.push(seatStep(DraftStartingImprovements, g.first))
	}
	g.raiseBetweenWeeks(cards.GameStart)
	return g.playOn()
}

// Apply makes a move and plays on to the next decision.
func (g *Game) Apply(move sim.Move) sim.Turn {
	step := g.Step()
	g.Agenda.Drop()
	g.makeMove(step, Move(move))
	return g.playOn()
}

// Turn gives the pending decision again.
func (g *Game) Turn() sim.Turn {
	if g.Over {
		return sim.Turn{}
	}
	step := g.Step()
	g.listMoves(step)
	return sim.Turn{Seat: step.Seat(), Moves: g.moves.All()}
}

// Step returns the step that is being decided.
func (g *Game) Step() Step { return *g.Agenda.Top() }

// maxStepsPerWeek is over twenty times what a real week takes. It ends a loop in a user's cards.
const maxStepsPerWeek = 20_000

// playOn takes steps until one has several legal moves.
func (g *Game) playOn() sim.Turn {
	for !g.Over {
		if g.typed {
			g.attendToText()
		}
		if g.stepsTaken++; g.stepsTaken > maxStepsPerWeek || g.Agenda.Overflowed() {
			g.cutOff()
			break
		}
		step := g.Step()
		if !step.Kind().isChoice() {
			g.Agenda.Drop()
			g.perform(step)
			continue
		}
		switch g.listMoves(step); g.moves.Len() {
		case 0:
			g.Agenda.Drop()
		case 1:
			only := Move(g.moves.All()[0])
			g.tellForced(step.Seat(), only)
			g.Agenda.Drop()
			g.makeMove(step, only)
		default:
			return sim.Turn{Seat: step.Seat(), Moves: g.moves.All()}
		}
	}
	return sim.Turn{}
}

func (g *Game) cutOff() { g.Over, g.wasCutOff = true, true }

// Outcome counts each face-down contract at the mean of the pool, or a search would take a fan before one.
func (g *Game) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(g.Week), CutOff: g.wasCutOff}
	for who := range g.seats() {
		m := &g.Managers[who]
		o.Scores[who] = int32(m.Fans)
		if !g.Over {
			o.Scores[who] += int32(m.Contracts * g.Content.Contracts.RoundedMean())
		}
	}
	if g.winner != NoSeat {
		o.Split(sim.Only(g.winner))
	}
	return o
}

// CopyFrom makes this game a copy of another, without a recorder.
func (g *Game) CopyFrom(other *Game) {
	g.Position, g.rec = other.Position, nil
	g.markAll()
}

// score changes a manager's fans, which never go below 0.
func (g *Game) score(who Seat, fans int, source sim.ScoreSource) {
	m := &g.Managers[who]
	fans = max(fans, -m.Fans)
	m.Fans += fans
	g.markScores()
	if g.awaits.Has(content.AtGainingFans) && fans > 0 && source != fromHeadStart {
		g.unannouncedFans[who] += int16(fans)
	}
	g.rec.Score(who, fans, source)
}

// payAbility scores the fans that a player's printed ability earns for a deed.
func (g *Game) payAbility(p PlayerID, fans int, deed string) {
	if g.rec.Narrating() {
		g.rec.Say("ability", "%s earns %s for %s", g.nameOf(p), content.Counted(fans, "fan"), deed)
	}
	g.score(p.Seat(), fans, fromAbilities)
}
