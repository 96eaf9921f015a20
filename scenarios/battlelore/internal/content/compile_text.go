package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// ofAnArmy is the setting of a player's own card, whose distances are from any of their units.
func ofAnArmy(during ...cards.Moment) cards.Setting {
	return cards.Setting{SelfName: "your army", During: cards.Of(during...)}
}

// finishText compiles the house rules, and notes what play needs to know of all the text.
func (c *compiler) finishText() {
	c.text.HouseRules(c.Scenario, tableHouseRules, 0)
	c.Code, c.hits = c.text.Code(), map[*cards.Instruction]kit.Set[Face]{}
	if len(c.problems) > 0 {
		return
	}
	for i := 1; i < len(c.Code.Steps); i++ {
		at, in := cards.Program(i), &c.Code.Steps[i]
		switch in.Op {
		case cards.OpScore:
			c.TextScores = c.TextScores || c.GoalWith(c.Code.CardAt(at)) < 0
		case cards.OpBoost:
			c.noteBoost(at, in)
		case cards.OpVerb:
			c.noteVerb(at, in)
		}
	}
	for i := range c.LoreCards {
		c.LoreCards[i].Aims = c.openingAims(c.LoreCards[i].Text.Start)
	}
	c.foldCommands()
}

func (c *compiler) noteBoost(at cards.Program, in *cards.Instruction) {
	trait, card := cards.Trait(in.Term.Op), c.Code.CardAt(at)
	_, isRule := card.Rule()
	onGoal := c.GoalWith(card) >= 0
	if MusterTraits.Has(trait) && (!isRule && !onGoal || !slices.Contains(card.Boosts, at)) {
		c.problems.Add(c.Code.Where(at), "→%.50s← can never act: the armies are mustered by then; "+
			"put it by itself on a goal or a house rule", c.Code.Written(at))
	}
	if MusterTraits.Has(trait) {
		return
	}
	b, basis := &c.Boosts, c.BasisOf(in)
	b.All.Add(trait)
	b.Passing.AddIf(trait, !slices.Contains(card.Boosts, at))
	b.Ruled.AddIf(trait, isRule)
	b.Fickle.AddIf(trait, basis != 0)
	for on := range basis.All {
		b.On[on].Add(trait)
	}
}

func (c *compiler) noteVerb(at cards.Program, in *cards.Instruction) {
	switch step := c.Code.Written(at); VerbOf(in) {
	case Volley, Haunt, Throw:
		var hits kit.Set[Face]
		for _, name := range []string{"a", "b", "c"} {
			hits.AddIf(Face(step.Int(name)), step.Has(name))
		}
		c.hits[in] = hits
	case PlaceTile:
		c.checkTiles(at, int(in.Args[0]))
	}
}

// checkTiles refuses a user's card that places a tile which none of its factions has.
func (c *compiler) checkTiles(at cards.Program, tile int) {
	check := func(row spec.Row) {
		factions, column := row.Get("factions").Ints(), tileColumns[tile]
		if row.Get("effect").Source == spec.Yours && len(factions) > 0 &&
			!slices.ContainsFunc(factions, func(f int) bool { return c.Factions[f].Tiles(tile) > 0 }) {
			c.problems.Add(c.Code.Where(at), "→%s← can never act: the card's factions have no such tile; raise faction.%s.%s",
				c.Code.Written(at), c.Factions[factions[0]].ID, column)
		}
	}
	card := c.Code.CardAt(at)
	if lore, ok := c.LoreCardOf(card.ID); ok {
		check(c.Scenario.Rows(tableLore)[lore])
	} else if goal := c.GoalWith(card); goal >= 0 {
		check(c.Scenario.Rows(tableGoals)[goal])
	}
}

// GoalWith returns the goal that some text is on, or -1.
func (c *Content) GoalWith(text *cards.Card) int {
	return slices.IndexFunc(c.Goals, func(g Goal) bool { return slices.Contains(g.Text[:], text) })
}

// HitsOf returns the results that count for a verb that rolls combat dice.
func (c *Content) HitsOf(in *cards.Instruction) kit.Set[Face] { return c.hits[in] }

// openingAims counts the aims that are made in the very move that plays a card: one, or two if both are at units.
func (c *compiler) openingAims(start cards.Program) (aims int) {
	for at := start; aims < 2; aims++ {
		in := &c.Code.Steps[at]
		if in.Op != cards.OpAim || in.Pick.Random || in.Pick.Noun != UnitNoun && (aims > 0 || in.Pick.Noun != HexNoun) {
			break
		}
		if at = in.Next; in.Pick.Noun == HexNoun {
			return 1
		}
	}
	return aims
}

// textInPlay yields each instruction of the cards that can come into a game.
func (c *Content) textInPlay(yield func(*cards.Instruction) bool) {
	texts := slices.Clone(c.Code.Rules)
	for i := range c.InPlay.Kinds.All {
		texts = append(texts, c.Kinds[i].Text)
	}
	for i := range c.InPlay.Commands.All {
		texts = append(texts, c.Commands[i].Text)
	}
	for i := range c.InPlay.LoreCards.All {
		texts = append(texts, c.LoreCards[i].Text)
	}
	for i := range c.InPlay.Goals.All {
		texts = append(texts, c.Goals[i].Text[:]...)
	}
	for at := 1; at < len(c.Code.Steps); at++ {
		if slices.Contains(texts, c.Code.CardAt(cards.Program(at))) && !yield(&c.Code.Steps[at]) {
			return
		}
	}
}
