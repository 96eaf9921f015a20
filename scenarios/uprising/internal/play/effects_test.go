package play

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// draw makes a Legion or Horde enter on a hex, with its entry effect.
func (sc *scene) draw(id string, h board.Hex) content.FoeID {
	which := sc.card(id)
	sc.unseenFoes = kit.Only(which)
	sc.run(func() { sc.enter(sc.Foes[which].Side, h, &usualEntry) })
	return which
}

// bottomOf starts the bottom half of an Event.
func (sc *scene) bottomOf(id string) {
	all := slices.Concat(sc.Events[:]...)
	event := all[slices.IndexFunc(all, func(e content.Event) bool { return spec.ID(e.Name) == id })]
	sc.run(func() { sc.startTableText(event.Bottom) })
}

func TestTheFalseMessiahSparesHavensWithoutUnits(t *testing.T) {
	sc := newScene(t)
	sc.draw("false_messiah", sc.at(3, 0))
	simtest.Equal(t, "hexes with no Units on any Haven", sc.options(PickHex), sc.SeaTowers)
}

func TestTheMageBreakerTakesAnEmptySeaTower(t *testing.T) {
	sc := newScene(t)
	held := sc.SeaTowers.First()
	sc.setGarrisons(held, 1)
	sc.draw("mage_breaker", sc.Capital)
	sc.Play(move(SetTarget, sc.Homes[0]))
	simtest.Equal(t, "Sea Towers", sc.options(PickHex), sc.SeaTowers&^kit.Only(held))
}

func TestOdaStrengthensLegionsToo(t *testing.T) {
	sc := newScene(t)
	legion, horde := sc.stand("assassin", sc.at(0, 1), 4), sc.stand("coven", sc.at(-3, 3), 4)
	oda := sc.draw("oda", sc.at(3, 0))
	simtest.Equal(t, "Threat", [3]uint8{sc.Enemies[legion].Threat, sc.Enemies[horde].Threat, sc.Enemies[oda].Threat},
		[3]uint8{5, 5, 6})
}

func TestTheAssassinFlipsStartingFeats(t *testing.T) {
	sc := newScene(t, "feat.seasoned.copies=2")
	sc.draw("assassin", sc.Capital)
	sc.Play(move(SetTarget, sc.Homes[1]))
	simtest.Equal(t, "rerolls of her Target and of another",
		[2]int{sc.Seats[1].FeatPerks.Rerolls, sc.Seats[0].FeatPerks.Rerolls}, [2]int{0, 2})
}

func TestTheSpymasterLocksTheDearestOfTheMarket(t *testing.T) {
	sc := newScene(t, "item.charm.cost=1")
	charm, blade := content.Card(0), content.Card(12)
	sc.Market = kit.Only(charm) | kit.Only(blade)
	spymaster := sc.draw("spymaster", sc.Capital)
	sc.finish()
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "on sale", content.Cards(sc.options(BuyItem)), kit.Only(charm))
	sc.settle(func() { sc.destroy(spymaster, killer{}) })
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "on sale after his death", content.Cards(sc.options(BuyItem)), sc.Market)
}

func TestEventsSayWhichCardActivatesAndWhichKindComes(t *testing.T) {
	for event, last := range map[string]bool{"famine": true, "rain_of_ashe_and_fire": false} {
		sc := newScene(t)
		sc.deckSize = [2]uint8{}
		sc.stand("lichqueen", sc.at(3, 0), 4)
		sc.stand("oda", sc.at(-3, 3), 4)
		sc.bottomOf(event)
		simtest.Equal(t, event+": the Curse is Oda's", sc.Cursed.Has(sc.at(-3, 3)), last)
		simtest.Equal(t, "VP for four cards that are not there, with no question asked",
			sc.ScoreOf(content.Empire)+sc.ScoreOf(content.Chaos), 4)
	}
	for event, sd := range map[string]content.Side{"mass_executions": content.Empire, "the_invasion_begins": content.Chaos} {
		sc := newScene(t)
		sc.unseenFoes = 0
		for _, id := range []string{"assassin", "warlock", "spymaster", "courtesan", "oda", "coven", "siren", "lichqueen"} {
			sc.unseenFoes |= kit.Only(sc.card(id))
		}
		sc.bottomOf(event)
		sc.finish()
		simtest.Equal(t, event+": cards drawn", sc.unseenFoes&sc.DeckOf[sd], 0)
	}
}

func TestASkeletonRisesOnACurseByAHaven(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect=place 1 skeleton curse_by_haven")
	sc.setCurses(sc.at(2, -3), 1)
	sc.keep("ninth_omen")
	simtest.Equal(t, "Skeletons", sc.WithSkeletons, kit.Only(sc.at(2, -3)))
}

func TestReplaysQuoteCardsAndNameTheFallen(t *testing.T) {
	sc := newScene(t, loaded("red", "skull skull skull")...)
	sc.units(0, sc.Homes[0], 1, "rangers")
	sc.keep("greater_drakoliche")
	sc.ExpectTold("Greater Drakoliche: the Skulls of 1 Black and 2 Red dice hit")
	sc.ExpectTold("Seat 1 loses 1 Rangers on B8")
}

func TestARunawayEffectIsCutOff(t *testing.T) {
	sc := newScene(t, "omen.ninth.effect="+strings.Repeat("each player (", 6)+strings.Repeat("hero rolls;", 20)+
		strings.Repeat(")", 6))
	sc.settle(func() { sc.keepOmen(sc.omen("ninth_omen")) })
	outcome := sc.Outcome()
	simtest.Equal(t, "cut off with no winner", outcome.CutOff && outcome.Winners() == 0, true)
}
