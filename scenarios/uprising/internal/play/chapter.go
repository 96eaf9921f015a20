package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
)

const (
	faceUpCards    = 3
	threatPerEvent = 2
	hexBonus       = 2
)

// LastChapter reports whether the game ends with this Chapter.
func (g *Game) LastChapter() bool { return g.Chapter == g.Chapters }

// refresh begins a Chapter, and schedules its other phases from the last to the first.
func (g *Game) refresh() {
	g.rec.StartRound()
	if g.Chapter++; g.Chapter > 1 {
		g.FirstPlayer = g.seatAfter(g.FirstPlayer, 1)
	}
	g.expire(cards.RoundStart)
	g.refreshPlayers()
	dealt := g.refreshCards()
	g.addAether()

	g.Steps.Push(Step(endChapter))
	if g.LastChapter() {
		g.announceLater(cards.GameEnd)
	}
	g.announceLater(cards.RoundEnd)
	g.queueForEachPlayer(BuyPoints)
	g.Steps.Queue(Step(actionsPhase), Step(nemesisPhase), Step(productionPhase), Step(scoringPhase))
	g.announceLater(content.ActionsStart)
	g.queueForEachPlayer(buildPhase)
	g.announceLater(content.EventsEnd)
	g.Steps.Push(Step(eventsPhase))
	g.resolveDealt(dealt)
	g.announceLater(cards.RoundStart)
}

func (g *Game) refreshPlayers() {
	heldAP := 0
	for id := range g.FoesInPlay.All {
		heldAP += int(g.Enemies[id].heldAP)
	}
	for seat := range g.AllSeats().All {
		p := &g.Seats[seat]
		if p.flippedFeats|p.flippedItems|p.flippedQuests != 0 {
			p.flippedFeats, p.flippedItems, p.flippedQuests = 0, 0, 0
			g.countPerks(seat)
		}
		p.AP = max(0, g.ActionPoints+g.useBoost(content.TraitActionPoints, seat)-p.apLost-heldAP)
	}
}

// refreshCards deals new Items and Quests, and returns the Quests.
func (g *Game) refreshCards() (dealt content.Cards) {
	g.Market, g.lockedMarket, g.setAside = 0, 0, 0
	for quest := range g.FaceUpQuests.All {
		g.discardUnlessItStays(quest)
	}
	for range faceUpCards {
		g.Market |= g.drawItem()
		dealt |= g.dealQuest()
	}
	return dealt
}

func (g *Game) eventsPhase() {
	for id := range g.legionsAndHordes().All {
		g.rec.Rule(content.RuleThreatGrows)
		g.addThreat(id, threatPerEvent, true)
	}
	deck := g.Events[g.Chapter-1]
	g.event = g.luck[eventStream].Below(len(deck))
	event := &deck[g.event]
	g.eventThreat = event.Threat
	if g.rec.Narrating() {
		g.rec.Say("event", "Chapter %d opens with %s", g.Chapter, event.Name)
	}
	g.Steps.Push(Step(dealTokens))
	if g.OmenPhase && g.LastChapter() {
		g.Steps.Push(Step(readOmens))
	} else {
		g.startTableText(event.Bottom)
	}
	g.startTableText(event.Top)
}

func (g *Game) dealTokens() {
	tokens := 1
	if g.LastChapter() {
		tokens = 2
	}
	for id := range g.legionsAndHordes().All {
		g.addTokens(id, tokens)
	}
	if g.FoesInPlay&g.ArchNemeses != 0 {
		g.rec.Rule(content.RuleNemesisApart)
	}
	if g.rec.Narrating() {
		g.tellBoard()
	}
}

func (g *Game) productionPhase() {
	g.announceLater(content.Production)
	for seat := range g.AllSeats().All {
		p, faction := &g.Seats[seat], g.FactionOf(seat)
		var bonuses content.Stock
		for h := range p.Havens.All {
			bonuses = bonuses.Plus(g.Spaces[h].bonus())
		}
		if faction.Taxation {
			g.collectTaxes(seat, bonuses)
		} else {
			p.Stock.Gain(faction.Production[p.Havens.Len()].Plus(bonuses))
		}
		p.Stock.Gain(p.AllPerks.Produce)
	}
}

var terrainBonuses = [...]content.Stock{
	content.IceWaste: {Salt: hexBonus},
	content.Woods:    {Plunder: hexBonus}, content.Highlands: {Plunder: hexBonus},
	content.Marshes: {Food: hexBonus}, content.Badlands: {Food: hexBonus},
}

// bonus returns what a Haven produces here.
func (s *Space) bonus() content.Stock {
	if s.Home {
		return content.Stock{Salt: 1, Plunder: 1, Food: 1}
	}
	return terrainBonuses[s.Terrain]
}

func (g *Game) endChapter() {
	g.recordChapter()
	if g.LastChapter() {
		g.over = true
		g.recordGame()
		return
	}
	g.Steps.Push(Step(refresh))
	if g.OmenPhase {
		g.Steps.Push(Step(omensPhase))
		g.announceLater(content.OmensStart)
	}
}
