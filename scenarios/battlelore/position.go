package battlelore

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

type seat uint8

func (s seat) other() seat { return s ^ 1 }

// unitID is a unit's place in position.units: each seat has maxUnits places.
type unitID uint8

func (id unitID) seat() seat { return seat(id / maxUnits) }

type unitSet uint64

func (s unitSet) has(id unitID) bool { return s>>id&1 != 0 }
func (s unitSet) len() int           { return bits.OnesCount64(uint64(s)) }
func (s *unitSet) add(id unitID)     { *s |= 1 << id }
func (s *unitSet) remove(id unitID)  { *s &^= 1 << id }

// take removes and returns the lowest unit of a set that is not empty.
func (s *unitSet) take() unitID {
	id := bits.TrailingZeros64(uint64(*s))
	*s &= *s - 1
	return unitID(id)
}

// marker is a set of effect markers.
type marker uint8

const (
	blighted marker = 1 << iota
	poisoned
	stunned
)

type unit struct {
	kind    uint8
	hex     hex
	health  uint8
	markers marker
	owner   seat
	// These hold while the unit is ordered.
	attacks, extraMove, extraDice uint8
}

type hand = kit.Pile[uint8, [12]uint8]

// side is all that belongs to one seat.
type side struct {
	dice, loreLuck, armyLuck sim.Rand

	units                         unitSet
	occupied                      hexSet
	graveyards, plaguelands, tent hexSet
	// banners are its faction banners, and guarded the hexes that its goal must keep the enemy from.
	banners, guarded hexSet

	// claimed has the banners that it was the last to score.
	claimed hexSet

	vp, lore, vpSteps int

	faction, army, loreDeck uint8
	scenario                scenarioCard
	offers                  kit.Pile[scenarioCard, [maxScenarioDraw]scenarioCard]
	muster                  muster
	// chosen and mustered say how far its secret set-up has come.
	chosen, mustered bool

	commands, loreHand     hand
	lorePile, loreDiscards lorePile
	// shown has the lore cards of which the opponent has seen one copy, then two.
	shown       [maxCopies]rowSet
	lastCommand uint8
	playedLore  bool
	// flankers has its units with Flanking.
	flankers unitSet
}

// turn is what is forgotten when a turn ends.
type turn struct {
	ordered, unmoved, moved, struck, pursued unitSet
	// The card forbids the rooted to move, and lets the steady attack again if they do not.
	rooted, steady unitSet
	// command is the card whose orders are given, or noCard for one unit anywhere.
	command, extraOrders, surge uint8
	trueArrows                  bool
}

type ending uint8

const (
	undecided ending = iota
	byVP
	byAnnihilation
	byCutOff
)

// position is all that changes in a game. It is flat, so one assignment copies it.
type position struct {
	steps stack
	turn
	combat
	sides   [seats]side
	units   [seats * maxUnits]unit
	at      [lastHex + 1]unitID
	terrain [terrainKinds]hexSet
	banners hexSet

	commandLuck                  sim.Rand
	commandPile, commandDiscards commandPile

	round         int
	active, first seat
	// laidOut and revealed say whether the scenario cards, and then the armies, have been shown.
	laidOut, revealed bool
	ending            ending
	winner            seat
}

func (s *state) kindOf(id unitID) *unitKind { return &s.kinds[s.units[id].kind] }

func (s *state) occupied() hexSet { return s.sides[0].occupied.or(s.sides[1].occupied) }

func (s *state) place(id unitID, h hex) {
	u := &s.units[id]
	u.hex, s.at[h] = h, id
	s.sides[u.owner].occupied.add(h)
	s.sides[u.owner].units.add(id)
}

func (s *state) lift(id unitID) {
	u := &s.units[id]
	s.at[u.hex] = 0
	s.sides[u.owner].occupied.remove(u.hex)
	s.sides[u.owner].units.remove(id)
}

func (s *state) relocate(id unitID, h hex) {
	s.lift(id)
	s.place(id, h)
}

// weakAt reports whether a unit would be weak on a hex.
func (s *state) weakAt(u *unit, h hex) bool {
	return count(s.weakAnywhere(u))|count(s.sides[u.owner.other()].plaguelands.has(h)) != 0
}

// weakAnywhere holds for a last figure and for blight. A legend takes damage tokens, and loses no figures.
func (s *state) weakAnywhere(u *unit) bool {
	return count(u.health == 1)&count(s.kinds[u.kind].class != legend)|int(u.markers&blighted) != 0
}

func (s *state) missingHealth(u *unit) int { return int(s.kinds[u.kind].health) - int(u.health) }
