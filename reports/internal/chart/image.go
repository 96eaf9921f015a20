package chart

import (
	"bytes"
	"fmt"
	"html"
	"image/png"
	"slices"
	"strings"

	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"
	"gonum.org/v1/plot/vg/vgimg"
	"gonum.org/v1/plot/vg/vgsvg"
)

// dotsPerInch gives a PNG two pixels to the point, so that it stays sharp on a dense screen.
const dotsPerInch = 144

// picture is one image: its panels in rows, between lines of its own above and below.
type picture struct {
	titles, notes []string
	rows          [][]*panel
	width, height vg.Length
}

// arrange lays a chart out, with a caption such as the notice of stand-ins at its foot.
func arrange(c Chart, caption string) picture {
	charts, note := Split(c)
	var panels []*panel
	for _, one := range charts {
		if f, ok := one.(framed); ok && !one.Empty() {
			panels = append(panels, measure(f.frame()))
		}
	}
	across := min(max(1, len(panels)), 2)
	if len(panels) > 4 {
		across = 3
	}
	p := picture{rows: slices.Collect(slices.Chunk(panels, across)), width: chartWidth * vg.Length(across)}
	if _, ok := c.(Multiples); ok {
		p.titles = wrap(c.Heading(), titleLettering(), p.width-2*margin, 3)
	}
	p.notes = wrap(note+" "+caption, lettering(smallSize, softInk), p.width-2*margin, 3)
	p.height = max(1, blockHeight(p.titles)+blockHeight(p.notes))
	for _, row := range p.rows {
		p.height += rowHeight(row)
	}
	return p
}

func blockHeight(lines []string) vg.Length {
	return vg.Length(len(lines))*(leading+2) + vg.Length(min(1, len(lines)))*margin
}

func rowHeight(row []*panel) vg.Length {
	var height vg.Length
	for _, p := range row {
		height = max(height, p.total)
	}
	return height
}

func (p picture) draw(canvas vg.Canvas) {
	c := draw.NewCanvas(canvas, p.width, p.height)
	write := func(lines []string, style text.Style, top vg.Length) {
		for i, line := range lines {
			c.FillText(aligned(style, text.XLeft, text.YTop), vg.Point{X: margin, Y: top - vg.Length(i)*(leading+2)}, line)
		}
	}
	write(p.titles, titleLettering(), p.height-margin)
	top := p.height - blockHeight(p.titles)
	for _, row := range p.rows {
		for i, one := range row {
			left := vg.Length(i) * chartWidth
			one.draw(draw.Canvas{Canvas: canvas,
				Rectangle: vg.Rectangle{Min: vg.Point{X: left, Y: top - one.total},
					Max: vg.Point{X: left + chartWidth, Y: top}}})
		}
		top -= rowHeight(row)
	}
	write(p.notes, lettering(smallSize, softInk), top)
}

// SVG returns a chart as an svg element, which is also a whole file. The caption goes at its foot.
func SVG(c Chart, caption string) ([]byte, error) {
	p := arrange(c, caption)
	canvas := vgsvg.New(p.width, p.height)
	p.draw(canvas)
	var drawn strings.Builder
	if _, err := canvas.WriteTo(&drawn); err != nil {
		return nil, err
	}
	// gonum's own header has no alt text, and names on each label a font that few readers have. Arial and
	// Helvetica have the same widths.
	_, body, _ := strings.Cut(drawn.String(), "<g ")
	body = strings.NewReplacer(
		"\n\tstyle=\"font-family:Liberation Sans;font-variant:normal;font-weight:normal;font-style:normal;", ` style="`,
		"\n\tstyle=\"font-family:Liberation Sans;font-variant:normal;", ` style="`).Replace(body)
	return fmt.Appendf(nil,
		`<svg xmlns="http://www.w3.org/2000/svg" width="%.5[1]gpt" height="%.5[2]gpt" viewBox="0 0 %.5[1]g %.5[2]g"`+
			` font-family="'Liberation Sans',Arial,Helvetica,sans-serif" role="img" aria-label="%[3]s">`+
			"\n"+`<rect width="100%%" height="100%%" fill="#fff"/>`+"\n<g %[4]s", p.width, p.height,
		html.EscapeString(c.Alt()), body), nil
}

// PNG returns a chart as an image file. The caption goes at its foot.
func PNG(c Chart, caption string) ([]byte, error) {
	p := arrange(c, caption)
	canvas := vgimg.NewWith(vgimg.UseWH(p.width, p.height), vgimg.UseDPI(dotsPerInch))
	p.draw(boxedGaps{canvas})
	var out bytes.Buffer
	err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, canvas.Image())
	return out.Bytes(), err
}

// boxedGaps draws a box for each character that the font lacks, which would otherwise vanish.
type boxedGaps struct{ vg.Canvas }

// FillString implements [vg.Canvas].
func (c boxedGaps) FillString(face font.Face, at vg.Point, s string) {
	c.Canvas.FillString(face, at, strings.Map(func(r rune) rune {
		if lacks(face, r) {
			return '□'
		}
		return r
	}, s))
}
