package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
)

// The Kraken has no standee: the Curses are its Units. Its activation and Godpower are in the nemeses table.

// krakenHexes returns the cursed hexes while the Kraken lives.
func (g *Game) krakenHexes() board.Hexes {
	hexes := g.Cursed
	if g.Kraken == content.NoFoe {
		hexes = 0
	}
	return hexes
}

// makeCursesUnits can start combats.
func (g *Game) makeCursesUnits(kraken content.FoeID) {
	g.Kraken = kraken
	g.standCard(kraken, board.NoHex)
	for h := range g.Cursed.All {
		g.contestIfShared(h, content.Chaos)
	}
}

func (g *Game) cursesCanStack(h board.Hex) bool {
	return g.Kraken != content.NoFoe && g.KrakenStacks && g.Spaces[h].Curses < content.MaxStack
}

// sinkCursed removes every cursed hex but the Capital, and leaves its Curse in play.
func (g *Game) sinkCursed() {
	for h := range (g.Cursed &^ kit.Only(g.Capital)).All {
		g.sink(h)
		if g.KrakenLeavesHoles {
			g.Holes.Add(h)
		}
	}
}

func (g *Game) moveCurses(from, to board.Hex) {
	g.setCurses(to, int(g.Spaces[to].Curses+g.Spaces[from].Curses))
	g.setCurses(from, 0)
	g.contestIfShared(to, content.Chaos)
}

// removeCurses takes Curses off a hex. They go to no Graveyard, and the last sends the Kraken Back to the Depths.
func (g *Game) removeCurses(h board.Hex, n int, by killer) {
	g.setCurses(h, max(0, int(g.Spaces[h].Curses)-n))
	if kraken := g.Kraken; kraken != content.NoFoe && g.Cursed == 0 {
		g.rec.Rule(content.RuleBackToDepths)
		g.Kraken = content.NoFoe
		g.destroy(kraken, by)
	}
}
