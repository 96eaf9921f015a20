package spec

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/xuri/excelize/v2"
)

var (
	tokenSheet = &Sheet{Name: "pitch", Presets: []Preset{{}}, Files: fstest.MapFS{"tables/tokens.csv": {Data: []byte(
		"id,name,copies,whistle,fans,skills,source\nwhistle,Whistle,6,true,0,1 2,printed\npower_1,Star Power " +
			"1,9,false,0,,printed\n" +
			"fans_1,Fans,4,false,1,,printed\nfans_2,Fans,1,false,2,,printed\n")}}}
	_ = tokenSheet.Param(Param{ID: "motto", Type: Text(), Source: Printed})
	_ = tokenSheet.Table(Table{Name: "tokens", Prefix: "token", Columns: []Column{
		{Name: "copies", Type: Number(0, 30), Default: "1"},
		{Name: "whistle", Type: Switch(), Default: "false"},
		{Name: "fans", Type: Number(0, 9), Default: "0"},
		{Name: "skills", Type: ListOf(Number(1, 6), 0, 4)},
	}})
)

// openTokens opens the first of some files, and checks the form in which a result would carry them: it holds nothing
// "secret", reads to the same scenario, and is its own public form.
func openTokens(t *testing.T, namesAndContents ...string) (*Scenario, error) {
	t.Helper()
	open := func(contents map[string][]byte) (*Scenario, map[string][]byte, error) {
		files := DiskFiles()
		files.contents = contents
		s, err := Catalogue{tokenSheet}.Open(namesAndContents[0], files)
		return s, files.Contents(), err
	}
	given := map[string][]byte{}
	for pair := range slices.Chunk(namesAndContents, 2) {
		given[pair[0]] = []byte(pair[1])
	}
	s, public, err := open(given)
	if err != nil {
		return nil, err
	}
	for name, data := range public {
		if bytes.Contains(unpacked(t, data), []byte("secret")) {
			t.Errorf("%s is published as %q", name, unpacked(t, data))
		}
	}
	again, twice, err := open(public)
	if err != nil || again.Digest() != s.Digest() || !slices.Equal(again.Changes(), s.Changes()) ||
		!maps.EqualFunc(public, twice, bytes.Equal) {
		t.Fatalf("the public files read differently (%v): %.2000q", err, public)
	}
	return s, nil
}

func unpacked(t *testing.T, data []byte) (all []byte) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return data
	}
	for _, file := range archive.File {
		in, openErr := file.Open()
		part, err := io.ReadAll(in)
		if all = append(all, part...); openErr != nil || err != nil {
			t.Fatal(openErr, err)
		}
	}
	return all
}

func changesOf(t *testing.T, s *Scenario, err error) string {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, change := range s.Changes() {
		lines = append(lines, fmt.Sprint(change.Kind, " ", change))
	}
	return strings.Join(lines, "; ")
}

func fillSheet(book *excelize.File, sheet, text string) error {
	_, err := book.NewSheet(sheet)
	for y, line := range strings.Split(text, "\n") {
		for x, cell := range strings.Split(line, ",") {
			var value any = cell
			if n, notNumber := strconv.Atoi(cell); notNumber == nil {
				value = n
			}
			if cell != "" {
				err = errors.Join(err, book.SetCellValue(sheet, fmt.Sprintf("%c%d", 'A'+x, y+1), value))
			}
		}
	}
	return err
}

// eachForm opens a table under a key of a scenario as a CSV file, as a workbook and, unless it has lines that are no
// rows, as inline rows.
func eachForm(t *testing.T, key, table string, check func(t *testing.T, s *Scenario, err error)) {
	start := "extends: pitch\n" + key + ":\n  tokens:"
	book := workbookOf(t, func(book *excelize.File) error { return fillSheet(book, "Units", table) })
	forms := map[string][]string{"csv": {start + " t.csv", "t.csv", table}, "xlsx": {start + " t.xlsx", "t.xlsx", book}}
	if lines := strings.Split(table, "\n"); !strings.Contains(table, "secret ") {
		for _, line := range lines[1:] {
			lead := "\n    - "
			for x, cell := range strings.Split(line, ",") {
				if cell != "" {
					cell = strconv.Quote(cell)
				}
				start, lead = start+lead+strconv.Quote(strings.Split(lines[0], ",")[x])+": "+cell, "\n      "
			}
		}
		forms["inline"] = []string{start}
	}
	for form, files := range forms {
		t.Run(form+" "+table, func(t *testing.T) {
			s, err := openTokens(t, append([]string{"s.yaml"}, files...)...)
			check(t, s, err)
		})
	}
}

func TestRowsAreReadAsTheirAuthorMeansThem(t *testing.T) {
	const eight = "changed token.whistle.copies 8"
	for table, want := range map[string]string{
		"id,copies,whistle,skills\nwhistle,8,,": eight,
		"id,whistle,skills\nwhistle,(clear),(Clear)": "changed token.whistle.whistle false; changed " +
			"token.whistle.skills ",
		"id,copies,whistle,fans\nwhistle,8,,\nTotal,19,,1":  eight + "; skipped a total",
		"id,copies\nTotal tokens:,19\nwhistle,8\nSum,8":     eight + "; skipped a total; skipped a total",
		"id,copies,fans\nwhistle,8,\nToken total (30),19,1": eight + "; skipped a total",
		"id,copies,fans\na,1,1\nb,2,2\nc,3,3\nΣ,6,6": "added token.a copies: 1, fans: 1; added token.b copies: 2, fans: 2; " +
			"added token.c copies: 3, fans: 3; skipped a total",
		"id,copies,fans\nTotal War,2,1":       "added token.total_war copies: 2, fans: 1",
		"id,copies,source\ntotal,2,yours":     "added token.total copies: 2",
		"id,name,copies\nblank,Blank token,2": "added token.blank copies: 2",
		"id,fans\n#1,1\n#2,2": "added token.1 copies: 1, fans: 1; added token.2 " +
			"copies: 1, fans: 2",
		"secret title\nid,copies\n# secret text,1\n#whistle,12": "skipped above the header; skipped a comment; " +
			"skipped a comment",
		"id,# of copies\nwhistle,8":                           eight,
		"Name,qty\nwhistle,8":                                 eight,
		"Quantity,Name\n3,star power 1":                       "changed token.power_1.copies 3",
		"Name,Count,Fans\nLucky Coin,2,3":                     "added token.lucky_coin copies: 2, fans: 3",
		"#,id,copies\n1,whistle,8":                            eight + `; ignored the column "#"`,
		"#,id,fans\n1,whistle,\n2,power_1,\n# secret text":    `skipped a comment; ignored the column "#"`,
		"id,copies,Fans notes,notes\nwhistle,8,secret,secret": eight + `; ignored the column "Fans notes"`,
		"id,copies,whistle\nwhistle,8E+00,1E+00":              eight,
		"id,copies\nwhistle,7.9999999999999991":               eight,
	} {
		eachForm(t, "add", table, func(t *testing.T, s *Scenario, err error) {
			if err != nil {
				t.Fatal(err)
			}
			var got []string
			for _, c := range s.Changes() {
				if c.ID != "" {
					c.What = c.ID + " " + c.New
				}
				got = append(got, fmt.Sprint(c.Kind, " ", c.What))
			}
			if strings.Join(got, "; ") != want {
				t.Errorf("got %q, want %q", got, want)
			}
		})
	}
}

func TestRowsThatCouldBeMisreadAreRefused(t *testing.T) {
	for table, want := range map[string]string{
		"id,copies\nwhistles,12":             `"whistles" is a new row that sets nothing but copies; did you mean "whistle"?`,
		"id,name,copies\nw,Whistle,12":       `did you mean "whistle"?`,
		"name,qty\nCoin,12":                  "the known ids are whistle, power_1",
		"name,qty\nFans,2":                   "the name of several rows (fans_1, fans_2)",
		"id,copies\n#REF!,2":                 "id: #REF! is a spreadsheet's error",
		"id,name\nwhistle,#N/A":              "name: #N/A is a spreadsheet's error",
		"id,fans\n#A1,2\n# secret text":      `"#A1" could be an id or a comment`,
		"id,copies (see note)\nwhistle,8":    `"copies (see note)" may be meant as "copies"`,
		"id,Qty [note 1]\nwhistle,8":         `may be meant as "copies"`,
		"#,id\n8,whistle":                    `"#" may be meant as "copies"`,
		"id,copies,# of fans\nwhistle,8,1":   `unknown column "# of fans"; did you mean "fans"?`,
		"id,copies,qty\nwhistle,8,8":         `"copies" comes twice`,
		"id,copies\nwhistle,6.0001":          "not a plain whole number",
		"id,copies,artwork\nwhistle,8,a.png": `unknown column "artwork". Valid: id, name`,
	} {
		for _, key := range []string{"add", "tables"} {
			eachForm(t, key, table, func(t *testing.T, _ *Scenario, err error) { wantError(t, err, want) })
		}
	}
}

func TestAnAddedLookalikeIsRefusedThoughItSpellsOutDefaults(t *testing.T) {
	for _, table := range []string{"id,copies,fans\nwhistles,12,0", "id,copies,source\nwhistles,12,printed"} {
		eachForm(t, "add", table, func(t *testing.T, _ *Scenario, err error) { wantError(t, err, `did you mean "whistle"?`) })
	}
	for _, table := range []string{"id,copies,fans\npower_0,4,0", "id,copies,source\nwhistles,12,yours"} {
		eachForm(t, "add", table, func(t *testing.T, s *Scenario, err error) { changesOf(t, s, err) })
	}
}

func TestChangesOfAReplacedTable(t *testing.T) {
	eachForm(t, "tables", "id,name,whistle\nfans_1,Cheer,\nwhistle,,\nfans_2,,", func(t *testing.T, s *Scenario, err error) {
		want := "changed token.fans_1.name Fans → Cheer; changed token.whistle.whistle true → false; removed " +
			"token.power_1; " +
			"reordered the rows of tokens"
		if got := changesOf(t, s, err); got != want {
			t.Errorf("got %q", got)
		}
	})
}

func TestQuotesInNotes(t *testing.T) {
	const scenario = "extends: pitch\nadd: {tokens: t.csv}"
	for _, table := range []string{
		"id,copies,notes\nwhistle,8,\"loud\npower_1,2,\nfans_1,3,is 2\"\n",
		"id;fans;notes\na;1;\"loud\nb;2;is 2\"\nc;3;\n",
		"notes,id,copies\n\"loud,whistle,8\n2\",power_1,3\n",
		"id,copies,notes\n# so,\"loud\npower_1,3,2\"\n",
	} {
		_, err := openTokens(t, "s.yaml", scenario, "t.csv", table)
		wantError(t, err, "t.csv:2: a quote that opens here takes in the row")
	}
	s, err := openTokens(t, "s.yaml", scenario, "t.csv",
		"id,copies,notes\nwhistle,8,\"secret,\nloud, and, often\"\n# a \"secret\" remark\n")
	if got := changesOf(t, s, err); got != "changed token.whistle.copies 6 → 8; skipped t.csv:4, a comment" {
		t.Errorf("got %q", got)
	}
}

func TestPublicYAMLKeepsEveryValueAndLine(t *testing.T) {
	for _, text := range []string{
		"# secret\nextends: pitch # secret\n\nset:\n  motto: \"a \\\"b\\\" # c: é\\t\\\\ 🎲\\n\"\n  token.whistle.fans: 1\n",
		"extends: pitch\nset:\n  motto: |\n    two\n    lines\n  # secret\n  token.whistle.skills: [1,\n    2]\nname: 'null'",
		"extends: pitch\nadd:\n  tokens:\n  - id: whistle\n    notes: >\n      secret\n      secret\n    skills: " +
			"[]\n  - {id: a, notes: [secret], fans: 1}\n",
		"{extends: pitch, # secret\n add: {tokens: [{id: whistle, Notes: secret, fans: },\n   {id: a, skills: [1, 2]}]}}",
		"extends: pitch\nadd:\n  tokens:\n    -\n      id: whistle\n      skills:\n        - 3 # secret\n        - 4\nset:\n",
	} {
		s, err := openTokens(t, "s.yaml", text)
		if changesOf(t, s, err) == "" {
			t.Errorf("%q changes nothing", text)
		}
		root, _ := ParseYAML("s.yaml", []byte(text))
		public, _ := ParseYAML("s.yaml", DiskFiles().publicYAML("s.yaml", []byte(text+"\n#")))
		if !slices.Equal(keyLines(root), keyLines(public)) {
			t.Errorf("the keys of %q are at %v, and then at %v", text, keyLines(root), keyLines(public))
		}
	}
}

func keyLines(n Node) (places []Where) {
	for _, item := range n.Items {
		if item.Key != "" {
			places = append(places, item.Where)
		}
		places = append(places, keyLines(item)...)
	}
	return places
}

func TestOnlyNearNamesAreSuggested(t *testing.T) {
	valid := []string{"id", "cost", "copies", "nearest", "max", "prey.health", "unit.wraith.cost", "wood_elves",
		"--games", "--seed"}
	for typed, want := range map[string]string{
		"qty": "", "farthest": "", "min": "", "x": "", "unit.wraith.dice": "", "--speedy": "", "": "", "prey.speed": "",
		"cots": "cost", "copie": "copies", "neerist": "nearest", "health": "prey.health", "Wood Elfs": "wood_elves",
		"unit.wriath.cost": "unit.wraith.cost", "--gaems": "--games", "copies left": "copies",
	} {
		if got := nearestName(typed, valid); got != want {
			t.Errorf("for %q it suggests %q, want %q", typed, got, want)
		}
	}
}
