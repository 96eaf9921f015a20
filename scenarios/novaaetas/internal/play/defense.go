package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

// DefenseDice returns the dice with which a Hero meets an Attack, before Injuries.
func DefenseDice(c *content.Content, who sim.Actor, a *content.PreyAttack) int {
	dice := &c.Party[who].Dice
	switch {
	case a.Psychic():
		return dice[content.Mind]
	case c.Pierce == content.SkipsOneDie && a.Pierce:
		return max(1, dice[content.Physique]-1)
	}
	return dice[content.Physique]
}

func (g *Game) beginDefense(step Step) {
	switch a := &g.PreyAttacks[step.attack()]; {
	case !g.Lasting:
		g.rollDefense(step)
	case g.Standing.Has(step.hero):
		step.kind = rollDefenseStep
		g.announce(ThePrey, step.hero, meansOf(a.Card, a.Psychic()), step)
	}
}

func (g *Game) rollDefense(step Step) {
	who, a := step.hero, &g.PreyAttacks[step.attack()]
	if !g.Standing.Has(who) {
		return
	}
	dice := DefenseDice(g.Content, who, a)
	if !a.Psychic() && dice < g.Party[who].Dice[content.Physique] {
		g.fire(content.RulePierce)
	}
	if g.boosted != 0 {
		g.credit(who, content.TraitDefenseDice, defendsWith(a).Trait(), content.TraitArmour)
		g.credit(ThePrey, content.TraitHits, content.TraitThreshold, content.TraitDamage)
		dice += g.ExtraDefenseDice(who, a)
	}
	if g.Test.Against, g.Test.Hits = step.attack(), g.HitsOn(who, a, step.extraHits()); g.rec.Narrating() {
		g.tellAttack(who, a)
	}
	g.Past[who].Attacked++
	g.Past[who].Unanswered++
	g.beginTest(DefenseTest, who, dice, g.ThresholdOf(a))
}

// HitsOn returns an Attack's Hits on a Hero, or a psychic one's Wounds.
func (g *Game) HitsOn(who sim.Actor, a *content.PreyAttack, extra int) int {
	hits := a.Hits + extra
	if a.Psychic() {
		return hits
	}
	if g.MarkedHits > 0 && g.Marked.Has(who) {
		hits += g.MarkedHits
	}
	if g.Prey.Statuses.Has(content.Blinded) {
		hits--
	}
	return max(0, hits+g.boost(content.TraitHits, ThePrey))
}

// WoundsPast returns the Wounds that get past a Defense Test. Each success cancels a Hit, but a psychic Attack
// is all or nothing.
func WoundsPast(a *content.PreyAttack, hits, successes int) int {
	switch {
	case !a.Psychic():
		return max(0, hits-successes)
	case successes < a.Needed:
		return hits
	}
	return 0
}

// wholeAttack is more Wounds than any Attack has.
const wholeAttack = 999

// Cover returns how many Wounds of an Attack a Hero's Shielded and armour can each take.
func Cover(c *content.Content, h *Model, a *content.PreyAttack) (shield, armour int) {
	if a.Psychic() {
		return 0, 0
	}
	if h.Statuses.Has(content.Shielded) && (c.Pierce != content.SkipsShieldedToo || !a.Pierce) {
		shield = 1
		if c.ShieldedWhole {
			shield = wholeAttack
		}
	}
	if !a.Pierce || c.Pierce == content.SkipsOneDie {
		armour = h.Armour
	}
	return shield, armour
}

func (g *Game) resolveDefense(t *Test) {
	who, a := t.Hero, &g.PreyAttacks[t.Against]
	past := WoundsPast(a, t.Hits, t.Successes)
	wounds, lands := g.WithExtraWounds(past, ThePrey, who), t.Successes < a.Needed
	if a.Psychic() {
		g.fireOnceIf(lands, content.RulePsychicDefense)
	} else {
		if g.Prey.Statuses.Discard(content.Blinded) {
			g.fire(content.RuleBlinded)
		}
		if g.fireOnceIf(past < t.Hits, content.RuleDefense); wounds > 0 {
			wounds = g.absorb(who, a, wounds)
		}
		lands = wounds > 0
	}
	if g.Lasting {
		g.raiseResult(ThePrey, who, min(wounds, g.Heroes[who].HealthLeft()), meansOf(a.Card, a.Psychic()))
	}
	if lands {
		g.sufferAttack(who, a, wounds)
	}
}

// absorb spends Shielded, then armour, on a physical Attack's Wounds and returns those that are left.
func (g *Game) absorb(who sim.Actor, a *content.PreyAttack, wounds int) int {
	h := &g.Heroes[who]
	shield, armour := Cover(g.Content, h, a)
	if shield > 0 {
		g.fire(content.RuleShielded)
		h.Statuses.Discard(content.Shielded)
		g.tellChange(who, "is no longer ", content.Shielded)
		wounds = max(0, wounds-shield)
	}
	if h.Statuses.Has(content.Shielded) || wounds > 0 && armour < h.Armour {
		g.fire(content.RulePierce)
	}
	if taken := min(wounds, armour); taken > 0 {
		g.fire(content.RuleResistance)
		if h.Armour -= taken; g.rec.Narrating() {
			g.rec.Say("wounds", "%s's armour takes %d and can take %d more", g.name(who), taken, h.Armour)
		}
		wounds -= taken
		// The Hero's own armour goes first.
		if h.Armour < g.Party[who].Hat {
			g.fire(content.RuleHat)
		}
	}
	return wounds
}

func (g *Game) sufferAttack(who sim.Actor, a *content.PreyAttack, wounds int) {
	taken := g.takeWounds(who, wounds)
	if g.VampirismOnCards || a.Reaction {
		g.vampirism(who, taken)
	}
	if g.checkKO(who); g.Standing.Has(who) {
		g.afflict(who, a.Harm)
		if a.Push > 0 {
			g.push(who, a.Push, g.PushProvokes && !a.Reaction)
		}
	}
}
