package simtest

import (
	"slices"

	"github.com/augur/augur/sim"
)

// One decision in coldEvery is described by a new state, and one in seldomEvery by one that is seldom asked.
const (
	coldEvery   = 23
	seldomEvery = 5
)

// checkCaches requires that the facts owe nothing to what a state was asked before, or when.
func (w *walker) checkCaches(turn sim.Turn) {
	if w.decisions++; w.decisions%seldomEvery == 0 {
		w.checkSameAnswers(turn, w.seldom, "that is seldom asked")
	}
	if w.decisions%coldEvery == 0 {
		cold := w.rules.NewState()
		cold.CopyFrom(w.state)
		cold.Turn()
		w.checkSameAnswers(turn, cold, "just copied")
	}
}

func (w *walker) checkSameAnswers(turn sim.Turn, other sim.State, which string) {
	kept, again := w.allFacts(w.state, turn), w.allFacts(other, turn)
	for m, move := range turn.Moves {
		for i, info := range w.rules.Schema().Facts {
			if kept[m][i] != again[m][i] {
				w.Fatalf("a cache is stale: the fact %s of %q is %d, but %d in a state %s",
					info.ID, w.state.MoveText(move), kept[m][i], again[m][i], which)
			}
		}
	}
}

func (w *walker) allFacts(state sim.State, turn sim.Turn) (byMove [][]int32) {
	view := sim.NewView(state)
	view.Survey(w.facts)
	for _, move := range turn.Moves {
		view.Weigh(move, w.facts)
		byMove = append(byMove, slices.Clone(w.facts.Values()))
	}
	return byMove
}
