package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Each folder holds files that a release wrote or read. They must go on opening, so never edit them.
func TestFilesOfEveryReleaseOpen(t *testing.T) {
	releases, err := filepath.Glob("testdata/releases/*")
	if err != nil || len(releases) == 0 {
		t.Fatal("there are no releases: ", err)
	}
	for _, release := range releases {
		t.Run(filepath.Base(release), func(t *testing.T) {
			dir := t.TempDir()
			if err := os.CopyFS(dir, os.DirFS(release)); err != nil {
				t.Fatal(err)
			}
			t.Chdir(dir)

			stored, err := os.ReadFile("result.json")
			if err != nil || !bytes.Equal(stored, []byte(mustRun(t, "report", "result.json", "--format", "json"))) {
				t.Errorf("the result does not open whole (%v)", err)
			}
			mustRun(t, "report", "result.json", "--out", "redrawn")
			mustRun(t, "replay", "result.json", "--game", "2")
			if said, _, _ := augur(t, "verify", "result.json"); !strings.Contains(said, "another build") &&
				!strings.Contains(said, "figures match") {
				t.Errorf("verify says %s", said)
			}
			if stopped := answer(t, "report", "stopped"); stopped.Complete || stopped.Games == 0 || len(stopped.Stats) == 0 {
				t.Errorf("the checkpoint opens with %d games and %d stats", stopped.Games, len(stopped.Stats))
			}
			if said := mustRun(t, "check", "scenario.yaml", "deck.csv", "strategy.yaml"); !strings.Contains(said,
				"3 of 3 in deck") {
				t.Errorf("check says %s", said)
			}
			mustRun(t, "run", "scenario.yaml", "--games", "5")
			if r := answer(t, "run", "pig", "--policy", "strategy.yaml", "--games", "5"); len(r.Decided) != 2 ||
				r.Decided[0].Moves == 0 {
				t.Errorf("the strategy's rules decide %+v", r.Decided)
			}
		})
	}
}

// A release answered these commands, whose flags or files are now refused.
func TestResultsOfRefusedInputOpen(t *testing.T) {
	results, err := filepath.Glob("testdata/releases/*/refused/*.json")
	if err != nil || len(results) == 0 {
		t.Fatal("there are no results: ", err)
	}
	for _, path := range results {
		stored, err := os.ReadFile(path)
		if err != nil || !bytes.Equal(stored, []byte(mustRun(t, "report", path, "--format", "json"))) {
			t.Errorf("%s does not open whole (%v)", path, err)
		}
		mustRun(t, "report", path, "--out", t.TempDir())
		stdout, stderr, status := augur(t, "verify", path)
		if status != 1 || !strings.Contains(stdout, "another build, version devel. This build refuses") {
			t.Errorf("verify %s exits %d with %s%s", path, status, stdout, stderr)
		}
	}
}
