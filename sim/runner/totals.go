package runner

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/stats"
)

// Totals is all that is kept of a job's games.
type Totals struct {
	Games int64
	Arms  []ArmTotals
	// Crosses is indexed like [Job.Pairs] and [Pair.Stats].
	Crosses [][]stats.Cross
	Joint   []stats.Tally
	// RowBytes is how much was written to [Job.Rows].
	RowBytes int64
}

// ArmTotals is all that is kept of one arm's games.
type ArmTotals struct {
	// Stats is indexed by [sim.StatID]. Those that the arm does not keep stay empty.
	Stats []stats.Tally
	// WithPool holds, for each stat of [Arm.PooledGroups] in order, its products with its group's sums.
	WithPool []stats.Cross
	// Credits holds, by seat, the counts that [sim.Policy.Counters] names.
	Credits [][]int64
	// FirstGames gives, for each value of the arm's [ExampleStat], the first game that had it.
	FirstGames map[int32]int64
}

// ExampleStat is the stat by which typical and extreme games are picked: the margin, or else the length.
func ExampleStat(schema *sim.Schema) sim.StatID {
	if id, ok := schema.Find("margin"); ok {
		return id
	}
	id, _ := schema.Find("decisions")
	return id
}

// Measure returns a stat's tally with what is needed to read it.
func (a *ArmTotals) Measure(schema *sim.Schema, stat sim.StatID) stats.Measure {
	counting := schema.Stats[stat].Counting
	return stats.Measure{Tally: &a.Stats[stat], Rate: counting.IsRate(), Scale: counting.Scale()}
}

// NewTotals returns the totals of none of a job's games.
func NewTotals(job Job) *Totals {
	t := &Totals{}
	for _, arm := range job.Arms {
		totals := ArmTotals{Stats: make([]stats.Tally, len(arm.Rules.Schema().Stats)), FirstGames: map[int32]int64{}}
		totals.WithPool = newPoolCrosses(arm)
		for _, policy := range arm.Policies {
			totals.Credits = append(totals.Credits, make([]int64, len(policy.Counters())))
		}
		t.Arms = append(t.Arms, totals)
	}
	for _, pair := range job.Pairs {
		t.Crosses = append(t.Crosses, make([]stats.Cross, len(pair.Stats)))
	}
	if job.Joint != nil {
		t.Joint = make([]stats.Tally, job.Joint.Stats)
	}
	return t
}

// Merge adds the totals of other games of a job with the same arms.
func (t *Totals) Merge(other *Totals) {
	t.Games += other.Games
	t.RowBytes += other.RowBytes
	for i := range t.Arms {
		t.Arms[i].merge(&other.Arms[i])
	}
	for i, crosses := range t.Crosses {
		for j := range crosses {
			crosses[j].Merge(&other.Crosses[i][j])
		}
	}
	for i := range t.Joint {
		t.Joint[i].Merge(&other.Joint[i])
	}
}

func (a *ArmTotals) merge(other *ArmTotals) {
	for i := range a.Stats {
		if other.Stats[i].Games > 0 {
			a.Stats[i].Merge(&other.Stats[i])
		}
	}
	for i := range a.WithPool {
		a.WithPool[i].Merge(&other.WithPool[i])
	}
	for seat, credits := range other.Credits {
		for i, n := range credits {
			a.Credits[seat][i] += n
		}
	}
	for value, game := range other.FirstGames {
		if first, ok := a.FirstGames[value]; !ok || game < first {
			a.FirstGames[value] = game
		}
	}
}

func (t *Totals) reset() {
	t.Games, t.RowBytes = 0, 0
	for _, arm := range t.Arms {
		for i := range arm.Stats {
			arm.Stats[i].Reset()
		}
		for _, credits := range arm.Credits {
			clear(credits)
		}
		clear(arm.WithPool)
		clear(arm.FirstGames)
	}
	for _, crosses := range t.Crosses {
		clear(crosses)
	}
	clear(t.Joint)
}
