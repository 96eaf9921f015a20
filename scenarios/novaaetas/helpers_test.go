package novaaetas

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// The seats of the default party.
const (
	rebecca sim.Actor = iota
	valerio
	sofia
	vincenzo
)

// scene is a mission set up by hand. Cosma starts on 6,5 and the Heroes far off, on 4,11 to 7,11.
type scene struct {
	*state
	t *testing.T
}

func newScene(t *testing.T, set ...string) scene {
	t.Helper()
	r := simtest.Compile(t, Game, preset, set...).(*rules)
	s := scene{newState(r), t}
	s.setUp(1, sim.NewRecorder(r.schema, false))
	return s
}

// cardScene is a scene whose first card has the given effect.
func cardScene(t *testing.T, effect string, set ...string) scene {
	t.Helper()
	return newScene(t, append(set, "card.card_1.effect="+effect)...)
}

func (s scene) put(who sim.Actor, x, y int) {
	s.modelAt(who).at = grid.At(x, y)
	s.taken = s.takenSquares()
	s.forget()
}

func (s *state) takenSquares() [grid.Squares]uint8 {
	taken := s.rules.field.scenery
	for _, h := range s.heroes[:len(s.rules.party)] {
		taken[h.at] = 1
	}
	taken[s.prey.at] = 1
	return taken
}

func faces(shown ...int) roll {
	var r roll
	for _, face := range shown {
		r += showing(face)
	}
	return r
}

// loaded returns a stream whose next rolls show the given faces.
func loaded(rolls ...[]int) sim.Rand {
search:
	for luck := sim.Luck(0); ; luck++ {
		stream := luck.Stream(0)
		for _, shown := range rolls {
			if rollDice(&stream, len(shown)) != faces(shown...) {
				continue search
			}
		}
		return luck.Stream(0)
	}
}

func (s scene) rolls(who sim.Actor, shown ...int)   { s.actionDice[who] = loaded(shown) }
func (s scene) defends(who sim.Actor, shown ...int) { s.defenceDice[who] = loaded(shown) }

// settle plays on to the next question, or to the end of the activation.
func (s scene) settle() {
	for s.asking == askNothing && s.ending == stillOn && (s.pending.depth > 0 || s.activating) {
		switch {
		case s.pending.depth > 0:
			s.doTask()
		case s.canAct():
			s.asking = askAction
		default:
			s.endActivation()
		}
	}
}

func (s scene) activate(who sim.Actor) {
	s.asking, s.pending = askNothing, agenda{}
	s.activateHero(who)
	s.settle()
}

func (s scene) draw() {
	s.asking, s.pending, s.activating = askNothing, agenda{}, false
	s.activatePrey()
	s.settle()
}

func (s scene) legal(kind moveKind, index, what int) bool {
	return slices.Contains(s.Turn().Moves, encode(kind, index, what))
}

func (s scene) play(kind moveKind, index, what int) {
	s.t.Helper()
	if !s.legal(kind, index, what) {
		s.t.Fatalf("%s %d %d is not legal", moveNames[kind], index, what)
	}
	s.answer(choice{kind, uint8(index), uint8(what)})
	s.settle()
}

// actionFor returns the active Hero's first action of a kind.
func (s scene) actionFor(kind moveKind) int {
	return slices.IndexFunc(s.profile.actions, func(a action) bool { return a.kind == kind })
}

func (s scene) can(kind moveKind, on sim.Actor) bool {
	return s.legal(kind, s.actionFor(kind), int(on))
}

func (s scene) do(kind moveKind, on sim.Actor) {
	s.t.Helper()
	s.play(kind, s.actionFor(kind), int(on))
}

func (s scene) attack(shown ...int) {
	s.t.Helper()
	s.rolls(s.active, shown...)
	s.do(moveAttack, 0)
}

// wayTo finds the move to a square, through whichever heading offers it.
func (s scene) wayTo(x, y int) (choice, bool) {
	for heading := range headings {
		if !s.legal(heading, 0, 0) {
			continue
		}
		trial := newState(s.rules)
		trial.CopyFrom(s.state)
		trial.answer(choice{kind: heading})
		for _, move := range trial.Turn().Moves {
			if c := decode(move); c.square() == grid.At(x, y) {
				return c, true
			}
		}
	}
	return choice{}, false
}

// stepsTo returns the steps of a move to a square, or 0 if there is none.
func (s scene) stepsTo(x, y int) int {
	c, _ := s.wayTo(x, y)
	return int(c.index)
}

func (s scene) walkTo(x, y int) {
	s.t.Helper()
	c, ok := s.wayTo(x, y)
	if !ok {
		s.t.Fatalf("no move leads to %d,%d", x, y)
	}
	s.play(c.kind, 0, 0)
	s.play(c.kind, int(c.index), int(c.what))
}

func (s scene) knockOut(who sim.Actor) { s.woundHero(who, s.healthLeft(who)) }

func (s scene) fired(rules ...spec.RuleID) {
	s.t.Helper()
	for _, rule := range rules {
		if !s.rec.Fired(rule) {
			s.t.Errorf("rule %s did not fire", sheet.Rules[rule].ID)
		}
	}
}

func (s scene) silent(rules ...spec.RuleID) {
	s.t.Helper()
	for _, rule := range rules {
		if s.rec.Fired(rule) {
			s.t.Errorf("rule %s fired", sheet.Rules[rule].ID)
		}
	}
}

func (s scene) holds(who sim.Actor, wounds int) {
	s.t.Helper()
	want(s.t, s.name(who)+"'s Wounds", s.modelAt(who).wounds, wounds)
}

func (s scene) isOn(who sim.Actor, x, y int) {
	s.t.Helper()
	want(s.t, s.name(who)+"'s square", s.modelAt(who).at, grid.At(x, y))
}

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}
