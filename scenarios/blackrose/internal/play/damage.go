package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// CanHarm reports whether an actor's cubes may go on a model: nobody damages their own side.
func (g *Game) CanHarm(sc *Scope, by sim.Actor, m ModelID) bool {
	return g.InPlay.Has(m) && g.OwnerOf(m) != by && (m != sc.Self || by != sc.Actor)
}

// Boosted returns the damage of a hit after the dealer's boosts.
func (g *Game) Boosted(sc *Scope, n int) int {
	if n == 0 {
		return 0
	}
	n += g.Trait(sc.Self, content.TraitDamage)
	if boost := g.Trait(sc.Self, content.TraitCombatDamage); boost != 0 && g.spellTags(sc)&content.Combat.Tag() != 0 {
		n += boost
	}
	return max(0, n)
}

// AfterArmour returns the damage of a hit that gets through to a model.
func (g *Game) AfterArmour(m ModelID, n int) int {
	if n <= 0 {
		return 0
	}
	if n >= 2 {
		n -= g.Trait(m, content.TraitHeavyArmour)
	}
	n -= g.Trait(m, content.TraitArmour)
	if limit := g.Trait(m, content.TraitHitLimit); limit > 0 {
		n = min(n, limit)
	}
	return max(0, n)
}

// inflict schedules a hit. With the tag ByRose it comes from the Rose herself, and from no model.
func (g *Game) inflict(sc *Scope, by sim.Actor, victim ModelID, n int, tags content.Tags, parent uint8) {
	if n <= 0 || !g.CanHarm(sc, by, victim) {
		return
	}
	hit := g.push(stepHit)
	hit.Actor, hit.Self, hit.Target, hit.parent = by, NoModel, victim, parent
	if tags&content.ByRose == 0 && sc.Origin != fromEvent && sc.Self != NoModel {
		hit.Self, n, tags = sc.Self, g.Boosted(sc, n), tags|content.ByModel
		if sc.Self.IsMage() {
			tags |= content.ByMage
		}
		if sc.isSpell() {
			tags |= content.BySpell
		}
	}
	if by == g.Rose {
		tags |= content.ByRose
	}
	hit.tags, hit.Left, hit.inCell = tags, int16(n), sc.inCell || sc.reachesCells()
}

// roseInflicts is damage that a rule has the Rose deal.
func (g *Game) roseInflicts(victim ModelID, n int) {
	g.inflict(&Scope{Actor: g.Rose, Self: NoModel}, g.Rose, victim, n, content.ByRose, 0)
}

// hitAnnounced is the stage of a hit that Protections have been told of.
const hitAnnounced = 1

// landHit first lets Protections at a hit, then places its cubes.
func (g *Game) landHit(hit *Step) {
	victim := hit.Target
	if !g.InLodge.Has(victim) && (!hit.inCell || !g.InPlay.Has(victim)) {
		hit.finish()
		return
	}
	h := Happening{Kind: content.OnHit, Subject: victim, Other: hit.Self, Actor: g.OwnerOf(victim), dealer: hit.Actor,
		Room: g.Models[victim].Place, Amount: Raised(0, int(hit.Left)), Tags: hit.tags}
	if hit.stage != hitAnnounced {
		hit.stage = hitAnnounced
		if g.raise(&h); !g.isNext(hit) {
			return
		}
	}
	hit.finish()
	health := g.Health(victim)
	n := g.takeCubes(hit.Actor, min(g.AfterArmour(victim, int(hit.Left)), max(0, health-g.DamageOn(victim))))
	g.Models[victim].Damage.add(hit.Actor, n)
	falls := g.DamageOn(victim) >= health
	g.report(hit, Result{Done: uint8(n), Hits: uint8(min(n, 1)), Defeated: uint8(kit.OneIf(falls))})
	if n > 0 {
		if victim.IsMage() {
			g.Mages[victim].DamagedBy |= sim.Only(hit.Actor)
		}
		if g.rec.Narrating() {
			g.rec.Say("damage", "%s takes %d damage from %s, now %d of %d",
				g.modelName(victim), n, g.actorName(hit.Actor), g.DamageOn(victim), health)
		}
		h.Kind, h.Amount = content.OnDamaged, uint8(n)
		g.raise(&h)
		h.Kind, h.Subject, h.Other, h.Actor = content.OnDeals, hit.Self, victim, hit.Actor
		if g.raise(&h); !victim.IsMage() {
			h.Kind = content.OnHandlesEvocation
			g.raise(&h)
		}
	}
	if falls {
		g.defeat(victim, hit.Actor, hit.Self, true)
	}
}

// pendingHit returns the hit that Protections are being sprung against, or nil.
func (g *Game) pendingHit() *Step {
	for i := g.Steps.Len() - 1; i >= 0; i-- {
		if step := g.Steps.At(i); step.Kind == stepHit && step.stage == hitAnnounced {
			return step
		}
	}
	return nil
}

// ignoreDamage takes damage off the pending hit, and returns how much.
func (g *Game) ignoreDamage(n int) int {
	hit := g.pendingHit()
	if hit == nil {
		return 0
	}
	n = min(n, int(hit.Left))
	hit.Left -= int16(n)
	return n
}

// redirectDamage moves it to another model, whose Protections get no chance.
func (g *Game) redirectDamage(to ModelID, n int) int {
	if !g.InLodge.Has(to) {
		return 0
	}
	if n = g.ignoreDamage(n); n > 0 {
		hit := g.pendingHit()
		moved := g.push(stepHit)
		moved.Scope, moved.tags, moved.stage = hit.Scope, hit.tags, hitAnnounced
		moved.Target, moved.Left = to, int16(n)
	}
	return n
}

// attack is a physical attack on the target.
func (g *Game) attack(step *Step, bonus int) {
	attacker, victim := step.Self, step.Target
	if !g.InLodge.Has(victim) || !g.InLodge.Has(attacker) || !g.CanHarm(&step.Scope, step.Actor, victim) {
		return
	}
	room := g.Models[victim].Place
	g.raise(&Happening{Kind: content.OnAttacks, Subject: attacker, Other: victim, Actor: step.Actor, Room: room})
	victims := kit.Only(victim)
	if g.Trait(attacker, content.TraitSweep) > 0 {
		victims = g.Occupants[room]
	}
	blow := step.Scope
	blow.Origin = FromAction
	for m := range victims.All {
		g.inflict(&blow, step.Actor, m, g.Count(&blow, content.CountStrength)+bonus, content.ByAttack, step.depth)
	}
	g.convertDamage(&step.Scope, step.Actor, victim, g.Trait(attacker, content.TraitConverting))
}

func (g *Game) convertDamage(sc *Scope, by sim.Actor, m ModelID, n int) int {
	if n <= 0 || !g.CanHarm(sc, by, m) {
		return 0
	}
	g.raise(&Happening{Kind: content.OnConvertsDamage, Subject: sc.Self, Other: m, Actor: by, Room: g.Models[m].Place,
		Tags: sc.spellCause()})
	if n = g.pushSwap(by, by, m, board.Nowhere, n); n > 0 && g.rec.Narrating() {
		g.rec.Say("convert", "%s converts %d damage on %s", g.actorName(by), n, g.modelName(m))
	}
	return n
}

func (g *Game) heal(by sim.Actor, healer, m ModelID, n int) int {
	if n = min(n, g.DamageOn(m)); n <= 0 {
		return 0
	}
	if g.noteHealing(m, n); !m.IsMage() {
		g.raise(&Happening{Kind: content.OnHandlesEvocation, Subject: healer, Other: m, Actor: by,
			Room: g.Models[m].Place, Amount: uint8(n)})
	}
	return g.pushSwap(by, NoColour, m, board.Nowhere, n)
}

// healMagesDamage heals the rightmost cubes that are not the Rose's.
func (g *Game) healMagesDamage(m ModelID, n int) int {
	cubes := &g.Models[m].Damage
	n = min(n, cubes.Besides(g.Rose))
	for range n {
		colour := cubes.rightmost(g.Rose)
		cubes.swap(colour, NoColour)
		g.Pools[colour]++
	}
	g.noteHealing(m, n)
	return n
}

func (g *Game) noteHealing(m ModelID, n int) {
	if n == 0 {
		return
	}
	if g.rec.Narrating() {
		g.rec.Say("heal", "%s heals %d damage", g.modelName(m), n)
	}
	g.raise(&Happening{Kind: content.OnHealed, Subject: m, Other: NoModel, Actor: g.OwnerOf(m), Room: g.Models[m].Place,
		Amount: uint8(n)})
}
