// Package render writes a document out, with a file for each format.
package render

import (
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
)

// Screen describes a terminal.
type Screen struct {
	// Width is in columns. At 0, as for a pipe, no line is wrapped, so that each can be searched whole.
	Width  int
	Colour bool
	// All shows the long form.
	All bool
}

type terminal struct {
	Screen
	out strings.Builder
}

// Terminal returns a document as text.
func Terminal(d *doc.Document, screen Screen) []byte {
	t := &terminal{Screen: screen}
	if d.Notice != "" {
		t.wrap("", d.Notice, toneColour(doc.Unsure))
		t.gap()
	}
	t.wrap("", d.Title, text.Bold)
	t.wrap("", d.Subtitle, text.Faint)
	for _, warning := range d.Warnings {
		t.wrap("Warning: ", warning, toneColour(doc.Bad))
	}
	medium := doc.Short
	if screen.All {
		medium = doc.Long
	}
	t.blocks(doc.Visible(d.Blocks, medium), true)
	return []byte(t.out.String())
}

func toneColour(tone doc.Tone) text.Color {
	return map[doc.Tone]text.Color{doc.Good: text.FgCyan, doc.Bad: text.FgRed, doc.Unsure: text.FgYellow,
		doc.Muted: text.Faint}[tone]
}

func (t *terminal) paint(s string, colour text.Color) string {
	if !t.Colour || colour == text.Reset || s == "" {
		return s
	}
	return colour.EscapeSeq() + s + text.Reset.EscapeSeq()
}

func (t *terminal) gap() { t.out.WriteByte('\n') }

// lines breaks a text to fit beside an indent.
func (t *terminal) lines(s string, indent int) []string {
	if s = plain.Line(s); t.Width > 0 {
		s = text.WrapSoft(s, max(minColumn, t.Width-indent))
	}
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return lines
}

// wrap writes a text after a lead, with its further lines indented to match.
func (t *terminal) wrap(lead, s string, colour text.Color) {
	if s == "" {
		return
	}
	indent := text.StringWidthWithoutEscSequences(lead)
	for _, line := range t.lines(s, indent) {
		t.out.WriteString(lead + t.paint(line, colour) + "\n")
		lead = strings.Repeat(" ", indent)
	}
}

func (t *terminal) verbatim(indent, s string) {
	for line := range strings.Lines(plain.Text(s)) {
		t.out.WriteString(indent + strings.TrimRight(line, "\n") + "\n")
	}
}

func (t *terminal) blocks(blocks []doc.Block, spaced bool) {
	for i, block := range blocks {
		if _, note := block.(doc.Note); i == 0 && spaced || i > 0 && !note {
			t.gap()
		}
		switch b := block.(type) {
		case doc.Section:
			t.wrap("", b.Title, text.Bold)
			t.blocks(b.Blocks, false)
		case doc.Paragraph:
			t.wrap("", string(b), text.Reset)
		case doc.Note:
			t.wrap("", string(b), text.Faint)
		case doc.Code:
			t.verbatim("  ", string(b))
		case doc.List:
			t.list(b)
		case doc.Table:
			t.table(b)
		case doc.Replay:
			t.replay(b)
		}
	}
}

func (t *terminal) list(items doc.List) {
	for _, item := range items {
		tag, s := plain.Line(item.Tag), item.Text
		if tag != "" {
			s = tag + ": " + s
		}
		if item.Aside != "" {
			s += " [" + item.Aside + "]"
		}
		lead := "- "
		for i, line := range t.lines(s, len(lead)) {
			if rest, ok := strings.CutPrefix(line, tag); ok && i == 0 {
				line = t.paint(tag, toneColour(item.Tone)) + rest
			}
			t.out.WriteString(lead + line + "\n")
			lead = "  "
		}
	}
}

func (t *terminal) replay(events doc.Replay) {
	for _, round := range rounds(events) {
		t.wrap("", round.Title, text.Bold)
		for _, e := range round.Events {
			switch e.Kind {
			case "board":
				t.verbatim("    ", e.Text)
			case "move":
				t.wrap("  ", withReason(e.Text, e.Reason), text.Reset)
			case "end", "final_scoring":
				t.wrap("  ", e.Text, text.Bold)
			case "score":
				t.wrap("    ", e.Text, toneColour(doc.Good))
			default:
				t.wrap("    ", e.Text, text.Faint)
			}
		}
	}
}

func withReason(move, reason string) string {
	if reason == "" {
		return move
	}
	return move + " [" + reason + "]"
}
