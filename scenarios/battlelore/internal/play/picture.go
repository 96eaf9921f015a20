package play

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

const (
	cellWidth = 8
	boardKey  = "Ground: . clear, & forest, ^ hill, # building, ~ water, : ford, = bridge, + Graveyard, % Plaguelands, " +
		"T Command Tent, * banner, ! faction banner. After a unit: its health, b blighted, p poisoned, s stunned."
)

// tellBoard draws the board as seat 1 sees it. Seat 1's units are in capitals.
func (g *Game) tellBoard() {
	if !g.rec.Narrating() {
		return
	}
	lines := []string{g.drawSide(1)}
	for y := board.Rows - 1; y >= 0; y-- {
		row := fmt.Sprintf("%d %*s", y+1, y%2*cellWidth/2, "")
		for x := range board.RowLength(y) {
			row += fmt.Sprintf("%-*s", cellWidth, g.drawHex(board.At(x, y)))
		}
		lines = append(lines, strings.TrimRight(row, " "))
	}
	letters := "  "
	for x := range board.Columns {
		letters += fmt.Sprintf("%-*c", cellWidth, 'a'+x)
	}
	lines = append(lines, strings.TrimRight(letters, " "), g.drawSide(0))
	if g.Round == 1 {
		lines = append(lines, boardKey)
	}
	g.rec.Say("board", "%s", strings.Join(lines, "\n"))
}

func (g *Game) drawSide(by board.Seat) string {
	own := &g.Sides[by]
	var key []string
	for id := range own.Units.All {
		if item := g.initials(id) + " " + g.kindName(id); !slices.Contains(key, item) {
			key = append(key, item)
		}
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %d VP, %d lore. %s", g.sideName(by), own.VP, own.Lore, strings.Join(key, ", ")))
}

func (g *Game) drawHex(h board.Hex) string {
	var ground, banners string
	for t, hexes := range g.Terrain {
		if hexes.Has(h) {
			ground = ".&^#:=~"[t : t+1]
		}
	}
	if g.Banners.Has(h) {
		banners = "*"
	}
	for by := range g.Sides {
		own := &g.Sides[by]
		switch {
		case own.Graveyards.Has(h):
			ground = "+"
		case own.Plaguelands.Has(h):
			ground = "%"
		case own.Tent.Has(h):
			ground = "T"
		}
		if own.Banners.Has(h) {
			banners += "!"
		}
	}
	text := ground + banners
	if u := g.UnitOn(h); g.Occupied().Has(h) {
		text += fmt.Sprint(g.initials(g.At[h]), u.Health)
		for _, marker := range content.Markers {
			if u.Is(marker) {
				text += marker.String()[:1]
			}
		}
	}
	return text
}

// initials returns two letters for a unit: those of its first two words, or the first two of its name.
func (g *Game) initials(id UnitID) string {
	first, second, _ := strings.Cut(g.Kinds[g.Units[id].Kind].ID, "_")
	letters := []rune(first + "?")[:2]
	if second != "" {
		letters[1] = []rune(second)[0]
	}
	if id.Seat() == 0 {
		return strings.ToUpper(string(letters))
	}
	return string(letters)
}
