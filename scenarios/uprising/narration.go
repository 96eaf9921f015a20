package uprising

import (
	"cmp"
	"fmt"
	"strings"
)

// This file holds the lines of a replay that are not moves.

func (s *state) stacksText(some hexes, of troop) string {
	var stacks []string
	for h := range some.All {
		stacks = append(stacks, fmt.Sprintf("%s (%d)", s.rules.hexNames[h], s.strength(fighter{troop: of}, h)))
	}
	return cmp.Or(strings.Join(stacks, " "), "no hex")
}

// cardText is an effect as a table gives it.
type cardText struct{ card, column, text string }

// sayCardText quotes an effect that begins with a step.
func (s *state) sayCardText(first stepID) {
	if c, ok := s.rules.cardTexts[first]; ok {
		s.rec.Say("card", "%s, %s: %s", c.card, strings.ReplaceAll(c.column, "_", " "), c.text)
	}
}

func (s *state) sayLosses(h hex, dead army) {
	seat := s.spaces[h].owner
	s.rec.Say("casualty", "Seat %d loses %s on %s", seat+1, s.armyText(seat, dead), s.rules.hexNames[h])
}

// sayBoard lists what each side has once the Event is over.
func (s *state) sayBoard() {
	var lines []string
	for seat := range s.everyone {
		p := &s.seats[seat]
		line := fmt.Sprintf("Seat %d, %s: %d VP; %d Salt, %d Plunder, %d Food; Hero on %s; Havens on %s", seat+1, s.faction(seat).name,
			s.scores[seat], p.stock[salt], p.stock[plunder], p.stock[food], s.rules.hexNames[p.heroAt], s.hexesText(p.havens))
		for h := range p.camps.All {
			line += fmt.Sprintf("; %s on %s", s.armyText(seat, s.spaces[h].army), s.rules.hexNames[h])
		}
		lines = append(lines, line)
	}
	enemies := [...]string{
		fmt.Sprintf("Empire: %d VP; Garrisons on %s", s.enemyScore(empire), s.stacksText(s.garrisoned, garrisonTroop)),
		fmt.Sprintf("Chaos: %d VP; Curses on %s; Skeletons on %s", s.enemyScore(chaos), s.hexesText(s.cursed), s.stacksText(s.haunted, skeletonTroop)),
	}
	for id := range s.inPlay.All {
		r, f := &s.rules.foes[id], &s.foes[id]
		if enemies[r.side] += fmt.Sprintf("; %s, %s", r.name, counted(int(f.tokens), "token")); f.at != noHex {
			enemies[r.side] += fmt.Sprintf(", Threat %d, on %s", f.threat, s.rules.hexNames[f.at])
		}
		if f.target != noHex {
			enemies[r.side] += ", Target " + s.rules.hexNames[f.target]
		}
	}
	s.rec.Say("board", "%s", strings.Join(append(lines, enemies[:]...), "\n"))
}
