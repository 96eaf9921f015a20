package chart

import (
	"image/color"
	"strings"
	"unicode"

	weights "golang.org/x/image/font"
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/font"
	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/augur/augur/reports/internal/plain"
)

// maxRunes bounds the work that one label can cause.
const maxRunes = 400

func lettering(size vg.Length, colour color.Color) text.Style {
	return text.Style{Color: colour, Font: font.Font{Typeface: plot.DefaultFont.Typeface, Variant: "Sans", Size: size},
		Handler: wideAware{text.Plain{Fonts: font.DefaultCache}}}
}

func titleLettering() text.Style {
	style := lettering(titleSize, ink)
	style.Font.Weight = weights.WeightBold
	return style
}

func aligned(style text.Style, x text.XAlignment, y text.YAlignment) text.Style {
	style.XAlign, style.YAlign = x, y
	return style
}

// lacks reports whether the built-in font has no glyph for a character.
func lacks(face font.Face, r rune) bool {
	if r <= unicode.MaxASCII {
		return false
	}
	index, err := face.Face.GlyphIndex(nil, r)
	return err != nil || index == 0
}

// wideAware leaves room for the characters that the built-in font lacks. A browser takes them from
// another font, and most are about as wide as they are tall.
type wideAware struct{ text.Plain }

// Box implements [text.Handler].
func (h wideAware) Box(line string, f font.Font) (width, height, depth vg.Length) {
	width, height, depth = h.Plain.Box(line, f)
	face := h.Fonts.Lookup(f, f.Size)
	for _, r := range line {
		if lacks(face, r) {
			width += f.Size*1.1 - face.Width(string(r))
		}
	}
	return width, height, depth
}

// Draw implements [text.Handler]. It places each line itself, since gonum sets lines solid and by its own widths.
func (h wideAware) Draw(c vg.Canvas, s string, style text.Style, at vg.Point) {
	lines, total := h.Lines(s), style.Height(s)
	for i, line := range lines {
		width, _, _ := h.Plain.Box(line, style.Font)
		if width == 0 {
			continue
		}
		single := style.Height(line)
		bottom := total*vg.Length(style.YAlign) + (total-single)*vg.Length(len(lines)-1-i)/vg.Length(max(1, len(lines)-1))
		h.Plain.Draw(c, line,
			aligned(style, style.XAlign*text.XAlignment(style.Width(line)/width), text.YAlignment(bottom/single)), at)
	}
}

// clean returns text on one line, with nothing that XML forbids.
func clean(s string) string {
	runes := []rune(plain.Line(s))
	for i, r := range runes {
		if r == 0xfffe || r == 0xffff {
			runes[i] = unicode.ReplacementChar
		}
	}
	if len(runes) > maxRunes {
		return string(runes[:maxRunes/2]) + "…" + string(runes[len(runes)-maxRunes/2:])
	}
	return string(runes)
}

// wrap breaks text into at most some lines. What does not fit is cut before the last line, since labels
// tend to differ, and to carry their marks, at the end.
func wrap(s string, style text.Style, width vg.Length, most int) []string {
	var lines []string
	for rest := []rune(clean(s)); len(rest) > 0; {
		n := fitting(len(rest), func(n int) bool { return style.Width(string(rest[:n])) <= width })
		if n < len(rest) && len(lines) == most-1 {
			head := ""
			if most == 1 {
				head = string(rest[:n/2])
			}
			tail := func(n int) string { return head + "…" + string(rest[len(rest)-n:]) }
			return append(lines, tail(fitting(len(rest), func(n int) bool { return style.Width(tail(n)) <= width })))
		}
		for at := n; n < len(rest) && at > 0; at-- {
			if rest[at] == ' ' || strings.ContainsRune("._/,-", rest[at-1]) && !unicode.IsDigit(rest[at]) {
				n = at
				break
			}
		}
		lines = append(lines, strings.TrimSpace(string(rest[:n])))
		rest = []rune(strings.TrimSpace(string(rest[n:])))
	}
	return lines
}

// fitting returns the greatest count from 1 to most that fits.
func fitting(most int, fits func(int) bool) int {
	if fits(most) {
		return most
	}
	low, high := 1, most
	for high-low > 1 {
		if middle := (low + high) / 2; fits(middle) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// shorten is [wrap] as one string.
func shorten(s string, style text.Style, width vg.Length, most int) string {
	return strings.Join(wrap(s, style, width, most), "\n")
}
