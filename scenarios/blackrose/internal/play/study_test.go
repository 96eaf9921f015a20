package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestStudy(t *testing.T) {
	tb := newTable(t, "core")
	mage := &tb.Mages[ann]
	simtest.Equal(t, "Grimoire and Memories at the start", [2]int{mage.Grimoire.Len(), mage.Memories.Len()}, [2]int{6, 1})
	tb.study(ann)
	tb.settle()
	simtest.Equal(t, "hand after Study", mage.Hand.Len(), 4)
	tb.draw(ann, 5)
	simtest.Equal(t, "hand after the Memories are drawn too", mage.Hand.Len(), 9)
	tb.discardToLimit(ann)
	tb.settle()
	simtest.Equal(t, "hand at its limit", mage.Hand.Len(), 8)
	tb.pushFor(StepPrepare, ann)
	tb.settle()
	simtest.Equal(t, "hand after laying as few as allowed", mage.Hand.Len(), 6)
	tb.ExpectRules(content.RuleMemories, content.RuleHandLimit)
}

func TestDiscardedForgottenSpellLeavesTheGame(t *testing.T) {
	tb := newTable(t, "core")
	mage := &tb.Mages[ann]
	tb.do(ann, "look 1 at forgotten; discard 1")
	tb.lay(ann, 1, "opera", light)
	mage.Tokens = 0
	tb.activate(ann, "Opera (light) for Momentum")
	simtest.Equal(t, "Memories and removed spells", [2]int{mage.Memories.Len(), int(tb.RemovedSpells)}, [2]int{1, 2})
	tb.ExpectRules(content.RuleForgotten)
}

func TestPersonalSpellCanBeThinned(t *testing.T) {
	tb := newTable(t, "core")
	tb.takePersonal(ann, &tb.Mages[ann].Hand)
	forgotten := tb.Forgotten.Len()
	tb.pushFor(stepReturnSpell, ann)
	tb.settle("gives up Light and Shadow")
	simtest.Equal(t, "hand, removed spells, Forgotten deck",
		[3]int{tb.Mages[ann].Hand.Len(), int(tb.RemovedSpells), tb.Forgotten.Len()}, [3]int{0, 1, forgotten})
}

func TestACardThatAMageCannotHoldCutsTheGameOff(t *testing.T) {
	tb := newTable(t, "core")
	tb.Mages[ann].spellsOwned = content.MaxDeck
	tb.acquire(ann, 0, &tb.Mages[ann].Memories)
	simtest.Equal(t, "cut off", tb.Outcome().CutOff, true)
}
