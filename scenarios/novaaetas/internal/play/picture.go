package play

import (
	"fmt"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
)

func (g *Game) tellBoard() {
	if !g.rec.Narrating() {
		return
	}
	picture, key := "x,y", g.boardKey()
	for x := range g.Field.Side {
		picture += fmt.Sprint(" ", x%10)
	}
	for y := range g.Field.Side {
		picture += fmt.Sprintf("\n%3d", y)
		for x := range g.Field.Side {
			picture += " " + g.drawSquare(grid.At(x, y))
		}
		if y < len(key) {
			picture += "   " + key[y]
		}
	}
	g.rec.Say("board", "%s", picture)
}

func (g *Game) drawSquare(q grid.Square) string {
	switch hero := g.heroesWithin(0, q); {
	case hero != 0:
		return fmt.Sprint(hero.First() + 1)
	case g.Prey.At == q:
		return "P"
	case g.Field.Blocking.Has(q):
		return "#"
	case g.Field.Scenery[q]:
		return "o"
	}
	return "."
}

func (g *Game) boardKey() (lines []string) {
	for who := range g.Everyone.All {
		line := fmt.Sprintf("%d %s, Wounds %d, Threat %d", who+1, g.name(who), g.Heroes[who].Wounds, g.Heroes[who].Threat)
		if g.Marked.Has(who) {
			line += ", Marked"
		}
		if !g.Standing.Has(who) {
			line += ", KO"
		}
		lines = append(lines, line+g.Heroes[who].statusNote())
	}
	prey := fmt.Sprintf("P %s, Wounds %d%s", g.PreyCard.Name, g.Prey.Wounds, g.Prey.statusNote())
	return append(lines, prey, "# Tree or Stone, o Bush or Well")
}

func (m *Model) statusNote() string {
	if m.Statuses == 0 {
		return ""
	}
	return ", " + m.Statuses.String()
}
