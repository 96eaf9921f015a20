package simtest

import (
	"fmt"
	"reflect"
	"slices"

	"github.com/augur/augur/sim"
)

func (w *walker) checkRedeal(turn sim.Turn) {
	seat, luck := turn.Seat, w.rand.Luck()
	redealt := sim.NewView(w.state).Imagine(w.one, seat, luck)
	if !sameTurn(turn, redealt) {
		w.Fatalf("re-dealing changed the legal moves from %#x to %#x", turn.Moves, redealt.Moves)
	}
	if w.Known != nil && !reflect.DeepEqual(w.Known(w.state, seat), w.Known(w.one, seat)) {
		w.Fatalf("re-dealing changed what seat %d knows, in %s", seat+1,
			firstDifference(w.Known(w.state, seat), w.Known(w.one, seat)))
	}
	if w.Conserved != nil {
		if err := w.Conserved(w.one); err != nil {
			w.Fatalf("after re-dealing: %v", err)
		}
	}
	w.checkSameFacts(turn)

	compare(reflect.ValueOf(w.Position(w.state)), reflect.ValueOf(w.Position(w.one)), "position",
		func(path string, a, b reflect.Value) {
			switch {
			case a.Type() != streamType:
				w.varied = w.varied || !a.Equal(b)
			case a.Equal(b) && !a.IsZero():
				w.Fatalf("re-dealing kept the random stream %s, so a search bot would know the next die", path)
			}
		})

	// Two states that the seat cannot tell apart must re-deal to the same one.
	sim.NewView(w.state).Imagine(w.other, seat, w.rand.Luck())
	w.other.Redeal(seat, luck)
	w.other.Turn()
	if w.Position(w.other) != w.Position(w.one) {
		w.Fatalf("a re-deal depends on how the hidden things lay before, in %s",
			firstDifference(w.Position(w.other), w.Position(w.one)))
	}
}

// checkSameFacts compares the facts of the real state with those of its re-dealt copy.
func (w *walker) checkSameFacts(turn sim.Turn) {
	declared := w.rules.Schema().Facts
	read := func(state sim.State) (all [][]int32) {
		view := sim.NewView(state)
		view.Survey(w.facts)
		surveyed := slices.Clone(w.facts.Values())
		for i, value := range surveyed {
			if value != 0 && !declared[i].Position {
				w.Fatalf("Survey gave the fact %s, which is not declared as the position's", declared[i].ID)
			}
		}
		for _, move := range turn.Moves {
			view.Weigh(move, w.facts)
			all = append(all, slices.Clone(w.facts.Values()))
			for i, value := range w.facts.Values() {
				if declared[i].Position && value != surveyed[i] ||
					declared[i].Names != nil && int(value) > len(declared[i].Names) {
					w.Fatalf("Describe gave the position's fact %s, or a name that it lacks", declared[i].ID)
				}
			}
		}
		return all
	}
	actual, imagined := read(w.state), read(w.one)
	for m := range actual {
		for i := range actual[m] {
			if actual[m][i] != imagined[m][i] {
				w.Fatalf("the fact %s of %q leaks something hidden: it is %d, but %d after re-dealing",
					declared[i].ID, w.state.MoveText(turn.Moves[m]), actual[m][i], imagined[m][i])
			}
		}
	}
}

var streamType = reflect.TypeFor[sim.Rand]()

// compare visits the matching leaves of two values of one type. A random stream, and an array of plain
// numbers, each count as one leaf.
func compare(a, b reflect.Value, path string, visit func(path string, a, b reflect.Value)) {
	switch {
	case a.Kind() == reflect.Struct && a.Type() != streamType:
		for i := range a.NumField() {
			compare(a.Field(i), b.Field(i), path+"."+a.Type().Field(i).Name, visit)
		}
	case a.Kind() == reflect.Array && (a.Type().Elem().Kind() == reflect.Struct || a.Type().Elem().Kind() == reflect.Array):
		for i := range a.Len() {
			compare(a.Index(i), b.Index(i), fmt.Sprintf("%s[%d]", path, i), visit)
		}
	default:
		visit(path, a, b)
	}
}

// firstDifference names where two values differ, for a failure's message.
func firstDifference(a, b any) string {
	found := ""
	compare(reflect.ValueOf(a), reflect.ValueOf(b), "", func(path string, a, b reflect.Value) {
		if left, right := fmt.Sprint(a), fmt.Sprint(b); found == "" && left != right {
			found = fmt.Sprintf("%s: %.300s against %.300s", path, left, right)
		}
	})
	return found
}
