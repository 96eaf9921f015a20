package blackrose

import "math/bits"

// options returns the candidates that are worth comparing: the opening choice if one is given, and only one deep in other choices.
func (fc *forecast) options(candidates uint64) uint64 {
	if opening := fc.opening; opening != 0 {
		fc.opening = 0
		return 1 << (opening - 1)
	}
	if fc.choices >= maxChoices {
		return candidates & -candidates
	}
	return candidates
}

// rangeChance is the percentage of turns in which a foe is taken to be within a range.
var rangeChance = [...]int{45, 75, 88, 92, 95}

func (fc *forecast) aim(in *instruction, g *guess) program {
	rooms := in.pick.sort == aRoom
	if fc.planning {
		was := fc.scaled(fc.imagineTarget(&in.pick, g))
		fc.run(in.next, g)
		fc.scale = was
		return 0
	}
	var options uint64
	if fc.opening == 0 {
		if options = fc.candidates(&g.scope, &in.pick); in.shape == singleCube && g.origin == fromRoom && g.clean() && fc.scale > 0 {
			fc.placeOneCube(&fc.code[in.next], g, roomSet(options))
			return 0
		}
		options = fc.promising(in, options)
	}
	if options = fc.options(options); options&(options-1) == 0 {
		pick := uint8(min(bits.TrailingZeros64(options), int(noModel)))
		if fc.targetPick(&g.scope, rooms, pick); in.unaimed != in.next && fc.targets(&g.scope) == 0 {
			g.result = result{}
			return in.unaimed
		}
		return in.next
	}
	var trial guess // declared in a loop, it would be allocated
	var c contest
	fc.openContest(&c)
	for ; options != 0; options &= options - 1 {
		trial = *g
		fc.targetPick(&trial.scope, rooms, uint8(bits.TrailingZeros64(options)))
		fc.run(in.next, &trial)
		fc.judge(&c, &trial)
	}
	fc.closeContest(&c, g)
	return 0
}

// promising narrows the rooms of a later choice, where it is plain which can be the best.
func (fc *forecast) promising(in *instruction, options uint64) uint64 {
	rooms := roomSet(options)
	switch {
	case in.shape == striking && rooms&fc.occupied != 0:
		return uint64(rooms & fc.occupied)
	case in.shape == summoning && rooms != 0:
		steps, best := fc.foeSteps(), rooms.first()
		for ; rooms != 0 && steps.at(best) > 0; rooms &= rooms - 1 {
			if steps.at(rooms.first()) < steps.at(best) {
				best = rooms.first()
			}
		}
		return 1 << best
	}
	return options
}

// imagineTarget aims a plan, and returns the chance in percent that there will be such a target.
func (fc *forecast) imagineTarget(p *selector, g *guess) int {
	chance := 100
	switch {
	case p.sort == aRoom:
	case p.row != anywhere:
		chance = rangeChance[p.row]
	case p.near != anywhere && g.area:
		// A targeted room was picked, or set a Trap off, because someone is in it.
		chance = rangeChance[len(rangeChance)-1]
	case p.near != anywhere:
		chance = rangeChance[p.near]
	}
	target := imagined
	if p.sort == anEvocation || p.family != noFamily || p.kind != anyKind {
		target = fc.imagineEvocation(p, g)
	}
	if p.filters&onlyVastum != 0 && fc.count(g, qVastum) == 0 || p.filters&onlyJinxed != 0 && fc.count(g, qJinxedMages) == 0 {
		target = noModel
	}
	switch {
	case target == noModel:
		fc.targetModel(&g.scope, noModel)
		return 100
	case p.sort == aRoom:
		fc.targetRoom(&g.scope, centre)
	default:
		fc.retarget(&g.scope, target, centre, false)
	}
	return chance
}

// imagineEvocation finds one that fits a selector at any range: in the Lodge, the planner's own first, or about to be summoned.
func (fc *forecast) imagineEvocation(p *selector, g *guess) modelID {
	loose := *p
	loose.filters &^= onlyTheirs | onlyAttached | onlyFresh
	if present := fc.filterModels(&g.scope, &loose, fc.inLodge&evocationModels); present != 0 {
		return (present & slotsOf(g.actor)).OrElse(present).First()
	}
	kinds := fc.outlook.planned.kinds
	if g.summoned == imagined {
		kinds |= 1 << g.kind
	}
	for ; kinds != 0 && p.filters&(onlyUpgraded|onlyTheirs) == 0; kinds &= kinds - 1 {
		kind := bits.TrailingZeros64(kinds)
		if card := &fc.rules.evocations[kind]; (p.family == noFamily || p.family == card.family) && (p.kind == anyKind || int(p.kind) == kind) &&
			(p.filters&onlySmall == 0 || card.small) {
			g.kind = uint8(kind)
			return imagined
		}
	}
	return noModel
}

func (fc *forecast) walk(in *instruction, g *guess) {
	var options uint64
	switch {
	case fc.planning:
		fc.addHundredths(factActions, 20*fc.amount(g, &in.amount))
	case fc.opening != 0:
		options = fc.options(0)
	case fc.choices == 0:
		options = uint64(fc.destinations(&g.scope, g.self, fc.amount(g, &in.amount)))
	}
	switch {
	case options == 0:
		fc.run(in.next, g)
	case options&(options-1) == 0:
		fc.from(roomSet(options).first(), in.next, g)
	case in.next == 0 && g.self == modelID(g.actor) && roomSet(options)&fc.fate == 0 && fc.scale > 0:
		fc.from(fc.footings().best(roomSet(options)), 0, g)
	default:
		var trial guess
		var c contest
		fc.openContest(&c)
		for rest := roomSet(options); rest != 0; rest &= rest - 1 {
			trial = *g
			fc.from(rest.first(), in.next, &trial)
			fc.judge(&c, &trial)
		}
		fc.closeContest(&c, g)
	}
}

// from forecasts the rest of a program after a move. The model is lifted to its new room and put back.
func (fc *forecast) from(to place, pc program, g *guess) {
	mover := &fc.models[g.self]
	was := mover.place
	if to != was || !g.self.isMage() {
		fc.arrive(g, to)
	}
	mover.place = to
	fc.run(pc, g)
	mover.place = was
}
