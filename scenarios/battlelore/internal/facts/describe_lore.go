package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

// loreNeeds is what the deciding seat may want its tokens for.
type loreNeeds struct {
	// dearest and second are the costs of the two dearest cards in hand.
	dearest, second int
	// graveyard is the price of a return, if a minion is wounded and a Graveyard is left.
	graveyard int
}

func (d *Describer) surveyLoreNeeds() {
	own, needs := d.own, loreNeeds{}
	for card := range own.LoreHand.Cards.All {
		cost := d.LoreCards[card].Cost
		needs.dearest, needs.second = max(needs.dearest, cost), max(needs.second, min(needs.dearest, cost))
		if own.LoreHand.Copies[card] > 1 {
			needs.second = max(needs.second, cost)
		}
	}
	if own.Graveyards.Any() {
		for id := range own.Units.All {
			if u := &d.Units[id]; u.Card.Minion && u.MissingHealth() > 0 {
				needs.graveyard = d.GraveyardLore
			}
		}
	}
	d.lore = needs
}

// describeSpending takes the cost of the dearest card that is still in hand afterwards.
func (d *Describer) describeSpending(cost, dearestLeft int, f *sim.Facts) {
	tokens := d.own.Lore
	f.Add(LoreSpent, cost)
	f.Flag(GraveyardUnpaid, tokens-cost < d.lore.graveyard)
	f.Add(LoreSurplus, min(max(tokens-dearestLeft, 0), cost))
	f.Add(LoreGlut, min(max(tokens-d.lore.dearest-d.lore.second, 0), cost))
}

func (d *Describer) describeIncome(choice play.Income, f *sim.Facts) {
	own := d.own
	f.Add(LoreGain, choice.Tokens())
	f.Add(LoreWanted, min(max(d.lore.dearest+d.lore.second-own.Lore, 0), choice.Tokens()))
	f.Flag(CardsGain, choice != play.TwoTokens && own.LoreHand.Size < d.LoreLimit)
}

// describeLore gives the facts of the effect that a move aims; playing a card also counts its later
// effects that need no aiming.
func (d *Describer) describeLore(m play.Move, f *sim.Facts) {
	f.Name(Card, int(m.Card()))
	if m.Kind == play.Aim {
		d.describeEffect(d.EffectOf(d.step), m, f)
		return
	}
	card, dearestLeft := &d.LoreCards[m.Card()], d.lore.dearest
	if card.Cost == dearestLeft {
		dearestLeft = d.lore.second
	}
	d.describeSpending(card.Cost, dearestLeft, f)
	for i := range card.Effects {
		e := &card.Effects[i]
		if i == 0 || !e.Op.AimsAtUnit() && e.Op != content.LoreSacrifice && e.Op != content.LorePlaguelands {
			d.describeEffect(e, m, f)
		}
	}
}

func (d *Describer) describeEffect(e *content.Effect, m play.Move, f *sim.Facts) {
	switch amount := int(e.Amount); e.Op {
	case content.LoreOrder:
		d.surveyOrders()
		planned := d.likelyOrders(d.CommandCard(d.Commanding).Orders, 0)
		extra := d.likelyOrders([]content.Order{{Who: content.Anywhere, Count: e.Amount}}, planned)
		d.describeOrders(content.OrderOne, extra, planned, f)
	case content.LoreSurge:
		d.describeBetterAttacks(rollTerms{extraDice: amount}, f)
	case content.LoreTrueArrows:
		d.describeBetterAttacks(rollTerms{trueArrows: true}, f)
	case content.LoreDice:
		r := d.RollOf(d.step)
		d.describeForecast(d.foreseeRoll(r, amount).minus(d.foreseeRoll(r, 0)), &d.Units[r.Target], f)
	case content.LoreReroll:
		d.describeRerolls(d.RollOf(d.step), f)
	case content.LoreAddDamage, content.LoreAddRetreats, content.LoreIgnoreDamage, content.LoreIgnoreRetreats:
		r := d.RollOf(d.step)
		d.describeChange(r, r.With(e), f)
	case content.LoreCounterFirst:
		d.describeCounterFirst(f)
	case content.LoreGain:
		f.Add(LoreGain, amount)
	case content.LorePlaguelands:
		d.describePlaguelands(m.Hex(), f)
	case content.LoreVolley:
		odds := &oddsOf[amount][d.sidesHit(e)]
		f.Add(Damage, int(odds.meanUpTo[min(d.VolleyTargets(d.step.Seat, e).Len(), amount)]))
	default:
		d.describeEffectOnUnit(e, m, f)
	}
}

func (d *Describer) describeEffectOnUnit(e *content.Effect, m play.Move, f *sim.Facts) {
	switch u, amount := &d.Units[m.Target()], int(e.Amount); e.Op {
	case content.LoreHaste:
		d.describeHaste(m.Target(), amount, f)
	case content.LoreAttackAgain:
		d.describeAttack(u, d.likeliestFrom(u, u.Hex), f)
	case content.LoreHeal:
		f.Name(Unit, int(u.Kind))
		f.Add(Healed, min(amount, u.MissingHealth()))
	case content.LoreSacrifice:
		own := &d.Units[m.Sacrificed()]
		f.Name(Unit, int(own.Kind))
		d.describeSelfDamage(own, int(e.Price), 0, f)
		d.describeWound(u, amount, f)
	case content.LoreDamage:
		d.describeWound(u, amount, f)
	case content.LoreAfflict:
		f.Name(Target, int(u.Kind))
		f.Add(Afflicts, u.Card.Cost)
	case content.LoreRaise:
		d.describeRaise(m.Target(), d.step.FellOn(), f)
	case content.LorePossess:
		bySides := &oddsOf[u.Card.Dice]
		odds, pushed := &bySides[d.sidesHit(e)], bySides[d.SidesWith[e.Push]].atLeast[1]
		kill := odds.atLeast[u.Health]
		f.Name(Target, int(u.Kind))
		d.describeForecast(forecast{int(odds.meanUpTo[u.Health]), int(kill), either(kill, pushed)}, u, f)
	}
}

func (d *Describer) sidesHit(e *content.Effect) (sides int) {
	for face := range e.Hits.All {
		sides += d.SidesWith[face]
	}
	return sides
}

func (d *Describer) describeHaste(id play.UnitID, more int, f *sim.Facts) {
	allowance, scoring := d.Allowance(id), d.scoringHexesOf(id)
	var slow, fast orderForecast
	d.foreseeOrder(&slow, id, allowance, &scoring)
	d.foreseeOrder(&fast, id, allowance+more, &scoring)
	f.Name(Unit, int(d.Units[id].Kind))
	fast.gain.minus(slow.gain).describe(f)
	f.Add(Damage, fast.attack.damage-slow.attack.damage)
	f.Add(Dislodge, fast.dislodge-slow.dislodge)
}

// describeBetterAttacks adds up what a card does for the attacks that are still to be made.
func (d *Describer) describeBetterAttacks(better rollTerms, f *sim.Facts) {
	for id := range d.Ordered.All {
		u := &d.Units[id]
		if target := d.likeliestFrom(u, u.Hex); target != nil && !u.Is(content.Stunned) {
			gain := d.foresee(u, target, better).minus(d.foresee(u, target, rollTerms{}))
			for range u.Attacks {
				d.describeForecast(gain, target, f)
			}
		}
	}
}

// describeCounterFirst gives the counter that might otherwise be lost, and the attack that it may stop.
func (d *Describer) describeCounterFirst(f *sim.Facts) {
	r := &d.Rolls[play.AttackRoll]
	attack, back := d.foreseeRoll(r, 0), d.foreseeRoll(&d.Rolls[play.CounterRoll], 0)
	f.Add(Damage, back.damage*attack.killOrDriveOff/100)
	f.Add(CounterDamage, -attack.damage*back.killOrDriveOff/100)
	f.Add(VPRisk, -d.dislodges(attack, &d.Units[r.Target])*back.killOrDriveOff/100)
}

// describePlaguelands values the tile under a unit that is in a fight: by its next roll, and by whether the
// fight is over a banner and so likely to stay there.
func (d *Describer) describePlaguelands(h board.Hex, f *sim.Facts) {
	u, near := d.UnitOn(h), board.Within(1, h)
	switch dice := int(u.Card.Dice); {
	case !d.Occupied().Has(h) || !near.Meets(d.Enemy(u.Owner).Occupied):
		return
	case u.Owner == d.step.Seat:
		f.Add(Damage, 100*dice*d.SidesWith[d.CommitFace[content.Plague]]/content.DieSides)
	case u.Card.Ranged || u.WeakAnywhere():
		return
	default:
		f.Add(CounterDamage, -100*dice*d.SidesWith[content.Strike]/content.DieSides)
	}
	f.Add(Plague, 1)
	f.Flag(Plague, near.Meets(d.Banners.Or(d.own.Banners)))
}

func (d *Describer) describeRaise(id play.UnitID, to board.Hex, f *sim.Facts) {
	u, scoring := &d.Units[id], d.scoringHexesOf(id)
	f.Name(Unit, int(u.Kind))
	f.Add(Healed, u.MissingHealth())
	if u.Markers != 0 {
		f.Add(Cures, u.Card.Cost)
	}
	d.describeShift(&scoring, u.Hex, to, f)
	aims := scoring.all.Without(scoring.friends)
	f.Add(Distance, board.Distance(to, aims)-board.Distance(u.Hex, aims))
}

func (d *Describer) describePush(id play.UnitID, to board.Hex, f *sim.Facts) {
	u, scoring := &d.Units[id], d.scoringHexesOf(id)
	f.Name(Target, int(u.Kind))
	describeEnemyShift(&scoring, u.Hex, to, f)
	f.Add(Distance, board.Distance(u.Hex, scoring.all)-board.Distance(to, scoring.all))
}
