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
	for text, refused := range map[string]bool{"aim prey": true, "aim own unit; aim prey": false, "when you hit (aim prey)": false} {
		_, err := compile(t, texts{played: text})
		if (err != nil) != refused || refused && !strings.Contains(err.Error(), "needs a unit to start from") {
			t.Errorf("%s: %v", text, err)
		}
	}
}
