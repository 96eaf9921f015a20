package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Attribute is one of a Hero's four attributes.
type Attribute uint8

// The attributes, and what else a card's bonus column may name.
const (
	Might Attribute = iota
	Magic
	Leadership
	Guile
	NoAttribute
	SkullsOfHeroRoll
)

// Attributes is indexed by [Attribute].
type Attributes [NoAttribute]uint8

// Hero is a Hero with its deck of Feats.
type Hero struct {
	Named
	Faction       int
	Attributes    Attributes
	Feats         []Feat
	StartingFeats Cards
}

// Feat is a card of a Hero's deck.
type Feat struct {
	Named
	HeldText
}

// HeldText is what a card that a player holds does.
type HeldText struct {
	// Perks holds the keywords of its Standing text. Effect, which may be nil, happens when it is gained.
	Perks            Perks
	Standing, Effect *cards.Card
}

// Perks is what Feats and Items give while they are face up.
type Perks struct {
	// Dice is indexed by [Round].
	Dice       [2]Pool
	HeroDice   Pool
	Rerolls    int
	Attributes Attributes
	Produce    Stock
}

const (
	startingFeats = 2
	// MaxPerkDice is the most dice that cards add to one roll.
	MaxPerkDice = 8
	// MaxRerolls is the most blanks that cards reroll.
	MaxRerolls = 15
)

// Add adds the perks of another card.
func (p *Perks) Add(more *Perks) {
	p.Dice[Archery] = (p.Dice[Archery] + more.Dice[Archery]).Top(MaxPerkDice)
	p.Dice[Clash] = (p.Dice[Clash] + more.Dice[Clash]).Top(MaxPerkDice)
	p.HeroDice = (p.HeroDice + more.HeroDice).Top(MaxPerkDice)
	p.Rerolls = min(p.Rerolls+more.Rerolls, MaxRerolls)
	for a, points := range more.Attributes {
		p.Attributes[a] = min(p.Attributes[a]+points, MaxPerkDice)
	}
	p.Produce.Gain(more.Produce)
}

func (c *compiler) readHeroes() {
	var feats []Feat
	featRows := c.rows(tableFeats)
	for i, row := range featRows {
		setting := laterOn
		if row.Get("starting").Bool() {
			setting = cards.Setting{}
		}
		feat := Feat{nameOf(row, i), c.readHeld(row, "perks", FeatText, setting, paramFeatPower)}
		feat.Effect = c.effect(row, "effect", FeatText)
		feats = append(feats, feat)
	}
	for i, row := range c.rows(tableHeroes) {
		hero := Hero{Named: nameOf(row, i), Faction: row.Get("faction").Index()}
		hero.Attributes[Might] = uint8(c.scaled(row, paramHeroDice, "might"))
		dice := 0
		for a := range NoAttribute {
			hero.Attributes[a] += uint8(row.Get(attributeNames[a]).Int())
			dice += int(hero.Attributes[a])
		}
		if dice > MaxHeroDice {
			c.problems.Add(row.Where, "%s has %d dice; give a Hero at most %d", row.ID, dice, MaxHeroDice)
		}
		for _, j := range deckOf(featRows, i, hero.Faction) {
			hero.addFeats(feats[j], copiesOf(featRows[j]), featRows[j].Get("starting").Bool())
		}
		c.checkDeck(tableFeats, "Feats for "+row.ID, len(hero.Feats), 0, MaxFeats)
		if faction := &c.Factions[hero.Faction]; copiesOf(row) > 0 {
			faction.Heroes = append(faction.Heroes, i)
		}
		c.Heroes = append(c.Heroes, hero)
	}
}

// deckOf returns the rows of a Hero's Feats. A user's starting Feats come first, so that none is crowded out.
func deckOf(feats spec.Rows, hero, faction int) []int {
	const anyFaction, otherFactions = -1, -2
	hasOwn := slices.ContainsFunc(feats, func(feat spec.Row) bool {
		return feat.Get("faction").Index() == faction && feat.Get("starting").Bool() && copiesOf(feat) > 0
	})
	var first, rest []int
	for i, feat := range feats {
		owner, of := feat.Get("hero").Index(), feat.Get("faction").Index()
		switch inDeck := (owner < 0 || owner == hero) && (of == anyFaction || of == faction || of == otherFactions && !hasOwn); {
		case !inDeck:
		case feat.Get("starting").Bool() && feat.Get("copies").Source == spec.Yours:
			first = append(first, i)
		default:
			rest = append(rest, i)
		}
	}
	return append(first, rest...)
}

func (h *Hero) addFeats(feat Feat, copies int, starting bool) {
	for range copies {
		if starting {
			if h.StartingFeats.Len() == startingFeats {
				return
			}
			h.StartingFeats.Add(Card(len(h.Feats)))
		}
		h.Feats = append(h.Feats, feat)
	}
}

// readHeld multiplies the dice and rerolls of the keywords on a stand-in by a parameter, unless that is nil.
func (c *compiler) readHeld(row spec.Row, column string, kind TextKind, setting cards.Setting, by *spec.Param) (text HeldText) {
	text.Standing = c.standing(row, column, kind, setting)
	power := 1
	if by != nil && row.StandInAt(column) && len(text.Standing.Keywords) > 0 {
		power, c.powers = c.number(by), withCopies(c.powers, by, row)
	}
	for _, w := range text.Standing.Keywords {
		var p Perks
		switch perkOp(w.Op) {
		case perkDice:
			rolls := []*Pool{&p.Dice[Archery], &p.Dice[Clash], &p.HeroDice}
			*rolls[w.Int("roll")] = DiceOf(Colour(w.Int("die")), w.Int("n")*power)
		case perkRerolls:
			p.Rerolls = w.Int("n") * power
		case perkAttribute:
			p.Attributes[w.Int("attribute")] = 1
		case perkProduce:
			p.Produce = StockOf(Resource(w.Int("what")), w.Int("n"))
		}
		text.Perks.Add(&p)
	}
	return text
}
