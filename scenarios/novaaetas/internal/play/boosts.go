package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// boost returns what text now adds to a trait of a model. Like credit and raise, it is small enough to be inlined, so a
// mission without such text pays one test for it.
func (g *Game) boost(trait cards.Trait, who sim.Actor) int {
	if g.boosted == 0 {
		return 0
	}
	return g.addBoosts(trait, who)
}

func (g *Game) addBoosts(trait cards.Trait, who sim.Actor) int {
	return g.Machine.Boost(trait, ThingOf(who))
}

// credit counts the house rules that boost some traits of a model, as those take effect.
func (g *Game) credit(who sim.Actor, traits ...cards.Trait) {
	if g.boosted != 0 {
		g.creditBoosts(who, traits)
	}
}

func (g *Game) creditBoosts(who sim.Actor, traits []cards.Trait) {
	for _, trait := range traits {
		g.Machine.BoostFor(g.rec, trait, ThingOf(who))
	}
}

func asThreshold(n int) int { return min(max(n, content.LowestThreshold), content.Sides) }

func (g *Game) defense(printed int, kind cards.Trait) int {
	return asThreshold(printed + g.boost(kind, ThePrey) + g.boost(content.TraitDefense, ThePrey))
}

// DefenseAgainst returns what a die of an attack must show.
func (g *Game) DefenseAgainst(a *content.Action) int { return g.defense(a.Threshold, a.Defense()) }

// ThresholdOf returns what a die must show against an Attack of the Prey.
func (g *Game) ThresholdOf(a *content.PreyAttack) int {
	return asThreshold(a.Threshold + g.boost(content.TraitThreshold, ThePrey))
}

// ExtraWounds returns what text adds to the Wounds of an attack that wounds. It may be negative.
func (g *Game) ExtraWounds(attacker, defender sim.Actor) int {
	return g.boost(content.TraitDamage, attacker) - g.boost(content.TraitArmour, defender)
}

// WithExtraWounds applies that to what a roll gives.
func (g *Game) WithExtraWounds(wounds int, attacker, defender sim.Actor) int {
	if wounds == 0 || g.boosted == 0 {
		return wounds
	}
	return max(0, wounds+g.ExtraWounds(attacker, defender))
}

// ExtraDice returns what text adds to a Hero's attack or heal.
func (g *Game) ExtraDice(who sim.Actor, a *content.Action) int {
	if g.boosted == 0 {
		return 0
	}
	return g.addDice(who, a)
}

func (g *Game) addDice(who sim.Actor, a *content.Action) int {
	return g.boost(diceTrait(a), who) + g.boost(a.Test.Trait(), who)
}

func diceTrait(a *content.Action) cards.Trait {
	if a.Kind == content.Heal {
		return content.TraitHealDice
	}
	return content.TraitDice
}

// ExtraDefenseDice returns what text adds to a Hero's Test against an Attack.
func (g *Game) ExtraDefenseDice(who sim.Actor, a *content.PreyAttack) int {
	return g.boost(content.TraitDefenseDice, who) + g.boost(defendsWith(a).Trait(), who)
}

func defendsWith(a *content.PreyAttack) content.Characteristic {
	if a.Psychic() {
		return content.Mind
	}
	return content.Physique
}

// Vampirism returns what the Prey heals for each Wound that an Attack inflicts.
func (g *Game) Vampirism() int {
	return max(0, g.PreyCard.Vampirism+g.boost(content.TraitVampirism, ThePrey))
}

// ControlAreaOn returns the Control Area as it counts against a Hero.
func (g *Game) ControlAreaOn(who sim.Actor) int {
	return g.Party[who].ControlArea + g.boost(content.TraitControlArea, ThePrey)
}

func (g *Game) rangeOf(who sim.Actor, printed int) int {
	return min(max(1, printed+g.boost(content.TraitRange, who)), grid.MaxDistance)
}

// ReachOf returns the range that a Hero's best attack now has, by which moves are sorted into headings.
func (g *Game) ReachOf(who sim.Actor) int {
	if g.boosted == 0 {
		return g.Party[who].Reach
	}
	return g.rangeOf(who, g.Party[who].Reach)
}

// Reaches reports whether a Hero has range and sight for an attack.
func (g *Game) Reaches(who sim.Actor, a *content.Action) bool {
	return g.distanceTo(who) <= g.rangeOf(who, a.Range) && grid.Sees(g.Heroes[who].At, g.Prey.At, g.Field.Blocking)
}

func (g *Game) plainSquareCost() int {
	if g.hampered(g.Active, content.InjurySlowsMoves) {
		return 2
	}
	return 1
}

// refreshSquareCost follows the boosts, whose conditions may change with any move.
func (g *Game) refreshSquareCost() {
	g.SquareCost, g.routes.known = max(1, g.plainSquareCost()+g.boost(content.TraitMoveCost, g.Active)), false
}

// usableWithBoosts returns the actions that the active Hero can afford, less the attacks that are out of range.
func (g *Game) usableWithBoosts() (usable content.ActionSet) {
	chart := &g.HeroCard.Chart
	others := chart.NewStatus[g.Hero.Statuses] | chart.Conditional
	for i := range uint8(len(g.HeroCard.Actions)) {
		a := &g.HeroCard.Actions[i]
		usable.AddIf(i, g.Cost(a) <= g.AP && (others.Has(i) || a.Kind == content.Attack && g.Reaches(g.Active, a)))
	}
	return usable
}
