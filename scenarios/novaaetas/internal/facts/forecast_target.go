package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// A rank is the Prey's priority as one number, so that the Target is the Hero whose rank is highest. Each test
// outweighs all those after it.
const (
	rankMarked = 1 << 26
	rankInside = 1 << 24
	firstTest  = 1 << 16
	secondTest = 1 << 8
	// Nearness counts down from farAway, so every rank is above 0.
	farAway = grid.MaxDistance + 1
)

// priority is a Hero's rank inside the Control Area and outside it, before their distance is taken off.
type priority struct{ area, inside, outside int }

func (d *Describer) priorityOf(who sim.Actor) priority {
	h := &d.Heroes[who]
	threat, wounds, mark := int(h.Threat), h.Wounds, rankMarked*kit.OneIf(d.Marked.Has(who))
	p := priority{area: d.ControlAreaOn(who),
		inside:  mark + rankInside + threat*firstTest + farAway*secondTest + wounds,
		outside: farAway*firstTest + threat*secondTest + wounds}
	if d.MarkedAnywhere {
		p.outside += mark
	}
	return p
}

func (p priority) rankAt(distance int) int {
	rank, inside := p.outside-distance*firstTest, p.inside-distance*secondTest
	if distance <= p.area {
		rank = inside
	}
	return rank
}

// passesWithin returns the distance below which the Hero passes a rank.
func (p priority) passesWithin(rank int) int {
	return max(min((p.inside-rank-1)/secondTest, p.area), (p.outside-rank-1)/firstTest) + 1
}

// rival is whoever is the Target if the active Hero is not.
type rival struct {
	rank, koChance int
	// moreWounds is what the active Hero would take as the Target, beyond what the rival does.
	moreWounds int
}

// findRival adds the seat to each rank as a last test, which gives ties to the first and names the highest.
func (d *Describer) findRival(changed content.HeroSet) {
	const seats = content.MaxHeroes
	changed.Remove(d.Active)
	for who := range changed.All {
		d.ranks[who] = 0
		if d.Standing.Has(who) {
			d.ranks[who] = d.priorityOf(who).rankAt(d.distanceOf(d.Heroes[who].At))*seats + seats - 1 - int(who)
		}
	}
	// A lone Hero is their own rival, with a rank of 0.
	d.ranks[d.Active] = seats - 1 - int(d.Active)
	best := uint(max(d.ranks[0], d.ranks[1], d.ranks[2], d.ranks[3]))
	who := seats - 1 - best%seats
	other := d.hazardsOf(sim.Actor(who))
	d.rival = rival{int(best / seats), other.koChance[d.Heroes[who].HealthLeft()], d.now.own.asTarget - other.asTarget}
}

// isTargetAt returns 1 if the active Hero would be the Target at some distance, and otherwise 0.
func (s *situation) isTargetAt(distance int) int { return kit.OneIf(distance < s.targetWithin) }

// drawsPrey returns 1 if more Threat would make the active Hero the Target in place of the rival.
func (d *Describer) drawsPrey(gained int) int {
	p, threat := d.now.priority, min(gained, content.MaxThreat-int(d.Hero.Threat))
	p.inside += threat * firstTest
	p.outside += threat * secondTest
	return kit.OneIf(p.rankAt(d.now.distance) > d.rival.rank) - d.now.isTargetAt(d.now.distance)
}

// describeNewTarget gives what changes when the Target does, from the rival to the active Hero (1) or back (-1).
func (d *Describer) describeNewTarget(change int, f *sim.Facts) {
	d.describeExposure(TargetWounds, change*d.rival.moreWounds, f)
	f.Add(KOChance, change*d.now.targetKO)
}

// describeOffer gives what it costs to make a Hero the Target.
func (d *Describer) describeOffer(who sim.Actor, f *sim.Facts) {
	own := d.hazardsOf(who)
	f.Name(Hero, d.Party[who].Row)
	d.describeExposure(TargetWounds, own.asTarget, f)
	f.Add(KOChance, own.koChance[d.Heroes[who].HealthLeft()])
}

// describeExposure gives Wounds from the deck, with what Vampirism heals from them.
func (d *Describer) describeExposure(fact sim.Fact, wounds int, f *sim.Facts) {
	f.Add(fact, wounds)
	f.Add(ExposureHeals, wounds*d.forecasts.cardVampirism)
}
