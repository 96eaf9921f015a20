package cli

import (
	"fmt"
	"slices"
	"strings"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/spec"
)

// parser declares the command line to the library, which parses it, prints its help and calls the command.
func (a *app) parser() *urfave.App {
	parser := &urfave.App{
		Name: program.Name, Version: program.Version, Writer: a.stdout, ErrWriter: a.stderr,
		CustomAppHelpTemplate: programPage,
		Usage: a.wrap(program.Name+" has bots play whole board games, "+
			"and says how balanced they are and how sure that is.", 0),
		Description: a.wrap("A SCENARIO is a built-in name or a scenario file. Results go to standard output and notes "+
			"to standard error. Exit status: 0 done, 1 failed, 2 bad input, 3 targets not met, 130 interrupted.", 0),
		// The library would end the process.
		ExitErrHandler: func(*urfave.Context, error) {},
		OnUsageError: func(_ *urfave.Context, err error, _ bool) error {
			return spec.Refuse(spec.Where{}, `%v; flags go after the command, and "%s --help" lists the commands`,
				err, program.Name)
		},
		Action: func(c *urfave.Context) error {
			if c.Args().Present() {
				return unknownCommand(c.App, c.Args().First())
			}
			return urfave.ShowAppHelp(c)
		},
	}
	for _, cmd := range commands {
		parser.Commands = append(parser.Commands, a.newCall(cmd).declare())
		if slices.Contains([]string{"list", "show", "run", "replay"}, cmd.name) {
			parser.UsageText += exampleLines(cmd.examplesFor(a.games)[:1])
		}
	}
	parser.Commands = append(parser.Commands, a.completionCommands()...)
	parser.Commands = append(parser.Commands, &urfave.Command{Name: "version", Hidden: true,
		Action: func(c *urfave.Context) error {
			urfave.ShowVersion(c)
			return nil
		}})
	return parser
}

func unknownCommand(parser *urfave.App, name string) error {
	var names []string
	for _, cmd := range parser.VisibleCommands() {
		names = append(names, cmd.Name)
	}
	return spec.Refuse(spec.Where{}, "%s", spec.Unknown("command", name, names))
}

// newCommand declares a command's name and help.
func (a *app) newCommand(cmd command, operands string) *urfave.Command {
	brief, _, _ := strings.Cut(cmd.summary, ";")
	return &urfave.Command{
		Name: cmd.name, ArgsUsage: operands, HideHelpCommand: true, CustomHelpTemplate: commandPage,
		Usage: a.wrap(brief, commandColumn), Description: a.wrap(program.Name+" "+cmd.name+": "+cmd.summary, 0),
		UsageText: exampleLines(cmd.examplesFor(a.games)),
		OnUsageError: func(c *urfave.Context, err error, _ bool) error {
			where := spec.Where{File: cmd.name}
			name, unknown := strings.CutPrefix(err.Error(), "flag provided but not defined: -")
			if !unknown {
				return spec.Refuse(where, `%v; see "%s %s --help"`, err, program.Name, cmd.name)
			}
			var valid []string
			for _, f := range c.Command.Flags {
				valid = append(valid, "--"+f.Names()[0])
			}
			return spec.Refuse(where, "%s", spec.Unknown("flag", "--"+name, valid))
		},
	}
}

// flag declares a field to the library. Its values stay text until the request reads them, because the library's own
// numbers take 010 for octal and refuse 1e6.
type flag struct {
	*urfave.GenericFlag
	field field.Field
}

func (a *app) newFlag(f field.Field, into field.Texts) flag {
	usage := f.Usage
	if f.Repeats {
		usage += " (repeatable)"
	}
	return flag{&urfave.GenericFlag{Name: string(f.Name), Usage: a.wrap(usage, flagColumn), Value: flagValue{f, into}}, f}
}

func (f flag) String() string {
	return fmt.Sprintf("%s %s\t%s", f.field.Name, f.field.Placeholder, f.Usage)
}

type flagValue struct {
	field field.Field
	into  field.Texts
}

func (v flagValue) Set(text string) error {
	v.into[v.field.Name] = append(v.into[v.field.Name], text)
	return nil
}

func (v flagValue) String() string   { return "" }
func (v flagValue) IsBoolFlag() bool { return v.field.IsSwitch() }

// flagsFirst moves a command's operands behind its flags, since the library stops reading flags at the first operand.
func flagsFirst(parser *urfave.App, args []string) ([]string, error) {
	if len(args) == 0 || parser.Command(args[0]) == nil || parser.Command(args[0]).SkipFlagParsing {
		return args, nil
	}
	flags, operands, unfinished := separate(parser.Command(args[0]), args[1:])
	switch {
	case slices.ContainsFunc(flags, func(f string) bool { return f == "--help" || f == "-help" || f == "-h" }):
		return []string{"help", args[0]}, nil
	case unfinished != nil:
		return nil, spec.Refuse(unfinished.Name.Where(), "needs a value, as in %s %s", unfinished.Name,
			unfinished.Placeholder)
	}
	return slices.Concat(args[:1], flags, []string{"--"}, operands), nil
}

// separate sorts a command's words, and returns any flag that lacks its value.
func separate(cmd *urfave.Command, words []string) (flags, operands []string, unfinished *field.Field) {
	for i := 0; i < len(words); i++ {
		word := words[i]
		if word == "--" {
			return flags, append(operands, words[i+1:]...), unfinished
		}
		if !strings.HasPrefix(word, "-") || word == "-" {
			operands = append(operands, word)
			continue
		}
		flags = append(flags, word)
		for _, declared := range cmd.Flags {
			switch f, ok := declared.(flag); {
			case !ok || f.Name != strings.TrimLeft(word, "-") || f.field.IsSwitch():
			case i+1 == len(words) || strings.HasPrefix(words[i+1], "--"):
				unfinished = &f.field
			default:
				i++
				flags[len(flags)-1] += "=" + words[i]
			}
		}
	}
	return flags, operands, unfinished
}
