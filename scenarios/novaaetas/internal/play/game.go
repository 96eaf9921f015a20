// Package play is the rules of Nova Aetas.
//
// The Horologium (horologium.go) gives the turn to a Hero (actions.go) or to the Prey, whose rules from the
// promo are in hunt.go, prey_movement.go and push.go. What is put off, as a move is by a Reaction Attack, waits
// as a step. So does card text, which the shared machine runs (text.go) against host.go, verbs.go and boosts.go.
package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// Game is a mission in progress.
type Game struct {
	Position
	*content.Content
	// Hero and HeroCard are those of the active Hero.
	Hero     *Model
	HeroCard *content.Hero

	Machine cards.Machine
	// These are the code's, kept at hand because every rule asks.
	awaits  cards.Moments
	boosted cards.Traits

	stats *Stats
	rec   *sim.Recorder
	fired []bool
	// scored is the Prey's Wounds as last given to rec.
	scored int
	source sim.ScoreSource

	// No decision has more moves than there are squares.
	moves   [grid.Squares]sim.Move
	routes  Routes
	changes Changes
}

// NewGame returns a game that is ready for Start or CopyFrom.
func NewGame(c *content.Content, stats *Stats) *Game {
	g := &Game{Content: c, stats: stats, fired: make([]bool, len(content.Sheet.Rules)), awaits: c.Code.Awaits,
		boosted: c.Code.Boosted}
	g.routes.list = make([]atlas.Route, 0, grid.Squares)
	g.Machine = cards.NewMachine(c.Code, host{g}, &g.Text)
	return g
}

// CopyFrom makes this game a copy of another, with no recorder.
func (g *Game) CopyFrom(other *Game) {
	g.Position, g.rec = other.Position, nil
	g.setActive(g.Active)
	g.markAllChanged()
}

// Question is the kind of decision that the game waits for.
type Question uint8

// The questions.
const (
	nothing       Question = iota
	ChooseOrder            // which of the tied Heroes activates first
	ChooseAction           // what the active Hero does
	ChooseSquare           // where the heading leads
	ChooseDash             // where a charge, or the Dashes after a spell, end
	ChooseSpend            // which Statuses to spend on the Test
	ChooseReroll           // whether to spend Lucky on it
	ChoosePatient          // who gets the next success of a split heal
	ChooseTarget           // which of the tied Heroes the Prey goes for
	ChooseOption           // what a card's text leaves to a Hero
)

func (g *Game) ask(q Question, who sim.Actor) { g.Asking, g.Decider = q, who }

// askTable puts a choice between Heroes, which is the whole table's, to the first of them.
func (g *Game) askTable(q Question, tied content.HeroSet) {
	g.tied = tied
	g.ask(q, tied.First())
}

func (g *Game) askAction() {
	if g.ask(ChooseAction, g.Active); g.boosted.Has(content.TraitMoveCost) {
		g.refreshSquareCost()
	}
}

// Apply makes a legal move and plays on to the next decision.
func (g *Game) Apply(move sim.Move) sim.Turn {
	g.answer(Move(move))
	return g.playOn()
}

// playOn makes a forced move at once.
func (g *Game) playOn() sim.Turn {
	for g.ending == stillOn || g.reopen() {
		var moves moveList
		switch {
		case g.Asking != nothing:
			moves = g.legalMoves()
		case g.Steps.Len() > 0:
			g.perform(g.Steps.Pop())
			continue
		case !g.activating:
			g.turnHand()
			continue
		case g.AP > 0 && g.Standing.Has(g.Active):
			g.askAction()
			moves = g.offerActions(g.moves[:0])
		default:
			g.endActivation()
			continue
		}
		if len(moves) != 1 {
			return sim.Turn{Seat: g.Decider, Moves: moves}
		}
		if g.rec.Narrating() {
			g.tellForced(Move(moves[0]))
		}
		g.answer(Move(moves[0]))
	}
	return sim.Turn{}
}

// Turn gives the pending decision again.
func (g *Game) Turn() sim.Turn {
	if g.ending != stillOn {
		return sim.Turn{}
	}
	return sim.Turn{Seat: g.Decider, Moves: g.legalMoves()}
}

func (g *Game) legalMoves() moveList {
	moves := moveList(g.moves[:0])
	switch g.Asking {
	case ChooseOrder:
		return moves.andEach(Activate, 0, g.tied)
	case ChooseAction:
		return g.offerActions(moves)
	case ChooseSquare:
		return g.offerSquares(moves)
	case ChooseDash:
		return g.offerDashes(moves)
	case ChooseSpend:
		return g.offerSpends(moves)
	case ChooseReroll:
		return g.offerRerolls(moves)
	case ChooseOption:
		return g.offerOptions(moves)
	case ChoosePatient:
		return moves.andEach(Heal, g.using, g.Patients(g.Using()))
	}
	return moves.andEach(OfferTarget, 0, g.tied)
}

func (g *Game) answer(m Move) {
	asked := g.Asking
	if asked == ChooseAction && m.IsHeading() {
		g.Asking, g.heading = ChooseSquare, m.Kind()
		return
	}
	if g.Asking, g.changes.Any = nothing, true; g.boosted.Has(content.TraitRange) {
		// A boost's condition may change with any move, and the headings with it.
		g.routes.known = false
	}
	switch asked {
	case ChooseAction:
		g.act(m)
	case ChooseSquare:
		g.walk(m.Route())
	case ChooseOrder:
		g.fireOnce(content.RuleHeroOrder)
		g.activateHero(m.Model())
	case ChooseDash:
		g.dash(m.Square())
	case ChooseSpend:
		g.spend(m.Spent())
	case ChooseReroll:
		g.reroll(m)
	case ChoosePatient:
		g.shareHeal(m.Model())
	case ChooseOption:
		g.Machine.Choose(m.Option())
	default:
		g.fire(content.RuleTargetTie)
		g.offered.Add(m.Model())
	}
}
