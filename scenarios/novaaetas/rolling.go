package novaaetas

import "github.com/augur/augur/sim"

type purpose uint8

const (
	attackTest purpose = iota
	healTest
	defenceTest
)

// test is the Characteristic Test in progress.
type test struct {
	roll roll
	// index is the Hero's action, or the Prey's blow.
	index           uint16
	purpose         purpose
	hero, patient   sim.Actor
	dice, threshold uint8
	blessed         bool
}

// diceFor applies Injuries and the limits to a number of dice.
func (s *state) diceFor(who sim.Actor, dice int) int {
	if s.hampered(who, injuryCostsDie) {
		dice--
	}
	return min(max(dice, 1), maxDice)
}

func (s *state) beginTest(t test, dice, threshold int) {
	if s.hampered(t.hero, injuryCostsDie) && dice > 1 {
		s.rec.Rule(ruleInjuryEffect)
	}
	t.dice, t.threshold = uint8(s.diceFor(t.hero, dice)), uint8(threshold)
	s.test = t
	if s.heroes[t.hero].statuses.has(advantaged | blessed) {
		s.asking = askSpend
		return
	}
	s.rollTest()
}

func (s *state) offerSpends() {
	held := s.heroes[s.test.hero].statuses
	for _, spent := range [...]status{0, advantaged, blessed, advantaged | blessed} {
		if held&spent == spent {
			s.offer(moveRoll, 0, int(spent))
		}
	}
}

// with returns the Test as it would be after spending some Statuses on it.
func (r *rules) with(t test, spent status) test {
	if spent.has(advantaged) {
		t.dice = uint8(min(int(t.dice)+r.advantagedDice, maxDice))
	}
	t.blessed = spent.has(blessed)
	return t
}

// terms returns the faces that succeed in a Test, and the successes that it gets for free.
func (r *rules) terms(threshold int, blessed bool) (faces symbol, free int) {
	switch {
	case !blessed:
		return succeeding(threshold), 0
	case r.blessedAddsSuccess:
		return succeeding(threshold), 1
	}
	return succeeding(threshold - 1), 0
}

func (r *rules) successes(t *test) int {
	faces, free := r.terms(int(t.threshold), t.blessed)
	return t.roll.count(faces) + free
}

func (s *state) spend(spent status) {
	if spent.has(advantaged) {
		s.rec.Rule(ruleAdvantaged)
	}
	if spent.has(blessed) {
		s.rec.Rule(ruleBlessed)
	}
	s.heroes[s.test.hero].statuses.discard(spent)
	s.test = s.rules.with(s.test, spent)
	s.rollTest()
}

func (s *state) testDice() *sim.Rand {
	if s.test.purpose == defenceTest {
		return &s.defenceDice[s.test.hero]
	}
	return &s.actionDice[s.test.hero]
}

func (s *state) rollTest() {
	s.test.roll = rollDice(s.testDice(), int(s.test.dice))
	s.sayRoll("rolls")
	s.recordRoll()
	if s.heroes[s.test.hero].statuses.has(lucky) {
		s.asking = askReroll
		return
	}
	s.resolveTest()
}

func (s *state) offerRerolls() {
	s.offer(moveKeep, 0, 0)
	for face := 1; face <= sides; face++ {
		if s.test.roll.countFace(face) > 0 {
			s.offer(moveReroll, 0, face)
		}
	}
}

func (s *state) reroll(c choice) {
	if c.kind == moveReroll {
		s.rec.Rule(ruleLucky)
		s.heroes[s.test.hero].statuses.discard(lucky)
		s.test.roll += rollDice(s.testDice(), 1) - showing(int(c.what))
		s.sayRoll("now has")
	}
	s.resolveTest()
}

func (s *state) resolveTest() {
	switch successes := s.rules.successes(&s.test); s.test.purpose {
	case attackTest:
		s.resolveAttack(s.actionAt(uint8(s.test.index)), successes)
	case healTest:
		s.resolveHeal(successes)
	case defenceTest:
		s.resolveDefence(s.test.hero, blowID(s.test.index), successes)
	}
}
