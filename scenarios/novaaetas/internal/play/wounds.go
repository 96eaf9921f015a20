package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

const threatLostOnKO = 2

func (g *Game) woundPrey(wounds int) {
	if g.Prey.Wounds += wounds; g.rec.Narrating() {
		g.tellWounds(ThePrey, "takes", wounds)
	}
	g.raise(content.AtWounded, ThePrey, wounds)
	if g.Prey.HealthLeft() == 0 {
		g.finish(preyDefeated, content.RulePreyDefeated)
	}
}

func (g *Game) healPrey(wounds int) {
	if wounds = min(wounds, g.Prey.Wounds); wounds > 0 {
		g.rec.Add(g.stats.preyHealed, wounds)
		if g.Prey.Wounds -= wounds; g.rec.Narrating() {
			g.tellWounds(ThePrey, "heals", wounds)
		}
		g.raise(content.AtHealed, ThePrey, wounds)
	}
}

// woundHero gives a standing Hero Wounds that nothing blocks any more.
func (g *Game) woundHero(who sim.Actor, wounds int) {
	g.takeWounds(who, wounds)
	g.checkKO(who)
}

// takeWounds returns how many of the Wounds the Hero had Health for.
func (g *Game) takeWounds(who sim.Actor, wounds int) int {
	h := &g.Heroes[who]
	wounds = min(wounds, h.HealthLeft())
	h.Wounds += wounds
	g.inflicted += wounds
	g.rec.Add(g.stats.taken[who], wounds)
	if wounds > 0 {
		if g.rec.Narrating() {
			g.tellWounds(who, "takes", wounds)
		}
		g.raise(content.AtWounded, who, wounds)
	}
	return wounds
}

// KOs returns the number of Heroes who are KO.
func (g *Game) KOs() int { return (g.Everyone &^ g.Standing).Len() }

func (g *Game) checkKO(who sim.Actor) {
	h := &g.Heroes[who]
	if h.HealthLeft() > 0 {
		return
	}
	if g.rec.Narrating() {
		g.rec.Say("status", "%s is KO", g.name(who))
	}
	g.fire(content.RuleHeroKO)
	g.rec.Add(g.stats.knockedOut[who], 1)
	g.raise(content.AtKO, who, 0)
	h.Statuses, h.Threat = 0, h.Threat-min(h.Threat, threatLostOnKO)
	g.Standing.Remove(who)
	g.Marked.Remove(who)
	g.markAllChanged()
	switch {
	case g.KOs() >= content.KOsToLose:
		g.finish(heroesKO, content.RuleHeroesKO)
	case g.Standing == 0:
		g.finish(heroesKO, content.RuleSmallParty)
	}
}

// afflict gives a Hero or the Prey some Statuses.
func (g *Game) afflict(who sim.Actor, harm content.Status) {
	m := g.Model(who)
	if harm &^= m.Statuses; harm == 0 {
		return
	}
	g.tellChange(who, "is ", harm)
	if m.Statuses |= harm; harm.Has(content.Harms) {
		g.raise(content.AtAfflicted, who, 0)
	}
}

// burnOut is the end of a Burned model's activation, short of its Wound.
func (g *Game) burnOut(m *Model) {
	g.fire(content.RuleBurned)
	if !g.BurnLasts {
		m.Statuses.Discard(content.Burned)
	}
}
