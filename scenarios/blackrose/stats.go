package blackrose

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

type stats struct {
	moonRound, moonShare, moonPlayed                          [moons]sim.StatID
	mentionPoints, mentionSpread, mentionVoid, mentionFlipped sim.StatID
	avatarDefeats, mageDefeats, roomsRebuilt, solved          sim.StatID
	schoolWins, mageWins                                      []sim.StatID
	spellCast, questSolved, roomUsed                          []sim.StatID
}

const chartRounds = 12

func (c *compiler) declare(sc *spec.Scenario) {
	all, mages := sim.FirstActors(c.players+1), sim.FirstActors(c.players)
	sources := []sim.SourceInfo{
		byDefeats: {ID: "defeats", Label: "Defeats"}, byRebuilding: {ID: "rebuilding", Label: "Rebuilding"}, byQuests: {ID: "quests", Label: "Quests"},
		bySpells: {ID: "spells", Label: "Spells"}, byRooms: {ID: "rooms", Label: "Room effects"}, byEvocations: {ID: "evocations", Label: "Evocations"},
		byEvents: {ID: "events", Label: "Events"}, byAvatar: {ID: "commands", Label: "Commands"}, byScenario: {ID: "special_rules", Label: "Skills and scenario rules"},
		byQuestBonus: {ID: "quest_bonus", Label: "Quest bonus"}, byTrophyBonus: {ID: "trophy_bonus", Label: "Trophy bonus"},
		byCrown: {ID: "crown", Label: "Crown"}, byMention: {ID: "honorable_mention", Label: "Honorable Mention"},
	}
	for i := range sources {
		if sources[i].Earners = all; sim.ScoreSource(i) >= byCrown {
			sources[i].Earners = mages
		}
	}
	c.schema = sim.NewSchema(sheet, sim.Setup{Seats: c.players, Automated: []sim.Side{{ID: "rose", Label: "Black Rose"}}, Points: "points",
		Sources: sources, ChartRounds: chartRounds, FinalScoring: true, Facts: factsFor(sc), ChartMarks: []sim.Mark{
			{Label: "Second Moon", Value: float64(c.cubeSlots[0])}, {Label: "Third Moon", Value: float64(c.cubeSlots[1])}, {Label: "Black Rose", Value: float64(c.cubeSlots[2])}}})
	c.schema.StandIns, c.schema.Dormant, c.schema.Idle = c.standIns(sc), c.dormant(), c.idleValues(sc)
	c.schema.Stats[c.schema.WinStat(c.rose)].Finding = "The Black Rose wins {value} of games."
	if id, ok := c.schema.Find("margin"); ok {
		c.schema.Stats[id].Headline = true
	}
	c.declareMoons()
	c.declareMention()
	c.declareCards(sc)
}

func (c *compiler) declareMoons() {
	schema, st := c.schema, &c.stats
	names := [moons]string{"First Moon", "Second Moon", "Third Moon"}
	schema.Group(sim.Group{ID: "moon.round", Title: "Round in which each moon began", Unit: "rounds", Chart: sim.Histograms})
	for moon := 1; moon < moons; moon++ {
		st.moonRound[moon] = schema.Stat(sim.Stat{ID: fmt.Sprintf("moon.%d.round", moon+1), Label: names[moon], Counting: sim.Mean, Headline: true})
	}
	schema.Group(sim.Group{ID: "moon.share", Title: "Time in each moon", Chart: sim.Intervals, Note: "Each moon's share of all activations, the Avatar's among them."})
	for moon, name := range names {
		st.moonShare[moon] = schema.Stat(sim.Stat{ID: fmt.Sprintf("moon.%d.share", moon+1), Label: name, Counting: sim.Rate, Headline: true})
	}
	schema.Stats[st.moonShare[moons-1]].Finding = "The Third Moon gets {value} of all activations."
	schema.Group(sim.Group{ID: "moon.played", Title: "Games in which each moon was played", Note: "A moon is played if at least one activation begins in it."})
	for moon := 1; moon < moons; moon++ {
		st.moonPlayed[moon] = schema.Stat(sim.Stat{ID: fmt.Sprintf("moon.%d.played", moon+1), Label: names[moon], Counting: sim.Flag, Headline: moon == moons-1})
	}
	schema.Group(sim.Group{ID: "lodge", Title: "Life in the Lodge"})
	st.avatarDefeats = schema.Stat(sim.Stat{ID: "avatar.defeats", Label: "Defeats of the Avatar", Counting: sim.Total, Unit: "defeats", Headline: c.avatar != nil})
	st.mageDefeats = schema.Stat(sim.Stat{ID: "mage.defeats", Label: "Defeats of each mage", Counting: sim.Mean, Unit: "defeats"})
	st.solved = schema.Stat(sim.Stat{ID: "mage.quests", Label: "Quests solved by each mage", Counting: sim.Mean, Unit: "Quests"})
	st.roomsRebuilt = schema.Stat(sim.Stat{ID: "rooms_rebuilt", Label: "Rooms rebuilt", Counting: sim.Total, Unit: "rooms"})
}

func (c *compiler) declareMention() {
	schema, st, awarded := c.schema, &c.stats, c.mention.awarded()
	group, flipped, spread := sim.Group{ID: "mention", Title: "Honorable Mention", Unit: "points"}, "", ""
	if awarded {
		group.Chart = sim.Histograms
		flipped, spread = "Honorable Mention changes the winner in {value} of games.", "Honorable Mention opens a gap of {value} between the mages who get most and least."
	}
	schema.Group(group)
	st.mentionPoints = schema.Stat(sim.Stat{ID: "mention.points", Label: "What a mage gets", Counting: sim.Mean, Headline: awarded})
	st.mentionSpread = schema.Stat(sim.Stat{ID: "mention.spread", Label: "Spread: highest minus lowest", Counting: sim.Total, Headline: awarded, Finding: spread})
	schema.Group(sim.Group{ID: "mention.effect", Title: "What Honorable Mention decides"})
	st.mentionVoid = schema.Stat(sim.Stat{ID: "mention.void", Label: "Nobody got any", Counting: sim.Flag, Headline: awarded})
	st.mentionFlipped = schema.Stat(sim.Stat{ID: "mention.flipped_winner", Label: "The winners would differ without it", Counting: sim.Flag, Headline: awarded, Finding: flipped})
}

func (c *compiler) declareCards(sc *spec.Scenario) {
	schema, st := c.schema, &c.stats
	const among = "Each rate is among the games in which it was played. The Rose's wins count against all."
	schema.Group(sim.Group{ID: "win.school", Title: "Win rate by school", Chart: sim.Intervals, Balance: "school", Note: among})
	st.schoolWins = make([]sim.StatID, len(c.schools))
	for _, i := range c.offeredSchools {
		row := sc.Rows(schoolTable)[i]
		st.schoolWins[i] = schema.Stat(sim.Stat{ID: "win.school." + row.ID, Label: row.Name, Counting: sim.Wins, StandIn: row.StandIn()})
	}
	schema.Group(sim.Group{ID: "win.mage", Title: "Win rate by mage", Chart: sim.Intervals, Balance: "mage", Note: among})
	st.mageWins = make([]sim.StatID, len(c.mages))
	for _, i := range c.offeredMages {
		row := sc.Rows(mageTable)[i]
		st.mageWins[i] = schema.Stat(sim.Stat{ID: "win.mage." + row.ID, Label: row.Name, Counting: sim.Wins,
			StandIn: row.StandIn() || sc.Rows(spellTable)[c.mages[i].personal].StandIn()})
	}
	st.spellCast = c.declareUsage("cast", "Share of games in which each spell was revealed", sc.Rows(spellTable), func(i int) bool {
		card := &c.spells[i]
		return card.copies > 0 && (card.school != forgottenSchool || c.forgottenDeck.Index(uint8(i)) >= 0)
	})
	st.questSolved = c.declareUsage("solved", "Share of games in which a mage solved each Quest", sc.Rows(questTable), func(i int) bool {
		return c.questDecks[c.quests[i].moon].Index(uint8(i)) >= 0
	})
	st.roomUsed = c.declareUsage("used", "Share of games in which each room was activated", sc.Rows(roomTable), func(i int) bool {
		return slices.Contains(c.ordinaryRooms, uint8(i)) || i == int(c.centreRoom) || i == int(c.throneRoom) || i == c.oppositeRoom
	})
}

// declareUsage declares a flag for each row that is in the game; the others are never marked.
func (c *compiler) declareUsage(id, title string, rows spec.Rows, inGame func(int) bool) []sim.StatID {
	c.schema.Group(sim.Group{ID: id, Title: title, Usage: true})
	ids := make([]sim.StatID, len(rows))
	for i, row := range rows {
		if inGame(i) {
			ids[i] = c.schema.Stat(sim.Stat{ID: id + "." + row.ID, Label: row.Name, Counting: sim.Flag, StandIn: row.StandIn()})
		}
	}
	return ids
}

func (s *state) recordMention(mentions []int, flipped bool) {
	st := &s.rules.stats
	for _, points := range mentions {
		s.rec.Observe(st.mentionPoints, points)
	}
	s.rec.Add(st.mentionSpread, slices.Max(mentions)-slices.Min(mentions))
	if slices.Max(mentions) == 0 {
		s.rec.Mark(st.mentionVoid)
	}
	if flipped {
		s.rec.Mark(st.mentionFlipped)
	}
}

func (s *state) recordGame() {
	if s.rec == nil {
		return
	}
	st, outcome := &s.rules.stats, s.Outcome()
	total := int(s.activations[0]) + int(s.activations[1]) + int(s.activations[2])
	for moon, n := range s.activations {
		s.rec.Fraction(st.moonShare[moon], int(n), total)
		if moon > 0 && n > 0 {
			s.rec.Mark(st.moonPlayed[moon])
		}
	}
	for a := range s.rules.rose {
		sheet := &s.mages[a]
		s.rec.Win(st.schoolWins[sheet.school], outcome.Wins[a])
		s.rec.Win(st.mageWins[sheet.card], outcome.Wins[a])
		s.rec.Observe(st.mageDefeats, int(sheet.defeats))
		s.rec.Observe(st.solved, int(sheet.solved))
	}
	s.rec.Add(st.avatarDefeats, int(s.mages[s.rules.rose].defeats))
	s.rec.Add(st.roomsRebuilt, (s.rebuilt &^ s.rebuiltAtStart).len())
}
