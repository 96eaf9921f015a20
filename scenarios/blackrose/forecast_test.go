package blackrose

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/simtest"
)

func TestForecastSeesAColossusInTheWay(t *testing.T) {
	tb := newTable(t, "core", "event.*.effect=")
	tb.do(bob, "target room throne_room; summon colossus")
	beyond := tb.InRow(board.Centre, 2) & tb.Within(tb.Throne, 1) &^ tb.Within(board.Centre, 1)
	for room, damage := range map[board.Place]int32{tb.Throne: 300, beyond.First(): 300, tb.Opposite(tb.Throne): 0} {
		name := tb.RoomCard(room).Name
		simtest.Equal(t, name, tb.factsOf("Explore to " + name)[facts.SelfDamage], damage)
	}
}

func TestForecastCountsNoDamageAfterASelfDefeat(t *testing.T) {
	for wounds, points := range map[string]int32{"4": 300, "9": 0} {
		tb := newTable(t, "core")
		tb.do(bob, "suffer "+wounds)
		tb.lay(bob, 1, "master_of_pleasure", content.Dark)
		tb.do(bob, "cast_next")
		tb.Resolve(tb.MustAddEffect("suffer 2"), ann, play.ModelID(ann), play.FromAction)
		simtest.Equal(t, "points", tb.factsOf("springs Master of Pleasure")[facts.Points], points)
	}
}

func TestPlanNeedsItsEvocationAndDamageToConvert(t *testing.T) {
	for provided, conversions := range map[bool]int32{false: 70, true: 210} {
		tb := newTable(t, "core")
		if provided {
			tb.do(ann, "summon succubus")
			tb.do(cat, "aim mage; damage 2", "Seat 2")
		}
		for _, spell := range []string{"cross_and_delight", "albify"} {
			tb.Mages[ann].Hand.Push(uint8(tb.Row(content.SpellTable, spell)))
		}
		tb.Steps.Push(play.Step{Kind: play.StepPrepare})
		simtest.Equal(t, "damage from a Demon", tb.factsOf("Cross and Delight (dark)")[facts.Damage] > 0, provided)
		simtest.Equal(t, "conversions", tb.factsOf("Albify (dark)")[facts.Conversions], conversions)
	}
}

func TestSummonsAreBetterNearAFoe(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	corner := (tb.InRow(board.Centre, 2) &^ tb.Within(board.Centre, 1)).First()
	tb.do(bob, "walk 2", "moves to "+tb.RoomCard(corner).Name)
	tb.do(cat, "walk 2", "moves to "+tb.RoomCard(corner).Name)
	tb.lay(ann, 0, "sisyphus_lie", content.Light)
	for room, steps := range map[board.Place]int32{corner: 0, tb.Opposite(corner): 200} {
		got := tb.factsOf("(light) at " + tb.RoomCard(room).Name)[facts.FoeDistance]
		simtest.Equal(t, "steps beyond its Speed", got, steps)
	}
}

func TestMentionCountsAsPointsInTheLastRound(t *testing.T) {
	for gains, points := range map[string]int32{"gain 20": 0, "gain 30; gain 3": -200} {
		tb := newTable(t, "lands-of-hastur")
		tb.do(ann, "brand")
		tb.do(bob, gains)
		simtest.Equal(t, "points for shedding the Brand", tb.factsOf("Introspection")[facts.Points], points)
	}
}
