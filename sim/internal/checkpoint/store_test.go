package checkpoint

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// manyJobs differ in each thing that a key covers, and use every part of the totals.
func manyJobs() []runner.Job {
	lab := study.Lab{Games: []sim.Game{pig.Game}, Files: spec.DiskFiles()}
	a := must(lab.Prepare(result.Recipe{Scenario: "pig", Policies: []string{"hold-at-20"}})).Arm
	b := must(lab.Prepare(result.Recipe{Scenario: "pig", Set: []string{"goal=30"}})).Arm
	narrow := b
	narrow.Keep = []sim.StatID{0, 3}
	joint := func(key string, sign int32) *runner.Joint {
		return &runner.Joint{Key: key, Stats: 1, Fill: func(rows []*sim.Row, cells []sim.Cell) {
			cells[0] = sim.Cell{Num: sign * rows[0].Cells[2].Num, Den: 1}
		}}
	}
	var jobs []runner.Job
	for i := range 48 {
		for _, job := range []runner.Job{
			{Arms: []runner.Arm{a, b}, Games: 3},
			{Arms: []runner.Arm{a, b}, Games: 8},
			{Arms: []runner.Arm{a, b}, Games: 5},
			{Arms: []runner.Arm{b, a}, Games: 5},
			{Arms: []runner.Arm{a, narrow}, Games: 5},
			{Arms: []runner.Arm{a, b}, Games: 5, Pairs: []runner.Pair{{A: 0, B: 1, Stats: [][2]sim.StatID{{2, 2}}}}},
			{Arms: []runner.Arm{a, b}, Games: 5, Pairs: []runner.Pair{{A: 0, B: 1, Stats: [][2]sim.StatID{{2, 3}}}}},
			{Arms: []runner.Arm{a}, Games: 5, Joint: joint("plus", 1)},
			{Arms: []runner.Arm{a}, Games: 5, Joint: joint("minus", -1)},
		} {
			job.Seed, job.Skip = uint64(i%4), int64(i/4)
			jobs = append(jobs, job)
		}
	}
	return jobs
}

// spelt writes totals out without this package's encoding.
func spelt(totals *runner.Totals) string {
	var histograms []stats.Histogram
	for _, arm := range totals.Arms {
		for _, tally := range arm.Stats {
			histograms = append(histograms, tally.Histogram)
		}
	}
	return string(must(json.Marshal(totals))) + string(must(json.Marshal(histograms)))
}

func claimOf(dir string, share runner.Share) Claim {
	return Claim{Dir: dir, Run: Run{Build: "test", Command: []string{"study"}}, Share: share, Identify: asSpelt,
		Check: func() error { return nil }, Occupant: func() string { return "" }, Vacate: func() error { return nil }}
}

// playAll plays jobs through a store, and returns their totals and how many games were really played.
func playAll(t *testing.T, claim Claim, jobs []runner.Job) (totals []string, played int64) {
	store := must(claim.Open(t.Context(), &runner.Pool{Workers: 2, Progress: func(games int64) { played += games }}))
	for _, job := range jobs {
		totals = append(totals, spelt(must(store.Play(t.Context(), job))))
	}
	if err := store.Finish(true); err != nil || store.Close() != nil {
		t.Fatal(err)
	}
	return totals, played
}

func TestManyJobsResumeAndMerge(t *testing.T) {
	jobs, whole, split := manyJobs(), claimOf(t.TempDir(), runner.Share{}), t.TempDir()
	playAll(t, whole, jobs[:len(jobs)/2])
	log := whole.stem("run") + logSuffix
	// A process that is killed while it appends leaves a tail that no checkpoint vouches for.
	must(0, os.WriteFile(log, append(must(os.ReadFile(log)), "torn"...), 0o666))
	playAll(t, whole, jobs)
	resumed, played := playAll(t, whole, jobs)
	if played != 0 {
		t.Errorf("%d games were played again", played)
	}
	for index := range int64(4) {
		playAll(t, claimOf(split, runner.Share{Index: index, Count: 4}), jobs)
	}
	sum := must(Gather(split, "test", asSpelt))
	must(0, sum.Check())
	for i, job := range jobs {
		want := spelt(must(new(runner.Pool).Play(t.Context(), job)))
		if resumed[i] != want {
			t.Errorf("job %d differs when resumed", i)
		}
		if spelt(must(sum.Play(t.Context(), job))) != want {
			t.Errorf("job %d differs when merged", i)
		}
	}

	data := must(os.ReadFile(log))
	data[len(data)/3] ^= 1
	must(0, os.WriteFile(log, data, 0o666))
	if _, err := whole.Open(t.Context(), &runner.Pool{}); err == nil || !strings.Contains(err.Error(), "damaged: run.jobs") {
		t.Errorf("a changed log gave: %v", err)
	}
}

func TestAFailedSaveStopsThePlay(t *testing.T) {
	claim, job := claimOf(t.TempDir(), runner.Share{}), manyJobs()[0]
	store := must(claim.Open(t.Context(), &runner.Pool{}))
	defer func() { _ = store.Close() }()
	away := claim.Dir + "/away"
	must(0, os.Rename(claim.stem(""), away))
	job.Games = runner.MaxGames
	if _, err := store.Play(t.Context(), job); err == nil || !strings.Contains(err.Error(), "cannot be saved") {
		t.Errorf("got %v", err)
	}
	if store.Finish(false) == nil {
		t.Error("the last save did not fail")
	}
	must(readPart(away + "/run"))
}

func TestTalliesHoldTheMostGames(t *testing.T) {
	const batch = 1 << 16
	var tally stats.Tally
	tally.AddTimes(-sim.MaxCell, sim.MaxCell, batch)
	for tally.Games < runner.MaxGames {
		twin := tally
		tally.Merge(&twin)
	}
	stored := &runner.Totals{Joint: make([]stats.Tally, 1)}
	if !decodeTotals(encodeTotals(&runner.Totals{Joint: []stats.Tally{tally}}), stored) {
		t.Fatal("the totals do not decode")
	}
	// The games are 2^37, the sums 2^60 and the sums of squares 2^83.
	const want = `{"games":137438953472,"x":-1152921504606846976,"d":1152921504606846976,` +
		`"xx":"9671406556917033397649408","xd":"-9671406556917033397649408","dd":"9671406556917033397649408"}`
	if got := string(must(json.Marshal(stored.Joint[0]))); got != want {
		t.Error(got)
	}
}

func asSpelt(command []string) Identity {
	return Identity{Terms: map[string][]string{"command": command}}
}
