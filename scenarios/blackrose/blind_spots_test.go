package blackrose

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestFactsTellWhomDamageFallsOn(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(bob, "aim mage; damage 1; rose_gains 3", "Seat 1")
	for victim, want := range map[string][4]int32{"Seat 2": {200}, "Seat 3": {0, 200}, "The Possessed": {0, 0, 200, 200}} {
		got := tb.factsOf("Fight at " + victim)
		simtest.Equal(t, victim, [4]int32{got[facts.RevengeDamage], got[facts.UnprovokedDamage], got[facts.AvatarDamage],
			got[facts.LeaderDamage]}, want)
	}
}

func TestBotsDoNotPayALeadingRoseToDropAQuest(t *testing.T) {
	for gains, drops := range map[string]bool{"gain 4": true, "rose_gains 4": false} {
		tb := newTable(t, "core", "quest.field_test.task=when you uses in zen_garden")
		tb.do(ann, gains)
		tb.Mages[ann].Quests.Push(play.HeldQuest{Card: uint8(tb.Row(content.QuestTable, "field_test"))})
		tb.Steps.Push(play.Step{Kind: play.StepDropQuest})
		simtest.Equal(t, gains, strings.HasPrefix(tb.choice(t), "drops"), drops)
	}
}

func TestForecastsSeeATollAndAJinx(t *testing.T) {
	tb := newTable(t, "no-avatar")
	tb.do(bob, "aim mage; jinx locusts", "Seat 1")
	tb.Resolve(tb.MustAddEffect("either (summon cadaver) ()"), ann, play.ModelID(ann), play.FromAction)
	simtest.Equal(t, "damage from Locusts", tb.factsOf("option 1")[facts.SelfDamage], 200)

	tb = newTable(t, "no-avatar", "event.*.phase=always", "event.*.effect=when anyone uses purple (gain 1)")
	tb.Resolve(tb.MustAddEffect("either (target room armory; use) ()"), ann, play.ModelID(ann), play.FromAction)
	simtest.Equal(t, "the Rose's toll", tb.factsOf("option 1")[facts.RivalPoints], 100)
}

// playGames calls a function before each move of some games among three bots of a strategy.
func playGames(t *testing.T, preset, strategyText string, games int64, watch func(*play.Game, play.Move)) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "strategy.yaml")
	if err := os.WriteFile(path, []byte(strategyText), 0o600); err != nil {
		t.Fatal(err)
	}
	strategy, err := policies.Open(Game.Sheet, path, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	rules := simtest.Compile(t, Game, preset)
	policy, err := strategy.Bind(rules)
	if err != nil {
		t.Fatal(err)
	}
	bot, game := policy.NewBot(), rules.NewState()
	view := sim.NewView(game)
	for i := range games {
		view.Rand = sim.LuckOf(1, i).Stream(sim.BotPurpose(0))
		for turn := game.Start(sim.LuckOf(1, i), nil); !turn.Over(); {
			move := turn.Moves[bot.Choose(view, turn)]
			watch(gameOf(game), play.Unpack(move))
			turn = game.Apply(move)
		}
	}
}

func TestAStrategyCanNeverAttackFirst(t *testing.T) {
	strikes := func(strategy string) (first, back int) {
		playGames(t, "core", strategy, 30, func(g *play.Game, move play.Move) {
			switch {
			case move.Kind != play.MoveStrike || move.Model() >= g.AvatarModel || g.Steps.Top().Actor == g.Rose:
			case g.Mages[g.Seat].DamagedBy.Has(sim.Actor(move.Model())):
				back++
			default:
				first++
			}
		})
		return first, back
	}
	usual, _ := strikes("base: heuristic")
	first, back := strikes("rules:\n  - avoid: expected_unprovoked_damage > 0")
	if usual < 30 || first*20 > usual || back == 0 {
		t.Errorf("evocations struck first %d times by the heuristic; by the rule, first %d and back %d", usual, first, back)
	}
}

func TestBotsDrawFromOtherSchoolsToo(t *testing.T) {
	own, all := 0, 0
	playGames(t, "core", "base: heuristic", 20, func(g *play.Game, move play.Move) {
		if move.Kind == play.MoveDeck {
			if all++; move.Row() == g.Mages[g.Seat].School {
				own++
			}
		}
	})
	t.Logf("%d of %d draws are from the mage's own school", own, all)
	if own*10 < all*4 || own*10 > all*9 {
		t.Error("that is outside 40 to 90%")
	}
}
