package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

// A plan is the forecast of a spell that will be cast later, against imagined targets.

// provision is what a spell puts in play for others to use.
type provision struct {
	kinds content.RowSet
	gifts
}

func provisionOf(code []instruction) (p provision) {
	for _, in := range code {
		switch in.Op {
		case content.OpSummon, content.OpAttach:
			p.kinds.Add(uint8(max(0, in.Word)))
		case content.OpVastum:
			p.vastum = 1
		case content.OpProphecy:
			p.events++
		case content.OpSuffer:
			p.suffered = in.Amount.Base
		case content.OpTransform:
			p.form = uint8(in.Word) + 1
		case content.OpJinx:
			p.jinxed = true
		}
	}
	return p
}

// surveyPrepared sums up the spells that a mage has laid so far in this Preparation.
func (d *Describer) surveyPrepared(mage *play.Mage) {
	for _, slot := range &mage.Slots {
		if slot.State != play.Laid {
			continue
		}
		d.laid++
		if all, more := &d.provided, &d.notesOn(slot).provides; *more != (provision{}) {
			d.providers++
			all.kinds |= more.kinds
			all.vastum += more.vastum
			all.events += more.events
			all.suffered += more.suffered
			all.form, all.jinxed = max(all.form, more.form), all.jinxed || more.jinxed
		}
	}
}

// planInputs says what a side's plan reads, of the things that change during Study and Preparation.
type planInputs struct{ piles, slots, provisions bool }

func inputsOf(code []instruction) (reads planInputs) {
	for _, in := range code {
		switch in.Op {
		case content.OpChaos, content.OpReload:
			reads.piles = true
		case content.OpCastNext, content.OpArm:
			reads.slots = true
		case content.OpAim, content.OpAimAtRandom, content.OpEach:
			if in.Pick.Sort == content.AnEvocation || in.Pick.NamesEvocation() || in.Pick.Filters != 0 {
				reads.provisions = true
			}
		case content.OpTransform, content.OpWhen, content.OpSuffer, content.OpMend, content.OpUnjinx,
			content.OpProphecy, content.OpRevelation, content.OpVastum, content.OpSpendVastum:
			reads.provisions = true
		}
		for q := range in.Reads.All {
			if q == content.CountElement || q == content.CountRevealed {
				reads.slots = true
			} else {
				reads.provisions = true
			}
		}
		// A user's card may count anything, or rest on another of theirs.
		reads.piles = reads.piles || in.Typed || in.Reads.Has(content.CountHand) || in.Reads.Has(content.CountMemories)
	}
	return reads
}

// plan forecasts one side of a spell, at full scale.
func (d *Describer) plan(slot play.Slot) {
	reads := &d.notesOn(slot).reads
	if d.listing || !d.Studying || reads.piles || d.unusual {
		d.planAfresh(slot)
		return
	}
	key := planKey{changes: d.Changes(), receiver: d.receiver, mage: d.me}
	switch {
	case reads.slots || d.Mages[d.me].Tasks.CountSpells || d.ChainsAwait != 0:
		key.laid = d.laid
	case reads.provisions:
		key.laid = d.providers
	}
	m := &d.plans[slot.Card][slot.Side]
	if m.key == key {
		d.reuse(&m.tally)
		return
	}
	mark := d.tally
	d.planAfresh(slot)
	m.tally, m.key = d.since(mark), key
}

func (d *Describer) planAfresh(slot play.Slot) {
	face, g, choices := d.Face(slot), d.own, d.choices
	g.Origin, g.Room, g.Scene, d.choices = play.FromSpell, board.Centre, board.Centre, 0
	d.run(face.Effect, &g)
	if d.choices = choices; face.Type.IsArmed() {
		d.scale = int32(firingsOf(&d.Code[face.Effect]))
	}
	if d.Spells[slot.Card].Unstable {
		d.add(Instability, 1)
		d.addHundredths(RoomPoints, plannedInstability)
	}
	d.progress(content.OnResolves, board.Nowhere, face.Tags(), 0)
	d.scale = whole
}

func (d *Describer) planBetterSide(card uint8) {
	start := d.tally
	if d.plan(play.Slot{Card: card, Side: content.Light}); d.Spells[card].Sides[content.Dark].Type == content.NoSide {
		return
	}
	light := d.tally
	d.score, d.worth, d.gained = start.score, start.worth, start.gained
	if d.plan(play.Slot{Card: card, Side: content.Dark}); d.worth <= light.worth {
		d.tally = light
	} else {
		d.dropOption(start.listed, light.listed)
	}
}
