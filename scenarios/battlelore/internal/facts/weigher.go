package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves takes short cuts in the decisions that have most of a game's moves. Each gives what Describe does.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	d.Survey(f)
	f.TakeScore()
	switch kind := d.step.Kind; {
	case kind == play.MoveUnit && !d.asks(ofHexes):
		d.weighHexes(d.step.Unit(), moves, f, scores)
	case kind == play.OrderUnits && !d.Text.Awaits(content.IsOrdered):
		d.weighOrders(moves, f, scores)
	case kind == play.PickMover:
		for i, move := range moves {
			scores[i] = f.NameWeight(Move, int(play.Pick)) + d.weighMover(play.Unpack(move).Unit(), f)
		}
	case kind == play.MakeAttacks && !d.asks(ofFights):
		d.weighAttacks(moves, f, scores)
	case kind == play.PlayCommand && !d.CommandsHaveText:
		d.weighCommands(moves, f, scores)
	case kind == play.DeployCard && d.CardToDeploy(d.step) < d.own.Muster.Units.Len():
		d.weighDeployment(moves, f, scores)
	case kind == play.PlayLore && d.OfferedHexes().Any():
		d.weighPlaguelands(moves, f, scores)
	default:
		for i, move := range moves {
			d.describeDeed(play.Unpack(move), f)
			scores[i] = f.TakeScore()
		}
	}
	if weighsPlaces(f) {
		for i, move := range moves {
			d.describePlaces(play.Unpack(move), f)
			scores[i] += f.TakeScore()
		}
	}
}

func times(f *sim.Facts, fact sim.Fact, amount int) int64 { return f.Weight(fact) * int64(amount) }

func (s hexScore) weigh(f *sim.Facts) int64 {
	return times(f, VP, s.vp) + times(f, VPDenied, s.denied) + times(f, GoalPart, s.part)
}

func (d *Describer) weighDeployment(moves []sim.Move, f *sim.Facts, scores []int64) {
	v, kind := &d.deploy, d.own.Muster.Units.At(d.CardToDeploy(d.step))
	base := f.NameWeight(Move, int(play.Deploy)) + f.NameWeight(Unit, int(kind))
	for i, move := range moves {
		h := play.Unpack(move).Hex()
		scores[i] = base + times(f, Distance, v.homeDistance[h]) +
			times(f, SectionUnits, v.sectionUnits[v.section[h]])
	}
	for _, hexes := range v.parts {
		if !hexes.Meets(d.OfferedHexes()) {
			continue
		}
		for i, move := range moves {
			if hexes.Has(play.Unpack(move).Hex()) {
				scores[i] += f.Weight(GoalPart)
			}
		}
	}
}

// weighCommands weighs the order for one unit once, since every card gives the same.
func (d *Describer) weighCommands(moves []sim.Move, f *sim.Facts, scores []int64) {
	one := f.NameWeight(Move, int(play.OrderOne)) + d.weighCard(content.OrderOne, f)
	for i, move := range moves {
		m := play.Unpack(move)
		if scores[i] = f.NameWeight(Command, int(m.Card())); m.Kind == play.OrderOne {
			scores[i] += one + times(f, PrintedOrders, d.Commands[m.Card()].Printed)
		} else {
			card := &d.Commands[d.ResolvesAs(m.Card())]
			scores[i] += f.NameWeight(Move, int(play.Command)) + times(f, LoreGain, card.Lore) + d.weighCard(&card.Directive, f)
		}
	}
}

func (d *Describer) weighCard(card *content.Directive, f *sim.Facts) (score int64) {
	var taken board.Set
	for id := range d.likelyOrders(card.Orders(), 0).All {
		o := d.orderUnder(card, id)
		score, taken = score+o.weigh(taken, f), taken.Or(o.takes)
	}
	return score
}

func (d *Describer) weighOrders(moves []sim.Move, f *sim.Facts, scores []int64) {
	card, taken, base := d.CardFor(d.step.Line()), d.takenBy(d.Ordered), f.NameWeight(Move, int(play.Order))
	if card != content.OrderOne {
		base += f.NameWeight(Command, int(d.Commanding))
	}
	for i, move := range moves {
		id := play.Unpack(move).Unit()
		scores[i] = base + d.weighMover(id, f) + d.orderUnder(card, id).weigh(taken, f)
	}
}

func (d *Describer) weighMover(id play.UnitID, f *sim.Facts) int64 {
	u := &d.Units[id]
	return f.NameWeight(Unit, int(u.Kind)) + times(f, MarchDistance, d.marches.To(u.Hex))
}

// weighAttacks weighs the attacks, and the pass that follows them.
func (d *Describer) weighAttacks(moves []sim.Move, f *sim.Facts, scores []int64) {
	last := len(moves) - 1
	for i, move := range moves[:last] {
		u, target := &d.Units[play.Unpack(move).Unit()], &d.Units[play.Unpack(move).Target()]
		attack := likelyAttack{target, d.foresee(u, target, rollTerms{})}
		damage, risk := d.foreseeCounter(u, target, attack.forecast)
		scores[i] = f.NameWeight(Move, int(play.Attack)) + f.NameWeight(Unit, int(u.Kind)) + d.weighAttack(&attack, f) +
			times(f, CounterDamage, damage) + times(f, VPRisk, risk)
	}
	scores[last] = f.NameWeight(Move, int(play.Pass))
}

func (d *Describer) weighAttack(a *likelyAttack, f *sim.Facts) int64 {
	return f.NameWeight(Target, int(a.target.Kind)) + times(f, Damage, a.damage) + times(f, Kill, a.kill) +
		times(f, KillPoints, a.kill*a.target.Card.Cost) + times(f, Dislodge, d.dislodges(a.forecast, a.target))
}

func (o *orderForecast) weigh(taken board.Set, f *sim.Facts) (score int64) {
	if o.hasText {
		describeOutlook(o.text, f)
		score = f.TakeScore()
	}
	return score + times(f, Orders, o.orders) + times(f, UnitCost, o.cost) +
		o.gain.weigh(f)*int64(kit.OneIf(o.takes.Without(taken).Any())) +
		times(f, Damage, o.attack.damage) + times(f, Kill, o.attack.kill) + times(f, KillPoints, o.killPoints) +
		times(f, Dislodge, o.dislodge)
}

// weighPlaguelands weighs only the first hex outside a fight for a card that places the tile, since the rest are alike.
func (d *Describer) weighPlaguelands(moves []sim.Move, f *sim.Facts, scores []int64) {
	engaged := d.own.Occupied.And(d.enemy.Occupied.Spread()).Or(d.enemy.Occupied.And(d.own.Occupied.Spread()))
	weighed, score := content.NoCard, int64(0)
	for i, move := range moves {
		m := play.Unpack(move)
		if m.Card() == weighed && !engaged.Has(m.Hex()) {
			scores[i] = score
			continue
		}
		d.describeDeed(m, f)
		scores[i] = f.TakeScore()
		if m.Kind == play.PlayCard && !engaged.Has(m.Hex()) && d.onlyPlacesPlaguelands(m.Card()) {
			weighed, score = m.Card(), scores[i]
		}
	}
}

func (d *Describer) onlyPlacesPlaguelands(card content.CardID) bool {
	lore := &d.LoreCards[card]
	if lore.Aims != 1 {
		return false
	}
	in := d.OnlyTile(lore.Text.Start)
	return in != nil && in.Args[0] == content.PlaguelandsTile
}
