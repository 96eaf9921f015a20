package uprising

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// scene is a position that a test sets up. It starts in Chapter 1 with the homes, the Capital's
// Garrisons and an explored map of Ice Waste, and with no Skeletons, Curses, Feats or Druids.
type scene struct {
	*testing.T
	*state
	turn sim.Turn
}

var sceneDefaults = []string{"difficulty=rebel", "druids=0", "feat.seasoned.copies=0", "heroes=syndra,khaal,baranth,hanzo"}

func newScene(t *testing.T, set ...string) *scene {
	t.Helper()
	sc := &scene{T: t, state: simtest.Compile(t, Game, "arch-nemesis", slices.Concat(sceneDefaults, set)...).NewState().(*state)}
	sc.reset(1)
	return sc
}

// reset clears the table, with the luck of some game.
func (sc *scene) reset(game int64) {
	rec := sc.rec
	if rec == nil {
		rec = sim.NewRecorder(sc.rules.schema, false)
	}
	rec.Reset()
	sc.setUp(sim.LuckOf(1, game), rec)
	sc.pending = agenda{}
	sc.chapter, sc.explored = 1, sc.rules.board&^sc.seaTowers
	for h := range sc.haunted.All {
		sc.setSkeletons(h, 0)
	}
	for seat := range sc.everyone {
		sc.seats[seat].ap = int8(sc.rules.actionPoints)
	}
}

// run does something and plays on, to the first question or until all that it set off is over.
func (sc *scene) run(start func()) {
	sc.pending = agenda{}
	sc.push(askResource.by(noSeat % maxPlayers).and(1))
	start()
	sc.turn = sc.playOn()
}

func (sc *scene) idle() bool { return sc.over || sc.pending.size == 1 && sc.pending.top().m() == 1 }

// settle is run, and then the first answer to every question.
func (sc *scene) settle(start func()) {
	sc.run(start)
	sc.finish()
}

func (sc *scene) finish() {
	for !sc.idle() {
		sc.turn = sc.Apply(sc.turn.Moves[0])
	}
}

func (sc *scene) ask(j job, seat sim.Actor) { sc.run(func() { sc.push(j.by(seat)) }) }

func (sc *scene) can(m sim.Move) bool { return slices.Contains(sc.turn.Moves, m) }

func (sc *scene) play(moves ...sim.Move) {
	sc.Helper()
	for _, m := range moves {
		if !sc.can(m) {
			sc.Fatalf("%s (%#x) is not among the moves %#x", verbNames[verb(m)], m, sc.turn.Moves)
		}
		sc.turn = sc.Apply(m)
	}
}

// options returns the hexes that the pending question offers with a verb.
func (sc *scene) options(want verb) (all hexes) {
	for _, m := range sc.turn.Moves {
		if v, h, _ := parts(m); v == want {
			all |= kit.Only(hex(h))
		}
	}
	return all
}

func (sc *scene) at(q, r int) hex {
	for h, place := range sc.rules.geometry.Hexes {
		if place.Q == q && place.R == r {
			return hex(h)
		}
	}
	panic("no such hex")
}

func (sc *scene) card(id string) foeID {
	return foeID(slices.IndexFunc(sc.rules.foes, func(f foeRules) bool { return spec.ID(f.name) == id }))
}

func (sc *scene) omen(id string) card {
	return card(slices.IndexFunc(sc.rules.omens, func(o omenRules) bool { return spec.ID(o.name) == id }))
}

func (sc *scene) kind(seat sim.Actor, id string) kind {
	return kind(slices.IndexFunc(sc.faction(seat).units, func(u unitRules) bool { return spec.ID(u.name) == id }))
}

// units brings some of a seat's Units to a hex.
func (sc *scene) units(seat sim.Actor, h hex, n int, id string) {
	for range n {
		sc.deploy(seat, sc.kind(seat, id), h)
	}
}

// stand puts a card on a hex without its entry. An Imperial one targets the Capital.
func (sc *scene) stand(id string, h hex, threat uint8) foeID {
	which := sc.card(id)
	sc.unseen &^= kit.Only(which)
	sc.bringIn(which, h, threat)
	if sc.rules.foes[which].side == empire {
		sc.foes[which].target = sc.rules.capital
	}
	return which
}

func (sc *scene) fightOn(h hex) { sc.settle(func() { sc.contest(h) }) }

func (sc *scene) fired(rules ...spec.RuleID) {
	sc.Helper()
	for _, rule := range rules {
		if !sc.rec.Fired(rule) {
			sc.Errorf("rule %s did not fire", sheet.Rules[rule].ID)
		}
	}
}

func same[T comparable](sc *scene, what string, got, want T) {
	sc.Helper()
	if got != want {
		sc.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// loaded gives settings that make every face of a die alike.
func loaded(die, face string) (set []string) {
	for _, column := range faceColumns() {
		set = append(set, "die."+die+"."+column.Name+"="+face)
	}
	return set
}
