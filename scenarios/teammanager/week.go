package teammanager

import "github.com/augur/augur/sim"

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.setUp(luck, rec)
	s.schedule(startWeek, s.first, 0)
	return s.playOn()
}

func (s *state) setUp(luck sim.Luck, rec *sim.Recorder) {
	r := s.rules
	s.position = position{}
	s.recordWith(rec)
	s.winner = noSeat
	s.highlights, s.tournaments, s.headlines = r.highlightDeck, r.tournamentDeck, r.headlineDeck
	s.tournamentsLeft, s.headlinesLeft = uint8(r.tournamentWeeks), uint8(r.headlineWeeks)
	s.seedStreams(luck)
	teamLuck, openerLuck := luck.Stream(teamStream), luck.Stream(openerStream)
	s.opener = seat(openerLuck.Below(r.managers))
	s.first = s.opener
	rows := r.seating.Deal(&teamLuck)
	for who := range seat(r.managers) {
		s.seatTeam(who, rows[who], luck)
	}
	s.decks[staffDeck].deal(r.staffDeck, staffDeck, luck)
	if r.managers == 2 {
		s.fire(ruleTwoManagerDeck)
	}
	s.giveHeadStart()
}

// seatTeam is the Choose Teams step. Team tokens only mark whose a Star is, so they need no state.
func (s *state) seatTeam(who seat, row uint8, luck sim.Luck) {
	m, t := s.manager(who), &s.rules.teams[row]
	m.team = row
	for _, card := range t.roster {
		m.deck.Push(card)
	}
	s.decks[teamDeckOf(who)].deal(t.upgrades, teamDeckOf(who), luck)
	// A league's Star deck is kept with the first seat that needs it.
	for s.rules.teams[s.manager(seat(m.starDeck)).team].league != t.league {
		m.starDeck++
	}
	if m.starDeck == deckID(who) {
		s.decks[m.starDeck].deal(s.rules.starDecks[t.league], m.starDeck, luck)
	}
	if s.narrating {
		s.rec.Say("team", "Seat %d manages the %s", who+1, t.name)
	}
	if t.expansion {
		s.fire(ruleExpansionTeams)
	}
}

// startWeek is the Maintenance phase.
func (s *state) startWeek() {
	s.week++
	s.rec.StartRound()
	s.pitch, s.supply = pitch{}, s.rules.tokenPool
	s.updateStage()
	s.revealSpikeCard()
	for i := range s.rules.managers {
		s.refill(s.left(s.first, i))
	}
	for m := range matchupID(min(s.rules.highlightsDealt+int(s.headline.extraHighlights), s.highlights.Len())) {
		s.openMatchup(m, s.drawHighlight())
	}
	s.dealBalls()
	if s.narrating {
		s.tellWeek()
	}
	s.active = s.left(s.first, s.rules.managers-1)
	s.nextTurn()
}

// revealSpikeCard turns up the week's Spike! Magazine card.
func (s *state) revealSpikeCard() {
	left := int(s.tournamentsLeft + s.headlinesLeft)
	switch {
	case left == 0:
		s.openTournament(s.rules.final)
	case s.luck.spike.Below(left) < int(s.tournamentsLeft):
		s.tournamentsLeft--
		s.openTournament(s.tournaments.TakeRandom(&s.luck.spike))
	default:
		s.headlinesLeft--
		card := &s.rules.headlines[s.headlines.TakeRandom(&s.luck.spike)]
		s.headline = card.headline
		s.rec.Mark(card.revealed)
		if s.narrating {
			s.tellHeadline(card)
		}
		if card.headline != (headline{}) {
			s.fire(ruleHeadline)
		}
	}
}

func (s *state) openTournament(card uint8) {
	s.openMatchup(tournament, card)
	if s.rules.venues[card].expansion {
		s.fire(ruleExpansionTournaments)
	}
}

func (s *state) drawHighlight() uint8 {
	card := s.highlights.TakeRandom(&s.luck.highlights)
	if s.rules.venues[card].expansion {
		s.fire(ruleExpansionCards)
	}
	return card
}

func (s *state) openMatchup(m matchupID, card uint8) {
	*s.matchup(m) = matchup{cheapestGuard: [...]int16{noGuard, noGuard, noGuard, noGuard}}
	s.placeBall(s.matchup(m), plainBall)
	s.open |= 1 << m
	s.layCard(m, card)
}

func (s *state) layCard(m matchupID, card uint8) {
	s.matchup(m).venue, s.matchup(m).stakes = card, s.rules.stakesOf(card, s.stage)
	s.evenZones &^= bothZonesOf(m)
	if s.rules.venues[card].evenZones {
		s.evenZones |= bothZonesOf(m)
	}
}

// refill refreshes a manager's upgrades and draws his hand.
func (s *state) refill(who seat) {
	m := s.manager(who)
	m.used, m.fielded = 0, 0
	for range max(0, s.rules.handSize-m.hand.len()) + int(s.headline.extraCards) {
		if m.canDraw() {
			s.drawToHand(m)
		}
	}
	if deck := &s.decks[m.starDeck]; s.headline.freeStar && deck.size > 0 {
		star := cardID(deck.draw())
		m.hand.add(s.card(star))
		m.shown.add(s.card(star))
		m.stars++
		m.improvements++
		s.rec.Mark(s.card(star).drafted)
	}
	s.toPlay[who] = m.hand.size
	s.countWinFans(who)
}

// nextTurn moves clockwise to a manager who has not passed, or else begins the Scoreboard phase.
func (s *state) nextTurn() {
	for range s.rules.managers {
		s.active = s.left(s.active, 1)
		if s.cardsToCome(s.active) > 0 {
			s.schedule(chooseCommit, s.active, 0)
			return
		}
	}
	s.scoreNextMatchup()
}

func (s *state) endWeek() {
	if int(s.week) == s.rules.weeks {
		s.endSeason()
		return
	}
	s.first = s.left(s.first, 1)
	s.startWeek()
}
