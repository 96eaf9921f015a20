package cli

import (
	"errors"
	"io"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// parseNested parses a command that comes from a file, and so may do nothing but answer.
func (a *app) parseNested(args []string, where spec.Where) (*call, error) {
	if len(args) > 0 && args[0] == verifyName {
		return nil, spec.Refuse(where, "it holds a verification; verify the result that was checked")
	}
	return a.parseSaved(args, where)
}

// parseSaved is parseNested for a checkpoint, whose command may also be "verify".
func (a *app) parseSaved(args []string, where spec.Where) (*call, error) {
	noCommand := spec.Refuse(where, "it holds no command that can be played again")
	if len(args) == 0 || !slices.ContainsFunc(commands(), func(cmd *command) bool { return cmd.name == args[0] && cmd.answer != nil }) {
		return nil, noCommand
	}
	nested, err := (&app{games: a.games, stdout: io.Discard, stderr: io.Discard}).parse(args)
	if err != nil {
		return nil, within(where, err)
	}
	if nested == nil {
		return nil, noCommand
	}
	for _, o := range nested.command.options {
		if o.incidental && nested.has(o) {
			return nil, spec.Refuse(where, "--%s cannot be set from a file; give it on the command line", o.name)
		}
	}
	nested.nested = true
	return nested, nil
}

// within places the problems of a nested command at the line of the file that holds it.
func within(where spec.Where, err error) error {
	problems, ok := errors.AsType[spec.Problems](err)
	if !ok {
		return err
	}
	var placed spec.Problems
	for _, problem := range problems {
		placed.Add(where, "%s", problem)
	}
	return placed
}

// without drops the options that a command takes from its file instead.
func without(options []option, dropped ...option) []option {
	return slices.DeleteFunc(options, func(o option) bool { return slices.Contains(dropped, o) })
}
