package novaaetas

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

// worth returns what some successes achieve in a heal or a Defense Test: Wounds healed, or minus those taken.
func (s *state) worth(successes int) int {
	t := &s.test
	if t.purpose == healTest {
		return min(successes, s.heroes[s.likelyPatient(s.actionAt(uint8(t.index)), t.patient)].wounds)
	}
	b := &s.rules.blows[t.index]
	return -min(s.rules.woundsFrom(&s.heroes[t.hero], b, s.hitsOn(t.hero, b), successes), s.healthLeft(t.hero))
}

var factOfPurpose = [...]sim.Fact{attackTest: factDamage, healTest: factHealed, defenceTest: factWoundsSaved}

func (s *state) describeSpend(spent status, f *sim.Facts) {
	r, plain, t := s.rules, &s.test, s.rules.with(s.test, spent)
	f.Add(factStatusesSpent, bits.OnesCount8(uint8(spent)))
	switch t.purpose {
	case attackTest:
		a := s.actionAt(uint8(t.index))
		f.Name(factAction, a.label)
		s.describeForecast(a.forecast(int(t.dice), t.blessed), f)
	case healTest:
		patient := s.likelyPatient(s.actionAt(uint8(t.index)), t.patient)
		s.describeCure(patient, s.cureFrom(patient, r.successWays[t.faces.faces()][t.dice][:t.dice+1], int(t.free)), f)
	case defenceTest:
		if spent == 0 {
			return
		}
		ways := r.expect(int(t.dice), int(t.threshold), t.blessed, s.worth) - r.expect(int(plain.dice), int(plain.threshold), false, s.worth)
		f.Add(factWoundsSaved, scaled(ways, hundredths))
	}
}

// rolledWorth returns what the Test achieves as its dice lie.
func (s *state) rolledWorth(t *test) int {
	successes := t.successes()
	if t.purpose != attackTest {
		return s.worth(successes)
	}
	a := s.actionAt(uint8(t.index))
	return min(s.rules.withCritical(a, a.wounds(successes, t.roll.count(a.bonus))), s.preyHealthLeft())
}

func (s *state) describeReroll(c choice, f *sim.Facts) {
	if c.kind == moveKeep {
		return
	}
	gain := -sides * s.rolledWorth(&s.test)
	for face := 1; face <= sides; face++ {
		t := s.test
		t.roll += showing(face) - showing(int(c.what))
		gain += s.rolledWorth(&t)
	}
	f.Add(factStatusesSpent, 1)
	f.Add(factOfPurpose[s.test.purpose], gain*hundredths/sides)
}
