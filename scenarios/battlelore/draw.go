package battlelore

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/augur/augur/sim/kit"
)

const (
	cellWidth = 8
	boardKey  = "Ground: . clear, & forest, ^ hill, # building, ~ water, : ford, = bridge, + Graveyard, % Plaguelands, T Command Tent, " +
		"* banner, ! faction banner. After a unit: its health, b blighted, p poisoned, s stunned."
)

// drawBoard draws the board as seat 1 sees it. Seat 1's units are in capitals.
func (s *state) drawBoard() string {
	lines := []string{s.drawSide(1)}
	for y := boardRows - 1; y >= 0; y-- {
		row := fmt.Sprintf("%d %*s", y+1, y%2*cellWidth/2, "")
		for x := range rowLength(y) {
			row += fmt.Sprintf("%-*s", cellWidth, s.drawHex(hexAt(x, y)))
		}
		lines = append(lines, strings.TrimRight(row, " "))
	}
	letters := "  "
	for x := range boardColumns {
		letters += fmt.Sprintf("%-*c", cellWidth, 'a'+x)
	}
	lines = append(lines, strings.TrimRight(letters, " "), s.drawSide(0))
	if s.round == 1 {
		lines = append(lines, boardKey)
	}
	return strings.Join(lines, "\n")
}

func (s *state) drawSide(by seat) string {
	own := &s.sides[by]
	var key []string
	for units := own.units; units != 0; {
		id := units.Take()
		if item := s.initials(id) + " " + s.kinds[s.units[id].kind].name; !slices.Contains(key, item) {
			key = append(key, item)
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %d VP, %d lore. %s", s.sideName(by), own.vp, own.lore, strings.Join(key, ", ")))
}

func (s *state) drawHex(h hex) string {
	ground := ""
	for t, hexes := range s.terrain {
		if hexes.has(h) {
			ground = ".&^#:=~"[t : t+1]
		}
	}
	banners := strings.Repeat("*", kit.OneIf(s.banners.has(h)))
	for i := range s.sides {
		switch own := &s.sides[i]; {
		case own.graveyards.has(h):
			ground = "+"
		case own.plaguelands.has(h):
			ground = "%"
		case own.tent.has(h):
			ground = "T"
		}
		banners += strings.Repeat("!", kit.OneIf(s.sides[i].banners.has(h)))
	}
	if !s.occupied().has(h) {
		return ground + banners
	}
	u := &s.units[s.at[h]]
	text := fmt.Sprintf("%s%s%s%d", ground, banners, s.initials(s.at[h]), u.health)
	for m := blighted; m <= stunned; m <<= 1 {
		if u.markers&m != 0 {
			text += markerNames[m][:1]
		}
	}
	return text
}

// initials returns two letters for a unit: those of its first two words, or the first two of its name.
func (s *state) initials(id unitID) string {
	first, second, _ := strings.Cut(s.kinds[s.units[id].kind].id, "_")
	letters := []rune(first + "?")[:2]
	if second != "" {
		letters[1] = []rune(second)[0]
	}
	if id.seat() == 0 {
		return strings.Map(unicode.ToUpper, string(letters))
	}
	return string(letters)
}
