package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	capitalGarrisons = 3
	// spareCards is how many more cards than players the Legion and Horde decks hold.
	spareCards = 3
)

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.setUp(luck, rec)
	return s.playOn()
}

func (s *state) setUp(luck sim.Luck, rec *sim.Recorder) {
	r := s.rules
	s.position, s.rec, s.routes.known = position{kraken: noFoe, eventThreat: 4}, rec, 0
	s.outlook.menace.forget()
	s.Redeal(0, luck)
	s.push(doRefresh)
	s.setUpMap()
	free := r.seating.free
	for seat := range s.everyone {
		faction, hero := r.deal(int(seat), &free, &s.luck[seatingStream])
		s.seat(seat, faction, hero)
	}
	s.unseen = r.minions[empire] | r.minions[chaos]
	for sd, all := range r.minions {
		s.deckSize[sd] = uint8(min(r.players+spareCards, all.Len()))
	}
	druids := firstCards(len(r.druids))
	for i := range r.druidsInPlay {
		s.druids[i].card = uint8(druids.TakeRandom(&s.luck[eventStream]))
		s.oncePerCombat.AddIf(card(i), s.druid(i).limit == perCombat)
	}
	s.tilesLeft, s.omenDeck = firstCards(len(r.tiles)), firstCards(len(r.omens))
}

func (s *state) setUpMap() {
	r := s.rules
	s.open, s.seaTowers = r.adjacent, r.seaTowerSpaces
	s.explored, s.barred = r.board&^r.faceDown, r.wastes|kit.Only(r.capital)
	s.setGarrisons(r.capital, capitalGarrisons)
	for h := range r.startGarrisons.All {
		s.setGarrisons(h, 1)
	}
	for h := range r.startSkeletons.All {
		s.setSkeletons(h, 1)
		s.setCurses(h, kit.OneIf(r.startCurses.Has(h)))
	}
}

func (s *state) seat(seat sim.Actor, faction, hero int) {
	r, p := s.rules, &s.seats[seat]
	f, home, start := &r.factions[faction], r.homes[seat], int16(r.startResources)
	*p = player{faction: uint8(faction), hero: uint8(hero), heroAt: home, herdsize: stackLimit, stock: stock{start, start, start},
		reserve: f.roster, featDeck: firstCards(len(r.heroes[hero].feats)), lockedBy: noFoe}
	s.factions[seat], s.heroes[seat] = f, &r.heroes[hero]
	s.countItemPerks(seat)
	if s.rec.Narrating() {
		s.rec.Say("setup", "Seat %d plays the %s, led by %s, from %s", seat+1, f.name, s.hero(seat).name, r.hexNames[home])
	}
	s.spaces[home].terrain, s.spaces[home].points, s.spaces[home].home = f.home.terrain, uint8(f.home.points), true
	s.setMountains(home, f.home.mountains)
	s.placeHaven(seat, home)
	if f.defences == defencesWithHaven && r.homeDefences {
		s.fortify(home)
	}
	if r.homeHerd {
		s.growHerd(seat)
	}
	for feat := range s.hero(seat).starting.All {
		s.gainFeat(seat, feat)
	}
}
