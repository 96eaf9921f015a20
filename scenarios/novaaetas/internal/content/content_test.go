package content

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func init() { Sheet.Files = os.DirFS("../..") }

func scenario(t *testing.T, set ...string) *spec.Scenario {
	t.Helper()
	return simtest.Scenario(t, Sheet, "gifts-of-death", set...)
}

func compiled(t *testing.T, set ...string) *Content {
	t.Helper()
	c, err := Compile(scenario(t, set...))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		cause string
		set   []string
	}{
		{"both have Activation Number 3", []string{"card.card_2.number=3"}},
		{"the deck has 76 cards", []string{"card.card_2.copies=60"}},
		{"nothing is aimed at", []string{"card.card_2.effect=wound 1"}},
		{"way through the deck", []string{"card.card_2.effect=gain 1"}},
		{"only a Hero can", []string{"card.card_2.effect=gain shielded"}},
		{"only a Hero can", []string{"prey.abilities=when self wounded (dash 2)"}},
		{"never comes", []string{"card.card_2.effect=at game_start (heal 1)"}},
		{"only to the other side", []string{"prey.abilities=when you ko (heal 1)"}},
		{"only to the other side", []string{"gear.hood.effect=when foe ko (recover 1)"}},
		{"leave out \"my\"", []string{"gear.hood.effect=until my next card (boost dice 1)"}},
		{"one side", []string{"gear.hood.effect=reduce defense 1 for own prey"}},
		{"one side", []string{"prey.abilities=when self attacks (add 1 die)"}},
		{"share one score", []string{"gear.hood.effect=aim other hero; steal 1"}},
		{"way through the deck", []string{"gear.hood.effect=aim prey; fine 1"}},
		{"over by then", []string{"gear.hood.effect=when self wounded (prevent 1)"}},
		{"nothing sets it off", []string{"prey.abilities=heal 1"}},
		{"over by then", []string{"skill.flank.effect=when self wounded (prevent 1)"}},
		{"share one score", []string{"party=valerio", "gear.hood.effect=aim other hero; steal 1"}},
		{"nothing is aimed at", []string{"gear.hood.copies=0", "gear.hood.effect=wound 1"}},
		{"only a Hero can", []string{"card.card_2.copies=0", "card.card_2.effect=gain shielded"}},
		{"listed twice", []string{"party=sofia,sofia"}},
		{"not in the party", []string{"party=sofia", "hat.wearer=valerio"}},
		{"at most 1 Companions", []string{"players=2", "companions=2"}},
		{"at most 16", []string{"gear.sword.effect=" + strings.Repeat("attack mind;", 9), "skills=charge"}},
		{"off a map of 12", []string{"square.well.x=12"}},
		{"both on square 6,5", []string{"square.well.y=5"}},
		{"0 squares that hold the prey", []string{"square.prey.copies=0"}},
		{"3 hero squares for 4", []string{"square.hero_2.copies=0"}},
		{"cut hero_1 off", []string{"square.hero_1.x=0", "square.tree_3.y=11", "square.tree_1.x=0", "square.tree_1.y=10"}},
	} {
		if _, err := Compile(scenario(t, c.set...)); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%v: got %v, want a refusal with %q", c.set, err, c.cause)
		}
	}
}

func TestEveryPlausibleMapSizeKeepsAllPieces(t *testing.T) {
	for size := paramMapSize.Low; size <= paramMapSize.High; size++ {
		field := compiled(t, fmt.Sprint("map.size=", size)).Field
		starts := grid.Only(field.PreyStart)
		for _, q := range field.HeroStarts {
			starts = starts.Or(grid.Only(q))
		}
		simtest.Equal(t, "clear squares to start on", len(slices.Collect(starts.And(field.Clear).All)), 5)
		simtest.Equal(t, "squares of scenery", len(slices.Collect(grid.Board(size).Without(field.Clear).All)), 11)
	}
}

func TestAMisplacedPieceIsOneProblem(t *testing.T) {
	if _, err := Compile(scenario(t, "square.hero_1.x=14")); err == nil || strings.Contains(err.Error(), "hero squares") {
		t.Errorf("got %v, want only that hero_1 is off the map", err)
	}
}

func TestStandInDeckIsDeclaredFirst(t *testing.T) {
	if first := compiled(t).StandIns()[0]; !strings.Contains(first, "17 Action Cards") {
		t.Errorf("the first stand-in is %q", first)
	}
}

func TestValuesOutOfPlayAreIdle(t *testing.T) {
	for id, wakes := range map[string]string{"hat.resistance": "hat.wearer=sofia",
		"stun.hero_ap": "card.card_1.effect=status stunned", "hero.vincenzo": "players=4",
		"gear.censer": "players=4", "heal.split": "players=4", "skill.insult": "skills=insult"} {
		simtest.Equal(t, id+" in a party of three", slices.Contains(compiled(t, "players=3").Idle(), id), true)
		simtest.Equal(t, id+" with "+wakes, slices.Contains(compiled(t, wakes).Idle(), id), false)
	}
}

func TestDeckParameters(t *testing.T) {
	r := compiled(t, "deck.time_shift=1", "deck.hits_shift=1", "deck.cut=2", "card.card_17.copies=0")
	simtest.Equal(t, "Time in the deck", r.TimeInDeck[0], 46+16)
	simtest.Equal(t, "top cards", r.Deck[0].Name+", "+r.Deck[1].Name, "Enchantment, Drain")
	simtest.Equal(t, "Drain's Hits", r.PreyAttacks[r.Deck[1].Effects[1].Attack].Hits, 4)
	simtest.Equal(t, "Curse's Wounds", r.PreyAttacks[r.Deck[3].Effects[0].Attack].Hits, 1)
	simtest.Equal(t, "the Reaction's Hits", r.PreyAttacks[Reaction].Hits, 2)
	simtest.Equal(t, "renumbered top card", compiled(t, "card.card_1.number=99").Deck[0].Name, "Bolt")
}
