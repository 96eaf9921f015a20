package chart

import (
	"image/color"
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/recorder"
)

// frame is what every kind of chart comes down to: a title, a legend, two scales, the data and a note.
type frame struct {
	title, note string
	legend      []key
	x, y        scale
	// height is that of the data alone.
	height vg.Length
	// asides are written down the right, level with their values.
	asides []Mark
	// paint draws the data, and annotate, if set, whatever goes over the marks.
	paint, annotate func(area)
}

// framed is a chart of one panel.
type framed interface {
	Chart
	frame() frame
}

// key is an entry of a legend. One without a shape is only text.
type key struct {
	label string
	glyph draw.GlyphStyle
}

// area is where the data goes.
type area struct {
	draw.Canvas
	x, y func(float64) vg.Length
}

func (a area) at(x, y float64) vg.Point { return vg.Point{X: a.x(x), Y: a.y(y)} }

func (a area) box(colour color.Color, from, to vg.Point) {
	a.FillPolygon(colour, []vg.Point{from, {X: to.X, Y: from.Y}, to, {X: from.X, Y: to.Y}})
}

// panel is a frame that has been measured. Its drawing starts from the top left corner.
type panel struct {
	frame
	plot          *plot.Plot
	titles, notes []string
	keys          []placed
	topMarks      []placed
	// plotTop and plotBottom are measured down from the top, and right is the margin for labels there.
	plotTop, plotBottom, right, total vg.Length
}

// placed is a label in one of several lines.
type placed struct {
	key
	x    vg.Length
	line int
}

func measure(f frame) *panel {
	p := &panel{frame: f, plot: plot.New(),
		titles: wrap(f.title, titleLettering(), innerWidth, 3),
		notes:  wrap(f.note, lettering(smallSize, softInk), innerWidth, 5)}
	p.plot.BackgroundColor = nil
	setAxis(&p.plot.X, f.x, innerWidth-rowLabelWidth-40)
	setAxis(&p.plot.Y, f.y, max(f.height, 90))
	if f.x.upright {
		p.plot.X.Tick.Label = aligned(p.plot.X.Tick.Label, text.XRight, text.YCenter)
		p.plot.X.Tick.Label.Rotation = math.Pi / 2
	}
	if f.y.label != "" {
		p.height = max(p.height, 90)
	}
	p.right = margin + p.rightLabelWidth()

	// The axes take the same room at any height, so a trial tells how much.
	const trialHeight = 1000
	trial := p.area(draw.Crop(draw.NewCanvas(&recorder.Canvas{}, chartWidth, trialHeight), margin, -p.right, 0, 0))
	lines := p.placeKeys() + p.placeTopMarks(trial)
	p.plotTop = margin + vg.Length(len(p.titles))*(titleSize+3) + 8 + vg.Length(lines)*leading
	p.plotBottom = p.plotTop + p.height + trialHeight - trial.Size().Y
	p.total = p.plotBottom + 5 + vg.Length(len(p.notes))*leading + margin
	return p
}

func setAxis(axis *plot.Axis, s scale, labelRoom vg.Length) {
	axis.Min, axis.Max, axis.Padding = s.low, s.high, 0
	axis.Label.TextStyle = aligned(lettering(labelSize, softInk), text.XCenter, text.YBottom)
	axis.Label.Text, axis.Label.Padding = shorten(s.label, axis.Label.TextStyle, labelRoom, 2), 5
	axis.Tick.Label = aligned(lettering(labelSize, ink), axis.Tick.Label.XAlign, axis.Tick.Label.YAlign)
	axis.Tick.Marker, axis.Tick.Length = plot.ConstantTicks(s.ticks), 3
	axis.LineStyle, axis.Tick.LineStyle = stroke(softInk, 0.6), stroke(softInk, 0.6)
}

func (p *panel) area(c draw.Canvas) area {
	a := area{Canvas: p.plot.DataCanvas(c)}
	a.x, a.y = p.plot.Transforms(&a.Canvas)
	return a
}

const keyWidth = 14

// placeKeys flows the legend into lines and returns their number.
func (p *panel) placeKeys() int {
	if len(p.legend) == 0 {
		return 0
	}
	style := lettering(smallSize, ink)
	x, line := vg.Length(0), 0
	for _, k := range p.legend {
		k.label = shorten(k.label, style, innerWidth-keyWidth, 1)
		width := style.Width(k.label)
		if k.glyph.Shape != nil {
			width += keyWidth
		}
		if x > 0 && x+width > innerWidth {
			x, line = 0, line+1
		}
		p.keys = append(p.keys, placed{k, margin + x, line})
		x += width + 10
	}
	return line + 1
}

// draw draws the panel into a canvas of its own size.
func (p *panel) draw(c draw.Canvas) {
	write := func(style text.Style, x, down vg.Length, s string) {
		c.FillText(aligned(style, text.XLeft, text.YCenter), vg.Point{X: c.Min.X + x, Y: c.Max.Y - down}, s)
	}
	down := margin
	for _, line := range p.titles {
		write(titleLettering(), margin, down+titleSize/2, line)
		down += titleSize + 3
	}
	for _, k := range p.keys {
		x, middle := k.x, down+2+leading*(vg.Length(k.line)+0.5)
		if k.glyph.Shape != nil {
			c.DrawGlyphNoClip(k.glyph, vg.Point{X: c.Min.X + x + 5, Y: c.Max.Y - middle})
			x += keyWidth
		}
		write(lettering(smallSize, ink), x, middle, k.label)
	}
	inner := draw.Crop(c, margin, -p.right, c.Size().Y-p.plotBottom, -p.plotTop)
	a := p.area(inner)
	p.drawBackground(a)
	p.paint(a)
	p.drawMarks(a, c.Min.X)
	if p.annotate != nil {
		p.annotate(a)
	}
	p.plot.Draw(inner)
	for i, line := range p.notes {
		write(lettering(smallSize, softInk), margin, p.plotBottom+5+leading*(vg.Length(i)+0.5), line)
	}
}

func (p *panel) drawBackground(a area) {
	for _, mark := range p.x.marks {
		if mark.Within > 0 {
			a.box(bandGrey, a.at(mark.Value-mark.Within, p.y.low), a.at(mark.Value+mark.Within, p.y.high))
		}
	}
	for _, mark := range p.y.marks {
		if mark.Within > 0 {
			a.box(bandGrey, a.at(p.x.low, mark.Value-mark.Within), a.at(p.x.high, mark.Value+mark.Within))
		}
	}
	for _, tick := range p.x.ticks {
		if p.x.grid {
			a.StrokeLine2(stroke(gridGrey, 0.6), a.x(tick.Value), a.Min.Y, a.x(tick.Value), a.Max.Y)
		}
	}
	for _, tick := range p.y.ticks {
		if p.y.grid {
			a.StrokeLine2(stroke(gridGrey, 0.6), a.Min.X, a.y(tick.Value), a.Max.X, a.y(tick.Value))
		}
	}
}
