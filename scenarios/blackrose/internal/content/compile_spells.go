package content

import "github.com/augur/augur/sim/cards"

// School is a School of Magic.
type School struct {
	Name    string
	Library Deck
	// Starters holds the spells of its two starting Grimoires.
	Starters [2][]uint8
}

// The schools of the spells that have none.
const (
	PersonalSchool  = -1
	ForgottenSchool = -2
)

// The sides of a spell.
const (
	Light = iota
	Dark
)

// SideNames is indexed by Light and Dark.
var SideNames = [2]string{"light", "dark"}

// Spell is a spell card.
type Spell struct {
	Name                      string
	School                    int8
	Copies                    uint8
	Unstable, Summons, IsPact bool
	Sides                     [2]Side
}

// Side is one side of a spell.
type Side struct {
	Type    SpellType
	Element Element
	Effect  Program
	// Instructions holds all those of the effect.
	Instructions []Instruction
}

// Tags returns the side's type and element.
func (s *Side) Tags() Tags { return s.Type.Tag() | s.Element.Tag() }

func (c *compiler) compileSpells() {
	for _, row := range c.rows(SchoolTable) {
		c.Schools = append(c.Schools, School{Name: row.Name})
	}
	for i, row := range c.rows(SpellTable) {
		spell := Spell{Name: row.Name, School: int8(row.Get("school").Index()), Copies: byteOf(row, "copies"),
			Unstable: row.Get("unstable").Bool()}
		for s, name := range SideNames {
			text, kind, start := row.Get(name), row.Get(name+"_type"), len(c.Code)
			side := Side{Type: SpellType(kind.Index()), Element: Element(row.Get(name + "_element").Index())}
			switch {
			case side.Type.IsArmed():
				side.Effect = c.reaction(row, name, cards.Setting{Misses: afterSlots})
				c.TrapsAwait.Add(c.Code[side.Effect].Trigger.Kind)
			case side.Type != NoSide:
				side.Effect = c.effect(row, name, ofMage)
			case len(text.Steps()) > 0 || s == Light:
				c.problems.Add(kind.Where, "the %s side needs a type: combat, contingency, trap or protection", name)
			}
			side.Instructions = c.Code[start:]
			spell.Sides[s] = side
			spell.Summons = spell.Summons || mentions(side.Instructions, OpSummon)
			spell.IsPact = spell.IsPact || mentions(side.Instructions, OpTransform)
		}
		c.Spells = append(c.Spells, spell)
		switch spell.School {
		case PersonalSchool:
		case ForgottenSchool:
			c.stock(&c.Decks.Forgotten, i, row)
		default:
			school := &c.Schools[spell.School]
			c.stock(&school.Library, i, row)
			if starter := row.Get("starter").Index() - 1; starter >= 0 && spell.Copies > 0 {
				school.Starters[starter] = append(school.Starters[starter], uint8(i))
			}
		}
	}
}

// compileChaos lets a wild card choose among the effects of the three elements.
func (c *compiler) compileChaos() {
	anyOfThem := c.builtIn("either () () ()", ofMage)
	c.ChaosEffects[Wild] = anyOfThem
	for i, element := range [...]Element{Profane, Sacred, Magic} {
		c.ChaosEffects[element] = c.played(c.paramText(paramChaos[i]), aimedAt(ofMage, aRoom, "that room"))
		c.Code[anyOfThem].Blocks[i] = c.ChaosEffects[element]
	}
}
