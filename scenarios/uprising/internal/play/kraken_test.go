package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestKrakenActivation(t *testing.T) {
	sc := newScene(t, "nemesis.force=kraken")
	cursed := sc.at(2, -1)
	sc.Spaces[cursed].Terrain = content.Woods
	sc.setCurses(cursed, 1)
	sc.lastEvents()
	sc.finish()
	simtest.Equal(t, "the cursed tile is gone", sc.WithX.Has(cursed) && sc.Spaces[cursed].Terrain == content.IceWaste, true)
	simtest.Equal(t, "the Curse took the Krowh's Haven", sc.Cursed.Has(sc.Homes[1]) && sc.Seats[1].Havens == 0, true)
	simtest.Equal(t, "Curses: the old one and one per token", sc.CurseCount, 5)
	sc.settle(sc.nemesisPhase)
	simtest.Equal(t, "tokens are never spent", sc.Enemies[sc.Kraken].Tokens >= 4, true)
	sc.ExpectRules(content.RuleKrakenActs)
}

func TestKrakenCombat(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("black", "skull bolt"), loaded("purple", "skull skull skull"))...)
	first, last := sc.at(1, -1), sc.at(-1, 1)
	kraken := sc.stand("kraken", board.NoHex, 1)
	sc.Kraken = kraken
	sc.setCurses(first, 1)
	sc.setCurses(last, 1)
	sc.units(0, first, 1, "rangers")
	sc.fightOn(first)
	simtest.Equal(t, "3 Skulls beat the Godpower's 2 Shields", sc.Cursed, kit.Only(last))
	simtest.Equal(t, "tokens from three Bolts", sc.Enemies[kraken].Tokens, 1)
	simtest.Equal(t, "VP for a Curse, and Archery", sc.Scores[0] != 0 || sc.rec.Fired(content.RuleArchery), false)
	simtest.Equal(t, "the Ranger is in the Chaos Graveyard", sc.Seats[0].Buried[content.Chaos].Size(), 1)
	sc.settle(func() { sc.clearPieces(content.CursePiece, last, 2) })
	simtest.Equal(t, "VP for removing the last Curse", sc.Scores[0], 9)
	simtest.Equal(t, "slain", sc.slain, kit.Only(kraken))
	sc.ExpectRules(content.RuleKrakenGodpower, content.RuleCursesFight, content.RuleBackToDepths, content.RuleNemesisGrave)
}

func TestKrakenCursesScoreBySwitch(t *testing.T) {
	for scores, want := range map[string]int{"true": 1, "false": 0} {
		sc := newScene(t, "kraken.curses_score="+scores)
		sc.Kraken = sc.stand("kraken", board.NoHex, 1)
		sc.setCurses(sc.at(3, 0), 1)
		sc.scoringPhase()
		simtest.Equal(t, "Chaos", sc.ScoreOf(content.Chaos), want)
	}
}
