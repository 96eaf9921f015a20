package play

import (
	"math"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (g *Game) raiseThreat(amount int) {
	h := g.Hero
	g.fireOnceIf(h.Threat < content.MaxThreat, content.RuleThreat)
	h.Threat = uint8(min(int(h.Threat)+amount, content.MaxThreat))
}

// namedBy returns the Hero whom a step acts on without a new choice, if there is one. The Hero may be KO.
func (g *Game) namedBy(f *cards.Frame, e *content.Effect) (who sim.Actor, named bool) {
	who = g.ModelOf(f.Target)
	return who, who != ThePrey && e.Who == content.ByPriority
}

// aim finds a step's Target. It returns false if the players must first break a tie.
func (g *Game) aim(f *cards.Frame, e *content.Effect) (target sim.Actor, found bool) {
	if target, found = g.namedBy(f, e); !found || !g.Standing.Has(target) {
		named := e.Who != content.ByPriority && (e.Who != content.TheMarked || g.Marked != 0)
		g.fireOnceIf(named, content.RuleNamedTarget)
		target, found = g.chooseAmong(g.fitting(e.Who))
	}
	if thing := ThingOf(target); found && f.Target != thing {
		f.Aim(thing)
	}
	return target, found
}

// LikelyTarget is what aim would find, with any tie going to the first seat.
func (g *Game) LikelyTarget(f *cards.Frame, e *content.Effect) (target sim.Actor, found bool) {
	if target, found = g.namedBy(f, e); found && g.Standing.Has(target) || g.Standing == 0 {
		return target, found
	}
	among, inside := g.fitting(e.Who), g.insideControlArea()
	return g.markedFirst(among, inside).OrElse(g.standardPriority(among, inside)).First(), true
}

// chooseAmong picks one of some Heroes by priority. It returns false if the players must first break a tie.
func (g *Game) chooseAmong(among content.HeroSet) (target sim.Actor, found bool) {
	chosen := g.offered
	if chosen == 0 {
		chosen = g.byPriority(among)
	}
	if chosen.Rest() != 0 {
		g.askTable(ChooseTarget, chosen)
		return 0, false
	}
	target, g.offered = chosen.First(), 0
	g.rec.Add(g.stats.targeted[target], 1)
	if g.rec.Narrating() {
		g.rec.Say("target", "The Target is %s", g.name(target))
	}
	return target, true
}

// fitting returns the standing Heroes who fit a selector best, wherever they are.
func (g *Game) fitting(who content.Selector) content.HeroSet {
	switch who {
	case content.ByPriority:
		return g.Standing
	case content.TheMarked:
		return g.Marked.OrElse(g.Standing)
	}
	return g.narrow(g.Standing, who)
}

// narrow keeps those of some Heroes who fit each test best, until one is left.
func (g *Game) narrow(among content.HeroSet, tests ...content.Selector) content.HeroSet {
	for _, test := range tests {
		if among.Rest() == 0 {
			break
		}
		var fits [content.MaxHeroes]int
		best := math.MinInt
		for who := range among.All {
			fits[who] = g.fit(&g.Heroes[who], test)
			best = max(best, fits[who])
		}
		among &= seatsWhere(fits[0] == best, fits[1] == best, fits[2] == best, fits[3] == best)
	}
	return among
}

func (g *Game) fit(h *Model, test content.Selector) int {
	switch test {
	case content.Farthest:
		return grid.Distance(g.Prey.At, h.At)
	case content.Nearest:
		return -grid.Distance(g.Prey.At, h.At)
	case content.MostWounded:
		return h.Wounds
	case content.LeastWounded:
		return -h.Wounds
	case content.MostThreat:
		return int(h.Threat)
	}
	return -int(h.Threat)
}

// standardPriority is the core rulebook's, given who is inside the Control Area.
func (g *Game) standardPriority(among, inside content.HeroSet) content.HeroSet {
	if among&inside != 0 {
		return g.narrow(among&inside, content.MostThreat, content.Nearest, content.MostWounded)
	}
	return g.narrow(among, content.Nearest, content.MostThreat, content.MostWounded)
}

func (g *Game) insideControlArea() (inside content.HeroSet) {
	for who := range g.Everyone.All {
		inside.AddIf(who, g.distanceTo(who) <= g.ControlAreaOn(who))
	}
	return inside
}

// markedFirst returns the Marked Hero, if that is one of some Heroes and comes before the standard priority.
func (g *Game) markedFirst(among, inside content.HeroSet) content.HeroSet {
	if g.MarkedAnywhere {
		return g.Marked & among
	}
	return g.Marked & among & inside
}

// byPriority narrows some Heroes down as the Prey Card says: the Marked Hero, then the standard priority.
func (g *Game) byPriority(among content.HeroSet) content.HeroSet {
	if among.Rest() == 0 {
		return among
	}
	g.credit(ThePrey, content.TraitControlArea)
	inside := g.insideControlArea()
	hooded := g.heroesWithin(g.PreyCard.ControlArea+g.boost(content.TraitControlArea, ThePrey), g.Prey.At) &^ inside
	chosen := g.standardPriority(among, inside)
	if marked := g.markedFirst(among, inside); marked != 0 && marked != chosen {
		g.fire(content.RuleMarkedTarget)
		return marked
	}
	g.fireOnce(content.RulePriority)
	if hooded != 0 && chosen != g.Marked && chosen != g.standardPriority(among, inside|hooded) {
		g.fire(content.RuleStealth)
	}
	return chosen
}
