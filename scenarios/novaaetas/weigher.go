package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves sums the facts of the commonest moves as Describe gives them, sharing what work it can.
// The conformance suite checks that the two agree.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	switch {
	case s.asking == askOrder:
		s.weighOrder(moves, f, scores)
	case s.asking != askAction && s.asking != askSquare, s.routes.tends, s.rules.injury != injuryHarmless && s.hero().injuries > 0:
		s.weighEach(moves, f, scores)
	case s.asking == askAction:
		s.weighActions(f, scores)
	default:
		s.weighSquares(f, scores)
	}
}

func (s *state) weighEach(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	for i, move := range moves {
		scores[i] = s.weighAlone(move, f)
	}
}

func (s *state) weighAlone(move sim.Move, f *sim.Facts) int64 {
	f.TakeScore()
	s.Describe(move, f)
	return f.TakeScore()
}

func (s *state) weighOrder(moves []sim.Move, f *sim.Facts, scores []int64) {
	named := f.NameWeight(factMove, int(moveActivate))
	for i, move := range moves {
		who := decode(move).model()
		scores[i] = named + f.NameWeight(factHero, s.rules.party[who].row) + s.weighForecast(s.readyAttack(who), f)
	}
}

func (s *state) weighForecast(fc *forecast, f *sim.Facts) int64 {
	return f.Weight(factDamage)*int64(fc.damage) + f.Weight(factKillChance)*int64(fc.chanceOf(s.preyHealthLeft())) +
		f.Weight(factBurnChance)*int64(fc.burnChance*kit.OneIf(s.prey.statuses&burned == 0))
}

// weighActions takes uses of gear and Skills, then headings, then the end of the activation or a Wait.
func (s *state) weighActions(f *sim.Facts, scores []int64) {
	p := s.priceDecision(f)
	p.given = [atlas.Headings]atlas.Route(s.routes.nearest[:])
	if scores[len(scores)-1] = p.kinds[moveEnd]; !s.hasSpent {
		scores[len(scores)-1] = p.kinds[moveWait] - s.freeDelay(p, 1)
	}
	p.weighWalks(s.moves[s.uses:s.offers-1], scores[s.uses:])
	if s.late() {
		s.freeLateWalks(p, s.moves[s.uses:s.offers-1], scores[s.uses:])
	}
	for i := range s.uses {
		scores[i] = s.weighUse(s.moves[i], p, f)
	}
}

func (s *state) weighSquares(f *sim.Facts, scores []int64) {
	if s.pricedBy != f {
		s.priceDecision(f)
	}
	p := &s.prices[s.active%maxHeroes]
	p.given = [atlas.Headings]atlas.Route{}
	p.weighWalks(s.moves[:s.offers], scores)
	if s.late() {
		s.freeLateWalks(p, s.moves[:s.offers], scores)
	}
}

// freeDelay returns the price of the delay past the last card, which is to be given back.
func (s *state) freeDelay(p *prices, ap int) int64 {
	return p.delay * int64(max(0, ap-s.outlook.timeLeft))
}

func (s *state) weighUse(move sim.Move, p *prices, f *sim.Facts) int64 {
	c := decode(move)
	a := s.actionAt(c.index)
	score := p.actions[c.index%maxActions] - s.freeDelay(p, a.cost)
	switch c.kind {
	case moveGain:
		return score + f.Weight(factDamagePrepared)*int64(s.boost(a.grants))
	case moveAttack:
		score += s.weighForecast(s.foreseeAttack(a), f)
	case moveHeal:
		score += s.weighCure(a, s.likelyPatient(a, c.model()), f)
	default:
		return s.weighAlone(move, f)
	}
	if s.outlook.distance < s.outlook.targetWithin {
		return score
	}
	return score + p.newTarget*int64(s.drawsPrey(1))
}

func (s *state) weighCure(a *action, patient sim.Actor, f *sim.Facts) int64 {
	c := s.cureBy(a, patient)
	score := f.NameWeight(factHero, s.rules.party[patient].row) + f.Weight(factPatientWounds)*int64(s.heroes[patient].wounds) +
		f.Weight(factHealed)*int64(c.healed) + f.Weight(factReviveChance)*int64(c.reviveChance)
	if c.fallInKOChance == 0 {
		return score
	}
	return score + f.Weight(factDamageAtStake)*int64(s.damageAtStake(patient, c)) + f.Weight(factLossAverted)*int64(s.lossAverted(c))
}

// walkTerms is the part of a move's score that depends on the pending decision.
type walkTerms struct {
	spots *atlas.Spots
	// given holds the route of each heading, or nothing once the moves are squares, which hold their own.
	given [atlas.Headings]atlas.Route
	// bases holds each heading's name and its progress if it leaves no gap, less the worth of the square left.
	bases [atlas.Headings]int64
	// strandedFrom holds the most steps that each can take without stranding the Hero.
	strandedFrom            [atlas.Headings]int
	untilPrey, targetWithin int
	newTarget               int64
}

// priceDecision returns the active Hero's prices, with the terms of the pending decision.
func (s *state) priceDecision(f *sim.Facts) *prices {
	s.lookAround()
	o, p := &s.outlook, &s.prices[s.active%maxHeroes]
	if p.of != f || p.hazards != o.hazards {
		p.set(s, f)
	}
	s.pricedBy, p.spots, p.untilPrey, p.targetWithin = f, o.spots, o.untilPrey, o.targetWithin
	p.newTarget = p.targetWounds*int64(o.targetWounds) + p.koChance*int64(o.targetKO)
	if p.distances[1] = p.besidePrey; o.distance == 1 {
		// Leaving the Prey's side draws a Reaction Attack, which is as if being there were worth that much.
		p.distances[1] -= f.Weight(factReactionWounds)*int64(o.reaction.wounds) + f.Weight(factReactionHeals)*int64(o.reaction.heals) +
			p.koChance*int64(o.reaction.koChance)
	}
	here := p.distances[o.distance] + p.edge*int64(o.edge) + p.newTarget*int64(kit.OneIf(o.distance < o.targetWithin))
	firing, other, spare := p.progress*int64(o.toFire)-here, p.progress*int64(o.gap)-here, max(o.untilPrey, o.spare)
	p.bases[moveEngage], p.bases[moveStandOff] = p.kinds[moveEngage]+firing, p.kinds[moveStandOff]+firing
	p.bases[moveApproach], p.bases[moveWithdraw] = p.kinds[moveApproach]+other, p.kinds[moveWithdraw]+other
	p.strandedFrom[moveEngage], p.strandedFrom[moveStandOff] = spare, spare
	p.strandedFrom[moveApproach], p.strandedFrom[moveWithdraw] = o.untilPrey, o.untilPrey
	return p
}

func (p *prices) routeOf(move sim.Move) (heading sim.Move, route atlas.Route) {
	heading = move >> 16 % atlas.Headings
	return heading, atlas.Route(move) | p.given[heading]
}

// weighWalks adds to each score in stages, which keeps the compiler from holding every term at once.
func (p *prices) weighWalks(moves []sim.Move, scores []int64) {
	scores = scores[:len(moves)]
	for i, move := range moves {
		heading, route := p.routeOf(move)
		steps := route.Steps()
		scores[i] = p.bases[heading] + p.time*int64(steps) + p.stranded*int64((steps-p.untilPrey)*kit.OneIf(steps > p.strandedFrom[heading]))
		to := &p.spots[route.To()]
		distance := to.Distance()
		scores[i] += p.distances[distance] + p.newTarget*int64(kit.OneIf(distance < p.targetWithin)) +
			p.rooms[to.Room%grid.MaxSide] - p.progress*int64(to.Gaps[p.seat%maxHeroes])
	}
}

// freeLateWalks gives back the delay of moves past the last card.
func (s *state) freeLateWalks(p *prices, moves []sim.Move, scores []int64) {
	for i, move := range moves {
		_, route := p.routeOf(move)
		scores[i] -= s.freeDelay(p, route.Steps()-s.outlook.progress(s.gapOn(&p.spots[route.To()])))
	}
}

// late reports whether a move's delay, which is at most twice its steps, might pass the last card.
func (s *state) late() bool { return s.outlook.timeLeft < 2*s.ap }
