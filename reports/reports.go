// Package reports turns a result into text, tables, pages and charts. It reads results only, so anything
// can be redrawn without playing again.
package reports

import (
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"
	"strconv"

	"golang.org/x/term"

	"github.com/augur/augur/reports/internal/build"
	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/render"
	"github.com/augur/augur/sim/result"
)

// Format is a way to print a result.
type Format string

// The formats.
const (
	Table Format = "table"
	JSON  Format = "json"
	CSV   Format = "csv"
	// Markdown has no images; see [WriteMarkdown].
	Markdown Format = "markdown"
	// FullTable is Table with every stat, not only the headline ones.
	FullTable Format = "table --all"
)

// Formats lists the formats that users ask for by name.
func Formats() []string { return []string{string(Table), string(JSON), string(CSV), string(Markdown)} }

// Write prints a result. A table fits its width and has colour if w is a terminal.
func Write(w io.Writer, r *result.Result, format Format) (err error) {
	defer refuseDamage(&err)
	if format == JSON {
		return r.Encode(w)
	}
	d, err := build.Document(r)
	if err != nil {
		return err
	}
	var out []byte
	switch format {
	case CSV:
		out, err = render.CSV(d)
	case Markdown:
		out = render.Markdown(d, nil)
	default:
		screen := screenOf(w)
		screen.All = format == FullTable
		out = render.Terminal(d, screen)
	}
	if err == nil {
		_, err = w.Write(out)
	}
	return err
}

// Width returns the columns of a terminal, or 0 for any other writer.
func Width(w io.Writer) int { return screenOf(w).Width }

func screenOf(w io.Writer) render.Screen {
	file, ok := w.(*os.File)
	if !ok || !term.IsTerminal(int(file.Fd())) {
		return render.Screen{}
	}
	screen := render.Screen{Colour: os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
	// A terminal that does not know its width gets 0, and whole lines.
	screen.Width, _, _ = term.GetSize(int(file.Fd()))
	if columns, err := strconv.Atoi(os.Getenv("COLUMNS")); err == nil && columns > 0 {
		screen.Width = columns
	}
	return screen
}

// WriteMarkdown prints a result as Markdown that links to the charts of [Files], once they are in dir.
func WriteMarkdown(w io.Writer, r *result.Result, dir string) (err error) {
	defer refuseDamage(&err)
	d, err := build.Document(r)
	if err == nil {
		_, err = w.Write(render.Markdown(d, imagesIn(dir, render.Charts(d))))
	}
	return err
}

// imagesIn returns the link to each chart's image in a folder.
func imagesIn(dir string, charts []chart.Chart) func(int) string {
	return func(i int) string {
		return (&url.URL{Path: filepath.ToSlash(filepath.Join(dir, chartName(i, charts[i])+".png"))}).String()
	}
}

// refuseDamage turns a panic into an error. Builders check a stored result's parts, but it may have been
// edited in any way at all.
func refuseDamage(err *error) {
	if fault := recover(); fault != nil {
		*err = fmt.Errorf("the result cannot be drawn (%v); if it has not been edited, this is a fault in Augur", fault)
	}
}
