package blackrose

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// factsOf returns the facts of the move, in the pending decision, whose text has a part.
func (tb *table) factsOf(part string) []int32 {
	tb.Helper()
	turn, view, facts := tb.Turn(), sim.NewView(tb.state), sim.NewFacts(tb.rules.schema.Facts, true)
	view.Survey(facts)
	for _, m := range turn.Moves {
		if strings.Contains(tb.MoveText(m), part) {
			view.Weigh(m, facts)
			return facts.Values()
		}
	}
	tb.Fatalf("the move %q is not on offer", part)
	return nil
}

func TestForecastSeesAColossusInTheWay(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(bob, "target room throne_room; summon colossus")
	beyond := tb.rules.rows[centre][2] & tb.rules.within(tb.throne, 1) &^ tb.rules.within(centre, 1)
	tb.pushJob(jobActivation, ann)
	for room, damage := range map[place]int32{tb.throne: 300, beyond.first(): 300, tb.rules.opposite[tb.throne]: 0} {
		want(tb, tb.placeName(room), tb.factsOf("Explore to " + tb.placeName(room))[factSelfDamage], damage)
	}
}

func TestForecastCountsNoDamageAfterASelfDefeat(t *testing.T) {
	for wounds, points := range map[int]int32{4: 300, 9: 0} {
		tb := newTable(t, "core")
		tb.play(bob, 0, "master_of_pleasure", dark)
		tb.wound(modelID(bob), 0, 0, 0, wounds)
		tb.roseInflicts(modelID(ann), 2)
		want(tb, "points", tb.factsOf("springs Master of Pleasure")[factPoints], points)
	}
}

func TestPlanNeedsItsEvocationAndDamageToConvert(t *testing.T) {
	for _, provided := range []bool{false, true} {
		tb := newTable(t, "core")
		if provided {
			tb.do(ann, "summon succubus")
			tb.wound(modelID(bob), 0, 0, 2)
		}
		tb.mages[ann].hand.Push(tb.row(spellTable, "cross_and_delight"))
		tb.mages[ann].hand.Push(tb.row(spellTable, "albify"))
		tb.pushJob(jobPrepare, ann)
		want(tb, "damage from a Demon", tb.factsOf("Cross and Delight (dark)")[factDamage] > 0, provided)
		want(tb, "conversions", tb.factsOf("Albify (dark)")[factConversions], int32(70+140*kit.OneIf(provided)))
	}
}

func TestSummonsAreBetterNearAFoe(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	corner := (tb.rules.rows[centre][2] &^ tb.rules.within(centre, 1)).first()
	tb.put(modelID(bob), corner)
	tb.put(modelID(cat), corner)
	tb.lay(ann, 0, "sisyphus_lie", light)
	tb.pushJob(jobActivation, ann)
	for room, steps := range map[place]int32{corner: 0, tb.rules.opposite[corner]: 200} {
		want(tb, "steps beyond its Speed", tb.factsOf("(light) at " + tb.placeName(room))[factFoeDistance], steps)
	}
}

func TestMentionCountsAsPointsInTheLastRound(t *testing.T) {
	for lead, points := range map[int]int32{20: 0, 33: -200} {
		tb := newTable(t, "lands-of-hastur")
		tb.mages[ann].brand = 1
		tb.gain(bob, lead, byQuests)
		tb.pushJob(jobActivation, ann)
		want(tb, "points for shedding the Brand", tb.factsOf("Introspection")[factPoints], points)
	}
}

func TestAwardsAgreeWithPayouts(t *testing.T) {
	random := sim.LuckOf(1, 1).Stream(0)
	for _, payout := range []kit.Payout{defeatPayout, {First: 2, Second: 1, SoleBonus: 1, TieCut: 1}, {First: 6, Second: 3, Others: 1, SoleBonus: 1, TieCut: 1}} {
		awards := awardsOf(&payout)
		for range 2000 {
			var counts [actors]uint8
			for range random.Below(17) {
				counts[random.Below(actors)]++
			}
			me := actor(random.Below(actors))
			r := rank(&counts, me)
			if got := awards.of(r.mine, r.rest|countOf(r.theirs)); int(got) != payout.Of(counts[:], int(me)) {
				t.Fatalf("%v pays colour %d of %v %d", payout, me, counts, got)
			}
			if got := awards.of(r.theirs, r.rest|countOf(r.mine)); r.theirs > 0 && int(got) != payout.Of(counts[:], int(r.rival)) {
				t.Fatalf("%v pays the rival of colour %d in %v %d", payout, me, counts, got)
			}
		}
	}
}
