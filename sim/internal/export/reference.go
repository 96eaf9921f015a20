package export

import (
	"fmt"
	"strings"

	"github.com/augur/augur/sim/spec"
)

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
	sections := wordSections(sheet)
	if len(sections) > 0 {
		page.WriteString("\n## Writing effects\n\n" + vocabularyGuide)
	}
	for _, section := range sections {
		fmt.Fprintf(&page, "\n%s %s\n\n", strings.Repeat("#", 2+section.depth), section.title)
		if section.text != "" {
			page.WriteString(section.text + "\n\n")
		}
		page.WriteString("| Example | Meaning | Form |\n|---|---|---|\n")
		for _, entry := range section.entries {
			writeRow(&page, code(entry.example), entry.meaning, code(entry.form))
		}
	}
	return page.String()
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
