package study

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim/result"
)

func tuned(t *testing.T, base *Setup, vary, targets string) *result.Result {
	options := TuneOptions{Vary: strings.Fields(vary), Targets: strings.Fields(targets), Games: 4000}
	return must(toyLab(1).Tune(t.Context(), base, options))
}

func said(r *result.Result) string {
	var texts []string
	for _, finding := range r.Findings {
		texts = append(texts, finding.Text)
	}
	return strings.Join(texts, "\n")
}

// As it stands, reach is 70 and gap 20.
func TestAValueIsMetOnlyWhereItIsReachedOrStraddled(t *testing.T) {
	for _, c := range []struct {
		vary, targets, best, says string
		met                       bool
	}{
		{"high=20..60", "reach=90", "high=40", "from the target of 90.0", true},
		{"high=20,60", "reach=100", "high=60", "from the target of 100.0", true},
		{"high=11..900", "reach=500.7", "high=245", "Set high=245", true},
		{"high=20..22", "reach=100", "high=22", "Widen --vary to high above 22.", false},
		{"high=20..22", "reach=100", "high=22", "as it stands is nearer", false},
		{"high=50..60", "reach=40", "high=50", "Widen --vary to high below 50.", false},
		{"high=50..60", "reach<=40", "high=50", "Widen --vary to high below 50.", false},
		{"low=5..9 high=20..22", "reach=100", "low=9 high=22", "low above 9, or high above 22.", false},
		{"low=0..5", "reach=20", "low=0", "low cannot go past 0", false},
		{"inert=0..4", "reach=100", "inert=2", "no way to widen", false},
		{"high=20..22", "reach=70", "", "No change is needed: the scenario as it stands", true},
		{"high=11,60", "reach=75", "high=11", "Give --vary finer steps.", false},
		{"high=20..60", "reach=120 gap<=20.5", "high=30", "not together with the other targets", false},
		{"high=20..60", "reach=120 gap=20", "high=30", "not together with the other targets", false},
	} {
		r := tuned(t, toyWith(), c.vary, c.targets)
		if best := strings.Join(r.Best.Settings, " "); r.Met != c.met || r.Best.Met != c.met || best != c.best ||
			!strings.Contains(said(r), c.says) {
			t.Errorf("%s for %s: met %v at %s\n%s", c.vary, c.targets, r.Met, best, said(r))
		}
	}
	if off := *tuned(t, toyWith(), "high=20..22", "reach=100").Best.Checks[0].Off; math.Abs(float64(off)+46) > 0.5 {
		t.Errorf("54 is %v from 100", off)
	}
}

func TestLuckInSmallCellsIsNoStraddle(t *testing.T) {
	// No setting wins more than 55%, but many do in their first 32 games.
	for seed := range uint64(20) {
		options := TuneOptions{Vary: []string{"coins=0..5", "low=0..29"}, Targets: []string{"win.seat.1=0.59"}, Games: 4096}
		if r := must(toyLab(seed).Tune(t.Context(), toyWith(), options)); r.Met {
			t.Errorf("seed %d: %s", seed, said(r))
		}
	}
}

func TestAValueIsCheckedAcrossTheAssumptions(t *testing.T) {
	if r := tuned(t, toyWith(), "coins=0..20", "win.seat.1=0.6"); !r.Met || r.Holds == nil || *r.Holds {
		t.Errorf("the edge moves wins by 10 points, yet: %s", said(r))
	}
	if r := tuned(t, toyWith(), "high=20..60", "reach=90"); r.Holds == nil || !*r.Holds {
		t.Errorf("no assumption moves reach, yet: %s", said(r))
	}
}

func TestAScenarioOffTheGridMayNeedNoChange(t *testing.T) {
	if r := tuned(t, toyWith(), "high=40..50", "reach>=60"); !r.Met || !strings.HasPrefix(said(r), "No change is needed") ||
		len(r.Best.Settings) > 0 || r.Best.Set[0].Value != 30.0 || r.Alternatives[0].Set[0].Value != 40.0 {
		t.Error(said(r), r.Best)
	}
}

func TestTuneNeverWorksByCuttingGamesOff(t *testing.T) {
	for _, target := range []string{"win.seat.1<=0.3", "win.seat.1=0.25"} {
		r := tuned(t, toyWith(), "stalls=0..1000:20", target)
		if r.Met || !slices.Equal(r.Best.Settings, []string{"stalls=0"}) || len(r.Alternatives) > 0 ||
			!warns(r, "50 of 51 settings were set aside") {
			t.Errorf("%s: met %v at %v, warning %q", target, r.Met, r.Best.Settings, r.Warnings)
		}
	}
	if r := tuned(t, toyWith("stalls=100"), "coins=0..20", "win.seat.1>=0.5"); r.Met || r.Best != nil || !r.Complete ||
		!warns(r, "21 of 21") {
		t.Errorf("with every setting cut off: %s %q", said(r), r.Warnings)
	}
	r := tuned(t, toyWith("stalls=500"), "stalls=0..500:100", "cut_off<=0.25")
	if !r.Met || !slices.Equal(r.Best.Settings, []string{"stalls=200"}) || !warns(r, "of the best setting") {
		t.Errorf("aiming at cut_off itself: %s %q", said(r), r.Warnings)
	}
}

func TestASweepWarnsOfCutOffsHoweverFewStatsItKeeps(t *testing.T) {
	for _, vary := range [][]string{{"stalls=0,300"}, {"stalls=0,300", "high=11..1000", "tokens=0..5"}} {
		r := must(toyLab(1).Sweep(t.Context(), toyWith(), SweepOptions{Vary: vary, Stats: []string{"reach"}, Games: 20}))
		if _, kept := r.Cells[0].Stats.Get(cutOffStat); !kept || !warns(r, "of 20 games at stalls=300") ||
			!slices.Contains(r.Shown, cutOffStat) {
			t.Errorf("%v shows %v and warns %q", vary, r.Shown, r.Warnings)
		}
	}
}

func TestAnAxisThatAltersNoGameIsNamed(t *testing.T) {
	const vary = "coins=0..9 inert=0..4"
	for name, r := range map[string]*result.Result{
		"sweep":        must(toyLab(1).Sweep(t.Context(), toyWith(), SweepOptions{Vary: strings.Fields(vary), Games: 500})),
		"tune a value": tuned(t, toyWith(), vary, "win.seat.1=0.55"),
		"tune a bound": tuned(t, toyWith(), vary, "win.seat.1>=0.53"),
		// Coins alter games, though not the stat that is aimed at.
		"tune another stat": tuned(t, toyWith(), vary, "reach>=60"),
	} {
		if len(r.Warnings) != 1 || !warns(r, "Varying inert over these values alters no game") {
			t.Errorf("%s warns %q", name, r.Warnings)
		}
	}
}
