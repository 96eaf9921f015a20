package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) countFace(face content.Face) {
	g.recordTackle(face)
	switch t := &g.Tackle; face {
	case content.TargetDown:
		t.hits++
	case content.TacklerDown:
		t.falls++
	default:
		g.score(t.Tackler.Seat(), -t.MissFans, fromUpgrades)
		t.MissFans = 0
	}
}

// applyFace takes the tackle's last result, and lets the defenders guard against each hit.
func (g *Game) applyFace(face content.Face) {
	g.countFace(face)
	switch t := &g.Tackle; {
	case t.hits == 0 || g.guardsOf(t.Target) == 0:
		g.resolveTackle()
	case g.Has(t.Tackler, content.Juggernaut):
		g.rec.Rule(content.RuleJuggernaut)
		g.resolveTackle()
	default:
		g.push(seatStep(ResolveTackle, t.Tackler.Seat()))
		for range t.hits {
			g.push(playerStep(ChooseGuard, t.Target))
		}
	}
}

func (g *Game) guardsOf(target PlayerID) Squad {
	return g.TeamMates(target) & g.guardsFielded &^ g.Downed
}

// passGuardsBy notes a blow that is no tackle, which no guard can take.
func (g *Game) passGuardsBy(target PlayerID) {
	if g.guardsOf(target) != 0 {
		g.rec.Rule(content.RuleGuardOnlyTackles)
	}
}

func (g *Game) guard(p PlayerID) {
	g.rec.Rule(content.RuleGuard)
	g.Tackle.guards.Add(p)
	g.Tackle.hits--
}

// resolveTackle knocks players down. Those knocked last react first, and that must be the active manager's.
func (g *Game) resolveTackle() {
	t := &g.Tackle
	g.befall(content.AtTackleEnd, t.Tackler, t.Target)
	if t.hits > 0 || t.guards != 0 {
		g.rewardHit()
	} else {
		g.befall(content.AtMissing, t.Tackler, t.Target)
	}
	if t.Target.Seat() == g.active {
		g.knockTackler()
		g.knockDefenders()
	} else {
		g.knockDefenders()
		g.knockTackler()
	}
}

func (g *Game) knockTackler() {
	switch t := &g.Tackle; t.falls {
	case 1:
		g.knock(t.Tackler, noCulprit)
	case 2:
		g.injure(t.Tackler, noCulprit)
	}
}

func (g *Game) knockDefenders() {
	t := &g.Tackle
	for p := range t.guards.All {
		g.hit(p)
	}
	switch t.hits {
	case 1:
		g.hit(t.Target)
	case 2:
		g.befall(content.AtHit, t.Target, t.Tackler)
		g.injure(t.Target, tackledBy(t.Tackler))
	}
}

// rewardHit lines up what the tackler gains by a success, to follow the defenders' reactions.
func (g *Game) rewardHit() {
	t := &g.Tackle
	p := t.Tackler
	g.hitBy[p] |= kit.Only(t.Target) | t.guards
	if g.Has(p, content.PilingOn) && t.Rolled != Equal && t.Dice == [...]content.Face{content.TargetDown, content.TargetDown} {
		if g.hitBy[p]&g.Opponents(p)&^kit.Only(t.Target) != 0 {
			g.rec.Rule(content.RulePilingOnMovesOn)
		}
		g.push(chooseTackle(p, Nobody, pilingOn))
	}
	if victim := t.Target; g.awaits.Has(content.AtHitting) {
		if t.hits == 0 {
			victim = t.guards.First()
		}
		g.raiseFor(content.AtHitting, p, victim)
	}
	if g.Has(p, content.SkillsOnHit) {
		g.grantSkills(p, g.CardOf(p).HitSkills)
	}
	if g.Has(p, content.PeeksOnHit) {
		g.push(abilityStep(ChoosePeek, p, content.PeeksOnHit))
	}
	if g.Has(p, content.BloodOnHit) {
		g.gainBlood(p)
	}
	if carrier := g.MatchupOf(p).Carrier; carrier == t.Target && t.hits > 0 || t.guards.Has(carrier) {
		g.offerResponses(p, carrier, content.AfterHitOnCarrier)
	}
}

// hit applies one target-down result to the target, or to the guard who took it.
func (g *Game) hit(p PlayerID) {
	tackler := g.Tackle.Tackler
	g.befall(content.AtHit, p, tackler)
	if g.Has(p, content.ReplacedWhenTackled) {
		g.injure(p, tackledBy(tackler))
		if substitute := g.substitute(p); substitute != Nobody {
			g.push(playerStep(ChooseSkillSet, substitute))
		}
		return
	}
	if !g.Downed.Has(p) {
		g.offerResponses(tackler, p, content.AfterDowningTarget)
	}
	if g.Has(p, content.TacklesBack) {
		g.push(chooseTackle(p, tackler, tacklingBack))
	}
	if g.Has(p, content.Fend) {
		g.push(abilityStep(ChooseStand, p, content.Fend))
	}
	g.knock(p, tackledBy(tackler))
}
