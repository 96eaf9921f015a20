package novaaetas

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/facts"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestLadder(t *testing.T) {
	const games = 1500
	random := simtest.Play(t, Game, variant(), games, "random")["win.heroes"]
	simple := simtest.Play(t, Game, variant(), games, "close-and-attack")["win.heroes"]
	heuristic := simtest.Play(t, Game, variant(), games, "heuristic")["win.heroes"]
	if random.High > 0.05 || simple.Low < random.High || heuristic.Low < simple.High+0.1 {
		t.Errorf("win rates: random %v, simple rule %v, heuristic %v", random, simple, heuristic)
	}
}

// mildDeck is six weak cards in rotation, on which a separate model of the rules gave the simple rule 65% of wins.
func mildDeck() (set []string) {
	rotation := [][2]string{{"2", "mark farthest"}, {"3", "move 3 to range 4; attack 2 hits at 6+ range 4"},
		{"2", "area 2 2 hits at 5+ push 2"}, {"3", "place adjacent to marked; attack 3 hits at 6+ pierce"},
		{"2", "place 3 away"}, {"2", "psychic range 6 resist 2 at 5+ wounds 1"}}
	for i, card := range slices.Concat(rotation, rotation, rotation[:4], rotation[5:]) {
		set = append(set, fmt.Sprintf("card.card_%d.time=%s", i+1, card[0]), fmt.Sprintf("card.card_%d.effect=%s", i+1, card[1]))
	}
	return set
}

func TestTheSimpleRuleAgreesWithASeparateModel(t *testing.T) {
	wins := simtest.Play(t, Game, variant(mildDeck()...), 1500, "close-and-attack")["win.heroes"]
	if math.Abs(wins.Value-0.65) > 0.05 {
		t.Errorf("it wins %v, want about 0.65", wins)
	}
}

func TestTheStandInDeckBringsThePrintedRulesIntoPlay(t *testing.T) {
	stats := simtest.Play(t, Game, variant(), 1500, "heuristic")
	for id, least := range map[string]float64{"party.reaction_attacks": 0.02, "end.heroes_ko": 0.01, "end.deck_out": 0.1,
		"end.prey_defeated": 0.4, "party.revivals": 0.05} {
		if stats[id].Low < least {
			t.Errorf("%s is %v, want at least %v", id, stats[id], least)
		}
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
		simtest.Equal(t, ending+" occurs", sum(ending) > 0, true)
	}
	simtest.Equal(t, "missions behind the last card's mean", stats["prey.wounds.card.17"].N, 400)
}

// The conformance suite holds the facts to a fresh state's. This does the same for the Weigher's prices.
func TestKeptPricesEqualFreshOnes(t *testing.T) {
	r := simtest.Compile(t, Game, preset, append(wholeVocabulary, "skills=all", "tackle.pushes=true", "heal.split=true",
		"injury.effect=slow_moves", "map.size=10")...)
	kept, fresh, random := r.NewState(), r.NewState(), sim.Luck(7).Stream(0)
	weights := sim.NewFacts(r.Schema().Facts, false)
	for fact := range r.Schema().Facts {
		weights.SetWeight(sim.Fact(fact), int32(random.Below(1000)))
	}
	for game := range sim.Luck(200) {
		for turn := kept.Start(game, nil); !turn.Over(); turn = kept.Apply(turn.Moves[random.Below(len(turn.Moves))]) {
			if random.Below(3) == 0 {
				continue // as if a bot that reads no facts decided
			}
			fresh.CopyFrom(kept)
			moves := fresh.Turn().Moves
			want := slices.Clone(sim.NewView(fresh).WeighAll(moves, weights))
			got := sim.NewView(kept).WeighAll(turn.Moves, weights)
			if !slices.Equal(got, want) || !slices.Equal(turn.Moves, moves) {
				t.Fatalf("game %d: the moves %x weigh %v, want %x and %v", game, turn.Moves, got, moves, want)
			}
		}
	}
}

// The seats of the default party.
const (
	valerio sim.Actor = iota + 1
	sofia
	vincenzo
)

// scene is a mission at its first decision, in which any Hero may go first.
type scene struct {
	*state
	*simtest.Scene
	rules sim.Rules
}

func newScene(t *testing.T, set ...string) scene {
	t.Helper()
	r := simtest.Compile(t, Game, preset, set...)
	s := r.NewState().(*state)
	s.Start(1, nil)
	return scene{s, simtest.NewScene(t, s.Scenario, r.Schema(), s), r}
}

func (s scene) put(who sim.Actor, x, y int) {
	m := s.Model(who)
	s.Taken[m.At] = false
	m.At, s.Taken[grid.At(x, y)] = grid.At(x, y), true
}

// botPlays makes the move that the default bot picks.
func (s scene) botPlays() play.Move {
	s.Helper()
	strategy, err := policies.Open(Game.Sheet, "heuristic", spec.DiskFiles())
	if err != nil {
		s.Fatal(err)
	}
	policy, err := strategy.Bind(s.rules)
	if err != nil {
		s.Fatal(err)
	}
	turn := s.Turn()
	move := turn.Moves[policy.NewBot().Choose(sim.NewView(s.state), turn)]
	s.Play(move)
	return play.Move(move)
}

func TestFactsOfLeavingCosma(t *testing.T) {
	s := newScene(t, mildDeck()...)
	s.Prey.Wounds = 5
	s.put(sofia, 6, 6)
	s.Do("lets Sofia", "from afar")
	values := simtest.FactsOf(s.rules.Schema(), s.state, s.Turn().Moves[0])
	// The Reaction is 475/512 of a Wound. Three Waves in 17 cards would each deal her 5/8.
	for fact, value := range map[sim.Fact]int32{facts.Time: 2, facts.Distance: 2, facts.Progress: 0, facts.DamageForgone: 90,
		facts.ReactionWounds: 93, facts.ReactionHeals: 186, facts.AreaWounds: -3 * (625 / 17), facts.CardsLeft: 17,
		facts.TimeLeft: 41} {
		simtest.Equal(t, s.rules.Schema().Facts[fact].ID, values[fact], value)
	}
}

func (s scene) fact(fact sim.Fact, phrase string) int32 {
	s.Helper()
	return simtest.FactsOf(s.rules.Schema(), s.state, s.Find(phrase))[fact]
}

func TestForecastsCountTheDieThatAnInjuryTakes(t *testing.T) {
	// Two dice in place of three: the Reaction is 5/4 of a Wound, and Sofia's attack is that of a Dexterity of 2.
	injured, feeble := newScene(t, "injury.effect=one_die"), newScene(t, "hero.sofia.dexterity=2", "hero.sofia.physique=2")
	for _, s := range []scene{injured, feeble} {
		s.put(sofia, 6, 6)
		s.Heroes[sofia].Injuries, s.Heroes[sofia].Wounds = 1, 3
	}
	simtest.Equal(t, "her attack", injured.fact(facts.Damage, "lets Sofia"), feeble.fact(facts.Damage, "lets Sofia"))
	injured.Do("lets Sofia")
	feeble.Do("lets Sofia")
	simtest.Equal(t, "the Reaction", injured.fact(facts.ReactionWounds, "from afar"), 125)
	for _, fact := range []sim.Fact{facts.KOChance, facts.AreaWounds} {
		simtest.Equal(t, injured.rules.Schema().Facts[fact].ID, injured.fact(fact, "from afar"), feeble.fact(fact, "from afar"))
	}
}

func TestBotsWalkByTheRangeThatTheyHave(t *testing.T) {
	// Sofia starts 6 squares from Cosma, and her Knives have a printed range of 4.
	for text, steps := range map[string]int32{"": 2, "boost range 1": 1, "reduce range 2": 4, "boost range 1 while ap < 5": 2} {
		s := newScene(t, "gear.hood.effect="+text, "card.*.effect=area 1 1 hit at 5+")
		s.Do("lets Sofia")
		simtest.Equal(t, text+": steps to attack from afar", s.fact(facts.Time, "from afar"), steps)
		simtest.Equal(t, text+": progress", s.fact(facts.Progress, "from afar"), steps)
	}
	s := newScene(t, "gear.hood.effect=boost range 1 while ap < 5")
	s.Do("lets Sofia", "nearer")
	simtest.Equal(t, "her next move, once the boost holds", s.botPlays().Kind(), play.Attack)
}

func TestHealerGoesToAKOHeroAndSpendsBlessed(t *testing.T) {
	s := newScene(t, "deck.hits_shift=1")
	s.put(play.ThePrey, 6, 2)
	s.put(valerio, 5, 2)
	s.put(vincenzo, 7, 4)
	s.Standing.Remove(valerio)
	s.Heroes[valerio].Wounds, s.Heroes[vincenzo].Statuses = 5, content.Blessed
	s.Do("lets Vincenzo")
	simtest.Equal(t, "heading", s.botPlays().Kind(), play.Tend)
	s.botPlays()
	simtest.Equal(t, "action", s.botPlays().Kind(), play.Heal)
	simtest.Equal(t, "spent", s.botPlays().Spent(), content.Blessed)
}

func TestNobodyFearsAnEmptyDeck(t *testing.T) {
	s := newScene(t, "deck.hits_shift=3")
	s.Drawn, s.Prey.Token, s.Heroes[vincenzo].Wounds = 17, 2, 2
	s.put(vincenzo, 6, 8)
	s.Do("lets Vincenzo")
	simtest.Equal(t, "heading", s.botPlays().Kind(), play.Engage)
}

func TestNobodyWaitsOutADeadlyDeck(t *testing.T) {
	s := newScene(t, append(mildDeck(), "deck.hits_shift=1")...)
	s.put(vincenzo, 7, 7)
	s.Heroes[vincenzo].Statuses, s.Prey.Token = content.Blessed, 3
	s.Do("lets Vincenzo")
	simtest.Equal(t, "heading", s.botPlays().Kind(), play.Engage)
}
