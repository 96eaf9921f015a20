package cards_test

import (
	"strings"
	"testing"
)

func TestAKindIsANounWithFilters(t *testing.T) {
	a := newArena(t, texts{unit: "at round_end (each prey (damage 1))"})
	a.wounds = [...]int{0, 1, 0, 1, 2, 0}
	a.nextRound()
	a.expect("[0 0 0] [0 1 0 2 3 0]")
}

func TestAWordThatStartsFromAThingIsRefusedWithoutOne(t *testing.T) {
	for text, refused := range map[string]bool{"aim prey": true, "aim own unit; aim prey": false,
		"when you hit (aim prey)": false} {
		_, err := compile(t, texts{played: text})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "needs a unit to start from") {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestALimitPerGameOutlastsABearerThatReturns(t *testing.T) {
	defer func() { onAUnit.Returns = false }()
	for returns, want := range map[bool]int{false: 2, true: 1} {
		onAUnit.Returns = returns
		a := newArena(t, texts{unit: "once per game (at round_end (gain 1))"})
		a.nextRound()
		a.Forget(aUnitAt(0))
		if a.nextRound(); a.coins[0] != want {
			t.Errorf("returns %v: %d coins", returns, a.coins[0])
		}
	}
}
