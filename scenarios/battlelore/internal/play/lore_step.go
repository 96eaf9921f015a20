package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Income is an option of the Lore step.
type Income uint8

// Each is also the number of cards drawn.
const (
	TwoTokens Income = iota
	tokenAndCard
	twoCards
)

// TokensFrom returns the lore tokens that the active seat gains by an option.
func (g *Game) TokensFrom(i Income) int {
	return g.Sides[g.Active].with(content.IncomeTrait, int(twoCards-i))
}

func (g *Game) offerIncome() {
	g.moves.Offer(TakeLore, uint8(TwoTokens), 0)
	if own := &g.Sides[g.Active]; own.LorePile.Len()+own.LoreDiscards.Len() > 0 {
		g.moves.Offer(TakeLore, uint8(tokenAndCard), 0)
		g.moves.Offer(TakeLore, uint8(twoCards), 0)
	}
}

func (g *Game) takeIncome(choice Income) {
	own := &g.Sides[g.Active]
	tokens := g.TokensFrom(choice)
	own.Lore += tokens
	g.useBoosts(1<<content.IncomeTrait|1<<content.LoreHandTrait, SeatThing(g.Active))
	g.drawLore(g.Active, int(choice))
	keep := own.LoreHand.Size
	if choice == twoCards {
		keep--
	}
	if keep = min(keep, g.LoreLimitFor(g.Active)); keep < own.LoreHand.Size {
		g.Steps.Push(discardDownTo(g.Active, keep))
	}
	if tokens > 0 {
		g.raise(content.GainsLore, SeatThing(g.Active), cards.Thing{}, tokens)
	}
}

func (g *Game) gainLore(by board.Seat, tokens int) {
	if g.Sides[by].Lore += tokens; g.rec.Narrating() {
		g.rec.Say("lore", "Seat %d gains %d lore, and has %d", by+1, tokens, g.Sides[by].Lore)
	}
	g.raise(content.GainsLore, SeatThing(by), cards.Thing{}, tokens)
}

func (g *Game) loseLore(by board.Seat, tokens int) {
	if g.Sides[by].Lore -= tokens; g.rec.Narrating() {
		g.rec.Say("lore", "Seat %d gives up %d lore, and has %d", by+1, tokens, g.Sides[by].Lore)
	}
}

func (g *Game) drawLore(by board.Seat, n int) {
	own := &g.Sides[by]
	for range n {
		if own.LorePile.Len() == 0 && own.LoreDiscards.Len() > 0 {
			g.rec.Rule(content.RuleLoreReshuffle)
			kit.Pour(&own.LoreDiscards, &own.LorePile)
		}
		if own.LorePile.Len() > 0 {
			own.LoreHand.add(own.LorePile.TakeRandom(&own.LoreLuck))
		}
	}
}

// giveUpLore discards a card, or in set-up returns it to the deck.
func (g *Game) giveUpLore(step Step, card content.CardID) {
	if own := &g.Sides[step.Seat]; g.Round > 0 {
		own.discard(card)
	} else {
		own.LoreHand.remove(card)
		own.LorePile.Push(card)
	}
	g.Steps.Push(step)
}

// discard puts a lore card from the hand face up.
func (s *Side) discard(card content.CardID) {
	s.LoreHand.remove(card)
	s.seen[0].Add(card)
	if s.LoreDiscards.Index(card) >= 0 {
		s.seen[1].Add(card)
	}
	s.LoreDiscards.Push(card)
}
