package play

import "testing"

func TestReplayNamesWhatHappened(t *testing.T) {
	cases(t, map[string]func(*scene){
		"fans for an injury": func(b *scene) {
			b.own(1, "orcs_injuries")
			b.put(1, "varag", right)
			b.injure(b.withBall(b.putDown(0, "ogre", left)), tackledBy(b.put(1, "smashjaw", right)))
			b.expectFans(0, 5)
			b.ExpectTold("Varag #1 of seat 2 earns 1 fan for the carrier's fall")
			b.ExpectTold("Smashjaw #2 of seat 2 earns 2 fans for the injury")
			b.ExpectTold(`Seat 2's "Orcs: Injuries" pays 2 fans`)
		},
		"fans for the ball": func(b *scene) {
			b.withBall(b.put(0, "human_catcher", left))
			b.scoreboard()
			b.ExpectTold("Human Catcher #1 of seat 1 earns 1 fan for holding the ball")
		},
		"a Wizard who is lost": func(b *scene) {
			b.own(0, "wizard")
			b.put(1, "troll", right)
			b.field(0, "human_lineman", left)
			b.willRoll(fall)
			b.do("uses Wizard")
			b.ExpectTold(`Seat 1's "Wizard" is discarded`)
		},
		"a failed regeneration": func(b *scene) {
			b.willRoll(hit, miss)
			b.regenerate(b.putDown(2, "wight", left))
			b.ExpectTold("Wight #1 of seat 3 stays down")
		},
		"improvements, and the tie that they break": func(b *scene) {
			b.Managers[0].NewStars.Push(DraftID(b.card("griff")))
			b.Managers[0].NewUpgrades.Push(DraftID(b.upgrade("wizard")))
			b.revealImprovements(0)
			b.finishSeason()
			b.ExpectTold(`Seat 1's "Wizard" comes into play`)
			b.ExpectTold("Griff joins the team of seat 1")
			b.ExpectTold("Improvements: seat 1 has 2, seat 2 has 0, seat 3 has 0")
		},
	})
}
