package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) describeCommand(m play.Move, f *sim.Facts) {
	f.Name(Command, int(m.Card()))
	d.directive = content.OrderOne
	if m.Kind == play.OrderOne {
		f.Add(PrintedOrders, d.Commands[m.Card()].Printed)
	} else {
		card := &d.Commands[d.ResolvesAs(m.Card())]
		f.Add(LoreGain, card.Lore)
		if d.directive = &card.Directive; card.Rest != cards.End {
			describeOutlook(d.forecaster.Playing(d.viewer(), play.CommandFrame(card, d.step.Seat)), f)
		}
	}
	d.describeOrders(d.directive, d.likelyOrders(d.directive.Orders(), 0), 0, f)
}

func (d *Describer) describeOrder(id play.UnitID, f *sim.Facts) {
	card := d.CardFor(d.step.Line())
	if card != content.OrderOne {
		f.Name(Command, int(d.Commanding))
	}
	d.describeMover(&d.Units[id], f)
	d.describeOrders(card, kit.Only(id), d.Ordered, f)
	if d.Text.Awaits(content.IsOrdered) {
		describeOutlook(d.raising(content.IsOrdered, id.Thing(), cards.Thing{}, 0), f)
	}
}

// describeOrders adds up what some units could do. A hex counts once, and not if an earlier unit is bound for it.
func (d *Describer) describeOrders(card *content.Directive, units, earlier play.Units, f *sim.Facts) {
	taken := d.takenBy(earlier)
	for id := range units.All {
		o := d.orderUnder(card, id)
		if !o.takes.Meets(taken) {
			taken = taken.Or(o.takes)
			o.gain.describe(f)
		}
		f.Add(Damage, o.attack.damage)
		f.Add(Kill, o.attack.kill)
		f.Add(KillPoints, o.killPoints)
		f.Add(Dislodge, o.dislodge)
		f.Add(Orders, o.orders)
		if f.Add(UnitCost, o.cost); o.hasText {
			describeOutlook(o.text, f)
		}
	}
}

func (d *Describer) describeMover(u *play.Unit, f *sim.Facts) {
	f.Name(Unit, int(u.Kind))
	f.Add(MarchDistance, d.marches.To(u.Hex))
}

func (d *Describer) describeCure(u *play.Unit, marker content.Marker, f *sim.Facts) {
	f.Name(Unit, int(u.Kind))
	f.Name(Marker, slices.Index(content.Markers[:], marker))
	d.describeSpending(d.CureCostFor(u.Owner), d.lore.dearest, f)
	if marker == content.Stunned || d.enemies.threatens[0].Has(u.Hex) {
		f.Add(Cures, u.Card.Cost)
	}
}
