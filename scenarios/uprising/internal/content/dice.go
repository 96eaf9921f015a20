package content

import (
	"math/bits"
	"strings"
)

const (
	// MaxDice is the most kinds of die.
	MaxDice = 8
	// DieFaces is the number of faces on each.
	DieFaces = 6
	// MaxHeroDice is the most dice that a Hero rolls; further ones from cards are ignored.
	MaxHeroDice = 15
	// maxPool is the most dice that a cell may list.
	maxPool = 10
	// maxGoal is the most of a symbol that a roll can be asked for.
	maxGoal = 7
)

// Colour is a row of the dice table. Lower ones are the better dice.
type Colour uint8

// Pool counts dice, a byte for each colour, so that pools add with + and multiply with *.
type Pool uint64

// DiceOf returns a pool of one colour.
func DiceOf(colour Colour, n int) Pool { return Pool(n) << (8 * colour) }

// Count returns the number of dice of a colour.
func (p Pool) Count(colour Colour) int { return int(uint8(p >> (8 * colour))) }

// Size returns the number of dice. The multiplication sums the counts in the top byte.
func (p Pool) Size() int { return int(p * 0x0101010101010101 >> 56) }

func (p Pool) first() Colour { return Colour(bits.TrailingZeros64(uint64(p)) / 8) }

func (p Pool) last() Colour { return Colour((bits.Len64(uint64(p)) - 1) / 8) }

// All yields the dice one by one, the best first.
func (p Pool) All(yield func(Colour) bool) {
	for p != 0 && yield(p.first()) {
		p -= DiceOf(p.first(), 1)
	}
}

// Top returns the best n dice.
func (p Pool) Top(n int) Pool {
	for p.Size() > n {
		p -= DiceOf(p.last(), 1)
	}
	return p
}

// Best returns the best die, if there is any.
func (p Pool) Best() Pool { return min(p, DiceOf(p.first(), 1)) }

// Symbols is what a face or a whole roll shows.
type Symbols struct{ Skulls, Shields, Bolts int }

// Symbol is a Skull, a Shield or a Bolt.
type Symbol uint8

// The symbols.
const (
	Skull Symbol = iota
	Shield
	Bolt
	SymbolKinds
)

// Of returns the count of one symbol, to read or change.
func (s *Symbols) Of(symbol Symbol) *int { return [...]*int{&s.Skulls, &s.Shields, &s.Bolts}[symbol] }

// Plus returns what two faces or rolls show together.
func (s Symbols) Plus(other Symbols) Symbols {
	return Symbols{s.Skulls + other.Skulls, s.Shields + other.Shields, s.Bolts + other.Bolts}
}

// Total returns the number of symbols.
func (s Symbols) Total() int { return s.Skulls + s.Shields + s.Bolts }

// Die is the die of one colour.
type Die struct {
	Name      string
	Letter    rune
	Faces     [DieFaces]Symbols
	InMarshes Colour
}

// AllFaces returns the symbols on the six faces together.
func (d *Die) AllFaces() (all Symbols) {
	for _, face := range d.Faces {
		all = all.Plus(face)
	}
	return all
}

// Dice holds the game's dice, and those that no card lists.
type Dice struct {
	// Colours is indexed by [Colour].
	Colours []Die
	// AttributeDice holds the die that each attribute rolls. Guile may have a choice of several.
	AttributeDice     [NoAttribute]Pool
	TowerDie, WallDie Pool
}

// Letters writes a pool as the tables do.
func (d *Dice) Letters(dice Pool) string {
	if dice == 0 {
		return "no dice"
	}
	var text strings.Builder
	for colour := range dice.All {
		text.WriteRune(d.Colours[colour].Letter)
	}
	return text.String()
}

// Goals is a test of a Hero roll, which must meet as many goals as are Needed. A goal of 0 is not set.
type Goals struct{ Skulls, Shields, Bolts, Symbols, Needed uint8 }

// MetBy reports whether a roll passes.
func (g Goals) MetBy(shown Symbols) bool {
	var met uint8
	try := func(goal uint8, count int) {
		if goal > 0 && count >= int(goal) {
			met++
		}
	}
	try(g.Skulls, shown.Skulls)
	try(g.Shields, shown.Shields)
	try(g.Bolts, shown.Bolts)
	try(g.Symbols, shown.Total())
	return met >= g.Needed
}

// Only returns the test of one of the goals, which no roll passes if it is not set.
func (g Goals) Only(symbol Symbol) Goals {
	return [...]Goals{{Skulls: g.Skulls, Needed: 1}, {Shields: g.Shields, Needed: 1}, {Bolts: g.Bolts, Needed: 1}}[symbol]
}

// Beyond returns what further dice must still show. A goal of any symbols is left out.
func (g Goals) Beyond(shown Symbols) Goals {
	for symbol, goal := range [...]*uint8{&g.Skulls, &g.Shields, &g.Bolts} {
		count := *shown.Of(Symbol(symbol))
		if *goal > 0 && count >= int(*goal) {
			g.Needed = max(g.Needed, 1) - 1
		}
		*goal = uint8(max(0, int(*goal)-count))
	}
	return g
}

// Certain is a chance of 1.
const Certain = 1 << 15

// Chance returns the chance, out of Certain, that up to MaxHeroDice dice pass. A goal of any symbols is left out.
func (d *Dice) Chance(dice Pool, goals Goals) int {
	goals.Symbols = 0
	// Symbols past a goal change nothing, so each count stops there.
	most := Symbols{int(goals.Skulls), int(goals.Shields), int(goals.Bolts)}
	var ways [maxGoal + 1][maxGoal + 1][maxGoal + 1]int64
	waysTo := func(s Symbols) *int64 {
		return &ways[min(s.Skulls, most.Skulls)][min(s.Shields, most.Shields)][min(s.Bolts, most.Bolts)]
	}
	ways[0][0][0] = 1
	for colour := range dice.All {
		// A die only raises the counts, so going downwards needs no second table.
		for shown := range most.downToBlank {
			if n := *waysTo(shown); n > 0 {
				*waysTo(shown) = 0
				for _, face := range &d.Colours[colour].Faces {
					*waysTo(shown.Plus(face)) += n
				}
			}
		}
	}
	var passing, all int64
	for shown := range most.downToBlank {
		all += *waysTo(shown)
		if goals.MetBy(shown) {
			passing += *waysTo(shown)
		}
	}
	return int(passing * Certain / all)
}

// downToBlank yields every roll that shows no more of any symbol, the highest first.
func (s Symbols) downToBlank(yield func(Symbols) bool) {
	for skulls := s.Skulls; skulls >= 0; skulls-- {
		for shields := s.Shields; shields >= 0; shields-- {
			for bolts := s.Bolts; bolts >= 0; bolts-- {
				if !yield(Symbols{skulls, shields, bolts}) {
					return
				}
			}
		}
	}
}
