package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestEmptyDecksAreReshuffled(t *testing.T) {
	b := newScene(t)
	b.CommandPile, b.CommandDiscards = b.CommandDiscards, b.CommandPile
	b.drawCommand(0)
	simtest.Equal(t, "command cards left", b.CommandPile.Len(), 34)
	b.ExpectRules(content.RuleReshuffle)
	b.Sides[0].LoreDiscards.Push(3)
	b.drawLore(0, 2)
	simtest.Equal(t, "lore cards drawn", b.Sides[0].LoreHand.Size, 1)
	b.ExpectRules(content.RuleLoreReshuffle)
}

func TestLoreStep(t *testing.T) {
	for choice, want := range map[Income][3]int{TwoTokens: {2, 0, 0}, tokenAndCard: {1, 1, 0}, twoCards: {0, 1, 1}} {
		b := newScene(t)
		own := &b.Sides[0]
		own.LorePile = b.LoreDecks[b.StandardDeck(0)].Cards
		b.run(LoreStep.by(0))
		if b.makes(TakeLore, uint8(choice), 0); !b.done() {
			b.Do("gives up")
		}
		b.Expect("tokens, hand and discards", [3]int{own.Lore, own.LoreHand.Size, own.LoreDiscards.Len()} == want)
	}
	b := newScene(t)
	b.Sides[0].LorePile = b.LoreDecks[b.StandardDeck(0)].Cards
	b.drawLore(0, 4)
	b.run(LoreStep.by(0))
	b.Do("takes 1 lore")
	b.Do("gives up")
	simtest.Equal(t, "the hand after its limit", b.Sides[0].LoreHand.Size, 4)
}
