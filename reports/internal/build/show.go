package build

import (
	"fmt"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

func show(d *doc.Document, r *result.Result) error {
	about := r.Description
	if about == nil {
		return missing("its description")
	}
	all := families(r.Groups, r.Stats)
	d.Add(
		doc.Titled("Parameters", doc.Note("Change one with --set ID=VALUE."), parameterTable(about.Params)),
		doc.Titled("Tables", tableSummaries(about.Tables)),
		doc.Titled("Rule ledger", ledgerTable(about.Rules)),
		doc.Titled("Stats", declaredTable(all), doc.Note("* is a headline stat."), standInKey(all...)),
		doc.Titled("Facts for strategies", factTable(about)),
		doc.Titled("Policies", policyTable(about.Strategies)),
	)
	d.Data = showData(about, all)
	return nil
}

func allowed(p result.Param) string {
	var parts []string
	if p.Min != nil && p.Max != nil {
		parts = append(parts, fmt.Sprintf("%d to %d", *p.Min, *p.Max))
	}
	if len(p.Choices) > 0 {
		parts = append(parts, strings.Join(p.Choices, ", "))
	}
	if p.Low != nil && p.High != nil {
		parts = append(parts, fmt.Sprintf("plausible: %d to %d", *p.Low, *p.High))
	}
	if len(p.Plausible) > 0 {
		parts = append(parts, "plausible: "+strings.Join(p.Plausible, " or "))
	}
	return strings.Join(parts, "; ")
}

func parameterTable(params result.Ordered[result.Param]) doc.Table {
	t := doc.Table{Columns: doc.Columns("Id", "Value", "Source", "Meaning")}
	for _, entry := range params {
		p := entry.Value
		meaning := p.Text
		if limits := allowed(p); limits != "" {
			meaning = strings.TrimSpace(meaning + " (" + limits + ")")
		}
		t.Add(doc.Text(entry.ID), doc.Text(valueText(p.Value)), sourceCell(p.Source, p.Cite), doc.Text(meaning))
	}
	return t
}

func tableSummaries(tables result.Ordered[result.Table]) doc.List {
	var list doc.List
	for _, entry := range tables {
		t := entry.Value
		list = append(list, doc.Item{Text: fmt.Sprintf("%s: %s. Cells are %s. Columns: %s. Rows (%s): %s.", entry.ID,
			strings.TrimSuffix(t.Text, "."), t.Cell, strings.Join(t.Columns, ", "), rowsBySource(t),
			strings.Join(t.IDs, ", "))})
	}
	return list
}

func declaredTable(all []family) doc.Table {
	t := doc.Table{Columns: doc.Columns("Id", "Kind", "Label")}
	for _, f := range all {
		t.Rows = append(t.Rows, doc.Row{Heading: f.heading()})
		for _, s := range f.stats {
			id := s.ID
			if s.Headline {
				id += " *"
			}
			t.Add(doc.Texts(id, string(s.Kind), statLabel(s))...)
		}
	}
	return t
}

func factTable(about *result.Description) doc.Table {
	t := doc.Table{Columns: doc.Columns("Fact", "About the", "Meaning")}
	for _, entry := range about.Facts {
		meaning := entry.Value.Meaning
		if names := entry.Value.Names; len(names) > 0 {
			meaning += " (" + strings.Join(names, ", ") + ")"
		}
		if whole := entry.Value.Expected; whole != "" {
			meaning += " In whole units it is " + whole + "."
		}
		about := "move"
		if entry.Value.Position {
			about = "position"
		}
		t.Add(doc.Texts(entry.ID, about, meaning)...)
	}
	return t
}

func policyTable(strategies result.Ordered[string]) doc.Table {
	t := doc.Table{Columns: doc.Columns("Policy", "How it plays")}
	for _, entry := range strategies {
		t.Add(doc.Texts(entry.ID, entry.Value)...)
	}
	return t
}

func showData(about *result.Description, all []family) doc.Table {
	t := doc.Table{Columns: doc.Columns("part", "id", "value", "source", "text")}
	add := func(part, id string, value doc.Cell, source, text string) {
		t.Add(doc.Text(part), doc.Text(id), value, doc.Text(source), doc.Text(text))
	}
	for _, entry := range about.Params {
		value := doc.Text(valueText(entry.Value.Value))
		if number, ok := entry.Value.Value.(float64); ok {
			value = doc.Number(number)
		}
		add("parameter", entry.ID, value, string(entry.Value.Source), entry.Value.Text)
	}
	for _, entry := range about.Tables {
		add("table", entry.ID, doc.Number(len(entry.Value.IDs)), "", entry.Value.Text)
	}
	for _, entry := range about.Rules {
		add("rule", entry.ID, doc.Text(entry.Value.Status), string(entry.Value.Source), entry.Value.Text)
	}
	for _, f := range all {
		for _, s := range f.stats {
			add("stat", s.ID, doc.Text(string(s.Kind)), "", f.Title+": "+statLabel(s))
		}
	}
	for _, entry := range about.Facts {
		add("fact", entry.ID, doc.Cell{}, "", entry.Value.Meaning)
	}
	for _, entry := range about.Strategies {
		add("policy", entry.ID, doc.Cell{}, "", entry.Value)
	}
	return t
}
