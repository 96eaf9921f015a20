package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// HavensLeft returns how many more Havens a seat may have.
func (g *Game) HavensLeft(seat sim.Actor) int {
	limit := min(g.FactionOf(seat).MaxHavens+g.Boost(content.TraitHavenLimit, seat), content.MostHavens)
	return max(0, limit-g.Seats[seat].Havens.Len())
}

// HavenSites returns where a seat could have a new Haven once the hex is explored and cleared.
func (g *Game) HavenSites(seat sim.Actor) board.Hexes {
	if g.HavensLeft(seat) == 0 {
		return 0
	}
	return g.land() &^ (g.WithX | g.Cursed | g.Havens | g.foreignHexes(seat) | g.tooNearOwnHavens(seat))
}

func (g *Game) foundHaven(seat sim.Actor) {
	g.rec.Rule(content.RuleHaven)
	p := &g.Seats[seat]
	p.AP--
	g.noteBoost(content.TraitHavenCost, seat)
	g.pay(seat, &content.Price{Named: content.Stock{Plunder: g.HavenPlunder(seat)}})
	g.raiseHaven(seat, p.HeroAt)
}

func (g *Game) raiseHaven(seat sim.Actor, h board.Hex) {
	g.noteBoost(content.TraitHavenLimit, seat)
	g.placeHaven(seat, h)
	g.furnishHaven(seat, h)
	g.raise(content.FoundsHaven, seat, h)
}

func (g *Game) placeHaven(seat sim.Actor, h board.Hex) {
	g.Havens.Add(h)
	g.Seats[seat].Havens.Add(h)
	g.Spaces[h].Owner = seat
}

func (g *Game) fortify(h board.Hex) {
	g.Walls.Add(h)
	g.Towers.Add(h)
}

// razeHaven removes any Haven from a hex, and sends the Legions that hunted it after another.
func (g *Game) razeHaven(h board.Hex) {
	if !g.Havens.Has(h) {
		return
	}
	g.rec.Rule(content.RuleHavenLost)
	g.rec.Add(g.stats.havensLost, 1)
	owner := g.Spaces[h].Owner
	if g.rec.Narrating() {
		g.rec.Say("haven", "The %s lose their Haven on %s", g.FactionOf(owner).Name, g.HexNames[h])
	}
	g.Seats[owner].HavensLost++
	g.Seats[owner].Grudges |= g.CardsOn[h]
	g.Havens.Remove(h)
	g.Seats[owner].Havens.Remove(h)
	g.Walls.Remove(h)
	g.Towers.Remove(h)
	g.raise(content.LosesHaven, owner, h)
	for id := range g.FoesInPlay.All {
		if enemy := &g.Enemies[id]; enemy.Target == h && enemy.hunts == owner {
			g.retarget(id)
		}
	}
}
