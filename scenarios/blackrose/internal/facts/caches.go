package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// caches holds the parts of forecasts that several moves share. Each entry says when it was worked out.
type caches struct {
	// decision counts the surveys.
	decision uint64

	values      roomValues
	stepsByMage [content.MaxMages]questSteps
	momentum    memo
	reveals     [play.SpellSlots]memo
	// Chaos as the Lodge stands, and against an imagined room.
	chaosNow, chaosPlanned memo
	// uses holds the effect of each room, and twinUses that of each ruined card with twins.
	uses     [board.Rooms]memo
	twinUses [content.MaxRoomCards]memo
	// One cube of instability, and of damage, in each room.
	oneInstability, oneDamage [board.Rooms]memo
	// plans holds each side's latest, since a mage weighs the same cards at each step of Study and Preparation.
	plans [][2]planMemo
}

// memo is a part of a forecast at full scale, for one decision.
type memo struct {
	tally
	decision uint64
}

// planMemo holds while its key does. A receiver's weights do not change meanwhile.
type planMemo struct {
	tally
	key planKey
}

type planKey struct {
	changes  uint64
	receiver *sim.Facts
	mage     sim.Actor
	// laid counts those of the spells laid so far that the plan can see.
	laid uint8
}

// since returns what has been reported after a mark.
func (d *Describer) since(mark tally) tally {
	return tally{score: d.score - mark.score, worth: d.worth - mark.worth, gained: d.gained - mark.gained}
}

// reuse reports again what a memo holds.
func (d *Describer) reuse(t *tally) {
	d.score += t.score
	d.worth += t.worth
	d.gained += t.gained
}

// once reports what a function does, but from a memo after the first time.
func (d *Describer) once(m *memo, report func()) {
	switch {
	case d.listing || d.scale != whole:
		report()
	case m.decision == d.decision:
		d.reuse(&m.tally)
	default:
		mark := d.tally
		report()
		m.tally, m.decision = d.since(mark), d.decision
	}
}
