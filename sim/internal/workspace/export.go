package workspace

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/spec"
)

// exportLedger is apart from a result's, since a run may write to the folder of the export that it reads.
const exportLedger = ".augur-export"

// Export writes a scenario's files to a folder, all of them or none. Each export counts as another run.
func Export(dir string, files map[string][]byte, terms Terms) error {
	const instead = "pick another folder"
	l, names := OpenLedger(dir, exportLedger, terms), slices.Sorted(maps.Keys(files))
	if len(l.Files) == 0 {
		// Nobody edits the reference, so it dates an earlier export. Without one, no file is old enough.
		ended := modified(l.path(export.ReferenceFile))
		for _, name := range names {
			if !modified(l.path(name)).Before(ended.Add(-writingTime)) && disk.Exists(l.path(export.ScenarioFile)) {
				l.adopt(name, files[name], ended)
			}
		}
	}
	if err := l.Check(instead, l.changes(files)...); err != nil {
		return err
	}
	taken := slices.DeleteFunc(names, func(name string) bool { return !disk.Exists(filepath.Join(dir, name)) })
	if len(taken) > 0 && !terms.Overwrite {
		return spec.Refuse(spec.Where{File: dir}, "already holds %s; %s, or add --overwrite to replace them",
			strings.Join(taken, ", "), instead)
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return spec.Refuse(spec.Where{File: dir}, "cannot be made (%v); %s", err, instead)
	}
	left, err := l.write(files)
	if err != nil {
		return err
	}
	return l.Check(instead, left...)
}
