package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (g *Game) slideEvents() {
	g.discardEvent(content.EventSlots-1, true)
	g.EventBoard = [...]uint8{0, g.EventBoard[0], g.EventBoard[1]}
}

func (g *Game) discardEvent(slot uint8, paysRose bool) {
	held := g.EventBoard[slot]
	if held == 0 {
		return
	}
	g.EventBoard[slot] = 0
	event := &g.Events[held-1]
	g.EventDecks[event.Moon].Discards.Push(held - 1)
	g.stopWatching(func(w *Watcher) bool { return w.origin == fromEvent && w.source == held })
	if paysRose {
		g.gain(g.Rose, event.DiscardPoints, byEvents)
	}
}

// placeEvent puts an Event in a slot and pushes others to the right.
func (g *Game) placeEvent(row, slot uint8, paysRose bool) {
	gap := slot
	for gap < content.EventSlots-1 && g.EventBoard[gap] != 0 {
		gap++
	}
	g.discardEvent(gap, paysRose)
	copy(g.EventBoard[slot+1:gap+1], g.EventBoard[slot:gap])
	if g.EventBoard[slot] = row + 1; g.holdsAtOnce(&g.Events[row]) {
		g.Resolve(g.Events[row].Effect, g.Rose, g.AvatarModel, fromEvent).Source = row + 1
	}
}

// holdsAtOnce is true of an Event that always holds, and of one for the length of an Action Phase that is under way.
func (g *Game) holdsAtOnce(event *content.Event) bool {
	first := g.Code[event.Effect].Op
	return event.Phase == content.AlwaysEvent || event.Phase == content.ActionEvent &&
		(first == content.OpWhen || first == content.OpBoost) && g.Steps.Len() > 0 && g.Steps.At(0).Kind == stepActionPhase
}

// endActionEvents stops what the Events held for the length of the Action Phase.
func (g *Game) endActionEvents() {
	g.stopWatching(func(w *Watcher) bool {
		return w.origin == fromEvent && w.source != 0 && g.Events[w.source-1].Phase == content.ActionEvent &&
			g.Code[w.Trigger].UntilCleanUp()
	})
}

// staysWithEvent reports whether a watcher holds for as long as its Event is on the board.
func (g *Game) staysWithEvent(w *Watcher) bool {
	return w.origin == fromEvent && w.source != 0 && g.Events[w.source-1].Phase == content.AlwaysEvent &&
		g.Code[w.Trigger].Lasts.Until == cards.RoundStart
}

// drawRoundEvent has the mage to the right of the First Mage draw; the Avatar's seat is passed over.
func (g *Game) drawRoundEvent() { g.drawEvent(g.mageAfter(g.firstMage, g.Players-1), g.Moon) }

func (g *Game) drawEvent(drawer sim.Actor, moon uint8) {
	events := &g.EventDecks[moon]
	if events.empty() {
		return
	}
	row := events.draw(&g.Random[eventStream])
	event := &g.Events[row]
	if g.rec.Rule(content.RuleEvent); g.rec.Narrating() {
		g.rec.Say("event", "%s draws the Event %s", g.actorName(drawer), event.Name)
	}
	if event.Crown && g.SteadyCrown {
		g.rec.Rule(content.RuleSteadyCrown)
	} else if event.Crown {
		g.takeCrown(drawer)
	}
	g.gain(g.Rose, event.RevealPoints, byEvents)
	if event.Phase != content.InstantEvent {
		g.placeEvent(row, event.Slot, true)
		return
	}
	g.gain(g.Rose, event.DiscardPoints, byEvents)
	events.Discards.Push(row)
	g.Resolve(event.Effect, g.Rose, g.AvatarModel, fromEvent)
}

// applyEvents schedules the Events of a phase, so that they resolve from left to right.
func (g *Game) applyEvents(phase content.EventPhase) {
	for _, held := range slices.Backward(g.EventBoard[:]) {
		if held != 0 && g.Events[held-1].Phase == phase {
			g.Resolve(g.Events[held-1].Effect, g.Rose, g.AvatarModel, fromEvent).Source = held
		}
	}
}

// chooseEventToDiscard reports whether an Event went.
func (g *Game) chooseEventToDiscard(step *Step) bool {
	for slot, held := range g.EventBoard {
		if held != 0 {
			g.offer(MoveDiscardEvent, uint8(slot))
		}
	}
	move, ok := g.decide(step.Actor)
	if !ok || move.Kind != MoveDiscardEvent {
		return false
	}
	g.discardEvent(move.Slot(), false)
	step.Done++
	return true
}

// takeCrown passes the Crown, which the Avatar never holds.
func (g *Game) takeCrown(a sim.Actor) {
	if a == g.Rose || a == g.Crown {
		return
	}
	if g.Crown = a; g.rec.Narrating() {
		g.rec.Say("crown", "%s takes the Crown", g.actorName(a))
	}
	g.enlighten(a)
	g.announce(content.OnCrowned, a, 0, 0)
}
