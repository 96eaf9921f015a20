package study

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

func TestRollGivesExactOdds(t *testing.T) {
	lab := &Lab{Games: []sim.Game{pig.Game}, Files: spec.DiskFiles()}
	setup, err := lab.Prepare(result.Recipe{Scenario: "pig"})
	if err != nil {
		t.Fatal(err)
	}
	for need, want := range map[string]string{"pips == 7": "1/6", "ones == 0": "25/36", "ones and pips in 2..3": "1/12",
		"pips > 12": "0"} {
		r, err := lab.Roll(setup, "2", need)
		if err != nil {
			t.Fatal(err)
		}
		chance, _ := r.Stats.Get("roll.need")
		ones, _ := r.Stats.Get("roll.ones")
		if two, _ := ones.Distribution.Get("2"); chance.Exact != want || ones.Exact != "1/3" || two != "1/36" {
			t.Errorf("%s: chance %s, ones %+v", need, chance.Exact, ones)
		}
	}
	if _, err := lab.Roll(setup, "2", "pipps > 3"); err == nil ||
		!strings.Contains(err.Error(), `--need: unknown symbol "pipps"; did you mean "pips"`) {
		t.Error(err)
	}
}

func TestParseDice(t *testing.T) {
	set := odds.DiceSet{Dice: []odds.Die{{Letter: 'P', Name: "purple"}, {Letter: 'W', Name: "white"}}}
	for text, want := range map[string]string{
		"PWWW": "4 dice (1 purple, 3 white)", "3w + 1p": "4 dice (1 purple, 3 white)",
		"P3W": "4 dice (1 purple, 3 white)", " w ": "1 die (1 white)",
		"4": "cannot read", "W3": "cannot read", "-1W": "cannot read", "": "cannot read", "2X": `no die "X"`,
		"0W":   "no dice at all",
		"20WP": "over the limit of 20", "99999999999999999999999W": "over the limit of 20",
	} {
		dice, err := parseDice(text, set)
		got := describeDice(dice, set)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}
