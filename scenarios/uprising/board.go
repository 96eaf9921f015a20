package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

type space struct {
	// held are the Units of army that stay behind in the Command being given.
	army, held army
	// owner is whose Units or Haven stand here, if any do.
	owner                        sim.Actor
	terrain                      terrain
	points, mountains            uint8
	garrisons, skeletons, curses uint8
	// units counts army.
	units uint8
	home  bool
}

func (sp *space) free() army { return sp.army - sp.held }

// board is the map. Its sets repeat what the spaces hold, for speed.
type board struct {
	spaces [maxHexes]space
	// open holds each hex's neighbours that no mountain cuts off.
	open [maxHexes]hexes
	// barred hexes show an X, and holes are where the Kraken left nothing.
	explored, barred, seaTowers, holes hexes
	garrisoned, haunted, cursed        hexes
	havens, camps, walls, towers       hexes
	// standees holds the hexes of each enemy's cards.
	standees [2]hexes
	// cardsOn holds the cards whose standees are on each hex.
	cardsOn    [maxHexes]foes
	curseCount uint8
}

func mark(some *hexes, h hex, yes bool) {
	*some = *some&^kit.Only(h) | hexes(kit.OneIf(yes))<<(h&63)
}

func (s *state) setGarrisons(h hex, n int) {
	s.spaces[h].garrisons = uint8(n)
	mark(&s.garrisoned, h, n > 0)
}

func (s *state) setSkeletons(h hex, n int) {
	s.spaces[h].skeletons = uint8(n)
	mark(&s.haunted, h, n > 0)
}

func (s *state) setCurses(h hex, n int) {
	s.curseCount += uint8(n) - s.spaces[h].curses
	s.spaces[h].curses = uint8(n)
	mark(&s.cursed, h, n > 0)
}

func (s *state) setArmy(h hex, seat sim.Actor, a army) {
	sp := &s.spaces[h]
	sp.army, sp.units, sp.owner = a, uint8(a.size()), seat
	if s.outlook.watched.Has(h) {
		s.outlook.menace.forget()
	}
	mark(&s.camps, h, a != 0)
	mark(&s.seats[seat].camps, h, a != 0)
}

func (s *state) unitsAt(h hex) int { return int(s.spaces[h].units) }

// land returns the hexes that are still part of the map.
func (s *state) land() hexes { return s.rules.board &^ s.holes }

// standCard moves a card's standee. It is on noHex when it is not on the map.
func (s *state) standCard(id foeID, to hex) {
	sd, f := s.rules.foes[id].side, &s.foes[id]
	if from := f.at; from != noHex {
		s.cardsOn[from] &^= kit.Only(id)
		mark(&s.standees[sd], from, s.cardsOn[from]&s.rules.sides[sd] != 0)
	}
	if f.at = to; to != noHex {
		s.cardsOn[to] |= kit.Only(id)
		s.standees[sd] |= kit.Only(to)
	}
}

// bringIn puts a card into play, with no Target yet.
func (s *state) bringIn(id foeID, at hex, threat uint8) {
	s.inPlay |= kit.Only(id)
	s.foes[id] = foe{at: noHex, target: noHex, hunts: noSeat, threat: threat}
	s.standCard(id, at)
}

func (s *state) cardHexes() hexes { return s.standees[empire] | s.standees[chaos] }

// foesAt returns the cards that fight on a hex.
func (s *state) foesAt(h hex) foes {
	if s.kraken != noFoe && s.cursed.Has(h) {
		return s.cardsOn[h] | kit.Only(s.kraken)
	}
	return s.cardsOn[h]
}

// heldBy returns the hexes where an enemy has Units.
func (s *state) heldBy(sd side) hexes {
	if sd == empire {
		return s.standees[empire] | s.garrisoned
	}
	return s.standees[chaos] | s.haunted | s.cursed*hexes(kit.OneIf(s.kraken != noFoe))
}

func (s *state) hostile() hexes { return s.heldBy(empire) | s.heldBy(chaos) }

// empty returns the hexes with no Haven, Unit or Curse.
func (s *state) empty() hexes {
	return s.land() &^ (s.havens | s.camps | s.cursed | s.garrisoned | s.haunted | s.cardHexes())
}

// foreign returns the hexes with another player's Units or Haven.
func (s *state) foreign(seat sim.Actor) hexes {
	return (s.havens | s.camps) &^ (s.seats[seat].havens | s.seats[seat].camps)
}

// threatOf returns how much damage destroys a card on a hex.
func (s *state) threatOf(id foeID, h hex) int {
	switch {
	case id == s.kraken:
		return int(s.spaces[h].curses)
	case s.cardsOn[h].Has(id):
		return int(s.foes[id].threat)
	}
	return 0
}

// mightOf returns the Units and Threat that an enemy has on a hex.
func (s *state) mightOf(sd side, h hex) int {
	total := int(s.spaces[h].garrisons)
	if sd == chaos {
		total = int(s.spaces[h].skeletons)
	}
	for id := range (s.foesAt(h) & s.rules.sides[sd]).All {
		total += s.threatOf(id, h)
	}
	return total
}

func (s *state) ports() hexes { return s.seaTowers & s.explored }

// reach returns where a piece on a hex can step to.
func (s *state) reach(from hex, overMountains bool) hexes {
	switch {
	case s.ports().Has(from):
		return s.land() &^ kit.Only(from)
	case overMountains:
		return s.rules.adjacent[from] &^ s.holes
	}
	return s.open[from] &^ s.holes
}

// turned returns mountain edges after some sixths of a turn.
func turned(edges uint8, sixths int) uint8 { return (edges<<sixths | edges>>(6-sixths)) & 0x3f }

// beyond returns the hexes across some edges of a hex.
func (r *rules) beyond(h hex, edges uint8) hexes {
	var far hexes
	for d, next := range r.geometry.Neighbours[h] {
		if next != kit.OffBoard && edges>>d&1 != 0 {
			far |= kit.Only(hex(next))
		}
	}
	return far
}

func (s *state) setMountains(h hex, edges uint8) {
	if s.spaces[h].mountains == edges {
		return
	}
	s.spaces[h].mountains, s.routes.known = edges, 0
	cutOff := s.rules.beyond(h, edges)
	for next := range s.rules.adjacent[h].All {
		passable := !cutOff.Has(next) && !s.rules.beyond(next, s.spaces[next].mountains).Has(h)
		mark(&s.open[h], next, passable)
		mark(&s.open[next], h, passable)
	}
}

// sink takes a tile off the map and leaves barren Ice Waste.
func (s *state) sink(h hex) {
	s.razeHaven(h)
	s.setMountains(h, 0)
	s.spaces[h].terrain, s.spaces[h].points, s.spaces[h].home = iceWaste, 0, false
	s.explored |= kit.Only(h)
	s.barred |= kit.Only(h)
	s.seaTowers &^= kit.Only(h)
}
