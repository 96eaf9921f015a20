package uprising

import "github.com/augur/augur/sim/kit"

// menace is where the enemy cards are heading. It holds from one decision to the next until it is forgotten.
type menace struct {
	// menaced holds the hexes that cards are on course for, and menacedBy the first to get to each.
	menaced   hexes
	menacedBy [noHex + 1]foeID
	// stake is the VP that the Havens on a card's course would still score.
	stake [noFoe + 1]int16
	// watched holds the hexes whose Units could turn a card aside. It is empty once the menace is forgotten.
	watched hexes
}

// forget must follow all that could change an enemy, a hex or a player's cards. Only calmMoves and the
// passing of the turn are exempt.
func (m *menace) forget() { m.watched = 0 }

// calmMoves has a bit for each verb that changes no more than Heroes' places, Units, resources and AP.
const calmMoves uint64 = 1<<pass | 1<<moveHero | 1<<trade | 1<<command | 1<<finish | 1<<buyUnit | 1<<placeUnit |
	1<<march | 1<<marchWithHero | 1<<leaveUnit | 1<<giveResource | 1<<takeResource | 1<<gainResource

// lookAhead is the most steps of a card that a player follows.
const lookAhead = 3

// surveyMenace follows each card through the coming Nemesis phase, as if nothing stopped it.
func (s *state) surveyMenace() {
	o := &s.outlook
	o.menaced, o.watched = 0, kit.Only(noHex)
	for id := range (s.inPlay &^ kit.Only(s.kraken)).All {
		at, course, stake := s.foes[id].at, hexes(0), 0
		for range min(s.activationsDue(id), lookAhead) {
			next := s.stepsOpenTo(id, at)
			if next == 0 {
				break
			}
			if next&(next-1) != 0 {
				o.watched |= next
				next = s.preferred(next, s.rules.foes[id].side, course)
			}
			if at = next.First(); (s.havens &^ course).Has(at) {
				stake += s.havenWorth(at) * o.scorings
			}
			if course |= kit.Only(at); !o.menaced.Has(at) {
				o.menaced |= kit.Only(at)
				o.menacedBy[at&noHex] = id
			}
		}
		o.stake[id&noFoe] = int16(stake)
	}
}
