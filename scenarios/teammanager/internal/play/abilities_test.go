package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestAbilities(t *testing.T) {
	cases(t, map[string]func(*scene){
		"guard is merely downed, and the hit still counts": func(b *scene) {
			target, guard := b.putDown(1, "troll", right), b.put(1, "orc_lineman", right)
			p := b.field(0, "human_blitzer", left)
			b.willRoll(hit, hit)
			b.do("tackles Troll", "guards with", "passes with")
			b.Expect("the Lineman fell and the Blitzer passed", b.OnPitch.Has(target) && b.Downed.Has(guard) &&
				b.Carries(p))
			b.ExpectRules(content.RuleGuard)
		},
		"juggernaut": func(b *scene) {
			target := b.put(1, "orc_blitzer", right)
			b.put(1, "orc_lineman", right)
			b.field(0, "zug", left)
			b.willRoll(hit, hit)
			b.do("tackles Orc Blitzer")
			b.Expect("nobody could guard", b.Downed.Has(target))
			b.ExpectRules(content.RuleJuggernaut)
		},
		"dodge rerolls all dice once": func(b *scene) {
			target := b.put(1, "ghoul", right)
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, miss, miss)
			b.do("tackles", "dodges")
			b.Expect("the second roll stands", b.stands(target) && b.turnIsOver())
			b.ExpectRules(content.RuleDodge)
		},
		"dauntless": func(b *scene) {
			target := b.put(1, "troll", right)
			b.field(0, "troll_slayer", left)
			b.willRoll(hit, fall)
			b.do("tackles")
			b.Expect("one die was rolled", b.Downed.Has(target))
			b.ExpectRules(content.RuleDauntless)
		},
		"frenzy": func(b *scene) {
			b.put(0, "human_blitzer", left)
			p := b.field(1, "black_orc", right)
			b.willRoll(miss, hit)
			b.do("tackles")
			b.Expect("he is stronger only for the tackle", b.Turn().Seat == 1 && b.Offers("picks") && b.Power(p) == 3)
			b.ExpectRules(content.RuleFrenzy)
		},
		"piling on": func(b *scene) {
			b.put(0, "human_blitzer", left)
			other := b.put(0, "human_catcher", left)
			b.field(1, "troll", right)
			b.willRoll(hit, hit, hit, miss)
			b.do("tackles Human Blitzer")
			b.Expect("the second target is another", !b.Offers("Human Blitzer"))
			b.do("tackles Human Catcher", "picks target down")
			b.Expect("one hit does not pile on", b.Downed.Has(other) && b.turnIsOver())
			b.ExpectRules(content.RulePilingOn)
		},
		"piling on never goes back": func(b *scene) {
			for _, id := range []string{"human_blitzer", "human_catcher", "human_thrower"} {
				b.put(0, id, left)
			}
			b.field(1, "troll", right)
			b.willRoll(hit, hit, hit, hit)
			b.do("tackles Human Blitzer", "tackles Human Catcher")
			b.Expect("only the Thrower is left", b.Offers("Thrower") && !b.Offers("Blitzer") && !b.Offers("Catcher"))
			b.ExpectRules(content.RulePilingOnMovesOn)
		},
		"piling on spares the guard who took the hit": func(b *scene) {
			b.put(0, "human_blitzer", left)
			b.put(0, "human_lineman", left)
			b.field(1, "troll", right)
			b.willRoll(hit, hit)
			b.do("tackles Human Blitzer", "guards")
			b.Expect("nobody is left", b.turnIsOver())
		},
		"guard does not stop the Wizard": func(b *scene) {
			b.own(0, "wizard")
			target, guard := b.put(1, "troll", right), b.put(1, "orc_lineman", right)
			b.act("Wizard on Troll", hit)
			b.Expect("the Troll falls", b.Downed.Has(target) && b.stands(guard) && b.turnIsOver())
			b.ExpectRules(content.RuleGuardOnlyTackles)
		},
		"guard does not stop an assassination": func(b *scene) {
			b.own(0, "skaven_stab")
			target, guard := b.put(1, "troll", right), b.put(1, "orc_lineman", right)
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit)
			b.do("tackles Troll", "uses")
			b.Expect("the Troll is injured", b.injured(target) && b.stands(guard) && b.turnIsOver())
			b.ExpectRules(content.RuleGuardOnlyTackles)
		},
		"dirty player, and an upgrade for injuries": func(b *scene) {
			b.putDown(0, "ogre", left)
			b.own(1, "orcs_injuries")
			b.field(1, "chaos_warrior", right)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expectFans(0, 3)
			b.ExpectRules(content.RuleDirtyPlayer)
		},
		"fend": func(b *scene) {
			b.put(1, "treeman", right)
			mate := b.putDown(1, "wardancer", right)
			b.field(0, "zug", left)
			b.willRoll(hit, hit)
			b.do("tackles Treeman")
			b.Expect("he cannot stand himself", !b.Offers("Treeman"))
			b.do("stands")
			b.Expect("the team-mate is up", b.stands(mate) && b.Players[mate].Abilities != 0)
			b.ExpectRules(content.RuleFend)
		},
		"strip ball": func(b *scene) {
			carrier := b.withBall(b.put(1, "troll", right))
			b.field(0, "dwarf_blitzer", left)
			b.do("strips")
			b.Expect("the tackle was spent on the ball", b.atMidfield() && b.stands(carrier) && b.turnIsOver())
			b.ExpectRules(content.RuleStripBall)
		},
		"sure hands, until he is injured": func(b *scene) {
			carrier := b.withBall(b.put(1, "orc_thrower", right))
			b.field(0, "mummy", left)
			b.willRoll(hit, hit, hit, hit)
			b.do("tackles")
			b.Expect("he keeps it", b.Downed.Has(carrier) && b.Carries(carrier))
			b.do("tackles")
			b.Expect("an injury drops it", b.atMidfield())
			b.ExpectRules(content.RuleSureHands)
		},
		"stand firm": func(b *scene) {
			b.withBall(b.put(1, "dwarf_runner", right))
			b.put(1, "dwarf_blitzer", right)
			b.field(0, "zug", left)
			b.Expect("the carrier is no target", !b.Offers("Runner"))
			b.do("tackles")
			b.ExpectRules(content.RuleStandFirm)
		},
		"nerves of steel": func(b *scene) {
			p := b.field(0, "griff", left)
			b.do("passes with")
			b.Expect("he gains 1", b.Power(p) == 5)
			b.releaseBall(b.MatchupOf(p))
			b.Expect("only with the ball", b.Power(p) == 4)
			b.ExpectRules(content.RuleNerves)
		},
		"dump-off on gaining, to a downed player": func(b *scene) {
			mate := b.putDown(0, "ogre", left)
			b.field(0, "human_thrower", left)
			b.do("passes with", "gives the ball")
			b.Expect("the Ogre has it", b.Carries(mate))
			b.ExpectRules(content.RuleDumpOff)
		},
		"dump-off on dropping": func(b *scene) {
			mate := b.put(0, "ogre", left)
			b.withBall(b.put(0, "human_thrower", left))
			b.field(1, "black_orc", right)
			b.willRoll(hit, hit)
			b.do("tackles Human Thrower", "gives the ball")
			b.Expect("the Ogre has it", b.Carries(mate))
		},
		"a thrown carrier leaves the ball and uses no skill": func(b *scene) {
			mate := b.withBall(b.put(1, "orc_blitzer", right))
			p := b.field(1, "snotlobba", right)
			b.do("throws Orc Blitzer #1 to the Tournament")
			b.Expect("the thrower has the ball", b.Players[mate].Place == atTournament &&
				b.Players[mate].HiddenTokens == 0 && b.Carries(p))
			b.ExpectRules(content.RuleThrow)
		},
		"the Minotaur tackles back at standing power": func(b *scene) {
			b.put(1, "minotaur", right)
			p := b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, miss, hit)
			b.do("tackles", "tackles Dwarf Blocker")
			b.Expect("he is the stronger", b.Turn().Seat == 1)
			b.do("picks target down")
			b.Expect("the Blocker falls too", b.Downed.Has(p))
		},
		"the Rat Ogre peeks after a hit": func(b *scene) {
			b.put(0, "human_blitzer", left)
			b.stackTokens("Whistle")
			p := b.field(1, "rat_ogre", right)
			b.stackTokens("Fans 2")
			b.willRoll(hit, hit)
			b.do("tackles", "peeks")
			b.Expect("only his manager saw it", b.Tokens.At(0).SeenBy == 2)
			b.do("swaps")
			b.Expect("the new token is unseen", b.Tokens.At(0).Holder == Nobody && b.Tokens.At(1).Holder == p &&
				b.Tokens.At(1).SeenBy == 0)
			b.ExpectRules(content.RulePeek)
		},
		"the Assassin preys on 3 or more": func(b *scene) {
			b.put(1, "troll", right)
			b.field(0, "assassin", left, 1)
			b.willRoll(miss, hit)
			b.do("tackles")
			b.Expect("he picks the die", b.Turn().Seat == 0 && b.Offers("picks"))
		},
	})
}

func TestStars(t *testing.T) {
	cases(t, map[string]func(*scene){
		"Barik": func(b *scene) {
			b.put(0, "barik", left)
			mate := b.putDown(0, "ogre", left)
			b.field(1, "orc_thrower", right)
			b.do("passes with", "stands")
			b.Expect("the Ogre is up", b.stands(mate))
		},
		"Krieg": func(b *scene) {
			p := b.put(0, "krieg", left)
			b.down(p, noCulprit)
			b.Expect("he takes a token", b.Players[p].HiddenTokens == 1)
		},
		"Jordell": func(b *scene) {
			b.withBall(b.put(0, "jordell", left))
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.expectFans(2+2+3, 1)
		},
		"Marcus": func(b *scene) {
			b.withBall(b.put(0, "marcus", left))
			b.withTokens(b.put(1, "troll", right), "Star Power 2")
			b.scoreboard()
			b.do("takes the token Star Power 2")
			b.expectFans(5, 1)
		},
		"Spikey": func(b *scene) {
			from := b.withTokens(b.put(1, "troll", right), "Fans 1", "Fans 2")
			p := b.field(0, "spikey", left)
			b.do("takes a token", "takes a token")
			b.Expect("he has both, and his own", b.Players[from].HiddenTokens == 0 && b.Players[p].HiddenTokens == 3)
		},
		"Thornmane": func(b *scene) {
			b.withTokens(b.put(1, "troll", right), "Fans 1")
			b.field(0, "thornmane", left)
			b.do("passes with", "peeks at a token of Troll")
			b.Expect("he may swap it", b.Offers("swaps"))
		},
		"Bite-Bite": func(b *scene) {
			b.put(0, "human_thrower", left)
			b.withTokens(b.put(1, "bite_bite", right), "Whistle", "Fans 2")
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.do("passes the whistle")
			b.expectFans(2, 2+1+3)
		},
		"Bloodhorn": func(b *scene) {
			b.put(0, "ogre", left)
			b.put(1, "bloodhorn", right)
			b.scoreboard()
			b.expectFans(2, 4)
			b.ExpectRules(content.RuleMidfieldGrab)
		},
		"Bork": func(b *scene) {
			p := b.field(1, "bork", right)
			b.do("passes with")
			b.down(p, noCulprit)
			b.Expect("he has one for each", b.Players[p].HiddenTokens == 2)
		},
		"Borak": func(b *scene) {
			b.withTokens(b.put(0, "human_blitzer", left), "Star Power 3")
			b.put(1, "borak", right)
			b.scoreboard()
			b.do("discards the token")
			b.expectFans(2, 4)
		},
		"Morkai is stronger downed": func(b *scene) {
			b.Expect("he has 4", b.Power(b.putDown(1, "morkai", right)) == 4)
		},
		"One Ear": func(b *scene) {
			target := b.put(1, "one_ear", right)
			b.Managers[1].DeckTop.Push(b.card("orc_thrower"))
			b.field(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles", "passes with Orc Thrower")
			b.Expect("his substitute used his skill", b.injured(target) && b.Carries(target+1))
			b.ExpectRules(content.RuleSubstitute)
		},
		"Smashjaw": func(b *scene) {
			b.put(0, "human_thrower", left)
			b.field(1, "smashjaw", right)
			b.willRoll(hit, hit, hit, hit)
			b.do("tackles", "tackles")
			b.expectFans(0, 2)
		},
		"Varag": func(b *scene) {
			b.put(1, "varag", right)
			b.down(b.put(0, "ogre", left), noCulprit)
			b.down(b.withBall(b.put(0, "human_blitzer", left)), noCulprit)
			b.expectFans(0, 1)
		},
		"the two Morgs": func(b *scene) {
			b.put(1, "morg_cwc", right)
			b.hold(0, "morg_owa")
			b.field(2, "zombie", atTournament)
			b.Expect("they stay apart", b.Offers("Highlight 2") && !b.Offers("Highlight 1"))
		},
	})
}
