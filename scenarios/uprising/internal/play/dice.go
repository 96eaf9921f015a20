package play

import (
	"math/bits"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Roll is some dice as they lie.
type Roll struct {
	content.Symbols
	// BestFace is the most Skulls on one die.
	BestFace, Blanks int
}

func (r *Roll) read(what content.Reading) int {
	switch what {
	case content.ReadBlanks:
		return r.Blanks
	case content.ReadSymbols:
		return r.Total()
	}
	return *r.Of(content.Symbol(what))
}

// Tray holds a side's dice one by one, the best first, for the cards that turn or reroll them.
type Tray struct {
	dice [24]trayDie
	n    int
}

type trayDie struct {
	colour                 content.Colour
	skulls, shields, bolts uint8
}

func lyingDie(colour content.Colour, face content.Symbols) trayDie {
	return trayDie{colour, uint8(face.Skulls), uint8(face.Shields), uint8(face.Bolts)}
}

func (d trayDie) face() content.Symbols {
	return content.Symbols{Skulls: int(d.skulls), Shields: int(d.shields), Bolts: int(d.bolts)}
}

func (t *Tray) lying() []trayDie { return t.dice[:t.n] }

// throw rolls a pool, and rerolls up to some blanks, the best dice first.
func (g *Game) throw(dice content.Pool, rerolls int, luck *sim.Rand) Roll {
	return g.throwInto(nil, dice, rerolls, luck)
}

// throwInto also fills a tray, unless that is nil.
func (g *Game) throwInto(tray *Tray, dice content.Pool, rerolls int, luck *sim.Rand) (roll Roll) {
	if tray != nil {
		tray.n = 0
	}
	for colour := range dice.All {
		// One random number gives both throws, so a reroll leaves the luck of later dice as it was.
		first, rest := bits.Mul64(luck.Uint64(), content.DieFaces)
		second, _ := bits.Mul64(rest, content.DieFaces)
		faces := &g.Colours[colour].Faces
		shown := faces[first]
		if rerolls > 0 && shown.Total() == 0 {
			shown = faces[second]
			rerolls--
		}
		roll.Symbols, roll.BestFace = roll.Plus(shown), max(roll.BestFace, shown.Skulls)
		roll.Blanks += kit.OneIf(shown.Total() == 0)
		if tray != nil && tray.n < len(tray.dice) {
			tray.dice[tray.n] = lyingDie(colour, shown)
			tray.n++
		}
	}
	return roll
}
