package battlelore

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// move is a choice. What a, b and c mean is noted at its kind.
type move struct {
	kind    moveKind
	a, b, c uint8
}

type moveKind uint8

const (
	movePass          moveKind = iota
	moveScenario               // a: map; b: goal
	moveDeploy                 // a: the card's place in the muster; b: hex
	moveFord                   // b: hex
	moveReturnCommand          // a: card
	moveDiscardLore            // a: card
	moveCommand                // a: card
	moveOrderOne               // a: card
	moveOrder                  // a: unit
	moveCure                   // a: unit; b: marker
	movePick                   // a: unit
	moveMove                   // a: unit; b: hex
	moveStay                   // a: unit; b: hex
	moveAttack                 // a: unit; b: target
	moveReroll                 // a: face
	moveKeepDice
	moveCommit  // a: ability
	moveStand   // a: retreats ignored
	moveRetreat // a: step
	moveCounter
	moveAdvance   // a: unit; b: hex
	movePursue    // a: unit; b: hex
	moveGraveyard // a: unit; b: hex
	movePlayLore  // a: card; b and c: the first effect's targets
	moveAim       // a: card; b and c: a later effect's targets
	moveVolley    // a: unit
	movePush      // a: unit; b: hex
	moveTakeLore  // a: income
)

var moveNames = []string{"pass", "scenario", "deploy", "ford", "return_command", "discard_lore", "command", "order_one", "order", "cure",
	"pick", "move", "stay", "attack", "reroll", "keep_dice", "commit", "stand", "retreat", "counter", "advance", "pursue", "graveyard",
	"play_lore", "aim", "volley", "push", "take_lore"}

func (m move) encode() sim.Move {
	return sim.Move(m.kind) | sim.Move(m.a)<<8 | sim.Move(m.b)<<16 | sim.Move(m.c)<<24
}

func decode(m sim.Move) move { return move{moveKind(m), uint8(m >> 8), uint8(m >> 16), uint8(m >> 24)} }

func (m move) unit() unitID { return unitID(m.a) }
func (m move) hex() hex     { return hex(m.b) }

// mostMoves is a power of two, and more than a full hand of lore cards that may each go on any hex.
const mostMoves = 1024

// moveList holds the moves of the pending decision.
type moveList struct {
	// moves has room for what addHexes writes past the end.
	moves [mostMoves + 8]sim.Move
	n     uint
	// hexes has the hexes that they go to.
	hexes hexSet
}

func (l *moveList) clear()          { l.n, l.hexes = 0, hexSet{} }
func (l *moveList) all() []sim.Move { return l.moves[:l.n] }

func (l *moveList) add(m sim.Move) {
	l.moves[l.n%mostMoves] = m
	l.n++
}

func (s *state) offer(kind moveKind, a, b uint8) {
	s.legal.add(sim.Move(kind) | sim.Move(a)<<8 | sim.Move(b)<<16)
}

// offerPass lets the seat decline, if there is anything to decline.
func (s *state) offerPass() {
	if s.legal.n > 0 {
		s.offer(movePass, 0, 0)
	}
}

// hexesInByte lists the bits of each byte in rising order, as the hexes of moves, two to a word.
var hexesInByte = func() (table [256][4]uint64) {
	for b := range table {
		for left, n := uint64(b), 0; left != 0; left, n = left&(left-1), n+1 {
			table[b][n/2] |= uint64(move{b: kit.LowestBit(left)}.encode()) << (n % 2 * 32)
		}
	}
	return table
}()

func (s *state) offerHexes(kind moveKind, a uint8, hexes hexSet) {
	l := &s.legal
	l.hexes = l.hexes.or(hexes)
	// Starting at the first byte that has any, most sets fit in one word.
	low, high, start := hexes.low, hexes.high, uint8(0)
	if low == 0 {
		low, high, start = high, 0, 64
	}
	skip := kit.LowestBit(low) & 56
	first := move{kind: kind, a: a, b: start + skip}.encode()
	l.addHexes(first, low>>skip|high<<1<<(63-skip))
	if high >>= skip; high != 0 {
		l.addHexes(first+move{b: 64}.encode(), high)
	}
}

// addHexes makes most of a game's moves. It takes a word a byte at a time, always writes eight moves,
// two at once, and keeps as many as the byte has bits.
func (l *moveList) addHexes(first sim.Move, word uint64) {
	const twice = 1 | 1<<32
	n := l.n
	for pair := twice * uint64(first); word != 0; word, pair = word>>8, pair+twice*8<<16 {
		to, from := (*[8]sim.Move)(l.moves[n%mostMoves:]), &hexesInByte[uint8(word)]
		to[0], to[1] = halves(pair + from[0])
		to[2], to[3] = halves(pair + from[1])
		to[4], to[5] = halves(pair + from[2])
		to[6], to[7] = halves(pair + from[3])
		n += uint(bits.OnesCount8(uint8(word)))
	}
	l.n = n
}

func halves(pair uint64) (first, second sim.Move) { return sim.Move(pair), sim.Move(pair >> 32) }

func (s *state) offerUnits(kind moveKind, units unitSet) { s.offerEach(kind, uint64(units)) }

// offerEach offers a move for each member of a set of units or cards.
func (s *state) offerEach(kind moveKind, set uint64) {
	n := s.legal.n
	for ; set != 0; set &= set - 1 {
		s.legal.moves[n%mostMoves] = sim.Move(kind) | sim.Move(kit.LowestBit(set))<<8
		n++
	}
	s.legal.n = n
}

// offerDiscards offers each different card of a hand that holds more than it may keep.
func (s *state) offerDiscards(kind moveKind, from *hand, keep int) {
	if from.size > keep {
		s.offerEach(kind, uint64(from.cards))
	}
}
