package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/kit"
)

// The keywords of the Oracle and Chaos schools.

const vastumTokens = 12

// prophecy turns up an Event that is not an Instant, which then stands in the step's row, and asks for its slot.
func (g *Game) prophecy(step *Step) {
	if step.stage == 0 {
		row, found := g.drawLastingEvent()
		if !found {
			return
		}
		step.stage, step.Row = 1, int16(row)
	}
	for slot := range uint8(content.EventSlots) {
		g.offer(MoveEventSlot, slot)
	}
	if move, ok := g.decide(step.Actor); ok {
		g.rec.Rule(content.RuleProphecy)
		g.placeEvent(uint8(step.Row), move.Slot(), false)
		g.announce(content.OnProphesies, step.Actor, 0, 0)
		step.Done = 1
	}
}

func (g *Game) drawLastingEvent() (row uint8, found bool) {
	events := &g.EventDecks[g.Moon]
	var instants content.Deck
	for !found && !events.empty() {
		row = events.draw(&g.Random[eventStream])
		if found = g.Events[row].Phase != content.InstantEvent; !found {
			instants.Push(row)
		}
	}
	kit.Pour(&instants, &events.Cards)
	return row, found
}

// revelation lets the caster discard an Event, and reports whether to ask again.
func (g *Game) revelation(step *Step) (again bool) {
	if g.offerPass(); g.chooseEventToDiscard(step) {
		g.rec.Rule(content.RuleRevelation)
		step.Revelations++
		step.stage = 1
		return true
	}
	if !g.waiting && step.Revelations > 0 {
		g.announce(content.OnUnveils, step.Actor, int(step.Revelations), 0)
	}
	return false
}

func (g *Game) placeVastum(room board.Place) bool {
	if !room.IsRoom() || g.Vastum.Has(room) || g.Vastum.Len() == vastumTokens {
		return false
	}
	g.Vastum.Add(room)
	if g.rec.Rule(content.RuleVastum); g.rec.Narrating() {
		g.rec.Say("token", "A Vastum Token is placed in %s", g.placeName(room))
	}
	return true
}

// ChaosElement is the element that a card shows for Chaos: that of its light side.
func (g *Game) ChaosElement(card uint8) content.Element {
	return g.Spells[card].Sides[content.Light].Element
}

// chaos asks whether to reshuffle, then for a room with a Vastum token, and resolves the top card's element there.
func (g *Game) chaos(step *Step) {
	a := step.Actor
	if g.Vastum == 0 {
		return
	}
	if step.stage == 0 {
		g.offerPass()
		g.moves.OfferIf(g.Mages[a].Memories.Len() > 0, MoveReshuffle)
		move, ok := g.decide(a)
		if !ok {
			return
		}
		if step.stage++; move.Kind == MoveReshuffle {
			g.shuffleInMemories(a)
		}
	}
	pick, ok := g.choose(step, MoveAimRoom, Targets(g.Vastum))
	if !ok {
		return
	}
	card, drawn := g.takeTopCard(a)
	if !drawn {
		return
	}
	g.Mages[a].Grimoire.Insert(0, card)
	element, room := g.ChaosElement(card), board.Place(pick)
	if g.rec.Narrating() {
		g.rec.Say("chaos", "Chaos shows %s in %s", content.ElementNames[element], g.placeName(room))
	}
	if effect := g.ChaosEffects[element]; effect != content.End {
		g.rec.Rule(content.RuleChaos)
		g.TargetRoom(&g.resolveIn(effect, &step.Scope).Scope, room)
		step.Done = 1
	}
}
