package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestDamageLoreAndCounter(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.fight(by, target, "SPL")
	b.stands(target, "d5", 2)
	simtest.Equal(t, "lore", b.Sides[0].Lore, 1)
	b.load(1, "SCL")
	b.Do("counters with")
	b.stands(by, "c5", 1)
	simtest.Equal(t, "the defender's lore", b.Sides[1].Lore, 1)
	b.Expect("a counter is not countered", b.done())
	b.ExpectRules(content.RuleCounter)
}

func TestWeakUnitsLoseStrikesButLegendsDoNot(t *testing.T) {
	for kind, left := range map[string]int{"death_knights": 2, "roc_warrior": 1} {
		b, by, target := duel(t, kind, "citadel_guards")
		b.Units[by].Health = 1
		b.fight(by, target, "SCP")
		b.stands(target, "d5", left)
		b.Expect("weak fired for "+kind, b.Record.Fired(content.RuleWeak) == (left == 2))
	}
}

func TestBuilding(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.lay(board.Building, "d5")
	b.fight(by, target, "SCP")
	b.stands(target, "d5", 2)
	b.ExpectRules(content.RuleBuilding)
}

func TestSuperiorTacticsAndPursue(t *testing.T) {
	b, by, target := duel(t, "citadel_guards", "reanimates")
	b.fight(by, target, "HPP")
	b.commits(content.SuperiorTactics)
	b.stands(target, "e5", 3)
	b.Do("pursues with Citadel Guards (c5) to d5")
	b.load(0, "MSP")
	b.Do("attacks")
	b.stands(target, "f5", 2)
	b.Expect("a unit pursues once a turn", b.Offers("advances") && !b.Offers("pursues"))
	b.ExpectRules(content.SuperiorTactics.Rule(), content.Pursue.Rule())
}

func TestBloodthirstAndLongPursuit(t *testing.T) {
	b, by, target := duel(t, "flesh_ripper_brutes", "reanimates")
	b.Units[by].Health = 2
	b.fight(by, target, "HMM")
	b.commits(content.Bloodthirst)
	b.stands(by, "c5", 3)
	b.Expect("the vacated hex comes first", b.Offers("to e5") && !b.Offers("to b5"))
	b.ExpectRules(content.Bloodthirst.Rule())

	b, by, target = duel(t, "flesh_ripper_brutes", "reanimates", "bloodthirst=extra_die")
	b.Units[target].Health = 2
	simtest.Equal(t, "dice against a damaged unit", b.diceOf(by, target), 4)
}

func TestFerocityCountersBeforeRetreating(t *testing.T) {
	b, by, target := duel(t, "death_knights", "obscenes")
	b.fight(by, target, "MPP")
	b.load(1, "SPPP")
	b.Do("counters with")
	b.stands(by, "c5", 2)
	b.stands(target, "e5", 3)
	b.ExpectRules(content.Ferocity.Rule())
}

func TestDoubleShot(t *testing.T) {
	for _, moved := range []bool{false, true} {
		b := newScene(t)
		by, target := b.put(0, "yeoman_archers", "c5"), b.put(1, "reanimates", "f5")
		b.order(by, content.OrderOne)
		if moved {
			b.goes(by, "d5")
		}
		b.load(0, "PSPS")
		b.run(beginMoves.by(0), PickMover.by(0), endMoves.by(0), MakeAttacks.by(0))
		b.Do("where it is")
		b.Do("attacks ")
		b.Expect("a second shot only if it did not move", b.Offers("attacks ") != moved)
		if !moved {
			b.Do("attacks ")
			b.stands(target, "f5", 1)
			b.ExpectRules(content.DoubleShot.Rule())
		}
	}
}

func TestMobility(t *testing.T) {
	b, by, target := duel(t, "roc_warrior", "reanimates")
	b.fight(by, target, "PPP")
	b.makes(Pass, 0, 0)
	b.Do("to f5")
	b.stands(by, "f5", 4)
	b.ExpectRules(content.Mobility.Rule())
}

// Every roll of three dice is played out, so this checks the order of damage, retreat and counter.
func TestCountersAfterEveryRoll(t *testing.T) {
	for supported, want := range map[bool]int{false: 117, true: 208} {
		b, by, target := duel(t, "reanimates", "reanimates")
		if supported {
			b.put(1, "reanimates", "e5")
		}
		start, counters := b.Position, 0
		for n := range 216 {
			b.Position = start
			b.fight(by, target, string([]byte{"SCPMLH"[n%6], "SCPMLH"[n/6%6], "SCPMLH"[n/36]}))
			if b.Offers("counters with") {
				counters++
			}
		}
		simtest.Equal(t, "rolls after which the target counters", counters, want)
	}
}
