package blackrose

import "github.com/augur/augur/sim/kit"

// cubes is the damage on a model or the instability in a room.
type cubes struct {
	// order holds the colours of the last 16 cubes, plus 1, with the rightmost in the lowest four bits.
	order uint64
	of    [actors]uint8
	total uint8
}

func (c *cubes) add(colour actor, n int) {
	c.of[colour] += uint8(n)
	c.total += uint8(n)
	for range n {
		c.order = c.order<<4 | uint64(colour+1)
	}
}

// seek returns the shift of a colour's rightmost cube in order, or 64.
func (c *cubes) seek(colour actor) (shift uint) {
	for shift < 64 && c.order>>shift&15 != uint64(colour+1) {
		shift += 4
	}
	return shift
}

func (c *cubes) remove(colour actor) {
	c.of[colour]--
	c.total--
	shift := c.seek(colour)
	c.order = c.order&(1<<shift-1) | c.order>>(shift+4)<<shift
}

func (c *cubes) convert(from, to actor) {
	c.of[from]--
	c.of[to]++
	c.order ^= uint64((from+1)^(to+1)) << c.seek(from)
}

// rightmost returns the colour of the last cube that is not of one colour. There must be such a cube.
func (c *cubes) rightmost(except actor) actor {
	best, least := except, uint(65)
	for colour := range actor(actors) {
		if colour != except && c.of[colour] > 0 && c.seek(colour) < least {
			best, least = colour, c.seek(colour)
		}
	}
	return best
}

// takeCubes takes up to n cubes from a pool and returns how many there were.
func (s *state) takeCubes(a actor, n int) int {
	if n > int(s.pools[a]) {
		n = int(s.pools[a])
		s.rec.Rule(rulePool)
	}
	s.pools[a] -= uint8(n)
	return n
}

func (s *state) returnCubes(c *cubes) {
	for colour, n := range c.of {
		s.pools[colour] += n
	}
	*c = cubes{}
}

// noColour stands for no cube at all: healing swaps cubes for it.
const noColour actor = actors

// cubesAt returns the damage on a model or, for noModel, the instability in a room.
func (s *state) cubesAt(m modelID, room place) *cubes {
	if m == noModel {
		return &s.rooms[room].instability
	}
	return &s.models[m].damage
}

// swapCubes starts to convert cubes to a colour, or to heal them, and returns how many will go.
func (s *state) swapCubes(by actor, to actor, target modelID, room place, n int) int {
	c := s.cubesAt(target, room)
	if to == noColour {
		n = min(n, int(c.total))
	} else {
		n = s.takeCubes(to, min(n, int(c.total-c.of[to])))
	}
	if n > 0 {
		job := s.push(jobSwap)
		job.actor, job.target, job.room, job.colour, job.n = by, target, room, to, int16(n)
	}
	return n
}

// swap takes one cube at a time. The Rose takes the rightmost, and a mage chooses.
func (s *state) swap(f *frame) {
	c := s.cubesAt(f.target, f.room)
	others := int(c.total)
	if f.colour != noColour {
		others -= int(c.of[f.colour])
	}
	for ; f.n > 0 && others > 0; f.n, others = f.n-1, others-1 {
		var from actor
		if f.actor == s.rules.rose || int(f.n) >= others {
			from = c.rightmost(f.colour)
		} else {
			for colour := range s.rules.rose + 1 {
				if colour != f.colour && c.of[colour] > 0 {
					s.offer(moveCube, uint8(colour), 0)
				}
			}
			m, ok := s.decide(f.actor)
			if !ok {
				return
			}
			from = actor(m.a)
		}
		s.pools[from]++
		if f.colour == noColour {
			c.remove(from)
			continue
		}
		c.convert(from, f.colour)
		s.roseConverted = raised(s.roseConverted, kit.OneIf(from == s.rules.rose))
	}
	if f.colour != noColour {
		s.pools[f.colour] += uint8(f.n)
	}
	f.job = jobDone
}
