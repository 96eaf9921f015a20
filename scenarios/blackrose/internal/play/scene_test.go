package play

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

const (
	ann sim.Actor = iota
	bob
	cat
)

const (
	light, dark = content.Light, content.Dark
	centre      = board.Centre
)

// table is a game stopped after its set-up, for a test to arrange. The mages are Saba, Kormac and Bella
// (Health 10, Strength 2, Speed 2), and they stand in the Black Rose Room.
type table struct {
	*simtest.Scene
	*Game
	// script holds parts of the texts of the next moves. Without one that fits, a mage passes if they can and else
	// takes the first move.
	script []string
}

func newTable(t *testing.T, preset string, set ...string) *table {
	t.Helper()
	set = append([]string{"mages=saba,kormac,bella", "schools=agony,druidic,oracle", "avatar.seat=last"}, set...)
	return tableFor(t, simtest.Scenario(t, content.Sheet, preset, set...))
}

func tableFor(t *testing.T, scenario *spec.Scenario) *table {
	t.Helper()
	c, err := content.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	schema, stats := Declare(c, nil)
	g := NewGame(c, stats)
	tb := &table{Scene: simtest.NewScene(t, scenario, schema, g), Game: g}
	g.SetUp(sim.LuckOf(1, 1), tb.Record)
	for int(g.part) < len(setupParts) {
		g.advanceTurn()
		tb.settle()
	}
	tb.Record.StartRound()
	g.Round, g.commandsPlayed = 2, g.CommandLimit
	for a := range g.Rose {
		g.put(ModelID(a), centre)
	}
	return tb
}

// settle plays out all that is pending, by the script, and does not go on with the turn.
func (tb *table) settle(script ...string) {
	tb.Helper()
	tb.script = append(tb.script, script...)
	for tb.Steps.Len() > 0 && !tb.cut {
		if tb.takeStep(); !tb.waiting {
			continue
		}
		moves := tb.moves.All()
		move := moves[max(0, slices.Index(moves, sim.Move(MovePass)))]
		if len(tb.script) > 0 && tb.Offers(tb.script[0]) {
			move, tb.script = tb.Find(tb.script[0]), tb.script[1:]
		}
		tb.answered, tb.answer = true, Unpack(move)
	}
	if len(tb.script) > 0 {
		tb.Fatalf("the move %q was never on offer", tb.script[0])
	}
}

// offered returns the texts of the moves that a mage has in a new activation.
func (tb *table) offered(a sim.Actor) string {
	tb.pushFor(StepActivation, a)
	defer tb.Steps.Drop()
	return strings.Join(tb.Offered(), "\n")
}

func (tb *table) row(of *spec.Table, id string) uint8 { return uint8(tb.Row(of, id)) }

func (tb *table) room(id string) board.Place { return tb.RoomNamed(tb.row(content.RoomTable, id)) }

// do has a mage resolve an effect.
func (tb *table) do(a sim.Actor, effect string, script ...string) {
	tb.Helper()
	tb.Resolve(tb.MustAddEffect(effect), a, ModelID(a), FromRoom)
	tb.settle(script...)
}

// command has the Avatar resolve an effect.
func (tb *table) command(effect string, script ...string) {
	tb.Helper()
	tb.Resolve(tb.MustAddEffect(effect), tb.Rose, tb.AvatarModel, fromCommand)
	tb.settle(script...)
}

func (tb *table) lay(a sim.Actor, slot uint8, spell string, side uint8) {
	tb.Mages[a].Slots[slot] = Slot{Card: tb.row(content.SpellTable, spell), Side: side, State: Laid}
	tb.Mages[a].spellsOwned++
}

func (tb *table) play(a sim.Actor, slot uint8, spell string, side uint8, script ...string) {
	tb.Helper()
	tb.lay(a, slot, spell, side)
	tb.startCast(a, slot, NoOpening)
	tb.settle(script...)
}

func (tb *table) activate(a sim.Actor, script ...string) {
	tb.Helper()
	tb.pushFor(StepActivation, a)
	tb.settle(script...)
}

// wound puts damage on a model, by colour.
func (tb *table) wound(m ModelID, counts ...int) {
	for colour, n := range counts {
		tb.Models[m].Damage.add(sim.Actor(colour), tb.takeCubes(sim.Actor(colour), n))
	}
}

func (tb *table) fill(room board.Place, counts ...int) {
	for colour, n := range counts {
		tb.addInstability(sim.Actor(colour), room, n)
	}
}

// fell has an actor defeat a model by the cubes that are on it.
func (tb *table) fell(m ModelID, by sim.Actor, script ...string) {
	tb.Helper()
	tb.defeat(m, by, ModelID(by), true)
	tb.settle(script...)
}

func (tb *table) evocation(a sim.Actor) ModelID { return (tb.InPlay & SlotsOf(a)).First() }

// stackCommand puts a Command on top of the deck.
func (tb *table) stackCommand(name string) {
	row := uint8(slices.IndexFunc(tb.Commands, func(c content.Command) bool { return c.Name == name }))
	tb.CommandDecks[tb.Moon].Remove(row)
	tb.CommandDecks[tb.Moon].Push(row)
	tb.commandsPlayed = 0
}

func (tb *table) showEvents(ids ...string) {
	for slot, id := range ids {
		row := tb.row(content.EventTable, id)
		tb.EventBoard[slot] = row + 1
		tb.EventDecks[tb.Events[row].Moon].Cards.Remove(row)
	}
}

func (tb *table) damageOn(a sim.Actor) int { return tb.DamageOn(ModelID(a)) }

// cubesOf counts an actor's cubes in their pool, on models, in rooms and on their Quests and Jinxes.
func (tb *table) cubesOf(a sim.Actor) uint8 {
	n, mage := tb.Pools[a], &tb.Mages[a]
	for _, model := range tb.Models {
		n += model.Damage.Of[a]
	}
	for _, room := range tb.Rooms {
		n += room.Instability.Of[a]
	}
	for i := range mage.Quests.Len() {
		n += mage.Quests.At(i).Cubes
	}
	for jinx := range mage.Jinxes.All {
		n += mage.JinxCubes[jinx]
	}
	return n
}

func (tb *table) expectPoints(points ...int32) {
	tb.Helper()
	if got := tb.Points[:len(points)]; !slices.Equal(got, points) {
		tb.Errorf("points: got %v, want %v", got, points)
	}
}

func (tb *table) expectSpecials(ids ...string) {
	tb.Helper()
	for _, id := range ids {
		tb.Expect("the rule "+id+" fired", tb.stat("rule."+id) == 1)
	}
}

// at plays out a time in the round.
func (tb *table) at(kind content.HappeningKind) {
	tb.Helper()
	tb.strike(kind)
	tb.settle()
}

func (tb *table) stat(id string) int32 {
	stat, _ := tb.stats.schema.Find(id)
	return tb.Record.Row().Cells[stat].Num
}
