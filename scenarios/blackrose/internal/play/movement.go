package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// put moves a model, with the evocations attached to it, and sets nothing off.
func (g *Game) put(m ModelID, to board.Place) {
	moving, from := kit.Only(m), g.Models[m].Place
	if m.IsMage() {
		moving |= g.AttachedTo(moving)
	}
	if g.Occupants[from] &^= moving; g.Occupants[from] == 0 {
		g.Occupied.Remove(from)
	}
	if g.InLodge &^= moving; to.IsRoom() {
		g.InLodge |= moving
		g.Occupants[to] |= moving
		g.Occupied.Add(to)
	}
	for mover := range moving.All {
		g.Models[mover].Place = to
	}
}

// enter is put with all that an arrival sets off.
func (g *Game) enter(m ModelID, room board.Place) {
	if g.Models[m].Place == room {
		return
	}
	g.put(m, room)
	if g.rec.Narrating() {
		g.rec.Say("enter", "%s enters %s", g.modelName(m), g.placeName(room))
	}
	g.raise(&Happening{Kind: content.OnEnters, Subject: m, Other: NoModel, Actor: g.OwnerOf(m), Room: room})
}

// Destinations returns where a model can walk to. Only a mage's own action leaves a Cell.
func (g *Game) Destinations(sc *Scope, m ModelID, steps int) board.RoomSet {
	here := g.Models[m].Place
	if AttachedModels.Has(m) || !here.IsRoom() && sc.Origin != FromAction {
		return 0
	}
	return g.Reach(here, steps)
}

// Reach returns the rooms within some steps, by shortest paths that enter no sealed room.
func (g *Game) Reach(from board.Place, steps int) board.RoomSet {
	if g.Sealed == 0 {
		return g.Within(from, steps)
	}
	reached := from.Room() | g.Within(from, min(1, steps))&^g.Sealed
	for step := 2; step <= min(steps, board.Rooms); step++ {
		for room := range reached.All {
			reached |= g.Within(room, 1) & g.Within(from, step) &^ g.Within(from, step-1) &^ g.Sealed
		}
	}
	return reached
}

// CanEnter is false of a sealed room, but for a rule.
func (g *Game) CanEnter(sc *Scope, room board.Place) bool { return !g.Sealed.Has(room) || sc.isRule() }

func (g *Game) seal(sc *Scope) {
	room := g.RoomOf(sc)
	if sc.Note(kit.OneIf(room.IsRoom()), 1); room.IsRoom() && g.rec.Narrating() {
		g.rec.Say("token", "%s is sealed", g.placeName(room))
	}
	g.Sealed |= room.Room()
}

// openWays returns those of some next rooms that are not sealed and, if any does, lead on to a walk's end.
func (g *Game) openWays(ways board.RoomSet, to board.Place) board.RoomSet {
	ways &^= g.Sealed
	return ways.Least(func(way board.Place) int { return kit.OneIf(!g.Reach(way, board.Rooms).Has(to)) })
}

func (g *Game) chooseWalk(step *Step, m ModelID, steps int) {
	if to, ok := g.choose(step, MoveWalk, Targets(g.Destinations(&step.Scope, m, steps))); ok && to != NoTarget {
		g.pushWalk(step.Actor, m, board.Place(to), steps)
	}
}

func (g *Game) pushWalk(by sim.Actor, m ModelID, to board.Place, steps int) {
	if g.Models[m].Place != to {
		step := g.push(stepWalk)
		step.Actor, step.Self, step.Target, step.Room, step.Left = by, m, NoModel, to, int16(steps)
	}
}

// walk goes along a shortest path. The way is asked for only where it could make a difference.
func (g *Game) walk(step *Step) {
	for g.isNext(step) {
		here := g.Models[step.Self].Place
		if step.Left == 0 || here == step.Room {
			step.finish()
			return
		}
		distance := g.Distance(here, step.Room)
		ways := g.Within(here, 1) & g.Within(step.Room, distance-1)
		if g.Sealed != 0 {
			ways = g.openWays(ways, step.Room)
		}
		if ways == 0 {
			step.finish()
			return
		}
		next := ways.First()
		matters := distance > int(step.Left) || g.armedMages != 0 || g.Fate&ways != 0 ||
			g.Watching[content.OnEnters] != 0 || g.EntryMatters
		if matters && ways.Rest() != 0 {
			offerEach(g, MoveStep, ways)
			move, ok := g.decide(step.Actor)
			if !ok {
				return
			}
			next = move.Room()
		}
		step.Left--
		g.enter(step.Self, next)
	}
}

// Placement returns which model a jump, a pull or a bring moves, and where to.
func (g *Game) Placement(sc *Scope, how content.Op) (ModelID, board.Place) {
	switch how {
	case content.OpJump:
		return sc.Self, g.RoomOf(sc)
	case content.OpPull:
		return sc.Target, sc.PreviousRoom
	}
	return sc.previous, g.RoomOf(sc)
}

// canPlace reports whether an effect can put a model in a room. Only Events and rules take mages from their Cells.
func (g *Game) canPlace(sc *Scope, m ModelID, to board.Place) bool {
	movable := g.InLodge
	if sc.reachesCells() {
		movable = g.InPlay
	}
	return to.IsRoom() && g.CanEnter(sc, to) && g.Exposed(sc, kit.Only(m)&movable&^AttachedModels) != 0
}

func (g *Game) placeModel(sc *Scope, how content.Op) {
	if m, to := g.Placement(sc, how); g.canPlace(sc, m, to) {
		sc.Done = 1
		g.enter(m, to)
	}
}

func (g *Game) swapPlaces(sc *Scope) {
	here, there := g.Models[sc.Self].Place, g.Models[sc.Target].Place
	if g.canPlace(sc, sc.Self, there) && g.canPlace(sc, sc.Target, here) {
		sc.Done = 1
		g.enter(sc.Target, here)
		g.enter(sc.Self, there)
	}
}
