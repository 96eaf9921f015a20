package spec

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/program"
)

// Catalogue is the games on offer.
type Catalogue []*Sheet

// Open returns the scenario that a user names: a built-in one or a scenario file.
func (c Catalogue) Open(name string, files *Files) (*Scenario, error) {
	return c.open(name, Where{}, files, nil)
}

func (c Catalogue) open(name string, where Where, files *Files, extending []string) (*Scenario, error) {
	sheet, preset, err := c.find(name, where)
	if err == nil {
		return sheet.BuiltIn(preset)
	}
	path := name
	if len(extending) > 0 {
		path = Beside(extending[len(extending)-1], name)
	}
	if filepath.Ext(name) == "" && !files.Exists(path) {
		return nil, err
	}
	return c.openFile(path, where, files, extending)
}

// find resolves a full name, a game's name, or the part after the slash.
func (c Catalogue) find(typed string, where Where) (*Sheet, string, error) {
	type match struct {
		sheet  *Sheet
		preset Preset
	}
	var matches []match
	var valid []string
	for _, sheet := range c {
		valid = append(valid, sheet.Name)
		expansions := slices.DeleteFunc(slices.Clone(sheet.Presets), func(p Preset) bool { return !p.Expansion })
		for _, preset := range sheet.Presets {
			valid = append(valid, sheet.FullName(preset))
			if ID(typed) == ID(sheet.FullName(preset)) {
				return sheet, preset.Name, nil
			}
			byGame := ID(typed) == ID(sheet.Name) && (len(expansions) != 1 || preset.Expansion)
			if byGame || preset.Name != "" && ID(typed) == ID(preset.Name) {
				matches = append(matches, match{sheet, preset})
			}
		}
	}
	if len(matches) == 1 {
		return matches[0].sheet, matches[0].preset.Name, nil
	}
	if len(matches) == 0 {
		return nil, "", Refuse(where, "unknown scenario %.80q%s \"%s list\" shows them all",
			typed, didYouMean(nearestScenario(typed, valid)), program.Name)
	}
	var names []string
	for _, m := range matches {
		names = append(names, m.sheet.FullName(m.preset))
	}
	return nil, "", Refuse(where, "%q could be several scenarios; pick one of %s", typed, strings.Join(names, ", "))
}

// nearestScenario also compares with the part after the slash, but answers with a full name.
func nearestScenario(typed string, valid []string) string {
	spellings := slices.Clone(valid)
	for _, name := range valid {
		spellings = append(spellings, name[strings.Index(name, "/")+1:])
	}
	if nearest := nearestName(typed, spellings); nearest != "" {
		return valid[slices.Index(spellings, nearest)%len(valid)]
	}
	return ""
}
