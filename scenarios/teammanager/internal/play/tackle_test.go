package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestTackles(t *testing.T) {
	cases(t, map[string]func(*scene){
		"the stronger tackler picks, and a hit downs": func(b *scene) {
			target := b.withTokens(b.withBall(b.put(1, "orc_lineman", right)), "Fans 1")
			b.field(0, "dwarf_blocker", left)
			b.willRoll(fall, hit)
			b.do("tackles")
			b.Expect("the tackler picks", b.Turn().Seat == 0)
			b.do("picks target down")
			pl := b.Players[target]
			b.Expect("he keeps only his token", b.Downed.Has(target) && pl.power == 0 && pl.Abilities == 0 &&
				pl.HiddenTokens == 1 && b.atMidfield())
			b.ExpectRules(content.RuleTackle, content.RuleDowned)
		},
		"the stronger target picks, and a fall costs the other skills": func(b *scene) {
			b.put(0, "ogre", left)
			p := b.field(1, "orc_blitzer", right)
			b.willRoll(hit, fall)
			b.do("tackles")
			b.Expect("the target picks", b.Turn().Seat == 0)
			b.do("picks tackler down")
			b.Expect("he never cheats", b.Downed.Has(p) && b.Players[p].HiddenTokens == 0 && b.turnIsOver())
		},
		"equals roll one die, whatever the ball and tokens": func(b *scene) {
			target := b.withTokens(b.withBall(b.put(1, "orc_blitzer", right)), "Star Power 3")
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, miss)
			b.do("tackles")
			b.Expect("the first die stands", b.Downed.Has(target) && b.turnIsOver())
		},
		"a second hit injures, and frees the zone": func(b *scene) {
			target := b.withTokens(b.putDown(1, "orc_blitzer", right), "Fans 2")
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.Expect("he and his token are gone", b.injured(target) && b.Tokens.Top().Holder == Nobody &&
				b.openPlaces(2).Has(right))
			b.ExpectRules(content.RuleInjured)
		},
	})
}
