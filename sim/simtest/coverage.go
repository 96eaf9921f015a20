package simtest

import (
	"fmt"
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const (
	// firingGames is the most games, over all variants, in which each modelled rule must fire once.
	firingGames = 20_000
	oddsGames   = 500
	// oddsAlpha makes a false alarm among some hundreds of figures unlikely.
	oddsAlpha = 1e-5
)

func checkRulesFire(t *testing.T, game sim.Game, variants []Variant) {
	var setups []*study.Setup
	for _, variant := range variants {
		setups = append(setups, mustPrepare(t, game, variant), mustPrepare(t, game, variant, "random"))
	}
	var silent []string
	for _, rule := range game.Sheet.Rules {
		if rule.Omitted == "" {
			silent = append(silent, rule.ID)
		}
	}
	for skip, round := int64(0), int64(10); len(silent) > 0 && skip*int64(len(setups)) < firingGames; skip,
		round = skip+round, 2*round {
		for _, setup := range setups {
			totals, err := tally(setup, skip, round)
			if err != nil {
				t.Fatal(err)
			}
			for i, rule := range game.Sheet.Rules {
				if stat, ok := setup.Schema().Find("rule." + rule.ID); !ok || totals.Stats[stat].X == 0 {
					continue
				}
				silent = slices.DeleteFunc(silent, func(id string) bool { return id == rule.ID })
				if !setup.Schema().Dormant.Awake(spec.RuleID(i)) {
					t.Fatalf("%v: rule %s is declared dormant, but fired", setup.Recipe, rule.ID)
				}
			}
		}
	}
	if len(silent) > 0 {
		t.Errorf("these rules never fired; mend them, or add a variant in which they can: %v", silent)
	}
}

// checkOdds holds the simulation to the exact figures that it claims to estimate.
func checkOdds(t *testing.T, game sim.Game, variants []Variant) {
	for _, variant := range variants {
		setup := mustPrepare(t, game, variant)
		calculator, ok := setup.Arm.Rules.(sim.Calculator)
		if !ok {
			continue
		}
		var ids []string
		simulated := false
		for _, figure := range calculator.Odds() {
			ids = append(ids, figure.ID)
			simulated = simulated || figure.Simulated
			if _, ok := setup.Schema().Find(figure.ID); figure.Simulated && !ok {
				t.Errorf("%s: the figure %s claims a stat that does not exist", variant, figure.ID)
			}
		}
		checkIDs(t, "exact figure", ids, func(id string) string { return id })
		if !simulated {
			continue
		}
		r, err := play(setup, oddsGames)
		if err != nil {
			t.Fatal(err)
		}
		for _, stat := range r.Stats {
			if m := stat.Value.Measure(); stat.Value.Exact != "" && m.Known() {
				e, exact := m.Estimate(oddsAlpha), float64(result.Fraction(stat.Value.Exact))
				if exact < e.Low || exact > e.High {
					t.Errorf("%s: %s is exactly %g, but the simulation gives %g to %g", variant, stat.ID,
						exact, e.Low, e.High)
				}
			}
		}
	}
}

// checkStrategies plays each shipped strategy in each preset.
func checkStrategies(t *testing.T, game sim.Game) {
	for _, variant := range presets(game) {
		for _, name := range policies.Names(game.Sheet) {
			if name == "search" {
				continue
			}
			if _, err := tally(mustPrepare(t, game, variant, name), 0, 2); err != nil {
				t.Error(err)
			}
		}
	}
}

// checkExtremes requires that any value within a declared type plays or is refused, and that assumed
// values play throughout their plausible ranges. Each column is tried in one row, picked at random.
func checkExtremes(t *testing.T, game sim.Game) {
	rand := sim.LuckOf(4, 0).Stream(0)
	var setups []*study.Setup
	for _, variant := range presets(game) {
		setups = append(setups, mustPrepare(t, game, variant))
	}
	try := func(setup *study.Setup, id string, value any, mayRefuse bool) {
		changed, err := setup.With(fmt.Sprint(id, "=", value))
		if err == nil {
			_, err = tally(changed, 0, 2)
		}
		if err != nil && (!refused(err) || !mayRefuse) {
			t.Errorf("%s with %s=%v: %v", setup.Scenario.Name, id, value, err)
		}
	}
	tryBounds := func(setup *study.Setup, id string, kind spec.Type) {
		if kind.Kind == spec.NumberKind {
			try(setup, id, kind.Min, true)
			try(setup, id, kind.Max, true)
		}
	}
	pick := func() *study.Setup { return setups[rand.Below(len(setups))] }
	for _, p := range game.Sheet.Params {
		setup := pick()
		tryBounds(setup, p.ID, p.Type)
		if plausible := setup.Scenario.Get(p).Plausible; len(plausible) > 0 {
			try(setup, p.ID, plausible[0], false)
			try(setup, p.ID, plausible[len(plausible)-1], false)
		}
	}
	for _, table := range game.Sheet.Tables {
		for _, column := range table.Columns {
			setup := pick()
			if rows := setup.Scenario.Rows(table); len(rows) > 0 {
				tryBounds(setup, table.Prefix+"."+rows[rand.Below(len(rows))].ID+"."+column.Name, column.Type)
			}
		}
	}
}
