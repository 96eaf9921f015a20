package teammanager

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	fromHighlights sim.ScoreSource = iota
	fromTournaments
	fromContracts
	fromEmptyPool
	fromCheating
	fromAbilities
	fromUpgrades
	fromEndAbilities
	fromHeadlines
	fromBalls
	fromHeadStart
)

var sources = []sim.SourceInfo{
	fromHighlights:   {ID: "highlights", Label: "Highlights"},
	fromTournaments:  {ID: "tournaments", Label: "Tournaments"},
	fromContracts:    {ID: "contracts", Label: "Contracts"},
	fromEmptyPool:    {ID: "empty_pool", Label: "Contract icons with no token left"},
	fromCheating:     {ID: "cheating", Label: "Cheating tokens"},
	fromAbilities:    {ID: "abilities", Label: "Players' abilities"},
	fromUpgrades:     {ID: "upgrades", Label: "Upgrades in play"},
	fromEndAbilities: {ID: "end_abilities", Label: "End of Game abilities"},
	fromHeadlines:    {ID: "headlines", Label: "Headlines"},
	fromBalls:        {ID: "balls", Label: "Enchanted balls"},
	fromHeadStart:    {ID: "head_start", Label: "Head start"},
}

// mostHeldCounted is the last row of the win rates by things held, and of the totals of contracts.
const mostHeldCounted = 6

// statIDs locates the game's own stats. Those by number are the first of a run.
type statIDs struct {
	// withContracts is false where no contract can be drawn, and the contract stats are left out.
	withContracts                                       bool
	contractValue, contractDraws, contractFans, flipped sim.StatID
	surprise                                            sim.StatID
	contractsHeld, contractTotals, winByContracts       sim.StatID

	winByOrder, winByStars                       sim.StatID
	fans, winningFans, stars, upgrades           sim.StatID
	tackles, injuries, ejections                 sim.StatID
	unopposed, whistles, regeneration            sim.StatID
	tackleResults, tacklesByEdge, tacklesOnDodge sim.StatID
}

func (c *compiler) declareSchema() {
	c.schema = sim.NewSchema(sheet, sim.Setup{Seats: c.managers, Points: "fans", Sources: sources,
		ChartRounds: c.weeks, FinalScoring: true, Facts: c.declareFacts(), SeatsAlike: c.seatsAlike()})
	for who := range c.managers {
		// Seats differ only by chance, since the first manager is drawn at random.
		if id, ok := c.schema.Find(fmt.Sprintf("score.seat.%d", who+1)); ok {
			c.schema.Stats[id].Headline = false
		}
	}
	c.stats.withContracts = c.bonusContracts > 0 || c.contractsOnOffer()
	if c.stats.withContracts {
		c.declareContractStats()
	}
	c.declareTeamStats()
	c.declareSeasonStats()
	c.declareTackleStats()
	c.declareUsage()
	c.schema.StandIns, c.schema.Dormant = c.standIns(), c.dormantRules()
	c.schema.Idle = c.idleValues()
}

// seatsAlike holds unless a seat is given a team or a head start: the first manager is always drawn at random.
func (r *rules) seatsAlike() bool {
	return r.bonusFans == 0 && r.bonusContracts == 0 && slices.Max(r.seating.Rows) < 0
}

// venuesInPlay returns the Highlights and the Tournaments that can be dealt.
func (r *rules) venuesInPlay() []*venue {
	venues := []*venue{&r.venues[r.final]}
	for i := range r.highlightDeck.Len() {
		venues = append(venues, &r.venues[r.highlightDeck.At(i)])
	}
	for i := range r.tournamentDeck.Len() {
		venues = append(venues, &r.venues[r.tournamentDeck.At(i)])
	}
	return venues
}

func (r *rules) contractsOnOffer() bool {
	return slices.ContainsFunc(r.venuesInPlay(), func(v *venue) bool {
		return slices.ContainsFunc(slices.Concat(v.payouts[:]...), func(side reward) bool { return side.contracts > 0 })
	})
}

const (
	contractGroup       = "Contracts"
	contractTotalsGroup = "What a manager's contracts come to, by the number held"
	contractValueLabel  = "Fans per contract drawn"
)

func tokensLabel(n int) string { return fmt.Sprintf("%d contract%s", n, "s"[:kit.OneIf(n != 1)]) }

func (c *compiler) declareContractStats() {
	s, ids := c.schema, &c.stats
	// How many are drawn rests on the icons of stand-in cards; what one is worth does not.
	invented := c.standInCopies(tableHighlights)+c.standInCopies(tableTournaments) > 0
	s.Group(sim.Group{ID: "contract", Title: contractGroup, Chart: sim.Histograms})
	ids.surprise = s.Stat(sim.Stat{ID: "contract.surprise", Label: "The reveal changed the expected winner", Counting: sim.Flag,
		Headline: true, StandIn: invented,
		Finding: "Revealing the contracts changes the winner in {value} of seasons, against a count with each token at its mean."})
	ids.contractValue = s.Stat(sim.Stat{ID: "contract.value", Label: contractValueLabel, Counting: sim.Mean, Unit: "fans", Headline: true,
		Finding: "A contract token pays {value} on average."})
	ids.contractDraws = s.Stat(sim.Stat{ID: "contract.draws", Label: "Contracts drawn per season", Counting: sim.Total, Unit: "tokens", Headline: true,
		StandIn: invented, Finding: "The managers draw {value} from the contract pool in a season."})
	ids.contractFans = s.Stat(sim.Stat{ID: "contract.fans", Label: "Fans from contracts per manager", Counting: sim.Mean, Unit: "fans", Headline: true,
		StandIn: invented, Finding: "Contracts bring a manager {value} in a season."})
	ids.contractsHeld = s.Stat(sim.Stat{ID: "contract.held", Label: "Contracts per manager", Counting: sim.Mean, Unit: "tokens", StandIn: invented})
	ids.flipped = s.Stat(sim.Stat{ID: "contract.flipped_winner", Label: "The winner would differ if contracts paid nothing",
		Counting: sim.Flag, StandIn: invented})
	// Everyone can count the face-down tokens, so who leads on the track without them is no finding.
	if id, ok := s.Find("final_scoring.flipped_winner"); ok {
		s.Stats[id].Label, s.Stats[id].Finding = "The winner trailed on the track before End abilities and contracts", ""
	}

	s.Group(sim.Group{ID: "contract.total", Title: contractTotalsGroup, Unit: "fans", Chart: sim.Intervals})
	ids.contractTotals = sim.StatID(len(s.Stats))
	for n := 1; n <= mostHeldCounted; n++ {
		s.Stat(sim.Stat{ID: fmt.Sprintf("contract.total.%d", n), Label: tokensLabel(n), Counting: sim.Mean})
	}
	ids.winByContracts = c.declareWinsByHeld("contracts", "Win rate by contracts held", invented)
}

func (c *compiler) declareWinsByHeld(things, title string, standIn bool) sim.StatID {
	s := c.schema
	s.Group(sim.Group{ID: "win." + things, Title: title, Chart: sim.Intervals, Correlation: true,
		Marks: []sim.Mark{{Label: "Fair share", Value: 1 / float64(c.managers)}}})
	first := sim.StatID(len(s.Stats))
	for n := range mostHeldCounted + 1 {
		id, label := fmt.Sprint(n), fmt.Sprintf("%d held", n)
		if n == mostHeldCounted {
			id, label = id+"_or_more", id+" or more held"
		}
		s.Stat(sim.Stat{ID: "win." + things + "." + id, Label: label, Counting: sim.Wins, StandIn: standIn})
	}
	return first
}

func (c *compiler) declareTeamStats() {
	s, rows := c.schema, c.scenario.Rows(tableTeams)
	s.Group(sim.Group{ID: "win.team", Title: "Win rate by team", Chart: sim.Intervals, Balance: "team", Fair: 1 / float64(c.managers),
		Note: "Each rate counts the seasons in which the team played."})
	for i := range c.teams {
		if t := &c.teams[i]; t.offered {
			t.wins = s.Stat(sim.Stat{ID: "win.team." + rows[i].ID, Label: t.name, Counting: sim.Wins, Headline: true, StandIn: t.standIn})
		}
	}
	s.Group(sim.Group{ID: "score.team", Title: "Final fans by team", Unit: "fans", Chart: sim.Intervals})
	for i := range c.teams {
		if t := &c.teams[i]; t.offered {
			t.score = s.Stat(sim.Stat{ID: "score.team." + rows[i].ID, Label: t.name, Counting: sim.Mean, StandIn: t.standIn})
		}
	}
	s.Group(sim.Group{ID: "win.order", Title: "Win rate by turn order in the first week", Chart: sim.Intervals, Balance: "place in the turn order",
		Note: "The first manager is drawn at random, so any edge of going first shows here and not by seat."})
	c.stats.winByOrder = sim.StatID(len(s.Stats))
	for i, label := range []string{"First", "Second", "Third", "Fourth"}[:c.managers] {
		s.Stat(sim.Stat{ID: fmt.Sprintf("win.order.%d", i+1), Label: label, Counting: sim.Wins})
	}
}

func (c *compiler) declareSeasonStats() {
	s, ids := c.schema, &c.stats
	s.Group(sim.Group{ID: "manager", Title: "A manager's season", Chart: sim.Histograms})
	ids.fans = s.Stat(sim.Stat{ID: "manager.fans", Label: "Final fans per manager", Counting: sim.Mean, Unit: "fans", Headline: true})
	ids.winningFans = s.Stat(sim.Stat{ID: "winner.fans", Label: "Final fans of the winner", Counting: sim.Mean, Unit: "fans", Headline: true})
	ids.stars = s.Stat(sim.Stat{ID: "manager.stars", Label: "Stars gained per manager", Counting: sim.Mean, Unit: "cards"})
	ids.upgrades = s.Stat(sim.Stat{ID: "manager.upgrades", Label: "Upgrades gained per manager", Counting: sim.Mean, Unit: "cards"})
	ids.winByStars = c.declareWinsByHeld("stars", "Win rate by Stars gained", false)

	s.Group(sim.Group{ID: "pitch", Title: pitchGroup})
	ids.tackles = s.Stat(sim.Stat{ID: "tackles", Label: "Tackle results per season", Counting: sim.Total, Unit: "tackles"})
	ids.injuries = s.Stat(sim.Stat{ID: "injuries", Label: "Injuries per season", Counting: sim.Total, Unit: "players"})
	ids.ejections = s.Stat(sim.Stat{ID: "ejections", Label: "Ejections per season", Counting: sim.Total, Unit: "players"})
	ids.whistles = s.Stat(sim.Stat{ID: "cheating.whistle", Label: "Revealed tokens that are whistles", Counting: sim.Rate})
	ids.regeneration = s.Stat(sim.Stat{ID: "regeneration.success", Label: regenerationLabel, Counting: sim.Rate, StandIn: c.assumedDie})
	ids.unopposed = s.Stat(sim.Stat{ID: "highlight.unopposed", Label: "Highlights won by a lone team", Counting: sim.Rate})
}

const (
	pitchGroup        = "On the pitch"
	regenerationLabel = "Regeneration rolls that succeed"
)

var (
	edgeIDs    = [...]string{higher: "higher", equal: "equal", lower: "lower"}
	edgeLabels = [...]string{higher: "Stronger tackler", equal: "Equal", lower: "Weaker tackler"}
	// tackleGroups are the tackles against a player without Dodge, then with it.
	tackleGroups = [...]sim.Group{
		{ID: "tackle.edge", Title: "Tackle results by Star Power", Chart: sim.HeatMap, Axis: "Result",
			Note: "Tackles on a player without Dodge, in which no upgrade could reroll and one die applies."},
		{ID: "tackle.dodge", Title: "Tackle results against Dodge", Chart: sim.HeatMap, Axis: "Result",
			Note: "Tackles on a player with Dodge, in which no upgrade could reroll and one die applies."},
	}
)

func tackleStat(dodger int, e edge, f face) sim.Stat {
	return sim.Stat{ID: [...]string{"tackle.", "tackle.dodge."}[dodger] + edgeIDs[e] + "." + faceIDs[f],
		Label: edgeLabels[e] + ": " + faceNames[f], Counting: sim.Rate, Series: edgeLabels[e], Column: faceNames[f]}
}

func (c *compiler) declareTackleStats() {
	s := c.schema
	s.Group(sim.Group{ID: "tackle", Title: "Results of all tackles", Chart: sim.Intervals})
	c.stats.tackleResults = sim.StatID(len(s.Stats))
	for f, label := range [faceKinds]string{"Target down", "Miss", "Tackler down"} {
		s.Stat(sim.Stat{ID: "tackle." + faceIDs[f], Label: label, Counting: sim.Rate, Headline: true, StandIn: c.assumedDie})
	}
	for dodger, first := range []*sim.StatID{&c.stats.tacklesByEdge, &c.stats.tacklesOnDodge} {
		s.Group(tackleGroups[dodger])
		*first = sim.StatID(len(s.Stats))
		for e := range bothDice {
			for f := range faceKinds {
				stat := tackleStat(dodger, e, f)
				stat.StandIn = c.assumedDie
				s.Stat(stat)
			}
		}
	}
}

// declareUsage gives each Star, upgrade and Headline that is in a deck a stat of its own.
func (c *compiler) declareUsage() {
	s := c.schema
	stars, upgrades := c.cardsInDecks()
	s.Group(sim.Group{ID: "drafted.star", Title: "Share of seasons in which each Star joined a team", Usage: true})
	starting := len(c.scenario.Rows(tablePlayers))
	for i, row := range c.scenario.Rows(tableStars) {
		if stars.has(uint8(starting + i)) {
			c.cards[starting+i].drafted = s.Stat(sim.Stat{ID: "drafted.star." + row.ID, Label: row.Name, Counting: sim.Flag, StandIn: row.StandIn()})
		}
	}
	s.Group(sim.Group{ID: "drafted.upgrade", Title: "Share of seasons in which each upgrade was kept", Usage: true})
	for i, row := range slices.Concat(c.scenario.Rows(tableStaff), c.scenario.Rows(tableTeamUpgrades)) {
		if upgrades.has(uint8(i)) {
			c.upgrades[i].drafted = s.Stat(sim.Stat{ID: "drafted.upgrade." + row.ID, Label: row.Name, Counting: sim.Flag, StandIn: row.StandIn()})
		}
	}
	if c.headlineWeeks == 0 {
		return
	}
	s.Group(sim.Group{ID: "headline", Title: "Share of seasons with each Headline", Usage: true})
	for i, row := range c.scenario.Rows(tableHeadlines) {
		if c.copies(row) > 0 {
			c.headlines[i].revealed = s.Stat(sim.Stat{ID: "headline." + row.ID, Label: row.Name, Counting: sim.Flag, StandIn: row.StandIn()})
		}
	}
}

// cardsInDecks returns the players and Stars, and the upgrades, that some team on offer can come by.
func (r *rules) cardsInDecks() (cards, upgrades idSet) {
	for _, t := range r.teams {
		if !t.offered {
			continue
		}
		for _, id := range t.roster {
			cards.add(uint8(id))
		}
		for _, id := range r.starDecks[t.league] {
			cards.add(id)
		}
		for _, id := range slices.Concat(t.upgrades, r.staffDeck) {
			upgrades.add(id)
		}
	}
	return cards, upgrades
}
