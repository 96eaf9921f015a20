package play

import "github.com/augur/augur/scenarios/teammanager/internal/board"

// Changes is what has changed on the pitch, for those who keep figures about it.
type Changes struct {
	// Players have entered or changed, and Matchups have had a player leave or move in.
	Players  Squad
	Matchups board.Matchups
	// Scores is set by a change in any fans, contracts or improvements.
	Scores bool
	// All is set by anything wider: a matchup's card, an upgrade, the last contract, a new week or a new position.
	All bool
}

// TakeChanges returns the changes since the last call.
func (g *Game) TakeChanges() Changes {
	changes := g.changes
	g.changes = Changes{}
	return changes
}

func (g *Game) mark(p PlayerID)          { g.changes.Players.Add(p) }
func (g *Game) markMatchupOf(p PlayerID) { g.changes.Matchups.Add(g.Players[p].Place.Matchup()) }
func (g *Game) markScores()              { g.changes.Scores = true }
func (g *Game) markAll()                 { g.changes.All = true }
