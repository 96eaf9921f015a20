package novaaetas

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		cause string
		set   []string
	}{
		{"both have Activation Number 3", []string{"card.card_2.number=3"}},
		{"the deck has 76 cards", []string{"card.card_2.copies=60"}},
		{"the card has 17 steps", []string{"card.card_2.effect=" + strings.Repeat("mark;", 17)}},
		{"one attack step", []string{"prey.reaction=mark"}},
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
		scenario, err := sheet.BuiltIn(preset)
		for _, setting := range c.set {
			if err != nil {
				t.Fatal(err)
			}
			id, value, _ := strings.Cut(setting, "=")
			scenario, err = scenario.With(spec.Setting{ID: id, Value: value})
		}
		if err != nil {
			t.Fatal(err)
		}
		if _, err := compile(scenario); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%v: got %v, want a refusal with %q", c.set, err, c.cause)
		}
	}
}

func TestEveryPlausibleMapSizeKeepsAllPieces(t *testing.T) {
	for size := paramMapSize.Low; size <= paramMapSize.High; size++ {
		s := newScene(t, fmt.Sprint("map.size=", size))
		want(t, "models on squares of their own", s.consistent(), nil)
		want(t, "squares of scenery", len(slices.Collect(grid.Board(size).Without(s.rules.field.clear).All)), 11)
	}
}

func TestAMisplacedPieceIsOneProblem(t *testing.T) {
	scenario, err := sheet.BuiltIn(preset)
	if err == nil {
		scenario, err = scenario.With(spec.Setting{ID: "square.hero_1.x", Value: "14"})
	}
	if err != nil {
		t.Fatal(err)
	}
	if _, err = compile(scenario); err == nil || strings.Contains(err.Error(), "hero squares") {
		t.Errorf("got %v, want only that hero_1 is off the map", err)
	}
}

func TestStandInDeckIsDeclaredFirst(t *testing.T) {
	if first := newScene(t).rules.schema.StandIns[0]; !strings.Contains(first, "17 Action Cards") {
		t.Errorf("the first stand-in is %q", first)
	}
}

func TestValuesOutOfPlayAreIdle(t *testing.T) {
	for id, wakes := range map[string]string{"hat.resistance": "hat.wearer=sofia", "stun.hero_ap": "card.card_1.effect=status stunned",
		"hero.vincenzo": "players=4", "gear.censer": "players=4", "heal.split": "players=4", "skill.insult": "skills=insult"} {
		want(t, id+" in a party of three", slices.Contains(newScene(t, "players=3").rules.schema.Idle, id), true)
		want(t, id+" with "+wakes, slices.Contains(newScene(t, wakes).rules.schema.Idle, id), false)
	}
}
