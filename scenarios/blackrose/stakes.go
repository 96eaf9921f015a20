package blackrose

import (
	"encoding/binary"
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// awards is a payout by place (first, second, lower) and by whether it is shared, and then for a sole holder.
type awards [8]int32

const soleHolder = 6

func awardsOf(p *kit.Payout) (a awards) {
	for i, rivals := range [][]uint8{{1}, {2}, {3}, {3, 2}, {4, 3}, {4, 3, 2}, soleHolder: nil} {
		a[i] = int32(p.Share(2, rivals, -1))
	}
	return a
}

var defeatAwards = awardsOf(&defeatPayout)

// countSet has a bit for each number of cubes that some colour has.
type countSet uint64

func countOf(n uint8) countSet { return 1 << (n % 64) }

func (a *awards) of(count uint8, others countSet) int32 {
	switch above := others >> (count % 64); {
	case count == 0:
		return 0
	case others < 2:
		return a[soleHolder]
	default:
		return a[(above&1+2*countSet(min(bits.OnesCount64(uint64(above>>1)), 2)))&7]
	}
}

// ranking is some cubes as a mage sees them: their own, the leading rival's, and the other colours'.
type ranking struct {
	mine, theirs uint8
	rival        actor
	rest         countSet
}

func rank(counts *[actors]uint8, me actor) (r ranking) {
	r.mine = counts[me]
	others := (uint64(binary.LittleEndian.Uint32(counts[:])) | uint64(binary.LittleEndian.Uint32(counts[actors-4:]))<<(8*(actors-4))) &^ (0xff << (me % 8 * 8))
	for others != 0 {
		shift := bits.TrailingZeros64(others) & 56
		n := uint8(others >> shift)
		if others &^= 0xff << shift; n > r.theirs {
			r.rival = actor(shift / 8)
		}
		r.rest |= countOf(min(n, r.theirs))
		r.theirs = max(n, r.theirs)
	}
	return r
}

// converted returns a ranking after a conversion that takes from the leading rival each time.
func (fc *forecast) converted(counts [actors]uint8, me actor, before ranking, n int) ranking {
	for rival := before.rival; n > 0; n-- {
		if counts[rival]--; n > 1 {
			rival = rank(&counts, me).rival
		}
		counts[me]++
	}
	after := ranking{mine: counts[me], theirs: counts[before.rival], rival: before.rival}
	counts[me], counts[before.rival] = 0, 0
	for _, n := range counts[:fc.rules.rose+1] {
		after.rest |= countOf(n)
	}
	return after
}

// stakes reports how a change of cubes moves a payout, for a mage and for their leading rival there.
// A payout counts by the share, was or will out of whole, that its slots are full.
func (fc *forecast) stakes(own sim.Fact, a *awards, before, after ranking, was, will, whole int32) {
	if before.theirs == 0 {
		fc.addHundredths(own, int(a[soleHolder]*(will-was)*100/whole))
		return
	}
	mine := a.of(after.mine, after.rest|countOf(after.theirs))*will - a.of(before.mine, before.rest|countOf(before.theirs))*was
	theirs := a.of(after.theirs, after.rest|countOf(after.mine))*will - a.of(before.theirs, before.rest|countOf(before.mine))*was
	change := theirs * 100 / whole * fc.scale / 100
	fc.addHundredths(own, int(mine*100/whole))
	fc.note(own+1, change) // each rival_ fact follows its own
	fc.note(factLeaderPoints, change*int32(kit.OneIf(before.rival == fc.outlook.leader)))
}

// roomStakes is stakes for a room. In the last round, a room far from full counts for less.
func (fc *forecast) roomStakes(p place, before, after ranking, total, added int) {
	card := fc.roomCard(p)
	was, will, whole := int32(total), int32(total+added), int32(card.slots)
	if fc.outlook.ending {
		was, will, whole = was*was*was, will*will*will, whole*whole*whole
	}
	fc.stakes(factRoomPoints, &card.awards, before, after, was, will, whole)
}
