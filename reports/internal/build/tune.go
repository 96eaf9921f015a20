package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

func tune(d *doc.Document, r *result.Result) error {
	if r.Tuning == nil {
		return missing("its settings")
	}
	d.Add(doc.Paragraph("Targets: "+strings.Join(r.Targets, " and ")), findingsSection(r.Findings))
	d.Data.Columns = doc.Columns("role")
	for _, axis := range r.Varied {
		d.Data.Columns = append(d.Data.Columns, doc.Column{Title: axis.ID})
	}
	d.Data.Columns = append(d.Data.Columns,
		doc.Columns("change", "seed", "games", "case", "stat", "min", "max", "value", "low", "high", "met", "off")...)
	if r.Best == nil {
		if !r.Complete {
			d.Add(doc.Paragraph("The search stopped before it had a setting to report."))
		}
		d.Add(method(r))
		return nil
	}
	settings := doc.Table{Columns: slices.Concat(doc.Columns("Setting"), d.Data.Columns[1:1+len(r.Varied)],
		doc.Columns("Change", "Targets", "Games"))}
	for i, c := range slices.Concat([]*result.Candidate{r.Before, r.Best}, pointers(r.Alternatives)) {
		if c == nil {
			continue
		}
		role := []string{"before", "best", "alternative"}[min(i, 2)]
		settings.Add(slices.Concat(doc.Texts(role), setCells(c.Set),
			[]doc.Cell{doc.Shown(c.Change, fmt.Sprintf("%.2f", c.Change)), standingCell(c), countCell(c.Games)})...)
		for _, check := range c.Checks {
			d.Data.Add(slices.Concat(doc.Texts(role), setCells(c.Set),
				numbers(c.Change, result.Number(c.Seed), result.Number(c.Games)), doc.Texts(check.Case, check.Stat),
				numbers(check.Min, check.Max, check.Value, check.Low, check.High),
				[]doc.Cell{doc.Bool(check.Met), doc.Number(offBy(check))})...)
		}
	}
	best, rank := families(r.Groups, r.Best.Stats), "best"
	if !r.Met {
		rank = "closest"
	}
	title := fmt.Sprintf("The %s setting, on fresh seed %d", rank, r.Best.Seed)
	if len(r.Each) > 0 {
		title = "The " + rank + " setting for each number of players, on fresh seeds"
	}
	d.Add(
		doc.Titled(title, append(checkFigures(r), checkTable(r))...),
		doc.Titled("Settings", settings, doc.Note("Change sums each step as a share of its range. The "+
			"alternatives' figures are the search's own, which flatter them a little.")),
		effortNote(r.Effort),
		doc.Only(doc.Detailed, doc.Section{Title: "Headline figures of the best setting", Folded: true,
			Blocks: []doc.Block{statTable(true, headlines(best)...), standInKey(headlines(best)...)}}),
		intervalGuide(), method(r),
	)
	return nil
}

func pointers[T any](items []T) []*T {
	all := make([]*T, len(items))
	for i := range items {
		all[i] = &items[i]
	}
	return all
}

// standingCell gives the value where a setting has one target, and otherwise names those that it misses.
func standingCell(c *result.Candidate) doc.Cell {
	var parts []string
	for _, check := range c.Checks {
		text := strings.TrimSpace(check.Stat + " " + check.Case + " ")
		text += " " + result.NotationOf(check.Kind, check.Interval).Text(check.Value)
		if !check.Met && check.Min != check.Max {
			text = "misses " + text
		}
		if !check.Met || check.Min == check.Max {
			parts = append(parts, text)
		}
	}
	if len(parts) == 0 {
		return doc.Text("all met").Toned(doc.Good)
	}
	if len(parts) > 2 {
		parts = append(parts[:2], fmt.Sprintf("and %d more", len(parts)-2))
	}
	return doc.Text(strings.Join(parts, "; "))
}

func offBy(c result.Check) result.Number {
	if c.Off == nil {
		return result.Unknown()
	}
	return *c.Off
}

func targetText(c result.Check) string {
	n := result.NotationOf(c.Kind, c.Interval)
	switch {
	case c.Min == c.Max:
		return n.Text(c.Min)
	case !c.Min.Known():
		return "at most " + n.Text(c.Max)
	case !c.Max.Known():
		return "at least " + n.Text(c.Min)
	}
	return n.Span(result.Interval{Low: c.Min, High: c.Max})
}

// before returns a check of the scenario as it stands, or one with no value.
func before(r *result.Result, i int) result.Interval {
	if r.Before == nil || i >= len(r.Before.Checks) {
		return result.Interval{Value: result.Unknown(), Low: result.Unknown(), High: result.Unknown()}
	}
	return r.Before.Checks[i].Interval
}

func checkTable(r *result.Result) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Stat"}, {Title: "Case"}, {Title: "Target"},
		{Title: "Before", Right: true}, {Title: "After", Right: true}, {Title: "95% interval", Right: true},
		{Title: "Off by", Right: true, Optional: true}, {Title: "Met"}, {Title: bandTitle, Right: true}}}
	for i, c := range r.Best.Checks {
		n, met, band := result.NotationOf(c.Kind, c.Interval), doc.Text("no").Toned(doc.Bad), doc.Cell{}
		if c.Met {
			met = doc.Text("yes").Toned(doc.Good)
		}
		if c.Band != nil {
			band = bandText(*c.Band, c.Kind)
		}
		was, off := before(r, i).Value, doc.Cell{}
		if by := offBy(c); by.Known() && (by != 0 || c.Min == c.Max) {
			off = doc.Shown(by, n.Signed(by))
		}
		t.Add(doc.Text(c.Stat), doc.Text(c.Case), doc.Text(targetText(c)), doc.Shown(was, n.Text(was)),
			doc.Shown(c.Value, n.Text(c.Value)), doc.Shown(c.Low, n.Span(c.Interval)), off, met, band)
	}
	return t
}

// checkFigures draws one chart for each target.
func checkFigures(r *result.Result) []doc.Block {
	var charts []chart.Intervals
	for i, c := range r.Best.Checks {
		title := "Before and after, against the target of " + targetText(result.Check{Kind: c.Kind, Min: c.Min, Max: c.Max})
		at := slices.IndexFunc(charts, func(other chart.Intervals) bool { return other.Title == title })
		if at < 0 {
			x, mark := chart.Axis{Label: c.Stat, Percent: c.Kind == result.Rate},
				chart.Mark{Label: "Target", Value: float64(c.Min+c.Max) / 2, Within: float64(c.Max-c.Min) / 2}
			if s, ok := statsByID(&result.Result{Groups: r.Groups, Stats: r.Best.Stats})[c.Stat]; ok {
				x = statAxis(s)
			}
			if !c.Min.Known() {
				mark = chart.Mark{Label: "At most", Value: float64(c.Max)}
			} else if !c.Max.Known() {
				mark = chart.Mark{Label: "At least", Value: float64(c.Min)}
			}
			x.Marks = []chart.Mark{mark}
			at, charts = len(charts), append(charts, chart.Intervals{Title: title, X: x,
				Series: []string{"Before", "After"}, Note: "Lines are 95% intervals."})
		}
		charts[at].Rows = append(charts[at].Rows, chart.Row{Label: strings.TrimSpace(c.Stat + " " + c.Case),
			Estimates: []chart.Estimate{estimate(before(r, i)), estimate(c.Interval)}})
	}
	return figuresOf(charts)
}

func figuresOf[C chart.Chart](charts []C) []doc.Block {
	figures := make([]doc.Block, len(charts))
	for i, c := range charts {
		figures[i] = doc.Figure{Chart: c}
	}
	return figures
}

func effortNote(e result.Effort) doc.Note {
	if e.Grid == 0 {
		return ""
	}
	return doc.Note(fmt.Sprintf("The search tried %d of %s (the game forbids %d) in %s, which is %.1f%% of the %s "+
		"that the whole grid would take.", e.Tried, counted(int64(e.Cells), "cell"), e.Forbidden,
		counted(e.Played, "game"), 100*float64(e.Played)/float64(e.Grid), result.Thousands(e.Grid)))
}
