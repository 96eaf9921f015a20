package build

import (
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
	"github.com/augur/augur/sim/result"
)

// mostStepCharts keeps a step short; its table has every shown stat.
const mostStepCharts = 10

func study(d *doc.Document, r *result.Result) error {
	if r.Study == nil {
		return missing("its steps")
	}
	d.Title, d.Subtitle = r.Title, r.Author
	d.Add(doc.Paragraph(r.Commentary))
	d.Data = statData("step", "command", "subject", "variant", "part")
	commands := doc.Table{Columns: doc.Columns("Step", "Command", "Games", "Digest")}
	var scenarios []doc.Block
	described := map[string]bool{}
	for i, step := range r.Steps {
		section, err := stepSection(step)
		if err != nil {
			return err
		}
		d.Add(section)
		for _, part := range step.Parts {
			addPartData(&d.Data, i+1, part)
			digest := ""
			if s := part.Result.Scenario; s != nil {
				if digest = s.Digest; !described[s.Game] {
					described[s.Game] = true
					scenarios = append(scenarios,
						doc.Section{Title: s.Game + ", as in " + s.Name, Folded: true, Blocks: scenarioMethod(s)})
				}
			}
			commands.Add(doc.Number(i+1), doc.Text(plain.CommandLine(part.Result.Command)),
				countCell(part.Result.Games), doc.Text(digest))
		}
	}
	d.Add(intervalGuide(), method(r, append(
		[]doc.Block{doc.Section{Title: "Commands", Folded: true, Blocks: []doc.Block{commands}}}, scenarios...)...))
	return nil
}

func partName(part result.Part) string {
	return strings.TrimSuffix(part.Subject+", "+part.Variant, ", ")
}

// addPartData adds every stat that a part holds: its own, those of its two sides, or those of its cells.
func addPartData(t *doc.Table, step int, part result.Part) {
	r := part.Result
	add := func(name string, of *result.Result, stats result.Ordered[*result.Stat]) {
		addStatData(t, families(of.Groups, stats),
			append([]doc.Cell{doc.Number(step)}, doc.Texts(string(r.Kind), part.Subject, part.Variant, name)...)...)
	}
	add("", r, r.Stats)
	switch {
	case r.Kind == result.CompareKind:
		add("A", r.Runs[0], r.Runs[0].Stats)
		add("B", r.Runs[1], r.Runs[1].Stats)
	case r.Kind == result.SweepKind:
		for _, cell := range r.Cells {
			var settings []string
			for _, value := range cell.Set {
				settings = append(settings, value.ID+"="+valueText(value.Value))
			}
			add(strings.Join(settings, " "), r, cell.Stats)
		}
	case r.Tuning != nil && r.Best != nil:
		add("best", r, r.Best.Stats)
	}
}

func stepSection(step result.Step) (doc.Section, error) {
	section := doc.Titled(step.Title, doc.Paragraph(step.Commentary))
	var notices []string
	var details []doc.Block
	if len(step.Parts) == 0 {
		return section, missing("a step's results")
	}
	for _, part := range step.Parts {
		own, err := Document(part.Result)
		if err != nil {
			return section, err
		}
		if own.Notice != "" && !slices.ContainsFunc(notices, func(seen string) bool {
			return gist(seen) == gist(own.Notice)
		}) {
			notices = append(notices, own.Notice)
		}
		detail := doc.Section{Title: partName(part), Folded: len(step.Parts) > 1, Blocks: partBlocks(step, part.Result, own)}
		for _, warning := range own.Warnings {
			section.Add(doc.List{{Tag: "warning", Tone: doc.Unsure, Text: partName(part) + ": " + warning}})
		}
		details = append(details, detail)
	}
	for _, notice := range notices {
		section.Add(doc.Note(notice))
	}
	switch {
	case len(step.Parts) == 1:
		section.Add(details[0].(doc.Section).Blocks...)
	case len(step.Shown) > 0 && step.Parts[0].Result.Stats != nil:
		section.Add(doc.Only(doc.Short, stepChanges(step)...))
		section.Add(sideBySide(step)...)
		section.Add(doc.Only(doc.Detailed, details...))
	default:
		section.Add(details...)
	}
	return section, nil
}

// gist is a notice's list of stand-ins, without the count and the command that vary by scenario.
func gist(notice string) string {
	first, _, _ := strings.Cut(notice, "Assumed values")
	return first
}

// partBlocks returns a part's own report without its closing sections. A run or its odds are cut down
// to the findings and the stats shown.
func partBlocks(step result.Step, r *result.Result, own *doc.Document) []doc.Block {
	if r.Kind == result.RunKind || r.Kind == result.OddsKind {
		shown := families(r.Groups, slices.DeleteFunc(slices.Clone(r.Stats), func(s result.Entry[*result.Stat]) bool {
			return !slices.Contains(step.Shown, s.ID)
		}))
		blocks := append(changeSections(r), findingList(r.Findings))
		if len(step.Parts) == 1 {
			for _, f := range shown {
				blocks = append(blocks, f.figures(r.Findings)...)
			}
			table := statTable
			if r.Kind == result.OddsKind {
				table = exactTable
			}
			blocks = append(blocks, table(true, shown...), standInKey(shown...))
		}
		return append(blocks, bandsSection(r, statsByID(r)))
	}
	body := slices.DeleteFunc(doc.Visible(own.Blocks, doc.Page), func(b doc.Block) bool {
		section, ok := b.(doc.Section)
		return ok && (section.Title == methodTitle || section.Title == guideTitle || section.Folded)
	})
	return []doc.Block{doc.Only(doc.Page, body...), doc.Only(doc.Terminal, own.Blocks...)}
}

// sideBySide draws each shown stat with a row for each subject and a series for each variant.
func sideBySide(step result.Step) []doc.Block {
	var subjects, variants []string
	stats := make([]map[string]*result.Stat, len(step.Parts))
	for i, part := range step.Parts {
		if stats[i] = statsByID(part.Result); !slices.Contains(subjects, part.Subject) {
			subjects = append(subjects, part.Subject)
		}
		if !slices.Contains(variants, part.Variant) {
			variants = append(variants, part.Variant)
		}
	}
	var charts []chart.Intervals
	var shown []*result.Stat
	for _, id := range step.Shown {
		at := slices.IndexFunc(stats, func(own map[string]*result.Stat) bool { return own[id] != nil })
		if at < 0 {
			continue
		}
		s := stats[at][id]
		c := chart.Intervals{Title: fullLabel(step.Parts[at].Result, s), X: statAxis(s), Note: "Lines are 95% intervals."}
		c.X.Include = []float64{0}
		rows, series := subjects, variants
		if len(subjects) == 1 {
			rows, series = variants, subjects
		}
		if len(series) > 1 {
			c.Series = series
		}
		for _, row := range rows {
			c.Rows = append(c.Rows,
				chart.Row{Label: row, Estimates: slices.Repeat([]chart.Estimate{chart.Missing()}, len(series))})
		}
		for i, part := range step.Parts {
			if own := stats[i][id]; own != nil {
				row, column := slices.Index(subjects, part.Subject), slices.Index(variants, part.Variant)
				if len(subjects) == 1 {
					row, column = column, row
				}
				c.Rows[row].Estimates[column] = estimate(own.Interval)
			}
		}
		charts, shown = append(charts, c), append(shown, s)
	}
	blocks := figuresOf(charts[:min(len(charts), mostStepCharts)])
	for some := range slices.Chunk(shown, shortColumns) {
		t := doc.Table{Columns: doc.Columns("Scenario")}
		for _, s := range some {
			t.Columns = append(t.Columns, doc.Column{Title: markedID(s), Right: true})
		}
		for i, part := range step.Parts {
			row := doc.Texts(partName(part))
			for _, s := range some {
				row = append(row, plusMinus(stats[i][s.ID]))
			}
			t.Add(row...)
		}
		blocks = append(blocks, t)
	}
	return append(blocks, doc.Note("± is the longer side of the 95% interval."), standInKey(family{stats: shown}))
}
