package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestALegionMarchesOnItsTargetAndTakesTheNext(t *testing.T) {
	sc := newScene(t)
	home, outpost, from := sc.Homes[0], sc.at(0, -2), sc.at(0, -1)
	sc.placeHaven(0, outpost)
	sc.units(0, home, 1, "rangers")
	sc.fortify(outpost)
	legion := sc.stand("assassin", from, 5)
	sc.run(func() { sc.seekTarget(legion) })
	simtest.Equal(t, "Targets", sc.options(SetTarget), sc.Havens&^kit.Only(home))
	sc.Play(move(SetTarget, outpost))
	sc.settle(func() { sc.activateCard(legion) })
	simtest.Equal(t, "Garrison left behind", sc.Spaces[from].Garrisons, 1)
	simtest.Equal(t, "Haven or defences left", (sc.Havens | sc.Walls | sc.Towers).Has(outpost), false)
	simtest.Equal(t, "next Target", sc.Enemies[legion].Target, home)
	sc.settle(func() { sc.razeHaven(home) })
	simtest.Equal(t, "last Target", sc.Enemies[legion].Target, sc.Capital)
	sc.ExpectRules(content.RuleLegionActs, content.RuleHavenLost, content.RuleRetarget)
}

func TestAHordeCursesAndPrefersTheWeakestHaven(t *testing.T) {
	sc := newScene(t)
	from, weak := sc.at(2, -2), sc.at(1, -1)
	sc.placeHaven(1, weak)
	sc.placeHaven(1, sc.at(3, -3)) // farther from the Capital
	sc.units(0, sc.Homes[0], 1, "rangers")
	horde := sc.stand("oda", from, 5)
	sc.Enemies[horde].Tokens = 1
	sc.settle(sc.nemesisPhase)
	simtest.Equal(t, "Horde", sc.Enemies[horde].At, weak)
	simtest.Equal(t, "Curses", sc.Cursed, kit.Only(from))
	sc.ExpectRules(content.RuleHordeActs)
}

func TestSkeletonsStepWithoutCursing(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=activate skeletons")
	sc.setSkeletons(sc.at(3, 0), 2)
	sc.settle(func() { sc.keepOmen(sc.omen("ninth_omen")) })
	simtest.Equal(t, "Skeletons on the Krowh's home", sc.Spaces[sc.at(2, 0)].Skeletons, 2)
	simtest.Equal(t, "Krowh Havens and Curses", sc.Seats[1].Havens|sc.Cursed, 0)
	sc.ExpectRules(content.RuleSkeletonsAct)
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
		sc.addGarrison(sc.Capital)
	})
	simtest.Equal(t, "VP", [2]int{sc.ScoreOf(content.Empire), sc.ScoreOf(content.Chaos)}, [2]int{2, 1})
	simtest.Equal(t, "Garrisons in the Chaos Graveyard", sc.RivalBuried[content.Chaos] && !sc.Garrisoned.Has(h), true)
	simtest.Equal(t, "Garrisons spilt from the Capital", (sc.Garrisoned &^ sc.WithX).Len(), 1)
	sc.ExpectRules(content.RuleUnplaced, content.RuleCurseClears)
}

func TestTheCapitalDrawsLegionsUntilItFalls(t *testing.T) {
	sc := newScene(t, loaded("black", "skull skull skull skull")...)
	for colour := 1; colour < len(sc.Colours); colour++ {
		sc.load(colour, content.Symbols{})
	}
	sc.deckSize[content.Empire], sc.unseenFoes = 1, kit.Only(sc.card("assassin"))
	sc.stand("oda", sc.Capital, 7)
	sc.fightOn(sc.Capital)
	simtest.Equal(t, "Chaos's VP for the Assassin and the Capital", sc.ScoreOf(content.Chaos), 3+5)
	sc.fightOn(sc.Capital)
	simtest.Equal(t, "VP the second time", sc.ScoreOf(content.Chaos), 8)
	sc.ExpectRules(content.RuleEnemiesFight, content.RuleCapital, content.RuleCapitalFalls)
}
