package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// sites is the deciding seat's way to its next Haven.
type sites struct {
	// all are where it could settle in peace: cleared ones, guarded ones that enemies hold, and those face down.
	all, cleared, guarded, faceDown board.Hexes
	// work sorts them for its stacks as they stand.
	work sitesByWork
	// nearestAP is what the nearest takes, and affordableAP the most that it can spend on one this Chapter.
	nearestAP, affordableAP int
	// points is what a Haven scores from this Chapter on, and pointsLater from the next.
	points, pointsLater int
}

// sitesByWork sorts sites by the AP that they take besides walking: exploring, bringing up a stack, clearing the
// hex and founding the Haven. A Command brings the Hero one step.
type sitesByWork struct{ one, two, three, four board.Hexes }

func (d *Describer) surveySites() {
	// A site is another player's once that Hero stands on it.
	open := d.HavenSites(d.seat) &^ (d.cardHexes | d.courses.menaced&^d.own.Stacks)
	for seat := range sim.Actor(d.Players) {
		if h := d.Seats[seat].HeroAt; open.Has(h) && h != d.own.HeroAt && d.HavensLeft(seat) > 0 {
			open.Remove(h)
		}
	}
	d.sites.all = open
}

func (d *Describer) surveyWayToSettle() {
	s := &d.sites
	s.cleared, s.guarded, s.faceDown = s.all&d.Explored&^d.hostile, s.all&d.Explored&d.hostile, s.all&^d.Explored
	s.work = s.byWork(d.reach.stacks, 0)
	s.nearestAP = d.apToSettle(d.own.HeroAt, s.cleared, s.work)
	each := d.PointsPerHaven(d.seat)
	s.points, s.pointsLater = each*d.scorings, each*(d.scorings-1)
	s.affordableAP = d.apLeft * kit.OneIf(d.reach.means.Plunder >= d.HavenPlunder(d.seat))
}

// byWork sorts the sites for stacks that reach some hexes and have taken others.
func (s *sites) byWork(reach, taken board.Hexes) sitesByWork {
	if reach == 0 {
		return sitesByWork{one: s.cleared | s.guarded&taken}
	}
	return sitesByWork{s.cleared | s.guarded&(taken|reach), s.guarded, s.faceDown & reach, s.faceDown}
}

// farOff is more AP than a Haven is worth planning for.
const farOff = 8

// apToSettle returns the AP for a new Haven from where a Hero stands. On a ready site it takes one.
func (d *Describer) apToSettle(heroAt board.Hex, ready board.Hexes, w sitesByWork) int {
	if ready.Has(heroAt) {
		return 1
	}
	if d.Ports().Has(heroAt) {
		return w.fromPort()
	}
	near := &d.CrowFlies[heroAt].Within
	// Each AP that brings no site within reach adds one. Counting them is quicker than a branch for each.
	ap := 2 + kit.OneIf(near[1]&w.one == 0) + kit.OneIf(near[2]&w.one|near[1]&w.two|near[0]&w.three == 0)
	if near[3]&w.one|near[2]&w.two|near[1]&w.three|near[0]&w.four != 0 {
		return ap
	}
	return 5 + kit.OneIf(near[4]&w.one|near[3]&w.two|near[2]&w.three|near[1]&w.four == 0) +
		kit.OneIf(near[5]&w.one|near[4]&w.two|near[3]&w.three|near[2]&w.four == 0) +
		kit.OneIf(near[6]&w.one|near[5]&w.two|near[4]&w.three|near[3]&w.four == 0)
}

// fromPort is apToSettle from a Sea Tower, where every site is one step away.
func (w sitesByWork) fromPort() int {
	switch {
	case w.one != 0:
		return 2
	case w.two != 0:
		return 3
	case w.three != 0:
		return 4
	case w.four != 0:
		return 5
	}
	return farOff
}

// progress returns the fact, and its amount, of a move after which, with a chance in percent, a new Haven takes some AP.
func (d *Describer) progress(ap, chance int) (sim.Fact, int) {
	if ap >= d.sites.nearestAP {
		return Strays, ap - d.sites.nearestAP
	}
	if ap > d.sites.affordableAP {
		return SettlesLater, d.sites.pointsLater * chance / (ap + 1)
	}
	return Settles, d.sites.points * chance / (ap + 1)
}

func (d *Describer) describeHeroMove(to board.Hex, f *sim.Facts) {
	s := &d.sites
	if s.all != 0 {
		f.Add(d.progress(d.apToSettle(to, s.cleared, s.work), 100))
		f.Add(SitesNear, (d.Adjacent[to] & s.all).Len())
	}
	if army := d.reach.army; d.own.Stacks != 0 {
		f.Add(Rejoins, d.UnitsAt(army)*(d.CrowFlies[army].From(d.own.HeroAt)-d.CrowFlies[army].From(to)))
	}
	if !(s.all | d.reach.faceDownEnemies | d.Ports()).Has(to) {
		return
	}
	if s.all.Has(to) {
		f.Add(HavenExposure, d.exposure(to))
		f.Add(SiteDepth, d.CrowFlies[d.Capital].From(to)-2)
		f.Flag(SiteDraws, d.courses.luring.Has(to))
	}
	if d.reach.faceDownEnemies.Has(to) && d.canCommand(1, 1) {
		f.Add(LaterSwing, d.bestSwing(kit.Only(to), d.departureTo(to).coming))
	}
	f.Add(EndsOnPort, kit.OneIf(d.Ports().Has(to)))
}

func (d *Describer) describeExplore(f *sim.Facts) {
	here := d.own.HeroAt
	inReach, ap := d.reach.stacks.Has(here), 4
	if inReach {
		ap = 3
	}
	if d.sites.all.Has(here) && ap == d.sites.nearestAP {
		f.Add(d.progress(ap-1, 100))
	}
	if d.reach.faceDownEnemies.Has(here) && d.canCommand(0, 1) {
		f.Add(NextSwing, d.bestSwing(kit.Only(here), d.departureTo(here).coming))
	}
	f.Add(ExploresGuarded, int(d.Spaces[here].Garrisons+d.Spaces[here].Skeletons))
	f.Flag(SiteDraws, (d.sites.all & d.courses.luring).Has(here))
	f.Add(ExploresEarly, d.scorings)
	f.Flag(ExploresAlone, !inReach || !d.canCommand(0, 1))
}

func (d *Describer) describeHaven(f *sim.Facts) {
	here := d.own.HeroAt
	points := d.HavenWorth(d.seat, here) * d.scorings
	d.describeResources(-outlay(d.own.Stock.Plunder, d.HavenPlunder(d.seat)), f)
	f.Add(HavenPoints, points)
	f.Add(HavenExposure, d.exposure(here))
	if (d.courses.menaced | d.courses.luring).Has(here) {
		f.Add(HavenAtRisk, points)
	}
}

func (d *Describer) exposure(h board.Hex) int {
	near := d.CrowFlies[h].Within[2]
	return (near & d.cardHexes).Len() + (near & d.Cursed).Len()
}

func (d *Describer) describeMountains(cutOff board.Hexes, f *sim.Facts) {
	own := d.own.Havens | d.own.Stacks | d.HavenSites(d.seat)
	f.Add(WallsIn, (cutOff&own).Len()+(cutOff&d.own.Stacks).Len())
	f.Add(WallsOut, (cutOff &^ own).Len())
	depths := &d.CrowFlies[d.Capital]
	for h := range cutOff.All {
		f.Add(WallsDepth, depths.From(h)-depths.From(d.step.Hex()))
	}
}
