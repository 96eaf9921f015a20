package cli

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const verifyName = "verify"

func verifyCommand() *command {
	return &command{
		name: verifyName, summary: "play a stored result again and say whether its figures match, and a folder's reports too",
		operands: "RESULT", fewest: 1, most: 1, plays: true,
		examples: []string{"verify report/result.json"},
		options:  without(playOptions(), setOption, playersOption, gamesOption, seedOption, policyOption, allOption),
		answer:   answerVerify,

		readsResult: true,
		status: func(r *result.Result) int {
			if !r.Match {
				return exitFailed
			}
			return exitDone
		},
	}
}

func answerVerify(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	path, dir := c.operands[0], ""
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		// Readers open the whole result, whatever a checkpoint beside it holds.
		if dir, path = path, filepath.Join(path, result.FileName); !disk.Exists(path) {
			path = resultFile(dir)
		}
	}
	where := spec.Where{File: path}
	file, err := result.ReadStored(path)
	if err != nil {
		return nil, err
	}
	stored, err := result.Decode(path, file)
	if err != nil {
		return nil, err
	}
	if !stored.Complete {
		return nil, spec.Refuse(where, "the result is incomplete; run its command again to finish it, then verify that")
	}
	if stored.FromOtherBuild() && stored.Kind != result.VerifyKind {
		if problems, refused := errors.AsType[spec.Problems](c.rehearseAgain(stored, where, lab)); refused {
			r := study.Verification(stored)
			r.OtherBuild = "This build refuses its command or files (" + problems[0].String() + ")."
			return r, nil
		}
	}
	replayed, err := c.playAgain(ctx, stored, where, *lab)
	if err != nil {
		return nil, err
	}
	r, err := study.Verify(stored, file, replayed)
	if err != nil || !r.Complete {
		return r, err
	}
	why := "Its rules or methods differ from this build's, so the figures do too."
	if r.Match && dir != "" {
		why = "The figures in " + result.FileName + " match, but this build draws the reports otherwise."
		if err := verifyReports(r.Verification, stored, dir); err != nil {
			return nil, err
		}
	}
	if !r.Match && stored.FromOtherBuild() {
		r.OtherBuild, r.Mismatches = why, []result.Mismatch{}
	}
	return r, nil
}

// playAgain answers the command of a stored result from the files that it carries.
func (c *call) playAgain(ctx context.Context, stored *result.Result, where spec.Where, lab study.Lab) (*result.Result, error) {
	again, err := c.parseNested(stored.Command, where)
	if err != nil {
		return nil, err
	}
	lab.Files, lab.NoExamples = stored.Carried(), false
	return again.answer(ctx, &lab)
}

// rehearseAgain starts a stored command already interrupted, to tell its own faults from those of this call's --out.
func (c *call) rehearseAgain(stored *result.Result, where spec.Where, lab *study.Lab) error {
	stopped, stop := context.WithCancel(context.Background())
	stop()
	_, err := c.playAgain(stopped, stored, where, study.Lab{Games: lab.Games, Player: &runner.Pool{}})
	return err
}

// verifyReports compares the reports and charts that a folder has with those that its result gives.
func verifyReports(v *result.Verification, stored *result.Result, dir string) error {
	drawn, err := reports.Files(stored)
	if err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(drawn)) {
		if path := filepath.Join(dir, name); disk.Exists(path) {
			found, err := result.ReadStored(path)
			if err != nil {
				return err
			}
			study.VerifyReport(v, name, found, drawn[name])
		}
	}
	return nil
}
