package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// InPlay holds the rows that the party brings.
type InPlay struct{ Heroes, Gear, Skills spec.InPlay }

func (c *compiler) findInPlay(members []int) {
	const allSkills = -2
	sc, in := c.Scenario, &c.InPlay
	held := func(_ int, row spec.Row) bool {
		return slices.Contains(members, row.Get("hero").Index()) && row.Get("copies").Int() > 0
	}
	bought := sc.Get(paramSkills).Ints()
	in.Heroes = sc.Rows(tableHeroes).InPlay(func(i int, _ spec.Row) bool { return slices.Contains(members, i) })
	in.Gear = sc.Rows(tableGear).InPlay(held)
	in.Skills = sc.Rows(tableSkills).InPlay(func(i int, row spec.Row) bool {
		return held(i, row) && (slices.Contains(bought, i) || slices.Contains(bought, allSkills))
	})
}

// held returns the gear and then the Skills in play.
func (c *Content) held() (rows spec.Rows) {
	for _, table := range []spec.InPlay{c.InPlay.Gear, c.InPlay.Skills} {
		for _, row := range table.All {
			rows = append(rows, row)
		}
	}
	return rows
}

// DeckHasStandIns reports whether any row of the deck table is invented.
func (c *Content) DeckHasStandIns() bool { return c.Scenario.Rows(tableDeck).StandIns() > 0 }

// StandIns names what is still assumed.
func (c *Content) StandIns() (parts []string) {
	invented, prey := 0, c.PreyCard.Name
	for _, card := range c.Deck {
		if card.StandIn {
			invented++
		}
	}
	switch {
	case invented == len(c.Deck):
		parts = append(parts, fmt.Sprintf("%s's whole deck of %d Action Cards, which decides the result", prey, invented))
	case invented > 0:
		parts = append(parts, fmt.Sprintf("%d of the %d Action Cards in %s's deck", invented, len(c.Deck), prey))
	}
	if c.Scenario.Rows(tableMap).StandIns() > 0 {
		parts = append(parts, "the map")
	}
	guessed := func(p *spec.Param) bool { return p.Cite == handbook && c.Scenario.Get(p).Source == spec.Assumed }
	if slices.ContainsFunc(Sheet.Params, guessed) {
		parts = append(parts, "what Traits and Statuses do")
	}
	return parts
}

// Dormant lists the rules that nothing in this scenario can bring into play.
func (c *Content) Dormant() (dormant spec.Dormant) {
	anyAction := func(has func(Action) bool) bool {
		return c.anyHero(func(h Hero) bool { return slices.ContainsFunc(h.Actions, has) })
	}
	anyOfKind := func(kind ActionKind) bool { return anyAction(func(a Action) bool { return a.Kind == kind }) }
	prey := &c.PreyCard
	onHeroes, offered := c.statusesInPlay()
	onPrey := offered &^ prey.Immune
	held := onHeroes | onPrey
	dormant.Unless(prey.Vampirism > 0 || c.boosts(TraitVampirism), RuleVampirism)
	dormant.Unless(c.pushes, RulePush, RulePushEdge)
	dormant.Unless(c.KOLimit == KOsToLose, RuleHeroesKO)
	dormant.Unless(c.KOLimit < KOsToLose, RuleSmallParty)
	dormant.Unless(prey.Fate, RuleFate)
	dormant.Unless(offered.Has(prey.Immune), RuleImmunity)
	dormant.Unless(prey.Reacts, RuleReaction)
	dormant.Unless(anyOfKind(Heal), RuleHeal)
	dormant.Unless(anyOfKind(Heal) || c.Says(OpHeal), RuleRevival)
	dormant.Unless(anyAction(func(a Action) bool { return a.Dashes > 0 }) || c.Says(OpDash), RuleDash)
	dormant.Unless(anyOfKind(Charge), RuleCharge)
	dormant.Unless(anyOfKind(Insult), RuleInsult)
	dormant.Unless(anyOfKind(Swap), RuleSwap)
	dormant.Unless(c.anyHero(func(h Hero) bool { return h.Flank > 0 }), RuleFlank)
	dormant.Unless(c.anyHero(func(h Hero) bool { return h.Hat > 0 }), RuleHat)
	dormant.Unless(anyAction(func(a Action) bool { return a.Tackle }), RuleTackle)
	dormant.Unless(anyAction(func(a Action) bool { return !a.IsSpell() && a.Bonus != NoSymbol }), RuleLethal)
	dormant.Unless(c.Injury != InjuryHarmless, RuleInjuryEffect)
	dormant.Unless(held.Has(Shielded), RuleShielded)
	dormant.Unless(held.Has(Advantaged), RuleAdvantaged)
	dormant.Unless(held.Has(Lucky), RuleLucky)
	dormant.Unless(held.Has(Blessed), RuleBlessed)
	dormant.Unless(held.Has(Burned), RuleBurned)
	dormant.Unless(held.Has(Poisoned), RulePoisoned)
	dormant.Unless(held.Has(Blinded), RuleBlinded)
	dormant.Unless(onHeroes.Has(Stunned) && c.StunHeroAP > 0 || onPrey.Has(Stunned) && c.StunPreyTime > 0, RuleStunned)
	return dormant
}

// Idle lists the parameters and rows that make no difference to this scenario.
func (c *Content) Idle() (idle spec.Idle) {
	idle.Except(c.InPlay.Heroes)
	idle.Except(c.InPlay.Gear)
	idle.Except(c.InPlay.Skills)
	prey := &c.PreyCard
	onHeroes, onPrey := c.statusesInPlay()
	onPrey &^= prey.Immune
	heals := len(c.Party) > 1 && c.anyHero(func(h Hero) bool { return h.Heal != nil })
	idle.Unless(c.Scenario.Get(paramHatWearer).Index() >= 0, paramHatResistance)
	idle.Unless(prey.Vampirism > 0 || c.boosts(TraitVampirism), paramVampirismReactionsOnly)
	idle.Unless(slices.ContainsFunc(c.PreyAttacks, func(a PreyAttack) bool { return a.Pierce }), paramPierce)
	idle.Unless(prey.Reacts && c.LongestPush > 0, paramPushProvokes)
	idle.Unless(c.Says(OpMark), paramMarkedHits, paramMarkedAnywhere)
	idle.Unless(heals, paramHealSplits)
	idle.Unless(heals || c.Says(OpHeal, OpInjure), paramInjury)
	idle.Unless(onHeroes.Has(Shielded), paramShieldedWhole)
	idle.Unless(onHeroes.Has(Advantaged), paramAdvantagedDice)
	idle.Unless(onHeroes.Has(Blessed), paramBlessedSuccess)
	idle.Unless(onHeroes.Has(Stunned), paramStunHeroAP)
	idle.Unless(onPrey.Has(Stunned), paramStunPreyTime)
	idle.Unless((onHeroes | onPrey).Has(Burned), paramBurnLasts)
	idle.Unless(c.hasTrait("burn"), paramBurnSymbol)
	idle.Unless(c.hasTrait("tackle"), paramTackle)
	idle.Unless(c.hasTrait("lethal") && !c.fateStopsTraits, paramLethalSymbol)
	idle.Unless(prey.Fate && (c.hasTrait("lethal") || c.hasTrait("stun")), paramFateStopsTraits)
	return idle
}

// Says reports whether any text in play has one of some verbs.
func (c *Content) Says(ops ...uint8) bool {
	return slices.ContainsFunc(c.Effects, func(e Effect) bool { return slices.Contains(ops, e.Op) })
}

func (c *Content) boosts(traits ...cards.Trait) bool {
	return slices.ContainsFunc(traits, c.Code.Boosted.Has)
}

func (c *Content) anyHero(has func(Hero) bool) bool { return slices.ContainsFunc(c.Party, has) }

// hasTrait reports whether a weapon in play has a Trait, whatever the parameters make of it.
func (c *Content) hasTrait(trait string) bool {
	has := func(phrase spec.Step) bool { return phrase.Op == opWeapon && phrase.Has(trait) }
	return slices.ContainsFunc(c.held(), func(row spec.Row) bool {
		return slices.ContainsFunc(row.Get("effect").Steps(), has)
	})
}

// statusesInPlay returns the Statuses that some card gives the Heroes, and those that one offers the Prey.
func (c *Content) statusesInPlay() (onHeroes, onPrey Status) {
	onHeroes, onPrey = c.onHeroes, c.onPrey
	for _, h := range c.Party {
		onHeroes |= h.Renews
		for _, a := range h.Actions {
			switch {
			case !a.Attacks():
				onHeroes |= a.Grants
			case a.Burn != NoSymbol:
				onPrey |= a.Grants | Burned
			default:
				onPrey |= a.Grants
			}
		}
	}
	return onHeroes, onPrey
}
