package slurm

import (
	"slices"
	"strings"
	"testing"
)

func TestAnOptionThatCannotTakeEffectIsRefused(t *testing.T) {
	for options, want := range map[string]string{
		"array=0-3": "array=%N", "array=%0": "array=%N", "array": "array=%N", "array=0-14:2": "array=%N",
		"arr=%2": "in full", "job=x": "in full", "part=long": "in full",
		"clusters=a,b": "name one", "cluster=all": "name one",
		"job-name=x": "comment=TEXT", "chdir=/": "current folder", "--wrap=true": "script", "wait": "leave it out",
		"test-only": "submit nothing", "quiet": "id", "uid=7": "that user", "ntasks=4": "--cores", "nodes=2": "--cores",
		"time=9": "twice", "cpus-per-task=3": "twice", "mem=1G mem=2G": "twice",
		"--": "long options", "-p": "long options", "comment=a\nb": "long options",
	} {
		err := Options{Time: "5", Cores: 2, Sbatch: strings.Split(options, " ")}.Check(8)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v, without %q", options, err, want)
		}
	}
}

func TestOtherOptionsTakeEffect(t *testing.T) {
	r, err := Options{Partition: "short", Cores: 2, Sbatch: []string{"--mem=2G", "nodes=1", "wait-all-nodes=1",
		"ntasks-per-core=1", "output=mine.log", "array=1-8%3", "cluster=far", "comment=my run"}}.read(8)
	if err != nil || r.atOnce != 3 || r.cluster != "far" {
		t.Fatalf("%+v, %v", r, err)
	}
	// Of two values, sbatch takes the later.
	want := []string{"--output=/100%%/checkpoint/slurm.log", "--open-mode=append", "--partition=short", "--cpus-per-task=2",
		"--mem=2G", "--nodes=1", "--wait-all-nodes=1", "--ntasks-per-core=1", "--output=mine.log", "--ntasks=1",
		"--comment=my run 0"}
	if got := (&watcher{Job: &Job{Out: "/100%"}, request: r}).sbatchOptions("0"); !slices.Equal(got, want) {
		t.Errorf("sbatch gets %q", got)
	}
}
