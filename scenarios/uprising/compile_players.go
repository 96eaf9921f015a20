package uprising

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

const (
	startingFeats = 2
	// maxHeroDice is the most dice that a Hero rolls; further ones from cards are ignored.
	maxHeroDice = 15
)

func stockOf(row spec.Row) stock {
	var st stock
	for r, name := range resourceNames {
		st[r] = int16(row.Get(name).Int())
	}
	return st
}

func (c *compiler) readFactions() {
	for i, row := range c.scenario.Rows(tableFactions) {
		f := factionRules{named: nameOf(row, i), home: c.tile(row.Get("home").Index()),
			command: priceIn(food, row.Get("command_food").Int()), haven: priceIn(plunder, row.Get("haven_cost").Int()),
			havens: row.Get("havens").Int(), herd: row.Get("herd").Int(), defences: defenceRule(row.Get("defences").Index()),
			spacedHavens: row.Get("spaced_havens").Bool(), taxation: row.Get("production").String() == "double_hexes"}
		c.readUnits(&f)
		if c.copiesOf(row) > 0 && f.roster == 0 {
			c.problems.Add(row.Where, "%s has no Units; add some to the units table", row.ID)
		}
		if !c.readProduction(&f) && !f.taxation && c.copiesOf(row) > 0 {
			c.problems.Add(row.Where, "%s produces nothing; add its rows to the production table", row.ID)
		}
		c.factions = append(c.factions, f)
	}
}

func (c *compiler) readProduction(f *factionRules) (found bool) {
	var from [maxHavens + 1]int
	for _, row := range c.scenario.Rows(tableProduction) {
		if row.Get("faction").Index() != f.row {
			continue
		}
		found = true
		havens, produced := row.Get("havens").Int(), stockOf(row)
		produced[salt] = max(0, produced[salt]+int16(c.scaled(row, paramProduction, 0, "salt")))
		if from[havens] == havens+1 {
			c.problems.Add(row.Where, "%s already has a row for %d Havens; keep one", f.name, havens)
		}
		for n := havens; n <= maxHavens && from[n] <= havens; n++ {
			f.production[n], from[n] = produced, havens+1
		}
	}
	return found
}

func (c *compiler) readUnits(f *factionRules) {
	rows := c.scenario.Rows(tableUnits)
	for i, row := range rows {
		if row.Get("faction").Index() != f.row || row.Get("copies").Int() == 0 {
			continue
		}
		if len(f.units) == maxKinds {
			c.problems.Add(row.Where, "%s has more than %d kinds of Unit; remove one", f.name, maxKinds)
			return
		}
		u := unitRules{named: nameOf(row, i), die: die(row.Get("die").Index()),
			price: price{stockOf(row), int16(row.Get("any").Int()), int16(row.Get("salt_or_plunder").Int())}}
		u.price.shift(c.scaled(row, paramUnitCost, 0, "salt", "plunder", "food", "any", "salt_or_plunder"))
		u.cost, u.punch = u.price.total(), c.punch(diceOf(u.die, 1))
		u.shot, u.punchPerCost = u.punch*kit.OneIf(row.Get("role").String() == "archer"), u.punch/max(1, u.cost)
		f.units = append(f.units, u)
	}
	// Basics come before Elites, and within a rank the weaker die comes first.
	slices.SortStableFunc(f.units, func(a, b unitRules) int {
		return cmp.Or(cmp.Compare(rows[a.row].Get("rank").Index(), rows[b.row].Get("rank").Index()), cmp.Compare(b.die, a.die), cmp.Compare(a.cost, b.cost))
	})
	for i, u := range f.units {
		k, row := kind(i), rows[u.row]
		f.roster += unitsOf(k, row.Get("copies").Int())
		if row.Get("rank").String() == "basic" {
			f.basics |= allOf(k)
		}
		switch row.Get("role").String() {
		case "archer":
			for ground := range f.shooters {
				f.shooters[ground] |= allOf(k)
			}
		case "rider":
			f.riders |= allOf(k)
			f.shooters[badlands] |= allOf(k)
		}
		for both := range 256 {
			f.dice[k/2][both] += diceOf(u.die, army(both).count(k%2))
		}
	}
}

// shift makes a price dearer or cheaper, but never free.
func (p *price) shift(by int) {
	p.anything += int16(max(by, 0))
	for ; by < 0 && p.total() > 1; by++ {
		switch {
		case p.anything > 0:
			p.anything--
		case p.saltOrPlunder > 0:
			p.saltOrPlunder--
		default:
			p.fixed[slices.Index(p.fixed[:], slices.Max(p.fixed[:]))]--
		}
	}
}

func (c *compiler) readHeroes() {
	var feats []featRules
	featRows := c.scenario.Rows(tableFeats)
	for i, row := range featRows {
		given := readPerks(row, c.scaled(row, paramFeatPower, 1, "perks"))
		feats = append(feats, featRules{nameOf(row, i), given, c.worthOf(&given), c.effect(row, "effect")})
	}
	for i, row := range c.scenario.Rows(tableHeroes) {
		h := heroRules{named: nameOf(row, i), faction: row.Get("faction").Index()}
		dice := 0
		for a := range noAttribute {
			points := row.Get(attributeNames[a]).Int() + c.scaled(row, paramHeroDice, 0, "might")*kit.OneIf(a == might)
			h.attributes += pointsOf(a, points)
			dice += points
		}
		if dice > maxHeroDice {
			c.problems.Add(row.Where, "%s has %d dice; give a Hero at most %d", row.ID, dice, maxHeroDice)
		}
		for j, feat := range featRows {
			if owner := feat.Get("hero").Index(); owner < 0 || owner == i {
				h.addFeats(feats[j], feat.Get("copies").Int(), feat.Get("starting").Bool())
			}
		}
		c.checkDeck(tableFeats, "Feats for "+row.ID, len(h.feats), 0, maxFeats)
		if row.Get("copies").Int() > 0 {
			c.factions[h.faction].heroes = append(c.factions[h.faction].heroes, uint8(i))
		}
		c.heroes = append(c.heroes, h)
	}
}

func (h *heroRules) addFeats(feat featRules, n int, starting bool) {
	for range n {
		if starting {
			if h.starting.Len() == startingFeats {
				return
			}
			h.starting |= kit.Only(card(len(h.feats)))
		}
		h.feats = append(h.feats, feat)
	}
}

func readPerks(row spec.Row, power int) perks {
	var all perks
	for _, w := range row.Get("perks").Steps() {
		var p perks
		switch perkOp(w.Op) {
		case perkDice:
			*[]*pool{&p.archery, &p.clash, &p.hero}[w.Int("roll")] = diceOf(die(w.Int("die")), w.Int("n")*power)
		case perkRerolls:
			p.rerolls = int16(w.Int("n") * power)
		case perkAttribute:
			p.attributes = pointsOf(attribute(w.Int("attribute")), 1)
		case perkProduce:
			p.produce[w.Int("what")] = int16(w.Int("n"))
		}
		all.add(&p)
	}
	return all
}

// seating deals factions and Heroes. A Hero that is named settles its seat's faction, which is why
// kit.Seating will not do.
type seating struct {
	// factions and heroes hold each seat's row, or -1 where it is drawn.
	factions, heroes [maxPlayers]int
	free             cards
}

func (c *compiler) readSeating() {
	s := &c.seating
	for i, row := range c.scenario.Rows(tableFactions) {
		if c.copiesOf(row) > 0 && len(c.factions[i].heroes) == 0 {
			c.problems.Add(row.Where, "%s has no Hero; add one to the heroes table", row.ID)
		} else if c.copiesOf(row) > 0 {
			s.free |= kit.Only(card(i))
		}
	}
	offered := s.free
	c.checkDeck(tableFactions, "factions", offered.Len(), c.players, maxFactions)
	s.factions, s.heroes = c.bySeat(paramFactions), c.bySeat(paramHeroes)
	for seat := range c.players {
		where := c.scenario.Get(paramFactions).Where
		if row := s.heroes[seat]; row >= 0 {
			hero := &c.heroes[row]
			where = c.scenario.Get(paramHeroes).Where
			if s.factions[seat] >= 0 && s.factions[seat] != hero.faction {
				c.problems.Add(where, "%s leads the %s, but seat %d plays the %s; change one of them", hero.name, c.factions[hero.faction].name, seat+1, c.factions[s.factions[seat]].name)
			} else if !slices.Contains(c.factions[hero.faction].heroes, uint8(row)) {
				c.problems.Add(where, "%s has no copies; pick another Hero", hero.name)
			}
			s.factions[seat] = hero.faction
		}
		switch row := s.factions[seat]; {
		case row < 0:
		case !offered.Has(card(row)):
			c.problems.Add(where, "the %s are not in this scenario; pick another faction, or a scenario that has them", c.factions[row].name)
		case !s.free.Has(card(row)):
			c.problems.Add(where, "two seats would play the %s; each seat needs its own faction", c.factions[row].name)
		default:
			s.free &^= kit.Only(card(row))
		}
	}
}

func (c *compiler) bySeat(p *spec.Param) [maxPlayers]int {
	rows, picks := [maxPlayers]int{-1, -1, -1, -1}, c.scenario.Get(p)
	for seat, pick := range picks.List() {
		if seat < c.players {
			rows[seat] = pick.Index()
		} else if pick.Index() >= 0 {
			c.problems.Add(picks.Where, "%s is listed for seat %d, but there are %d players; shorten the list or set players", pick, seat+1, c.players)
		}
	}
	return rows
}

// offered returns the factions that can be at the table.
func (r *rules) offered() cards {
	var all cards
	for _, row := range r.seating.factions[:r.players] {
		if row < 0 {
			all |= r.seating.free
		} else {
			all |= kit.Only(card(row))
		}
	}
	return all
}

// deal returns the rows of a seat's faction and Hero, and takes the faction out of those that are free.
func (r *rules) deal(seat int, free *cards, luck *sim.Rand) (faction, hero int) {
	faction, hero = r.seating.factions[seat], r.seating.heroes[seat]
	if faction < 0 {
		faction = int(free.TakeRandom(luck))
	}
	if choices := r.factions[faction].heroes; hero < 0 {
		hero = int(choices[luck.Below(len(choices))])
	}
	return faction, hero
}
