package play

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// This file holds the lines of a replay that are not a bot's moves.

// tellForced narrates a decision that had one move, unless that was to do nothing.
func (g *Game) tellForced(step Step, m Move) {
	if m.Kind != Done {
		g.rec.Say("forced", "Seat %d %s", step.Seat()+1, g.moveText(step, m))
	}
}

func (g *Game) tellRoll(side *Combatant) {
	g.rec.Say("roll", "%s: %s, %s, shows %s", [...]string{"Archery", "Clash"}[g.Combat.round],
		g.fighterText(side.Who, g.Combat.At), g.Letters(side.Dice), symbolsText(side.Shown.Symbols))
}

func (g *Game) tellLosses(h board.Hex, dead content.Army) {
	owner := g.Spaces[h].Owner
	g.rec.Say("casualty", "Seat %d loses %s on %s", owner+1, g.armyText(owner, dead), g.HexNames[h])
}

// tellBoard lists what each side has once the Event is over.
func (g *Game) tellBoard() {
	var lines []string
	for seat := range g.AllSeats().All {
		p := &g.Seats[seat]
		line := fmt.Sprintf("Seat %d, %s: %d VP; %d Salt, %d Plunder, %d Food; Hero on %s; Havens on %s",
			seat+1, g.FactionOf(seat).Name, g.Scores[seat], p.Stock.Salt, p.Stock.Plunder, p.Stock.Food,
			g.HexNames[p.HeroAt], g.hexesText(p.Havens))
		for h := range p.Stacks.All {
			line += fmt.Sprintf("; %s on %s", g.armyText(seat, g.Spaces[h].Army), g.HexNames[h])
		}
		lines = append(lines, line)
	}
	enemies := []string{
		fmt.Sprintf("Empire: %d VP; Garrisons on %s", g.ScoreOf(content.Empire),
			g.troopsText(content.Garrisons, g.Garrisoned)),
		fmt.Sprintf("Chaos: %d VP; Curses on %s; Skeletons on %s", g.ScoreOf(content.Chaos), g.hexesText(g.Cursed),
			g.troopsText(content.Skeletons, g.WithSkeletons)),
	}
	for id := range g.FoesInPlay.All {
		enemy, line := &g.Enemies[id], &enemies[g.Foes[id].Side]
		*line += fmt.Sprintf("; %s, %s", g.Foes[id].Name, counted(int(enemy.Tokens), "token"))
		if enemy.At != board.NoHex {
			*line += fmt.Sprintf(", Threat %d, on %s", enemy.Threat, g.HexNames[enemy.At])
		}
		if enemy.Target != board.NoHex {
			*line += ", Target " + g.HexNames[enemy.Target]
		}
	}
	g.rec.Say("board", "%s", strings.Join(append(lines, enemies...), "\n"))
}

func (g *Game) troopsText(who content.FoeID, hexes board.Hexes) string {
	var troops []string
	for h := range hexes.All {
		troops = append(troops, fmt.Sprintf("%s (%d)", g.HexNames[h], g.Strength(who, h)))
	}
	return cmp.Or(strings.Join(troops, " "), "no hex")
}

func symbolsText(shown content.Symbols) string {
	return counted(shown.Skulls, "Skull") + ", " + counted(shown.Shields, "Shield") + ", " + counted(shown.Bolts, "Bolt")
}

func (g *Game) armyText(seat sim.Actor, army content.Army) string {
	var kinds []string
	for kind := range army.Kinds {
		kinds = append(kinds, fmt.Sprint(army.Count(kind), " ", g.FactionOf(seat).Units[kind].Name))
	}
	return strings.Join(kinds, ", ")
}

func (g *Game) fighterText(who content.FoeID, h board.Hex) string {
	switch space, name := &g.Spaces[h], g.Foes[who].Name; {
	case who == playerUnits:
		return fmt.Sprintf("the %s (%s)", g.FactionOf(space.Owner).Name, g.armyText(space.Owner, space.Army))
	case who == g.Kraken:
		return fmt.Sprintf("the Curses of the %s (%d)", name, g.Strength(who, h))
	case who.IsCard():
		return fmt.Sprintf("%s (Threat %d)", name, g.Strength(who, h))
	default:
		return fmt.Sprintf("%s (%d)", name, g.Strength(who, h))
	}
}
