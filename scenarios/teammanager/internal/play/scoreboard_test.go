package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestScoreboard(t *testing.T) {
	cases(t, map[string]func(*scene){
		"the ball wins seven against seven": func(b *scene) {
			b.withBall(b.put(0, "human_blitzer", left))
			b.putDown(0, "ogre", left)
			b.put(1, "orc_blitzer", right)
			b.withTokens(b.put(1, "orc_blitzer", right), "Star Power 1")
			b.scoreboard()
			b.Expect("both have 7", b.Result.totals == [content.MaxManagers]int{7, 7})
			b.expectFans(5, 1)
			b.ExpectRules(content.RuleBallBreaksTie)
		},
		"a drawn Highlight has no winner or loser": func(b *scene) {
			b.own(1, "skaven_good_losers")
			b.put(0, "ogre", left)
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(2, 1)
			b.ExpectRules(content.RuleDrawnHighlight)
		},
		"a whistle voids the other tokens, and a lone team takes all": func(b *scene) {
			b.withTokens(b.put(0, "human_lineman", left), "Fans 1")
			b.withTokens(b.withBall(b.put(1, "troll", right)), "Fans 2", "Whistle")
			b.scoreboard()
			b.expectFans(1+6, 0)
			b.ExpectRules(content.RuleEjected, content.RuleLoneTeam)
		},
		"the first manager settles a Tournament": func(b *scene) {
			b.put(0, "human_lineman", atTournament)
			b.put(1, "troll", atTournament)
			b.put(2, "mummy", atTournament)
			b.scoreboard()
			b.Expect("seat 1 decides", b.Turn().Seat == 0)
			b.do("settles the tie: seat 3 is the winner")
			b.ExpectTold("Seat 3 wins the Tournament, and seat 2 is the runner-up")
			b.expectFans(2, 4, 7)
			b.ExpectRules(content.RuleTournamentTie)
		},
		"a lone team takes a whole Tournament": func(b *scene) {
			b.put(1, "orc_lineman", atTournament)
			b.scoreboard()
			b.expectFans(0, 7+4+2)
		},
		"fans stop at 0": func(b *scene) {
			b.score(0, -1, fromUpgrades)
			b.expectFans(0)
		},
	})
}

func TestTwoManagers(t *testing.T) {
	cases(t, map[string]func(*scene){
		"the spare Highlights are boxed": func(b *scene) {
			b.startWeek()
			b.put(0, "ogre", board.MatchupID(2).Place(board.Left))
			b.Expect("four are dealt", b.Open == 0b1111|1<<board.Tournament)
			b.put(1, "troll", farRight)
			b.Expect("two stay", b.Open == 0b0110|1<<board.Tournament)
			b.ExpectRules(content.RuleTwoHighlights)
			b.ExpectTold("Highlight 4 goes back in the box")
		},
		"there is no runner-up": func(b *scene) {
			b.put(0, "ogre", atTournament)
			b.put(1, "orc_lineman", atTournament)
			b.scoreboard()
			b.expectFans(7, 2)
		},
		"a lone team takes Win and Lose": func(b *scene) {
			b.put(0, "ogre", atTournament)
			b.scoreboard()
			b.expectFans(9, 0)
		},
	}, "players=2", "teams=humans,orcs")
}

// Seat 1 wins Highlight 1 by 6 to 3 with a Star and the ball, over two downed players, and is runner-up
// at the Tournament; seat 2 loses both. The payouts alone come to 9 and 3.
func TestScoringUpgrades(t *testing.T) {
	for id, want := range map[string][2]int{
		"humans_strong_zones": {1, 0}, "wood_elves_possession": {1, 0}, "dwarfs_last_standing": {1, 0},
		"fans_for_downed_opponents": {2, 0}, "undead_wins": {2, 0}, "fans_for_highlights": {1, 0},
		"fans_for_ball_wins": {1, 0}, "fans_for_big_wins": {2, 0}, "fans_for_star_wins": {2, 0},
		"skaven_good_losers": {0, 4},
	} {
		t.Run(id, func(t *testing.T) {
			b := newScene(t)
			b.own(0, id)
			b.own(1, id)
			b.withBall(b.put(0, "aurora", left))
			b.putDown(1, "troll", right)
			b.putDown(1, "orc_blitzer", right)
			b.put(0, "human_blitzer", atTournament)
			b.put(1, "orc_lineman", atTournament)
			b.put(2, "mummy", atTournament)
			b.scoreboard()
			b.expectFans(9+want[0], 3+want[1])
			waits := b.Content.Upgrades[b.upgrade(id)].Clauses[0].Effect >= content.PerWin
			b.Expect("only wins and losses wait for the winner", b.rec.Fired(content.RuleScoreboardTiming) == waits)
		})
	}
}
