// Package layout_test holds the directions in which Augur's packages may import each other.
package layout_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const module = "github.com/augur/augur/"

var contract = []string{"sim", "sim/spec", "sim/odds"}

func withContract(others ...string) []string { return slices.Concat(contract, others) }

// mayImport gives what each part may import besides its own sub-packages. Data flows from scenario to
// rules, workers, tallies, result and reports, and only the programs know a game by name.
var mayImport = map[string][]string{
	"sim/odds":           nil,
	"sim/stats":          nil,
	"sim/spec":           nil,
	"sim":                contract,
	"sim/kit":            contract,
	"sim/cards":          withContract("sim/kit"),
	"scenarios/*":        withContract("sim/kit", "sim/cards"),
	"scenarios":          {"sim", "scenarios/*"},
	"policies":           contract,
	"sim/runner":         withContract("sim/stats"),
	"sim/result":         withContract("sim/stats", "sim/internal/yamlout"),
	"reports":            withContract("sim/stats", "sim/result"),
	"sim/internal/study": withContract("sim/stats", "sim/result", "sim/runner", "sim/internal/field", "policies"),
	"sim/simtest":        withContract("sim/result", "sim/runner", "sim/internal/study", "policies"),
	"sim/internal/ops": withContract("sim/result", "sim/runner", "sim/internal/field", "sim/internal/study", "policies",
		"reports", "sim/internal/checkpoint", "sim/internal/disk", "sim/internal/export", "sim/internal/workspace",
		"sim/internal/slurm"),
	"sim/cli": withContract("sim/result", "sim/runner", "sim/internal/field", "sim/internal/ops", "sim/internal/export",
		"policies", "reports"),

	"sim/internal/field":      {"sim/spec"},
	"sim/internal/program":    nil,
	"sim/internal/toy":        withContract("sim/kit"),
	"sim/internal/export":     withContract("sim/internal/yamlout"),
	"sim/internal/yamlout":    {"sim/spec"},
	"sim/internal/disk":       nil,
	"sim/internal/checkpoint": withContract("sim/stats", "sim/result", "sim/runner", "sim/internal/disk"),
	"sim/internal/workspace": withContract("sim/result", "sim/runner", "reports",
		"sim/internal/checkpoint", "sim/internal/disk", "sim/internal/export"),
	"sim/internal/slurm": {"sim/runner", "reports", "sim/internal/checkpoint", "sim/internal/disk"},

	"cmd":   {"scenarios", "sim/cli"},
	"bench": withContract("scenarios", "policies", "reports", "sim/stats", "sim/result", "sim/runner", "sim/cli"),
	"docs":  withContract("sim/kit", "sim/cards", "sim/cli"),
}

// partOf returns the line of mayImport that governs a package, and the folder that the line stands for.
func partOf(pkg string) (part, folder string) {
	steps := strings.Split(pkg, "/")
	switch {
	case len(steps) > 1 && steps[0] == "scenarios":
		return "scenarios/*", path.Join(steps[:2]...)
	case len(steps) > 2 && steps[0] == "sim" && steps[1] == "internal":
		folder = path.Join(steps[:3]...)
	case len(steps) > 1 && steps[0] == "sim":
		folder = path.Join(steps[:2]...)
	default:
		folder = steps[0]
	}
	return folder, folder
}

// rooms are the packages of a game. Each may import those before it, and the game's root may import all.
var rooms = []string{"internal/board", "internal/content", "internal/play", "internal/facts", ""}

// roomOf returns the place of a game's package in rooms, or -1. A room may have packages of its own.
func roomOf(pkg, game string) int {
	steps := strings.Split(strings.TrimPrefix(pkg, game), "/")[1:]
	return slices.Index(rooms, path.Join(steps[:min(2, len(steps))]...))
}

func allowed(from, to string) bool {
	part, folder := partOf(from)
	target, targetFolder := partOf(to)
	if part == "scenarios/*" && folder == targetFolder {
		room := roomOf(to, folder)
		return room >= 0 && room <= roomOf(from, folder)
	}
	return folder == targetFolder || slices.Contains(mayImport[part], target) ||
		target == "sim/internal/program" && strings.HasPrefix(part, "sim/")
}

func TestImportsRunOneWay(t *testing.T) {
	repository, unseen := os.DirFS("../../.."), maps.Clone(mayImport)
	err := fs.WalkDir(repository, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(repository, name)
		if err != nil {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, source, parser.ImportsOnly)
		if err != nil {
			return err
		}
		part, _ := partOf(path.Dir(name))
		delete(unseen, part)
		for _, imported := range file.Imports {
			if to, ours := strings.CutPrefix(strings.Trim(imported.Path.Value, `"`), module); ours &&
				!allowed(path.Dir(name), to) {
				t.Errorf("%s imports %s, but %s may import only %v", name, to, part, mayImport[part])
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for part := range unseen {
		t.Errorf("%s has a line but no code", part)
	}
}

func TestTheWrongWaysAreRefused(t *testing.T) {
	for _, way := range [][2]string{
		{"scenarios/pig", "sim/runner"}, {"scenarios/pig", "policies"}, {"scenarios/pig", "scenarios/uprising"},
		{"sim/internal/study", "scenarios/pig"}, {"sim/cli", "scenarios"}, {"sim/cli", "sim/internal/study"},
		{"sim/internal/study", "sim/internal/ops"}, {"reports/internal/build", "sim/runner"},
		{"policies", "reports"}, {"sim/unlisted", "sim"},
		{"scenarios/uprising/internal/play", "scenarios/uprising/internal/facts"},
		{"scenarios/uprising/internal/content", "scenarios/uprising/internal/play"},
		{"scenarios/uprising/internal/board", "scenarios/uprising/internal/content"},
		{"scenarios/uprising/internal/facts", "scenarios/uprising"},
		{"scenarios/uprising", "scenarios/uprising/internal/unlisted"},
	} {
		if allowed(way[0], way[1]) {
			t.Errorf("%s may import %s", way[0], way[1])
		}
	}
}
