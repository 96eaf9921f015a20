//go:build linux

package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/augur/augur/sim/result"
)

// mostRows keeps the rows of a fast game from filling the disk.
const mostRows = 500_000

// checkKills kills runs of one scenario after another until it has made all its kills.
func checkKills(augur program) error {
	scenarios, err := augur.scenarios()
	if err != nil {
		return err
	}
	rand.Shuffle(len(scenarios), func(i, j int) { scenarios[i], scenarios[j] = scenarios[j], scenarios[i] })
	made, runs := 0, 0
	for ; made < *kills; runs++ {
		scenario := scenarios[runs%len(scenarios)]
		n, err := killOneRun(augur, scenario, *kills-made)
		if err != nil {
			return fmt.Errorf("kills, %s: %w", scenario, err)
		}
		made += n
	}
	fmt.Printf("kills: after %d kills at random moments, all %d runs ended with the bytes of an unbroken run\n", made, runs)
	return nil
}

// gamesForRunTime finds how many games take about the time asked for.
func gamesForRunTime(augur program, scenario string) (int64, error) {
	for games := int64(100); ; games *= 4 {
		start := time.Now()
		if err := augur.command(runArguments(scenario, games, "--quiet")...).Run(); err != nil {
			return 0, err
		}
		if took := time.Since(start); took > *runTime/10 {
			return max(1, int64(float64(games)*runTime.Seconds()/took.Seconds())), nil
		}
	}
}

func killOneRun(augur program, scenario string, most int) (made int, err error) {
	games, err := gamesForRunTime(augur, scenario)
	if err != nil {
		return 0, err
	}
	whole, broken := filepath.Join(augur.dir, "whole"), filepath.Join(augur.dir, "broken")
	defer func() { err = errors.Join(err, os.RemoveAll(whole), os.RemoveAll(broken)) }()
	into := func(dir string) *exec.Cmd {
		args := runArguments(scenario, games, "--quiet", "--out", dir)
		if games <= mostRows {
			args = append(args, "--rows", filepath.Join(dir, "rows.csv"))
		}
		return augur.command(args...)
	}
	if err := into(whole).Run(); err != nil {
		return 0, err
	}
	var saved []int64
	for {
		cmd := into(broken)
		if err := cmd.Start(); err != nil {
			return made, err
		}
		if made < most {
			// Killing a process that has been waited for does nothing.
			time.AfterFunc(rand.N(*runTime*2/3), func() { _ = cmd.Process.Kill() })
		}
		if err := cmd.Wait(); err == nil {
			break
		} else if cmd.ProcessState.Exited() {
			return made, err
		}
		made++
		now := int64(0)
		if r, err := result.Load(broken); err == nil {
			now = r.Games
		}
		if saved = append(saved, now); !slices.IsSorted(saved) {
			return made, fmt.Errorf("saved games were lost: after each kill the folder opened with %v", saved)
		}
	}
	fmt.Printf("  %s, %d games: %d kills, with %v games saved\n", scenario, games, made, saved)
	// The checkpoints may differ, and all else must not.
	out, err := exec.Command("diff", "--brief", "--recursive", "--exclude=checkpoint", whole, broken).CombinedOutput()
	if err != nil {
		return made, fmt.Errorf("the folders differ (%w):\n%s", err, out)
	}
	return made, nil
}
