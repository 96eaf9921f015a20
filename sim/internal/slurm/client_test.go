package slurm

import "testing"

func TestArrayLimitIsTheTighterOfTwoSettings(t *testing.T) {
	for config, want := range map[string]int{
		"":                                1001,
		"MaxArraySize            = 50000": 50000,
		"MaxArraySize            = 0":     0,
		"MaxArraySize            = 50000\nSchedulerParameters     = defer,max_array_tasks=200": 200,
	} {
		if got := readLimits(config).arraySize; got != want {
			t.Errorf("%q allows %d tasks, not %d", config, got, want)
		}
	}
}

func TestRanges(t *testing.T) {
	if got := ranges([]int{0, 1, 2, 5, 7, 8}); got != "0-2,5,7-8" {
		t.Error(got)
	}
}

func TestBothFormsOfAnExitCode(t *testing.T) {
	for text, want := range map[string][2]int{"512": {2, 0}, "9": {0, 9}, "2:0": {2, 0}, "0:9": {0, 9}, "": {}} {
		if exit, signal := readExit(text); [2]int{exit, signal} != want {
			t.Errorf("%q gave status %d and signal %d", text, exit, signal)
		}
	}
}
