package content

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Status is a set of Statuses. A model holds at most one of each.
type Status uint8

// The Statuses.
const (
	Stunned Status = 1 << iota
	Burned
	Poisoned
	Blinded
	Shielded
	Advantaged
	Lucky
	Blessed

	StatusSets = 1 << iota
)

// StatusNames spells the Statuses.
var StatusNames = []string{"stunned", "burned", "poisoned", "blinded", "shielded", "advantaged", "lucky", "blessed"}

// statusNamed returns no Status for any other word.
func statusNamed(name string) Status {
	if i := slices.Index(StatusNames, name); i >= 0 {
		return 1 << i
	}
	return 0
}

// Has reports whether any of some Statuses is held.
func (s Status) Has(other Status) bool { return s&other != 0 }

// First returns the place of the first Status in [StatusNames].
func (s Status) First() int { return bits.TrailingZeros8(uint8(s)) }

// Discard removes a Status and reports whether it was held.
func (s *Status) Discard(other Status) bool {
	held := s.Has(other)
	*s &^= other
	return held
}

func (s Status) String() string {
	var names []string
	for i, name := range StatusNames {
		if s.Has(1 << i) {
			names = append(names, spec.Title(name))
		}
	}
	return strings.Join(names, " and ")
}
