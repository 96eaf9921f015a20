package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// ModelFree reports whether the box still holds a model of a kind.
func (g *Game) ModelFree(kind uint8) bool { return g.KindsOut[kind] < g.Evocations[kind].Copies }

// Summonable returns the kinds that a summon's word allows and that have a free model.
func (g *Game) Summonable(sc *Scope, word int16) (kinds content.RowSet) {
	if word == content.WordSame {
		word = int16(sc.Amount)
	}
	if word >= 0 {
		kind := uint8(word)
		if int(kind) < len(g.Evocations) && g.Evocations[kind].Class < content.ClassAttached && g.ModelFree(kind) {
			kinds.Add(kind)
		}
		return kinds
	}
	for kind := range uint8(len(g.Evocations)) {
		card := &g.Evocations[kind]
		if card.Class < content.ClassForgotten && (word == content.WordAny || card.Small) && g.ModelFree(kind) {
			kinds.Add(kind)
		}
	}
	return kinds
}

// InTheWay returns the evocations of which one must go to make room for a kind: a mage has three, and one large.
func (g *Game) InTheWay(a sim.Actor, kind uint8) ModelSet {
	own := g.InPlay & SlotsOf(a)
	if g.Evocations[kind].Class == content.ClassLarge {
		for m := range own.All {
			if g.CardOf(m).Class == content.ClassLarge {
				return kit.Only(m)
			}
		}
	}
	if own.Len()+kit.OneIf(a == g.Rose && g.ServantTakesSlot) >= EvocationSlots {
		return own
	}
	return 0
}

// summon settles the kind, which then stands in the step's row, and then the slot.
func (g *Game) summon(step *Step) {
	a, room := step.Actor, g.RoomOf(&step.Scope)
	if step.stage == 0 {
		kinds := g.Summonable(&step.Scope, step.Row)
		if !room.IsRoom() || kinds == 0 || !g.CanEnter(&step.Scope, room) {
			g.failToSummon(step, room)
			return
		}
		if kinds.Len() > 1 {
			offerEach(g, MoveSummon, kinds)
			move, ok := g.decide(a)
			if !ok {
				return
			}
			kinds = kit.Only(move.Row())
		}
		step.stage, step.Row = 1, int16(kinds.First())
	}
	kind := uint8(step.Row)
	if inTheWay := g.InTheWay(a, kind); inTheWay != 0 {
		if a == g.Rose {
			if g.ServantTakesSlot && inTheWay.Len() == EvocationSlots-1 {
				g.rec.Rule(content.RuleServantSlot)
			}
			g.failToSummon(step, room)
			return
		}
		g.offerPass()
		offerEach(g, MoveReplace, inTheWay)
		move, replaces := g.decideLast(step)
		if !g.waiting {
			g.rec.Rule(content.RuleSlots)
		}
		if !replaces {
			return
		}
		g.dismiss(move.Model())
	}
	m := (SlotsOf(a) &^ g.InPlay).First()
	step.finish()
	g.report(step, Result{Done: 1})
	g.parentOf(step).Summoned = m
	first := g.noteFamily(step, g.Evocations[kind].Family)
	g.bringIn(m, kind, room)
	g.raise(&Happening{Kind: content.OnSummons, Subject: step.Self, Other: m, Actor: a, Room: room,
		Amount: uint8(kit.OneIf(first))})
}

// noteFamily reports whether the effect that a step is part of has summoned none of a family before.
func (g *Game) noteFamily(step *Step, family content.Family) (first bool) {
	for step.parent != 0 {
		step = g.parentOf(step)
	}
	first = step.families&(1<<family) == 0
	step.families |= 1 << family
	return first
}

func (g *Game) failToSummon(step *Step, room board.Place) {
	if step.finish(); room.IsRoom() {
		g.announce(content.OnCannotSummon, step.Actor, 0, 0)
	}
}

func (g *Game) bringIn(m ModelID, kind uint8, room board.Place) {
	g.Models[m] = Model{Kind: kind, Place: board.Nowhere}
	g.InPlay.Add(m)
	g.KindsOut[kind]++
	g.install(&g.Evocations[kind].Ability, m, fromAbility)
	g.enter(m, room)
}

// dismiss takes an evocation out of play and sets nothing off.
func (g *Game) dismiss(m ModelID) {
	g.interrupt(m)
	for upgrade := range g.Models[m].Upgrades.All {
		g.upgradesOut[upgrade]--
	}
	g.stopWatching(func(w *Watcher) bool { return w.Bearer == m || w.target == m })
	g.returnCubes(&g.Models[m].Damage)
	g.put(m, board.Nowhere)
	g.InPlay.Remove(m)
	g.rarelyBoosted.Remove(m)
	if g.Limited {
		g.reckoner.Forget(g.thingOf(m))
	}
	g.KindsOut[g.Models[m].Kind]--
	g.Models[m] = Model{Place: board.Nowhere}
}

// loseEvocation is the defeat or removal of an evocation.
func (g *Game) loseEvocation(m ModelID, by sim.Actor, killer ModelID) {
	if g.rec.Narrating() {
		g.rec.Say("defeat", "%s falls to %s", g.modelName(m), g.actorName(by))
	}
	if m == Servant {
		g.servantFalls(by, killer)
		return
	}
	g.raise(&Happening{Kind: content.OnLost, Subject: m, Other: killer, Actor: g.OwnerOf(m), Room: g.Models[m].Place,
		Amount: g.Models[m].Kind})
	g.creditDefeat(m, by, killer, g.Models[m].Place)
	g.dismiss(m)
}

// attach lays an Umbra on one of a mage's evocation slots, and on an occupied one if it can.
func (g *Game) attach(sc *Scope, kind uint8, host ModelID) {
	sc.Summoned = NoModel
	slots, spare := SlotsOf(sim.Actor(host)), AttachedModels&^g.InPlay
	free := slots
	for umbra := range g.AttachedTo(kit.Only(host)).All {
		free.Remove(g.slotMateOf(umbra))
	}
	if free == 0 || spare == 0 || !g.ModelFree(kind) || !g.InLodge.Has(host) {
		return
	}
	g.rec.Rule(content.RuleUmbra)
	m, slot := spare.First(), (free & g.InPlay).OrElse(free).First()
	g.bringIn(m, kind, g.Models[host].Place)
	g.Models[m].Host, g.Models[m].slot = host, uint8(slot-slots.First())
	sc.Summoned = m
	sc.Note(1, 1)
}

func (g *Game) hostOf(m ModelID) ModelID {
	if (g.InPlay & AttachedModels).Has(m) {
		return g.Models[m].Host
	}
	return NoModel
}

// slotMateOf returns the model of the evocation slot that an Umbra lies on.
func (g *Game) slotMateOf(m ModelID) ModelID {
	if host := g.hostOf(m); host != NoModel {
		return SlotsOf(sim.Actor(host)).First() + ModelID(g.Models[m].slot)
	}
	return NoModel
}
