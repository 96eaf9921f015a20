//go:build linux

// Soak checks what is too slow for the tests: that kills lose nothing, that arm64 gives the same figures,
// and that memory does not grow with games. Run it inside the repository.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/augur/augur/sim/result"
)

var (
	parts          = flag.String("parts", "memory,kills,arm64", "the parts to run")
	only           = flag.String("only", "", "for kills and arm64, use only scenarios whose names contain this")
	workers        = flag.Int("workers", 2, "the workers of each run")
	kills          = flag.Int("kills", 50, "the number of kills")
	runTime        = flag.Duration("run-time", 6*time.Second, "about how long a run that is to be killed takes unbroken")
	armGames       = flag.Int64("arm64-games", 50, "the games for each scenario and shipped policy")
	armSearchGames = flag.Int64("arm64-search-games", 2, "the games of each game with a search bot")
	memoryGames    = flag.Int64("memory-games", 100_000_000, "the games of the long run; the short one plays a hundredth")
)

func main() {
	flag.Parse()
	if err := soak(); err != nil {
		fmt.Fprintln(os.Stderr, "soak:", err)
		os.Exit(1)
	}
}

func soak() error {
	// Memory comes first, while this process is still small; see peak.Megabytes.
	names, checks := []string{"memory", "kills", "arm64"}, []func(program) error{checkMemory, checkKills, checkArm64}
	chosen := strings.Split(*parts, ",")
	for _, name := range chosen {
		if !slices.Contains(names, name) {
			return fmt.Errorf("there is no part %q; choose from %v", name, names)
		}
	}
	dir, err := os.MkdirTemp("", "augur-soak")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	augur, err := build(dir, "amd64")
	if err != nil {
		return err
	}
	for i, name := range names {
		if slices.Contains(chosen, name) {
			err = errors.Join(err, checks[i](augur))
		}
	}
	return err
}

// program is a build of Augur and the folder in which it runs.
type program struct {
	dir  string
	argv []string
}

func build(dir, arch string) (program, error) {
	path := filepath.Join(dir, "augur-"+arch)
	cmd := exec.Command("go", "build", "-o", path, "github.com/augur/augur/cmd/augur")
	cmd.Env, cmd.Stderr = append(os.Environ(), "GOARCH="+arch, "CGO_ENABLED=0"), os.Stderr
	return program{dir, []string{path}}, cmd.Run()
}

func (p program) command(args ...string) *exec.Cmd {
	cmd := exec.Command(p.argv[0], slices.Concat(p.argv[1:], args)...)
	cmd.Dir, cmd.Stderr = p.dir, os.Stderr
	return cmd
}

// ask decodes a command's JSON.
func (p program) ask(into any, args ...string) error {
	out, err := p.command(append(args, "--format", "json", "--quiet")...).Output()
	if err != nil {
		return fmt.Errorf("augur %s: %w", strings.Join(args, " "), err)
	}
	return json.Unmarshal(out, into)
}

func (p program) scenarios() (names []string, err error) {
	var listing result.Listing
	if err := p.ask(&listing, "list"); err != nil {
		return nil, err
	}
	for _, scenario := range listing.Scenarios {
		if strings.Contains(scenario.Name, *only) {
			names = append(names, scenario.Name)
		}
	}
	if len(names) == 0 {
		return nil, fmt.Errorf("no scenario's name contains %q", *only)
	}
	return names, nil
}

func runArguments(scenario string, games int64, more ...string) []string {
	return append([]string{"run", scenario, "--games", strconv.FormatInt(games, 10), "--workers",
		strconv.Itoa(*workers)}, more...)
}
