package play

import (
	"fmt"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// host is the game as card text sees it.
type host struct{ *Game }

// Thing returns the unit as card text knows it.
func (id UnitID) Thing() cards.Thing { return cards.Thing{Noun: content.UnitNoun, Index: uint8(id)} }

// SeatThing returns a seat as card text knows it.
func SeatThing(by board.Seat) cards.Thing { return cards.SeatOf(sim.Actor(by)) }

// BearerOf returns a seat as the player or holder of a card.
func BearerOf(by board.Seat, slot uint8) cards.Bearer {
	return cards.Bearer{You: sim.Actor(by), Self: SeatThing(by), Slot: slot}
}

func (g *Game) onBoard(id UnitID) bool { return g.Sides[id.Seat()].Units.Has(id) }

// All has no units until the armies are revealed.
func (h host) All(noun cards.Noun) cards.Things {
	units := h.Sides[0].Units | h.Sides[1].Units
	switch {
	case noun == content.HexNoun:
		low, high := board.All.Words()
		return cards.Things{kit.Set[uint8](low), kit.Set[uint8](high)}
	case !h.Revealed:
		return cards.Things{}
	case noun == content.CasualtyNoun:
		mustered := Units(1<<h.Sides[0].Muster.Units.Len()-1) | Units(1<<h.Sides[1].Muster.Units.Len()-1)<<content.MaxUnits
		units = mustered &^ units
	}
	return cards.Things{kit.Set[uint8](units)}
}

// Owner gives a hex to the seat whose tile is on it.
func (h host) Owner(thing cards.Thing) sim.Actor {
	if thing.Noun != content.HexNoun {
		return sim.Actor(UnitID(thing.Index).Seat())
	}
	for by := range h.Sides {
		if own := &h.Sides[by]; h.Revealed && own.allTiles().Has(board.Hex(thing.Index)) {
			return sim.Actor(by)
		}
	}
	return cards.Nobody
}

func (h host) Enemies(of sim.Actor) sim.ActorSet { return sim.FirstActors(board.Seats) &^ sim.Only(of) }
func (h host) Round() int                        { return h.Position.Round }
func (h host) Points(of sim.Actor) int           { return h.Sides[of].VP }
func (h host) FirstSeat() sim.Actor              { return sim.Actor(h.first) }
func (h host) Schedule()                         { h.Steps.Push(Step{Kind: RunText}) }
func (h host) Recorder() *sim.Recorder           { return h.rec }

func (h host) Name(thing cards.Thing) string {
	switch thing.Noun {
	case cards.Seat:
		return h.sideName(board.Seat(thing.Index))
	case content.HexNoun:
		return board.Hex(thing.Index).String()
	case content.CasualtyNoun:
		return fmt.Sprintf("the fallen %s (seat %d's card %d)",
			h.kindName(UnitID(thing.Index)), UnitID(thing.Index).Seat()+1, thing.Index%content.MaxUnits+1)
	}
	return h.unitName(UnitID(thing.Index))
}

func (h host) InPlay(list *cards.InPlay) {
	if !h.LaidOut {
		return
	}
	for by := range board.Seat(board.Seats) {
		for slot, text := range h.GoalOf(by).Text {
			list.Add(text, BearerOf(by, uint8(slot)))
		}
		for rest := h.Sides[by].withText; rest != 0 && h.Revealed; rest = rest.Rest() {
			id := rest.First()
			list.Add(h.Kinds[h.Units[id].Kind].Text, cards.Bearer{You: sim.Actor(by), Self: id.Thing()})
		}
	}
}

func (h host) Score(f cards.Frame, who sim.Actor, change int) int {
	by, card, source := board.Seat(who), h.Code.Card(f.Card), fromCards
	if _, isRule := card.Rule(); isRule {
		source = fromHouseRules
	} else if h.GoalWith(card) >= 0 {
		if source = fromGoal; content.KillMoments.Has(f.Moment) {
			h.rec.Rule(content.RuleGoalKills)
		}
	}
	change = max(change, -h.Sides[by].VP)
	h.changeVP(by, change, source)
	return change
}

// raise sets off the text that waits for a happening. That goes on top of the agenda, so what follows is pushed first.
func (g *Game) raise(moment cards.Moment, subject, other cards.Thing, amount int) {
	if g.Code.Awaits.Has(moment) {
		g.raiseNow(cards.Happening{Moment: moment, Subject: subject, Other: other, Amount: int16(amount)})
	}
}

func (g *Game) raiseNow(h cards.Happening) {
	g.Text.Raise(h)
	g.staleBoosts |= g.Boosts.Passing
}

// isIdle holds for an announcement that no text waits for, and a window that no card of the scenario has.
// It never looks at a hand, so the agenda gives none away.
func (g *Game) isIdle(step Step) bool {
	return step.Kind == announce && !g.Code.Awaits.Has(step.moment()) || step.Kind == PlayLore && g.LoreAt[step.Timing()] == 0
}

// queue lists the steps that are not idle.
func (g *Game) queue(steps ...Step) {
	for i := len(steps) - 1; i >= 0; i-- {
		if !g.isIdle(steps[i]) {
			g.Steps.Push(steps[i])
		}
	}
}

// HappeningOf returns what an announcement raises, or what a card played in a window answers.
func (g *Game) HappeningOf(step Step) cards.Happening {
	moment := step.moment()
	if step.Kind == PlayLore {
		moment = step.Timing().Moment()
	}
	switch {
	case moment < cards.FirstMoment:
		return cards.Happening{Moment: moment}
	case moment == content.PlaysLore:
		return g.lorePlayedBy(board.Seat(step.b))
	case moment == content.Eliminated:
		return g.fallOf(UnitID(step.b))
	case (content.OfRoller | content.OfTarget).Has(moment):
		return g.RollOf(step).Happening(moment)
	}
	return cards.Happening{Moment: moment, Subject: SeatThing(g.Active)}
}

// Happening returns one of a roll's moments.
func (r *Roll) Happening(moment cards.Moment) cards.Happening {
	h := cards.Happening{Moment: moment, Subject: r.Roller.Thing(), Other: r.Target.Thing(), Data: uint16(kit.OneIf(r.IsCounter))}
	if content.OfTarget.Has(moment) {
		h.Subject, h.Other = h.Other, h.Subject
	}
	return h
}

// RollIn returns the roll of a frame at one of a roll's moments.
func (g *Game) RollIn(f *cards.Frame) *Roll { return &g.Rolls[f.Data] }

// runText goes on with the text on top of the agenda, and reports whether it waits for a choice.
func (g *Game) runText() bool {
	g.changes, g.staleBoosts = g.changes|turnOrLore, g.staleBoosts|g.Boosts.Passing
	switch g.Text.Run() {
	case cards.Choosing:
		g.Steps.Top().Seat = board.Seat(g.Text.Choice().Seat)
		g.ApplyBoosts()
		return true
	case cards.Finished:
		g.Steps.Drop()
	case cards.Overrun:
		g.finish(byCutOff, 0)
	}
	return false
}

func (g *Game) offerOptions() {
	choice, kind := g.Text.Choice(), Aim
	if choice.Noun == 0 {
		kind = Choose
	}
	for option := range choice.Options.All {
		g.moves.Offer(kind, 0, option)
	}
}
