package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// A fixed boost is added to its model's traits when it begins. Any other is worked out whenever its trait is read.

const rareTraits cards.Traits = 1<<content.TraitAura | 1<<content.TraitNight | 1<<content.TraitSpellImmunity

// Trait returns a lasting number on a model.
func (g *Game) Trait(m ModelID, trait content.Trait) int {
	if g.Varying != 0 {
		return g.varied(m, trait)
	}
	return int(g.Models[m].Traits[trait])
}

func (g *Game) boost(m ModelID, trait content.Trait, by int8) {
	if g.Models[m].Traits[trait] += by; rareTraits.Has(trait) {
		g.rarelyBoosted.Add(m)
	}
}

// withRareTraits returns at least the models with an aura, Night or immunity to spells.
func (g *Game) withRareTraits() ModelSet {
	if g.Varying&rareTraits != 0 {
		return g.InPlay
	}
	return g.rarelyBoosted
}

// startBoost carries out a boost that an effect has reached.
func (g *Game) startBoost(step *Step, in *content.Instruction) {
	if !in.Fixed {
		g.leaveBehind(step, g.BoostSize(&step.Scope, in))
		return
	}
	mage, trait := ModelID(step.Actor), content.Trait(in.Word)
	boost := int8(min(int(in.Amount.Base), max(0, content.MaxAmount-int(g.Models[mage].Traits[trait]))))
	g.Mages[mage].Boosts[trait] += boost
	g.boost(mage, trait, boost)
}

// BoostSize is negative for one that reduces.
func (g *Game) BoostSize(sc *Scope, in *content.Instruction) int {
	return int(in.Sign) * max(-content.MaxAmount, min(g.Value(sc, in.Amount.Expr), content.MaxAmount))
}

// BoostedBy returns those of some models that a boost is for, whatever its condition.
func (g *Game) BoostedBy(sc *Scope, in *content.Instruction, models ModelSet) ModelSet {
	switch {
	case in.Pick.Sort != 0:
		return ModelSet(g.Select(sc, &in.Pick, models))
	case in.Yours:
		return models & kit.Only(ModelID(sc.Actor))
	}
	return models & kit.Only(sc.Target)
}

func (g *Game) varied(m ModelID, trait content.Trait) int {
	n := int(g.Models[m].Traits[trait])
	if !(g.Varying &^ g.boosting).Has(trait) || !g.InPlay.Has(m) {
		return n
	}
	g.boosting.Add(trait)
	for _, at := range g.RuleBoosts {
		w := g.ruleWatcher(at)
		n += g.boostOf(&w, m, trait)
	}
	for i := range g.boosts.All {
		n += g.boostOf(&g.Watchers[i], m, trait)
	}
	g.boosting.Remove(trait)
	return max(-content.MaxAmount, min(n, content.MaxAmount))
}

func (g *Game) boostOf(w *Watcher, m ModelID, trait content.Trait) int {
	in := &g.Code[w.Trigger]
	if content.Trait(in.Word) != trait {
		return 0
	}
	var sc Scope
	if g.resume(&sc, w); !g.BoostedBy(&sc, in, g.rivalsFor(&in.Pick, m)).Has(m) {
		return 0
	}
	if in.Pick.Sort != 0 {
		g.TargetModel(&sc, m)
	}
	if !g.holds(&sc, in.If) {
		return 0
	}
	size := int(w.size)
	if !w.lasting {
		size = g.BoostSize(&sc, in)
	}
	// Bots ask only while the game waits. A replay names the rule the first time.
	if rule, ruled := g.Text.CardAt(w.Trigger).Rule(); ruled && size != 0 && !g.waiting && g.rec != nil && !g.rec.Fired(rule) {
		g.rec.Rule(rule)
	}
	return size
}
