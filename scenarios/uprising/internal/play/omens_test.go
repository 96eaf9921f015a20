package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func (sc *scene) firedID(id string) {
	sc.Helper()
	sc.ExpectRules(spec.RuleID(slices.IndexFunc(content.Sheet.Rules, func(r spec.Rule) bool { return r.ID == id })))
}

func (sc *scene) keep(id string) {
	sc.run(func() { sc.keepOmen(sc.omen(id)) })
}

// The rulebook's example, from Syndra's roll to the Empress's arrival.
func TestSyndraToTheEmpress(t *testing.T) {
	sc := newScene(t)
	omensPhase := func(first sim.Actor, shown content.Symbols, stack ...string) {
		sc.FirstPlayer, sc.OmenDeck = first, 0
		for _, id := range stack {
			sc.OmenDeck |= kit.Only(sc.omen(id))
		}
		for colour := range sc.Colours {
			sc.load(colour, content.Symbols{})
		}
		sc.load(2, shown) // each of these Heroes has one red die
		sc.run(sc.omensPhase)
	}
	printed := slices.Clone(sc.Colours)

	omensPhase(0, content.Symbols{Skulls: 4, Bolts: 2}, "greater_empress", "lesser_kraken")
	simtest.Equal(t, "Omens that Syndra picks from", len(sc.Turn().Moves), 2)
	sc.Play(move(KeepOmen, sc.omen("greater_empress")))
	simtest.Equal(t, "the other is shuffled back", sc.OmenDeck, kit.Only(sc.omen("lesser_kraken")))
	sc.finish()
	omensPhase(1, content.Symbols{Skulls: 3}, "lesser_harvester")
	sc.finish()
	omensPhase(2, content.Symbols{Skulls: 2, Shields: 1}, "greater_harvester")
	sc.finish()
	simtest.Equal(t, "two Omens in three phases", sc.rec.Row().Cells[sc.stats.TwoDrawn], sim.Cell{Num: 1, Den: 3})

	sc.Colours = printed
	before := len(sc.rec.Events())
	sc.lastEvents()
	sc.Play(move(PickHex, sc.at(0, 3)))
	sc.finish()
	harvester, empress := sc.card("harvester"), sc.card("empress")
	simtest.Equal(t, "Arch-Nemesis", sc.Appeared, kit.Only(harvester)|kit.Only(empress))
	simtest.Equal(t, "the Harvester's tokens", sc.Enemies[harvester].Tokens, 4)
	var story []string
	for _, e := range sc.rec.Events()[before:] {
		if strings.HasSuffix(e.Text, "appears") || e.ID == "nemesis_activation" || e.ID == "effects" {
			story = append(story, strings.Fields(e.Text)[1])
		}
	}
	simtest.Equal(t, "order", strings.Join(story[:5], " "), "scores Harvester Arch-Nemesis Empress Arch-Nemesis")
	simtest.Equal(t, "the bottom half was played",
		slices.ContainsFunc(sc.rec.Events(), func(e sim.Event) bool { return e.Points == 10 }), false)
	sc.ExpectRules(content.RuleTwoOmens, content.RuleTwoNemeses, content.RuleTopHalfOnly, content.RuleNemesisActs,
		content.RuleSkeletonsAct)
	sc.settle(sc.endChapter)
	simtest.Equal(t, "the game ends with no fourth Omen", sc.over && sc.OmensKept.Len() == 3, true)
}

func TestOmenThresholds(t *testing.T) {
	sc := newScene(t)
	for counts, want := range map[[3]int]bool{{4, 0, 0}: true, {0, 2, 0}: true, {0, 0, 2}: true, {5, 3, 0}: true,
		{3, 1, 1}: false} {
		shown := content.Symbols{Skulls: counts[0], Shields: counts[1], Bolts: counts[2]}
		simtest.Equal(t, symbolsText(shown), sc.OmenGoals.MetBy(shown), want)
	}
}

func TestFeatsChangeTheOmensRollUnlessSwitchedOff(t *testing.T) {
	for modifiers, want := range map[string]bool{"true": true, "false": false} {
		sc := newScene(t, append(loaded("black", "skull skull skull skull"), "heroes=yanny", "omen.modifiers="+modifiers,
			"hero.yanny.might=0", "hero.yanny.magic=0", "hero.yanny.leadership=0", "hero.yanny.guile=0")...)
		sc.run(sc.omensPhase)
		simtest.Equal(t, "two Omens", sc.rec.Fired(content.RuleTwoOmens), want)
		simtest.Equal(t, "rule", sc.rec.Fired(content.RuleOmenModified), want)
	}
}

func TestGreaterDrakolicheStrikesTheFullestHex(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("black", "skull bolt bolt"), loaded("red", "skull"))...)
	home := sc.Homes[0]
	sc.units(0, home, 4, "swordsisters")
	sc.stand("assassin", sc.at(0, 1), 7)
	horde := sc.stand("oda", sc.at(3, 0), 3)
	sc.keep("greater_drakoliche")
	simtest.Equal(t, "Units in the Imperial Graveyard", sc.Seats[0].Buried[content.Empire].Size(), 3)
	sc.keep("greater_drakoliche")
	simtest.Equal(t, "the Horde is struck next", sc.FoesInPlay.Has(horde), false)
	sc.firedID("greater_drakoliche")
	sc.ExpectRules(content.RuleNemesisGrave)
}

func TestGreaterEmpressSellsFeats(t *testing.T) {
	sc := newScene(t, "feat.strength.copies=0", "feat.command.copies=0")
	sc.keep("greater_empress")
	sc.Play(sim.Move(Accept), sim.Move(Done), sim.Move(Accept), sim.Move(Done))
	simtest.Equal(t, "Empire", sc.ScoreOf(content.Empire), 2)
	simtest.Equal(t, "Feats", [2]int{sc.Seats[0].Feats.Len(), sc.Seats[1].Feats.Len()}, [2]int{1, 0})
	sc.firedID("greater_empress")
}

func TestGreaterHarvesterPrefersCurses(t *testing.T) {
	sc := newScene(t)
	sc.setCurses(sc.at(2, -3), 1)
	sc.keep("greater_harvester")
	simtest.Equal(t, "the first player's Skeleton", sc.WithSkeletons, kit.Only(sc.at(2, -3)))
	simtest.Equal(t, "the second player's options", sc.options(PlaceEnemy), sc.Adjacent[sc.Homes[1]])
	sc.finish()
	simtest.Equal(t, "Skeletons", sc.countForAether(content.CountSkeletons), 4)
	sc.firedID("greater_harvester")
}

func TestLesserHarvester(t *testing.T) {
	sc := newScene(t)
	sc.keep("lesser_harvester")
	simtest.Equal(t, "options", sc.options(PlaceEnemy), sc.emptyHexes()&^sc.WithX)
	sc.finish()
	simtest.Equal(t, "Skeletons on one hex", sc.Spaces[sc.WithSkeletons.First()].Skeletons, 2)
	simtest.Equal(t, "Quest deck", sc.questDeck.Len(), 25-4)
	sc.firedID("lesser_harvester")
}
