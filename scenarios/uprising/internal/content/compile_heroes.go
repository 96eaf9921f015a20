package content

import "github.com/augur/augur/sim/spec"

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
	Perks  Perks
	Effect EffectID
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
	// maxPerkDice is the most dice that cards add to one roll.
	maxPerkDice = 8
	// MaxRerolls is the most blanks that cards reroll.
	MaxRerolls = 15
)

// Add adds the perks of another card.
func (p *Perks) Add(more *Perks) {
	p.Dice[Archery] = (p.Dice[Archery] + more.Dice[Archery]).Top(maxPerkDice)
	p.Dice[Clash] = (p.Dice[Clash] + more.Dice[Clash]).Top(maxPerkDice)
	p.HeroDice = (p.HeroDice + more.HeroDice).Top(maxPerkDice)
	p.Rerolls = min(p.Rerolls+more.Rerolls, MaxRerolls)
	for a, points := range more.Attributes {
		p.Attributes[a] = min(p.Attributes[a]+points, maxPerkDice)
	}
	p.Produce.Gain(more.Produce)
}

func (c *compiler) readHeroes() {
	var feats []Feat
	featRows := c.rows(tableFeats)
	for i, row := range featRows {
		feats = append(feats, Feat{nameOf(row, i), c.readPerks(row, paramFeatPower), c.readEffect(row, "effect")})
	}
	for i, row := range c.rows(tableHeroes) {
		hero := Hero{Named: nameOf(row, i), Faction: row.Get("faction").Index()}
		hero.Attributes[Might] = uint8(c.scaled(row, paramHeroDice, 0, "might"))
		dice := 0
		for a := range NoAttribute {
			hero.Attributes[a] += uint8(row.Get(attributeNames[a]).Int())
			dice += int(hero.Attributes[a])
		}
		if dice > MaxHeroDice {
			c.problems.Add(row.Where, "%s has %d dice; give a Hero at most %d", row.ID, dice, MaxHeroDice)
		}
		for j, feat := range featRows {
			if owner := feat.Get("hero").Index(); owner < 0 || owner == i {
				hero.addFeats(feats[j], copiesOf(feat), feat.Get("starting").Bool())
			}
		}
		c.checkDeck(tableFeats, "Feats for "+row.ID, len(hero.Feats), 0, maxFeats)
		if faction := &c.Factions[hero.Faction]; copiesOf(row) > 0 {
			faction.Heroes = append(faction.Heroes, i)
		}
		c.Heroes = append(c.Heroes, hero)
	}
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

func (c *compiler) readPerks(row spec.Row, scale *spec.Param) (all Perks) {
	power := c.scaled(row, scale, 1, "perks")
	for _, w := range row.Get("perks").Steps() {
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
		all.Add(&p)
	}
	return all
}
