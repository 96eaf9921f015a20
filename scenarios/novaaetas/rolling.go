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
	// faces are those that succeed, and free the successes that need no die.
	faces symbol
	free  uint8
}

// diceFor applies Injuries and the limits to a number of dice.
func (s *state) diceFor(who sim.Actor, dice int) int {
	if s.hampered(who, injuryCostsDie) {
		dice--
	}
	return min(max(dice, 1), maxDice)
}

func (s *state) beginTest(why purpose, who sim.Actor, index uint16, dice, threshold int) {
	if s.hampered(who, injuryCostsDie) && dice > 1 {
		s.fire(ruleInjuryEffect)
	}
	t := &s.test
	t.purpose, t.hero, t.index, t.dice, t.threshold = why, who, index, uint8(s.diceFor(who, dice)), uint8(threshold)
	t.blessed, t.faces, t.free = false, succeeding(threshold), 0
	if s.heroes[who%maxHeroes].statuses.has(advantaged | blessed) {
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
	faces, free := r.terms(int(t.threshold), t.blessed)
	t.faces, t.free = faces, uint8(free)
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

func (t *test) successes() int { return t.roll.count(t.faces) + int(t.free) }

func (s *state) spend(spent status) {
	if spent.has(advantaged) {
		s.fire(ruleAdvantaged)
	}
	if spent.has(blessed) {
		s.fire(ruleBlessed)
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
	t := &s.test
	t.roll = rollDice(s.testDice(), int(t.dice))
	successes := t.successes()
	if s.rec.Narrating() {
		s.sayRoll("rolls")
	}
	if t.purpose != defenceTest {
		s.recordRoll(successes)
	}
	if s.heroes[t.hero%maxHeroes].statuses.has(lucky) {
		s.asking = askReroll
		return
	}
	s.resolveTest(successes)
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
		s.fire(ruleLucky)
		s.heroes[s.test.hero].statuses.discard(lucky)
		s.test.roll += rollDice(s.testDice(), 1) - showing(int(c.what))
		if s.rec.Narrating() {
			s.sayRoll("now has")
		}
	}
	s.resolveTest(s.test.successes())
}

func (s *state) resolveTest(successes int) {
	switch s.test.purpose {
	case attackTest:
		s.resolveAttack(s.actionAt(uint8(s.test.index)), successes)
	case healTest:
		s.resolveHeal(successes)
	case defenceTest:
		s.resolveDefence(s.test.hero, blowID(s.test.index), successes)
	}
}
