package novaaetas

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/facts"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// fullOfText uses most kinds of word at once.
var fullOfText = []string{
	"card.card_1.effect=mark farthest; until his next card (boost defense 1 for prey; boost control_area 2 for prey)",
	"card.card_2.effect=if my below_half (heal 2; place 3 away) else (move 3; attack 1 plus heroes_ko hits at 6+)",
	"card.card_3.effect=each hero within 2 (attack 2 hits at 5+ range 2 push 1; they_pick (drain 1 ap) (delay 1))",
	"card.card_4.effect=aim hero with most threat; pull 3; at next card (wound 1); boost move_cost 1 while distance > 2",
	"card.card_5.effect=when self attacked (once per round (place 1 away)); boost armour 1; reduce time 1",
	"card.card_6.effect=roll d6; if rolled > 3 (each seat (may pay 1 wound (gain lucky) else (gain stunned)))",
	"prey.reaction=attack 2 hits at 6+; if inflicted > 2 (push 1)",
	"prey.abilities=when hero ko (heal 1); boost threshold 1 while my below_half; at game_end (suffer 1)",
	"gear.hood.effect=boost range 1; boost dice 1 while distance > 2; when self wounded (dash 2)",
	"gear.shield.effect=when self attacked (may pay 1 threat (prevent 1)); when self hits (shove 1)",
	"gear.relic.effect=either (aim ko_hero; heal 2) or (aim other hero within 4; swap places) or (gain 1)",
	"gear.dagger.effect=attack dexterity; reduce cost 1 while ap < 4; when self misses with this (gain 1 ap)",
	"skills=all", "push.provokes=true",
}

// lastingText has boosts and triggers whose facts can be held to what a move does.
var lastingText = []string{
	"card.card_1.effect=this game (boost armour 1; boost hits 1; reduce physical_defense 1; boost dice 2 for heroes)",
	"prey.abilities=when self attacked (wound 1)", "prey.health=60", "hero.*.health=30",
	"gear.relic.effect=roll d4; aim prey; wound rolled; suffer 1",
}

func (l *claimList) text() {
	settled := func(t *trial) bool {
		return t.before.Prey.Health == 60 && t.before.Prey.HealthLeft() > 20 && t.hero.HealthLeft() > 9 && t.quiet()
	}
	acts := func(t *trial) bool { return settled(t) && t.is(play.Attack, play.Use) }
	l.Forecast(facts.Damage, 0.03, acts, func(t *trial) int { return 100 * (t.done.Prey.Wounds - t.before.Prey.Wounds) })
	l.Exact(facts.TextWounds, acts, func(t *trial) int { return 100 * (t.heroAfter().Wounds - t.hero.Wounds) })
	l.Forecast(facts.ReactionWounds, 0.05, func(t *trial) bool { return settled(t) && t.mayProvoke() },
		func(t *trial) int { return 100 * (t.heroAfter().Wounds - t.hero.Wounds) })
}

// withoutText keeps claims to the scenarios in which no trigger or boost comes between a move and the printed rules.
func withoutText(claims []simtest.Claim) {
	for i := range claims {
		truth := claims[i].Truth
		claims[i].Truth = func(t *simtest.Trial) (int, bool) {
			if t.Before.(*state).Lasting {
				return 0, false
			}
			return truth(t)
		}
	}
}

func TestBotsUseGoodTextAndShunBad(t *testing.T) {
	for effect, good := range map[string]bool{
		"aim prey within 6; wound 3":                     true,
		"gain 2":                                         true,
		"aim prey; delay 3":                              true,
		"each wounded hero (heal 3)":                     true,
		"once per round (boost dice 3 for heroes)":       true,
		"once per round (reduce defense 2 for prey)":     true,
		"aim prey; heal 3":                               false,
		"suffer 2":                                       false,
		"each hero (give poisoned)":                      false,
		"boost defense 2 for prey":                       false,
		"at next round_end (each hero (wound 1))":        false,
		"until next card (when self attacks (suffer 2))": false,
	} {
		used := simtest.Play(t, Game, variant("gear.hood.cost=2", "gear.hood.effect="+effect), 40, "heuristic")["used.hood"].Value
		if good && used < 0.8 || !good && used > 0.1 {
			t.Errorf("%s is used in %.0f%% of missions", effect, 100*used)
		}
	}
}

func TestBotsChooseWellInsideText(t *testing.T) {
	for effect, want := range map[string]string{
		"either (suffer 2) or (aim prey; wound 1)": "deal 1 Wound to the Prey",
		"may pay 3 wounds (gain lucky)":            "declines",
		"may pay 1 wound (gain 3)":                 "uses",
		"up to 3 (suffer chosen)":                  "picks 0",
		"aim hero; heal 2":                         "at Valerio",
	} {
		s := newScene(t, "gear.hood.effect=at activation_start ("+effect+")")
		s.Heroes[valerio].Wounds = 2
		s.Do("lets Sofia")
		before := s.rules.NewState()
		before.CopyFrom(s.state)
		if text := before.MoveText(sim.Move(s.botPlays())); !strings.Contains(text, want) {
			t.Errorf("%s: the bot %s", effect, text)
		}
	}
}

func TestBotsSeeWhatLastsUntilTheNextCard(t *testing.T) {
	for effect, attacks := range map[string]bool{
		"":                                       true,
		"boost armour 9":                         false,
		"when self attacked (wound 3)":           false,
		"when self wounded (heal amount plus 2)": false,
	} {
		s := newScene(t, "card.card_1.effect=until his next card (boost hits 1; "+effect+")", "party=sofia",
			"prey.start_sector=0")
		s.put(0, 6, 8)
		s.Prey.Wounds = 9
		s.CopyFrom(s.state)
		simtest.Equal(t, effect+": she attacks", s.botPlays().Kind() == play.Attack, attacks)
	}
}

func TestFactsOfWalkingIntoAnAura(t *testing.T) {
	s := newScene(t, "prey.abilities=at round_end (each hero within 2 (wound 1))")
	s.put(sofia, 6, 8)
	s.Do("lets Sofia", "in close")
	for _, move := range s.Turn().Moves {
		to := play.Move(move).Route().To()
		want := 100 * kit.OneIf(max(to.X()-6, 6-to.X())+max(to.Y()-5, 5-to.Y()) <= 2)
		simtest.Equal(t, s.MoveText(move), simtest.FactsOf(s.rules.Schema(), s.state, move)[facts.TextWounds], int32(want))
	}
}
