package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// describeOutlook gives the facts of what text brings, but for what it does to a roll.
func (d *Describer) describeOutlook(o *cards.Outlook, f *sim.Facts) {
	d.describePoints(d.seat, int(o[cards.YieldPoints]), f)
	f.Add(d.resources, int(o[content.YieldResources]))
	f.Add(EnemyPoints, -int(o[content.YieldDenied]))
	if o[content.YieldCards]|o[content.YieldUnits]|o[content.YieldCleared]|o[content.YieldAP] == 0 {
		return
	}
	f.Add(Cards, int(o[content.YieldCards])*d.scorings)
	f.Add(FreeUnits, int(o[content.YieldUnits]))
	f.Add(EnemyPieces, -int(o[content.YieldCleared]))
	f.Add(PieceScorings, -int(o[content.YieldCleared])*d.scorings)
	if ap := int(o[content.YieldAP]); ap != 0 {
		f.Add(APSpent, -(ap+ap%100)/100)
	}
}

// describeText is for text that goes on from a frame, and would bring so much.
func (d *Describer) describeText(from *cards.Frame, o *cards.Outlook, f *sim.Facts) {
	d.describeOutlook(o, f)
	if change := int(o[content.YieldDamage]); !content.InHeroRoll.Has(from.Moment) {
		f.Add(Damage, change)
		f.Add(Spares, int(o[content.YieldSpared]))
	} else if f.Add(RollChance, change); d.Hero.For == content.ForQuest {
		d.describePoints(d.Hero.Seat, change*d.questWorth(d.Hero.Quest)/100, f)
	}
	d.describePrice(from, f)
}

// describePrice gives the Aether, or how short it leaves the seat, if text begins by asking for a price.
func (d *Describer) describePrice(from *cards.Frame, f *sim.Facts) {
	in, left := &d.Code.Steps[from.At], d.own.Stock
	if in.Op == cards.OpLimit {
		in = &d.Code.Steps[in.Blocks[0]]
	}
	if in.Op != cards.OpPay {
		return
	}
	for at := in.Blocks[costsBlock]; at != in.Blocks[0]; at = d.Code.Steps[at].Next {
		switch cost := &d.Code.Steps[at]; {
		case cost.Op != cards.OpCost:
		case content.Op(cost.Term.Op) == content.PayAether:
			for range d.Text.AmountOf(from, cost) {
				// The outlook counts an Aether as an AP.
				f.Add(APSpent, -1)
				d.describeAether(f)
			}
		case content.Op(cost.Term.Op) == content.PayStock:
			price := d.Effects[content.EffectIn(cost)].Price(d.Text.AmountOf(from, cost))
			if left.Affords(&price) {
				left = left.After(&price)
			}
		}
	}
	d.surveyBudget()
	d.describeStock(left, f)
	// The outlook has the price in it already.
	f.Add(d.resources, 100*(d.own.Stock.Total()-left.Total()))
}

func (d *Describer) describeUse(move sim.Move, f *sim.Facts) {
	if len(d.offers) == 0 {
		d.offers = append(d.offers, d.UsableCards(d.step)...)
	}
	offer := play.Unpack(move).Among(d.offers)
	f.Add(Option, slices.Index(d.offers, offer)+1)
	if name, held := d.tables.nameOf(offer); held {
		f.Name(name.fact, name.row)
	}
	o := d.forecaster.Using(offer)
	offer.At = d.Code.Steps[offer.At].Blocks[0]
	d.describeText(&offer, &o, f)
	if kind := d.step.Kind(); kind == play.TakeAction || kind == play.Build {
		f.Add(UsePays, 2*kit.OneIf(d.Code.Worth(o) > 0)-1)
	}
}

// describeOffer gives what accepting brings beyond declining.
func (d *Describer) describeOffer(f *sim.Facts) {
	o, from := d.forecaster.Option(d.seat, cards.Accept), d.Text.After(cards.Accept)
	o.Add(d.forecaster.Option(d.seat, cards.Decline), -100)
	d.describeText(&from, &o, f)
}

// describeOption also gives a hex that is aimed at the facts of the verb that follows, where it has its own.
func (d *Describer) describeOption(option uint8, f *sim.Facts) {
	o, from := d.forecaster.Option(d.seat, option), d.Text.After(option)
	d.describeText(&from, &o, f)
	for other := range d.Text.Choice().Options.All {
		f.Flag(Option, other <= option)
	}
	next, h := &d.Code.Steps[from.At], board.Hex(from.Target.Index)
	if from.Target.Noun != content.NounHex || next.Op != cards.OpVerb || !next.Of.Has(content.NounHex) {
		return
	}
	switch e := &d.Effects[content.EffectIn(next)]; e.Op {
	case content.OpMoveHero, content.OpExplore:
		d.surveyMap()
		d.describeHeroMove(h, f)
	case content.OpPlace, content.OpShift:
		d.surveyHavens()
		d.describeArrival(e.Piece, 1, h, f)
	case content.OpPush:
		if content.AFoe.Has(from.Previous.Noun) {
			d.surveyHavens()
			d.describeArrival(content.LegionPiece+content.Piece(d.Foes[from.Previous.Index].Side), 1, h, f)
		}
	}
}

// describeRaising gives what a moment of the deciding seat would set off, with a chance in percent.
func (d *Describer) describeRaising(m cards.Moment, h board.Hex, detail uint8, chance int, f *sim.Facts) {
	if !d.Heeded(d.seat).Has(m) {
		return
	}
	if sure := d.forecaster.Raising(d.seat, play.HappeningTo(m, d.seat, h, detail)); sure != (cards.Outlook{}) {
		var o cards.Outlook
		o.Add(sure, chance)
		d.describeOutlook(&o, f)
	}
}

var (
	actionMoments = [...]cards.Moment{content.ActMove: content.Moves, content.ActTrade: content.Trades,
		content.ActCommand: content.Commands, content.ActExplore: content.Explores, content.ActHaven: content.FoundsHaven,
		content.ActMarket: content.GainsItem}
	momentsOfActions = cards.Of(actionMoments[:]...) | cards.Of(content.Acts, content.Solves, content.Fails)
)

func (d *Describer) describeTriggers(move sim.Move, f *sim.Facts) {
	m := play.Unpack(move)
	action, is := m.Action()
	if !is || d.step.Kind() == play.FreeQuest {
		return
	}
	h := d.own.HeroAt
	if m.Kind == play.MoveHero || m.Kind == play.Command {
		h = m.Hex()
	}
	d.describeRaising(content.Acts, h, uint8(action), 100, f)
	if action != content.ActQuest {
		d.describeRaising(actionMoments[action], h, 0, 100, f)
	}
}
