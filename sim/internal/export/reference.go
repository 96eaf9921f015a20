package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

const vocabularyGuide = "An effect is a list of steps with semicolons between them. " +
	"Letter case, commas and spacing do not matter.\n" +
	"Start from an example. In its form, `<n:1..9>` is a number in a range, `<a|b>` one of some words, `<@table>` the id\n" +
	"of a row, `(…)` steps in parentheses, and `[this]` may be left out. " +
	"A list that ends in `…` is given in full below the forms.\n"

// Reference returns a Markdown page on a game's tables and effects, made from the declarations that parse them.
func Reference(sheet *spec.Sheet) string {
	var page strings.Builder
	fmt.Fprintf(&page, "# %s: tables and effects\n\nThis page is generated from the code that reads the tables.\n",
		sheet.Title)
	if len(sheet.Tables) == 0 {
		return page.String() + "\nThe game has no tables.\n"
	}
	page.WriteString("\nEvery table also has the columns `id` (the row's key), `name` (for reports), `source`, " +
		"`cite`, `ranges`\n" +
		"(plausible values of assumed cells) and `notes` (your own). A list has spaces or commas between its items.\n")
	for _, table := range sheet.Tables {
		fmt.Fprintf(&page, "\n## Table `%s`\n\n%s With `--set`, a cell is `%s.ID.COLUMN`.", table.Name,
			table.Text, table.Prefix)
		if table.MaxRows > 0 {
			fmt.Fprintf(&page, " It holds up to %d rows.", table.MaxRows)
		}
		page.WriteString("\n\n| Column | Meaning | Takes | If empty |\n|---|---|---|---|\n")
		for i, column := range table.Columns {
			writeRow(&page, code(column.Name), column.Text, takes(column, table.Columns[:i]), code(column.Default))
		}
	}
	if len(vocabularies(sheet)) > 0 {
		page.WriteString("\n## Writing effects\n\n" + vocabularyGuide)
	}
	for _, v := range vocabularies(sheet) {
		writeVocabulary(&page, v)
	}
	return page.String()
}

func writeVocabulary(page *strings.Builder, v *spec.Vocabulary) {
	lists := v.WordLists()
	fmt.Fprintf(page, "\n## Effects: %s\n\n%s\n\n| Example | Meaning | Form |\n|---|---|---|\n", v.Name, v.Text)
	for _, phrase := range v.Phrases {
		writeRow(page, code(phrase.Example), phrase.Meaning, code(formOf(phrase, lists)))
	}
	if len(lists) > 0 {
		page.WriteString("\n| List | Words |\n|---|---|\n")
	}
	for _, list := range lists {
		writeRow(page, code("<"+list.Label+">"), strings.Join(list.Words, ", "))
	}
}

// formOf leaves out a form that says no more than its example.
func formOf(phrase spec.Phrase, lists []spec.WordList) string {
	if phrase.Pattern == phrase.Example {
		return ""
	}
	return phrase.Form(lists)
}

// vocabularies returns those of a game's columns and parameters, each once.
func vocabularies(sheet *spec.Sheet) (found []*spec.Vocabulary) {
	add := func(kind spec.Type) {
		if kind.Vocabulary != nil && !slices.Contains(found, kind.Vocabulary) {
			found = append(found, kind.Vocabulary)
		}
	}
	for _, table := range sheet.Tables {
		for _, column := range table.Columns {
			add(column.Type)
		}
	}
	for _, p := range sheet.Params {
		add(p.Type)
	}
	return found
}

// takes says what a column holds, without spelling out a long list of choices twice in one table.
func takes(column spec.Column, earlier []spec.Column) string {
	const long = 150
	text := typeText(column.Type)
	for _, other := range earlier {
		if len(text) > long && typeText(other.Type) == text {
			return "the same as " + code(other.Name)
		}
	}
	return text
}

func writeRow(page *strings.Builder, cells ...string) {
	for _, cell := range cells {
		page.WriteString("| " + strings.ReplaceAll(cell, "|", `\|`) + " ")
	}
	page.WriteString("|\n")
}

func code(text string) string {
	if text == "" {
		return ""
	}
	return "`" + text + "`"
}

func typeText(t spec.Type) string {
	switch t.Kind {
	case spec.NumberKind:
		return fmt.Sprintf("%d to %d", t.Min, t.Max)
	case spec.SwitchKind:
		return "true or false"
	case spec.ChoiceKind:
		names := t.Choices
		if t.Table != "" {
			names = append([]string{"an id from " + t.Table}, names...)
		}
		if last := len(names) - 1; last > 0 {
			return strings.Join(names[:last], ", ") + " or " + names[last]
		}
		return strings.Join(names, "")
	case spec.ListKind:
		if t.Min == t.Max {
			return fmt.Sprintf("a list of %d items, each %s", t.Min, typeText(*t.Item))
		}
		return fmt.Sprintf("a list of %d to %d items, each %s", t.Min, t.Max, typeText(*t.Item))
	case spec.EffectKind:
		return "an effect (" + t.Vocabulary.Name + ")"
	default:
		return "text"
	}
}
