package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Position is all that changes in a game. It is flat, so one assignment copies it. Decks are sets from which a
// card is picked when it is drawn, so the random streams are all that is hidden.
type Position struct {
	luck  [streamCount]sim.Rand
	Steps kit.Agenda[Step, [96]Step]
	Map
	Seats [content.MaxPlayers]Player
	// Scores has the players' VP, and then the enemies'.
	Scores [content.MaxPlayers + 2]int
	Combat Combat

	Chapter     int
	FirstPlayer sim.Actor
	passed      SeatSet
	eventThreat uint8
	// acting is the seat whose turn it is, or noSeat.
	acting sim.Actor
	// event is the place in its deck of this Chapter's.
	event int
	// Hero is the Hero roll in hand, or else the latest.
	Hero HeroRoll
	text cards.State
	// picked is the hex on which a Unit was last given up.
	picked board.Hex

	Enemies    [content.MaxFoes]Enemy
	FoesInPlay content.Foes
	// unseenFoes holds the Legions and Hordes that are in a deck or the box. Only the decks' sizes matter.
	unseenFoes           content.Foes
	deckSize, deckTokens [2]uint8
	// RivalBuried says that an enemy's Graveyard holds pieces of the other enemy.
	RivalBuried   [2]bool
	CapitalFallen bool
	// waitingGroups holds the hexes whose Skeletons, and whose Curses, have still to activate.
	waitingGroups [content.CursePiece + 1]board.Hexes

	tilesLeft                                 content.Cards
	ItemDeck, Market, questDeck, FaceUpQuests content.Cards
	// setAside holds Items, and nextQuest the one that is known to be on top of the deck.
	setAside, nextQuest content.Cards
	// lockedMarket cannot be bought while the card marketLockedBy lives.
	lockedMarket   content.Cards
	marketLockedBy content.FoeID

	DruidCards [content.MaxDruidsInPlay]content.Card
	Aether     [content.MaxDruidsInPlay]uint8
	// WithAether holds the face-up Druids that have any.
	WithAether, oncePerCombat, hiddenDruids kit.Set[DruidSlot]

	OmenDeck, OmensKept content.Cards
	Appeared, slain     content.Foes
	// Kraken is the Arch-Nemesis whose Units the Curses are, while it lives, and otherwise NoFoe.
	Kraken content.FoeID

	stepsDone    int
	over, cutOff bool
}

// Player is what a seat has.
type Player struct {
	// Faction and Hero are rows of their tables.
	Faction, Hero int
	HeroAt        board.Hex
	AP, apLost    int
	// Herdsize is its limit of Units on a hex.
	Herdsize int
	Stock    content.Stock
	// Stacks are the hexes that hold its Units.
	Havens, Stacks   board.Hexes
	Reserve, Removed content.Army
	// Buried has its Units in each enemy's Graveyard.
	Buried [2]content.Army
	Past

	FeatDeck, Feats, flippedFeats    content.Cards
	Items, flippedItems, lockedItems content.Cards
	// Quests are those that it keeps, and underDeck the Feats that are drawn once the others are gone.
	Quests, flippedQuests, underDeck content.Cards
	// UsableItems are face up, and have the attribute that they need.
	UsableItems content.Cards
	lockedBy    content.FoeID
	trained     content.Attributes
	// awaits and boosted cover the text of all its face-up cards.
	awaits  cards.Moments
	boosted cards.Traits
	boosts  [content.TraitRerolls]int8
	// FeatPerks, with those of kept Quests, help every stack. AllPerks adds the Items, which travel with the Hero.
	FeatPerks, AllPerks content.Perks
	// fixedDice are those of the Hero with its cards, but for Guile, whose colour is picked for each roll.
	fixedDice content.Pool
}

// Enemy is a Legion, a Horde or an Arch-Nemesis in play.
type Enemy struct {
	At, Target             board.Hex
	Threat, Tokens, heldAP uint8
	// activationsLeft is for an Arch-Nemesis, which never spends its tokens.
	activationsLeft uint8
	// hunts is the seat whose Havens a Legion targets, or noSeat if its Target stays where it is.
	hunts sim.Actor
}

// SeatSet is a set of seats.
type SeatSet = kit.Set[sim.Actor]

const noSeat sim.Actor = sim.MaxActors - 1

// AllSeats returns the seats at the table.
func (g *Game) AllSeats() SeatSet { return 1<<uint(g.Players) - 1 }

// FactionOf returns a seat's faction.
func (g *Game) FactionOf(seat sim.Actor) *content.Faction { return &g.Factions[g.Seats[seat].Faction] }

// HeroOf returns a seat's Hero.
func (g *Game) HeroOf(seat sim.Actor) *content.Hero { return &g.Heroes[g.Seats[seat].Hero] }

// seatAfter returns the seat that is n places on in turn order, up to once round the table.
func (g *Game) seatAfter(seat sim.Actor, n int) sim.Actor {
	if n += int(seat); n >= g.Players {
		n -= g.Players
	}
	return sim.Actor(n)
}

func (g *Game) isPlayer(actor sim.Actor) bool { return int(actor) < g.Players }
