//go:build unix

package longruns_test

import (
	"encoding/csv"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

func TestStoppedRunsResumeToTheSameBytes(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
		t.Run(signal.String(), func(t *testing.T) {
			d := newDesk(t)
			d.run("run pig --games 5000 --out whole --rows whole.csv").ends(0)
			const command = "run pig --games 5000 --out broken --rows broken.csv --format json"
			p := d.start("slow", command+" --workers 2")
			saved := d.awaitSaved("broken", 0)
			d.run(command).ends(2, "another process")
			d.run(command+" --seed 2 --overwrite").ends(2, "another process")
			d.must(p.cmd.Process.Signal(signal))
			if signal == syscall.SIGKILL {
				p.ends(-1)
				later := d.otherBuild()
				later.run(command).ends(2, "another build", "--overwrite")
				for _, reader := range []desk{d, later} {
					if r := reader.run("report broken --format json").ends(0).printed(); r.Complete || r.Games < saved {
						t.Errorf("reported complete=%v with %d games, after %d were saved", r.Complete, r.Games, saved)
					}
				}
			} else if r := p.ends(130).printed(); r.Complete || r.Games < saved {
				t.Errorf("printed complete=%v with %d games, after %d were saved", r.Complete, r.Games, saved)
			}
			d.run(command).ends(0, "Resumed")
			d.sameFolders("whole", "broken")
			d.same("whole.csv", "broken.csv")
			if d.has("broken/checkpoint/partial.json") {
				t.Error("the partial result outlived the run")
			}
		})
	}
}

func TestEarlyStoppingResumes(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --precision 0.01 --out whole --rows whole.csv").ends(0)
	d.run("run pig --precision 0.01 --games 3000 --out broken --rows broken.csv").ends(0)
	d.run("run pig --precision 0.01 --out broken --rows broken.csv").ends(0, "Resumed 3000 games")
	d.same("whole/result.json", "broken/result.json")
	d.same("whole.csv", "broken.csv")
}

func TestRaisingGamesPlaysOnlyTheNewOnes(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 1000 --out whole").ends(0)
	d.run("run pig --games 300 --out raised").ends(0)
	d.run("run pig --games 1e3 --out raised").ends(0, "Resumed 300 games", "Played 700 games")
	d.sameFolders("whole", "raised")
	d.run("run pig --games 500 --out raised").ends(2, "more games", "--overwrite")
}

func TestAFullDiskLosesNothing(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 3000 --out whole --rows whole.csv").ends(0)
	cramped := d
	cramped.program = []string{"sh", "-c", `ulimit -f 100 && exec "$0" "$@"`, d.program[0]}
	const command = "run pig --games 3000 --out full --rows full.csv --workers 1"
	cramped.run(command).ends(1, "file too large")
	d.run(command).ends(0, "Resumed")
	d.same("whole/result.json", "full/result.json")
	d.same("whole.csv", "full.csv")
}

func TestRowsAreTheGamesInOrder(t *testing.T) {
	d := newDesk(t)
	r := d.run("run pig --games 500 --workers 3 --rows rows.csv --format json").ends(0).printed()
	table, err := csv.NewReader(strings.NewReader(d.read("rows.csv"))).ReadAll()
	d.must(err)
	if want := append([]string{"game"}, r.Stats.IDs()...); len(table) != 501 || !slices.Equal(table[0], want) {
		t.Fatalf("%d lines under %q", len(table), table[0])
	}
	for _, id := range []string{"win.seat.1", "rounds", "score.seat.2"} {
		sum := 0.0
		for i, row := range table[1:] {
			value, err := strconv.ParseFloat(row[slices.Index(table[0], id)], 64)
			if sum += value; err != nil || row[0] != strconv.Itoa(i+1) {
				t.Fatalf("row %d is %q", i+1, row)
			}
		}
		if stat, _ := r.Stats.Get(id); math.Abs(sum/500-float64(stat.Value)) > 1e-6 {
			t.Errorf("%s averages %g in the rows and %g in the result", id, sum/500, stat.Value)
		}
	}
}

func TestRowsThatWereLostArePlayedAgain(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 200 --rows whole.csv").ends(0)
	d.run("run pig --games 100 --out out --rows rows.csv").ends(0)
	d.run("run pig --games 150 --out out").ends(0, "Played 50 games")
	d.run("run pig --games 200 --out out --rows rows.csv").ends(0, "Played 100 games")
	d.same("whole.csv", "rows.csv")
	d.must(os.Remove(d.path("rows.csv")))
	d.run("run pig --games 200 --out out --rows rows.csv").ends(0, "Played 200 games")
	d.same("whole.csv", "rows.csv")

	d.run("run pig --games 200 --seed 3 --out out --rows rows.csv").ends(2)
	d.same("whole.csv", "rows.csv")
}

func TestADifferentRunIsRefused(t *testing.T) {
	d := newDesk(t)
	d.write("mine.yaml", "extends: pig\nset:\n  goal: 50\n")
	d.run("run mine.yaml --games 100 --out out").ends(0)
	d.run("run ./mine.yaml --games 100 --out out --seed 1 --policy heuristic").ends(0, "Resumed 100 games")
	before := d.read("out/result.json")
	for _, checkpointed := range []bool{true, false} {
		d.run("run ./mine.yaml --games 100 --out out --seed 2").ends(2, "--seed", "--overwrite")
		d.run("run ./mine.yaml --games 100 --out out --policy random").ends(2, "--policy", "--overwrite")
		d.run("run ./mine.yaml --games 100 --out out --set goal=60").ends(2, "--set", "--overwrite")
		d.run("replay ./mine.yaml --out out").ends(2, "another command", "--overwrite")
		d.write("mine.yaml", "extends: pig\nset:\n  goal: 51\n")
		d.run("run ./mine.yaml --games 100 --out out").ends(2, "mine.yaml has changed", "--overwrite")
		d.write("mine.yaml", "extends: pig\nset:\n  goal: 50\n")
		if d.read("out/result.json") != before {
			t.Fatalf("a refused command changed the result (with a checkpoint: %v)", checkpointed)
		}
		d.must(os.RemoveAll(d.path("out/checkpoint")))
	}
}

func TestOverwriteRemovesOnlyAugursFiles(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 100 --out out").ends(0)
	mine := []string{"out/notes.txt", "out/scenario.yaml", "out/charts/mine.png", "out/charts/mine.svg",
		"out/checkpoint/notes.txt"}
	for _, name := range mine {
		d.write(name, "mine")
	}
	d.run("run pig --games none --out out --overwrite").ends(2)
	d.run("run pig --games 100 --out out --overwrite").ends(0, "Resumed 100 games")
	d.run("replay pig --out out --overwrite").ends(0)
	if d.has("out/checkpoint/run.ckpt") || len(d.files("out/charts")) != 2 {
		t.Error("the run's files are still there")
	}
	d.run("run pig --games 100 --out out --overwrite").ends(0, "Played 100 games")
	for _, name := range mine {
		if d.read(name) != "mine" {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestADamagedCheckpointIsNamed(t *testing.T) {
	d := newDesk(t)
	d.run("run pig --games 100 --out out").ends(0)
	const name = "out/checkpoint/run.ckpt"
	whole := d.read(name)
	flipped := []byte(whole)
	flipped[len(whole)/2] ^= 1
	for _, damaged := range []string{"", whole[:len(whole)/2], string(flipped)} {
		d.write(name, damaged)
		d.run("run pig --games 200 --out out").ends(2, name, "damaged", "--overwrite")
		d.run("merge out").ends(2, name, "damaged")
	}
	d.run("run pig --games 200 --out out --overwrite").ends(0, "Played 200 games")
}

func TestAnUnwritableFolderIsFoundBeforePlaying(t *testing.T) {
	d := newDesk(t)
	d.write("file", "")
	d.run("run pig --games 1e11 --out file/out").ends(2, "cannot be written")
}

func TestCtrlCStopsASearchBotMidThought(t *testing.T) {
	d := newDesk(t)
	// One game takes many seconds.
	p := d.run("run connect-four --policy search:100000 --games 1000 --workers 1 --out out --format json")
	d.await("the run to begin", func() bool { return d.has("out/checkpoint/partial.json") })
	d.must(p.cmd.Process.Signal(os.Interrupt))
	if r := p.ends(130).printed(); r.Complete || r.Games != 0 {
		t.Errorf("the game in progress was played out: complete=%v with %d games", r.Complete, r.Games)
	}
}

func TestTuneResumesAndItsScenarioIsKeptWhileInUse(t *testing.T) {
	d := newDesk(t)
	const command = "tune pig --vary goal=20..23 --target rounds=2 --games 200 --out out"
	d.run(command+" --shard 1/2").ends(2, "cannot be split")
	d.run(command).ends(0)
	first := d.read("out/result.json")
	if p := d.run(command).ends(0, "Resumed"); strings.Contains(p.stderr.String(), "Played") ||
		d.read("out/result.json") != first {
		t.Errorf("the second time differs: %s", &p.stderr)
	}
	d.run("replay pig --out out --overwrite").ends(0)
	if d.has("out/scenario.yaml") {
		t.Error("the tuned scenario outlived its result")
	}
	d.run(command + " --overwrite").ends(0)
	d.run("replay out/scenario.yaml --out out --overwrite").ends(0)
	if !d.has("out/scenario.yaml") {
		t.Error("a command removed its own input")
	}
}
