package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/cards"
)

// What lies face up and waits for the deciding mage: Events, their own Jinxes, and rivals' lasting text.

var watchedKinds = [...]content.HappeningKind{content.OnUses, content.OnResolves, content.OnSummons, content.OnSolves,
	content.OnPlaces, content.OnDeals, content.OnDamaged, content.OnLost, content.OnEnters}

func (d *Describer) surveyThreats() {
	d.watched = 0
	for _, kind := range watchedKinds {
		for i := range d.Watching[kind].All {
			d.watched.AddIf(kind, d.threatens(&d.Watchers[i]))
		}
	}
	d.entryMatters = d.EntryMatters || d.watched.Has(content.OnEnters)
}

// threatens leaves out what waits only for its own bearer's deeds, and the perils, which have a shorter way.
func (d *Describer) threatens(w *play.Watcher) bool {
	t := &d.Code[w.Trigger].Trigger
	befalls := t.Kind == content.OnDamaged || t.Kind == content.OnLost
	return w.Threatens(d.me) && (t.Party != cards.PartySelf || befalls || w.Bearer == modelID(d.me)) && !d.isPeril(w)
}

// isPeril is true of a foe that deals damage to whoever enters its range.
func (d *Describer) isPeril(w *play.Watcher) bool {
	in := &d.Code[w.Trigger]
	return in.Trigger.Kind == content.OnEnters && d.hostile.Has(w.Bearer) && in.Trigger.Party == content.PartyFoe &&
		in.Trigger.Range != content.Anywhere && d.Code[in.Blocks[0]].Op == content.OpDamage
}

// provoke forecasts what a happening sets off: the damage to the deciding mage and, of an Event, the points.
func (d *Describer) provoke(g *guess, h *play.Happening) {
	if d.planning || d.provoking || g.Actor != d.me {
		return
	}
	if h.Room.IsRoom() {
		h.Tags |= d.RoomCard(h.Room).Colour.Tag()
	}
	var inner guess // declared in the loop, it would be allocated
	awaited, inRules, opening := d.awaited, d.inRules, d.opening
	d.provoking, d.blows, d.awaited, d.opening = true, 0, 0, play.NoOpening
	d.inRules.Add(h.Kind)
	for i := range d.Watching[h.Kind].All {
		w := &d.Watchers[i]
		if inner = *g; !d.threatens(w) || !d.Answers(w, h, &inner.Scope) {
			continue
		}
		mark := d.tally
		inner.foreign = true
		if d.run(d.Code[w.Trigger].Blocks[0], &inner); !w.IsEvent() || h.Kind != content.OnUses && h.Kind != content.OnSolves {
			d.tally = mark
		}
	}
	d.provoking, d.awaited, d.inRules, d.opening = false, awaited, inRules, opening
	victim := *g
	victim.Self = modelID(d.me)
	d.suffer(&victim, d.blows)
	g.suffered = victim.suffered
}

// provokeByDeed is provoke for something that the deciding mage does.
func (d *Describer) provokeByDeed(g *guess, kind content.HappeningKind, room place, tags content.Tags, amount int) {
	if d.watched.Has(kind) {
		d.provoke(g, &play.Happening{Kind: kind, Subject: modelID(d.me), Other: play.NoModel, Actor: d.me, Room: room,
			Tags: tags, Amount: uint8(amount)})
	}
}

// provokeByBlow is provoke for damage on a model, or for its loss.
func (d *Describer) provokeByBlow(g *guess, kind content.HappeningKind, m modelID, amount int) {
	if !d.watched.Has(kind) {
		return
	}
	h := play.Happening{Kind: kind, Subject: m, Other: g.Self, Actor: d.OwnerOf(m), Room: d.Models[m].Place,
		Tags: content.ByModel, Amount: uint8(amount)}
	if g.Self.IsMage() {
		h.Tags |= content.ByMage
	}
	if g.Origin == play.FromSpell {
		h.Tags |= content.BySpell
	}
	d.provoke(g, &h)
}

// provokeOnTheWay follows the first of the shortest paths.
func (d *Describer) provokeOnTheWay(g *guess, here, to place) {
	mover := &d.Models[g.Self]
	for mover.Place != to {
		mover.Place = (d.Within(mover.Place, 1) & d.Within(to, d.Distance(mover.Place, to)-1)).OrElse(to.Room()).First()
		d.provokeByDeed(g, content.OnEnters, mover.Place, 0, 0)
	}
	mover.Place = here
}
