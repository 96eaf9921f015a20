package play

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestCastingOrderAndTheCell(t *testing.T) {
	tb := newTable(t, "core")
	tb.lay(ann, 0, "solstice", dark)
	tb.lay(ann, 1, "thriving_growth", light)
	tb.lay(ann, 2, "wind_spirit", dark)
	moves := tb.offered(ann)
	simtest.Equal(t, "Quick, I and II castable",
		[...]bool{strings.Contains(moves, "casts Solstice"), strings.Contains(moves, "casts Thriving"),
			strings.Contains(moves, "casts Wind")}, [...]bool{true, true, false})
	simtest.Equal(t, "may pass", strings.Contains(moves, "ends"), false)

	tb.put(ModelID(ann), board.Cell(ann))
	moves = tb.offered(ann)
	simtest.Equal(t, "may cast or fight in the Cell",
		strings.Contains(moves, "casts") || strings.Contains(moves, "Fight"), false)
	tb.activate(ann, "discards Wind Spirit")
	simtest.Equal(t, "left the Cell", tb.PlaceOf(ann).IsRoom(), true)
	tb.ExpectRules(content.RuleMomentum)
}

func TestMageSentToTheCellMustLeaveIt(t *testing.T) {
	tb := newTable(t, "core")
	tb.Rebuilt = tb.room("the_abyss").Room()
	tb.activate(ann, "Explore to The Abyss", "takes the option (activate The Abyss)")
	simtest.Equal(t, "in the Lodge", [2]bool{tb.PlaceOf(ann).IsRoom(), tb.PlaceOf(bob).IsRoom()}, [2]bool{true, false})
}

func TestIntrospectionLeavesTheCellWithoutItsMend(t *testing.T) {
	tb := newTable(t, "lands-of-hastur")
	tb.Mages[ann].Brand = 1
	tb.put(ModelID(ann), board.Cell(ann))
	simtest.Equal(t, "a second Explore on offer", strings.Contains(tb.offered(ann), "room first"), false)
	tb.activate(ann, "Introspection to")
	simtest.Equal(t, "in the Lodge", tb.PlaceOf(ann).IsRoom(), true)
	simtest.Equal(t, "damage and Brand", [2]int{tb.damageOn(ann), int(tb.Mages[ann].Brand)}, [2]int{})
}
