package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// lodgeMap is the column "map" of a layout, as it has been read.
type lodgeMap struct {
	rooms []kit.Hex
	named map[kit.Hex]uint8
	cells map[string]kit.Hex
}

// compileMap builds the Lodge of the layout in play, for the room cards in it.
func (c *compiler) compileMap(chosen []uint8) {
	row := c.rows(LayoutTable)[c.get(paramLayout).Index()]
	drawn, known := row.Get("map"), len(c.problems)
	m := c.readMap(drawn, chosen)
	centre := slices.IndexFunc(m.rooms, func(h kit.Hex) bool { card, ok := m.named[h]; return ok && card == c.Layout.Centre })
	switch {
	case len(c.problems) > known:
		return
	case len(m.rooms) != board.Rooms:
		c.problems.Add(drawn.Where, "the map has %d rooms; draw %d", len(m.rooms), board.Rooms)
		return
	case centre < 0:
		c.problems.Add(drawn.Where, "the map has no centre; write centre in place of one *")
		return
	}
	cells := c.readCells(row, m.cells)
	if len(c.problems) > known {
		return
	}
	rooms := board.FromCentre(m.rooms[centre], m.rooms)
	var err error
	if c.Lodge, err = board.NewLodge(rooms, cells); err != nil {
		c.problems.Include(drawn.Where, err)
		return
	}
	for room, hex := range rooms {
		if card, ok := m.named[hex]; ok {
			c.Layout.Placed[room] = card + 1
			c.Layout.Ordinary = slices.DeleteFunc(c.Layout.Ordinary, func(other uint8) bool { return other == card })
		}
	}
	c.findThrones(drawn.Where)
}

func (c *compiler) readMap(drawn spec.Value, chosen []uint8) lodgeMap {
	m, used := lodgeMap{named: map[kit.Hex]uint8{}, cells: map[string]kit.Hex{}}, map[string]bool{}
	lines := strings.FieldsFunc(strings.ToLower(drawn.String()), func(r rune) bool { return r == '/' || r == '\n' })
	for r, line := range slices.DeleteFunc(lines, func(line string) bool { return strings.TrimSpace(line) == "" }) {
		for q, mark := range strings.Fields(line) {
			hex, card := kit.Hex{Q: q, R: r}, c.roomMarked(mark, chosen)
			switch {
			case mark == ".":
				continue
			case mark == "*":
				m.rooms = append(m.rooms, hex)
				continue
			case used[mark] || card >= 0 && used[c.rows(RoomTable)[card].ID]:
				c.problems.Add(drawn.Where, "→%.30s← is on the map twice; keep one", mark)
			case len(mark) == 1 && mark >= "a" && mark <= "z":
				m.cells[mark] = hex
			case card >= 0:
				m.rooms, m.named[hex], mark = append(m.rooms, hex), uint8(card), c.rows(RoomTable)[card].ID
			default:
				c.problems.Add(drawn.Where, "→%.30s← in line %d of the map is no room of this Lodge; write *, a dot, a Cell's "+
					"letter, centre, throne or a room's id, with spaces between", mark, r+1)
				return m
			}
			used[mark] = true
		}
	}
	return m
}

// roomMarked returns the card that a word of a map stands for, or -1.
func (c *compiler) roomMarked(mark string, chosen []uint8) int {
	switch mark {
	case "centre", "center":
		return int(c.Layout.Centre)
	case "throne":
		return int(c.Layout.Throne)
	}
	for _, card := range chosen[:board.Rooms] {
		if ids := c.rows(RoomTable); ids[card].ID == mark || ids[c.RoomCards[card].Namesake].ID == mark {
			return int(card)
		}
	}
	return -1
}

// readCells returns each seat's Cell. Without a list for so many seats, they take the letters in order.
func (c *compiler) readCells(row spec.Row, drawn map[string]kit.Hex) (cells []kit.Hex) {
	given := row.Get(cellsColumn(c.Seats))
	letters := strings.Split(strings.NewReplacer(" ", "", ",", "").Replace(strings.ToLower(given.String())), "")
	if len(letters) == 0 {
		letters, given = strings.Split("abcdef"[:c.Seats], ""), row.Get("map")
	}
	if distinct := slices.Compact(slices.Sorted(slices.Values(letters))); len(letters) != c.Seats || len(distinct) != c.Seats {
		c.problems.Add(given.Where, "give %d different letters, one for each seat", c.Seats)
		return nil
	}
	for _, letter := range letters {
		hex, ok := drawn[letter]
		if !ok {
			c.problems.Add(given.Where, "the map has no Cell %s, which %d seats need; draw it", strings.ToUpper(letter), c.Seats)
			return nil
		}
		cells = append(cells, hex)
	}
	return cells
}

// findThrones lists where the throne may go: where the map has it, or else beside the centre.
func (c *compiler) findThrones(where spec.Where) {
	layout := &c.Layout
	free := func(room board.Place) bool { return room.IsRoom() && layout.Placed[room] == 0 }
	for room := range board.AllRooms.All {
		fits := free(room) && c.Distance(board.Centre, room) == 1
		if slices.Contains(layout.Placed[:], layout.Throne+1) {
			fits = layout.Placed[room] == layout.Throne+1
		}
		if fits && (layout.OppositeThrone < 0 || free(c.Opposite(room))) {
			layout.Thrones = append(layout.Thrones, room)
		}
	}
	sameColour := func(card uint8) bool { return c.RoomCards[card].Colour == c.RoomCards[layout.OppositeThrone].Colour }
	switch {
	case layout.OppositeThrone >= 0 && (layout.Thrones == nil || !slices.ContainsFunc(layout.Ordinary, sameColour)):
		c.problems.Add(where, "rooms.opposite_throne needs a * across the centre from the throne, and a room of its colour "+
			"that the map does not name")
	case layout.Thrones == nil:
		c.problems.Add(where, "no * is beside the centre for the throne; write throne somewhere on the map")
	}
}
