package spec

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// heading is a column of a user's table, or a key of an inline row.
type heading struct {
	title string
	where Where
	// column is the one that it is read as, or "" for none.
	column string
}

func (h heading) forPeople() bool { return h.title != "" && h.column == "" }

var (
	noteWord = regexp.MustCompile(`(?i)note|comment|remark`)
	// footnoted matches a title that points to a note, as in "copies (see note)", and so does not head one.
	footnoted = regexp.MustCompile(`(?i)\b(see|cf)\b|[(\[*].*(note|comment|remark)|(note|comment|remark)\w*\W*\d`)
)

// forPeople reports whether the title of a column or a sheet marks it as the user's own.
func forPeople(title string) bool {
	return noteWord.MatchString(title) || strings.HasPrefix(title, "#")
}

// copiesTitles are what card-layout tools and people call "copies", as ids.
var copiesTitles = []string{"qty", "quantity", "count", "of_copies", "no_of_copies", "number_of_copies"}

// columnTitled returns the column that a title names, or "".
func (t *Table) columnTitled(title string) string {
	switch name := ID(title); {
	case name != "notes" && slices.Contains(t.columnNames(), name):
		return name
	case t.column("copies") >= 0 && slices.Contains(copiesTitles, name):
		return "copies"
	}
	return ""
}

// nameColumns gives each heading its column. It ignores the user's own, unless one may be meant to be read.
func (r *tableReader) nameColumns(t *Table, headings []heading, cellsUnder func(heading int) []string) {
	var lacking []string
	for _, column := range t.Columns {
		lacking = append(lacking, column.Name)
	}
	for i := range headings {
		h := &headings[i]
		name := t.columnTitled(h.title)
		first := slices.IndexFunc(headings, func(other heading) bool { return other.column == name })
		if name != "" && first >= 0 {
			r.problems.Add(h.where, "the column %q comes twice, as %.40q and %.40q; keep one", name,
				headings[first].title, h.title)
			continue
		}
		h.column, lacking = name, slices.DeleteFunc(lacking, func(column string) bool { return column == name })
	}
	for i, h := range headings {
		switch {
		case h.title == "" || t.columnTitled(h.title) != "" || ID(h.title) == "notes":
		case cellFault(h.title) != "":
			r.problems.Add(h.where, "%s", cellFault(h.title))
		case !forPeople(h.title) || strings.HasPrefix(ID(h.title), "of_") && !noteWord.MatchString(h.title):
			r.problems.Add(h.where, `%s (a column for your own use must have "notes" in its name)`,
				Unknown("column", h.title, t.columnNames()))
		default:
			if meant := mayMean(h.title, lacking, cellsUnder(i)); meant != "" {
				r.problems.Add(h.where,
					`the column %.80q may be meant as %q; name it %[2]q to have it read, or "notes" to have it ignored`,
					h.title, meant)
			}
			r.ignore(h.where.File, fmt.Sprintf("the column %.80q", h.title))
		}
	}
}

// mayMean returns the column, of those that a header lacks, for which a title that looks like the user's own may stand.
func mayMean(title string, lacking, cells []string) string {
	if noteWord.MatchString(title) && !footnoted.MatchString(title) {
		return ""
	}
	mentions := func(name string) bool { return strings.Contains("_"+ID(title)+"_", "_"+name+"_") }
	for _, name := range lacking {
		if mentions(name) || name == "copies" && slices.ContainsFunc(copiesTitles, mentions) {
			return name
		}
	}
	if slices.Contains(lacking, "copies") && !noteWord.MatchString(title) && !numbersRows(cells) {
		return "copies"
	}
	return ""
}

// numbersRows reports whether any numbers among the cells rise from the start, as row numbers do and counts do not.
func numbersRows(cells []string) bool {
	last := -1
	for _, cell := range cells {
		if n, whole := wholeNumber(cell); whole {
			if n <= last || last < 0 && n > 1 {
				return false
			}
			last = n
		}
	}
	return true
}
