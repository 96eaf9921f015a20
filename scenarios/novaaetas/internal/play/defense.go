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

func (g *Game) beginDefense(who sim.Actor, id content.AttackID) {
	a := &g.PreyAttacks[id]
	dice := DefenseDice(g.Content, who, a)
	if !a.Psychic() && dice < g.Party[who].Dice[content.Physique] {
		g.fire(content.RulePierce)
	}
	if g.rec.Narrating() {
		g.tellAttack(who, a)
	}
	g.Test.Against = id
	g.beginTest(DefenseTest, who, dice, a.Threshold)
}

// HitsOn returns an Attack's Hits on a Hero, or a psychic one's Wounds.
func (g *Game) HitsOn(who sim.Actor, a *content.PreyAttack) int {
	hits := a.Hits
	if a.Psychic() {
		return hits
	}
	if g.MarkedHits > 0 && g.Marked.Has(who) {
		hits += g.MarkedHits
	}
	if g.Prey.Statuses.Has(content.Blinded) {
		hits--
	}
	return max(0, hits)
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

// Cover returns how many Wounds of an Attack a Hero's Shielded and armour can each take.
func Cover(c *content.Content, h *Model, a *content.PreyAttack) (shield, armour int) {
	if a.Psychic() {
		return 0, 0
	}
	if h.Statuses.Has(content.Shielded) && (c.Pierce != content.SkipsShieldedToo || !a.Pierce) {
		shield = 1
		if c.ShieldedWhole {
			shield = a.Hits + c.MarkedHits
		}
	}
	if !a.Pierce || c.Pierce == content.SkipsOneDie {
		armour = h.Armour
	}
	return shield, armour
}

func (g *Game) resolveDefense(who sim.Actor, id content.AttackID, successes int) {
	a := &g.PreyAttacks[id]
	if a.Psychic() {
		if successes < a.Needed {
			g.fireOnce(content.RulePsychicDefense)
			g.sufferAttack(who, id, a.Hits)
		}
		return
	}
	hits := g.HitsOn(who, a)
	if g.Prey.Statuses.Discard(content.Blinded) {
		g.fire(content.RuleBlinded)
	}
	wounds := WoundsPast(a, hits, successes)
	g.fireOnceIf(wounds < hits, content.RuleDefense)
	if wounds > 0 {
		if wounds = g.absorb(who, a, wounds); wounds > 0 {
			g.sufferAttack(who, id, wounds)
		}
	}
}

// absorb spends Shielded, then armour, on a physical Attack's Wounds and returns those that are left.
func (g *Game) absorb(who sim.Actor, a *content.PreyAttack, wounds int) int {
	h := &g.Heroes[who]
	shield, armour := Cover(g.Content, h, a)
	if shield > 0 {
		g.fire(content.RuleShielded)
		h.Statuses.Discard(content.Shielded)
		wounds = max(0, wounds-shield)
	}
	if h.Statuses.Has(content.Shielded) || wounds > 0 && armour < h.Armour {
		g.fire(content.RulePierce)
	}
	if taken := min(wounds, armour); taken > 0 {
		g.fire(content.RuleResistance)
		h.Armour -= taken
		wounds -= taken
		// The Hero's own armour goes first.
		if h.Armour < g.Party[who].Hat {
			g.fire(content.RuleHat)
		}
	}
	return wounds
}

func (g *Game) sufferAttack(who sim.Actor, id content.AttackID, wounds int) {
	taken := g.takeWounds(who, wounds)
	if g.VampirismOnCards || id == content.Reaction {
		g.vampirism(who, taken)
	}
	if g.checkKO(who); g.Standing.Has(who) {
		a := &g.PreyAttacks[id]
		g.afflict(who, a.Harm)
		if a.Push > 0 {
			g.push(who, a.Push, g.PushProvokes && id != content.Reaction)
		}
	}
}
