package scenarios

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

var update = flag.Bool("update", false, "record the playthroughs again")

const (
	digestGames = 300
	factGames   = 4
)

// TestPlaythroughs shows that play has changed, not that it is right. After a change that is meant, run
// "go test ./scenarios -run Playthroughs -update" and read the difference.
func TestPlaythroughs(t *testing.T) {
	for _, game := range All() {
		for _, preset := range game.Sheet.Presets {
			name := game.Sheet.FullName(preset)
			t.Run(name, func(t *testing.T) {
				scenario, err := game.Sheet.BuiltIn(preset.Name)
				if err != nil {
					t.Fatal(err)
				}
				rules, err := game.Compile(scenario)
				if err != nil {
					t.Fatal(err)
				}
				path := filepath.Join("testdata", "playthroughs", strings.ReplaceAll(name, "/", ".")+".txt")
				compareWithFile(t, path, playthrough(t, game.Sheet, rules))
			})
		}
	}
}

func compareWithFile(t *testing.T, path, got string) {
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if got != string(want) {
		t.Errorf("play has changed; if that is meant, add -update\n%.3000s", diff.Diff(path, want, "now", []byte(got)))
	}
}

func playthrough(t *testing.T, sheet *spec.Sheet, rules sim.Rules) string {
	heuristic, random := seated(t, sheet, rules, policies.Default), seated(t, sheet, rules, "random")
	var text strings.Builder
	fmt.Fprintf(&text, "Stats of %d heuristic games: %s\n", digestGames, statsDigest(rules, heuristic, digestGames))
	fmt.Fprintf(&text, "Stats of %d random games: %s\n", digestGames, statsDigest(rules, random, digestGames))
	fmt.Fprintf(&text, "Facts and texts of every move in %d games: %s\n", factGames,
		factsDigest(rules, heuristic[0], factGames))
	events, err := runner.Narrate(t.Context(), runner.Arm{Rules: rules, Policies: heuristic}, 1, 1)
	if err != nil {
		t.Fatal(err)
	}
	round := -1
	for _, event := range events {
		if event.Round != round {
			round = event.Round
			fmt.Fprintf(&text, "\nRound %d\n", round)
		}
		if event.Kind == "rule" {
			event.Text = "[" + event.ID + "]"
		}
		fmt.Fprintln(&text, event.Text)
	}
	return text.String()
}

func seated(t *testing.T, sheet *spec.Sheet, rules sim.Rules, name string) []sim.Policy {
	strategy, err := policies.Open(sheet, name, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	policy, err := strategy.Bind(rules)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Repeat([]sim.Policy{policy}, rules.Schema().Seats)
}

// statsDigest covers what each game gives each stat.
func statsDigest(rules sim.Rules, seats []sim.Policy, games int64) string {
	stats, table := rules.Schema().Stats, runner.NewTable(rules, seats, false)
	folded := make([]uint64, len(stats))
	for game := range games {
		for i, cell := range table.Play(sim.LuckOf(1, game+1)).Cells {
			folded[i] = (folded[i]*1_000_003+uint64(cell.Num))*1_000_003 + uint64(cell.Den)
		}
	}
	hash := sha256.New()
	for i, stat := range stats {
		_, _ = fmt.Fprintln(hash, stat.ID, folded[i])
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// factsDigest also covers the facts that the heuristic gives no weight. Every other game is random.
func factsDigest(rules sim.Rules, policy sim.Policy, games int64) string {
	hash, state, bot := sha256.New(), rules.NewState(), policy.NewBot()
	view, facts := sim.NewView(state), sim.NewFacts(rules.Schema().Facts, true)
	var line []byte
	for game := range games {
		luck := sim.LuckOf(2, game+1)
		view.Rand = luck.Stream(sim.BotPurpose(0))
		for turn := state.Start(luck, nil); !turn.Over(); {
			view.Survey(facts)
			for _, move := range turn.Moves {
				view.Weigh(move, facts)
				line = append(line[:0], state.MoveText(move)...)
				for fact, value := range facts.Values() {
					if value != 0 {
						line = fmt.Append(line, " ", fact, value)
					}
				}
				hash.Write(line)
			}
			pick := view.Rand.Below(len(turn.Moves))
			if game%2 == 0 && len(turn.Moves) > 1 {
				pick = bot.Choose(view, turn)
			}
			turn = state.Apply(turn.Moves[pick])
		}
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}
