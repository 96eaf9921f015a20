package uprising

import (
	"math/bits"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	maxDice  = 8
	dieFaces = 6
	// maxPool is the most dice that a cell may list.
	maxPool = 10
	// maxGoal is the most of a symbol that a roll can be asked for.
	maxGoal = 7
)

// die is a row of the dice table. Lower ones are preferred.
type die uint8

// pool counts dice, a byte for each kind, so that pools add with +.
type pool uint64

func diceOf(d die, n int) pool { return pool(n) << (8 * d % 64) }

func (p pool) size() int { return int(p * 0x0101010101010101 >> 56) }

func (p pool) best() die { return die(bits.TrailingZeros64(uint64(p)) / 8) }

// each yields the dice one by one, the best first.
func (p pool) each(yield func(die) bool) {
	for p != 0 && yield(p.best()) {
		p -= diceOf(p.best(), 1)
	}
}

// top returns the best n dice.
func (p pool) top(n int) pool {
	for p.size() > n {
		p -= 1 << ((bits.Len64(uint64(p)) - 1) & 56)
	}
	return p
}

// symbols is what a face or a whole roll shows.
type symbols struct{ skulls, shields, bolts int16 }

// face holds a byte for each symbol, Skulls in the highest, so that faces add with + and compare by their Skulls.
type face uint32

func faceOf(shown symbols) face {
	return face(shown.skulls)<<16 | face(shown.shields)<<8 | face(shown.bolts)
}

func (f face) symbols() symbols {
	return symbols{int16(f >> 16), int16(uint8(f >> 8)), int16(uint8(f))}
}

// roll is some dice as they lie.
type roll struct {
	symbols
	// bestFace is the most Skulls on one die.
	bestFace int16
}

type dieRules struct {
	name      string
	letter    rune
	faces     [dieFaces]face
	inMarshes die
	// sixths is the mean of each symbol, times six.
	sixths symbols
	blanks int
}

// throw rolls a pool, then rerolls up to that many blanks, the best dice first.
func (r *rules) throw(p pool, rerolls int, luck *sim.Rand) roll {
	var total, best face
	for d := range p.each {
		// One random number gives both throws, so that no branch has to guess at a blank.
		first, rest := bits.Mul64(luck.Uint64(), dieFaces)
		second, _ := bits.Mul64(rest, dieFaces)
		faces := &r.dice[d%maxDice].faces
		again := kit.OneIf(faces[first] == 0) & kit.OneIf(rerolls > 0)
		shown := faces[first] + faces[second]*face(again)
		total, best, rerolls = total+shown, max(best, shown), rerolls-again
	}
	return roll{total.symbols(), best.symbols().skulls}
}

func (r *rules) marshy(p pool) pool {
	var sodden pool
	for d := range p.each {
		sodden += diceOf(r.dice[d].inMarshes, 1)
	}
	return sodden
}

// punch returns a pool's mean Skulls and Shields together, in hundredths.
func (r *rules) punch(p pool) int {
	sixths := 0
	for d := range p.each {
		sixths += int(r.dice[d].sixths.skulls + r.dice[d].sixths.shields)
	}
	return sixths * 100 / dieFaces
}

func (r *rules) letters(p pool) string {
	if p == 0 {
		return "no dice"
	}
	var text strings.Builder
	for d := range p.each {
		text.WriteRune(r.dice[d].letter)
	}
	return text.String()
}

// goals is a test of a Hero roll. A goal of 0 is not set.
type goals struct{ skulls, shields, bolts, symbols, needed uint8 }

func (g goals) metBy(shown symbols) bool {
	met := func(goal uint8, have int16) uint8 {
		if goal > 0 && have >= int16(goal) {
			return 1
		}
		return 0
	}
	return met(g.skulls, shown.skulls)+met(g.shields, shown.shields)+met(g.bolts, shown.bolts)+
		met(g.symbols, shown.skulls+shown.shields+shown.bolts) >= g.needed
}
