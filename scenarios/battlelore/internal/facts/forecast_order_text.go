package facts

import (
	"math"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim/cards"
)

// foreseeText redoes an order's attack and text for the best of some hexes, of those that score no less than it planned.
func (d *Describer) foreseeText(o *orderForecast, id play.UnitID, hexes board.Set, scoring *scoringHexes) {
	u := &d.Units[id]
	if planned := d.scoreOn(scoring, u.Hex).total() + o.gain.total(); planned > 0 {
		for rest := hexes; rest.Any(); rest = rest.Rest() {
			if d.scoreOn(scoring, rest.First()).total() < planned {
				hexes.Remove(rest.First())
			}
		}
	}
	// A boost of its range may bring any hex into the fight.
	fights := hexes
	if !d.Boosts.OnPlaces().Has(content.RangeTrait) {
		fights = hexes.And(d.enemy.Occupied.Widened(int(u.Card.Range)))
	}
	best := math.MinInt
	for hexes.Any() {
		h := hexes.Foremost(u.Owner)
		like := d.likeGround(h, hexes)
		standing := d.textOn(id, h)
		hexes = hexes.Without(like)
		// One hex out of the fight stands for all that are like it.
		tries := like.And(fights).Or(board.Only(h))
		for ; tries.Any(); tries.Remove(h) {
			h = tries.Foremost(u.Owner)
			attack, text := likelyAttack{}, standing
			if fights.Has(h) {
				attack = d.supposeAttack(id, h, &text)
			}
			worth := d.textWorth(text)
			if attack.target != nil {
				worth += d.harmWorth(attack.forecast, attack.target)
			}
			if worth > best {
				best, o.text, o.target, o.attack = worth, text, attack.target, attack.forecast
			}
		}
	}
	if o.killPoints, o.dislodge, o.hasText = 0, 0, true; o.target != nil {
		d.noteAttack(o, o.attack)
	}
	if best > 0 {
		o.orders, o.cost = 1, u.Card.Cost
	}
}

// textOn is what text brings if a unit goes to a hex in the Move step, beyond what it does if the unit stays.
func (d *Describer) textOn(id play.UnitID, h board.Hex) (o cards.Outlook) {
	distance := board.Apart(d.Units[id].Hex, h)
	if distance == 0 || !d.asks(ofStanding) {
		return o
	}
	d.Supposing(id, h, func() {
		o = d.standingText()
		o.Add(d.orders.textIfStill, -100)
		o.Add(d.raising(content.Moves, id.Thing(), cards.Thing{}, distance), 100)
	})
	return o
}

// supposeAttack returns a unit's likeliest attack from a hex, and adds what that sets off to some text.
func (d *Describer) supposeAttack(id play.UnitID, h board.Hex, text *cards.Outlook) (attack likelyAttack) {
	u := &d.Units[id]
	d.Supposing(id, h, func() {
		if attack.target = d.likeliestFrom(u, h); attack.target == nil {
			return
		}
		if attack.forecast = d.foresee(u, attack.target, unordered(u)); d.asks(ofFights) {
			text.Add(d.fightText(u, attack.target, false, attack.forecast), 100)
		}
	})
	return attack
}
