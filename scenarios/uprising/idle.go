package uprising

import (
	"github.com/augur/augur/sim/spec"
)

// idle lists the rows and parameters that make no difference to this scenario.
func (c *compiler) idle() (idle spec.Idle) {
	fires := c.schema.Dormant.Awake
	inBox := func(_ int, row spec.Row) bool { return row.Get("set").String() == "core" || c.on(paramExpansion) }
	ofOffered := func(_ int, row spec.Row) bool { return c.factionOffered(row.Get("faction").Index()) }

	idle.Rows(c.scenario.Rows(tableFactions), func(i int, _ spec.Row) bool { return c.factionOffered(i) })
	idle.Rows(c.scenario.Rows(tableEnemies), inBox)
	idle.Rows(c.scenario.Rows(tableTiles), inBox)
	idle.Unless(idle.Rows(c.scenario.Rows(tableUnits), ofOffered), paramUnitCost)
	idle.Unless(idle.Rows(c.scenario.Rows(tableProduction), ofOffered), paramProduction)
	idle.Unless(idle.Rows(c.scenario.Rows(tableHeroes), func(i int, _ spec.Row) bool { return c.heroOffered(i) }), paramHeroDice)
	idle.Unless(idle.Rows(c.scenario.Rows(tableOmens), func(int, spec.Row) bool { return c.omenPhase }), paramOmenVP)
	idle.Rows(c.scenario.Rows(tableNemeses), func(i int, _ spec.Row) bool { return c.omenPhase && (!c.forcing || c.forced.Has(c.nemeses[i])) })

	// Unless one is forced, an assumed Omen number could call any Arch-Nemesis, or none.
	open := c.omenPhase && !c.forcing
	idle.Unless(c.omenPhase, paramOmenGoals, paramOmenSkulls, paramOmenShields, paramOmenBolts, paramOmenPick, paramOmenModifiers)
	idle.Unless(open || c.omenPhase && c.forced == 0, paramFallback)
	idle.Unless(open || fires(ruleNemesisActs), paramActivations, paramNemesisScores, paramNemesisGrows)
	idle.Unless(open || fires(ruleKrakenActs), paramKrakenStacks, paramKrakenScores, paramKrakenVoid)
	idle.Unless(fires(ruleNoBasics), paramPointPerBasic)
	idle.Unless(fires(ruleHerdsize), paramHomeHerd)
	idle.Unless(fires(ruleFortified), paramHomeDefences)
	return idle
}
