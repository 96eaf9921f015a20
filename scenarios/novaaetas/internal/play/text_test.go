package play

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// ruleScene is a scene with one house rule, and a deck whose cards do nothing.
func ruleScene(t *testing.T, effect string) scene {
	t.Helper()
	path := filepath.Join(t.TempDir(), "rule.yaml")
	file := fmt.Sprintf("extends: nova-aetas/gifts-of-death\nadd:\n  house_rules:\n    - {id: mine, effect: %q}\n", effect)
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario, err := spec.Catalogue{content.Sheet}.Open(path, spec.DiskFiles())
	if err == nil {
		scenario, err = scenario.With(spec.Setting{ID: "card.*.effect"})
	}
	if err != nil {
		t.Fatal(err)
	}
	return sceneOf(t, scenario)
}

func (s scene) ruleFired() bool { return s.rec.Fired(spec.RuleID(len(content.Sheet.Rules))) }

func (s scene) partyHolds(want string) {
	s.Helper()
	h := &s.Heroes
	simtest.Equal(s.TB, "the party's Wounds", fmt.Sprint(h[0].Wounds, h[1].Wounds, h[2].Wounds, h[3].Wounds), want)
}

func TestACardThatDependsOnHalfHealth(t *testing.T) {
	for _, half := range []string{"my below_half", "prey_below_half", "my health_left < 9", "self is below_half"} {
		for wounds, after := range map[int]int{8: 8, 9: 6} {
			s := cardScene(t, "target farthest; if "+half+" (heal 3) else (mark)")
			s.Prey.Wounds = wounds
			s.draw()
			s.holds(ThePrey, after)
			simtest.Equal(t, half+": Marked", s.Marked != 0, wounds == after)
		}
	}
}

func TestACardThatHitsEveryHeroWithin2(t *testing.T) {
	s := cardScene(t, "each hero within 2 (attack 2 hits at 8+; status poisoned)")
	s.put(rebecca, 6, 7)
	s.put(sofia, 5, 5)
	s.put(vincenzo, 6, 2)
	s.Heroes[rebecca].Wounds = 4
	s.defends(rebecca, 1, 1)
	s.defends(sofia, 1, 1, 8)
	s.draw()
	s.partyHolds("5 0 1 0")
	// Rebecca's KO must not hand her Status to anyone else.
	for who, poisoned := range []bool{false, false, true, false} {
		simtest.Equal(t, "Poisoned", s.Heroes[who].Statuses.Has(content.Poisoned), poisoned)
	}
}

func TestACardThatLastsUntilHisNextCard(t *testing.T) {
	for _, effect := range []string{"until his next card (boost physical_defense 2)", "mark; boost defense 2",
		"until my next card (boost armour 2 for prey)", "until next card (reduce dice 2 for heroes)"} {
		s := cardScene(t, effect, "card.card_2.effect=")
		s.put(sofia, 6, 8)
		s.draw()
		s.activate(sofia)
		s.actionDice[sofia] = simtest.Loaded(func(r *sim.Rand) bool { return r.Uint64()&0o777 == 0o662 })
		dice := s.actionDice[sofia]
		s.do(Attack, 0)
		s.holds(ThePrey, 0)
		s.draw()
		s.activate(sofia)
		s.actionDice[sofia] = dice
		s.do(Attack, 0)
		s.holds(ThePrey, 2)
	}
}

func TestALastingTriggerEndsWithTheNextCard(t *testing.T) {
	s := cardScene(t, "until his next card (when self attacked (wound 1))", "card.card_2.effect=")
	s.put(sofia, 6, 8)
	for range 2 {
		s.draw()
		s.activate(sofia)
		s.attack(2, 2, 2)
		s.holds(sofia, 1)
	}
}

func TestThePreyAimsByPriority(t *testing.T) {
	s := cardScene(t, "aim wounded hero; wound 1")
	s.put(rebecca, 6, 6)
	s.put(valerio, 6, 7)
	s.put(vincenzo, 6, 8)
	s.Heroes[valerio].Wounds, s.Heroes[vincenzo].Wounds, s.Heroes[vincenzo].Threat = 1, 1, 2
	s.draw()
	s.partyHolds("0 1 0 2")

	s = cardScene(t, "aim hero within 1; wound 1")
	s.put(valerio, 5, 5)
	s.put(vincenzo, 7, 5)
	s.draw()
	s.play(OfferTarget, 0, int(vincenzo))
	s.partyHolds("0 0 0 1")
}

// Cosma holds 5 Wounds. Sofia, with 1, is beside him, and Rebecca, with 2, is 3 squares off.
func TestCardsOfThePrey(t *testing.T) {
	for effect, want := range map[string]string{
		"if distance <= 1 (mark) else (heal 1)":                             "2 0 1 0, 5, Sofia",
		"target most_wounded; if distance <= 1 (mark) else (heal 1)":        "2 0 1 0, 4, nobody",
		"aim burned hero; mark":                                             "2 0 1 0, 5, Sofia",
		"heal 1 per wounded hero":                                           "2 0 1 0, 3, nobody",
		"if count heroes within 3 >= 2 (mark most_wounded)":                 "2 0 1 0, 5, Rebecca",
		"attack 1 per wounded hero hits at 8+":                              "2 0 3 0, 1, nobody",
		"each hero beyond 3 (wound 1); heal done":                           "2 1 1 1, 3, nobody",
		"may (suffer 1); up to 2 (suffer chosen)":                           "2 0 1 0, 8, nobody",
		"aim hero with most wounds; wound 1; mark":                          "3 0 1 0, 5, Rebecca",
		"target nearest; each other hero within 4 of target (cure 1)":       "1 0 0 0, 5, nobody",
		"pull most_wounded 9; each adjacent hero (wound 1)":                 "3 0 2 0, 5, nobody",
		"when self hits with this (mark); attack 1 hit at 8+":               "2 0 2 0, 3, Sofia",
		"boost vampirism 1; boost hits 1; attack 0 plus 1 hit at 8+":        "2 0 3 0, 0, nobody",
		"each hero named valerio (move 1; attack 9 hits at 8+)":             "2 0 1 0, 5, nobody",
		"aim nearest hero; wound 4; if ko (heal 2); aim nearest hero; mark": "2 0 5 0, 3, Rebecca",
		"each farthest hero (wound 1)":                                      "2 1 1 1, 5, nobody",
		"each hero named valerio (wound 2)":                                 "2 2 1 0, 5, nobody",
	} {
		s := cardScene(t, effect)
		s.put(sofia, 5, 5)
		s.put(rebecca, 6, 8)
		s.Prey.Wounds, s.Heroes[sofia].Wounds, s.Heroes[rebecca].Wounds = 5, 1, 2
		s.defends(sofia, 1, 1, 1)
		s.draw()
		h, marked := &s.Heroes, "nobody"
		if s.Marked != 0 {
			marked = s.name(s.Marked.First())
		}
		simtest.Equal(t, effect, fmt.Sprintf("%d %d %d %d, %d, %s", h[0].Wounds, h[1].Wounds, h[2].Wounds, h[3].Wounds,
			s.Prey.Wounds, marked), want)
	}
}

func TestAHeroAnswersTheirOwnChoice(t *testing.T) {
	s := cardScene(t, "target farthest; they_pick (wound 1) (delay 3)")
	s.draw()
	simtest.Equal(t, "who decides", s.Turn().Seat, rebecca)
	s.play(Pick, 0, 1)
	simtest.Equal(t, "token", s.Heroes[rebecca].Token, 3)
}

func TestADelayedStepKeepsItsTarget(t *testing.T) {
	s := cardScene(t, "target farthest; at next card (wound 2)", "card.card_2.effect=")
	s.draw()
	s.put(rebecca, 6, 6)
	s.partyHolds("0 0 0 0")
	s.draw()
	s.partyHolds("2 0 0 0")
}

func TestATypedReactionActsOnWhoeverProvokesIt(t *testing.T) {
	s := newScene(t, "prey.reaction=wound 2; mark")
	s.put(sofia, 6, 6)
	s.put(valerio, 5, 5)
	s.Heroes[valerio].Threat = 9
	s.activate(sofia)
	s.walkTo(6, 7)
	s.partyHolds("0 0 2 0")
	s.isOn(sofia, 6, 7)
	simtest.Equal(t, "Mark", s.Marked, kit.Only(sofia))
}

func TestGearWithAnActionOfText(t *testing.T) {
	s := newScene(t, "gear.hood.cost=2", "gear.hood.effect=once per game (aim prey within 3; wound 2; gain lucky)")
	s.activate(sofia)
	s.Expect("it is not offered out of range", !s.can(Use, 0))
	s.put(sofia, 6, 8)
	s.do(Use, 0)
	s.holds(ThePrey, 2)
	simtest.Equal(t, "AP", s.AP, 3)
	simtest.Equal(t, "Statuses", s.Hero.Statuses, content.Lucky)
	s.Expect("it is spent", !s.can(Use, 0))
}

// Sofia, with 1 Wound, is 3 squares from Cosma and rolls as many 6s as she has dice.
func TestGearThatChangesAnAttack(t *testing.T) {
	for _, c := range []struct {
		effect          string
		dice            int
		prey, sofia, ap int
	}{
		{"boost dice 1 while distance <= 3", 4, 4, 1, 2},
		{"boost dice 1 while distance <= 2", 3, 3, 1, 2},
		{"boost dexterity 1 per wounds", 4, 4, 1, 2},
		{"when self attacks (add 1 wound)", 3, 4, 1, 2},
		{"when self attacks with this (add 1 wound)", 3, 3, 1, 2},
		{"when self attacks physical (pay 1 wound (add 2 dice))", 5, 5, 2, 2},
		{"when self hits (recover 1)", 3, 3, 0, 2},
		{"when self critical (gain 2 ap)", 3, 3, 1, 4},
		{"reduce cost 1", 3, 3, 1, 3},
		{"at activation_start (lose 1 ap)", 3, 3, 1, 1},
		{"when prey wounded (once per round (wound 1))", 3, 4, 1, 2},
	} {
		s := newScene(t, "gear.hood.effect="+c.effect)
		s.put(sofia, 6, 8)
		s.Heroes[sofia].Wounds = 1
		s.activate(sofia)
		s.attack([]int{6, 6, 6, 6, 6}[:c.dice]...)
		simtest.Equal(t, c.effect, [...]int{s.Test.Dice, s.Prey.Wounds, s.Hero.Wounds, s.AP},
			[...]int{c.dice, c.prey, c.sofia, c.ap})
	}
}

func TestBoostsOfRangeAndMoveCost(t *testing.T) {
	s := newScene(t, "gear.hood.effect=boost range 2; boost move_cost 1")
	s.activate(sofia)
	s.Expect("she attacks from 6 squares", s.can(Attack, 0))
	s.walkTo(6, 9)
	simtest.Equal(t, "AP", s.AP, 1)
}

func TestAHeroDashesOutOfTurn(t *testing.T) {
	s := newScene(t, "gear.hood.effect=when other hero misses (dash 2)")
	s.put(rebecca, 6, 7)
	s.activate(rebecca)
	s.attack(2, 2, 2, 2)
	s.Do("dashes to 6,9")
	s.isOn(sofia, 6, 9)
	simtest.Equal(t, "Rebecca goes on", [...]int{int(s.Active), s.AP}, [...]int{int(rebecca), 2})
}

func TestADodgeLosesTheAttack(t *testing.T) {
	s := newScene(t, "prey.abilities=when self attacked (place 3 away)")
	s.put(valerio, 6, 6)
	s.activate(valerio)
	s.attack(8, 8, 8, 8)
	s.holds(ThePrey, 0)
	s.ExpectTold("Valerio's attack is lost")
}

func TestHouseRulePointsAreWoundsOnThePrey(t *testing.T) {
	s := ruleScene(t, "at round_end (if round >= 2 (each seat (gain 1)))")
	s.draw()
	s.holds(ThePrey, 0)
	s.Expect("the rule has not fired", !s.ruleFired())
	s.draw()
	s.holds(ThePrey, 4)
	s.Expect("the rule has fired", s.ruleFired())
	simtest.Equal(t, "a seat's score", s.Outcome().Scores[0], 4)
}

func TestAHouseRuleMeetsEveryRound(t *testing.T) {
	s := ruleScene(t, "at game_start (aim prey; wound 5); at round_start (add 1 to shared tally r); "+
		"at round_end (add 1 to shared tally r); at game_end (aim prey; wound shared tally r minus 30)")
	for range len(s.Deck) + 1 {
		s.draw()
	}
	s.holds(ThePrey, 5+2*18-30)
	simtest.Equal(t, "ending", s.ending, deckOut)
}

func TestTheEndOfTheMissionCanStillDefeatThePrey(t *testing.T) {
	s := ruleScene(t, "at game_end (each seat (gain 5))")
	for _, who := range []sim.Actor{rebecca, valerio, sofia} {
		s.knockOut(who)
	}
	s.settle()
	simtest.Equal(t, "ending", s.ending, preyDefeated)
	s.ExpectNoRules(content.RuleDefeatInjury)
}

func TestARuleThatOnlyBoostsIsCounted(t *testing.T) {
	s := ruleScene(t, "boost dice 1 for heroes")
	s.put(sofia, 6, 8)
	s.activate(sofia)
	s.Expect("the rule has not fired", !s.ruleFired())
	s.attack(2, 2, 2, 2)
	s.Expect("the rule has fired", s.ruleFired())
}

func TestTextThatStopsTheClockIsCutOff(t *testing.T) {
	s := ruleScene(t, "when hero activation_end (hasten 11)")
	for turn := s.playOn(); !turn.Over(); {
		turn = s.Apply(turn.Moves[len(turn.Moves)-1])
	}
	o := s.Outcome()
	s.Expect("nobody wins a game that is cut off", o.CutOff && o.Winners() == 0)
}
