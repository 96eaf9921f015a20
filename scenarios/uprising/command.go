package uprising

import (
	"iter"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// A Command is given in steps: the hex, then any Units to leave behind, then the march. The dearest
// Units that are not left behind come, as many as fit, so every choice of Units can be reached.

// commandable returns the hexes on which a seat can gather Units.
func (s *state) commandable(seat sim.Actor) hexes {
	p := &s.seats[seat]
	var to hexes
	for from := range p.camps.All {
		to |= s.reach(from, false)
	}
	to &= s.explored &^ s.foreign(seat)
	for h := range (to & p.camps).All {
		mark(&to, h, s.room(seat, h) > 0)
	}
	return to
}

// levy is who would answer a Command.
type levy struct {
	// from holds the hexes next door with Units that are not left behind, and willing all those Units.
	from            hexes
	willing, coming army
}

// campsBeside returns the hexes from which a seat's Units can step to one.
func (s *state) campsBeside(seat sim.Actor, to hex) hexes {
	return s.seats[seat%maxPlayers].camps & (s.open[to] | s.ports()) &^ kit.Only(to)
}

func (s *state) raiseLevy(seat sim.Actor, to hex) (l levy) {
	for h := range s.campsBeside(seat, to).All {
		if free := s.spaces[h].free(); free != 0 {
			l.from, l.willing = l.from|kit.Only(h), l.willing+free
		}
	}
	l.coming = l.willing.top(s.room(seat, to))
	return l
}

// sources yields each hex that sends Units, and those Units.
func (s *state) sources(l levy) iter.Seq2[hex, army] {
	return func(yield func(hex, army) bool) {
		wanted := l.coming
		for rest := l.from; rest != 0; rest &= rest - 1 {
			units := s.spaces[rest.First()].free()
			if l.coming != l.willing {
				units = units.shared(wanted)
			}
			if wanted -= units; units != 0 && !yield(rest.First(), units) {
				return
			}
		}
	}
}

func (s *state) heroCanJoin(seat sim.Actor, to hex) bool {
	return s.reach(s.seats[seat].heroAt, false).Has(to)
}

func (s *state) listMuster(t task) {
	s.allowIf(true, march)
	s.allowIf(s.heroCanJoin(t.seat(), t.at()), marchWithHero)
	l := s.raiseLevy(t.seat(), t.at())
	if l.willing.size() < 2 {
		return
	}
	for from, units := range s.sources(l) {
		for k := range units.kinds {
			s.allow(moveOf(leaveUnit, from, k))
		}
	}
}

func (s *state) muster(t task, v verb, from hex, k kind) {
	if v == leaveUnit {
		s.spaces[from].held += unitsOf(k, 1)
		s.push(t)
		return
	}
	seat, to := t.seat(), t.at()
	l := s.raiseLevy(seat, to)
	for from, units := range s.sources(l) {
		s.setArmy(from, seat, s.spaces[from].army-units)
		if !s.open[to].Has(from) {
			s.rec.Rule(ruleSeaTower)
		}
	}
	for h := range s.seats[seat].camps.All {
		s.spaces[h].held = 0
	}
	s.setArmy(to, seat, s.spaces[to].army+l.coming)
	if v == marchWithHero {
		s.seats[seat].heroAt = to
	}
	if s.contested(to) {
		s.push(doContest.on(to))
	}
}
