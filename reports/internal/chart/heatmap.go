package chart

import (
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

// maxCells is the most rows, and the most columns, of a heat map.
const maxCells = 40

func (c HeatMap) values() []float64 { return slices.Concat(c.Values...) }

// shades colours values from pale to dark blue or, about a mark, from vermilion through white to blue.
type shades struct {
	low, high float64
	diverging bool
}

func (c HeatMap) shades() shades {
	var s shades
	s.low, s.high = c.Scale.reach(c.values())
	if marks := c.Scale.shownMarks(); len(marks) > 0 {
		centre := marks[0].Value
		reach := max(s.high-centre, centre-s.low)
		return shades{centre - reach, centre + reach, true}
	}
	return s
}

func (s shades) of(value float64) color.NRGBA {
	share := 0.5
	if s.high > s.low {
		share = min(max((value-s.low)/(s.high-s.low), 0), 1)
	}
	switch pale := rgb(0xf3f5f7); {
	case !s.diverging:
		return blend(rgb(0xe6f1f8), rgb(0x004a7c), share)
	case share < 0.5:
		return blend(vermilion, pale, 2*share)
	default:
		return blend(pale, blue, 2*share-1)
	}
}

func (c HeatMap) legend(s shades) []key {
	keys := []key{{label: c.Scale.Label}}
	steps := 4
	if s.high == s.low {
		steps = 0
	}
	for i := range steps + 1 {
		value := s.low + (s.high-s.low)*float64(i)/4
		keys = append(keys, key{c.Scale.format(value, max(s.high-s.low, math.Abs(value)/1000)/20), swatch(s.of(value))})
	}
	return keys
}

// thin returns the indices and labels of the rows or columns that are drawn, which include any outlined.
func (c HeatMap) thin(labels []string, side int) (indices []int, kept []string) {
	indices = sample(len(labels), maxCells)
	for _, cell := range c.Outlined {
		if at, found := slices.BinarySearch(indices, cell[side]); !found && cell[side] >= 0 && at < len(indices) {
			indices[at] = cell[side]
		}
	}
	for _, i := range indices {
		kept = append(kept, labels[i])
	}
	return indices, kept
}

func (c HeatMap) frame() frame {
	rows, rowLabels := c.thin(c.Rows, 0)
	columns, columnLabels := c.thin(c.Columns, 1)
	s := c.shades()
	f := frame{title: c.Title, note: c.Note, legend: c.legend(s)}
	if len(rows) < len(c.Rows) || len(columns) < len(c.Columns) {
		f.note += fmt.Sprintf(" Drawn from %d of %d rows and %d of %d columns.", len(rows), len(c.Rows), len(columns),
			len(c.Columns))
	}
	if marks := c.Scale.shownMarks(); len(marks) > 0 && marks[0].Label != "" {
		f.note += fmt.Sprintf(" Palest at %s (%s).", c.Scale.text(marks[0].Value), marks[0].Label)
	}
	var rowHeight vg.Length
	f.y, rowHeight = rowScale(rowLabels)
	f.y.label, f.height = c.RowAxis, max((rowHeight-5)*vg.Length(len(rows)), min(36*vg.Length(len(rows)), 220))
	f.x = scale{label: c.ColumnAxis, low: -0.5, high: float64(len(columns)) - 0.5}
	width := innerWidth - widestLabel(f.y.ticks) - 10
	if c.RowAxis != "" {
		width -= 2 * leading
	}
	f.x.nameColumns(columnLabels, width)
	f.paint = func(a area) { c.paint(a, s, rows, columns) }
	return f
}

func (c HeatMap) paint(a area, s shades, rows, columns []int) {
	style := aligned(lettering(smallSize-1, ink), text.XCenter, text.YCenter)
	label := c.cellLabel(style, a.x(1)-a.x(0)-3, rows, columns)
	inset := vg.Point{X: 0.4, Y: 0.4}
	var outlines [][]vg.Point
	for i, row := range rows {
		for j, column := range columns {
			x, y := float64(j), -float64(i)
			from, to := a.at(x-0.5, y-0.5).Add(inset), a.at(x+0.5, y+0.5).Sub(inset)
			if slices.Contains(c.Outlined, [2]int{row, column}) {
				outlines = append(outlines, []vg.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}, from})
			}
			value := c.at(row, column)
			if !known(value) {
				continue
			}
			fill := s.of(value)
			a.box(fill, from, to)
			if style.Color = ink; color.GrayModel.Convert(fill).(color.Gray).Y < 125 {
				style.Color = paper
			}
			a.FillText(style, a.at(x, y), label(value))
		}
	}
	a.StrokeLines(stroke(paper, 3.2), outlines...)
	a.StrokeLines(stroke(ink, 1.8), outlines...)
}

// cellLabel returns the fullest way to write values that fits every cell, which may be not at all.
func (c HeatMap) cellLabel(style text.Style, room vg.Length, rows, columns []int) func(float64) string {
	rough := func(value float64) string { return c.Scale.format(value, 0.1) }
	if c.Scale.Percent {
		rough = func(value float64) string { return c.Scale.format(value, 0.01) }
	}
	for _, label := range []func(float64) string{c.Scale.column(c.values()), rough} {
		if !slices.ContainsFunc(rows, func(row int) bool {
			return slices.ContainsFunc(columns, func(column int) bool {
				return known(c.at(row, column)) && style.Width(label(c.at(row, column))) > room
			})
		}) {
			return label
		}
	}
	return func(float64) string { return "" }
}
