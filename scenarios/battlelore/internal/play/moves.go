package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Move is a choice. Its kind says which accessors it has.
type Move kit.Choice[MoveKind]

// MoveKind is what a move does.
type MoveKind uint8

// The kinds of move.
const (
	Pass          MoveKind = iota
	KeepScenario           // Scenario
	Deploy                 // Hex
	MakeFord               // Hex
	ReturnCommand          // Card
	Discard                // Card
	Command                // Card
	OrderOne               // Card
	Order                  // Unit
	Cure                   // Unit, Marker
	Pick                   // Unit
	Go                     // Unit, Hex
	Stay                   // Unit, Hex
	Attack                 // Unit, Target
	Reroll                 // Face
	KeepDice
	Commit  // Ability
	Stand   // Ignored
	Retreat // Direction
	Counter
	Advance   // Unit, Hex
	Pursue    // Unit, Hex
	Graveyard // Unit, Hex
	PlayCard  // Card, and what its opening aims are at: see [Game.LoreFrame]
	Aim       // Option: what card text is aimed at
	Volley    // Unit
	Push      // Unit, Hex
	TakeLore  // Income
	Choose    // Option: a branch or a number of card text
	Use       // Option: a place in [Game.CommitOffers]
)

// MoveNames spells the kinds of move.
var MoveNames = []string{"pass", "scenario", "deploy", "ford", "return_command", "discard_lore", "command", "order_one",
	"order", "cure", "pick", "move", "stay", "attack", "reroll", "keep_dice", "commit", "stand", "retreat", "counter",
	"advance", "pursue", "graveyard", "play_lore", "aim", "volley", "push", "take_lore", "choose", "use"}

// Unpack takes a move apart.
func Unpack(m sim.Move) Move { return Move(kit.Unpack[MoveKind](m)) }

// Scenario returns the scenario card kept.
func (m Move) Scenario() ScenarioCard { return ScenarioCard{content.RowID(m.A), content.RowID(m.B)} }

// Card returns the command or lore card.
func (m Move) Card() content.CardID { return content.CardID(m.A) }

// Unit returns the unit that the move is made with.
func (m Move) Unit() UnitID { return UnitID(m.A) }

// Target returns the unit that is attacked or aimed at.
func (m Move) Target() UnitID { return UnitID(m.B) }

// Option returns the answer to a choice of card text.
func (m Move) Option() uint8 { return m.B }

// Hex returns where something goes.
func (m Move) Hex() board.Hex { return board.Hex(m.B) }

// Marker returns what is cured.
func (m Move) Marker() content.Marker { return content.Marker(m.B) }

// Face returns the result that is rerolled.
func (m Move) Face() content.Face { return content.Face(m.A) }

// Ability returns what a die is committed to.
func (m Move) Ability() content.Ability { return content.Ability(m.A) }

// Ignored returns the number of retreats ignored.
func (m Move) Ignored() uint8 { return m.A }

// Direction returns the way of a retreat.
func (m Move) Direction() board.Offset { return board.Offset(m.A) }

// Income returns the option of the Lore step.
func (m Move) Income() Income { return Income(m.A) }

// OfferedHexes returns the hexes that the legal moves go to.
func (g *Game) OfferedHexes() board.Set { return g.offeredHexes }

func (g *Game) offerHexes(kind MoveKind, what uint8, hexes board.Set) {
	g.offeredHexes = g.offeredHexes.Or(hexes)
	for ; hexes.Any(); hexes = hexes.Rest() {
		g.moves.Offer(kind, what, uint8(hexes.First()))
	}
}

// offerDiscards offers each different card of a hand that holds more than it may keep.
func (g *Game) offerDiscards(kind MoveKind, from *Hand, keep int) {
	if from.Size > keep {
		kit.OfferEach(&g.moves, kind, from.Cards)
	}
}
