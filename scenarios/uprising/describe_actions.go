package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// progress returns the fact, and its amount, of a move after which a new Haven takes some AP, with a chance in percent.
func (s *state) progress(needed, chance int) (sim.Fact, int) {
	o := &s.outlook
	if needed >= o.settleAP {
		return factStrays, needed - o.settleAP
	}
	later := kit.OneIf(needed > o.reachableAP)
	return factSettles + sim.Fact(later), int(uint32(s.rules.havenPoints*(o.scorings-later)*chance) / uint32(needed+1))
}

// swingIfExplored returns what the deciding seat's Units could win on a hex of hiddenPrey once it is face up.
func (s *state) swingIfExplored(h hex, apBetween int) int {
	if !s.outlook.canCommand(apBetween, 1) {
		return 0
	}
	return s.bestSwing(kit.Only(h), s.departureTo(h).coming)
}

func (s *state) describeWalk(h, _ uint8, f *sim.Facts) {
	o, to := &s.outlook, hex(h)
	if o.sites != 0 {
		f.Add(s.progress(s.apToSettle(to, o.cleared, o.sitesByWork(o.armyReach, 0)), 100))
		f.Add(factSitesNear, (s.rules.adjacent[to] & o.sites).Len())
	}
	if (o.sites | o.hiddenPrey | s.ports()).Has(to) {
		s.describeArrival(to, f)
	}
}

// describeArrival gives the facts of a Hero's move to a site, to hidden prey or to a Sea Tower.
func (s *state) describeArrival(to hex, f *sim.Facts) {
	o := &s.outlook
	if o.sites.Has(to) {
		f.Add(factHavenExposure, s.exposure(to))
		f.Add(factSiteDepth, int(s.rules.crowFlies[s.rules.capital].steps[to&noHex])-2)
	}
	if o.hiddenPrey.Has(to) {
		f.Add(factLaterSwing, s.swingIfExplored(to, 1))
	}
	f.Add(factEndsOnPort, kit.OneIf(s.ports().Has(to)))
}

func (s *state) describeExplore(_, _ uint8, f *sim.Facts) {
	o := &s.outlook
	here := o.player.heroAt
	if work := 3 + kit.OneIf(!o.armyReach.Has(here)); o.sites.Has(here) && work == o.settleAP {
		f.Add(s.progress(work-1, 100))
	}
	if o.hiddenPrey.Has(here) {
		f.Add(factNextSwing, s.swingIfExplored(here, 0))
	}
	f.Add(factExploresGuarded, int(s.spaces[here].garrisons+s.spaces[here].skeletons))
	f.Add(factExploresEarly, o.scorings)
	f.Flag(factExploresAlone, !o.armyReach.Has(here) || !o.canCommand(0, 1))
}

func (s *state) describeHaven(_, _ uint8, f *sim.Facts) {
	o := &s.outlook
	here := o.player.heroAt
	s.describeSpending(f, plunder, int(o.faction.haven.fixed[plunder]))
	f.Add(factHavenPoints, s.havenWorth(here)*o.scorings)
	f.Add(factHavenExposure, s.exposure(here))
	if o.menaced.Has(here) {
		f.Add(factHavenAtRisk, s.havenWorth(here)*o.scorings)
	}
}

func (s *state) exposure(h hex) int {
	near := s.rules.crowFlies[h].rings[2]
	return (near & s.outlook.cardHexes).Len() + (near & s.cursed).Len()
}

func (s *state) describeTrade(_, _ uint8, f *sim.Facts) {
	f.Add(s.outlook.resources, 100)
	f.Add(factAPSpent, kit.OneIf(s.outlook.job() == askBuild))
}

// describeSpending gives the cost of an action, with any exchange that it calls for.
func (s *state) describeSpending(f *sim.Facts, r resource, cost int) {
	o := &s.outlook
	f.Add(o.resources, -100*o.player.stock.outlay(r, cost))
}
