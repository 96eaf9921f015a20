package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Step is something that is still to happen. Its constructor says which accessors it has.
type Step struct {
	Kind StepKind
	Seat board.Seat
	a, b uint8
}

// StepKind is what a step is for.
type StepKind uint8

// The exported kinds are decisions. The rest happen by themselves.
const (
	ChooseScenario StepKind = iota
	DeployCard
	PlaceFords
	ReturnCommands
	DiscardLore
	PlayCommand
	OrderUnits
	CureUnits
	PickMover
	MoveUnit
	MakeAttacks
	ExtraAttack
	RerollDice
	CommitDice
	StandFirm
	AimRetreat
	MayCounter
	FollowUp
	MoveAfterCombat
	UseGraveyard
	PlayLore
	RunText
	AimVolley
	PushUnit
	LoreStep
	MoveFreely

	layOutBoard
	musterArmy
	revealArmies
	dealHands
	beginTurn
	beginOrders
	beginMoves
	endMoves
	endTurn
	rollAttack
	beginCounter
	rollDice
	dealDamage
	causeRetreats
	gainRolledLore
	endCombat
	woundUnit
	checkSurvivors
	announce
	resolveLore
	settleGame

	firstAutomatic = layOutBoard
)

// StepNames spells the decisions.
var StepNames = []string{"scenario", "deploy", "ford", "return_command", "discard_lore", "command", "order", "cure",
	"pick_mover", "move", "attack", "extra_attack", "reroll", "commit", "stand_firm", "aim_retreat", "counter",
	"follow_up", "move_after_combat", "graveyard", "play_lore", "aim_lore", "aim_volley", "push", "take_lore", "free_move"}

func (kind StepKind) by(seat board.Seat) Step { return Step{Kind: kind, Seat: seat} }

func deployCard(by board.Seat, deployed int) Step { return Step{DeployCard, by, uint8(deployed), 0} }
func (s Step) deployed() int                      { return int(s.a) }

func discardDownTo(by board.Seat, keep int) Step { return Step{DiscardLore, by, uint8(keep), 0} }
func (s Step) cardsToKeep() int                  { return int(s.a) }

func unitStep(kind StepKind, id UnitID) Step  { return Step{kind, id.Seat(), uint8(id), 0} }
func woundLater(id UnitID, damage uint8) Step { return Step{woundUnit, id.Seat(), uint8(id), damage} }
func moveFreely(id UnitID, hexes int) Step {
	return Step{MoveFreely, id.Seat(), uint8(id), uint8(hexes)}
}
func (s Step) hexes() int  { return int(s.b) }
func (s Step) damage() int { return int(s.b) }

// Unit returns the unit that a step is about.
func (s Step) Unit() UnitID { return UnitID(s.a) }

// These steps may be repeated: each counts the fords, orders, hexes or hits that are left.
func placeFords(by board.Seat, left int) Step { return Step{PlaceFords, by, 0, uint8(left)} }
func orderUnits(by board.Seat, line int, left uint8) Step {
	return Step{OrderUnits, by, uint8(line), left}
}
func pushUnit(by board.Seat, id UnitID, left uint8) Step { return Step{PushUnit, by, uint8(id), left} }
func aimVolley(by board.Seat, left uint8) Step           { return Step{AimVolley, by, 0, left} }
func (s Step) left() int                                 { return int(s.b) }

// Line returns the place, on the command card, of the order being given.
func (s Step) Line() int { return int(s.a) }

// repeat puts a step back with one fewer left, and reports false if none is.
func (g *Game) repeat(step Step) bool {
	if step.b--; step.b > 0 {
		g.Steps.Push(step)
	}
	return step.b > 0
}

func rollStep(kind StepKind, by board.Seat, roll rollID) Step { return Step{kind, by, 0, uint8(roll)} }
func (s Step) roll() rollID                                   { return rollID(s.b) }

// RollOf returns the roll that a step is about.
func (g *Game) RollOf(step Step) *Roll { return &g.Rolls[step.roll()] }

// A window is a seat's chance to play a lore card. One that waits beneath other steps is put on the agenda whatever
// the hand holds, which is secret.
func window(by board.Seat, when content.Timing) Step { return Step{PlayLore, by, uint8(when), 0} }

func rollWindow(by board.Seat, when content.Timing, roll rollID) Step {
	return Step{PlayLore, by, uint8(when), uint8(roll)}
}

// windowOn is a window about a fallen unit, or about the seat that plays a card.
func windowOn(by board.Seat, when content.Timing, about uint8) Step {
	return Step{PlayLore, by, uint8(when), about}
}

// Timing returns when a window is.
func (s Step) Timing() content.Timing { return content.Timing(s.a) }

// An announcement raises a moment of card text, about what a window at that moment would be.
func announcement(moment cards.Moment, about uint8) Step {
	return Step{announce, 0, uint8(moment), about}
}
func (s Step) moment() cards.Moment { return cards.Moment(s.a) }
