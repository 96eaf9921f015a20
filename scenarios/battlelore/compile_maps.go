package battlelore

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

type terrain uint8

const (
	clearGround terrain = iota
	forest
	hill
	building
	ford
	bridge
	water
	terrainKinds
)

var terrainNames = [terrainKinds]string{"clear", "forest", "hill", "building", "ford", "bridge", "water"}

// layout is a half of the board, placed for one seat.
type layout struct {
	terrain             [terrainKinds]hexSet
	banners, deployment hexSet
}

type halfMap struct {
	entry
	layouts [seats]layout
	room    room
	drawn   bool
}

func hexesOf(list spec.Value) hexSet {
	var set hexSet
	hexes := firstRows(boardRows)
	for _, i := range list.Ints() {
		set.add(hexes[i])
	}
	return set
}

func (c *compiler) readMaps() {
	for _, row := range c.scenario.Rows(tableMaps) {
		own := layout{banners: hexesOf(row.Get("banner")), deployment: hexesOf(row.Get("deployment"))}
		open := c.halves[0]
		for t := forest; t < terrainKinds; t++ {
			cell := row.Get(terrainNames[t])
			own.terrain[t] = hexesOf(cell)
			if twice := own.terrain[t].without(open); twice.any() {
				c.problems.Add(cell.Where, "map %s has two kinds of terrain on %s; keep one", row.ID, twice.take())
			}
			open = open.without(own.terrain[t])
		}
		own.terrain[clearGround] = open
		if c.on(paramExtraBanner) {
			own.banners = own.banners.or(only(hexAt(5, 3)).without(own.terrain[water]))
		}
		c.checkReachable(row, &own)
		turned := layout{banners: own.banners.turned(), deployment: own.deployment.turned()}
		for t, hexes := range own.terrain {
			turned.terrain[t] = hexes.turned()
		}
		c.maps = append(c.maps, halfMap{entry: entryOf(row), layouts: [seats]layout{own, turned}, drawn: row.Get("drawn").Bool(),
			room: room{min(own.deployment.len(), maxUnits), own.deployment.and(open).len()}})
	}
}

// checkReachable makes sure that a unit can walk from the middle row to every banner and deployment hex.
func (c *compiler) checkReachable(row spec.Row, own *layout) {
	reached, land := c.all.without(c.halves[0]), c.all.without(own.terrain[water])
	for before := (hexSet{}); reached != before; {
		before, reached = reached, reached.spread().and(land)
	}
	for _, column := range []string{"banner", "deployment"} {
		if lost := hexesOf(row.Get(column)).without(reached); lost.any() {
			c.problems.Add(row.Get(column).Where, "map %s: the %s hex %s is unreachable, in or behind water; move it, or add a ford or a bridge",
				row.ID, column, lost.take())
		}
	}
}

const anyKind = 255

type condition struct {
	op      goalOp
	terrain terrain
	kind    uint8
}

type goal struct {
	entry
	factions   rowSet
	conditions []condition
	// holds has the conditions that ask for a unit somewhere, and byKind says whether one names its kind.
	holds   []condition
	byKind  bool
	vp      int
	banners [seats]hexSet
	drawn   bool
}

func (c *compiler) readGoals() {
	for _, row := range c.scenario.Rows(tableGoals) {
		banners, text := hexesOf(row.Get("faction_banner")), row.Get("condition")
		g := goal{entry: entryOf(row), factions: rowSetOf(row.Get("factions")), vp: row.Get("vp").Int(), drawn: row.Get("drawn").Bool(),
			banners: [seats]hexSet{banners, banners.turned()}}
		for _, word := range text.Steps() {
			part := condition{goalOp(word.Op), terrain(word.Int("terrain")), uint8(word.IntOr("unit", anyKind))}
			if slices.Contains(g.conditions, part) {
				c.problems.Add(text.Where, "goal %s has the same part twice, which one unit would meet; remove one", row.ID)
			}
			if g.conditions = append(g.conditions, part); part.op == goalHold {
				g.holds, g.byKind = append(g.holds, part), g.byKind || part.kind != anyKind
			}
		}
		if len(g.conditions) > maxEffectSteps {
			c.problems.Add(text.Where, "the condition has %d parts; give at most %d", len(g.conditions), maxEffectSteps)
		}
		if len(g.conditions) == 0 {
			g.vp = 0
		}
		c.goals = append(c.goals, g)
	}
}
