package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

// Limits that keep a large sweep readable. The CSV and the JSON hold every cell.
const (
	mostSweepCharts = 12
	mostPanels      = 12
	shortCells      = 60
	pageCells       = 2000
	shortColumns    = 4
)

// sweepView reads a sweep's cells by their places on the axes.
type sweepView struct {
	*result.Result
	// stats holds, for each cell, its stats by id; places its index on each axis.
	stats  []map[string]*result.Stat
	places [][]int
	// shown holds one example of each shown stat.
	shown []*result.Stat
}

func sweep(d *doc.Document, r *result.Result) error {
	if r.Sweep == nil || len(r.Axes) == 0 {
		return missing("its cells")
	}
	v := sweepView{Result: r}
	ids := make([]string, len(r.Axes))
	for i, axis := range r.Axes {
		ids[i] = axis.ID
	}
	d.Data = statData(ids...)
	places := make([]map[string]int, len(r.Axes))
	for i, axis := range r.Axes {
		places[i] = map[string]int{}
		for at, name := range axisNames(axis) {
			places[i][name] = at
		}
	}
	for _, cell := range r.Cells {
		if len(cell.Set) != len(r.Axes) {
			return missing("a cell's values")
		}
		place := make([]int, len(r.Axes))
		for i, value := range cell.Set {
			at, ok := places[i][valueText(value.Value)]
			if !ok {
				return missing("a cell's place on its axes")
			}
			place[i] = at
		}
		v.stats, v.places = append(v.stats, statsByID(&result.Result{Groups: r.Groups, Stats: cell.Stats})),
			append(v.places, place)
		addStatData(&d.Data, families(r.Groups, cell.Stats), setCells(cell.Set)...)
	}
	for _, id := range r.Shown {
		if at := slices.IndexFunc(v.stats, func(stats map[string]*result.Stat) bool { return stats[id] != nil }); at >= 0 {
			v.shown = append(v.shown, v.stats[at][id])
		}
	}
	charts := doc.Titled("Charts")
	for _, s := range v.shown[:min(len(v.shown), mostSweepCharts)] {
		charts.Add(doc.Figure{Chart: v.chart(s)})
	}
	d.Add(doc.Paragraph(fmt.Sprintf("%s of %s each, on the same luck.", counted(int64(len(r.Cells)), "cell"),
		counted(r.Games, "game"))), charts, doc.Only(doc.Short, v.tables(shortCells)), doc.Only(doc.Long,
		v.tables(len(r.Cells))), doc.Only(doc.Page, v.tables(pageCells/max(1, len(v.shown)/shortColumns))),
		intervalGuide(), method(r))
	return nil
}

func axisNames(axis result.Axis) []string {
	names := make([]string, len(axis.Values))
	for i, value := range axis.Values {
		names[i] = valueText(value)
	}
	return names
}

// currentPlace returns where the scenario's own value lies on an axis, or -1.
func currentPlace(axis result.Axis) int {
	return slices.Index(axisNames(axis), valueText(axis.Current.Value))
}

func setCells(set result.Ordered[any]) []doc.Cell {
	cells := make([]doc.Cell, len(set))
	for i, value := range set {
		cells[i] = doc.Text(valueText(value.Value))
		if number, ok := value.Value.(float64); ok {
			cells[i] = doc.Number(number)
		}
	}
	return cells
}

// tables lists the first cells, with a few stats to a table.
func (v sweepView) tables(cells int) doc.Section {
	section := doc.Titled("Cells")
	current := make([]int, len(v.Axes))
	for i, axis := range v.Axes {
		current[i] = currentPlace(axis)
	}
	for shown := range slices.Chunk(v.shown, shortColumns) {
		t := doc.Table{Columns: doc.Columns("")}
		for _, axis := range v.Axes {
			t.Columns = append(t.Columns, doc.Column{Title: axis.ID, Right: true})
		}
		for _, s := range shown {
			t.Columns = append(t.Columns, doc.Column{Title: markedID(s), Right: true})
		}
		for i, cell := range v.Cells[:min(cells, len(v.Cells))] {
			row := append([]doc.Cell{{}}, setCells(cell.Set)...)
			if slices.Equal(v.places[i], current) {
				row[0].Text = "*"
			}
			for _, s := range shown {
				row = append(row, plusMinus(v.stats[i][s.ID]))
			}
			t.Add(row...)
		}
		section.Add(t)
	}
	section.Add(doc.Note("± is the longer side of the 95% interval, and * marks the scenario's own values."),
		standInKey(family{stats: v.shown}))
	if cells < len(v.Cells) {
		section.Add(doc.Note(fmt.Sprintf(
			"These are the first %d of %d cells; --all, the CSV and the JSON have every one.", cells, len(v.Cells))))
	}
	return section
}

// markedID heads a column with a stat's id, marked if it is about a stand-in.
func markedID(s *result.Stat) string { return s.ID + strings.TrimPrefix(statLabel(s), s.Label) }

// plusMinus writes a stat and its interval in one short cell.
func plusMinus(s *result.Stat) doc.Cell {
	if s == nil || !s.Value.Known() {
		return doc.Text("–")
	}
	n := s.Notation()
	if s.N == 0 {
		return doc.Shown(s.Value, n.Text(s.Value))
	}
	return doc.Shown(s.Value, n.Text(s.Value)+" ±"+n.Bare(max(s.High-s.Value, s.Value-s.Low)))
}

func (v sweepView) chart(s *result.Stat) chart.Chart {
	switch title := fullLabel(v.Result, s); len(v.Axes) {
	case 1:
		return v.line(s, title+", by "+v.Axes[0].ID)
	case 2:
		return v.heatMap(s, title, nil)
	default:
		var outer [][]int
		for _, place := range v.places {
			if rest := place[2:]; len(outer) < mostPanels && !slices.ContainsFunc(outer, func(seen []int) bool {
				return slices.Equal(seen, rest)
			}) {
				outer = append(outer, rest)
			}
		}
		slices.SortFunc(outer, slices.Compare)
		multiples := chart.Multiples{Title: title}
		if len(outer) == mostPanels {
			multiples.Title += fmt.Sprintf(" (the first %d panels)", mostPanels)
		}
		for _, rest := range outer {
			var names []string
			for i, axis := range v.Axes[2:] {
				names = append(names, axis.ID+" = "+valueText(axis.Values[rest[i]]))
			}
			multiples.Panels = append(multiples.Panels, v.heatMap(s, strings.Join(names, ", "), rest))
		}
		return multiples
	}
}

func (v sweepView) line(s *result.Stat, title string) chart.Lines {
	axis := v.Axes[0]
	c := chart.Lines{Title: title, Note: "The band is the 95% interval.", X: chart.Axis{Label: axis.ID}, Y: statAxis(s),
		Series: []chart.Series{{}}}
	current, numeric := axis.Current.Value.(float64)
	if !numeric {
		c.X.Names, current = axisNames(axis), float64(currentPlace(axis))
	}
	if numeric || current >= 0 {
		c.X.Marks = []chart.Mark{{Label: capital(string(axis.Current.Source)) + ": " + valueText(axis.Current.Value),
			Value: current}}
	}
	for i, stats := range v.stats {
		point := chart.Point{X: float64(v.places[i][0]), Estimate: chart.Missing()}
		if x, ok := axis.Values[v.places[i][0]].(float64); ok && numeric {
			point.X = x
		}
		if own := stats[s.ID]; own != nil {
			point.Estimate = estimate(own.Interval)
		}
		c.Series[0].Points = append(c.Series[0].Points, point)
	}
	slices.SortStableFunc(c.Series[0].Points, func(a, b chart.Point) int { return int(a.X - b.X) })
	return c
}

// heatMap draws the first two axes, at some places on the others.
func (v sweepView) heatMap(s *result.Stat, title string, rest []int) chart.HeatMap {
	c := chart.HeatMap{Title: title, RowAxis: v.Axes[0].ID, ColumnAxis: v.Axes[1].ID, Rows: axisNames(v.Axes[0]),
		Columns: axisNames(v.Axes[1]), Scale: statAxis(s)}
	for range c.Rows {
		c.Values = append(c.Values, slices.Repeat([]float64{chart.Missing().Value}, len(c.Columns)))
	}
	for i, place := range v.places {
		if own := v.stats[i][s.ID]; own != nil && slices.Equal(place[2:], rest) {
			c.Values[place[0]][place[1]] = float64(own.Value)
		}
	}
	var current []int
	for _, axis := range v.Axes {
		current = append(current, currentPlace(axis))
	}
	if !slices.Contains(current, -1) && slices.Equal(current[2:], rest) {
		c.Outlined, c.Note = [][2]int{{current[0], current[1]}}, "The outlined cell has the scenario's own values."
	}
	return c
}
