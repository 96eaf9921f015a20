package play

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// drawQuest takes the top card of the deck, if there is one.
func (g *Game) drawQuest() (drawn content.Cards) {
	if g.nextQuest != 0 {
		drawn, g.nextQuest = g.nextQuest, 0
		return drawn
	}
	return g.drawFrom(&g.questDeck, content.NounQuest, &g.luck[questStream])
}

func (g *Game) dealQuest() content.Cards {
	dealt := g.drawQuest()
	g.FaceUpQuests |= dealt
	return dealt
}

// resolveDealt schedules what some Quests do when they are dealt.
func (g *Game) resolveDealt(dealt content.Cards) {
	for ; dealt != 0; dealt.Remove(dealt.Last()) {
		g.startText(g.Quests[dealt.Last()].Dealt, g.FirstPlayer, g.Capital, uint8(dealt.Last()))
	}
}

func (g *Game) discardQuests(n int, fromDeck bool) {
	for range n {
		if fromDeck {
			g.drawQuest()
		} else if g.FaceUpQuests != 0 {
			g.FaceUpQuests.TakeRandom(&g.luck[questStream])
		}
	}
}

// discardUnlessItStays is for a Quest that has failed, or that Refresh finds face up.
func (g *Game) discardUnlessItStays(card content.Card) {
	include(&g.FaceUpQuests, card, g.FaceUpQuests.Has(card) && g.Quests[card].Stays)
}

// offerQuests offers each face-up Quest. Copies of one card are one choice.
func (g *Game) offerQuests(kind MoveKind) {
	for rest := g.FaceUpQuests; rest != 0; {
		quest := &g.Quests[rest.First()]
		if quest.Goals.Needed > 0 || kind == FailQuest {
			g.moves.Offer(kind, uint8(rest.First()), 0)
		}
		rest &^= quest.Copies
	}
}

// tryQuest is the action, or a free try that an effect gives, which has no penalty and may have extra dice.
func (g *Game) tryQuest(step Step, card content.Card) {
	g.rec.Rule(content.RuleQuest)
	seat, free := step.Seat(), step.Kind() == FreeQuest
	if !free {
		g.Seats[seat].AP--
	}
	g.Steps.Push(questStep(seat, card, free))
	g.rollHero(seat, g.EffectOf(step).Dice, g.Quests[card].Goals, content.ForQuest)
	g.Hero.Quest = card
}

func (g *Game) settleQuest(step Step) {
	seat, card, shown := step.Seat(), content.Card(step.slot()), g.Hero.Shown.Symbols
	quest := &g.Quests[card]
	solved := quest.Goals.MetBy(shown)
	g.rec.Count(g.stats.questSolved, solved)
	g.rec.Mark(g.stats.questTried[quest.Row])
	switch {
	case solved:
		g.solveQuest(seat, card, shown)
	case step.isFreeTry():
		g.discardUnlessItStays(card)
	default:
		g.failQuest(seat, card)
	}
}

// solveQuest gives its VP, the reward under each goal that was met, and then its effect.
func (g *Game) solveQuest(seat sim.Actor, card content.Card, shown content.Symbols) {
	quest := &g.Quests[card]
	g.raise(content.Solves, seat, g.Seats[seat].HeroAt)
	if quest.IsKept && g.FaceUpQuests.Has(card) {
		g.Seats[seat].Quests.Add(card)
		g.countPerks(seat)
	}
	g.FaceUpQuests.Remove(card)
	g.startHeroText(quest.Solved, seat, card)
	for symbol, reward := range slices.Backward(quest.Rewards[:]) {
		if quest.Goals.Only(content.Symbol(symbol)).MetBy(shown) {
			g.startHeroText(reward, seat, card)
		}
	}
	g.noteBoost(content.TraitQuestPoints, seat)
	g.score(seat, g.QuestPoints(seat, card), fromQuests)
}

func (g *Game) failQuest(seat sim.Actor, card content.Card) {
	g.raise(content.Fails, seat, g.Seats[seat].HeroAt)
	g.discardUnlessItStays(card)
	g.startHeroText(g.Quests[card].Failed, seat, card)
}
