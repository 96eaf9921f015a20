package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// shortfall is how a stock falls short of a seat's needs.
type shortfall struct{ plunder, food, means int }

func (n needs) shortfall(held purse) shortfall {
	plunder, food := max(0, n.plunder-held.plunder), max(0, n.food-held.food)
	spare := held.total() - (n.plunder - plunder) - (n.food - food)
	return shortfall{plunder, food, max(0, exchangeRate*(plunder+food)-spare)}
}

func describeShortfall(f *sim.Facts, before, after shortfall) {
	f.Add(factPlunderShort, after.plunder-before.plunder)
	f.Add(factFoodShort, after.food-before.food)
	f.Add(factMeansShort, after.means-before.means)
}

// describeStock gives the facts of a change to the deciding seat's stock outside the Actions phase.
func (s *state) describeStock(f *sim.Facts, after purse) {
	o := &s.outlook
	f.Add(o.resources, 100*(after.total()-o.player.stock.total()))
	if short := o.needs.shortfall(after); short != o.shortfall {
		describeShortfall(f, o.shortfall, short)
	}
	if after.food < int(o.faction.command.fixed[food]) || o.stranded != 0 {
		f.Add(factStranded, o.faction.stranded(after)-o.stranded)
	}
}

// stranded returns 1 if a stock cannot pay for a Command.
func (f *factionRules) stranded(held purse) int {
	return kit.OneIf(spare(held.salt)+spare(held.plunder)+spare(held.food-int(f.command.fixed[food])) < 0)
}

func (s *state) describeGain(r, _ uint8, f *sim.Facts) {
	s.describeStock(f, s.outlook.player.stock.purse().plus(resource(r), 1))
	f.Add(factHeld, int(s.outlook.player.stock[r]))
}

func (s *state) describeGiving(r, other uint8, f *sim.Facts) {
	s.describeBarter(f, resource(r), sim.Actor(other), -1)
}

func (s *state) describeTaking(r, other uint8, f *sim.Facts) {
	s.describeBarter(f, resource(r), sim.Actor(other), 1)
}

func (s *state) describeBarter(f *sim.Facts, r resource, other sim.Actor, gained int) {
	o, theirs, theirNeeds := &s.outlook, s.seats[other].stock.purse(), s.needsOf(other)
	describeShortfall(f, o.shortfall, o.needs.shortfall(o.player.stock.purse().plus(r, gained)))
	describeShortfall(f, theirNeeds.shortfall(theirs), theirNeeds.shortfall(theirs.plus(r, -gained)))
}

func (s *state) describeUnit(k, _ uint8, f *sim.Facts) {
	o := &s.outlook
	unit := &o.faction.units[k]
	s.describeStock(f, o.player.stock.after(&unit.price))
	f.Name(factUnit, unit.row)
	f.Add(factPunch, unit.punch)
	f.Add(factPunchPerCost, unit.punchPerCost)
	f.Add(factShot, unit.shot)
	fielded, displaced := o.player.fielded(o.faction), 0
	if fielded.size() >= stackLimit {
		displaced = o.faction.units[fielded.top(stackLimit).cheapest()].punch
	}
	f.Add(factStackGain, max(0, unit.punch-displaced))
	f.Add(factSurplus, max(0, fielded.size()+1-int(o.player.herdsize)))
}

func (s *state) describeWall(h, _ uint8, f *sim.Facts) { s.describeDefence(hex(h), withWall, f) }

func (s *state) describeTower(h, _ uint8, f *sim.Facts) { s.describeDefence(hex(h), withTower, f) }

func (s *state) describeDefence(h hex, defence force, f *sim.Facts) {
	s.describeStock(f, s.outlook.player.stock.after(&defencePrice))
	if s.outlook.menaced.Has(h) {
		s.describeStand(f, s.changeOfStand(h, s.spaces[h].army, defence))
	}
	f.Add(factDefenders, s.unitsAt(h))
}

func (s *state) describeUnitSite(site, _ uint8, f *sim.Facts) {
	o, p, h := &s.outlook, s.outlook.player, hex(site)
	f.Name(factUnit, o.faction.units[o.n()].row)
	if o.menaced.Has(h) {
		s.describeStand(f, s.changeOfStand(h, s.spaces[h].army+unitsOf(kind(o.n()), 1), 0))
	}
	f.Add(factUnitsThere, s.unitsAt(h))
	for camp := range (s.open[h] & p.camps).All {
		f.Add(factUnitsBeside, s.unitsAt(camp))
	}
	f.Add(factHeroDistance, int(s.rules.crowFlies[h].steps[p.heroAt&noHex]))
	f.Add(factEnemiesNear, (s.rules.crowFlies[h].rings[2] & o.cardHexes).Len())
	f.Add(factSitesNear, (s.open[h] & o.sites).Len())
	if cards := s.reach(h, false) & o.prey & o.cardHexes; cards != 0 {
		f.Add(factSiteSwing, s.bestSwing(cards, (p.fielded(o.faction)+p.reserve&o.faction.basics).top(stackLimit)))
	}
}
