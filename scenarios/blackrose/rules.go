package blackrose

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// rules is a compiled scenario.
type rules struct {
	lodge
	content
	schema  *sim.Schema
	stats   stats
	code    []instruction
	bundles sim.Bundles

	players int
	// seats counts the Avatar too.
	seats int
	// rose is the actor after the mages, and avatarModel its model.
	rose        actor
	avatarModel modelID
	// owners gives the actor of each model, and retinues the evocations that each actor can own.
	owners   [64]actor
	retinues [8]modelSet
	schoolOf kit.Seating
	mageOf   kit.Seating
	// cubeSlots holds the slots of the Second Moon, Third Moon and Black Rose cubes.
	cubeSlots            [moons]int32
	mageCubes, roseCubes uint8

	centreRoom, throneRoom uint8
	ordinaryRooms          []uint8
	oppositeRoom           int
	startsRebuilt          uint64

	avatar              *avatarCard // nil without an Avatar
	avatarCards         [2]avatarCard
	commandLimit        uint8
	servantPriority     []criterion
	servantPoints       int
	inForce             [specials]bool
	numbers             [specials]int
	instinctHeal        int
	mention             mention
	chainCubes          uint8
	momentum, sandstorm program
	chaosEffects        [wild + 1]program
	// constants holds the quantities from qEffectCards to qDrainAlways.
	constants [qAir - qEffectCards]int

	endLatches, returnCosts, subdueCounts, mendRecovered bool
}

func (r *rules) Schema() *sim.Schema { return r.schema }

// after returns the mage so many seats after another in play order, within one lap.
func (r *rules) after(a actor, seats uint8) actor {
	a += actor(seats)
	return a - r.rose*actor(kit.OneIf(a >= r.rose))
}

func (r *rules) NewState() sim.State {
	fc := &forecast{code: r.code}
	s := &fc.state
	s.rules, s.forecast, s.moves = r, fc, make([]sim.Move, 0, 256)
	s.plans.memos = make([][2]planMemo, len(r.spells))
	return s
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c := &compiler{rules: &rules{code: make([]instruction, 1, 2048)}}
	if c.table(scenario); len(c.problems) > 0 {
		return nil, c.problems
	}
	c.cards(scenario)
	c.track(scenario)
	c.layout(scenario)
	c.seating(scenario)
	c.legend(scenario)
	c.chaos(scenario)
	c.momentum = c.emit(instruction{op: opWalk, amount: amount{base: 1}})
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.declare(scenario)
	c.appraiseSchools()
	return c.rules, nil
}

func (c *compiler) table(sc *spec.Scenario) {
	players := sc.Get(paramPlayers)
	c.players = players.Int()
	c.rose, c.avatarModel = actor(c.players), modelID(c.players)
	for m := range noModel + 1 {
		switch {
		case m.isMage():
			c.owners[m] = actor(m)
		case m == servant || m >= firstAttached:
			c.owners[m] = c.rose
		default:
			c.owners[m] = actor((m - firstEvocation) / evocationSlots)
		}
		c.retinues[c.owners[m]] |= m.only() & evocationModels
	}
	c.seats = c.players + kit.OneIf(sc.Get(paramAvatar).Index() >= 0)
	switch {
	case c.seats > maxMages:
		c.problems.Add(players.Where, "an Avatar takes one of the %d seats; give 1 to %d players, or set avatar=none", maxMages, maxMages-1)
	case c.seats < 2:
		c.problems.Add(players.Where, "the game without an Avatar needs 2 to %d players", maxMages)
	default:
		c.build(c.seats)
	}
	c.mageCubes, c.roseCubes = uint8(sc.Get(paramMageCubes).Int()), uint8(sc.Get(paramRoseCubes).Int())
}

func (c *compiler) track(sc *spec.Scenario) {
	params := [moons]*spec.Param{paramSecondMoon, paramThirdMoon, paramBlackRose}
	length := sc.Get(paramTrack)
	blame := func(a, b spec.Value) spec.Where {
		if a.Source != spec.Yours && b.Source == spec.Yours {
			return b.Where
		}
		return a.Where
	}
	for i, param := range params {
		slot := sc.Get(param)
		c.cubeSlots[i] = int32(slot.Int())
		if slot.Int() > length.Int() {
			c.problems.Add(blame(slot, length), "%s is %d, off the track, which ends at %d; lower it or raise track.length", param.ID, slot.Int(), length.Int())
		}
		if i > 0 && c.cubeSlots[i] <= c.cubeSlots[i-1] {
			c.problems.Add(blame(slot, sc.Get(params[i-1])), "%s is %d and %s is %d; the three slots must rise strictly, so move one of them",
				params[i-1].ID, c.cubeSlots[i-1], param.ID, slot.Int())
		}
	}
	c.endLatches = sc.Get(paramEndLatches).Bool()
}

func (c *compiler) layout(sc *spec.Scenario) {
	var chosen []uint8
	for i, room := range c.rooms {
		if int(room.namesake) == i {
			chosen = append(chosen, uint8(i))
		}
	}
	swaps := sc.Get(paramRooms)
	for _, swap := range swaps.List() {
		if i := slices.Index(chosen, c.rooms[swap.Index()].namesake); i >= 0 {
			chosen[i] = uint8(swap.Index())
		} else {
			c.problems.Add(swaps.Where, "the room that %s replaces is not in the Lodge; name one replacement for each room", swap)
		}
	}
	var byRole [3][]uint8
	for _, room := range chosen {
		byRole[c.rooms[room].role] = append(byRole[c.rooms[room].role], room)
	}
	if len(chosen) != lodgeRooms || len(byRole[roleCentre]) != 1 || len(byRole[roleThrone]) != 1 {
		c.problems.Add(whereOf(sc, roomTable), "the Lodge has %d rooms, %d with the role centre and %d throne; it needs %d that replace none, with one of each role",
			len(chosen), len(byRole[roleCentre]), len(byRole[roleThrone]), lodgeRooms)
		return
	}
	c.centreRoom, c.throneRoom, c.ordinaryRooms = byRole[roleCentre][0], byRole[roleThrone][0], byRole[roleOrdinary]
	opposite := sc.Get(paramOpposite)
	if c.oppositeRoom = opposite.Index(); c.oppositeRoom >= 0 {
		sameColour := func(room uint8) bool { return c.rooms[room].colour == c.rooms[c.oppositeRoom].colour }
		if slices.Contains(chosen, uint8(c.oppositeRoom)) || !slices.ContainsFunc(c.ordinaryRooms, sameColour) {
			c.problems.Add(opposite.Where, "%s must not be in the Lodge already, and needs an ordinary room of its colour to replace; pick another", opposite)
		}
		chosen = append(chosen, uint8(c.oppositeRoom))
	}
	rebuilt := sc.Get(paramRebuilt)
	for _, named := range rebuilt.List() {
		i := slices.Index(chosen, uint8(named.Index()))
		if i < 0 {
			i = slices.IndexFunc(chosen, func(room uint8) bool { return int(c.rooms[room].namesake) == named.Index() })
		}
		if i < 0 {
			c.problems.Add(rebuilt.Where, "%s is not in the Lodge; add it to rooms or leave it out here", named)
			continue
		}
		c.startsRebuilt |= 1 << chosen[i]
	}
}

func (c *compiler) seating(sc *spec.Scenario) {
	offered := func(table *spec.Table, picks spec.Value) (rows []int) {
		for i, row := range sc.Rows(table) {
			if row.Get("offered").Bool() || slices.Contains(picks.Ints(), i) {
				rows = append(rows, i)
			}
		}
		return rows
	}
	c.offeredSchools, c.offeredMages = offered(schoolTable, sc.Get(paramSchools)), offered(mageTable, sc.Get(paramMages))
	c.schoolOf = kit.NewSeating(sc.Get(paramSchools), c.players, c.offeredSchools, &c.problems)
	c.mageOf = kit.NewSeating(sc.Get(paramMages), c.players, c.offeredMages, &c.problems)
	for _, i := range c.offeredSchools {
		if school := &c.schools[i]; len(school.starters[0])+len(school.starters[1]) == 0 {
			c.problems.Add(sc.Rows(schoolTable)[i].Where, "school %s has no starting Grimoire; give some of its spells a starter, or set offered to false", school.name)
		}
	}
}

func (c *compiler) chaos(sc *spec.Scenario) {
	anyOfThem := instruction{op: opEither, extra: uint8(len(paramChaos))}
	for i, e := range [...]element{profane, sacred, magic} {
		c.chaosEffects[e] = c.effect(sc.Get(paramChaos[i]))
		anyOfThem.blocks[i] = c.chaosEffects[e]
	}
	c.chaosEffects[wild] = c.emit(anyOfThem)
}

func whereOf(sc *spec.Scenario, table *spec.Table) spec.Where {
	if rows := sc.Rows(table); len(rows) > 0 {
		return spec.Where{File: rows[0].Where.File}
	}
	return spec.Where{Field: table.Name}
}
