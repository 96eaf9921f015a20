package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// flanking reports whether a Hero gets extra dice for a friend next to the Prey.
func (g *Game) flanking(who sim.Actor) bool { return g.Party[who].Flank > 0 && g.friendBesidePrey(who) }

func (g *Game) friendBesidePrey(of sim.Actor) bool {
	return g.Standing&g.heroesWithin(1, g.Prey.At)&^kit.Only(of) != 0
}

// AttackDice returns the dice of a Hero's attack, before Injuries.
func (g *Game) AttackDice(who sim.Actor, a *content.Action) int {
	dice := a.Dice + g.ExtraDice(who, a)
	if g.flanking(who) {
		dice += g.Party[who].Flank
	}
	if g.Heroes[who].Statuses.Has(content.Blinded) {
		dice--
	}
	return dice
}

func (g *Game) beginAttack(a *content.Action) {
	switch {
	case !g.Lasting:
		g.rollAttack(a)
	case g.canStillAttack():
		g.credit(g.Active, content.TraitRange)
		g.announce(g.Active, ThePrey, meansOf(a.Text.ID, a.IsSpell()), Step{kind: rollAttackStep})
	}
}

// canStillAttack is false once text has knocked the attacker out, or taken the Prey out of range.
func (g *Game) canStillAttack() bool {
	can := g.Standing.Has(g.Active) && g.Reaches(g.Active, g.Using())
	if !can && g.rec.Narrating() {
		g.rec.Say("miss", "%s's attack is lost", g.name(g.Active))
	}
	return can
}

func (g *Game) rollAttack(a *content.Action) {
	if g.boosted != 0 {
		g.credit(g.Active, content.TraitDice, a.Test.Trait(), content.TraitDamage)
		g.credit(ThePrey, content.TraitDefense, a.Defense(), content.TraitArmour)
	}
	dice := g.AttackDice(g.Active, a)
	if g.flanking(g.Active) {
		g.fire(content.RuleFlank)
	}
	if g.Hero.Statuses.Discard(content.Blinded) {
		g.fire(content.RuleBlinded)
	}
	g.Past[g.Active].Attacks++
	g.Past[g.Active].Unanswered = 0
	g.beginTest(AttackTest, g.Active, dice, g.DefenseAgainst(a))
}

// resolveAttack gives 1 Threat each for wounding, for a Critical and for defeating the Prey.
func (g *Game) resolveAttack(a *content.Action) {
	bonus := int(g.Test.Symbols[a.Bonus])
	wounds := a.Wounds(g.Test.Successes, bonus)
	dealt := min(g.WithExtraWounds(g.WithCritical(a, wounds), g.Active, ThePrey), g.Prey.HealthLeft())
	if g.Lasting {
		g.raiseResult(g.Active, ThePrey, dealt, meansOf(a.Text.ID, a.IsSpell()))
	}
	if dealt == 0 {
		return
	}
	attackRule, bonusRule := content.RulePhysicalAttack, content.RuleLethal
	if a.IsSpell() {
		attackRule, bonusRule = content.RulePsychicAttack, content.RuleAstroSymbol
	}
	g.fireOnce(attackRule)
	if bonus > 0 {
		g.fire(bonusRule)
	}
	threat := 1
	if a.Critical(wounds) {
		threat++
		g.fire(content.RuleCritical)
		if g.PreyCard.Fate {
			g.fire(content.RuleFate)
		}
		g.Machine.Raise(Deed(content.AtCritical, g.Active, ThePrey, dealt, a))
	}
	if dealt == g.Prey.HealthLeft() {
		threat++
	}
	g.raiseThreat(threat)
	g.rec.Add(g.stats.dealt[g.Active], dealt)
	if g.woundPrey(dealt); g.ending == stillOn {
		g.applyTraits(a)
	}
}

func (g *Game) applyTraits(a *content.Action) {
	harm := a.Grants
	if g.Test.Symbols[a.Burn] > 0 {
		harm |= content.Burned
	}
	if harm.Discard(g.PreyCard.Immune) {
		g.fire(content.RuleImmunity)
	}
	if g.StunPreyTime == 0 {
		harm.Discard(content.Stunned)
	}
	g.afflict(ThePrey, harm)
	if a.Tackle {
		g.tackle()
	}
	if a.Dashes > 0 && a.IsSpell() {
		g.ask(ChooseDash, g.Active)
	}
}

func (g *Game) tackle() {
	vacated := g.Prey.At
	away, room := grid.Away(g.Hero.At, vacated, g.Field.Side)
	behind := grid.Square(int(vacated) + away)
	if room > 0 && g.besidePrey(g.Hero.At) && !g.Taken[behind] {
		g.fire(content.RuleTackle)
		g.movePrey(behind, content.AtPushed, "is tackled to")
		g.place(g.Hero, vacated)
	}
}
