package facts_test

import (
	"math/big"
	"testing"

	"github.com/augur/augur/scenarios/teammanager"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/simtest"
)

func TestOdds(t *testing.T) {
	figures := map[string]odds.Figure{}
	for _, figure := range simtest.Compile(t, teammanager.Game, "sudden-death").(sim.Calculator).Odds() {
		figures[figure.ID] = figure
	}
	want := map[string]string{
		"contract.value": "46/15", "contract.variance": "254/225", "contract.total.2": "92/15", "contract.total.6": "92/5",
		"regeneration.success": "11/36", "tackle.both_dice_hit": "1/4", "cheating.fans": "1/5",
		"cheating.ejected.1": "1/5", "cheating.ejected.2": "53/145", "cheating.ejected.3": "509/1015",
		"cheating.star_power.1": "19/6", "cheating.star_power.2": "1357/435", "cheating.star_power.3": "11891/4060",
	}
	for id, results := range map[string][3]string{
		"higher": {"3/4", "2/9", "1/36"}, "equal": {"1/2", "1/3", "1/6"}, "lower": {"1/4", "4/9", "11/36"},
		"dodge.higher": {"9/16", "7/18", "7/144"}, "dodge.equal": {"1/4", "1/2", "1/4"}, "dodge.lower": {"1/16",
			"5/9", "55/144"},
	} {
		for f, chance := range results {
			want["tackle."+id+"."+[]string{"target_down", "miss", "tackler_down"}[f]] = chance
		}
	}
	for id, value := range want {
		if got := figures[id].Value; got == nil || got.RatString() != value {
			t.Errorf("%s is %v, want %s", id, got, value)
		}
	}
	two := figures["contract.total.2"].Distribution
	for i, ways := range []int64{15, 24, 24, 24, 11, 6, 1} {
		if two[4+i].Cmp(big.NewRat(ways, 105)) != 0 {
			t.Errorf("two contracts total %d with chance %v, want %d/105", 4+i, two[4+i], ways)
		}
	}
	if got := two.Variance().RatString(); got != "3302/1575" {
		t.Errorf("the variance of two contracts is %s", got)
	}
}
