package play

import "github.com/augur/augur/scenarios/uprising/internal/content"

func (g *Game) omensPhase() {
	g.Steps.Push(Step(drawOmens))
	g.rollHero(g.FirstPlayer, 0, g.OmenGoals, content.ForOmens)
}

// drawOmens draws one Omen or, after a good roll by the first player's Hero, two to choose from.
func (g *Game) drawOmens() {
	two := g.OmenGoals.MetBy(g.Hero.Shown.Symbols)
	g.rec.Count(g.stats.TwoDrawn, two)
	g.rec.Count(g.stats.TwoDrawnBy[g.Seats[g.FirstPlayer].Hero], two)

	// The Omen that is not kept is shuffled back, so both are drawn from a copy of the deck.
	deck := g.OmenDeck
	one := deck.TakeRandom(&g.luck[omenStream])
	if !two {
		g.keepOmen(one)
		return
	}
	g.rec.Rule(content.RuleTwoOmens)
	if other := deck.TakeRandom(&g.luck[omenStream]); g.RandomOmenPick {
		g.keepOmen(one) // the first of two random cards is a random pick
	} else {
		g.Steps.Push(keepOneOfTwo(ChooseOmen, g.FirstPlayer, one, other))
	}
}

func printedOmenTest(c *content.Content, hero *content.Hero) heroTest {
	return heroTest{fixedDice(c, hero.Attributes), c.OmenGoals, hero.Attributes[content.Guile]}
}

// PrintedOmenDice returns what a Hero rolls for the Omens without Feats and Items.
func PrintedOmenDice(c *content.Content, hero *content.Hero) content.Pool {
	return bestPool(c, printedOmenTest(c, hero)).Dice
}

// omenDice returns what the first player rolls, given the Hero's dice with its cards.
func (g *Game) omenDice(modified content.Pool) content.Pool {
	printed := g.poolFor(printedOmenTest(g.Content, g.HeroOf(g.FirstPlayer))).Dice
	// What the printed dice would have shown on the same luck can be held to the exact odds in any scenario.
	sameLuck := g.luck[omenDiceStream]
	g.rec.Count(g.stats.TwoUnmodified, g.OmenGoals.MetBy(g.throw(printed, 0, &sameLuck).Symbols))
	if !g.OmenModifiers || modified == printed {
		return printed
	}
	g.rec.Rule(content.RuleOmenModified)
	return modified
}

func (g *Game) keepOmen(card content.Card) {
	omen := &g.Omens[card]
	g.OmenDeck.Remove(card)
	g.OmensKept.Add(card)
	g.rec.Mark(g.stats.omenKept[omen.Row])
	if g.rec.Narrating() {
		g.rec.Say("omen", "The Omen is %s, number %d", omen.Name, omen.Number)
	}
	if omen.HasRule {
		g.rec.Rule(omen.Rule)
	}
	g.startTableText(omen.Effect)
}
