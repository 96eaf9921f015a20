package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// routes remembers distances round the mountains until those change.
type routes struct {
	known board.Hexes
	to    [board.MaxHexes]board.Distances
}

func (g *Game) distancesTo(goal board.Hex, flying bool) *board.Distances {
	if flying {
		return &g.CrowFlies[goal]
	}
	if !g.routes.known.Has(goal) {
		g.routes.known.Add(goal)
		g.routes.to[goal].Measure(goal, &g.Passable)
	}
	return &g.routes.to[goal]
}

func (g *Game) noFartherFromCapital(than board.Hex, flying bool) board.Hexes {
	distances := g.distancesTo(g.Capital, flying)
	return distances.Within[distances.From(than)]
}

// WaysOn returns the hexes that bring a Legion nearer to its Target, or a Horde no farther from the Capital.
func (g *Game) WaysOn(id content.FoeID, from board.Hex) board.Hexes {
	foe, target, options := &g.Foes[id], g.Enemies[id].Target, g.Reach(from)
	if foe.AdjacentToAll {
		options = g.land() &^ kit.Only(from)
	} else if foe.Flies {
		options = g.reachOverMountains(from)
	}
	switch {
	case foe.Side == content.Chaos:
		return options & g.noFartherFromCapital(from, foe.Flies)
	case from == target:
		return 0
	case options.Has(target):
		return kit.Only(target)
	}
	distances := g.distancesTo(target, foe.Flies)
	return options & distances.Within[distances.From(from)-1]
}

// Preferred narrows an enemy's ways on: to the Haven with the fewest Units, else the weakest foe, else empty
// hexes. Those that it has already passed, in a look ahead, come last.
func (g *Game) Preferred(options board.Hexes, side content.Side, passed board.Hexes) board.Hexes {
	if options.Rest() == 0 {
		return options
	}
	fresh := options &^ passed
	if havens := fresh & g.Havens; havens != 0 {
		return havens.Least(g.UnitsAt)
	}
	if opposed := fresh & (g.Stacks | g.HeldBy(side.Rival())); opposed != 0 {
		return opposed.Least(func(h board.Hex) int { return g.UnitsAt(h) + g.unitsAndThreat(side.Rival(), h) })
	}
	return (fresh & g.emptyHexes()).OrElse(options)
}

func (g *Game) advance(id content.FoeID) { g.Steps.Push(AdvanceCard.forCard(g.actingSeat(id), id)) }

func (g *Game) cardDestinations(id content.FoeID) board.Hexes {
	if !g.FoesInPlay.Has(id) || g.Enemies[id].At == board.NoHex {
		return 0
	}
	return g.Preferred(g.WaysOn(id, g.Enemies[id].At), g.Foes[id].Side, 0)
}

func (g *Game) moveCard(id content.FoeID, to board.Hex) {
	switch from := g.Enemies[id].At; {
	case g.Passable[from].Has(to):
	case g.Ports().Has(from):
		g.rec.Rule(content.RuleSeaTower)
	case g.Foes[id].Flies:
		g.rec.Rule(content.RuleFlight)
	}
	g.putCard(id, to)
}

func (g *Game) putCard(id content.FoeID, to board.Hex) {
	if g.FoesInPlay.Has(id) && id != g.Kraken {
		g.standCard(id, to)
		g.Steps.Push(Contest(to))
	}
}

// groupHexes returns the hexes of the Skeletons, or of the Curses while they are Units.
func (g *Game) groupHexes(group content.Piece) board.Hexes {
	if group == content.CursePiece {
		return g.krakenHexes()
	}
	return g.WithSkeletons
}

func (g *Game) startGroups(seat sim.Actor, group content.Piece, activations int) {
	g.waitingGroups[group] = g.groupHexes(group)
	g.Steps.Push(groupStep(activateGroups, seat, board.NoHex, group, activations))
}

// activateGroups takes the next hex of Skeletons or Curses, which finishes its activations before another begins.
func (g *Game) activateGroups(step Step) {
	group := step.Group()
	if waiting := g.waitingGroups[group] & g.groupHexes(group); waiting != 0 {
		g.waitingGroups[group] = waiting.Rest()
		g.Steps.Push(step)
		g.Steps.Push(groupStep(AdvanceGroup, step.Seat(), waiting.First(), group, step.Left()))
	}
}

// groupDestinations are those of a Horde.
func (g *Game) groupDestinations(group content.Piece, from board.Hex) board.Hexes {
	if !g.groupHexes(group).Has(from) {
		return 0
	}
	options := g.Reach(from) & g.noFartherFromCapital(from, false)
	if group == content.CursePiece && !g.KrakenStacks {
		options &^= g.Cursed
	}
	return g.Preferred(options, content.Chaos, 0)
}

func (g *Game) moveGroup(step Step, to board.Hex) {
	group, from := step.Group(), step.Hex()
	g.waitingGroups[group].Remove(to)
	g.repeat(groupStep(AdvanceGroup, step.Seat(), to, group, step.Left()))
	if group == content.CursePiece {
		g.moveCurses(from, to)
		return
	}
	g.rec.Rule(content.RuleSkeletonsAct)
	n := int(g.Spaces[from].Skeletons)
	g.setSkeletons(from, 0)
	g.addSkeletons(to, n)
}
