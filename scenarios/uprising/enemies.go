package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	capitalPoints = 5
	maxTokens     = 30
)

func (s *state) minionsInPlay() foes { return s.inPlay &^ s.rules.archNemeses }

// steward returns the seat that acts, and makes any choice, for a card.
func (s *state) steward(id foeID) sim.Actor {
	if hunts := s.foes[id].hunts; hunts != noSeat {
		return hunts
	}
	return s.first
}

func (r *rules) caller(v verb) stepID {
	if v == callLegion {
		return r.callLegion
	}
	return r.callHorde
}

// cardsLeft returns how many Legions or Hordes a placing step can still draw.
func (s *state) cardsLeft(sd side, st *step) int {
	if st.has(fromBox) {
		return (s.unseen & s.rules.minions[sd]).Len() - int(s.deckSize[sd])
	}
	return int(s.deckSize[sd])
}

// listCalls offers a Legion or a Horde, as far as the decks and the step allow.
func (s *state) listCalls(st *step) {
	left := [...]bool{s.deckSize[empire] > 0, s.deckSize[chaos] > 0}
	if st.what == oneSideFirst && left[st.side] || !left[empire] && !left[chaos] {
		left[st.side], left[st.side.rival()] = true, false
	}
	s.allowIf(left[empire], callLegion)
	s.allowIf(left[chaos], callHorde)
}

// enter draws a Legion or Horde and stands it on a hex, as a placing step says.
func (s *state) enter(sd side, h hex, st *step) {
	if s.cardsLeft(sd, st) == 0 {
		s.cannotPlace(sd, 1)
		return
	}
	unseen := s.unseen & s.rules.minions[sd]
	id := unseen.TakeRandom(&s.luck[enemyStream])
	r, f := &s.rules.foes[id], &s.foes[id]
	s.unseen &^= kit.Only(id)
	s.bringIn(id, h, min(s.eventThreat, r.threat))
	if st.threat > 0 {
		f.threat = min(st.threat, r.threat)
	}
	s.rec.Mark(s.rules.stats.enemyEntered[r.row])
	if s.rec.Narrating() {
		s.rec.Say("enemy", "%s enters on %s at Threat %d", r.name, s.rules.hexNames[h], f.threat)
	}
	s.push(doContest.on(h))
	if !st.has(fromBox) {
		s.deckSize[sd]--
		f.tokens, s.deckTokens[sd] = s.deckTokens[sd], 0
		s.startOwnEffect(r.entry, id)
	}
	switch {
	case sd == chaos:
	case st.has(holding):
		f.target = h
	case st.has(homeward):
		f.target = s.rules.capital
	default:
		s.seekTarget(id)
	}
}

func (s *state) seekTarget(id foeID) {
	s.foes[id].target = s.rules.capital
	s.push(askTarget.by(s.steward(id)).of(id))
}

// targetsFor returns the weakest Havens of the faction that a card hunts, or of those that nobody does.
func (s *state) targetsFor(id foeID) hexes {
	quarry := sim.Only(s.foes[id].hunts)
	if s.foes[id].hunts == noSeat {
		quarry = sim.FirstActors(s.rules.players)
		for other := range s.inPlay.All {
			quarry &^= sim.Only(s.foes[other].hunts)
		}
	}
	var targets hexes
	for seat := range s.everyone {
		if quarry.Has(seat) {
			targets |= s.seats[seat].havens.Least(s.unitsAt)
		}
	}
	// An Arch-Nemesis has no Target token to share out, and never settles for the Capital.
	if s.rules.foes[id].arch {
		return targets.OrElse(s.havens.Least(s.unitsAt))
	}
	return targets
}

func (s *state) retarget(id foeID) {
	s.rec.Rule(ruleRetarget)
	f := &s.foes[id]
	s.startOwnEffect(s.rules.foes[id].onRetarget, id)
	if f.target = s.rules.capital; s.seats[f.hunts].havens == 0 {
		if f.hunts = noSeat; !s.rules.foes[id].arch {
			return
		}
	}
	s.seekTarget(id)
}

func (s *state) isTarget(h hex) bool {
	for id := range s.inPlay.All {
		if s.foes[id].target == h {
			return true
		}
	}
	return false
}

func (s *state) addTokens(id foeID, n int) {
	s.foes[id].tokens = uint8(min(int(s.foes[id].tokens)+n, maxTokens))
}

func (s *state) addThreat(id foeID, n int, excessScores bool) {
	r, f := &s.rules.foes[id], &s.foes[id]
	excess := max(0, int(f.threat)+n-int(max(r.threat, f.threat)))
	f.threat += uint8(n - excess)
	if excess > 0 && excessScores {
		s.rec.Rule(ruleExcessThreat)
		s.enemyScores(r.side, excess, fromOverflow)
	}
}

func (s *state) nemesisPhase() {
	s.readyNemeses()
	s.push(doSpendTokens)
}

// spendToken activates the first card in initiative order that still has an activation to come.
func (s *state) spendToken() {
	for id := range s.inPlay.All {
		if left := s.activationsLeft(id); *left > 0 {
			*left--
			s.push(doSpendTokens)
			s.activate(id)
			return
		}
	}
}

func (s *state) activate(id foeID) {
	if !s.inPlay.Has(id) {
		return
	}
	r, at := &s.rules.foes[id], s.foes[id].at
	if r.arch {
		s.activateNemesis(id)
		return
	}
	s.advance(id)
	if r.side == empire {
		s.rec.Rule(ruleLegionActs)
		s.addGarrison(at)
	} else {
		s.rec.Rule(ruleHordeActs)
		s.addCurse(at)
	}
}

func (s *state) advance(id foeID) { s.push(askStep.by(s.steward(id)).of(id)) }

// wound takes Threat from a card, or Curses from the Kraken.
func (s *state) wound(id foeID, h hex, damage int, by killer) {
	if id == s.kraken {
		s.removeCurses(h, damage, by)
		return
	}
	f := &s.foes[id]
	if f.threat -= uint8(min(damage, int(f.threat))); f.threat == 0 {
		s.destroy(id, by)
	}
}

func (s *state) destroy(id foeID, by killer) {
	r, f := &s.rules.foes[id], &s.foes[id]
	if s.rec.Narrating() {
		s.rec.Say("enemy", "%s is destroyed", r.name)
	}
	// Its last hex is kept for what its death sets off.
	fellOn := f.at
	s.standCard(id, noHex)
	s.inPlay, f.at = s.inPlay&^kit.Only(id), fellOn
	s.startEffect(r.onDeath, s.steward(id), f.at, id)
	if s.marketLockedBy == id {
		s.lockedMarket = 0
	}
	for seat := range s.everyone {
		if p := &s.seats[seat]; p.lockedBy == id {
			p.lockedItems, p.lockedBy = 0, noFoe
			s.countPerks(seat)
		}
	}
	if !s.isPlayer(by.actor) && !r.isCurses {
		s.rivalBuried[r.side.rival()] = true
	}
	switch {
	case r.arch:
		s.slay(id, by)
	case by.paid:
		s.score(by.actor, r.points+s.bounty(r, by.actor), fromKills)
	}
}

// bounty returns what a killer's Hero adds to a card's VP.
func (s *state) bounty(r *foeRules, actor sim.Actor) int {
	switch {
	case !s.isPlayer(actor) || r.bonus == noAttribute:
		return 0
	case r.bonus == heroRoll:
		return int(s.rollHero(actor, 0, &manySkulls).skulls)
	}
	return s.attribute(actor, r.bonus)
}

// defendCapital answers those who hold the Capital with a Legion, while there is one.
func (s *state) defendCapital() {
	capital := s.rules.capital
	if s.deckSize[empire] > 0 {
		s.rec.Rule(ruleCapital)
		s.enter(empire, capital, &s.rules.steps[0])
		return
	}
	s.rec.Rule(ruleCapitalFalls)
	s.capitalFallen = true
	holder := s.rules.actor(chaos)
	if s.camps.Has(capital) {
		holder = s.spaces[capital].owner
	}
	s.score(holder, capitalPoints, fromEffects)
}
