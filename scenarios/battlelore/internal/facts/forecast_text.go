package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// judge tells the forecaster of card text what the game's verbs are worth in a position.
type judge struct{ *Describer }

// Rules of thumb, in hundredths of a damage. They are near the heuristic's own weights.
const (
	perArmyPoint = 17
	perVP        = 1000
	perKeyHex    = 800
	perStep      = 20
	perOrder     = 40
	perLore      = 50
	perRetreat   = 45
	perGraveyard = 320
)

func (j judge) Expect(f *cards.Frame, in *cards.Instruction, amount int) int {
	if content.VerbOf(in) == content.Throw {
		// A small roll counts as 1, since at 0 the steps after it would seem to do nothing.
		f.Rolled = int16(max((amount*j.sidesHit(in)+content.DieSides/2)/content.DieSides, 1))
	}
	return 100 * j.Extent(f, in, amount)
}

// Judge works out whom a verb serves and by how much, and takes its usual worth where the position says no more.
func (j judge) Judge(viewer sim.Actor, f *cards.Frame, in *cards.Instruction, done int) (o cards.Outlook) {
	serves := j.served(f, in)
	if serves == cards.Nobody {
		return o
	}
	worth, known := j.worth(f, in, board.Seat(serves), done/100)
	if o[content.YieldDamage] = int32(worth); !known {
		for _, gift := range in.Gives {
			o[gift.Yield] = gift.Hundredths * int32(done) / 100
		}
	}
	if serves != viewer {
		for y := range o {
			o[y] = -o[y]
		}
	}
	return o
}

// rollOf returns the roll of a frame. For one that is only foreseen, it is a blank.
func (j judge) rollOf(f *cards.Frame) play.Roll {
	r := *j.RollIn(f)
	roller, target := play.UnitID(f.Subject.Index), play.UnitID(f.Other.Index)
	if content.OfTarget.Has(f.Moment) {
		roller, target = target, roller
	}
	if !j.Fighting || r.Roller != roller {
		return play.Roll{Roller: roller, Target: target}
	}
	return r
}

// served returns the seat from whose side a verb's worth is told.
func (j judge) served(f *cards.Frame, in *cards.Instruction) sim.Actor {
	switch verb := content.VerbOf(in); verb {
	case content.Cancel:
		return sim.Actor(board.Seat(f.Subject.Index).Other())
	case content.PlaceUnit:
		return j.Text.Owner(f.Previous)
	case content.Reroll:
		return f.You
	case content.RemoveDice, content.IgnoreDamage, content.IgnoreRetreats, content.IgnoreAllRetreats, content.CounterFirst:
		return sim.Actor(j.rollOf(f).Target.Seat())
	default:
		if verb >= content.AddDice {
			return sim.Actor(j.rollOf(f).Roller.Seat())
		}
	}
	if f.Target.Noun == content.UnitNoun && in.Of != 0 {
		return j.Text.Owner(f.Target)
	}
	return f.You
}

func (j judge) worth(f *cards.Frame, in *cards.Instruction, by board.Seat, amount int) (worth int, known bool) {
	id, h := play.UnitID(f.Target.Index), board.Hex(f.Target.Index)
	switch verb := content.VerbOf(in); verb {
	case content.GiveOrders, content.OrderAll, content.OrderMore:
		return j.ordersWorth(in, amount), by == j.step.Seat
	case content.Damage:
		u := &j.Units[id]
		return -j.harmWorth(settled(u, amount, u.Hex), u), true
	case content.AttackAgain:
		return 0, !j.Targets(&j.Units[id]).Any()
	case content.Cancel:
		played := &j.Enemy(by).Playing
		if worth = j.textWorth(j.Code.Card(played.Card).Once); worth < 0 {
			return worth, true
		}
		return max(worth, perLore*(1+int(f.Amount))), true
	case content.Swap:
		other := play.UnitID(f.Previous.Index)
		if worth = j.shiftWorth(other, j.Units[id].Hex); other.Seat() != by {
			worth = -worth
		}
		return worth + j.shiftWorth(id, j.Units[other].Hex), true
	case content.PlaceUnit:
		return j.shiftWorth(play.UnitID(f.Previous.Index), h), true
	case content.PlaceTile, content.PlaceTerrain, content.RemoveTerrain, content.PlaceBanner, content.RemoveBanner:
		return j.groundWorth(in, by, h), true
	default:
		if verb >= content.AddDice {
			return j.rollWorth(f, in, by, amount)
		}
	}
	return 0, false
}

func (d *Describer) textWorth(o cards.Outlook) int { return d.Code.Worth(o) * perVP / 100 }

func (d *Describer) harmWorth(harm forecast, target *play.Unit) int {
	return harm.damage + (harm.kill*target.Card.Cost*perArmyPoint+d.dislodges(harm, target)*perKeyHex)/100
}

func (j judge) ordersWorth(in *cards.Instruction, amount int) (worth int) {
	if j.Active != j.step.Seat {
		return 0
	}
	var more content.Directive
	if more.Add(in, amount); content.VerbOf(in) == content.OrderMore {
		more = content.OrdersAnywhere(amount)
	}
	j.surveyOrders()
	planned := j.likelyOrders(j.directive.Orders(), 0)
	taken := j.takenBy(planned)
	for id := range j.likelyOrders(more.Orders(), planned).All {
		o := &j.orders.of[id]
		worth += j.textWorth(o.text)
		if worth += o.orders*perOrder + o.attack.damage + o.dislodge*perKeyHex/100; !o.takes.Meets(taken) {
			worth, taken = worth+o.gain.total()*perVP, taken.Or(o.takes)
		}
	}
	return worth
}

// shiftWorth is what a unit's owner gains if it is put on a hex, from another or from off the board.
func (j judge) shiftWorth(id play.UnitID, to board.Hex) int {
	u, scoring := &j.Units[id], j.scoringHexesOf(id)
	aims := scoring.all.Without(scoring.friends)
	standing := func(h board.Hex) int { return j.scoreOn(&scoring, h).total()*perVP - board.Distance(h, aims)*perStep }
	if !j.Sides[u.Owner].Units.Has(id) {
		return standing(to) + 100*int(u.Card.Health) + perArmyPoint*u.Card.Cost + board.Farthest*perStep
	}
	return standing(to) - standing(u.Hex)
}

func (j judge) groundWorth(in *cards.Instruction, by board.Seat, h board.Hex) int {
	own, enemy := &j.Sides[by], j.Enemy(by)
	// held is 1 or -1 under a unit, and nearer how many steps the seat's units are ahead of the enemy's.
	held := own.Occupied.Count(h) - enemy.Occupied.Count(h)
	nearer := board.Distance(h, enemy.Occupied) - board.Distance(h, own.Occupied)
	switch verb := content.VerbOf(in); {
	case verb == content.PlaceBanner:
		return held*perVP + nearer*perVP/4
	case verb == content.RemoveBanner:
		return -held*perVP - nearer*perVP/4
	case verb == content.RemoveTerrain:
		tiles := enemy.Graveyards.Or(enemy.Plaguelands).Count(h) - own.Graveyards.Or(own.Plaguelands).Count(h)
		return tiles*perGraveyard/2 - held*perRetreat
	case verb == content.PlaceTerrain:
		return perStep + held*perRetreat
	case in.Args[0] == content.PlaguelandsTile:
		return 100 * j.Occupied().And(own.Occupied.Spread()).And(enemy.Occupied.Spread()).Count(h)
	}
	for id := range own.Units.All {
		if j.Units[id].Card.Minion {
			return perGraveyard - perStep*(min(board.Distance(h, j.Banners), 6)+4*j.Occupied().Count(h))
		}
	}
	return 0
}

// rollWorth is exact for dice that lie on the table.
func (j judge) rollWorth(f *cards.Frame, in *cards.Instruction, by board.Seat, amount int) (worth int, known bool) {
	r, face := j.rollOf(f), content.Face(in.Args[0])
	switch content.VerbOf(in) {
	case content.CommitResults:
		return -amount * j.faceWorth(r, face), true
	case content.AddResults:
		return amount * j.faceWorth(r, face), true
	case content.TurnResults:
		return amount * (j.faceWorth(r, content.Face(in.Args[1])) - j.faceWorth(r, face)), true
	case content.RerollResults:
		for _, side := range j.Die {
			worth += j.faceWorth(r, side) - j.faceWorth(r, face)
		}
		return amount * worth / content.DieSides, true
	case content.AddDamage, content.AddRetreats, content.IgnoreDamage, content.IgnoreRetreats, content.IgnoreAllRetreats:
		if r.Shown == (play.Results{}) {
			return 0, false
		}
		after := r.With(in, amount)
		if worth = j.harmWorth(j.resultOf(&after).minus(j.resultOf(&r)), &j.Units[r.Target]); by != r.Roller.Seat() {
			worth = -worth
		}
		return worth, true
	}
	return 0, false
}

func (j judge) faceWorth(r play.Roll, face content.Face) int {
	r.Shown = play.Results{}
	without := j.Hits(&r)
	switch r.Shown[face] = 1; {
	case j.Hits(&r) > without:
		return 100
	case face == content.Morale:
		return perRetreat
	case face == content.Lore:
		return perLore / 2
	}
	return 0
}
