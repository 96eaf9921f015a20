package blackrose

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	ann actor = iota
	bob
	cat
)

// table is a game stopped after its set-up, for a test to arrange. The mages are Saba, Kormac and Bella
// (Health 10, Strength 2, Speed 2), and they stand in the Black Rose Room.
type table struct {
	*testing.T
	*state
	scenario *spec.Scenario
	rose     actor
	// script holds parts of the texts of the next moves. Without one that fits, a mage passes if they can and else takes the first move.
	script []string
}

func scenarioOf(t *testing.T, preset string, set ...string) *spec.Scenario {
	t.Helper()
	builtIn, err := sheet.BuiltIn(preset)
	if err != nil {
		t.Fatal(err)
	}
	var settings []spec.Setting
	for _, setting := range set {
		id, value, _ := strings.Cut(setting, "=")
		settings = append(settings, spec.Setting{ID: id, Value: value, Where: spec.Where{File: "--set"}})
	}
	scenario, err := builtIn.With(settings...)
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

func newTable(t *testing.T, preset string, set ...string) *table {
	t.Helper()
	scenario := scenarioOf(t, preset, append([]string{"mages=saba,kormac,bella", "schools=agony,druidic,oracle"}, set...)...)
	rules, err := compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{T: t, state: rules.NewState().(*state), scenario: scenario}
	tb.rose = tb.rules.rose
	tb.setUp(sim.LuckOf(1, 1), sim.NewRecorder(rules.Schema(), true))
	for int(tb.step) < len(setupSteps) {
		tb.advance()
		tb.settle()
	}
	tb.rec.StartRound()
	tb.round, tb.commandsPlayed = 2, tb.rules.commandLimit
	for a := range tb.rose {
		tb.put(modelID(a), centre)
	}
	return tb
}

// settle plays out all that is pending, by the script.
func (tb *table) settle(script ...string) {
	tb.Helper()
	tb.script = append(tb.script, script...)
	for tb.depth > 0 && !tb.cut {
		tb.moves, tb.waiting = tb.moves[:0], false
		if tb.work(tb.top()); !tb.waiting {
			tb.dropDone()
			continue
		}
		pick := max(0, slices.IndexFunc(tb.moves, func(m sim.Move) bool { return decode(m).kind == movePass }))
		if len(tb.script) > 0 {
			if i := slices.IndexFunc(tb.moves, func(m sim.Move) bool { return strings.Contains(tb.MoveText(m), tb.script[0]) }); i >= 0 {
				pick, tb.script = i, tb.script[1:]
			}
		}
		tb.answered, tb.answer = true, decode(tb.moves[pick])
	}
	if len(tb.script) > 0 {
		tb.Fatalf("the move %q was never on offer", tb.script[0])
	}
}

// offered returns the texts of the moves that a mage has in a new activation.
func (tb *table) offered(a actor) string {
	tb.moves = tb.moves[:0]
	tb.offerActivation(tb.pushJob(jobActivation, a))
	var texts []string
	for _, m := range tb.moves {
		texts = append(texts, tb.moveText(a, decode(m)))
	}
	tb.top().job = jobDone
	tb.dropDone()
	tb.moves = tb.moves[:0]
	return strings.Join(texts, "\n")
}

func (tb *table) row(of *spec.Table, id string) uint8 {
	tb.Helper()
	i := slices.Index(tb.scenario.Rows(of).IDs(), id)
	if i < 0 {
		tb.Fatalf("%s has no row %s", of.Name, id)
	}
	return uint8(i)
}

func (tb *table) room(id string) place {
	return tb.roomNamed(tb.row(roomTable, id))
}

// text compiles an effect for a test to resolve.
func (tb *table) text(effect string) program {
	tb.Helper()
	c := compiler{rules: tb.rules}
	return c.effect(scenarioOf(tb.T, "core", paramChaos[0].ID+"="+effect).Get(paramChaos[0]))
}

// do has a mage resolve an effect.
func (tb *table) do(a actor, effect string, script ...string) {
	tb.Helper()
	tb.resolve(tb.text(effect), a, modelID(a), fromRoom)
	tb.settle(script...)
}

// command has the Avatar resolve an effect.
func (tb *table) command(effect string, script ...string) {
	tb.Helper()
	tb.resolve(tb.text(effect), tb.rose, tb.rules.avatarModel, fromCommand)
	tb.settle(script...)
}

const (
	light = 0
	dark  = 1
)

func (tb *table) lay(a actor, i uint8, spell string, side uint8) {
	tb.mages[a].slots[i] = slot{card: tb.row(spellTable, spell), side: side, state: laid}
	tb.mages[a].owned++
}

func (tb *table) play(a actor, i uint8, spell string, side uint8, script ...string) {
	tb.Helper()
	tb.lay(a, i, spell, side)
	tb.startCast(a, i, 0)
	tb.settle(script...)
}

func (tb *table) activate(a actor, script ...string) {
	tb.Helper()
	tb.pushJob(jobActivation, a)
	tb.settle(script...)
}

// wound puts damage on a model, by colour.
func (tb *table) wound(m modelID, counts ...int) {
	for colour, n := range counts {
		tb.models[m].damage.add(actor(colour), tb.takeCubes(actor(colour), n))
	}
}

func (tb *table) fill(p place, counts ...int) {
	for colour, n := range counts {
		tb.addInstability(actor(colour), p, n)
	}
}

// fell has an actor defeat a model by the cubes that are on it.
func (tb *table) fell(m modelID, by actor, script ...string) {
	tb.Helper()
	tb.defeat(m, by, modelID(by), true)
	tb.settle(script...)
}

func (tb *table) evocation(a actor) modelID { return (tb.inPlay & slotsOf(a)).First() }

// stackCommand puts a Command on top of the deck.
func (tb *table) stackCommand(name string) {
	row := uint8(slices.IndexFunc(tb.rules.commands, func(c commandCard) bool { return c.name == name }))
	tb.commandDecks[tb.moon].Remove(row)
	tb.commandDecks[tb.moon].Push(row)
	tb.commandsPlayed = 0
}

func (tb *table) showEvents(ids ...string) {
	for i, id := range ids {
		tb.board[i] = tb.row(eventTable, id) + 1
		tb.eventDecks[tb.rules.events[tb.board[i]-1].moon].cards.Remove(tb.board[i] - 1)
	}
}

func (tb *table) damageOn(a actor) int { return int(tb.models[a].damage.total) }

func want[T comparable](tb *table, what string, got, wanted T) {
	tb.Helper()
	if got != wanted {
		tb.Errorf("%s: got %v, want %v", what, got, wanted)
	}
}

func (tb *table) wantPoints(points ...int32) {
	tb.Helper()
	if got := tb.points[:len(points)]; !slices.Equal(got, points) {
		tb.Errorf("points: got %v, want %v", got, points)
	}
}

func (tb *table) wantFired(ids ...string) {
	tb.Helper()
	for _, id := range ids {
		i := slices.IndexFunc(sheet.Rules, func(r spec.Rule) bool { return r.ID == id })
		if !tb.rec.Fired(spec.RuleID(i)) {
			tb.Errorf("rule %s did not fire", id)
		}
	}
}

func (tb *table) stat(id string) int32 {
	stat, _ := tb.rules.schema.Find(id)
	return tb.rec.Row().Cells[stat].Num
}
