package blackrose

import "github.com/augur/augur/sim/kit"

// Nearly every action can end in a room's effect, so most of a decision's moves ask about the same few.

// clean reports whether a mage resolves the effect in person, and it has done nothing yet that later steps would notice.
func (g *guess) clean() bool {
	return g.self == modelID(g.actor) && g.dealtTo == noModel && g.placedIn == nowhere && !g.jinxed && g.suffered|g.vastum|g.events == 0
}

func (fc *forecast) use(in *instruction, g *guess) {
	p, copying := fc.roomOf(&g.scope), in.op == opCopyRoom
	switch {
	case fc.planning:
		fc.addHundredths(factRoomPoints, plannedRoom*kit.OneIf(g.target != noModel || g.area))
		return
	case !fc.usable(p, in.option || copying) || fc.nesting >= maxNesting || copying && fc.roomCard(p).copiesOthers:
		return
	case !copying:
		fc.progress(onUses, p, 0, 0)
	}
	g.done = 1
	o := &fc.outlook
	if fc.listing || fc.scale != 100 || fc.choices+fc.nesting != 0 || fc.models[g.self].place != p || g.actor != o.me || g.form != o.own.form || !g.clean() {
		fc.resolveRoom(p, g)
	} else {
		fc.useOwnRoom(p)
	}
}

// useOwnRoom forecasts the effect of the room in which the mage stands, once for each decision.
func (fc *forecast) useOwnRoom(p place) {
	o := &fc.outlook
	if o.known.uses.has(p) {
		fc.reuse(o.uses[p%places])
		return
	}
	mark, alike := fc.tally, p.only()
	fc.resolveRoom(p, &o.own)
	if !fc.rebuilt.has(p) && !fc.mages[o.me].boundTasks.has(onSummons) && fc.rules.chainsHear == 0 {
		alike |= fc.twins[p] &^ fc.rebuilt
	}
	effect := fc.since(mark)
	for o.known.uses |= alike; alike != 0; alike &= alike - 1 {
		o.uses[alike.first()%places] = effect
	}
}

func (fc *forecast) resolveRoom(p place, g *guess) {
	effect, inner := fc.roomEffect(p), *g
	fc.begins(&inner.scope, g.actor, g.self, fromRoom)
	inner.scene = p
	fc.nesting++
	switch in := &fc.code[effect]; {
	case in.shape == placeless:
		fc.act(in, &inner)
	case in.shape == singleCube && g.clean() && fc.scale > 0:
		fc.placeOneCube(&fc.code[in.next], &inner, fc.inRange(g.self, in.pick.row))
	default:
		fc.run(effect, &inner)
	}
	fc.nesting--
}

// placeOneCube puts a single cube in the best of some rooms.
func (fc *forecast) placeOneCube(step *instruction, g *guess, rooms roomSet) {
	o := &fc.outlook
	memos, known := &o.cubes[kit.OneIf(step.op == opDamage)], &o.known.cubes[kit.OneIf(step.op == opDamage)]
	if step.op == opDamage {
		rooms = fc.hostileRooms(rooms)
	} else {
		rooms &^= fc.rebuilt
	}
	if rooms == 0 {
		return
	}
	mark, scale := fc.tally, fc.scale
	fc.scale = 100
	for rest := rooms &^ *known; rest != 0; rest &= rest - 1 {
		fc.oneCube(step, g, rest.first())
		memos[rest.first()%places], fc.tally = fc.since(mark), mark
	}
	*known |= rooms
	best, most := rooms.first(), memos[rooms.first()%places].worth
	for ; rooms != 0; rooms &= rooms - 1 {
		if worth := memos[rooms.first()%places].worth; worth > most {
			best, most = rooms.first(), worth
		}
	}
	if fc.scale = scale; fc.listing || scale != 100 {
		fc.oneCube(step, g, best)
	} else {
		fc.reuse(memos[best%places])
	}
}

func (fc *forecast) oneCube(step *instruction, g *guess, p place) {
	trial := *g
	if step.op == opInstability {
		fc.instability(&trial, p, 1-fc.trait(g.self, traitInstabilityCut))
		return
	}
	n := fc.force(&g.scope, 1)
	for rest := fc.occupants[p%places] &^ fc.outlook.side; rest != 0; rest &= rest - 1 {
		fc.harm(&trial, rest.First(), n)
	}
}

// hostileRooms returns those of some rooms that hold a model of another side.
func (fc *forecast) hostileRooms(rooms roomSet) (found roomSet) {
	for rooms &= fc.occupied; rooms != 0; rooms &= rooms - 1 {
		found |= roomSet(kit.OneIf(fc.occupants[rooms.first()%places]&^fc.outlook.side != 0)) * (rooms & -rooms)
	}
	return found
}
