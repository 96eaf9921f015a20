package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

const (
	injuryCards = 14
	// turnsPerSector is more than any Swiftness.
	turnsPerSector = 16
)

// turn orders the models by Sector, and within one by Swiftness. The lowest activates next.
func (m *Model) turn() int { return m.Token*turnsPerSector + content.Sectors - int(m.swiftness) }

// turnHand moves the hand to the next token and activates the swiftest model there. The Prey wins ties.
func (g *Game) turnHand() {
	a, b, c, d := g.Heroes[0].turn(), g.Heroes[1].turn(), g.Heroes[2].turn(), g.Heroes[3].turn()
	turn := min(a, b, c, d)
	next, sector := seatsWhere(a == turn, b == turn, c == turn, d == turn), turn/turnsPerSector
	g.Now = min(sector, g.Prey.Token)
	g.fireOnceIf(g.Prey.Token == sector, content.RuleSwiftness)
	switch able := next & g.Standing; {
	case g.Prey.turn() <= turn:
		g.activatePrey()
	case able == 0:
		// A KO Hero comes after those who can act, since they might revive this one in time.
		g.Heroes[next.First()].Token += content.Sectors
		if g.injure(next.First()) {
			g.fire(content.RuleInjury)
		}
	case able.Rest() == 0:
		g.activateHero(able.First())
	default:
		g.askTable(ChooseOrder, able)
	}
}

func (g *Game) canInjure(who sim.Actor) bool {
	return !g.Party[who].Companion && g.Heroes[who].Injuries < injuryCards
}

func (g *Game) injure(who sim.Actor) bool {
	if !g.canInjure(who) {
		return false
	}
	g.Heroes[who].Injuries++
	if g.rec.Narrating() {
		g.rec.Say("injury", "%s draws an Injury", g.name(who))
	}
	return true
}

// hampered reports whether a Hero suffers this effect of Injuries.
func (g *Game) hampered(who sim.Actor, by content.InjuryReading) bool {
	return g.Injury == by && g.Heroes[who].Injuries > 0
}

func (g *Game) activateHero(who sim.Actor) {
	g.changes.Heroes.Add(g.Active)
	g.setActive(who)
	h := g.Hero
	g.AP, g.activating, g.hasSpent, g.used, g.routes.known = int(h.swiftness), true, false, 0, false
	g.SquareCost, g.slowTests = g.plainSquareCost(), g.hampered(who, content.InjurySlowsTests)
	if h.nextAP != 0 || g.boosted.Has(content.TraitAP) {
		g.credit(who, content.TraitAP)
		g.AP, h.nextAP = min(max(g.AP+int(h.nextAP)+g.boost(content.TraitAP, who), 1), content.MaxTime), 0
	}
	if g.rec.Narrating() {
		g.tellActivation()
	}
	if renewed := g.HeroCard.Renews &^ h.Statuses; renewed != 0 {
		g.tellChange(who, "is ", renewed)
		h.Statuses |= renewed
	}
	if h.Statuses.Discard(content.Stunned) && g.StunHeroAP > 0 {
		g.fire(content.RuleStunned)
		g.AP = max(1, g.AP-g.StunHeroAP)
	}
	g.raise(content.AtActivationStart, who, 0)
	if h.Statuses.Discard(content.Poisoned) {
		g.fire(content.RulePoisoned)
		g.woundHero(who, 1)
	}
}

func (g *Game) endActivation() {
	g.raise(content.AtActivationEnd, g.Active, 0)
	g.activating, g.AP = false, 0
	if g.Hero.Statuses.Has(content.Burned) {
		g.burnOut(g.Hero)
		g.woundHero(g.Active, 1)
	}
}

// pay spends the active Hero's Action Points, each of which costs a Sector.
func (g *Game) pay(ap int, on sim.StatID) {
	g.AP -= ap
	g.Hero.Token += ap
	g.rec.Add(on, ap)
	if ap > 0 {
		g.hasSpent = true
		g.fireOnce(content.RuleHorologium)
	}
}

// TimeLeft returns the Sectors from a Hero's token until the Prey finds its deck empty.
func (g *Game) TimeLeft(h *Model) int { return max(0, g.Prey.Token+g.TimeInDeck[g.Drawn]-h.Token) }
