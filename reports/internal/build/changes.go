package build

import (
	"slices"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// shortChanges is how many changes of each kind a report opens with.
const shortChanges = 5

// changeSections says what differs from the built-in scenario, in a result's scenario or in each side of a comparison.
func changeSections(r *result.Result) []doc.Block {
	blocks := []doc.Block{changeSection("What differs", r.Scenario)}
	if r.Comparison != nil && len(r.Runs) == 2 && !slices.Contains(r.Runs, nil) {
		blocks = append(blocks, changeSection("How A differs", r.Runs[0].Scenario),
			changeSection("How B differs", r.Runs[1].Scenario))
	}
	return blocks
}

// stepChanges gives a section for each of a step's scenarios, where its parts are only shown side by side.
func stepChanges(step result.Step) (blocks []doc.Block) {
	var subjects []string
	for _, part := range step.Parts {
		// What tells a subject's parts apart is in their names.
		if !slices.Contains(subjects, part.Subject) && part.Result.Scenario != nil &&
			part.Result.Scenario.Name != part.Result.Scenario.Base {
			subjects, blocks = append(subjects, part.Subject),
				append(blocks, changeSection("How "+partName(part)+" differs", part.Result.Scenario))
		}
	}
	return blocks
}

func changeSection(title string, s *result.Scenario) doc.Section {
	if s == nil {
		return doc.Section{}
	}
	section, all := doc.Titled(title+" from the built-in "+s.Base), changeList(s.Changes)
	first, rest := spec.Abridge(s.Changes, shortChanges)
	if rest == "" {
		section.Add(all)
		return section
	}
	section.Add(
		doc.Only(doc.Short, changeList(first), doc.Note("And "+rest+"; --all prints them.")),
		doc.Only(doc.Long, all),
		doc.Only(doc.Page, changeList(first), doc.Note("And "+rest+"; "+result.FileName+" lists all.")),
	)
	return section
}

func changeList(changes []spec.Change) (list doc.List) {
	for _, change := range changes {
		item := doc.Item{Tag: string(change.Kind), Text: change.String()}
		if change.Reading != "" {
			item.Text += " — " + change.Reading
		}
		if change.Kind == spec.Skipped || change.Kind == spec.Ignored {
			item.Tone = doc.Unsure
		}
		list = append(list, item)
	}
	return list
}
