package play

import "github.com/augur/augur/scenarios/novaaetas/internal/content"

// Changes says what has changed, for whoever keeps figures worked out from the position.
type Changes struct {
	// Any is set by every move but the choice of a heading.
	Any bool
	// Heroes is empty for as long as one activation has changed nothing but its own Hero and the Prey's Wounds
	// and Statuses. It then has the Heroes who have changed, or whose distance from the Prey has.
	Heroes content.HeroSet
}

func (g *Game) markAllChanged() { g.changes, g.routes.known = Changes{true, g.Everyone}, false }

// TakeChanges returns what has changed since the last call.
func (g *Game) TakeChanges() Changes {
	changes := g.changes
	g.changes = Changes{}
	return changes
}
