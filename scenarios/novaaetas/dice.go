package novaaetas

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

const (
	sides            = 8
	defaultThreshold = 5
)

// symbol is a set of faces, with bit 0 for the 1.
type symbol uint8

const (
	moon symbol = 1
	star symbol = 1<<(5-1) | 1<<(7-1)
	sun  symbol = 1<<(4-1) | 1<<(6-1) | 1<<(8-1)
)

var (
	symbolNames = []string{"none", "moon", "star", "sun"}
	symbols     = []symbol{0, moon, star, sun}
)

// succeeding returns the faces that reach a threshold. A 1 always fails and an 8 always succeeds.
func succeeding(threshold int) symbol {
	return 0xff << (uint(min(max(threshold, lowestThreshold), sides)-1) % sides)
}

func (s symbol) on(face int) bool { return s>>(face-1)&1 != 0 }

func (s symbol) faces() int { return bits.OnesCount8(uint8(s)) }

// roll counts the dice that show each face, a byte to a face.
type roll uint64

func showing(face int) roll { return 1 << (8 * (face - 1)) }

// threeDice holds the roll for each nine random bits.
var threeDice = func() (rolls [sides * sides * sides]roll) {
	for i := range rolls {
		rolls[i] = showing(i%sides+1) + showing(i/sides%sides+1) + showing(i/sides/sides+1)
	}
	return rolls
}()

// rollDice takes three bits a die from one draw, so an extra die leaves the others as they were. It reads
// six dice at a time, and takes away the 1s that stand for those not rolled.
func rollDice(r *sim.Rand, dice int) (result roll) {
	const each = uint64(len(threeDice))
	for random := r.Uint64() & (1<<(3*uint(dice)%64) - 1); dice > 0; dice, random = dice-6, random/each/each {
		result += threeDice[random%each] + threeDice[random/each%each]
	}
	return result - roll(-dice)*showing(1)
}

func (r roll) count(s symbol) int {
	const eachByte = 0x0101010101010101
	picked := uint64(s) * eachByte & 0x8040201008040201
	mask := (picked + 0x7f*eachByte) >> 7 & eachByte * 0xff
	return int(uint64(r) & mask * eachByte >> 56)
}

func (r roll) countFace(face int) int { return int(uint8(r >> (8 * (face - 1)))) }
