package board

// Terrain is a kind of hex.
type Terrain uint8

// The terrain of the core game.
const (
	Clear Terrain = iota
	Forest
	Hill
	Building
	Ford
	Bridge
	Water
	TerrainKinds
)

// TerrainNames spells each kind as the tables do.
var TerrainNames = [TerrainKinds]string{"clear", "forest", "hill", "building", "ford", "bridge", "water"}
