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

// Committing an either/or card spends all its skill sets, so holding back its pass is no reason to choose its tackle.
func TestAnUnchosenSkillSetIsForgone(t *testing.T) {
	b := newTable(t, "teams=humans,dark_elves,undead")
	b.hold(1, "dark_elf_blitzer")
	b.commit(0, "human_lineman", left)
	for phrase, want := range map[string][2]int32{"commits Dark Elf Blitzer (3/1 tackle)": {0, 1}, "commits Dark Elf Blitzer (3/1 pass)": {1, 0}} {
		if got := [2]int32{b.fact(phrase, factTacklesForgone), b.fact(phrase, factPassesForgone)}; got != want {
			t.Errorf("%q forgoes %v tackles and passes, want %v", phrase, got, want)
		}
	}
}
