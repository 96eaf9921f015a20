package spec

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

func workbookOf(t *testing.T, fill func(book *excelize.File) error) string {
	book := excelize.NewFile()
	var out bytes.Buffer
	for _, err := range []error{book.SetSheetName("Sheet1", "Units"), fill(book), book.Write(&out)} {
		if err != nil {
			t.Fatal(err)
		}
	}
	return out.String()
}

func TestWorkbooks(t *testing.T) {
	const scenario = "extends: skirmish\ntables: cards.xlsx\n"
	rows := func(rows ...[]any) func(*excelize.File) error {
		return func(book *excelize.File) error {
			for i, row := range rows {
				if err := book.SetSheetRow("Units", fmt.Sprint("B", i+2), &row); err != nil {
					return err
				}
			}
			return nil
		}
	}
	good := workbookOf(t, rows([]any{"Title"}, []any{"ID", "Cost", "Flies"}, []any{"ogre", 6.0},
		[]any{"wraith", 4, true}, nil, []any{"elan", "2", false}))
	if s := mustOpen(t, "s.yaml", scenario, "cards.xlsx", good); s.Digest() != builtIn(t).Digest() {
		t.Errorf("read as %+v", s.Rows(testUnits))
	}
	for want, book := range map[string]string{
		"cards.xlsx[Units]:3: cost": workbookOf(t, rows([]any{"id", "cost"}, []any{"wraith", 2.6})),
		"as a workbook":             "not a zip",
		"8 MB unpacked": workbookOf(t, func(book *excelize.File) error {
			cells := make([]any, 400)
			for i := range cells {
				cells[i] = fmt.Sprint(i, strings.Repeat("x", 30_000))
			}
			return rows(cells)(book)
		}),
	} {
		_, err := open(t, "s.yaml", scenario, "cards.xlsx", book)
		wantError(t, err, want)
	}
}

// repacked returns a workbook with the XML of its first sheet edited.
func repacked(t *testing.T, book string, edit func(xml string) string) string {
	from, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	to := zip.NewWriter(&out)
	for _, file := range from.File {
		in, openErr := file.Open()
		data, readErr := io.ReadAll(in)
		if strings.HasSuffix(file.Name, "sheet1.xml") {
			data = []byte(edit(string(data)))
		}
		part, createErr := to.Create(file.Name)
		_, writeErr := part.Write(data)
		if err := errors.Join(openErr, readErr, createErr, writeErr); err != nil {
			t.Fatal(err)
		}
	}
	if err := to.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// tokenBook returns a workbook with a table of tokens, in which whistles have 8 copies.
func tokenBook(t *testing.T, more func(book *excelize.File) error) string {
	return workbookOf(t, func(book *excelize.File) error {
		return errors.Join(book.SetSheetName("Units", "Tokens"),
			fillSheet(book, "Tokens", "id,copies,fans\nwhistle,8,\npower_1,,"), more(book))
	})
}

func TestWorkbookCellsCountAsTheyShow(t *testing.T) {
	plain := tokenBook(t, func(*excelize.File) error { return nil })
	withCell := func(book, cell string) string {
		return repacked(t, book, func(xml string) string { return strings.Replace(xml, `<c r="B2"><v>8</v></c>`, cell, 1) })
	}
	stale := tokenBook(t, func(book *excelize.File) error {
		return book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)})
	})
	const eight, unworked = "changed token.whistle.copies 6 → 8",
		"t.xlsx[Tokens]:2: copies: cell B2 is a formula with no stored value"
	for _, c := range []struct{ name, book, changes, refusal string }{
		{"a worked formula", withCell(plain, `<c r="B2"><f>2*4</f><v>8</v></c>`), eight, ""},
		{"a formula that gives no text", withCell(plain, `<c r="B2" t="str"><f>""</f><v></v></c>`), "", ""},
		{"a rounding error", withCell(plain, `<c r="B2"><v>8.0000000000000018</v></c>`), eight, ""},
		{"no value", withCell(plain, `<c r="B2" t="str"><f>2*3</f></c>`), "", unworked},
		{"an empty value", withCell(plain, `<c r="B2"><f>2*3</f><v/></c>`), "", unworked},
		{"a placeholder", withCell(stale, `<c r="B2"><f>2*3</f><v>0</v></c>`), "", unworked},
		{"an error", withCell(plain, `<c r="B2" t="e"><f>1/0</f><v>#DIV/0!</v></c>`), "", "#DIV/0! is a spreadsheet's error"},
		{"cut short", repacked(t, plain, func(xml string) string {
			return strings.Split(xml, `<row r="3"`)[0]
		}), "", "the sheet is damaged"},
		{"cut to nothing", repacked(t, plain, func(string) string { return "" }), "", "the sheet is damaged"},
		{"merged", tokenBook(t, func(book *excelize.File) error { return book.MergeCell("Tokens", "B2", "B9") }),
			eight + "; changed token.power_1.copies 9 → 8", ""},
		{"a formatted last row", repacked(t, plain, func(xml string) string {
			return strings.Replace(xml, "</sheetData>",
				`<row r="1048576" s="1"><c r="XFD1048576" s="1"/></row></sheetData>`, 1)
		}), eight, ""},
		{"an unworked total", tokenBook(t, func(book *excelize.File) error {
			return errors.Join(book.SetCellStr("Tokens", "A5", "Total"), book.SetCellFormula("Tokens", "B5", "SUM(B2:B3)"))
		}), eight + "; skipped t.xlsx[Tokens]:5, a total", ""},
		{"TRUE for a number", tokenBook(t, func(book *excelize.File) error {
			return book.SetCellBool("Tokens", "B2", true)
		}), "", `"true" is not a plain whole number`},
		{"a lost text", repacked(t, plain, func(xml string) string {
			return regexp.MustCompile(`<c r="B2".*?</c>`).ReplaceAllString(xml, `<c r="B2" t="s"><v>999</v></c>`)
		}), "", "the sheet is damaged"},
		{"a table with notes in its name", tokenBook(t, func(book *excelize.File) error {
			return book.SetSheetName("Tokens", "Tokens (with notes)")
		}), "", `unknown table "Tokens (with notes)"`},
		{"a sheet of prose", tokenBook(t, func(book *excelize.File) error {
			return fillSheet(book, "Read me", "Our house tokens\nAsk before editing")
		}), eight + "; ignored t.xlsx[Read me], the sheet", ""},
		{"a hidden sheet", tokenBook(t, func(book *excelize.File) error {
			return errors.Join(fillSheet(book, "Lists", "secret\nno"), book.SetSheetVisible("Lists", false))
		}), eight + "; ignored t.xlsx[Lists], the sheet", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			s, err := openTokens(t, "s.yaml", "extends: pitch\nadd: t.xlsx", "t.xlsx", c.book)
			if c.refusal != "" {
				wantError(t, err, c.refusal)
			} else if got := changesOf(t, s, err); got != c.changes {
				t.Errorf("got %q, want %q", got, c.changes)
			}
		})
	}
}

func TestAResultCarriesNothingOfAWorkbookButItsTable(t *testing.T) {
	book := tokenBook(t, func(book *excelize.File) error {
		return errors.Join(fillSheet(book, "Budget", "id,secret\na,1"), fillSheet(book, "Lists", "secret"),
			book.SetSheetVisible("Lists", false), book.SetCellStr("Tokens", "D1", "My notes"),
			book.SetCellStr("Tokens", "D2", "secret"), book.SetCellStr("Tokens", "A7", "# secret"),
			book.AddComment("Tokens", excelize.Comment{Cell: "A2", Author: "secret", Text: "secret"}),
			book.SetDocProps(&excelize.DocProperties{Creator: "secret"}))
	})
	s, err := openTokens(t, "s.yaml", "extends: pitch\nadd: {tokens: t.xlsx}", "t.xlsx", book)
	want := `changed token.whistle.copies 6 → 8; skipped t.xlsx[Tokens]:7, a comment; ` +
		`ignored t.xlsx[Tokens], the column "My notes"`
	if got := changesOf(t, s, err); got != want {
		t.Errorf("got %q", got)
	}
}
