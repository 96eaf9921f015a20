package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

// attack has seat 1 tackle a Troll with a 3/2, and defend has a 3/2 tackle seat 1's carrier, a 2/1.
func (b *scene) attack(rolls ...content.Face) (tackler, target PlayerID) {
	target = b.withBall(b.put(1, "troll", right))
	tackler = b.field(0, "dwarf_blocker", left)
	b.willRoll(rolls...)
	b.do("tackles")
	return tackler, target
}

func (b *scene) defend(rolls ...content.Face) PlayerID {
	target := b.withBall(b.put(0, "wood_elf_thrower", left))
	b.field(1, "dwarf_blocker", right)
	b.willRoll(rolls...)
	b.do("tackles")
	return target
}

func TestResponses(t *testing.T) {
	upgradeCases(t, map[string]func(*scene){
		"orcs_overpower": func(b *scene) {
			b.score(0, 5, fromHeadStart)
			b.attack(miss, miss)
			b.do("uses")
			b.Expect("he is the stronger", b.Tackle.Rolled == Higher)
			b.expectFans(4)
			b.ExpectRules(content.RuleUpgradeResponse)
		},
		"skaven_gang_up": func(b *scene) {
			b.put(0, "human_thrower", left)
			b.put(0, "human_thrower", left)
			b.attack()
			b.do("uses")
			b.Expect("he tackles at 5", b.Tackle.Rolled == Higher)
		},
		"skaven_stab": func(b *scene) {
			_, target := b.attack(hit)
			b.do("uses")
			b.Expect("there is no tackle", b.injured(target) && b.turnIsOver())
		},
		"chaos_weaken": func(b *scene) {
			b.defend()
			b.do("uses")
			b.Expect("the tackler has 2", b.Tackle.Rolled == Equal)
		},
		"wood_elves_slippery_carrier": func(b *scene) {
			b.stackTokens("Star Power 2")
			p := b.defend()
			b.do("uses")
			b.Expect("the token counted once", b.Tackle.Rolled == Lower && b.Players[p].HiddenTokens == 0 &&
				b.TokenPool.Len() == 3)
		},
		"wood_elves_one_die": func(b *scene) {
			p := b.defend(miss, hit)
			b.do("uses")
			b.Expect("one die was rolled", b.stands(p) && b.turnIsOver())
		},
		"wood_elves_forced_reroll": func(b *scene) {
			p := b.defend(miss, hit, miss)
			b.do("uses Wood Elves: Forced reroll on a die that shows target down")
			b.Expect("the hit is gone", b.stands(p) && b.turnIsOver())
		},
		"undead_reroll": func(b *scene) {
			_, target := b.attack(fall, hit, hit)
			b.do("uses")
			b.Expect("both dice hit", b.Downed.Has(target))
		},
		"orcs_take_the_ball": func(b *scene) {
			p, _ := b.attack(hit, hit)
			b.do("uses")
			b.Expect("he has the ball", b.Carries(p))
		},
		"orcs_finish_off": func(b *scene) {
			_, target := b.attack(hit, hit, hit)
			b.do("uses")
			b.Expect("the Troll is injured", b.injured(target))
		},
	})
}

func TestATackleSetOffByAStabIsRolledOnce(t *testing.T) {
	b := newScene(t, "enchanted_balls=true")
	b.useBall("Tackle")
	b.own(0, "skaven_stab")
	b.put(1, "orc_blitzer", right)
	b.withBall(b.put(1, "human_thrower", right))
	p := b.field(0, "dwarf_blocker", left)
	b.willRoll(hit, miss, hit)
	b.do("tackles Human Thrower", "uses", "gives the ball", "tackles")
	b.Expect("the miss stands", b.stands(p) && b.turnIsOver())
}
