package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

// ResolvesAs returns the card whose orders a card gives, which is NoCard if there is nothing to copy.
func (g *Game) ResolvesAs(card content.CardID) content.CardID {
	if g.Commands[card].Copies {
		return g.Enemy(g.Active).lastCommand
	}
	return card
}

func (g *Game) offerCommands() {
	for card := range g.Sides[g.Active].CommandHand.Cards.All {
		if g.ResolvesAs(card) != content.NoCard {
			g.moves.Offer(Command, uint8(card), 0)
		}
		g.moves.Offer(OrderOne, uint8(card), 0)
	}
}

func (g *Game) playCommand(card content.CardID, forOneUnit bool) {
	own := &g.Sides[g.Active]
	own.CommandHand.remove(card)
	g.CommandDiscards.Push(card)
	own.lastCommand = g.ResolvesAs(card)
	if forOneUnit {
		g.rec.Rule(content.RuleOrderOne)
		g.Commanding, g.Directive = content.NoCard, *content.OrderOne
		return
	}
	g.rec.Mark(g.stats.commands[card])
	g.Commanding = own.lastCommand
	played := &g.Commands[g.Commanding]
	if g.Directive = played.Directive; played.Rest != cards.End {
		g.Text.Play(CommandFrame(played, g.Active))
	}
	if played.Lore > 0 {
		g.gainLore(g.Active, played.Lore)
	}
}

// CommandFrame returns the text of a command card that is not folded into it.
func CommandFrame(card *content.Command, by board.Seat) cards.Frame {
	f := card.Text.Play(BearerOf(by, 0), cards.Happening{Moment: content.OrderStep, Subject: SeatThing(by)})
	f.At = card.Rest
	return f
}

// Orderable returns the active seat's units that an order can go to and that have none yet.
func (g *Game) Orderable(who content.Audience) Units {
	own := &g.Sides[g.Active]
	units := own.Units
	switch who {
	case content.Anywhere:
	case content.Left, content.Centre, content.Right:
		units = own.inSection[who-content.Left]
	case content.Engaged:
		units = g.unitsOn(own.Occupied.And(g.Enemy(g.Active).Occupied.Spread()))
	case content.Unweakened:
		units = g.unitsWhere(units, func(u *Unit) bool { return !g.WeakOn(u, u.Hex) })
	default:
		units = g.unitsWhere(units, func(u *Unit) bool { return u.Card.Type == content.UnitType(who) })
	}
	return units &^ g.Ordered
}

// CardFor returns the card that gives an order. The line after the card's last holds the orders that lore
// has added, which have none of its bonuses.
func (g *Game) CardFor(line int) *content.Directive {
	if line < len(g.Directive.Orders()) && g.Commanding != content.NoCard {
		return &g.Directive
	}
	return content.OrderOne
}

func (g *Game) orderAt(line int) content.Order {
	switch printed := g.Directive.Orders(); {
	case line < len(printed):
		return printed[line]
	case line == len(printed):
		return content.Order{Who: content.Anywhere, Count: g.extraOrders}
	}
	return content.Order{}
}

func (g *Game) beginOrders() {
	if more := int(g.Sides[g.Active].bonuses[content.OrdersTrait-content.FirstSeatTrait]); more != 0 {
		g.useBoosts(1<<content.OrdersTrait, SeatThing(g.Active))
		g.extraOrders = addUpTo(g.extraOrders, max(more, 0), content.MaxUnits)
		for range -more {
			g.Directive.DropOrder()
		}
	}
	g.giveOrders(0)
}

// giveOrders goes through the orders from a line on. It leaves a choice only where there are more units than
// orders, since an order costs nothing.
func (g *Game) giveOrders(line int) {
	for ; g.orderAt(line).Count > 0; line++ {
		order := g.orderAt(line)
		units := g.Orderable(order.Who)
		if units.Len() > int(order.Count) {
			g.Steps.Push(orderUnits(g.Active, line, order.Count))
			return
		}
		for id := range units.All {
			if g.rec.Narrating() {
				g.rec.Say("order", "Seat %d orders %s", g.Active+1, g.unitName(id))
			}
			g.order(id, g.CardFor(line))
		}
	}
}

func (g *Game) orderChosen(step Step, id UnitID) {
	g.order(id, g.CardFor(step.Line()))
	if !g.repeat(step) {
		g.giveOrders(step.Line() + 1)
	}
}

func (g *Game) order(id UnitID, card *content.Directive) {
	g.Ordered.Add(id)
	u := &g.Units[id]
	u.Attacks, u.extraMove, u.ExtraDice = 1, card.Move, card.Dice
	if card.NoMove {
		g.mayNotMove.Add(id)
	}
	if card.StillAttack {
		g.attackIfStill.Add(id)
	}
	g.raise(content.IsOrdered, id.Thing(), cards.Thing{}, 0)
}

func (g *Game) endOrder(id UnitID) {
	g.Ordered.Remove(id)
	g.unmoved.Remove(id)
	u := &g.Units[id]
	u.Attacks, u.extraMove, u.ExtraDice = 0, 0, 0
}

// offerCures ends the Order step.
func (g *Game) offerCures() {
	if g.Sides[g.Active].Lore < g.CureCostFor(g.Active) {
		return
	}
	for id := range g.Ordered.All {
		for marker, u := content.Blighted, &g.Units[id]; marker <= u.Markers; marker <<= 1 {
			if u.Is(marker) {
				g.moves.Offer(Cure, uint8(id), uint8(marker))
			}
		}
	}
	g.moves.OfferPass(Pass)
}

func (g *Game) cure(id UnitID, marker content.Marker) {
	u := &g.Units[id]
	g.Sides[g.Active].Lore -= g.CureCostFor(g.Active)
	g.useBoosts(1<<content.CureCostTrait, SeatThing(g.Active))
	g.setMarkers(u, u.Markers&^marker)
	if marker == content.Blighted {
		g.rec.Rule(content.RuleBlightCured)
	} else {
		g.rec.Rule(content.RuleCure)
	}
}
