package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func (b *scene) useBall(name string) {
	b.Matchups[0].Ball = content.BallID(slices.IndexFunc(b.Content.Balls, func(ball content.Ball) bool {
		return ball.Name == name
	}))
}

func TestEnchantedBalls(t *testing.T) {
	cases(t, map[string]func(*scene){
		"one for each matchup": func(b *scene) {
			b.dealEnchantedBalls()
			b.Expect("none is plain", b.Matchups[0].Ball != 0 && b.Matchups[1].Ball != 0 &&
				b.Matchups[board.Tournament].Ball != 0)
		},
		"star power, which breaks ties": func(b *scene) {
			b.useBall("Star Power 3")
			b.withBall(b.put(0, "human_lineman", left))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(5, 1)
			b.ExpectRules(content.RuleBallStarPower)
		},
		"fans, instead of star power": func(b *scene) {
			b.useBall("Fans 2")
			b.withBall(b.put(0, "human_blitzer", left))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(2+2, 4)
			b.ExpectRules(content.RuleBallFans)
		},
		"a skill interrupts, and his own resume": func(b *scene) {
			b.useBall("Tackle")
			b.put(1, "orc_lineman", right)
			b.field(0, "ghoul", left)
			b.do("passes with", "declines to tackle", "sprints")
			b.ExpectRules(content.RuleBallSkill)
		},
		"cheating is compulsory, even at the Scoreboard": func(b *scene) {
			b.useBall("Cheat")
			b.stackTokens("Whistle")
			b.put(0, "human_lineman", left)
			b.put(1, "bloodhorn", right)
			b.scoreboard()
			b.expectFans(6, 0)
		},
	}, "enchanted_balls=true")
	b := newScene(t, "enchanted_balls=true", "ball.keeps_star_power=true")
	b.useBall("Fans 2")
	b.Expect("the switch keeps the 2 Star Power", b.BallAt(&b.Matchups[0]).Power == 2)
}
