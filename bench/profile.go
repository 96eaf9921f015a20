package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/pprof"
	"slices"
	"strings"
	"time"
)

func profiled(path string, f func()) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	if err = pprof.StartCPUProfile(file); err == nil {
		f()
		pprof.StopCPUProfile()
	}
	return errors.Join(err, file.Close())
}

// stackTimes holds the processor time that was spent in each call stack.
type stackTimes map[string]time.Duration

func stackTimesOf(f func()) (stackTimes, error) {
	path := filepath.Join(scratch, "share.prof")
	if err := profiled(path, f); err != nil {
		return nil, err
	}
	traces, err := exec.Command("go", "tool", "pprof", "-traces", path).Output()
	if err != nil {
		return nil, err
	}
	// Each stack follows a rule of dashes, and starts with its time.
	times := stackTimes{}
	for _, stack := range strings.Split(string(traces), "-----------+")[1:] {
		words := strings.Fields(strings.TrimLeft(stack, "-"))
		if len(words) == 0 {
			continue
		}
		took, err := time.ParseDuration(words[0])
		if err != nil {
			return nil, err
		}
		times[stack] += took
	}
	return times, nil
}

// share returns the part of the time that was spent under any of some frames.
func (times stackTimes) share(frames ...string) float64 {
	var counted, all time.Duration
	for stack, took := range times {
		if all += took; slices.ContainsFunc(frames, func(frame string) bool { return strings.Contains(stack, frame) }) {
			counted += took
		}
	}
	return counted.Seconds() / all.Seconds()
}
