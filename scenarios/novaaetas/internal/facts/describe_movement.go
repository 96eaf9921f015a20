package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// routeOf returns the route to a square, or to the nearest square of a heading.
func (d *Describer) routeOf(m play.Move) atlas.Route {
	if d.Asking == play.ChooseAction {
		return d.Routes().Nearest[m.Kind()]
	}
	return m.Route()
}

// progress returns how much nearer to a square to attack from a move takes the Hero, given the gap it leaves.
func (s *situation) progress(gap int) int {
	if gap == 0 {
		return s.toFire
	}
	return s.gap - gap
}

// forgone returns the damage that some Action Points cost. Time past the last card is worth nothing.
func (d *Describer) forgone(ap int) int { return min(ap, d.now.timeLeft) * d.HeroCard.DamagePerAP }

func (d *Describer) describeWalk(heading play.MoveKind, route atlas.Route, f *sim.Facts) {
	now, to := &d.now, route.To()
	gap, cost := now.gapOn(to), route.Length()*d.SquareCost
	progress := now.progress(gap)
	if heading == play.Tend {
		progress = now.gap - gap
		f.Add(RevivalPrepared, d.revivalFrom(to))
	}
	f.Add(Time, cost)
	f.Add(Progress, progress)
	f.Add(DamageForgone, d.forgone(cost-progress*d.SquareCost))
	if gap > 0 || cost > now.spareAP {
		f.Add(Stranded, max(0, cost-now.untilPrey))
	}
	if d.describeSquare(to, f); now.distance == 1 && d.distanceOf(to) > 1 {
		d.describeReaction(f)
	}
}

func (d *Describer) describeDash(to grid.Square, f *sim.Facts) {
	progress := d.now.gap - d.now.gapOn(to)
	f.Add(Progress, progress)
	f.Add(DamageForgone, d.forgone(-progress))
	if d.describeSquare(to, f); d.now.distance == 1 && to != d.Hero.At {
		d.describeReaction(f)
	}
}

// describeSquare gives how the active Hero's safety changes on another square.
func (d *Describer) describeSquare(q grid.Square, f *sim.Facts) {
	now := &d.now
	distance := int(now.view.Distance[q])
	d.describePlace(q, f)
	f.Add(Distance, distance-now.distance)
	d.describeExposure(AreaWounds, now.own.byDistance[distance]-now.own.byDistance[now.distance], f)
	f.Add(EdgeWounds, now.edgeWounds(q)-now.edgeWounds(d.Hero.At))
	if change := now.isTargetAt(distance) - now.isTargetAt(now.distance); change != 0 {
		d.describeNewTarget(change, f)
	}
}

// edgeWounds returns what the edge would give a Hero after the deck's longest Push.
func (s *situation) edgeWounds(on grid.Square) int {
	return max(0, s.hazards.longestPush-int(s.view.Room[on]))
}

// reaction returns what leaving the Prey's side would cost, and what Vampirism would heal, in hundredths.
func (d *Describer) reaction() (o defenseOdds, heals int) {
	a := &d.PreyAttacks[content.Reaction]
	if d.Lasting && d.PreyCard.Reacts && d.HeroCard.Provokes {
		o = d.defenseOdds(d.Active, a, 0)
	} else if !d.Lasting {
		shield, armour := play.Cover(d.Content, d.Hero, a)
		hits := max(0, d.HitsOn(d.Active, a, 0)-shield-armour)
		o = d.forecastsOf(d.Active).reactions[hits][min(d.Hero.HealthLeft(), maxHits+1)]
	}
	return o, min(o.wounds*d.Vampirism(), d.Prey.Wounds*100)
}

func (d *Describer) describeReaction(f *sim.Facts) {
	o, heals := d.reaction()
	f.Add(ReactionWounds, o.wounds)
	f.Add(ReactionHeals, heals)
	f.Add(KOChance, o.koChance)
}

// describeSwap gives what trading places does for both Heroes.
func (d *Describer) describeSwap(friend sim.Actor, f *sim.Facts) {
	at := d.Heroes[friend].At
	here, there, areas := d.now.distance, d.distanceOf(at), &d.hazardsOf(friend).byDistance
	f.Name(Hero, d.Party[friend].Row)
	d.describeSquare(at, f)
	d.describeExposure(AreaWounds, areas[here]-areas[there], f)
	d.describeShift(d.Active, here, there, f)
	d.describeShift(friend, there, here, f)
}

// describeShift gives the progress that a free change of distance wins or loses a Hero.
func (d *Describer) describeShift(who sim.Actor, from, to int, f *sim.Facts) {
	reach := d.ReachOf(who)
	progress := max(from, reach) - max(to, reach)
	f.Add(Progress, progress)
	f.Add(DamageForgone, -progress*d.Party[who].DamagePerAP)
}
