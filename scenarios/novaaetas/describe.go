package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
)

func (s *state) Describe(move sim.Move, f *sim.Facts) {
	c := decode(move)
	f.Name(factMove, int(c.kind))
	switch s.asking {
	case askAction:
		s.describeAction(c, f)
	case askSquare:
		s.describeWalk(c.kind, c.square(), int(c.index), f)
	case askDash:
		s.describeSquare(c.square(), f)
		if s.outlook.provokes && c.square() != s.heroes[s.active].at {
			s.describeReaction(f)
		}
		progress := s.routes.progress(moveDash, c.square(), s.actionAt(s.action).dashes)
		f.Add(factProgress, progress)
		s.outlook.describeDelay(-progress, f)
	case askOrder:
		s.describeOrder(c.model(), f)
	case askTarget:
		f.Name(factHero, s.rules.party[c.model()].row)
		s.describeOffer(c.model(), f)
	case askSpend:
		s.describeSpend(status(c.what), f)
	case askReroll:
		s.describeReroll(c, f)
	case askPatient:
		s.describeCure(c.model(), oneSuccess[:], 0, f)
	case askNothing:
	}
}

func (s *state) describeAction(c choice, f *sim.Facts) {
	switch {
	case c.kind < headings:
		nearest := s.routes.nearest[c.kind]
		s.describeWalk(c.kind, nearest.to, int(nearest.steps), f)
	case c.kind == moveWait:
		f.Add(factTime, 1)
		s.outlook.describeDelay(1, f)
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
		f.Add(factProgress, s.routes.gap)
		delay -= s.routes.gap
		fallthrough
	case moveAttack:
		s.describeForecast(a.forecast(s.diceFor(s.active, s.attackDice(a)), false), f)
		s.describeThreat(1, f)
	case moveHeal:
		s.describeCure(s.likelyPatient(a, c.model()), s.healWays(a), 0, f)
		s.describeThreat(1, f)
	case moveGain:
		f.Name(factStatus, a.grants.index())
		f.Add(factDamagePrepared, s.boost(a.grants&^s.heroes[s.active].statuses))
	case moveInsult:
		s.describeThreat(a.amount, f)
	default:
		if c.model() != preyModel {
			s.describeSwap(c.model(), f)
		}
	}
	s.outlook.describeDelay(delay, f)
}

// describeSwap gives what trading places does for both Heroes.
func (s *state) describeSwap(friend sim.Actor, f *sim.Facts) {
	r, here, there := s.rules, s.heroes[s.active].at, s.heroes[friend].at
	f.Name(factHero, r.party[friend].row)
	s.describeSquare(there, f)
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

// boost returns what Statuses add to the active Hero's best attack. A reroll is nearly as good as another
// die, short only of the rolls in which every die succeeds, so it counts as one.
func (s *state) boost(boons status) int {
	a, dice := s.rules.party[s.active].best, 0
	if a == nil {
		return 0
	}
	if boons.has(advantaged) {
		dice = s.rules.advantagedDice
	}
	return a.forecast(a.dice+dice+count(boons.has(lucky)), boons.has(blessed)).damage - a.forecast(a.dice, false).damage
}

// describeOrder gives the Hero, and the damage of their best attack if they can make it where they stand.
func (s *state) describeOrder(who sim.Actor, f *sim.Facts) {
	profile := &s.rules.party[who]
	f.Name(factHero, profile.row)
	if a := profile.best; a != nil && s.rules.field.firingSquares(s.prey.at, a.reach).Has(s.heroes[who].at) {
		s.describeForecast(a.forecast(a.dice, false), f)
	}
}

// describeOffer gives what it costs to make a Hero the Target.
func (s *state) describeOffer(who sim.Actor, f *sim.Facts) {
	own := &s.hazards().heroes[who]
	f.Add(factTargetWounds, own.asTarget)
	f.Add(factExposureHeals, own.asTarget*s.hazards().vampirism)
	f.Add(factKOChance, own.koChance[s.healthLeft(who)])
}
