package uprising

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// listIdle names the rows and parameters that make no difference to this scenario.
func (c *compiler) listIdle() {
	// rows reports whether any row that is in play is a stand-in.
	rows := func(t *spec.Table, inPlay func(i int, row spec.Row) bool) (standIns bool) {
		for i, row := range c.scenario.Rows(t) {
			if inPlay(i, row) {
				standIns = standIns || row.StandIn()
			} else {
				c.schema.Idle = append(c.schema.Idle, t.Prefix+"."+row.ID)
			}
		}
		return standIns
	}
	unless := func(live bool, params ...*spec.Param) {
		for _, p := range params {
			if !live {
				c.schema.Idle = append(c.schema.Idle, p.ID)
			}
		}
	}
	fires := func(rule spec.RuleID) bool { return !slices.Contains(c.schema.Dormant, rule) }
	inBox := func(_ int, row spec.Row) bool { return row.Get("set").String() == "core" || c.on(paramExpansion) }
	ofOffered := func(_ int, row spec.Row) bool { return c.factionOffered(row.Get("faction").Index()) }

	rows(tableFactions, func(i int, _ spec.Row) bool { return c.factionOffered(i) })
	rows(tableEnemies, inBox)
	rows(tableTiles, inBox)
	unless(rows(tableUnits, ofOffered), paramUnitCost)
	unless(rows(tableProduction, ofOffered), paramProduction)
	unless(rows(tableHeroes, func(i int, _ spec.Row) bool { return c.heroOffered(i) }), paramHeroDice)
	unless(rows(tableOmens, func(int, spec.Row) bool { return c.omenPhase }), paramOmenVP)
	rows(tableNemeses, func(i int, _ spec.Row) bool { return c.omenPhase && (!c.forcing || c.forced.Has(c.nemeses[i])) })

	// Unless one is forced, an assumed Omen number could call any Arch-Nemesis, or none.
	open := c.omenPhase && !c.forcing
	unless(c.omenPhase, paramOmenGoals)
	unless(open || c.omenPhase && c.forced == 0, paramFallback)
	unless(open || fires(ruleNemesisActs), paramActivations, paramNemesisScores, paramNemesisGrows)
	unless(open || fires(ruleKrakenActs), paramKrakenStacks, paramKrakenScores, paramKrakenVoid)
	unless(fires(ruleNoBasics), paramPointPerBasic)
	unless(fires(ruleHerdsize), paramHomeHerd)
	unless(fires(ruleFortified), paramHomeDefences)
}
