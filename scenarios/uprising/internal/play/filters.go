package play

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (h host) Passes(f cards.Frame, filter *cards.Term, thing cards.Thing) bool {
	g, what := h.Game, filter.Args[0]
	switch op := content.FilterOp(filter.Op); op {
	case content.IsTerrain:
		return g.Explored.Has(board.Hex(thing.Index)) && g.Spaces[thing.Index].Terrain == content.Terrain(what)
	case content.IsHexState:
		return g.hexesThatAre(content.HexState(what)).Has(board.Hex(thing.Index))
	case content.IsInRegion:
		return g.Regions[what].Has(board.Hex(thing.Index))
	case content.IsHolding:
		return g.presence(content.Presence(what), kit.Only(board.Hex(thing.Index))) > 0
	case content.IsWithin:
		return g.distance(g.hereOf(&f), g.hexOf(thing)) <= int(what)
	case content.IsBeside:
		return g.distance(g.hexOf(f.Target), g.hexOf(thing)) == 1
	case content.IsFaction:
		return g.isPlayer(sim.Actor(thing.Index)) && g.Seats[thing.Index].Faction == int(what)
	case content.IsFirstPlayer:
		return sim.Actor(thing.Index) == g.FirstPlayer
	case content.IsUnits:
		seat, kind := KindIn(thing)
		return g.FactionOf(seat).Marks(content.ClassOf(what)).Count(kind) > 0
	case content.IsKindIn:
		seat, kind := KindIn(thing)
		return g.unitsIn(content.Whereabouts(what), seat, board.NoHex).Count(kind) > 0
	case content.IsCardIn:
		return g.cardsIn(content.Zone(what), thing.Noun).Has(content.Card(thing.Index))
	case content.IsFlipped:
		return g.isFlipped(thing)
	case content.IsThis:
		this := g.thisCard(&f)
		return this.Index == thing.Index && (this.Noun == thing.Noun || content.AFoe.Has(this.Noun) &&
			content.AFoe.Has(thing.Noun))
	case content.IsOfSide:
		return g.Foes[thing.Index].Side == content.Side(what)
	}
	return g.describesHappening(&f, filter)
}

func (g *Game) describesHappening(f *cards.Frame, filter *cards.Term) bool {
	here, seat, what := g.hereOf(f), g.Text.Owner(f.Subject), filter.Args[0]
	switch content.FilterOp(filter.Op) {
	case content.InRound:
		return g.Combat.Active && g.Combat.round == content.Round(what)
	case content.WithHero:
		return g.isPlayer(seat) && g.Seats[seat].HeroAt == here
	case content.OnGround:
		if special := int(what) - int(content.TerrainKinds); special >= 0 {
			return [...]board.Hexes{g.Cursed, g.Havens, g.SeaTowers}[special].Has(here)
		}
		return (g.Explored &^ g.Cursed).Has(here) && g.Spaces[here].Terrain == content.Terrain(what)
	case content.Against:
		return g.foeIs(content.FoeID(detailOf(f)), content.Opponent(filter.Args[1]))
	case content.Attacking:
		return (seat == g.acting) == (what == 0)
	case content.ForTest:
		return g.Hero.For == content.Test(what)
	}
	return slices.Contains(filter.Args[:], int16(detailOf(f)))
}

func (g *Game) foeIs(id content.FoeID, what content.Opponent) bool {
	switch what {
	case content.AgainstImperial, content.AgainstChaos:
		return id != content.NoFoe && g.Foes[id].Side == content.Side(what)
	case content.AgainstGarrison:
		return id == content.Garrisons
	case content.AgainstSkeleton:
		return id == content.Skeletons
	case content.AgainstNemesis:
		return g.ArchNemeses.Has(id)
	}
	return g.DeckOf[what-content.AgainstLegion].Has(id)
}

func (g *Game) hexesThatAre(state content.HexState) (hexes board.Hexes) {
	for _, home := range g.Homes[:g.Players] {
		hexes.AddIf(home, g.Spaces[home].Home)
	}
	return [...]board.Hexes{content.HexExplored: g.Explored, content.HexUnexplored: ^g.Explored,
		content.HexEmpty: g.emptyHexes(), content.HexCursed: g.Cursed, content.HexHostile: g.Hostile(),
		content.HexSeaTower: g.SeaTowers, content.HexCapital: kit.Only(g.Capital), content.HexHome: hexes,
		content.HexWithX: g.WithX}[state]
}

// distance is Far for a thing that is on no hex.
func (g *Game) distance(from, to board.Hex) int {
	if max(from, to) >= board.NoHex {
		return board.Far
	}
	return g.CrowFlies[from].From(to)
}

// cardsIn returns the Items or the Quests that are in one place.
func (g *Game) cardsIn(zone content.Zone, noun cards.Noun) content.Cards {
	all, shown, deck, aside, held := content.FirstCards(len(g.Items)), g.Market, g.ItemDeck, g.setAside, content.Cards(0)
	if noun == content.NounQuest {
		all, shown, deck, aside = content.FirstCards(len(g.Quests)), g.FaceUpQuests, g.questDeck|g.nextQuest, 0
	}
	for seat := range g.Seats {
		if noun == content.NounQuest {
			held |= g.Seats[seat].Quests
		} else {
			held |= g.Seats[seat].Items
		}
	}
	return [...]content.Cards{content.InMarket: shown, content.InFaceUp: shown, content.InDeck: deck,
		content.InDiscards: all &^ (shown | deck | aside | held), content.InAside: aside, content.InHand: held}[zone]
}
