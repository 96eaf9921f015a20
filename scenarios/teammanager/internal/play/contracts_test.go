package play

import (
	"testing"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

func TestContracts(t *testing.T) {
	cases(t, map[string]func(*scene){
		"one for each icon, scored last, and no improvement": func(b *scene) {
			b.Matchups[0].Card = b.matchupCard("New Highlight 5")
			b.put(0, "ogre", right)
			b.put(1, "orc_lineman", left)
			b.scoreboard()
			b.Expect("he has two tokens", b.Managers[0].Contracts == 2 && b.Managers[0].improvements == 0)
			b.expectFans(0)
			b.Expect("a search counts them at their mean", b.Outcome().Scores[0] == 10)
			b.finishSeason()
			b.expectFans(10)
			b.Expect("the contracts made the winner", b.winner == 0 && b.rec.Row().Cells[b.stats.flipped].Num == 1)
			b.Expect("everyone could count on that", b.rec.Row().Cells[b.stats.surprise].Num == 0)
			b.ExpectRules(content.RuleContractDrawn, content.RuleContractsRevealed)
		},
		"an empty pool pays at once": func(b *scene) {
			for range 4 {
				b.drawContract(1)
			}
			b.expectFans(0, 2)
			b.Expect("he has the whole pool", b.Managers[1].Contracts == 3)
			b.ExpectRules(content.RuleContractPoolEmpty)
		},
	}, "contract.values=5", "contract.counts=3")
}

// A token is worth 2 or 5, and 3.5 on average. Its holder is the favourite when 3 behind, but not when 4 behind.
func TestASurpriseIsAgainstTheExactMean(t *testing.T) {
	for _, behind := range []int{3, 4} {
		surprises := 0
		for luck := range sim.Luck(40) {
			b := newScene(t, "contract.values=2,5", "contract.counts=1,1")
			b.seedStreams(luck)
			b.score(1, behind, fromHighlights)
			b.drawContract(0)
			b.finishSeason()
			surprised := b.rec.Row().Cells[b.stats.surprise].Num == 1
			b.Expect("the surprise is that the favourite loses", surprised == ((b.winner == 0) != (behind == 3)))
			if surprised {
				surprises++
			}
		}
		if surprises == 0 || surprises == 40 {
			t.Errorf("%d behind: %d surprises in 40", behind, surprises)
		}
	}
}
