package uprising

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func withCopies[T any](deck []T, one T, row spec.Row) []T {
	return append(deck, slices.Repeat([]T{one}, row.Get("copies").Int())...)
}

// copiesFrom returns the cards that a row's copies will be in a deck that has some already.
func copiesFrom(first int, row spec.Row) cards { return firstCards(row.Get("copies").Int()) << first }

func (c *compiler) readItems() {
	for i, row := range c.scenario.Rows(tableItems) {
		given := readPerks(row, c.scaled(row, paramItemPower, 1, "perks"))
		c.items = withCopies(c.items, itemRules{nameOf(row, i), copiesFrom(len(c.items), row), row.Get("cost").Int(), attribute(row.Get("attribute").Index()),
			int8(row.Get("needs").Int() * kit.OneIf(row.Get("attribute").String() != "none")), given, c.worthOf(&given)}, row)
	}
	c.checkDeck(tableItems, "Items", len(c.items), 0, maxDeck)
}

func (c *compiler) readQuests() {
	for i, row := range c.scenario.Rows(tableQuests) {
		cell := func(column string) uint8 { return uint8(row.Get(column).Int()) }
		g := goals{skulls: cell("skulls"), shields: cell("shields"), bolts: cell("bolts"), needed: cell("goals")}
		if given := kit.OneIf(g.skulls > 0) + kit.OneIf(g.shields > 0) + kit.OneIf(g.bolts > 0); given < int(g.needed) {
			c.problems.Add(row.Get("goals").Where, "%s asks for %d goals but has %d; lower goals or add one", row.ID, g.needed, given)
		}
		points := max(0, row.Get("points").Int()+c.scaled(row, paramQuestVP, 0, "points"))
		c.quests = withCopies(c.quests, questRules{nameOf(row, i), copiesFrom(len(c.quests), row), g, points, c.effect(row, "solved"), c.effect(row, "failed")}, row)
	}
	c.checkDeck(tableQuests, "Quests", len(c.quests), 0, maxDeck)
}

func (c *compiler) readDruids() {
	for i, row := range c.scenario.Rows(tableDruids) {
		c.druids = withCopies(c.druids, druidRules{nameOf(row, i), c.effect(row, "power"), limit(row.Get("limit").Index()),
			aetherCondition(row.Get("aether_when").Index()), row.Get("at_least").Int()}, row)
	}
	c.checkDeck(tableDruids, "Druids", len(c.druids), c.druidsInPlay, tableDruids.MaxRows)
}

func (c *compiler) readEvents() {
	for i, row := range c.scenario.Rows(tableEvents) {
		deck := &c.events[row.Get("chapter").Int()-1]
		*deck = withCopies(*deck, eventRules{nameOf(row, i), uint8(row.Get("threat").Int()), c.effect(row, "top"), c.effect(row, "bottom")}, row)
	}
	for chapter, deck := range c.events[:c.chapters] {
		c.checkDeck(tableEvents, fmt.Sprint("Events for Chapter ", chapter+1), len(deck), 1, tableEvents.MaxRows)
	}
}

// readTroops sets the dice that no card lists: those of Garrisons, Skeletons, Towers and Walls.
func (c *compiler) readTroops() {
	where := c.whereIs(tableDice)
	for _, letter := range "WYRB" {
		if c.dieWith(letter) < 0 {
			c.problems.Add(where, "Garrisons, Skeletons and defences roll the dice W, Y, R and B; give a die the letter %c", letter)
			return
		}
	}
	c.towerDie, c.wallDie = c.pool("W", where), c.pool("B", where)
	c.garrison = foeRules{named: named{name: "Garrisons"}, side: empire, threat: maxGarrisons}
	c.skeletons = foeRules{named: named{name: "Skeletons"}, side: chaos, threat: skeletonsPerHorde - 1}
	for i, clash := range []string{"BW", "BYYW", "BBYYW"} {
		c.garrison.dice[archeryRound][i+1] = c.pool("WWW"[:i+1], where)
		c.garrison.dice[clashRound][i+1] = c.pool(clash, where)
		c.skeletons.dice[clashRound][i+1] = c.pool("RRR"[:i+1], where)
	}
	c.fighters[garrisonFoe], c.fighters[skeletonFoe], c.fighters[noFoe] = &c.garrison, &c.skeletons, &foeRules{}
	c.prepareFirepower(&c.garrison)
	c.prepareFirepower(&c.skeletons)
}

func (c *compiler) readFoes() {
	for i, row := range c.scenario.Rows(tableEnemies) {
		f := c.readFoe(row, i)
		f.side, f.bonus = side(row.Get("kind").Index()), attribute(row.Get("bonus").Index())
		f.entry, f.onDeath, f.onRetarget = c.effect(row, "entry"), c.effect(row, "on_death"), c.effect(row, "on_retarget")
		if f.isCurses {
			c.problems.Add(row.Get("traits").Where, "only an Arch-Nemesis can be the Curses; remove that trait")
		}
		if c.copiesOf(row) > 0 {
			c.foes = append(c.foes, f)
		}
	}
	krakens := 0
	for i, row := range c.scenario.Rows(tableNemeses) {
		f := c.readFoe(row, i)
		f.side, f.bonus, f.arch = side(row.Get("side").Index()), noAttribute, true
		f.entry, f.activation = c.effect(row, "placement"), c.effect(row, "activation")
		if krakens += kit.OneIf(f.isCurses); f.isCurses && (krakens > 1 || f.side != chaos) {
			c.problems.Add(row.Get("traits").Where, "only one Arch-Nemesis, of Chaos, can be the Curses; remove that trait")
		}
		c.foes, c.nemeses = append(c.foes, f), append(c.nemeses, 0)
	}
	slices.SortStableFunc(c.foes, func(a, b foeRules) int { return cmp.Compare(a.initiative, b.initiative) })
	for i := range c.foes {
		id, f := foeID(i), &c.foes[i]
		c.fighters[id] = f
		c.sides[f.side] |= kit.Only(id)
		if f.arch {
			c.archNemeses |= kit.Only(id)
			c.nemeses[f.row] = id
		} else {
			c.minions[f.side] |= kit.Only(id)
		}
	}
}

func (c *compiler) readFoe(row spec.Row, index int) foeRules {
	f := foeRules{named: nameOf(row, index), traits: readTraits(row), initiative: row.Get("initiative").Int(), points: row.Get("points").Int(),
		threat: uint8(row.Get("threat").Int()), godpower: c.effect(row, "godpower"), limit: limit(row.Get("limit").Index())}
	for threat := 1; threat <= trackLength; threat++ {
		archery, clash := row.Get(fmt.Sprint("archery_", threat)), row.Get(fmt.Sprint("clash_", threat))
		f.dice[archeryRound][threat], f.dice[clashRound][threat] = c.pool(archery.String(), archery.Where), c.pool(clash.String(), clash.Where)
		switch {
		case clash.String() != "" || f.copies:
		case threat <= int(f.threat):
			c.problems.Add(clash.Where, "%s has no Clash dice at Threat %d; list some, such as PBW", row.ID, threat)
		default:
			f.dice[archeryRound][threat], f.dice[clashRound][threat] = f.dice[archeryRound][threat-1], f.dice[clashRound][threat-1]
		}
	}
	c.prepareFirepower(&f)
	return f
}

func readTraits(row spec.Row) traits {
	var t traits
	for _, w := range row.Get("traits").Steps() {
		switch traitOp(w.Op) {
		case traitCopies:
			t.copies = true
		case traitEverywhere:
			t.everywhere = true
		case traitNoShields:
			t.noShields = true
		case traitNoBolts:
			t.noBolts = true
		case traitDice:
			extra := []*pool{&t.inBadlands, &t.onTarget, &t.onSettlement}[w.Int("when")]
			*extra = (*extra + diceOf(die(w.Int("die")), w.Int("n"))).top(maxPool)
		case traitRerolls:
			t.rerolls += w.Int("n")
		case traitNoArchery:
			t.noArchery = true
		case traitFlies:
			t.flies = true
		case traitCurses:
			t.isCurses = true
		}
	}
	return t
}

func (c *compiler) readOmens() {
	for i, row := range c.scenario.Rows(tableOmens) {
		written := len(c.steps)
		o := omenRules{named: nameOf(row, i), nemesis: noFoe, number: row.Get("number").Int(), effect: c.effect(row, "effect")}
		for id := written; id < len(c.steps); id++ {
			st := &c.steps[id]
			if st.op == opSideGains {
				st.n = uint8(max(0, int(st.n)+c.scaled(row, paramOmenVP, 0, "effect")))
			}
			st.gist = c.gistOf(st).plus(c.steps[st.after].gist, 1)
		}
		if owner := row.Get("nemesis").Index(); owner >= 0 {
			o.nemesis = c.nemeses[owner]
		}
		if line := slices.IndexFunc(sheet.Rules, func(r spec.Rule) bool { return r.ID == row.ID && r.Omitted == "" }); line >= 0 {
			o.rule, o.ruled = spec.RuleID(line), true
		}
		c.omens = withCopies(c.omens, o, row)
	}
	if c.omenPhase {
		c.checkDeck(tableOmens, "Omens", len(c.omens), c.chapters, maxOmens)
	}
	c.readForce()
}

func (c *compiler) readForce() {
	force := c.scenario.Get(paramForce)
	for _, row := range force.Ints() {
		c.forcing = c.forcing || row != forceNothing
		if row >= 0 {
			c.forced |= kit.Only(c.nemeses[row])
		}
	}
	if len(force.List()) > 1 && c.forced.Len() < 2 {
		c.problems.Add(force.Where, "%q mixes or repeats names; give one or two different Arch-Nemesis, or none, or nobody", force)
	}
	if c.forcing && !c.omenPhase {
		c.problems.Add(force.Where, "this scenario has no Arch-Nemesis; use uprising/arch-nemesis or set omen.phase=true")
	}
}
