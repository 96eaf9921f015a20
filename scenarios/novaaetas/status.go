package novaaetas

import (
	"math/bits"
	"slices"
)

// status is a set of Statuses. A model holds at most one of each.
type status uint8

const (
	stunned status = 1 << iota
	burned
	poisoned
	blinded
	shielded
	advantaged
	lucky
	blessed
)

// The boons are the last four Statuses.
const boonKinds = 4

// boons numbers the boons of a set, for a table.
func (s status) boons() int { return int(s >> boonKinds) }

func boonsFrom(number int) status { return status(number << boonKinds) }

var statusNames = []string{"stunned", "burned", "poisoned", "blinded", "shielded", "advantaged", "lucky", "blessed"}

// statusNamed returns no Status for any other word.
func statusNamed(name string) status {
	if i := slices.Index(statusNames, name); i >= 0 {
		return 1 << i
	}
	return 0
}

func (s status) has(other status) bool { return s&other != 0 }

func (s status) index() int { return bits.TrailingZeros8(uint8(s)) }

// discard removes a Status and reports whether it was held.
func (s *status) discard(other status) bool {
	held := s.has(other)
	*s &^= other
	return held
}
