package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// result is how the matchup being scored stands.
type result struct {
	totals [maxManagers]int16
	// unplaced are the teams there that are not yet winner or runner-up.
	present, unplaced sim.ActorSet
	winner, runnerUp  seat
	withBall          seat
}

// scoreNextMatchup begins the Scoreboard of the first matchup left, or else the Improvements phase.
func (s *state) scoreNextMatchup() {
	for s.open != 0 && s.matchup(s.open.first()).players == 0 {
		s.open = s.open.rest()
	}
	if s.open == 0 {
		s.schedule(endWeek, s.first, 0)
		for i := s.rules.managers - 1; i >= 0; i-- {
			s.schedule(revealImprovements, s.left(s.first, i), 0)
		}
		return
	}
	m := s.open.first()
	if s.narrating {
		s.rec.Say("board", "%s", s.boardText(m))
	}
	if s.matchup(m).tokens == 0 {
		s.useScoreboardAbilities(m)
		return
	}
	s.schedule(useScoreboardAbilities, s.first, uint32(m))
	s.revealTokens(m)
}

func (s *state) useScoreboardAbilities(m matchupID) {
	x := s.matchup(m)
	users := s.able(x, x.players, takesRevealedToken|discardsRevealedToken|grabsMidfieldBall)
	if users == 0 {
		s.determineWinner(m)
		return
	}
	s.schedule(determineWinner, s.first, uint32(m))
	for i := s.rules.managers - 1; i >= 0; i-- {
		for rest := users & teamOf(s.left(s.first, i)); rest != 0; rest = rest.Rest() {
			p := rest.First()
			if s.player(p).abilities&discardsRevealedToken != 0 {
				s.ask(chooseRevealedToken, p, uint32(moveDiscardRevealed))
			}
			if s.player(p).abilities&takesRevealedToken != 0 {
				s.ask(chooseRevealedToken, p, uint32(moveTakeRevealed))
			}
			s.ask(grabMidfieldBall, p, 0)
		}
	}
}

// addUp totals each team's Star Power at a matchup whose tokens have been counted.
func (s *state) addUp(x *matchup) {
	r := &s.result
	*r = result{winner: noSeat, runnerUp: noSeat, withBall: noSeat}
	for rest := x.players; rest != 0; rest = rest.Rest() {
		pl, who := s.player(rest.First()), rest.First().seat()%maxManagers
		r.totals[who] += int16(pl.power) + int16(pl.tokenPower)
		r.present |= sim.Only(who)
	}
	for rest := x.players & s.downed & s.stubborn; rest != 0; rest &^= teamOf(rest.First().seat()) {
		who := rest.First().seat()
		r.totals[who] += s.manager(who).perks.powerWithDowned
	}
	if r.unplaced = r.present; x.carrier != nobody {
		r.withBall = x.carrier.seat()
		r.totals[r.withBall] += int16(s.ballOf(x).power)
	}
}

// determineWinner is the Determine Winner step.
func (s *state) determineWinner(m matchupID) {
	x := s.matchup(m)
	if s.hasHiddenTokens(x) {
		// Taking the ball at the Scoreboard has drawn a token.
		s.schedule(determineWinner, s.first, uint32(m))
		s.revealTokens(m)
		return
	}
	r := &s.result
	s.addUp(x)
	if x.carrier != nobody {
		s.scoreBall(r.withBall, s.ballOf(x))
		if s.player(x.carrier).abilities&fansAsCarrier != 0 {
			s.score(r.withBall, s.cardOf(x.carrier).carrierFans, fromAbilities)
		}
	}
	s.payUpgrades(m, beforeWinner)
	if m == tournament {
		s.schedule(awardPayouts, s.first, uint32(m))
		if s.rules.managers > 2 {
			s.schedule(choosePlacing, s.first, 0)
		}
		s.schedule(choosePlacing, s.first, 0)
		return
	}
	if best := r.best(); best&(best-1) != 0 {
		s.fire(ruleDrawnHighlight)
	} else if best != 0 {
		s.award(best.First())
	}
	s.awardPayouts(m)
}

// strongest returns the unplaced teams with the highest total.
func (r *result) strongest() sim.ActorSet {
	top, teams := 0, 0
	for who, total := range &r.totals {
		top = max(top, int(total)&-(int(r.unplaced)>>who&1))
	}
	for who, total := range &r.totals {
		teams |= kit.OneIf(int(total) == top) << who
	}
	return sim.ActorSet(teams) & r.unplaced
}

// best returns the strongest teams, or just the one of them with the ball.
func (r *result) best() sim.ActorSet {
	best := r.strongest()
	if withBall := best & sim.Only(r.withBall); withBall != 0 {
		return withBall
	}
	return best
}

func (s *state) listPlacings() {
	best := s.result.best()
	for i := range s.rules.managers {
		if who := s.left(s.first, i); best.Has(who) {
			s.list(movePlace.move().withOption(int(who)))
		}
	}
}

// award gives a team the best place that is still open.
func (s *state) award(who seat) {
	r := &s.result
	if r.strongest().Len() > 1 {
		if who == r.withBall {
			s.fire(ruleBallBreaksTie)
		} else {
			s.fire(ruleTournamentTie)
		}
	}
	r.unplaced &^= sim.Only(who)
	if r.winner == noSeat {
		r.winner = who
	} else {
		r.runnerUp = who
	}
}

// payUpgrades pays, in turn order, the upgrades that score at one moment of a matchup.
func (s *state) payUpgrades(m matchupID, when moment) {
	for order := s.inTurnOrder(s.result.present & s.equipped[when]); order != 0; order &= order - 1 {
		who := s.left(s.first, int(order.First()))
		fans, owner := 0, s.manager(who)
		for rest := owner.appliesAt[when]; rest != 0; rest &= rest - 1 {
			card, earned := &s.rules.upgrades[owner.firstOf(rest)], 0
			for j := range card.clauses {
				if c := &card.clauses[j]; c.moments>>when&1 != 0 {
					earned += int(c.amount) * s.timesEarned(c, m, who)
				}
			}
			s.tellEarned(who, card, earned)
			fans += earned
		}
		if fans > 0 && when == afterWinner {
			s.fire(ruleScoreboardTiming)
		}
		s.score(who, fans, fromUpgrades)
	}
}

func (s *state) timesEarned(c *clause, m matchupID, who seat) int {
	r, x := &s.result, s.matchup(m)
	team, won := x.players&teamOf(who), who == r.winner || who == r.runnerUp
	switch c.effect {
	case perMatchupWithPower:
		return kit.OneIf(r.totals[who] >= int16(c.threshold))
	case perMatchupWithBall:
		return kit.OneIf(r.withBall == who)
	case perMatchupWithFewerDowned:
		most := 0
		for rival := range seat(s.rules.managers) {
			most = max(most, (x.players & s.downed & teamOf(rival)).Len())
		}
		return kit.OneIf(most > (team & s.downed).Len())
	case perDownedOpponent:
		return kit.OneIf(team&^s.downed != 0) * (x.players & s.downed &^ team).Len()
	case perWin:
		return kit.OneIf(won)
	case perHighlightWon:
		return kit.OneIf(won && m != tournament)
	case perWinWithBall:
		return kit.OneIf(won && r.withBall == who)
	case perWinByMargin:
		return kit.OneIf(won && r.margin(who) >= int16(c.threshold))
	case perWinWithStar:
		return kit.OneIf(won && s.hasStar(team))
	default:
		return kit.OneIf(!won && r.winner != noSeat)
	}
}

// margin returns a winner's or runner-up's lead over the next team down.
func (r *result) margin(who seat) int16 {
	beaten := r.present &^ sim.Only(r.winner) &^ sim.Only(who)
	if beaten == 0 {
		return r.totals[who]
	}
	return r.totals[who] - r.totals[sim.Highest(beaten, r.totals[:]).First()]
}

func (s *state) hasStar(players squad) bool {
	for ; players != 0; players = players.Rest() {
		if card := s.cardOf(players.First()); card.star && !card.freebooter {
			return true
		}
	}
	return false
}

// clearPitch is the Clear the Pitch step.
func (s *state) clearPitch(m matchupID) {
	x := s.matchup(m)
	for rest := x.tokens; rest != 0; rest = rest.Rest() {
		if t := s.tokens.Ref(int(rest.First())); t.heldAmong(x.players) {
			t.holder = nobody
		}
	}
	for rest := x.players; rest != 0; rest = rest.Rest() {
		pl := s.player(rest.First())
		s.bloodTaken -= pl.blood
		s.manager(rest.First().seat()).discards.Push(pl.card)
	}
	for who := range s.zones {
		s.zones[who] &^= bothZonesOf(m)
	}
	s.onPitch, s.downed, s.open = s.onPitch&^x.players, s.downed&^x.players, s.open&^(1<<m)
	x.players, x.carrier = 0, nobody
	s.scoreNextMatchup()
}
