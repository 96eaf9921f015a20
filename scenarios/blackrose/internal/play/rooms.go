package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// isNamed reports whether a room is the one named, or has taken its place.
func (g *Game) isNamed(room board.Place, card uint8) bool {
	return g.Rooms[room].Card == card || g.RoomCard(room).Namesake == card
}

// RoomNamed returns Nowhere for a room that is not in the Lodge.
func (g *Game) RoomNamed(card uint8) board.Place {
	for room := range board.Place(board.Rooms) {
		if g.isNamed(room, card) {
			return room
		}
	}
	return board.Nowhere
}

func (g *Game) roomsColoured(tags content.Tags) (rooms board.RoomSet) {
	for colour := range tags.Colours().All {
		rooms |= g.OfColour[colour]
	}
	return rooms
}

// FreeSlots returns the instability that a place has room for.
func (g *Game) FreeSlots(room board.Place) int {
	if !room.IsRoom() || g.Rebuilt.Has(room) {
		return 0
	}
	return int(g.RoomCard(room).Slots - g.Rooms[room].Instability.Total)
}

// addInstability places what fits and returns how much that was.
func (g *Game) addInstability(a sim.Actor, room board.Place, n int) int {
	if n = g.takeCubes(a, min(n, g.FreeSlots(room))); n <= 0 {
		return 0
	}
	g.Rooms[room].Instability.add(a, n)
	if g.rec.Narrating() {
		g.rec.Say("instability", "%s places %d instability in %s, now %d of %d",
			g.actorName(a), n, g.placeName(room), g.Rooms[room].Instability.Total, g.RoomCard(room).Slots)
	}
	return n
}

func (g *Game) placeInstability(sc *Scope, in *content.Instruction, n int) {
	room, by, self := g.RoomOf(sc), sc.Actor, sc.Self
	if !room.IsRoom() || n == 0 {
		return
	}
	if in.Tags&content.ByRose != 0 {
		by, self = g.Rose, NoModel
	}
	n = max(0, n+g.Trait(self, content.TraitInstability))
	if cut := g.Trait(self, content.TraitInstabilityCut); cut > 0 {
		n = max(0, n-cut)
		g.announce(content.OnInstabilityCut, by, 0, 0)
	}
	placed := g.addInstability(by, room, n)
	if sc.Note(placed, n); placed > 0 {
		h := Happening{Kind: content.OnPlaces, Subject: self, Other: NoModel, Actor: by, Room: room,
			Amount: uint8(placed)}
		g.raise(&h)
		h.Kind = content.OnUnsettles
		g.raise(&h)
	}
}

func (g *Game) convertInstability(sc *Scope, n int) {
	room, by := g.RoomOf(sc), sc.Actor
	if !room.IsRoom() || n == 0 {
		return
	}
	g.raise(&Happening{Kind: content.OnConvertsInstability, Subject: sc.Self, Other: NoModel, Actor: by, Room: room,
		Tags: sc.spellCause()})
	if able := min(n, g.Rooms[room].Instability.Besides(by), int(g.Pools[by])); able > 0 {
		g.raise(&Happening{Kind: content.OnUnsettles, Subject: sc.Self, Other: NoModel, Actor: by, Room: room,
			Amount: uint8(able)})
	}
	converted := g.pushSwap(by, by, NoModel, room, n)
	if sc.Note(converted, n); converted > 0 && g.rec.Narrating() {
		g.rec.Say("convert", "%s converts %d instability in %s", g.actorName(by), converted, g.placeName(room))
	}
}

// Usable reports whether a room can be activated. A rebuilt one works once a turn, unless an effect says again.
func (g *Game) Usable(room board.Place, again bool) bool {
	return room.IsRoom() && (again || !g.Used.Has(room))
}

// Copyable is false for a room that itself copies others.
func (g *Game) Copyable(room board.Place) bool {
	return room.IsRoom() && !g.RoomCard(room).CopiesOthers
}

// RoomEffect returns what a room does as it stands.
func (g *Game) RoomEffect(room board.Place) content.Program {
	if g.Rebuilt.Has(room) {
		return g.RoomCard(room).Rebuilt
	}
	return g.RoomCard(room).Ruined
}

// exhaustRoom activates a room for no effect, and reports whether it could.
func (g *Game) exhaustRoom(sc *Scope, room board.Place, again bool) bool {
	if !g.Usable(room, again) {
		return false
	}
	sc.Done = 1
	g.Used |= g.Rebuilt & room.Room()
	g.raise(&Happening{Kind: content.OnUses, Subject: sc.Self, Other: NoModel, Actor: sc.Actor, Room: room})
	return true
}

func (g *Game) useRoom(sc *Scope, again bool) {
	if room := g.RoomOf(sc); g.exhaustRoom(sc, room, again) {
		g.resolveRoom(sc, room).activated = room + 1
	}
}

func (g *Game) copyRoom(sc *Scope) {
	if room := g.RoomOf(sc); g.Copyable(room) {
		sc.Done = 1
		g.resolveRoom(sc, room).activated = sc.activated
	}
}

// resolveRoom measures the room's ranges from whoever activates it.
func (g *Game) resolveRoom(sc *Scope, room board.Place) *Step {
	g.rec.Mark(g.stats.roomUsed[g.Rooms[room].Card])
	if g.rec.Narrating() {
		g.rec.Say("room", "%s activates %s", g.modelName(sc.Self), g.placeName(room))
	}
	step := g.Resolve(g.RoomEffect(room), sc.Actor, sc.Self, FromRoom)
	step.Scene = room
	return step
}

// rebuildRooms is the third step of Clean-up: each full room pays by rank, and flips.
func (g *Game) rebuildRooms() {
	for room := range (board.AllRooms &^ g.Rebuilt).All {
		if g.FreeSlots(room) > 0 {
			continue
		}
		g.rec.Rule(content.RuleRebuild)
		if g.rec.Narrating() {
			g.rec.Say("rebuild", "%s is rebuilt", g.placeName(room))
		}
		cubes := g.Rooms[room].Instability.Of
		g.Rebuilt.Add(room)
		g.returnCubes(&g.Rooms[room].Instability)
		g.payOut(cubes, &g.RoomCard(room).Payout, byRebuilding)
		for m := range g.Occupants[room].All {
			g.raise(&Happening{Kind: content.OnSeesRebuilding, Subject: m, Other: NoModel, Actor: g.OwnerOf(m), Room: room})
		}
		for a := range kit.Set[sim.Actor](sim.Highest(sim.FirstActors(g.Players+1), cubes[:])).All {
			g.raise(&Happening{Kind: content.OnRebuilds, Subject: ModelID(a), Other: NoModel, Actor: a, Room: room,
				Amount: cubes[a]})
		}
	}
}
