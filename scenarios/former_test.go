package scenarios

import (
	"io/fs"
	"path"
	"strings"
	"testing"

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
				spec.StoredFiles(map[string][]byte{"s.yaml": []byte(file), "old.csv": rows}))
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
