package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

// act commits a Lineman to Highlight 1 and uses an action.
func (b *scene) act(phrase string, rolls ...content.Face) PlayerID {
	b.Helper()
	p := b.field(0, "human_lineman", left)
	b.willRoll(rolls...)
	b.do("uses " + phrase)
	return p
}

func TestActions(t *testing.T) {
	upgradeCases(t, map[string]func(*scene){
		"cheat_coach": func(b *scene) {
			b.own(0, "pass_coach")
			b.Expect("one action ends the turn", b.Players[b.act("Cheat Coach")].HiddenTokens == 1 && b.turnIsOver())
			b.field(0, "human_lineman", left)
			b.Expect("each works once a week", b.Offers("Pass Coach") && !b.Offers("Cheat Coach"))
			b.refill(0)
			b.field(0, "human_lineman", left)
			b.Expect("Maintenance refreshes it", b.Offers("Cheat Coach"))
			b.ExpectRules(content.RuleUpgradeAction)
		},
		"wood_elves_two_passes": func(b *scene) {
			b.withBall(b.put(1, "troll", right))
			p := b.act("")
			b.do("passes with", "passes with")
			b.Expect("he stole the ball", b.Carries(p))
		},
		"humans_any_skill": func(b *scene) {
			b.put(1, "troll", right)
			b.act("Humans: Any skill to tackle")
			b.Expect("he may tackle", b.Offers("tackles Troll"))
		},
		"coordinator": func(b *scene) { b.Expect("he has the ball", b.Carries(b.act(""))) },
		"wizard": func(b *scene) {
			b.put(1, "orc_blitzer", farRight)
			target := b.put(1, "troll", right)
			p := b.act("Wizard on Troll", miss)
			b.Expect("a miss downs his own", b.Downed.Has(p) && b.stands(target))
			b.Managers[0].used = 0
			b.act("Wizard on Troll", hit)
			b.Expect("a hit downs the target", b.Downed.Has(target))
			b.Managers[0].used = 0
			b.stand(target)
			b.field(0, "human_lineman", left)
			b.Expect("he needs a player there", !b.Offers("Blitzer"))
			b.act("Wizard on Troll", fall)
			b.Expect("a fall discards the card", b.Managers[0].Held == 0)
		},
		"apothecary": func(b *scene) {
			p := b.putDown(0, "ogre", farLeft)
			b.act("", fall)
			b.Expect("a fall injures him", b.injured(p))
		},
		"dwarfs_stand_up": func(b *scene) {
			p := b.putDown(0, "ogre", farLeft)
			b.act("", hit)
			b.Expect("he stands", b.stands(p))
		},
		"dwarfs_downed_tackle": func(b *scene) {
			b.putDown(0, "ogre", farLeft)
			b.put(1, "orc_blitzer", farRight)
			b.act("")
			b.do("tackles")
			b.Expect("he tackles at 4", b.Tackle.Rolled == Higher)
		},
		"orcs_substitute": func(b *scene) {
			b.Managers[0].DeckTop.Push(b.card("borak"))
			p := b.act("")
			b.Expect("Borak came on without skills", b.injured(p) && b.Players[p+1].Place == left &&
				b.Players[p+1].HiddenTokens == 0)
		},
		"chaos_new_highlight": func(b *scene) {
			b.highlights.Clear()
			b.highlights.Push(b.matchupCard("Core Highlight 16"))
			b.put(1, "troll", right)
			b.act("")
			b.do("turns")
			b.scoreboard()
			b.expectFans(2, 1+2)
		},
		"chaos_snatch_the_ball": func(b *scene) {
			p := b.put(0, "ogre", farLeft)
			b.withBall(b.put(1, "troll", farRight))
			b.act("Chaos: Snatch the ball on Ogre", hit)
			b.Expect("he has the ball", b.Carries(p))
		},
		"chaos_plant_a_token": func(b *scene) {
			p := b.put(1, "troll", right)
			b.act("Chaos: Plant a token on Troll")
			b.Expect("he has a token", b.Players[p].HiddenTokens == 1)
		},
		"skaven_peek": func(b *scene) {
			b.withTokens(b.put(1, "troll", farRight), "Whistle")
			b.act("")
			b.Expect("he saw it", b.Offers("swaps") && b.Tokens.Top().SeenBy == 1)
		},
		"skaven_move_a_player": func(b *scene) {
			p := b.withBall(b.put(0, "ogre", farLeft))
			b.act("Skaven: Move a player to send Ogre #1 to Highlight 1")
			from := &b.Matchups[1]
			b.Expect("Highlight 2 is empty", b.Players[p].Place == left && from.Players == 0 &&
				from.Carrier == Nobody && from.Holders[board.Left] == NoSeat)
		},
	})
}

func TestActionsWorkOnACommittedPlayerWhoIsNowDowned(t *testing.T) {
	fallAndUse := func(b *scene, rolls ...content.Face) PlayerID {
		b.put(1, "orc_blitzer", right)
		p := b.field(0, "dwarf_blocker", left)
		b.willRoll(append([]content.Face{fall}, rolls...)...)
		b.do("tackles", "uses")
		b.ExpectRules(content.RuleDownedCoached)
		return p
	}
	for id, position := range map[string]func(*scene){
		"pass_coach": func(b *scene) {
			p := fallAndUse(b)
			b.do("passes with")
			b.Expect("he has the ball, though downed", b.Carries(p) && b.Downed.Has(p))
		},
		"tackle_coach": func(b *scene) {
			p := fallAndUse(b, fall, fall)
			b.do("tackles")
			b.Expect("he tackles at 2, and a fall injures him", b.Tackle.Attack == 2 && b.injured(p))
		},
		"cheat_coach": func(b *scene) { b.Expect("he has a token", b.Players[fallAndUse(b)].HiddenTokens == 1) },
		"coordinator": func(b *scene) { b.Expect("he has the ball", b.Carries(fallAndUse(b))) },
	} {
		t.Run(id, func(t *testing.T) {
			b := newScene(t)
			b.own(0, id)
			position(b)
		})
	}
}
