package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Printed numbers.
const (
	// Actors counts the mages and the Rose.
	Actors         = content.MaxMages + 1
	SpellSlots     = 4
	EvocationSlots = 3
	quickSlot      = 0
	actionTokens   = 2
	librarySchools = 6
)

const (
	setupStream sim.Purpose = iota
	libraryStream
	questStream
	eventStream
	commandStream
	chanceStream
	grimoireStream // one for each mage
	seatStream     = grimoireStream + content.MaxMages
	streams        = seatStream + 1
)

// Position is all that changes in a game, but for the pending steps. It is flat, so one assignment copies it.
type Position struct {
	Random [streams]sim.Rand
	Points [Actors]int32
	Pools  [Actors]uint8

	Crown, firstMage sim.Actor
	// Cells holds each actor's, and beforeAvatar is the mage whom the Avatar follows in the play order.
	Cells        [Actors]board.Place
	beforeAvatar sim.Actor
	// Moon counts from 0, and Round from 1.
	Moon, Round uint8
	// part indexes turnParts, and magesDone counts those who have done it.
	part, magesDone uint8
	// Studying is set for the Study and Preparation Phases.
	Studying bool
	// acting is set from the Action Phase to the end of the round.
	acting                bool
	ReachedEnd, over, cut bool
	winners               sim.ActorSet
	stepsTaken            int32
	activations           [content.Moons]int16

	Models          [NoModel + 1]Model
	InPlay, InLodge ModelSet
	Occupants       [board.Places]ModelSet
	Occupied        board.RoomSet
	// rarelyBoosted holds the models that have had a fixed boost of a rare trait.
	rarelyBoosted          ModelSet
	KindsOut               [content.MaxKinds]uint8
	jinxesOut, upgradesOut copiesOut

	Rooms                               [board.Rooms]Room
	OfColour                            [content.Colours]board.RoomSet
	Throne                              board.Place
	Rebuilt, Used, Vastum, Fate, Sealed board.RoomSet
	rebuiltAtStart                      board.RoomSet

	Mages [Actors]Mage

	Library       [librarySchools]Supply
	LibrarySchool [librarySchools]uint8
	LibraryDecks  uint8
	Forgotten     content.Deck
	RemovedSpells uint8
	// Shown holds the cards that a mage has drawn to choose among.
	Shown                  kit.Pile[uint8, [maxShown]uint8]
	QuestDecks, EventDecks [content.Moons]Supply
	// EventBoard holds 1 more than each Event's row, or 0.
	EventBoard                   [content.EventSlots]uint8
	Chains                       [content.MaxChainQuests][Actors]uint8
	chainsCompleted, ChainsEnded content.RowSet

	CommandDecks, usedCommands                 [content.Moons]content.Deck
	commandsPlayed                             uint8
	enraged                                    bool
	servantKind, servantLives, subduedTrophies uint8
	enlightened                                sim.ActorSet

	Watchers      [maxWatchers]Watcher
	watchersInUse kit.Set[uint8]
	Watching      [content.HappeningKinds]kit.Set[uint8]
	// boosts holds the watchers that are boosts.
	boosts     kit.Set[uint8]
	armedMages sim.ActorSet
	// cardsAwait holds what the rules, the Chain Quests, the Commands and, if any is armed, the Traps could wait for.
	cardsAwait content.HappeningSet

	// Of the spell being cast: who ignores it, who has been told that it is aimed at them, and whom it has picked.
	immune, warned, picked ModelSet
	// Of the latest push, and the latest conversion.
	trapsSprung, roseConverted uint8

	// Kept holds the card text's tallies, limits and dice. deeds counts what limited text and rules have done.
	Kept  cards.State
	deeds int16
}

// Room is a place in the Lodge.
type Room struct {
	Instability Cubes
	Card        uint8
}

// SlotState says what lies in a spell slot.
type SlotState uint8

// The states, in the order in which a spell goes through them.
const (
	Empty SlotState = iota
	Laid
	Armed
	Revealed
)

// Slot is the Quick slot or a numbered one.
type Slot struct {
	Card, Side uint8
	State      SlotState
}

// Mage is a player's sheet. The Avatar has one too, for its Jinxes, Trophies and Quests.
type Mage struct {
	Card, School             uint8
	Hand, Grimoire, Memories content.Deck
	// SeenTop counts the cards on top of their Grimoire that they put there.
	SeenTop uint8
	Slots   [SpellSlots]Slot
	// ArmedFor holds what their armed spells wait for.
	ArmedFor                       content.HappeningSet
	spellsOwned, PersonalsReceived uint8

	Quests    kit.Pile[HeldQuest, [12]HeldQuest]
	Jinxes    content.RowSet
	JinxCubes [content.MaxAttachments]uint8
	Tasks     Tasks

	Tokens, Solved, Defeats uint8
	Trophies                [Actors]uint8
	// DamagedBy holds all who have ever placed damage on them.
	DamagedBy sim.ActorSet
	// Boosts and Granted last until Clean-up.
	Boosts  [content.Traits]int8
	Granted content.RowSet
	// Form and Pact are 1 more than the rows of the form and of the spell that gave it, or 0.
	Form, Pact                     uint8
	CubesOnAvatar, LockedCubes     uint8
	Duality, ChampionTokens, Brand uint8
}

// Supply is a deck in no known order, with its discards.
type Supply struct{ Cards, Discards content.Deck }

func (s *Supply) empty() bool { return s.Cards.Len()+s.Discards.Len() == 0 }

func (s *Supply) draw(random *sim.Rand) uint8 {
	if s.Cards.Len() == 0 {
		kit.Pour(&s.Discards, &s.Cards)
	}
	return s.Cards.TakeRandom(random)
}

// Face returns the side of a spell that a slot holds.
func (g *Game) Face(slot Slot) *content.Side { return &g.Spells[slot.Card].Sides[slot.Side] }

// RoomCard returns the tile of a room.
func (g *Game) RoomCard(room board.Place) *content.RoomCard { return &g.RoomCards[g.Rooms[room].Card] }

const maxCount = 250

// Raised returns a count after a change, within what a byte can hold.
func Raised(count uint8, by int) uint8 { return uint8(max(0, min(int(count)+by, maxCount))) }
