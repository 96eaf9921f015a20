package ops

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Verify plays a stored result again and says whether its figures match, and a folder's reports too.
type Verify struct {
	// Result is a result.json or its folder.
	Result string
}

// Form implements [Request].
func (q *Verify) Form() Form {
	return Form{Command: "verify", Operands: operands("RESULT", &q.Result), options: playing, reads: q.Result}
}

func (q *Verify) answer(ctx context.Context, w *work) (*result.Result, error) {
	// Readers open the whole result, whatever a checkpoint beside it holds.
	name := filepath.Join(q.Result, result.FileName)
	if !disk.Exists(name) {
		name = result.FileAt(q.Result)
	}
	file, err := result.ReadStored(name)
	if err != nil {
		return nil, err
	}
	stored, err := result.Decode(name, file)
	if err != nil {
		return nil, err
	}
	where := spec.Where{File: name}
	if !stored.Complete {
		return nil, spec.Refuse(where, "the result is incomplete; run its command again to finish it, then verify that")
	}
	asked, err := readWords(stored.Command, where)
	if _, verifies := asked.(*Verify); verifies {
		return nil, spec.Refuse(where, "it holds a verification; verify the result that was checked")
	}
	w.lab.Files, w.lab.NoExamples, w.stored = stored.Carried(), false, true
	if err == nil && stored.FromOtherBuild() {
		// A rehearsal tells the stored request's own faults from those of this one's folder.
		_, err = w.rehearse(asked)
	}
	if problems, refused := errors.AsType[spec.Problems](err); refused && stored.FromOtherBuild() {
		r := study.Verification(stored)
		r.OtherBuild = "This build refuses its command or files (" + problems[0].String() + ")."
		return r, nil
	}
	if err != nil {
		return nil, err
	}
	replayed, err := w.answer(ctx, asked)
	if err != nil {
		return nil, err
	}
	return q.compare(stored, file, replayed)
}

func (q *Verify) compare(stored *result.Result, file []byte, replayed *result.Result) (*result.Result, error) {
	// The stored command was played, however it spells its values.
	replayed.Command = stored.Command
	r, err := study.Verify(stored, file, replayed)
	if err != nil || !r.Complete {
		return r, err
	}
	why := "Its rules or methods differ from this build's, so the figures do too."
	if r.Match && isFolder(q.Result) {
		why = "The figures in " + result.FileName + " match, but this build draws the reports otherwise."
		if err := verifyReports(r.Verification, stored, q.Result); err != nil {
			return nil, err
		}
	}
	if !r.Match && stored.FromOtherBuild() {
		r.OtherBuild, r.Mismatches = why, []result.Mismatch{}
	}
	return r, nil
}

// verifyReports compares the reports, charts and tuned files that a folder has with those that its result gives.
func verifyReports(v *result.Verification, stored *result.Result, dir string) error {
	drawn, err := reports.Files(stored)
	if err != nil {
		return err
	}
	tuned := tunedFiles(stored, dir)
	maps.Copy(drawn, tuned)
	for _, name := range workspace.ReportsIn(dir) {
		if drawn[name] == nil {
			drawn[name] = []byte{}
		}
	}
	for _, name := range slices.Sorted(maps.Keys(drawn)) {
		if !disk.Exists(filepath.Join(dir, name)) {
			continue
		}
		found, err := result.ReadStored(filepath.Join(dir, name))
		if err != nil {
			return err
		}
		if tuned[name] != nil {
			found, drawn[name] = wayToBase.ReplaceAll(found, []byte("$1")), wayToBase.ReplaceAll(drawn[name], []byte("$1"))
		}
		study.VerifyReport(v, name, found, drawn[name])
	}
	return nil
}

// wayToBase matches the folders before the file that a tuned one builds on, which depend on where the folder stood.
var wayToBase = regexp.MustCompile(`(?m)^((?:extends|base): )"\.\..*/`)
