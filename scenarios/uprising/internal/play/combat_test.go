package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestArcheryDiceByTerrain(t *testing.T) {
	for _, c := range []struct {
		ground       content.Terrain
		cursed       bool
		ours, theirs string
	}{
		{content.IceWaste, false, "PW", "BW"}, {content.Woods, false, "PW", "BW"}, {content.Highlands, false, "P", "B"},
		{content.Badlands, false, "PRW", "RRBW"}, {content.Badlands, true, "PW", "BW"},
	} {
		sc := newScene(t)
		h := sc.at(1, -1)
		sc.Spaces[h].Terrain = c.ground
		sc.setCurses(h, kit.OneIf(c.cursed))
		for _, id := range []string{"rangers", "beastmasters", "sons_of_the_bow", "swordsisters"} {
			sc.units(0, h, 1, id)
		}
		sc.stand("assassin", h, 7)
		ours, theirs := sc.firstRound(h)
		simtest.Equal(t, content.TerrainNames[c.ground], ours+" "+theirs, c.ours+" "+c.theirs)
		sc.ExpectRules(content.RuleArchery)
		simtest.Equal(t, "rules", [3]bool{sc.rec.Fired(content.RuleWoods), sc.rec.Fired(content.RuleHighlands),
			sc.rec.Fired(content.RuleBadlands)}, [3]bool{c.ground == content.Woods, c.ground == content.Highlands,
			c.ground == content.Badlands && !c.cursed})
	}
}

func TestClashDiceWithDefencesInMarshes(t *testing.T) {
	sc := newScene(t)
	h := sc.Homes[0]
	sc.Spaces[h].Terrain = content.Marshes
	sc.fortify(h)
	sc.units(0, h, 2, "beastmasters")
	sc.stand("oda", h, 4)
	ours, theirs := sc.firstRound(h)
	simtest.Equal(t, "dice", ours+" "+theirs, "BWWW KYWW")
	simtest.Equal(t, "Oda allows Archery", sc.rec.Fired(content.RuleArchery), false)
	sc.ExpectRules(content.RuleDefences, content.RuleMarshes)
}

func TestWoodsRerollTwoBlanks(t *testing.T) {
	sc, luck := newScene(t), sim.LuckOf(1, 1).Stream(0)
	const rolls = 20_000
	skulls := 0
	for range rolls {
		skulls += sc.throw(content.DiceOf(5, 2), WoodsRerolls, &luck).Skulls
	}
	// A white die shows a Skull one time in three and is blank one in two: 1/3 + 1/6 each.
	if skulls < rolls*97/100 || skulls > rolls*103/100 {
		t.Errorf("two white dice gave %d Skulls in %d rolls, not about one a roll", skulls, rolls)
	}
}

func TestBoltsCancelShieldsExceptOnACurse(t *testing.T) {
	for curses, wantDamage := range []uint8{1, 0} {
		sc := newScene(t, slices.Concat(loaded("purple", "skull bolt"), loaded("blue", "skull shield"),
			loaded("white", "skull"))...)
		h := sc.at(1, -1)
		sc.setCurses(h, curses)
		sc.units(0, h, 1, "rangers")
		legion := sc.stand("assassin", h, 7)
		sc.fightOn(h)
		simtest.Equal(t, "damage", 7-sc.Enemies[legion].Threat, wantDamage)
		simtest.Equal(t, "Graveyard", sc.Seats[0].Buried[content.Empire].Size(), 1)
		simtest.Equal(t, "rules", [2]bool{sc.rec.Fired(content.RuleBoltShield), sc.rec.Fired(content.RuleCursedBolts)},
			[2]bool{curses == 0, curses == 1})
	}
}

func TestSkeletonsRiseIntoAHorde(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("red", "skull bolt"), loaded("yellow", "skull"))...)
	h := sc.at(1, -1)
	sc.unseenFoes = kit.Only(sc.card("oda"))
	sc.units(0, h, 1, "swordsisters")
	sc.setSkeletons(h, 2)
	sc.fightOn(h)
	simtest.Equal(t, "the Horde of one survivor and two risen", sc.Enemies[sc.card("oda")].At, h)
	simtest.Equal(t, "Skeletons", sc.WithSkeletons, 0)
	simtest.Equal(t, "VP", sc.Scores[0], 1)
	sc.ExpectRules(content.RuleRisingDead, content.RuleNewHorde)
}

func TestDyingTogether(t *testing.T) {
	for _, pays := range []string{"true", "false"} {
		sc := newScene(t, slices.Concat(loaded("red", "skull"), loaded("yellow", "skull"),
			[]string{"combat.mutual_kill=" + pays})...)
		h := sc.Homes[0]
		sc.units(0, h, 1, "swordsisters")
		sc.setSkeletons(h, 1)
		sc.fightOn(h)
		simtest.Equal(t, "VP, Haven and rule", [3]bool{sc.Scores[0] == 1, sc.Havens.Has(h),
			sc.rec.Fired(content.RuleMutualKill)}, [3]bool{pays == "true", pays == "true", pays == "true"})
	}
}
