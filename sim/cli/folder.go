package cli

import (
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

var overwriteOption = option{name: "overwrite", incidental: true,
	usage: "replace the files of a different run, but never an input or a file that you have edited"}

// terms returns the call's terms for replacing files, given those that it has read.
func (c *call) terms(read map[string][]byte) workspace.Terms {
	inputs := slices.Collect(maps.Keys(read))
	if c.command.readsResult && isResult(c.operands[0]) {
		inputs = append(inputs, resultFile(c.operands[0]))
	}
	return workspace.Terms{Overwrite: c.has(overwriteOption), Inputs: inputs, Note: c.say}
}

// resultFile returns the file that [result.Load] reads for an operand.
func resultFile(path string) string {
	if info, err := os.Stat(path); err != nil || !info.IsDir() {
		return path
	}
	if partial := filepath.Join(path, result.PartialName); disk.Exists(partial) {
		return partial
	}
	return filepath.Join(path, result.FileName)
}

// folder returns the call's output folder, given the files that it has read.
func (c *call) folder(read map[string][]byte) workspace.Folder {
	folder := workspace.Folder{Dir: c.text(outOption), Terms: c.terms(read), Extras: extraFiles}
	if c.command.fileNames != nil {
		folder.Planned = c.command.fileNames(c)
	}
	return folder
}

// claim asks for the output folder on behalf of a run.
func (c *call) claim(run checkpoint.Run, share runner.Share) checkpoint.Claim {
	return c.folder(run.Files).Claim(run, share)
}

// extraFiles returns what the command of a result writes beside the reports.
func extraFiles(r *result.Result, dir string) map[string][]byte {
	for _, cmd := range commands() {
		if len(r.Command) > 0 && cmd.name == r.Command[0] && cmd.files != nil {
			return cmd.files(r, dir)
		}
	}
	return nil
}

func (c *call) noteWritten() { c.note("Wrote the result and its report to %s", c.text(outOption)) }
