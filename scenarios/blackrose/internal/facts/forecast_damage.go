package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// What a plan takes a cube of damage to be worth, in hundredths of a point, and how many cubes it counts on
// converting, with what chance in percent. A converted cube is worth two thirds of a new one.
const (
	plannedDamage      = 42
	plannedConversions = 3
	conversionChance   = 70
)

// dealtEarlier returns the damage that the effect has already put on a model.
func (g *guess) dealtEarlier(m modelID) int {
	if g.dealtTo == m {
		return int(g.dealt)
	}
	return 0
}

// harm forecasts damage on a model, and returns how much is placed.
func (d *Describer) harm(g *guess, m modelID, n int) int {
	if m == play.Imagined {
		d.add(Damage, n)
		d.addHundredths(DefeatPoints, n*plannedDamage)
		d.progress(content.OnDeals, board.Nowhere, 0, n)
		return n
	}
	if !d.InLodge.Has(m) || !d.CanHarm(&g.Scope, g.Actor, m) {
		return 0
	}
	if d.provoking {
		d.blows += n * kit.OneIf(m == modelID(d.me))
		return n
	}
	if g.Actor == d.Rose && d.inRules != 0 {
		return d.harmByRule(g, m, n)
	}
	earlier, health := g.dealtEarlier(m), d.Health(m)
	total := d.DamageOn(m) + earlier
	if n = min(d.AfterArmour(m, n), health-total, int(d.Pools[g.Actor])); n <= 0 {
		return 0
	}
	g.dealtTo, g.dealt = m, uint8(earlier+n)
	g.Hits++
	d.progress(content.OnDeals, board.Nowhere, 0, n)
	if m.IsMage() {
		before := d.rank(&d.Models[m].Damage, g.Actor, earlier)
		d.add(Damage, n)
		d.damageTo(sim.Actor(m), n)
		d.defeatPayout(before, before.adding(n), total, total+n, health)
	} else {
		d.add(EvocationDamage, n)
		d.progress(content.OnHandlesEvocation, board.Nowhere, 0, n)
	}
	if d.provokeByBlow(g, content.OnDamaged, m, n); total+n == health {
		g.Defeated++
		d.defeat(g, m)
	}
	return n
}

// harmByRule counts the Rose's damage only where it falls on the deciding mage.
func (d *Describer) harmByRule(g *guess, m modelID, n int) int {
	if victim := *g; m == modelID(d.me) {
		victim.Actor, victim.Self = d.me, m
		d.suffer(&victim, n)
		g.suffered = victim.suffered
	}
	return n
}

// defeat forecasts what the last blow on a model brings.
func (d *Describer) defeat(g *guess, m modelID) {
	if d.raising(g, content.OnDefeats, m, d.Models[m].Place); m.IsMage() {
		d.trophy(g)
		return
	}
	d.provokeByBlow(g, content.OnLost, m, int(d.Models[m].Kind))
	if d.add(EvocationKills, 1); m == play.Servant {
		d.gain(d.ServantPoints)
		d.becomeChampion()
		d.changeMention(g.Actor, content.CountChampionTokens, 1)
	}
}

func (d *Describer) trophy(g *guess) {
	d.add(Trophies, 1)
	d.changeMention(g.Actor, content.CountTrophies, 1)
	d.raising(g, content.OnTakesTrophy, play.NoModel, board.Nowhere)
}

func (d *Describer) suffer(g *guess, n int) {
	if d.provoking {
		d.blows += n * kit.OneIf(g.Self == modelID(d.me))
		return
	}
	left := d.healthLeft(g.Self) - int(g.suffered)
	if n = min(n, left); n <= 0 {
		return
	}
	g.suffered += uint8(n)
	if d.add(SelfDamage, n); n < left || !g.Self.IsMage() {
		return
	}
	mage := &d.Mages[g.Self]
	d.add(SelfDefeat, 1)
	d.mention(-d.Mention.PerDuality * int(mage.Duality))
	d.changeMention(g.Actor, content.CountTrophiesLost, 1)
	d.changeMention(g.Actor, content.CountDefeats, 1)
	d.raising(g, content.OnDefeated, play.NoModel, board.Nowhere)
}

func (d *Describer) convertDamage(g *guess, m modelID, n int) int {
	if m == play.Imagined {
		// A plan counts on little more damage than there is now.
		most := 0
		for foe := range (d.hostile & play.MageModels).All {
			most = max(most, d.Models[foe].Damage.Besides(g.Actor))
		}
		n = min(n, plannedConversions, most+1)
		d.addHundredths(Conversions, n*conversionChance)
		d.addHundredths(DefeatPoints, n*plannedDamage*2/3)
		return n
	}
	damage := &d.Models[m].Damage
	if n = min(n, damage.Besides(g.Actor)); n == 0 || !m.IsMage() || !d.CanHarm(&g.Scope, g.Actor, m) || g.Defeated > 0 {
		return 0
	}
	before, total := d.rank(damage, g.Actor, g.dealtEarlier(m)), d.DamageOn(m)+g.dealtEarlier(m)
	d.add(Conversions, n)
	d.defeatPayout(before, d.converting(*damage, g.Actor, before, n), total, total, d.Health(m))
	return n
}
