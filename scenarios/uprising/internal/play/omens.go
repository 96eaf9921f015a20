package play

import "github.com/augur/augur/scenarios/uprising/internal/content"

// omensPhase draws one Omen or, after a good roll by the first player's Hero, two to choose from.
func (g *Game) omensPhase() {
	two := g.rollForOmens()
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

// rollForOmens reports whether the first player's Hero earns a choice of two.
func (g *Game) rollForOmens() bool {
	hero := g.HeroOf(g.FirstPlayer)
	printed := g.poolFor(printedOmenTest(g.Content, hero)).Dice
	dice := printed
	if g.OmenModifiers {
		dice = g.HeroPoolFor(g.FirstPlayer, 0, g.OmenGoals).Dice
	}
	if dice != printed {
		g.rec.Rule(content.RuleOmenModified)
	}
	// What the printed dice would have shown on the same luck can be held to the exact odds in any scenario.
	sameLuck := g.luck[omenDiceStream]
	g.rec.Count(g.stats.TwoUnmodified, g.OmenGoals.MetBy(g.throw(printed, 0, &sameLuck).Symbols))

	shown := g.throw(dice, 0, &g.luck[omenDiceStream]).Symbols
	if g.rec.Narrating() {
		g.rec.Say("roll", "For the Omens %s rolls %s: %s", hero.Name, g.Letters(dice), symbolsText(shown))
	}
	return g.OmenGoals.MetBy(shown)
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
	g.startTableEffect(omen.Effect)
}
