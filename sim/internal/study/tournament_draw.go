package study

import (
	"fmt"
	"slices"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// draw is a tournament's tables, and the figures that are summed over them. Every deal is played at every
// table, and counts as one sample of each figure.
type draw struct {
	setup    *Setup
	entrants []entrant
	seating  result.Seating
	tables   []*Setup
	pairs    []*pairing
	// overall and mixed hold each entrant's wins in all its pairings, and at the tables where all sit together.
	overall, mixed []*figure
}

// chair is a seat at a table.
type chair struct {
	table int
	seat  sim.Actor
}

// figure is the win rate in some chairs, less that in as many others if there are any.
type figure struct {
	plus, minus []chair
	tally       stats.Tally
	// cut counts a game once for each of the chairs that it had.
	cut cutOffs
}

// add counts a round's games, given each table's cut-off ones.
func (f *figure) add(tally *stats.Tally, cut map[int]cutOffs) {
	f.tally.Merge(tally)
	for _, c := range slices.Concat(f.plus, f.minus) {
		f.cut.add(cut[c.table])
	}
}

func (f *figure) measure() stats.Measure {
	return stats.Measure{Tally: &f.tally, Rate: f.minus == nil, Scale: sim.WholeWin}
}

func newDraw(setup *Setup, entrants []entrant) (*draw, error) {
	d := &draw{setup: setup, entrants: entrants, seating: result.Alone}
	seats := setup.Schema().Seats
	if setup.Schema().Cooperative || seats == 1 {
		d.seating = result.WholeTable
	} else if seats == 2 {
		d.seating = result.HeadToHead
	}
	var plans [][]int
	for a := range entrants {
		d.overall = append(d.overall, &figure{})
		for b := a + 1; b < len(entrants); b++ {
			p := &pairing{a: a, b: b, apart: stats.Undecided, verdict: stats.Undecided, estimate: unknown,
				mixedEstimate: unknown}
			p.winA.plus, p.winB.plus = d.challenge(&plans, a, b), d.challenge(&plans, b, a)
			p.lead = figure{plus: p.winA.plus, minus: p.winB.plus}
			d.pairs = append(d.pairs, p)
		}
	}
	for _, p := range d.pairs {
		d.overall[p.a].include(p.winA.plus)
		d.overall[p.b].include(p.winB.plus)
	}
	if d.seating == result.Alone {
		d.mix(&plans)
	}
	for _, plan := range plans {
		if err := d.lay(plan); err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (f *figure) include(chairs []chair) {
	for _, c := range chairs {
		if !slices.Contains(f.plus, c) {
			f.plus = append(f.plus, c)
		}
	}
}

// tableOf returns the place of a seating plan, which it adds if it is new. A plan gives each seat's entrant.
func tableOf(plans *[][]int, plan []int) int {
	at := slices.IndexFunc(*plans, func(other []int) bool { return slices.Equal(other, plan) })
	if at < 0 {
		at, *plans = len(*plans), append(*plans, plan)
	}
	return at
}

// challenge returns the chairs in which one entrant is measured against another.
func (d *draw) challenge(plans *[][]int, challenger, other int) []chair {
	seats := d.setup.Schema().Seats
	if d.seating == result.WholeTable {
		return []chair{{tableOf(plans, slices.Repeat([]int{challenger}, seats)), 0}}
	}
	var chairs []chair
	for seat := range seats {
		plan := slices.Repeat([]int{other}, seats)
		plan[seat] = challenger
		chairs = append(chairs, chair{tableOf(plans, plan), sim.Actor(seat)})
	}
	return chairs
}

// mix seats the entrants round the table in turn, and rotates them so that each has each seat once.
func (d *draw) mix(plans *[][]int) {
	for range d.entrants {
		d.mixed = append(d.mixed, &figure{})
	}
	for first := range d.entrants {
		plan := make([]int, d.setup.Schema().Seats)
		for seat := range plan {
			plan[seat] = (first + seat) % len(d.entrants)
		}
		for seat, who := range plan {
			d.mixed[who].include([]chair{{tableOf(plans, plan), sim.Actor(seat)}})
		}
	}
	for _, p := range d.pairs {
		p.mixedLead = &figure{plus: d.mixed[p.a].plus, minus: d.mixed[p.b].plus}
	}
}

func (d *draw) lay(plan []int) error {
	var operands []string
	var strategies []*policies.Strategy
	for _, who := range plan {
		operands, strategies = append(operands, d.entrants[who].operand), append(strategies, d.entrants[who].Strategy)
	}
	table, err := d.setup.seatedWith(operands, strategies)
	if err != nil {
		return err
	}
	keepOnly(&table.Arm)
	d.tables = append(d.tables, table)
	return nil
}

// open returns the figures that are still being played for.
func (d *draw) open() []*figure {
	var figures []*figure
	waiting := make([]int, len(d.entrants))
	for _, p := range d.pairs {
		if p.open() && p.apart == stats.Undecided {
			figures = append(figures, &p.winA, &p.winB, &p.lead)
			waiting[p.a]++
			waiting[p.b]++
		}
	}
	for who, pairs := range waiting {
		if pairs == len(d.entrants)-1 || pairs > 0 && d.seating == result.WholeTable {
			figures = append(figures, d.overall[who])
		}
	}
	// Every verdict is held against the mixed tables for as long as any pair needs them.
	if d.mixed != nil && slices.ContainsFunc(d.pairs, (*pairing).open) {
		figures = append(figures, d.mixed...)
		for _, p := range d.pairs {
			figures = append(figures, p.mixedLead)
		}
	}
	return figures
}

// job returns a job over the tables that the open figures need. Its joint stats are those figures, and
// arms gives each of its tables' place in it.
func (d *draw) job() (job runner.Job, figures []*figure, arms map[int]int) {
	type term struct {
		figure, arm int
		stat        sim.StatID
		sign        int32
	}
	var terms []term
	figures, arms = d.open(), map[int]int{}
	for i, f := range figures {
		for at, c := range slices.Concat(f.plus, f.minus) {
			table := d.tables[c.table]
			if _, ok := arms[c.table]; !ok {
				arms[c.table], job.Arms = len(job.Arms), append(job.Arms, table.Arm)
			}
			t := term{i, arms[c.table], table.Schema().WinStat(c.seat), 1}
			if at >= len(f.plus) {
				t.sign = -1
			}
			terms = append(terms, t)
		}
	}
	job.Joint = &runner.Joint{Key: fmt.Sprint("tournament", terms), Stats: len(figures),
		Fill: func(rows []*sim.Row, cells []sim.Cell) {
			for _, t := range terms {
				cells[t.figure].Num += t.sign * rows[t.arm].Cells[t.stat].Num
				cells[t.figure].Den += max(0, t.sign)
			}
		}}
	return job, figures, arms
}
