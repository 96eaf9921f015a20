package novaaetas

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// dormant lists the rules that nothing in this scenario can bring into play.
func (r *rules) dormant() []spec.RuleID {
	anyHero := func(has func(hero) bool) bool { return slices.ContainsFunc(r.party, has) }
	anyAction := func(has func(action) bool) bool {
		return anyHero(func(h hero) bool { return slices.ContainsFunc(h.actions, has) })
	}
	anyOfKind := func(kind moveKind) bool { return anyAction(func(a action) bool { return a.kind == kind }) }
	onHeroes, onPrey := r.statusesInPlay()
	inPlay := onHeroes | onPrey&^r.prey.immune
	var dormant []spec.RuleID
	for _, rule := range []struct {
		id   spec.RuleID
		live bool
	}{
		{ruleVampirism, r.prey.vampirism > 0},
		{rulePush, r.hazards.longestPush > 0 || r.blows[reactionBlow].push > 0},
		{rulePushEdge, r.hazards.longestPush > 0 || r.blows[reactionBlow].push > 0},
		{ruleHeroesKO, r.koLimit == koLimit},
		{ruleSmallParty, r.koLimit < koLimit},
		{ruleFate, r.prey.fate},
		{ruleImmunity, onPrey.has(r.prey.immune)},
		{ruleReaction, r.prey.reacts},
		{ruleHeal, anyOfKind(moveHeal)},
		{ruleRevival, anyOfKind(moveHeal)},
		{ruleDash, anyAction(func(a action) bool { return a.dashes > 0 })},
		{ruleCharge, anyOfKind(moveCharge)},
		{ruleInsult, anyOfKind(moveInsult)},
		{ruleSwap, anyOfKind(moveSwap)},
		{ruleFlank, anyHero(func(h hero) bool { return h.flank > 0 })},
		{ruleHat, anyHero(func(h hero) bool { return h.hat > 0 })},
		{ruleTackle, anyAction(func(a action) bool { return a.tackle })},
		{ruleLethal, anyAction(func(a action) bool { return !a.isSpell() && a.bonus != 0 })},
		{ruleInjuryEffect, r.injury != injuryHarmless},
		{ruleShielded, inPlay.has(shielded)},
		{ruleAdvantaged, inPlay.has(advantaged)},
		{ruleLucky, inPlay.has(lucky)},
		{ruleBlessed, inPlay.has(blessed)},
		{ruleBurned, inPlay.has(burned)},
		{rulePoisoned, inPlay.has(poisoned)},
		{ruleBlinded, inPlay.has(blinded)},
		{ruleStunned, onHeroes.has(stunned) && r.stunHeroAP > 0 || (onPrey&^r.prey.immune).has(stunned) && r.stunPreyTime > 0},
	} {
		if !rule.live {
			dormant = append(dormant, rule.id)
		}
	}
	return dormant
}

// statusesInPlay returns the Statuses that some card gives the Heroes, and those that one offers the Prey.
func (r *rules) statusesInPlay() (onHeroes, onPrey status) {
	onHeroes = r.blows[reactionBlow].harm
	for _, c := range r.deck {
		for _, step := range c.steps {
			onHeroes |= step.harm
		}
	}
	for _, h := range r.party {
		onHeroes |= h.renews
		for _, a := range h.actions {
			if !a.attacks() {
				onHeroes |= a.grants
				continue
			}
			onPrey |= a.grants
			if a.burn != 0 {
				onPrey |= burned
			}
		}
	}
	return onHeroes, onPrey
}
