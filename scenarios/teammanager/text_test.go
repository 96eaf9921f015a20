package teammanager

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// typedCards is a season with text in every column that takes it.
var typedCards = simtest.Variant{Preset: "sudden-death",
	Set: []string{"teams=humans,orcs,undead,vampires", "enchanted_balls=true",
		"player.human_lineman.abilities=guard; either (rally 2) or (draw a card)",
		"player.human_blitzer.abilities=boost star_power 2 while behind; when self hits (may (injure))",
		"player.orc_lineman.abilities=boost dodge for teammates; when downed (gain 2)",
		"player.orc_blitzer.abilities=when rolls (may (reroll a die)); when wins (draft 2 staff)",
		"player.ghoul.abilities=boost star_power 1 for teammates; when tackled (roll a die (cancel the tackle))",
		"player.thrall.abilities=thrall; aim rival; as_target (discard 1 at random); at next round_start (gain 1)",
		"staff.wizard.effect=action (aim player; either (move) or (substitute) or (give 1 token) or (peek))",
		"staff.apothecary.effect=boost team_power 1; when you ejected (draw a contract)",
		"headline.new_1.effect=deal 1 highlight; boost ball_power 2 for matchups; when anyone sprints (gain 1)",
		"highlight.new_4.centre=either (1 contract; go first) or (aim rival; steal 1 contract)",
		"enchanted_ball.cheat.effect=gain 1 blood; boost defence 1",
	}}

// ofPrintedCards keeps claims to the seasons without typed text, which can change whatever they measure.
func ofPrintedCards(claims []simtest.Claim) []simtest.Claim {
	for i, c := range claims {
		claims[i].Truth = func(t *simtest.Trial) (int, bool) {
			if gameOf(t.Before).Content.Typed {
				return 0, false
			}
			return c.Truth(t)
		}
	}
	return claims
}

var textClaims = []simtest.Claim{
	claim(facts.CardsDrawn, func(t trial) (int, bool) {
		return 100 * (t.after.Managers[t.Seat].Hand.Len() - t.me.Hand.Len()), t.says("uses Human Lineman") &&
			t.stillPlaying(t.after) &&
			t.after.Step().Kind() == play.ChooseCommit
	}),
	claim(facts.TextPower, func(t trial) (added int, applies bool) {
		for m := range t.before.Open.All {
			added += t.after.Boosts.TeamBoost(m, t.Seat) - t.before.Boosts.TeamBoost(m, t.Seat)
		}
		return 100 * added, t.says("uses Human Lineman") && t.stillPlaying(t.after)
	}),
}

func withRule(t *testing.T, effect string) *spec.Scenario {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rule.yaml")
	text := "extends: team-manager/sudden-death\nadd:\n  house_rules:\n    - {id: gate_money, effect: " + effect + "}\n"
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario, err := spec.Catalogue{Game.Sheet}.Open(path, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// playWithRule makes the first move of each decision until a week begins, or to the end.
func playWithRule(t *testing.T, effect string, week int) (*play.Game, *sim.Recorder) {
	t.Helper()
	rules, err := Game.Compile(withRule(t, effect))
	if err != nil {
		t.Fatal(err)
	}
	s, rec := rules.NewState(), sim.NewRecorder(rules.Schema(), true)
	for turn := s.Start(sim.LuckOf(1, 1), rec); !turn.Over() && gameOf(s).Week < week; {
		turn = s.Apply(turn.Moves[0])
	}
	return gameOf(s), rec
}

func TestHouseRulesPayAtEachMoment(t *testing.T) {
	const theEnd = 9
	plain, _ := playWithRule(t, "at game_end (each seat (gain 0))", theEnd)
	for effect, more := range map[string]int{
		"at round_end (if round >= 2 (each seat (gain 1)))": 4, "at round_start (each seat (gain 2 fans))": 10,
		"at game_start (each seat (gain 3))": 3, "at game_end (each seat (gain 7))": 7,
	} {
		g, rec := playWithRule(t, effect, theEnd)
		for who := range g.Managers {
			simtest.Equal(t, effect, g.Managers[who].Fans-plain.Managers[who].Fans, more)
		}
		named := slices.ContainsFunc(rec.Events(), func(e sim.Event) bool { return e.ID == "gate_money" })
		sourced := slices.ContainsFunc(rec.Events(), func(e sim.Event) bool { return strings.Contains(e.Text, "(House rules)") })
		if !named || !sourced || !rec.Fired(spec.RuleID(len(Game.Sheet.Rules))) {
			t.Errorf("%s is not named, scored and counted as a house rule", effect)
		}
	}
}

func TestTheManagerWithFewestFansDrawsAContract(t *testing.T) {
	g, _ := playWithRule(t, "at game_start (each first manager (each other manager (gain 1))); "+
		"at round_start (each manager with fewest fans (draw a contract))", 1)
	for who := range g.Managers {
		simtest.Equal(t, "contracts", g.Managers[who].Contracts, 1-g.Managers[who].Fans)
	}
}

func TestDraftsAtTheStartJoinAtOnce(t *testing.T) {
	g, _ := playWithRule(t, "at game_start (each manager (draft 4 stars; draft 3 stars; draft 1 team upgrade; draft 3 staff))", 1)
	for who := range g.Managers {
		simtest.Equal(t, "Stars and upgrades", [2]int{g.Managers[who].Stars, g.Managers[who].Held.Len()}, [2]int{2, 2})
	}
}

func TestARuleThatOnlyBoostsIsCounted(t *testing.T) {
	if _, rec := playWithRule(t, "boost star_power 1 for players with the ball",
		2); !rec.Fired(spec.RuleID(len(Game.Sheet.Rules))) {
		t.Error("it did not fire")
	}
}

func TestTextThatCanNeverActIsRefused(t *testing.T) {
	for setting, want := range map[string]string{
		"player.ogre.abilities=at round_end (gain 1)":                   `write "at next"`,
		"player.ogre.abilities=boost star_power 2 while downed":         "text is off",
		"player.ogre.abilities=boost hand_size 1":                       "pitch is empty",
		"player.ogre.abilities=injure":                                  "nothing is aimed at",
		"player.ogre.abilities=discard this card":                       "no upgrade",
		"player.ogre.abilities=when hits (reroll the dice)":             "works only at rolls",
		"staff.wizard.effect=at round_end (aim player; down)":           "pitch is empty",
		"staff.wizard.effect=at turn_start (aim opponent; down)":        "to start from",
		"staff.wizard.effect=at game_start (gain 1)":                    "not yet in play",
		"headline.new_1.effect=gain 1":                                  "each seat",
		"headline.new_1.effect=at game_end (each manager (gain 1 fan))": "not in play then",
	} {
		_, err := content.Compile(simtest.Scenario(t, Game.Sheet, "sudden-death", setting))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", setting, err, want)
		}
	}
}

func TestAnUpgradesOnceAWeekIsAnAction(t *testing.T) {
	reading := func(text string) string {
		c, err := content.Compile(simtest.Scenario(t, Game.Sheet, "sudden-death", "staff.wizard.effect="+text))
		if err != nil {
			t.Fatal(err)
		}
		return c.Reading("staff.wizard.effect")
	}
	for text, means := range map[string]string{
		"once a week (either (gain 2) or (draw a card))": "action (either (gain 2) or (draw a card))",
		"twice per season (gain 3); at the end 1 fan":    "action (twice per season (gain 3)); at the end 1 fan",
		"if behind (once a week (gain 2))":               "action (if behind (once a week (gain 2)))",
	} {
		if got := reading(text); got != reading(means) || !strings.Contains(got, "Action") {
			t.Errorf("%q reads %q, want %q", text, got, reading(means))
		}
	}
	if got := reading("once a week (when you wins (gain 1))"); strings.Contains(got, "Action") {
		t.Errorf("a limit on a trigger reads %q", got)
	}
}

func TestTheHeuristicTakesGoodTextAndAvoidsBad(t *testing.T) {
	rate := func(stat string, set ...string) float64 {
		set = append(set, "teams=humans,dwarfs,wood_elves,orcs")
		return simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: set}, 150)[stat].Value
	}
	for _, c := range []struct{ stat, cell, good, bad string }{
		{"drafted.star.silver", "star.silver.abilities", "when downed (gain 9); gain 3", "lose 4"},
		{"drafted.star.silver", "star.silver.abilities", "boost star_power 3 for teammates", "reduce star_power 3 for teammates"},
		{"drafted.upgrade.wizard", "staff.wizard.effect", "action (draw 3 cards)", "at round_end (lose 2)"},
		{"drafted.upgrade.wizard", "staff.wizard.effect", "when you wins (gain 4)", "at game_end (each rival (award 3))"},
	} {
		if good, bad := rate(c.stat, c.cell+"="+c.good), rate(c.stat, c.cell+"="+c.bad); good < 1.4*bad {
			t.Errorf("%q is taken in %.2f of seasons, and %q in %.2f", c.good, good, c.bad, bad)
		}
	}
	// Each of these pays only if the bot makes the right move.
	plain := rate("score.team.humans")
	for text, least := range map[string]float64{
		"player.human_lineman.abilities=guard; either (lose 1) or (gain 1)":               1.5,
		"player.human_lineman.abilities=guard; may (lose 5)":                              -1.5,
		"player.human_lineman.abilities=guard; if at a tournament (gain 9) else (lose 1)": 40,
		"player.human_thrower.abilities=dump off; when passes (lose 9)":                   -9,
		"team_upgrade.humans_scouting.effect=action (gain 9)":                             5,
	} {
		if gain := rate("score.team.humans", text) - plain; gain < least {
			t.Errorf("%s changes the Humans' fans by %.1f", text, gain)
		}
	}
}

// Any verb may come at any moment, in the middle of whatever the rules were doing.
func TestAnyVerbAtAnyMomentKeepsTheTableWhole(t *testing.T) {
	base, picks := withRule(t, "at game_end (each seat (gain 0))"), sim.LuckOf(4, 0).Stream(0)
	isHouseRules := func(table *spec.Table) bool { return table.Name == "house_rules" }
	words := Game.Sheet.Tables[slices.IndexFunc(Game.Sheet.Tables, isHouseRules)].Columns[0].Type.Vocabulary
	part := func(name string) []spec.Phrase {
		return words.Parts[slices.IndexFunc(words.Parts, func(p spec.Part) bool { return p.Name == name })].Phrases
	}
	verbs := words.Phrases[:slices.IndexFunc(words.Phrases,
		func(p spec.Phrase) bool { return strings.Contains(p.Pattern, "more star") })]
	one := func(phrases []spec.Phrase) string { return phrases[picks.Below(len(phrases))].Example }
	const tries = 200
	played := 0
	for try := range int64(tries) {
		text := fmt.Sprintf("at %s (each %s manager (%s; aim player; boost %s for %s players; %s))", one(part("moment")),
			[]string{"own", "first", "other"}[picks.Below(3)], one(verbs), one(part("trait")), one(part("filter")), one(verbs))
		if try%2 == 0 {
			text = fmt.Sprintf("at %s (%s; %s)", one(part("moment")), one(verbs), one(verbs))
		}
		scenario, err := base.With(spec.Setting{ID: "house_rule.gate_money.effect", Value: text},
			spec.Setting{ID: "players", Value: fmt.Sprint(2 + try%3)}, spec.Setting{ID: "enchanted_balls", Value: "true"})
		if err != nil {
			t.Fatal(err)
		}
		rules, err := Game.Compile(scenario)
		if _, refused := errors.AsType[spec.Problems](err); !refused {
			t.Run(text, func(t *testing.T) { playAndCheck(t, rules, sim.LuckOf(5, try)) })
			played++
		}
	}
	if played < tries/4 {
		t.Errorf("only %d of %d rules were played", played, tries)
	}
}
