package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (d *Describer) viewer() sim.Actor { return sim.Actor(d.step.Seat) }

func rounded(hundredths int32) int {
	if hundredths < 0 {
		return -rounded(-hundredths)
	}
	return int(hundredths+50) / 100
}

// describeGains gives an outlook, but for its lore, as the facts that it is nearest to.
func describeGains(o *cards.Outlook, f *sim.Facts) {
	points, healing := int(o[cards.YieldPoints]), int(o[content.YieldHealing])
	f.Add(VP, points/100)
	f.Add(Dislodge, max(points%100, 0))
	f.Add(VPRisk, max(-points%100, 0))
	f.Add(Healed, healing/100)
	f.Add(Damage, int(o[content.YieldDamage])+healing%100)
	f.Add(CardsGain, rounded(o[content.YieldCards]))
}

func describeOutlook(o cards.Outlook, f *sim.Facts) {
	describeGains(&o, f)
	lore := rounded(o[content.YieldLore])
	f.Add(LoreGain, max(lore, 0))
	f.Add(LoreSpent, max(-lore, 0))
}

// describePurchase sets the lore that text brings or asks for against what its card costs.
func (d *Describer) describePurchase(o cards.Outlook, cost, dearestLeft int, f *sim.Facts) {
	if o == (cards.Outlook{}) {
		d.describeSpending(cost, dearestLeft, f)
		return
	}
	describeGains(&o, f)
	if cost -= rounded(o[content.YieldLore]); cost < 0 {
		f.Add(LoreGain, -cost)
	} else {
		d.describeSpending(cost, dearestLeft, f)
	}
}

// describeText gives the facts of the steps at the start of the frame that have exact ones, and forecasts the rest.
func (d *Describer) describeText(f *sim.Facts) cards.Outlook {
	for text := &d.frame; text.At != cards.End; {
		switch in := &d.Code.Steps[text.At]; {
		case in.Op == cards.OpIf && d.Text.Holds(text, in.If):
			text.At = in.Blocks[0]
		case in.Op == cards.OpIf:
			text.At = in.Blocks[1]
		case in.Op == cards.OpTarget:
			text.Aim(d.Text.Thing(text, in.Role))
			text.At = in.Next
		case in.Op == cards.OpVerb && text.You == d.viewer() && d.describeVerb(text, in, f):
			text.At = in.Next
		default:
			return d.forecaster.Playing(d.viewer(), *text)
		}
	}
	return cards.Outlook{}
}

func (d *Describer) describeOption(option uint8, f *sim.Facts) {
	d.frame = d.Text.After(option)
	if card, ok := d.LoreCardOf(d.frame.Card); ok {
		f.Name(Card, int(card))
	}
	d.describePurchase(d.describeText(f), 0, d.lore.dearest, f)
}

func (d *Describer) describeUse(r *play.Roll, offer uint8, f *sim.Facts) {
	u, target := d.Parties(r)
	nameBoth(u, target, f)
	d.describePurchase(d.forecaster.Using(d.CommitOffers(r)[offer]), 0, d.lore.dearest, f)
}

// describeDiscard warns of a card that gives VP, and offers up one that harms its player.
func (d *Describer) describeDiscard(card content.CardID, f *sim.Facts) {
	f.Name(Discard, int(card))
	f.Flag(Duplicate, d.own.LoreHand.Copies[card] > 1)
	f.Flag(DeadCard, d.lacksUnitsFor(d.LoreCards[card].Text))
	var o cards.Outlook
	switch worth := d.LoreCards[card].Text.Once; {
	case d.Code.Worth(worth) < 0:
		o.Add(worth, -100)
	default:
		o[cards.YieldPoints] = -worth[cards.YieldPoints]
	}
	describeOutlook(o, f)
}

func (d *Describer) raising(moment cards.Moment, subject, other cards.Thing, amount int) cards.Outlook {
	h := cards.Happening{Moment: moment, Subject: subject, Other: other, Amount: int16(amount)}
	return d.forecaster.Raising(d.viewer(), h)
}

// spoils is the text that some harm to a unit would set off.
func (d *Describer) spoils(by cards.Thing, target *play.Unit, harm forecast) (o cards.Outlook) {
	victim, damage, chance := d.At[target.Hex].Thing(), max(harm.damage/100, 1), min(harm.damage, 100)
	add := func(moment cards.Moment, subject, other cards.Thing, amount, chance int) {
		if chance != 0 && d.Text.Awaits(moment) {
			o.Add(d.raising(moment, subject, other, amount), chance)
		}
	}
	add(content.DealsDamage, by, victim, damage, chance)
	add(content.Damaged, victim, by, damage, chance)
	add(content.Eliminates, by, victim, target.Card.Cost, harm.kill)
	add(content.Eliminated, victim, by, target.Card.Cost, harm.kill)
	return o
}

// bounty is what text pays for the chance of a kill from a hex.
func (d *Describer) bounty(id play.UnitID, from board.Hex, attack *likelyAttack) (o cards.Outlook) {
	if attack.kill > 0 {
		d.Supposing(id, from, func() { o = d.spoils(id.Thing(), attack.target, attack.forecast) })
	}
	return o
}

func (d *Describer) describeSpoils(by cards.Thing, target *play.Unit, harm forecast, f *sim.Facts) {
	if d.asks(ofHarm) {
		describeOutlook(d.spoils(by, target, harm), f)
	}
}

// describeFightText gives what a roll that has not been made would set off.
func (d *Describer) describeFightText(u, target *play.Unit, isCounter bool, harm forecast, f *sim.Facts) {
	if d.asks(ofFights) {
		describeOutlook(d.fightText(u, target, isCounter, harm), f)
	}
}

func (d *Describer) fightText(u, target *play.Unit, isCounter bool, harm forecast) cards.Outlook {
	r := play.Roll{Roller: d.At[u.Hex], Target: d.At[target.Hex], IsCounter: isCounter}
	o, moments := d.spoils(r.Roller.Thing(), target, harm), content.OfRoller|content.OfTarget
	if moments &^= cards.Of(content.MayCommit); isCounter {
		moments &^= cards.Of(content.Attacks, content.Attacked, content.CombatEnd)
	} else {
		moments &^= cards.Of(content.Counters)
	}
	for moment := range (moments & d.Code.Awaits).All {
		o.Add(d.forecaster.Raising(d.viewer(), r.Happening(moment)), 100)
	}
	return o
}

// standingText is what text would bring by the end of the round, if the units stayed where they are.
func (d *Describer) standingText() (o cards.Outlook) {
	if !d.asks(ofStanding) {
		return o
	}
	for moment := range (standingMoments & d.Code.Awaits).All {
		if moment == cards.RoundEnd {
			o.Add(d.raising(moment, cards.Thing{}, cards.Thing{}, 0), 100)
			continue
		}
		for by := range board.Seat(board.Seats) {
			o.Add(d.raising(moment, play.SeatThing(by), cards.Thing{}, 0), 100)
		}
	}
	return o
}

// describeArrival supposes a move, for text that depends on where a unit goes.
func (d *Describer) describeArrival(m play.Move, attacks bool, f *sim.Facts) {
	id, u := m.Unit(), &d.Units[m.Unit()]
	distance := board.Apart(u.Hex, m.Hex())
	d.Supposing(id, m.Hex(), func() {
		o := d.standingText()
		switch o.Add(d.hexes.textIfStill, -100); m.Kind {
		case play.Go:
			o.Add(d.raising(content.Moves, id.Thing(), cards.Thing{}, distance), 100)
		case play.Advance, play.Pursue:
			o.Add(d.raising(content.Advances, id.Thing(), cards.Thing{}, 0), 100)
		}
		describeOutlook(o, f)
		if target := d.likeliestFrom(u, u.Hex); attacks && target != nil {
			attack := likelyAttack{target, d.foresee(u, target, rollTerms{})}
			d.describeAttackFrom(id, &attack, m.Kind == play.Stay, f)
			d.describeFightText(u, target, false, attack.forecast, f)
		}
	})
}
