package content

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Layout is the board as it is set up for this number of players.
type Layout struct {
	board.Board
	HexNames []string
	Capital  board.Hex
	Homes    [MaxPlayers]board.Hex
	// Regions parts the Wastes into Fog Grave, Howling White and Screaming Sea.
	Regions [3]board.Hexes

	Wastes, FaceDown, SeaTowerSpaces            board.Hexes
	StartGarrisons, StartSkeletons, StartCurses board.Hexes
}

// Terrain is a tile's terrain.
type Terrain uint8

// The terrains, in the order of TerrainNames.
const (
	IceWaste Terrain = iota
	Woods
	Highlands
	Marshes
	Badlands
	TerrainKinds
)

// Tile is a hex tile.
type Tile struct {
	Named
	Terrain Terrain
	// Points is the extra VP for a Haven on it.
	Points    int
	Mountains board.Edges
	Effect    *cards.Card
}

// The values of the map's layout columns.
const (
	roleWaste = iota
	roleTile
	roleSeaTower
	roleCapital
	roleHome
	roleSkeleton = roleHome + MaxPlayers
)

func (c *compiler) readMap() {
	rows := c.rows(tableMap)
	column, uses := layoutColumns[c.Players-2], map[int]int{}
	var spaces []kit.Hex
	for i, row := range rows {
		at := kit.Hex{Q: row.Get("q").Int(), R: row.Get("r").Int()}
		if twin := slices.Index(spaces, at); twin >= 0 {
			c.problems.Add(row.Get("q").Where, "%s lies on %s; give each space its own q and r", row.ID, rows[twin].ID)
		}
		spaces, c.HexNames = append(spaces, at), append(c.HexNames, row.Name)
		role := row.Get(column).Index()
		uses[role]++
		c.readSpace(board.Hex(i), row, role)
	}
	c.Board = board.New(spaces)
	for role := roleCapital; role < roleHome+c.Players; role++ {
		if uses[role] != 1 {
			c.problems.Add(c.Scenario.WhereIs(tableMap), "column %s needs exactly one capital and one each of home_1 to home_%d",
				column, c.Players)
			return
		}
	}
	reached := kit.Only(c.Capital)
	for range rows {
		reached |= c.Around(reached)
	}
	for h := range (c.Hexes &^ reached).All {
		c.problems.Add(rows[h].Where, "%s cannot be reached from the Capital; move it next to another space", rows[h].ID)
	}
}

func (c *compiler) readSpace(h board.Hex, row spec.Row, role int) {
	switch {
	case role == roleTile:
		c.FaceDown.Add(h)
	case role == roleSeaTower:
		c.FaceDown.Add(h)
		c.SeaTowerSpaces.Add(h)
	case role == roleCapital:
		c.Capital = h
		return
	case role >= roleHome && role < roleHome+c.Players:
		c.Homes[role-roleHome] = h
		return
	default:
		c.Wastes.Add(h)
		c.Regions[row.Get("region").Index()].Add(h)
	}
	if role >= roleSkeleton {
		c.StartSkeletons.Add(h)
		if role-roleSkeleton < c.difficulty("curses") {
			c.StartCurses.Add(h)
		}
	} else if order := row.Get("garrison").Int(); order > 0 && order <= c.difficulty("garrisons") {
		c.StartGarrisons.Add(h)
	}
}

func (c *compiler) readTile(index int) Tile {
	row := c.rows(tableTiles)[index]
	tile := Tile{Named: nameOf(row, index), Terrain: Terrain(row.Get("terrain").Index()),
		Points: row.Get("points").Int()}
	for _, edge := range row.Get("mountains").Ints() {
		tile.Mountains |= 1 << edge
	}
	return tile
}

func (c *compiler) readTiles() {
	for i, row := range c.rows(tableTiles) {
		stack := &c.NormalTiles
		switch row.Get("kind").String() {
		case "home":
			c.refuseText(row, "effect", "a home is never explored")
			continue
		case "sea_tower":
			stack = &c.SeaTowerTiles
		}
		tile := c.readTile(i)
		tile.Effect = c.effect(row, "effect", TableText)
		if i < c.number(paramPointTiles) {
			tile.Points++
		}
		if c.inBox(row) {
			*stack |= copiesFrom(len(c.Tiles), row)
			c.Tiles = withCopies(c.Tiles, tile, row)
		}
	}
	c.checkDeck(tableTiles, "tiles", len(c.Tiles), 0, MaxDeck)
	c.checkDeck(tableTiles, "normal tiles", c.NormalTiles.Len(), (c.FaceDown &^ c.SeaTowerSpaces).Len(), MaxDeck)
	c.checkDeck(tableTiles, "Sea Towers", c.SeaTowerTiles.Len(), c.SeaTowerSpaces.Len(), MaxDeck)
}
