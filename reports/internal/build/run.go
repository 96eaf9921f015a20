package build

import (
	"fmt"
	"slices"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
)

// longTable is the number of rows above which a table that repeats a chart starts folded.
const longTable = 12

func run(d *doc.Document, r *result.Result) error {
	all := families(r.Groups, r.Stats)
	if len(all) == 0 {
		return missing("its stats")
	}
	short := headlines(all)
	d.Add(
		findingsSection(r.Findings),
		doc.Only(doc.Short|doc.Page, doc.Titled("Headline figures", statTable(true, short...), standInKey(short...))),
		doc.Only(doc.Long, doc.Titled("All figures", statTable(true, all...), standInKey(all...))),
		doc.Only(doc.Page, resultSections(all, r.Findings)...),
		bandsSection(r, statsByID(r)),
		ruleUseSection(r.Decided),
		doc.Only(doc.Short, doc.Note(
			fmt.Sprintf("--all prints all %d stats; --out DIR writes the report with its charts.", len(r.Stats)))),
		doc.Only(doc.Page, examplesSection(r)),
		intervalGuide(),
		method(r),
	)
	d.Data = statData()
	addStatData(&d.Data, all)
	return nil
}

// findingsSection lists findings, each with what it rests on.
func findingsSection(findings []result.Finding) doc.Section {
	return doc.Titled("Findings", findingList(findings))
}

func findingList(findings []result.Finding) doc.List {
	tones := map[result.Balance]doc.Tone{result.Balanced: doc.Good, result.Imbalanced: doc.Bad,
		result.BalanceUndecided: doc.Unsure}
	var list doc.List
	for _, finding := range findings {
		item := doc.Item{Tag: string(finding.Verdict), Tone: tones[finding.Verdict], Text: finding.Text,
			Aside: "no assumed cards"}
		switch {
		case finding.StandIn:
			item.Aside = "about assumed cards"
		case finding.Assumed:
			item.Aside = "rests on assumed cards"
		}
		list = append(list, item)
	}
	return list
}

// resultSections puts balance first, then the game's own groups, and last what shows any game's health.
func resultSections(all []family, findings []result.Finding) []doc.Block {
	var balance, own, summary, health, usage []family
	for _, f := range all {
		switch {
		case f.Balance != "":
			balance = append(balance, f)
		case f.ID == "health":
			summary = append(summary, f)
		case f.ID == "length" || f.ID == "lead":
			health = append(health, f)
		case f.Usage:
			usage = append(usage, f)
		default:
			own = append(own, f)
		}
	}
	healthSection := doc.Titled("Game health", statTable(false, summary...))
	healthSection.Add(groupSections(slices.Concat(health, usage), findings)...)
	return []doc.Block{
		doc.Titled("Balance", groupSections(balance, findings)...),
		doc.Titled("Results", groupSections(own, findings)...),
		healthSection,
	}
}

// groupSections gives each group its charts and its table.
func groupSections(all []family, findings []result.Finding) []doc.Block {
	var sections []doc.Block
	for _, f := range all {
		section := doc.Titled(f.heading(), f.note())
		section.Add(f.figures(findings)...)
		table := []doc.Block{statTable(false, f), standInKey(f)}
		if len(f.stats) > longTable || f.Chart == sim.Timeline {
			table = []doc.Block{doc.Section{Title: "Table of " + counted(int64(len(f.stats)), "figure"),
				Blocks: table, Folded: true}}
		}
		section.Add(table...)
		sections = append(sections, section)
	}
	return sections
}

// ruleUseSection says how often each rule of a strategy decided a move.
func ruleUseSection(uses []result.RuleUse) doc.Section {
	t := doc.Table{Columns: []doc.Column{{Title: "Strategy"}, {Title: "Rule"}, {Title: "Moves decided", Right: true}}}
	for _, use := range uses {
		t.Add(doc.Text(use.Policy), doc.Text(use.Rule), countCell(use.Moves))
	}
	return doc.Titled("Strategy rules", t)
}

func examplesSection(r *result.Result) doc.Section {
	section := doc.Titled("Games to read")
	for _, example := range r.Examples {
		section.Add(doc.Section{Title: fmt.Sprintf("%s (game %d; %s)", example.Label, example.Game, example.Why),
			Folded: true, Blocks: []doc.Block{doc.Code(fmt.Sprintf("%s replay %s --game %d", result.Program(),
				result.FileName, example.Game)), doc.Replay(example.Events)}})
	}
	return section
}
