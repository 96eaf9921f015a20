package battlelore

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// standIns names what is still assumed among the rows in play.
func (c *compiler) standIns() []string {
	var notes []string
	tally := func(rows int, row func(int) entry) (assumed, used int) {
		for i := range rows {
			e := row(i)
			assumed, used = assumed+kit.OneIf(e.used && e.standIn), used+kit.OneIf(e.used)
		}
		return assumed, used
	}
	note := func(all, some string, rows int, row func(int) entry) {
		if assumed, used := tally(rows, row); assumed > 0 && assumed == used {
			notes = append(notes, all)
		} else if assumed > 0 {
			notes = append(notes, fmt.Sprintf("%d of the %d %s", assumed, used, some))
		}
	}
	var whollyAssumed []string
	for f, faction := range c.factions {
		assumed, used := tally(len(c.kinds), func(k int) entry {
			e := c.kinds[k].entry
			e.used = e.used && c.kinds[k].faction == f
			return e
		})
		if assumed > 0 && assumed == used {
			whollyAssumed = append(whollyAssumed, faction.name)
		} else if assumed > 0 {
			notes = append(notes, fmt.Sprintf("%d of the %d %s units", assumed, used, faction.name))
		}
	}
	if last := len(whollyAssumed) - 1; last >= 0 {
		names := whollyAssumed[last]
		if last > 0 {
			names = strings.Join(whollyAssumed[:last], ", ") + " and " + names
		}
		notes = slices.Insert(notes, 0, "every characteristic of every "+names+" unit")
	}
	note("the army lists", "army lists", len(c.armies), func(i int) entry { return c.armies[i].entry })
	note("the lore cards", "lore cards", len(c.loreCards), func(i int) entry { return c.loreCards[i].entry })
	note("the command cards", "command cards", len(c.commands), func(i int) entry { return c.commands[i].entry })
	note("the maps", "maps", len(c.maps), func(i int) entry { return c.maps[i].entry })
	note("the goals", "goals", len(c.goals), func(i int) entry { return c.goals[i].entry })
	trimmed := slices.DeleteFunc(slices.Clone(c.trimmed), func(id string) bool {
		return !slices.ContainsFunc(c.armies, func(a army) bool { return a.id == id && a.used })
	})
	if len(trimmed) > 0 {
		notes = append(notes, "the armies "+strings.Join(trimmed, ", ")+", which lost units to fit the changed costs or figures")
	}
	if short := c.understrength(); len(short) > 0 {
		notes = append(notes, "the armies "+strings.Join(short, ", ")+", which leave enough points unspent for another unit")
	}
	return notes
}

// understrength names the stand-in armies that changed costs have left with room for one more unit of their box.
func (c *compiler) understrength() []string {
	var short []string
	for _, a := range c.armies {
		spare := slices.Clone(c.factions[a.faction].box)
		for i := range a.units.Len() {
			if at := slices.Index(spare, a.units.At(i)); at >= 0 {
				spare = slices.Delete(spare, at, at+1)
			}
		}
		fits := func(kind uint8) bool { return c.takes(&a.muster, kind, room{maxUnits, maxUnits}) }
		if a.used && a.standIn && !slices.Contains(c.trimmed, a.id) && slices.ContainsFunc(spare, fits) {
			short = append(short, a.id)
		}
	}
	return short
}

// dormant lists the rules that no unit, card, tile or map of this scenario can bring into play.
func (c *compiler) dormant() (dormant spec.Dormant) {
	var abilities abilitySet
	var ops rowSet
	flyers, minions := map[int]bool{}, false
	for _, kind := range c.kinds {
		if kind.used {
			abilities, minions = abilities|kind.abilities, minions || kind.minion
			flyers[kind.faction] = flyers[kind.faction] || kind.has(flying) && !kind.ranged
		}
	}
	var markers marker
	for _, card := range c.loreCards {
		for _, e := range card.effects {
			if card.used {
				ops |= 1 << e.op
				markers |= e.marker * marker(kit.OneIf(e.op == loreAfflict))
			}
		}
	}
	abilities |= abilitySet(kit.OneIf(markers&blighted != 0))<<blight | abilitySet(kit.OneIf(ops.Has(uint8(lorePlaguelands))))<<plague |
		abilitySet(kit.OneIf(markers&poisoned != 0 || abilities.has(vipersBite)))<<venom

	for a, rule := range abilityRules {
		dormant.Unless(abilities.has(ability(a)), rule)
	}
	dormant.Unless(c.stats.hasGraveyards && minions, ruleGraveyard)
	dormant.Unless(abilities.has(plague), rulePlaguelandsWeak)
	dormant.Unless(abilities.has(blight), ruleBlightCured)
	dormant.Unless(abilities.has(venom) || abilities.has(stunningBlow) || markers&stunned != 0, ruleCure)
	dormant.Unless(ops.Has(uint8(loreVolley)), ruleDeadeye)
	dormant.Unless(ops.Has(uint8(loreRaise)), ruleRaiseDead)
	dormant.Unless(ops.Has(uint8(loreControl)), ruleSpiritPossession)
	dormant.Unless(ops != 0, ruleLoreCard, ruleLoreReshuffle)
	dormant.Unless(abilities.has(flying), ruleHardToReach)
	dormant.Unless(c.heralds && slices.ContainsFunc(c.pairings, func(pair [seats]uint8) bool {
		return flyers[neutral] || flyers[int(pair[0])] && flyers[int(pair[1])]
	}), ruleFlying)
	dormant.Unless(slices.ContainsFunc(c.goals, func(g goal) bool { return g.used && g.banners[0].any() }), ruleFactionBanner)
	dormant.Unless(slices.ContainsFunc(c.loreDecks, func(d loreDeck) bool { return d.used && d.customized }), ruleLoreCustomization)
	dormant.Unless(c.mostSpare > 0, ruleUnspentPoints)
	dormant.Unless(c.fords > 0, ruleFordPlaced)
	return dormant
}

// idle lists the rows and parameters that cannot change a game of this scenario. It needs the dormant rules.
func (c *compiler) idle() (idle spec.Idle) {
	idle.Rows(c.scenario.Rows(tableUnits), func(i int, _ spec.Row) bool { return c.kinds[i].used })
	idle.Rows(c.scenario.Rows(tableArmies), func(i int, _ spec.Row) bool { return c.armies[i].used })
	idle.Rows(c.scenario.Rows(tableLore), func(i int, _ spec.Row) bool { return c.loreCards[i].used })
	idle.Rows(c.scenario.Rows(tableMaps), func(i int, _ spec.Row) bool { return c.maps[i].used })
	idle.Rows(c.scenario.Rows(tableGoals), func(i int, _ spec.Row) bool { return c.goals[i].used })

	awake := c.schema.Dormant.Awake
	for use, icon := range paramIcons {
		if icon != nil {
			idle.Unless(awake(abilityRules[use]), icon)
		}
	}
	idle.Unless(awake(ruleBlight), paramBlightLimited)
	idle.Unless(awake(ruleBlight) && c.on(paramBlightLimited), paramBlightMarkers)
	idle.Unless(awake(abilityRules[bloodthirst]), paramBloodthirst)
	idle.Unless(c.stats.hasGraveyards, paramGraveyardCost, paramGraveyardLore)
	idle.Unless(slices.ContainsFunc(c.maps, func(m halfMap) bool { return m.used && m.layouts[0].terrain[water].any() }), paramFords)
	// The switch that took the cards out stays in play, since it can put them back.
	idle.Unless(awake(ruleLoreCard), paramLoreCostShift, paramLoreDraw, paramLoreHand)
	return idle
}
