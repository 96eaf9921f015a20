package uprising

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// firstRound starts a combat and stops once the first dice lie on the table.
func (sc *scene) firstRound(h hex) (ours, theirs string) {
	sc.pending = agenda{}
	sc.contest(h)
	for sc.pending.top().job() == doRound {
		sc.do(sc.pending.pop())
	}
	return sc.rules.letters(sc.fight.sides[0].dice), sc.rules.letters(sc.fight.sides[1].dice)
}

func TestArcheryDiceByTerrain(t *testing.T) {
	for _, c := range []struct {
		ground       terrain
		cursed       bool
		ours, theirs string
	}{
		{iceWaste, false, "PW", "BW"}, {woods, false, "PW", "BW"}, {highlands, false, "P", "B"},
		{badlands, false, "PRW", "RRBW"}, {badlands, true, "PW", "BW"},
	} {
		sc := newScene(t)
		h := sc.at(1, -1)
		sc.spaces[h].terrain = c.ground
		sc.setCurses(h, kit.OneIf(c.cursed))
		for _, id := range []string{"rangers", "beastmasters", "sons_of_the_bow", "swordsisters"} {
			sc.units(0, h, 1, id)
		}
		sc.stand("assassin", h, 7)
		ours, theirs := sc.firstRound(h)
		same(sc, terrainNames[c.ground], ours+" "+theirs, c.ours+" "+c.theirs)
		sc.fired(ruleArchery)
		same(sc, "rules", [3]bool{sc.rec.Fired(ruleWoods), sc.rec.Fired(ruleHighlands), sc.rec.Fired(ruleBadlands)},
			[3]bool{c.ground == woods, c.ground == highlands, c.ground == badlands && !c.cursed})
	}
}

func TestClashDiceWithDefencesInMarshes(t *testing.T) {
	sc := newScene(t)
	h := sc.rules.homes[0]
	sc.spaces[h].terrain = marshes
	sc.fortify(h)
	sc.units(0, h, 2, "beastmasters")
	sc.stand("oda", h, 4)
	ours, theirs := sc.firstRound(h)
	same(sc, "dice", ours+" "+theirs, "BWWW KYWW")
	same(sc, "Oda allows Archery", sc.rec.Fired(ruleArchery), false)
	sc.fired(ruleDefences, ruleMarshes)
}

func TestWoodsRerollTwoBlanks(t *testing.T) {
	sc, luck := newScene(t), sim.LuckOf(1, 1).Stream(0)
	const rolls = 20_000
	skulls := 0
	for range rolls {
		skulls += int(sc.rules.throw(diceOf(5, 2), woodsRerolls, &luck).skulls)
	}
	// A white die shows a Skull one time in three and is blank one in two: 1/3 + 1/6 each.
	if skulls < rolls*97/100 || skulls > rolls*103/100 {
		t.Errorf("two white dice gave %d Skulls in %d rolls, not about one a roll", skulls, rolls)
	}
}

func TestBoltsCancelShieldsExceptOnACurse(t *testing.T) {
	for curses, wantDamage := range []uint8{1, 0} {
		sc := newScene(t, slices.Concat(loaded("purple", "skull bolt"), loaded("blue", "skull shield"), loaded("white", "skull"))...)
		h := sc.at(1, -1)
		sc.setCurses(h, curses)
		sc.units(0, h, 1, "rangers")
		legion := sc.stand("assassin", h, 7)
		sc.fightOn(h)
		same(sc, "damage", 7-sc.foes[legion].threat, wantDamage)
		same(sc, "Graveyard", sc.seats[0].buried[empire].size(), 1)
		same(sc, "rules", [2]bool{sc.rec.Fired(ruleBoltShield), sc.rec.Fired(ruleCursedBolts)}, [2]bool{curses == 0, curses == 1})
	}
}

func TestAGodpowerFiresOnceARound(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("blue", "skull bolt bolt"), loaded("white", "skull"), loaded("purple", "skull skull skull skull"))...)
	h := sc.at(1, -1)
	sc.units(0, h, 2, "rangers")
	sc.units(0, h, 3, "swordsisters")
	sc.stand("assassin", h, 7)
	sc.fightOn(h)
	same(sc, "Units left after 2 Skulls and the Assassin's 2", sc.unitsAt(h), 1)
	same(sc, "VP for the kill", sc.scores[0], 3)
	sc.fired(ruleGodpower)
}

func TestDruidsAndAether(t *testing.T) {
	sc := newScene(t, slices.Concat([]string{"druids=1"}, loaded("purple", "skull bolt"), loaded("white", "skull"))...)
	h := sc.at(1, -1)
	sc.druids[0], sc.charged, sc.oncePerCombat = druid{card: 0, aether: 1}, 1, 1 // Silence
	sc.units(0, h, 1, "rangers")
	sc.setGarrisons(h, 2)
	sc.run(func() { sc.contest(h) })
	sc.play(sim.Move(rerollPool), simple(druidByBolt, uint8(0)))
	same(sc, "Aether", sc.aether(), 0)
	sc.finish()
	same(sc, "VP, from the Clash alone since Silence stops both sides' Archery", sc.scores[0], 1)
	same(sc, "a Garrison is left", sc.garrisoned.Has(h), true)
	sc.fired(ruleAetherReroll, ruleDruidPower)
}

func TestSkeletonsRiseIntoAHorde(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("red", "skull bolt"), loaded("yellow", "skull"))...)
	h := sc.at(1, -1)
	sc.unseen = kit.Only(sc.card("oda"))
	sc.units(0, h, 1, "swordsisters")
	sc.setSkeletons(h, 2)
	sc.fightOn(h)
	same(sc, "the Horde of one survivor and two risen", sc.foes[sc.card("oda")].at, h)
	same(sc, "Skeletons", sc.haunted, 0)
	same(sc, "VP", sc.scores[0], 1)
	sc.fired(ruleRisingDead, ruleNewHorde)
}

func TestDyingTogether(t *testing.T) {
	for _, pays := range []string{"true", "false"} {
		sc := newScene(t, slices.Concat(loaded("red", "skull"), loaded("yellow", "skull"), []string{"combat.mutual_kill=" + pays})...)
		h := sc.rules.homes[0]
		sc.units(0, h, 1, "swordsisters")
		sc.setSkeletons(h, 1)
		sc.fightOn(h)
		same(sc, "VP, Haven and rule", [3]bool{sc.scores[0] == 1, sc.havens.Has(h), sc.rec.Fired(ruleMutualKill)}, [3]bool{pays == "true", pays == "true", pays == "true"})
	}
}

func TestALegionMarchesOnItsTargetAndTakesTheNext(t *testing.T) {
	sc := newScene(t)
	home, outpost, from := sc.rules.homes[0], sc.at(0, -2), sc.at(0, -1)
	sc.placeHaven(0, outpost)
	sc.units(0, home, 1, "rangers")
	sc.fortify(outpost)
	legion := sc.stand("assassin", from, 5)
	sc.run(func() { sc.seekTarget(legion) })
	same(sc, "Targets", sc.options(setTarget), sc.havens&^kit.Only(home))
	sc.play(simple(setTarget, outpost))
	sc.settle(func() { sc.activate(legion) })
	same(sc, "Garrison left behind", sc.spaces[from].garrisons, 1)
	same(sc, "Haven or defences left", (sc.havens | sc.walls | sc.towers).Has(outpost), false)
	same(sc, "next Target", sc.foes[legion].target, home)
	sc.settle(func() { sc.razeHaven(home) })
	same(sc, "last Target", sc.foes[legion].target, sc.rules.capital)
	sc.fired(ruleLegionActs, ruleHavenLost, ruleRetarget)
}

func TestAHordeCursesAndPrefersTheWeakestHaven(t *testing.T) {
	sc := newScene(t)
	from, weak := sc.at(2, -2), sc.at(1, -1)
	sc.placeHaven(1, weak)
	sc.placeHaven(1, sc.at(3, -3)) // farther from the Capital
	sc.units(0, sc.rules.homes[0], 1, "rangers")
	horde := sc.stand("oda", from, 5)
	sc.foes[horde].tokens = 1
	sc.settle(sc.nemesisPhase)
	same(sc, "Horde", sc.foes[horde].at, weak)
	same(sc, "Curses", sc.cursed, kit.Only(from))
	sc.fired(ruleHordeActs)
}

func TestSkeletonsStepWithoutCursing(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=activate skeletons")
	sc.setSkeletons(sc.at(3, 0), 2)
	sc.settle(func() { sc.keepOmen(sc.omen("ninth_omen")) })
	same(sc, "Skeletons on the Krowh's home", sc.spaces[sc.at(2, 0)].skeletons, 2)
	same(sc, "Krowh Havens and Curses", sc.seats[1].havens|sc.cursed, 0)
	sc.fired(ruleSkeletonsAct)
}

func TestWhatCannotBePlacedScores(t *testing.T) {
	sc := newScene(t)
	h := sc.at(1, -1)
	sc.setGarrisons(h, 3)
	sc.settle(func() {
		sc.addGarrison(h)
		sc.addCurse(h)
		sc.addCurse(h)
		sc.addGarrison(h)
		sc.addGarrison(sc.rules.capital)
	})
	same(sc, "VP", [2]int{sc.enemyScore(empire), sc.enemyScore(chaos)}, [2]int{2, 1})
	same(sc, "Garrisons in the Chaos Graveyard", sc.rivalBuried[chaos] && !sc.garrisoned.Has(h), true)
	same(sc, "Garrisons spilt from the Capital", (sc.garrisoned &^ sc.barred).Len(), 1)
	sc.fired(ruleUnplaced, ruleCurseClears)
}

func TestTheCapitalDrawsLegionsUntilItFalls(t *testing.T) {
	sc := newScene(t, loaded("black", "skull skull skull skull")...)
	for _, d := range []die{1, 2, 3, 4, 5} {
		sc.rules.dice[d].faces = [dieFaces]face{}
	}
	sc.deckSize[empire], sc.unseen = 1, kit.Only(sc.card("assassin"))
	sc.stand("oda", sc.rules.capital, 7)
	sc.fightOn(sc.rules.capital)
	same(sc, "Chaos's VP for the Assassin and the Capital", sc.enemyScore(chaos), 3+5)
	sc.fightOn(sc.rules.capital)
	same(sc, "VP the second time", sc.enemyScore(chaos), 8)
	sc.fired(ruleEnemiesFight, ruleCapital, ruleCapitalFalls)
}

func TestARunawayEffectIsCutOff(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect="+strings.Repeat("each player (", 6)+strings.Repeat("hero rolls;", 20)+strings.Repeat(")", 6))
	sc.settle(func() { sc.keepOmen(sc.omen("ninth_omen")) })
	outcome := sc.Outcome()
	same(sc, "cut off with no winner", outcome.CutOff && outcome.Winners() == 0, true)
}
