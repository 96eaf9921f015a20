package battlelore

import (
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// alwaysPicks requires the heuristic to make one kind of move, however its ties fall.
func (b *table) alwaysPicks(kind moveKind) {
	b.t.Helper()
	strategy, err := policies.Open(sheet, "heuristic", spec.DiskFiles())
	if err != nil {
		b.t.Fatal(err)
	}
	policy, err := strategy.Bind(b.rules)
	if err != nil {
		b.t.Fatal(err)
	}
	bot, view, turn := policy.NewBot(), sim.NewView(b.state), b.Turn()
	for range 20 {
		if picked := turn.Moves[bot.Choose(view, turn)]; decode(picked).kind != kind {
			b.t.Fatalf("the heuristic %s; want %s", b.MoveText(picked), moveNames[kind])
		}
	}
}

func TestHeuristicSpendsLoreThatItsCardsCannotUse(t *testing.T) {
	for lore, want := range map[int]moveKind{5: movePass, 13: moveCure} {
		b, id, _ := duel(t, "citadel_guards", "viper_legion")
		b.units[id].markers = poisoned
		b.give(0, "might", lore)
		b.order(id, 0)
		b.run(step{kind: cureUnit})
		b.alwaysPicks(want)
	}
}

func TestHeuristicCommitsNothingAgainstAUnitThatFallsAnyway(t *testing.T) {
	b, by, target := duel(t, "rune_golems", "blood_harvesters")
	b.units[target].health = 1
	b.fight(by, target, "SPPH")
	b.alwaysPicks(movePass)
}
