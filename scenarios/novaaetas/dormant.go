package novaaetas

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// dormant lists the rules that nothing in this scenario can bring into play.
func (r *rules) dormant() (dormant spec.Dormant) {
	anyHero := func(has func(hero) bool) bool { return slices.ContainsFunc(r.party, has) }
	anyAction := func(has func(action) bool) bool {
		return anyHero(func(h hero) bool { return slices.ContainsFunc(h.actions, has) })
	}
	anyOfKind := func(kind moveKind) bool { return anyAction(func(a action) bool { return a.kind == kind }) }
	onHeroes, onPrey := r.statusesInPlay()
	inPlay := onHeroes | onPrey&^r.prey.immune
	dormant.Unless(r.prey.vampirism > 0, ruleVampirism)
	dormant.Unless(r.hazards.longestPush > 0 || r.blows[reactionBlow].push > 0, rulePush, rulePushEdge)
	dormant.Unless(r.koLimit == koLimit, ruleHeroesKO)
	dormant.Unless(r.koLimit < koLimit, ruleSmallParty)
	dormant.Unless(r.prey.fate, ruleFate)
	dormant.Unless(onPrey.has(r.prey.immune), ruleImmunity)
	dormant.Unless(r.prey.reacts, ruleReaction)
	dormant.Unless(anyOfKind(moveHeal), ruleHeal, ruleRevival)
	dormant.Unless(anyAction(func(a action) bool { return a.dashes > 0 }), ruleDash)
	dormant.Unless(anyOfKind(moveCharge), ruleCharge)
	dormant.Unless(anyOfKind(moveInsult), ruleInsult)
	dormant.Unless(anyOfKind(moveSwap), ruleSwap)
	dormant.Unless(anyHero(func(h hero) bool { return h.flank > 0 }), ruleFlank)
	dormant.Unless(anyHero(func(h hero) bool { return h.hat > 0 }), ruleHat)
	dormant.Unless(anyAction(func(a action) bool { return a.tackle }), ruleTackle)
	dormant.Unless(anyAction(func(a action) bool { return !a.isSpell() && a.bonus != 0 }), ruleLethal)
	dormant.Unless(r.injury != injuryHarmless, ruleInjuryEffect)
	dormant.Unless(inPlay.has(shielded), ruleShielded)
	dormant.Unless(inPlay.has(advantaged), ruleAdvantaged)
	dormant.Unless(inPlay.has(lucky), ruleLucky)
	dormant.Unless(inPlay.has(blessed), ruleBlessed)
	dormant.Unless(inPlay.has(burned), ruleBurned)
	dormant.Unless(inPlay.has(poisoned), rulePoisoned)
	dormant.Unless(inPlay.has(blinded), ruleBlinded)
	dormant.Unless(onHeroes.has(stunned) && r.stunHeroAP > 0 || (onPrey&^r.prey.immune).has(stunned) && r.stunPreyTime > 0, ruleStunned)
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
