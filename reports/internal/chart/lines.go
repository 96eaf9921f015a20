package chart

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

const (
	maxPoints = 300
	// dottedPoints is the most points of a line that each get a glyph.
	dottedPoints = 20
)

func (c Lines) values() (x, y []float64) {
	for _, series := range c.Series {
		for _, p := range series.Points {
			if p.known() {
				x, y = append(x, p.X), append(y, p.Value, p.Low, p.High)
			}
		}
	}
	return x, y
}

func (c Lines) frame() frame {
	c.Series = firstOf(c.Series, maxSeries, "lines", &c.Note)
	xs, ys := c.values()
	whole := !c.X.Percent && !slices.ContainsFunc(xs, func(x float64) bool { return x != math.Trunc(x) })
	c.Y.Names = nil
	f := frame{title: c.Title, note: c.Note, height: plotHeight, x: c.X.scale(xs, whole), y: c.Y.scale(ys, false)}
	if len(c.X.Names) > 0 && len(f.y.marks) > 0 {
		f.x.nameColumns(c.X.Names, innerWidth-70-rightLabelRoom)
	}
	f.x.grid = false
	lines := make([][]Point, len(c.Series))
	for i, series := range c.Series {
		if series.Label != "" {
			f.legend = append(f.legend, key{series.Label, seriesGlyph(i)})
		}
		points := slices.DeleteFunc(slices.Clone(series.Points), func(p Point) bool {
			return !p.known() || p.X < f.x.low || p.X > f.x.high
		})
		slices.SortStableFunc(points, func(a, b Point) int { return cmp.Compare(a.X, b.X) })
		for _, at := range sample(len(points), maxPoints) {
			lines[i] = append(lines[i], points[at])
		}
	}
	f.paint = func(a area) {
		for i, points := range lines {
			paintBand(a, points, i, len(lines))
		}
		for i, points := range lines {
			paintLine(a, points, i)
		}
	}
	return f
}

func paintBand(a area, points []Point, series, of int) {
	var lower, upper []vg.Point
	for _, p := range points {
		if known(p.Low) && known(p.High) {
			lower, upper = append(lower, a.at(p.X, p.Low)), append(upper, a.at(p.X, p.High))
		}
	}
	if len(lower) == 1 {
		a.StrokeLines(stroke(seriesColour(series), 1.2), append(lower, upper...))
		return
	}
	// Bands often lie on top of each other, so the more there are the fainter each is.
	colour := seriesColour(series)
	colour.A = uint8(max(12, 110/(of+1)))
	slices.Reverse(upper)
	a.FillPolygon(colour, append(lower, upper...))
}

func paintLine(a area, points []Point, series int) {
	path := make([]vg.Point, len(points))
	for i, p := range points {
		path[i] = a.at(p.X, p.Value)
	}
	if len(path) > 1 {
		a.StrokeLines(stroke(seriesColour(series), 1.6), path)
	}
	glyph := seriesGlyph(series)
	glyph.Radius = 2.6
	for _, i := range sample(len(path), dottedPoints) {
		a.DrawGlyphNoClip(glyph, path[i])
	}
}
