package simtest

import (
	"fmt"
	"testing"

	"github.com/augur/augur/sim"
)

const (
	searchPolicy = "search:24"
	// Each preset's search is tried at searchedDecisions places, about one decision in searchEvery.
	searchedDecisions = 12
	searchEvery       = 9
)

func checkSearch(t *testing.T, game sim.Game) {
	for _, variant := range presets(game) {
		arm := mustPrepare(t, game, variant, searchPolicy).Arm
		if err := searchFault(arm.Rules, arm.Policies[0]); err != nil {
			t.Errorf("%s: %v", variant, err)
		}
	}
}

// searchFault requires that a search chooses alike in two games that differ only in what its seat cannot
// know, and that it does not allocate.
func searchFault(rules sim.Rules, policy sim.Policy) error {
	state, twin, bot := rules.NewState(), rules.NewState(), policy.NewBot()
	view, twinView := sim.NewView(state), sim.NewView(twin)
	rand := sim.LuckOf(5, 0).Stream(0)
	var turn sim.Turn
	for searched := 0; searched < searchedDecisions; turn = state.Apply(turn.Moves[rand.Below(len(turn.Moves))]) {
		for turn.Over() {
			turn = state.Start(rand.Luck(), nil)
		}
		if len(turn.Moves) < 2 || rand.Below(searchEvery) > 0 {
			continue
		}
		searched++
		twinTurn := view.Imagine(twin, turn.Seat, rand.Luck())
		stream := rand.Luck().Stream(0)
		view.Rand, twinView.Rand = stream, stream
		pick, twinPick := bot.Choose(view, turn), bot.Choose(twinView, twinTurn)
		if turn.Moves[pick] != twinTurn.Moves[twinPick] || view.Rand != twinView.Rand {
			return fmt.Errorf("what seat %d cannot know changed its search: it chose %q, but %q after a re-deal",
				turn.Seat+1, state.MoveText(turn.Moves[pick]), twin.MoveText(twinTurn.Moves[twinPick]))
		}
		if searched == searchedDecisions && testing.AllocsPerRun(1, func() {
			view.Rand = stream
			bot.Choose(view, turn)
		}) > 0 {
			return fmt.Errorf("a search allocates before %q; look at CopyFrom and Redeal", state.MoveText(turn.Moves[pick]))
		}
	}
	return nil
}
