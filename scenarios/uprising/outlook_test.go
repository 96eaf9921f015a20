package uprising

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// What the outlook keeps from one decision to the next must be what a fresh look would find.
func TestTheOutlookIsNeverStale(t *testing.T) {
	for _, set := range [][]string{{"players=4"}, {"players=2", "nemesis.force=kraken,drakoliche", "difficulty.veteran.resources=20"}} {
		rules := simtest.Compile(t, Game, "arch-nemesis", set...)
		luck, declared := sim.LuckOf(3, 0).Stream(0), rules.Schema().Facts
		weights := sim.NewFacts(declared, false)
		for fact := range declared {
			weights.SetWeight(sim.Fact(fact), int32(1+luck.Below(1000)))
		}
		played, fresh := rules.NewState().(*state), rules.NewState().(*state)
		playedView, freshView := sim.NewView(played), sim.NewView(fresh)
		for game := range int64(300) {
			for turn := played.Start(sim.LuckOf(3, game), nil); !turn.Over(); {
				fresh.CopyFrom(played)
				fresh.outlook = outlook{}
				want := slices.Clone(freshView.WeighAll(fresh.Turn().Moves, weights))
				if got := playedView.WeighAll(turn.Moves, weights); !slices.Equal(got, want) {
					t.Fatalf("game %d, question %d: the moves weigh %v, but %v afresh", game, played.pending.top().job(), got, want)
				}
				// Random play that seldom passes has more armies on the move.
				pick := max(luck.Below(len(turn.Moves)), luck.Below(len(turn.Moves)))
				turn = played.Apply(turn.Moves[pick])
			}
		}
	}
}

func TestCopiesOfACardAreOneChoice(t *testing.T) {
	sc := newScene(t)
	last := card(len(sc.rules.quests) - 1)
	sc.market, sc.quest = kit.Only(card(2))|kit.Only(card(5))|kit.Only(card(12)), kit.Only(last-1)|kit.Only(last)
	sc.ask(askAction, 0)
	same(sc, "a Charm and a Blade", cards(sc.options(buyItem)), kit.Only(card(2))|kit.Only(card(12)))
	same(sc, "Quests", sc.options(tryQuest).Len(), 1)
}

// The quick test of a price must agree with paying it.
func TestWhatIsAffordedCanBePaid(t *testing.T) {
	for _, cost := range []price{priceIn(food, 2), {fixed: stock{4, 2, 0}}, {anything: 5}, {saltOrPlunder: 2}, {fixed: stock{2, 0, 3}, anything: 1}} {
		for i := range int16(1000) {
			held := stock{i % 10, i / 10 % 10, i / 100}
			if left := held.after(&cost); held.affords(&cost) == left.owes() {
				t.Fatalf("%v for %+v leaves %v, but affords says %t", held, cost, left, left.owes())
			}
		}
	}
	if held := (stock{7, 3, 1}); held.most(food) != 4 {
		t.Errorf("%v is worth %d Food, not 4", held, held.most(food))
	}
}
