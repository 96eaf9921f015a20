package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"

	"github.com/augur/augur/bench/internal/peak"
	"github.com/augur/augur/reports"
	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim/cli"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

// shortRun is the smaller of the two runs that show how time and memory grow.
const shortRun = 20_000

// processRows come first, while this program is still too small to hide its children's memory.
func processRows() []row {
	growth := sync.OnceValues(measureGrowth)
	of := func(figure func(short, long usage) float64) func() (float64, error) {
		return func() (float64, error) {
			runs, err := growth()
			return figure(runs[0], runs[1]), err
		}
	}
	return []row{
		{"ten times the games: time", "times as long", 10.5, false, of(func(short, long usage) float64 {
			return long.seconds / short.seconds
		})},
		{"ten times the games: memory", "times the peak", 1.1, false, of(func(short, long usage) float64 {
			return long.megabytes / short.megabytes
		})},
		{"peak memory, with the report", "MB", 100, false, of(func(_, long usage) float64 { return long.megabytes })},
		{"start-up", "heuristic seasons", 100, false, startUp},
	}
}

func runnerRows() []row {
	profile := sync.OnceValues(profileRun)
	percent := func(frames ...string) func() (float64, error) {
		return func() (float64, error) {
			times, err := profile()
			return 100 * times.share(frames...), err
		}
	}
	return []row{
		{"two workers", "times one worker", 1.9, true, twoWorkers},
		// Workers wait for each other only in give and take, which also advance the bar and encode the checkpoint.
		{"work that cannot run in parallel", "% of a run's time", 0.3, false,
			percent("(*dispatch).give", "(*dispatch).take")},
		{"that, with saving beside the workers", "% of a run's time", 0.3, false,
			percent("(*dispatch).give", "(*dispatch).take", "/checkpoint.", "(*keeper)")},
		{"drawing a report", "times 10,000 seasons", 3, false, reportCost},
	}
}

var program = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "augur.exe")
	build := exec.Command("go", "build", "-o", path, "github.com/augur/augur/cmd/augur")
	build.Stderr = os.Stderr
	return path, build.Run()
})

type usage struct{ seconds, megabytes float64 }

func runProgram(args ...string) (usage, *exec.Cmd, error) {
	path, err := program()
	if err != nil {
		return usage{}, nil, err
	}
	cmd := exec.Command(path, append([]string{"run", mainJob, "--quiet"}, args...)...)
	took := wallTimeOf(func() { err = cmd.Run() })
	return usage{seconds: took.Seconds()}, cmd, err
}

// measureGrowth takes the time without a report, whose fixed cost would flatter the ratio, and the
// memory with one.
func measureGrowth() (runs [2]usage, err error) {
	for i, games := range []string{fmt.Sprint(shortRun), fmt.Sprint(10 * shortRun)} {
		if runs[i], _, err = runProgram("--games", games); err != nil {
			return runs, err
		}
		_, cmd, err := runProgram("--games", games, "--out", filepath.Join(scratch, games))
		if err != nil {
			return runs, err
		}
		if runs[i].megabytes, err = peak.Megabytes(cmd); err != nil {
			return runs, err
		}
	}
	return runs, nil
}

func startUp() (float64, error) {
	w, err := newWork(mainJob, "heuristic")
	if err != nil {
		return 0, err
	}
	const seasons = 200
	return medianOf(3**samples, func() float64 {
		run, _, runErr := runProgram("--games", "1")
		if runErr != nil {
			err = runErr
		}
		return run.seconds / wallTimeOf(func() { w.play(&runner.Pool{Workers: 1}, seasons) }).Seconds() * seasons
	}), err
}

func twoWorkers() (float64, error) {
	w, err := newWork(mainJob, "heuristic")
	if err != nil {
		return 0, err
	}
	games := w.gamesIn(5 * slice)
	timed := func(workers int) float64 {
		return wallTimeOf(func() { w.play(&runner.Pool{Workers: workers}, games) }).Seconds()
	}
	return medianOf(*samples, func() float64 { return timed(1) / timed(2) }), nil
}

// profileRun profiles the real command with checkpoints on. The report at the end is a fixed cost, and is
// left out by stopping the run.
func profileRun() (stackTimes, error) {
	ctx, stop := context.WithTimeout(context.Background(), 15*time.Second)
	defer stop()
	args := []string{"run", mainJob, "--games", "1e9", "--out", filepath.Join(scratch, "serial")}
	return stackTimesOf(func() { cli.Run(ctx, args, io.Discard, io.Discard, scenarios.All()...) })
}

func reportCost() (float64, error) {
	dir := filepath.Join(scratch, "report")
	if _, _, err := runProgram("--games", "10000", "--out", dir); err != nil {
		return 0, err
	}
	r, err := result.Load(dir)
	if err != nil {
		return 0, err
	}
	w, err := newWork(mainJob, "heuristic")
	if err != nil {
		return 0, err
	}
	ratio := medianOf(3, func() float64 {
		playing := cpuTimeOf(func() { w.play(&runner.Pool{Workers: 1}, r.Games) })
		return float64(cpuTimeOf(func() { _, err = reports.Files(r) })) / float64(playing)
	})
	return ratio, err
}
