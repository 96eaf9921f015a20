package content

import (
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Audience is whom an order may go to.
type Audience uint8

// The values before these are unit types.
const (
	Left = Audience(Caster) + 1 + iota
	Centre
	Right
	Anywhere
	Unweakened
	Engaged
)

// Order is a line of a command card.
type Order struct {
	Who   Audience
	Count uint8
}

// Command is a command card.
type Command struct {
	Entry
	Orders                      []Order
	Move, Dice, Lore            uint8
	NoMove, StillAttack, Copies bool
	// Boosts says whether it changes what the units that it orders can do.
	Boosts bool
	// Printed is the number of orders on the card, where "all" and a copied card count as 3.
	Printed int
}

// CommandPile holds command cards.
type CommandPile = kit.Pile[CardID, [maxCommandDeck]CardID]

// OrderOne is what any card may do instead of its own effect.
var OrderOne = &Command{Orders: []Order{{Anywhere, 1}}}

// NoCard stands for OrderOne, or for no card at all.
const NoCard CardID = 255

// CommandCard returns a row of commands, or OrderOne.
func (c *Content) CommandCard(card CardID) *Command {
	if card == NoCard {
		return OrderOne
	}
	return &c.Commands[card]
}

func (c *compiler) readCommands() {
	size, where := 0, spec.Where{Field: tableCommands.Name}
	for i, row := range c.Scenario.Rows(tableCommands) {
		c.Commands = append(c.Commands, c.readCommand(row))
		copies := row.Get("copies")
		if size += copies.Int(); copies.Source == spec.Yours {
			where = copies.Where
		}
		for range min(copies.Int(), maxCommandDeck-c.CommandDeck.Len()) {
			c.CommandDeck.Push(CardID(i))
		}
	}
	if fewest := 2 * c.CommandDraw; size < fewest || size > maxCommandDeck {
		c.problems.Add(where, "the command deck has %d cards; give it %d (two opening draws) to %d", size, fewest, maxCommandDeck)
	}
}

func (c *compiler) readCommand(row spec.Row) Command {
	card, effect := Command{Entry: entryOf(row)}, row.Get("effect")
	for _, word := range effect.Steps() {
		switch amount := uint8(word.Int("amount")); commandOp(word.Op) {
		case commandOrder:
			card.Orders = append(card.Orders, Order{Audience(word.Int("who")), uint8(word.IntOr("count", MaxUnits))})
			card.Printed += word.IntOr("count", 3)
		case commandMove:
			card.Move += amount
		case commandDice:
			card.Dice += amount
		case commandLore:
			card.Lore += amount
		case commandNoMove:
			card.NoMove = true
		case commandStillAttack:
			card.StillAttack = true
		case commandCopy:
			card.Copies, card.Printed = true, 3
		}
	}
	card.Boosts = card.NoMove || card.StillAttack || card.Move+card.Dice > 0
	switch n := len(effect.Steps()); {
	case card.Copies && n > 1:
		c.problems.Add(effect.Where, `"copy last card" must be the whole effect; remove the other steps`)
	case !card.Copies && len(card.Orders) == 0:
		c.problems.Add(effect.Where, `the card orders nobody; add a step such as "order 2 left"`)
	case n > 2*MaxEffects:
		c.problems.Add(effect.Where, "the effect has %d steps; give at most %d", n, 2*MaxEffects)
	}
	return card
}
