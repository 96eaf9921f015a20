package chart

import (
	"fmt"
	"slices"
)

const maxPanels = 24

// Split returns a chart's panels, each a chart of its own, and a note if there were too many to keep.
// Panels of one type whose axes have the same label get the same scale.
func Split(c Chart) (panels []Chart, note string) {
	multiples, ok := c.(Multiples)
	if !ok {
		return []Chart{c}, ""
	}
	for _, panel := range multiples.Panels {
		if panel != nil && !panel.Empty() {
			inner, _ := Split(panel)
			panels = append(panels, inner...)
		}
	}
	panels = firstOf(panels, maxPanels, "panels", &note)
	reach := map[string][]float64{}
	for _, panel := range panels {
		withAxes(panel, func(name string, axis *Axis, values []float64) {
			low, high := axis.reach(values)
			reach[name] = append(reach[name], low, high)
		})
	}
	for i, panel := range panels {
		panels[i] = withAxes(panel, func(name string, axis *Axis, _ []float64) {
			axis.Include = slices.Concat(axis.Include, reach[name])
		})
	}
	return panels, note
}

// withAxes returns a copy of a chart after visiting each axis, with a name that like axes share.
func withAxes(c Chart, visit func(name string, axis *Axis, values []float64)) Chart {
	each := func(side string, axis *Axis, values []float64) {
		visit(fmt.Sprintf("%T %s %t %s", c, side, axis.Percent, axis.Label), axis, values)
	}
	switch c := c.(type) {
	case Intervals:
		each("x", &c.X, c.values())
		return c
	case Tornado:
		each("x", &c.X, c.values())
		return c
	case HeatMap:
		each("scale", &c.Scale, c.values())
		return c
	case Lines:
		x, y := c.values()
		each("x", &c.X, x)
		each("y", &c.Y, y)
		return c
	case Histogram:
		x, y := c.bins().values()
		each("x", &c.X, x)
		each("y", &c.Y, y)
		return c
	}
	return c
}
