package uprising

import (
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// The fifth on Rebel holds with the shipped stand-ins only; docs/games/uprising.md gives the rate with plainer ones.
func TestTheHeuristicWinsLessAsTheGameGetsHarder(t *testing.T) {
	play := func(difficulty string, games int, policy string) map[string]simtest.Estimate {
		return simtest.Play(t, Game, simtest.Variant{Preset: "core", Set: []string{"difficulty=" + difficulty}}, games, policy)
	}
	easier := play("rebel", 300, "heuristic")
	if won := easier["win.players"]; won.Low < 0.2 || won.High > 0.9 {
		t.Errorf("on Rebel the heuristic wins %+v of games", won)
	}
	if won := play("rebel", 300, "random")["win.players"]; won.High > 0.05 {
		t.Errorf("random play wins %+v of games", won)
	}
	// The margin separates the levels in far fewer games than the win rate does. Nightmare lies too near both to test here.
	for _, difficulty := range []string{"veteran", "apocalypse"} {
		harder := play(difficulty, 300, "heuristic")
		if harder["players.margin"].Value >= easier["players.margin"].Value || harder["win.players"].Value == 0 {
			t.Errorf("%s: margin %+v and wins %+v, after a margin of %+v", difficulty, harder["players.margin"], harder["win.players"], easier["players.margin"])
		}
		easier = harder
	}
}

// choice returns the heuristic's move in a scene.
func (sc *scene) choice() sim.Move {
	sc.Helper()
	strategy, err := policies.Open(sheet, policies.Default, spec.DiskFiles())
	if err != nil {
		sc.Fatal(err)
	}
	policy, err := strategy.Bind(sc.rules)
	if err != nil {
		sc.Fatal(err)
	}
	return sc.turn.Moves[policy.NewBot().Choose(sim.NewView(sc.state), sc.turn)]
}

func TestTheTuaThanKeepTheMeansForACommand(t *testing.T) {
	sc := expansionScene(t, "difficulty=veteran")
	for sc.ask(askBuild, 0); !sc.idle(); {
		sc.play(sc.choice())
	}
	same(sc, "they can pay for one", sc.seats[0].stock.affords(&sc.faction(0).command), true)
	same(sc, "they have an army", sc.unitsAt(sc.rules.homes[0]) >= 3, true)
}

func TestAetherIsNotLeftOverNorABoltWasted(t *testing.T) {
	const shapeshifter, watcher = 5, 8
	for _, c := range []struct {
		chapter uint8
		druid   druid
		face    string
		want    sim.Move
	}{
		{1, druid{shapeshifter, 1}, "skull", sim.Move(finish)},
		{4, druid{shapeshifter, 1}, "skull", simple(druidByAether, uint8(0))},
		{1, druid{watcher, 0}, "skull bolt", sim.Move(finish)}, // Skeletons do not shoot, so a Shield is of no use
	} {
		sc := newScene(t, append(loaded("purple", c.face), "druids=1")...)
		h := sc.at(1, -1)
		sc.chapter, sc.druids[0], sc.charged = c.chapter, c.druid, cards(c.druid.aether)
		sc.units(0, h, 1, "rangers")
		sc.setSkeletons(h, 1)
		sc.run(func() { sc.contest(h) })
		same(sc, sc.druid(0).name, sc.choice(), c.want)
	}
}

func TestAFactionWithoutHavensBuildsNearItsHero(t *testing.T) {
	sc := newScene(t)
	sc.razeHaven(sc.rules.homes[0])
	sc.seats[0].heroAt = sc.at(-3, 3)
	sc.run(func() { sc.push(askUnitSite) })
	_, site, _ := parts(sc.choice())
	same(sc, "within a step of the Hero", sc.rules.crowFlies[site].steps[sc.at(-3, 3)] <= 1, true)
}
