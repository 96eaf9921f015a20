package blackrose

import (
	"strings"
	"testing"
)

func TestLodgeGeometry(t *testing.T) {
	tb := newTable(t, "core")
	want(tb, "the Throne's distance from the centre", tb.rules.distance[centre][tb.throne], 1)
	want(tb, "rooms within 2 of the centre", tb.rules.within(centre, 2).len(), 19)
	want(tb, "of them in a straight row", tb.rules.rows[centre][2].len(), 13)
	want(tb, "exits of a Cell", tb.rules.within(cellOf(ann), 1).len(), 2)

	tb = newTable(t, "lands-of-hastur")
	skulls := tb.rules.opposite[tb.throne]
	want(tb, "the room opposite the Throne", tb.placeName(skulls), "Skulls' Throne")
	want(tb, "rebuilt rooms", tb.rebuilt, skulls.only()|tb.throne.only())
	want(tb, "purple rooms", tb.ofColour[1].len(), 3)
}

func TestEventsSlideAndPayTheRose(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_dark_unrest")
	tb.slideEvents()
	tb.wantPoints(0, 0, 0, 1)
	tb.eventDecks[0] = supply{}
	tb.eventDecks[0].cards.Push(tb.row(eventTable, "plain_dark_unrest"))
	tb.drawRoundEvent()
	want(tb, "the Crown, to the drawer on the First Mage's right", tb.crown, cat)
	want(tb, "first slot", tb.board[0], tb.row(eventTable, "plain_dark_unrest")+1)
	tb.wantPoints(0, 0, 0, 2)
	tb.applyEvents(actionEvent)
	tb.settle()
	tb.do(ann, "target room crypt; use")
	tb.wantPoints(1, 0, 0, 2)
	want(tb, "the toll", tb.damageOn(ann), 1)
	tb.wantFired("event")
}

func TestQuestIsCompletedThenSolved(t *testing.T) {
	tb := newTable(t, "core")
	tb.giveQuest(bob, tb.row(questTable, "acquire_wealth"))
	tb.do(bob, "target room forge; use")
	want(tb, "cubes on the Quest", tb.mages[bob].quests.Top().cubes, 1)
	tb.do(bob, "target room garden; use")
	tb.wantPoints(0, 0)
	tb.mages[bob].tokens = 0
	tb.activate(bob, "solves Acquire Wealth")
	tb.wantPoints(0, 2)
	want(tb, "solved", tb.mages[bob].solved, 1)
	tb.wantFired("quest")
}

func TestDroppingAQuestPaysTheRose(t *testing.T) {
	tb := newTable(t, "core")
	tb.giveQuest(ann, tb.row(questTable, "wise_moon"))
	tb.pushJob(jobDropQuest, ann)
	tb.settle("drops")
	tb.wantPoints(0, 0, 0, 2)
	tb.wantFired("drop_quest")
}

func TestStudy(t *testing.T) {
	tb := newTable(t, "core")
	sheet := &tb.mages[ann]
	want(tb, "Grimoire and Memories at the start", [2]int{sheet.grimoire.Len(), sheet.memories.Len()}, [2]int{6, 1})
	tb.study(ann)
	tb.settle()
	want(tb, "hand after Study", sheet.hand.Len(), 4)
	tb.draw(ann, 5)
	want(tb, "hand after the Memories are drawn too", sheet.hand.Len(), 9)
	tb.discardToLimit(ann)
	tb.settle()
	want(tb, "hand at its limit", sheet.hand.Len(), 8)
	tb.pushJob(jobPrepare, ann)
	tb.settle()
	want(tb, "hand after laying as few as allowed", sheet.hand.Len(), 6)
	tb.wantFired("memories", "hand_limit")
}

func TestCastingOrderAndTheCell(t *testing.T) {
	tb := newTable(t, "core")
	tb.lay(ann, 0, "solstice", dark)
	tb.lay(ann, 1, "thriving_growth", light)
	tb.lay(ann, 2, "wind_spirit", dark)
	moves := tb.offered(ann)
	want(tb, "Quick, I and II castable", [...]bool{strings.Contains(moves, "casts Solstice"), strings.Contains(moves, "casts Thriving"),
		strings.Contains(moves, "casts Wind")}, [...]bool{true, true, false})
	want(tb, "may pass", strings.Contains(moves, "ends"), false)

	tb.put(modelID(ann), cellOf(ann))
	moves = tb.offered(ann)
	want(tb, "may cast or fight in the Cell", strings.Contains(moves, "casts") || strings.Contains(moves, "Fight"), false)
	tb.activate(ann, "discards Wind Spirit")
	want(tb, "left the Cell", tb.placeOf(ann).isRoom(), true)
	tb.wantFired("momentum")
}

func TestUnstableAndEnhancedSpells(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(ann, 0, "viatorium_spagyricum", dark, "Seat 2")
	want(tb, "damage without water", tb.damageOn(bob), 2)
	want(tb, "instability", tb.rooms[centre].instability.of[ann], 1)
	tb.play(ann, 1, "thriving_growth", dark)
	tb.play(ann, 2, "viatorium_spagyricum", dark, "Seat 3")
	want(tb, "damage with water", tb.damageOn(cat), 4)
	tb.wantFired("unstable", "enhancement")
}

func TestTrapsAndProtections(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "persecution", light)
	tb.play(bob, 1, "shifting_nightmare", light)
	tb.play(bob, 2, "earth_totem", light)
	tb.play(ann, 0, "shared_torture", light, "Seat 2", "springs nothing", "springs Persecution")
	want(tb, "damage after ignoring 3", tb.damageOn(bob), 1)
	want(tb, "reflected damage and Pain", tb.damageOn(ann), 6)
	tb.play(ann, 1, "submission", light, "Seat 2", "springs Earth Totem")
	want(tb, "damage while immune", tb.damageOn(bob), 1)
	tb.pushJob(jobTakeBack, bob)
	tb.settle("takes Shifting Nightmare")
	want(tb, "hand and Memories", [2]int{tb.mages[bob].hand.Len(), tb.mages[bob].memories.Len()}, [2]int{1, 3})
	tb.wantFired("trap")
}

func TestDefeatEndsAPhysicalAction(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "shifting_nightmare", light)
	tb.wound(modelID(ann), 0, 8)
	tb.mages[ann].tokens = 1
	tb.activate(ann, "Explore to Crypt", "springs")
	want(tb, "place", tb.placeOf(ann), cellOf(ann))
	want(tb, "evocations", tb.evocationsOf(ann), 0)
	tb.wantPoints(0, 5)
}

func TestCubesAreFinite(t *testing.T) {
	tb := newTable(t, "core", "cubes.mage=4")
	tb.do(ann, "instability 3; aim mage; damage 3", "Seat 2")
	want(tb, "damage from the last cube", tb.damageOn(bob), 1)
	tb.do(cat, "target here; convert_instability 2")
	want(tb, "cubes freed by conversion", tb.pools[ann], 2)
	tb.wantFired("cube_pool")
}

func TestEvocationSlots(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "summon colossus; summon colossus; summon totem; summon totem; summon totem")
	want(tb, "Colossi and Totems", [2]uint8{tb.kindsOut[tb.row(evocationTable, "colossus")], tb.kindsOut[tb.row(evocationTable, "totem")]}, [2]uint8{1, 2})
	tb.do(ann, "summon cadaver", "replaces Seat 1's Totem")
	want(tb, "Cadavers", tb.kindsOut[tb.row(evocationTable, "cadaver")], 1)
	tb.wantFired("evocation_slots")
}

func TestUpgradesAndUmbras(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(bob, "summon cadaver; target summoned; upgrade reinforced_dermis; upgrade muscular_implant", "discards Reinforced")
	cadaver := tb.evocation(bob)
	want(tb, "Strength and Health", [2]int{tb.strength(cadaver), tb.health(cadaver)}, [2]int{3, 3})
	tb.do(ann, "aim mage; repeat 4 (attach umbra)", "Seat 2")
	tb.do(bob, "walk 1", "Throne")
	want(tb, "Umbras that came along", (tb.occupants[tb.throne] & attachedModels).Len(), 3)
	tb.pushEvocations(tb.rose)
	tb.settle()
	want(tb, "black cubes on the host and the evocation", [2]uint8{tb.models[bob].damage.of[tb.rose], tb.models[cadaver].damage.total}, [2]uint8{3, 1})
	tb.fell(modelID(bob), ann)
	want(tb, "Umbras after a defeat", tb.inPlay&attachedModels, 0)
	tb.wantFired("upgrade", "umbra")
}

func TestDiscardedForgottenSpellLeavesTheGame(t *testing.T) {
	tb := newTable(t, "core")
	sheet := &tb.mages[ann]
	tb.do(ann, "look 1 at forgotten; discard 1")
	tb.lay(ann, 1, "opera", light)
	sheet.tokens = 0
	tb.activate(ann, "Opera (light) for Momentum")
	want(tb, "Memories and removed spells", [2]int{sheet.memories.Len(), int(tb.removedSpells)}, [2]int{1, 2})
	tb.wantFired("forgotten_spell")
}

func TestPersonalSpellCanBeThinned(t *testing.T) {
	tb := newTable(t, "core")
	tb.takePersonal(ann, &tb.mages[ann].hand)
	forgotten := tb.forgotten.Len()
	tb.pushJob(jobReturnCard, ann)
	tb.settle("gives up Light and Shadow")
	want(tb, "hand, removed spells, Forgotten deck", [3]int{tb.mages[ann].hand.Len(), int(tb.removedSpells), tb.forgotten.Len()}, [3]int{0, 1, forgotten})
}

func TestQuestPaysAfterItsEffect(t *testing.T) {
	tb := newTable(t, "core")
	tb.points[ann], tb.mages[ann].tokens = 5, 0
	tb.mages[ann].quests.Push(heldQuest{card: tb.row(questTable, "emerald_star"), completed: true})
	tb.activate(ann, "solves Emerald Star")
	want(tb, "the moon, and that of the Quest drawn before it changed", [2]uint8{tb.moon, tb.rules.quests[tb.mages[ann].quests.Top().card].moon}, [2]uint8{1, 0})
}

func TestOwnTrophyCannotBeStolen(t *testing.T) {
	tb := newTable(t, "core")
	tb.takeTrophy(bob, ann)
	tb.do(ann, "aim mage; steal_trophy", "Seat 2")
	want(tb, "Trophies", [2]uint8{tb.trophiesOf(ann), tb.trophiesOf(bob)}, [2]uint8{0, 1})
}
