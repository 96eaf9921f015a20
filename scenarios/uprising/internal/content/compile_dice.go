package content

import (
	"slices"
	"strings"
	"unicode"

	"github.com/augur/augur/sim/spec"
)

func (c *compiler) readDice() {
	for i, row := range c.rows(tableDice) {
		letter := []rune(strings.ToUpper(row.Get("letter").String()))
		if len(letter) != 1 || !unicode.IsLetter(letter[0]) || c.dieWith(letter[0]) >= 0 {
			c.problems.Add(row.Get("letter").Where, "a die needs one letter that no other die has")
			continue
		}
		die := Die{Name: row.ID, Letter: letter[0], InMarshes: Colour(row.Get("in_marshes").Index())}
		for face, column := range faceColumns() {
			var shown [3]int
			for _, symbol := range row.Get(column.Name).Ints() {
				shown[symbol]++
			}
			die.Faces[face] = Symbols{shown[0], shown[1], shown[2]}
		}
		if die.AllFaces().Skulls == 0 {
			c.problems.Add(row.Where, "the %s die shows no Skull, so a combat might never end; put one on a face", row.ID)
		}
		if a := Attribute(row.Get("attribute").Index()); a != NoAttribute {
			c.AttributeDice[a] += DiceOf(Colour(i), 1)
		}
		c.Colours = append(c.Colours, die)
	}
	for a, dice := range c.AttributeDice {
		if dice == 0 || dice.Size() > 1 && Attribute(a) != Guile {
			c.problems.Add(c.Scenario.WhereIs(tableDice),
				"%d dice have the attribute %s; give it to one (Guile may have several)",
				dice.Size(), attributeNames[a])
		}
	}
	if len(c.problems) == 0 {
		c.setFixedDice()
	}
}

// setFixedDice sets the dice that no card lists: those of Garrisons, Skeletons, Towers and Walls.
func (c *compiler) setFixedDice() {
	where := c.Scenario.WhereIs(tableDice)
	for _, letter := range "WYRB" {
		if c.dieWith(letter) < 0 {
			c.problems.Add(where, "Garrisons, Skeletons and defences roll the dice W, Y, R and B; give a die the letter %c",
				letter)
			return
		}
	}
	c.TowerDie, c.WallDie = c.pool("W", where), c.pool("B", where)
	garrisons, skeletons := &c.Foes[Garrisons], &c.Foes[Skeletons]
	garrisons.Name, garrisons.Side = "Garrisons", Empire
	skeletons.Name, skeletons.Side = "Skeletons", Chaos
	for i, clash := range []string{"BW", "BYYW", "BBYYW"} {
		n := i + 1
		garrisons.Dice[Archery][n] = c.pool(strings.Repeat("W", n), where)
		garrisons.Dice[Clash][n] = c.pool(clash, where)
		skeletons.Dice[Clash][n] = c.pool(strings.Repeat("R", n), where)
	}
}

func (c *compiler) dieWith(letter rune) int {
	return slices.IndexFunc(c.Colours, func(d Die) bool { return d.Letter == letter })
}

// pool reads dice that are written as letters.
func (c *compiler) pool(text string, where spec.Where) (dice Pool) {
	for _, letter := range strings.ToUpper(strings.Join(strings.Fields(text), "")) {
		colour := c.dieWith(letter)
		if colour < 0 {
			c.problems.Add(where, "no die has the letter %q; use those in the dice table", letter)
			break
		}
		if dice.Size() == maxPool {
			c.problems.Add(where, "more than %d dice are listed; list at most that many", maxPool)
			break
		}
		dice += DiceOf(Colour(colour), 1)
	}
	return dice
}
