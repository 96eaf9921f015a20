package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Space is what lies on a hex.
type Space struct {
	// Staying are the Units of the Army that are left behind in the Command being given.
	Army, Staying content.Army
	// Owner is whose Units or Haven stand here, if any do.
	Owner     sim.Actor
	Terrain   content.Terrain
	Mountains board.Edges
	Home      bool
	// Points is the extra VP for a Haven here, and Units the size of the Army.
	Points, Units, Garrisons, Skeletons, Curses uint8
}

// Map is the board with all that is on it. Its sets repeat what the spaces hold.
type Map struct {
	Spaces [board.MaxHexes]Space
	// Passable holds each hex's neighbours that no mountain cuts off.
	Passable [board.MaxHexes]board.Hexes
	// WithX can never hold a Haven, and Holes are where the Kraken left nothing.
	Explored, WithX, SeaTowers, Holes board.Hexes
	Garrisoned, WithSkeletons, Cursed board.Hexes
	Havens, Stacks, Walls, Towers     board.Hexes
	// Standees holds the hexes of each enemy's cards, and CardsOn the cards on each hex.
	Standees   [2]board.Hexes
	CardsOn    [board.MaxHexes]content.Foes
	CurseCount int
}

// include puts an item in a set or takes it out.
func include[T ~uint8](set *kit.Set[T], item T, in bool) {
	set.Remove(item)
	set.AddIf(item, in)
}

func (m *Map) setGarrisons(h board.Hex, n int) {
	m.Spaces[h].Garrisons = uint8(n)
	include(&m.Garrisoned, h, n > 0)
}

func (m *Map) setSkeletons(h board.Hex, n int) {
	m.Spaces[h].Skeletons = uint8(n)
	include(&m.WithSkeletons, h, n > 0)
}

func (m *Map) setCurses(h board.Hex, n int) {
	m.CurseCount += n - int(m.Spaces[h].Curses)
	m.Spaces[h].Curses = uint8(n)
	include(&m.Cursed, h, n > 0)
}

func (g *Game) setArmy(h board.Hex, seat sim.Actor, army content.Army) {
	space := &g.Spaces[h]
	space.Army, space.Units, space.Owner = army, uint8(army.Size()), seat
	include(&g.Stacks, h, army != 0)
	include(&g.Seats[seat].Stacks, h, army != 0)
	g.changes.Stacks.Add(h)
}

// standCard moves a card's standee, perhaps from or to NoHex.
func (g *Game) standCard(id content.FoeID, to board.Hex) {
	side, enemy := g.Foes[id].Side, &g.Enemies[id]
	if from := enemy.At; from != board.NoHex {
		g.CardsOn[from].Remove(id)
		include(&g.Standees[side], from, g.CardsOn[from]&g.CardsOf[side] != 0)
	}
	if enemy.At = to; to != board.NoHex {
		g.CardsOn[to].Add(id)
		g.Standees[side].Add(to)
	}
}

func (g *Game) setMountains(h board.Hex, edges board.Edges) {
	if g.Spaces[h].Mountains == edges {
		return
	}
	g.Spaces[h].Mountains, g.routes.known = edges, 0
	cutOff := g.Beyond(h, edges)
	for next := range g.Adjacent[h].All {
		passable := !cutOff.Has(next) && !g.Beyond(next, g.Spaces[next].Mountains).Has(h)
		include(&g.Passable[h], next, passable)
		include(&g.Passable[next], h, passable)
	}
}

// sink takes a tile off the map and leaves Ice Waste with an X.
func (g *Game) sink(h board.Hex) {
	g.razeHaven(h)
	g.setMountains(h, 0)
	space := &g.Spaces[h]
	space.Terrain, space.Points, space.Home = content.IceWaste, 0, false
	g.Explored.Add(h)
	g.WithX.Add(h)
	g.SeaTowers.Remove(h)
}

// UnitsAt returns the number of a player's Units on a hex.
func (m *Map) UnitsAt(h board.Hex) int { return int(m.Spaces[h].Units) }

// CardHexes returns where Legions, Hordes and Arch-Nemesis stand.
func (m *Map) CardHexes() board.Hexes { return m.Standees[content.Empire] | m.Standees[content.Chaos] }

// Ports returns the explored Sea Towers, from which every hex is adjacent.
func (m *Map) Ports() board.Hexes { return m.SeaTowers & m.Explored }

// land returns the hexes that are still part of the map.
func (g *Game) land() board.Hexes { return g.Hexes &^ g.Holes }

// emptyHexes returns those with no Haven, Unit or Curse.
func (g *Game) emptyHexes() board.Hexes {
	return g.land() &^ (g.Havens | g.Stacks | g.Cursed | g.Garrisoned | g.WithSkeletons | g.CardHexes())
}

// foreignHexes returns those with another player's Units or Haven.
func (g *Game) foreignHexes(seat sim.Actor) board.Hexes {
	return (g.Havens | g.Stacks) &^ (g.Seats[seat].Havens | g.Seats[seat].Stacks)
}

// HeldBy returns the hexes where an enemy has Units.
func (g *Game) HeldBy(side content.Side) board.Hexes {
	if side == content.Empire {
		return g.Standees[content.Empire] | g.Garrisoned
	}
	return g.Standees[content.Chaos] | g.WithSkeletons | g.krakenHexes()
}

// Hostile returns the hexes where either enemy has Units.
func (g *Game) Hostile() board.Hexes { return g.HeldBy(content.Empire) | g.HeldBy(content.Chaos) }

// FoesAt returns the cards that fight on a hex.
func (g *Game) FoesAt(h board.Hex) content.Foes {
	if g.krakenHexes().Has(h) {
		return g.CardsOn[h] | kit.Only(g.Kraken)
	}
	return g.CardsOn[h]
}

// unitsAndThreat returns all that an enemy has on a hex.
func (g *Game) unitsAndThreat(side content.Side, h board.Hex) int {
	total := int(g.Spaces[h].Garrisons)
	if side == content.Chaos {
		total = int(g.Spaces[h].Skeletons)
	}
	for id := range (g.FoesAt(h) & g.CardsOf[side]).All {
		total += g.Strength(id, h)
	}
	return total
}

// Reach returns where a piece can go from a hex, if mountains stop it.
func (g *Game) Reach(from board.Hex) board.Hexes { return g.reachAmong(g.Passable[from], from) }

func (g *Game) reachOverMountains(from board.Hex) board.Hexes {
	return g.reachAmong(g.Adjacent[from], from)
}

func (g *Game) reachAmong(neighbours board.Hexes, from board.Hex) board.Hexes {
	if here := kit.Only(from); g.SeaTowers&g.Explored&here != 0 {
		neighbours = g.Hexes &^ here
	}
	return neighbours &^ g.Holes
}
