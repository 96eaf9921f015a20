package blackrose

import (
	"fmt"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// typedCards rewrites the starting spells of two schools, some other cards and four rules in all of the grammar.
var typedCards = simtest.Variant{Preset: "nirvana", Set: []string{"schools=agony,alchemy,heka",
	"spell.shared_torture.light=aim model within 2; roll d6; damage rolled; if target is blue (damage 2)",
	"spell.shared_torture.dark=aim mage; up to 3 (suffer chosen; damage chosen); steal_card",
	"spell.grim_torment.light=aim room; at next clean_up (damage 3); seal",
	"spell.grim_torment.dark=aim mage where hand > my hand; swap; may pay 1 card (steal 1)",
	"spell.visceral_fire.light=once per round (when foe enters within 1 (damage 1)); each rival (as_target (draw 1))",
	"spell.submission.light=this game (boost damage 1 while moon >= 2); add 1 to tally marks",
	"spell.azoth_bomb.light=aim random mage; reduce speed 1 for anyone targeted; discard_random 1",
	"spell.deflagrate.light=aim room with most instability; pay 1 damage (convert_instability 2) else (instability 1)",
	"spell.torment.light=when foe enters where their points > my points (steal 1)",
	"evocation.cadaver.ability=while damage > 0 (boost strength 1); once per game (when self deals (gain 1))",
	"jinx.slowness.effect=reduce range 1; at clean_up (lose 1)",
	"rules=worship free_will chosen_one hunter mercy pledge",
	"special_rule.chosen_one.effect=at round_end (each seat with most tally marks (gain 1))",
	"special_rule.hunter.effect=when player enters red (suffer 1); when anyone deals at_least 3 (add 1 to my tally marks)",
	"special_rule.mercy.effect=boost armour 1 for any_mage green; when player uses (once per round (may (heal 1)))",
	"special_rule.pledge.effect=at study (each seat (roll d3; if rolled = 3 (draw 1)))",
	"mention.count=tally marks plus solved"}}

// choice returns the text of the move that the heuristic makes now.
func (tb *table) choice(t *testing.T) string {
	t.Helper()
	view := sim.NewView(tb.state())
	view.Rand = sim.LuckOf(1, 1).Stream(0)
	turn := tb.Turn()
	return tb.MoveText(turn.Moves[heuristicFor(t, tb.rules).Choose(view, turn)])
}

func TestBotsLayGoodTypedSpellsAndNotBadOnes(t *testing.T) {
	for good, bad := range map[string]string{
		"aim mage; roll d6; damage rolled plus 2":             "roll d6; suffer rolled",
		"aim mage; damage 3; target self; heal 9":             "aim mage; heal 9",
		"up to 3 (gain chosen)":                               "each seat (gain 1); pay 1 token (lose 3)",
		"at next clean_up (gain 4)":                           "at next clean_up (lose 4; suffer 3)",
		"this game (when self enters (gain 2))":               "this game (when self enters (suffer 2))",
		"this game (boost strength 3 for own anyone)":         "this game (boost strength 3 for models)",
		"once per game (if moon = 1 (gain 5) else (draw 1))":  "each rival (as_target (gain 3))",
		"add 3 to tally marks; aim mage; steal_card 3; swap ": "add 0 to tally marks; discard_random 3",
	} {
		for effect, wanted := range map[string]bool{good: true, bad: false} {
			tb := newTable(t, "core", "spell.shifting_nightmare.light_type=combat", "spell.shifting_nightmare.light="+effect,
				"spell.mental_chasm.light_type=combat", "spell.mental_chasm.light=draw 1")
			tb.Mages[ann].Hand.Clear()
			for _, spell := range []string{"shifting_nightmare", "mental_chasm"} {
				tb.Mages[ann].Hand.Push(uint8(tb.Row(content.SpellTable, spell)))
			}
			tb.do(ann, "gain 4")
			tb.Steps.Push(play.Step{Kind: play.StepPrepare})
			simtest.Equal(t, effect+" is laid first", strings.Contains(tb.choice(t), "Shifting"), wanted)
		}
	}
}

func TestBotsWeighTypedStandingText(t *testing.T) {
	for ability, wanted := range map[string]string{"at clean_up (gain 2)": "option 2",
		"at clean_up (target you; lose 2)": "option 1"} {
		tb := newTable(t, "core", "evocation.pharaoh.ability="+ability)
		tb.do(ann, "gain 4")
		tb.Resolve(tb.MustAddEffect("either (summon aruspice) (summon pharaoh)"), ann, play.ModelID(ann), play.FromAction)
		simtest.Equal(t, ability, strings.Contains(tb.choice(t), wanted), true)
	}
}

func TestBotsSeeRules(t *testing.T) {
	tb := newTable(t, "core", "rules=hunter chosen_one", "mention.count=tally marks", "mention.first=3",
		"special_rule.hunter.effect=when player enters purple (suffer 2); when anyone deals (add 1 to my tally marks)")
	simtest.Equal(t, "damage for entering", tb.factsOf("Explore to Throne")[facts.SelfDamage], 200)
	simtest.Equal(t, "Honorable Mention for a blow", tb.factsOf("Fight at Seat 2")[facts.Mention], 300)
}

func TestTheSeventhScenarioPlaysForTwoToFiveMages(t *testing.T) {
	file, err := spec.Catalogue{Game.Sheet}.Open("../../docs/examples/seventh-scenario/scenario.yaml", spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	for players := 2; players <= 5; players++ {
		scenario, err := file.With(spec.Setting{ID: "players", Value: fmt.Sprint(players)})
		if err != nil {
			t.Fatal(err)
		}
		compiled, err := compile(scenario)
		if err != nil {
			t.Fatal(err)
		}
		bot, game, mentions := heuristicFor(t, compiled), compiled.NewState(), 0
		view := sim.NewView(game)
		for i := range int64(10) {
			view.Rand = sim.LuckOf(1, i).Stream(sim.BotPurpose(0))
			for turn := game.Start(sim.LuckOf(1, i), nil); !turn.Over(); {
				turn = game.Apply(turn.Moves[bot.Choose(view, turn)])
			}
			simtest.Equal(t, "cut off", game.Outcome().CutOff, false)
			mentions += mention(gameOf(game), ann)
		}
		simtest.Equal(t, "seat 1 has had an Honorable Mention", mentions > 0, true)
	}
}
