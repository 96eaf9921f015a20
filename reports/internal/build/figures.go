package build

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
)

// estimate returns an interval for a chart.
func estimate(i result.Interval) chart.Estimate {
	return chart.Estimate{Value: float64(i.Value), Low: float64(i.Low), High: float64(i.High)}
}

// statAxis returns the scale on which a stat is drawn.
func statAxis(s *result.Stat) chart.Axis {
	switch {
	case s.Kind == result.Rate && strings.HasPrefix(s.ID, "win."):
		return chart.Axis{Label: "Win rate", Percent: true}
	case s.Kind == result.Rate && s.N == 0:
		return chart.Axis{Label: "Chance", Percent: true}
	case s.Kind == result.Rate:
		return chart.Axis{Label: "Share", Percent: true}
	case s.Kind == result.Mean:
		return chart.Axis{Label: "Mean " + cmp.Or(s.Unit, "value")}
	}
	return chart.Axis{Label: capital(cmp.Or(s.Unit, "ratio"))}
}

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(unicode.ToUpper(first)) + text[size:]
}

// figures draws a group in the way that it asks for. The findings give the fair share and the tolerance.
func (f family) figures(findings []result.Finding) []doc.Block {
	var figures []doc.Block
	if f.Chart == sim.Histograms {
		for _, s := range f.stats {
			// One bar alone says no more than the table does.
			if c := f.histogram(s); len(c.Bars) > 1 || len(c.Exact) > 1 {
				figures = append(figures, doc.Figure{Chart: c})
			}
		}
		return figures
	}
	for _, part := range f.byScale() {
		switch f.Chart {
		case sim.Intervals:
			figures = append(figures, doc.Figure{Chart: part.intervals(findings)})
		case sim.Timeline:
			figures = append(figures, doc.Figure{Chart: part.timeline()})
		case sim.HeatMap:
			figures = append(figures, doc.Figure{Chart: part.heatMap()})
		}
	}
	return figures
}

// byScale splits the stats that have a value so that each part has one unit.
func (f family) byScale() []family {
	var parts []family
	for _, s := range f.stats {
		if !s.Value.Known() {
			continue
		}
		at := slices.IndexFunc(parts, func(p family) bool {
			return p.stats[0].Unit == s.Unit && (p.stats[0].Kind == result.Rate) == (s.Kind == result.Rate)
		})
		if at < 0 {
			at, parts = len(parts), append(parts, family{Group: f.Group})
		}
		parts[at].stats = append(parts[at].stats, s)
	}
	return parts
}

func (f family) marks() []chart.Mark {
	var marks []chart.Mark
	for _, mark := range f.Marks {
		marks = append(marks, chart.Mark{Label: mark.Label, Value: mark.Value})
	}
	return marks
}

func (f family) chartNote(first string) string {
	return strings.TrimSpace(first + " " + string(standInKey(f)))
}

func (f family) intervals(findings []result.Finding) chart.Intervals {
	c := chart.Intervals{Title: f.heading(), X: statAxis(f.stats[0]), Note: f.chartNote("Lines are 95% intervals.")}
	if f.stats[0].N == 0 {
		c.Note = f.chartNote("Exact values.")
	}
	c.X.Marks = f.marks()
	if at := slices.IndexFunc(findings, func(g result.Finding) bool { return g.Topic == f.ID && g.Verdict != "" }); at >= 0 {
		fair := chart.Mark{Label: "Fair share", Value: float64(findings[at].Fair), Within: float64(findings[at].Tolerance)}
		if findings[at].Pooled {
			fair.Label = "Overall"
		}
		c.X.Marks = append(c.X.Marks, fair)
		c.Note = f.chartNote("Lines are 95% intervals; the band is the tolerance.")
	} else {
		c.X.Include = []float64{0}
		if f.Fair != 0 {
			c.X.Marks = append(c.X.Marks, chart.Mark{Label: "Fair share", Value: f.Fair})
		}
	}
	for _, s := range f.stats {
		row := chart.Row{Label: statLabel(s), Estimates: []chart.Estimate{estimate(s.Interval)}}
		if s.Exact != "" && s.N > 0 {
			row.Exact = []float64{float64(result.Fraction(s.Exact))}
		}
		c.Rows = append(c.Rows, row)
	}
	return c
}

func (f family) histogram(s *result.Stat) chart.Histogram {
	c := chart.Histogram{Title: f.heading() + ": " + statLabel(s), Note: string(standInKey(family{stats: []*result.Stat{s}})),
		X: chart.Axis{Label: capital(cmp.Or(s.Unit, "value")), Marks: f.marks()},
		Y: chart.Axis{Label: "Chance", Percent: true}}
	if len(f.stats) == 1 && strings.Contains(f.Title, s.Label) {
		c.Title = f.heading() + strings.TrimPrefix(statLabel(s), s.Label)
	}
	if s.Value.Known() {
		c.X.Marks = append(c.X.Marks, chart.Mark{Label: "Mean " + s.Notation().Text(s.Value), Value: float64(s.Value)})
	}
	if s.Histogram != nil && s.N > 0 {
		c.Y.Label = "Share of " + counted(s.N, "case")
		if s.Sums != nil && s.Sums.Games == s.N {
			c.Y.Label = "Share of " + counted(s.N, "game")
		}
		total := float64(s.Histogram.Count())
		for value, n := range s.Histogram.All() {
			c.Bars = append(c.Bars, chart.Bar{Value: value, Share: float64(n) / total})
		}
	}
	for _, entry := range s.Distribution {
		if value, err := strconv.ParseInt(entry.ID, 10, 32); err == nil {
			c.Exact = append(c.Exact, chart.Bar{Value: int(value), Share: float64(result.Fraction(entry.Value))})
		}
	}
	return c
}

func seriesLabel(s *result.Stat) string {
	if s.StandIn && s.Series != "" {
		return s.Series + standInMark
	}
	return s.Series
}

// timeline draws means with the spread of the games, which says more than an interval too thin to see.
func (f family) timeline() chart.Lines {
	spread := !slices.ContainsFunc(f.stats, func(s *result.Stat) bool { return s.Histogram == nil })
	c := chart.Lines{Title: f.heading(), X: chart.Axis{Label: f.Axis}, Y: statAxis(f.stats[0]),
		Note: f.chartNote("Bands are 95% intervals.")}
	if spread {
		c.Note = f.chartNote("Lines are means; bands hold the middle 80% of games.")
	}
	c.Y.Marks, c.Y.Include = f.marks(), []float64{0}
	for _, s := range f.stats {
		at := slices.IndexFunc(c.Series, func(line chart.Series) bool { return line.Label == seriesLabel(s) })
		if at < 0 {
			at, c.Series = len(c.Series), append(c.Series, chart.Series{Label: seriesLabel(s)})
		}
		point := chart.Point{X: float64(s.Step), Estimate: estimate(s.Interval)}
		if spread {
			point.Low, point.High = float64(s.Histogram.Quantile(0.1)), float64(s.Histogram.Quantile(0.9))
		}
		c.Series[at].Points = append(c.Series[at].Points, point)
	}
	return c
}

func (f family) heatMap() chart.HeatMap {
	c := chart.HeatMap{Title: f.heading(), ColumnAxis: f.Axis, Scale: statAxis(f.stats[0]), Note: f.chartNote("")}
	if f.Fair != 0 {
		c.Scale.Marks = []chart.Mark{{Label: "Fair share", Value: f.Fair}}
	}
	for _, s := range f.stats {
		if !slices.Contains(c.Rows, seriesLabel(s)) {
			c.Rows = append(c.Rows, seriesLabel(s))
		}
		if !slices.Contains(c.Columns, s.Column) {
			c.Columns = append(c.Columns, s.Column)
		}
	}
	for range c.Rows {
		c.Values = append(c.Values, slices.Repeat([]float64{chart.Missing().Value}, len(c.Columns)))
	}
	for _, s := range f.stats {
		c.Values[slices.Index(c.Rows, seriesLabel(s))][slices.Index(c.Columns, s.Column)] = float64(s.Value)
	}
	return c
}
