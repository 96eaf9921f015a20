package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestSkills(t *testing.T) {
	cases(t, map[string]func(*scene){
		"cheating is compulsory and unseen": func(b *scene) {
			p := b.field(1, "orc_blitzer", left)
			b.Expect("he has a token that nobody saw", b.turnIsOver() && b.Players[p].HiddenTokens == 1 &&
				b.Tokens.Top().SeenBy == 0)
			b.ExpectRules(content.RuleCheat)
		},
		"an empty pool gives no token": func(b *scene) {
			b.TokenPool.Clear()
			b.Expect("he has none", b.Players[b.field(1, "orc_blitzer", left)].HiddenTokens == 0)
		},
		"two passes steal the ball": func(b *scene) {
			b.withBall(b.put(1, "orc_lineman", right))
			p := b.field(0, "wood_elf_thrower", left)
			b.do("passes with")
			b.Expect("the first frees it", b.atMidfield())
			b.do("passes with")
			b.Expect("the second takes it", b.Carries(p))
			b.ExpectRules(content.RulePass)
		},
		"a sprint draws, then discards": func(b *scene) {
			m := &b.Managers[0]
			b.hold(0, "griff")
			b.field(0, "human_catcher", left)
			b.do("sprints", "discards Griff")
			b.Expect("the drawn card replaced Griff", m.Hand.Len() == 1 && m.Deck.Len() == 11 &&
				m.Discards.Top() == b.card("griff"))
			b.ExpectRules(content.RuleSprint)
		},
	})
}
