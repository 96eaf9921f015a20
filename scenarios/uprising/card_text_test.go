package uprising

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// draw makes a Legion or Horde enter on a hex, with its entry effect.
func (sc *scene) draw(id string, h hex) foeID {
	which := sc.card(id)
	sc.unseen = kit.Only(which)
	sc.run(func() { sc.enter(sc.rules.foes[which].side, h, &sc.rules.steps[0]) })
	return which
}

// bottomOf starts the bottom half of an Event.
func (sc *scene) bottomOf(id string) {
	all := slices.Concat(sc.rules.events[:]...)
	event := all[slices.IndexFunc(all, func(e eventRules) bool { return spec.ID(e.name) == id })]
	sc.run(func() { sc.startEffect(event.bottom, 0, sc.rules.capital, noFoe) })
}

func TestTheFalseMessiahSparesHavensWithoutUnits(t *testing.T) {
	sc := newScene(t)
	sc.draw("false_messiah", sc.at(3, 0))
	same(sc, "hexes with no Units on any Haven", sc.options(pickHex), sc.seaTowers)
}

func TestTheMageBreakerTakesAnEmptySeaTower(t *testing.T) {
	sc := newScene(t)
	held := sc.seaTowers.First()
	sc.setGarrisons(held, 1)
	sc.draw("mage_breaker", sc.rules.capital)
	sc.play(simple(setTarget, sc.rules.homes[0]))
	same(sc, "Sea Towers", sc.options(pickHex), sc.seaTowers&^kit.Only(held))
}

func TestOdaStrengthensLegionsToo(t *testing.T) {
	sc := newScene(t)
	legion, horde := sc.stand("assassin", sc.at(0, 1), 4), sc.stand("coven", sc.at(-3, 3), 4)
	oda := sc.draw("oda", sc.at(3, 0))
	same(sc, "Threat", [3]uint8{sc.foes[legion].threat, sc.foes[horde].threat, sc.foes[oda].threat}, [3]uint8{5, 5, 6})
}

func TestTheAssassinFlipsStartingFeats(t *testing.T) {
	sc := newScene(t, "feat.seasoned.copies=2")
	sc.draw("assassin", sc.rules.capital)
	sc.play(simple(setTarget, sc.rules.homes[1]))
	same(sc, "rerolls of her Target and of another", [2]int16{sc.seats[1].featPerks.rerolls, sc.seats[0].featPerks.rerolls}, [2]int16{0, 2})
}

func TestTheSpymasterLocksTheDearestOfTheMarket(t *testing.T) {
	sc := newScene(t, "item.charm.cost=1")
	charm, blade := card(0), card(12)
	sc.market = kit.Only(charm) | kit.Only(blade)
	spymaster := sc.draw("spymaster", sc.rules.capital)
	sc.finish()
	sc.ask(askAction, 0)
	same(sc, "on sale", cards(sc.options(buyItem)), kit.Only(charm))
	sc.settle(func() { sc.destroy(spymaster, killer{}) })
	sc.ask(askAction, 0)
	same(sc, "on sale after his death", cards(sc.options(buyItem)), sc.market)
}

func TestEventsSayWhichCardActivatesAndWhichKindComes(t *testing.T) {
	for event, last := range map[string]bool{"famine": true, "rain_of_ashe_and_fire": false} {
		sc := newScene(t)
		sc.deckSize = [2]uint8{}
		sc.stand("lichqueen", sc.at(3, 0), 4)
		sc.stand("oda", sc.at(-3, 3), 4)
		sc.bottomOf(event)
		same(sc, event+": the Curse is Oda's", sc.cursed.Has(sc.at(-3, 3)), last)
		same(sc, "VP for four cards that are not there, with no question asked", sc.enemyScore(empire)+sc.enemyScore(chaos), 4)
	}
	for event, sd := range map[string]side{"mass_executions": empire, "the_invasion_begins": chaos} {
		sc := newScene(t)
		sc.unseen = 0
		for _, id := range []string{"assassin", "warlock", "spymaster", "courtesan", "oda", "coven", "siren", "lichqueen"} {
			sc.unseen |= kit.Only(sc.card(id))
		}
		sc.bottomOf(event)
		sc.finish()
		same(sc, event+": cards drawn", sc.unseen&sc.rules.minions[sd], 0)
	}
}

func TestASkeletonRisesOnACurseByAHaven(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=place 1 skeleton curse_by_haven")
	sc.setCurses(sc.at(2, -3), 1)
	sc.keep("ninth_omen")
	same(sc, "Skeletons", sc.haunted, kit.Only(sc.at(2, -3)))
}

func TestReplaysQuoteCardsAndNameTheFallen(t *testing.T) {
	sc := newScene(t, loaded("red", "skull skull skull")...)
	sc.rec = sim.NewRecorder(sc.rules.schema, true)
	sc.units(0, sc.rules.homes[0], 1, "rangers")
	sc.keep("greater_drakoliche")
	var lines []string
	for _, e := range sc.rec.Events() {
		lines = append(lines, e.Text)
	}
	for _, want := range []string{"Greater Drakoliche, effect: strike with 1 black 2 red", "Seat 1 loses 1 Rangers on B8"} {
		same(sc, want+" in "+strings.Join(lines, "\n"), slices.Contains(lines, want), true)
	}
}

func TestAssumedValuesOutOfPlayAreIdle(t *testing.T) {
	for _, c := range []struct {
		preset, set, id string
		idle            bool
	}{
		{"core", "players=4", "kraken.stacks", true},
		{"core", "players=4", "omen.ninth", true},
		{"core", "players=4", "stand_in.unit_cost", true},
		{"core", "players=4", "enemy.expansion_horde_1", true},
		{"core", "players=4", "stand_in.feat_power", false},
		{"arch-nemesis", "players=4", "kraken.stacks", false},
		{"arch-nemesis", "nemesis.force=empress", "kraken.stacks", true},
		{"arch-nemesis", "nemesis.force=empress", "nemesis.harvester", true},
		{"arch-nemesis", "nemesis.force=empress", "nemesis.empress", false},
		{"arch-nemesis", "factions=krowh,mohyar,druwhn,hokqan", "herd.home_counts", true},
		{"arch-nemesis", "factions=krowh,mohyar,druwhn,hokqan", "hokqan.point_per_unit", false},
	} {
		if idle := simtest.Compile(t, Game, c.preset, c.set).Schema().Idle; slices.Contains(idle, c.id) != c.idle {
			t.Errorf("%s with %s: %s should be idle: %t", c.preset, c.set, c.id, c.idle)
		}
	}
}
