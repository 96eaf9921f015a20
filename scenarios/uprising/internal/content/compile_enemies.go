package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Side is one of the two enemies.
type Side uint8

// The enemies.
const (
	Empire Side = iota
	Chaos
)

// Rival returns the other enemy.
func (s Side) Rival() Side { return 1 - s }

type (
	// FoeID is something that fights for an enemy. The cards (Legions, Hordes and Arch-Nemesis) come first, in
	// initiative order.
	FoeID uint8
	// Foes is a set of enemy cards.
	Foes = kit.Set[FoeID]
)

// The foes that are no cards. NoFoe has blank rules.
const (
	Garrisons FoeID = MaxFoes + iota
	Skeletons
	NoFoe
)

// IsCard reports whether a foe is a Legion, a Horde or an Arch-Nemesis.
func (id FoeID) IsCard() bool { return id < MaxFoes }

// Round is a kind of round in a combat.
type Round uint8

// The kinds of round.
const (
	Archery Round = iota
	Clash
)

// ThreatTrack is the highest Threat that has dice of its own.
const ThreatTrack = 7

// Foe is a Legion, a Horde or an Arch-Nemesis. Garrisons and Skeletons have only a name, a side and dice.
type Foe struct {
	Named
	Traits
	Side        Side
	ArchNemesis bool
	initiative  int
	// Points is the VP for destroying it, to which a player adds the Bonus.
	Points int
	Bonus  Attribute
	// Threat is its highest, or an Arch-Nemesis's on arrival.
	Threat uint8
	// Dice is indexed by [Round] and Threat.
	Dice [2][ThreatTrack + 1]Pool

	Entry, Activation, Godpower, OnDeath, OnRetarget EffectID
	GodpowerLimit                                    Limit
}

// Traits is what always holds for an enemy card.
type Traits struct {
	CopiesDice, AdjacentToAll, FoeHasNoShields, FoeHasNoBolts, SkipsArchery, Flies, IsTheCurses bool

	BadlandsArcheryDice, TargetDice, SettlementDice Pool
	Rerolls                                         int
}

func (c *compiler) readFoes() {
	var cards []Foe
	for i, row := range c.rows(tableEnemies) {
		f := c.readFoe(row, i)
		f.Side, f.Bonus = Side(row.Get("kind").Index()), Attribute(row.Get("bonus").Index())
		f.Entry = c.readEffect(row, "entry")
		f.OnDeath, f.OnRetarget = c.readEffect(row, "on_death"), c.readEffect(row, "on_retarget")
		if f.IsTheCurses {
			c.problems.Add(row.Get("traits").Where, "only an Arch-Nemesis can be the Curses; remove that trait")
		}
		if c.hasCopiesInBox(row) {
			cards = append(cards, f)
		}
	}
	cursesTaken := false
	for i, row := range c.rows(tableNemeses) {
		f := c.readFoe(row, i)
		f.Side, f.Bonus, f.ArchNemesis = Side(row.Get("side").Index()), NoAttribute, true
		f.Entry, f.Activation = c.readEffect(row, "placement"), c.readEffect(row, "activation")
		if f.IsTheCurses && (cursesTaken || f.Side != Chaos) {
			c.problems.Add(row.Get("traits").Where, "only one Arch-Nemesis, of Chaos, can be the Curses; remove that trait")
		}
		cursesTaken = cursesTaken || f.IsTheCurses
		cards = append(cards, f)
	}
	slices.SortStableFunc(cards, func(a, b Foe) int { return a.initiative - b.initiative })
	c.NemesisByRow = make([]FoeID, len(c.rows(tableNemeses)))
	for i, f := range cards {
		id := FoeID(i)
		c.Foes[id] = f
		c.CardsOf[f.Side].Add(id)
		if f.ArchNemesis {
			c.ArchNemeses.Add(id)
			c.NemesisByRow[f.Row] = id
		} else {
			c.DeckOf[f.Side].Add(id)
		}
	}
}

// readFoe reads the columns that Legions, Hordes and Arch-Nemesis share.
func (c *compiler) readFoe(row spec.Row, index int) Foe {
	f := Foe{Named: nameOf(row, index), Traits: readTraits(row), initiative: row.Get("initiative").Int(),
		Points: row.Get("points").Int(), Threat: uint8(row.Get("threat").Int()),
		Godpower: c.readEffect(row, "godpower"), GodpowerLimit: Limit(row.Get("limit").Index())}
	for threat := 1; threat <= ThreatTrack; threat++ {
		archery, clash := row.Get(fmt.Sprint("archery_", threat)), row.Get(fmt.Sprint("clash_", threat))
		f.Dice[Archery][threat] = c.pool(archery.String(), archery.Where)
		f.Dice[Clash][threat] = c.pool(clash.String(), clash.Where)
		switch {
		case clash.String() != "" || f.CopiesDice:
		case threat <= int(f.Threat):
			c.problems.Add(clash.Where, "%s has no Clash dice at Threat %d; list some, such as PBW", row.ID, threat)
		default:
			f.Dice[Archery][threat], f.Dice[Clash][threat] = f.Dice[Archery][threat-1], f.Dice[Clash][threat-1]
		}
	}
	return f
}

func readTraits(row spec.Row) (t Traits) {
	for _, w := range row.Get("traits").Steps() {
		switch traitOp(w.Op) {
		case traitCopies:
			t.CopiesDice = true
		case traitEverywhere:
			t.AdjacentToAll = true
		case traitNoShields:
			t.FoeHasNoShields = true
		case traitNoBolts:
			t.FoeHasNoBolts = true
		case traitDice:
			extra := []*Pool{&t.BadlandsArcheryDice, &t.TargetDice, &t.SettlementDice}[w.Int("when")]
			*extra = (*extra + DiceOf(Colour(w.Int("die")), w.Int("n"))).Top(maxPool)
		case traitRerolls:
			t.Rerolls += w.Int("n")
		case traitNoArchery:
			t.SkipsArchery = true
		case traitFlies:
			t.Flies = true
		case traitCurses:
			t.IsTheCurses = true
		}
	}
	return t
}
