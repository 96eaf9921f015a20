package play

import "testing"

// upgradeCases gives seat 1 the upgrade that each case is named after.
func upgradeCases(t *testing.T, positions map[string]func(*scene)) {
	for id, position := range positions {
		t.Run(id, func(t *testing.T) {
			b := newScene(t)
			b.own(0, id)
			position(b)
		})
	}
}

func TestPerks(t *testing.T) {
	upgradeCases(t, map[string]func(*scene){
		"humans_freebooting_stars": func(b *scene) {
			b.Managers[0].NewStars.Push(DraftID(b.card("griff")))
			b.scoreboard()
			b.Expect("Griff replaces a player", b.Offers("boxes"))
		},
		"humans_scouting": func(b *scene) {
			b.Matchups[0].Card = b.matchupCard("Core Highlight 25")
			b.put(0, "ogre", left)
			b.scoreboard()
			b.Expect("one icon draws two", b.Offer.Len() == 2)
		},
		"dwarfs_guard_sprint": func(b *scene) {
			b.put(0, "human_lineman", left)
			b.field(1, "black_orc", right)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.Expect("he may sprint", b.Turn().Seat == 0 && b.Offers("sprints"))
		},
		"dwarfs_stubborn": func(b *scene) {
			b.putDown(0, "ogre", left)
			b.put(1, "orc_thrower", right)
			b.scoreboard()
			b.expectFans(5, 1)
		},
		"chaos_reserves": func(b *scene) {
			b.withTokens(b.put(0, "human_lineman", left), "Whistle")
			b.Managers[0].DeckTop.Push(b.card("zug"))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(5, 1)
		},
	})
}
