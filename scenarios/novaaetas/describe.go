package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

func (s *state) Describe(move sim.Move, f *sim.Facts) {
	c := decode(move)
	f.Name(factMove, int(c.kind))
	switch s.asking {
	case askAction:
		s.describeAction(c, f)
	case askSquare:
		s.describeWalk(c.kind, atlas.RouteTo(c.square(), int(c.index)), f)
	case askDash:
		s.describeDash(c.square(), f)
	case askOrder:
		f.Name(factHero, s.rules.party[c.model()].row)
		s.describeForecast(s.readyAttack(c.model()), f)
	case askTarget:
		f.Name(factHero, s.rules.party[c.model()].row)
		s.describeOffer(c.model(), f)
	case askSpend:
		s.describeSpend(status(c.what), f)
	case askReroll:
		s.describeReroll(c, f)
	case askPatient:
		s.describeCure(c.model(), s.cureFrom(c.model(), oneSuccess[:], 0), f)
	case askNothing:
	}
}

func (s *state) describeAction(c choice, f *sim.Facts) {
	switch {
	case c.kind < headings:
		s.describeWalk(c.kind, s.routes.nearest[c.kind], f)
	case c.kind == moveWait:
		f.Add(factTime, 1)
		f.Add(factDamageForgone, s.forgone(1))
	case c.kind != moveEnd:
		s.describeUse(c, f)
	}
}

func (s *state) describeUse(c choice, f *sim.Facts) {
	a := s.actionAt(c.index)
	delay := s.cost(a)
	f.Name(factAction, a.label)
	f.Add(factTime, delay)
	switch a.kind {
	case moveCharge:
		f.Add(factProgress, s.outlook.gap)
		delay -= s.outlook.gap
		fallthrough
	case moveAttack:
		s.describeForecast(s.foreseeAttack(a), f)
		s.outlook.describeNewTarget(s.drawsPrey(1), f)
	case moveHeal:
		patient := s.likelyPatient(a, c.model())
		s.describeCure(patient, s.cureBy(a, patient), f)
		s.outlook.describeNewTarget(s.drawsPrey(1), f)
	case moveGain:
		f.Name(factStatus, a.grants.index())
		f.Add(factDamagePrepared, s.boost(a.grants))
	case moveInsult:
		s.outlook.describeNewTarget(s.drawsPrey(a.amount), f)
	default:
		if c.model() != preyModel {
			s.describeSwap(c.model(), f)
		}
	}
	f.Add(factDamageForgone, s.forgone(delay))
}

// describeSwap gives what trading places does for both Heroes.
func (s *state) describeSwap(friend sim.Actor, f *sim.Facts) {
	r, here, there := s.rules, s.hero().at, s.heroes[friend].at
	f.Name(factHero, r.party[friend].row)
	s.outlook.describeSquare(there, f)
	s.describeShift(s.active, here, there, f)
	s.describeShift(friend, there, here, f)
	areas := &s.hazards().heroes[friend].byDistance
	change := areas[s.outlook.distance] - areas[grid.Distance(there, s.prey.at)]
	f.Add(factAreaWounds, change)
	f.Add(factExposureHeals, change*s.hazards().vampirism)
}

// describeShift gives the step toward attacking range that a free shift of one square wins or loses a Hero.
func (s *state) describeShift(who sim.Actor, from, to grid.Square, f *sim.Facts) {
	profile := &s.rules.party[who]
	beyond := func(q grid.Square) int { return max(0, grid.Distance(q, s.prey.at)-profile.reach) }
	progress := beyond(from) - beyond(to)
	f.Add(factProgress, progress)
	f.Add(factDamageForgone, -progress*profile.pace)
}

func (s *state) describeForecast(fc *forecast, f *sim.Facts) {
	f.Add(factDamage, fc.damage)
	f.Add(factKillChance, fc.chanceOf(s.preyHealthLeft()))
	if !s.prey.statuses.has(burned) {
		f.Add(factBurnChance, fc.burnChance)
	}
}

func (s *state) foreseeAttack(a *action) *forecast {
	return a.forecast(s.diceFor(s.active, s.attackDice(a)), false)
}

// boost returns what gaining some Statuses adds to the active Hero's best attack.
func (s *state) boost(gained status) int {
	return s.profile.boosts[(gained &^ s.hero().statuses).boons()]
}

// readyAttack returns what a Hero's best attack would do from where they stand.
func (s *state) readyAttack(who sim.Actor) *forecast {
	profile := &s.rules.party[who]
	return profile.ready[s.spots()[s.heroes[who].at].Range()]
}

func (s *state) describeDash(to grid.Square, f *sim.Facts) {
	o := &s.outlook
	progress := o.gap - s.gapOn(&o.spots[to])
	f.Add(factProgress, progress)
	f.Add(factDamageForgone, s.forgone(-progress))
	if o.describeSquare(to, f); o.distance == 1 && to != s.hero().at {
		o.describeReaction(f)
	}
}

// describeOffer gives what it costs to make a Hero the Target.
func (s *state) describeOffer(who sim.Actor, f *sim.Facts) {
	own := &s.hazards().heroes[who]
	f.Add(factTargetWounds, own.asTarget)
	f.Add(factExposureHeals, own.asTarget*s.hazards().vampirism)
	f.Add(factKOChance, own.koChance[s.healthLeft(who)])
}
