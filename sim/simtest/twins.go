package simtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
)

// checkMovesDiffer requires that bots and readers can tell apart the moves that a player could.
func (w *walker) checkMovesDiffer(turn sim.Turn) {
	if w.Alike == nil {
		return
	}
	facts, texts := w.allFacts(w.state, turn), make([]string, len(turn.Moves))
	for b, move := range turn.Moves {
		if texts[b] = w.state.MoveText(move); slices.Index(texts, texts[b]) < b {
			w.Fatalf("two moves have the text %q", texts[b])
		}
		for a := range b {
			if slices.Equal(facts[a], facts[b]) && !w.Alike(w.state, turn.Moves[a], move) {
				w.Fatalf("%q and %q differ, but have the same facts", texts[a], texts[b])
			}
		}
	}
}

func checkUnits(t *testing.T, facts []sim.FactInfo) {
	for _, fact := range facts {
		if strings.Contains(strings.ToLower(fact.Meaning), "hundredths") && fact.Expected == "" {
			t.Errorf("the fact %s is in hundredths; declare it with InHundredths", fact.ID)
		}
	}
}

// TwinShare returns the share of the heuristic's decisions, in some games, at which two moves have the same facts.
func TwinShare(t testing.TB, game sim.Game, variant Variant, games int) float64 {
	t.Helper()
	setup := mustPrepare(t, game, variant)
	state, bot := setup.Arm.Rules.NewState(), setup.Arm.Policies[0].NewBot()
	w, view := &walker{facts: sim.NewFacts(setup.Schema().Facts, true)}, sim.NewView(state)
	twins, decisions := 0, 0
	for i := range int64(games) {
		for turn := state.Start(sim.LuckOf(1, i+1), nil); !turn.Over(); decisions++ {
			facts := w.allFacts(state, turn)
			if slices.SortFunc(facts, slices.Compare); len(slices.CompactFunc(facts, slices.Equal)) < len(turn.Moves) {
				twins++
			}
			turn = state.Apply(turn.Moves[bot.Choose(view, turn)])
		}
	}
	return float64(twins) / float64(decisions)
}
