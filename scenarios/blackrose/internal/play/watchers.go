package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

const maxWatchers = 64

// Watcher is a trigger in play that needs nobody's leave to fire, or a boost that is not fixed.
type Watcher struct {
	Trigger        content.Program
	origin         Origin
	actor          sim.Actor
	Bearer, target ModelID
	// room is the one that was targeted, or Nowhere.
	room   board.Place
	source uint8
	// lasting marks one that an effect left behind, and size is then what a boost came to.
	lasting bool
	size    int8
}

// watchersLike returns the set that holds those of an instruction.
func (g *Game) watchersLike(at content.Program) *kit.Set[uint8] {
	if in := &g.Code[at]; in.Op == content.OpWhen {
		return &g.Watching[in.Trigger.Kind]
	}
	return &g.boosts
}

// watch puts one in play. One too many cuts the game off.
func (g *Game) watch(w Watcher) {
	free := ^g.watchersInUse
	if free == 0 {
		g.cut = true
		return
	}
	i := free.First()
	g.Watchers[i] = w
	g.watchersInUse.Add(i)
	g.watchersLike(w.Trigger).Add(i)
}

// leaveBehind keeps the trigger or the boost that an effect has reached.
func (g *Game) leaveBehind(step *Step, size int) {
	w := Watcher{Trigger: step.Effect, origin: step.Origin, actor: step.Actor, Bearer: step.Self, target: step.Target,
		room: board.Nowhere, source: step.Source, lasting: true, size: int8(size)}
	if step.Area {
		w.room = step.Room
	}
	g.watch(w)
}

func (g *Game) stopWatching(gone func(*Watcher) bool) {
	for i := range g.watchersInUse.All {
		if w := &g.Watchers[i]; gone(w) {
			g.watchersInUse.Remove(i)
			g.watchersLike(w.Trigger).Remove(i)
			*w = Watcher{}
		}
	}
}

// resume sets up the scope in which a watcher was left.
func (g *Game) resume(sc *Scope, w *Watcher) {
	g.Begin(sc, w.actor, w.Bearer, w.origin)
	if sc.Source = w.source; w.room.IsRoom() {
		g.TargetRoom(sc, w.room)
	} else {
		g.TargetModel(sc, w.target)
	}
}

// expire ends what lasts until a happening.
func (g *Game) expire(h *Happening) {
	g.stopWatching(func(w *Watcher) bool {
		lasts := g.Code[w.Trigger].Lasts
		return w.lasting && lasts.Until == h.Kind && (!lasts.Yours || h.Actor == w.actor) && !g.staysWithEvent(w)
	})
	g.reckoner.Expire(&cards.Happening{Moment: h.Kind, Subject: cards.SeatOf(h.Actor)})
}

// install brings the ability of a card into play on a model.
func (g *Game) install(ability *content.Ability, m ModelID, from Origin) {
	for trait := range ability.Boosted.All {
		g.boost(m, trait, ability.Traits[trait])
	}
	for _, trigger := range ability.Triggers {
		g.watch(Watcher{Trigger: trigger, origin: from, actor: g.OwnerOf(m), Bearer: m, target: m, room: board.Nowhere})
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
