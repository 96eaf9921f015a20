package content

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/kit"
)

// Muster is an army's deployment cards: its units, then its Graveyards, its Command Tent and its Plaguelands.
type Muster struct {
	Units                   kit.Pile[KindID, [24]KindID]
	Graveyards, Plaguelands uint8
	Tent                    bool
	Terms                   Terms
}

// Terms is what a goal or a house rule adds to an army's points, and to the cost of each kind of unit.
type Terms struct {
	Points int8
	Costs  [MaxKinds]int8
}

// CostIn returns what a kind of unit costs an army.
func (c *Content) CostIn(m *Muster, kind KindID) int {
	return max(c.Kinds[kind].Cost+int(m.Terms.Costs[kind]), 0)
}

// Tiles returns the number of cards that are not units.
func (m *Muster) Tiles() int { return int(m.Graveyards+m.Plaguelands) + kit.OneIf(m.Tent) }

// TileOn returns the tile of a card that comes after the units.
func (m *Muster) TileOn(card int) int {
	switch {
	case card < m.Units.Len()+int(m.Graveyards):
		return GraveyardTile
	case card < m.Cards()-int(m.Plaguelands):
		return TentTile
	}
	return PlaguelandsTile
}

// NthDeployed returns the card that is laid down after so many others. Plaguelands go first, since they are of use
// only in the front rank.
func (m *Muster) NthDeployed(n int) int { return (n + m.Cards() - int(m.Plaguelands)) % m.Cards() }

// Cards returns the number of deployment cards.
func (m *Muster) Cards() int { return m.Units.Len() + m.Tiles() }

// Kinds returns the kinds of unit in it.
func (m *Muster) Kinds() (kinds kit.Set[KindID]) {
	for i := range m.Units.Len() {
		kinds.Add(m.Units.At(i))
	}
	return kinds
}

func (c *Content) pointsFor(m *Muster) int {
	return c.ArmyPoints + int(m.Terms.Points) + c.TentPoints*kit.OneIf(m.Tent)
}

func (c *Content) tileCosts(m *Muster) int {
	return int(m.Graveyards)*c.GraveyardCost + int(m.Plaguelands)*c.PlaguelandsCost
}

// Unspent returns the points that an army leaves over, which are negative if it costs too much.
func (c *Content) Unspent(m *Muster) int {
	left := c.pointsFor(m) - c.tileCosts(m)
	for i := range m.Units.Len() {
		left -= c.CostIn(m, m.Units.At(i))
	}
	return left
}

// Room is what an army needs of a map's deployment hexes, or what a map offers.
type Room struct{ hexes, clear int }

func (r Room) holds(need Room) bool { return need.hexes <= r.hexes && need.clear <= r.clear }

func (c *Content) roomFor(m *Muster) Room {
	need := Room{m.Cards(), m.Tiles()}
	for i := range m.Units.Len() {
		if c.Kinds[m.Units.At(i)].Has(Massive) {
			need.clear++
		}
	}
	return need
}

// HasRoomForTile reports whether an army could deploy one more tile.
func (c *Content) HasRoomForTile(m *Muster, room Room) bool {
	need := c.roomFor(m)
	return room.holds(Room{need.hexes + 1, need.clear + 1})
}

// MayEnlist reports whether an army has the points and the room for one more unit.
func (c *Content) MayEnlist(m Muster, kind KindID, room Room) bool {
	m.Units.Push(kind)
	return c.Unspent(&m) >= 0 && room.holds(c.roomFor(&m))
}

// Refit brings an army list under other terms. It drops its cheapest units until it is within its points, or spends
// what it has saved on the dearest spare units that fit.
func (c *Content) Refit(m *Muster, terms Terms, faction *Faction, room Room) {
	spare := c.Unspent(m)
	m.Terms = terms
	saved := c.Unspent(m) > spare
	for m.Units.Len() > 0 && c.Unspent(m) < 0 {
		m.Units.Pop()
	}
	if m.Units.Len() == 0 {
		*m, saved = Muster{Terms: terms}, true
	}
	for saved {
		best := AnyKind
		left := c.Unspent(m)
		for _, kind := range faction.Box {
			if c.CostIn(m, kind) <= left && (best == AnyKind || c.Kinds[kind].Cost > c.Kinds[best].Cost) &&
				m.count(kind) < c.Kinds[kind].Copies && c.MayEnlist(*m, kind, room) {
				best = kind
			}
		}
		if saved = best != AnyKind; saved {
			m.Units.Push(best)
		}
	}
	c.Arrange(m)
}

func (m *Muster) count(kind KindID) (units int) {
	for i := range m.Units.Len() {
		units += kit.OneIf(m.Units.At(i) == kind)
	}
	return units
}

// Arrange puts massive units first, so that they find hexes that they may stand on, then the dearest.
func (c *Content) Arrange(m *Muster) {
	units := make([]KindID, 0, MaxUnits)
	for m.Units.Len() > 0 {
		units = append(units, m.Units.Pop())
	}
	slices.SortFunc(units, func(a, b KindID) int {
		first, second := &c.Kinds[a], &c.Kinds[b]
		switch {
		case first.Has(Massive) == second.Has(Massive):
			return cmp.Or(second.Cost-first.Cost, cmp.Compare(a, b))
		case first.Has(Massive):
			return -1
		}
		return 1
	})
	for _, kind := range units {
		m.Units.Push(kind)
	}
}
