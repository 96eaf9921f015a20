package chart

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Heading implements [Chart].
func (c Intervals) Heading() string { return c.Title }

// Heading implements [Chart].
func (c Histogram) Heading() string { return c.Title }

// Heading implements [Chart].
func (c Lines) Heading() string { return c.Title }

// Heading implements [Chart].
func (c HeatMap) Heading() string { return c.Title }

// Heading implements [Chart].
func (c Tornado) Heading() string { return c.Title }

// Heading implements [Chart].
func (c Multiples) Heading() string { return c.Title }

// reading is a value with the name of its place in a chart.
type reading struct {
	name  string
	value float64
}

func describe(kind, title string, axis Axis, readings []reading) string {
	alt := fmt.Sprintf("%s: %s.", kind, title)
	readings = slices.DeleteFunc(readings, func(r reading) bool { return !known(r.value) })
	if len(readings) > 0 {
		byValue := func(a, b reading) int { return cmp.Compare(a.value, b.value) }
		low, high := slices.MinFunc(readings, byValue), slices.MaxFunc(readings, byValue)
		alt += fmt.Sprintf(" Highest: %s, %s. Lowest: %s, %s.", high.name, axis.text(high.value), low.name,
			axis.text(low.value))
	}
	return clean(alt)
}

// Alt implements [Chart].
func (c Intervals) Alt() string {
	var readings []reading
	for _, row := range c.Rows {
		for i, e := range row.Estimates {
			name := row.Label
			if i < len(c.Series) {
				name += " in " + c.Series[i]
			}
			readings = append(readings, reading{name, e.Value})
		}
	}
	return describe("Interval plot", c.Title, c.X, readings)
}

// Alt implements [Chart].
func (c Histogram) Alt() string {
	bars := usable(c.Bars)
	if len(bars) == 0 {
		bars = usable(c.Exact)
	}
	if len(bars) == 0 {
		return describe("Histogram", c.Title, c.Y, nil)
	}
	mode := slices.MaxFunc(bars, func(a, b Bar) int { return cmp.Compare(a.Share, b.Share) })
	return clean(fmt.Sprintf("Histogram: %s. Values run from %d to %d; the commonest is %d, at %s.",
		c.Title, bars[0].Value, bars[len(bars)-1].Value, mode.Value, c.Y.text(mode.Share)))
}

// Alt implements [Chart].
func (c Lines) Alt() string {
	var readings []reading
	for _, series := range c.Series {
		for _, p := range series.Points {
			if p.known() {
				readings = append(readings,
					reading{strings.TrimSpace(series.Label + " at " + c.X.Label + " " + c.X.text(p.X)), p.Value})
			}
		}
	}
	return describe("Line chart", c.Title, c.Y, readings)
}

// Alt implements [Chart].
func (c HeatMap) Alt() string {
	var readings []reading
	for i, row := range c.Rows {
		for j, column := range c.Columns {
			readings = append(readings, reading{"row " + row + " and column " + column, c.at(i, j)})
		}
	}
	return describe("Heat map", c.Title, c.Scale, readings)
}

// Alt implements [Chart].
func (c Tornado) Alt() string {
	var readings []reading
	for _, bar := range c.Bars {
		readings = append(readings, reading{bar.Label, max(bar.High-bar.Low, bar.Low-bar.High)})
	}
	return describe("Tornado chart of the size of each effect", c.Title, c.X, readings)
}

// Alt implements [Chart].
func (c Multiples) Alt() string {
	panels, _ := Split(c)
	titles := make([]string, len(panels))
	for i, panel := range panels {
		titles[i] = panel.Heading()
	}
	return clean(fmt.Sprintf("Charts side by side: %s. Panels: %s.", c.Title, strings.Join(titles, "; ")))
}
