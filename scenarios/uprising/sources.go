package uprising

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// listStandIns names the invented rows that this scenario can play with.
func (c *compiler) listStandIns() {
	note := func(t *spec.Table, what string, inPlay func(row int) bool) {
		n := 0
		for i, row := range c.scenario.Rows(t) {
			n += kit.OneIf(row.StandIn() && inPlay(i))
		}
		if n > 0 {
			c.schema.StandIns = append(c.schema.StandIns, fmt.Sprintf(what, n))
		}
	}
	recorded := func(ids byRow) func(int) bool {
		return func(row int) bool { return ids != nil && ids[row] != unrecorded }
	}
	st := &c.stats
	note(tableHeroes, "the dice of %d Heroes", c.heroOffered)
	note(tableOmens, "%d Omens", recorded(st.omenKept))
	note(tableNemeses, "%d Arch-Nemesis cards", recorded(st.appears))
	note(tableFeats, "%d kinds of Feat", recorded(st.featGained))
	note(tableItems, "%d kinds of Item", recorded(st.itemGained))
	note(tableQuests, "%d kinds of Quest", recorded(st.questTried))
	note(tableDruids, "%d Druid powers", recorded(st.druidUsed))
	note(tableUnits, "%d kinds of Unit", recorded(st.unitFielded))
	note(tableProduction, "%d rows of production", func(row int) bool {
		return c.factionOffered(c.scenario.Rows(tableProduction)[row].Get("faction").Index())
	})
	note(tableEnemies, "%d Legions and Hordes", recorded(st.enemyEntered))
	note(tableTiles, "%d hexes", func(row int) bool { return c.copiesOf(c.scenario.Rows(tableTiles)[row]) > 0 })
	if slices.ContainsFunc(c.scenario.Rows(tableTiles), func(row spec.Row) bool { return row.Get("terrain").Source == spec.Assumed }) {
		c.schema.StandIns = append(c.schema.StandIns, "the terrain of the tiles")
	}
}

// listDormant names the expansion's rules that nothing in this scenario can bring into play.
func (c *compiler) listDormant() {
	anyFaction := func(has func(f *factionRules) bool) bool {
		for row := range c.offered().All {
			if has(&c.factions[row]) {
				return true
			}
		}
		return false
	}
	for id := ruleTwoOmens; id <= ruleBackToDepths; id++ {
		c.schema.Dormant.Unless(c.omenPhase, id)
	}
	if c.omenPhase {
		c.listDormantNemeses()
	}
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.command.total() > 1 }), ruleDearCommand)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.defences == defencesWithHaven }), ruleFortified)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.taxation }), ruleTaxation)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.basics == 0 }), ruleNoBasics)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.spacedHavens }), ruleSpacedHavens)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.herd > stackLimit }), ruleHerdsize, ruleHerdDice)
	c.schema.Dormant.Unless(anyFaction(func(f *factionRules) bool { return f.defences == defencesNever }), ruleNoDefences)
}

// listDormantNemeses tries every set of Omens that a game can keep, to see which rules none leads to.
func (c *compiler) listDormantNemeses() {
	possible, fewest, most := c.forced, c.forced.Len(), c.forced.Len()
	if !c.forcing {
		fewest = maxNemeses
		subsets(0, firstCards(len(c.omens)), c.chapters-1, func(kept cards) {
			tied := c.foretold(kept)
			possible, fewest, most = possible|tied, min(fewest, tied.Len()), max(most, tied.Len())
		})
	}
	kraken, flies := false, false
	for id := range (possible | c.minions[empire] | c.minions[chaos]).All {
		kraken, flies = kraken || c.foes[id].isCurses, flies || c.foes[id].flies
	}
	c.schema.Dormant.Unless(c.omenModifiers, ruleOmenModified)
	c.schema.Dormant.Unless(fewest == 0 && c.fallback, ruleNoNemesis)
	c.schema.Dormant.Unless(most > 0 || !c.fallback, ruleTopHalfOnly)
	c.schema.Dormant.Unless(most > 0, ruleNemesisActs, ruleNemesisApart, ruleNemesisKilled)
	c.schema.Dormant.Unless(most >= mostNemeses, ruleTwoNemeses)
	c.schema.Dormant.Unless(most > mostNemeses, ruleThreeWayTie)
	c.schema.Dormant.Unless(flies, ruleFlight)
	c.schema.Dormant.Unless(kraken, ruleKrakenActs, ruleKrakenGodpower, ruleCursesFight, ruleBackToDepths)
}
