package facts

import (
	"math/big"
	"os"
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
)

func init() { content.Sheet.Files = os.DirFS("../..") }

func compiled(t *testing.T, set ...string) *content.Content {
	t.Helper()
	c, err := content.Compile(simtest.Scenario(t, content.Sheet, "gifts-of-death", set...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestDiceTables(t *testing.T) {
	figures := Odds(compiled(t))
	for _, c := range []struct {
		id   string
		ways []int64
		of   int64
		mean string
	}{
		{"roll.throwing_knives", []int64{125, 225, 135, 27}, 512, "9/8"},
		{"roll.sword", []int64{625, 1500, 1350, 540, 81}, 4096, "3/2"},
		{"roll.arcane_arrow", []int64{3024, 0, 776, 272, 24}, 4096, "77/128"},
		{"reaction.physique_2", []int64{9, 30, 25}, 64, "5/4"},
		{"reaction.physique_3", []int64{162, 225, 125}, 512, "475/512"},
		{"reaction.physique_4", []int64{1971, 1500, 625}, 4096, "1375/2048"},
		{"roll.chirurgeons_bag", []int64{64, 192, 192, 64}, 512, "3/2"},
	} {
		figure := figures[slices.IndexFunc(figures, func(f odds.Figure) bool { return f.ID == c.id })]
		simtest.Equal(t, c.id, figure.Value.RatString(), c.mean)
		for wounds, ways := range c.ways {
			chance := figure.Distribution.Chance(func(n int) bool { return n == wounds })
			simtest.Equal(t, c.id, chance.RatString(), big.NewRat(ways, c.of).RatString())
		}
	}
}

func TestDieForRolls(t *testing.T) {
	set := Dice(compiled(t))
	roll := odds.RollOf(set.Dice[0])
	for symbol, mean := range map[string]string{"successes": "1/2", "physical_successes": "3/8", "psychic_successes": "1/4",
		"suns": "3/8", "stars": "1/4", "moons": "1/8", "pips": "9/2"} {
		i := slices.Index(set.Symbols, symbol)
		simtest.Equal(t, symbol, roll.Map(func(s odds.Symbols) int { return int(s[i]) }).Mean().RatString(), mean)
	}
}

// The bots' forecasts are worked out in integers, apart from the exact odds.
func TestForecastsAgreeWithExactOdds(t *testing.T) {
	c := compiled(t, "prey.fate=false", "veteran.dice=1")
	for _, h := range c.Party {
		a := h.Best
		exact := exactAttack(c, a)
		percent := func(p *big.Rat) int {
			f, _ := p.Float64()
			return int(f*100 + 0.5)
		}
		simtest.Equal(t, a.Name+" damage", a.Odds(a.Dice, false).Damage, percent(exact.Mean()))
		simtest.Equal(t, a.Name+" 3 or more", a.Odds(a.Dice, false).ChanceOf(3),
			percent(exact.Chance(func(n int) bool { return n >= 3 })))
	}
}
