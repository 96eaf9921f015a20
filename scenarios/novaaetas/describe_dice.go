package novaaetas

import (
	"math/bits"

	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
)

// oneSuccess is the distribution of a single success that is already rolled.
var oneSuccess = [...]int64{1: 1 << certaintyBits}

// healWays returns the ways for the active Hero to roll each number of successes with a heal.
func (s *state) healWays(a *action) []int64 {
	dice := s.diceFor(s.active, a.dice)
	return s.rules.successWays[succeeding(a.threshold).faces()][dice][:dice+1]
}

// cure is what a heal can be expected to do for a patient, in the units of its facts.
type cure struct{ healed, reviveChance, fallInKOChance, damageAtStake int }

// foreseeCure takes the ways to roll each number of successes, and the successes that come for free.
func (s *state) foreseeCure(patient sim.Actor, successes []int64, free int) cure {
	wounds, left := int(s.heroes[patient].wounds), s.healthLeft(patient)
	koChance := &s.hazards().heroes[patient].koChance
	var healed, koChanceAfter int64
	for n, ways := range successes {
		n = min(n+free, wounds)
		healed += ways * int64(n)
		koChanceAfter += ways * int64(koChance[left+n])
	}
	c := cure{healed: scaled(healed, hundredths), fallInKOChance: koChance[left] - scaled(koChanceAfter, 1)}
	if left == 0 {
		c.reviveChance = hundredths - scaled(successes[0], hundredths)*count(free == 0)
	}
	c.damageAtStake = c.fallInKOChance * s.rules.party[patient].pace * s.timeLeft(s.heroes[s.active].token) / hundredths
	return c
}

func (s *state) describeCure(patient sim.Actor, successes []int64, free int, f *sim.Facts) {
	r, c := s.rules, s.foreseeCure(patient, successes, free)
	f.Name(factHero, r.party[patient].row)
	f.Add(factPatientWounds, int(s.heroes[patient].wounds))
	f.Add(factHealed, c.healed)
	f.Add(factReviveChance, c.reviveChance)
	f.Add(factDamageAtStake, c.damageAtStake)
	if len(r.party)-s.standing.Len() == r.koLimit-1 {
		f.Add(factLossAverted, c.fallInKOChance)
	}
}

// revivalFrom returns the most damage at stake in healing, from a square, a KO Hero who is now out of range.
func (s *state) revivalFrom(q grid.Square) (most int) {
	heal := s.rules.party[s.active].heal
	for rest := s.everyone() &^ s.standing &^ s.patients(heal); rest != 0; rest &= rest - 1 {
		if grid.Distance(q, s.heroes[rest.First()].at) <= heal.reach {
			most = max(most, s.foreseeCure(rest.First(), s.healWays(heal), 0).damageAtStake)
		}
	}
	return most
}

// likelyPatient stands the most wounded Hero in range for a heal that is shared out later.
func (s *state) likelyPatient(a *action, patient sim.Actor) sim.Actor {
	if patient != anyPatient {
		return patient
	}
	var wounds [maxHeroes]int16
	for i := range s.heroes {
		wounds[i] = s.heroes[i].wounds
	}
	return sim.Highest(s.patients(a), wounds[:]).First()
}

// worth returns what some successes achieve in a heal or a Defense Test: Wounds healed, or minus those taken.
func (s *state) worth(successes int) int {
	t := &s.test
	if t.purpose == healTest {
		return min(successes, int(s.heroes[s.likelyPatient(s.actionAt(uint8(t.index)), t.patient)].wounds))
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
		faces, free := r.terms(int(t.threshold), t.blessed)
		s.describeCure(s.likelyPatient(s.actionAt(uint8(t.index)), t.patient), r.successWays[faces.faces()][t.dice][:t.dice+1], free, f)
	case defenceTest:
		ways := r.expect(int(t.dice), int(t.threshold), t.blessed, s.worth) - r.expect(int(plain.dice), int(plain.threshold), false, s.worth)
		f.Add(factWoundsSaved, scaled(ways, hundredths))
	}
}

// rolledWorth returns what the Test achieves as its dice lie.
func (s *state) rolledWorth(t *test) int {
	successes := s.rules.successes(t)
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
