package battlelore

// step is something that is still to happen. What a and b mean is noted at its kind.
type step struct {
	kind stepKind
	seat seat
	a, b uint8
}

type stepKind uint8

// Decisions. A decision with no legal move is skipped, and one with a single move is made at once.
const (
	chooseScenario stepKind = iota
	deployCard              // a: the card's place in the muster
	placeFord               // a: fords left
	returnCommand
	discardLore // a: cards to keep; b: 1 if they go back into the deck
	playCommand
	orderUnit // a: the order's place on the card; b: units left to order
	cureUnit
	pickMover
	moveUnit // a: unit
	attack
	extraAttack // a: unit
	rerollDice  // b: roll
	commitDice  // b: roll
	standFirm   // b: roll
	aimRetreat  // b: roll
	counter
	followUp
	moveAfterCombat
	useGraveyard // a: unit
	playLore     // a: timing; b: the roll, or the hex where an enemy fell
	aimLore      // a: effectID; b: as for playLore
	aimVolley    // a: effectID; b: hits left
	pushUnit     // a: unit; b: hexes left
	takeLore

	// The rest happen by themselves.
	layOutBoard
	musterArmy
	revealArmies
	dealHands
	beginTurn
	beginOrders
	endOrders
	beginMoves
	beginAttacks
	endAttacks
	endTurn
	strikeTarget
	rollDice      // b: roll
	dealDamage    // b: roll
	countRetreats // b: roll
	gainLore      // b: roll
	endCombat
	woundUnit // a: unit; b: damage
	checkSurvivors

	firstAutomatic = layOutBoard
)

var stepNames = []string{"scenario", "deploy", "ford", "return_command", "discard_lore", "command", "order", "cure", "pick_mover", "move",
	"attack", "extra_attack", "reroll", "commit", "stand_firm", "aim_retreat", "counter", "follow_up", "move_after_combat", "graveyard",
	"play_lore", "aim_lore", "aim_volley", "push", "take_lore"}

const mostSteps = 64

// stack holds the pending steps. It is the hottest part of the game, and a kit.Pile of structs is slower.
type stack struct {
	pending [mostSteps]step
	n       uint
}

func (s *stack) top() *step { return &s.pending[(s.n-1)%mostSteps] }

func (s *stack) pop() step { return *s.drop() }

// drop pops a step and returns the place where it still lies.
func (s *stack) drop() *step {
	s.n--
	return &s.pending[s.n%mostSteps]
}

// next puts a step before all that are pending.
func (s *state) next(first step) {
	s.steps.pending[s.steps.n%mostSteps] = first
	s.steps.n++
}

// queue puts steps before all that are pending, to happen in the order given.
func (s *state) queue(steps ...step) {
	for i := len(steps) - 1; i >= 0; i-- {
		s.next(steps[i])
	}
}
