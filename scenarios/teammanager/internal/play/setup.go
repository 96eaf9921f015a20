package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

const (
	teamStream sim.Purpose = iota
	openerStream
	spikeStream
	highlightStream
	ballStream
	diceStream
	tokenStream
	contractStream
	redealStream
	// There is one of these for each manager,
	shuffleStreams
	// and one of these for each deck of Stars or upgrades.
	deckStreams = shuffleStreams + content.MaxManagers
)

func (g *Game) seedStreams(luck sim.Luck) {
	g.Luck = Streams{luck.Stream(spikeStream), luck.Stream(highlightStream), luck.Stream(ballStream),
		luck.Stream(diceStream), luck.Stream(tokenStream), luck.Stream(contractStream)}
	g.TextState.Seed(luck)
	for who := range g.seats() {
		g.Managers[who].Shuffles = luck.Stream(shuffleStreams + sim.Purpose(who))
	}
}

func (g *Game) setUp(luck sim.Luck, rec *sim.Recorder) {
	c := g.Content
	g.Position, g.rec = Position{}, rec
	g.winner, g.TokenPool = NoSeat, c.TokenPool
	g.highlights, g.tournaments, g.headlines = c.HighlightDeck, c.TournamentDeck, c.HeadlineDeck
	g.tournamentsLeft, g.headlinesLeft = c.TournamentWeeks, c.HeadlineWeeks
	g.seedStreams(luck)
	teamLuck, openerLuck := luck.Stream(teamStream), luck.Stream(openerStream)
	g.opener = Seat(openerLuck.Below(c.Managers))
	g.first = g.opener
	dealt := c.Seating.Deal(&teamLuck)
	for who := range g.seats() {
		g.chooseTeam(who, content.TeamID(dealt[who]), luck)
	}
	layDeck(g, StaffDeck, c.StaffDeck, luck)
	if c.Managers == 2 {
		g.rec.Rule(content.RuleTwoManagerDeck)
	}
	if c.LongSeason {
		g.rec.Rule(content.RuleLongSeason)
	}
	g.giveHeadStart()
}

// draftStartingImprovements opens a short season.
func (g *Game) draftStartingImprovements() {
	g.rec.Rule(content.RuleShortSeason)
	g.lineUpImprovements()
	for who := range g.lastToFirst {
		g.push(drawOffer(who, StaffDeck, 3, 1))
		g.push(drawOffer(who, TeamDeckOf(who), 1, 1))
		g.push(drawOffer(who, g.Managers[who].StarDeck, 4, 2))
	}
}

// chooseTeam is the Choose Teams step. Team tokens only mark whose a Star is, so they need no state.
func (g *Game) chooseTeam(who Seat, id content.TeamID, luck sim.Luck) {
	m, team := &g.Managers[who], &g.Content.Teams[id]
	m.Team = id
	for _, card := range team.Roster {
		m.Deck.Push(card)
	}
	layDeck(g, TeamDeckOf(who), team.Upgrades, luck)
	// A league's Star deck is kept with the first seat that needs it.
	for g.Content.Teams[g.Managers[m.StarDeck].Team].League != team.League {
		m.StarDeck++
	}
	if m.StarDeck == DeckID(who) {
		layDeck(g, m.StarDeck, g.Content.StarDecks[team.League], luck)
	}
	if g.rec.Narrating() {
		g.rec.Say("team", "Seat %d manages the %s", who+1, team.Name)
	}
	if team.Expansion {
		g.rec.Rule(content.RuleExpansionTeams)
	}
}

func layDeck[T content.CardID | content.UpgradeID](g *Game, id DeckID, cards []T, luck sim.Luck) {
	deck, shuffles := &g.Decks[id], luck.Stream(deckStreams+sim.Purpose(id))
	for i, card := range cards {
		deck.cards[i].ID = DraftID(card)
	}
	deck.size = len(cards)
	sim.Shuffle(&shuffles, deck.Cards())
}
