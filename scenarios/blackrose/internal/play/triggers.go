package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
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

const maxWatchers = 64

// Watcher is a trigger in play that needs nobody's leave to fire.
type Watcher struct {
	Trigger        content.Program
	origin         Origin
	actor          sim.Actor
	Bearer, target ModelID
	source         uint8
	untilCleanUp   bool
}

// watch puts a trigger in play. One too many cuts the game off.
func (g *Game) watch(w Watcher) {
	free := ^g.watchersInUse
	if free == 0 {
		g.cut = true
		return
	}
	i := free.First()
	g.Watchers[i] = w
	g.watchersInUse.Add(i)
	g.Watching[g.Code[w.Trigger].Trigger.Kind].Add(i)
}

func (g *Game) stopWatching(gone func(*Watcher) bool) {
	for i := range g.watchersInUse.All {
		if w := &g.Watchers[i]; gone(w) {
			g.watchersInUse.Remove(i)
			g.Watching[g.Code[w.Trigger].Trigger.Kind].Remove(i)
			*w = Watcher{}
		}
	}
}

func (g *Game) boost(m ModelID, trait content.Trait, by int8) {
	g.Models[m].Traits[trait] += by
	if trait == content.TraitAura || trait == content.TraitNight || trait == content.TraitSpellImmunity {
		g.withRareTraits.Add(m)
	}
}

// install brings the ability of a card into play on a model.
func (g *Game) install(ability *content.Ability, m ModelID, from Origin) {
	for trait := range ability.Boosted.All {
		g.boost(m, trait, ability.Traits[trait])
	}
	for _, trigger := range ability.Triggers {
		g.watch(Watcher{Trigger: trigger, origin: from, actor: g.OwnerOf(m), Bearer: m, target: NoModel})
	}
	if ability.OnArrival != content.End {
		g.Resolve(ability.OnArrival, g.OwnerOf(m), m, from)
	}
}

func (g *Game) uninstall(ability *content.Ability, m ModelID) {
	for trait := range ability.Boosted.All {
		g.Models[m].Traits[trait] -= ability.Traits[trait]
	}
	g.stopWatching(func(w *Watcher) bool { return w.Bearer == m && slices.Contains(ability.Triggers, w.Trigger) })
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
	if h.Tags&content.Unseen != 0 {
		return
	}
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
	by := w.actor
	if h.Subject == w.Bearer && (h.Kind == content.OnDeals || h.Kind == content.OnAttacks) {
		by = h.Actor // who may have borrowed the evocation
	}
	step := g.Resolve(in.Blocks[0], by, w.Bearer, w.origin)
	step.RespondTo(h)
	step.Source = w.source
}

// RespondTo readies a new scope for a trigger's effect: the target is the other party, if there is one.
func (sc *Scope) RespondTo(h *Happening) {
	sc.Room, sc.Scene, sc.Amount = h.Room, h.Room, h.Amount
	sc.roseCaused, sc.inCell = h.Tags&content.ByRose != 0, h.Kind == content.OnJailed
	switch {
	case h.Subject != sc.Self:
		sc.Target = h.Subject
	case h.Kind != content.OnEnters:
		sc.Target = h.Other
	}
}

// Matches reports whether a happening sets off a trigger that a model bears for its owner.
func (g *Game) Matches(t *content.Trigger, h *Happening, owner sim.Actor, self, target ModelID) bool {
	return t.Kind == h.Kind && t.Tags.MetBy(h.Tags) && g.InNamedRoom(t, h.Room) && g.Fits(t, h, owner, self, target) &&
		(t.Revealed == 0 || g.Showing(owner, t.Tags&content.ElementTags, 0, Revealed) >= int(t.Revealed))
}

// InNamedRoom is true of any place for a trigger that names no room.
func (g *Game) InNamedRoom(t *content.Trigger, room board.Place) bool {
	return t.Room == content.Anywhere || room.IsRoom() && g.isNamed(room, uint8(t.Room))
}

// Fits tests a happening's size, party and range.
func (g *Game) Fits(t *content.Trigger, h *Happening, owner sim.Actor, self, target ModelID) bool {
	return h.Amount >= t.Least && g.concerns(t.Party, h, owner, self, target) &&
		(!t.Jinxed || g.Jinxed().Has(h.Subject)) &&
		(t.Range == content.Anywhere || g.InRange(self, t.Range).Has(h.Room))
}

func (g *Game) concerns(party content.Party, h *Happening, owner sim.Actor, self, target ModelID) bool {
	switch m := h.Subject; party {
	case content.PartySelf:
		return m == self
	case content.PartyYou:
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
	case content.PartyTarget:
		return m == target && m != NoModel
	}
	return true
}
