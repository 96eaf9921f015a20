package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestForestCapsDiceBeforeRage(t *testing.T) {
	b, by, target := duel(t, "blood_harvesters", "citadel_guards")
	b.Units[by].Health = 2
	simtest.Equal(t, "dice in the open", b.diceOf(by, target), 4)
	b.lay(board.Forest, "d5")
	simtest.Equal(t, "dice into a forest", b.diceOf(by, target), 3)
	simtest.Equal(t, "dice out of a forest", b.diceOf(target, by), 2)
	b.ExpectRules(content.RuleForest, content.Rage.Rule())
}

func TestVigilantAndFlanking(t *testing.T) {
	b, riders, target := duel(t, "riverwatch_riders", "reanimates")
	guards := b.put(0, "citadel_guards", "d6")
	simtest.Equal(t, "a friend's dice", b.diceOf(guards, target), 4)
	simtest.Equal(t, "its own dice", b.diceOf(riders, target), 2)
	simtest.Equal(t, "a friend's counter", b.DiceFor(&b.Units[guards], &b.Units[target], at("d6"), true), 3)
	b.fight(riders, target, "PP")
	b.Expect("no counter", b.done())
	b.ExpectRules(content.Vigilant.Rule(), content.Flanking.Rule())
}
