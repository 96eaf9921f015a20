package chart

import (
	"math"
	"slices"

	"gonum.org/v1/plot/vg"
)

func (c Tornado) values() []float64 {
	values := []float64{c.Base}
	for _, bar := range c.Bars {
		values = append(values, bar.Low, bar.High)
	}
	return values
}

func (c Tornado) frame() frame {
	c.Bars = firstOf(slices.DeleteFunc(slices.Clone(c.Bars), func(s Swing) bool { return !s.known() }), maxRows,
		"drivers", &c.Note)
	f := frame{title: c.Title, note: c.Note, x: c.X.scale(c.values(), false)}
	oneSided := !slices.ContainsFunc(c.Bars, func(s Swing) bool { return s.Low != c.Base })
	labels := make([]string, len(c.Bars))
	for i, bar := range c.Bars {
		labels[i] = bar.Label
		if oneSided {
			f.asides = append(f.asides, Mark{Label: c.X.text(bar.High), Value: -float64(i)})
		}
	}
	var rowHeight vg.Length
	f.y, rowHeight = rowScale(labels)
	f.height = rowHeight * vg.Length(len(c.Bars))
	if c.LowLabel != "" || c.HighLabel != "" {
		f.legend = []key{{c.LowLabel, swatch(vermilion)}, {c.HighLabel, swatch(blue)}}
	}
	f.paint = func(a area) {
		for i, bar := range c.Bars {
			end := func(value float64, series int) {
				y := a.y(-float64(i))
				a.box(seriesColour(series), vg.Point{X: a.x(c.Base), Y: y - 6}, vg.Point{X: a.x(value), Y: y + 6})
			}
			// Where both ends lie on one side, the shorter goes on top.
			if math.Abs(bar.Low-c.Base) > math.Abs(bar.High-c.Base) {
				end(bar.Low, 1)
				end(bar.High, 0)
			} else {
				end(bar.High, 0)
				end(bar.Low, 1)
			}
		}
		a.StrokeLine2(stroke(ink, 0.8), a.x(c.Base), a.Min.Y, a.x(c.Base), a.Max.Y)
	}
	return f
}
