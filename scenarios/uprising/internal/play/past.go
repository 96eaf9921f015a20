package play

import "github.com/augur/augur/scenarios/uprising/internal/content"

// Past is what a player remembers of the game. No rule reads it.
type Past struct {
	// Attacks counts its Commands into enemies.
	Attacks, HavensLost int16
	// Grudges holds the cards that have fought its Units outside its turns, or stood on a Haven of its as that fell.
	Grudges content.Foes
}

func (g *Game) rememberCombat() {
	c := &g.Combat
	if foe := c.Sides[1].Who; g.acting != c.seat && foe.IsCard() {
		g.Seats[c.seat].Grudges.Add(foe)
	}
}
