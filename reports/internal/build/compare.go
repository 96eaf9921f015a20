package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

// shortDifferences is the most differences in the short table and in one chart.
const shortDifferences = 20

// change is a difference with the stat on both sides.
type change struct {
	result.Difference
	a, b  *result.Stat
	label string
}

func compare(d *doc.Document, r *result.Result) error {
	if r.Comparison == nil || len(r.Runs) != 2 || slices.ContainsFunc(r.Runs, func(run *result.Result) bool {
		return run == nil || run.Scenario == nil
	}) {
		return missing("its two runs")
	}
	d.Title = r.Runs[1].Scenario.Game + ": a comparison"
	inA, inB := statsByID(r.Runs[0]), statsByID(r.Runs[1])
	var all []change
	for _, entry := range r.Differences {
		if a, b := inA[entry.ID], inB[entry.ID]; a != nil && b != nil {
			all = append(all, change{entry.Value, a, b, fullLabel(r.Runs[1], b)})
		}
	}
	// The points of a timeline move together, and would crowd out everything else.
	leading := slices.DeleteFunc(slices.Clone(all), func(c change) bool {
		return !c.b.Headline && (c.Noise || c.CutOff || c.Incidental || c.b.Step > 0)
	})
	leading = leading[:min(len(leading), shortDifferences)]
	key := doc.Note(`Both sides played on the same luck. ` +
		`"noise" marks a difference that chance could explain, given the number of stats.`)
	if slices.ContainsFunc(all, func(c change) bool { return c.CutOff }) {
		key += ` "cut off" marks one that turns on how the games that a safety cap ended would have gone on.`
	}
	figures := changeFigures(leading)
	if r.Unaltered {
		figures, key = nil, "Both sides played on the same luck."
	}
	d.Add(
		doc.List{{Tag: "A", Text: r.Labels[0]}, {Tag: "B", Text: r.Labels[1]}},
		findingsSection(r.Findings),
		doc.Only(doc.Short|doc.Page, doc.Titled("Leading differences", append(figures, changeTable(r, leading), key)...)),
		doc.Only(doc.Detailed,
			doc.Section{Title: "All differences", Folded: true, Blocks: []doc.Block{changeTable(r, all), key}}),
		doc.Only(doc.Detailed, onlyIn("A", r.Runs[0], inB), onlyIn("B", r.Runs[1], inA)),
		doc.Only(doc.Page, driversSection(r, inB, "B minus A, ")),
		doc.Only(doc.Short, doc.Note(fmt.Sprintf("--all prints all %d differences.", len(all)))),
		intervalGuide(),
		method(r, doc.Titled("Scenario A", scenarioMethod(r.Runs[0].Scenario)...),
			doc.Titled("Scenario B", scenarioMethod(r.Runs[1].Scenario)...)),
	)
	d.Data.Columns = doc.Columns("stat", "label", "kind", "a", "b", "difference", "low", "high", "corrected_low",
		"corrected_high", "p", "noise", "stand_in", "band_low", "band_high", "cut_off")
	for _, c := range all {
		d.Data.Add(slices.Concat(doc.Texts(c.b.ID, c.b.Label, string(c.b.Kind)),
			numbers(c.a.Value, c.b.Value, c.Value, c.Low, c.High, c.CorrectedLow, c.CorrectedHigh, c.P),
			[]doc.Cell{doc.Bool(c.Noise), doc.Bool(c.b.StandIn)}, bandData(r, c.b.ID), []doc.Cell{doc.Bool(c.CutOff)})...)
	}
	return nil
}

// statsByID returns a result's stats with their ids, labels and units filled in.
func statsByID(r *result.Result) map[string]*result.Stat {
	byID := map[string]*result.Stat{}
	for _, f := range families(r.Groups, r.Stats) {
		for _, s := range f.stats {
			byID[s.ID] = s
		}
	}
	return byID
}

// fullLabel names a stat where it stands apart from its group.
func fullLabel(r *result.Result, s *result.Stat) string {
	return r.FullLabel(s) + strings.TrimPrefix(statLabel(s), s.Label)
}

func numbers(values ...result.Number) []doc.Cell {
	cells := make([]doc.Cell, len(values))
	for i, value := range values {
		cells[i] = doc.Number(value)
	}
	return cells
}

func changeTable(r *result.Result, changes []change) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Stat"}, {Title: "A", Right: true}, {Title: "B", Right: true},
		{Title: "B − A", Right: true}, {Title: "95% interval", Right: true}, {Title: bandTitle, Right: true},
		{Title: "Reading"}, {Title: "Id", Optional: true}}}
	for _, c := range changes {
		n, reading := result.NotationOf(c.b.Kind, c.Interval), doc.Text("real")
		switch {
		case r.Unaltered:
			reading = doc.Text("same").Toned(doc.Muted)
		case c.CutOff:
			reading = doc.Text("cut off").Toned(doc.Unsure)
		case c.Noise:
			reading = doc.Text("noise").Toned(doc.Muted)
		}
		t.Rows = append(t.Rows, doc.Row{Stat: c.b.ID, Cells: []doc.Cell{doc.Text(c.label),
			doc.Shown(c.a.Value, n.Text(c.a.Value)), doc.Shown(c.b.Value, n.Text(c.b.Value)),
			doc.Shown(c.Value, n.Signed(c.Value)), doc.Shown(c.Low, n.Bare(c.Low)+" to "+n.Bare(c.High)),
			bandCell(r, c.b.ID, c.b.Kind), reading, doc.Text(c.b.ID).Toned(doc.Muted)}})
	}
	return t
}

// changeFigures draws one chart for each unit.
func changeFigures(changes []change) []doc.Block {
	var charts []chart.Intervals
	for _, c := range changes {
		x, what := chart.Axis{Label: "B minus A, in percentage points", Percent: true}, "rates"
		if c.b.Kind != result.Rate {
			what = strings.ToLower(strings.TrimPrefix(statAxis(c.b).Label, "Mean "))
			x = chart.Axis{Label: "B minus A, in " + what}
		}
		at := slices.IndexFunc(charts, func(other chart.Intervals) bool { return other.X.Label == x.Label })
		if at < 0 {
			x.Marks = []chart.Mark{{Label: "No difference"}}
			at, charts = len(charts), append(charts,
				chart.Intervals{Title: "Change in " + what + " from A to B", X: x, Note: "Lines are 95% intervals."})
		}
		charts[at].Rows = append(charts[at].Rows,
			chart.Row{Label: c.label, Estimates: []chart.Estimate{estimate(c.Interval)}})
	}
	return figuresOf(charts)
}

// onlyIn lists the stats that the other side lacks.
func onlyIn(side string, run *result.Result, other map[string]*result.Stat) doc.Section {
	own := slices.DeleteFunc(slices.Clone(run.Stats), func(s result.Entry[*result.Stat]) bool { return other[s.ID] != nil })
	return doc.Section{Title: "Stats that only " + side + " has", Folded: true,
		Blocks: []doc.Block{statTable(true, families(run.Groups, own)...)}}
}
