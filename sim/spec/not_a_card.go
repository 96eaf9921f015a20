package spec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Some rows look like cards and are not: totals, and known cards whose ids are mistyped.

var (
	totalWord   = regexp.MustCompile(`^((sub)?total[es]?|sum|summe|gesamt|totaal|average)$`)
	besideTotal = []string{"grand", "sub", "all", "of", "in", "the", "number", "count", "copies", "card", "cards", "deck"}
)

// isTotal reports whether a record sums up others: its label says so, and it holds figures alone and no source.
func (t *Table) isTotal(rec record, last bool) bool {
	words := slices.DeleteFunc(strings.Split(ID(rec.label()), "_"), func(word string) bool {
		own := strings.Split(t.Name, "_")
		return slices.Contains(besideTotal, word) || slices.Contains(own, word) || slices.Contains(own, word+"s") ||
			strings.Trim(word, "0123456789") == ""
	})
	if len(words) != 1 || !totalWord.MatchString(words[0]) || rec.fields["source"] != "" ||
		!last && !strings.Contains(words[0], "total") {
		return false
	}
	return t.figuresAlone(rec)
}

// sumsUp reports whether a record holds the sums of several others, whatever its label: of their copies and of at
// least one more column, and nothing else.
func (t *Table) sumsUp(rec record, above []record) bool {
	sums := 0
	for _, c := range t.Columns {
		total, filled := wholeNumber(rec.fields[c.Name])
		if c.Type.Kind != NumberKind || !filled {
			continue
		}
		plain, byCopies := 0, 0
		for _, other := range above {
			n, _ := wholeNumber(other.fields[c.Name])
			copies, _ := wholeNumber(other.fields["copies"])
			plain, byCopies = plain+n, byCopies+n*copies
		}
		if total != plain && total != byCopies {
			return false
		}
		sums += min(1, max(total, -total))
	}
	return len(above) > 2 && sums > 1 && rec.fields["copies"] != "" && rec.fields["source"] == "" && t.figuresAlone(rec)
}

func (t *Table) figuresAlone(rec record) bool {
	return !slices.ContainsFunc(t.Columns, func(c Column) bool {
		cell := rec.fields[c.Name]
		return c.Type.Kind != NumberKind && c.Type.Kind != SwitchKind &&
			strings.Trim(cell, "0123456789.,-–") != "" && cell != rec.label() && cellFault(cell) == ""
	})
}

const blankRow = `%.80q is a new row that sets nothing but copies%s If a blank one is meant, write "yours" as its source`

// refuseBlank refuses a new card that sets nothing but its copies, which is most often a known one mistyped. A source
// shows that it is meant, and so does a name beside the id if neither is near a known one.
func (r *tableReader) refuseBlank(t *Table, rec record, known Rows) {
	sets := func(c Column) bool { return c.Name != "copies" && rec.fields[c.Name] != "" }
	if t.column("copies") < 0 || len(t.Columns) == 1 || rec.fields["source"] != "" || slices.ContainsFunc(t.Columns, sets) {
		return
	}
	id, name := rec.fields["id"], rec.fields["name"]
	spellings := known.IDs()
	for _, row := range known {
		spellings = append(spellings, row.nameID)
	}
	hint := "."
	if near := cmp.Or(nearestName(ID(id), spellings), nearestName(ID(name), spellings)); near != "" {
		hint = didYouMean(known.called(near)[0].ID)
	} else if name != "" && name != id {
		return
	} else if len(known) > 0 {
		hint = "; the known ids are " + listed(known.IDs()) + "."
	}
	r.problems.Add(rec.at("id"), blankRow, id, hint)
}

// refuseLookalike refuses an added card that is as blank as [tableReader.refuseBlank]'s, though it spells out some
// defaults or has a source, if its id is near a known one.
func (r *tableReader) refuseLookalike(t *Table, rec record, known Rows) {
	spelt := rec.fields["source"] != ""
	for _, c := range t.Columns {
		if text := rec.fields[c.Name]; c.Name != "copies" && text != "" {
			v, err := c.Type.parse(text, r.base.rowIDs)
			if spelt = true; err != nil || v.text != c.Default {
				return
			}
		}
	}
	id := ID(rec.fields["id"])
	near := nearestName(id, known.IDs())
	// Ids that differ in their numbers alone, as those of a series do, are no slip.
	if !spelt || near == "" || strings.TrimRight(near, "0123456789") == strings.TrimRight(id, "0123456789") ||
		t.column("copies") < 0 || len(t.Columns) == 1 || Source(ID(rec.fields["source"])) == Yours {
		return
	}
	r.problems.Add(rec.at("id"), blankRow, rec.fields["id"], didYouMean(near))
}
