package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

func TestCommits(t *testing.T) {
	cases(t, map[string]func(*scene){
		"a manager keeps to one zone, and shares none": func(b *scene) {
			b.put(0, "ogre", left)
			b.Expect("each has one zone", b.openPlaces(0)&board.MatchupID(0).Places() == kit.Only(left) &&
				b.openPlaces(1)&board.MatchupID(0).Places() == kit.Only(right))
			b.put(1, "troll", right)
			b.Expect("a third has just the Tournament", b.openPlaces(2)&board.MatchupID(0).Places() == 0 &&
				b.openPlaces(2).Has(atTournament))
		},
		"passing is final, and keeps what is not discarded": func(b *scene) {
			m := &b.Managers[1]
			b.hold(1, "troll", "orc_lineman")
			b.field(0, "human_lineman", left)
			b.do("passes for the week", "discards Orc Lineman", "declines", "commits Skeleton")
			b.Expect("he draws five next week, and goes first", b.Week == 2 && m.Hand.Len() == 6 &&
				m.Deck.Len() == 10-5 && b.first == 1)
			b.ExpectRules(content.RulePassWithCards)
		},
	})
}

func TestEitherOr(t *testing.T) {
	cases(t, map[string]func(*scene){
		"each set is a move": func(b *scene) {
			b.hold(1, "troll")
			b.field(0, "human_lineman", left)
			b.Expect("all three are offered", b.Offers("(4/2 tackle cheat)") && b.Offers("(4/2 sprint)") &&
				b.Offers("(4/2 pass)"))
		},
		"two tackles, and no pass": func(b *scene) {
			b.put(1, "troll", right)
			b.field(0, "dss_duellist", left, 0)
			b.do("declines to tackle", "declines to tackle")
			b.Expect("nothing is left", b.turnIsOver())
			b.ExpectRules(content.RuleEitherOr)
		},
		"a pass, and no tackle": func(b *scene) {
			b.put(1, "troll", right)
			b.field(0, "dark_elf_blitzer", left, 1)
			b.do("passes with")
			b.Expect("nothing is left", b.turnIsOver())
		},
		"only a chosen cheat is compulsory": func(b *scene) {
			with, without := b.field(0, "vampire_lord", left, 0), b.field(0, "vampire_lord", left, 1)
			b.Expect("one has a token", b.Players[with].HiddenTokens == 1 && b.Players[without].HiddenTokens == 0)
		},
	}, "player.troll.or_skills=sprint", "player.troll.or_else_skills=pass")
}

func TestALoopOfCardsIsCutOff(t *testing.T) {
	b := newScene(t, "player.zombie.abilities=is replaced when tackled", "player.zombie.skills=tackle",
		"die.target_down=6", "die.tackler_down=0")
	for _, who := range []Seat{0, 1} {
		b.Managers[who].Deck.Clear()
	}
	b.put(1, "zombie", right)
	for b.field(0, "zombie", left); !b.Turn().Over(); {
		b.do("tackles")
	}
	b.Expect("nobody wins", b.Outcome().CutOff && b.winner == NoSeat)
}
