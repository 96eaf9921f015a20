package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// caches is what holds until play marks a change.
type caches struct {
	rival rival
	// ranks holds each standing Hero's rank in the Prey's priority, as findRival packs it.
	ranks [content.MaxHeroes]int
	now   situation

	prices [content.MaxHeroes]prices
	// pricedFor is the receiver for which the active Hero's prices fit the situation.
	pricedFor *sim.Facts
}

// situation is what the facts of the active Hero's moves share.
type situation struct {
	hazards *hazards
	own     *heroHazards
	view    *atlas.View
	// gap is the way to the nearest square to attack from, and toFire to the nearest free one.
	distance, gap, toFire int
	// The Hero is the Target at any distance below targetWithin.
	targetWithin int
	priority     priority
	// targetKO is what the chance of a KO gains if the Hero becomes the Target in place of the rival.
	targetKO int
	// untilPrey is the AP that take the Hero's token up to the Prey's, and spareAP those that the best attack
	// leaves of this activation.
	timeLeft, untilPrey, spareAP int
	// Prices leave out tending, Injuries, triggers and boosts.
	priceable bool
}

func (d *Describer) refreshCaches() {
	changes := d.TakeChanges()
	if !changes.Any {
		return
	}
	now := &d.now
	if d.Lasting {
		// A boost's condition may rest on anything.
		changes.Heroes = d.Everyone
	}
	if changes.Heroes != 0 {
		now.hazards = d.hazards()
		now.own = d.hazardsOf(d.Active)
		d.findRival(changes.Heroes)
	}
	routes, h := d.Routes(), d.Hero
	d.pricedFor, now.view = nil, routes.View
	now.distance, now.gap = d.distanceOf(h.At), now.gapOn(h.At)
	now.toFire = min(routes.Nearest[play.Engage], routes.Nearest[play.StandOff]).Length() * kit.OneIf(now.gap > 0)
	now.priority = d.priorityOf(d.Active)
	now.targetWithin = now.priority.passesWithin(d.rival.rank)
	now.targetKO = now.own.koChance[h.HealthLeft()] - d.rival.koChance
	now.timeLeft, now.untilPrey = d.TimeLeft(h), max(0, d.Prey.Token-h.Token)
	now.spareAP = d.AP - d.forecastsOf(d.Active).bestCost
	now.priceable = !d.Lasting && !routes.MayTend && (d.Injury == content.InjuryHarmless || h.Injuries == 0)
}

func (s *situation) gapOn(q grid.Square) int { return int(s.view.Gaps[q]) }
