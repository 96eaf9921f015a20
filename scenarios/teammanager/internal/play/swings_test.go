package play

import (
	"testing"

	"github.com/augur/augur/sim/simtest"
)

func (b *scene) expectSwing(phrase string, want int) {
	b.Helper()
	// Swings are worked out in eighths of a point.
	if got := b.factsOf(b.Find(phrase))["swing"]; got > want || got < want-13 {
		b.Errorf("%q swings %d, want %d", phrase, got, want)
	}
}

func TestSwings(t *testing.T) {
	cases(t, map[string]func(*scene){
		"a commit adds the player and his best tackle": func(b *scene) {
			b.hold(1, "black_orc")
			b.field(0, "human_catcher", left)
			b.do("declines")
			// He hits 27 times in 36 and falls once, and either costs 2 Star Power.
			b.expectSwing("commits Black Orc (3/1 tackle) to Highlight 1", 300+200*(27-1)/36)
			b.expectSwing("commits Black Orc (3/1 tackle) to Highlight 2", 300)
		},
		"a guard lowers what a hit costs": func(b *scene) {
			b.put(1, "orc_blitzer", right)
			b.put(1, "orc_lineman", right)
			b.field(0, "treeman", left)
			b.expectSwing("tackles Orc Blitzer", (100*27-200)/36)
		},
		"a pass takes the ball, and the ties that it breaks": func(b *scene) {
			b.field(0, "dwarf_runner", left)
			b.expectSwing("passes with", 250)
		},
		"regeneration is a gamble on standing up": func(b *scene) {
			b.put(2, "wight", right)
			b.field(0, "treeman", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expectSwing("rolls for", 200*11/36)
		},
	})
}

// Committing an either/or card spends all its skill sets, so holding back its pass is no reason to choose its tackle.
func TestAnUnchosenSkillSetIsForgone(t *testing.T) {
	b := newScene(t, "teams=humans,dark_elves,undead")
	b.hold(1, "dark_elf_blitzer")
	b.field(0, "human_lineman", left)
	for skill, want := range map[string][2]int{"tackle": {0, 1}, "pass": {1, 0}} {
		got := b.factsOf(b.Find("commits Dark Elf Blitzer (3/1 " + skill))
		simtest.Equal(t, "forgone for a "+skill, [2]int{got["tackles_forgone"], got["passes_forgone"]}, want)
	}
}

func TestADraftCountsEveryCardThatTheTeamWillEndWith(t *testing.T) {
	b := newScene(t, "no_salary_cap=true")
	m := &b.Managers[0]
	b.put(0, "griff", left)
	m.Discards.Push(b.card("zug"))
	m.NewStars.Push(DraftID(b.card("slab")))
	b.own(0, "wizard")
	m.NewUpgrades.Push(DraftID(b.upgrade("apothecary")))
	b.Offer.Push(DraftID(b.upgrade("fans_for_stars")))
	b.Offer.Push(DraftID(b.upgrade("fans_for_staff")))
	b.push(chooseDraft(0, StaffDeck, 1))
	simtest.Equal(t, "2 fans for each of three Stars", b.factsOf(b.Find("Fans for Stars"))["fans"], 600)
	simtest.Equal(t, "1 fan for each of three Staff", b.factsOf(b.Find("Fans for Staff"))["fans"], 300)
}

func TestTacklesAreRemembered(t *testing.T) {
	b := newScene(t)
	b.put(0, "ogre", left)
	for range 2 {
		b.field(1, "black_orc", right)
		b.willRoll(miss, miss)
		b.do("tackles")
	}
	b.field(0, "human_blitzer", left)
	got := b.factsOf(b.Find("tackles Black Orc #1"))
	simtest.Equal(t, "suffered and dealt", [2]int{got["tackles_suffered"], got["tackles_dealt"]}, [2]int{2, 0})
}

func TestALeaderIsTheGreaterThreatAndTheMoreSoLate(t *testing.T) {
	denied := func(week int) (fromLeader, fromOther int) {
		b := newScene(t)
		b.Week, b.Matchups[1].Card = week, b.Matchups[0].Card
		b.score(1, 6, fromHeadStart)
		b.put(1, "orc_lineman", right)
		b.put(2, "skeleton", farRight)
		b.hold(0, "ogre")
		b.push(seatStep(ChooseCommit, 0))
		return b.factsOf(b.Find("Highlight 1"))["threat_denied"], b.factsOf(b.Find("Highlight 2"))["threat_denied"]
	}
	earlyLeader, earlyOther := denied(1)
	lateLeader, lateOther := denied(5)
	if lateLeader <= earlyLeader || earlyLeader <= earlyOther || earlyOther <= lateOther {
		t.Errorf("early %d and %d, late %d and %d", earlyLeader, earlyOther, lateLeader, lateOther)
	}
}
