package uprising

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

const realCards = "uprising/core"

// seated is a scenario file with the heuristic in every seat.
func seated(t *testing.T, path string, set ...string) runner.Arm {
	t.Helper()
	scenario, err := spec.Catalogue{Game.Sheet}.Open(path, spec.DiskFiles())
	for _, text := range set {
		if id, value, _ := strings.Cut(text, "="); err == nil {
			scenario, err = scenario.With(spec.Setting{ID: id, Value: value})
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	rules, err := Game.Compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	strategy, err := policies.Open(Game.Sheet, policies.Default, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	policy, err := strategy.Bind(rules)
	if err != nil {
		t.Fatal(err)
	}
	return runner.Arm{Rules: rules, Policies: slices.Repeat([]sim.Policy{policy}, rules.Schema().Seats)}
}

func fileOf(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "scenario.yaml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// replays returns every line of some games.
func replays(t *testing.T, arm runner.Arm, games int64) (lines []string) {
	t.Helper()
	for game := range games {
		events, err := runner.Narrate(t.Context(), arm, 1, game+1)
		if err != nil {
			t.Fatal(err)
		}
		for _, event := range events {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

func linesWith(lines []string, phrase string) (n int) {
	for _, line := range lines {
		n += kit.OneIf(strings.Contains(line, phrase))
	}
	return n
}

// Half of the games are random. Each move must weigh the same in a fresh copy, which has no caches.
func TestWholeGamesPlayWithTheRealCards(t *testing.T) {
	arm := seated(t, realCards)
	played, fresh, bot := arm.Rules.NewState(), arm.Rules.NewState(), arm.Policies[0].NewBot()
	view, freshView, declared := sim.NewView(played), sim.NewView(fresh), arm.Rules.Schema().Facts
	luck, weights := sim.LuckOf(3, 0).Stream(0), sim.NewFacts(declared, false)
	for fact := range declared {
		weights.SetWeight(sim.Fact(fact), int32(1+luck.Below(1000)))
	}
	for game := range int64(100) {
		for turn := played.Start(sim.LuckOf(3, game), nil); !turn.Over(); {
			fresh.CopyFrom(played)
			want := slices.Clone(freshView.WeighAll(fresh.Turn().Moves, weights))
			if got := view.WeighAll(turn.Moves, weights); !slices.Equal(got, want) {
				t.Fatalf("game %d, %q and others weigh %v, but %v afresh", game, played.MoveText(turn.Moves[0]), got, want)
			}
			if err := conserved(played); err != nil {
				t.Fatalf("game %d: %v", game, err)
			}
			pick := luck.Below(len(turn.Moves))
			if game%2 == 0 {
				pick = bot.Choose(view, turn)
			}
			turn = played.Apply(turn.Moves[pick])
		}
		if outcome := played.Outcome(); outcome.CutOff || outcome.Rounds != 4 {
			t.Fatalf("game %d ends as %+v", game, outcome)
		}
	}
}

// Items are free and plentiful here, so that each is held in some game.
func TestTheHeuristicUsesTheRealCards(t *testing.T) {
	arm := seated(t, realCards, "item.*.cost=0", "card.limit=99", "event.*.top=each player (draw item; draw feat)")
	lines, c := replays(t, arm, 120), arm.Rules.(*rules).content
	acts := func(name string, text *content.HeldText) {
		if len(text.Standing.Triggers) > 0 && linesWith(lines, name+": ") == 0 {
			t.Errorf("%s never acts", name)
		}
	}
	for _, item := range c.Items {
		acts(item.Name, &item.HeldText)
	}
	for row := range c.InPlay.Heroes.All {
		for _, feat := range c.Heroes[row].Feats {
			acts(feat.Name, &feat.HeldText)
		}
	}
	for _, quest := range c.Quests {
		if quest.Goals.Needed > 0 && linesWith(lines, "attempts the Quest "+quest.Name) == 0 {
			t.Errorf("%s is never tried", quest.Name)
		}
	}
}

// plainDecks has the retired stand-ins in place of the real cards, for tests that write on them.
func plainDecks() []string {
	return strings.Fields(`feat.*.copies=0 feat.seasoned.copies=2 feat.strength.copies=1 feat.command.copies=1
		feat.drill.copies=3 feat.charge.copies=1 feat.shield_wall.copies=1 feat.volley.copies=1
		item.*.copies=0 item.charm.copies=12 item.blade.copies=4 item.bow.copies=4 item.banner.copies=4 item.tome.copies=4
		quest.*.copies=0 quest.imperial_quest.copies=7 quest.chaos_quest.copies=7`)
}

func TestTheHeuristicTellsGoodCardsFromBad(t *testing.T) {
	for _, c := range []struct{ cell, good, bad, taken string }{
		{"feat.charge.perks", "at round_end (gain 3)", "at round_end (lose 3)", "keeps the Feat Charge"},
		{"feat.charge.perks", "at clash (add 2 red)", "at clash (foe adds 2 red)", "keeps the Feat Charge"},
		{"feat.charge.perks", "boost haven_points 2", "reduce action_points 2", "keeps the Feat Charge"},
		{"item.charm.perks", "at action (pay flip (gain 3))", "at scoring (chaos gains 3)", "buys the Item Charm"},
		{"quest.chaos_quest.skull_reward", "gain 9", "empire gains 30", "attempts the Quest Chaos Quest"},
		{"quest.chaos_quest.kept", "at round_end (gain 4)", "at round_end (lose 9)", "attempts the Quest Chaos Quest"},
		{"feat.seasoned.perks", "at action (pay 1 salt (gain 1))", "at action (pay 1 salt (lose 1))", "uses Seasoned"},
		{"feat.seasoned.perks", "at after_roll (add 1 skull)", "at after_roll (pay 1 salt (chaos gains 1))", "uses Seasoned"},
		{"feat.seasoned.perks", "at after_hero_roll (add 2 bolts)", "at after_hero_roll (pay 3 vp (add 1 shield))",
			"uses Seasoned"},
		{"feat.seasoned.perks", "when you trade (gain 2)", "when you trade (lose 2; chaos gains 1)", "trades"},
		{"event.*.top", "either (gain 3) or (gain 1)", "either (gain 3; empire gains 9) or (gain 1)", "gain 3 VP"},
	} {
		taken := func(text string) int {
			arm := seated(t, fileOf(t, "extends: uprising/core\n"), append(plainDecks(), c.cell+"="+text)...)
			return len(slices.DeleteFunc(replays(t, arm, 8), func(line string) bool {
				return !strings.HasPrefix(line, "Seat") || !strings.Contains(line, c.taken)
			}))
		}
		if good, bad := taken(c.good), taken(c.bad); good < 8 || bad*5 > good {
			t.Errorf("%s: %d times with %q, and %d with %q", c.taken, good, c.good, bad, c.bad)
		}
	}
}

func withRule(t *testing.T, effect string) string {
	return fileOf(t, "extends: uprising/arch-nemesis\nadd:\n  house_rules:\n    - {id: tithe, effect: \""+effect+"\"}\n")
}

// statOf returns a stat of one game.
func statOf(t *testing.T, arm runner.Arm, id string) sim.Cell {
	t.Helper()
	stat, ok := arm.Rules.Schema().Find(id)
	if !ok {
		t.Fatalf("there is no stat %s", id)
	}
	return runner.NewTable(arm.Rules, arm.Policies, false).Play(sim.LuckOf(1, 1)).Cells[stat]
}

func TestHouseRulesScoreAreCountedAndAreNamed(t *testing.T) {
	for effect, points := range map[string]int{
		"at round_end (if round >= 2 (each seat (gain 1)))":                       3,
		"at game_start (each seat (gain 1)); at game_end (each player (gain 10))": 11,
		"at round_start (each seat (gain round))":                                 10,
	} {
		arm := seated(t, withRule(t, effect))
		simtest.Equal(t, effect, int(statOf(t, arm, "vp.house_rules").Num), 4*points)
		if statOf(t, arm, "rule.tithe").Num == 0 || linesWith(replays(t, arm, 1), "Tithe") == 0 {
			t.Errorf("%s is not counted, or not named in the replay", effect)
		}
	}
}

type atRandom struct{}

func (atRandom) Name() string       { return "random" }
func (atRandom) Counters() []string { return nil }
func (atRandom) NewBot() sim.Bot    { return nil }

// One seat plays at random, and so uses the rules that are offered and bring nothing.
func TestEveryMomentComesAndEveryTraitIsRead(t *testing.T) {
	var rules []string
	for _, moment := range content.Language.Moments {
		if word, _, _ := strings.Cut(moment.Words, "|"); word != "" {
			rules = append(rules, "at "+word+" (once per chapter (add 1 to shared tally marks))")
		}
	}
	for _, trait := range content.Language.Traits {
		who := map[bool]string{true: "players", false: "legions_and_hordes"}[trait.Of.Has(cards.Seat)]
		rules = append(rules, "boost "+trait.Pattern+" 1 for "+who)
	}
	for some := range slices.Chunk(rules, 24) {
		file := "extends: uprising/arch-nemesis\nadd:\n  house_rules:\n"
		for i, rule := range some {
			file += fmt.Sprintf("    - {id: rule_%d, effect: %s}\n", i, rule)
		}
		arm, fired := seated(t, fileOf(t, file)), make([]bool, len(some))
		arm.Policies[0] = atRandom{}
		table := runner.NewTable(arm.Rules, arm.Policies, false)
		for game := int64(0); game < 100 && slices.Contains(fired, false); game++ {
			row := table.Play(sim.LuckOf(1, game))
			for i := range some {
				stat, _ := arm.Rules.Schema().Find(fmt.Sprint("rule.rule_", i))
				fired[i] = fired[i] || row.Cells[stat].Num > 0
			}
		}
		for i, rule := range some {
			if !fired[i] {
				t.Errorf("%q never acts", rule)
			}
		}
	}
}

func TestPlayWithTheRealCardsAllocatesNothing(t *testing.T) {
	arm := seated(t, realCards)
	table := runner.NewTable(arm.Rules, arm.Policies, false)
	// The warm-up plays the same games, and the mean of several runs leaves out the runtime's own rare allocations.
	allocations := testing.AllocsPerRun(4, func() {
		for game := range int64(20) {
			table.Play(sim.LuckOf(3, game))
		}
	})
	simtest.Equal(t, "allocations", allocations, 0)
}
