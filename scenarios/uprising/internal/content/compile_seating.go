package content

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Seating says who may sit where. A Hero that is named settles its seat's faction, so kit.Seating will not do.
type Seating struct {
	// Factions and Heroes hold each seat's row, or a number below 0 where it is drawn.
	Factions, Heroes []int
	// Free holds the rows of the factions that are left to be drawn.
	Free Cards
}

func (c *compiler) readSeating() {
	s := &c.Seating
	for i, row := range c.rows(tableFactions) {
		switch {
		case !c.hasCopiesInBox(row):
		case len(c.Factions[i].Heroes) == 0:
			c.problems.Add(row.Where, "%s has no Hero; add one to the heroes table", row.ID)
		default:
			s.Free.Add(Card(i))
		}
	}
	offered := s.Free
	c.checkDeck(tableFactions, "factions", offered.Len(), c.Players, maxFactions)
	s.Factions, s.Heroes = c.bySeat(paramFactions), c.bySeat(paramHeroes)
	for seat := range c.Players {
		where := c.Scenario.Get(paramFactions).Where
		if s.Heroes[seat] >= 0 {
			where = c.Scenario.Get(paramHeroes).Where
			c.seatHero(seat, &c.Heroes[s.Heroes[seat]], where)
		}
		switch row := s.Factions[seat]; {
		case row < 0:
		case !offered.Has(Card(row)):
			c.problems.Add(where, "the %s are not in this scenario; pick another faction, or a scenario that has them",
				c.Factions[row].Name)
		case !s.Free.Has(Card(row)):
			c.problems.Add(where, "two seats would play the %s; each seat needs its own faction", c.Factions[row].Name)
		default:
			s.Free.Remove(Card(row))
		}
	}
}

func (c *compiler) seatHero(seat int, hero *Hero, where spec.Where) {
	faction := &c.Factions[hero.Faction]
	if named := c.Seating.Factions[seat]; named >= 0 && named != hero.Faction {
		c.problems.Add(where, "%s leads the %s, but seat %d plays the %s; change one of them",
			hero.Name, faction.Name, seat+1, c.Factions[named].Name)
	} else if !slices.Contains(faction.Heroes, hero.Row) {
		c.problems.Add(where, "%s has no copies; pick another Hero", hero.Name)
	}
	c.Seating.Factions[seat] = hero.Faction
}

func (c *compiler) bySeat(p *spec.Param) []int {
	rows, picks := slices.Repeat([]int{-1}, c.Players), c.Scenario.Get(p)
	for seat, pick := range picks.List() {
		if seat < c.Players {
			rows[seat] = pick.Index()
		} else if pick.Index() >= 0 {
			c.problems.Add(picks.Where, "%s is listed for seat %d, but there are %d players; shorten the list or set players",
				pick, seat+1, c.Players)
		}
	}
	return rows
}

// factionOffered reports whether a faction can be at the table.
func (c *Content) factionOffered(row int) bool {
	s := &c.Seating
	return slices.Contains(s.Factions, row) || slices.Min(s.Factions) < 0 && s.Free.Has(Card(row))
}

func (c *Content) heroOffered(row int) bool {
	s, faction := &c.Seating, c.Heroes[row].Faction
	if seat := slices.Index(s.Factions, faction); seat >= 0 && s.Heroes[seat] >= 0 {
		return s.Heroes[seat] == row
	}
	return c.factionOffered(faction) && slices.Contains(c.Factions[faction].Heroes, row)
}
