package uprising

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// barterLimit is how many things may change hands with one Trade. It keeps a random bot from going on for ever.
const barterLimit = 6

// nextTurn hands the turn to the next seat that can still act, if there is one.
func (s *state) nextTurn(after sim.Actor) {
	for i := 1; i <= s.rules.players; i++ {
		if seat := s.seatAfter(after, i); s.seats[seat].ap > 0 && !s.passed.Has(seat) {
			s.push(doNextTurn.by(seat))
			s.push(askAction.by(seat))
			return
		}
	}
}

func (s *state) hasHavenLeft(seat sim.Actor) bool {
	return int(s.seats[seat].havenCount) < s.faction(seat).havens
}

// havenSites returns where a seat could have a new Haven once the hex is explored and cleared.
func (s *state) havenSites(seat sim.Actor) hexes {
	if !s.hasHavenLeft(seat) {
		return 0
	}
	return s.land() &^ (s.barred | s.cursed | s.havens | s.foreign(seat) | s.crowded(seat))
}

func (s *state) listActions(seat sim.Actor) {
	p, f := &s.seats[seat], s.faction(seat)
	if p.ap <= 0 {
		return
	}
	s.allowIf(true, pass)
	s.allowIf(true, trade)
	s.allowIf(!(s.explored | s.cursed).Has(p.heroAt), explore)
	if (s.explored &^ (s.havens | s.barred | s.hostile())).Has(p.heroAt) {
		s.allowIf(s.havenSites(seat).Has(p.heroAt) && p.stock.affords(&f.haven), foundHaven)
	}
	allowEach(s, moveHero, s.reach(p.heroAt, true))
	if p.camps != 0 && p.stock.most(food) >= int(f.command.fixed[food]) {
		allowEach(s, command, s.commandable(seat))
	}
	budget := p.stock.most(salt) + s.itemDiscount(seat)
	for rest := s.market &^ s.lockedMarket; rest != 0; {
		item := &s.rules.items[rest.First()]
		s.allowWhen(item.cost <= budget && s.canUse(seat, item), simple(buyItem, rest.First()))
		rest &^= item.copies
	}
	s.listQuests(tryQuest)
}

// listQuests offers each face-up Quest. As in the Market, copies of one card are one choice.
func (s *state) listQuests(v verb) {
	for rest := s.quest; rest != 0; rest &^= s.rules.quests[rest.First()].copies {
		s.allow(simple(v, rest.First()))
	}
}

func (s *state) act(t task, v verb, what uint8) {
	seat, p := t.seat(), &s.seats[t.seat()]
	switch v {
	case pass:
		s.passed |= sim.Only(seat)
		return
	case trade:
		s.push(t)
		s.trade(seat)
		if s.hasCompany(seat) {
			s.push(askBarter.by(seat).with(barterLimit))
		}
		return
	}
	p.ap--
	switch v {
	case moveHero:
		s.push(t)
		if !s.rules.adjacent[p.heroAt].Has(hex(what)) {
			s.rec.Rule(ruleSeaTower)
		}
		p.heroAt = hex(what)
	case command:
		s.rec.Rule(ruleCommand)
		s.payForCommand(seat)
		s.push(askMuster.by(seat).on(hex(what)))
	case explore:
		s.explore(seat, p.heroAt)
	case foundHaven:
		s.rec.Rule(ruleHaven)
		s.pay(seat, &s.faction(seat).haven)
		s.placeHaven(seat, p.heroAt)
		s.furnishHaven(seat, p.heroAt)
	case buyItem:
		s.buy(seat, card(what))
	case tryQuest:
		s.attempt(seat, card(what), 0, true)
	}
}

func (s *state) trade(seat sim.Actor) {
	s.rec.Rule(ruleTrade)
	s.seats[seat].ap--
	s.seats[seat].stock.add(salt, 1)
}

// hasCompany reports whether another Hero shares a seat's hex.
func (s *state) hasCompany(seat sim.Actor) bool {
	heroes := 0
	for other := range s.everyone {
		heroes += kit.OneIf(s.seats[other].heroAt == s.seats[seat].heroAt)
	}
	return heroes > 1
}

func (s *state) listBarter(seat sim.Actor) {
	p := &s.seats[seat]
	for other := range s.everyone {
		if other == seat || s.seats[other].heroAt != p.heroAt {
			continue
		}
		s.allowIf(s.moveCount == 0, finish)
		for r := range resourceKinds {
			if p.stock[r] > 0 {
				s.allow(moveOf(giveResource, r, other))
			}
			if s.seats[other].stock[r] > 0 {
				s.allow(moveOf(takeResource, r, other))
			}
		}
		for item := range (p.items &^ (p.lockedItems | p.flippedItems)).All {
			s.allow(moveOf(giveItem, item, other))
		}
	}
}

func (s *state) barter(seat sim.Actor, v verb, what uint8, other sim.Actor) {
	s.rec.Rule(ruleBarter)
	if v == takeResource {
		seat, other = other, seat
	}
	if v == giveItem {
		s.discard(seat, discardItem, card(what))
		s.gainItems(other, kit.Only(card(what)))
		return
	}
	s.seats[seat].stock[what]--
	s.seats[other].stock.add(resource(what), 1)
}

func (s *state) explore(seat sim.Actor, h hex) {
	s.rec.Rule(ruleExplore)
	stack := s.tilesLeft & s.rules.tileDeck
	if s.seaTowers.Has(h) {
		stack = s.tilesLeft & s.rules.seaTowerSet
	}
	drawn := stack.TakeRandom(&s.luck[tileStream])
	s.tilesLeft &^= kit.Only(drawn)
	tile := &s.rules.tiles[drawn]
	s.explored |= kit.Only(h)
	s.spaces[h].terrain, s.spaces[h].points = tile.terrain, uint8(tile.points)
	if s.rec.Narrating() {
		s.rec.Say("explore", "%s is %s (%s)", s.rules.hexNames[h], tile.name, spec.Title(terrainNames[tile.terrain]))
	}
	s.startEffect(tile.effect, seat, h, noFoe)
	if tile.mountains != 0 {
		s.push(askOrientation.by(seat).on(h).with(tile.mountains))
	}
}

func (s *state) listOrientations(t task) {
	for sixths := range 6 {
		if m := simple(orient, turned(t.n(), sixths)); !slices.Contains(s.moves[:s.moveCount], m) {
			s.allow(m)
		}
	}
}

func (s *state) placeHaven(seat sim.Actor, h hex) {
	s.havens |= kit.Only(h)
	s.seats[seat].havens |= kit.Only(h)
	s.seats[seat].havenCount++
	s.spaces[h].owner = seat
}

// razeHaven removes any Haven from a hex, and sends the Legions that hunted it after another.
func (s *state) razeHaven(h hex) {
	if !s.havens.Has(h) {
		return
	}
	s.rec.Rule(ruleHavenLost)
	s.rec.Add(s.rules.stats.havensLost, 1)
	seat := s.spaces[h].owner
	if s.rec.Narrating() {
		s.rec.Say("haven", "The %s lose their Haven on %s", s.faction(seat).name, s.rules.hexNames[h])
	}
	s.havens &^= kit.Only(h)
	s.seats[seat].havens &^= kit.Only(h)
	s.seats[seat].havenCount--
	s.walls &^= kit.Only(h)
	s.towers &^= kit.Only(h)
	for id := range s.inPlay.All {
		if f := &s.foes[id]; f.target == h && f.hunts == seat {
			s.retarget(id)
		}
	}
}
