package facts

import (
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

func compiled(t *testing.T, set ...string) *content.Content {
	t.Helper()
	c, err := content.Compile(simtest.Scenario(t, content.Sheet, "heralds-of-dreadfall", set...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDamageOdds(t *testing.T) {
	for _, c := range []struct {
		attacker, situation string
		ways                []int64
	}{
		{"riverwatch_riders", "", []int64{16, 16, 4}},
		{"reanimates", "", []int64{64, 96, 48, 8}},
		{"obscenes", "", []int64{256, 512, 384, 128, 16}},
		{"obscenes", "odds.target_is=in_forest", []int64{16, 16, 4}},
		{"reanimates", "odds.attacker_is=weak", []int64{125, 75, 15, 1}},
		{"reanimates", "odds.target_is=in_building", []int64{160, 48, 8}},
		{"yeoman_archers", "", []int64{25, 10, 1}},
		{"yeoman_archers", "odds.target_is=poisoned", []int64{16, 16, 4}},
		{"skeleton_archers", "odds.attacker_is=on_plaguelands", []int64{16, 16, 4}},
		{"reanimates", "odds.attacker_is=on_plaguelands", []int64{27, 81, 81, 27}},
		{"reanimates", "odds.retreat=blocked", []int64{27, 81, 81, 27}},
		{"death_knights", "", []int64{46, 99, 63, 8}},
		{"death_knights", "odds.retreat=supported", []int64{64, 96, 48, 8}},
	} {
		set := []string{"odds.attacker=" + c.attacker, "odds.target=citadel_guards"}
		if c.situation != "" {
			set = append(set, c.situation)
		}
		figures := Odds(compiled(t, set...))
		id := "damage." + c.attacker + ".citadel_guards"
		got := figures[slices.IndexFunc(figures, func(f odds.Figure) bool { return f.ID == id })].Distribution
		var all int64
		for _, n := range c.ways {
			all += n
		}
		for damage, n := range c.ways {
			if len(got) != len(c.ways) || got[damage].Cmp(big.NewRat(n, all)) != 0 {
				t.Errorf("%v: got %v, want %v of %d", set, got, c.ways, all)
				break
			}
		}
	}
}

func TestRollOfThreeDice(t *testing.T) {
	set := Dice(compiled(t))
	die := set.Dice[0]
	heroics := slices.Index(set.Symbols, "heroics")
	got := odds.RollOf(die, die, die).Chance(func(shown odds.Symbols) bool { return shown[heroics] > 0 })
	if got.Cmp(big.NewRat(91, 216)) != 0 {
		t.Errorf("a heroic on 3 dice has chance %v", got)
	}
}
