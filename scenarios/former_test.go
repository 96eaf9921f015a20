package scenarios

import (
	"bytes"
	"encoding/csv"
	"io/fs"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore"
	"github.com/augur/augur/sim/spec"
)

// Each file of former rows is what an export of that release holds of them.
func TestRowsThatAReleaseShippedAreNotTheUsersOwn(t *testing.T) {
	for _, game := range All() {
		names, _ := fs.Glob(game.Sheet.Files, "tables/former/*.csv")
		for _, name := range names {
			rows, err := fs.ReadFile(game.Sheet.Files, name)
			if err != nil {
				t.Fatal(err)
			}
			preset := game.Sheet.FullName(game.Sheet.Presets[0])
			file := "extends: " + preset + "\nadd:\n  " + strings.TrimSuffix(path.Base(name), ".csv") + ": old.csv\n"
			scenario, err := spec.Catalogue{game.Sheet}.Open("s.yaml",
				spec.StoredFiles(map[string][]byte{"s.yaml": []byte(file), "old.csv": clearing(t, rows)}))
			if err != nil {
				t.Fatalf("%s of %s: %v", name, preset, err)
			}
			if len(scenario.Changes()) == 0 {
				t.Errorf("%s of %s holds only today's rows", name, preset)
			}
			for _, entry := range scenario.Stated() {
				if entry.Param == nil {
					t.Errorf("%s of %s makes %s the user's own", name, preset, entry.ID)
				}
			}
		}
	}
}

// clearing makes empty cells empty under "add" too, as they are under "tables".
func clearing(t *testing.T, table []byte) []byte {
	rows, err := csv.NewReader(bytes.NewReader(table)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range rows[1:] {
		for i, title := range rows[0] {
			if row[i] == "" && !slices.Contains([]string{"name", "cite", "ranges"}, title) {
				row[i] = "(clear)"
			}
		}
	}
	var text bytes.Buffer
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		t.Fatal(err)
	}
	return text.Bytes()
}

func TestATableFromAReleaseNeedNotAllowForLaterCards(t *testing.T) {
	files := map[string][]byte{"s.yaml": []byte(`extends: battlelore/core
tables:
  units: units.csv
set:
  army.daqan_*.units: 4 yeoman_archers
`)}
	sheet, units := battlelore.Game.Sheet, "id,name\n"
	builtIn, err := sheet.BuiltIn("core")
	if err != nil {
		t.Fatal(err)
	}
	for _, row := range builtIn.Rows(sheet.Tables[slices.IndexFunc(sheet.Tables, isUnits)]) {
		if row.ID != "citadel_guards" {
			units += row.ID + ",\n"
		}
	}
	files["units.csv"] = []byte(units)
	scenario, err := spec.Catalogue{sheet}.Open("s.yaml", spec.StoredFiles(files))
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Contains(scenario.Changes(), spec.Change{Kind: spec.Removed, ID: "goal.garrison_towns"}) {
		t.Errorf("the changes are %v", scenario.Changes())
	}
}

func isUnits(table *spec.Table) bool { return table.Name == "units" }
