// Package board lays out a week's pitch: a row of Highlights with two zones each, and the Tournament.
package board

import (
	"fmt"

	"github.com/augur/augur/sim/kit"
)

// MatchupID counts the Highlights from 0.
type MatchupID uint8

// The Tournament is the last matchup, and so is scored last.
const (
	MaxMatchups           = 8
	Tournament  MatchupID = MaxMatchups - 1
)

// Matchups is a set of matchups.
type Matchups = kit.Set[MatchupID]

func (m MatchupID) String() string {
	if m == Tournament {
		return "the Tournament"
	}
	return fmt.Sprintf("Highlight %d", m+1)
}

// Zone is a side of a Highlight, which one team at a time may hold.
type Zone uint8

// Every team at the Tournament counts as in its left zone.
const (
	Left Zone = iota
	Right
	Zones = 2
)

// Other returns the zone that faces this one.
func (z Zone) Other() Zone { return Right - z }

// Place is a zone of a matchup.
type Place uint8

// MaxPlaces is over every Place.
const MaxPlaces = MaxMatchups * Zones

// Places is a set of places.
type Places = kit.Set[Place]

// Place returns one of the matchup's zones.
func (m MatchupID) Place(z Zone) Place { return Place(m)*Zones + Place(z) }

// Places returns both of the matchup's zones.
func (m MatchupID) Places() Places { return kit.Only(m.Place(Left)) | kit.Only(m.Place(Right)) }

// Matchup returns the matchup that the place is at.
func (p Place) Matchup() MatchupID { return MatchupID(p / Zones) }

// Zone returns the side of its matchup that the place is on.
func (p Place) Zone() Zone { return Zone(p % Zones) }

func (p Place) String() string {
	switch {
	case p.Matchup() == Tournament:
		return Tournament.String()
	case p.Zone() == Left:
		return p.Matchup().String() + ", left"
	}
	return p.Matchup().String() + ", right"
}
