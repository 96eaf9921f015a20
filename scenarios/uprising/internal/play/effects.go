package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// An effect is a chain of the phrases in content/vocabulary.go. This file runs the chain, and holds the phrases
// that lead to others.

// startEffect schedules an effect for an acting seat, on a hex, and perhaps on behalf of an enemy card.
func (g *Game) startEffect(effect content.EffectID, you sim.Actor, here board.Hex, card content.FoeID) {
	if effect != content.NoEffect {
		g.Steps.Push(effectStep(effect, you, here, card))
	}
}

// startHeroEffect is for a tile, a Quest or a Feat.
func (g *Game) startHeroEffect(effect content.EffectID, seat sim.Actor) {
	g.startEffect(effect, seat, g.Seats[seat].HeroAt, content.NoFoe)
}

// startTableEffect is for an Event or an Omen.
func (g *Game) startTableEffect(effect content.EffectID) {
	g.startEffect(effect, g.FirstPlayer, g.Capital, content.NoFoe)
}

// startCardEffect is for an effect that follows its card and that card's Target, and ends if the card is destroyed.
func (g *Game) startCardEffect(effect content.EffectID, id content.FoeID) {
	g.startEffect(effect, noSeat, g.Capital, id)
}

// goOnWith schedules further phrases of the same effect.
func (g *Game) goOnWith(next content.EffectID, step Step) {
	g.startEffect(next, step.Seat(), step.Hex(), step.Foe())
}

// resolveEffect carries out one phrase, with the rest of its effect waiting below whatever it sets off.
func (g *Game) resolveEffect(step Step) {
	e, card, followsCard := g.EffectOf(step), step.Foe(), step.Seat() == noSeat
	if followsCard && !g.FoesInPlay.Has(card) {
		return
	}
	if g.rec.Narrating() {
		g.tellCardText(step.effect())
	}
	g.goOnWith(e.Next, step)
	if followsCard {
		here := g.Enemies[card].At
		if here == board.NoHex {
			here = step.Hex()
		}
		step = effectStep(step.effect(), g.actingSeat(card), here, card)
	}
	switch {
	case e.Op < content.OpEachPlayer:
		g.resolveForPlayer(step, e)
	case e.Op < content.OpSideGains:
		g.resolveCondition(step, e)
	case e.Op < content.OpSkulls:
		g.resolveForEnemy(step, e)
	default:
		g.resolvePower(step, e)
	}
}

func (g *Game) resolveCondition(step Step, e *content.Effect) {
	switch e.Op {
	case content.OpEachPlayer:
		for i := g.Players - 1; i >= 0; i-- {
			if seat := g.seatAfter(g.FirstPlayer, i); !e.OthersOnly || seat != step.Seat() {
				g.startEffect(e.Then, seat, step.Hex(), step.Foe())
			}
		}
	case content.OpMay:
		g.Steps.Push(step.leadsTo(ConsiderOffer))
	case content.OpHeroRolls:
		seat, goals := step.Seat(), manySkulls
		if next := &g.Effects[e.Next]; next.Op == content.OpIfRolled {
			goals = next.Goals
		}
		if e.BestHero {
			seat = g.likeliestHero(goals)
		}
		g.rollHero(seat, 0, goals)
	case content.OpWithPlayers:
		g.branch(step, e, g.Players >= e.N)
	case content.OpWithoutHordes:
		g.branch(step, e, g.FoesInPlay&g.DeckOf[content.Chaos] == 0)
	case content.OpIfRolled:
		g.branch(step, e, e.Goals.MetBy(g.heroRoll) != (e.What == content.UnlessRolled))
	case content.OpVersus:
		g.branch(step, e, g.Combat.Active && g.Combat.hasPlayer())
	}
}

func (g *Game) branch(step Step, e *content.Effect, holds bool) {
	if holds {
		g.goOnWith(e.Then, step)
	} else {
		g.goOnWith(e.Otherwise, step)
	}
}

func (g *Game) canAccept(seat sim.Actor, offer *content.Effect) bool {
	p := &g.Seats[seat]
	if offer.What == content.PayResources {
		return p.Stock.Total() >= offer.N
	}
	return p.AP >= offer.N && (g.Effects[offer.Then].Op != content.OpDrawFeat || p.FeatDeck != 0)
}

func (g *Game) acceptOffer(step Step) {
	offer := g.EffectOf(step)
	if offer.What == content.PayResources {
		g.pay(step.Seat(), &content.Price{Anything: offer.N})
	} else {
		g.Seats[step.Seat()].AP -= offer.N
	}
	g.goOnWith(offer.Then, step)
}
