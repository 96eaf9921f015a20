package teammanager

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// This file names seats, players, matchups and places, and the bit sets of each.

type seat = sim.Actor

const noSeat seat = 255

// playerID names a player who has entered the pitch this week. It is not used again when he leaves.
type playerID uint8

const nobody playerID = 255

func (p playerID) seat() seat { return seat(p / playersPerWeek) }

// squad is a set of players.
type squad = kit.Set[playerID]

// onlyIfAny is kit.Only for a player who may be nobody.
func onlyIfAny(p playerID) squad { return 1 << p }

// teamOf returns every player that a seat can field.
func teamOf(who seat) squad { return teams[who%maxManagers] }

const firstTeam squad = 1<<playersPerWeek - 1

var teams = [maxManagers]squad{firstTeam, firstTeam << playersPerWeek, firstTeam << (2 * playersPerWeek), firstTeam << (3 * playersPerWeek)}

// matchupID counts the Highlights from 0. The Tournament has the last place, so it is scored last.
type matchupID uint8

const (
	maxMatchups           = 8
	tournament  matchupID = maxMatchups - 1
)

type matchupSet uint8

func (m matchupSet) first() matchupID { return matchupID(bits.TrailingZeros8(uint8(m))) }
func (m matchupSet) rest() matchupSet { return m & (m - 1) }

// place is a zone of a matchup. Every team at a Tournament uses its zone 0.
type place uint8

func placeAt(m matchupID, zone int) place { return place(m)<<1 | place(zone) }
func (p place) matchup() matchupID        { return matchupID(p>>1) % maxMatchups }
func (p place) zone() int                 { return int(p & 1) }

// placeSet is a set of places.
type placeSet uint16

func (p placeSet) first() place   { return place(bits.TrailingZeros16(uint16(p))) }
func (p placeSet) rest() placeSet { return p & (p - 1) }

func bothZonesOf(m matchupID) placeSet { return (1<<leftZone | 1<<rightZone) << placeAt(m, 0) }

// leftZones has the left zone of every matchup.
const leftZones placeSet = 0x5555

// leftZones returns the left zone of each matchup of a set.
func (m matchupSet) leftZones() placeSet {
	p := placeSet(m)
	p = (p | p<<4) & 0x0f0f
	p = (p | p<<2) & 0x3333
	return (p | p<<1) & leftZones
}

// withOtherZones adds to some places the other zone of each one's matchup.
func (p placeSet) withOtherZones() placeSet { return (p | p>>1) & leftZones * 3 }
