package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

func (d *Describer) describeAction(move play.Move) {
	g := d.own
	d.receiver.Name(Action, int(d.Actions[move.Row()].Of))
	d.opening = move.Opening()
	d.run(d.ActionEffect(d.me, move.Row()), &g)
	if d.Actions[move.Row()].Explores {
		d.progress(content.OnExplores, board.Nowhere, 0, 0)
	}
}

// describeMomentum looks into the move only for a mage who has no other way to make one. In their Cell they must
// give up some spell, so it counts what is lost.
func (d *Describer) describeMomentum(move play.Move) {
	mage := &d.Mages[d.me]
	slot := mage.Slots[move.Slot()]
	d.receiver.Name(Card, int(slot.Card))
	if mage.Tokens == 0 && !d.PlaceOf(d.me).IsRoom() {
		d.planning = true
		d.plan(slot)
		d.negate()
		return
	}
	if d.add(Actions, -1); mage.Tokens == 0 {
		d.once(&d.momentum, func() {
			g := d.own
			d.run(d.Momentum, &g)
		})
	}
}

func (d *Describer) describeSpell(move play.Move, step *play.Step) {
	slot, g := d.Mages[d.me].Slots[move.Slot()], d.own
	face := d.Face(slot)
	effect := face.Effect
	d.receiver.Name(Card, int(slot.Card))
	if g.Origin = play.FromSpell; move.Kind == play.MoveSpring {
		g.Origin, effect = play.FromTrap, d.Code[effect].Blocks[0]
		g.RespondTo(&step.Happening)
	}
	g.Source, d.opening = move.Slot()+1, move.Opening()
	d.run(effect, &g)
	d.receiver.Flag(Idle, d.worth <= 0)
	d.receiver.Flag(Arms, d.Code[effect].Op == content.OpWhen || d.Code[effect].Op == content.OpBoost)
	switch {
	case face.Type.IsArmed() && move.Kind != play.MoveSpring:
	case g.placedIn == d.PlaceOf(d.me):
		d.reveal(&g, slot)
	default:
		d.once(&d.reveals[move.Slot()], func() { d.reveal(&g, slot) })
	}
}

// reveal forecasts what a spell does just by being revealed.
func (d *Describer) reveal(g *guess, slot play.Slot) {
	here := d.PlaceOf(d.me)
	if d.Spells[slot.Card].Unstable {
		awaited := d.awaited
		d.awaited = 0 // that cube is no effect's, and so meets no task
		d.instability(g, here, 1)
		d.awaited = awaited
	}
	d.progress(content.OnResolves, here, d.Face(slot).Tags(), 0)
}
