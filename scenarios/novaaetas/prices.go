package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

// prices is what one receiver's weights make of the facts that never change for a Hero. It is worked out when
// that receiver first weighs the Hero's moves, by which time a bot has set all its weights.
type prices struct {
	of      *sim.Facts
	hazards *hazards
	seat    sim.Actor
	walkTerms

	// kinds holds the name of each kind of move, and actions all the names and the time of each action.
	kinds   [maxKinds]int64
	actions [maxActions]int64
	// distances holds a square's distance from the Prey, with the areas that cover it.
	distances  [atlas.Ranges / 2]int64
	besidePrey int64
	// rooms holds the edge's Wounds, by the room that a Push has.
	rooms [grid.MaxSide]int64
	// These are for one unit. The time includes its delay, and so the progress gives a step's delay back.
	time, delay, progress, stranded, edge, targetWounds, koChance int64
}

// maxKinds is more than the kinds of move.
const maxKinds = 32

func (p *prices) set(s *state, f *sim.Facts) {
	z := s.outlook.hazards
	feeding := f.Weight(factExposureHeals) * int64(z.vampirism)
	p.targetWounds, p.hazards = f.Weight(factTargetWounds)+feeding, z
	for distance, wounds := range z.heroes[s.active].byDistance {
		p.distances[distance] = f.Weight(factDistance)*int64(distance) + (f.Weight(factAreaWounds)+feeding)*int64(wounds)
	}
	for room := range p.rooms {
		p.rooms[room] = f.Weight(factEdgeWounds) * int64(max(0, z.longestPush-room))
	}
	if p.besidePrey, p.seat = p.distances[1], s.active; p.of == f {
		return
	}
	p.of, p.delay = f, f.Weight(factDamageForgone)*int64(s.profile.pace)
	p.time, p.progress = f.Weight(factTime)+p.delay, f.Weight(factProgress)-p.delay
	p.stranded, p.edge, p.koChance = f.Weight(factStranded), f.Weight(factEdgeWounds), f.Weight(factKOChance)
	for kind := range moveNames {
		p.kinds[kind] = f.NameWeight(factMove, kind)
	}
	p.kinds[moveWait] += p.time
	for i := range s.profile.actions {
		a := &s.profile.actions[i]
		p.actions[i] = p.kinds[a.kind] + f.NameWeight(factAction, a.label) + p.time*int64(a.cost)
		if a.kind == moveGain {
			p.actions[i] += f.NameWeight(factStatus, a.grants.index())
		}
	}
}
