package uprising

import (
	"fmt"
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestTheHeuristicWinsLessAsTheGameGetsHarder(t *testing.T) {
	play := func(difficulty string, games int, policy string) map[string]simtest.Estimate {
		return simtest.Play(t, Game,
			simtest.Variant{Preset: "core", Set: []string{"difficulty=" + difficulty}}, games, policy)
	}
	easier := play("rebel", 300, "heuristic")
	if won := easier["win.players"]; won.Low < 0.01 || won.High > 0.9 {
		t.Errorf("on Rebel the heuristic wins %+v of games", won)
	}
	if margin := play("rebel", 100, "random")["players.margin"]; margin.High+20 > easier["players.margin"].Low {
		t.Errorf("random play has a margin of %+v, and the heuristic %+v", margin, easier["players.margin"])
	}
	// The margin separates the levels in far fewer games than the win rate does. Nightmare lies too near both to test here.
	for _, difficulty := range []string{"veteran", "apocalypse"} {
		harder := play(difficulty, 300, "heuristic")
		if harder["players.margin"].Value >= easier["players.margin"].Value {
			t.Errorf("%s: a margin of %+v, after %+v", difficulty, harder["players.margin"], easier["players.margin"])
		}
		easier = harder
	}
}

// scene is a game in Chapter 1, with an Event that does nothing, at seat 1's first decision.
type scene struct {
	*simtest.Scene
	*state
	bot sim.Bot
}

func newScene(t *testing.T, set ...string) *scene {
	t.Helper()
	r := simtest.Compile(t, Game, "arch-nemesis", append([]string{"feat.*.copies=0"}, set...)...)
	strategy, err := policies.Open(Game.Sheet, policies.Default, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	policy, err := strategy.Bind(r)
	if err != nil {
		t.Fatal(err)
	}
	s := r.NewState().(*state)
	s.Events[0] = []content.Event{{Threat: 1}}
	s.Start(sim.LuckOf(1, 1), nil)
	return &scene{simtest.NewScene(t, s.Scenario, r.Schema(), s), s, policy.NewBot()}
}

// begin puts a step before the pending decision, and plays on.
func (sc *scene) begin(step play.Step) {
	sc.Steps.Queue(play.BuyPoints.By(0), step)
	sc.Apply(sim.Move(play.Done))
}

func (sc *scene) choice() sim.Move {
	turn := sc.Turn()
	return turn.Moves[sc.bot.Choose(sim.NewView(sc.state), turn)]
}

func TestTheTuaThanKeepTheMeansForACommand(t *testing.T) {
	sc := newScene(t, "heroes=kyushi")
	pending := sc.Steps.Len()
	for sc.begin(play.Build.By(0)); sc.Steps.Len() > pending; {
		sc.Play(sc.choice())
	}
	sc.Expect("they can pay for one", sc.Seats[0].Stock.AllExchanged().Food >= 2)
	sc.Expect("they have an army", sc.UnitsAt(sc.Homes[0]) >= 3)
}

func TestAetherIsNotLeftOverNorABoltWasted(t *testing.T) {
	const shapeshifter, watcher, rangers = 5, 8, 3
	for _, c := range []struct {
		chapter    int
		druid      content.Card
		aether     uint8
		face, want string
	}{
		{1, shapeshifter, 1, "skull", "keeps the roll"},
		{4, shapeshifter, 1, "skull", "spends an Aether on Shapeshifter"},
		{1, watcher, 0, "skull bolt", "keeps the roll"}, // Skeletons do not shoot, so a Shield is of no use
	} {
		set := []string{"heroes=syndra", "druids=1"}
		for face := 1; face <= content.DieFaces; face++ {
			set = append(set, fmt.Sprintf("die.purple.face_%d=%s", face, c.face))
		}
		sc := newScene(t, set...)
		sc.Chapter, sc.DruidCards[0], sc.Aether[0], sc.WithAether = c.chapter, c.druid, c.aether,
			kit.Set[play.DruidSlot](c.aether)
		h := sc.Homes[0]
		sc.Spaces[h].Army, sc.Spaces[h].Units, sc.Spaces[h].Skeletons = content.UnitsOf(rangers, 1), 1, 1
		sc.Stacks.Add(h)
		sc.WithSkeletons.Add(h)
		sc.begin(play.Contest(h))
		simtest.Equal(t, sc.DruidIn(0).Name, sc.MoveText(sc.choice()), c.want)
	}
}

func TestAFactionWithoutHavensBuildsNearItsHero(t *testing.T) {
	sc := newScene(t, "heroes=syndra")
	hero := board.Hex(slices.Index(sc.Grid.Hexes, kit.Hex{Q: -3, R: 3}))
	sc.Havens.Remove(sc.Homes[0])
	sc.Seats[0].Havens, sc.Seats[0].HeroAt = 0, hero
	sc.begin(play.PlaceNewUnit.By(0))
	site := play.Unpack(sc.choice())
	sc.Expect("it is within a step of the Hero", site.Kind == play.PlaceUnit && sc.CrowFlies[hero].From(site.Hex()) <= 1)
}
