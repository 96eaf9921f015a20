package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// A look draws some cards, of which the mage keeps some.

const (
	maxShown  = content.MaxShown
	anySchool = -1
)

func (g *Game) pushLook(a sim.Actor, deck content.DeckName, n, keep int) *Step {
	step := g.pushFor(StepLook, a)
	step.Deck, step.Left, step.keep, step.Row = deck, int16(min(n, maxShown)), uint8(keep), anySchool
	return step
}

// look moves the cards that are kept to the bottom of those shown, and counts them as done.
func (g *Game) look(step *Step) {
	for ; step.Left > 0; step.Left-- {
		if g.showCard(step); g.waiting {
			return
		}
	}
	kind := MoveTake
	if step.Deck.HoldsQuests() {
		kind = MoveKeepQuest
	}
	for ; step.Done < step.keep && g.Shown.Len() > int(step.keep); step.Done++ {
		kept := int(step.Done)
		if !g.answered {
			var cards cardSet
			for i := kept; i < g.Shown.Len(); i++ {
				cards.Add(g.Shown.At(i))
			}
			g.offerCards(kind, &cards)
		}
		move, ok := g.decide(step.Actor)
		if !ok {
			return
		}
		i := kept
		for g.Shown.At(i) != move.Row() {
			i++
		}
		*g.Shown.Ref(i), *g.Shown.Ref(kept) = g.Shown.At(kept), move.Row()
	}
	step.finish()
	for i := range g.Shown.Len() {
		if i < int(step.keep) {
			g.keepShown(step, g.Shown.At(i))
		} else {
			g.discardShown(step, g.Shown.At(i))
		}
	}
	g.Shown.Clear()
}

func (g *Game) showCard(step *Step) {
	switch step.Deck {
	case content.FromGrimoire:
		if card, ok := g.takeTopCard(step.Actor); ok {
			g.Shown.Push(card)
		}
	case content.FromForgotten:
		if g.Forgotten.Len() > 0 {
			g.Shown.Push(g.Forgotten.TakeRandom(&g.Random[chanceStream]))
		}
	case content.FromQuests:
		g.showQuest(g.Moon)
	case content.FromNextQuests:
		g.showQuest(min(g.Moon+1, lastMoon))
	case content.FromLibrary, content.FromOneSchool:
		g.showFromLibrary(step)
	}
}

func (g *Game) showQuest(moon uint8) {
	if quests := &g.QuestDecks[moon]; !quests.empty() {
		g.Shown.Push(quests.draw(&g.Random[questStream]))
	}
}

// showFromLibrary draws from a deck of the mage's choice, or from the school in the step's row.
func (g *Game) showFromLibrary(step *Step) {
	if !g.answered {
		for i, school := range g.LibrarySchool[:g.LibraryDecks] {
			if !g.Library[i].empty() && (step.Row == anySchool || step.Row == int16(school)) {
				g.offer(MoveDeck, school)
			}
		}
	}
	if move, ok := g.decide(step.Actor); ok && move.Kind == MoveDeck {
		g.Shown.Push(g.libraryOf(move.Row()).draw(&g.Random[libraryStream]))
		if step.Deck == content.FromOneSchool {
			step.Row = int16(move.Row())
		}
	}
}

func (g *Game) keepShown(step *Step, card uint8) {
	switch hand := &g.Mages[step.Actor].Hand; {
	case step.Deck.HoldsQuests():
		if g.giveQuest(step.Actor, card) && step.activated != 0 {
			g.countActivation(step.Actor, step.activated-1)
		}
		if g.Quests[card].Moon == 0 && step.Origin != fromRule {
			g.announce(content.OnDrawsFirstMoonQuest, step.Actor, 1, 0)
		}
	case step.Deck == content.FromGrimoire:
		hand.Push(card)
	default:
		if step.Deck == content.FromForgotten && g.rec.Narrating() {
			g.rec.Say("draw", "%s gains the Forgotten spell %s", g.actorName(step.Actor), g.Spells[card].Name)
		}
		g.acquire(step.Actor, card, hand)
	}
}

func (g *Game) discardShown(step *Step, card uint8) {
	switch {
	case step.Deck.HoldsQuests():
		g.discardQuest(card)
	case step.Deck == content.FromGrimoire:
		g.Mages[step.Actor].Memories.Push(card)
	default:
		g.shelve(card)
	}
}
