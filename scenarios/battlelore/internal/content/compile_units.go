package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Faction is what comes in a faction's box.
type Faction struct {
	Entry
	Graveyards, Plaguelands, Banners int
	HasTent                          bool
	// Box holds a kind for each unit that the faction has figures for.
	Box []KindID
}

// TileNames spells the tiles.
var TileNames = []string{GraveyardTile: "graveyard", PlaguelandsTile: "plaguelands", TentTile: "command_tent"}

var tileColumns = [...]string{GraveyardTile: "graveyards", PlaguelandsTile: "plaguelands"}

// Tiles returns how many of GraveyardTile or PlaguelandsTile are in the box.
func (f *Faction) Tiles(tile int) int {
	if tile == GraveyardTile {
		return f.Graveyards
	}
	return f.Plaguelands
}

// UnitType is the type on a unit reference card.
type UnitType uint8

// The types.
const (
	infantry UnitType = iota
	archer
	cavalry
	elite
	Legend
	Caster
)

// Marker is a set of effect markers.
type Marker uint8

// The markers.
const (
	Blighted Marker = 1 << iota
	Poisoned
	Stunned
)

// Markers lists them all.
var Markers = [...]Marker{Blighted, Poisoned, Stunned}

func (m Marker) String() string {
	return [...]string{Blighted: "blight", Poisoned: "poison", Stunned: "stun"}[m]
}

// UnitCard is a unit reference card.
type UnitCard struct {
	Abilities      kit.Set[Ability]
	Cost           int
	Type           UnitType
	Minion, Ranged bool
	// Range is 1 for a melee unit.
	Move, Dice, Health, Range   uint8
	Pursue, Mobility, Immovable uint8
}

// Has reports whether the card has an ability.
func (c *UnitCard) Has(a Ability) bool { return c.Abilities.Has(a) }

// Grant makes one ability what a boost makes of the printed one.
func (c *UnitCard) Grant(printed *UnitCard, a Ability, boost int) {
	const most = 6
	with := func(n uint8) uint8 { return uint8(max(0, min(int(n)+boost, most))) }
	var level uint8
	switch a {
	case Pursue:
		level = with(printed.Pursue)
		c.Pursue = level
	case Mobility:
		level = with(printed.Mobility)
		c.Mobility = level
	case Immovable:
		level = with(printed.Immovable)
		c.Immovable = level
	default:
		level = with(uint8(kit.OneIf(printed.Has(a))))
	}
	c.Abilities.Remove(a)
	c.Abilities.AddIf(a, level > 0)
}

// Neutral is the faction of a unit that anyone may muster.
const Neutral = -1

// UnitKind is a row of units.
type UnitKind struct {
	UnitCard
	Entry
	Copies, Faction int
	Text            *cards.Card
}

func (k *UnitKind) serves(f FactionID) bool { return k.Faction == Neutral || k.Faction == int(f) }

func (c *compiler) readFactions() {
	for _, row := range c.Scenario.Rows(tableFactions) {
		c.Factions = append(c.Factions, Faction{Entry: entryOf(row), Graveyards: row.Get("graveyards").Int(),
			Plaguelands: row.Get("plaguelands").Int(), Banners: row.Get("banners").Int(),
			HasTent: row.Get("command_tents").Int() > 0})
	}
}

func (c *compiler) readUnits() {
	for i, row := range c.Scenario.Rows(tableUnits) {
		small := func(column string) uint8 { return uint8(row.Get(column).Int()) }
		card := UnitCard{Type: UnitType(row.Get("type").Index()), Minion: row.Get("minion").Bool(),
			Cost: row.Get("cost").Int(), Move: small("move"), Dice: small("dice"), Health: small("health"),
			Ranged: small("range") > 0, Range: max(small("range"), 1)}
		text := c.text.Standing(cards.Cell(row, "abilities"),
			c.implying(impliedInAbilities, cards.Setting{Self: aUnit, SelfName: "this unit"}))
		for _, word := range text.Keywords {
			card.Abilities.Add(Ability(word.Op))
			switch amount := uint8(word.Int("amount")); Ability(word.Op) {
			case Pursue:
				card.Pursue = amount
			case Mobility:
				card.Mobility = amount
			case Immovable:
				card.Immovable = amount
			}
		}
		kind := UnitKind{card, entryOf(row), row.Get("copies").Int(), row.Get("faction").Index(), text}
		c.Kinds = append(c.Kinds, kind)
		for f := range c.Factions {
			if kind.serves(FactionID(f)) {
				c.Factions[f].Box = append(c.Factions[f].Box, slices.Repeat([]KindID{KindID(i)}, kind.Copies)...)
			}
		}
	}
}
