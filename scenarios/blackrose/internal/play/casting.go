package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// startCast arms a Trap or a Protection, or schedules any other spell.
func (g *Game) startCast(a sim.Actor, i uint8, opening Opening) {
	slot := &g.Mages[a].Slots[i]
	face := g.Face(*slot)
	if face.Type.IsArmed() {
		slot.State = Armed
		g.noteArmed(a)
		return
	}
	g.tellText(face.Effect)
	step := g.Resolve(face.Effect, a, ModelID(a), FromSpell)
	step.Kind, step.Source, step.opening = stepCast, i+1, opening
}

const (
	castReveals = iota
	castResolves
	castEnds
)

// cast reveals a spell, a sprung Trap or a Command, and resolves it.
func (g *Game) cast(step *Step) {
	switch step.stage {
	case castReveals:
		if step.tags = g.spellTags(&step.Scope); step.Origin != fromCommand {
			g.reveal(step.Actor, &g.Mages[step.Actor].Slots[step.Source-1])
		}
		g.announce(content.OnReveals, step.Actor, 0, step.tags)
	case castResolves:
		if step.casting() {
			step.wereImmune, g.immune, g.warned, g.picked = g.immune, 0, 0, 0
		}
		g.resolveIn(step.Effect, &step.Scope).opening = step.opening
	case castEnds:
		if step.finish(); step.casting() {
			g.immune = step.wereImmune
		} else {
			g.announce(content.OnSprings, step.Actor, 0, step.tags)
		}
		g.announce(content.OnResolves, step.Actor, 0, step.tags)
	}
	step.stage++
}

func (g *Game) reveal(a sim.Actor, slot *Slot) {
	slot.State = Revealed
	g.noteArmed(a)
	g.rec.Mark(g.stats.spellCast[slot.Card])
	if g.Spells[slot.Card].Unstable && g.addInstability(a, g.PlaceOf(a), 1) > 0 {
		g.rec.Rule(content.RuleUnstable)
	}
}

func (g *Game) spellTags(sc *Scope) content.Tags {
	switch {
	case sc.Source == 0 || !sc.isSpell():
		return 0
	case sc.Origin == fromCommand:
		return content.SpellType(sc.Source - 1).Tag()
	}
	return g.Face(g.Mages[sc.Actor].Slots[sc.Source-1]).Tags()
}

// warn tells mages, once each, that a spell is about to affect them.
func (g *Game) warn(sc *Scope, affected ModelSet) {
	if !sc.casting() {
		return
	}
	for m := range (affected & MageModels &^ g.warned).All {
		if a := sim.Actor(m); a != sc.Actor {
			g.warned.Add(m)
			g.raise(&Happening{Kind: content.OnAimed, Subject: m, Other: sc.Self, Actor: a, Room: g.PlaceOf(a),
				Tags: g.spellTags(sc)})
		}
	}
}

// cancelSpell drops what is left of the spell being cast.
func (g *Game) cancelSpell() {
	for i := g.Steps.Len() - 1; i >= 0; i-- {
		switch step := g.Steps.At(i); {
		case step.Origin != FromSpell:
		case step.Kind == stepCast:
			return
		case step.Kind == StepEffect:
			step.finish()
		}
	}
}

// Showing counts a mage's spells that show any of some elements and have reached a state, but for a scope's source.
func (g *Game) Showing(a sim.Actor, elements content.Tags, source uint8, reached SlotState) (n int) {
	for i, slot := range &g.Mages[a].Slots {
		if slot.State >= reached && uint8(i+1) != source && g.Face(slot).Element.Tag()&elements != 0 {
			n++
		}
	}
	return n
}

// enhanced reports whether other spells show the elements of an Enhancement. A wild stands for only one of two.
func (g *Game) enhanced(sc *Scope, a, b int16, reached SlotState) bool {
	showing := func(elements content.Tags) int { return g.Showing(sc.Actor, elements, sc.Source, reached) }
	first := content.Element(a).Tag()
	if b == cards.Absent {
		return showing(first) > 0
	}
	second := content.Element(b).Tag()
	return showing(first) > 0 && showing(second) > 0 && showing(first|second) > 1
}

func (g *Game) castNext(a sim.Actor) {
	if i := g.Mages[a].NextNumbered(); i > 0 && g.PlaceOf(a).IsRoom() {
		g.startCast(a, i, NoOpening)
	}
}

func (g *Game) mayArm(step *Step) {
	g.offerPass()
	for i, slot := range g.Mages[step.Actor].Slots {
		if slot.State == Laid && g.Face(slot).Type.IsArmed() {
			g.offer(MoveArm, uint8(i))
		}
	}
	if move, ok := g.decide(step.Actor); ok && move.Kind == MoveArm {
		step.Done = 1
		g.startCast(step.Actor, move.Slot(), NoOpening)
	}
}

// chooseRevealed returns the slot of a revealed spell with one of some elements, or -1 if none is chosen yet.
func (g *Game) chooseRevealed(a sim.Actor, kind MoveKind, elements content.Tags) int {
	slots := g.Mages[a].Slots[:]
	fits := func(slot Slot) bool { return slot.State == Revealed && g.Face(slot).Element.Tag()&elements != 0 }
	var cards cardSet
	for _, slot := range slots {
		if fits(slot) {
			cards.Add(slot.Card)
		}
	}
	g.offerCards(kind, &cards)
	move, ok := g.decide(a)
	if !ok {
		return -1
	}
	return slices.IndexFunc(slots, func(slot Slot) bool { return fits(slot) && slot.Card == move.Row() })
}

func (g *Game) reclaim(step *Step, elements content.Tags) {
	if i := g.chooseRevealed(step.Actor, MoveTake, elements); i >= 0 {
		mage := &g.Mages[step.Actor]
		mage.Hand.Push(mage.Slots[i].Card)
		mage.Slots[i], step.Done = Slot{}, 1
	}
}

// reload swaps a revealed spell for one from hand. The stage is 1 more than the emptied slot.
func (g *Game) reload(step *Step) {
	mage := &g.Mages[step.Actor]
	if step.stage == 0 {
		if mage.Hand.Len() == 0 {
			return
		}
		i := g.chooseRevealed(step.Actor, MoveDiscard, content.ElementTags)
		if i < 0 {
			return
		}
		g.emptySlot(step.Actor, &mage.Slots[i])
		step.stage = uint8(i) + 1
	}
	g.offerToLay(&mage.Hand)
	if move, ok := g.decide(step.Actor); ok {
		mage.lay(step.stage-1, move.Laid())
		step.Done = 1
	}
}
