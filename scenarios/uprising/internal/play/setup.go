package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

const (
	// spareCards is how many more cards than players the Legion and Horde decks hold.
	spareCards = 3
	// firstThreat is that of a card that enters before any Event.
	firstThreat = 4
)

// Start sets up a new game and plays on to its first decision.
func (g *Game) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	g.setUp(luck, rec)
	return g.playOn()
}

func (g *Game) setUp(luck sim.Luck, rec *sim.Recorder) {
	g.Position, g.rec = Position{}, rec
	g.markNewPosition()
	g.Kraken, g.eventThreat, g.acting = content.NoFoe, firstThreat, noSeat
	g.ItemDeck, g.questDeck = content.FirstCards(len(g.Items)), content.FirstCards(len(g.Quests))
	g.Redeal(0, luck)
	g.Steps.Push(Step(refresh))
	g.announceLater(cards.GameStart)
	g.setUpMap()
	free := g.Seating.Free
	for seat := range g.AllSeats().All {
		faction, hero := g.Seating.Factions[seat], g.Seating.Heroes[seat]
		if faction < 0 {
			faction = int(free.TakeRandom(&g.luck[seatingStream]))
		}
		if choices := g.Factions[faction].Heroes; hero < 0 {
			hero = choices[g.luck[seatingStream].Below(len(choices))]
		}
		g.setUpPlayer(seat, faction, hero)
	}
	for side, deck := range g.DeckOf {
		g.unseenFoes |= deck
		g.deckSize[side] = uint8(min(g.Players+spareCards, deck.Len()))
	}
	druids := content.FirstCards(len(g.Druids))
	for slot := range g.druidSlots().All {
		g.DruidCards[slot] = druids.TakeRandom(&g.luck[eventStream])
		if g.DruidIn(slot).Limit == content.OncePerCombat {
			g.oncePerCombat.Add(slot)
		}
	}
	g.tilesLeft, g.OmenDeck = content.FirstCards(len(g.Tiles)), content.FirstCards(len(g.Omens))
}

func (g *Game) setUpMap() {
	g.Passable, g.SeaTowers = g.Adjacent, g.SeaTowerSpaces
	g.Explored, g.WithX = g.Hexes&^g.FaceDown, g.Wastes|kit.Only(g.Capital)
	g.setGarrisons(g.Capital, MaxGarrisons)
	for h := range g.StartGarrisons.All {
		g.setGarrisons(h, 1)
	}
	for h := range g.StartSkeletons.All {
		g.setSkeletons(h, 1)
	}
	for h := range g.StartCurses.All {
		g.setCurses(h, 1)
	}
}

func (g *Game) setUpPlayer(seat sim.Actor, factionRow, heroRow int) {
	faction, hero, home, each := &g.Factions[factionRow], &g.Heroes[heroRow], g.Homes[seat], g.StartResources
	g.Seats[seat] = Player{Faction: factionRow, Hero: heroRow, HeroAt: home, Herdsize: content.StackLimit,
		Stock: content.Stock{Salt: each, Plunder: each, Food: each}, Reserve: faction.Roster,
		FeatDeck: content.FirstCards(len(hero.Feats)), lockedBy: content.NoFoe}
	g.countItemPerks(seat)
	if g.rec.Narrating() {
		g.rec.Say("setup", "Seat %d plays the %s, led by %s, from %s", seat+1, faction.Name, hero.Name, g.HexNames[home])
	}
	space := &g.Spaces[home]
	space.Terrain, space.Points, space.Home = faction.Home.Terrain, uint8(faction.Home.Points), true
	g.setMountains(home, faction.Home.Mountains)
	g.placeHaven(seat, home)
	g.furnishHome(seat)
	for feat := range hero.StartingFeats.All {
		g.gainFeat(seat, feat)
	}
}
