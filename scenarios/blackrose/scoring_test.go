package blackrose

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim"
)

func TestDefeatsPayByRank(t *testing.T) {
	tb := newTable(t, "core", "players=5")
	tb.wound(2, 4, 3, 0, 2, 1)
	tb.models[2].traits[traitHealth] = 11
	tb.do(bob, "aim mage; damage 5", "Seat 3")
	tb.wantPoints(3, 3, 0, 2, 1)
	want(tb, "Trophy to the last blow", tb.mages[bob].trophies[cat], 1)
	want(tb, "the victim's place", tb.placeOf(cat), cellOf(cat))
	want(tb, "cubes back in the pool", tb.pools[bob], 25)
	tb.wantFired("defeat")

	tb = newTable(t, "core")
	tb.do(ann, "aim mage; damage 10", "Seat 2")
	tb.wantPoints(5, 0, 0, 0)

	tb = newTable(t, "core")
	tb.wound(2, 6, 2, 0, 2)
	tb.fell(2, ann)
	tb.wantPoints(4, 1, 0, 1)
}

func TestRoomsPayByRank(t *testing.T) {
	for _, c := range []struct {
		room  string
		cubes []int
		want  []int32
	}{
		{"arena", []int{6}, []int32{5, 0, 0}}, {"arena", []int{3, 3}, []int32{3, 3, 0}}, {"arena", []int{3, 2, 1}, []int32{4, 2, 1}},
		{"forge", []int{2, 1, 1}, []int32{2, 1, 1}}, {"forge", []int{2, 2}, []int32{1, 1, 0}},
	} {
		tb := newTable(t, "core")
		room := tb.room(c.room)
		tb.fill(room, c.cubes...)
		tb.fill(centre, 9)
		tb.rebuildRooms()
		tb.wantPoints(c.want...)
		want(tb, "rebuilt rooms", tb.rebuilt, room.only())
		want(tb, "cubes placed in a rebuilt room", tb.addInstability(ann, room, 1), 0)
		tb.wantFired("rebuild")
	}
}

func TestRebuiltRoomWorksOnceATurn(t *testing.T) {
	tb := newTable(t, "core")
	tb.rebuilt = tb.throne.only()
	tb.do(bob, "target room throne_room; use; use")
	tb.wantPoints(0, 1)
	tb.do(bob, "target room throne_room; use again")
	tb.wantPoints(0, 2)
}

func TestMoonsChangeAtOnceAndStay(t *testing.T) {
	tb := newTable(t, "damned-souls")
	tb.gain(tb.rose, 7, byEvents)
	want(tb, "moon at 7", tb.moon, 0)
	tb.gain(tb.rose, 1, byEvents)
	tb.lose(tb.rose, 1, bySpells)
	want(tb, "moon after falling back", tb.moon, 1)
	want(tb, "Personal Spell in hand", tb.mages[ann].hand.Top(), tb.row(spellTable, "light_and_shadow"))
	tb.do(ann, "look 1 at quests")
	want(tb, "moon of a new Quest", tb.rules.quests[tb.mages[ann].quests.Top().card].moon, 1)
	tb.wantFired("second_moon")

	tb = newTable(t, "damned-souls")
	tb.gain(ann, 16, bySpells)
	want(tb, "moon after crossing both cubes", tb.moon, 2)
	want(tb, "Personal Spells in hand", tb.mages[bob].hand.Len(), 2)
	want(tb, "moon.3.round", tb.stat("moon.3.round"), 2)
	tb.wantFired("second_moon", "third_moon")
}

func TestGameEndsOnlyAtCleanUp(t *testing.T) {
	for _, c := range []struct {
		latches string
		loss    int
		over    bool
	}{{"false", 0, true}, {"false", 1, false}, {"true", 1, true}} {
		tb := newTable(t, "nirvana", "end.latches="+c.latches)
		tb.do(ann, "gain 30; gain 3")
		want(tb, "over while acting", tb.over, false)
		tb.lose(ann, c.loss, bySpells)
		tb.endRound()
		want(tb, "over at Clean-up", tb.over, c.over)
		want(tb, "black_rose_cube", tb.rec.Fired(ruleEnd), c.over)
	}
}

func TestFinalBonuses(t *testing.T) {
	tb := newTable(t, "core", "players=4")
	tb.mages[0].solved, tb.mages[1].solved, tb.mages[2].solved = 5, 5, 2
	tb.mages[tb.rose].trophies[0], tb.crown = 2, 3
	tb.finalScoring()
	tb.wantPoints(3, 3, 2, 1, 4)
	want(tb, "winners", tb.winners, sim.Only(tb.rose))
	tb.wantFired("final_bonuses")
}

func TestTieBreaks(t *testing.T) {
	tb := newTable(t, "core")
	tb.points[ann], tb.points[bob], tb.crown = 39, 37, cat
	tb.mages[ann].solved, tb.mages[bob].solved = 5, 5
	tb.mages[ann].trophies[cat], tb.mages[bob].trophies[cat] = 5, 8
	tb.finalScoring()
	tb.wantPoints(44, 44)
	want(tb, "winners", tb.winners, sim.Only(bob))
	tb.wantFired("tie_break")

	tb = newTable(t, "core")
	tb.points[bob], tb.points[tb.rose] = 30, 30
	tb.finalScoring()
	want(tb, "a mage level with the Rose", tb.winners, sim.Only(bob))
}

func TestHonorableMention(t *testing.T) {
	marks := func(counts ...uint8) func(*table) {
		return func(tb *table) {
			for a, n := range counts {
				tb.mages[a].marks = n
			}
		}
	}
	for _, c := range []struct {
		preset, set string
		arrange     func(*table)
		want        []int
	}{
		{"strands-of-destiny", "players=4", marks(3, 3, 1, 0), []int{4, 4, 2, 0}},
		{"strands-of-destiny", "mention.ties=reduced", marks(3, 3, 1), []int{3, 3, 2}},
		{"strands-of-destiny", "players=3", marks(3, 2, 1), []int{4, 2, 1}},
		{"abyss-of-hel", "players=3", marks(2, 2, 1), []int{0, 0, 0}},
		{"abyss-of-hel", "players=3", marks(3, 2, 1), []int{5, 0, 0}},
		{"nirvana", "players=3", func(tb *table) { marks(1, 2)(tb); tb.mages[0].duality, tb.mages[1].duality = 2, 1 }, []int{2, 4, 0}},
		{"damned-souls", "players=3", func(tb *table) { tb.mages[0].trophies[1], tb.mages[1].trophies[3] = 1, 2 }, []int{0, 0, 2}},
		{"damned-souls", "players=3", func(tb *table) { tb.mages[0].trophies[1] = 1 }, []int{0, 0, 0}},
		{"equivalent-exchange", "players=3", func(tb *table) { tb.mages[3].trophies = [actors]uint8{1, 2} }, []int{0, 3, 0}},
		{"lands-of-hastur", "players=3", func(tb *table) { tb.mages[0].brand, tb.mages[2].brand = 1, 1 }, []int{2, 0, 2}},
	} {
		tb := newTable(t, c.preset, c.set)
		c.arrange(tb)
		counts := tb.mentionCounts()
		for a, points := range c.want {
			want(tb, c.preset, tb.mentionOf(actor(a), &counts), points)
		}
	}
}

func TestMentionStats(t *testing.T) {
	tb := newTable(t, "nirvana")
	tb.points[ann], tb.points[bob] = 33, 31
	tb.mages[ann].duality, tb.mages[bob].duality, tb.mages[bob].marks = 1, 2, 1
	tb.finalScoring()
	tb.wantPoints(35, 36, 0)
	tb.wantFired("honorable_mention")
	want(tb, "points, spread, void, flipped",
		[...]int32{tb.stat("mention.points"), tb.stat("mention.spread"), tb.stat("mention.void"), tb.stat("mention.flipped_winner")}, [...]int32{6, 5, 0, 1})

	tb = newTable(t, "nirvana")
	tb.finalScoring()
	want(tb, "void, flipped", [...]int32{tb.stat("mention.void"), tb.stat("mention.flipped_winner")}, [...]int32{1, 0})
}

func TestBadScenariosAreRefused(t *testing.T) {
	for set, cause := range map[string]string{
		"slot.third_moon=7":                         "must rise strictly",
		"slot.black_rose=19":                        "must rise strictly",
		"slot.black_rose=36":                        "off the track",
		"players=6":                                 "avatar=none",
		"players=1 avatar=none":                     "needs 2 to 6",
		"schools=hex,hex":                           "twice",
		"rooms.rebuilt=ludus_arena":                 "not in the Lodge",
		"room.forge.replaces=garden":                "it needs 19",
		"avatar.priority_1=nearest":                 "starts with mage or room",
		"avatar=cacus avatar.cacus.commands=anubis": "has no priority",
		"spell.torment.light=chaos":                 "must be one trigger",
		"mage.saba.personal=torment":                "not a Personal Spell",
	} {
		if _, err := compile(scenarioOf(t, "nirvana", strings.Fields(set)...)); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", set, err, cause)
		}
	}
}

func TestLoopingCardsAreCutOff(t *testing.T) {
	for _, effect := range []string{"use again", "repeat 30 (repeat 30 (repeat 30 (repeat 30 (target here))))"} {
		tb := newTable(t, "core", "room.black_rose_room.ruined="+effect)
		tb.resolve(tb.text("use"), ann, modelID(ann), fromAction)
		want(tb, "over", tb.Turn().Over(), true)
		want(tb, "cut off", tb.Outcome().CutOff, true)
	}
}

func TestACardThatAMageCannotHoldCutsTheGameOff(t *testing.T) {
	tb := newTable(t, "core")
	tb.mages[ann].owned = maxCards
	tb.acquire(ann, 0, &tb.mages[ann].memories)
	want(tb, "cut off", tb.Outcome().CutOff, true)
}
