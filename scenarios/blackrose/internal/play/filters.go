package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// InRange returns the rooms in a straight row from a model, or all for a range that is not given.
func (g *Game) InRange(of ModelID, steps int8) board.RoomSet {
	switch steps {
	case content.Anywhere:
		return board.AllRooms
	case 0:
		return g.Models[of].Place.Room()
	}
	return g.InRow(g.Models[of].Place, max(0, int(steps)+g.Trait(of, content.TraitRange)))
}

// Candidates returns the rooms or the models that a selector lets an effect pick.
func (g *Game) Candidates(sc *Scope, pick *content.Selector) Targets {
	switch {
	case g.avatarInCell(sc):
		return 0
	case sc.reachesCells() || pick.Sort == content.ASeat:
		return g.Select(sc, pick, g.InPlay)
	}
	return g.Select(sc, pick, g.InLodge)
}

// Select returns the rooms, or those of some models, that a selector allows.
func (g *Game) Select(sc *Scope, pick *content.Selector, models ModelSet) (found Targets) {
	if rooms := g.roomsAllowed(sc, pick); pick.Sort == content.ARoom {
		found = Targets(g.filterRooms(sc, pick, rooms))
	} else {
		if models &= g.ofSort(sc, pick.Sort); rooms != board.AllRooms {
			models = g.standingIn(sc, models, rooms)
		}
		if pick.Filters != 0 || pick.NamesEvocation() {
			models = g.FilterModels(sc, pick, models)
		}
		found = Targets(models)
	}
	if pick.Further != nil {
		return g.filterFurther(sc, pick, found)
	}
	return found
}

// standingIn returns those of some models that are in some rooms. A rule goes by each model's own place, since a
// forecast lifts a model there without telling the rooms.
func (g *Game) standingIn(sc *Scope, models ModelSet, rooms board.RoomSet) ModelSet {
	if !sc.isRule() {
		return models & g.ModelsIn(rooms)
	}
	for m := range models.All {
		if !rooms.Has(g.Models[m].Place) {
			models.Remove(m)
		}
	}
	return models
}

func (g *Game) ofSort(sc *Scope, sort content.Sort) ModelSet {
	switch sort {
	case content.ASeat:
		return kit.Only(g.AvatarModel) - 1
	case content.TheAvatar:
		return kit.Only(g.AvatarModel)
	case content.AMage:
		return MageModels &^ kit.Only(ModelID(sc.Actor))
	case content.AnyMage:
		return MageModels
	case content.AModel:
		return ^(g.SideOf(sc.Actor) | kit.Only(sc.Self))
	case content.AnEvocation:
		return EvocationModels | g.Supposed
	}
	return ^ModelSet(0)
}

// roomsAllowed applies the filters that say where a thing must be.
func (g *Game) roomsAllowed(sc *Scope, pick *content.Selector) board.RoomSet {
	rooms := g.InRange(sc.Self, pick.Range)
	if pick.Near != content.Anywhere {
		from := g.RoomOf(sc)
		if !from.IsRoom() {
			return 0
		}
		rooms &= g.Within(from, int(pick.Near))
	}
	if pick.Within != content.Anywhere {
		rooms &= g.Within(g.Models[sc.Self].Place, int(pick.Within))
	}
	if pick.Room != content.Anywhere {
		rooms &= g.RoomNamed(uint8(pick.Room)).Room()
	}
	if pick.Colours != 0 {
		rooms &= g.roomsColoured(pick.Colours)
	}
	for rest := pick.Filters & content.PlaceFilters; rest != 0; rest &= rest - 1 {
		rooms &= g.roomsThatAre(sc, rest&-rest)
	}
	return rooms
}

func (g *Game) roomsThatAre(sc *Scope, filter content.Filter) board.RoomSet {
	switch filter {
	case content.OnlyVastum:
		return g.Vastum
	case content.OnlyFate:
		return g.Fate
	case content.OnlyRebuilt:
		return g.Rebuilt
	case content.OnlyRuined:
		return ^g.Rebuilt
	case content.OnlyByCell:
		return g.Within(g.Cells[sc.Actor], 1)
	case content.OnlyEmpty:
		return ^g.Occupied
	}
	return ^(board.Centre.Room() | g.Throne.Room())
}

const (
	mageFilters      = content.OnlyJinxed | content.OnlyAhead | content.OnlyBehind | content.OnlyBranded
	evocationFilters = content.OnlySmall | content.OnlyUpgraded | content.OnlyTheirs | content.OnlySlotted
)

// filterRooms takes a filter of models to mean that the room holds such a one.
func (g *Game) filterRooms(sc *Scope, pick *content.Selector, rooms board.RoomSet) board.RoomSet {
	if pick.Only(content.OnlyOther) {
		rooms.Remove(g.RoomOf(sc))
	}
	if pick.NamesEvocation() || pick.Only(evocationFilters|content.OnlyAttached|content.OnlyOwn|content.OnlyEnemy) {
		rooms &= g.roomsOf(g.FilterModels(sc, pick, g.InLodge))
	}
	return rooms
}

// FilterModels returns those that pass a selector's filters, wherever they stand.
func (g *Game) FilterModels(sc *Scope, pick *content.Selector, models ModelSet) ModelSet {
	if pick.Only(content.OnlyOwn) {
		models &= g.SideOf(sc.Actor)
	}
	if pick.Only(content.OnlyEnemy) {
		models &^= g.SideOf(sc.Actor)
	}
	if pick.Only(content.OnlyRoses) {
		models &= g.SideOf(g.Rose)
	}
	if pick.Only(content.OnlyOther) {
		models &^= g.Targeted(sc) | kit.Only(sc.Self)
	}
	if pick.Only(content.OnlyTargeted) {
		models &= g.Targeted(sc)
	}
	if pick.Only(content.OnlyFresh) {
		models &^= g.picked
	}
	if pick.Only(content.OnlyInCell) {
		models &^= g.InLodge
	}
	if pick.Only(content.OnlyAttached) {
		models &= g.AttachedTo(g.Targeted(sc))
	}
	if pick.Only(mageFilters) {
		models &= MageModels
	}
	if pick.Only(evocationFilters) || pick.NamesEvocation() {
		models &= EvocationModels | g.Supposed
	}
	for m := range models.All {
		if !g.passes(sc, pick, m) {
			models.Remove(m)
		}
	}
	if pick.Only(content.OnlyRichest) {
		models = ModelSet(g.bestBy(content.MostPoints, content.AModel, Targets(models), board.Nowhere))
	}
	if pick.Only(content.OnlyNearest) {
		models = ModelSet(g.bestBy(content.Nearest, content.AModel, Targets(models), g.Models[sc.Self].Place))
	}
	return models
}

func (g *Game) passes(sc *Scope, pick *content.Selector, m ModelID) bool {
	if pick.Only(content.OnlyWounded) && g.DamageOn(m) == 0 {
		return false
	}
	if m.IsMage() {
		lead := g.Points[m] - g.Points[sc.Actor]
		return (!pick.Only(content.OnlyJinxed) || g.Mages[m].Jinxes != 0) &&
			(!pick.Only(content.OnlyBranded) || g.Mages[m].Brand > 0) &&
			(!pick.Only(content.OnlyAhead) || lead > 0) && (!pick.Only(content.OnlyBehind) || lead < 0)
	}
	return pick.Admits(g.Models[m].Kind, g.CardOf(m)) &&
		(!pick.Only(content.OnlyUpgraded) || g.Models[m].Upgrades != 0) &&
		(!pick.Only(content.OnlySlotted) || m != Servant && !AttachedModels.Has(m)) &&
		(!pick.Only(content.OnlyTheirs) || g.Targeted(sc).Has(ModelID(g.OwnerOf(m))))
}

// passesFilter tries one filter on one thing, or on the happening of a scope.
func (g *Game) passesFilter(sc *Scope, filter *cards.Term, sort content.Sort, thing Target) bool {
	if filter.Of == 0 {
		var t content.Trigger
		t.Narrow(filter)
		return t.Tags.MetBy(sc.cause) && sc.Amount >= t.Least && g.showsEnough(&t, sc.Actor) && g.otherFits(&t, sc.other)
	}
	pick := content.Every(sort)
	pick.Narrow(filter)
	return g.Select(sc, &pick, g.rivalsFor(&pick, ModelID(thing))).Has(thing)
}

// rivalsFor returns the models that must be looked at to tell whether one passes: all, if only the best will do.
func (g *Game) rivalsFor(pick *content.Selector, m ModelID) ModelSet {
	if pick.Only(content.OnlyRichest|content.OnlyNearest) || pick.Further != nil && pick.Further.Wants != 0 {
		return g.InPlay
	}
	return kit.Only(m) & (g.InPlay | g.Supposed)
}

func (g *Game) filterFurther(sc *Scope, pick *content.Selector, found Targets) Targets {
	further := pick.Further
	valueFor := func(e cards.Expr, thing Target) int {
		each := *sc
		g.TargetPick(&each, pick.Sort, thing)
		return g.Value(&each, e)
	}
	for thing := range found.All {
		passes := further.Where == cards.One || valueFor(further.Where, thing) > 0
		for i := range further.Not {
			passes = passes && !g.passesFilter(sc, &further.Not[i], pick.Sort, thing)
		}
		if !passes {
			found.Remove(thing)
		}
	}
	if further.Wants == 0 {
		return found
	}
	return found.Least(func(thing Target) int { return -int(further.Wants) * valueFor(further.Best, thing) })
}
