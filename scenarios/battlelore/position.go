package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

type seat uint8

func (s seat) other() seat { return s ^ 1 }

// unitID is a unit's place in position.units: each seat has maxUnits places.
type unitID uint8

func (id unitID) seat() seat { return seat(kit.OneIf(id >= maxUnits)) }

type unitSet = kit.Set[unitID]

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
	card                          profile
}

func (r *rules) newUnit(kind uint8, owner seat) unit {
	card := r.kinds[kind].profile
	return unit{kind: kind, health: card.health, owner: owner, card: card}
}

// side is all that belongs to one seat. Its fields are ordered to fill 512 bytes, which makes it quick to find.
type side struct {
	dice, loreLuck, armyLuck sim.Rand

	// flankers has those of its units with Flanking.
	units, flankers unitSet
	// bySection has maxUnits bits for each section, which say which of its units last stood there.
	bySection                     uint64
	occupied                      hexSet
	graveyards, plaguelands, tent hexSet
	// banners are its faction banners, and guarded the hexes that its goal must keep the enemy from.
	banners, guarded hexSet
	// claimed has the banners that it was the last to score.
	claimed hexSet

	vp, lore int

	commands, loreHand hand
	// shown has the lore cards of which the opponent has seen one copy, then two.
	shown [maxCopies]rowSet
	// discarded has the cards among loreDiscards.
	discarded              rowSet
	lorePile, loreDiscards lorePile
	lastCommand, vpSteps   uint8
	playedLore             bool

	faction, army, loreDeck uint8
	scenario                scenarioCard
	offers                  kit.Pile[scenarioCard, [maxScenarioDraw]scenarioCard]
	muster                  muster
	// chosen and mustered say how far its secret set-up has come.
	chosen, mustered bool
}

// turn is what is forgotten when a turn ends.
type turn struct {
	ordered, unmoved, moved, struck, pursued unitSet
	// The card forbids the rooted to move, and lets the steady attack again if they do not.
	rooted, steady unitSet
	// Of the ordered, hindered has all that may be unable to move or need a cure, and twice all that may attack again.
	hindered, twice unitSet
	// candidates has the units that the order being given could go to.
	candidates unitSet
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
	at      [hexNumbers]unitID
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

func (s *state) kindOf(id unitID) *profile { return &s.units[id].card }

func (s *state) occupied() hexSet { return s.sides[0].occupied.or(s.sides[1].occupied) }

// place puts a unit on the board.
func (s *state) place(id unitID, h hex) {
	s.units[id].hex = h
	s.sides[id.seat()].units.Add(id)
	s.relocate(id, h)
}

// inSection returns a seat's units in its left (0), centre or right section, or anywhere (3).
func (s *state) inSection(by seat, section uint8) unitSet {
	own := &s.sides[by&1]
	return (unitSet(own.bySection>>(section*maxUnits&63)<<(by*maxUnits&63)) | -unitSet(kit.OneIf(section == 3))) & own.units
}

func (s *state) lift(id unitID) {
	u := &s.units[id]
	own := &s.sides[u.owner&1]
	s.at[u.hex], s.outlook.keyKnown[u.owner&1] = 0, false
	own.occupied = own.occupied.without(only(u.hex))
	own.units.Remove(id)
}

func (s *state) relocate(id unitID, h hex) {
	u := &s.units[id]
	by, from := u.owner&1, u.hex
	own, slot := &s.sides[by], (id-unitID(by)*maxUnits)&63
	own.occupied = own.occupied.without(only(from)).or(only(h))
	own.bySection = own.bySection&^(everySection<<slot) | s.sectionBits[by][h%hexNumbers]<<slot
	s.at[from%hexNumbers], s.outlook.keyKnown[by] = 0, false
	s.at[h%hexNumbers], u.hex = id, h
}

// weakAt reports whether a unit would be weak on a hex.
func (s *state) weakAt(u *unit, h hex) bool {
	return kit.OneIf(u.weakAnywhere())|kit.OneIf(s.sides[u.owner.other()].plaguelands.has(h)) != 0
}

// weakAnywhere holds for a last figure and for blight. A legend takes damage tokens, and loses no figures.
func (u *unit) weakAnywhere() bool {
	return kit.OneIf(u.health == u.card.weakOn)|int(u.markers&blighted) != 0
}

func (u *unit) missingHealth() int { return int(u.card.health) - int(u.health) }

// those returns the units of a set that pass a test.
func (s *state) those(units unitSet, passes func(*unit) bool) (found unitSet) {
	for ; units != 0; units &= units - 1 {
		found |= units & -units & -unitSet(kit.OneIf(passes(&s.units[kit.LowestBit(uint64(units))])))
	}
	return found
}
