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

// lastEvents plays the last Events phase with the first Event of its deck, which a scene has rewritten.
func (sc *scene) lastEvents() {
	sc.Events[3] = sc.Events[3][:1]
	sc.Chapter = 4
	sc.run(sc.eventsPhase)
}

func TestThreeWayTieAndNoNemesis(t *testing.T) {
	sc := newScene(t, "omen.greater_drakoliche.number=4", "omen.greater_kraken.number=4")
	sc.OmensKept = kit.Only(sc.omen("greater_drakoliche")) | kit.Only(sc.omen("greater_empress")) | kit.Only(
		sc.omen("greater_kraken"))
	sc.lastEvents()
	sc.Play(move(DismissNemesis, sc.card("kraken")))
	simtest.Equal(t, "Arch-Nemesis", sc.Appeared, kit.Only(sc.card("drakoliche"))|kit.Only(sc.card("empress")))
	sc.ExpectRules(content.RuleThreeWayTie)

	for fallback, want := range map[string]int{"true": 11, "false": 1} {
		sc = newScene(t, "nemesis.fallback="+fallback)
		sc.OmensKept = kit.Only(sc.omen("ninth_omen"))
		sc.lastEvents()
		simtest.Equal(t, "VP from the Event", sc.ScoreOf(content.Empire), want)
		simtest.Equal(t, "rule", sc.rec.Fired(content.RuleNoNemesis), want == 11)
	}
}

func TestRulesThatNoOmensLeadToAreDormant(t *testing.T) {
	for _, c := range []struct {
		set     string
		rule    spec.RuleID
		dormant bool
	}{
		{"chapters=4", content.RuleNoNemesis, true},
		{"chapters=2", content.RuleNoNemesis, false}, // the ninth Omen alone calls nobody
		{"chapters=2 nemesis.fallback=false", content.RuleNoNemesis, true},
		{"nemesis.force=nobody", content.RuleNoNemesis, false},
		{"nemesis.force=nobody", content.RuleNemesisActs, true},
		{"chapters=4", content.RuleThreeWayTie, false},
		{"omen.greater_drakoliche.number=7 omen.greater_kraken.number=9 omen.lesser_kraken.number=5",
			content.RuleThreeWayTie, true},
		{"chapters=3", content.RuleTwoNemeses, false},
		{"chapters=2", content.RuleTwoNemeses, true},
		{"nemesis.force=empress", content.RuleBackToDepths, true},
		{"nemesis.force=kraken", content.RuleBackToDepths, false},
		{"nemesis.force=kraken", content.RuleFlight, true},
		{"omen.modifiers=false", content.RuleOmenModified, true},
	} {
		sc := newScene(t, strings.Fields(c.set)...)
		simtest.Equal(t, content.Sheet.Rules[c.rule].ID+" is dormant with "+c.set,
			slices.Contains(sc.schema.Dormant, c.rule), c.dormant)
	}
}

func TestAnArchNemesisIsNoLegion(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=wound 2; add 3 tokens to fewest; activate any; add 1 threat to legions",
		"nemesis.empress.activation=place 1 garrison here; advance")
	empress := sc.stand("empress", sc.at(0, 1), 5)
	sc.Enemies[empress].Tokens = 4
	before := sc.Enemies[empress]
	sc.keep("ninth_omen")
	sc.Chapter = 4
	sc.dealTokens()
	simtest.Equal(t, "the Empress", sc.Enemies[empress], before)
	sc.settle(sc.nemesisPhase)
	simtest.Equal(t, "Garrisons from one activation, and tokens",
		[2]int{sc.unitsAndThreat(content.Empire, sc.at(0, 1)), int(sc.Enemies[empress].Tokens)}, [2]int{1, 4})
	sc.scoringPhase()
	simtest.Equal(t, "VP for two Garrison hexes alone", sc.ScoreOf(content.Empire), 2)
	sc.ExpectRules(content.RuleNemesisApart)
}

func TestFlight(t *testing.T) {
	for id, flies := range map[string]bool{"drakoliche": true, "empress": false} {
		sc := newScene(t, "nemesis."+id+".activation=advance")
		from := sc.at(1, -1)
		sc.setMountains(from, 1<<2)
		which := sc.stand(id, from, 7)
		sc.Enemies[which].Target = sc.Homes[0]
		sc.settle(func() { sc.activateCard(which) })
		simtest.Equal(t, id+" crossed", [2]bool{sc.Enemies[which].At == sc.Homes[0], sc.rec.Fired(content.RuleFlight)},
			[2]bool{flies, flies})
	}
}

func TestNineVPAreSharedOut(t *testing.T) {
	sc := newScene(t, loaded("purple", "skull skull")...)
	h := sc.at(1, -1)
	sc.units(0, h, 2, "rangers")
	sc.stand("empress", h, 1)
	sc.run(func() { sc.contest(h) })
	for i := range 9 {
		sc.Play(move(SharePoint, sim.Actor(1+i%3)))
	}
	simtest.Equal(t, "scores", [4]int(sc.Scores[:4]), [4]int{0, 3, 3, 3})
	sc.ExpectRules(content.RuleNemesisKilled)
}

func TestAnEnemyThatDestroysAnArchNemesisGainsItsVP(t *testing.T) {
	for pays, want := range map[string]int{"true": 9, "false": 0} {
		sc := newScene(t, "nemesis.pays_enemy="+pays)
		h := sc.at(1, -1)
		empress := sc.stand("empress", h, 1)
		sc.settle(func() { sc.hurt(empress, h, 1, killer{actor: sc.Actor(content.Chaos), paid: true}) })
		simtest.Equal(t, "Chaos", sc.ScoreOf(content.Chaos), want)
		simtest.Equal(t, "rule", sc.rec.Fired(content.RuleEnemyKillsNemesis), want > 0)
	}
}
