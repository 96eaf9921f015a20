package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestImprovements(t *testing.T) {
	cases(t, map[string]func(*scene){
		"a choice, then a draft that keeps one": func(b *scene) {
			b.Matchups[0].Card = b.matchupCard("Core Highlight 1")
			b.put(0, "ogre", left)
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.Expect("there is a choice", b.Offers("takes 3 fans"))
			b.do("takes 2 Staff")
			b.Expect("the zone's upgrade waits in the pile", b.Managers[0].NewUpgrades.Len() == 1 &&
				b.Managers[0].Held == 0)
			b.do("drafts", "drafts")
			b.Expect("the others went back", b.Managers[0].improvements == 2 && b.Managers[1].improvements == 1 &&
				b.Decks[StaffDeck].Len() == 35-2)
			b.ExpectRules(content.RulePayoutChoice, content.RuleDraft)
		},
		"a Freebooter is shuffled in, and a Star goes on top": func(b *scene) {
			m := &b.Managers[0]
			m.Discards.Push(b.card("ogre"))
			m.NewStars.Push(DraftID(b.card("griff")))
			m.NewStars.Push(DraftID(b.card("owa_freebooter_catcher")))
			b.scoreboard()
			b.do("boxes Human Lineman")
			b.Expect("Griff is drawn from a fresh deck", m.Hand&b.Content.Players[b.card("griff")].Slots != 0 &&
				m.Hand.Len()+m.Deck.Len() == 12+1+2-1 && m.Discards.Len() == 0)
			b.ExpectRules(content.RuleFreebooter, content.RuleStarOnTop)
		},
		"Stars are stacked by choice when the hand has no room for all": func(b *scene) {
			m := &b.Managers[0]
			for range 4 {
				b.hold(0, "human_lineman")
			}
			for _, star := range []string{"griff", "zug", "grim"} {
				m.NewStars.Push(DraftID(b.card(star)))
			}
			b.scoreboard()
			b.Expect("any may lie lowest", len(b.Turn().Moves) == 3)
			b.do("puts Griff")
			b.Expect("the other two are drawn", b.Week == 2 && m.DeckTop.Len() == 1 && m.DeckTop.Top() == b.card("griff"))
		},
	})
}
