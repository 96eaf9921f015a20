package teammanager

import (
	"slices"
)

// twoManagerHighlights is how many Highlights two managers deal; they play two of them.
const twoManagerHighlights = 4

func (c *compiler) compileSpikeDeck() {
	others, finals := c.compileTournaments()
	var deck []uint8
	for i, row := range c.scenario.Rows(tableHeadlines) {
		c.headlines = append(c.headlines, c.readHeadline(row))
		deck = addCopies(c, deck, uint8(i), c.copies(row), maxHeadlineCards, row, "the Headline deck")
	}
	if len(finals) != 1 {
		c.problems.Add(c.whereIs(tableTournaments), "%d Tournament cards in play are the final; mark exactly one, with one copy", len(finals))
		return
	}
	c.final, c.finalLast = finals[0], c.managers > 2 || c.scenario.Get(paramFinalLast).Bool()
	if c.managers == 2 {
		c.weeks = len(others) + 1
		if !c.finalLast {
			others = append(others, c.final)
		}
		c.tournamentWeeks = len(others)
		fill(&c.tournamentDeck, others)
		return
	}
	tournaments, headlines := c.scenario.Get(paramTournaments), c.scenario.Get(paramHeadlines)
	c.tournamentWeeks, c.headlineWeeks = tournaments.Int(), headlines.Int()
	c.weeks = c.tournamentWeeks + c.headlineWeeks + 1
	fill(&c.tournamentDeck, others)
	fill(&c.headlineDeck, deck)
	if len(others) < c.tournamentWeeks {
		c.problems.Add(tournaments.Where, "the season needs %d Tournaments besides the final, but there are %d; add some or lower spike.tournaments", c.tournamentWeeks, len(others))
	}
	if len(deck) < c.headlineWeeks {
		c.problems.Add(headlines.Where, "the season needs %d Headlines, but there are %d; add some or lower spike.headlines", c.headlineWeeks, len(deck))
	}
}

func (c *compiler) compileTournaments() (others, finals []uint8) {
	for _, row := range c.scenario.Rows(tableTournaments) {
		v := c.readVenue(row, "win", "runner_up", "lose")
		if row.StandInAt("win") {
			for i := range v.payouts[winPayout] {
				v.payouts[winPayout][i].contracts += c.scenario.Get(paramTournamentContracts).Int()
				v.payouts[winPayout][i].fans += c.scenario.Get(paramTournamentFans).Int()
			}
		}
		v.isTournament, v.evenZones = true, true
		deck := &others
		if row.Get("final").Bool() {
			deck = &finals
		}
		*deck = addCopies(c, *deck, uint8(len(c.venues)), c.copies(row), maxTournamentCards-1, row, "the Tournament deck")
		c.venues = append(c.venues, v)
	}
	return others, finals
}

func (c *compiler) compileHighlights() {
	var deck []venue
	var standIns []int
	for _, row := range c.scenario.Rows(tableHighlights) {
		first := len(deck)
		deck = addCopies(c, deck, c.readVenue(row, "left", "right", "centre"), c.copies(row), maxHighlightCards, row, "the Highlight deck")
		for i := first; row.StandInAt("left", "right", "centre") && i < len(deck); i++ {
			standIns = append(standIns, i)
		}
	}
	shiftContracts(deck, standIns, c.scenario.Get(paramHighlightContracts).Int())
	for _, v := range deck {
		v.evenZones = slices.Equal(v.payouts[leftZone], v.payouts[rightZone])
		c.highlightDeck.Push(uint8(len(c.venues)))
		c.venues = append(c.venues, v)
	}
	c.highlightsDealt = c.managers
	if c.managers == 2 {
		c.highlightsDealt = twoManagerHighlights
	}
	if need := c.weeks*c.highlightsDealt + c.mostExtraHighlights(); len(deck) < need {
		c.problems.Add(c.whereIs(tableHighlights), "there are %d Highlights, too few to deal the season's %d; add rows or copies", len(deck), need)
	}
}

// shiftContracts adds contract icons to the centres of some cards, or takes them off, one card after another.
func shiftContracts(deck []venue, cards []int, icons int) {
	for changed := true; changed; {
		changed = false
		for _, i := range cards {
			centre := slices.Clone(deck[i].payouts[centrePayout])
			if icons == 0 || len(centre) == 0 || icons < 0 && centre[0].contracts == 0 {
				continue
			}
			change := max(-1, min(1, icons))
			centre[0].contracts += change
			deck[i].payouts[centrePayout], icons, changed = centre, icons-change, true
		}
	}
}

func (c *compiler) mostExtraHighlights() int {
	most := 0
	for i := range c.headlineDeck.Len() {
		most = max(most, int(c.headlines[c.headlineDeck.At(i)].extraHighlights))
	}
	return most * min(1, c.headlineWeeks)
}
