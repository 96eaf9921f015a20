package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

// startWeek is the Maintenance phase.
func (g *Game) startWeek() {
	g.Week++
	g.rec.StartRound()
	g.Pitch, g.TokenPool = Pitch{}, g.Content.TokenPool
	g.markAll()
	g.active = g.rightOf(g.first)
	if g.typed {
		g.push(seatStep(NextTurn, g.active))
	}
	g.revealSpikeCard()
	for who := range g.inTurnOrder {
		g.refill(who)
	}
	for m := range board.MatchupID(min(g.highlightsToDeal(), g.highlights.Len())) {
		g.openMatchup(m, g.drawHighlight())
	}
	g.dealEnchantedBalls()
	if g.rec.Narrating() {
		g.tellWeek()
	}
	if !g.typed {
		g.push(g.turnAfter(g.active))
		return
	}
	g.raise(cards.Happening{Moment: cards.RoundStart})
	g.playText(g.Headline.Text, cards.Bearer{You: cards.Nobody})
}

func (g *Game) highlightsToDeal() int {
	if g.Content.SchedulingLimitations {
		g.rec.Rule(content.RuleScheduling)
	}
	if g.Open.Has(board.Tournament) {
		return g.Content.HighlightsBesideTournament()
	}
	return g.Content.HighlightsDealt + g.Headline.ExtraHighlights
}

// WeeksLeft returns the number of weeks after this one.
func (g *Game) WeeksLeft() int { return g.Content.Weeks - g.Week }

// revealSpikeCard turns up the week's Spike! Magazine card.
func (g *Game) revealSpikeCard() {
	switch cards := g.tournamentsLeft + g.headlinesLeft; {
	case cards == 0:
		g.openTournament(g.Content.Final)
	case g.Luck.spike.Below(cards) < g.tournamentsLeft:
		g.tournamentsLeft--
		g.openTournament(g.tournaments.TakeRandom(&g.Luck.spike))
	default:
		g.headlinesLeft--
		g.revealHeadline(g.headlines.TakeRandom(&g.Luck.spike))
	}
}

func (g *Game) revealHeadline(id content.HeadlineID) {
	card := &g.Content.Headlines[id]
	g.Headline = card.Headline
	g.rec.Mark(g.stats.headlines[id])
	if g.rec.Narrating() {
		g.tellHeadline(card)
	}
	if card.Headline != (content.Headline{}) {
		g.rec.Rule(content.RuleHeadline)
	}
}

func (g *Game) openTournament(card content.MatchupCardID) {
	g.openMatchup(board.Tournament, card)
	if g.Content.MatchupCards[card].Expansion {
		g.rec.Rule(content.RuleExpansionTournaments)
	}
}

func (g *Game) drawHighlight() content.MatchupCardID {
	card := g.highlights.TakeRandom(&g.Luck.highlights)
	if g.Content.MatchupCards[card].Expansion {
		g.rec.Rule(content.RuleExpansionCards)
	}
	return card
}

func (g *Game) openMatchup(m board.MatchupID, card content.MatchupCardID) {
	g.Matchups[m] = Matchup{Card: card, Ball: content.PlainBall, Carrier: Nobody, Holders: [...]Seat{NoSeat, NoSeat}}
	g.Open.Add(m)
	g.updateZones(m)
}

// refill refreshes a manager's upgrades and draws his hand.
func (g *Game) refill(who Seat) {
	m := &g.Managers[who]
	m.used, m.fielded = 0, 0
	for range max(0, g.boosted(g.Content.HandSize, content.TraitHandSize, who)-m.Hand.Len()) + g.Headline.ExtraCards {
		if m.canDraw() {
			g.drawToHand(m)
		}
	}
	if g.Headline.FreeStar && g.Decks[m.StarDeck].Len() > 0 {
		g.takeStarIntoHand(who)
	}
	g.ToPlay[who] = m.Hand.Len()
}

func (g *Game) takeStarIntoHand(who Seat) {
	m := &g.Managers[who]
	star := content.CardID(g.Decks[m.StarDeck].draw())
	g.signStar(who, star)
	g.show(m, star)
}
