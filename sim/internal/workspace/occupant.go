package workspace

import (
	"fmt"
	"path/filepath"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// stored returns the folder's result.json, or nil.
func (f Folder) stored() *result.Result {
	r, _ := result.Load(filepath.Join(f.Dir, result.FileName))
	return r
}

func runOf(r *result.Result) checkpoint.Run {
	return checkpoint.Run{Command: r.Command, Files: r.Carried().Contents()}
}

// occupant describes what a run's result would replace in the folder, or returns "" if that is its own.
func (f Folder) occupant(run checkpoint.Run) string {
	old := f.stored()
	if old == nil {
		for _, name := range append([]string{result.FileName}, ReportsIn(f.Dir)...) {
			if disk.Exists(filepath.Join(f.Dir, name)) {
				return "a " + name + " that is not part of a whole Augur result"
			}
		}
		return ""
	}
	theirs := runOf(old)
	theirs.Build = run.Build
	if unlike := theirs.Unlike(run, f.Identify); unlike != "" {
		return "a result from " + unlike
	}
	if run.Version != "" && run.Version != old.Version {
		return "a result from another version (" + old.Version + ")"
	}
	if f.Identify(old.Command).Games > f.Identify(run.Command).Games {
		return fmt.Sprintf("a result of more games (%.300s)", reports.CommandLine(old.Command))
	}
	return ""
}

// AdmitMerge refuses to merge a run over the result of another, as where shards were copied into a used folder.
func (f Folder) AdmitMerge(run checkpoint.Run) error {
	if f.Overwrite || f.stored() == nil {
		return nil
	}
	if occupant := f.occupant(run); occupant != "" {
		return spec.Refuse(spec.Where{File: f.Dir},
			"the folder holds %s; move the shards to another folder, or add --overwrite to replace it", occupant)
	}
	return nil
}
