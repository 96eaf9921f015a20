package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim/cards"
)

// orderForecast is what a unit could do with an order.
type orderForecast struct {
	// gain is what it adds by going to the hex in takes, if there is one.
	gain  hexScore
	takes board.Set
	// attack is against its likeliest target, if it has one. The next two are that attack's facts.
	target               *play.Unit
	attack               forecast
	killPoints, dislodge int
	// orders is 1, and cost the unit's, if it has something to do.
	orders, cost int
	// text is what card text would bring for its move and its attack.
	text    cards.Outlook
	hasText bool
}

// orderForecasts holds those of the active seat's units.
type orderForecasts struct {
	known bool
	of    [board.Seats * content.MaxUnits]orderForecast
	// ranks are multiples of unitPlaces, plus a remainder that is higher for an earlier unit.
	ranks [board.Seats * content.MaxUnits]int
	// boosted is room for a forecast under a card's bonuses.
	boosted orderForecast
	// textIfStill is what card text brings if no unit moves.
	textIfStill cards.Outlook
}

const unitPlaces = 64

func (d *Describer) surveyOrders() {
	if d.orders.known {
		return
	}
	d.orders.known = true
	d.surveyEnemies()
	d.orders.textIfStill = d.standingText()
	// All units have the same scoring hexes, but for those that hold one or that the goal names.
	var common, own scoringHexes
	namesKind, found := d.GoalOf(d.Active).NamesKind, false
	for id := range d.Sides[d.Active].Units.All {
		u, o, scoring := &d.Units[id], &d.orders.of[id], &common
		if namesKind || d.keyHexes.Has(u.Hex) {
			scoring = &own
			d.findScoringHexes(scoring, id)
		} else if !found {
			found = true
			d.findScoringHexes(scoring, id)
		}
		d.foreseeOrder(o, id, u.MoveValue(), scoring)
		d.orders.ranks[id] = d.rank(o)*unitPlaces + unitPlaces - 1 - int(id)
	}
}

// rank sorts as a player looks: VP first, then a blow at a key hex, then damage.
func (d *Describer) rank(o *orderForecast) int {
	const mostDamage = 4096
	points := o.gain.total()*101 + o.dislodge
	if o.hasText {
		points = max(points+d.Code.Worth(o.text), 0)
	}
	return (points*mostDamage+o.attack.damage)*2 + o.orders
}

// foreseeOrder takes a unit that holds a scoring hex to stay there, and one that can take such a hex to do so.
func (d *Describer) foreseeOrder(o *orderForecast, id play.UnitID, allowance int, scoring *scoringHexes) {
	u := &d.Units[id]
	if *o = (orderForecast{orders: 1, cost: u.Card.Cost}); u.Is(content.Stunned) {
		return
	}
	hexes, from, here := d.Destinations(id, allowance), u.Hex, hexScore{}
	if scoring.all.Has(from) {
		here = d.scoreOn(scoring, from)
	}
	for left := hexes.And(scoring.all); left.Any(); {
		h := left.Foremost(u.Owner)
		left.Remove(h)
		if gain := d.scoreOn(scoring, h).minus(here); gain.total() > o.gain.total() {
			o.gain, o.takes, from = gain, board.Only(h), h
		}
	}
	if o.takes.Any() || here.total() > 0 || !hexes.Any() {
		if d.foreseeAttackFrom(o, u, from); o.target == nil && !o.takes.Any() {
			o.orders, o.cost = 0, 0
		}
	} else {
		from = d.foreseeFreeAttack(o, u, hexes, allowance)
	}
	if d.asks(ofHexes) {
		d.foreseeText(o, id, hexes.Or(board.Only(u.Hex)), scoring)
	} else if d.asks(ofKills) && o.attack.kill > 0 {
		o.text, o.hasText = d.bounty(id, from, &likelyAttack{o.target, o.attack}), true
	}
}

// unordered leaves out the dice of an order that a unit has already.
func unordered(u *play.Unit) rollTerms { return rollTerms{extraDice: -int(u.ExtraDice)} }

func (d *Describer) foreseeAttackFrom(o *orderForecast, u *play.Unit, from board.Hex) {
	if o.target = d.likeliestFrom(u, from); o.target != nil {
		d.noteAttack(o, d.foreseeFrom(u, o.target, from, d.behind(u, o.target, from), unordered(u)))
	}
}

// foreseeFreeAttack is for a unit that has no scoring hex to go to, and returns a hex that it may attack from.
func (d *Describer) foreseeFreeAttack(o *orderForecast, u *play.Unit, hexes board.Set, allowance int) board.Hex {
	from := u.Hex
	hexes.Add(from)
	if tiles := hexes.And(d.Sides[u.Owner].Plaguelands); tiles.Any() {
		if d.foreseeAttackFrom(o, u, tiles.Foremost(u.Owner)); o.target != nil {
			return tiles.Foremost(u.Owner)
		}
	}
	// It has yet to pick its hex, so nothing is known of what will lie behind its target.
	near := hexes.Spread()
	if u.Card.Ranged {
		near = board.Within(int(u.Card.Range)+allowance/2, from)
	}
	if targets := near.And(d.enemy.Occupied); targets.Any() {
		o.target = d.UnitOn(d.likeliest(targets))
		d.noteAttack(o, d.foreseeFrom(u, o.target, from, roomBehind, unordered(u)))
		if !u.Card.Ranged && d.asks(ofKills) {
			return hexes.And(board.Around(o.target.Hex)).Foremost(u.Owner)
		}
	}
	return from
}

func (d *Describer) noteAttack(o *orderForecast, attack forecast) {
	o.attack, o.killPoints, o.dislodge = attack, attack.kill*o.target.Card.Cost, d.dislodges(attack, o.target)
}

// orderUnder returns a unit's forecast with the bonuses of a command card. It holds until the next call.
func (d *Describer) orderUnder(card *content.Directive, id play.UnitID) *orderForecast {
	if card.Boosts {
		return d.boost(card, id)
	}
	return &d.orders.of[id]
}

func (d *Describer) boost(card *content.Directive, id play.UnitID) *orderForecast {
	u, o := &d.Units[id], &d.orders.boosted
	if *o = d.orders.of[id]; card.NoMove || card.Move > 0 {
		scoring, allowance := d.scoringHexesOf(id), u.MoveValue()+int(card.Move)
		if card.NoMove {
			allowance = 0
		}
		d.foreseeOrder(o, id, allowance, &scoring)
	}
	if o.target != nil && card.Dice > 0 {
		d.noteAttack(o, d.foreseeFrom(u, o.target, u.Hex, roomBehind, rollTerms{extraDice: int(card.Dice)}))
	}
	if card.StillAttack && d.Targets(u).Any() {
		o.attack.damage *= 2
	}
	return o
}

// likelyOrders returns the units that some orders would go to, besides those taken already.
func (d *Describer) likelyOrders(orders []content.Order, taken play.Units) (picked play.Units) {
	for _, order := range orders {
		free := d.Orderable(order.Who) &^ (picked | taken)
		if free.Len() <= int(order.Count) {
			picked |= free
			continue
		}
		for range order.Count {
			picked.Add(d.highestRanked(free &^ picked))
		}
	}
	return picked
}

// highestRanked takes the first among equals.
func (d *Describer) highestRanked(units play.Units) play.UnitID {
	highest := 0
	for id := range units.All {
		highest = max(highest, d.orders.ranks[id])
	}
	return unitPlaces - 1 - play.UnitID(highest)%unitPlaces
}

// takenBy returns the scoring hexes that some units are bound for.
func (d *Describer) takenBy(units play.Units) (taken board.Set) {
	for id := range units.All {
		taken = taken.Or(d.orders.of[id].takes)
	}
	return taken
}
