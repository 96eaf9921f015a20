package reports_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/render"
)

// awkwardCharts holds each kind of chart with few, many and long labels, and with crowded marks.
func awkwardCharts() *doc.Document {
	d := &doc.Document{Title: "Awkward charts"}
	for _, c := range []struct {
		count int
		label string
	}{{1, "Only %d"}, {4, "Wood Elves %d"}, {9, "slot.second_moon.of_the_long_track=%d"}, {70, "%d"},
		{5, strings.Repeat("Wide label ", 9) + "%d"}} {
		names := make([]string, c.count)
		for i := range names {
			names[i] = fmt.Sprintf(c.label, i)
		}
		d.Add(doc.Titled(names[0], chartsOf(names)...))
	}
	return d
}

func chartsOf(names []string) []doc.Block {
	title, few := "A chart of "+names[0], names[:min(len(names), 4)]
	axis := chart.Axis{Label: names[0], Percent: true}
	marked := axis
	for i, name := range few {
		marked.Marks = append(marked.Marks, chart.Mark{Label: name, Value: 0.5 + float64(i)/100})
	}
	wave := func(i, j int) chart.Estimate {
		value := 0.5 + 0.3*math.Sin(float64(i)/2+float64(j))
		return chart.Estimate{Value: value, Low: value - 0.04, High: value + 0.04}
	}
	intervals := chart.Intervals{Title: title, X: marked, Series: few}
	lines := chart.Lines{Title: title, X: chart.Axis{Label: names[0], Names: names}, Y: marked,
		Series: make([]chart.Series, len(few))}
	heat := chart.HeatMap{Title: title, RowAxis: names[0], ColumnAxis: names[0], Rows: names, Columns: names,
		Scale: marked, Outlined: [][2]int{{0, 0}}}
	tornado := chart.Tornado{Title: title, X: axis, Base: 0.5, LowLabel: "Low end", HighLabel: "High end"}
	histogram := chart.Histogram{Title: title, X: chart.Axis{Label: names[0], Marks: marked.Marks}, Y: axis}
	for i, name := range names {
		row, values := chart.Row{Label: name}, []float64{}
		for j := range names {
			values = append(values, wave(i, j).Value)
		}
		for j, series := range few {
			row.Estimates = append(row.Estimates, wave(i, j))
			lines.Series[j] = chart.Series{Label: series,
				Points: append(lines.Series[j].Points, chart.Point{X: float64(i), Estimate: wave(i, j)})}
		}
		if i < 9 {
			intervals.Rows = append(intervals.Rows, row)
			tornado.Bars = append(tornado.Bars,
				chart.Swing{Label: name, Low: 0.5 - 0.2/float64(i+1), High: 0.5 + 0.3/float64(i+1)})
		}
		heat.Values = append(heat.Values, values)
		bar := chart.Bar{Value: i - 2, Share: wave(i, 0).Value / float64(len(names))}
		histogram.Bars, histogram.Exact = append(histogram.Bars, bar), append(histogram.Exact, bar)
	}
	return []doc.Block{doc.Figure{Chart: intervals}, doc.Figure{Chart: lines}, doc.Figure{Chart: heat},
		doc.Figure{Chart: chart.Multiples{Title: title, Panels: []chart.Chart{tornado, histogram}}}}
}

func TestChartsTakeAnyNumber(t *testing.T) {
	for _, v := range []float64{0, -1, 5e-324, 9e14, math.MaxFloat64, math.Inf(-1), math.NaN()} {
		e, axis := chart.Estimate{Value: v, Low: v, High: -v}, chart.Axis{Marks: []chart.Mark{{Value: v, Within: v}}}
		all := []chart.Chart{
			chart.Intervals{X: axis, Rows: []chart.Row{{Estimates: []chart.Estimate{e}, Exact: []float64{v}}, {}}},
			chart.Histogram{X: axis, Bars: []chart.Bar{{Value: math.MinInt, Share: v}, {Value: 1 << 30, Share: v}}},
			chart.Lines{X: axis, Y: axis, Series: []chart.Series{{Points: []chart.Point{{X: v, Estimate: e}}}, {}}},
			chart.HeatMap{Scale: axis, Rows: []string{"", ""}, Columns: []string{"", ""}, Values: [][]float64{{v}},
				Outlined: [][2]int{{-1, 7}}},
			chart.Tornado{X: axis, Bars: []chart.Swing{{Low: v, High: v}}},
		}
		for _, c := range append(all, chart.Multiples{Panels: append(all, nil)}) {
			if svg, err := chart.SVG(c, ""); err != nil || strings.Contains(string(svg), "NaN") ||
				strings.Contains(string(svg), "Inf") {
				t.Errorf("%T of %g is broken (%v)", c, v, err)
			}
		}
	}
}

func TestPanelsShareTheirScale(t *testing.T) {
	panel := func(value float64) chart.Chart {
		return chart.Intervals{X: chart.Axis{Label: "Fans"},
			Rows: []chart.Row{{Estimates: []chart.Estimate{{Value: value, Low: value, High: value}}}}}
	}
	page, err := render.HTML(
		&doc.Document{Blocks: []doc.Block{doc.Figure{Chart: chart.Multiples{Panels: []chart.Chart{panel(11), panel(59)}}}}})
	if err != nil || strings.Count(string(page), ">20</text>") != 2 || strings.Count(string(page), ">50</text>") != 2 {
		t.Errorf("the two panels do not both have ticks at 20 and 50 (%v)", err)
	}
}
