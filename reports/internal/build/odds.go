package build

import (
	"strconv"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

// longFraction is the length above which a fraction is left to JSON and CSV.
const longFraction = 25

func odds(d *doc.Document, r *result.Result) error {
	all := families(r.Groups, r.Stats)
	if len(all) == 0 {
		return missing("its stats")
	}
	d.Subtitle += " · exact odds"
	d.Add(findingsSection(r.Findings), doc.Only(doc.Terminal, exactTable(true, all...), standInKey(all...)))
	d.Data = doc.Table{Columns: doc.Columns("stat", "group", "label", "kind", "unit", "outcome", "value",
		"exact", "stand_in")}
	distributions := 0
	for _, f := range all {
		section := doc.Titled(f.heading(), f.note())
		section.Add(f.figures(nil)...)
		section.Add(exactTable(false, f), standInKey(f))
		for _, s := range f.stats {
			addExactData(&d.Data, s)
			section.Add(doc.Section{Title: "Distribution: " + statLabel(s), Folded: true,
				Blocks: []doc.Block{distributionTable(s)}})
			distributions += min(1, len(s.Distribution))
		}
		d.Add(doc.Only(doc.Page, section))
	}
	// The answer about one roll is its distributions, so the short form has them too.
	in := doc.Long
	if _, roll := r.Stats.Get("roll.need"); roll || len(all) == 1 {
		in = doc.Terminal
	} else if distributions > 0 {
		d.Add(doc.Only(doc.Short, doc.Note("--all also prints "+counted(int64(distributions), "distribution")+".")))
	}
	for _, f := range all {
		for _, s := range f.stats {
			d.Add(doc.Only(in, doc.Titled(f.Title+": "+statLabel(s), distributionTable(s))))
		}
	}
	d.Add(method(r))
	return nil
}

func fractionCell(exact string) doc.Cell {
	if len(exact) > longFraction {
		return doc.Shown(result.Fraction(exact), "in the JSON").Toned(doc.Muted)
	}
	return doc.Shown(result.Fraction(exact), exact)
}

func exactTable(headed bool, all ...family) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Stat"}, {Title: "Value", Right: true}, {Title: "Exact", Right: true},
		{Title: "Id", Optional: true}}}
	for _, f := range all {
		if headed {
			t.Rows = append(t.Rows, doc.Row{Heading: f.heading()})
		}
		for _, s := range f.stats {
			t.Rows = append(t.Rows, doc.Row{Stat: s.ID,
				Cells: []doc.Cell{doc.Text(statLabel(s)), valueCell(s), fractionCell(s.Exact),
					doc.Text(s.ID).Toned(doc.Muted)}})
		}
	}
	return t
}

func outcomeCell(outcome string) doc.Cell {
	if value, err := strconv.Atoi(outcome); err == nil {
		return doc.Number(value)
	}
	return doc.Text(outcome)
}

func chanceCell(chance result.Number) doc.Cell {
	return doc.Shown(chance,
		result.NotationOf(result.Rate, result.Interval{Value: chance, Low: chance, High: chance}).Text(chance))
}

func distributionTable(s *result.Stat) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Value", Right: true}, {Title: "Chance", Right: true},
		{Title: "Exact", Right: true}, {Title: "This or more", Right: true}}}
	atLeast := make([]result.Number, len(s.Distribution)+1)
	for i := len(s.Distribution) - 1; i >= 0; i-- {
		atLeast[i] = atLeast[i+1] + result.Fraction(s.Distribution[i].Value)
	}
	atLeast[0] = 1
	for i, entry := range s.Distribution {
		t.Add(outcomeCell(entry.ID), chanceCell(result.Fraction(entry.Value)), fractionCell(entry.Value),
			chanceCell(min(1, atLeast[i])))
	}
	return t
}

// addExactData adds a row for a stat, and one of kind "chance" for each outcome of its distribution.
func addExactData(t *doc.Table, s *result.Stat) {
	add := func(kind string, outcome doc.Cell, value result.Number, exact string) {
		t.Add(append(doc.Texts(s.ID, s.Group, s.Label, kind, s.Unit), outcome, doc.Number(value), doc.Text(exact),
			doc.Bool(s.StandIn))...)
	}
	add(string(s.Kind), doc.Cell{}, s.Value, s.Exact)
	for _, entry := range s.Distribution {
		add("chance", outcomeCell(entry.ID), result.Fraction(entry.Value), entry.Value)
	}
}
