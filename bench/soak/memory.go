//go:build linux

package main

import (
	"errors"
	"fmt"

	"github.com/augur/augur/bench/internal/peak"
)

// memorySlack allows for when the collector happens to run.
const memorySlack = 1.15

func checkMemory(augur program) error {
	short, err := peakMemory(augur, *memoryGames/100)
	if err != nil {
		return err
	}
	long, err := peakMemory(augur, *memoryGames)
	if err != nil {
		return err
	}
	fmt.Printf("memory: %d games of Connect Four peak at %.1f MB and %d at %.1f MB, %.2f times as much\n",
		*memoryGames/100, short, *memoryGames, long, long/short)
	if long > short*memorySlack {
		return errors.New("memory grows with the games")
	}
	return nil
}

// peakMemory returns the most megabytes that a run with checkpoints and a report had resident.
func peakMemory(augur program, games int64) (float64, error) {
	cmd := augur.command(runArguments("connect-four", games, "--policy", "random", "--quiet", "--out",
		fmt.Sprint("memory-", games))...)
	if err := cmd.Run(); err != nil {
		return 0, err
	}
	return peak.Megabytes(cmd)
}
