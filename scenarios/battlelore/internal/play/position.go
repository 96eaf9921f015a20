package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Position is all that changes in a game. It is flat, so one assignment copies it.
type Position struct {
	Steps kit.Agenda[Step, [64]Step]
	ThisTurn
	Combat
	Sides [board.Seats]Side
	Units [board.Seats * content.MaxUnits]Unit
	// At gives the unit on an occupied hex.
	At      [board.Numbers]UnitID
	Terrain [board.TerrainKinds]board.Set
	// Land has the hexes that are not water.
	Land, Banners board.Set

	CommandLuck                  sim.Rand
	CommandPile, CommandDiscards content.CommandPile

	Round         int
	Active, first board.Seat
	// LaidOut and Revealed say whether the scenario cards, and then the armies, have been shown.
	LaidOut, Revealed bool
	ending            ending
	winner            board.Seat
	// concluding is set while the text of the game's end runs.
	concluding bool
	// owed has the units that attack again once the present combat is over.
	owed Units

	TextState cards.State
}

// ThisTurn is what is forgotten when a turn ends.
type ThisTurn struct {
	Ordered, unmoved, moved, attacked, pursued Units
	// The command card forbids some to move, and lets some attack again if they do not.
	mayNotMove, attackIfStill Units
	// Commanding is the card whose orders are given, and Directive what those have come to.
	Commanding  content.CardID
	Directive   content.Directive
	extraOrders uint8
	surge       [board.Seats]uint8
	// marched has how far each unit has moved.
	marched    [board.Seats * content.MaxUnits]uint8
	TrueArrows bool
}

// Side is all that belongs to one seat.
type Side struct {
	DiceLuck, LoreLuck, ArmyLuck sim.Rand

	Army
	// Banners are its faction banners, and Denied the hexes that its goal must keep the enemy from.
	Banners, Denied board.Set
	// scored has the banners that it was the last to score.
	scored board.Set

	VP, Lore int
	// AttacksMade counts its attacks in the game, and Attackers has the units that made one in its latest turn.
	AttacksMade int
	Attackers   Units
	// losses counts its eliminated units, and the others its Graveyards that cards have placed and that have been used.
	losses, gravesPlaced, gravesUsed int
	bonuses                          [content.SeatBonuses]int8
	// Playing is its lore card, between being paid for and taking effect.
	Playing cards.Frame
	paid    uint8

	CommandHand, LoreHand  Hand
	LorePile, LoreDiscards content.LorePile
	// seen has the lore cards of which the opponent has seen one copy, then two.
	seen        [content.MaxCopies]kit.Set[content.CardID]
	lastCommand content.CardID
	vpSteps     uint8
	playedLore  bool

	Faction  content.FactionID
	LoreDeck content.RowID
	Scenario ScenarioCard
	Drawn    kit.Pile[ScenarioCard, [content.MaxScenarioDraw]ScenarioCard]
	// chosen and Mustered say how far its secret set-up has come.
	chosen, Mustered bool
}

// Army is what a side has mustered and deployed, which is secret until both are revealed.
type Army struct {
	// Units has those on the board, and inSection those on its left, in its centre and on its right.
	Units                                   Units
	inSection                               [3]Units
	Occupied, Graveyards, Plaguelands, Tent board.Set
	// flankers has the hexes of the units with Flanking.
	flankers board.Set
	// withText has the units on the board that have triggers or boosts.
	withText Units
	Muster   content.Muster
	list     content.RowID
}

// Hand holds cards in no order.
type Hand struct {
	// Cards has each card that is held at all.
	Cards  kit.Set[content.CardID]
	Copies [content.MaxCards]uint8
	Size   int
}

func (h *Hand) add(card content.CardID) {
	h.Cards.Add(card)
	h.Copies[card]++
	h.Size++
}

func (h *Hand) remove(card content.CardID) {
	if h.Copies[card]--; h.Copies[card] == 0 {
		h.Cards.Remove(card)
	}
	h.Size--
}

// All yields every card, once for each copy.
func (h *Hand) All(yield func(content.CardID) bool) {
	for card := range h.Cards.All {
		for range h.Copies[card] {
			if !yield(card) {
				return
			}
		}
	}
}

// Losses returns how many of its units have been eliminated.
func (s *Side) Losses() int { return s.losses }

// Enemy returns the side that a seat plays against.
func (p *Position) Enemy(of board.Seat) *Side { return &p.Sides[of.Other()] }

// Occupied returns the hexes of both sides' units.
func (p *Position) Occupied() board.Set { return p.Sides[0].Occupied.Or(p.Sides[1].Occupied) }
