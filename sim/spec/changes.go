package spec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// ChangeKind is the kind of a [Change].
type ChangeKind string

// The kinds, in the order in which they are listed.
const (
	Changed   ChangeKind = "changed"   // a parameter or a cell
	Added     ChangeKind = "added"     // a row, or a number of the scenario's own
	Removed   ChangeKind = "removed"   // a row
	Reordered ChangeKind = "reordered" // the rows of a table
	Skipped   ChangeKind = "skipped"   // a row of a user's file
	Ignored   ChangeKind = "ignored"   // a column or a sheet of a user's file
)

// Change is one way in which a scenario differs from its built-in one, or a part of a user's file that was not read.
type Change struct {
	Kind ChangeKind `json:"kind"`
	// ID is that of the parameter, the cell (PREFIX.ROW.COLUMN), the row (PREFIX.ROW) or the table.
	ID string `json:"id,omitempty"`
	// Old and New are the values. For an added row, New holds its cells.
	Old string `json:"old,omitempty"`
	New string `json:"new,omitempty"`
	// Reading says new card text in plain English. It takes compiled rules, so Changes leaves it empty.
	Reading string `json:"reading,omitempty"`
	// Where and What tell of a part that was not read, without its text.
	Where string `json:"where,omitempty"`
	What  string `json:"what,omitempty"`
}

// String words the change, without its kind.
func (c Change) String() string {
	switch {
	case c.Kind == Changed:
		return fmt.Sprintf("%s %s → %s", c.ID, cmp.Or(c.Old, "(empty)"), cmp.Or(c.New, "(empty)"))
	case c.Kind == Reordered:
		return "the rows of " + c.ID
	case c.Where != "":
		return c.Where + ", " + c.What
	case c.New != "":
		return c.ID + " (" + c.New + ")"
	}
	return c.ID
}

// Changes lists what differs from the built-in scenario, by kind.
func (s *Scenario) Changes() []Change {
	changes := slices.Clone(s.unread)
	for _, p := range s.Sheet.Params {
		// These are the values that are played, and not placeholders.
		was, now := s.origin.paramEntry(p).Value.text, s.paramEntry(p).Value.Written()
		if was != now && s.origin.Get(p).text != s.Get(p).Written() {
			changes = append(changes, Change{Kind: Changed, ID: p.ID, Old: was, New: now})
		}
	}
	for _, p := range s.own {
		changes = append(changes, Change{Kind: Added, ID: "$" + p.ID, New: s.Get(p).Written()})
	}
	for _, table := range s.Sheet.Tables {
		changes = append(changes, table.changes(s.origin.Rows(table), s.Rows(table))...)
	}
	order := []ChangeKind{Changed, Added, Removed, Reordered, Skipped, Ignored}
	slices.SortStableFunc(changes, func(a, b Change) int { return slices.Index(order, a.Kind) - slices.Index(order, b.Kind) })
	return changes
}

func (t *Table) changes(before, after Rows) (changes []Change) {
	// Scenarios share the tables that they leave alone.
	if len(before) > 0 && len(after) > 0 && &before[0] == &after[0] {
		return nil
	}
	var orderBefore, orderAfter []string
	for _, row := range before {
		if after.find(row.ID) == nil {
			changes = append(changes, Change{Kind: Removed, ID: t.Prefix + "." + row.ID})
		} else {
			orderBefore = append(orderBefore, row.ID)
		}
	}
	for _, row := range after {
		id, old := t.Prefix+"."+row.ID, before.find(row.ID)
		if old == nil {
			changes = append(changes, Change{Kind: Added, ID: id, New: row.summary()})
			continue
		}
		if orderAfter = append(orderAfter, row.ID); old.Name != row.Name {
			changes = append(changes, Change{Kind: Changed, ID: id + ".name", Old: old.Name, New: row.Name})
		}
		for i, column := range t.Columns {
			if was, now := old.cells[i].text, row.cells[i].Written(); was != now {
				changes = append(changes, Change{Kind: Changed, ID: id + "." + column.Name, Old: was, New: now})
			}
		}
	}
	if !slices.Equal(orderBefore, orderAfter) {
		changes = append(changes, Change{Kind: Reordered, ID: t.Name})
	}
	return changes
}

// summary gives a row's copies and the cells that differ from their defaults.
func (r Row) summary() string {
	var cells []string
	for i, column := range r.table.Columns {
		if text := r.cells[i].Written(); text != column.Default || column.Name == "copies" {
			cells = append(cells, column.Name+": "+strings.ReplaceAll(text, "\n", " / "))
		}
	}
	return strings.Join(cells, ", ")
}

// Abridge keeps the first few changes of each kind, and counts the others in words, such as "3 more added".
func Abridge(changes []Change, each int) (kept []Change, rest string) {
	var kinds []ChangeKind
	counts := map[ChangeKind]int{}
	for _, change := range changes {
		if counts[change.Kind]++; counts[change.Kind] <= each {
			kept = append(kept, change)
		} else if counts[change.Kind] == each+1 {
			kinds = append(kinds, change.Kind)
		}
	}
	var parts []string
	for _, kind := range kinds {
		parts = append(parts, fmt.Sprintf("%d more %s", counts[kind]-each, kind))
	}
	return kept, strings.Join(parts, ", ")
}
