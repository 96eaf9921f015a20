package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Purpose is what a Test is for.
type Purpose uint8

// The purposes.
const (
	AttackTest Purpose = iota
	HealTest
	DefenseTest
)

// Test is a Characteristic Test.
type Test struct {
	// Until the dice are rolled, the Successes are those that need no die.
	Dice, Threshold, Successes int
	Purpose                    Purpose
	Hero                       sim.Actor
	// Against is the Attack that a Defense Test meets, and Hits what that has.
	Against content.AttackID
	Hits    int
	Blessed bool
	// Symbols counts the dice by symbol, and faces by face.
	Symbols [content.Symbols]uint8
	faces   [content.Sides + 1]uint8
}

func (t *Test) addDie(face int) {
	t.faces[face]++
	t.Symbols[content.SymbolOn[face]]++
	t.Successes += kit.OneIf(face >= t.Threshold)
}

// Rerolled returns the Test with one die turned to another face.
func (t Test) Rerolled(from, to int) Test {
	t.faces[from]--
	t.Symbols[content.SymbolOn[from]]--
	if from >= t.Threshold {
		t.Successes--
	}
	t.addDie(to)
	return t
}

// DiceLost returns the dice that Injuries take from each of a Hero's Tests, which is 0 or 1.
func (g *Game) DiceLost(who sim.Actor) int { return kit.OneIf(g.hampered(who, content.InjuryCostsDie)) }

// DiceFor applies Injuries and the limits to a number of dice.
func (g *Game) DiceFor(who sim.Actor, dice int) int {
	return min(max(dice-g.DiceLost(who), 1), content.MaxDice)
}

func (g *Game) beginTest(why Purpose, who sim.Actor, dice, threshold int) {
	if g.hampered(who, content.InjuryCostsDie) && dice > 1 {
		g.fire(content.RuleInjuryEffect)
	}
	t := &g.Test
	t.Purpose, t.Hero, t.Dice, t.Threshold, t.Successes, t.Blessed = why, who, g.DiceFor(who, dice), threshold, 0, false
	if g.Heroes[who].Statuses.Has(content.Advantaged | content.Blessed) {
		g.ask(ChooseSpend, who)
	} else {
		g.rollTest()
	}
}

func (g *Game) offerSpends(moves moveList) moveList {
	held := g.Heroes[g.Test.Hero].Statuses
	for _, spent := range [...]content.Status{0, content.Advantaged, content.Blessed, content.Advantaged | content.Blessed} {
		moves = moves.andIf(held&spent == spent, Roll.with(0, uint8(spent)))
	}
	return moves
}

// SpendOn changes a Test as spending some Statuses does.
func (g *Game) SpendOn(t *Test, spent content.Status) {
	if spent.Has(content.Advantaged) {
		t.Dice = min(t.Dice+g.AdvantagedDice, content.MaxDice)
	}
	if t.Blessed = spent.Has(content.Blessed); t.Blessed {
		t.Threshold, t.Successes = g.Bless(t.Threshold)
	}
}

func (g *Game) spend(spent content.Status) {
	if spent.Has(content.Advantaged) {
		g.fire(content.RuleAdvantaged)
	}
	if spent.Has(content.Blessed) {
		g.fire(content.RuleBlessed)
	}
	g.Heroes[g.Test.Hero].Statuses.Discard(spent)
	g.SpendOn(&g.Test, spent)
	g.rollTest()
}

// throw is the dice of one Test. They all come from one draw, so an extra die leaves the others as they were.
type throw uint64

func (th *throw) nextFace() int {
	face := int(*th%content.Sides) + 1
	*th /= content.Sides
	return face
}

func (g *Game) throwDice() throw {
	if g.Test.Purpose == DefenseTest {
		return throw(g.defenseDice[g.Test.Hero].Uint64())
	}
	return throw(g.actionDice[g.Test.Hero].Uint64())
}

func (g *Game) rollTest() {
	t, dice := &g.Test, g.throwDice()
	clear(t.faces[:])
	clear(t.Symbols[:])
	for range t.Dice {
		t.addDie(dice.nextFace())
	}
	if g.rec.Narrating() {
		g.tellRoll("rolls")
	}
	if t.Purpose != DefenseTest {
		g.recordRoll()
	}
	if g.Heroes[t.Hero].Statuses.Has(content.Lucky) {
		g.ask(ChooseReroll, t.Hero)
	} else {
		g.resolveTest()
	}
}

func (g *Game) offerRerolls(moves moveList) moveList {
	moves = append(moves, Keep.alone())
	for face, dice := range g.Test.faces {
		moves = moves.andIf(dice > 0, Reroll.with(0, uint8(face)))
	}
	return moves
}

func (g *Game) reroll(m Move) {
	if m.Kind() == Reroll {
		g.fire(content.RuleLucky)
		g.Heroes[g.Test.Hero].Statuses.Discard(content.Lucky)
		die := g.throwDice()
		if g.Test = g.Test.Rerolled(m.Face(), die.nextFace()); g.rec.Narrating() {
			g.tellRoll("now has")
		}
	}
	g.resolveTest()
}

func (g *Game) resolveTest() {
	switch t := &g.Test; t.Purpose {
	case AttackTest:
		g.resolveAttack(g.Using())
	case HealTest:
		g.resolveHeal(t.Successes)
	case DefenseTest:
		g.resolveDefense(t)
	}
}
