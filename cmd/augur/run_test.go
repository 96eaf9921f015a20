package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim/cli"
	"github.com/augur/augur/sim/result"
)

func augur(t *testing.T, args ...string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = cli.Run(t.Context(), args, &out, &errs, scenarios.All()...)
	return out.String(), errs.String(), status
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr, status := augur(t, args...)
	if status != 0 {
		t.Fatalf("%v exits %d: %s", args, status, stderr)
	}
	return stdout
}

func answer(t *testing.T, args ...string) *result.Result {
	t.Helper()
	var r result.Result
	if err := json.Unmarshal([]byte(mustRun(t, append(args, "--format", "json")...)), &r); err != nil {
		t.Fatal(err)
	}
	return &r
}

func forEachScenario(t *testing.T, test func(t *testing.T, name string)) {
	for _, listed := range answer(t, "list").Scenarios {
		t.Run(listed.Name, func(t *testing.T) { test(t, listed.Name) })
	}
}

func TestSameBytesForAnyWorkers(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		if mustRun(t, "run", name, "--games", "60", "--format", "json", "--workers", "1") != mustRun(t, "run",
			"--workers=5", "--format=json", "--games", "6e1", name) {
			t.Error("one worker and five differ")
		}
	})
}

func TestAReplayIsTheGameOfTheRun(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		run, replay := answer(t, "run", name, "--games", "1", "--seed", "9"), answer(t, "replay", name, "--seed", "9")
		end := replay.Events[len(replay.Events)-1]
		for actor, score := range end.Scores {
			if stat, _ := run.Stats.Get("score." + actor); int(stat.Value) != score {
				t.Errorf("%s scores %d in the replay and %v in the run", actor, score, stat.Value)
			}
		}
		if end.Kind != "end" || len(end.Scores) == 0 {
			t.Errorf("the replay ends with %+v", end)
		}
	})
}

func TestAnUnchangedExportPlaysTheSame(t *testing.T) {
	forEachScenario(t, func(t *testing.T, name string) {
		fingerprint := func(scenario string) string {
			r := answer(t, "run", scenario, "--games", "10")
			stats, err := r.Stats.MarshalJSON()
			if err != nil {
				t.Fatal(err)
			}
			return r.Scenario.Digest + r.Notice + string(stats)
		}
		for _, form := range [][]string{nil, {"--xlsx"}} {
			dir := t.TempDir()
			if mustRun(t, append([]string{"export", name, dir}, form...)...); fingerprint(dir+
				"/scenario.yaml") != fingerprint(name) {
				t.Errorf("the export %v differs from the built-in", form)
			}
		}
	})
}

func TestMistakesExit2WithTheNearestName(t *testing.T) {
	for line, want := range map[string]string{
		"rnu pig":                                          `did you mean "run"?`,
		"run team-manger":                                  `did you mean "team-manager"?`,
		"run nirvanna":                                     `did you mean "black-rose/nirvana"?`,
		"run core":                                         "several scenarios",
		"run pig --gaems 5":                                `did you mean "--games"?`,
		"run pig --games":                                  "needs a value",
		"run pig --games 1.5":                              "give a whole number",
		"run pig --games 0":                                "from 1 to",
		"run pig --games 1 --games 2":                      "given twice",
		"run pig --seed -1":                                "give a whole number",
		"run pig --format jsno":                            `did you mean "json"?`,
		"run pig --policy heuristc":                        `did you mean "heuristic"?`,
		"run pig --policy random,random,random":            "3 policies for 2 seats",
		"run pig --set goal":                               "write ID=VALUE",
		"run pig --set gaol=5":                             `did you mean "goal"?`,
		"run pig --set goal=0":                             "from 1 to 1000",
		"run pig connect-four":                             "one argument too many",
		"run team-manager --set teams=orks":                `did you mean "orcs"?`,
		"run team-manager --players 5":                     "from 2 to 4",
		"run nirvana --set slot.third_moon=5":              "slot.",
		"compare pig":                                      "needs a second scenario",
		"compare pig connect-four":                         "different games",
		"compare pig --with gaol=5":                        `--with: unknown parameter "gaol"`,
		"run pig --players 2 --set players=3":              "players is given twice",
		"show pig --set goal=5 --set Goal=6":               "goal is given twice",
		"compare pig --with goal=5 --with goal=6":          "--with: goal is given twice",
		"run pig --assumptions --assumptions=false":        "is given twice",
		"odds pig --roll 2 --need pips//2>=8":              "cannot hold //",
		"sweep pig":                                        "--vary: is needed",
		"tune pig --vary goal=5..9 --target ronds=5":       `did you mean "rounds"?`,
		"tune pig --vary goal=5..9 --target rounds":        "write STAT=V",
		"tune pig --vary goal=5..9 --target win.seat.1=50": "is a rate from 0 to 1",
		"verify missing.json":                              "cannot be read",
	} {
		if stdout, stderr, status := augur(t, strings.Fields(line)...); status != 2 || stdout != "" ||
			!strings.Contains(stderr, want) {
			t.Errorf("%s exits %d with %q, want 2 with %q", line, status, stderr, want)
		}
	}
}

func TestTargetsThatCannotBeMetExit3(t *testing.T) {
	stdout, _, status := augur(t, "tune", "pig", "--vary", "goal=5..9", "--target", "rounds>=50", "--games", "100")
	if status != 3 || !strings.Contains(stdout, "The closest is goal=9") {
		t.Errorf("exits %d with %s", status, stdout)
	}
}
