package chart

import (
	"cmp"
	"slices"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
)

const (
	rightLabelRoom = 90
	topLabelRoom   = 170
	labelGap       = 6
)

// rightLabels returns the labels down the right, from the lowest up.
func (p *panel) rightLabels() []Mark {
	labels := slices.Concat(p.y.marks, p.asides)
	for i := range labels {
		labels[i].Label = shorten(labels[i].Label, lettering(smallSize, ink), rightLabelRoom, 2)
	}
	slices.SortStableFunc(labels, func(a, b Mark) int { return cmp.Compare(a.Value, b.Value) })
	return labels
}

func (p *panel) rightLabelWidth() vg.Length {
	var widest vg.Length
	for _, mark := range p.rightLabels() {
		widest = max(widest, lettering(smallSize, ink).Width(mark.Label)+labelGap)
	}
	return widest
}

// placeTopMarks puts each upright mark's label in the lowest line that has room, and returns the lines used.
func (p *panel) placeTopMarks(a area) int {
	style := lettering(smallSize, ink)
	marks := slices.SortedStableFunc(slices.Values(p.x.marks), func(a, b Mark) int { return cmp.Compare(a.Value, b.Value) })
	var ends []vg.Length
	for _, mark := range marks {
		label := shorten(mark.Label, style, topLabelRoom, 1)
		if label == "" {
			continue
		}
		width := style.Width(label)
		x := max(a.Min.X, min(a.x(mark.Value)-width/2, chartWidth-p.right-width))
		line := slices.IndexFunc(ends, func(end vg.Length) bool { return end+labelGap <= x })
		if line < 0 {
			line, ends = len(ends), append(ends, 0)
		}
		ends[line] = x + width
		p.topMarks = append(p.topMarks, placed{key{label: label}, x, line})
	}
	return len(ends)
}

// drawMarks draws the marks' lines and all labels outside the data. Left is the panel's edge.
func (p *panel) drawMarks(a area, left vg.Length) {
	dashed, style := stroke(ink, 0.8), lettering(smallSize, ink)
	dashed.Dashes = []vg.Length{4, 3}
	for _, mark := range p.x.marks {
		a.StrokeLine2(dashed, a.x(mark.Value), a.Min.Y, a.x(mark.Value), a.Max.Y)
	}
	for _, mark := range p.y.marks {
		a.StrokeLine2(dashed, a.Min.X, a.y(mark.Value), a.Max.X, a.y(mark.Value))
	}
	for _, label := range p.topMarks {
		at := vg.Point{X: left + label.x, Y: a.Max.Y + 1.5 + leading*(vg.Length(label.line)+0.5)}
		a.FillText(aligned(style, text.XLeft, text.YCenter), at, label.label)
	}

	// Crowded labels are pushed up, and then back down from the top.
	labels := p.rightLabels()
	levels := make([]vg.Length, len(labels))
	apart := func(i int) vg.Length { return (style.Height(labels[i].Label)+style.Height(labels[i-1].Label))/2 + 1 }
	for i, label := range labels {
		if levels[i] = a.y(label.Value) + 1.5; i > 0 {
			levels[i] = max(levels[i], levels[i-1]+apart(i))
		}
	}
	for i, label := range slices.Backward(labels) {
		if levels[i] = min(levels[i], a.Max.Y); i+1 < len(labels) {
			levels[i] = min(levels[i], levels[i+1]-apart(i+1))
		}
		if len(p.asides) > 0 {
			a.FillText(aligned(style, text.XRight, text.YCenter),
				vg.Point{X: left + chartWidth - margin, Y: levels[i]}, label.Label)
		} else {
			a.FillText(aligned(style, text.XLeft, text.YCenter), vg.Point{X: a.Max.X + labelGap/2, Y: levels[i]}, label.Label)
		}
	}
}
