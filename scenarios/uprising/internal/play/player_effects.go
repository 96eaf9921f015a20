package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) extentForPlayer(d Deed) int {
	seat, h, n := d.Seat(), d.Hex(), d.Amount()
	switch p := &g.Seats[seat]; d.Op {
	case content.OpGain:
		if d.PerSkull {
			return min(n*g.Hero.Shown.Skulls, cards.MaxAmount)
		}
	case content.OpLoseStock:
		return min(n, p.holding(d.What))
	case content.OpGive:
		to := sim.Actor(d.Target().Index)
		return min(n, p.holding(d.What)) * kit.OneIf(g.isPlayer(to) && to != seat)
	case content.OpMoveHero:
		return kit.OneIf(h != p.HeroAt)
	case content.OpExplore:
		return kit.OneIf(!(g.Explored | g.Cursed).Has(h))
	case content.OpFoundHaven:
		return kit.OneIf((g.HavenSites(seat) & g.Explored &^ g.Hostile()).Has(h))
	case content.OpFortify:
		if g.FactionOf(seat).Defences == content.DefencesNever {
			return kit.OneIf(!g.onHeldCard(d))
		}
		return kit.OneIf(g.hexesToAimAt(d.Step) != 0)
	case content.OpBuild:
		return kit.OneIf(!d.Here || p.Havens.Has(h))
	}
	return n
}

func (g *Game) doForPlayer(d Deed, n int) {
	seat, h := d.Seat(), d.Hex()
	switch p := &g.Seats[seat]; d.Op {
	case content.OpGain:
		if d.What == content.AnyResources {
			g.Steps.Push(ChooseResources.By(seat).times(n))
		} else {
			p.Stock.Gain(content.StockOf(content.Resource(d.What), n))
		}
	case content.OpLoseStock:
		price := d.Price(n)
		g.pay(seat, &price)
	case content.OpGive:
		price, had := d.Price(n), p.Stock
		g.pay(seat, &price)
		g.Seats[d.Target().Index].Stock.Gain(content.Stock{Salt: had.Salt - p.Stock.Salt,
			Plunder: had.Plunder - p.Stock.Plunder, Food: had.Food - p.Stock.Food})
	case content.OpGainAP:
		p.AP = min(p.AP+n, cards.MaxAmount)
	case content.OpLoseAP:
		if p.AP = max(0, p.AP-n); d.ForGood {
			p.apLost = min(p.apLost+n, g.ActionPoints)
		}
	case content.OpHoldAP:
		g.holdAP(d.Foe(), n)
	case content.OpShare:
		g.Steps.Push(sharePoints(seat, n, g.sourceOf(d.frame.Card)))
	case content.OpTrain:
		p.trained[d.What] = min(p.trained[d.What]+1, content.MaxHeroDice)
		g.countPerks(seat)
	case content.OpMoveHero:
		p.HeroAt = h
	case content.OpExplore:
		g.flipTile(seat, h, d.Safely)
	case content.OpFoundHaven:
		g.raiseHaven(seat, h)
	case content.OpFortify:
		if g.mayGainDefences(seat) {
			g.Steps.Push(d.leadsTo(AimAtHex))
		}
	case content.OpBuild:
		g.Steps.Push(d.leadsTo(Build))
	case content.OpHeroRolls:
		if d.BestHero {
			seat = g.likeliestHero(d.Goals)
		}
		g.rollHero(seat, 0, d.Goals, content.ForEffect)
	case content.OpAimHere:
		d.frame.Aim(hexThing(h))
	}
}

func (g *Game) holdAP(by content.FoeID, n int) {
	if by != content.NoFoe {
		g.Enemies[by].heldAP = uint8(n)
	}
	for seat := range g.AllSeats().All {
		g.Seats[seat].AP = max(0, g.Seats[seat].AP-n)
	}
}
