package teammanager

import "math/bits"

// awardPayouts pays what waited for the winner, then lines up the payouts: the winner's first, then the
// runner-up's, then the rest in turn order.
func (s *state) awardPayouts(m matchupID) {
	r := &s.result
	if s.narrating {
		s.tellResult(m)
	}
	s.payUpgrades(m, afterWinner)
	if m != tournament && r.present != 0 {
		s.rec.Count(s.rules.stats.unopposed, r.present.Len() == 1)
		if r.winner != noSeat {
			s.score(r.winner, int(s.headline.winnerFans), fromHeadlines)
		}
	}
	s.schedule(clearPitch, s.first, uint32(m))
	if r.present.Len() == 1 {
		s.fire(ruleLoneTeam)
		for i := len(venue{}.payouts) - 1; i >= 0; i-- {
			if m != tournament || i != runnerUpPayout || s.rules.managers > 2 {
				s.owe(r.winner, m, i)
			}
		}
		return
	}
	for order := uint8(s.inTurnOrder(r.unplaced)); order != 0; {
		last := bits.Len8(order) - 1
		who := s.left(s.first, last)
		s.owe(who, m, s.consolation(m, who))
		order &^= 1 << last
	}
	switch {
	case r.winner == noSeat:
	case m != tournament:
		s.owe(r.winner, m, centrePayout)
		s.owe(r.winner, m, s.consolation(m, r.winner))
	case r.runnerUp != noSeat:
		s.owe(r.runnerUp, m, runnerUpPayout)
		fallthrough
	default:
		s.owe(r.winner, m, winPayout)
	}
}

// consolation returns the payout that a team takes just for being at a matchup.
func (s *state) consolation(m matchupID, who seat) int {
	if m == tournament {
		return losePayout
	}
	return int(s.zones[who%maxManagers] >> placeAt(m, rightZone) & 1)
}

// payoutTasks is indexed by a payout's number of sides. A choice among none is skipped.
var payoutTasks = [...]task{0: choosePayout, 1: collectPayout, 2: choosePayout}

func (s *state) owe(who seat, m matchupID, payout int) {
	s.schedule(payoutTasks[len(s.venueOf(m).payouts[payout])], who, uint32(payout)<<8|uint32(m))
}

func (s *state) payoutOwed(at step) payout {
	return s.venueOf(matchupID(at.detail())).payouts[at.detail()>>8]
}

func (s *state) listRewards(at step) {
	for i := range s.payoutOwed(at) {
		s.list(movePayout.move().withOption(i))
	}
}

func (s *state) collect(at step, option int) {
	who, owed, source := at.seat(), s.payoutOwed(at), fromHighlights
	if len(owed) > 1 {
		s.fire(rulePayoutChoice)
	} else if s.narrating {
		s.rec.Say("forced", "Seat %d takes %s", who+1, owed.text())
	}
	if matchupID(at.detail()) == tournament {
		source = fromTournaments
	}
	r, m := &owed[option], s.manager(who)
	s.score(who, r.fans, source)
	for range r.contracts {
		s.drawContract(who)
	}
	s.oweDraft(who, staffDeck, r.staffUpgrades)
	s.oweDraft(who, teamDeckOf(who), r.teamUpgrades)
	if r.stars > 0 {
		s.oweDraft(who, m.starDeck, r.stars+int(m.perks.extraStarDraws))
	}
}

func (s *state) oweDraft(who seat, deck deckID, cards int) {
	if cards > 0 {
		s.schedule(drawOffer, who, uint32(cards)<<8|uint32(deck))
	}
}
