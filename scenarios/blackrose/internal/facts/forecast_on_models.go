package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// lowPool is the number of cubes under which a mage wants more.
const lowPool = 10

// affectTargets forecasts an instruction that acts on each targeted model, or on the imagined one.
func (d *Describer) affectTargets(in *instruction, g *guess) program {
	if !g.hasTarget() {
		g.Result = play.Result{}
		return in.Next
	}
	n, models := d.amount(g, &in.Amount), kit.Only(play.Imagined)
	g.Result = play.Result{}
	if g.Target != play.Imagined && (!d.planning || !g.Area) {
		if models = d.Affected(&g.Scope, in.Op); models != 0 {
			models = d.Exposed(&g.Scope, models)
		}
	}
	for m := range models.All {
		var done int
		switch {
		case in.Op == content.OpDamage:
			done = d.damage(in, g, m, n)
		case in.Op.ActsOnMages():
			done = d.affectMage(in, g, m, n)
		default:
			done = d.affect(in, g, m, n)
		}
		g.Note(done, max(n, done))
	}
	return in.Next
}

// favour is 1 for a model on the actor's side and -1 for another's. An imagined one is whichever suits the effect.
func (d *Describer) favour(g *guess, m modelID) int {
	if m == play.Imagined || d.OwnerOf(m) == g.Actor {
		return 1
	}
	return -1
}

func (d *Describer) damage(in *instruction, g *guess, m modelID, n int) (done int) {
	if in.Tags&content.ByRose != 0 && d.favour(g, m) > 0 {
		d.add(Healing, -n)
		return 1
	}
	return d.harm(g, m, d.Boosted(&g.Scope, n))
}

func (d *Describer) affect(in *instruction, g *guess, m modelID, n int) (done int) {
	switch in.Op {
	case content.OpConvertDamage:
		if in.Tags&content.ByRose == 0 {
			return d.convertDamage(g, m, n)
		}
	case content.OpHeal:
		switch {
		case m == play.Imagined:
			done = n / 2
		case in.NotRose:
			done = min(n, d.Models[m].Damage.Besides(d.Rose))
		case d.planning:
			done = min(n, d.DamageOn(m)+1)
		default:
			done = min(n, d.DamageOn(m))
		}
		if m == play.Imagined && g.victim && g.Summoned != m {
			d.add(Healing, -done)
		} else {
			d.add(Healing, done*d.favour(g, m))
		}
		return done
	case content.OpDefeat:
		if m == play.Imagined {
			d.add(Trophies, 1)
		} else {
			g.Defeated++
			d.defeat(g, m)
		}
	case content.OpRemove:
		switch {
		case m == play.Servant || m.IsMage():
			return 0
		case d.favour(g, m) > 0:
			d.add(EvocationKills, -1)
		default:
			g.Defeated++
			d.defeat(g, m)
		}
	case content.OpUpgrade:
		if d.Models[m].Upgrades == 0 && !m.IsMage() {
			d.add(Upgrades, d.favour(g, m))
		}
	case content.OpStrip:
		if d.Models[m].Upgrades == 0 {
			return 0
		}
		d.add(Upgrades, -d.favour(g, m))
	}
	return 1
}

func (d *Describer) affectMage(in *instruction, g *guess, m modelID, n int) (done int) {
	self, imagined, own := m == modelID(g.Actor), m == play.Imagined, &d.Mages[g.Actor]
	switch in.Op {
	case content.OpAttach:
		if !d.ModelFree(uint8(in.Word)) || d.AttachedTo(kit.Only(m)).Len() >= play.EvocationSlots {
			return 0
		}
		d.add(Umbras, 1)
		g.Summoned, g.kind = play.Imagined, uint8(in.Word)
	case content.OpAward:
		d.changePoints(g, m, n)
		return n
	case content.OpLose, content.OpSteal:
		if !imagined {
			n = min(n, int(d.Points[m]))
		}
		if d.changePoints(g, m, -n); in.Op == content.OpSteal {
			d.gain(n)
		}
		return n
	case content.OpTrophy, content.OpStealTrophy:
		d.trophy(g)
	case content.OpStealQuest:
		d.addIf(QuestsSolved, imagined || d.Mages[m].Solved > 0)
	case content.OpDiscard:
		if !imagined && !d.planning {
			n = min(n, d.HandSize(sim.Actor(m)))
		}
		if self {
			d.cards(-n)
		} else if m != d.AvatarModel { // its next Command is as good as the last
			d.cards(n)
		}
		return n
	case content.OpDiscardRandom, content.OpStealCard:
		if !imagined {
			n = min(n, d.Mages[m].Hand.Len())
		}
		d.cards(n * (kit.OneIf(in.Op == content.OpStealCard) + 1 - 2*kit.OneIf(self)))
		return n
	case content.OpTire:
		if !imagined {
			n = min(n, int(d.Mages[m].Tokens))
		}
		d.addHundredths(Actions, n*(whole/2-kit.OneIf(self)*whole*3/2))
		return n
	case content.OpJinx:
		immune := d.Trait(m, content.TraitJinxImmunity) > 0
		held := !imagined && in.Word >= 0 && d.Mages[m].Jinxes.Has(uint8(in.Word))
		if !self && !immune && !held {
			d.add(Jinxes, 1)
			d.burden(in.Word, g, m)
		}
		g.jinxed = true
	case content.OpUnjinx:
		if done = min(1, d.count(g, content.CountJinxes)); self {
			d.add(JinxesShed, done)
		} else {
			d.add(Jinxes, -done)
		}
		return done
	case content.OpBanish:
		if self {
			d.add(Actions, -1)
		}
	case content.OpGiveCrown:
		if d.Crown == g.Actor {
			d.add(Crown, -1)
		}
	case content.OpUnbrand:
		if self {
			d.mention(-d.Mention.PerBrand * int(own.Brand))
		}
	case content.OpMend:
		if self {
			if done = min(n, int(own.LockedCubes)); d.Pools[g.Actor] < lowPool {
				d.add(CubesFreed, done)
			}
			d.suffer(g, d.MendDamage(done, n))
			return done
		}
	}
	return 1
}

// gainsAsOwn reports whether a mage's points are those of whom the forecast is for. A rule or an Event is
// forecast for the deciding mage.
func (d *Describer) gainsAsOwn(g *guess, m modelID) bool {
	if (g.Self == play.NoModel || g.Actor == d.Rose) && d.inRules != 0 {
		return m == modelID(d.me)
	}
	return m == modelID(g.Actor)
}

func (d *Describer) changePoints(g *guess, m modelID, change int) {
	if d.gainsAsOwn(g, m) {
		d.gain(change)
	} else {
		d.rivalGains(sim.Actor(m), change)
	}
}
