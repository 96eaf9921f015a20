package content

import (
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Program is the first instruction of a compiled effect. Instructions are linked, and End ends a program.
type Program = cards.Program

// End is also the program that does nothing.
const End = cards.End

// Instruction is a [cards.Instruction] in the game's own terms, at the same place. Its Op says which of the other
// fields it uses.
type Instruction struct {
	Op     Op
	Amount Amount
	Next   Program
	// Blocks holds the steps in brackets. Those of a branch run on into Next, and a pay has its costs at CostsBlock.
	Blocks [4]Program
	// If is the condition of an if, or that under which a boost holds.
	If cards.Expr
	// Word is the step's main word or row, or one of the words that may stand for a row.
	Word int16
	// Sign is -1 for a boost that reduces.
	Sign    int8
	Pick    Selector
	Trigger Trigger
	// Tags holds by_rose and unseen, and Elements what a reclaim names.
	Tags, Elements             Tags
	Branches, Keep, SpeedBonus uint8
	// Lasts is when a trigger, a boost or a limit ends, unless it holds as long as its card.
	Lasts cards.Duration
	// Reads holds what its amount, its condition and its filters count.
	Reads Quantities

	Again, Unrewarded, Chosen, ThirdMoon, Summoning, ToTop, NotRose bool
	// Fixed marks a boost that can be added to a model once and for all, and Yours one that is for your mage.
	Fixed, Yours bool
	// Noted marks the steps of a rule, or of a card with a limit, which must tell when they do something.
	Noted bool
	// Typed marks text that a user wrote.
	Typed bool
}

// CostsBlock is the block of a pay that takes the costs, and then runs on into the first.
const CostsBlock = 2

// UntilCleanUp reports whether a trigger or a boost ends when the slots are cleared. What waits for a time in the
// round lasts to its very end instead.
func (in *Instruction) UntilCleanUp() bool {
	return in.Lasts.Until == cards.RoundStart && !in.Trigger.Timed
}

// Branch returns the steps that follow a test: those in its first brackets if it holds, and otherwise its else.
func (in *Instruction) Branch(holds bool) Program {
	if holds {
		return in.Blocks[0]
	}
	return in.Blocks[1]
}

// The words that may stand for a Jinx or an Upgrade, and for a kind of evocation.
const (
	WordRandom = -1
	WordChosen = -2

	WordSame     = -1
	WordAnySmall = -2
	WordAny      = -3
)

// The words of a fetch.
const (
	FetchGrimoire = iota
	FetchMemories
	FetchEither
)

// Amount is a number, which may depend on the position.
type Amount struct {
	// Base is the number or, if the amount Varies, the plain number that it starts with.
	Base uint8
	// Extra is added to what the expression gives.
	Extra  int8
	Varies bool
	Expr   cards.Expr
	// Count is set if the expression is just that, which is then quicker to ask for.
	Count Quantity
}

// With returns the amount for a value of its expression.
func (a *Amount) With(value int) int { return max(0, min(value+int(a.Extra), MaxAmount)) }

// Ability is text that holds while its card is in play: that of an evocation, an Upgrade, a Jinx or a form.
type Ability struct {
	Traits [Traits]int8
	// Boosted holds the traits that may be other than 0.
	Boosted kit.Set[Trait]
	// Triggers also holds the boosts that are not fixed.
	Triggers  []Program
	OnArrival Program
	// Typed is set if a user wrote it, and Standing holds all its triggers and boosts.
	Typed    bool
	Standing []Program
}

func (a *Ability) boost(trait Trait, by int8) {
	a.Traits[trait] += by
	a.Boosted.Add(trait)
}

// Task is what puts a cube on a Quest or a Jinx.
type Task struct {
	Triggers []Trigger
	Awaits   HappeningSet
}
