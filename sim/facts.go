package sim

import (
	"slices"
	"strings"
)

// Fact is a fact's index in [Schema.Facts]. Declare a game's facts as constants.
type Fact uint8

const maxFacts = 256

// FactInfo declares a fact: something that a player could read or work out at the table.
// Every game offers "move", "round", "lead" and "faction".
type FactInfo struct {
	ID string `json:"id"`
	// Meaning is one line for people who write strategies. It gives the unit.
	Meaning string `json:"meaning"`
	// Names makes this a named fact, such as a card, and lists its values in snake_case.
	Names []string `json:"names,omitempty"`
	// Position marks a fact that Survey gives, which is the same for every move.
	Position bool `json:"position,omitempty"`
	// Expected, for a fact in hundredths, is the id under which strategies have it in whole units.
	Expected string `json:"expected,omitempty"`
}

// InHundredths marks a number fact as counted in hundredths. Strategies then have it as expected_ID too, in whole units.
func (f FactInfo) InHundredths() FactInfo {
	f.Expected = "expected_" + strings.TrimPrefix(f.ID, "expected_")
	if f.Expected == f.ID {
		f.Expected += "_whole"
	}
	return f
}

// MoveFact declares a fact that Describe gives. With names, it is a named fact.
func MoveFact(id, meaning string, names ...string) FactInfo {
	return FactInfo{ID: id, Meaning: meaning, Names: names}
}

// PositionFact declares a fact that Survey gives.
func PositionFact(id, meaning string, names ...string) FactInfo {
	return FactInfo{ID: id, Meaning: meaning, Names: names, Position: true}
}

// Facts receives facts from a game and weighs them as they come. A fact not given is 0, or has no name.
type Facts struct {
	score       int64
	weights     [maxFacts]int64
	values      [maxFacts]int32
	nameWeights [maxFacts][]int64
	surveyed    []int32
	detailed    bool
	// watched is nil if every value may be read. Those of them that moves give are also in perMove.
	watched, perMove []Fact
	declared         []FactInfo

	bundles      *Bundles
	bundleScores []int64
	bundleValues [][]Amount
	scores       []int64
}

// Add adds to a number fact.
func (f *Facts) Add(fact Fact, amount int) {
	f.score += f.weights[fact] * int64(amount)
	f.values[fact] += int32(amount)
}

// Flag gives a yes-or-no fact, as 1 or 0.
func (f *Facts) Flag(fact Fact, yes bool) {
	if yes {
		f.Add(fact, 1)
	}
}

// Name gives a named fact, by its index in [FactInfo.Names]. Give it at most once per move.
func (f *Facts) Name(fact Fact, index int) {
	f.score += f.nameWeights[fact][index]
	f.values[fact] = int32(index) + 1
}

// Detailed reports whether anyone reads the single values. If not, Survey may skip the position's facts.
func (f *Facts) Detailed() bool { return f.detailed }

// NewFacts returns a receiver with all weights 0. Only a detailed one can be asked for values.
func NewFacts(declared []FactInfo, detailed bool) *Facts {
	f := &Facts{declared: declared, detailed: detailed, surveyed: make([]int32, len(declared))}
	for i, info := range declared {
		f.nameWeights[i] = make([]int64, len(info.Names))
	}
	return f
}

// Watch tells a detailed receiver that only some facts will be read. The values of the others mean nothing.
func (f *Facts) Watch(facts ...Fact) {
	f.watched, f.perMove, f.bundles = []Fact{}, nil, nil
	for i, info := range f.declared {
		if fact := Fact(i); slices.Contains(facts, fact) {
			if f.watched = append(f.watched, fact); !info.Position {
				f.perMove = append(f.perMove, fact)
			}
		}
	}
}

// SetWeight sets what one unit of a number fact adds to a move's score.
func (f *Facts) SetWeight(fact Fact, weight int32) { f.weights[fact], f.bundles = int64(weight), nil }

// SetNameWeight sets what one name of a named fact adds to a move's score.
func (f *Facts) SetNameWeight(fact Fact, index int, weight int32) {
	f.nameWeights[fact][index] = int64(weight)
}

// Values returns the facts of the position and of the move last weighed, by [Fact]. A named fact holds
// its name's index plus one, or 0 for none. The slice stays the same for the life of the receiver.
func (f *Facts) Values() []int32 { return f.values[:len(f.surveyed)] }
