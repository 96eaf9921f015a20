package content

import (
	"cmp"
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

const (
	roleOrdinary = iota
	roleCentre
	roleThrone
)

var roleNames = []string{"ordinary", "centre", "throne"}

// RoomCard is a room's tile.
type RoomCard struct {
	Name   string
	Colour Colour
	role   uint8
	// Namesake is the room that it replaces, or itself.
	Namesake        uint8
	Slots           uint8
	CopiesOthers    bool
	Payout          kit.Payout
	Ruined, Rebuilt Program
}

// Layout holds the room cards that make up the Lodge.
type Layout struct {
	Centre, Throne uint8
	Ordinary       []uint8
	// OppositeThrone takes the place of an ordinary room of its colour, unless it is negative.
	OppositeThrone int
	// Placed holds 1 more than the card that the map puts in each room, or 0. Ordinary leaves those cards out.
	Placed [board.Rooms]uint8
	// Thrones holds the rooms where the throne may go, in order.
	Thrones []board.Place
	Rebuilt RowSet
}

func (c *compiler) compileRooms() {
	programs := map[string]Program{} // ruined rooms that read alike share one
	for i, row := range c.rows(RoomTable) {
		start, ruined := len(c.Code), row.Get("ruined").String()
		programs[ruined] = cmp.Or(programs[ruined], c.effect(row, "ruined", ofMage))
		rebuilt := c.effect(row, "rebuilt", ofMage)
		room := RoomCard{Name: row.Name, Colour: Colour(row.Get("colour").Index()), role: uint8(row.Get("role").Index()),
			Namesake: uint8(i), Slots: byteOf(row, "slots"), Ruined: programs[ruined], Rebuilt: rebuilt,
			CopiesOthers: mentions(c.Code[start:], OpCopyRoom),
			Payout: kit.Payout{First: row.Get("first").Int(), Second: row.Get("second").Int(),
				Others: row.Get("others").Int(), SoleBonus: 1, TieCut: 1}}
		if replaces := row.Get("replaces").Index(); replaces >= 0 {
			room.Namesake = uint8(replaces)
		}
		c.RoomCards = append(c.RoomCards, room)
	}
}

func (c *compiler) compileLayout() {
	chosen := c.chosenRooms()
	var byRole [3][]uint8
	for _, room := range chosen {
		role := c.RoomCards[room].role
		byRole[role] = append(byRole[role], room)
	}
	if len(chosen) != board.Rooms || len(byRole[roleCentre]) != 1 || len(byRole[roleThrone]) != 1 {
		c.problems.Add(c.scenario.WhereIs(RoomTable), "the Lodge has %d rooms, %d with the role centre and %d throne; "+
			"it needs %d that replace none, with one of each role",
			len(chosen), len(byRole[roleCentre]), len(byRole[roleThrone]), board.Rooms)
		return
	}
	opposite := c.get(paramOpposite)
	c.Layout = Layout{Centre: byRole[roleCentre][0], Throne: byRole[roleThrone][0], Ordinary: byRole[roleOrdinary],
		OppositeThrone: opposite.Index()}
	if card := opposite.Index(); card >= 0 {
		sameColour := func(room uint8) bool { return c.RoomCards[room].Colour == c.RoomCards[card].Colour }
		if slices.Contains(chosen, uint8(card)) || !slices.ContainsFunc(c.Layout.Ordinary, sameColour) {
			c.problems.Add(opposite.Where,
				"%s must not be in the Lodge already, and needs an ordinary room of its colour to replace; "+
					"pick another", opposite)
		}
		chosen = append(chosen, uint8(card))
	}
	c.compileMap(chosen)
	rebuilt := c.get(paramRebuilt)
	for _, named := range rebuilt.List() {
		i := slices.Index(chosen, uint8(named.Index()))
		if i < 0 {
			i = slices.IndexFunc(chosen, func(room uint8) bool {
				return int(c.RoomCards[room].Namesake) == named.Index()
			})
		}
		if i < 0 {
			c.problems.Add(rebuilt.Where, "%s is not in the Lodge; add it to rooms or leave it out here", named)
			continue
		}
		c.Layout.Rebuilt.Add(chosen[i])
	}
}

// chosenRooms returns the usual rooms, with the scenario's in place of their namesakes.
func (c *compiler) chosenRooms() (chosen []uint8) {
	for i, room := range c.RoomCards {
		if int(room.Namesake) == i {
			chosen = append(chosen, uint8(i))
		}
	}
	swaps := c.get(paramRooms)
	for _, swap := range swaps.List() {
		if i := slices.Index(chosen, c.RoomCards[swap.Index()].Namesake); i >= 0 {
			chosen[i] = uint8(swap.Index())
		} else {
			c.problems.Add(swaps.Where,
				"the room that %s replaces is not in the Lodge; name one replacement for each room", swap)
		}
	}
	return chosen
}

func (c *compiler) compilePowerBoard() {
	cubes, length := [Moons]*spec.Param{paramSecondMoon, paramThirdMoon, paramBlackRose}, c.get(paramTrack)
	// Of two values that clash, the one to point at is the user's.
	blame := func(a, b spec.Value) spec.Where {
		if a.Source != spec.Yours && b.Source == spec.Yours {
			return b.Where
		}
		return a.Where
	}
	for i, cube := range cubes {
		slot := c.get(cube)
		c.CubeSlots[i] = int32(slot.Int())
		if slot.Int() > length.Int() {
			c.problems.Add(blame(slot, length),
				"%s is %d, off the track, which ends at %d; lower it or raise track.length", cube.ID,
				slot.Int(), length.Int())
		}
		if i > 0 && c.CubeSlots[i] <= c.CubeSlots[i-1] {
			c.problems.Add(blame(slot, c.get(cubes[i-1])),
				"%s is %d and %s is %d; the three slots must rise strictly, so move one of them",
				cubes[i-1].ID, c.CubeSlots[i-1], cube.ID, slot.Int())
		}
	}
	c.EndLatches = c.get(paramEndLatches).Bool()
}
