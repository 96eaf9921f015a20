package content

import (
	"github.com/augur/augur/sim/cards"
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

var otherSpellings = [...]Audience{Audience(archer), Audience(elite), Audience(Legend), Audience(Caster),
	Centre, Anywhere, Anywhere}

func audienceOf(in *cards.Instruction) Audience {
	if who := Audience(in.Args[0]); who <= Engaged {
		return who
	}
	return otherSpellings[Audience(in.Args[0])-Engaged-1]
}

// Order is a line of a command card.
type Order struct {
	Who   Audience
	Count uint8
}

// Directive is the orders of a command card, and their bonuses.
type Directive struct {
	lines               [maxOrderLines]Order
	used                uint8
	Move, Dice          uint8
	NoMove, StillAttack bool
	// Boosts says whether it changes what the units that it orders can do.
	Boosts bool
}

const maxOrderLines = 10

// OrdersAnywhere returns so many orders, with no bonus.
func OrdersAnywhere(n int) Directive {
	return Directive{lines: [maxOrderLines]Order{{Anywhere, uint8(n)}}, used: 1}
}

// Orders returns its lines.
func (d *Directive) Orders() []Order { return d.lines[:d.used] }

// Add takes in one of the verbs before OrderMore.
func (d *Directive) Add(in *cards.Instruction, amount int) {
	switch verb := VerbOf(in); verb {
	case GiveOrders, OrderAll:
		if verb == OrderAll {
			amount = MaxUnits
		}
		if amount > 0 && d.used < maxOrderLines {
			d.lines[d.used] = Order{audienceOf(in), uint8(amount)}
			d.used++
		}
	case OrdersMove:
		d.Move = min(d.Move+uint8(amount), MaxBoost)
	case OrdersDice:
		d.Dice = min(d.Dice+uint8(amount), 2*MaxBoost)
	case OrdersStay:
		d.NoMove = true
	case OrdersAttackIfStill:
		d.StillAttack = true
	}
	d.Boosts = d.NoMove || d.StillAttack || d.Move+d.Dice > 0
}

// DropOrder takes away the last order, unless it is the only one.
func (d *Directive) DropOrder() {
	if d.used > 1 || d.lines[0].Count > 1 {
		if d.lines[d.used-1].Count--; d.lines[d.used-1].Count == 0 {
			d.used--
		}
	}
}

// Command is a command card. The plain orders and lore at the start of its text are folded into it, so that bots can
// plan with them.
type Command struct {
	Entry
	Directive
	Lore   int
	Copies bool
	// Printed is the number of orders on the card, where "all" and a copied card count as 3.
	Printed int
	Text    *cards.Card
	// Rest is the first step of its text that is not folded in.
	Rest cards.Program
}

// CommandPile holds command cards.
type CommandPile = kit.Pile[CardID, [maxCommandDeck]CardID]

// OrderOne is what any card may do instead of its own effect.
var OrderOne = new(OrdersAnywhere(1))

// NoCard stands for OrderOne, or for no card at all.
const NoCard CardID = 255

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
	text := cards.Cell(row, "effect")
	card := Command{Entry: entryOf(row), Text: c.text.Played(text, c.implying(impliedInCommands, ofAnArmy(OrderStep)))}
	if card.Copies = len(card.Text.Keywords) > 0; card.Copies && len(text.Value.Steps()) > 1 {
		c.problems.Add(text.Value.Where, `"copy last card" must be the whole effect; remove the other steps`)
	}
	return card
}

// foldCommands also refuses a card that gives no orders and does nothing else, or that has too many lines of them.
func (c *compiler) foldCommands() {
	for i, row := range c.Scenario.Rows(tableCommands) {
		card := &c.Commands[i]
		for card.Rest = card.Text.Start; c.fold(card, &c.Code.Steps[card.Rest]); {
			card.Rest = c.Code.Steps[card.Rest].Next
		}
		lines := c.countPrinted(card)
		c.CommandsHaveText = c.CommandsHaveText || card.Rest != cards.End
		switch where := row.Get("effect").Where; {
		case lines == 0 && !card.Copies && (card.Rest == cards.End || card.Boosts):
			c.problems.Add(where, `the card orders nobody; add a step such as "order 2 left"`)
		case lines > maxOrderLines:
			c.problems.Add(where, "the card has %d orders; give at most %d", lines, maxOrderLines)
		}
	}
}

func (c *compiler) fold(card *Command, in *cards.Instruction) bool {
	amount, constant := c.Code.Constant(in.Amount)
	switch {
	case in.Op != cards.OpVerb || !constant:
		return false
	case VerbOf(in) == GainLore:
		card.Lore += amount
	case VerbOf(in) < OrderMore:
		card.Add(in, amount)
	default:
		return false
	}
	return true
}

// countPrinted sets a card's Printed, and returns the number of its steps that give orders.
func (c *compiler) countPrinted(card *Command) (lines int) {
	const many = 3
	card.Printed = many * kit.OneIf(card.Copies)
	for at := 1; at < len(c.Code.Steps); at++ {
		in := &c.Code.Steps[at]
		if c.Code.CardAt(cards.Program(at)) != card.Text || in.Op != cards.OpVerb || VerbOf(in) > OrderAll {
			continue
		}
		amount, constant := c.Code.Constant(in.Amount)
		if !constant || VerbOf(in) == OrderAll {
			amount = many
		}
		lines, card.Printed = lines+1, card.Printed+amount
	}
	return lines
}
