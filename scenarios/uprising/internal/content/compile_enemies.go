package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/cards"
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
	Initiative  int
	// Points is the VP for destroying it, to which a player adds the Bonus.
	Points int
	Bonus  Attribute
	// Threat is its highest, or an Arch-Nemesis's on arrival.
	Threat uint8
	// Dice is indexed by [Round] and Threat.
	Dice [2][ThreatTrack + 1]Pool

	// Any of its texts may be nil. Standing is that of its traits.
	Standing, Entry, Activation, Godpower, OnDeath, OnRetarget *cards.Card
	GodpowerLimit                                              Limit
}

// Traits is what always holds for an enemy card.
type Traits struct {
	CopiesDice, AdjacentToAll, FoeHasNoShields, FoeHasNoBolts, SkipsArchery, Flies, IsTheCurses bool

	BadlandsArcheryDice, TargetDice, SettlementDice Pool
	Rerolls                                         int
}

func (c *compiler) readFoes() {
	var all []Foe
	for i, row := range c.rows(tableEnemies) {
		side := Side(row.Get("kind").Index())
		own := onFoe(NounLegion + cards.Noun(side))
		f := c.readFoe(row, i, own)
		f.Side, f.Bonus = side, Attribute(row.Get("bonus").Index())
		f.Entry, f.OnRetarget = c.played(row, "entry", following, own), c.played(row, "on_retarget", following, own)
		f.OnDeath = c.played(row, "on_death", TextInfo{Kind: EnemyText, Moment: Destroys}, own)
		if side == Chaos {
			c.refuseText(row, "on_retarget", "a Horde has no Target")
		}
		if f.IsTheCurses {
			c.problems.Add(row.Get("traits").Where, "only an Arch-Nemesis can be the Curses; remove that trait")
		}
		if c.hasCopiesInBox(row) {
			all = append(all, f)
		}
	}
	cursesTaken := false
	for i, row := range c.rows(tableNemeses) {
		own := onFoe(NounNemesis)
		f := c.readFoe(row, i, own)
		f.Side, f.Bonus, f.ArchNemesis = Side(row.Get("side").Index()), NoAttribute, true
		f.Entry, f.Activation = c.played(row, "placement", following, own), c.played(row, "activation", following, own)
		if f.IsTheCurses && (cursesTaken || f.Side != Chaos) {
			c.problems.Add(row.Get("traits").Where, "only one Arch-Nemesis, of Chaos, can be the Curses; remove that trait")
		}
		cursesTaken = cursesTaken || f.IsTheCurses
		all = append(all, f)
	}
	slices.SortStableFunc(all, func(a, b Foe) int { return a.Initiative - b.Initiative })
	c.NemesisByRow = make([]FoeID, len(c.rows(tableNemeses)))
	for i, f := range all {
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

var following = TextInfo{Kind: FollowingText}

func onFoe(noun cards.Noun) cards.Setting {
	return cards.Setting{Self: cards.Of(noun), SelfName: "this card"}
}

// readFoe reads the columns that Legions, Hordes and Arch-Nemesis share.
func (c *compiler) readFoe(row spec.Row, index int, own cards.Setting) Foe {
	standing := c.standing(row, "traits", FollowingText, cards.Setting{Ownerless: true, Misses: laterOn.Misses})
	f := Foe{Named: nameOf(row, index), Standing: standing, Traits: readTraits(standing), Initiative: row.Get("initiative").Int(),
		Points: row.Get("points").Int(), Threat: uint8(row.Get("threat").Int()),
		Godpower:      c.played(row, "godpower", TextInfo{Kind: EnemyText, Moment: CombatRoll}, own),
		GodpowerLimit: Limit(row.Get("limit").Index())}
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

func readTraits(text *cards.Card) (t Traits) {
	for _, w := range text.Keywords {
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
