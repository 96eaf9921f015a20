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

// The Statuses that harm, and those that help.
const (
	Harms = Stunned | Burned | Poisoned | Blinded
	Boons = Shielded | Advantaged | Lucky | Blessed
)

// StatusNames spells the Statuses.
var StatusNames = []string{"stunned", "burned", "poisoned", "blinded", "shielded", "advantaged", "lucky", "blessed"}

var statusGroups = map[string]Status{"harms": Harms, "boons": Boons, "statuses": Harms | Boons}

// statusNamed returns no Status for a word that names neither one nor a group.
func statusNamed(name string) Status {
	if i := slices.Index(StatusNames, name); i >= 0 {
		return 1 << i
	}
	return statusGroups[name]
}

// Has reports whether any of some Statuses is held.
func (s Status) Has(other Status) bool { return s&other != 0 }

// Len returns the number of Statuses.
func (s Status) Len() int { return bits.OnesCount8(uint8(s)) }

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
