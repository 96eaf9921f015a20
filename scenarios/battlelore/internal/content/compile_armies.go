package content

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Army is an army list.
type Army struct {
	Entry
	Muster
	Faction FactionID
	// trimmed marks a built-in army that changed values have put over its limits.
	trimmed bool
}

// readArmies refuses an illegal list. But a built-in list that nobody asked for by name is cut down to
// fit changed costs or figures, so that those can be swept.
func (c *compiler) readArmies() {
	named := c.Scenario.Get(paramArmies).Ints()
	for i, row := range c.Scenario.Rows(tableArmies) {
		a := Army{Entry: entryOf(row), Faction: FactionID(row.Get("faction").Index())}
		a.Graveyards, a.Tent = uint8(row.Get("graveyards").Int()), row.Get("command_tent").Bool()
		a.Plaguelands = uint8(row.Get("plaguelands").Int())
		counts := make([]int, len(c.Kinds))
		for _, item := range row.Get("units").Steps() {
			counts[item.Int("unit")] += item.IntOr("count", 1)
		}
		changed := func(column spec.Column) bool { return row.Get(column.Name).Source == spec.Yours }
		switch faults := c.armyFaults(&a, counts); {
		case len(faults) == 0:
			c.enlist(&a, counts)
		case slices.ContainsFunc(tableArmies.Columns, changed) || slices.Contains(named, i):
			for _, fault := range faults {
				c.problems.Add(row.Get("units").Where, "army %s %s", a.ID, fault)
			}
		default:
			c.enlist(&a, counts)
			c.trim(&a)
		}
		c.Armies = append(c.Armies, a)
	}
}

func (c *compiler) armyFaults(a *Army, counts []int) (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	var terms []string
	faction := &c.Factions[a.Faction]
	points, cards := c.tileCosts(&a.Muster), a.Tiles()
	for k, n := range counts {
		if n == 0 {
			continue
		}
		kind := &c.Kinds[k]
		points, cards = points+n*kind.Cost, cards+n
		terms = append(terms, fmt.Sprintf("%d %s at %d", n, kind.ID, kind.Cost))
		figures := int(kind.Health)
		if kind.Type == Legend {
			figures = 1
		}
		if !kind.serves(a.Faction) {
			fault("is %s, and %s are not; remove them or change its faction", faction.ID, kind.ID)
		} else if n > kind.Copies {
			fault("has %d units of %s, which take %d figures, but the box has %d; field at most %d or raise unit.%s.copies",
				n, kind.ID, n*figures, kind.Copies*figures, kind.Copies, kind.ID)
		}
	}
	if a.Graveyards > 0 {
		terms = append(terms, fmt.Sprintf("%d graveyards at %d", a.Graveyards, c.GraveyardCost))
	}
	if a.Plaguelands > 0 {
		terms = append(terms, fmt.Sprintf("%d plaguelands at %d", a.Plaguelands, c.PlaguelandsCost))
	}
	if limit := c.pointsFor(&a.Muster); points > limit {
		fault("costs %d points (%s), over its limit of %d; remove a unit or raise muster.points",
			points, strings.Join(terms, " + "), limit)
	}
	for tile, n := range [...]uint8{a.Graveyards, a.Plaguelands} {
		if int(n) > faction.Tiles(tile) {
			fault("has %d %s, but the box has %d tiles; take fewer or raise faction.%s.%[2]s",
				n, tileColumns[tile], faction.Tiles(tile), faction.ID)
		}
	}
	if a.Tent && !faction.HasTent {
		fault("has a Command Tent, but the box has none; drop it or raise faction.%s.command_tents", faction.ID)
	}
	if cards > MaxUnits {
		fault("has %d units and tiles, but there are %d deployment cards; remove some", cards, MaxUnits)
	}
	if cards == a.Tiles() {
		fault(`has no units; list some, such as "3 reanimates; 1 wraiths"`)
	}
	return faults
}

// enlist gives an army as many of its units and tiles as the box allows.
func (c *compiler) enlist(a *Army, counts []int) {
	faction := &c.Factions[a.Faction]
	a.Graveyards, a.Tent = min(a.Graveyards, uint8(faction.Graveyards)), a.Tent && faction.HasTent
	a.Plaguelands = min(a.Plaguelands, uint8(faction.Plaguelands))
	for k, n := range counts {
		for range min(n, c.Kinds[k].Copies) {
			if c.Kinds[k].serves(a.Faction) && a.Cards() < MaxUnits {
				a.Units.Push(KindID(k))
			}
		}
	}
	c.Arrange(&a.Muster)
}

// trim drops the cheapest units until an army is within its points. One that is left with none is not drawn.
func (c *compiler) trim(a *Army) {
	for a.Units.Len() > 0 && c.Unspent(&a.Muster) < 0 {
		a.Units.Pop()
	}
	a.trimmed = true
}
