package novaaetas

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// idle lists the parameters and rows that make no difference to this scenario.
func (r *rules) idle(sc *spec.Scenario) []string {
	var idle []string
	for _, row := range sc.Rows(tableHeroes) {
		if !slices.ContainsFunc(r.party, func(h hero) bool { return h.id == row.ID }) {
			idle = append(idle, tableHeroes.Prefix+"."+row.ID)
		}
	}
	for _, table := range []*spec.Table{tableGear, tableSkills} {
		for _, row := range sc.Rows(table) {
			if !slices.Contains(spec.Rows(r.held).IDs(), row.ID) {
				idle = append(idle, table.Prefix+"."+row.ID)
			}
		}
	}
	unless := func(inPlay bool, params ...*spec.Param) {
		for _, p := range params {
			if !inPlay {
				idle = append(idle, p.ID)
			}
		}
	}
	onHeroes, onPrey := r.statusesInPlay()
	onPrey &^= r.prey.immune
	heals := len(r.party) > 1 && slices.ContainsFunc(r.party, func(h hero) bool { return h.heal != nil })
	marks := slices.ContainsFunc(r.deck, func(c card) bool {
		return slices.ContainsFunc(c.steps, func(step cardStep) bool { return step.op == opMark })
	})
	unless(sc.Get(paramHatWearer).Index() >= 0, paramHatResistance)
	unless(r.prey.vampirism > 0, paramVampirismReactionsOnly)
	unless(slices.ContainsFunc(r.blows, func(b blow) bool { return b.pierce }), paramPierce)
	unless(r.prey.reacts && r.hazards.longestPush > 0, paramPushProvokes)
	unless(marks, paramMarkedHits, paramMarkedAnywhere)
	unless(heals, paramHealSplits, paramInjury)
	unless(onHeroes.has(shielded), paramShieldedWhole)
	unless(onHeroes.has(advantaged), paramAdvantagedDice)
	unless(onHeroes.has(blessed), paramBlessedSuccess)
	unless(onHeroes.has(stunned), paramStunHeroAP)
	unless(onPrey.has(stunned), paramStunPreyTime)
	unless((onHeroes | onPrey).has(burned), paramBurnLasts)
	unless(r.hasTrait("burn"), paramBurnSymbol)
	unless(r.hasTrait("tackle"), paramTackle)
	unless(r.hasTrait("lethal") && !r.fateStopsTraits, paramLethalSymbol)
	unless(r.prey.fate && (r.hasTrait("lethal") || r.hasTrait("stun")), paramFateStopsTraits)
	return idle
}

// hasTrait reports whether a weapon in play has a Trait, whatever the parameters make of it.
func (r *rules) hasTrait(trait string) bool {
	return slices.ContainsFunc(r.held, func(row spec.Row) bool {
		return slices.ContainsFunc(row.Get("effect").Steps(), func(step spec.Step) bool { return step.Op == opWeapon && step.Has(trait) })
	})
}
