package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Deed is a verb or a cost as it is about to be done. Its step has the effect, the acting seat, the hex that is
// "here" or aimed at, the enemy card that the text is on, and the amount.
type Deed struct {
	*content.Effect
	Step
	frame *cards.Frame
}

// DeedOf works out what an instruction means in a frame.
func (g *Game) DeedOf(f *cards.Frame, in *cards.Instruction, amount int) Deed {
	id, here := content.EffectIn(in), board.Hex(f.Target.Index)
	e := &g.Effects[id]
	if !e.Aimed || f.Target.Noun != content.NounHex {
		here = g.hereOf(f)
	}
	return Deed{e, effectStep(id, g.actorIn(f), here, g.foeBearing(f)).times(max(0, amount+e.Extra)), f}
}

// Amount returns how much the text asks for.
func (d Deed) Amount() int { return d.Left() }

// Target returns what the text aims at.
func (d Deed) Target() cards.Thing { return d.frame.Target }

// Previous returns what it aimed at before.
func (d Deed) Previous() cards.Thing { return d.frame.Previous }

func (h host) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	needsPlayer := in.Personal || in.Of == 0 && !in.Impersonal
	if needsPlayer && !h.isPlayer(f.You) || h.hasLapsed(&f) {
		return false
	}
	if in.Op == cards.OpCost {
		return h.canPay(h.DeedOf(&f, in, amount))
	}
	return h.Extent(h.DeedOf(&f, in, amount)) > 0
}

// Extent returns how much of a verb can be done. Where that turns on a choice or on luck, it is what is asked.
func (g *Game) Extent(d Deed) int {
	switch {
	case d.Op < content.OpRecruit:
		return g.extentForPlayer(d)
	case d.Op < content.OpDrawFeat:
		return g.extentForUnits(d)
	case d.Op < content.OpSideGains:
		return g.extentForCards(d)
	case d.Op < content.OpAddDice:
		return g.extentForEnemies(d)
	case d.Op < content.PayStock:
		return g.extentForDice(d)
	}
	return d.Amount()
}

func (h host) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	g := h.Game
	d := g.DeedOf(f, in, amount)
	done := g.Extent(d)
	switch {
	case d.Op == content.OpSacrifice:
		g.Steps.Push(d.leadsTo(AimAtHex))
		if f.At = in.Blocks[0]; f.At != in.Next {
			f.Data = happeningData(pickedHex, detailOf(f))
		}
	case d.Op < content.OpRecruit:
		g.doForPlayer(d, done)
	case d.Op < content.OpDrawFeat:
		g.doForUnits(d)
	case d.Op < content.OpSideGains:
		g.doForCards(d, done)
	case d.Op < content.OpAddDice:
		g.doForEnemies(d, done)
	case d.Op < content.PayStock:
		g.doForDice(d, done)
	default:
		g.payCost(d)
	}
	return done
}

// onHeldCard reports whether a verb is a player's own card's. Those of other cards are put to a player even when
// they would come to nothing, as an Event's offers are at the table.
func (g *Game) onHeldCard(d Deed) bool { return g.TextOf(d.frame.Card).Kind.Held() }

func (g *Game) canPay(d Deed) bool {
	seat, n := d.Seat(), d.Amount()
	switch p := &g.Seats[seat]; d.Op {
	case content.PayStock:
		price := d.Price(n)
		return p.Stock.Affords(&price)
	case content.PayAP:
		return p.AP >= n
	case content.PayFlip, content.PayDiscard:
		this := g.thisCard(d.frame)
		return g.holderOf(this) != cards.Nobody && !g.isFlipped(this)
	case content.PayAether:
		return g.aetherOn(g.WithAether) >= n
	case content.PayBolts:
		throw, lies := g.ThrowOf(d)
		return lies && throw.Own.Bolts >= n
	case content.PayUnits:
		return g.unitsHere(d, d.Units).Size() >= n
	default:
		return (p.Reserve & g.FactionOf(seat).Marks(d.Units)).Size() >= n
	}
}

func (g *Game) payCost(d Deed) {
	seat, n := d.Seat(), d.Amount()
	switch p := &g.Seats[seat]; d.Op {
	case content.PayStock:
		price := d.Price(n)
		g.pay(seat, &price)
	case content.PayAP:
		p.AP -= n
	case content.PayFlip:
		g.setFlipped(g.thisCard(d.frame), true)
	case content.PayDiscard:
		g.discardCard(g.thisCard(d.frame))
	case content.PayAether:
		for range n {
			g.spendAether(g.richestDruid())
		}
	case content.PayBolts:
		throw, _ := g.ThrowOf(d)
		throw.Own.Bolts -= n
		g.layDown(d, &throw)
	case content.PayUnits:
		graveyard := content.Chaos
		if g.Combat.Active {
			graveyard = g.Foes[g.foeInCombat()].Side
		}
		if n > 0 {
			g.killUnits(d.Hex(), cheapest(g.unitsHere(d, d.Units), n), graveyard)
		}
	default:
		units := cheapest(p.Reserve&g.FactionOf(seat).Marks(d.Units), n)
		p.Reserve, p.Removed = p.Reserve-units, p.Removed+units
	}
}
