package reports_test

import (
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/reports/internal/build"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/render"
	"github.com/augur/augur/sim/result"
)

func written(t *testing.T, r *result.Result, format reports.Format) string {
	t.Helper()
	var out strings.Builder
	if err := reports.Write(&out, r, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func document(t *testing.T, r *result.Result) *doc.Document {
	t.Helper()
	d, err := build.Document(r)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func records(t *testing.T, r *result.Result) [][]string {
	t.Helper()
	all, err := csv.NewReader(strings.NewReader(written(t, r, reports.CSV))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestEveryOutputOpensWithTheNotice(t *testing.T) {
	const notice = "Stand-ins here."
	for _, command := range everyKind {
		r := decode(t, stored(t, command))
		r.Notice = notice
		for format, opening := range map[reports.Format]string{reports.Table: notice, reports.FullTable: notice,
			reports.Markdown: "> " + notice} {
			if out := written(t, r, format); !strings.HasPrefix(out, opening) {
				t.Errorf("%s as %s opens with %.60q", command, format, out)
			}
		}
		if first := records(t, r)[1]; first[len(first)-1] != notice {
			t.Errorf("%s: the first row of the CSV is %q", command, first)
		}
	}
}

func TestShortTableHasFindingsThenHeadlines(t *testing.T) {
	r := decode(t, stored(t, standInRun))
	short, full := written(t, r, reports.Table), written(t, r, reports.FullTable)
	if at := strings.Index(short, r.Findings[0].Text); at < 0 || at > strings.Index(short, "win.seat.1") {
		t.Errorf("the findings do not lead:\n%s", short)
	}
	for _, entry := range r.Stats {
		id, stat := "  "+entry.ID+"  ", entry.Value
		if want := stat.Headline && stat.N > 0; strings.Contains(short, id) != want {
			t.Errorf("%s in the short table: want %t", entry.ID, want)
		}
		before, _, found := strings.Cut(full, id)
		if line := before[strings.LastIndexByte(before, '\n')+1:]; !found || strings.Contains(line, "†") != stat.StandIn {
			t.Errorf("%s (stand-in: %t) in the full table: %q", entry.ID, stat.StandIn, line)
		}
	}
}

func TestTerminalFitsItsWidth(t *testing.T) {
	for _, command := range append(everyKind, standInRun, "show team-manager/sudden-death") {
		d := document(t, decode(t, stored(t, command)))
		for _, width := range []int{50, 80} {
			out := string(render.Terminal(d, render.Screen{Width: width, All: true}))
			if strings.Contains(out, "\x1b") {
				t.Errorf("%s has colour that was not asked for", command)
			}
			coloured := string(render.Terminal(d, render.Screen{Width: width, All: true, Colour: true}))
			if bare := regexp.MustCompile("\x1b\\[\\d+m").ReplaceAllString(coloured, ""); bare != out || bare == coloured {
				t.Errorf("%s: colour is missing, or changes the layout", command)
			}
			for line := range strings.Lines(out) {
				if utf8.RuneCountInString(line) > width+1 {
					t.Errorf("%s at %d columns: %q", command, width, line)
					break
				}
			}
		}
	}
}

func TestCSVEqualsTheJSON(t *testing.T) {
	r := decode(t, stored(t, standInRun))
	rows := records(t, r)
	if len(rows) != len(r.Stats)+1 {
		t.Fatalf("%d rows for %d stats", len(rows)-1, len(r.Stats))
	}
	for _, row := range rows[1:] {
		cell := func(name string) string { return row[slices.Index(rows[0], name)] }
		stat, _ := r.Stats.Get(cell("stat"))
		for name, want := range map[string]result.Number{"value": stat.Value, "low": stat.Low, "high": stat.High,
			"n": result.Number(stat.N)} {
			if got, _ := strconv.ParseFloat(cell(name), 64); want.Known() && got != float64(want) ||
				!want.Known() && cell(name) != "" {
				t.Errorf("%s: %s is %q, want %v", cell("stat"), name, cell(name), want)
			}
		}
		if cell("stand_in") != strconv.FormatBool(stat.StandIn) {
			t.Errorf("%s: stand_in is %s", cell("stat"), cell("stand_in"))
		}
	}
}

func TestHostileNamesStayText(t *testing.T) {
	control := func(r rune) bool { return r != '\n' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) }
	fences := regexp.MustCompile("(?ms)^```$.*?^```$")
	liveMarkup := regexp.MustCompile("[^\\\\][<\\[`]|owned\\.png\\) \\|")
	for _, command := range everyKind {
		r := hostileResult(t, command)
		for _, format := range []reports.Format{reports.Table, reports.FullTable, reports.CSV, reports.Markdown} {
			if out := written(t, r, format); strings.ContainsFunc(out, control) || !strings.Contains(out, "owned") {
				t.Errorf("%s as %s has a control character, or lost the name", command, format)
			}
		}
		for _, row := range records(t, r) {
			if at := slices.IndexFunc(row, func(cell string) bool { return strings.HasPrefix(cell, "=") }); at >= 0 {
				t.Errorf("%s has the formula %q", command, row[at])
			}
		}
		prose := fences.ReplaceAllString(written(t, r, reports.Markdown), "")
		for line := range strings.Lines(prose) {
			if strings.Contains(line, "owned") && liveMarkup.MatchString(line) {
				t.Errorf("%s has live Markdown: %q", command, line)
				break
			}
		}
	}
}
