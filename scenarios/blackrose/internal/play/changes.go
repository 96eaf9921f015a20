package play

// Changes returns a number that stays the same throughout one Study and Preparation of one game, for whoever keeps
// figures worked out from the position. In those phases nothing changes but the mages' cards.
func (g *Game) Changes() uint64 { return g.changes }

func (g *Game) markChanged() { g.changes++ }
