package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestBlood(t *testing.T) {
	cases(t, map[string]func(*scene){
		"two tokens make a 3/1 a 5/3": func(b *scene) {
			thrall := b.put(0, "thrall", left)
			b.put(1, "orc_blitzer", right)
			p := b.field(0, "vampire", left)
			b.willRoll(hit, hit)
			b.do("bites", "tackles")
			b.Expect("blood counts, in tackles too", b.Downed.Has(thrall) && b.Tackle.Rolled == Higher && b.Power(p) == 5)
			b.down(p, noCulprit)
			b.Expect("it counts when downed", b.Power(p) == 3)
			b.ExpectRules(content.RuleBloodlust, content.RuleBloodToken)
			b.injure(p, noCulprit)
			b.Expect("it returns when he leaves", b.BloodTaken == 0)
		},
		"there are only six": func(b *scene) {
			p := b.put(0, "vampire", left)
			for range 7 {
				b.gainBlood(p)
			}
			b.Expect("the seventh is not gained", b.Players[p].Blood == 6)
			b.ExpectRules(content.RuleBloodSupplyEmpty)
		},
	})
}
