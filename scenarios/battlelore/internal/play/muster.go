package play

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// atRandom is the list of an army that was mustered at random.
const atRandom content.RowID = 255

// muster settles a seat's army and lore deck, in secret.
func (g *Game) muster(by board.Seat) {
	own, o := &g.Sides[by], g.optionsOf(by)
	own.Mustered = true
	faction, terms := &g.Factions[own.Faction], g.termsFor(by)
	if len(o.Armies) > 0 {
		own.list = anyOf(o.Armies, &own.ArmyLuck)
		if own.Muster = g.Armies[own.list].Muster; terms != (content.Terms{}) {
			g.Refit(&own.Muster, terms, faction, o.Room)
		}
	} else {
		own.list, own.Muster = atRandom, g.musterAtRandom(faction, terms, o.Room, &own.ArmyLuck)
	}
	g.chooseLoreDeck(by)
}

// termsFor asks card text what a seat's units cost. Terms that would leave it no unit at all do not apply.
func (g *Game) termsFor(by board.Seat) (terms content.Terms) {
	boosted := g.GoalOf(0).Boosts() | g.GoalOf(1).Boosts()
	for _, rule := range g.Code.Rules {
		boosted |= rule.Boosted
	}
	if boosted&content.MusterTraits == 0 {
		return terms
	}
	g.useBoosts(1<<content.ArmyPointsTrait, SeatThing(by))
	terms.Points = int8(g.boostOf(content.ArmyPointsTrait, SeatThing(by)))
	// The first place of the army, which is still empty, holds each kind in turn.
	id, box := unitOf(by, 0), g.Factions[g.Sides[by].Faction].Box
	for i, kind := range box {
		if i > 0 && kind == box[i-1] {
			continue
		}
		g.Units[id] = g.freshUnit(by, kind)
		g.useBoosts(1<<content.CostTrait, id.Thing())
		terms.Costs[kind] = int8(g.boostOf(content.CostTrait, id.Thing()))
	}
	g.Units[id] = Unit{}
	fits := func(kind content.KindID) bool {
		return g.MayEnlist(content.Muster{Terms: terms}, kind, g.optionsOf(by).Room)
	}
	if !slices.ContainsFunc(box, fits) {
		return content.Terms{}
	}
	return terms
}

// musterAtRandom takes the Command Tent on a coin, then goes through the box's units and other tiles in a
// random order and takes each that still fits. Tiles wait for the first unit, so that there is one.
func (g *Game) musterAtRandom(faction *content.Faction, terms content.Terms, room content.Room, luck *sim.Rand) content.Muster {
	const graveyard, plaguelands = content.AnyKind, content.AnyKind - 1
	m := content.Muster{Terms: terms}
	cards := append(make([]content.KindID, 0, content.MaxKinds*content.MaxUnits+16), faction.Box...)
	for range faction.Graveyards {
		cards = append(cards, graveyard)
	}
	for range faction.Plaguelands {
		cards = append(cards, plaguelands)
	}
	sim.Shuffle(luck, cards)
	wantsTent := luck.Below(2) == 0 && faction.HasTent
	var graves, plagues int
	for _, card := range cards {
		switch {
		case card == graveyard:
			graves++
		case card == plaguelands:
			plagues++
		case g.MayEnlist(m, card, room):
			m.Units.Push(card)
		}
		if m.Units.Len() == 0 {
			continue
		}
		m.Tent = m.Tent || wantsTent && g.HasRoomForTile(&m, room)
		for ; graves > 0; graves-- {
			if g.GraveyardCost <= g.Unspent(&m) && g.HasRoomForTile(&m, room) {
				m.Graveyards++
			}
		}
		for ; plagues > 0; plagues-- {
			if g.PlaguelandsCost <= g.Unspent(&m) && g.HasRoomForTile(&m, room) {
				m.Plaguelands++
			}
		}
	}
	g.Arrange(&m)
	return m
}

// chooseLoreDeck draws among the decks that suit the army and all that the opponent has seen.
func (g *Game) chooseLoreDeck(by board.Seat) {
	own := &g.Sides[by]
	var suitable kit.Set[content.RowID]
	for _, d := range g.optionsOf(by).LoreDecks {
		deck := &g.LoreDecks[d]
		if deck.Needs&^own.Muster.Kinds() == 0 && own.seen[0]&^deck.Holds[0] == 0 && own.seen[1]&^deck.Holds[1] == 0 {
			suitable.Add(d)
		}
	}
	if own.LoreDeck = g.StandardDeck(own.Faction); suitable != 0 {
		own.LoreDeck = suitable.TakeRandom(&own.LoreLuck)
	}
	own.LorePile = g.LoreDecks[own.LoreDeck].Cards
}

// CardToDeploy returns the place in the muster of the card that a step lays down.
func (g *Game) CardToDeploy(step Step) int {
	return g.Sides[step.Seat].Muster.NthDeployed(step.deployed())
}

func (g *Game) offerDeployment(step Step) {
	if step.deployed() < g.Sides[step.Seat].Muster.Cards() {
		g.offerHexes(Deploy, 0, g.deploymentHexes(step.Seat, g.CardToDeploy(step)))
	}
}

// deploymentHexes returns where a card of the muster may go. Decoys fill the other hexes, and since both sides deploy
// unseen they change nothing.
func (g *Game) deploymentHexes(by board.Seat, card int) board.Set {
	own, half := &g.Sides[by], g.LayoutOf(by)
	free := half.Deployment.Without(own.Occupied.Or(own.allTiles()))
	forTiles := free.And(half.Terrain[board.Clear])
	switch {
	case card >= own.Muster.Units.Len():
		return forTiles
	case forTiles.Len() <= own.Muster.Tiles()-own.Plaguelands.Len():
		free = free.Without(forTiles)
	}
	if g.Kinds[own.Muster.Units.At(card)].Has(content.Massive) {
		return free.Without(half.Terrain[board.Building])
	}
	return free
}

func (g *Game) deploy(by board.Seat, card int, h board.Hex) {
	own := &g.Sides[by]
	switch tile := own.Muster.TileOn(card); {
	case card < own.Muster.Units.Len():
		g.Put(unitOf(by, card), own.Muster.Units.At(card), h)
	case tile == content.TentTile:
		own.Tent.Add(h)
	default:
		own.tiles(int16(tile)).Add(h)
	}
}

func (g *Game) reveal() {
	g.Revealed, g.staleBoosts = true, g.Boosts.All
	for by := range board.Seat(board.Seats) {
		own := &g.Sides[by]
		if tiles := own.Graveyards.Or(own.Plaguelands); tiles.Any() {
			g.rec.Rule(content.RuleTileDeployed)
			g.Terrain[board.Clear] = g.Terrain[board.Clear].Without(tiles)
		}
		if g.GoalOf(by).Boosts() != 0 {
			g.rec.Rule(content.RuleGoalRules)
		}
		g.replaceTerrain(own.Tent, board.Clear, board.Building)
		if own.Lore = min(g.Unspent(&own.Muster), g.UnspentLore); own.Lore > 0 {
			g.rec.Rule(content.RuleUnspentPoints)
		}
		if g.LoreDecks[own.LoreDeck].Customized {
			g.rec.Rule(content.RuleLoreCustomization)
		}
		if g.rec.Narrating() {
			g.tellArmy(by)
		}
	}
}
