package uprising

import "github.com/augur/augur/sim"

// progress returns the fact, and its amount, of a move after which a new Haven takes some AP, with a chance in percent.
func (s *state) progress(needed, chance int) (sim.Fact, int) {
	o := &s.outlook
	if needed >= o.settleAP {
		return factStrays, needed - o.settleAP
	}
	later := count(needed > o.reachableAP)
	return factSettles + sim.Fact(later), int(uint32(s.rules.havenPoints*(o.scorings-later)*chance) / uint32(needed+1))
}

// swingIfExplored returns what the deciding seat's Units could win on a hex of hiddenPrey once it is face up.
func (s *state) swingIfExplored(h hex, apBetween int) int {
	if !s.outlook.canCommand(apBetween, 1) {
		return 0
	}
	return s.bestSwing(only(h), s.raiseLevy(s.outlook.seat, h).coming)
}

func (s *state) describeWalk(to hex, f *sim.Facts) {
	o := &s.outlook
	if o.sites != 0 {
		f.Add(s.progress(s.apToSettle(to, o.cleared, o.sitesByWork(o.armyReach, 0)), 100))
		f.Add(factSitesNear, (s.rules.adjacent[to] & o.sites).size())
	}
	if (o.sites | o.hiddenPrey | s.ports()).has(to) {
		s.describeArrival(to, f)
	}
}

// describeArrival gives the facts of a Hero's move to a site, to hidden prey or to a Sea Tower.
func (s *state) describeArrival(to hex, f *sim.Facts) {
	o := &s.outlook
	if o.sites.has(to) {
		f.Add(factHavenExposure, s.exposure(to))
	}
	if o.hiddenPrey.has(to) {
		f.Add(factLaterSwing, s.swingIfExplored(to, 1))
	}
	f.Add(factEndsOnPort, count(s.ports().has(to)))
}

func (s *state) describeExplore(f *sim.Facts) {
	o := &s.outlook
	here := o.player.heroAt
	if work := 3 + count(!o.armyReach.has(here)); o.sites.has(here) && work == o.settleAP {
		f.Add(s.progress(work-1, 100))
	}
	if o.hiddenPrey.has(here) {
		f.Add(factNextSwing, s.swingIfExplored(here, 0))
	}
	f.Add(factExploresGuarded, int(s.spaces[here].garrisons+s.spaces[here].skeletons))
	f.Add(factExploresEarly, o.scorings)
	f.Flag(factExploresAlone, !o.armyReach.has(here) || !o.canCommand(0, 1))
}

func (s *state) describeHaven(f *sim.Facts) {
	o := &s.outlook
	here := o.player.heroAt
	s.describeSpending(f, plunder, int(o.faction.haven.fixed[plunder]))
	f.Add(factHavenPoints, s.havenWorth(here)*o.scorings)
	f.Add(factHavenExposure, s.exposure(here))
	if o.menaced.has(here) {
		f.Add(factHavenAtRisk, s.havenWorth(here)*o.scorings)
	}
}

func (s *state) exposure(h hex) int {
	near := s.rules.crowFlies[h].rings[2]
	return (near & s.outlook.cardHexes).size() + (near & s.cursed).size()
}

// describeSpending gives the cost of an action, with any exchange that it calls for.
func (s *state) describeSpending(f *sim.Facts, r resource, cost int) {
	o := &s.outlook
	f.Add(o.resources, -100*(cost+(exchangeRate-1)*max(0, cost-int(o.player.stock[r]))))
}

func (s *state) describeItem(item card, f *sim.Facts) {
	s.describeSpending(f, salt, s.itemPrice(s.outlook.seat, item))
	s.describePerks(f, factGear, &s.rules.items[item].worth, 1)
}

func (s *state) describeQuest(q *questRules, f *sim.Facts) {
	o := &s.outlook
	chance := s.aidedPlan(o.seat, s.rules.steps[o.step()].dice, &q.goals).chance
	f.Add(factQuestChance, chance)
	won, lost := &s.rules.steps[q.solved].gist, &s.rules.steps[q.failed].gist
	risk := (100 - chance) * count(o.job() == askAction)
	s.describePoints(f, o.seat, (q.points+won.points)*chance+lost.points*risk)
	f.Add(o.resources, won.resources*chance+lost.resources*risk)
	f.Add(factEnemyPoints, won.enemyPoints*chance+lost.enemyPoints*risk)
	f.Add(factCards, (won.cards*chance+lost.cards*risk)*o.scorings)
	f.Add(factFreeUnits, won.units*chance+lost.units*risk)
	f.Add(factEnemyPieces, won.pieces*chance+lost.pieces*risk)
}
