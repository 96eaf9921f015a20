package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

var evocationPriority = []criterion{pickMage, nearest, mostDamage, mostPoints}

// rosePrey returns whom an evocation of the Rose goes for: a mage in reach, else an evocation, else any mage.
func (s *state) rosePrey(sc *scope, speed int) uint64 {
	here, mages := s.models[sc.self].place, s.inLodge&mageModels&^s.rules.avatarModel.only()
	if sc.self == servant {
		return s.prefer(s.rules.servantPriority, uint64(mages), here)
	}
	prey := s.prey(sc, sc.self, speed)
	if prey == 0 || prey&mages != 0 {
		prey = mages
	}
	return s.prefer(evocationPriority, uint64(prey), here)
}

// prefer narrows candidates by a priority. Those that are left are tied.
func (s *state) prefer(priority []criterion, candidates uint64, from place) uint64 {
	if busy := candidates & uint64(s.occupied); priority[0] == pickRoom && len(priority) > 1 && (priority[1] == mostMages || priority[1] == mostModels) &&
		s.modelsIn(roomSet(busy), mageModels&^s.rules.avatarModel.only()) != 0 {
		candidates = busy // no empty room can win
	}
	for i := 1; i < len(priority) && candidates&(candidates-1) != 0; i++ {
		candidates = s.best(priority[i], candidates, priority[0] == pickRoom, from)
	}
	return candidates
}

func (s *state) best(by criterion, candidates uint64, rooms bool, from place) (best uint64) {
	most := 0
	for ; candidates != 0; candidates &= candidates - 1 {
		i := bits.TrailingZeros64(candidates)
		room, models := place(i), modelID(i).only()
		if rooms {
			models = s.occupants[room] &^ s.sideOf(s.rules.rose)
		} else {
			room = s.models[i].place
		}
		switch value := s.measure(by, room, models, from); {
		case best == 0 || value > most:
			best, most = 1<<i, value
		case value == most:
			best |= 1 << i
		}
	}
	return best
}

// measure rates a room with its models, or one model in its room; the highest is picked.
func (s *state) measure(by criterion, room place, models modelSet, from place) (value int) {
	switch by {
	case nearest:
		return -int(s.rules.distance[from][room])
	case mostMages:
		return (s.occupants[room] & mageModels &^ s.rules.avatarModel.only()).Len()
	case mostModels:
		return (s.occupants[room] &^ s.sideOf(s.rules.rose)).Len()
	case fewestModels:
		return -s.measure(mostModels, room, models, from)
	case mostInstability:
		return s.countInRoom(room, qInstability)
	case leastInstability:
		return -s.countInRoom(room, qInstability)
	case fewestFate:
		return -kit.OneIf(s.fate.has(room))
	case mostPoints:
		value = -1
	default:
	}
	for ; models != 0; models &= models - 1 {
		m := models.First()
		a := s.ownerOf(m)
		switch sheet := &s.mages[a]; {
		case by == mostDamage:
			value += int(s.models[m].damage.total)
		case by == leastDamage:
			value -= int(s.models[m].damage.total)
		case !m.isMage():
		case by == mostPoints:
			value = max(value, int(s.points[a]))
		case by == mostQuests:
			value += int(sheet.solved)
		case by == mostTrophies:
			value += int(s.trophiesOf(a))
		case by == mostChampion:
			value += int(sheet.champion)
		case by == fewestBrands:
			value -= int(sheet.brand)
		case by == fewestDuality:
			value -= int(sheet.duality)
		}
	}
	return value
}
