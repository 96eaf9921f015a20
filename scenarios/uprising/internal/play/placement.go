package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file places the enemies' Garrisons, Skeletons and Curses.

// The limits on a hex.
const (
	MaxGarrisons      = 3
	SkeletonsPerHorde = 3
)

// cannotPlace gives an enemy 1 VP for each piece or card.
func (g *Game) cannotPlace(side content.Side, n int) {
	g.rec.Rule(content.RuleUnplaced)
	g.enemyScores(side, n, fromOverflow)
}

// placeByRule has a seat place one piece for the rules themselves.
func (g *Game) placeByRule(placement content.EffectID, seat sim.Actor) {
	g.Steps.Push(effectStep(placement, seat, g.Capital, content.NoFoe).leadsTo(PlacePieces).times(1))
}

func (g *Game) addGarrison(h board.Hex) {
	switch level := int(g.Spaces[h].Garrisons); {
	case g.Cursed.Has(h) || level == MaxGarrisons && h != g.Capital:
		g.cannotPlace(content.Empire, 1)
	case level == MaxGarrisons:
		g.placeByRule(content.SpillGarrison, g.FirstPlayer)
	default:
		g.setGarrisons(h, level+1)
		g.contestIfShared(h, content.Empire)
	}
}

func (g *Game) addSkeletons(h board.Hex, n int) {
	g.contestIfShared(h, content.Chaos)
	n += int(g.Spaces[h].Skeletons)
	g.setSkeletons(h, n%SkeletonsPerHorde)
	for range n / SkeletonsPerHorde {
		g.rec.Rule(content.RuleNewHorde)
		g.enter(content.Chaos, h, &usualEntry)
	}
}

// addCurse removes any Haven, and sends Garrisons to the Chaos Graveyard.
func (g *Game) addCurse(h board.Hex) {
	if g.Cursed.Has(h) && !g.cursesCanStack(h) || g.CurseCount >= g.CurseSupply {
		g.cannotPlace(content.Chaos, 1)
		return
	}
	g.setCurses(h, int(g.Spaces[h].Curses)+1)
	if g.awaits.Has(content.CursePlaced) {
		g.Text.Raise(cards.Happening{Moment: content.CursePlaced, Other: hexThing(h), Data: happeningData(h, 0)})
	}
	if (g.Garrisoned | g.Havens).Has(h) {
		g.rec.Rule(content.RuleCurseClears)
	}
	if g.Garrisoned.Has(h) {
		g.RivalBuried[content.Chaos] = true
		g.setGarrisons(h, 0)
	}
	if g.Kraken != content.NoFoe {
		g.contestIfShared(h, content.Chaos)
	}
	g.razeHaven(h)
}

// addPieces puts n of an effect's pieces on a hex.
func (g *Game) addPieces(e *content.Effect, h board.Hex, n int) {
	if e.Piece == content.SkeletonPiece {
		g.addSkeletons(h, n)
		return
	}
	for range n {
		switch e.Piece {
		case content.GarrisonPiece:
			g.addGarrison(h)
		case content.CursePiece:
			g.addCurse(h)
		default:
			g.enter(e.Piece.Side(), h, e)
		}
	}
}

// occupy fills a hex that was just explored, or adds one to what is already there.
func (g *Game) occupy(e *content.Effect, h board.Hex, n int) {
	switch {
	case g.HeldBy(content.Empire).Has(h):
		g.addGarrison(h)
	case g.HeldBy(content.Chaos).Has(h):
		g.addSkeletons(h, 1)
	default:
		g.addPieces(e, h, n)
	}
}

func (g *Game) startPlacing(step Step, e *content.Effect, n int) {
	switch e.Where {
	case content.AtHere, content.AtEachGarrison, content.AtEachSeaTower:
		for h := range g.hexesNamed(step).All {
			g.addPieces(e, h, n)
		}
	default:
		g.Steps.Push(step.leadsTo(PlacePieces).withLeft(n))
	}
}

func (g *Game) offerPlacements(step Step) {
	if e := g.EffectOf(step); e.Piece < content.LegionPiece || g.cardsLeft(e.Piece.Side(), e.FromBox) > 0 {
		kit.OfferEach(&g.moves, PlaceEnemy, g.hexesNamed(step))
	}
}

// PiecesAtOnce returns how many pieces go on the hex that is picked in a PlacePieces step.
func (g *Game) PiecesAtOnce(step Step) int {
	if g.EffectOf(step).Together {
		return step.Left()
	}
	return 1
}

func (g *Game) placeOnChosenHex(step Step, h board.Hex) {
	e := g.EffectOf(step)
	if !e.Together {
		g.repeat(step)
	}
	g.addPieces(e, h, g.PiecesAtOnce(step))
}

// hexesNamed returns those that an effect's word for a place allows.
func (g *Game) hexesNamed(step Step) board.Hexes {
	e, here, home, empty := g.EffectOf(step), step.Hex(), g.Homes[step.Seat()], g.emptyHexes()
	switch e.Where {
	case content.AtHere:
		return kit.Only(here)
	case content.AtCapital:
		return kit.Only(g.Capital)
	case content.AtHome:
		return kit.Only(home) & g.land()
	case content.AtEmptyNoX:
		if empty&^g.WithX == 0 && e.Op == content.OpPlace && e.Piece == content.GarrisonPiece {
			return g.unfilledGarrisons()
		}
		return (empty &^ g.WithX).OrElse(empty)
	case content.AtNoX:
		return (empty &^ g.WithX).OrElse(g.land() &^ (g.WithX | g.Cursed))
	case content.AtUnexplored:
		return (empty &^ g.Explored).OrElse(empty)
	case content.AtWithOthers:
		return (g.WithSkeletons &^ kit.Only(here)).OrElse(empty)
	case content.AtSeaTower:
		return g.freeSeaTowers().OrElse(empty)
	case content.AtNextToHaven:
		return (g.Around(g.Havens) & empty).OrElse(empty)
	case content.AtCurseByHaven:
		beside := g.Around(g.Havens) & g.land() &^ g.Havens
		return (beside & g.Cursed).OrElse(beside).OrElse(empty)
	case content.AtNextToHome:
		beside := g.Adjacent[home] & g.land()
		return (beside & g.Cursed).OrElse(beside)
	case content.AtNextToSeaTower:
		return (g.Around(g.SeaTowers&^g.CardHexes()) & empty).OrElse(empty)
	case content.AtFogGrave, content.AtHowlingWhite, content.AtScreamingSea:
		return g.awayFromHavens(g.Regions[e.Where-content.AtFogGrave] & empty).OrElse(empty)
	case content.AtWastes:
		return g.awayFromHavens(g.Wastes & empty).OrElse(empty)
	case content.AtFullestHaven:
		return g.largestStacks(g.Havens & g.Stacks).OrElse(g.freeSeaTowers())
	case content.AtNearestEmpty:
		distances := &g.CrowFlies[here]
		return distances.Within[distances.FromNearest(empty)] & empty
	case content.AtEachGarrison:
		return g.Garrisoned &^ kit.Only(g.Capital)
	case content.AtEachSeaTower:
		return g.SeaTowers
	}
	return empty
}

// freeSeaTowers returns the empty Sea Towers, or else all.
func (g *Game) freeSeaTowers() board.Hexes { return (g.SeaTowers & g.emptyHexes()).OrElse(g.SeaTowers) }

func (g *Game) awayFromHavens(among board.Hexes) board.Hexes {
	return (among &^ g.Around(g.Havens)).OrElse(among)
}

func (g *Game) largestStacks(among board.Hexes) board.Hexes {
	return among.Least(func(h board.Hex) int { return -g.UnitsAt(h) })
}

func (g *Game) unfilledGarrisons() (unfilled board.Hexes) {
	for h := range g.Garrisoned.All {
		if g.Spaces[h].Garrisons < MaxGarrisons {
			unfilled.Add(h)
		}
	}
	return unfilled
}
