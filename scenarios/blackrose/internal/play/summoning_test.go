package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestEvocationSlots(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "summon colossus; summon colossus; summon totem; summon totem; summon totem")
	simtest.Equal(t, "Colossi and Totems", [2]uint8{tb.KindsOut[tb.row(content.EvocationTable, "colossus")],
		tb.KindsOut[tb.row(content.EvocationTable, "totem")]}, [2]uint8{1, 2})
	tb.do(ann, "summon cadaver", "replaces Seat 1's Totem")
	simtest.Equal(t, "Cadavers", tb.KindsOut[tb.row(content.EvocationTable, "cadaver")], 1)
	tb.ExpectRules(content.RuleSlots)
}

func TestUpgradesAndUmbras(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(bob, "summon cadaver; target summoned; upgrade reinforced_dermis; upgrade muscular_implant",
		"discards Reinforced")
	cadaver := tb.evocation(bob)
	simtest.Equal(t, "Strength and Health", [2]int{tb.Strength(cadaver), tb.Health(cadaver)}, [2]int{3, 3})
	tb.do(ann, "aim mage; repeat 4 (attach umbra)", "Seat 2")
	tb.do(bob, "walk 1", "Throne")
	simtest.Equal(t, "Umbras that came along", (tb.Occupants[tb.Throne] & AttachedModels).Len(), 3)
	tb.pushEvocations(tb.Rose)
	tb.settle()
	simtest.Equal(t, "black cubes on the host and the evocation",
		[2]uint8{tb.Models[bob].Damage.Of[tb.Rose], tb.Models[cadaver].Damage.Total}, [2]uint8{3, 1})
	tb.fell(ModelID(bob), ann)
	simtest.Equal(t, "Umbras after a defeat", tb.InPlay&AttachedModels, 0)
	tb.ExpectRules(content.RuleUpgrade, content.RuleUmbra)
}

func TestEvocationCannotActivateFromWithinItsOwnActivation(t *testing.T) {
	tb := newTable(t, "damned-souls")
	sanctuary := tb.room("sanctuary_of_anubis")
	tb.Rebuilt = sanctuary.Room()
	tb.do(ann, "target room sanctuary_of_anubis; summon janara")
	tb.put(ModelID(bob), sanctuary)
	tb.do(ann, "aim evocation; activate", "go for Seat 2", "leaves Janara in", "takes the option")
	simtest.Equal(t, "damage from one attack", tb.damageOn(bob), 2)
}
