package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// transform takes a form. The spell that does it, the Pact, leaves its slot for as long as the form lasts.
func (g *Game) transform(sc *Scope, row uint8) {
	mage, form := &g.Mages[sc.Actor], &g.Forms[row]
	if !g.ModelFree(form.Model) && mage.Form != row+1 {
		return
	}
	g.endForm(sc.Actor)
	if g.rec.Rule(content.RuleTransform); g.rec.Narrating() {
		g.rec.Say("transform", "%s transforms into %s", g.actorName(sc.Actor), form.Name)
	}
	sc.Done, mage.Form = 1, row+1
	g.KindsOut[form.Model]++
	g.install(&form.Ability, ModelID(sc.Actor), fromAbility)
	g.announce(content.OnTransforms, sc.Actor, 0, 0)
	if sc.Origin == FromSpell && sc.Source > 0 {
		if slot := &mage.Slots[sc.Source-1]; slot.State == Revealed {
			mage.Pact, slot.State = slot.Card+1, Empty
		}
	}
}

func (g *Game) endForm(a sim.Actor) {
	mage := &g.Mages[a]
	if mage.Form == 0 {
		return
	}
	form := &g.Forms[mage.Form-1]
	g.KindsOut[form.Model]--
	g.uninstall(&form.Ability, ModelID(a))
	if mage.Pact > 0 {
		g.toMemories(a, mage.Pact-1)
		g.pushFor(stepCommunion, a).Row = int16(mage.Pact - 1)
	}
	mage.Form, mage.Pact = 0, 0
}

// communion is Communion with Nature: a Pact whose form has ended may go back to hand.
func (g *Game) communion(step *Step) {
	mage, pact := &g.Mages[step.Actor], uint8(step.Row)
	if g.offerPass(); mage.Memories.Index(pact) >= 0 {
		g.offer(MoveTake, pact)
	}
	if _, ok := g.decideLast(step); ok {
		g.rec.Rule(content.RuleCommunion)
		mage.Memories.Remove(pact)
		mage.Hand.Push(pact)
	}
}

// pushFormAction gives a transformed mage one of the form's actions, as the Evocation Phase opens.
func (g *Game) pushFormAction(a sim.Actor) {
	if g.Mages[a].Form > 0 && g.PlaceOf(a).IsRoom() {
		g.pushFor(stepFormAction, a)
	}
}

func (g *Game) formAction(step *Step) {
	if move, ok := g.chooseFreeAction(step, g.Forms[g.Mages[step.Actor].Form-1].Actions); ok {
		g.startAction(step.Actor, move)
	}
}

// feralMagic opens the first Study: a mage may fetch a Pact in place of one of their draws.
func (g *Game) feralMagic(step *Step) {
	a, mage := step.Actor, &g.Mages[step.Actor]
	g.offerPass()
	g.offerSpells(MoveTake, func(spell *content.Spell) bool { return spell.IsPact }, &mage.Grimoire, &mage.Memories)
	switch move, fetches := g.decideLast(step); {
	case fetches:
		g.rec.Rule(content.RuleFeralMagic)
		if !mage.Memories.Remove(move.Row()) {
			g.searchGrimoire(a, move.Row())
		}
		mage.Hand.Push(move.Row())
		g.draw(a, g.studyDraws(a)-1)
	case !g.waiting:
		g.draw(a, g.studyDraws(a))
	}
}
