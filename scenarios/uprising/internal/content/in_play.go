package content

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// InPlay holds the rows that can turn up in a scenario's games.
type InPlay struct {
	Factions, Heroes, Units, Feats, Items, Quests, Druids, Enemies, Nemeses, Omens spec.InPlay
	production, tiles                                                              spec.InPlay
}

func (c *Content) rowsWhere(t *spec.Table, selected func(spec.Row) bool) spec.InPlay {
	return c.rows(t).InPlay(func(_ int, row spec.Row) bool { return selected(row) })
}

func (c *Content) ofOfferedFaction(row spec.Row) bool {
	return c.factionOffered(row.Get("faction").Index())
}

func (c *compiler) featOffered(row int) bool {
	for i, hero := range c.Heroes {
		if c.heroOffered(i) && slices.ContainsFunc(hero.Feats, func(feat Feat) bool { return feat.Row == row }) {
			return true
		}
	}
	return false
}

func (c *compiler) selectInPlay() {
	hasCopies := func(row spec.Row) bool { return copiesOf(row) > 0 }
	c.InPlay = InPlay{
		Factions:   c.rows(tableFactions).InPlay(func(i int, _ spec.Row) bool { return c.factionOffered(i) }),
		Heroes:     c.rows(tableHeroes).InPlay(func(i int, _ spec.Row) bool { return c.heroOffered(i) }),
		Units:      c.rowsWhere(tableUnits, func(row spec.Row) bool { return hasCopies(row) && c.ofOfferedFaction(row) }),
		Feats:      c.rows(tableFeats).InPlay(func(i int, _ spec.Row) bool { return c.featOffered(i) }),
		Items:      c.rowsWhere(tableItems, hasCopies),
		Quests:     c.rowsWhere(tableQuests, hasCopies),
		Druids:     c.rowsWhere(tableDruids, hasCopies),
		Enemies:    c.rowsWhere(tableEnemies, c.hasCopiesInBox),
		Nemeses:    c.rows(tableNemeses).InPlayIf(c.OmenPhase),
		Omens:      c.rowsWhere(tableOmens, func(row spec.Row) bool { return hasCopies(row) && c.OmenPhase }),
		production: c.rowsWhere(tableProduction, c.ofOfferedFaction),
		tiles:      c.rowsWhere(tableTiles, c.hasCopiesInBox),
	}
}

// DeclareInPlay tells a schema the scenario's stand-ins, dormant rules and idle values.
func (c *Content) DeclareInPlay(s *sim.Schema) {
	c.countStandIns(s)
	s.Dormant = c.dormantRules()
	s.Idle = c.idleValues(s.Dormant)
}

func (c *Content) countStandIns(s *sim.Schema) {
	in := &c.InPlay
	s.CountStandIns("the dice of %d Heroes", in.Heroes.StandIns())
	s.CountStandIns("%d Omens", in.Omens.StandIns())
	s.CountStandIns("%d Arch-Nemesis cards", in.Nemeses.StandIns())
	s.CountStandIns("%d kinds of Feat", in.Feats.StandIns())
	s.CountStandIns("%d of the Items", in.Items.StandIns())
	s.CountStandIns("the prices of %d Items", guessedAt(in.Items, "cost"))
	s.CountStandIns("the goals and rewards of %d Quests", in.Quests.StandIns())
	s.CountStandIns("%d Druid powers", in.Druids.StandIns())
	s.CountStandIns("%d kinds of Unit", in.Units.StandIns())
	s.CountStandIns("%d rows of production", in.production.StandIns())
	s.CountStandIns("%d Legions and Hordes", in.Enemies.StandIns())
	s.CountStandIns("%d hexes", in.tiles.StandIns())
	if slices.ContainsFunc(in.tiles.Rows, func(row spec.Row) bool { return row.Get("terrain").Source == spec.Assumed }) {
		s.StandIns = append(s.StandIns, "the terrain of the tiles")
	}
}

// guessedAt counts the rows in play that are known but for one cell.
func guessedAt(in spec.InPlay, column string) (n int) {
	for _, row := range in.All {
		if !row.StandIn() && row.Get(column).Source == spec.Assumed {
			n++
		}
	}
	return n
}

// dormantRules returns the expansion's rules that nothing in this scenario can bring into play.
func (c *Content) dormantRules() (dormant spec.Dormant) {
	for rule := RuleTwoOmens; rule <= RuleBackToDepths; rule++ {
		dormant.Unless(c.OmenPhase, rule)
	}
	if c.OmenPhase {
		dormant = c.dormantNemesisRules()
	}
	anyFaction := func(has func(Faction) bool) bool {
		return slices.ContainsFunc(c.Factions, func(f Faction) bool { return c.InPlay.Factions.Has(f.Row) && has(f) })
	}
	dormant.Unless(anyFaction(func(f Faction) bool { return f.CommandFood > 1 }), RuleDearCommand)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.Defences == DefencesWithHaven }), RuleFortified)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.Taxation }), RuleTaxation)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.Basics == 0 }), RuleNoBasics)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.SpacedHavens }), RuleSpacedHavens)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.MaxHerdsize > StackLimit }), RuleHerdsize, RuleHerdDice)
	dormant.Unless(anyFaction(func(f Faction) bool { return f.Defences == DefencesNever }), RuleNoDefences)
	return dormant
}

// dormantNemesisRules tries every set of Omens that a game can keep, to see which rules none leads to.
func (c *Content) dormantNemesisRules() (dormant spec.Dormant) {
	possible, fewest, most := c.Forced, c.Forced.Len(), c.Forced.Len()
	if !c.Forcing {
		fewest = MaxNemeses
		for _, kept := range c.OmenSets() {
			tied := c.Foretold(kept)
			possible, fewest, most = possible|tied, min(fewest, tied.Len()), max(most, tied.Len())
		}
	}
	kraken, flies := false, false
	for id := range (possible | c.DeckOf[Empire] | c.DeckOf[Chaos]).All {
		kraken, flies = kraken || c.Foes[id].IsTheCurses, flies || c.Foes[id].Flies
	}
	dormant.Unless(c.OmenModifiers, RuleOmenModified)
	dormant.Unless(fewest == 0 && c.NemesisFallback, RuleNoNemesis)
	dormant.Unless(most > 0 || !c.NemesisFallback, RuleTopHalfOnly)
	dormant.Unless(most > 0, RuleNemesisActs, RuleNemesisApart, RuleNemesisKilled)
	dormant.Unless(most > 0 && c.NemesisPaysEnemy, RuleEnemyKillsNemesis)
	dormant.Unless(most >= MostNemeses, RuleTwoNemeses)
	dormant.Unless(most > MostNemeses, RuleThreeWayTie)
	dormant.Unless(flies, RuleFlight)
	dormant.Unless(kraken, RuleKrakenActs, RuleKrakenGodpower, RuleCursesFight, RuleBackToDepths)
	return dormant
}

// idleValues returns the rows and parameters that make no difference to this scenario. A row without copies is
// not idle for that, since their number may itself be a guess.
func (c *Content) idleValues(dormant spec.Dormant) (idle spec.Idle) {
	idle.Except(c.InPlay.Factions)
	idle.Except(c.rowsWhere(tableEnemies, c.inBox))
	idle.Except(c.rowsWhere(tableTiles, c.inBox))
	idle.Except(c.rowsWhere(tableUnits, c.ofOfferedFaction), paramUnitCost)
	idle.Except(c.InPlay.production, paramProduction)
	idle.Except(c.InPlay.Heroes, paramHeroDice)
	idle.Except(c.rows(tableOmens).InPlayIf(c.OmenPhase), paramOmenVP)
	idle.Unless(slices.Contains(c.powers, paramFeatPower), paramFeatPower)
	idle.Unless(slices.Contains(c.powers, paramItemPower), paramItemPower)

	// Unless one is forced, an assumed Omen number could call any Arch-Nemesis, or none.
	open := c.OmenPhase && !c.Forcing
	idle.Except(c.rows(tableNemeses).InPlay(func(i int, _ spec.Row) bool { return open || c.Forced.Has(c.NemesisByRow[i]) }))
	idle.Unless(c.OmenPhase,
		paramOmenGoals, paramOmenSkulls, paramOmenShields, paramOmenBolts, paramOmenPick, paramOmenModifiers)
	idle.Unless(c.OmenPhase && c.Forced == 0, paramFallback)
	idle.Unless(open || dormant.Awake(RuleNemesisActs), paramActivations, paramNemesisScores, paramNemesisGrows,
		paramEnemyBounty)
	idle.Unless(open || dormant.Awake(RuleKrakenActs), paramKrakenStacks, paramKrakenScores, paramKrakenVoid)
	idle.Unless(dormant.Awake(RuleNoBasics), paramPointPerBasic)
	idle.Unless(dormant.Awake(RuleHerdsize), paramHomeHerd)
	idle.Unless(dormant.Awake(RuleFortified), paramHomeDefences)
	return idle
}
