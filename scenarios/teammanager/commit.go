package teammanager

import "github.com/augur/augur/sim"

// openPlaces returns where a manager may put a player. Of two free zones that pay the same, it gives the left.
func (s *state) openPlaces(who seat) placeSet {
	own, taken := s.zones[who%maxManagers], s.zones[0]|s.zones[1]|s.zones[2]|s.zones[3]
	twins := s.evenZones & leftZones &^ taken.withOtherZones() << 1
	places := own | s.open.leftZones().withOtherZones()&^(taken|twins|own.withOtherZones())
	if s.headline.zoneLimit > 0 {
		for open := s.open; open != 0; open = open.rest() {
			if (s.matchup(open.first()).players & teamOf(who)).Len() >= int(s.headline.zoneLimit) {
				places &^= bothZonesOf(open.first())
			}
		}
	}
	return places
}

// barred returns the places of the matchups where another card of the same player already is.
func (s *state) barred(card *playerCard) placeSet {
	if card.samePlayer == 0 {
		return 0
	}
	return s.placesOf(card.samePlayer)
}

func (s *state) placesOf(samePlayer uint8) placeSet {
	var places placeSet
	for rest := s.onPitch; rest != 0; rest = rest.Rest() {
		if p := rest.First(); s.cardOf(p).samePlayer == samePlayer {
			places |= bothZonesOf(s.player(p).place.matchup())
		}
	}
	return places
}

// listCommits lists a row of moves for each skill set of each card in hand, with a column for each open place.
func (s *state) listCommits(who seat) {
	m, v := s.manager(who), &s.view
	t := s.teamRow(m)
	v.places, v.wholeGrid, v.grid.height = s.openPlaces(who), true, 0
	cards := m.hand.held & t.firstCopies
	for ; cards&t.namesakes != 0; cards = cards.Rest() {
		id := t.cardIn[cards.First()]
		places := v.places &^ s.barred(s.card(id))
		v.wholeGrid = v.wholeGrid && places == v.places
		s.listRows(t, cards&-cards, places)
	}
	s.listRows(t, cards, v.places)
	s.list(movePassWeek.move())
}

// listRows also notes each row's skill set in the grid, for the facts.
func (s *state) listRows(t *team, cards slots, places placeSet) {
	var columns [mostColumns]sim.Move
	width, size := uint(0), s.moves.size
	for ; places != 0; places, width = places.rest(), width+1 {
		columns[width%mostColumns] = sim.Move(moveCommit.move().withPlace(places.first()))
	}
	for ; cards != 0; cards = cards.Rest() {
		id := t.cardIn[cards.First()]
		g, sets := &s.view.grid, s.card(id).sets
		g.rowOf[id] = uint8(g.height)
		for set := range sets {
			g.rows[g.height%mostRows].set = &sets[set]
			g.height++
			// Writing past the row's end is quicker than a loop whose length the processor cannot foresee.
			played, row := sim.Move(move(0).withCard(id).withOption(set)), s.moves.room[size:][:mostColumns]
			row[0], row[1], row[2] = columns[0]|played, columns[1]|played, columns[2]|played
			row[3], row[4], row[5] = columns[3]|played, columns[4]|played, columns[5]|played
			for i := uint(6); i < width; i++ {
				row[i] = columns[i] | played
			}
			size += width
		}
	}
	s.moves.size = size
}

func (s *state) commit(who seat, card cardID, at place, set int) {
	s.takeFromHand(s.manager(who), card)
	s.toPlay[who%maxManagers]--
	s.field(who, card, at, set)
}

// field plays a card that has left the hand, and lines up the rest of the turn.
func (s *state) field(who seat, card cardID, at place, set int) {
	m := s.manager(who)
	p := s.enter(who, card, at)
	if p == nobody {
		return
	}
	s.schedule(nextTurn, who, 0)
	if m.ready(afterCommit) != 0 {
		s.ask(chooseAction, p, 0)
	}
	s.play(p, set)
}

// play resolves a new player's When Played text, then the chosen set of skills.
func (s *state) play(p playerID, set int) {
	card := s.cardOf(p)
	if len(card.sets) > 1 {
		s.fire(ruleEitherOr)
	}
	s.player(p).elusive = s.elusiveness(&card.sets[set])
	if card.abilities&(throwTeamMate|bitesThrall|takesTokens) == 0 {
		s.useSkills(p, card.sets[set].run)
		return
	}
	s.grantSkills(p, card.sets[set].run)
	if card.abilities&takesTokens != 0 {
		s.ask(chooseTokensToTake, p, 0)
	}
	if card.abilities&throwTeamMate != 0 {
		s.ask(chooseThrow, p, 0)
	}
	if card.abilities&bitesThrall != 0 {
		s.ask(chooseBite, p, 0)
	}
}

func (s *state) listSkillSets(p playerID) {
	if s.standing().Has(p) {
		for set := range s.cardOf(p).sets {
			s.list(moveSkillSet.move().withOption(set))
		}
	}
}

// boxSpareHighlights leaves two managers with the first two Highlights that hold a player.
func (s *state) boxSpareHighlights() {
	highlights := s.open &^ (1 << tournament)
	var taken matchupSet
	for rest := highlights; rest != 0; rest = rest.rest() {
		if s.matchup(rest.first()).players != 0 {
			taken |= 1 << rest.first()
		}
	}
	if taken.rest() != 0 && taken != highlights {
		s.open &^= highlights &^ taken
		s.fire(ruleTwoHighlights)
		if s.narrating {
			s.tellBoxed(highlights &^ taken)
		}
	}
}

func (s *state) passWeek(who seat) {
	s.fire(rulePassWithCards)
	s.toPlay[who] = 0
	s.schedule(nextTurn, who, 0)
	s.schedule(chooseLeftovers, who, 0)
}

func (s *state) listDiscards(who seat) {
	m := s.manager(who)
	t := s.teamRow(m)
	for rest := m.hand.held & t.firstCopies; rest != 0; rest = rest.Rest() {
		s.list(moveDiscard.move().withCard(t.cardIn[rest.First()]))
	}
}

func (s *state) discard(at step, card cardID) {
	m := s.manager(at.seat())
	s.takeFromHand(m, card)
	m.discards.Push(card)
	if at.task() == chooseLeftovers {
		s.pending.push(at)
	}
}

func (s *state) listThrows(thrower playerID) {
	if s.player(thrower).abilities&throwTeamMate != 0 {
		s.listRelocations(moveThrow.move(), thrower.seat(), s.teamMates(thrower))
		s.allowDeclining()
	}
}

// listRelocations lists every legal place at another matchup for each of a manager's players.
func (s *state) listRelocations(m move, who seat, players squad) {
	open := s.openPlaces(who)
	for ; players != 0; players = players.Rest() {
		p := players.First()
		for rest := open &^ s.barred(s.cardOf(p)); rest != 0; rest = rest.rest() {
			if to := rest.first(); to.matchup() != s.player(p).place.matchup() {
				s.list(m.withPlayer(p).withPlace(to))
			}
		}
	}
}
