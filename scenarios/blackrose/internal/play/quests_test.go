package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestQuestIsCompletedThenSolved(t *testing.T) {
	tb := newTable(t, "core")
	tb.giveQuest(bob, tb.row(content.QuestTable, "acquire_wealth"))
	tb.do(bob, "target room forge; use")
	simtest.Equal(t, "cubes on the Quest", tb.Mages[bob].Quests.Top().Cubes, 1)
	tb.do(bob, "target room garden; use")
	tb.expectPoints(0, 0)
	tb.Mages[bob].Tokens = 0
	tb.activate(bob, "solves Acquire Wealth")
	tb.expectPoints(0, 2)
	simtest.Equal(t, "solved", tb.Mages[bob].Solved, 1)
	tb.ExpectRules(content.RuleQuest)
}

func TestDroppingAQuestPaysTheRose(t *testing.T) {
	tb := newTable(t, "core")
	tb.giveQuest(ann, tb.row(content.QuestTable, "wise_moon"))
	tb.pushFor(StepDropQuest, ann)
	tb.settle("drops")
	tb.expectPoints(0, 0, 0, 2)
	tb.ExpectRules(content.RuleDropQuest)
}

func TestQuestPaysAfterItsEffect(t *testing.T) {
	tb := newTable(t, "core")
	tb.Points[ann], tb.Mages[ann].Tokens = 5, 0
	tb.Mages[ann].Quests.Push(HeldQuest{Card: tb.row(content.QuestTable, "emerald_star"), Completed: true})
	tb.activate(ann, "solves Emerald Star")
	simtest.Equal(t, "the moon, and that of the Quest drawn before it changed",
		[2]uint8{tb.Moon, tb.Quests[tb.Mages[ann].Quests.Top().Card].Moon}, [2]uint8{1, 0})
}
