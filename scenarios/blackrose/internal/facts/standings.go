package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// What the score, the nearness of the end and the past make of a move.

// The leading token's usual gain late in a game: from a whole Action Phase, and from the phases after it. Each point
// by which that would pass the Black Rose cube, or fall short, moves the chance of the end by so many percent.
const (
	gainFromActions  = 8
	gainAfterActions = 4
	chancePerPoint   = 8
)

func (d *Describer) toEnd() int {
	return int(max(0, d.CubeSlots[content.Moons-1]-slices.Max(d.Points[:])))
}

// chanceOfEnd returns, in percent, that of this round being the last.
func (d *Describer) chanceOfEnd() int {
	gap := d.toEnd()
	switch {
	case d.lastRound:
		return whole
	case gap > gainFromActions+gainAfterActions+whole/2/chancePerPoint:
		return 0
	}
	beyond := gainFromActions*d.RoundToCome() + whole*(gainAfterActions-gap)
	return max(0, min(whole/2+chancePerPoint*beyond/whole, whole))
}

func (d *Describer) roseLead() int { return int(d.Points[d.Rose] - slices.Max(d.Points[:d.Rose])) }

func (d *Describer) surveyStandings(f *sim.Facts) {
	f.Add(ToEnd, d.toEnd())
	f.Add(EndChance, d.endChance)
	f.Add(RoseLead, d.roseLead())
	f.Add(Defeats, int(d.Mages[d.me].Defeats))
	for a := range d.Rose {
		f.Add(Attackers, kit.OneIf(d.Mages[d.me].DamagedBy.Has(a)))
		f.Add(Victims, kit.OneIf(d.Mages[a].DamagedBy.Has(d.me)))
	}
}

func (d *Describer) leads(a sim.Actor) bool { return a == d.leader && d.Points[a] > d.Points[d.me] }

// damageTo says whom damage falls on.
func (d *Describer) damageTo(victim sim.Actor, n int) {
	switch {
	case victim == d.Rose:
		d.add(AvatarDamage, n)
	case d.Mages[d.me].DamagedBy.Has(victim):
		d.add(RevengeDamage, n)
	default:
		d.add(UnprovokedDamage, n)
	}
	if d.leads(victim) {
		d.add(LeaderDamage, n)
	}
}

func (d *Describer) rivalGains(rival sim.Actor, points int) {
	if d.add(RivalPoints, points); d.leads(rival) {
		d.add(LeaderGain, points)
	}
}

// drawForLater reports cards that are of use only if the game goes on.
func (d *Describer) drawForLater(fact sim.Fact, n int) {
	d.add(fact, n)
	d.addHundredths(LateDraws, n*d.endChance)
}
