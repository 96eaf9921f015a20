package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	faceUpCards    = 3
	aetherPool     = 7
	threatPerEvent = 2
	hexBonus       = 2
)

// refresh begins a Chapter and schedules its phases.
func (s *state) refresh() {
	r := s.rules
	s.rec.StartRound()
	if s.chapter++; s.chapter > 1 {
		s.first = s.seatAfter(s.first, 1)
	}
	held := 0
	for id := range s.inPlay.All {
		held += int(s.foes[id].heldAP)
	}
	for seat := range s.everyone {
		p := &s.seats[seat]
		p.ap = int8(max(0, r.actionPoints-int(p.apLost)-held))
		if p.flippedFeats|p.flippedItems != 0 {
			p.flippedFeats, p.flippedItems = 0, 0
			s.countPerks(seat)
		}
	}
	s.market, s.lockedMarket, s.quest = 0, 0, 0
	for range faceUpCards {
		s.market |= s.drawItem()
		s.quest |= s.drawQuest()
	}
	s.addAether()

	s.push(doEndChapter)
	s.pushForEach(askPoints)
	for _, phase := range [...]job{doScoring, doProduction, doNemesisPhase, doActions} {
		s.push(phase)
	}
	s.pushForEach(doBuild)
	s.push(doEvents)
}

func (s *state) aether() int {
	total := 0
	for _, d := range s.druids {
		total += int(d.aether)
	}
	return total
}

func (s *state) addAether() {
	for i := range s.rules.druidsInPlay {
		if d := &s.rules.druids[s.druids[i].card]; s.tally(d.when) >= d.atLeast && s.aether() < aetherPool {
			s.rec.Rule(ruleAether)
			s.druids[i].aether++
			s.charged.Add(card(i))
		}
	}
}

func (s *state) tally(what aetherCondition) int {
	switch what {
	case whenEnemyLeads:
		_, highest := s.playerScores()
		return kit.OneIf(s.bestEnemyScore() > highest)
	case whenLegions, whenHordes:
		return (s.inPlay & s.rules.minions[what-whenLegions]).Len()
	case whenCurses:
		return int(s.curseCount)
	case whenGarrisons:
		return s.garrisoned.Len()
	}
	n := 0
	if what == whenSkeletons {
		for h := range s.haunted.All {
			n += int(s.spaces[h].skeletons)
		}
		return n
	}
	for seat := range s.everyone {
		if what == whenUnarmed {
			n += kit.OneIf(s.seats[seat].camps == 0)
		} else {
			n += kit.OneIf(s.enemyScore(side(what-whenBehindEmpire)) >= int(s.scores[seat]))
		}
	}
	return n
}

func (s *state) eventsPhase() {
	r := s.rules
	for id := range s.minionsInPlay().All {
		s.rec.Rule(ruleThreatGrows)
		s.addThreat(id, threatPerEvent, true)
	}
	deck := r.events[s.chapter-1]
	event := &deck[s.luck[eventStream].Below(len(deck))]
	s.eventThreat = event.threat
	if s.rec.Narrating() {
		s.rec.Say("event", "Chapter %d opens with %s", s.chapter, event.name)
	}
	s.push(doEventTokens)
	if r.omenPhase && s.lastChapter() {
		s.push(doSummon.by(s.first).doing(event.bottom))
	} else {
		s.startEffect(event.bottom, s.first, r.capital, noFoe)
	}
	s.startEffect(event.top, s.first, r.capital, noFoe)
}

func (s *state) dealTokens() {
	for id := range s.minionsInPlay().All {
		s.addTokens(id, 1+kit.OneIf(s.lastChapter()))
	}
	if s.inPlay&s.rules.archNemeses != 0 {
		s.rec.Rule(ruleNemesisApart)
	}
	if s.rec.Narrating() {
		s.sayBoard()
	}
}

// bonusAt returns what a Haven on a hex produces.
func (s *state) bonusAt(h hex) stock {
	switch sp := &s.spaces[h]; {
	case sp.home:
		return stock{1, 1, 1}
	case sp.terrain == woods || sp.terrain == highlands:
		return stock{plunder: hexBonus}
	case sp.terrain == iceWaste:
		return stock{salt: hexBonus}
	}
	return stock{food: hexBonus}
}

func (s *state) produce() {
	for seat := range s.everyone {
		p, f := &s.seats[seat], s.faction(seat)
		board, times := f.production[p.havenCount], 1
		if f.taxation {
			s.rec.Rule(ruleTaxation)
			board, times = stock{}, 2
		}
		for r := range resourceKinds {
			p.stock.add(r, int(board[r]+p.allPerks.produce[r]))
		}
		for h := range p.havens.All {
			for r, n := range s.bonusAt(h) {
				p.stock.add(resource(r), int(n)*times)
			}
		}
	}
}

// havenWorth returns the VP that a Haven on a hex scores each time.
func (s *state) havenWorth(h hex) int { return s.rules.havenPoints + int(s.spaces[h].points) }

func (s *state) scoring() {
	r := s.rules
	s.enemyScores(empire, s.garrisoned.Len(), fromGarrisons)
	if s.kraken == noFoe || r.krakenScores {
		s.enemyScores(chaos, int(s.curseCount), fromCurses)
	}
	for _, sd := range [...]side{empire, chaos} {
		scoring := r.minions[sd]
		if r.nemesisScores {
			scoring = r.sides[sd]
		}
		s.enemyScores(sd, (s.inPlay & scoring).Len(), fromCards)
		s.emptyGraveyard(sd)
	}
	for seat := range s.everyone {
		points := 0
		for h := range s.seats[seat].havens.All {
			points += s.havenWorth(h)
		}
		s.score(seat, points, fromHavens)
	}
}

func (s *state) emptyGraveyard(sd side) {
	factions := kit.OneIf(s.rivalBuried[sd])
	s.rivalBuried[sd] = false
	for seat := range s.everyone {
		p := &s.seats[seat]
		factions += kit.OneIf(p.buried[sd] != 0)
		p.reserve += p.buried[sd]
		p.buried[sd] = 0
	}
	if factions > 0 {
		s.rec.Rule(ruleGraveyard)
		s.enemyScores(sd, factions*s.rules.gravePoints, fromGraveyard)
	}
}

func (s *state) endChapter() {
	s.recordChapter()
	if s.lastChapter() {
		s.over = true
		s.recordGame()
		return
	}
	s.push(doRefresh)
	if s.rules.omenPhase {
		s.push(doOmens)
	}
}

func (s *state) pay(seat sim.Actor, cost *price) {
	held := &s.seats[seat].stock
	left := held.after(cost)
	if held.total()-left.total() > cost.total() {
		s.rec.Rule(ruleExchange)
	}
	held[salt], held[plunder], held[food] = int16(left.salt), int16(left.plunder), int16(left.food)
}
