package novaaetas

import (
	"math"
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestLadder(t *testing.T) {
	const games = 1500
	random := simtest.Play(t, Game, variant(), games, "random")["win.heroes"]
	simple := simtest.Play(t, Game, variant(), games, "close-and-attack")["win.heroes"]
	heuristic := simtest.Play(t, Game, variant(), games, "heuristic")["win.heroes"]
	if random.High > 0.05 || math.Abs(simple.Value-0.65) > 0.05 || heuristic.Low < simple.High+0.1 {
		t.Errorf("win rates: random %v, simple rule %v (expected near 0.65), heuristic %v", random, simple, heuristic)
	}
}

func TestStatsAddUp(t *testing.T) {
	stats := simtest.Play(t, Game, variant("deck.hits_shift=2", "veteran.dice=2"), 400, "close-and-attack")
	sum := func(ids ...string) (total float64) {
		for _, id := range ids {
			total += stats[id].Value
		}
		return total
	}
	byHero := func(prefix string) float64 {
		return sum(prefix+"rebecca", prefix+"valerio", prefix+"sofia", prefix+"vincenzo")
	}
	wins := sum("win.heroes")
	for name, pair := range map[string][2]float64{
		"endings":     {sum("end.prey_defeated", "end.heroes_ko", "end.deck_out"), 1},
		"wins":        {wins, sum("end.prey_defeated")},
		"attempts":    {sum("first_win.attempts"), 1 / wins},
		"Injuries":    {sum("first_win.injuries"), byHero("injuries.hero.") / wins},
		"Vampirism":   {sum("prey.healed"), byHero("vampirism.hero.")},
		"Prey Wounds": {sum("score.seat.1"), byHero("damage.hero.") + sum("damage.status") - sum("prey.healed")},
	} {
		if !(math.Abs(pair[0]-pair[1]) < 1e-6) {
			t.Errorf("%s: %v is not %v", name, pair[0], pair[1])
		}
	}
	for _, ending := range []string{"end.prey_defeated", "end.heroes_ko", "end.deck_out"} {
		want(t, ending+" occurs", sum(ending) > 0, true)
	}
	want(t, "missions behind the last card's mean", stats["prey.wounds.card.17"].N, 400)
}

func TestKeptOutlookEqualsAFreshOne(t *testing.T) {
	s := newScene(t, append(wholeVocabulary, "skills=all", "tackle.pushes=true", "heal.split=true", "injury.effect=slow_moves", "map.size=10")...)
	fresh, random, facts := newState(s.rules), sim.Luck(7).Stream(0), sim.NewFacts(s.rules.schema.Facts, false)
	for game := range sim.Luck(200) {
		for turn := s.Start(game, nil); !turn.Over(); turn = s.Apply(turn.Moves[random.Below(len(turn.Moves))]) {
			if s.asking != askAction && s.asking != askSquare && s.asking != askDash || s.active == sofia { // as if a bot that reads no facts played her
				continue
			}
			fresh.CopyFrom(s.state)
			fresh.Turn()
			fresh.Survey(facts)
			if s.Survey(facts); s.outlook.rivalry != fresh.outlook.rivalry || !slices.Equal(turn.Moves, fresh.Turn().Moves) {
				t.Fatalf("game %d: kept %+v, want %+v", game, s.outlook, fresh.outlook)
			}
		}
	}
}

func TestFactsOfLeavingCosma(t *testing.T) {
	s := newScene(t)
	s.prey.wounds = 5
	s.put(sofia, 6, 6)
	s.activate(sofia)
	s.play(moveStandOff, 0, 0)
	facts, view := sim.NewFacts(s.rules.schema.Facts, true), sim.NewView(s.state)
	move := s.Turn().Moves[0]
	view.Survey(facts)
	view.Weigh(move, facts)
	// The Reaction is 475/512 of a Wound. Three Waves in 17 cards would each deal her 5/8.
	for fact, value := range map[sim.Fact]int32{factTime: 2, factDistance: 2, factProgress: 0, factDamageForgone: 90,
		factReactionWounds: 93, factReactionHeals: 186, factAreaWounds: -3 * (625 / 17), factCardsLeft: 17, factTimeLeft: 41} {
		want(t, s.rules.schema.Facts[fact].ID, facts.Values()[fact], value)
	}
}

// botPlays makes the move that the default bot picks.
func (s scene) botPlays() choice {
	s.t.Helper()
	strategy, err := policies.Open(sheet, "heuristic", spec.DiskFiles())
	if err != nil {
		s.t.Fatal(err)
	}
	policy, err := strategy.Bind(s.rules)
	if err != nil {
		s.t.Fatal(err)
	}
	turn := s.Turn()
	c := decode(turn.Moves[policy.NewBot().Choose(sim.NewView(s.state), turn)])
	s.play(c.kind, int(c.index), int(c.what))
	return c
}

func TestHealerGoesToAKOHeroAndSpendsBlessed(t *testing.T) {
	s := newScene(t, "deck.hits_shift=1")
	s.put(preyModel, 6, 2)
	s.put(valerio, 5, 2)
	s.put(vincenzo, 7, 4)
	s.knockOut(valerio)
	s.heroes[vincenzo].statuses = blessed
	s.activate(vincenzo)
	want(t, "heading", s.botPlays().kind, moveTend)
	s.botPlays()
	want(t, "action", s.botPlays().kind, moveHeal)
	want(t, "spent", status(s.botPlays().what), blessed)
}

func TestNobodyFearsAnEmptyDeck(t *testing.T) {
	s := newScene(t, "deck.hits_shift=3")
	s.drawn, s.prey.token = 17, 2
	s.put(vincenzo, 6, 8)
	s.heroes[vincenzo].wounds = 2
	s.activate(vincenzo)
	want(t, "heading", s.botPlays().kind, moveEngage)
}

func TestNobodyWaitsOutADeadlyDeck(t *testing.T) {
	s := newScene(t, "deck.hits_shift=1")
	s.put(vincenzo, 7, 7)
	s.heroes[vincenzo].statuses, s.prey.token = blessed, 3
	s.activate(vincenzo)
	want(t, "heading", s.botPlays().kind, moveEngage)
}

func TestApproachLeadsRoundAFriend(t *testing.T) {
	s := newScene(t)
	s.put(valerio, 6, 6)
	s.put(vincenzo, 6, 8)
	s.activate(vincenzo)
	way, _ := s.wayTo(5, 6)
	want(t, "heading toward a free side of Cosma", way.kind, moveApproach)
}
