package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// The random streams. Those of a seat take two numbers each.
const (
	seatingStream sim.Purpose = iota * seats
	commandStream
	diceStream
	loreStream
	armyStream
)

// mustered stands for an army that was made at random.
const mustered = 255

// scenarioCard pairs a half of the board with a goal.
type scenarioCard struct{ half, goal uint8 }

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.position, s.rec = position{commandPile: s.commandDeck}, rec
	s.outlook.forget()
	s.legal.clear()
	s.seed(luck)
	seating := luck.Stream(seatingStream)
	pairing := s.pairings[seating.Below(len(s.pairings))]
	if s.first = seat(seating.Below(seats)); s.firstPlayer >= 0 {
		s.first = seat(s.firstPlayer)
	}
	for by := range seat(seats) {
		s.sides[by].faction, s.sides[by].lastCommand = pairing[by], noCard
		s.drawScenarios(by)
	}
	if s.rec.Narrating() {
		s.rec.Say("setup", "%s against %s", s.sideName(0), s.sideName(1))
	}
	s.queue(step{kind: chooseScenario, seat: 0}, step{kind: chooseScenario, seat: 1}, step{kind: layOutBoard},
		step{kind: musterArmy, seat: 0}, step{kind: musterArmy, seat: 1}, step{kind: revealArmies})
	return s.playOn()
}

func (s *state) seed(luck sim.Luck) {
	s.commandLuck = luck.Stream(commandStream)
	for by := range sim.Purpose(seats) {
		own := &s.sides[by]
		own.dice, own.loreLuck, own.armyLuck = luck.Stream(diceStream+by), luck.Stream(loreStream+by), luck.Stream(armyStream+by)
	}
}

func (s *state) optionsOf(by seat) *options { return &s.options[by][s.sides[by].faction] }

func anyOf(rows []uint8, luck *sim.Rand) uint8 { return rows[luck.Below(len(rows))] }

func (s *state) drawScenarios(by seat) {
	own, o := &s.sides[by], s.optionsOf(by)
	for own.offers.Len() < min(s.scenarioDraw, len(o.maps)*len(o.goals)) {
		if card := (scenarioCard{anyOf(o.maps, &own.armyLuck), anyOf(o.goals, &own.armyLuck)}); own.offers.Index(card) < 0 {
			own.offers.Push(card)
		}
	}
}

func (s *state) offerScenarios(by seat) {
	offers := &s.sides[by].offers
	for i := range offers.Len() {
		s.offer(moveScenario, offers.At(i).half, offers.At(i).goal)
	}
}

func (s *state) keepScenario(by seat, card scenarioCard) {
	own := &s.sides[by]
	own.scenario, own.chosen = card, true
	own.offers.Clear()
}

func (s *state) layoutOf(by seat) *layout { return &s.maps[s.sides[by].scenario.half].layouts[by] }

func (s *state) goalOf(by seat) *goal { return &s.goals[s.sides[by&1].scenario.goal] }

func (s *state) layOut() {
	s.laidOut = true
	s.terrain[clearGround] = s.all.without(s.halves[0].or(s.halves[1]))
	for by := range seat(seats) {
		own, half, goal := &s.sides[by], s.layoutOf(by), s.goalOf(by)
		for t := range s.terrain {
			s.terrain[t] = s.terrain[t].or(half.terrain[t])
		}
		s.banners, own.banners = s.banners.or(half.banners), goal.banners[by]
		for _, part := range goal.conditions {
			if part.op == goalDeny {
				own.guarded = own.guarded.or(half.terrain[part.terrain])
			}
		}
	}
}

// musterArmy settles a seat's army and lore deck, in secret.
func (s *state) musterArmy(by seat) {
	own, o := &s.sides[by], s.optionsOf(by)
	own.mustered = true
	if len(o.armies) > 0 {
		own.army = anyOf(o.armies, &own.armyLuck)
		own.muster = s.armies[own.army].muster
	} else {
		own.army = mustered
		s.musterAtRandom(own, o.room)
	}
	s.chooseLoreDeck(by)
}

// takes reports whether an army has the points and the room for one more unit.
func (r *rules) takes(m *muster, kind uint8, offer room) bool {
	need := r.roomFor(m)
	return r.kinds[kind].cost() <= r.unspent(m) && offer.holds(room{need.hexes + 1, need.clear + kit.OneIf(r.kinds[kind].has(massive))})
}

// musterAtRandom takes the Command Tent on a coin, then goes through the box's units and Graveyards in a
// random order and takes each that still fits. Tiles wait for the first unit, so that there is one.
func (s *state) musterAtRandom(own *side, offer room) {
	m, box := &own.muster, &s.factions[own.faction]
	*m = muster{}
	var cards [maxUnitKinds*maxUnits + 8]uint8
	n := copy(cards[:], box.box)
	for range box.graveyards {
		cards[n] = anyKind
		n++
	}
	sim.Shuffle(&own.armyLuck, cards[:n])
	roomForTile := func() bool {
		need := s.roomFor(m)
		return offer.holds(room{need.hexes + 1, need.clear + 1})
	}
	wantsTent, graveyards := own.armyLuck.Below(2) == 0 && box.hasTent, 0
	for _, card := range cards[:n] {
		if card == anyKind {
			graveyards++
		} else if s.takes(m, card, offer) {
			m.units.Push(card)
		}
		if m.units.Len() == 0 {
			continue
		}
		m.tent = m.tent || wantsTent && roomForTile()
		for ; graveyards > 0; graveyards-- {
			m.graveyards += uint8(kit.OneIf(s.graveyardCost <= s.unspent(m) && roomForTile()))
		}
	}
	s.arrange(m)
}

// chooseLoreDeck draws among the decks that suit the army and all that the opponent has seen.
func (s *state) chooseLoreDeck(by seat) {
	own := &s.sides[by]
	var suitable kit.Pile[uint8, [32]uint8]
	for _, d := range s.optionsOf(by).loreDecks {
		deck := &s.loreDecks[d]
		if deck.needs&^own.muster.kinds() == 0 && own.shown[0]&^deck.holds[0] == 0 && own.shown[1]&^deck.holds[1] == 0 {
			suitable.Push(d)
		}
	}
	if own.loreDeck = s.standardDeck(own.faction); suitable.Len() > 0 {
		own.loreDeck = suitable.TakeRandom(&own.loreLuck)
	}
	own.lorePile = s.loreDecks[own.loreDeck].cards
}

// deployFrom goes on to a card of the muster: the units, then the Graveyards, then the Command Tent.
// Decoys fill the other hexes, and since both sides deploy unseen they change nothing.
func (s *state) deployFrom(by seat, card uint8) {
	if m := &s.sides[by].muster; int(card) < m.units.Len()+m.tiles() {
		s.next(step{kind: deployCard, seat: by, a: card})
		s.offerHexes(moveDeploy, card, s.deploymentHexes(by, int(card)))
	}
}

func (s *state) deploymentHexes(by seat, card int) hexSet {
	own, half := &s.sides[by], s.layoutOf(by)
	free := half.deployment.without(own.occupied.or(own.graveyards))
	open := free.and(half.terrain[clearGround])
	if card >= own.muster.units.Len() {
		return open
	}
	if open.len() <= own.muster.tiles() {
		free = free.without(open)
	}
	if s.kinds[own.muster.units.At(card)].has(massive) {
		free = free.without(half.terrain[building])
	}
	return free
}

func (s *state) deploy(by seat, card int, h hex) {
	own := &s.sides[by]
	switch tile := card - own.muster.units.Len(); {
	case tile < 0:
		id, kind := unitID(int(by)*maxUnits+card), own.muster.units.At(card)
		s.units[id] = s.newUnit(kind, by)
		s.place(id, h)
		own.flankers |= unitSet(kit.OneIf(s.kinds[kind].has(flanking))) << id
	case tile < int(own.muster.graveyards):
		own.graveyards.add(h)
	default:
		own.tent.add(h)
	}
}

func (s *state) reveal() {
	s.revealed = true
	for by := range seat(seats) {
		own := &s.sides[by]
		s.terrain[clearGround] = s.terrain[clearGround].without(own.graveyards.or(own.tent))
		s.terrain[building] = s.terrain[building].or(own.tent)
		if own.lore = min(s.unspent(&own.muster), s.mostSpare); own.lore > 0 {
			s.rec.Rule(ruleUnspentPoints)
		}
		if s.loreDecks[own.loreDeck].customized {
			s.rec.Rule(ruleLoreCustomization)
		}
		if s.rec.Narrating() {
			s.tellArmy(by)
		}
	}
	s.next(step{kind: dealHands})
	if s.fords > 0 {
		s.queue(step{kind: placeFord, seat: s.first, a: uint8(s.fords)}, step{kind: placeFord, seat: s.first.other(), a: uint8(s.fords)})
	}
}

func (s *state) makeFord(at step, h hex) {
	s.rec.Rule(ruleFordPlaced)
	s.terrain[water].remove(h)
	s.terrain[ford].add(h)
	if at.a--; at.a > 0 {
		s.next(at)
	}
}

func (s *state) dealHands() {
	s.next(step{kind: beginTurn, seat: s.first})
	s.sides[s.first.other()].lore += s.secondLore
	for _, by := range [seats]seat{s.first.other(), s.first} {
		for range s.commandDraw {
			s.drawCommand(by)
		}
		s.drawLore(by, s.loreDraw)
		s.queue(step{kind: returnCommand, seat: by}, step{kind: discardLore, seat: by, a: 1, b: 1})
	}
}
