package battlelore

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// table is a position for a test: an empty board, with the Undead in seat 1 to play against the Daqan.
// Any kind of unit may be put down for either seat.
type table struct {
	*state
	t *testing.T
}

func newTable(t *testing.T, set ...string) *table {
	t.Helper()
	r := simtest.Compile(t, Game, heralds, set...).(*rules)
	s := r.NewState().(*state)
	s.rec = sim.NewRecorder(r.schema, true)
	s.commandPile, s.round, s.laidOut, s.revealed = r.commandDeck, 1, true, true
	s.terrain[clearGround] = s.all
	s.seed(1)
	b := &table{s, t}
	for by := range seat(seats) {
		s.sides[by].faction, s.sides[by].lastCommand = uint8(by), noCard
		s.sides[by].scenario.goal = b.row(tableGoals, "dread_standard")
	}
	// A decision at the bottom of the stack stops the game once the steps under test are done.
	s.next(step{kind: chooseScenario})
	s.sides[0].offers.Push(scenarioCard{0, 0})
	s.sides[0].offers.Push(scenarioCard{0, 1})
	return b
}

func (b *table) row(of *spec.Table, id string) uint8 {
	b.t.Helper()
	i := slices.Index(b.scenario.Rows(of).IDs(), id)
	if i < 0 {
		b.t.Fatalf("no row %s", id)
	}
	return uint8(i)
}

func at(name string) hex { return hexAt(int(name[0]-'a'), int(name[1]-'1')) }

func hexes(names string) hexSet {
	var set hexSet
	for name := range strings.FieldsSeq(names) {
		set.add(at(name))
	}
	return set
}

func (b *table) put(by seat, kind, where string) unitID {
	own, k := &b.sides[by], b.row(tableUnits, kind)
	own.muster.units.Push(k)
	b.deploy(by, own.muster.units.Len()-1, at(where))
	return b.at[at(where)]
}

func (b *table) lay(t terrain, where string) {
	b.terrain[t] = b.terrain[t].or(hexes(where))
	b.terrain[clearGround] = b.terrain[clearGround].without(hexes(where))
}

func (b *table) give(by seat, card string, lore int) uint8 {
	row := b.row(tableLore, card)
	b.sides[by].loreHand.add(row)
	b.sides[by].lore = lore
	return row
}

// load makes a seat's next dice show these faces: Strike, Cleave, Pierce, Morale, Lore, Heroic.
func (b *table) load(by seat, faces string) {
	for luck := sim.Luck(0); ; luck++ {
		dice, matched := luck.Stream(0), 0
		for matched < len(faces) && "SCPMLH"[dice.Below(dieSides)] == faces[matched] {
			matched++
		}
		if matched == len(faces) {
			b.sides[by].dice = luck.Stream(0)
			return
		}
	}
}

// run plays on to the next decision.
func (b *table) run(steps ...step) {
	b.legal.clear()
	b.queue(steps...)
	b.playOn()
}

func (b *table) done() bool { return b.steps.n == 1 }

// fight has one unit attack another with loaded dice, and plays on to the next decision.
func (b *table) fight(id, target unitID, faces string) {
	b.t.Helper()
	b.active = id.seat()
	b.order(id, 0)
	b.load(id.seat(), faces)
	b.run(step{kind: attack, seat: id.seat()})
	b.do(moveAttack, uint8(id), uint8(target))
}

func (b *table) find(kind moveKind, args ...uint8) int {
	return slices.IndexFunc(b.Turn().Moves, func(encoded sim.Move) bool {
		m := decode(encoded)
		return m.kind == kind && slices.Equal([]uint8{m.a, m.b, m.c}[:len(args)], args)
	})
}

func (b *table) offers(kind moveKind, args ...uint8) bool { return b.find(kind, args...) >= 0 }

// do makes the first legal move of a kind that starts with the arguments.
func (b *table) do(kind moveKind, args ...uint8) {
	b.t.Helper()
	i := b.find(kind, args...)
	if i < 0 {
		b.t.Fatalf("%s %v is not legal at %s", moveNames[kind], args, stepNames[b.steps.top().kind])
	}
	b.Apply(b.legal.moves[i])
}

func (b *table) commits(use ability) {
	b.t.Helper()
	b.do(moveCommit, uint8(use))
}

func (b *table) diceOf(id, target unitID) int {
	b.noteDiceRules(&b.units[id], &b.units[target], false)
	return b.dice(&b.units[id], &b.units[target], false)
}

func (b *table) canGo(id unitID, where string) bool {
	return b.destinations(id, b.allowance(id)).has(at(where))
}

// goes moves a unit in the Move step.
func (b *table) goes(id unitID, where string) {
	b.t.Helper()
	b.check("the move is legal", b.canGo(id, where))
	b.march(id, at(where))
}

func (b *table) expect(id unitID, where string, health int) {
	b.t.Helper()
	if u := b.units[id]; !b.sides[u.owner].units.Has(id) || u.hex != at(where) || int(u.health) != health {
		b.t.Errorf("%s has %d health; want it on %s with %d", b.unitName(id), u.health, where, health)
	}
}

func (b *table) check(what string, holds bool) {
	b.t.Helper()
	if !holds {
		b.t.Error("not true: " + what)
	}
}

func (b *table) equal(what string, got, want int) {
	b.t.Helper()
	if got != want {
		b.t.Errorf("%s = %d, want %d", what, got, want)
	}
}

func (b *table) fired(rules ...spec.RuleID) {
	b.t.Helper()
	for _, rule := range rules {
		b.check(sheet.Rules[rule].ID+" fired", b.rec.Fired(rule))
	}
}
