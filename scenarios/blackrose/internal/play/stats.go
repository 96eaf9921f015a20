package play

import (
	"fmt"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Stats locates the game's own stats. Its slices go by row, and only the rows in play have a stat.
type Stats struct {
	schema *sim.Schema

	moonRound, moonShare, moonPlayed                          [content.Moons]sim.StatID
	mentionPoints, mentionSpread, mentionVoid, mentionFlipped sim.StatID
	avatarDefeats, mageDefeats, roomsRebuilt, solved          sim.StatID
	schoolWins, mageWins, spellCast, questSolved, roomUsed    []sim.StatID
}

const chartRounds = 12

var moonNames = [content.Moons]string{"First Moon", "Second Moon", "Third Moon"}

// Declare returns the schema of a scenario, and where its stats are.
func Declare(c *content.Content, facts []sim.FactInfo) (*sim.Schema, *Stats) {
	var marks []sim.Mark
	for i, label := range [...]string{moonNames[1], moonNames[2], "Black Rose"} {
		marks = append(marks, sim.Mark{Label: label, Value: float64(c.CubeSlots[i])})
	}
	schema := sim.NewSchema(content.Sheet, sim.Setup{Seats: c.Players, Points: "points", Sources: scoreSources(c),
		Automated: []sim.Side{{ID: "rose", Label: "Black Rose"}}, FinalScoring: true, Facts: facts,
		ChartRounds: chartRounds, ChartMarks: marks, Cards: c})
	c.DeclareInPlay(schema)
	schema.Stats[schema.WinStat(c.Rose)].Finding = "The Black Rose wins {value} of games."
	if id, ok := schema.Find("margin"); ok {
		schema.Stats[id].Headline = true
	}
	s := &Stats{schema: schema}
	s.declareMoons()
	s.declareLodge(c.Avatar != nil)
	s.declareMention(c.Mention.Awarded())
	s.declareCards(c)
	return schema, s
}

func scoreSources(c *content.Content) []sim.SourceInfo {
	all, mages := sim.FirstActors(c.Players+1), sim.FirstActors(c.Players)
	sources := []sim.SourceInfo{
		byDefeats:     {ID: "defeats", Label: "Defeats", Earners: all},
		byRebuilding:  {ID: "rebuilding", Label: "Rebuilding", Earners: all},
		byQuests:      {ID: "quests", Label: "Quests", Earners: all},
		bySpells:      {ID: "spells", Label: "Spells", Earners: all},
		byRooms:       {ID: "rooms", Label: "Room effects", Earners: all},
		byEvocations:  {ID: "evocations", Label: "Evocations", Earners: all},
		byEvents:      {ID: "events", Label: "Events", Earners: all},
		byAvatar:      {ID: "commands", Label: "Commands", Earners: all},
		byScenario:    {ID: "special_rules", Label: "Skills and scenario rules", Earners: all},
		byQuestBonus:  {ID: "quest_bonus", Label: "Quest bonus", Earners: all},
		byTrophyBonus: {ID: "trophy_bonus", Label: "Trophy bonus", Earners: all},
		byCrown:       {ID: "crown", Label: "Crown", Earners: mages},
		byMention:     {ID: "honorable_mention", Label: "Honorable Mention", Earners: mages},
	}
	if c.HasHouseRules {
		sources = append(sources, sim.SourceInfo{ID: "house_rules", Label: "House rules", Earners: all})
	}
	return sources
}

func (s *Stats) declareMoons() {
	schema := s.schema
	ofMoon := func(moon int, id string, counting sim.Counting, headline bool) sim.StatID {
		return schema.Stat(sim.Stat{ID: fmt.Sprintf("moon.%d.%s", moon+1, id), Label: moonNames[moon],
			Counting: counting, Headline: headline})
	}
	schema.Group(sim.Group{ID: "moon.round", Title: "Round in which each moon began", Unit: "rounds",
		Chart: sim.Histograms})
	for moon := 1; moon < content.Moons; moon++ {
		s.moonRound[moon] = ofMoon(moon, "round", sim.Mean, true)
	}
	schema.Group(sim.Group{ID: "moon.share", Title: "Time in each moon", Chart: sim.Intervals,
		Note: "Each moon's share of all activations, the Avatar's among them."})
	for moon := range content.Moons {
		s.moonShare[moon] = ofMoon(moon, "share", sim.Rate, true)
	}
	schema.Stats[s.moonShare[lastMoon]].Finding = "The Third Moon gets {value} of all activations."
	schema.Group(sim.Group{ID: "moon.played", Title: "Games in which each moon was played",
		Note: "A moon is played if at least one activation begins in it."})
	for moon := 1; moon < content.Moons; moon++ {
		s.moonPlayed[moon] = ofMoon(moon, "played", sim.Flag, moon == lastMoon)
	}
}

func (s *Stats) declareLodge(withAvatar bool) {
	schema := s.schema
	schema.Group(sim.Group{ID: "lodge", Title: "Life in the Lodge"})
	s.avatarDefeats = schema.Stat(sim.Stat{ID: "avatar.defeats", Label: "Defeats of the Avatar", Counting: sim.Total,
		Unit: "defeats", Headline: withAvatar})
	s.mageDefeats = schema.Stat(sim.Stat{ID: "mage.defeats", Label: "Defeats of each mage", Counting: sim.Mean,
		Unit: "defeats"})
	s.solved = schema.Stat(sim.Stat{ID: "mage.quests", Label: "Quests solved by each mage", Counting: sim.Mean,
		Unit: "Quests"})
	s.roomsRebuilt = schema.Stat(sim.Stat{ID: "rooms_rebuilt", Label: "Rooms rebuilt", Counting: sim.Total,
		Unit: "rooms"})
}

func (s *Stats) declareMention(awarded bool) {
	schema := s.schema
	stat := func(id, label string, counting sim.Counting) sim.StatID {
		return schema.Stat(sim.Stat{ID: "mention." + id, Label: label, Counting: counting, Headline: awarded})
	}
	group := sim.Group{ID: "mention", Title: "Honorable Mention", Unit: "points"}
	if awarded {
		group.Chart = sim.Histograms
	}
	schema.Group(group)
	s.mentionPoints = stat("points", "What a mage gets", sim.Mean)
	s.mentionSpread = stat("spread", "Spread: highest minus lowest", sim.Total)
	schema.Group(sim.Group{ID: "mention.effect", Title: "What Honorable Mention decides"})
	s.mentionVoid = stat("void", "Nobody got any", sim.Flag)
	s.mentionFlipped = stat("flipped_winner", "The winners would differ without it", sim.Flag)
	if awarded {
		schema.Stats[s.mentionFlipped].Finding = "Honorable Mention changes the winner in {value} of games."
		schema.Stats[s.mentionSpread].Finding = "Honorable Mention opens a gap of {value} between the mages who get " +
			"most and least."
	}
}

func (s *Stats) declareCards(c *content.Content) {
	wins := func(by string, rows spec.InPlay) []sim.StatID {
		return s.schema.GroupPerRow(sim.Group{ID: "win." + by, Title: "Win rate by " + by, Chart: sim.Intervals,
			Note:    "Each rate is among the games in which it was played. The Rose's wins count against all.",
			Balance: by}, sim.Stat{Counting: sim.Wins}, rows)
	}
	usage := func(id, what string, rows spec.InPlay) []sim.StatID {
		return s.schema.GroupPerRow(sim.Group{ID: id, Title: "Share of games in which " + what, Usage: true},
			sim.Stat{Counting: sim.Flag}, rows)
	}
	rows := &c.RowsInPlay
	s.schoolWins, s.mageWins = wins("school", rows.Schools), wins("mage", rows.Mages)
	for mage := range rows.Mages.All {
		if c.PersonalIsStandIn(mage) {
			s.schema.Stats[s.mageWins[mage]].StandIn = true
		}
	}
	s.spellCast = usage("cast", "each spell was revealed", rows.Spells)
	s.questSolved = usage("solved", "a mage solved each Quest", rows.Quests)
	s.roomUsed = usage("used", "each room was activated", rows.Rooms)
}
