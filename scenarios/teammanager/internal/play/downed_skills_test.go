package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

func TestDownedSkills(t *testing.T) {
	cases(t, map[string]func(*scene){
		"they interrupt, at downed power, and the turn resumes": func(b *scene) {
			mummy := b.put(2, "mummy", right)
			p := b.field(0, "morg_owa", left)
			b.willRoll(hit, hit, fall, miss)
			b.do("tackles", "tackles Morg")
			b.Expect("Morg is the stronger", b.Turn().Seat == 0)
			b.do("picks tackler down", "passes with Morg")
			b.Expect("a downed tackler who falls is injured", b.injured(mummy) && b.Carries(p))
			b.ExpectRules(content.RuleDownedSkill)
		},
		"the active manager's go first": func(b *scene) {
			b.useHeadline("Both dice count")
			b.put(0, "wight", left)
			b.field(2, "dark_elf_blitzer", right)
			b.willRoll(hit, fall)
			b.do("tackles", "passes with Dark Elf Blitzer")
			b.Expect("the Wight is second", b.Turn().Seat == 0 && b.Offers("regenerate"))
		},
		"regeneration skips later downed skills, and standing ones": func(b *scene) {
			b.put(1, "troll", right)
			p := b.field(0, "dss_brawler", left)
			b.willRoll(fall, miss, fall)
			b.do("tackles", "rolls for")
			b.Expect("he neither tackles again nor cheats", b.stands(p) && b.turnIsOver() &&
				b.Players[p].HiddenTokens == 0)
			b.ExpectRules(content.RuleRegeneration)
		},
		"a failed regeneration goes on to the next skill": func(b *scene) {
			b.put(1, "troll", right)
			p := b.field(0, "dss_brawler", left)
			b.willRoll(fall, hit, miss)
			b.do("tackles", "rolls for")
			b.Expect("he tackles from the ground", b.Downed.Has(p) && b.Offers("tackles"))
		},
		"regeneration restores abilities, not the ball": func(b *scene) {
			p := b.withBall(b.put(2, "zombie", right))
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, fall, fall)
			b.do("tackles", "rolls for")
			b.Expect("he guards again", b.Players[p].Abilities == kit.Only(content.Guard) && b.atMidfield())
		},
		"an injury sets off none": func(b *scene) {
			p := b.putDown(2, "wight", right)
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.Expect("he is gone", b.injured(p) && b.turnIsOver())
		},
	}, "star.dss_brawler.downed_skills=regeneration tackle")
}
