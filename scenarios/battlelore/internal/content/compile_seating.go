package content

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/spec"
)

// Options is what a seat may bring when it plays a faction. With no armies, it musters one at random.
type Options struct {
	Armies, LoreDecks, Maps, Goals []RowID
	// Room is the least that any of the maps offers.
	Room Room
}

type pairing = [board.Seats]FactionID

// pick returns a seat's item of a list by seat.
func (c *Content) pick(p *spec.Param, by board.Seat) int {
	if rows := c.Scenario.Get(p).Ints(); int(by) < len(rows) {
		return rows[by]
	}
	return pickRandom
}

// SeatsAlike reports whether a coin picks who starts, and both seats have the same picks.
func (c *Content) SeatsAlike() bool {
	for _, p := range []*spec.Param{paramFactions, paramArmies, paramLoreDecks, paramMaps, paramGoals} {
		if c.pick(p, 0) != c.pick(p, 1) {
			return false
		}
	}
	return c.FirstPlayer < 0
}

// MayMeet reports whether two factions can face each other.
func (c *Content) MayMeet(a, b FactionID) bool {
	return slices.Contains(c.Pairings, pairing{a, b}) || slices.Contains(c.Pairings, pairing{b, a})
}

// readSeating works out which factions may meet. Different ones are preferred, then the featured one.
func (c *compiler) readSeating() {
	first, second := c.allowedFactions(0), c.allowedFactions(1)
	for _, a := range first {
		for _, b := range second {
			c.Pairings = append(c.Pairings, pairing{a, b})
		}
	}
	c.prefer(func(pair pairing) bool { return pair[0] != pair[1] })
	c.prefer(func(pair pairing) bool { return int(pair[0]) == c.Featured || int(pair[1]) == c.Featured })
	for by := range board.Seat(board.Seats) {
		for f := range FactionID(len(c.Factions)) {
			if slices.ContainsFunc(c.Pairings, func(pair pairing) bool { return pair[by] == f }) {
				c.Options[by][f] = c.optionsFor(by, f)
			}
		}
	}
}

func (c *compiler) prefer(wanted func(pairing) bool) {
	if slices.ContainsFunc(c.Pairings, wanted) {
		c.Pairings = slices.DeleteFunc(c.Pairings, func(pair pairing) bool { return !wanted(pair) })
	}
}

// allowedFactions lists the factions that agree with all that is named for a seat.
func (c *compiler) allowedFactions(by board.Seat) (allowed []FactionID) {
	for f, row := range c.Scenario.Rows(tableFactions) {
		if c.Heralds || row.Get("set").String() == "core" {
			allowed = append(allowed, FactionID(f))
		}
	}
	if len(allowed) == 0 {
		c.refuse(c.Scenario.Get(paramHeralds), "no faction is in play for seat %d; add one to the factions table", by+1)
	}
	narrow := func(p *spec.Param, suits func(row int, f FactionID) bool) {
		named, list := c.pick(p, by), c.Scenario.Get(p)
		if named < 0 || len(allowed) == 0 {
			return
		}
		if allowed = slices.DeleteFunc(allowed, func(f FactionID) bool { return !suits(named, f) }); len(allowed) == 0 {
			c.refuse(list, "seat %d cannot take %s: its faction is not in this scenario, "+
				"or not the one that the seat's other picks need; pick another", by+1, list.List()[by])
		}
	}
	narrow(paramFactions, func(row int, f FactionID) bool { return row == int(f) })
	narrow(paramArmies, func(row int, f FactionID) bool { return c.Armies[row].Faction == f })
	narrow(paramLoreDecks, func(row int, f FactionID) bool { return c.LoreDecks[row].faction == f })
	// Any faction may be given a goal by name, to compare them on equal terms, if it has the banners.
	narrow(paramGoals, func(row int, f FactionID) bool { return c.Goals[row].Banners[0].Len() <= c.Factions[f].Banners })
	return allowed
}

func (c *compiler) optionsFor(by board.Seat, f FactionID) Options {
	// among returns the named row, or else all that may be drawn.
	among := func(p *spec.Param, table *spec.Table, suits func(i int, row spec.Row) bool) (rows []RowID) {
		for i, row := range c.Scenario.Rows(table) {
			if named := c.pick(p, by); i == named || named == pickRandom && row.Get("drawn").Bool() && suits(i, row) {
				rows = append(rows, RowID(i))
			}
		}
		return rows
	}
	faction, o := &c.Factions[f], Options{Room: Room{MaxUnits, MaxUnits}}
	o.Armies = among(paramArmies, tableArmies, func(i int, _ spec.Row) bool {
		return c.Armies[i].Faction == f && c.Armies[i].Units.Len() > 0
	})
	o.LoreDecks = among(paramLoreDecks, tableLoreDecks, func(i int, _ spec.Row) bool { return c.LoreDecks[i].faction == f })
	o.Maps = among(paramMaps, tableMaps, func(int, spec.Row) bool { return true })
	o.Goals = among(paramGoals, tableGoals, func(_ int, row spec.Row) bool { return listsFaction(row, f) })
	if len(o.Maps) == 0 {
		c.refuse(c.Scenario.Get(paramMaps), "no map can be drawn; name one, or set drawn to true for a row of maps")
	}
	if len(o.Goals) == 0 {
		c.refuse(c.Scenario.Get(paramGoals), "the %s have no goal to draw; list them under factions in a row of goals",
			faction.Name)
	}
	for _, g := range o.Goals {
		if n := c.Goals[g].Banners[0].Len(); n > faction.Banners {
			c.refuse(c.Scenario.Rows(tableGoals)[g].Get("faction_banner"),
				"goal %s places %d faction banners, but the %s have %d; place fewer or raise faction.%s.banners",
				c.Goals[g].ID, n, faction.Name, faction.Banners, faction.ID)
		}
	}
	for _, m := range o.Maps {
		room := c.Maps[m].room
		o.Room = Room{min(o.Room.hexes, room.hexes), min(o.Room.clear, room.clear)}
		for _, a := range o.Armies {
			if need := c.roomFor(&c.Armies[a].Muster); !room.holds(need) {
				c.refuse(c.Scenario.Rows(tableMaps)[m].Get("deployment"),
					"army %s needs %d deployment hexes, %d of them clear, but map %s has %d and %d; add some",
					c.Armies[a].ID, need.hexes, need.clear, c.Maps[m].ID, room.hexes, room.clear)
			}
		}
	}
	fits := func(kind KindID) bool { return c.MayEnlist(Muster{}, kind, o.Room) }
	if len(o.Armies) == 0 && !slices.ContainsFunc(faction.Box, fits) {
		c.refuse(c.Scenario.Get(paramArmyPoints),
			"the %s cannot muster a single unit; give them a unit with copies that fits their points", faction.Name)
	}
	c.checkNeutralCards(by, o.Armies)
	return o
}

// checkNeutralCards makes sure that a named lore deck goes with an army that has its neutral units.
func (c *compiler) checkNeutralCards(by board.Seat, armies []RowID) {
	named := c.pick(paramLoreDecks, by)
	if named < 0 || c.LoreDecks[named].Needs == 0 {
		return
	}
	deck := &c.LoreDecks[named]
	if len(armies) == 0 || slices.ContainsFunc(armies, func(a RowID) bool { return deck.Needs&^c.Armies[a].Kinds() != 0 }) {
		c.refuse(c.Scenario.Get(paramLoreDecks),
			"lore deck %s has cards of a neutral unit; name an army for seat %d that has the unit", deck.ID, by+1)
	}
}

// refuse notes a fault once, though both seats may meet it.
func (c *compiler) refuse(value spec.Value, format string, args ...any) {
	var fault spec.Problems
	if fault.Add(value.Where, format, args...); !slices.Contains(c.problems, fault[0]) {
		c.problems = append(c.problems, fault...)
	}
}
