package battlelore

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// options is what a seat may bring when it plays a faction. With no armies, it musters one at random.
type options struct {
	armies, loreDecks, maps, goals []uint8
	// room is the least that any of the maps offers.
	room room
}

// pick is a seat's item of a list by seat.
type pick struct {
	row   int
	where spec.Where
}

func (c *compiler) pick(p *spec.Param, by seat) pick {
	list := c.scenario.Get(p)
	if rows := list.Ints(); int(by) < len(rows) {
		return pick{rows[by], list.Where}
	}
	return pick{pickRandom, list.Where}
}

// among returns the named row, or else all that may be drawn.
func (p pick) among(rows int, drawn func(row int) bool) []uint8 {
	var found []uint8
	for row := range rows {
		if row == p.row || p.row == pickRandom && drawn(row) {
			found = append(found, uint8(row))
		}
	}
	return found
}

// readSeating works out which factions may meet. Different ones are preferred, then the featured one.
func (c *compiler) readSeating() {
	first, second := c.allowedFactions(0), c.allowedFactions(1)
	for _, a := range first {
		for _, b := range second {
			c.pairings = append(c.pairings, [seats]uint8{a, b})
		}
	}
	featured := c.scenario.Get(paramFeatured).Index()
	c.prefer(func(pair [seats]uint8) bool { return pair[0] != pair[1] })
	c.prefer(func(pair [seats]uint8) bool { return int(pair[0]) == featured || int(pair[1]) == featured })
	for by := range seat(seats) {
		for f := range uint8(len(c.factions)) {
			if slices.ContainsFunc(c.pairings, func(pair [seats]uint8) bool { return pair[by] == f }) {
				c.options[by][f] = c.optionsFor(by, f)
				c.markUsed(f, &c.options[by][f])
			}
		}
	}
}

// seatsAlike reports whether a coin picks who starts, and both seats have the same picks.
func (c *compiler) seatsAlike() bool {
	for _, p := range []*spec.Param{paramFactions, paramArmies, paramLoreDecks, paramMaps, paramGoals} {
		if c.pick(p, 0).row != c.pick(p, 1).row {
			return false
		}
	}
	return c.firstPlayer < 0
}

func (c *compiler) prefer(wanted func([seats]uint8) bool) {
	if slices.ContainsFunc(c.pairings, wanted) {
		c.pairings = slices.DeleteFunc(c.pairings, func(pair [seats]uint8) bool { return !wanted(pair) })
	}
}

// allowedFactions lists the factions that agree with all that is named for a seat.
func (c *compiler) allowedFactions(by seat) []uint8 {
	var allowed []uint8
	for f, row := range c.scenario.Rows(tableFactions) {
		if c.heralds || row.Get("set").String() == "core" {
			allowed = append(allowed, uint8(f))
		}
	}
	if len(allowed) == 0 {
		c.problems.Add(c.scenario.Get(paramHeralds).Where, "no faction is in play for seat %d; add one to the factions table", by+1)
	}
	narrow := func(p *spec.Param, suits func(row int, faction uint8) bool) {
		named := c.pick(p, by)
		if named.row < 0 || len(allowed) == 0 {
			return
		}
		if allowed = slices.DeleteFunc(allowed, func(f uint8) bool { return !suits(named.row, f) }); len(allowed) == 0 {
			c.problems.Add(named.where, "seat %d cannot take %s: its faction is not in this scenario, or not the one that the seat's other picks need; pick another",
				by+1, c.scenario.Get(p).List()[by])
		}
	}
	narrow(paramFactions, func(row int, f uint8) bool { return row == int(f) })
	narrow(paramArmies, func(row int, f uint8) bool { return c.armies[row].faction == f })
	narrow(paramLoreDecks, func(row int, f uint8) bool { return c.loreDecks[row].faction == f })
	// Any faction may be given a goal by name, to compare them on equal terms, if it has the banners.
	narrow(paramGoals, func(row int, f uint8) bool { return c.goals[row].banners[0].len() <= c.factions[f].banners })
	return allowed
}

func (c *compiler) optionsFor(by seat, f uint8) options {
	maps, goals, box := c.pick(paramMaps, by), c.pick(paramGoals, by), &c.factions[f]
	o := options{
		armies:    c.pick(paramArmies, by).among(len(c.armies), func(i int) bool { return c.armies[i].drawn && c.armies[i].faction == f }),
		loreDecks: c.pick(paramLoreDecks, by).among(len(c.loreDecks), func(i int) bool { return c.loreDecks[i].drawn && c.loreDecks[i].faction == f }),
		maps:      maps.among(len(c.maps), func(i int) bool { return c.maps[i].drawn }),
		goals:     goals.among(len(c.goals), func(i int) bool { return c.goals[i].drawn && c.goals[i].factions.Has(f) }),
		room:      room{maxUnits, maxUnits},
	}
	if len(o.maps) == 0 {
		c.refuse(maps.where, "no map can be drawn; name one, or set drawn to true for a row of maps")
	}
	if len(o.goals) == 0 {
		c.refuse(goals.where, "the %s have no goal to draw; list them under factions in a row of goals", box.name)
	}
	for _, g := range o.goals {
		if n := c.goals[g].banners[0].len(); n > box.banners {
			c.refuse(c.scenario.Rows(tableGoals)[g].Get("faction_banner").Where,
				"goal %s places %d faction banners, but the %s have %d; place fewer or raise faction.%s.banners", c.goals[g].id, n, box.name, box.banners, box.id)
		}
	}
	for _, m := range o.maps {
		half := &c.maps[m]
		o.room = room{min(o.room.hexes, half.room.hexes), min(o.room.clear, half.room.clear)}
		for _, a := range o.armies {
			if need := c.roomFor(&c.armies[a].muster); !half.room.holds(need) {
				c.refuse(c.scenario.Rows(tableMaps)[m].Get("deployment").Where, "army %s needs %d deployment hexes, %d of them clear, but map %s has %d and %d; add some",
					c.armies[a].id, need.hexes, need.clear, half.id, half.room.hexes, half.room.clear)
			}
		}
	}
	if len(o.armies) == 0 && !slices.ContainsFunc(box.box, func(kind uint8) bool { return c.takes(&muster{}, kind, o.room) }) {
		c.refuse(c.scenario.Get(paramArmyPoints).Where, "the %s cannot muster a single unit; give them a unit with copies that fits their points", box.name)
	}
	c.checkNeutralCards(by, &o)
	return o
}

// checkNeutralCards makes sure that a named lore deck goes with an army that has its neutral units.
func (c *compiler) checkNeutralCards(by seat, o *options) {
	named := c.pick(paramLoreDecks, by)
	if named.row < 0 || c.loreDecks[named.row].needs == 0 {
		return
	}
	deck := &c.loreDecks[named.row]
	if len(o.armies) == 0 || slices.ContainsFunc(o.armies, func(a uint8) bool { return deck.needs&^c.armies[a].kinds() != 0 }) {
		c.refuse(named.where, "lore deck %s has cards of a neutral unit; name an army for seat %d that has the unit", deck.id, by+1)
	}
}

// refuse notes a fault once, though both seats may meet it.
func (c *compiler) refuse(where spec.Where, format string, args ...any) {
	var fault spec.Problems
	if fault.Add(where, format, args...); !slices.Contains(c.problems, fault[0]) {
		c.problems = append(c.problems, fault...)
	}
}

func (c *compiler) markUsed(f uint8, o *options) {
	c.factions[f].used = true
	var kinds rowSet
	for _, a := range o.armies {
		c.armies[a].used = true
		kinds |= c.armies[a].kinds()
	}
	for _, k := range c.factions[f].box {
		c.kinds[k].used = c.kinds[k].used || len(o.armies) == 0 || kinds.Has(k)
	}
	for _, m := range o.maps {
		c.maps[m].used = true
	}
	for _, g := range o.goals {
		c.goals[g].used = true
	}
	decks := o.loreDecks
	if !slices.ContainsFunc(decks, func(d uint8) bool { return c.loreDecks[d].needs == 0 }) {
		decks = append(slices.Clone(decks), c.standardDeck(f))
	}
	for _, d := range decks {
		c.loreDecks[d].used = true
		for card := range c.loreCards {
			c.loreCards[card].used = c.loreCards[card].used || c.loreDecks[d].holds[0].Has(uint8(card))
		}
	}
}
