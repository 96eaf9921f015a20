package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Cubes is the damage on a model or the instability in a room.
type Cubes struct {
	Of    [Actors]uint8
	Total uint8
	// row holds the colours of the last 16 cubes, with the rightmost on top.
	row kit.Pile[sim.Actor, [16]sim.Actor]
}

// NoColour stands for no cube at all: healing swaps cubes for it.
const NoColour sim.Actor = Actors

func (c *Cubes) add(colour sim.Actor, n int) {
	c.Of[colour] += uint8(n)
	c.Total += uint8(n)
	for range n {
		if c.row.Full() {
			c.row.Take(0)
		}
		c.row.Push(colour)
	}
}

// swap converts the rightmost cube of a colour, or removes it.
func (c *Cubes) swap(from, to sim.Actor) {
	if c.Of[from]--; to == NoColour {
		c.Total--
	} else {
		c.Of[to]++
	}
	for i := c.row.Len() - 1; i >= 0; i-- {
		switch {
		case c.row.At(i) != from:
			continue
		case to == NoColour:
			c.row.Take(i)
		default:
			*c.row.Ref(i) = to
		}
		return
	}
}

// Besides counts the cubes that are not of a colour.
func (c *Cubes) Besides(colour sim.Actor) int {
	if colour == NoColour {
		return int(c.Total)
	}
	return int(c.Total - c.Of[colour])
}

// rightmost returns the colour of the last cube that is not of one colour. There must be such a cube.
func (c *Cubes) rightmost(except sim.Actor) (colour sim.Actor) {
	for i := c.row.Len() - 1; i >= 0; i-- {
		if c.row.At(i) != except {
			return c.row.At(i)
		}
	}
	for colour == except || c.Of[colour] == 0 {
		colour++
	}
	return colour
}

// takeCubes takes up to n cubes from a pool and returns how many there were.
func (g *Game) takeCubes(a sim.Actor, n int) int {
	if n > int(g.Pools[a]) {
		n = int(g.Pools[a])
		g.rec.Rule(content.RulePool)
	}
	g.Pools[a] -= uint8(n)
	return n
}

func (g *Game) returnCubes(cubes *Cubes) {
	for colour, n := range cubes.Of {
		g.Pools[colour] += n
	}
	*cubes = Cubes{}
}

// CubesAt returns the damage on a model or, for NoModel, the instability in a room.
func (g *Game) CubesAt(m ModelID, room board.Place) *Cubes {
	if m == NoModel {
		return &g.Rooms[room].Instability
	}
	return &g.Models[m].Damage
}

// pushSwap starts to convert cubes to a colour, or to heal them, and returns how many will go.
func (g *Game) pushSwap(by, to sim.Actor, m ModelID, room board.Place, n int) int {
	if n = min(n, g.CubesAt(m, room).Besides(to)); to != NoColour {
		n = g.takeCubes(to, n)
	}
	if n > 0 {
		step := g.push(StepSwapCubes)
		step.Actor, step.Target, step.Room, step.Colour, step.Left = by, m, room, to, int16(n)
	}
	return n
}

// swapCubes takes one cube at a time. The Rose takes the rightmost, and a mage chooses.
func (g *Game) swapCubes(step *Step) {
	cubes, to := g.CubesAt(step.Target, step.Room), step.Colour
	for ; step.Left > 0 && cubes.Besides(to) > 0; step.Left-- {
		from := cubes.rightmost(to)
		if step.Actor != g.Rose && int(step.Left) < cubes.Besides(to) {
			for colour := range g.Rose + 1 {
				if colour != to && cubes.Of[colour] > 0 {
					g.offer(MoveCube, uint8(colour))
				}
			}
			move, ok := g.decide(step.Actor)
			if !ok {
				return
			}
			from = move.Colour()
		}
		cubes.swap(from, to)
		g.Pools[from]++
		if from == g.Rose && to != NoColour {
			g.roseConverted = Raised(g.roseConverted, 1)
		}
	}
	if to != NoColour {
		g.Pools[to] += uint8(step.Left)
	}
	step.finish()
}
