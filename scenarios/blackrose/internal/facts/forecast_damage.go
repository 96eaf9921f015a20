package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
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
		d.defeatPayout(before, before.adding(n), total, total+n, health)
	} else {
		d.add(EvocationDamage, n)
		d.progress(content.OnHandlesEvocation, board.Nowhere, 0, n)
	}
	if total+n == health {
		g.Defeated++
		d.defeat(g.Actor, m)
	}
	return n
}

// defeat forecasts what the last blow on a model brings.
func (d *Describer) defeat(by sim.Actor, m modelID) {
	if m == d.AvatarModel && d.InForce[content.DeathAndRebirth] ||
		!m.IsMage() && d.InForce[content.Hunter] && d.CardOf(m).Family == content.Beast {
		d.changeMention(by, content.MentionAvatarCubes, 1)
	}
	if m.IsMage() {
		if d.trophy(by); m == d.AvatarModel && d.InForce[content.FreeWill] {
			d.mention(d.Mention.PerDuality * int(play.MaxDuality-d.Mages[by].Duality))
		}
		return
	}
	if d.add(EvocationKills, 1); m == play.Servant {
		if d.gain(d.ServantPoints); !d.Champion().Has(by) {
			d.gain(d.Numbers[content.EternalGlory])
		}
		d.changeMention(by, content.MentionChampionTokens, 1)
	}
}

func (d *Describer) trophy(by sim.Actor) {
	d.add(Trophies, 1)
	d.changeMention(by, content.MentionFewestTrophies, -1)
}

// changeMention forecasts a change in a count, if it is the one that Honorable Mention ranks.
func (d *Describer) changeMention(a sim.Actor, count content.MentionCount, change int) {
	if d.Mention.Count != count || change == 0 {
		return
	}
	counts := d.MentionCounts()
	before := d.MentionForRank(a, &counts)
	counts[a] = uint8(int(counts[a]) + change)
	d.mention(d.MentionForRank(a, &counts) - before)
	d.add(MentionSteps, change*d.Mention.Payout.First)
}

// mention reports a change in Honorable Mention, which in the last round is as good as points.
func (d *Describer) mention(change int) {
	if d.add(Mention, change); d.lastRound {
		d.gain(change)
	}
}

func (d *Describer) suffer(g *guess, n int) {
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
	d.changeMention(g.Actor, content.MentionTrophiesLost, 1)
	if d.InForce[content.AstralRecovery] {
		d.changeMention(g.Actor, content.MentionAvatarCubes, -int(mage.CubesOnAvatar))
	}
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
