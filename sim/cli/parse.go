package cli

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strings"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/spec"
)

// parse reads a command line. It returns no call if it has answered by itself, as it does for --help.
func (a *app) parse(args []string) (*call, error) {
	switch {
	case len(args) == 0 || len(args) == 1 && (args[0] == "help" || asksForHelp(args[0])):
		return nil, a.help(nil)
	case args[0] == "help" || asksForHelp(args[0]):
		args = []string{args[1], "--help"}
	case slices.Contains([]string{"--version", "-v", "version"}, args[0]):
		_, err := fmt.Fprintln(a.stdout, program.Name, "version", program.Version)
		return nil, err
	case args[0] == completeWord:
		return nil, a.complete(args[1:])
	}
	cmd, err := findCommand(args[0])
	if err != nil {
		return nil, err
	}
	args, err = cmd.flagsFirst(args)
	if errors.Is(err, flag.ErrHelp) {
		return nil, a.help(cmd)
	}
	if err != nil {
		return nil, err
	}
	var parsed *call
	parser := &urfave.App{
		Name: program.Name, HideHelp: true, Writer: a.stdout, ErrWriter: a.stderr, DisableSliceFlagSeparator: true,
		Commands:       []*urfave.Command{cmd.declare(func(flags *urfave.Context) { parsed = a.newCall(cmd, flags) })},
		ExitErrHandler: func(*urfave.Context, error) {},
	}
	if err := parser.Run(append([]string{parser.Name}, args...)); err != nil {
		return nil, spec.Refuse(spec.Where{}, `%v; see "%s %s --help"`, err, program.Name, cmd.name)
	}
	return parsed, parsed.checkOperands()
}

func asksForHelp(arg string) bool {
	return slices.Contains([]string{"--help", "-help", "-h", "--h"}, arg)
}

func findCommand(name string) (*command, error) {
	names := []string{"help", "--help", "--version"}
	for _, cmd := range commands() {
		if cmd.name == name {
			return cmd, nil
		}
		names = append(names, cmd.name)
	}
	if strings.HasPrefix(name, "-") {
		return nil, spec.Refuse(spec.Where{}, `%.80q is not a command; flags go after the command, and "%s --help" lists the commands`, name, program.Name)
	}
	return nil, spec.Refuse(spec.Where{}, "%s", spec.Unknown("command", name, names))
}

func (cmd *command) declare(parsed func(*urfave.Context)) *urfave.Command {
	declared := &urfave.Command{
		Name: cmd.name, HideHelp: true,
		OnUsageError: func(_ *urfave.Context, err error, _ bool) error { return err },
		Action: func(flags *urfave.Context) error {
			parsed(flags)
			return nil
		},
	}
	for _, o := range cmd.options {
		declared.Flags = append(declared.Flags, o.declare())
	}
	return declared
}

// declare keeps every value of a flag, so that one given twice is noticed.
func (o option) declare() urfave.Flag {
	if o.value == "" {
		return &urfave.BoolFlag{Name: o.name}
	}
	return &urfave.StringSliceFlag{Name: o.name, KeepSpace: true}
}

// flagsFirst moves a command's operands behind its flags, since the library stops reading flags at the
// first operand, and refuses unknown names with the nearest valid one.
func (cmd *command) flagsFirst(args []string) ([]string, error) {
	flags, operands := []string{cmd.name}, []string{"--"}
	switches := map[string]string{}
	for rest := args[1:]; len(rest) > 0; {
		arg := rest[0]
		rest = rest[1:]
		if arg == "--" {
			operands = append(operands, rest...)
			break
		}
		if !strings.HasPrefix(arg, "-") || arg == "-" {
			operands = append(operands, arg)
			continue
		}
		if asksForHelp(arg) {
			return nil, flag.ErrHelp
		}
		name, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		o, err := cmd.option(name)
		if err != nil {
			return nil, err
		}
		if o.value == "" {
			value = cmp.Or(value, "true")
			if cmp.Or(switches[name], value) != value {
				return nil, spec.Refuse(o.where(), "is given twice; keep one")
			}
			switches[name] = value
		}
		flags = append(flags, arg)
		if o.value != "" && !hasValue {
			if len(rest) == 0 || strings.HasPrefix(rest[0], "--") {
				return nil, spec.Refuse(o.where(), "needs a value, as in --%s %s", o.name, o.value)
			}
			flags, rest = append(flags, rest[0]), rest[1:]
		}
	}
	return append(flags, operands...), nil
}

func (cmd *command) option(name string) (option, error) {
	valid := []string{"--help"}
	for _, o := range cmd.options {
		if o.name == name {
			return o, nil
		}
		valid = append(valid, "--"+o.name)
	}
	return option{}, spec.Refuse(spec.Where{File: cmd.name}, "%s", spec.Unknown("flag", "--"+name, valid))
}

func (o option) where() spec.Where { return spec.Where{File: "--" + o.name} }
