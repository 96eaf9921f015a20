package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// twoManagerHighlights is how many Highlights two managers deal; they play two of them.
const twoManagerHighlights = 4

func (c *compiler) checkSeasonLength() {
	chosen := paramLongSeason
	if c.ShortSeason {
		chosen = paramShortSeason
	}
	switch where := c.scenario.Get(chosen).Where; {
	case c.ShortSeason && c.LongSeason:
		c.problems.Add(where, "a season cannot be both short and long; turn off short_season or long_season")
	case c.Managers == 2 && (c.ShortSeason || c.LongSeason):
		c.problems.Add(where, "two managers have a season of their own, with every Tournament and no Headline; "+
			"turn off %s, or set players to 3 or 4", chosen.ID)
	case c.ShortSeason && c.scenario.Get(paramTournaments).Int() == 0:
		c.problems.Add(where, "a short season drops a Tournament, but spike.tournaments is 0; raise it")
	}
}

func (c *compiler) compileSpikeDeck() {
	tournaments, finals := c.compileTournaments()
	headlines := c.compileHeadlines()
	if len(finals) != 1 {
		c.problems.Add(c.whereIs(tableTournaments),
			"%d Tournament cards in play are the final; mark exactly one, with one copy", len(finals))
		return
	}
	c.Final = finals[0]
	fill(&c.TournamentDeck, tournaments)
	if c.Managers == 2 {
		if !c.scenario.Get(paramFinalLast).Bool() {
			c.TournamentDeck.Push(c.Final)
		}
		c.Weeks, c.TournamentWeeks = len(tournaments)+1, c.TournamentDeck.Len()
		return
	}
	fill(&c.HeadlineDeck, headlines)
	c.TournamentWeeks = c.scenario.Get(paramTournaments).Int() - kit.OneIf(c.ShortSeason)
	c.HeadlineWeeks = c.scenario.Get(paramHeadlines).Int() + kit.OneIf(c.LongSeason)
	c.Weeks = c.TournamentWeeks + c.HeadlineWeeks + 1
	if len(tournaments) < c.TournamentWeeks {
		c.problems.Add(c.scenario.Get(paramTournaments).Where,
			"the season needs %d Tournaments besides the final, but there are %d; add some or lower spike.tournaments",
			c.TournamentWeeks, len(tournaments))
	}
	if len(headlines) < c.HeadlineWeeks {
		c.problems.Add(c.scenario.Get(paramHeadlines).Where,
			"the season needs %d Headlines, but there are %d; add some or lower spike.headlines",
			c.HeadlineWeeks, len(headlines))
	}
}

func (c *compiler) compileTournaments() (others, finals []MatchupCardID) {
	for _, row := range c.scenario.Rows(tableTournaments) {
		card := c.readMatchupCard(row, OnTournament, "win", "runner_up", "lose")
		card.Tournament = true
		if win := card.Payouts[WinPayout]; row.StandInAt("win") {
			for i := range win {
				win[i].Contracts += c.scenario.Get(paramTournamentContracts).Int()
				win[i].Fans += c.scenario.Get(paramTournamentFans).Int()
			}
		}
		deck := &others
		if row.Get("final").Bool() {
			deck = &finals
		}
		if c.inSet(row) {
			*deck = addCopies(c, *deck, MatchupCardID(len(c.MatchupCards)), row, maxTournaments-1, "the Tournament deck")
		}
		c.MatchupCards = append(c.MatchupCards, card)
	}
	return others, finals
}

func (c *compiler) compileHeadlines() (deck []HeadlineID) {
	for i, row := range c.scenario.Rows(tableHeadlines) {
		c.Headlines = append(c.Headlines, c.readHeadline(row))
		if c.inSet(row) {
			deck = addCopies(c, deck, HeadlineID(i), row, maxHeadlines, "the Headline deck")
		}
	}
	return deck
}

func (c *compiler) compileHighlights() {
	var deck []MatchupCard
	var standIns []int
	for _, row := range c.scenario.Rows(tableHighlights) {
		card, firstCopy := c.readMatchupCard(row, OnHighlight, "left", "right", "centre"), len(deck)
		card.EvenZones = slices.Equal(card.Payouts[LeftPayout], card.Payouts[RightPayout])
		if c.inSet(row) {
			deck = addCopies(c, deck, card, row, maxHighlights, "the Highlight deck")
		}
		for i := firstCopy; i < len(deck) && row.StandInAt("left", "right", "centre"); i++ {
			standIns = append(standIns, i)
		}
	}
	shiftContracts(deck, standIns, c.scenario.Get(paramHighlightContracts).Int())
	for _, card := range deck {
		c.HighlightDeck.Push(MatchupCardID(len(c.MatchupCards)))
		c.MatchupCards = append(c.MatchupCards, card)
	}
	c.HighlightsDealt = c.Managers
	if c.Managers == 2 && !c.SchedulingLimitations {
		c.HighlightsDealt = twoManagerHighlights
	}
	need := c.HeadlineWeeks*c.HighlightsDealt + (c.Weeks-c.HeadlineWeeks)*c.HighlightsBesideTournament()
	if need += c.mostExtraHighlights(); len(deck) < need {
		c.problems.Add(c.whereIs(tableHighlights),
			"there are %d Highlights, too few to deal the season's %d; add rows or copies", len(deck), need)
	}
}

// HighlightsBesideTournament returns how many are dealt in a week with a Tournament.
func (c *Content) HighlightsBesideTournament() int {
	return c.HighlightsDealt - kit.OneIf(c.SchedulingLimitations)
}

// shiftContracts adds contract icons to the centres of some cards, or takes them off, one card after another.
func shiftContracts(deck []MatchupCard, places []int, icons int) {
	for changed := true; changed; {
		changed = false
		for _, i := range places {
			centre := slices.Clone(deck[i].Payouts[CentrePayout])
			if icons == 0 || len(centre) == 0 || icons < 0 && centre[0].Contracts == 0 {
				continue
			}
			change := max(-1, min(1, icons))
			centre[0].Contracts += change
			deck[i].Payouts[CentrePayout], icons, changed = centre, icons-change, true
		}
	}
}

func (c *compiler) mostExtraHighlights() (most int) {
	if c.HeadlineWeeks == 0 {
		return 0
	}
	for i := range c.HeadlineDeck.Len() {
		most = max(most, c.Headlines[c.HeadlineDeck.At(i)].ExtraHighlights)
	}
	return most
}

// readMatchupCard takes the columns of the payouts in the order of their slots.
func (c *compiler) readMatchupCard(row spec.Row, on Origin, columns ...string) MatchupCard {
	card := MatchupCard{Name: row.Name, Expansion: fromExpansion(row)}
	for slot, column := range columns {
		card.Payouts[slot] = c.readPayout(cards.Cell(row, column), on)
	}
	return card
}

func (c *compiler) readPayout(cell cards.Text, on Origin) Payout {
	switch steps := cell.Value.Steps(); {
	case len(steps) == 0:
		return nil
	case len(steps) == 1 && steps[0].Op == opEither:
		c.slashes[cell.ID] = cards.CardID(len(c.Origins))
		return Payout{c.readReward(c.part(cell, steps[0].Block("first")), on),
			c.readReward(c.part(cell, steps[0].Block("second")), on)}
	default:
		return Payout{c.readReward(cell, on)}
	}
}

func (c *compiler) readReward(cell cards.Text, on Origin) Reward {
	steps, text := c.compileText(cell, on)
	r, where := Reward{Text: text}, cell.Value.Where
	if text != nil {
		r.Written = spell(slices.DeleteFunc(slices.Clone(cell.Value.Steps()), func(s spec.Step) bool { return s.Op <= opEither }))
	}
	icons := [...]*int{opFans: &r.Fans, opContracts: &r.Contracts, opStars: &r.Stars,
		opTeamUpgrades: &r.TeamUpgrades, opStaffUpgrades: &r.StaffUpgrades}
	for _, step := range steps {
		switch {
		case step.Op == opEither:
			c.problems.Add(where, `a choice must be the whole payout; write it like "either (1 fan; 2 stars) or (4 fans)"`)
		case *icons[step.Op] != 0:
			c.problems.Add(where, "the payout names the same icon twice; give their total once")
		default:
			*icons[step.Op] = step.Int("amount")
		}
	}
	return r
}

func (c *compiler) readHeadline(row spec.Row) HeadlineCard {
	cell := cards.Cell(row, "effect")
	printed, text := c.compileText(cell, OnHeadline)
	h := HeadlineCard{Name: row.Name, Written: cell.Value.String(), Headline: Headline{Text: text}}
	var seen []int
	for _, step := range printed {
		if slices.Contains(seen, step.Op) {
			c.problems.Add(cell.Value.Where, "%s has the same kind of step twice; write it once", row.Name)
		}
		seen = append(seen, step.Op)
		switch amount := step.Int("amount"); step.Op {
		case opSprinterDefence:
			h.SprinterDefence = amount
		case opRiskyPasses:
			h.RiskyPasses = true
		case opExtraCards:
			h.ExtraCards = amount
		case opBothDice:
			h.BothDice = true
		case opExtraHighlights:
			h.ExtraHighlights = amount
		case opTokensPerCheat:
			h.ExtraTokens = amount - 1
		case opWinnerFans:
			h.WinnerFans = amount
		case opFreeStar:
			h.FreeStar = true
		case opInjuryRolls:
			h.InjuryRolls = true
		case opZoneLimit:
			h.ZoneLimit = amount
		}
	}
	return h
}
