package uprising

import (
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// The values of the map's layout columns.
const (
	roleWaste = iota
	roleTile
	roleSeaTower
	roleCapital
	roleHome
	roleSkeleton = roleHome + maxPlayers
)

// layout is the board as it is set up for this number of players.
type layout struct {
	geometry *kit.HexBoard
	hexNames []string
	board    hexes
	adjacent [maxHexes]hexes
	// crowFlies holds each hex's distances when mountains do not count.
	crowFlies [maxHexes]ways
	capital   hex
	homes     [maxPlayers]hex
	regions   [3]hexes

	wastes, faceDown, seaTowerSpaces            hexes
	startGarrisons, startSkeletons, startCurses hexes
}

func (c *compiler) readMap() {
	rows := c.scenario.Rows(tableMap)
	var spaces []kit.Hex
	for _, row := range rows {
		at := kit.Hex{Q: row.Get("q").Int(), R: row.Get("r").Int()}
		if twin := slices.Index(spaces, at); twin >= 0 {
			c.problems.Add(row.Get("q").Where, "%s lies on %s; give each space its own q and r", row.ID, rows[twin].ID)
		}
		spaces, c.hexNames = append(spaces, at), append(c.hexNames, row.Name)
	}
	c.geometry = kit.NewHexBoard(spaces)
	column, uses := layoutColumns[c.players-2], map[int]int{}
	for i, row := range rows {
		c.board |= kit.Only(hex(i))
		for _, next := range c.geometry.Neighbours[i] {
			if next != kit.OffBoard {
				c.adjacent[i] |= kit.Only(hex(next))
			}
		}
		role := row.Get(column).Index()
		uses[role]++
		c.readSpace(hex(i), row, role)
	}
	for role := roleCapital; role < roleHome+c.players; role++ {
		if uses[role] != 1 {
			c.problems.Add(c.whereIs(tableMap), "column %s needs exactly one capital and one each of home_1 to home_%d", column, c.players)
			return
		}
	}
	for h := range c.board.All {
		c.crowFlies[h].spread(h, &c.adjacent)
	}
	reached := kit.Only(c.capital)
	for range rows {
		reached |= c.around(reached)
	}
	for h := range (c.board &^ reached).All {
		c.problems.Add(rows[h].Where, "%s cannot be reached from the Capital; move it next to another space", rows[h].ID)
	}
}

func (c *compiler) readSpace(h hex, row spec.Row, role int) {
	switch {
	case role == roleTile:
		c.faceDown |= kit.Only(h)
	case role == roleSeaTower:
		c.faceDown |= kit.Only(h)
		c.seaTowerSpaces |= kit.Only(h)
	case role == roleCapital:
		c.capital = h
		return
	case role >= roleHome && role < roleHome+c.players:
		c.homes[role-roleHome] = h
		return
	default:
		c.wastes |= kit.Only(h)
		c.regions[row.Get("region").Index()] |= kit.Only(h)
	}
	if role >= roleSkeleton {
		c.startSkeletons |= kit.Only(h)
		if role-roleSkeleton < c.difficulty().Get("curses").Int() {
			c.startCurses |= kit.Only(h)
		}
	} else if order := row.Get("garrison").Int(); order > 0 && order <= c.difficulty().Get("garrisons").Int() {
		c.startGarrisons |= kit.Only(h)
	}
}

// around returns the hexes next to any of some hexes, whatever lies between.
func (l *layout) around(some hexes) hexes {
	var near hexes
	for h := range some.All {
		near |= l.adjacent[h]
	}
	return near
}

func (c *compiler) tile(index int) tileRules {
	row := c.scenario.Rows(tableTiles)[index]
	tile := tileRules{named: nameOf(row, index), terrain: terrain(row.Get("terrain").Index()), points: row.Get("points").Int(), effect: c.effect(row, "effect")}
	for _, edge := range row.Get("mountains").Ints() {
		tile.mountains |= 1 << edge
	}
	return tile
}

func (c *compiler) readTiles() {
	for i, row := range c.scenario.Rows(tableTiles) {
		stack := &c.tileDeck
		switch row.Get("kind").String() {
		case "home":
			continue
		case "sea_tower":
			stack = &c.seaTowerSet
		}
		tile := c.tile(i)
		tile.points += kit.OneIf(i < c.number(paramPointTiles))
		for range c.copiesOf(row) {
			*stack |= kit.Only(card(len(c.tiles)))
			c.tiles = append(c.tiles, tile)
		}
	}
	c.checkDeck(tableTiles, "tiles", len(c.tiles), 0, maxDeck)
	c.checkDeck(tableTiles, "normal tiles", c.tileDeck.Len(), (c.faceDown &^ c.seaTowerSpaces).Len(), maxDeck)
	c.checkDeck(tableTiles, "Sea Towers", c.seaTowerSet.Len(), c.seaTowerSpaces.Len(), maxDeck)
}

func (c *compiler) checkDeck(t *spec.Table, what string, size, fewest, most int) {
	if size < fewest || size > most {
		c.problems.Add(c.whereIs(t), "there are %d %s, but this scenario needs %d to %d; change the copies", size, what, fewest, most)
	}
}
