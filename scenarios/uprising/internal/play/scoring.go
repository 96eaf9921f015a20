package play

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) scoringPhase() {
	g.announceLater(content.Scoring)
	g.enemyScores(content.Empire, g.Garrisoned.Len(), fromGarrisons)
	if g.Kraken == content.NoFoe || g.KrakenCursesScore {
		g.enemyScores(content.Chaos, g.CurseCount, fromCurses)
	}
	foes := g.legionsAndHordes()
	if g.NemesisScores {
		foes = g.FoesInPlay
	}
	for _, side := range [...]content.Side{content.Empire, content.Chaos} {
		g.enemyScores(side, (foes & g.CardsOf[side]).Len(), fromCards)
		g.scoreGraveyard(side)
	}
	for seat := range g.AllSeats().All {
		points := 0
		g.noteBoost(content.TraitHavenPoints, seat)
		for h := range g.Seats[seat].Havens.All {
			points += g.HavenWorth(seat, h)
		}
		g.score(seat, points, fromHavens)
	}
}

// HavenWorth returns the VP that a seat's Haven on a hex scores each time.
func (g *Game) HavenWorth(seat sim.Actor, h board.Hex) int {
	return g.PointsPerHaven(seat) + int(g.Spaces[h].Points)
}

// scoreGraveyard scores for each faction in an enemy's Graveyard, and empties it.
func (g *Game) scoreGraveyard(side content.Side) {
	factions := 0
	if g.RivalBuried[side] {
		factions++
	}
	g.RivalBuried[side] = false
	for seat := range g.AllSeats().All {
		p := &g.Seats[seat]
		if p.Buried[side] != 0 {
			factions++
		}
		p.Reserve += p.Buried[side]
		p.Buried[side] = 0
	}
	if factions > 0 {
		g.rec.Rule(content.RuleGraveyard)
		g.enemyScores(side, factions*g.GraveyardPoints, fromGraveyard)
	}
}

func (g *Game) offerPoints(seat sim.Actor) {
	g.offer(Done)
	if g.Seats[seat].Stock.Total() >= g.PointPriceFor(seat) {
		kit.OfferEach(&g.moves, BuyPoint, g.AllSeats())
	}
}

func (g *Game) buyPoint(buyer, gainer sim.Actor) {
	g.rec.Rule(content.RuleBuyPoints)
	g.noteBoost(content.TraitPointPrice, buyer)
	g.pay(buyer, &content.Price{Anything: g.PointPriceFor(buyer)})
	g.score(gainer, 1, fromResources)
}

// score adds or takes VP. Nobody falls below 0.
func (g *Game) score(actor sim.Actor, points int, source sim.ScoreSource) {
	points = max(points, -g.Scores[actor])
	g.Scores[actor] += points
	g.rec.Score(actor, points, source)
	if g.awaits.Has(content.Scores) && points > 0 && g.isPlayer(actor) {
		g.raiseWith(content.Scores, actor, g.Seats[actor].HeroAt, 0, points)
	}
}

func (g *Game) enemyScores(side content.Side, points int, source sim.ScoreSource) {
	g.score(g.Actor(side), points, source)
}

// ScoreOf returns an enemy's VP.
func (g *Game) ScoreOf(side content.Side) int { return g.Scores[g.Actor(side)] }

// BestEnemyScore returns the VP that every player must beat.
func (g *Game) BestEnemyScore() int { return max(g.ScoreOf(content.Empire), g.ScoreOf(content.Chaos)) }

// LowestScore returns the trailing player's VP.
func (g *Game) LowestScore() int { return slices.Min(g.Scores[:g.Players]) }

func (g *Game) highestScore() int { return slices.Max(g.Scores[:g.Players]) }

func (g *Game) playersLead() bool { return g.LowestScore() > g.BestEnemyScore() }

// Outcome gives the VP so far. At the end the players win if each has more than both enemies.
func (g *Game) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(g.Chapter), CutOff: g.cutOff}
	for actor, points := range g.Scores {
		o.Scores[actor] = int32(points)
	}
	switch {
	case !g.over || g.cutOff:
	case g.playersLead():
		o.WinTogether(sim.FirstActors(g.Players))
	default:
		o.Split(sim.Highest(sim.Only(g.Actor(content.Empire))|sim.Only(g.Actor(content.Chaos)), g.Scores[:]))
	}
	return o
}
