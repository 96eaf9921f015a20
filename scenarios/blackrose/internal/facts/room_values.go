package facts

import (
	"math"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// roomValues holds, for each place, the deciding mage's steps to a Quest, the foes near and the spells in range.
type roomValues struct {
	decision uint64
	of       [board.Places]roomValue
	// hurt is the percentage of their Health that is gone. Foes are counted only if any is.
	hurt int
	// perils holds the rooms in which a model waits to deal so much damage to whoever enters.
	perils board.RoomSet
	peril  int
}

type roomValue struct{ questSteps, foesNear, spellsInRange int8 }

// roomWeights is what one of each is worth.
type roomWeights struct{ perStep, perFoe, perSpell int64 }

func (w *roomWeights) of(v roomValue) int64 {
	return w.perStep*int64(v.questSteps) + w.perFoe*int64(v.foesNear) + w.perSpell*int64(v.spellsInRange)
}

func (d *Describer) roomValues() *roomValues {
	if d.values.decision != d.decision {
		d.valueRooms()
	}
	return &d.values
}

// questSteps holds only the steps to some rooms, which change far less often than the rest.
type questSteps struct {
	rooms board.RoomSet
	of    [board.Places]roomValue
}

func (d *Describer) questSteps(rooms board.RoomSet) *questSteps {
	steps := &d.stepsByMage[d.me]
	if steps.rooms != rooms {
		steps.rooms = rooms
		for from := range board.Cell(sim.Actor(d.Seats)) {
			steps.of[from].questSteps = int8(d.DistanceToNearest(from, rooms))
		}
	}
	return steps
}

func (d *Describer) valueRooms() {
	v, me, mage := &d.values, modelID(d.me), &d.Mages[d.me]
	v.decision, v.hurt, v.perils, v.peril = d.decision, 0, 0, 0
	v.of = d.questSteps(mage.Tasks.QuestRooms).of
	if damage := d.DamageOn(me); damage > 0 {
		v.hurt = whole * damage / d.Health(me)
		for room := range d.Occupied.All {
			foes := int8((d.Occupants[room] & d.hostile).Len())
			for _, near := range d.Around(room) {
				v.of[near].foesNear += foes
			}
		}
	}
	for _, slot := range &mage.Slots {
		if slot.State == play.Laid && d.notesOn(slot).reach != content.Anywhere {
			var inRange board.RoomSet
			for foe := range d.foeRooms.All {
				inRange |= d.InRow(foe, int(d.notesOn(slot).reach))
			}
			for room := range inRange.All {
				v.of[room].spellsInRange++
			}
		}
	}
	for i := range d.Watching[content.OnEnters].All {
		if w := &d.Watchers[i]; d.isPeril(w) {
			in := &d.Code[w.Trigger]
			v.perils |= d.InRange(w.Bearer, in.Trigger.Range)
			v.peril = max(v.peril, int(d.Code[in.Blocks[0]].Amount.Base))
		}
	}
}

// bestRoom returns where the mage would best stand, by the rule of thumb, and out of peril if they can.
func (d *Describer) bestRoom(rooms board.RoomSet) place {
	values, rule := d.roomValues(), &d.ruleOfThumb
	weights := roomWeights{whole * int64(rule[QuestDistance]), int64(values.hurt) * int64(rule[Exposure]),
		whole * int64(rule[SpellsInRange])}
	best, most := board.Nowhere, int64(math.MinInt64)
	for room := range (rooms &^ values.perils).OrElse(rooms).All {
		if worth := weights.of(values.of[room]); worth > most {
			best, most = room, worth
		}
	}
	return best
}
