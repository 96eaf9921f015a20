package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Each action takes 1 AP, and all but Move and Trade end the turn. Command is in command.go, Haven in havens.go,
// Market in cards.go and Quest in quests.go.

// barterLimit is how many things may change hands with one Trade. It keeps a random bot from going on for ever.
const barterLimit = 6

func (g *Game) actionsPhase() {
	g.passed = 0
	g.nextTurn(g.seatAfter(g.FirstPlayer, g.Players-1))
}

// nextTurn hands the turn to the next seat that can still act, if there is one.
func (g *Game) nextTurn(after sim.Actor) {
	for i := 1; i <= g.Players; i++ {
		if seat := g.seatAfter(after, i); g.Seats[seat].AP > 0 && !g.passed.Has(seat) {
			g.acting = seat
			g.recheckItems(seat)
			g.Steps.Push(nextTurn.By(seat))
			g.raiseLater(content.TurnEnd, seat, board.NoHex)
			g.Steps.Push(TakeAction.By(seat))
			g.raise(content.TurnStart, seat, g.Seats[seat].HeroAt)
			return
		}
	}
	g.acting = noSeat
}

// raiseAction comes before an action, so that what it sets off waits below all that the action does.
func (g *Game) raiseAction(step Step, m Move) {
	if action, is := m.Action(); is && step.Kind() != FreeQuest {
		h := g.Seats[step.Seat()].HeroAt
		if m.Kind == MoveHero || m.Kind == Command {
			h = m.Hex()
		}
		g.raiseWith(content.Acts, step.Seat(), h, uint8(action), 0)
	}
}

// offerActions lets a seat whose last AP went on a Move or a Trade still use its cards.
func (g *Game) offerActions(step Step) {
	seat := step.Seat()
	if g.Seats[seat].AP > 0 {
		g.offer(Pass)
		g.offerPaidActions(seat)
	} else if g.awaits.Has(content.ActionMenu) {
		g.offer(Done)
	}
	if g.awaits.Has(content.ActionMenu) {
		g.offerCards(step)
	}
}

func (g *Game) offerPaidActions(seat sim.Actor) {
	p := &g.Seats[seat]
	means := p.Stock.AllExchanged()
	g.offer(Trade)
	g.moves.OfferIf(!(g.Explored | g.Cursed).Has(p.HeroAt), Explore)
	if (g.Explored &^ (g.Havens | g.WithX | g.Hostile())).Has(p.HeroAt) {
		g.moves.OfferIf(g.HavenSites(seat).Has(p.HeroAt) && means.Plunder >= g.HavenPlunder(seat), FoundHaven)
	}
	reach := g.reachOverMountains(p.HeroAt)
	if g.Boost(content.TraitHeroReach, seat) != 0 {
		reach = g.withHeroReach(seat, reach)
	}
	kit.OfferEach(&g.moves, MoveHero, reach)
	if p.Stacks != 0 && means.Food >= g.CommandFood(seat) {
		kit.OfferEach(&g.moves, Command, g.commandable(seat))
	}
	g.offerItems(seat, means.Salt)
	g.offerQuests(TryQuest)
}

func (g *Game) moveHero(seat sim.Actor, to board.Hex) {
	p := &g.Seats[seat]
	if g.noteBoost(content.TraitHeroReach, seat); !g.Adjacent[p.HeroAt].Has(to) && g.Ports().Has(p.HeroAt) {
		g.rec.Rule(content.RuleSeaTower)
	}
	p.AP--
	p.HeroAt = to
	g.raise(content.Moves, seat, to)
}

// trade gives 1 Salt, in the Build phase too. In the Actions phase, Heroes on one hex may then barter.
func (g *Game) trade(step Step) {
	g.rec.Rule(content.RuleTrade)
	seat := step.Seat()
	g.Seats[seat].AP--
	g.noteBoost(content.TraitTradeSalt, seat)
	g.noteBoost(content.TraitTradeReach, seat)
	g.Seats[seat].Stock.Gain(content.Stock{Salt: g.TradeSalt(seat)})
	g.raise(content.Trades, seat, g.Seats[seat].HeroAt)
	if step.Kind() == TakeAction && g.partnersOf(seat) != 0 {
		g.Steps.Push(Barter.By(seat).times(barterLimit))
	}
}

// partnersOf returns the other seats whose Heroes are on the same hex, or as near as its cards allow.
func (g *Game) partnersOf(seat sim.Actor) (partners SeatSet) {
	from, reach := &g.CrowFlies[g.Seats[seat].HeroAt], g.Boost(content.TraitTradeReach, seat)
	for other := range g.AllSeats().All {
		partners.AddIf(other, from.From(g.Seats[other].HeroAt) <= reach)
	}
	return partners &^ kit.Only(seat)
}

func (g *Game) offerBarter(seat sim.Actor) {
	p := &g.Seats[seat]
	g.offer(Done)
	for partner := range g.partnersOf(seat).All {
		for r := range content.ResourceKinds {
			if p.Stock.Of(r) > 0 {
				g.moves.Offer(GiveResource, uint8(r), uint8(partner))
			}
			if g.Seats[partner].Stock.Of(r) > 0 {
				g.moves.Offer(TakeResource, uint8(r), uint8(partner))
			}
		}
		for item := range p.faceUpItems().All {
			g.moves.Offer(GiveItem, uint8(item), uint8(partner))
		}
	}
}

func (g *Game) barter(seat sim.Actor, m Move) {
	g.rec.Rule(content.RuleBarter)
	if m.Kind == GiveItem {
		g.loseItem(seat, m.Card())
		g.holdItem(m.Partner(), m.Card())
		return
	}
	from, to := seat, m.Partner()
	if m.Kind == TakeResource {
		from, to = to, from
	}
	g.Seats[from].Stock.Gain(content.StockOf(m.Resource(), -1))
	g.Seats[to].Stock.Gain(content.StockOf(m.Resource(), 1))
}

func (g *Game) explore(seat sim.Actor) {
	g.rec.Rule(content.RuleExplore)
	g.Seats[seat].AP--
	g.flipTile(seat, g.Seats[seat].HeroAt, false)
}

// flipTile has the explorer turn its mountains, and then its effect happens, if scouted without placing enemies.
func (g *Game) flipTile(seat sim.Actor, h board.Hex, scouted bool) {
	pile := g.tilesLeft & g.NormalTiles
	if g.SeaTowers.Has(h) {
		pile = g.tilesLeft & g.SeaTowerTiles
	}
	drawn := pile.TakeRandom(&g.luck[tileStream])
	tile := &g.Tiles[drawn]
	g.tilesLeft.Remove(drawn)
	g.Explored.Add(h)
	g.Spaces[h].Terrain, g.Spaces[h].Points = tile.Terrain, uint8(tile.Points)
	if g.rec.Narrating() {
		g.rec.Say("explore", "%s is %s (%s)", g.HexNames[h], tile.Name, spec.Title(content.TerrainNames[tile.Terrain]))
	}
	g.raise(content.Explores, seat, h)
	if tile.Effect != nil {
		g.Steps.Push(textStep(tile.Effect.ID, seat, h, 0).times(kit.OneIf(scouted)))
	}
	if tile.Mountains != 0 {
		g.Steps.Push(orientTile(seat, h, tile.Mountains))
	}
}

func (g *Game) offerOrientations(mountains board.Edges) {
	var offered kit.Set[board.Edges]
	for sixths := range 6 {
		if turned := mountains.Turned(sixths); !offered.Has(turned) {
			offered.Add(turned)
			g.moves.Offer(Orient, uint8(turned), 0)
		}
	}
}
