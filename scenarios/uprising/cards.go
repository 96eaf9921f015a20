package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// maxPerkDice is the most dice that cards add to one roll.
const maxPerkDice = 8

func (p *perks) add(o *perks) {
	p.archery, p.clash, p.hero = p.archery+o.archery, p.clash+o.clash, p.hero+o.hero
	if (p.archery + p.clash + p.hero).size() > maxPerkDice {
		p.archery, p.clash, p.hero = p.archery.top(maxPerkDice), p.clash.top(maxPerkDice), p.hero.top(maxPerkDice)
	}
	p.rerolls = min(p.rerolls+o.rerolls, maxStack)
	if p.attributes += o.attributes; p.attributes.total() > maxPerkDice {
		for a := range noAttribute {
			p.attributes -= pointsOf(a, max(0, p.attributes.of(a)-maxPerkDice))
		}
	}
	if o.produce != (stock{}) {
		for r, n := range o.produce {
			p.produce.add(resource(r), int(n))
		}
	}
}

// countPerks must follow every change to a seat's cards.
func (s *state) countPerks(seat sim.Actor) {
	p := &s.seats[seat]
	p.featPerks = perks{}
	for feat := range (p.feats &^ p.flippedFeats).All {
		p.featPerks.add(&s.hero(seat).feats[feat].perks)
	}
	s.countItemPerks(seat)
}

// countItemPerks is enough when featPerks is up to date.
func (s *state) countItemPerks(seat sim.Actor) {
	p := &s.seats[seat]
	p.allPerks = p.featPerks
	for item := range (p.items &^ (p.flippedItems | p.lockedItems)).All {
		if held := &s.rules.items[item]; s.canUse(seat, held) {
			p.allPerks.add(&held.perks)
		}
	}
	p.heroDice = s.rules.settledDice(s.hero(seat).attributes+p.allPerks.attributes) + p.allPerks.hero
}

// perksAt returns what helps a seat's Units on a hex.
func (s *state) perksAt(seat sim.Actor, h hex) *perks {
	p := &s.seats[seat]
	if p.heroAt == h {
		return &p.allPerks
	}
	return &p.featPerks
}

func (s *state) attribute(seat sim.Actor, a attribute) int {
	return (s.hero(seat).attributes + s.seats[seat].allPerks.attributes).of(a)
}

func (s *state) gainFeat(seat sim.Actor, feat card) {
	p, gained := &s.seats[seat], &s.hero(seat).feats[feat]
	p.featDeck &^= kit.Only(feat)
	p.feats |= kit.Only(feat)
	p.featPerks.add(&gained.perks)
	s.countItemPerks(seat)
	s.rec.Mark(s.rules.stats.featGained[gained.row])
	s.startEffect(gained.effect, seat, p.heroAt, noFoe)
}

func (s *state) drawFeat(seat sim.Actor) {
	if deck := s.seats[seat].featDeck; deck != 0 {
		feat := deck.TakeRandom(&s.luck[featStream])
		if s.rec.Narrating() {
			s.rec.Say("card", "Seat %d draws the Feat %s", seat+1, s.hero(seat).feats[feat].name)
		}
		s.gainFeat(seat, feat)
	}
}

func (s *state) discard(seat sim.Actor, v verb, c card) {
	p := &s.seats[seat]
	if v == discardFeat {
		p.feats &^= kit.Only(c)
	} else {
		p.items &^= kit.Only(c)
		p.lockedItems &^= kit.Only(c)
		p.flippedItems &^= kit.Only(c)
	}
	s.countPerks(seat)
}

// drawFrom takes a card from a deck, into which the discards are shuffled when it is empty.
func drawFrom(deck *cards, discards cards, luck *sim.Rand) cards {
	if *deck = deck.OrElse(discards); *deck == 0 {
		return 0
	}
	return kit.Only(deck.TakeRandom(luck))
}

func (s *state) drawItem() cards {
	discards := firstCards(len(s.rules.items)) &^ s.market
	for seat := range s.everyone {
		discards &^= s.seats[seat].items
	}
	return drawFrom(&s.itemDeck, discards, &s.luck[itemStream])
}

func (s *state) takeItem(seat sim.Actor) {
	drawn := s.drawItem()
	if drawn != 0 && s.rec.Narrating() {
		s.rec.Say("card", "Seat %d draws the Item %s", seat+1, s.rules.items[drawn.First()].name)
	}
	s.gainItems(seat, drawn)
}

func (s *state) drawQuest() cards {
	return drawFrom(&s.questDeck, firstCards(len(s.rules.quests))&^s.quest, &s.luck[questStream])
}

func (s *state) gainItems(seat sim.Actor, items cards) {
	s.seats[seat].items |= items
	s.countItemPerks(seat)
	for item := range items.All {
		s.rec.Mark(s.rules.stats.itemGained[s.rules.items[item].row])
	}
}

// canUse holds for an Item that asks for no attribute, since that needs 0.
func (s *state) canUse(seat sim.Actor, item *itemRules) bool {
	return s.attribute(seat, item.attribute) >= int(item.needs)
}

func (s *state) itemDiscount(seat sim.Actor) int {
	return kit.OneIf(s.ports().Has(s.seats[seat].heroAt))
}

// itemPrice returns the Salt that an Item costs a seat.
func (s *state) itemPrice(seat sim.Actor, item card) int {
	return max(0, s.rules.items[item].cost-s.itemDiscount(seat))
}

func (s *state) buy(seat sim.Actor, item card) {
	s.rec.Rule(ruleMarket)
	cost := priceIn(salt, s.itemPrice(seat, item))
	s.pay(seat, &cost)
	s.market &^= kit.Only(item)
	s.gainItems(seat, kit.Only(item))
	s.market |= s.drawItem()
}

func (s *state) dearest(items cards) cards {
	return items.Least(func(item card) int { return -s.rules.items[item].cost })
}

func (s *state) flip(seat sim.Actor, which uint8) {
	switch p := &s.seats[seat]; which {
	case startingFeatsOnly:
		p.flippedFeats |= p.feats & s.hero(seat).starting
	case anyHeldCard:
		p.flippedFeats, p.flippedItems = p.feats, p.items
	default:
		p.flippedItems = p.items
	}
	s.countPerks(seat)
}

func (s *state) lockItem(seat sim.Actor, by foeID) {
	p := &s.seats[seat]
	if dearest := s.dearest(p.items &^ p.lockedItems); dearest != 0 {
		p.lockedItems |= kit.Only(dearest.First())
		p.lockedBy = by
		s.countPerks(seat)
	}
}

func (s *state) attempt(seat sim.Actor, which card, extra pool, penalty bool) {
	s.rec.Rule(ruleQuest)
	q := &s.rules.quests[which]
	s.quest &^= kit.Only(which)
	solved := q.goals.metBy(s.rollHero(seat, extra, &q.goals))
	s.rec.Count(s.rules.stats.questSolved, solved)
	s.rec.Mark(s.rules.stats.questTried[q.row])
	if solved {
		s.score(seat, q.points, fromQuests)
		s.startEffect(q.solved, seat, s.seats[seat].heroAt, noFoe)
	} else if penalty {
		s.startEffect(q.failed, seat, s.seats[seat].heroAt, noFoe)
	}
}
