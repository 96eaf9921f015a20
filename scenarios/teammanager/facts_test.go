package teammanager

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
)

// fact returns a fact of the first legal move whose text begins with a phrase.
func (b *table) fact(phrase string, fact sim.Fact) int32 {
	b.t.Helper()
	i := slices.IndexFunc(b.offered(), func(text string) bool { return strings.HasPrefix(text, phrase) })
	if i < 0 {
		b.t.Fatalf("no move %q among %q", phrase, b.offered())
	}
	view, facts := sim.NewView(b.state), sim.NewFacts(b.rules.schema.Facts, true)
	view.Survey(facts)
	view.Weigh(b.turn.Moves[i], facts)
	return facts.Values()[fact]
}

func (b *table) expectSwing(phrase string, want int32) {
	b.t.Helper()
	// Swings are worked out in eighths of a point.
	if got := b.fact(phrase, factSwing); got > want || got < want-13 {
		b.t.Errorf("%q swings %d, want %d", phrase, got, want)
	}
}

func TestSwings(t *testing.T) {
	cases(t, map[string]func(*table){
		"a commit adds the player and his best tackle": func(b *table) {
			b.hold(1, "black_orc")
			b.commit(0, "human_catcher", left)
			b.do("declines")
			// He hits 27 times in 36 and falls once, and either costs 2 Star Power.
			b.expectSwing("commits Black Orc (3/1 tackle) to Highlight 1", 300+200*(27-1)/36)
			b.expectSwing("commits Black Orc (3/1 tackle) to Highlight 2", 300)
		},
		"a guard lowers what a hit costs": func(b *table) {
			b.put(1, "orc_blitzer", right)
			b.put(1, "orc_lineman", right)
			b.commit(0, "treeman", left)
			b.expectSwing("tackles Orc Blitzer", (100*27-200)/36)
		},
		"a pass takes the ball, and the ties that it breaks": func(b *table) {
			b.commit(0, "dwarf_runner", left)
			b.expectSwing("passes with", 250)
		},
		"regeneration is a gamble on standing up": func(b *table) {
			b.put(2, "wight", right)
			b.commit(0, "treeman", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expectSwing("rolls for", 200*11/36)
		},
	})
}
