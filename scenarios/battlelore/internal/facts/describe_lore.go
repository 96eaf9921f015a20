package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// loreNeeds is what the deciding seat may want its tokens for.
type loreNeeds struct {
	// dearest and second are the costs of the two dearest cards in hand.
	dearest, second int
	// graveyard is the price of a return, if a minion is wounded and a Graveyard is left.
	graveyard int
	// These two tell of its minions, and hold only where a Graveyard may matter.
	minions       int
	minionWounded bool
}

func (d *Describer) surveyLoreNeeds() {
	own, needs := d.own, loreNeeds{}
	for card := range own.LoreHand.Cards.All {
		cost := d.LoreCostFor(d.step.Seat, card)
		needs.dearest, needs.second = max(needs.dearest, cost), max(needs.second, min(needs.dearest, cost))
		if own.LoreHand.Copies[card] > 1 {
			needs.second = max(needs.second, cost)
		}
	}
	if own.Graveyards.Any() || d.Factions[own.Faction].Graveyards > 0 {
		for id := range own.Units.All {
			if u := &d.Units[id]; u.Card.Minion {
				needs.minions, needs.minionWounded = needs.minions+1, needs.minionWounded || u.MissingHealth() > 0
			}
		}
	}
	if needs.minionWounded && own.Graveyards.Any() {
		needs.graveyard = d.GraveyardLoreFor(d.step.Seat)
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
	own, tokens := d.own, d.TokensFrom(choice)
	f.Add(LoreGain, tokens)
	f.Add(LoreWanted, min(max(d.lore.dearest+d.lore.second-own.Lore, 0), tokens))
	f.Flag(CardsGain, choice != play.TwoTokens && own.LoreHand.Size < d.LoreLimitFor(d.step.Seat))
}

func (d *Describer) describeLore(m play.Move, f *sim.Facts) {
	f.Name(Card, int(m.Card()))
	cost, dearestLeft := d.LoreCostFor(d.step.Seat, m.Card()), d.lore.dearest
	if cost == dearestLeft {
		dearestLeft = d.lore.second
	}
	d.frame = d.LoreCards[m.Card()].Text.Play(play.BearerOf(d.step.Seat, 0), d.answered)
	d.TakeAims(&d.frame, m)
	o := d.describeText(f)
	if d.Text.Awaits(content.PlaysLore) {
		o.Add(d.raising(content.PlaysLore, play.SeatThing(d.step.Seat), cards.Thing{}, cost), 100)
	}
	d.describePurchase(o, cost, dearestLeft, f)
}

// describeVerb gives the facts of a verb of the deciding seat's text, and reports false if it has no exact ones.
func (d *Describer) describeVerb(text *cards.Frame, in *cards.Instruction, f *sim.Facts) bool {
	amount := d.Text.AmountOf(text, in)
	if !d.CanDo(text, in, amount) {
		text.Done = 0
		return true
	}
	switch text.Done = int16(d.Extent(text, in, amount)); content.VerbOf(in) {
	case content.OrderMore:
		d.surveyOrders()
		planned, more := d.likelyOrders(d.Directive.Orders(), 0), content.OrdersAnywhere(amount)
		d.describeOrders(content.OrderOne, d.likelyOrders(more.Orders(), planned), planned, f)
	case content.Surge:
		return d.describeBetterAttacks(text, rollTerms{extraDice: amount}, f)
	case content.TrueArrows:
		return d.describeBetterAttacks(text, rollTerms{trueArrows: true}, f)
	case content.Volley:
		odds := &oddsOf[amount][d.sidesHit(in)]
		f.Add(Damage, int(odds.meanUpTo[min(d.VolleyTargets(d.step.Seat, in).Len(), amount)]))
	case content.PlaceTile:
		if in.Args[0] == content.PlaguelandsTile {
			d.describePlaguelands(board.Hex(text.Target.Index), f)
		} else {
			d.describeNewGraveyard(board.Hex(text.Target.Index), f)
		}
	default:
		if content.VerbOf(in) >= content.AddDice {
			return d.describeVerbOnRoll(text, in, amount, f)
		}
		return in.Of.Has(content.UnitNoun) && d.describeVerbOnUnit(text, in, amount, f)
	}
	return true
}

func (d *Describer) describeVerbOnRoll(text *cards.Frame, in *cards.Instruction, amount int, f *sim.Facts) bool {
	r := d.RollIn(text)
	own, shown := r.Roller.Seat() == d.step.Seat, content.DiceShown.Has(text.Moment)
	switch verb := content.VerbOf(in); {
	case verb == content.AddDice && own:
		gain := d.foreseeRoll(r, amount).minus(d.foreseeRoll(r, 0))
		d.describeForecast(gain, &d.Units[r.Target], f)
		d.describeSpoils(r.Roller.Thing(), &d.Units[r.Target], gain, f)
	case verb == content.Reroll && own:
		d.describeRerolls(r, f)
	case verb == content.CounterFirst && !own:
		d.describeCounterFirst(f)
	case shown && (own && (verb == content.AddDamage || verb == content.AddRetreats) ||
		!own && verb >= content.IgnoreDamage && verb <= content.IgnoreAllRetreats):
		d.describeChange(r, r.With(in, amount), f)
	default:
		return false
	}
	return true
}

func (d *Describer) describeVerbOnUnit(text *cards.Frame, in *cards.Instruction, amount int, f *sim.Facts) bool {
	id := play.UnitID(text.Target.Index)
	u := &d.Units[id]
	switch verb, own := content.VerbOf(in), u.Owner == d.step.Seat; {
	case verb == content.Hasten && own:
		d.surveyEnemies()
		d.describeHaste(id, amount, f)
	case verb == content.AttackAgain && own:
		d.surveyEnemies()
		if target := d.likeliestFrom(u, u.Hex); target != nil {
			d.describeAttack(u, target, f)
		}
	case verb == content.Heal && own:
		f.Name(Unit, int(u.Kind))
		f.Add(Healed, min(amount, u.MissingHealth()))
	case verb == content.Damage && own:
		f.Name(Unit, int(u.Kind))
		d.describeSelfDamage(u, amount, 0, f)
	case verb == content.Damage:
		d.describeWound(text.Self, u, amount, f)
	case verb == content.Afflict && !own:
		f.Name(Target, int(u.Kind))
		f.Add(Afflicts, u.Card.Cost)
	case verb == content.Raise && own:
		d.describeRaise(id, board.Hex(text.Data), f)
	case verb == content.Haunt && !own:
		bySides := &oddsOf[u.Card.Dice]
		odds, pushed := &bySides[d.sidesHit(in)], bySides[d.SidesWith[play.PushFace(in)]].atLeast[1]
		kill := odds.atLeast[u.Health]
		f.Name(Target, int(u.Kind))
		d.describeForecast(forecast{int(odds.meanUpTo[u.Health]), int(kill), either(kill, pushed)}, u, f)
	case (verb == content.Push || verb == content.DriveBack) && !own:
		f.Name(Target, int(u.Kind))
		f.Add(Retreats, 1)
		f.Add(Dislodge, percent(d.keyHexes.Has(u.Hex)))
	default:
		return false
	}
	return true
}

// lacksUnitsFor reports whether all that a card does needs a kind of unit that the deciding seat has none of.
func (d *Describer) lacksUnitsFor(card *cards.Card) bool {
	var minions, archers bool
	for id := range d.own.Units.All {
		u := &d.Units[id].Card
		minions, archers = minions || u.Minion, archers || u.Ranged
	}
	for at := card.Start; at != cards.End; at = d.Code.Steps[at].Next {
		switch in := &d.Code.Steps[at]; {
		case in.Op == cards.OpAim:
		case in.Op != cards.OpVerb:
			return false
		case content.VerbOf(in) == content.Volley && !d.OfKind(d.own.Occupied, content.KindID(in.Args[2])).Any():
		case content.VerbOf(in) == content.Raise && !minions:
		case content.VerbOf(in) == content.TrueArrows && !archers:
		default:
			return false
		}
	}
	return card.Start != cards.End
}

func (d *Describer) sidesHit(in *cards.Instruction) (sides int) {
	for face := range d.HitsOf(in).All {
		sides += d.SidesWith[face]
	}
	return sides
}

func (d *Describer) describeHaste(id play.UnitID, more int, f *sim.Facts) {
	allowance, scoring := d.Allowance(id), d.scoringHexesOf(id)
	var slow, fast orderForecast
	d.orders.textIfStill = d.standingText()
	d.foreseeOrder(&slow, id, allowance, &scoring)
	d.foreseeOrder(&fast, id, allowance+more, &scoring)
	f.Name(Unit, int(d.Units[id].Kind))
	fast.gain.minus(slow.gain).describe(f)
	f.Add(Damage, fast.attack.damage-slow.attack.damage)
	if f.Add(Dislodge, fast.dislodge-slow.dislodge); fast.hasText {
		fast.text.Add(slow.text, -100)
		describeOutlook(fast.text, f)
	}
}

// describeBetterAttacks adds up what a card does for the attacks that are still to be made. It reports false before
// the Attack step.
func (d *Describer) describeBetterAttacks(text *cards.Frame, better rollTerms, f *sim.Facts) bool {
	if text.Moment < content.AttackStep {
		return false
	}
	d.surveyEnemies()
	for id := range d.Ordered.All {
		u := &d.Units[id]
		if target := d.likeliestFrom(u, u.Hex); target != nil && !u.Is(content.Stunned) {
			gain := d.foresee(u, target, better).minus(d.foresee(u, target, rollTerms{}))
			for range u.Attacks {
				d.describeForecast(gain, target, f)
			}
		}
	}
	return true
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

func (d *Describer) describeNewGraveyard(h board.Hex, f *sim.Facts) {
	f.Add(GraveyardDistance, board.Distance(h, d.Banners.Or(d.own.Banners)))
	if d.lore.minions > d.own.Graveyards.Len() && !d.Occupied().Has(h) {
		f.Add(GraveWanted, 1)
		f.Flag(GraveWanted, d.lore.minionWounded)
		f.Add(GraveExposed, max(0, 3-board.Distance(h, d.enemy.Occupied)))
	}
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
	if u.Owner == d.step.Seat {
		f.Name(Unit, int(u.Kind))
		d.describeShift(&scoring, u.Hex, to, f)
		f.Add(Distance, board.Distance(to, scoring.all)-board.Distance(u.Hex, scoring.all))
		return
	}
	f.Name(Target, int(u.Kind))
	describeEnemyShift(&scoring, u.Hex, to, f)
	f.Add(Distance, board.Distance(u.Hex, scoring.all)-board.Distance(to, scoring.all))
}
