package play

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestThePossessedHasDominion(t *testing.T) {
	tb := newTable(t, "core")
	tb.put(tb.AvatarModel, tb.Cells[tb.Rose])
	tb.commandsPlayed = 0
	tb.avatarActivates()
	simtest.Equal(t, "its place", tb.PlaceOf(tb.Rose), centre)
	simtest.Equal(t, "Commands used", tb.commandsPlayed, 0)
}

func TestTheAvatarsSeatIsShuffled(t *testing.T) {
	tb := newTable(t, "core", "avatar.seat=shuffled")
	seen := map[[2]int]int{}
	for game := range int64(600) {
		tb.SetUp(sim.LuckOf(2, game), nil)
		seen[[2]int{int(tb.beforeAvatar), int(tb.Cells[tb.Rose])}]++
		for a := range tb.Rose + 1 {
			simtest.Equal(t, "the next Cell acts next", tb.Cells[tb.nextToAct(a)], board.Rooms+(tb.Cells[a]-board.Rooms+1)%4)
		}
	}
	simtest.Equal(t, "seatings", len(seen), 12)
	for _, n := range seen {
		tb.Expect("each is as likely", n > 25 && n < 75)
	}
}

func TestARoomCompletesTheQuestThatItDraws(t *testing.T) {
	for effect, want := range map[string]int{"target room bibliotheca; use": 1, "target room bibliotheca; copy_room": 0,
		"target room sanctuary; use": 0} {
		tb := newTable(t, "core")
		tb.QuestDecks[0].Cards.Clear()
		tb.QuestDecks[0].Cards.Push(tb.row(content.QuestTable, "wise_moon"))
		tb.do(ann, effect)
		simtest.Equal(t, effect, tb.Mages[ann].CountQuests(completed), want)
	}
}

func TestAnActionsPartsGoInAnyOrder(t *testing.T) {
	tb := newTable(t, "nirvana")
	tb.Expect("no order comes without its action", !strings.Contains(tb.offered(ann), "Absolution"))
	tb.Mages[ann].Duality, tb.Mages[ann].Tokens = MaxDuality, 1
	tb.fill(tb.Throne, 0, 1)
	tb.activate(ann, "Absolution, place then move then convert", "moves to Throne")
	simtest.Equal(t, "placed before the move", tb.Rooms[centre].Instability.Of[ann], 1)
	simtest.Equal(t, "converted after it", tb.Rooms[tb.Throne].Instability.Of[ann], 1)
}

func TestDiscardsReachTheCommandDeck(t *testing.T) {
	for effect, left := range map[string]int{"discard 2": 8, "discard_random 1": 9, "steal_card": 10} {
		tb := newTable(t, "core")
		tb.do(ann, "aim mage; "+effect, "Possessed")
		simtest.Equal(t, effect, tb.HandSize(tb.Rose), left)
		tb.refresh()
		simtest.Equal(t, "after Clean-up", tb.HandSize(tb.Rose), 10)
	}
}

func TestTheBlackRoseRoomTakesAShortHand(t *testing.T) {
	for effect, left := range map[string]int{"draw 2; use": 0, "draw 3; use": 1} {
		tb := newTable(t, "core")
		tb.do(ann, effect)
		simtest.Equal(t, effect, tb.HandSize(ann), left)
	}
}

func TestAMageOrdersTheirChainRewards(t *testing.T) {
	for first, points := range map[string]int32{"Den 1": 1, "Den 2": 3} {
		tb := newTable(t, "core", "chain_quests=true", "chain_quest.goblins_den_1.reward=gain 3",
			"chain_quest.goblins_den_2.reward=lose 2")
		tb.Chains[0][ann], tb.Chains[1][ann], tb.chainsCompleted = 1, 1, 0b11
		tb.startReward()
		tb.settle(first)
		tb.expectPoints(points, 0)
	}
}

func TestFieldTestHitsAnyModel(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(bob, "summon cadaver")
	tb.Mages[ann].Quests.Push(HeldQuest{Card: tb.row(content.QuestTable, "field_test"), Completed: true})
	tb.activate(ann, "solves Field Test", "Cadaver")
	simtest.Equal(t, "Bob's evocations", tb.EvocationsOf(bob), 0)
}

func TestVitnirTakesASlot(t *testing.T) {
	for takes, want := range map[string]int{"true": 2, "false": 3} {
		tb := newTable(t, "abyss-of-hel", "servant.takes_slot="+takes)
		tb.command("repeat 3 (summon cadaver)")
		simtest.Equal(t, "Cadavers", (tb.InPlay & SlotsOf(tb.Rose)).Len(), want)
	}
}

func TestAnimalInstinctPaysOnceForAnEffect(t *testing.T) {
	tb := newTable(t, "abyss-of-hel")
	tb.do(ann, "summon cadaver; repeat 2 (summon aruspice)")
	tb.do(bob, "summon ursa")
	tb.do(bob, "summon ursa")
	tb.expectPoints(1, 2)
}

func TestSurrenderOfPowerCostsAForgottenSpell(t *testing.T) {
	tb := newTable(t, "core")
	tb.Mages[ann].Quests.Push(HeldQuest{Card: tb.row(content.QuestTable, "surrender_of_power"), Completed: true})
	tb.Expect("it cannot be solved without one", !strings.Contains(tb.offered(ann), "solves"))
	tb.do(ann, "look 1 at forgotten")
	tb.Mages[ann].Tokens = 0
	tb.activate(ann, "solves Surrender", "Seat 2")
	tb.expectPoints(4)
	simtest.Equal(t, "hands", [2]int{tb.HandSize(ann), tb.HandSize(bob)}, [2]int{0, 1})
}

func TestEnlightenmentsNeedForABrandIsASwitch(t *testing.T) {
	for needs, want := range map[string]bool{"true": false, "false": true} {
		tb := newTable(t, "lands-of-hastur", "enlightenment.needs_brand="+needs)
		tb.do(bob, "take_crown")
		simtest.Equal(t, "Introspection is owed", tb.startReward(), want)
	}
}

func TestSteadyCrown(t *testing.T) {
	for steady, holder := range map[string]sim.Actor{"true": ann, "false": cat} {
		tb := newTable(t, "no-avatar", "crown.steady="+steady, "event.*.crown=true")
		tb.drawRoundEvent()
		simtest.Equal(t, "the Crown", tb.Crown, holder)
	}
}

func TestCrownOfTheSummoner(t *testing.T) {
	// Each Cadaver takes the Crown, so the last to activate keeps it.
	for inTurn, last := range map[string]sim.Actor{"true": ann, "false": bob} {
		tb := newTable(t, "no-avatar", "crown.summoner="+inTurn, "evocation.cadaver.activation=take_crown; gain 1")
		tb.do(ann, "repeat 2 (summon cadaver)")
		tb.do(bob, "summon cadaver")
		for a := range tb.Rose {
			tb.pushEvocations(a)
			tb.settle()
		}
		tb.expectPoints(2, 1)
		simtest.Equal(t, "the last to activate", tb.Crown, last)
	}
}

func TestASpecialRuleHoldsUnlessOptionalOrASkill(t *testing.T) {
	for set, points := range map[string]int32{
		"special_rule.chosen_one.optional=true":                                0,
		"special_rule.chosen_one.optional=false":                               1,
		"special_rule.chosen_one.optional=false avatar.devi.skills=chosen_one": 0,
	} {
		tb := newTable(t, "core", strings.Fields(set)...)
		tb.at(content.OnCleanUp)
		tb.expectPoints(points)
	}
}

func TestAnActionEventHoldsForJustTheActionPhase(t *testing.T) {
	tb := newTable(t, "no-avatar")
	for a := range tb.Rose {
		tb.Mages[a].Tokens = 0
	}
	tb.pushFor(stepActionPhase, ann)
	tb.Resolve(tb.MustAddEffect("target room crypt; use"), ann, ModelID(ann), FromAction)
	tb.placeEvent(tb.row(content.EventTable, "abandonment"), 0, true)
	tb.settle()
	simtest.Equal(t, "the toll of one that came in during the phase", tb.Points[tb.Rose], 1)
	tb.do(ann, "target room crypt; use")
	simtest.Equal(t, "and after the phase", tb.Points[tb.Rose], 1)
}

func TestACoreMageHasTheirOwnSpellOrElseTheStandIn(t *testing.T) {
	for mage, want := range map[string]string{"arianna": "Assembly Line", "nobody": "Personal Stand-in"} {
		tb := newTable(t, "core", "spell.assembly_line.mage="+mage)
		simtest.Equal(t, "her spell", tb.Spells[tb.MageCards[tb.row(content.MageTable, "arianna")].Personal].Name, want)
	}
}
