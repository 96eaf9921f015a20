package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// prices is what one receiver's weights make of a Hero's facts.
type prices struct {
	// These hold for as long as the receiver and the hazards do.
	receiver *sim.Facts
	hazards  *hazards
	// kinds holds the name of each kind of move, and actions all the names and the time of each action.
	kinds   [play.MoveKinds]int64
	actions [content.MaxActions]int64
	// distances holds a square's distance from the Prey with the areas that cover it, and rooms the edge's
	// Wounds by the room that a Push has.
	distances  [grid.MaxDistance + 1]int64
	rooms      [grid.MaxSide]int64
	besidePrey int64
	// places says that the facts of a square's place have weights.
	places bool
	// These are for one unit. The time includes its delay, and so the progress gives a square's delay back.
	time, delay, progress, stranded, targetWounds int64

	// The rest is for one situation.
	view     *atlas.View
	headings [atlas.Headings]struct {
		// base is the heading's name, less the price of the square left.
		base int64
		// longest is the most squares that do not strand the Hero.
		longest int
	}
	untilPrey, targetWithin int
	newTarget               int64
}

func (p *prices) ofWalking(heading play.MoveKind, length int) int64 {
	h := &p.headings[heading]
	return h.base + p.time*int64(length) + p.stranded*int64((length-p.untilPrey)*kit.OneIf(length > h.longest))
}

func (p *prices) ofSquare(q grid.Square) int64 {
	distance := int(p.view.Distance[q])
	return p.distances[distance] + p.newTarget*int64(kit.OneIf(distance < p.targetWithin)) +
		p.rooms[p.view.Room[q]] - p.progress*int64(p.view.Gaps[q])
}

func (d *Describer) priceHero(p *prices, f *sim.Facts) {
	p.receiver, p.hazards, p.places = f, d.now.hazards, weighsPlaces(f)
	feeding := f.Weight(ExposureHeals) * int64(d.forecasts.cardVampirism)
	for distance, wounds := range d.now.own.byDistance {
		p.distances[distance] = f.Weight(Distance)*int64(distance) + (f.Weight(AreaWounds)+feeding)*int64(wounds)
	}
	for room := range p.rooms {
		p.rooms[room] = f.Weight(EdgeWounds) * int64(max(0, p.hazards.longestPush-room))
	}
	p.besidePrey, p.delay = p.distances[1], f.Weight(DamageForgone)*int64(d.HeroCard.DamagePerAP)
	p.time, p.progress = f.Weight(Time)+p.delay, f.Weight(Progress)-p.delay
	p.stranded, p.targetWounds = f.Weight(Stranded), f.Weight(TargetWounds)+feeding
	for kind := range p.kinds {
		p.kinds[kind] = f.NameWeight(Move, kind)
	}
	p.kinds[play.Wait] += p.time
	for i := range d.HeroCard.Actions {
		a := &d.HeroCard.Actions[i]
		p.actions[i] = p.kinds[play.KindOf(a)] + f.NameWeight(Action, a.AbilityID) + p.time*int64(a.Cost) +
			f.Weight(Option)*int64(a.Option)
		if a.Kind == content.Gain {
			p.actions[i] += f.NameWeight(Status, a.Grants.First())
		}
	}
}

func (d *Describer) priceSituation(p *prices, f *sim.Facts) {
	now := &d.now
	if p.receiver != f || p.hazards != now.hazards {
		d.priceHero(p, f)
	}
	d.pricedFor, p.view, p.untilPrey, p.targetWithin = f, now.view, now.untilPrey, now.targetWithin
	p.newTarget = p.targetWounds*int64(d.rival.moreWounds) + f.Weight(KOChance)*int64(now.targetKO)
	if p.distances[1] = p.besidePrey; now.distance == 1 {
		// Leaving the Prey's side draws a Reaction Attack, which is as if being there were worth that much.
		o, heals := d.reaction()
		p.distances[1] -= f.Weight(ReactionWounds)*int64(o.wounds) + f.Weight(ReactionHeals)*int64(heals) +
			f.Weight(KOChance)*int64(o.koChance)
	}
	// A heading that ends on a square to attack from gains the way to the nearest free one, and not the gap.
	here, h := p.ofSquare(d.Hero.At), &p.headings
	firing, longest := p.progress*int64(now.toFire-now.gap)-here, max(now.untilPrey, now.spareAP)
	h[play.Engage].base, h[play.Engage].longest = p.kinds[play.Engage]+firing, longest
	h[play.StandOff].base, h[play.StandOff].longest = p.kinds[play.StandOff]+firing, longest
	h[play.Approach].base, h[play.Approach].longest = p.kinds[play.Approach]-here, now.untilPrey
	h[play.Withdraw].base, h[play.Withdraw].longest = p.kinds[play.Withdraw]-here, now.untilPrey
}
