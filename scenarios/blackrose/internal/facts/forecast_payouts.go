package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// countSet holds each number of cubes that some colour has, which may be 0.
type countSet = kit.Set[uint8]

// awards is a kit.Payout as a table: by the number of higher counts, up to 2, and by whether the place is shared.
// Each cube that is forecast needs four awards.
type awards struct {
	sole    int32
	byPlace [3][2]int32
}

func awardsOf(payout *kit.Payout) awards {
	among := func(rivals ...uint8) int32 { return int32(payout.Share(2, rivals, -1)) }
	return awards{among(), [3][2]int32{{among(1), among(2)}, {among(3), among(2, 3)}, {among(3, 4), among(2, 3, 4)}}}
}

// of returns the award for a count among the others.
func (a *awards) of(count uint8, others countSet) int32 {
	atLeast := others >> count
	award := a.byPlace[min((atLeast>>1).Len(), 2)][atLeast&1]
	if others <= 1 {
		award = a.sole
	}
	if count == 0 {
		award = 0
	}
	return award
}

// ranking is some cubes as a mage sees them: their own, the leading rival's, and the other colours'.
type ranking struct {
	mine, theirs uint8
	rival        sim.Actor
	rest         countSet
}

// rank counts for the mage the cubes that their effect has placed earlier.
func (d *Describer) rank(cubes *play.Cubes, me sim.Actor, earlier int) (r ranking) {
	if r.mine = cubes.Of[me] + uint8(earlier); cubes.Of[me] == cubes.Total {
		return r
	}
	for colour := range d.Rose + 1 {
		n := cubes.Of[colour] * uint8(kit.OneIf(colour != me))
		if n > r.theirs {
			r.rival = colour
		}
		r.rest.Add(min(n, r.theirs))
		r.theirs = max(n, r.theirs)
	}
	return r
}

// paid returns the awards of the mage and of the leading rival.
func (r ranking) paid(a *awards) (mine, theirs int32) {
	return a.of(r.mine, r.rest|1<<r.theirs), a.of(r.theirs, r.rest|1<<r.mine)
}

func (r ranking) adding(n int) ranking {
	r.mine += uint8(n)
	return r
}

// converting returns a ranking after a conversion that takes from the leading rival each time.
func (d *Describer) converting(cubes play.Cubes, me sim.Actor, before ranking, n int) ranking {
	cubes.Of[before.rival]--
	for range n - 1 {
		cubes.Of[d.rank(&cubes, me, 0).rival]--
	}
	after := ranking{mine: before.mine + uint8(n), theirs: cubes.Of[before.rival], rival: before.rival}
	for colour := range d.Rose + 1 {
		if colour != me && colour != before.rival {
			after.rest.Add(cubes.Of[colour])
		}
	}
	return after
}

func (d *Describer) defeatPayout(before, after ranking, was, will, health int) {
	d.payout(DefeatPoints, RivalDefeatPoints, &d.defeatAwards, before, after, int32(was), int32(will), int32(health))
}

// roomPayout counts a room that is far from full for less in the last round.
func (d *Describer) roomPayout(room place, before, after ranking, total, added int) {
	card := d.Rooms[room].Card
	was, will, full := int32(total), int32(total+added), int32(d.RoomCards[card].Slots)
	if d.lastRound {
		was, will, full = was*was*was, will*will*will, full*full*full
	}
	d.payout(RoomPoints, RivalRoomPoints, &d.rooms[card].awards, before, after, was, will, full)
}

// payout reports how a change of cubes moves what they will pay a mage and their leading rival there. An award counts
// by the share of the slots that is filled: was, and then will, out of full.
func (d *Describer) payout(own, rivals sim.Fact, a *awards, before, after ranking, was, will, full int32) {
	if before.theirs == 0 {
		d.addHundredths(own, int(a.sole*(will-was)*whole/full))
		return
	}
	mineWas, theirsWas := before.paid(a)
	mineWill, theirsWill := after.paid(a)
	mine, theirs := mineWill*will-mineWas*was, theirsWill*will-theirsWas*was
	change := theirs * whole / full * d.scale / whole
	d.addHundredths(own, int(mine*whole/full))
	d.note(rivals, change)
	d.note(LeaderPoints, change*int32(kit.OneIf(before.rival == d.leader)))
}
