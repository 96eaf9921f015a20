package build

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const (
	guideTitle  = "How to read an interval"
	methodTitle = "Method"
)

// intervalGuide tells a page's reader how to read an interval. It goes just before the method.
func intervalGuide() doc.Block {
	return doc.Only(doc.Page, doc.Titled(guideTitle,
		doc.Paragraph("Each figure comes from a limited number of games, so luck moves it a little. Its 95% "+
			"interval is the range "+
			"that is likely to hold the figure that endless games would give: such ranges miss about 1 time in 20. "+
			"Four times the games halve the range."),
		doc.Paragraph("An interval covers luck only. It does not cover assumed cards, or the ways in which bots "+
			"play unlike people. "+
			quoted("sensitivity")+" measures the first, and a run with a stronger --policy tests the second."),
		doc.Paragraph("Verdicts use wider intervals, corrected so that all of them hold together with 95% confidence. "+
			"Undecided means that more games are needed, not that there is no difference."),
	))
}

// method ends a page with all that a reader needs to judge a result and to play it again.
func method(r *result.Result, more ...doc.Block) doc.Block {
	section := doc.Titled(methodTitle, provenance(r))
	section.Add(more...)
	if r.Scenario != nil {
		section.Add(scenarioMethod(r.Scenario)...)
	}
	if len(r.Command) > 0 {
		section.Add(doc.Titled("To reproduce it", doc.Code(plain.CommandLine(r.Command)),
			doc.Note(fmt.Sprintf("%s plays it again from %s alone, and says whether the figures match.",
				quoted("verify "+result.FileName), result.FileName))))
	}
	return doc.Only(doc.Page, section)
}

func provenance(r *result.Result) doc.Table {
	t := doc.Table{Columns: doc.Columns("Item", "Value")}
	add := func(item, value string) {
		if value != "" {
			t.Add(doc.Texts(item, value)...)
		}
	}
	add("Version", r.Version)
	if s := r.Scenario; s != nil {
		add("Scenario", s.Name)
		if s.Base != s.Name {
			add("Built on", s.Base)
		}
		add("Digest of the rules and data", s.Digest)
	}
	if r.Games > 0 {
		add("Games", result.Thousands(r.Games))
		add("Seed", fmt.Sprint(r.Seed))
	}
	add("Bots, by seat", strings.Join(r.Policies, ", "))
	add("The author's own files", strings.Join(slices.Sorted(maps.Keys(r.Files)), ", "))
	return t
}

// scenarioMethod gives a scenario's changed values, sources and rule ledger.
func scenarioMethod(s *result.Scenario) []doc.Block {
	changed := doc.Table{Columns: doc.Columns("Id", "Value")}
	values := doc.Table{Columns: doc.Columns("Id", "Value", "Source")}
	for _, entry := range s.Params {
		id, value := doc.Text(entry.ID), doc.Text(valueText(entry.Value.Value))
		values.Add(id, value, sourceCell(entry.Value.Source, entry.Value.Cite))
		if entry.Value.Source == spec.Yours {
			changed.Add(id, value)
		}
	}
	tables := doc.Table{Columns: doc.Columns("Table", "Holds", "Rows by source")}
	for _, entry := range s.Tables {
		tables.Add(doc.Texts(entry.ID, entry.Value.Text, rowsBySource(entry.Value))...)
		if yours := entry.Value.Rows[spec.Yours]; yours > 0 {
			changed.Add(doc.Texts(entry.ID, counted(int64(yours), "row")+" of this table")...)
		}
	}
	changes := doc.Titled("Changed values", changed)
	if len(s.Changes) > 0 {
		// The report opens with them.
		changes.Blocks = nil
	} else if len(changed.Rows) == 0 {
		changes.Add(doc.Paragraph("None: this is the built-in scenario."))
	}
	key := doc.Note("Printed is in the rulebook, sourced is from the public source named, assumed is a stand-in " +
		"or a guess, " +
		"and yours was set by the author of this report.")
	return []doc.Block{changes,
		doc.Section{Title: "Sources", Folded: true, Blocks: []doc.Block{key, tables, values}},
		doc.Section{Title: "Rule ledger", Folded: true, Blocks: []doc.Block{ledgerTable(s.Rules)}},
	}
}

func sourceCell(source spec.Source, cite string) doc.Cell {
	cell := doc.Text(string(source))
	if cite != "" {
		cell.Text += " (" + cite + ")"
	}
	if source == spec.Assumed {
		cell.Tone = doc.Unsure
	}
	return cell
}

func rowsBySource(t result.Table) string {
	var parts []string
	for _, source := range slices.Sorted(maps.Keys(t.Rows)) {
		parts = append(parts, fmt.Sprintf("%d %s", t.Rows[source], source))
	}
	return strings.Join(parts, ", ")
}

func ledgerTable(rules result.Ordered[result.Rule]) doc.Table {
	t := doc.Table{Columns: doc.Columns("Id", "Rule", "Source", "Status")}
	for _, entry := range rules {
		rule := entry.Value
		text, status := rule.Text, doc.Text(rule.Status)
		switch {
		case rule.Reason != "":
			text, status.Tone = text+" Why omitted: "+rule.Reason, doc.Unsure
		case rule.Dormant:
			status = doc.Text(rule.Status + ", not in play here").Toned(doc.Muted)
		}
		t.Add(doc.Text(entry.ID), doc.Text(text), sourceCell(rule.Source, rule.Cite), status)
	}
	return t
}

// quoted returns one of the program's commands as a sentence names it.
func quoted(command string) string { return `"` + result.Program() + " " + command + `"` }
