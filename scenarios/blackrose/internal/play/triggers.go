package play

import (
	"cmp"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// Happening is something that has just happened, or is about to.
type Happening struct {
	Tags content.Tags
	Kind content.HappeningKind
	// Subject is the model that it happens to or that does it, and Other the one at the far end.
	Subject, Other ModelID
	// Actor controls the subject, and dealer is whose cubes a hit places.
	Actor, dealer sim.Actor
	Room          board.Place
	// Amount is the damage, instability or points; for a lost evocation, it is its kind.
	Amount uint8
}

// announce raises something that a mage does, in their own room.
func (g *Game) announce(kind content.HappeningKind, a sim.Actor, amount int, tags content.Tags) {
	if g.awaited(kind, a) {
		g.raise(&Happening{Kind: kind, Subject: ModelID(a), Other: NoModel, Actor: a, Room: g.PlaceOf(a),
			Amount: Raised(0, amount), Tags: tags})
	}
}

// awaited is false where nothing waits for a kind of happening to an actor.
func (g *Game) awaited(kind content.HappeningKind, a sim.Actor) bool {
	return (g.Mages[a].Tasks.Kinds | g.cardsAwait).Has(kind) || g.Watching[kind] != 0
}

// raise advances tasks at once, and schedules the triggers that a happening sets off.
func (g *Game) raise(h *Happening) {
	if !g.awaited(h.Kind, h.Actor) {
		return
	}
	if h.Room.IsRoom() {
		h.Tags |= g.RoomCard(h.Room).Colour.Tag()
	}
	if g.Mages[h.Actor].Tasks.MayBeMetBy(h.Kind, h.Room) {
		g.advanceTasks(h)
	}
	if g.ChainsAwait.Has(h.Kind) && h.Actor != g.Rose {
		g.advanceChains(h)
	}
	for i := range g.Watching[h.Kind].All {
		g.fire(&g.Watchers[i], h)
	}
	if h.Tags&content.Unseen == 0 {
		g.offerAnswers(h)
	}
	if g.RulesAwait.Has(h.Kind) {
		g.fireRules(h)
	}
	if g.Endings.Has(h.Kind) {
		g.expire(h)
	}
}

// strike raises a time in the round.
func (g *Game) strike(kind content.HappeningKind) {
	g.raise(&Happening{Kind: kind, Subject: NoModel, Other: NoModel, Actor: g.Rose, Room: board.Nowhere})
}

// offerAnswers lets the Avatar react, and the mages spring their Traps.
func (g *Game) offerAnswers(h *Happening) {
	if h.Subject == g.AvatarModel && h.Actor == g.Rose && g.ReactionsAwait.Has(h.Kind) {
		g.avatarReacts(h)
	}
	// Whether this step is pushed must not depend on what the armed cards are, for those are hidden.
	if g.armedMages != 0 && g.TrapsAwait.Has(h.Kind) {
		g.push(stepSpring).Happening = *h
	}
}

func (g *Game) fire(w *Watcher, h *Happening) {
	in := &g.Code[w.Trigger]
	if w.origin == fromEvent && h.Subject == g.AvatarModel || !g.Matches(&in.Trigger, h, w.actor, w.Bearer, w.target) {
		return
	}
	var sc Scope
	if g.answerIn(&sc, w, h); sc.isRule() && g.underWay(w.Trigger, sc.Self) {
		return
	}
	g.resolveIn(in.Blocks[0], &sc).began = w.Trigger
	if in.Typed && !sc.isRule() && g.rec.Narrating() {
		g.Text.Tell(g.rec, g.Text.CardAt(w.Trigger).ID, w.Trigger)
	}
	if in.Trigger.Once {
		g.stopWatching(func(other *Watcher) bool { return other == w })
	}
}

// Threatens reports whether a watcher is another's than a mage's, or is that of a Jinx on them.
func (w *Watcher) Threatens(a sim.Actor) bool { return w.actor != a || w.origin == fromJinx }

// IsEvent reports whether a watcher is an Event's.
func (w *Watcher) IsEvent() bool { return w.origin == fromEvent }

// Answers reports whether a happening would set off a watcher, and sets up the scope of its steps if so.
func (g *Game) Answers(w *Watcher, h *Happening, sc *Scope) bool {
	if !g.Matches(&g.Code[w.Trigger].Trigger, h, w.actor, w.Bearer, w.target) {
		return false
	}
	g.answerIn(sc, w, h)
	return true
}

// answerIn sets up the scope of a watcher's steps.
func (g *Game) answerIn(sc *Scope, w *Watcher, h *Happening) {
	switch nobodys := w.Bearer == NoModel && w.origin >= fromScenario; {
	case nobodys && h.Subject != NoModel:
		g.Begin(sc, h.Actor, h.Subject, w.origin)
		sc.recall(h)
		sc.Room = h.Room
	case g.Code[w.Trigger].Trigger.Timed:
		g.resume(sc, w)
		sc.recall(h)
	default:
		by := w.actor
		if h.Subject == w.Bearer && (h.Kind == content.OnDeals || h.Kind == content.OnAttacks) {
			by = h.Actor // who may have borrowed the evocation
		}
		g.Begin(sc, by, w.Bearer, w.origin)
		sc.RespondTo(h)
		sc.Source = w.source
	}
}

// recall lets a scope's steps ask about a happening.
func (sc *Scope) recall(h *Happening) {
	sc.Moment, sc.subject, sc.other, sc.cause = h.Kind, h.Subject, h.Other, h.Tags
	sc.Scene, sc.Amount, sc.inCell = h.Room, h.Amount, h.Kind == content.OnJailed
}

// RespondTo readies a new scope for a trigger's effect: the target is the other party, if there is one.
func (sc *Scope) RespondTo(h *Happening) {
	sc.recall(h)
	switch sc.Room = h.Room; {
	case !content.WithSubject.Has(h.Kind):
	case h.Subject != sc.Self:
		sc.Target = h.Subject
	case content.AtRoom.Has(h.Kind):
		sc.Target, sc.Area = NoModel, true
	case content.WithOther.Has(h.Kind):
		sc.Target = h.Other
	}
}

// Matches reports whether a happening sets off a trigger that a model bears for its owner.
func (g *Game) Matches(t *content.Trigger, h *Happening, owner sim.Actor, self, target ModelID) bool {
	return t.Kind == h.Kind && t.Tags.MetBy(h.Tags) && g.InNamedRoom(t, h.Room) && g.Fits(t, h, owner, self, target) &&
		g.showsEnough(t, owner)
}

func (g *Game) showsEnough(t *content.Trigger, a sim.Actor) bool {
	if t.Revealed == 0 {
		return true
	}
	return g.Showing(a, cmp.Or(t.Tags&content.ElementTags, content.ElementTags), 0, Revealed) >= int(t.Revealed)
}

// InNamedRoom is true of any place for a trigger that names no room.
func (g *Game) InNamedRoom(t *content.Trigger, room board.Place) bool {
	return t.Room == content.Anywhere || room.IsRoom() && g.isNamed(room, uint8(t.Room))
}

// Fits tests a happening's size, party, range and conditions.
func (g *Game) Fits(t *content.Trigger, h *Happening, owner sim.Actor, self, target ModelID) bool {
	return h.Amount >= t.Least && g.concerns(t.Party, h, owner, self, target) &&
		(t.Range == content.Anywhere || g.InRange(self, t.Range).Has(h.Room)) &&
		g.otherFits(t, h.Other) && (t.Who == nil && t.If == cards.One || g.fitsFurther(t, h, owner, self, target))
}

func (g *Game) otherFits(t *content.Trigger, other ModelID) bool {
	// None of these sorts depends on a scope.
	return t.OtherSort == 0 || (g.ofSort(nil, t.OtherSort)&(g.InPlay|g.Supposed)).Has(other) &&
		(t.OtherFamily == content.NoFamily || g.CardOf(other).Family == t.OtherFamily)
}

func (g *Game) fitsFurther(t *content.Trigger, h *Happening, owner sim.Actor, self, target ModelID) bool {
	var sc Scope
	g.Begin(&sc, owner, self, fromScenario)
	if sc.recall(h); target != NoModel {
		g.TargetModel(&sc, target)
	}
	return g.holds(&sc, t.If) && (t.Who == nil || g.Select(&sc, t.Who, g.rivalsFor(t.Who, h.Subject)).Has(Target(h.Subject)))
}

func (g *Game) concerns(party cards.Party, h *Happening, owner sim.Actor, self, target ModelID) bool {
	switch m := h.Subject; party {
	case cards.PartySelf:
		return m == self
	case cards.PartyYou, content.PartyYours:
		return h.Actor == owner
	case content.PartyOwner:
		return m == ModelID(owner)
	case content.PartyOwn:
		return EvocationModels.Has(m) && g.OwnerOf(m) == owner
	case content.PartyFoe:
		return m.IsMage() && m != ModelID(owner) && g.InPlay.Has(m)
	case content.PartyMage:
		return m.IsMage() && g.InPlay.Has(m)
	case content.PartyModel:
		return m != NoModel && g.OwnerOf(m) != owner && h.Actor != owner
	case content.PartyEvocation:
		return EvocationModels.Has(m)
	case cards.PartyTarget:
		return m == target && m != NoModel
	}
	return true
}
