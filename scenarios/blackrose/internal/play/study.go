package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// The Study and Preparation Phases.

const (
	studyGrimoireCards = 2
	studyLibraryCards  = 4
	studyKeptCards     = 2
	fewestLaid         = 2
)

// study schedules a mage's Study Phase, last step first.
func (g *Game) study(a sim.Actor) {
	g.pushFor(stepReturnSpell, a)
	g.pushLook(a, content.FromLibrary, studyLibraryCards, studyKeptCards)
	if g.Round == 1 {
		g.pushFor(stepFeralMagic, a)
	} else {
		g.draw(a, g.studyDraws(a))
	}
}

func (g *Game) studyDraws(a sim.Actor) int {
	return studyGrimoireCards + g.Trait(ModelID(a), content.TraitDraws)
}

func (g *Game) mayReturnSpell(step *Step) {
	mage := &g.Mages[step.Actor]
	g.offerPass()
	g.offerSpells(MoveReturn, func(spell *content.Spell) bool { return !isForgotten(spell) }, &mage.Hand)
	if move, ok := g.decideLast(step); ok {
		mage.giveUp(move.Row())
		g.shelve(move.Row())
	}
}

func (g *Game) discardToLimit(a sim.Actor) {
	limit := max(0, g.MageCards[g.Mages[a].Card].HandLimit+g.Trait(ModelID(a), content.TraitHandLimit))
	if over := g.Mages[a].Hand.Len() - limit; over > 0 {
		g.rec.Rule(content.RuleHandLimit)
		g.pushDiscard(a, over)
	}
}

func (g *Game) offerToLay(hand *content.Deck) {
	if g.answered {
		return
	}
	var seen cardSet
	for i := range hand.Len() {
		if card := hand.At(i); seen.Add(card) {
			g.moves.Offer(MoveLay, card, content.Light)
			if g.Spells[card].Sides[content.Dark].Type != content.NoSide {
				g.moves.Offer(MoveLay, card, content.Dark)
			}
		}
	}
}

func (m *Mage) lay(slot uint8, spell Slot) {
	m.Hand.Remove(spell.Card)
	m.Slots[slot] = spell
}

// prepare fills the slots in order: Quick, which may stay empty, then I to III. The stage is the slot.
func (g *Game) prepare(step *Step) {
	mage := &g.Mages[step.Actor]
	for ; step.stage < SpellSlots && mage.Hand.Len() > 0; step.stage++ {
		if step.Done >= fewestLaid || step.stage == quickSlot {
			g.offerPass()
		}
		g.offerToLay(&mage.Hand)
		move, ok := g.decide(step.Actor)
		if !ok {
			return
		}
		if move.Kind == MoveLay {
			mage.lay(step.stage, move.Laid())
			step.Done++
		} else if step.stage != quickSlot {
			break
		}
	}
	step.finish()
}
