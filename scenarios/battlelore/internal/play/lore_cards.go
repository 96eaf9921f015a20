package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/kit"
)

// playableLore returns the cards that a seat holds, can pay for and may play at a timing. It may play one a turn.
func (g *Game) playableLore(by board.Seat, when content.Timing) kit.Set[content.CardID] {
	own := &g.Sides[by]
	cards := own.LoreHand.Cards & g.LoreAt[when] & g.LoreFor[min(own.Lore, content.MaxLoreCost)]
	if own.playedLore {
		cards = 0
	}
	return cards
}

func (g *Game) offerLoreCards(window Step) {
	g.moves.Offer(Pass, 0, 0)
	for card := range g.playableLore(window.Seat, window.Timing()).All {
		g.offerLoreTargets(PlayCard, window, card, &g.LoreCards[card].Effects[0])
	}
}

// offerLoreTargets offers an effect once for each thing that it can be aimed at.
func (g *Game) offerLoreTargets(kind MoveKind, step Step, card content.CardID, e *content.Effect) {
	switch by := step.Seat; {
	case e.Op.AimsAtUnit():
		kit.OfferEachWith(&g.moves, kind, uint8(card), g.loreTargets(step, e))
	case e.Op == content.LorePlaguelands:
		g.offerHexes(kind, uint8(card), g.plaguelandsSites(by))
	case e.Op == content.LoreSacrifice:
		for id := range g.Sides[by].Units.All {
			for h := range board.Within(1, g.Units[id].Hex).And(g.Enemy(by).Occupied).Each {
				g.moves.Add(kit.Choice[MoveKind]{Kind: kind, A: uint8(card), B: uint8(g.At[h]), C: uint8(id)}.Pack())
			}
		}
	case e.Op == content.LoreVolley && g.VolleyTargets(by, e) == 0, e.Op == content.LoreCounterFirst && !g.CanCounter():
	default:
		g.moves.Offer(kind, uint8(card), 0)
	}
}

func (g *Game) loreTargets(step Step, e *content.Effect) Units {
	own := &g.Sides[step.Seat]
	switch e.Op {
	case content.LoreHaste:
		return g.unitsWhere(g.Ordered&^g.mayNotMove, func(u *Unit) bool { return !u.Is(content.Stunned) })
	case content.LoreAttackAgain:
		return g.unitsWhere(g.Ordered, func(u *Unit) bool { return !u.Is(content.Stunned) && g.Targets(u).Any() })
	case content.LoreHeal:
		return g.unitsWhere(own.Units, func(u *Unit) bool { return u.MissingHealth() > 0 })
	case content.LoreRaise:
		return g.unitsWhere(own.Units, func(u *Unit) bool { return g.canRaise(u, step.FellOn()) })
	}
	return g.unitsWhere(g.Enemy(step.Seat).Units, func(u *Unit) bool {
		return board.Within(int(e.Range), u.Hex).Meets(own.Occupied) && (e.Op != content.LoreAfflict || g.canAfflict(u, e.Marker))
	})
}

func (g *Game) playLore(window Step, m Move) {
	own, card := &g.Sides[window.Seat], m.Card()
	own.Lore -= g.LoreCards[card].Cost
	own.playedLore = true
	own.discard(card)
	g.rec.Rule(content.RuleLoreCard)
	g.rec.Mark(g.stats.loreCards[card])
	if window.Timing() <= content.AfterAttacks {
		g.Steps.Push(Step{Kind: endCombat})
	}
	g.resolveEffect(aimEffect(window, card, 0), m)
}

// resolveEffect carries out one effect of a card, and lines up the next.
func (g *Game) resolveEffect(step Step, m Move) {
	g.changes |= turnOrLore
	if next := step.effect() + 1; next < len(g.LoreCards[m.Card()].Effects) {
		g.Steps.Push(aimEffect(step, m.Card(), next))
	}
	switch e, by, id := g.EffectOf(step), step.Seat, m.Target(); e.Op {
	case content.LoreOrder:
		g.extraOrders += e.Amount
	case content.LoreHaste:
		g.Units[id].extraMove += e.Amount
	case content.LoreSurge:
		g.surge += e.Amount
	case content.LoreTrueArrows:
		g.TrueArrows = true
	case content.LoreReroll:
		g.Steps.Push(rollStep(RerollDice, by, step.roll()))
	case content.LoreCounterFirst:
		g.counter()
	case content.LoreAttackAgain:
		g.Steps.Push(unitStep(ExtraAttack, id))
	case content.LoreHeal:
		g.heal(&g.Units[id], e.Amount)
	case content.LoreSacrifice:
		g.Steps.Push(woundLater(m.Sacrificed(), e.Price))
		g.wound(id, int(e.Amount))
	case content.LoreDamage:
		g.wound(id, int(e.Amount))
	case content.LoreAfflict:
		if g.setMarkers(&g.Units[id], g.Units[id].Markers|e.Marker); e.Marker == content.Blighted {
			g.rec.Rule(content.RuleBlight)
		}
	case content.LoreGain:
		g.gainLore(by, int(e.Amount))
	case content.LorePlaguelands:
		g.placePlaguelands(by, m.Hex())
	case content.LoreVolley:
		g.deadeyeMarksmen(step, e)
	case content.LoreRaise:
		g.raiseDead(id, step.FellOn())
	case content.LorePossess:
		g.spiritPossession(by, id, e)
	default:
		*g.RollOf(step) = g.RollOf(step).With(e)
	}
}

// With returns a roll after an effect that adds to it or ignores some of it.
func (r Roll) With(e *content.Effect) Roll {
	switch e.Op {
	case content.LoreDice:
		r.extraDice += e.Amount
	case content.LoreAddDamage:
		r.extraDamage += e.Amount
	case content.LoreAddRetreats:
		r.extraRetreats += e.Amount
	case content.LoreIgnoreDamage:
		r.ignoredDamage += e.Amount
	case content.LoreIgnoreRetreats:
		r.ignoredRetreats += e.Amount
	}
	return r
}
