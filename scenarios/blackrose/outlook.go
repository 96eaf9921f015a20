package blackrose

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// outlook is what the moves of one decision share.
type outlook struct {
	// leader is the rival with the most points.
	me, leader actor
	ending     bool
	// side holds the mage's own models, and hostile the others' in the Lodge but for the Umbras.
	side, hostile modelSet
	// foeRooms holds the rooms of the other mages.
	foeRooms roomSet
	// awaited holds what the mage's tasks and the Chain Quests wait for.
	awaited happeningSet
	// own is where the forecast of one of the mage's own actions starts.
	own guess
	// planned is what the spells laid so far would bring about, and laid their number.
	planned provision
	laid    uint8

	// The rest is worked out when first needed.
	known    worked
	odds     chaosOdds
	foeSteps roomCounts
	footing  footing
	shared   [sharedTallies]tally
	// uses holds the effect of each room, cubes a cube of instability and of damage in each, and wounds a first blow on each model.
	uses   [places]tally
	cubes  [2][places]tally
	wounds [memoDamage][imagined]tally
}

// worked says which parts of an outlook hold for this decision.
type worked struct {
	wounds                  [memoDamage]modelSet
	cubes                   [2]roomSet
	uses                    roomSet
	shared                  uint8
	odds, foeSteps, footing bool
}

const memoDamage = 4

// sharedTally names a tally that several moves of a decision share.
type sharedTally uint8

// There is a reveal for each slot, and Chaos as it stands and as planned.
const (
	ofReveal      sharedTally = 0
	ofChaos       sharedTally = ofReveal + spellSlots
	ofMomentum    sharedTally = ofChaos + 2
	sharedTallies sharedTally = ofMomentum + 1
)

func (s *state) Survey(f *sim.Facts) {
	f.Use(&s.rules.bundles)
	if s.survey(f); f.Detailed() {
		s.surveyPosition(f)
	}
}

func (s *state) survey(f *sim.Facts) {
	o, me := &s.outlook, s.seat
	sheet := &s.mages[me]
	s.forecast.receiver = f
	o.me, o.ending = me, s.reachedEnd && s.ending()
	o.side = s.sideOf(me)
	o.hostile = s.inLodge &^ o.side &^ attachedModels
	o.awaited = sheet.freeTasks | sheet.boundTasks | s.rules.chainsHear
	o.known = worked{}
	leader, most, foeRooms := s.rules.rose, s.points[s.rules.rose], s.placeOf(s.rules.rose).only()
	for a := range s.rules.rose {
		points := s.points[a] * int32(kit.OneIf(a != me))
		if points > most {
			leader = a
		}
		most = max(most, points)
		foeRooms |= s.placeOf(a).only() * roomSet(kit.OneIf(a != me))
	}
	o.leader, o.foeRooms, o.planned, o.laid = leader, foeRooms, provision{}, 0
	if s.top().job == jobPrepare {
		for _, sl := range sheet.slots {
			if sl.state == laid {
				o.laid++
				o.planned.include(&s.face(sl).provides)
			}
		}
	}
	p, g := &o.planned, &o.own
	s.begins(&g.scope, me, modelID(me), fromAction)
	g.dealtTo, g.placedIn = noModel, nowhere
	g.vastum, g.events, g.suffered, g.form, g.jinxed = p.vastum, p.events, p.suffer, max(p.form, sheet.form), p.jinx
}

func (s *state) surveyPosition(f *sim.Facts) {
	me, others := s.seat, s.points
	others[me] = 0
	f.Add(factRound, int(s.round))
	f.Add(factLead, int(s.points[me]-slices.Max(others[:])))
	f.Name(factFaction, int(s.mages[me].school))
	f.Name(factMage, int(s.mages[me].card))
	f.Add(factMoon, int(s.moon)+1)
	f.Add(factScore, int(s.points[me]))
	f.Add(factToCube, int(max(0, s.rules.cubeSlots[s.moon]-slices.Max(s.points[:]))))
	f.Flag(factLastRound, s.ending())
	f.Add(factHealthLeft, s.healthLeft(modelID(me)))
}
