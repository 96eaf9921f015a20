package play

import "github.com/augur/augur/scenarios/uprising/internal/content"

// readOmens finds, in the last Events phase, the Arch-Nemesis whose Omens add up highest.
func (g *Game) readOmens() {
	if g.Appeared = g.Forced; !g.Forcing {
		g.Appeared = g.Foretold(g.OmensKept)
	}
	g.summonNemeses()
}

// summonNemeses brings one or two in initiative order, in place of the Event's bottom half.
func (g *Game) summonNemeses() {
	switch n := g.Appeared.Len(); {
	case n > content.MostNemeses:
		g.rec.Rule(content.RuleThreeWayTie)
		g.Steps.Push(Step(summonNemeses))
		if g.RandomOmenPick {
			g.Appeared.TakeRandom(&g.luck[omenStream])
		} else {
			g.Steps.Push(BreakTie.By(g.FirstPlayer))
		}
	case n == 0 && g.NemesisFallback:
		g.rec.Rule(content.RuleNoNemesis)
		g.startTableText(g.Events[g.Chapter-1][g.event].Bottom)
	default:
		g.rec.Rule(content.RuleTopHalfOnly)
		if n == content.MostNemeses {
			g.rec.Rule(content.RuleTwoNemeses)
		}
		for rest := g.Appeared; rest != 0; rest.Remove(rest.Last()) {
			g.Steps.Push(placeNemesis.forCard(g.FirstPlayer, rest.Last()))
		}
	}
}

// placeNemesis resolves the placement side of a card, and then its activation.
func (g *Game) placeNemesis(id content.FoeID) {
	foe := &g.Foes[id]
	if g.rec.Narrating() {
		g.rec.Say("enemy", "The %s appears", foe.Name)
	}
	g.bringIn(id, g.Capital, foe.Threat)
	if g.NemesisGainsThreat {
		g.Enemies[id].Threat += threatPerEvent
	}
	g.Steps.Push(activateCard.forCard(g.FirstPlayer, id))
	if foe.IsTheCurses {
		g.makeCursesUnits(id)
	} else {
		g.Steps.Push(Contest(g.Capital))
	}
	g.raiseForFoe(content.EnemyEnters, id)
	g.startFoeText(foe.Entry, id)
	if foe.Side == content.Empire {
		g.seekTarget(id)
	}
}

// ActivationsDue returns how often a card will activate in the coming Nemesis phase.
func (g *Game) ActivationsDue(id content.FoeID) int {
	switch {
	case !g.ArchNemeses.Has(id) || g.NemesisActivations == content.OncePerToken:
		return int(g.Enemies[id].Tokens)
	case g.NemesisActivations == content.OnceInAll:
		return 0
	}
	return 1
}

func (g *Game) activateNemesis(id content.FoeID) {
	g.rec.Rule(content.RuleNemesisActs)
	if id == g.Kraken {
		g.rec.Rule(content.RuleKrakenActs)
	}
	g.startFoeText(g.Foes[id].Activation, id)
}

// slayNemesis gives its VP, which a player may share out.
func (g *Game) slayNemesis(id content.FoeID, points int, by killer) {
	g.rec.Rule(content.RuleNemesisKilled)
	g.slain.Add(id)
	switch {
	case !by.paid || points == 0:
	case g.isPlayer(by.actor):
		g.Steps.Push(sharePoints(by.actor, points, fromNemesis))
	case g.NemesisPaysEnemy:
		g.rec.Rule(content.RuleEnemyKillsNemesis)
		g.score(by.actor, points, fromNemesis)
	}
}
