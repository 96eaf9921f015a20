package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestDefeatsPayByRank(t *testing.T) {
	tb := newTable(t, "core", "players=5")
	tb.wound(2, 4, 3, 0, 2, 1)
	tb.Models[2].Traits[content.TraitHealth] = 11
	tb.do(bob, "aim mage; damage 5", "Seat 3")
	tb.expectPoints(3, 3, 0, 2, 1)
	simtest.Equal(t, "Trophy to the last blow", tb.Mages[bob].Trophies[cat], 1)
	simtest.Equal(t, "the victim's place", tb.PlaceOf(cat), board.Cell(cat))
	simtest.Equal(t, "cubes back in the pool", tb.Pools[bob], 25)
	tb.ExpectRules(content.RuleDefeat)

	tb = newTable(t, "core")
	tb.do(ann, "aim mage; damage 10", "Seat 2")
	tb.expectPoints(5, 0, 0, 0)

	tb = newTable(t, "core")
	tb.wound(2, 6, 2, 0, 2)
	tb.fell(2, ann)
	tb.expectPoints(4, 1, 0, 1)
}

func TestDefeatEndsAPhysicalAction(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "shifting_nightmare", light)
	tb.wound(ModelID(ann), 0, 8)
	tb.Mages[ann].Tokens = 1
	tb.activate(ann, "Explore to Crypt", "springs")
	simtest.Equal(t, "place", tb.PlaceOf(ann), board.Cell(ann))
	simtest.Equal(t, "evocations", tb.EvocationsOf(ann), 0)
	tb.expectPoints(0, 5)
}

func TestCubesAreFinite(t *testing.T) {
	tb := newTable(t, "core", "cubes.mage=4")
	tb.do(ann, "instability 3; aim mage; damage 3", "Seat 2")
	simtest.Equal(t, "damage from the last cube", tb.damageOn(bob), 1)
	tb.do(cat, "target here; convert_instability 2")
	simtest.Equal(t, "cubes freed by conversion", tb.Pools[ann], 2)
	tb.ExpectRules(content.RulePool)
}

func TestOwnTrophyCannotBeStolen(t *testing.T) {
	tb := newTable(t, "core")
	tb.takeTrophy(bob, ann)
	tb.do(ann, "aim mage; steal_trophy", "Seat 2")
	simtest.Equal(t, "Trophies", [2]uint8{tb.TrophiesOf(ann), tb.TrophiesOf(bob)}, [2]uint8{0, 1})
}

func TestCardsThatFeedEachOtherEndInDefeat(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(ann, 0, "ineluctable_pain", dark)
	tb.do(bob, "aim mage; jinx spinning_wheel_sting", "Seat 1")
	tb.do(ann, "gain 1")
	simtest.Equal(t, "cut off, defeats", [2]uint8{uint8(kit.OneIf(tb.cut)), tb.Mages[ann].Defeats}, [2]uint8{0, 1})
}
