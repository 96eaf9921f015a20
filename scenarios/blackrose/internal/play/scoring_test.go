package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestMoonsChangeAtOnceAndStay(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.gain(tb.Rose, 7, byEvents)
	simtest.Equal(t, "moon at 7", tb.Moon, 0)
	tb.gain(tb.Rose, 1, byEvents)
	tb.lose(tb.Rose, 1, bySpells)
	simtest.Equal(t, "moon after falling back", tb.Moon, 1)
	simtest.Equal(t, "Personal Spell in hand", tb.Mages[ann].Hand.Top(), tb.row(content.SpellTable, "light_and_shadow"))
	tb.do(ann, "look 1 at quests")
	simtest.Equal(t, "moon of a new Quest", tb.Quests[tb.Mages[ann].Quests.Top().Card].Moon, 1)
	tb.ExpectRules(content.RuleSecondMoon)

	tb = newTable(t, "damned-souls")
	tb.gain(ann, 16, bySpells)
	simtest.Equal(t, "moon after crossing both cubes", tb.Moon, 2)
	simtest.Equal(t, "Personal Spells in hand", tb.Mages[bob].Hand.Len(), 2)
	simtest.Equal(t, "moon.3.round", tb.stat("moon.3.round"), 2)
	tb.ExpectRules(content.RuleSecondMoon, content.RuleThirdMoon)
}

func TestGameEndsOnlyAtCleanUp(t *testing.T) {
	for _, c := range []struct {
		latches string
		loss    int
		over    bool
	}{{"false", 0, true}, {"false", 1, false}, {"true", 1, true}} {
		tb := newTable(t, "nirvana", "end.latches="+c.latches)
		tb.do(ann, "gain 30; gain 3")
		simtest.Equal(t, "over while acting", tb.over, false)
		tb.lose(ann, c.loss, bySpells)
		tb.endRound()
		tb.settle()
		simtest.Equal(t, "over at Clean-up", tb.over, c.over)
		simtest.Equal(t, "black_rose_cube", tb.Record.Fired(content.RuleEnd), c.over)
	}
}

func TestFinalBonuses(t *testing.T) {
	tb := newTable(t, "core", "players=4")
	tb.Mages[0].Solved, tb.Mages[1].Solved, tb.Mages[2].Solved = 5, 5, 2
	tb.Mages[tb.Rose].Trophies[0], tb.Crown = 2, 3
	tb.finalScoring()
	tb.expectPoints(3, 3, 2, 1, 4)
	simtest.Equal(t, "winners", tb.winners, sim.Only(tb.Rose))
	tb.ExpectRules(content.RuleBonuses)
}

func TestTieBreaks(t *testing.T) {
	tb := newTable(t, "core")
	tb.Points[ann], tb.Points[bob], tb.Crown = 39, 37, cat
	tb.Mages[ann].Solved, tb.Mages[bob].Solved = 5, 5
	tb.Mages[ann].Trophies[cat], tb.Mages[bob].Trophies[cat] = 5, 8
	tb.finalScoring()
	tb.expectPoints(44, 44)
	simtest.Equal(t, "winners", tb.winners, sim.Only(bob))
	tb.ExpectRules(content.RuleTieBreak)

	tb = newTable(t, "core")
	tb.Points[bob], tb.Points[tb.Rose] = 30, 30
	tb.finalScoring()
	simtest.Equal(t, "a mage level with the Rose", tb.winners, sim.Only(bob))
}
