// Package board is the geometry of Uprising's map: its hexes, their edges and the distances between them.
package board

import "github.com/augur/augur/sim/kit"

type (
	// Hex is a row of the map table.
	Hex uint8
	// Hexes is a set of hexes.
	Hexes = kit.Set[Hex]
	// Edges holds some edges of a hex, a bit for each of [kit.Directions].
	Edges uint8
)

const (
	// MaxHexes is the most hexes that a map can have.
	MaxHexes = 48
	// NoHex is where a piece is while it is off the map.
	NoHex Hex = MaxHexes
)

// Turned returns the edges after some sixths of a turn.
func (e Edges) Turned(sixths int) Edges { return (e<<sixths | e>>(6-sixths)) & 0b111111 }

// Board is the map without its tiles and mountains.
type Board struct {
	Grid     *kit.HexBoard
	Hexes    Hexes
	Adjacent [MaxHexes]Hexes
	// CrowFlies holds the distances to each hex when mountains do not count.
	CrowFlies [MaxHexes]Distances
}

// New numbers the spaces in the order given.
func New(spaces []kit.Hex) Board {
	b := Board{Grid: kit.NewHexBoard(spaces)}
	for h := range Hex(len(spaces)) {
		b.Hexes.Add(h)
		b.Adjacent[h] = b.Beyond(h, 0b111111)
	}
	for h := range b.Hexes.All {
		b.CrowFlies[h].Measure(h, &b.Adjacent)
	}
	return b
}

// Beyond returns the hexes across some edges of a hex.
func (b *Board) Beyond(h Hex, edges Edges) (beyond Hexes) {
	for direction, next := range &b.Grid.Neighbours[h] {
		if edges&(1<<direction) != 0 && next != kit.OffBoard {
			beyond.Add(Hex(next))
		}
	}
	return beyond
}

// Around returns the hexes next to any of some hexes, whatever lies between.
func (b *Board) Around(some Hexes) (around Hexes) {
	for h := range some.All {
		around |= b.Adjacent[h]
	}
	return around
}
