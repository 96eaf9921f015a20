package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
)

func TestSeasonTies(t *testing.T) {
	for _, tie := range []struct {
		fans         [3]int
		improvements [3]int
		winner       Seat
	}{
		{[3]int{9, 9, 1}, [3]int{1, 2, 5}, 1},
		{[3]int{9, 9, 1}, [3]int{2, 2, 0}, 2},
		{[3]int{9, 9, 9}, [3]int{2, 1, 2}, 1},
		{[3]int{9, 9, 9}, [3]int{2, 2, 2}, NoSeat},
	} {
		b := newScene(t)
		for who, fans := range tie.fans {
			b.Managers[who].Fans, b.Managers[who].improvements = fans, tie.improvements[who]
		}
		if b.finishSeason(); b.winner != tie.winner {
			t.Errorf("%+v: seat index %d wins", tie, b.winner)
		}
		b.ExpectRules(content.RuleSeasonTie)
	}
}

// The manager has four Stars, two with his logo, and a Freebooter; and the card, a Coach and a Team Upgrade.
func TestEndAbilities(t *testing.T) {
	for id, want := range map[string]int{
		"fans_at_the_end": 4, "fans_for_team_upgrades": 2, "fans_for_many_stars": 5, "fans_for_stars": 8,
		"fans_for_staff": 2, "fans_for_freebooters": 2, "humans_home_stars": 2*2 + 3,
	} {
		t.Run(id, func(t *testing.T) {
			b := newScene(t)
			b.own(0, id, "pass_coach", "humans_scouting")
			for _, star := range []string{"griff", "zug", "grim", "slab", "owa_freebooter_blocker"} {
				b.Managers[0].Discards.Push(b.card(star))
			}
			b.finishSeason()
			b.expectFans(want + 1)
			b.ExpectTold("Pass Coach: at the end of the season, gain 1 fan")
			b.ExpectRules(content.RuleEndAbilities)
		})
	}
}
