package play

import (
	"os"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

// The seats of the default party.
const (
	rebecca sim.Actor = iota
	valerio
	sofia
	vincenzo
)

// scene is a mission set up by hand. Cosma starts on 6,5 and the Heroes far off, on 4,11 to 7,11.
type scene struct {
	*Game
	*simtest.Scene
}

func newScene(t *testing.T, set ...string) scene {
	t.Helper()
	return sceneOf(t, simtest.Scenario(t, content.Sheet, "gifts-of-death", set...))
}

func sceneOf(t *testing.T, scenario *spec.Scenario) scene {
	t.Helper()
	c, err := content.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := Declare(c, nil)
	g := NewGame(c, stats)
	s := scene{g, simtest.NewScene(t, c.Scenario, schema, oneActivation{g})}
	g.setUp(1, s.Record)
	g.settle()
	return s
}

// cardScene is a scene whose first card has the given effect.
func cardScene(t *testing.T, effect string, set ...string) scene {
	t.Helper()
	return newScene(t, append(set, "card.card_1.effect="+effect)...)
}

// oneActivation is a game that makes no forced move, and stops short of turning the hand.
type oneActivation struct{ *Game }

func (g oneActivation) Apply(move sim.Move) sim.Turn {
	g.answer(Move(move))
	g.settle()
	return sim.Turn{}
}

func (g *Game) settle() {
	for (g.ending == stillOn || g.reopen()) && g.Asking == nothing && (g.Steps.Len() > 0 || g.activating) {
		switch {
		case g.Steps.Len() > 0:
			g.perform(g.Steps.Pop())
		case g.AP > 0 && g.Standing.Has(g.Active):
			g.askAction()
		default:
			g.endActivation()
		}
	}
}

func (s scene) put(who sim.Actor, x, y int) {
	s.Model(who).At, s.Taken = grid.At(x, y), s.Field.Scenery
	for q := range s.squaresOf(s.Everyone).Or(grid.Only(s.Prey.At)).All {
		s.Taken[q] = true
	}
	s.markAllChanged()
}

// loaded returns a stream whose next throws show the given faces, in any order.
func loaded(throws ...[]int) sim.Rand {
	return simtest.Loaded(func(stream *sim.Rand) bool {
		return !slices.ContainsFunc(throws, func(shown []int) bool {
			var spare [content.Sides + 1]int
			dice := throw(stream.Uint64())
			for _, face := range shown {
				spare[face]++
				spare[dice.nextFace()]--
			}
			return spare != [len(spare)]int{}
		})
	})
}

func (s scene) rolls(who sim.Actor, shown ...int)   { s.actionDice[who] = loaded(shown) }
func (s scene) defends(who sim.Actor, shown ...int) { s.defenseDice[who] = loaded(shown) }

func (s scene) activate(who sim.Actor) {
	s.Asking = nothing
	s.Steps.Clear()
	s.activateHero(who)
	s.settle()
}

func (s scene) draw() {
	s.Asking, s.activating = nothing, false
	s.Steps.Clear()
	s.activatePrey()
	s.settle()
}

func (s scene) legal(kind MoveKind, action, what int) bool {
	return s.Legal(kind.with(uint8(action), uint8(what)))
}

func (s scene) play(kind MoveKind, action, what int) {
	s.Helper()
	s.Play(kind.with(uint8(action), uint8(what)))
}

// actionFor returns the active Hero's first action of a kind.
func (s scene) actionFor(kind MoveKind) int {
	return slices.IndexFunc(s.HeroCard.Actions, func(a content.Action) bool { return KindOf(&a) == kind })
}

func (s scene) can(kind MoveKind, on sim.Actor) bool {
	return s.legal(kind, s.actionFor(kind), int(on))
}

func (s scene) do(kind MoveKind, on sim.Actor) {
	s.Helper()
	s.play(kind, s.actionFor(kind), int(on))
}

func (s scene) attack(shown ...int) {
	s.Helper()
	s.rolls(s.Active, shown...)
	s.do(Attack, 0)
}

// walks returns the squares that all the headings offer.
func (s scene) walks() (walks []Move) {
	trial := NewGame(s.Content, s.stats)
	for _, heading := range s.Turn().Moves {
		if Move(heading).IsHeading() {
			trial.CopyFrom(s.Game)
			trial.answer(Move(heading))
			for _, move := range trial.Turn().Moves {
				walks = append(walks, Move(move))
			}
		}
	}
	return walks
}

// wayTo returns the move to a square, or 0 if there is none.
func (s scene) wayTo(x, y int) Move {
	for _, m := range s.walks() {
		if m.Route().To() == grid.At(x, y) {
			return m
		}
	}
	return 0
}

func (s scene) walkTo(x, y int) {
	s.Helper()
	m := s.wayTo(x, y)
	s.Play(m.Kind().alone(), sim.Move(m))
}

func (s scene) knockOut(who sim.Actor) { s.woundHero(who, s.Heroes[who].HealthLeft()) }

func (s scene) holds(who sim.Actor, wounds int) {
	s.Helper()
	simtest.Equal(s.TB, s.name(who)+"'s Wounds", s.Model(who).Wounds, wounds)
}

func (s scene) isOn(who sim.Actor, x, y int) {
	s.Helper()
	simtest.Equal(s.TB, s.name(who)+"'s square", s.Model(who).At, grid.At(x, y))
}
