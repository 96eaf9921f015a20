package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

// What a plan takes a cube of instability and an unnamed room's effect to be worth, in hundredths of a point.
const (
	plannedInstability = 70
	plannedRoom        = 70
)

func (d *Describer) boostedInstability(g *guess, n int) int {
	if n == 0 {
		return 0
	}
	return n + d.Trait(g.Self, content.TraitInstability) - d.Trait(g.Self, content.TraitInstabilityCut)
}

// instability forecasts cubes in a room, and returns how many are placed.
func (d *Describer) instability(g *guess, room place, n int) int {
	if d.planning {
		if n <= 0 || !g.hasTarget() {
			return 0
		}
		room = board.Nowhere
		d.addHundredths(RoomPoints, n*plannedInstability)
	} else {
		earlier := 0
		if g.placedIn == room {
			earlier = int(g.placed)
		}
		if n = min(n, d.FreeSlots(room)-earlier, int(d.Pools[g.Actor])); n <= 0 {
			return 0
		}
		g.placedIn, g.placed = room, uint8(earlier+n)
		cubes := &d.Rooms[room].Instability
		before := d.rank(cubes, g.Actor, earlier)
		d.roomPayout(room, before, before.adding(n), int(cubes.Total)+earlier, n)
		if d.endChance > 0 && !d.lastRound {
			d.addHundredths(LateInstability, n*d.endChance*(d.FreeSlots(room)-earlier-n)/int(d.RoomCard(room).Slots))
		}
		if d.RulesAwait.Has(content.OnRebuilds) && n == d.FreeSlots(room)-earlier && int(before.mine)+n >= int(before.theirs) {
			d.raising(g, content.OnRebuilds, play.NoModel, room)
		}
	}
	d.add(Instability, n)
	d.changeMention(g.Actor, content.CountPlaced, n)
	d.progress(content.OnPlaces, room, 0, n)
	d.progress(content.OnUnsettles, room, 0, n)
	return n
}

func (d *Describer) convertInstability(g *guess, room place, n int) int {
	if d.planning && g.hasTarget() {
		n = min(n, plannedConversions)
		d.addHundredths(Conversions, n*conversionChance)
		d.addHundredths(RoomPoints, n*plannedInstability*2/3)
		return n
	}
	if d.planning || !room.IsRoom() {
		return 0
	}
	cubes := &d.Rooms[room].Instability
	if n = min(n, cubes.Besides(g.Actor), int(d.Pools[g.Actor])); n == 0 {
		return 0
	}
	before := d.rank(cubes, g.Actor, 0)
	d.add(Conversions, n)
	d.roomPayout(room, before, d.converting(*cubes, g.Actor, before, n), int(cubes.Total), 0)
	d.progress(content.OnUnsettles, room, 0, n)
	return n
}

// untouched reports whether a mage resolves the effect in person, and it has done nothing yet that the rest of it
// would notice.
func (g *guess) untouched() bool {
	return g.inPerson() && !g.foreign && g.dealtTo == play.NoModel && g.placedIn == board.Nowhere &&
		g.gifts == gifts{form: g.form}
}

func (d *Describer) use(in *instruction, g *guess) {
	room := d.RoomOf(&g.Scope)
	switch {
	case d.planning:
		if g.hasTarget() {
			d.addHundredths(RoomPoints, plannedRoom)
		}
		return
	case d.nesting >= maxNesting:
		return
	case in.Op == content.OpUse && d.Usable(room, in.Again):
		d.progress(content.OnUses, room, 0, 0)
	case in.Op == content.OpUse || !d.Copyable(room):
		return
	}
	g.Done = 1
	if d.choices+d.nesting == 0 && g.Actor == d.me && d.PlaceOf(d.me) == room && g.form == d.own.form && g.untouched() &&
		!d.listing && d.scale == whole {
		d.useOwnRoom(room)
	} else {
		d.resolveRoom(room, g)
	}
}

// useOwnRoom forecasts the effect of the room in which the mage stands. Nearly every action can end in one, so it is
// worked out once for each decision.
func (d *Describer) useOwnRoom(room place) {
	m := &d.uses[room]
	if twin := d.rooms[d.Rooms[room].Card].twin; twin >= 0 && !d.Rebuilt.Has(room) && d.ChainsAwait == 0 &&
		!d.Mages[d.me].Tasks.InSomeRooms.Has(content.OnSummons) {
		m = &d.twinUses[twin]
	}
	if m.decision == d.decision {
		d.reuse(&m.tally)
		return
	}
	mark := d.tally
	d.resolveRoom(room, &d.own)
	m.tally, m.decision = d.since(mark), d.decision
}

func (d *Describer) resolveRoom(room place, g *guess) {
	inner := *g
	d.Begin(&inner.Scope, g.Actor, g.Self, play.FromRoom)
	inner.Scene = room
	d.nesting++
	switch effect := d.RoomEffect(room); {
	case d.patterns[effect] == placeless:
		d.perform(&d.Code[effect], &inner)
	case d.patterns[effect] == singleCube && g.untouched() && d.scale > 0:
		aim := &d.Code[effect]
		d.placeOneCube(d.Code[aim.Next].Op, &inner, d.InRange(g.Self, aim.Pick.Range))
	default:
		d.run(effect, &inner)
	}
	d.nesting--
}

// placeOneCube puts a single cube of damage or instability in the best of some rooms. Many rooms offer that of the
// same neighbours, so each is looked at once for a decision.
func (d *Describer) placeOneCube(op content.Op, g *guess, rooms board.RoomSet) {
	memos := &d.oneInstability
	if op == content.OpDamage {
		memos, rooms = &d.oneDamage, rooms&d.Occupied
	} else {
		rooms &^= d.Rebuilt
	}
	mark, scale, best := d.tally, d.scale, board.Nowhere
	d.scale = whole
	var most int32
	for room := range rooms.All {
		if op == content.OpDamage && d.Occupants[room]&^d.side == 0 {
			continue
		}
		m := &memos[room]
		if m.decision != d.decision {
			d.oneCube(op, g, room)
			m.tally, m.decision, d.tally = d.since(mark), d.decision, mark
		}
		if best == board.Nowhere || m.worth > most {
			best, most = room, m.worth
		}
	}
	switch d.scale = scale; {
	case best == board.Nowhere:
	case d.listing || scale != whole:
		d.oneCube(op, g, best)
	default:
		d.reuse(&memos[best].tally)
	}
}

func (d *Describer) oneCube(op content.Op, g *guess, room place) {
	trial := *g
	if op == content.OpInstability {
		d.instability(&trial, room, d.boostedInstability(g, 1))
		return
	}
	n := d.Boosted(&g.Scope, 1)
	for m := range (d.Occupants[room] &^ d.side).All {
		d.harm(&trial, m, n)
	}
}
