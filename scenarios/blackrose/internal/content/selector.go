package content

import "github.com/augur/augur/sim/cards"

// Anywhere stands for a range or a room that is not given, and AnyKind for a kind of evocation.
const (
	Anywhere = -1
	AnyKind  = -1
)

// Selector is a [cards.Pick] in a form that can be applied to a whole set of models or rooms at once.
type Selector struct {
	Colours Tags
	Filters Filter
	Sort    Sort
	Family  Family
	Kind    int8
	// Range is along a straight row from the caster. Within is in any direction from them, and Near from the target.
	Range, Within, Near, Room int8
	// Acts marks the seats of an each, who do its steps as their own.
	Acts bool
	// Further is nil unless some filters must be tried on one thing after another.
	Further *Further
}

// Further holds a pick's conditions, and the filters that follow a "not".
type Further struct {
	Where, Best cards.Expr
	Wants       int8
	Not         []cards.Term
}

// Every returns the selector without filters.
func Every(sort Sort) Selector {
	return Selector{Sort: sort, Kind: AnyKind, Range: Anywhere, Within: Anywhere, Near: Anywhere, Room: Anywhere}
}

// tagsOf returns those that a filter lists, where the first of its kind has a bit.
func tagsOf(term *cards.Term, first int) (tags Tags) {
	for _, arg := range term.Args {
		if arg != cards.Absent {
			tags |= 1 << (first + int(arg))
		}
	}
	return tags
}

// Narrow adds one of the language's filters.
func (s *Selector) Narrow(term *cards.Term) {
	switch arg := int8(term.Args[0]); filterOp(term.Op) {
	case filterColour:
		s.Colours |= tagsOf(term, 0)
	case filterFamily:
		s.Family = NoFamily + 1 + Family(arg)
	case filterKind:
		s.Kind = arg
	case filterRange:
		s.Range = arg
	case filterWithin:
		s.Within = arg
	case filterNear:
		s.Near = arg
	case filterIn:
		s.Room = arg
	default:
		s.Filters |= 1 << term.Op
	}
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

// Trigger is what a Trap, a task, a rule or a lasting effect waits for.
type Trigger struct {
	Tags        Tags
	Kind        HappeningKind
	Party       cards.Party
	Room, Range int8
	// Least is the smallest amount that counts, and Revealed how many revealed spells must show its elements.
	Least, Revealed uint8
	// OtherSort and OtherFamily, if set, are what the other party must be.
	OtherSort   Sort
	OtherFamily Family
	// Timed marks an "at", whose steps keep their target, and Once a trigger that ends when it fires.
	Timed, Once bool
	// If must hold, and the subject must be among Who, if there is one.
	If  cards.Expr
	Who *Selector
}

// Narrow adds a filter that is about the happening or its room, and reports whether it was one.
func (t *Trigger) Narrow(term *cards.Term) bool {
	switch filterOp(term.Op) {
	case filterColour:
		t.Tags |= tagsOf(term, 0)
	case filterElement:
		t.Tags |= tagsOf(term, firstElementTag)
	case filterType:
		t.Tags |= tagsOf(term, firstTypeTag)
	case filterCause:
		t.Tags |= tagsOf(term, firstCauseTag)
	case filterIn:
		t.Room = int8(term.Args[0])
	case filterRange:
		t.Range = int8(term.Args[0])
	case filterAtLeast:
		t.Least = uint8(term.Args[0])
	case filterRevealed:
		t.Revealed = uint8(term.Args[0])
	case filterOtherSort:
		t.OtherSort = [...]Sort{TheAvatar, ASeat, AnyMage, AnEvocation}[term.Args[1]]
	case filterOtherFamily:
		t.OtherSort, t.OtherFamily = AnEvocation, NoFamily+1+Family(term.Args[1])
	default:
		return false
	}
	return true
}

// Needs reports whether the subject must pass any of some filters.
func (t *Trigger) Needs(filters Filter) bool { return t.Who != nil && t.Who.Only(filters) }
