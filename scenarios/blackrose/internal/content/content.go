// Package content declares Black Rose Wars (parameters, tables, ledger and the vocabulary of effects) and compiles a
// scenario into the cards and numbers that a game is played with. Nothing here changes during play.
package content

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Printed numbers, and the most that a position can hold.
const (
	MaxMages   = board.MaxSeats
	Moons      = 3
	EventSlots = 3

	MaxKinds       = 64
	MaxAttachments = 16
	MaxChainQuests = 16
	MaxRoomCards   = 64
	MaxAmount      = 60
	MaxDeck        = 64
	MaxShown       = 8
)

// Deck is any pile of cards, which are rows of their table.
type Deck = kit.Pile[uint8, [MaxDeck]uint8]

// RowSet holds rows of a table of at most 64, such as actions, Jinxes or kinds of evocation.
type RowSet = kit.Set[uint8]

// Content is a compiled scenario.
type Content struct {
	board.Lodge
	// Text is all the card text, and Code its instructions in the game's own terms.
	Text *cards.Code
	Code []Instruction
	// Varying holds the traits with a boost that is not fixed, and Endings the happenings that end something.
	Varying cards.Traits
	Endings HappeningSet
	// Limited is set if some text has a limit, such as once per round.
	Limited  bool
	compiler *compiler

	// Players counts the mages, and Seats the Avatar too. Rose is the actor after the mages.
	Players, Seats       int
	Rose                 sim.Actor
	SchoolOf, MageOf     kit.Seating
	OfferedSchools       []int
	offeredMages         []int
	MageCubes, RoseCubes uint8
	// CubeSlots holds the slots of the Second Moon, Third Moon and Black Rose cubes.
	CubeSlots  [Moons]int32
	Layout     Layout
	RowsInPlay RowsInPlay

	Schools     []School
	Spells      []Spell
	MageCards   []MageCard
	RoomCards   []RoomCard
	Actions     []Action
	Evocations  []Evocation
	Upgrades    []Attachment
	Jinxes      []Attachment
	Forms       []Form
	Quests      []Quest
	ChainQuests []Quest
	Events      []Event
	Commands    []Command
	// Decks holds the decks as they come out of the box.
	Decks struct {
		Forgotten                Deck
		Quests, Events, Commands [Moons]Deck
	}
	UsualActions, BrandActions, DualityActions RowSet
	// These hold what any Trap or Protection, any Chain Quest and any Command waits for.
	TrapsAwait, ChainsAwait, ReactionsAwait HappeningSet

	Momentum     Program
	ChaosEffects [Wild + 1]Program
	ChainCubes   uint8

	// Avatar is nil without one. OtherAvatar is the card that Gigantomachia swaps in.
	Avatar, OtherAvatar *Avatar
	CommandLimit        uint8
	ServantPriority     Priority
	ServantPoints       int
	Rules
	Mention   Mention
	constants [CountRuleNumber - CountEffectCards]int

	// The readings that have a switch.
	EndLatches, ReturnUsesCommand, SubdueCounts, MendInflictsRecovered bool
	ServantTakesSlot, EnlightenmentNeedsBrand                          bool
	// The options of the set-up.
	ShufflesSeats, SteadyCrown, SummonersCrown bool
}

// HasServant reports whether the Avatar has a Servant.
func (c *Content) HasServant() bool { return c.Avatar != nil && c.Avatar.Servant >= 0 }

// Constant returns a quantity that a parameter sets for the stand-in Commands.
func (c *Content) Constant(q Quantity) int { return c.constants[q-CountEffectCards] }

type compiler struct {
	*Content
	scenario *spec.Scenario
	problems spec.Problems
	text     *cards.Compiler
	// extraDamage is added to the damage of the effect being compiled, if it is a stand-in Command's.
	extraDamage int
}

// Compile returns a scenario's content, or what is wrong with it.
func Compile(scenario *spec.Scenario) (*Content, error) {
	c := &compiler{Content: &Content{Code: make([]Instruction, 1, 2048)}, scenario: scenario}
	if c.compileSeats(); len(c.problems) > 0 {
		return nil, c.problems
	}
	c.compiler, c.text = c, cards.NewCompiler(language, c.Players, &c.problems)
	c.Text = c.text.Code()
	c.compileEvocations()
	c.compileSpells()
	c.compileActions()
	c.compileQuests()
	c.compileEvents()
	c.compileMages()
	c.compileRooms()
	c.compileAttachments()
	c.compilePowerBoard()
	c.compileLayout()
	c.compileSeating()
	c.compileLegendary()
	c.compileChaos()
	c.compileRules()
	if c.text.Code(); len(c.problems) > 0 {
		return nil, c.problems
	}
	c.noteEndings()
	c.findRowsInPlay()
	return c.Content, nil
}

func (c *compiler) get(param *spec.Param) spec.Value { return c.scenario.Get(param) }
func (c *compiler) rows(table *spec.Table) spec.Rows { return c.scenario.Rows(table) }

func byteOf(row spec.Row, column string) uint8 { return uint8(row.Get(column).Int()) }
func traitOf(row spec.Row, column string) int8 { return int8(row.Get(column).Int()) }

// stock puts a row's copies in a deck.
func (c *compiler) stock(deck *Deck, card int, row spec.Row) {
	for range row.Get("copies").Int() {
		if deck.Full() {
			c.problems.Add(row.Get("copies").Where, "this takes its deck past %d cards; remove some copies", deck.Len())
			return
		}
		deck.Push(uint8(card))
	}
}
