package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

// widestMatrix is the most entrants whose matrix fits a terminal.
const widestMatrix = 4

func tournament(d *doc.Document, r *result.Result) error {
	if r.Standings == nil || r.Scenario == nil || len(r.Verdicts) == 0 {
		return missing("its verdicts")
	}
	d.Subtitle = fmt.Sprintf("Tournament · %s · %s · %s (%s) · seed %d", r.Scenario.Name,
		counted(int64(r.Scenario.Seats), "seat"), counted(r.Games, "deal"), counted(r.Contest.Played, "game"), r.Seed)
	grid := matchupGrid{r}
	matrixIn := doc.Detailed
	if len(r.Ranking) <= widestMatrix {
		matrixIn |= doc.Short
	}
	unseated := *r
	unseated.Policies, unseated.Games = nil, r.Contest.Played
	d.Add(
		doc.Titled("Verdicts", verdictList(r.Verdicts), cycleList(r.Cycles)),
		rankingSection(r),
		doc.Only(matrixIn, doc.Titled("Matchups", doc.Note(grid.meaning()+", with its 95% interval."),
			doc.Figure{Chart: grid.heatMap()}, grid.table())),
		doc.Titled("Differences in win rate", doc.Figure{Chart: differenceChart(r)}, differenceTable(r.Verdicts),
			contestNote(r)),
		ruleUseSection(r.Decided),
		strongerPlayNote(r),
		intervalGuide(),
		method(&unseated),
	)
	d.Data = matchupData(r.Verdicts)
	return nil
}

var verdictTones = map[stats.Verdict]doc.Tone{stats.Better: doc.Good, stats.Worse: doc.Bad, stats.Undecided: doc.Unsure,
	stats.Depends: doc.Unsure}

func verdictList(verdicts []result.Matchup) doc.List {
	var list doc.List
	for _, m := range verdicts {
		// The sentence puts the leader first.
		if m.Verdict == stats.Worse {
			m.Verdict = stats.Better
		}
		list = append(list, doc.Item{Tag: string(m.Verdict), Tone: verdictTones[m.Verdict], Text: m.Text})
	}
	return list
}

func cycleList(cycles [][]string) doc.List {
	var list doc.List
	for _, ring := range cycles {
		if len(ring) > 0 {
			list = append(list, doc.Item{Tag: "cycle", Tone: doc.Unsure,
				Text: fmt.Sprintf("%s beats %s, which beats %[1]s: none of them is best against all.", ring[0],
					strings.Join(ring[1:], ", which beats "))})
		}
	}
	return list
}

func rankingSection(r *result.Result) doc.Section {
	t := doc.Table{Columns: []doc.Column{{Title: "Rank", Right: true}, {Title: "Strategy"}, {Title: "Win rate", Right: true},
		{Title: "95% interval", Right: true}, {Title: "At mixed tables", Right: true, Optional: true}}}
	c := chart.Intervals{Title: "Win rate by strategy", Note: "Lines are 95% intervals.",
		X: chart.Axis{Label: "Win rate", Percent: true}}
	for i, name := range r.Ranking {
		stat, _ := r.Stats.Get("win.policy." + name)
		if stat == nil {
			continue
		}
		var mixed doc.Cell
		if s, _ := r.Stats.Get("win.mixed." + name); s != nil {
			mixed = rateWithSpan(s.Interval)
		}
		t.Rows = append(t.Rows, doc.Row{Stat: "win.policy." + name,
			Cells: []doc.Cell{doc.Number(i + 1), doc.Text(name), valueCell(stat), intervalCell(stat), mixed}})
		c.Rows = append(c.Rows, chart.Row{Label: name, Estimates: []chart.Estimate{estimate(stat.Interval)}})
	}
	note := map[result.Seating]doc.Note{
		result.HeadToHead: "Each opponent counts alike.",
		result.Alone: doc.Note(fmt.Sprintf(
			"The win rate is for one seat against a table of each opponent in turn; an even share is 1 in %d. "+
				"At mixed tables all the entrants sit together.", r.Scenario.Seats)),
		result.WholeTable: "Each strategy plays every seat of the table.",
	}[r.Contest.Seating]
	if slices.ContainsFunc(r.Verdicts, func(m result.Matchup) bool { return verdictTones[m.Verdict] == doc.Unsure }) {
		note += " The order of a pair without a plain verdict says nothing of which is better."
	}
	return doc.Titled("Ranking", doc.Figure{Chart: c}, t, "The order is by verdicts, then by win rate. "+note)
}

func rateWithSpan(i result.Interval) doc.Cell {
	n := result.NotationOf(result.Rate, i)
	if !i.Value.Known() {
		return doc.Text(n.Text(i.Value))
	}
	return doc.Shown(i.Value, fmt.Sprintf("%s (%s to %s)", n.Text(i.Value), n.Bare(i.Low), n.Bare(i.High)))
}

// matchupGrid shows each entrant against each other, in the order of the ranking.
type matchupGrid struct{ *result.Result }

func (g matchupGrid) meaning() string {
	return map[result.Seating]string{
		result.HeadToHead: "The row's win rate against the column",
		result.Alone:      "The row's win rate alone against a table of the column",
		result.WholeTable: "The row's win rate minus the column's",
	}[g.Contest.Seating]
}

func (g matchupGrid) at(row, column string) result.Interval {
	for _, m := range g.Verdicts {
		cooperative, d := g.Contest.Seating == result.WholeTable, m.Difference
		switch {
		case m.A == row && m.B == column && cooperative:
			return d
		case m.A == row && m.B == column:
			return m.WinA
		case m.B == row && m.A == column && cooperative:
			return result.Interval{Value: -d.Value, Low: -d.High, High: -d.Low}
		case m.B == row && m.A == column:
			return m.WinB
		}
	}
	return result.Interval{Value: result.Unknown()}
}

func (g matchupGrid) table() doc.Table {
	t := doc.Table{Columns: doc.Columns("Strategy")}
	for _, row := range g.Ranking {
		t.Columns = append(t.Columns, doc.Column{Title: row, Right: true})
		cells := doc.Texts(row)
		for _, column := range g.Ranking {
			cells = append(cells, rateWithSpan(g.at(row, column)))
		}
		t.Add(cells...)
	}
	return t
}

func (g matchupGrid) heatMap() chart.HeatMap {
	c := chart.HeatMap{Title: "Matchups", Note: g.meaning() + ".", RowAxis: "Strategy", ColumnAxis: "Against",
		Rows: g.Ranking, Columns: g.Ranking, Scale: chart.Axis{Label: "Win rate", Percent: true,
			Marks: []chart.Mark{{Label: "Even", Value: 1 / float64(max(1, g.Scenario.Seats))}}}}
	if g.Contest.Seating == result.WholeTable {
		c.Scale.Label, c.Scale.Marks[0].Value = "Difference in win rate", 0
	}
	for _, row := range g.Ranking {
		var values []float64
		for _, column := range g.Ranking {
			values = append(values, float64(g.at(row, column).Value))
		}
		c.Values = append(c.Values, values)
	}
	return c
}

func differenceChart(r *result.Result) chart.Intervals {
	c := chart.Intervals{Title: "Difference in win rate",
		Note: "The lines hold together with 95% confidence; the band is the margin.",
		X: chart.Axis{Label: "First minus second", Percent: true,
			Marks: []chart.Mark{{Label: "Equal", Within: float64(r.Contest.Margin)}}}}
	for _, m := range r.Verdicts {
		c.Rows = append(c.Rows, chart.Row{Label: m.A + " vs " + m.B, Estimates: []chart.Estimate{estimate(m.Difference)}})
		if m.Mixed != nil && m.Verdict == stats.Depends {
			c.Rows = append(c.Rows, chart.Row{Label: m.A + " vs " + m.B + ", at mixed tables",
				Estimates: []chart.Estimate{estimate(*m.Mixed)}})
		}
	}
	return c
}

func differenceTable(verdicts []result.Matchup) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Strategy"}, {Title: "Against"}, {Title: "Verdict"},
		{Title: "Difference", Right: true}, {Title: "Interval", Right: true}, {Title: "At mixed tables", Right: true},
		{Title: "Deals", Right: true, Optional: true}}}
	for _, m := range verdicts {
		n, d := result.NotationOf(result.Rate, m.Difference), m.Difference
		var mixed doc.Cell
		if i := m.Mixed; i != nil {
			mixed = doc.Shown(i.Value, fmt.Sprintf("%s (%s to %s)", n.Signed(i.Value), n.Bare(i.Low), n.Bare(i.High)))
		}
		t.Add(doc.Text(m.A), doc.Text(m.B), doc.Text(string(m.Verdict)).Toned(verdictTones[m.Verdict]),
			doc.Shown(d.Value, n.Signed(d.Value)), doc.Shown(d.Low, n.Bare(d.Low)+" to "+n.Bare(d.High)), mixed,
			countCell(m.Deals))
	}
	return t
}

func contestNote(r *result.Result) doc.Note {
	note := "A deal with its rotations is one sample, and the intervals of all pairs hold together with 95% confidence."
	if r.Contest.Sequential {
		note += " Each pair stopped at its verdict, which the intervals allow for; --games N measures the gaps more closely."
	}
	return doc.Note(note)
}

func strongerPlayNote(r *result.Result) doc.Note {
	if slices.ContainsFunc(r.Ranking, func(name string) bool { return strings.HasPrefix(name, "search") }) {
		return ""
	}
	return "To see whether the verdicts survive stronger play, run the tournament again with --search 200."
}

// matchupData has a row for each pair.
func matchupData(verdicts []result.Matchup) doc.Table {
	t := doc.Table{Columns: doc.Columns("a", "b", "verdict", "deals", "difference", "low", "high",
		"win_a", "win_a_low", "win_a_high", "win_b", "win_b_low", "win_b_high", "mixed", "mixed_low",
		"mixed_high", "cut_off")}
	for _, m := range verdicts {
		cells := append(doc.Texts(m.A, m.B, string(m.Verdict)), doc.Number(m.Deals))
		for _, i := range []result.Interval{m.Difference, m.WinA, m.WinB} {
			cells = append(cells, doc.Number(i.Value), doc.Number(i.Low), doc.Number(i.High))
		}
		mixed := make([]doc.Cell, 3)
		if m.Mixed != nil {
			mixed = numbers(m.Mixed.Value, m.Mixed.Low, m.Mixed.High)
		}
		t.Add(slices.Concat(cells, mixed, []doc.Cell{doc.Bool(m.CutOff)})...)
	}
	return t
}
