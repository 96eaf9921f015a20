package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

// activatePrey follows "Playing a Hunt Mission". A round runs from one draw to the next.
func (g *Game) activatePrey() {
	if g.Prey.Statuses.Discard(content.Poisoned) {
		g.fire(content.RulePoisoned)
		if g.statusWoundsPrey(); g.ending != stillOn {
			return
		}
	}
	if g.Drawn == len(g.Deck) {
		g.finish(deckOut, content.RuleDeckOut)
		return
	}
	g.scoreSeats()
	g.rec.StartRound()
	card, before := &g.Deck[g.Drawn], g.PreyScore()
	g.rec.Mark(g.stats.reached[g.Drawn])
	g.Drawn++
	if g.Prey.Token += card.Time; g.rec.Narrating() {
		g.tellCard(card)
	}
	g.fireOnce(content.RuleActionCard)
	g.scorePrey(before)
	if g.Prey.Statuses.Discard(content.Stunned) {
		g.fire(content.RuleStunned)
		g.Prey.Token += g.StunPreyTime
	}
	g.cardInPlay = cardInPlay{resolving: true}
	g.resolveCardFrom(0)
}

// DeckSpent reports whether the last card has been resolved.
func (g *Game) DeckSpent() bool { return g.Drawn == len(g.Deck) && !g.resolving }

func (g *Game) resolveCardFrom(index int) {
	effects := g.Deck[g.Drawn-1].Effects
	if index == len(effects) {
		g.endPreyActivation()
		return
	}
	if e := &effects[index]; e.Aimed && !g.aim(e.Who) {
		g.Steps.Push(cardEffect(index))
	} else {
		g.Steps.Push(cardEffect(index + 1))
		g.resolveEffect(e, g.target.First())
	}
}

func (g *Game) endPreyActivation() {
	g.resolving = false
	g.markAllChanged()
	g.recordCard()
	g.tellBoard()
	if g.Prey.Statuses.Has(content.Burned) {
		g.burnOut(&g.Prey)
		g.statusWoundsPrey()
	}
}

func (g *Game) statusWoundsPrey() {
	g.rec.Add(g.stats.dealtByStatus, 1)
	g.woundPrey(1)
}

// resolveEffect uses the target only if the effect is aimed.
func (g *Game) resolveEffect(e *content.Effect, target sim.Actor) {
	switch e.Op {
	case content.OpMark:
		if g.Marked = g.target; g.rec.Narrating() {
			g.rec.Say("status", "%s is Marked", g.name(target))
		}
	case content.OpMove:
		g.moveToward(target, e.Amount, e.Range)
	case content.OpMoveAway:
		g.moveAway(grid.Only(g.Prey.At).Flood(g.preyCanCross(), e.Amount), "moves to")
	case content.OpPlace:
		g.placeBeside(target)
	case content.OpPlaceAway:
		g.moveAway(grid.Within(e.Amount, g.Prey.At), "is placed on")
	case content.OpAttack, content.OpPsychic:
		if g.checkRangeAndSight(target, e.Range) {
			g.Steps.Push(defend(target, e.Attack))
		}
	case content.OpArea:
		if !e.Aimed {
			g.attackArea(g.Prey.At, e)
		} else if e.Range == 0 || g.checkRangeAndSight(target, e.Range) {
			g.attackArea(g.Heroes[target].At, e)
		}
	case content.OpPush:
		g.push(target, e.Amount, g.PushProvokes)
	case content.OpStatus:
		g.afflict(target, e.Harm)
	case content.OpRecover:
		g.healPrey(e.Amount)
	}
}

func (g *Game) checkRangeAndSight(who sim.Actor, reach int) bool {
	if grid.Distance(g.Prey.At, g.Heroes[who].At) <= reach {
		if g.preySees(g.Prey.At, who) {
			return true
		}
		g.fire(content.RuleSight)
	}
	if g.rec.Narrating() {
		g.rec.Say("miss", "%s is out of range or sight", g.name(who))
	}
	return false
}

func (g *Game) attackArea(centre grid.Square, e *content.Effect) {
	before := g.Steps.Len()
	// The step pushed last happens first.
	for rest := g.Standing & g.heroesWithin(e.Radius(), centre); rest != 0; rest.Remove(rest.Last()) {
		if who := rest.Last(); !e.Burst || grid.Touching(centre, g.Heroes[who].At) {
			g.fireOnce(content.RuleArea)
			g.Steps.Push(defend(who, e.Attack))
		}
	}
	if g.rec.Narrating() && g.Steps.Len() == before {
		g.rec.Say("miss", "Nobody is in the area")
	}
}

// vampirism heals the Prey for each Wound that its Attack has inflicted.
func (g *Game) vampirism(victim sim.Actor, wounds int) {
	if healed := min(wounds*g.PreyCard.Vampirism, g.Prey.Wounds); healed > 0 {
		g.fire(content.RuleVampirism)
		g.rec.Add(g.stats.fed[victim], healed)
		g.healPrey(healed)
	}
}
