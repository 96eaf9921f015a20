package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Move is a choice. Its kind says which accessors it has.
type Move kit.Choice[MoveKind]

// MoveKind is what a move does.
type MoveKind uint8

// The kinds of move.
const (
	Pass     MoveKind = iota
	MoveHero          // Hex
	Trade
	Command // Hex
	Explore
	FoundHaven
	BuyItem  // Card
	TryQuest // Card
	Done
	BuyUnit   // Unit
	BuyWall   // Hex
	BuyTower  // Hex
	PlaceUnit // Hex
	KeepFeat  // Card
	March
	MarchWithHero
	LeaveUnit     // Hex, LeftBehind
	Orient        // Mountains
	GiveResource  // Resource, Partner
	TakeResource  // Resource, Partner
	GiveItem      // Card, Partner
	FailQuest     // Card
	DruidByBolt   // Druid
	DruidByAether // Druid
	Reroll
	LoseUnit     // Unit
	GainResource // Resource
	Accept
	DiscardFeat // Card
	DiscardItem // Card
	CallLegion
	CallHorde
	PlaceEnemy     // Hex
	PickHex        // Hex
	PickCard       // Foe
	SetTarget      // Hex
	MoveEnemy      // Hex
	BuyPoint       // Seat
	SharePoint     // Seat
	KeepOmen       // Card
	DismissNemesis // Foe
	UseCard        // Among
	Choose         // Option
)

// MoveNames spells the kinds of move.
var MoveNames = []string{"pass", "move", "trade", "command", "explore", "haven", "market", "quest", "done", "buy_unit",
	"wall", "tower", "place_unit", "keep_feat", "march", "march_with_hero", "leave_unit", "orient", "give_resource",
	"take_resource", "give_item", "fail_quest", "druid_by_bolt", "druid_by_aether", "reroll", "lose_unit",
	"gain_resource", "accept", "discard_feat", "discard_item", "call_legion", "call_horde", "place_enemy", "pick_hex",
	"pick_card", "set_target", "step_enemy", "buy_point", "share_point", "keep_omen", "dismiss_nemesis",
	"use_card", "choose"}

// Unpack takes a move apart.
func Unpack(m sim.Move) Move { return Move(kit.Unpack[MoveKind](m)) }

// Hex returns the hex that is picked.
func (m Move) Hex() board.Hex { return board.Hex(m.A) }

// Card returns the Item, Quest, Feat or Omen.
func (m Move) Card() content.Card { return content.Card(m.A) }

// Unit returns the Unit that is bought or lost.
func (m Move) Unit() content.UnitKind { return content.UnitKind(m.A) }

// LeftBehind returns the Unit that does not answer a Command.
func (m Move) LeftBehind() content.UnitKind { return content.UnitKind(m.B) }

// Mountains returns the edges that a tile's mountains are turned to.
func (m Move) Mountains() board.Edges { return board.Edges(m.A) }

// Resource returns what is gained or changes hands.
func (m Move) Resource() content.Resource { return content.Resource(m.A) }

// Partner returns the other seat in a Trade.
func (m Move) Partner() sim.Actor { return sim.Actor(m.B) }

// Druid returns whose power is used.
func (m Move) Druid() DruidSlot { return DruidSlot(m.A) }

// Foe returns the enemy card that is picked.
func (m Move) Foe() content.FoeID { return content.FoeID(m.A) }

// Seat returns who gains a VP.
func (m Move) Seat() sim.Actor { return sim.Actor(m.A) }

// Option returns the thing, the branch or the number that is picked in card text.
func (m Move) Option() uint8 { return m.A }

// Action returns the action that a move in a turn is, if it is one.
func (m Move) Action() (content.Action, bool) {
	return content.Action(m.Kind - MoveHero), m.Kind >= MoveHero && m.Kind <= TryQuest
}

func (g *Game) offer(kind MoveKind) { g.moves.Add(sim.Move(kind)) }
