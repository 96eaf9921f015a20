package play

import (
	"fmt"
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// playWeeks deals every week of a season, and visits each.
func (b *scene) playWeeks(visit func()) {
	for b.Week = 0; b.WeeksLeft() > 0; visit() {
		b.Agenda.Clear()
		b.startWeek()
	}
}

func TestSeasonLengths(t *testing.T) {
	for setting, want := range map[string][2]int{"short_season=true": {2, 2}, "long_season=true": {3, 3}} {
		b := newScene(t, setting)
		tournaments := 0
		b.playWeeks(func() {
			if b.Open.Has(board.Tournament) {
				tournaments++
			}
		})
		simtest.Equal(t, "Tournaments and Headlines with "+setting, [2]int{tournaments, b.Week - tournaments}, want)
		b.Expect("the Blood Bowl is last", b.cardAt(board.Tournament).Name == "Blood Bowl")
		simtest.Equal(t, "the rule of a long season", b.rec.Fired(content.RuleLongSeason), b.Content.LongSeason)
	}
}

func TestAShortSeasonOpensWithADraft(t *testing.T) {
	b := newScene(t, "short_season=true")
	var offered []int
	turn := b.Start(1, b.Record)
	for ; b.Week == 0; turn = b.Apply(turn.Moves[len(turn.Moves)-1]) {
		if turn.Seat == b.first && b.Step().Kind() == ChooseDraft {
			offered = append(offered, b.Offer.Len())
		}
	}
	simtest.Equal(t, "cards on offer", fmt.Sprint(offered), "[4 3 3]")
	for who := range b.seats() {
		m := &b.Managers[who]
		simtest.Equal(t, "Stars, upgrades and Stars left", [3]int{m.Stars, m.Held.Len(), b.Decks[m.StarDeck].Len()},
			[3]int{2, 2, 23})
		b.Expect("one upgrade is Staff", b.countOfManager(content.CountStaff, who) == 1)
		b.Expect("the Stars on top were drawn", m.DeckTop.Len() == 0)
	}
	b.ExpectRules(content.RuleShortSeason)
}

func TestSchedulingLimitations(t *testing.T) {
	for managers := 2; managers <= content.MaxManagers; managers++ {
		b := newScene(t, "scheduling_limitations=true", "teams=random", fmt.Sprint("players=", managers))
		b.playWeeks(func() { simtest.Equal(t, "matchups", b.Open.Len(), managers+b.Headline.ExtraHighlights) })
		b.ExpectRules(content.RuleScheduling)
	}
}
