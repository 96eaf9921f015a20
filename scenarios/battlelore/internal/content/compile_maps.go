package content

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Layout is a half of the board, placed for one seat.
type Layout struct {
	Terrain             [board.TerrainKinds]board.Set
	Banners, Deployment board.Set
}

// HalfMap is a row of maps.
type HalfMap struct {
	Entry
	Layouts [board.Seats]Layout
	room    Room
}

func hexesOf(list spec.Value) (set board.Set) {
	hexes := board.FirstRows(board.Rows)
	for _, i := range list.Ints() {
		set.Add(hexes[i])
	}
	return set
}

func (c *compiler) readMaps() {
	for _, row := range c.Scenario.Rows(tableMaps) {
		own := Layout{Banners: hexesOf(row.Get("banner")), Deployment: hexesOf(row.Get("deployment"))}
		open := board.Halves[0]
		for t := board.Forest; t < board.TerrainKinds; t++ {
			cell := row.Get(board.TerrainNames[t])
			own.Terrain[t] = hexesOf(cell)
			if twice := own.Terrain[t].Without(open); twice.Any() {
				c.problems.Add(cell.Where, "map %s has two kinds of terrain on %s; keep one", row.ID, twice.First())
			}
			open = open.Without(own.Terrain[t])
		}
		own.Terrain[board.Clear] = open
		if f4 := board.At(5, 3); c.on(paramExtraBanner) && !own.Terrain[board.Water].Has(f4) {
			own.Banners.Add(f4)
		}
		c.checkReachable(row, own.Terrain[board.Water])
		turned := Layout{Banners: own.Banners.Turned(), Deployment: own.Deployment.Turned()}
		for t, hexes := range own.Terrain {
			turned.Terrain[t] = hexes.Turned()
		}
		room := Room{min(own.Deployment.Len(), MaxUnits), own.Deployment.And(open).Len()}
		c.Maps = append(c.Maps, HalfMap{entryOf(row), [board.Seats]Layout{own, turned}, room})
	}
}

// checkReachable makes sure that a unit can walk from the middle row to every banner and deployment hex.
func (c *compiler) checkReachable(row spec.Row, water board.Set) {
	reached, land := board.All.Without(board.Halves[0]), board.All.Without(water)
	for before := (board.Set{}); reached != before; {
		before, reached = reached, reached.Spread().And(land)
	}
	for _, column := range []string{"banner", "deployment"} {
		if lost := hexesOf(row.Get(column)).Without(reached); lost.Any() {
			c.problems.Add(row.Get(column).Where,
				"map %s: the %s hex %s is unreachable, in or behind water; move it, or add a ford or a bridge",
				row.ID, column, lost.First())
		}
	}
}

// AnyKind is the kind of a goal's part that names none.
const AnyKind KindID = 255

// GoalPart asks for a unit of some kind on some terrain.
type GoalPart struct {
	Terrain board.Terrain
	Kind    KindID
}

// Goal is a row of goals.
type Goal struct {
	Entry
	Holds []GoalPart
	// Denies lists the terrain of the own half on which no enemy may stand.
	Denies []board.Terrain
	// NamesKind says whether a part asks for one kind of unit.
	NamesKind bool
	VP        int
	Banners   [board.Seats]board.Set
	// Text has the triggers and boosts of its condition, and of its effect.
	Text [2]*cards.Card
}

// Boosts returns the traits that its text changes.
func (g *Goal) Boosts() cards.Traits { return g.Text[0].Boosted | g.Text[1].Boosted }

func (g *Goal) awaits() cards.Moments { return g.Text[0].Awaits | g.Text[1].Awaits }

func (c *compiler) readGoals() {
	for _, row := range c.Scenario.Rows(tableGoals) {
		banners, text := hexesOf(row.Get("faction_banner")), row.Get("condition")
		g := Goal{Entry: entryOf(row), Banners: [board.Seats]board.Set{banners, banners.Turned()}}
		g.Text = [...]*cards.Card{c.text.Standing(cards.Cell(row, "condition"), ofAnArmy()),
			c.text.Standing(cards.Cell(row, "effect"), ofAnArmy())}
		for _, word := range g.Text[0].Keywords {
			part := GoalPart{board.Terrain(word.Int("terrain")), KindID(word.IntOr("unit", int(AnyKind)))}
			var twice bool
			if goalOp(word.Op) == goalHold {
				twice, g.Holds = slices.Contains(g.Holds, part), append(g.Holds, part)
			} else {
				twice, g.Denies = slices.Contains(g.Denies, part.Terrain), append(g.Denies, part.Terrain)
			}
			if twice {
				c.problems.Add(text.Where, "goal %s has the same part twice, which one unit would meet; remove one", row.ID)
			}
			g.NamesKind, g.VP = g.NamesKind || part.Kind != AnyKind, row.Get("vp").Int()
		}
		if n := len(g.Text[0].Keywords); n > MaxEffects {
			c.problems.Add(text.Where, "the condition has %d parts; give at most %d", n, MaxEffects)
		}
		c.Goals = append(c.Goals, g)
	}
}
