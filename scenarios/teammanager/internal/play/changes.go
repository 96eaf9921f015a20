package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// Changes is what has changed on the pitch, for those who keep figures about it.
type Changes struct {
	// Players have come, gone or changed, in these Lineups.
	Players Squad
	Lineups kit.Set[Lineup]
	// All is set by anything wider: a matchup's card, an upgrade, the last contract, a new week or a new position.
	All bool
}

// Lineup names one team's players at one matchup.
type Lineup uint8

// Matchup returns where the lineup is.
func (l Lineup) Matchup() board.MatchupID { return board.MatchupID(l / content.MaxManagers) }

// Seat returns whose the lineup is.
func (l Lineup) Seat() Seat { return Seat(l % content.MaxManagers) }

// Add notes a change to a player at a matchup.
func (c *Changes) Add(p PlayerID, m board.MatchupID) {
	c.Players.Add(p)
	c.Lineups.Add(Lineup(m)*content.MaxManagers + Lineup(p.Seat()))
}

// TakeChanges returns the changes since the last call.
func (g *Game) TakeChanges() Changes {
	changes := g.changes
	g.changes = Changes{}
	return changes
}

func (g *Game) mark(p PlayerID) { g.changes.Add(p, g.Players[p].Place.Matchup()) }
func (g *Game) markAll()        { g.changes.All = true }
