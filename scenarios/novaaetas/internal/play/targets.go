package play

import (
	"math"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) raiseThreat(amount int) {
	h := g.Hero
	g.fireOnceIf(h.Threat < content.MaxThreat, content.RuleThreat)
	h.Threat = uint8(min(int(h.Threat)+amount, content.MaxThreat))
}

// aim sets the card's Target. It returns false if the players must first break a tie.
func (g *Game) aim(who content.Selector) bool {
	if who == content.ByPriority && g.target&g.Standing != 0 {
		return true
	}
	chosen := g.offered
	if chosen == 0 {
		chosen = g.byPriority(g.named(who))
	}
	if chosen.Rest() != 0 {
		g.askTable(ChooseTarget, chosen)
		return false
	}
	g.target, g.offered = chosen, 0
	g.rec.Add(g.stats.targeted[chosen.First()], 1)
	if g.rec.Narrating() {
		g.rec.Say("target", "The Target is %s", g.name(chosen.First()))
	}
	return true
}

// named returns the standing Heroes who fit a selector best, wherever they are.
func (g *Game) named(who content.Selector) content.HeroSet {
	if who == content.ByPriority || who == content.TheMarked && g.Marked == 0 {
		return g.Standing
	}
	g.fireOnce(content.RuleNamedTarget)
	if who == content.TheMarked {
		return g.Marked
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

// byPriority narrows some Heroes down as the Prey Card says: the Marked Hero, then the standard priority.
func (g *Game) byPriority(among content.HeroSet) content.HeroSet {
	if among.Rest() == 0 {
		return among
	}
	var inside, hooded content.HeroSet
	for who := range g.Party {
		distance := grid.Distance(g.Prey.At, g.Heroes[who].At)
		inside.AddIf(sim.Actor(who), distance <= g.Party[who].ControlArea)
		hooded.AddIf(sim.Actor(who), distance <= g.PreyCard.ControlArea)
	}
	hooded &^= inside
	chosen := g.standardPriority(among, inside)
	if marked := g.Marked & among; marked != 0 && (g.MarkedAnywhere || marked&inside != 0) && marked != chosen {
		g.fire(content.RuleMarkedTarget)
		return marked
	}
	g.fireOnce(content.RulePriority)
	if hooded != 0 && chosen != g.Marked && chosen != g.standardPriority(among, inside|hooded) {
		g.fire(content.RuleStealth)
	}
	return chosen
}
