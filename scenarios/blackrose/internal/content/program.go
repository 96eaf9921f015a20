package content

import "github.com/augur/augur/sim/kit"

// Program is the first instruction of a compiled effect. Instructions are linked, and End ends a program.
type Program uint16

// End is also the program that does nothing.
const End Program = 0

// Instruction is one step of a card's effect. Its Op says which of the other fields it uses.
type Instruction struct {
	Op     Op
	Amount Amount
	Next   Program
	// Blocks holds the steps in brackets. Those of a branch run on into Next.
	Blocks [3]Program
	// Word is the step's main word or row, or one of the words that may stand for a row.
	Word    int16
	Pick    Selector
	Trigger Trigger
	// Tags holds by_rose and unseen.
	Tags Tags
	// Elements holds the one or two that an Enhancement or a reclaim names.
	Elements                          [2]Tags
	Branches, Least, Keep, SpeedBonus uint8

	Not, Again, Unrewarded, Chosen, ThirdMoon, Summoning, ToTop bool
}

// Branch returns the steps that follow a test: those in its first brackets if it holds, and otherwise its else.
func (in *Instruction) Branch(holds bool) Program {
	if holds {
		return in.Blocks[0]
	}
	return in.Blocks[1]
}

// BranchFor returns the steps that follow an if, for a value of its count.
func (in *Instruction) BranchFor(count int) Program {
	return in.Branch((count >= int(in.Least)) != in.Not)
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

// Amount is a number, which may grow with a count.
type Amount struct {
	Base, each, per, limit uint8
	Count                  Quantity
}

// With returns the amount for a value of its count.
func (a *Amount) With(count int) int {
	return min(int(a.Base)+int(a.each)*count/int(a.per), int(a.limit))
}

// Anywhere stands for a range or a room that is not given, and AnyKind for a kind of evocation.
const (
	Anywhere = -1
	AnyKind  = -1
)

// Selector says what an effect may target.
type Selector struct {
	Colours Tags
	Filters Filter
	Sort    Sort
	Family  Family
	Kind    int8
	// Range is along a straight row from the caster, and Near in any direction from the present target.
	Range, Near int8
}

// Only reports whether the selector has any of some filters.
func (s *Selector) Only(filters Filter) bool { return s.Filters&filters != 0 }

// NamesEvocation reports whether it asks for a family or a kind.
func (s *Selector) NamesEvocation() bool { return s.Family != NoFamily || s.Kind != AnyKind }

// Admits reports whether a kind of evocation is of the family, kind and size that it asks for.
func (s *Selector) Admits(kind uint8, card *Evocation) bool {
	return (s.Family == NoFamily || s.Family == card.Family) && (s.Kind == AnyKind || uint8(s.Kind) == kind) &&
		(!s.Only(OnlySmall) || card.Small)
}

// Trigger is what a Trap, a task or a lasting effect waits for.
type Trigger struct {
	Tags        Tags
	Kind        HappeningKind
	Party       Party
	Jinxed      bool
	Room, Range int8
	// Least is the smallest amount that counts, and Revealed how many revealed spells must show its elements.
	Least, Revealed uint8
}

// Ability is text that holds while its card is in play: that of an evocation, an Upgrade, a Jinx or a form.
type Ability struct {
	Traits [Traits]int8
	// Boosted holds the traits that may be other than 0.
	Boosted   kit.Set[Trait]
	Triggers  []Program
	OnArrival Program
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
