package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// activatePrey follows "Playing a Hunt Mission". A round runs from one draw to the next.
func (g *Game) activatePrey() {
	if g.preyActs = true; g.awaits.Has(content.AtActivationStart) {
		g.Steps.Push(Step{kind: beginPreyStep})
		g.raise(content.AtActivationStart, ThePrey, 0)
	} else {
		g.beginPreyActivation()
	}
}

func (g *Game) beginPreyActivation() {
	if g.Lasting {
		g.Steps.Push(Step{kind: drawStep})
		g.Machine.Raise(cards.Happening{Moment: cards.RoundEnd})
	}
	if g.Prey.Statuses.Discard(content.Poisoned) {
		g.fire(content.RulePoisoned)
		g.statusWoundsPrey()
	}
	if !g.Lasting && g.ending == stillOn {
		g.drawCard()
	}
}

func (g *Game) drawCard() {
	if g.Drawn == len(g.Deck) {
		g.finish(deckOut, content.RuleDeckOut)
		return
	}
	g.scoreSeats()
	g.rec.StartRound()
	card, before := &g.Deck[g.Drawn], g.PreyScore()
	g.rec.Mark(g.stats.reached[g.Drawn])
	g.Drawn++
	g.credit(ThePrey, content.TraitTime)
	time := min(max(card.Time+g.boost(content.TraitTime, ThePrey), 1), content.MaxTime)
	if g.Prey.Token += time; g.rec.Narrating() {
		g.tellCard(card)
	}
	g.fireOnce(content.RuleActionCard)
	g.scorePrey(before)
	if g.Prey.Statuses.Discard(content.Stunned) {
		g.fire(content.RuleStunned)
		g.Prey.Token += g.StunPreyTime
	}
	g.inflicted, g.resolving = 0, true
	g.Steps.Push(Step{kind: endPreyStep})
	if g.Machine.Play(card.Text.Play(g.Bearer(ThePrey), cards.Happening{})); g.Lasting {
		g.raise(content.AtCard, ThePrey, time)
		g.Machine.Raise(cards.Happening{Moment: cards.RoundStart})
	}
}

// DeckSpent reports whether the last card has been resolved.
func (g *Game) DeckSpent() bool { return g.Drawn == len(g.Deck) && !g.resolving }

func (g *Game) endPreyActivation() {
	g.raise(content.AtActivationEnd, ThePrey, 0)
	g.resolving, g.preyActs = false, false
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

// doPreyStep returns the squares moved, or the Heroes attacked.
func (g *Game) doPreyStep(f *cards.Frame, e *content.Effect, amount int) int {
	var target sim.Actor
	if e.Aimed {
		var found bool
		if target, found = g.aim(f, e); !found {
			// The step is taken again once the players have broken the tie.
			f.At = e.At
			return 0
		}
	}
	from := g.Prey.At
	switch e.Op {
	case content.OpMark:
		g.mark(target)
		return 1
	case content.OpMove:
		g.moveToward(target, g.preyMovement(amount), e.Range)
	case content.OpMoveAway:
		g.moveAway(grid.Only(from).Flood(g.preyCanCross(), g.preyMovement(amount)), "moves to")
	case content.OpPlace:
		g.placeBeside(target)
	case content.OpPlaceAway:
		g.moveAway(grid.Within(amount, from), "is placed on")
	case content.OpAttack, content.OpPsychic, content.OpArea:
		return g.attack(e, target, amount)
	case content.OpPush:
		from = g.Heroes[target].At
		g.push(target, amount, g.PushProvokes && !e.Reacting)
		return grid.Distance(from, g.Heroes[target].At)
	case content.OpPull:
		return g.pull(target, amount)
	}
	return grid.Distance(from, g.Prey.At)
}

func (g *Game) preyMovement(squares int) int {
	g.credit(ThePrey, content.TraitMovement)
	return max(0, squares+g.boost(content.TraitMovement, ThePrey))
}

func (g *Game) mark(who sim.Actor) {
	if g.Marked = kit.Only(who); g.rec.Narrating() {
		g.rec.Say("status", "%s is Marked", g.name(who))
	}
	g.raise(content.AtMarked, who, 0)
}

// attack returns the number of Heroes who must defend.
func (g *Game) attack(e *content.Effect, target sim.Actor, amount int) int {
	if e.Range > 0 {
		if g.credit(ThePrey, content.TraitRange); !g.checkRangeAndSight(target, g.rangeOf(ThePrey, e.Range)) {
			return 0
		}
	}
	victims := g.Victims(e, target)
	if victims == 0 && g.rec.Narrating() {
		g.rec.Say("miss", "Nobody is in the area")
	}
	g.fireOnceIf(e.Op == content.OpArea && victims != 0, content.RuleArea)
	// The step pushed last happens first.
	for rest := victims; rest != 0; rest.Remove(rest.Last()) {
		g.Steps.Push(defend(rest.Last(), e.Attack, g.ExtraHits(e, amount)))
	}
	return victims.Len()
}

// ExtraHits returns how many more Hits than usual an amount gives a step's Attack.
func (g *Game) ExtraHits(e *content.Effect, amount int) int {
	if a := &g.PreyAttacks[e.Attack]; e.Counted {
		return max(0, amount+a.Shift) - a.Hits
	}
	return 0
}

// CanStrike reports whether the Prey has the range and sight that a step's Attack needs.
func (g *Game) CanStrike(e *content.Effect, target sim.Actor) bool {
	return e.Range == 0 || g.distanceTo(target) <= g.rangeOf(ThePrey, e.Range) && g.preySees(g.Prey.At, target)
}

// Victims returns the Heroes whom a step's Attack falls on. The target counts only if the step is aimed.
func (g *Game) Victims(e *content.Effect, target sim.Actor) content.HeroSet {
	if e.Op != content.OpArea {
		return kit.Only(target)
	}
	centre := g.Prey.At
	if e.Aimed {
		centre = g.Heroes[target].At
	}
	victims := g.Standing & g.heroesWithin(e.Radius(), centre)
	for who := range victims.All {
		if e.Burst && !grid.Touching(centre, g.Heroes[who].At) {
			victims.Remove(who)
		}
	}
	return victims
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

// vampirism heals the Prey for each Wound that its Attack has inflicted.
func (g *Game) vampirism(victim sim.Actor, wounds int) {
	g.credit(ThePrey, content.TraitVampirism)
	if healed := min(wounds*g.Vampirism(), g.Prey.Wounds); healed > 0 {
		g.fire(content.RuleVampirism)
		g.rec.Add(g.stats.fed[victim], healed)
		g.Past[victim].Fed += int32(healed)
		g.healPrey(healed)
	}
}
