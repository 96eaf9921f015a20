package policies

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
)

// In the rescue two seats each grab a point for themselves, as the toy's heuristic likes to, or help. The
// table wins 10% of games, and 40% more for each helper.
type rescue struct {
	schema         *sim.Schema
	die            sim.Rand
	moved, helpers int
	grabbed        [2]int32
}

const grab, help sim.Move = 0, 1

var rescueMoves = []sim.Move{grab, help}

func (r *rescue) Schema() *sim.Schema               { return r.schema }
func (r *rescue) NewState() sim.State               { return &rescue{schema: r.schema} }
func (*rescue) Survey(*sim.Facts)                   {}
func (*rescue) Describe(m sim.Move, f *sim.Facts)   { f.Flag(0, m == grab) }
func (*rescue) MoveText(sim.Move) string            { return "moves" }
func (r *rescue) CopyFrom(other sim.State)          { *r = *other.(*rescue) }
func (r *rescue) Redeal(_ sim.Actor, luck sim.Luck) { r.die = luck.Stream(0) }

func (r *rescue) Start(luck sim.Luck, _ *sim.Recorder) sim.Turn {
	*r = rescue{schema: r.schema, die: luck.Stream(0)}
	return r.Turn()
}

func (r *rescue) Turn() sim.Turn {
	if r.moved == 2 {
		return sim.Turn{}
	}
	return sim.Turn{Seat: sim.Actor(r.moved), Moves: rescueMoves}
}

func (r *rescue) Apply(m sim.Move) sim.Turn {
	if m == grab {
		r.grabbed[r.moved]++
	} else {
		r.helpers++
	}
	r.moved++
	return r.Turn()
}

func (r *rescue) Outcome() (o sim.Outcome) {
	copy(o.Scores[:], r.grabbed[:])
	if die := r.die; r.moved == 2 && die.Below(10) < 1+4*r.helpers {
		o.WinTogether(sim.FirstActors(2))
	}
	return o
}

func TestSearchOverrulesAHeuristicForTheTablesSake(t *testing.T) {
	rules := &rescue{schema: sim.NewSchema(toySheet,
		sim.Setup{Seats: 2, Cooperative: true, Facts: []sim.FactInfo{{ID: "damage"}, {ID: "cost"}}})}
	for text, want := range map[string]int{"base: heuristic": 10, "base: search:200": 90} {
		policy, err := mustOpenToy(t, text).Bind(rules)
		if err != nil {
			t.Fatal(err)
		}
		table, wins := runner.NewTable(rules, []sim.Policy{policy, policy}, false), 0
		for game := range int64(1000) {
			wins += int(table.Play(sim.LuckOf(1, game)).Cells[rules.schema.WinStat(0)].Num) / sim.WholeWin
		}
		if percent := wins / 10; percent < want-4 || percent > want+4 {
			t.Errorf("%s wins %d%%, want about %d%%", text, percent, want)
		}
	}
}
