package build

import (
	"cmp"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
)

const (
	standInMark     = " †"
	standInNote     = "† is about a stand-in, not a real card."
	correlationNote = "These rates are correlations: a side that is already ahead may be the one that gets there."
)

// family is a group with its stats.
type family struct {
	sim.Group
	stats []*result.Stat
}

// families sorts stats into their groups. Each stat comes with its id, a label and its unit filled in.
func families(groups []sim.Group, stats result.Ordered[*result.Stat]) []family {
	all, at := make([]family, len(groups)), map[string]int{}
	for i, group := range groups {
		all[i].Group, at[group.ID] = group, i
	}
	for _, entry := range stats {
		if entry.Value == nil {
			continue
		}
		stat := *entry.Value
		i, ok := at[stat.Group]
		if !ok {
			i, at[stat.Group] = len(all), len(all)
			all = append(all, family{Group: sim.Group{ID: stat.Group, Title: cmp.Or(stat.Group, "Stats")}})
		}
		stat.ID, stat.Label = entry.ID, cmp.Or(stat.Label, entry.ID)
		if stat.Kind != result.Rate {
			stat.Unit = cmp.Or(stat.Unit, all[i].Unit)
		}
		all[i].stats = append(all[i].stats, &stat)
	}
	return slices.DeleteFunc(all, func(f family) bool { return len(f.stats) == 0 })
}

// headlines keeps the headline stats.
func headlines(all []family) []family {
	var kept []family
	for _, f := range all {
		f.stats = slices.DeleteFunc(slices.Clone(f.stats), func(s *result.Stat) bool {
			return !s.Headline || s.N == 0 && s.Exact == ""
		})
		if len(f.stats) > 0 {
			kept = append(kept, f)
		}
	}
	return kept
}

// statLabel returns a stat's label, marked if it is about a stand-in.
func statLabel(s *result.Stat) string {
	if s.StandIn {
		return s.Label + standInMark
	}
	return s.Label
}

// standInKey explains the mark if any of the stats has it.
func standInKey(all ...family) doc.Note {
	if slices.ContainsFunc(all, func(f family) bool {
		return slices.ContainsFunc(f.stats, func(s *result.Stat) bool { return s.StandIn })
	}) {
		return standInNote
	}
	return ""
}

// valueCell returns a stat's value with its unit.
func valueCell(s *result.Stat) doc.Cell { return valueIn(s.Notation(), s) }

func valueIn(notation result.Notation, s *result.Stat) doc.Cell {
	text := notation.Text(s.Value)
	if s.Value.Known() && s.Unit != "" && s.Kind != result.Rate {
		text += " " + s.Unit
	}
	return doc.Shown(s.Value, text)
}

// intervalCell returns a stat's 95% interval.
func intervalCell(s *result.Stat) doc.Cell {
	if s.N == 0 && s.Exact != "" {
		return doc.Cell{}
	}
	return doc.Shown(s.Low, s.Notation().Span(s.Interval))
}

// countCell returns a count with commas.
func countCell(n int64) doc.Cell { return doc.Shown(n, result.Thousands(n)) }

// statTable lists measured stats, under their groups' titles if headed.
func statTable(headed bool, all ...family) doc.Table {
	t := doc.Table{Columns: []doc.Column{{Title: "Stat"}, {Title: "Value", Right: true}, {Title: "95% interval", Right: true},
		{Title: "Exact", Right: true}, {Title: "Id", Optional: true}, {Title: "Observations", Right: true, Optional: true}}}
	for _, f := range all {
		if headed {
			t.Rows = append(t.Rows, doc.Row{Heading: f.heading()})
		}
		for i, notation := range f.notations() {
			s := f.stats[i]
			var exact doc.Cell
			if s.Exact != "" {
				value := result.Fraction(s.Exact)
				exact = doc.Shown(value, notation.Text(value))
			}
			t.Rows = append(t.Rows, doc.Row{Stat: s.ID, Cells: []doc.Cell{doc.Text(statLabel(s)), valueIn(notation, s),
				doc.Shown(s.Low, notation.Span(s.Interval)), exact, doc.Text(s.ID).Toned(doc.Muted), countCell(s.N)}})
		}
	}
	return t
}

// notations returns one for each stat. Stats of one unit get one more decimal where that lines most of them up.
func (f family) notations() []result.Notation {
	type style struct {
		unit string
		result.Notation
	}
	notations, uses := make([]result.Notation, len(f.stats)), map[style]int{}
	for i, s := range f.stats {
		notations[i] = s.Notation()
		uses[style{s.Unit, notations[i]}]++
	}
	for i, s := range f.stats {
		own, finer := style{s.Unit, notations[i]}, style{s.Unit, notations[i]}
		if finer.Decimals++; 3*uses[finer] >= uses[own] {
			notations[i] = finer.Notation
		}
	}
	return notations
}

func (f family) heading() string {
	if f.Correlation && !strings.Contains(strings.ToLower(f.Title), "correlation") {
		return f.Title + " (a correlation)"
	}
	return f.Title
}

func (f family) note() doc.Note {
	if f.Correlation && !strings.Contains(f.Note, "compare") {
		return doc.Note(strings.TrimSpace(f.Note + " " + correlationNote + " " + quoted("compare") + " measures cause."))
	}
	return doc.Note(f.Note)
}

// statData returns an empty tidy table of stats, with some columns before the usual ones.
func statData(leading ...string) doc.Table {
	return doc.Table{Columns: doc.Columns(slices.Concat(leading,
		[]string{"stat", "group", "label", "kind", "unit", "n", "value", "low", "high", "sd", "exact", "stand_in"})...)}
}

// addStatData adds a row for each stat to a table from [statData].
func addStatData(t *doc.Table, all []family, leading ...doc.Cell) {
	for _, f := range all {
		for _, s := range f.stats {
			var sd doc.Cell
			if s.SD != nil {
				sd = doc.Number(*s.SD)
			}
			t.Add(slices.Concat(leading, doc.Texts(s.ID, f.ID, s.Label, string(s.Kind), s.Unit), []doc.Cell{
				doc.Number(s.N), doc.Number(s.Value), doc.Number(s.Low), doc.Number(s.High), sd, doc.Text(s.Exact),
				doc.Bool(s.StandIn)})...)
		}
	}
}
