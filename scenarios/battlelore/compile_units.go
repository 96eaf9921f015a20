package battlelore

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

type faction struct {
	entry
	graveyards, plaguelands, banners int
	hasTent                          bool
	// box holds a unit kind for each unit that the faction has figures for.
	box []uint8
}

type unitType uint8

const (
	infantry unitType = iota
	archer
	cavalry
	elite
	legend
	caster
)

var unitTypeNames = []string{"infantry", "archer", "cavalry", "elite", "legend", "caster"}

type abilitySet uint32

func (s abilitySet) has(a ability) bool { return s>>(a&31)&1 != 0 }

const neutral = -1

// profile is what play needs of a unit reference card. Each unit carries a copy, which spares a look-up.
type profile struct {
	abilities                   abilitySet
	class                       unitType
	minion, ranged              bool
	move, dice, health, reach   uint8
	pursue, mobility, immovable uint8
	// weakOn is the health at which it is weak: 1, or 0 for a legend, which never is.
	weakOn uint8
	points uint8
}

// unitKind is a unit reference card.
type unitKind struct {
	profile
	copies, faction int
	entry
}

func (k *profile) cost() int { return int(k.points) }

func (k *profile) has(a ability) bool { return k.abilities.has(a) }

func (k *unitKind) serves(faction uint8) bool {
	return k.faction == neutral || k.faction == int(faction)
}

func (c *compiler) readFactions() {
	for _, row := range c.scenario.Rows(tableFactions) {
		c.factions = append(c.factions, faction{entry: entryOf(row), graveyards: row.Get("graveyards").Int(),
			plaguelands: row.Get("plaguelands").Int(), banners: row.Get("banners").Int(), hasTent: row.Get("command_tents").Int() > 0})
	}
}

func (c *compiler) readUnits() {
	for i, row := range c.scenario.Rows(tableUnits) {
		small := func(column string) uint8 { return uint8(row.Get(column).Int()) }
		kind := unitKind{entry: entryOf(row), faction: row.Get("faction").Index(), copies: row.Get("copies").Int()}
		kind.profile = profile{class: unitType(row.Get("type").Index()), minion: row.Get("minion").Bool(), points: small("cost"),
			move: small("move"), dice: small("dice"), health: small("health"), ranged: small("range") > 0, reach: max(small("range"), 1)}
		kind.weakOn = uint8(kit.OneIf(kind.class != legend))
		for _, word := range row.Get("abilities").Steps() {
			kind.abilities |= 1 << word.Op
			switch amount := uint8(word.Int("amount")); ability(word.Op) {
			case pursue:
				kind.pursue = amount
			case mobility:
				kind.mobility = amount
			case immovable:
				kind.immovable = amount
			default:
			}
		}
		c.kinds = append(c.kinds, kind)
		for f := range c.factions {
			if kind.serves(uint8(f)) {
				c.factions[f].box = append(c.factions[f].box, slices.Repeat([]uint8{uint8(i)}, kind.copies)...)
			}
		}
	}
}

// muster is an army's deployment cards.
type muster struct {
	units      kit.Pile[uint8, [24]uint8]
	graveyards uint8
	tent       bool
}

func (m *muster) tiles() int {
	if m.tent {
		return int(m.graveyards) + 1
	}
	return int(m.graveyards)
}

func (m *muster) kinds() rowSet {
	var kinds rowSet
	for i := range m.units.Len() {
		kinds |= 1 << m.units.At(i)
	}
	return kinds
}

// unspent returns the points that an army leaves over, which are negative if it costs too much.
func (r *rules) unspent(m *muster) int {
	left := r.armyPoints - int(m.graveyards)*r.graveyardCost
	if m.tent {
		left += r.tentPoints
	}
	for i := range m.units.Len() {
		left -= r.kinds[m.units.At(i)].cost()
	}
	return left
}

// room is what an army needs of a map's deployment hexes, or what a map offers.
type room struct{ hexes, clear int }

func (r *rules) roomFor(m *muster) room {
	need := room{m.units.Len() + m.tiles(), m.tiles()}
	for i := range m.units.Len() {
		if r.kinds[m.units.At(i)].has(massive) {
			need.clear++
		}
	}
	return need
}

func (offer room) holds(need room) bool {
	return need.hexes <= offer.hexes && need.clear <= offer.clear
}

// arrange puts massive units first, so that they find hexes that they may stand on, then the dearest.
func (r *rules) arrange(m *muster) {
	var units [maxUnits]uint8
	n := m.units.Len()
	for i := range n {
		units[i] = m.units.Pop()
	}
	slices.SortFunc(units[:n], func(a, b uint8) int {
		first, second := &r.kinds[a], &r.kinds[b]
		return cmp.Or(kit.OneIf(second.has(massive))-kit.OneIf(first.has(massive)), second.cost()-first.cost(), int(a)-int(b))
	})
	for _, kind := range units[:n] {
		m.units.Push(kind)
	}
}

// army is an army list.
type army struct {
	entry
	muster
	faction uint8
	drawn   bool
	where   spec.Where
}

// readArmies refuses an illegal list. But a built-in list that nobody asked for by name is cut down to
// fit changed costs or figures, so that those can be swept.
func (c *compiler) readArmies() {
	named := c.scenario.Get(paramArmies).Ints()
	for i, row := range c.scenario.Rows(tableArmies) {
		a := army{entry: entryOf(row), faction: uint8(row.Get("faction").Index()), drawn: row.Get("drawn").Bool(), where: row.Get("units").Where}
		a.graveyards, a.tent = uint8(row.Get("graveyards").Int()), row.Get("command_tent").Bool()
		counts := make([]int, len(c.kinds))
		for _, item := range row.Get("units").Steps() {
			counts[item.Int("unit")] += item.IntOr("count", 1)
		}
		faults := c.armyFaults(&a, counts)
		own := slices.ContainsFunc(tableArmies.Columns, func(column spec.Column) bool { return row.Get(column.Name).Source == spec.Yours })
		switch {
		case len(faults) == 0:
			c.enlist(&a, counts)
		case own || slices.Contains(named, i):
			for _, fault := range faults {
				c.problems.Add(a.where, "army %s %s", a.id, fault)
			}
		default:
			c.enlist(&a, counts)
			c.trim(&a)
			c.trimmed = append(c.trimmed, a.id)
		}
		c.armies = append(c.armies, a)
	}
}

func (c *compiler) armyFaults(a *army, counts []int) []string {
	var faults, terms []string
	box := &c.factions[a.faction]
	points, cards := int(a.graveyards)*c.graveyardCost, a.tiles()
	for k, n := range counts {
		if n == 0 {
			continue
		}
		kind := &c.kinds[k]
		points, cards = points+n*kind.cost(), cards+n
		terms = append(terms, fmt.Sprintf("%d %s at %d", n, kind.id, kind.cost()))
		if !kind.serves(a.faction) {
			faults = append(faults, fmt.Sprintf("is %s, and %s are not; remove them or change its faction", box.id, kind.id))
		} else if figures := figuresOf(kind); n > kind.copies {
			faults = append(faults, fmt.Sprintf("has %d units of %s, which take %d figures, but the box has %d; field at most %d or raise unit.%s.copies",
				n, kind.id, n*figures, kind.copies*figures, kind.copies, kind.id))
		}
	}
	if a.graveyards > 0 {
		terms = append(terms, fmt.Sprintf("%d graveyards at %d", a.graveyards, c.graveyardCost))
	}
	if limit := c.armyPoints + kit.OneIf(a.tent)*c.tentPoints; points > limit {
		faults = append(faults, fmt.Sprintf("costs %d points (%s), over its limit of %d; remove a unit or raise muster.points", points, strings.Join(terms, " + "), limit))
	}
	if int(a.graveyards) > box.graveyards {
		faults = append(faults, fmt.Sprintf("has %d graveyards, but the box has %d tiles; take fewer or raise faction.%s.graveyards", a.graveyards, box.graveyards, box.id))
	}
	if a.tent && !box.hasTent {
		faults = append(faults, fmt.Sprintf("has a Command Tent, but the box has none; drop it or raise faction.%s.command_tents", box.id))
	}
	if cards > maxUnits {
		faults = append(faults, fmt.Sprintf("has %d units and tiles, but there are %d deployment cards; remove some", cards, maxUnits))
	}
	if cards == a.tiles() {
		faults = append(faults, "has no units; list some, such as \"3 reanimates; 1 wraiths\"")
	}
	return faults
}

func figuresOf(kind *unitKind) int {
	if kind.class == legend {
		return 1
	}
	return int(kind.health)
}

// enlist gives an army as many of its units and tiles as the box allows.
func (c *compiler) enlist(a *army, counts []int) {
	box := &c.factions[a.faction]
	a.graveyards, a.tent = min(a.graveyards, uint8(box.graveyards)), a.tent && box.hasTent
	for k, n := range counts {
		for range min(n, c.kinds[k].copies) {
			if c.kinds[k].serves(a.faction) && a.units.Len()+a.tiles() < maxUnits {
				a.units.Push(uint8(k))
			}
		}
	}
	c.arrange(&a.muster)
}

// trim drops the cheapest units until an army is within its points. One that is left with none is not drawn.
func (c *compiler) trim(a *army) {
	for a.units.Len() > 0 && c.unspent(&a.muster) < 0 {
		a.units.Pop()
	}
	a.drawn = a.drawn && a.units.Len() > 0
}
