package render

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"errors"
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
)

var (
	//go:embed page.css
	pageStyle string
	//go:embed page.js
	pageScript string
)

// page writes HTML. Text reaches it only through write, which escapes every argument.
type page struct {
	out      bytes.Buffer
	contents []entry
	anchors  map[string]bool
	err      error
}

// entry is a line of the contents.
type entry struct {
	title, anchor string
	within        []entry
}

// HTML returns a document as one page that needs no other file.
func HTML(d *doc.Document) ([]byte, error) {
	body := &page{anchors: map[string]bool{}}
	blocks := doc.Visible(d.Blocks, doc.Page)
	opening := openingLength(blocks)
	body.blocks(blocks[:opening], 2)
	split := body.out.Len()
	body.blocks(blocks[opening:], 2)

	p := &page{contents: body.contents}
	p.head(d)
	p.out.Write(body.out.Bytes()[:split])
	p.navigation()
	p.out.Write(body.out.Bytes()[split:])
	p.out.WriteString("</main>\n<script>" + pageScript + "</script>\n</body>\n</html>\n")
	return p.out.Bytes(), body.err
}

// openingLength counts the blocks before the contents: those up to the first section, and that too if it
// only lists findings, so that a phone shows them first.
func openingLength(blocks []doc.Block) int {
	for i, block := range blocks {
		section, ok := block.(doc.Section)
		if !ok {
			continue
		}
		if slices.ContainsFunc(section.Blocks, func(b doc.Block) bool { _, list := b.(doc.List); return !list }) {
			return i
		}
		return i + 1
	}
	return 0
}

// write adds markup with a text in place of each %s.
func (p *page) write(markup string, texts ...any) {
	escaped := make([]any, len(texts))
	for i, text := range texts {
		escaped[i] = html.EscapeString(plain.Text(fmt.Sprint(text)))
	}
	p.out.Write(fmt.Appendf(p.out.AvailableBuffer(), markup, escaped...))
}

func (p *page) head(d *doc.Document) {
	digest := sha256.Sum256([]byte(pageScript))
	p.write(`<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; `+
		`style-src 'unsafe-inline'; script-src 'sha256-%s'">
<link rel="icon" href="data:,">
<title>%s · Augur</title>
`, base64.StdEncoding.EncodeToString(digest[:]), d.Title)
	p.out.WriteString("<style>" + pageStyle + "</style>\n</head>\n<body>\n<main>\n<header>\n")
	if d.Notice != "" {
		p.write("<p class=\"notice\">%s</p>\n", d.Notice)
	}
	p.write("<h1>%s</h1>\n<p class=\"subtitle\">%s</p>\n", d.Title, d.Subtitle)
	for _, warning := range d.Warnings {
		p.write("<p class=\"warning\"><strong>Warning:</strong> %s</p>\n", warning)
	}
	p.write("</header>\n")
}

func (p *page) navigation() {
	if len(p.contents) < 3 {
		return
	}
	p.write("<nav aria-label=\"Contents\">\n<h2>Contents</h2>\n<ul>\n")
	for _, e := range p.contents {
		p.write(`<li><a href="#%s">%s</a>`, e.anchor, e.title)
		if len(e.within) > 0 {
			p.write("<ul>")
			for _, inner := range e.within {
				p.write("<li><a href=\"#%s\">%s</a></li>\n", inner.anchor, inner.title)
			}
			p.write("</ul>")
		}
		p.write("</li>\n")
	}
	p.write("</ul>\n</nav>\n")
}

// anchor returns a new id made from a title, so that a link to a section outlives other changes.
func (p *page) anchor(title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool {
		return (r < 'a' || r > 'z') && (r < '0' || r > '9')
	})
	anchor := strings.Join(words[:min(len(words), 8)], "-")
	if anchor == "" || p.anchors[anchor] {
		anchor += fmt.Sprintf("_%d", len(p.anchors))
	}
	p.anchors[anchor] = true
	return anchor
}

func (p *page) blocks(blocks []doc.Block, depth int) {
	isFigure := func(i int) bool {
		if i < 0 || i >= len(blocks) {
			return false
		}
		figure, ok := blocks[i].(doc.Figure)
		_, several := figure.Chart.(chart.Multiples)
		return ok && !several
	}
	for i, block := range blocks {
		switch b := block.(type) {
		case doc.Section:
			p.section(b, depth)
		case doc.Paragraph:
			p.write("<p>%s</p>\n", b)
		case doc.Note:
			p.write("<p class=\"note\">%s</p>\n", b)
		case doc.Code:
			p.write("<pre class=\"code\">%s</pre>\n", b)
		case doc.List:
			p.list(b)
		case doc.Table:
			p.table(b.Trimmed())
		case doc.Replay:
			p.replay(b)
		case doc.Figure:
			// Neighbouring charts share a grid.
			p.figure(b.Chart, !isFigure(i) || !isFigure(i-1), !isFigure(i) || !isFigure(i+1))
		}
	}
}

func (p *page) section(s doc.Section, depth int) {
	e := entry{title: s.Title, anchor: p.anchor(s.Title)}
	switch last := len(p.contents) - 1; {
	case depth == 2:
		p.contents = append(p.contents, e)
	case depth == 3 && last >= 0:
		p.contents[last].within = append(p.contents[last].within, e)
	}
	if s.Folded {
		p.write("<details id=\"%s\">\n<summary>%s</summary>\n", e.anchor, s.Title)
		p.blocks(s.Blocks, depth+1)
		p.write("</details>\n")
		return
	}
	p.write("<section id=\"%[1]s\">\n<h%[2]s>%[3]s</h%[2]s>\n", e.anchor, min(depth, 6), s.Title)
	p.blocks(s.Blocks, depth+1)
	p.write("</section>\n")
}

// figure draws each panel on its own, so that small multiples stack on a phone instead of shrinking.
func (p *page) figure(c chart.Chart, opens, closes bool) {
	panels, note := chart.Split(c)
	if _, several := c.(chart.Multiples); several && c.Heading() != "" {
		p.write("<p class=\"panels\">%s</p>\n", c.Heading())
	}
	if opens {
		p.write("<div class=\"charts\">\n")
	}
	for _, panel := range panels {
		svg, err := chart.SVG(panel, "")
		p.err = errors.Join(p.err, err)
		p.out.WriteString("<figure>" + string(svg) + "</figure>\n")
	}
	if closes {
		p.write("</div>\n")
	}
	if note != "" {
		p.write("<p class=\"note\">%s</p>\n", note)
	}
}

func (p *page) list(items doc.List) {
	p.write("<ul class=\"statements\">\n")
	for _, item := range items {
		p.write("<li><span>")
		if item.Tag != "" {
			p.write(`<span class="tag %s">%s</span> `, item.Tone, item.Tag)
		}
		p.write("%s</span>", item.Text)
		if item.Aside != "" {
			p.write(" <small>%s</small>", item.Aside)
		}
		p.write("</li>\n")
	}
	p.write("</ul>\n")
}

func (p *page) replay(events doc.Replay) {
	p.write("<div class=\"replay\">\n")
	for _, round := range rounds(events) {
		p.write("<p class=\"round\">%s</p>\n", round.Title)
		for _, e := range round.Events {
			switch {
			case e.Kind == "board":
				p.write("<pre tabindex=\"0\">%s</pre>\n", e.Text)
			case e.Kind == "move" && e.Reason != "":
				p.write("<p class=\"move\">%s <small>%s</small></p>\n", e.Text, e.Reason)
			case slices.Contains([]string{"move", "score", "end", "final_scoring"}, e.Kind):
				p.write("<p class=\"%s\">%s</p>\n", e.Kind, e.Text)
			default:
				p.write("<p>%s</p>\n", e.Text)
			}
		}
	}
	p.write("</div>\n")
}
