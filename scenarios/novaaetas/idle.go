package novaaetas

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// idle lists the parameters and rows that make no difference to this scenario.
func (r *rules) idle(sc *spec.Scenario) (idle spec.Idle) {
	idle.Rows(sc.Rows(tableHeroes), func(_ int, row spec.Row) bool {
		return slices.ContainsFunc(r.party, func(h hero) bool { return h.id == row.ID })
	})
	held := func(_ int, row spec.Row) bool { return slices.Contains(spec.Rows(r.held).IDs(), row.ID) }
	idle.Rows(sc.Rows(tableGear), held)
	idle.Rows(sc.Rows(tableSkills), held)
	onHeroes, onPrey := r.statusesInPlay()
	onPrey &^= r.prey.immune
	heals := len(r.party) > 1 && slices.ContainsFunc(r.party, func(h hero) bool { return h.heal != nil })
	marks := slices.ContainsFunc(r.deck, func(c card) bool {
		return slices.ContainsFunc(c.steps, func(step cardStep) bool { return step.op == opMark })
	})
	idle.Unless(sc.Get(paramHatWearer).Index() >= 0, paramHatResistance)
	idle.Unless(r.prey.vampirism > 0, paramVampirismReactionsOnly)
	idle.Unless(slices.ContainsFunc(r.blows, func(b blow) bool { return b.pierce }), paramPierce)
	idle.Unless(r.prey.reacts && r.hazards.longestPush > 0, paramPushProvokes)
	idle.Unless(marks, paramMarkedHits, paramMarkedAnywhere)
	idle.Unless(heals, paramHealSplits, paramInjury)
	idle.Unless(onHeroes.has(shielded), paramShieldedWhole)
	idle.Unless(onHeroes.has(advantaged), paramAdvantagedDice)
	idle.Unless(onHeroes.has(blessed), paramBlessedSuccess)
	idle.Unless(onHeroes.has(stunned), paramStunHeroAP)
	idle.Unless(onPrey.has(stunned), paramStunPreyTime)
	idle.Unless((onHeroes | onPrey).has(burned), paramBurnLasts)
	idle.Unless(r.hasTrait("burn"), paramBurnSymbol)
	idle.Unless(r.hasTrait("tackle"), paramTackle)
	idle.Unless(r.hasTrait("lethal") && !r.fateStopsTraits, paramLethalSymbol)
	idle.Unless(r.prey.fate && (r.hasTrait("lethal") || r.hasTrait("stun")), paramFateStopsTraits)
	return idle
}

// hasTrait reports whether a weapon in play has a Trait, whatever the parameters make of it.
func (r *rules) hasTrait(trait string) bool {
	return slices.ContainsFunc(r.held, func(row spec.Row) bool {
		return slices.ContainsFunc(row.Get("effect").Steps(), func(step spec.Step) bool { return step.Op == opWeapon && step.Has(trait) })
	})
}
