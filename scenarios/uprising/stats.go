package uprising

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	fromHavens sim.ScoreSource = iota
	fromTroops
	fromKills
	fromNemesis
	fromQuests
	fromResources
	fromEffects
	fromGarrisons
	fromCurses
	fromCards
	fromGraveyard
	fromOverflow
)

// unrecorded stands for a row that has no stat, because it cannot come into play in this scenario.
const unrecorded = ^sim.StatID(0)

// byRow holds a stat for each row of a table.
type byRow []sim.StatID

// stats locates the game's own stats.
type stats struct {
	won, margin, havensLost, havensKept, questSolved sim.StatID
	lostTo                                           [3]sim.StatID // the Empire alone, Chaos alone, both
	playersBehind                                    sim.StatID
	chapterScores                                    [maxChapters][3]sim.StatID
	fightsWon                                        [3]sim.StatID // by troop, from Garrisons on

	wonWith, pointsOf, lostBy, wonWithHero                                   byRow
	unitFielded, featGained, itemGained, questTried, druidUsed, enemyEntered byRow

	twoDrawn, twoUnmodified, nemesisCount             sim.StatID
	twoDrawnBy, omenKept, appears, killed, wonAgainst byRow
	nemesesAppearing, wonAgainstCount                 [mostNemeses + 1]sim.StatID
	pairs                                             [maxNemeses][maxNemeses]sim.StatID
}

func (c *compiler) declareSchema() {
	players := sim.FirstActors(c.players)
	imperial, chaotic := sim.Only(c.actor(empire)), sim.Only(c.actor(chaos))
	enemies := imperial | chaotic
	c.schema = sim.NewSchema(sheet, sim.Setup{
		Seats: c.players, Automated: []sim.Side{{ID: "empire", Label: "Empire"}, {ID: "chaos", Label: "Chaos"}},
		Cooperative: true, Points: "VP", ChartRounds: c.chapters, Facts: c.namedFacts(),
		Sources: []sim.SourceInfo{
			fromHavens:    {ID: "havens", Label: "Havens"},
			fromTroops:    {ID: "troops", Label: "Garrisons and Skeletons destroyed"},
			fromKills:     {ID: "kills", Label: "Legions and Hordes destroyed", Earners: players | enemies},
			fromNemesis:   {ID: "nemesis", Label: "Arch-Nemesis destroyed", Earners: players | enemies},
			fromQuests:    {ID: "quests", Label: "Quests"},
			fromResources: {ID: "resources", Label: "Bought with resources"},
			fromEffects:   {ID: "effects", Label: "Card effects and the Capital", Earners: players | enemies},
			fromGarrisons: {ID: "garrisons", Label: "Garrison hexes", Earners: imperial},
			fromCurses:    {ID: "curses", Label: "Curses", Earners: chaotic},
			fromCards:     {ID: "cards", Label: "Legions or Hordes in play", Earners: enemies},
			fromGraveyard: {ID: "graveyard", Label: "Graveyard", Earners: enemies},
			fromOverflow:  {ID: "overflow", Label: "Excess Threat and unplaced pieces", Earners: enemies},
		},
	})
	for i := range c.schema.Stats {
		if stat := &c.schema.Stats[i]; stat.ID == "rounds" || stat.Group == "score" && c.omenPhase {
			stat.Headline = false
		}
	}
	c.declareResults()
	if c.omenPhase {
		c.declareOmens()
		c.declareNemeses()
	}
	c.declareFactions()
	c.declarePlay()
	c.declareUsage()
	c.listStandIns()
	c.listDormant()
	c.schema.Idle = c.idle()
}

// perRow declares a stat for each row of a table that is in play, named by the row after a prefix.
func (c *compiler) perRow(t *spec.Table, like sim.Stat, inPlay func(row int) bool) byRow {
	var ids byRow
	for i, row := range c.scenario.Rows(t) {
		stat, id := like, unrecorded
		stat.ID, stat.Label, stat.StandIn = like.ID+"."+row.ID, row.Name, like.StandIn || row.StandIn()
		if inPlay(i) {
			id = c.schema.Stat(stat)
		}
		ids = append(ids, id)
	}
	return ids
}

func (c *compiler) hasCopies(t *spec.Table) func(int) bool {
	return func(row int) bool { return c.scenario.Rows(t)[row].Get("copies").Int() > 0 }
}

func (r *rules) factionOffered(row int) bool { return r.offered().Has(card(row)) }

func (r *rules) heroOffered(row int) bool {
	faction := r.heroes[row].faction
	for seat := range r.players {
		if r.seating.factions[seat] == faction && r.seating.heroes[seat] >= 0 {
			return r.seating.heroes[seat] == row
		}
	}
	return r.factionOffered(faction) && slices.Contains(r.factions[faction].heroes, uint8(row))
}

func (c *compiler) declareResults() {
	s, st := c.schema, &c.stats
	s.Group(sim.Group{ID: "win.players", Title: "The players against the Empire and Chaos"})
	st.won = s.Stat(sim.Stat{ID: "win.players", Label: "The players win", Counting: sim.Flag, Headline: true, Finding: "The players win {value} of games."})
	s.Group(sim.Group{ID: "players.margin", Title: "The trailing player's VP minus the leading enemy's", Unit: "VP", Chart: sim.Histograms, Note: "The players win above 0."})
	st.margin = s.Stat(sim.Stat{ID: "players.margin", Label: "Final margin", Counting: sim.Total, Headline: true})
	s.Group(sim.Group{ID: "loss", Title: "Who caused the loss", Chart: sim.Intervals, Note: "Shares of the lost games, by which enemies the trailing player failed to beat."})
	for i, cause := range [][2]string{{"empire", "The Empire alone"}, {"chaos", "Chaos alone"}, {"both", "Both"}} {
		st.lostTo[i] = s.Stat(sim.Stat{ID: "loss." + cause[0], Label: cause[1], Counting: sim.Rate, Headline: !c.omenPhase})
	}
	s.Group(sim.Group{ID: "loss.players_behind", Title: "Players who fell short in a lost game", Unit: "players", Chart: sim.Histograms})
	st.playersBehind = s.Stat(sim.Stat{ID: "loss.players_behind", Label: "Players who fell short", Counting: sim.Mean})
	s.Group(sim.Group{ID: "score.chapter", Title: "VP of each side by Chapter", Unit: "VP", Chart: sim.Timeline, Axis: "Chapter"})
	for chapter := range c.chapters {
		for i, who := range [][2]string{{"empire", "Empire"}, {"chaos", "Chaos"}, {"players", "Trailing player"}} {
			st.chapterScores[chapter][i] = s.Stat(sim.Stat{ID: fmt.Sprintf("score.chapter.%d.%s", chapter+1, who[0]),
				Label: fmt.Sprintf("%s, Chapter %d", who[1], chapter+1), Counting: sim.Total, Series: who[1], Step: chapter + 1})
		}
	}
}

func (c *compiler) declareOmens() {
	s, st := c.schema, &c.stats
	s.Group(sim.Group{ID: "omen", Title: "Omens phases with a choice of two", Chart: sim.Intervals,
		Note: "The second figure rolls the Hero's printed dice on the same luck, without Feats and Items."})
	guessed := c.guessesHeroes()
	st.twoDrawn = s.Stat(sim.Stat{ID: "omen.two_drawn", Label: "Two Omens drawn", Counting: sim.Rate, Headline: true, StandIn: guessed,
		Finding: "The first player chooses between two Omens in {value} of Omens phases."})
	st.twoUnmodified = s.Stat(sim.Stat{ID: "omen.two_unmodified", Label: "Two on the printed dice alone", Counting: sim.Rate, Headline: true, StandIn: guessed})
	s.Group(sim.Group{ID: "omen.two_drawn", Title: "Choice of two Omens, by the Hero who rolls", Chart: sim.Intervals})
	st.twoDrawnBy = c.perRow(tableHeroes, sim.Stat{ID: "omen.two_drawn", Counting: sim.Rate}, c.heroOffered)
	s.Group(sim.Group{ID: "omen.kept", Title: "Share of games in which each Omen is kept", Chart: sim.Intervals})
	st.omenKept = c.perRow(tableOmens, sim.Stat{ID: "omen.kept", Counting: sim.Flag}, c.hasCopies(tableOmens))
}

func (c *compiler) guessesHeroes() bool {
	return slices.ContainsFunc(c.heroes, func(h heroRules) bool { return h.standIn && c.heroOffered(h.row) })
}

func (r *rules) guessesOmens() bool {
	return !r.forcing && slices.ContainsFunc(r.omens, func(o omenRules) bool { return o.standIn })
}

var countNames = [...]string{"none", "one", "two"}

func (c *compiler) declareNemeses() {
	s, st, rows := c.schema, &c.stats, c.scenario.Rows(tableNemeses)
	all, guessed := func(int) bool { return true }, c.guessesOmens()
	s.Group(sim.Group{ID: "nemesis.appears", Title: "Share of games in which each Arch-Nemesis appears", Chart: sim.Intervals})
	st.appears = c.perRow(tableNemeses, sim.Stat{ID: "nemesis.appears", Counting: sim.Flag, Headline: true, StandIn: guessed}, all)
	s.Group(sim.Group{ID: "nemesis.count", Title: "Arch-Nemesis in a game", Unit: "Arch-Nemesis", Chart: sim.Histograms})
	st.nemesisCount = s.Stat(sim.Stat{ID: "nemesis.count", Label: "Arch-Nemesis in a game", Counting: sim.Total, Headline: true, StandIn: guessed})
	s.Group(sim.Group{ID: "nemesis.faced", Title: "How many Arch-Nemesis appear"})
	for n, name := range countNames {
		stat := sim.Stat{ID: "nemesis.faced." + name, Label: spec.Title(name), Counting: sim.Flag, StandIn: guessed}
		if n == mostNemeses {
			stat.Headline, stat.Finding = true, "Two Arch-Nemesis appear together in {value} of games."
		}
		st.nemesesAppearing[n] = s.Stat(stat)
	}
	s.Group(sim.Group{ID: "nemesis.pair", Title: "Share of games in which a pair appears together", Chart: sim.Intervals})
	for i, one := range rows {
		for j := i + 1; j < len(rows); j++ {
			st.pairs[i][j] = s.Stat(sim.Stat{ID: "nemesis.pair." + one.ID + "." + rows[j].ID, Label: one.Name + " and " + rows[j].Name, Counting: sim.Flag, StandIn: guessed})
			st.pairs[j][i] = st.pairs[i][j]
		}
	}
	against := sim.Group{ID: "win.against", Title: "The players' win rate against each Arch-Nemesis", Chart: sim.Intervals}
	if !c.forcing {
		against.Balance, against.Correlation = "Arch-Nemesis", true
		against.Note = "The Omens that call an Arch-Nemesis also change the game. Set nemesis.force to measure it alone."
	}
	s.Group(against)
	st.wonAgainst = c.perRow(tableNemeses, sim.Stat{ID: "win.against", Counting: sim.Rate}, all)
	for i := range rows {
		s.Stats[st.wonAgainst[i]].Headline = !c.forcing || c.forced.Has(c.nemeses[i])
	}
	s.Group(sim.Group{ID: "win.facing", Title: "The players' win rate by how many Arch-Nemesis appear", Chart: sim.Intervals})
	for n, name := range countNames {
		st.wonAgainstCount[n] = s.Stat(sim.Stat{ID: "win.facing." + name, Label: spec.Title(name), Counting: sim.Rate})
	}
	s.Group(sim.Group{ID: "nemesis.killed", Title: "How often an Arch-Nemesis that appears is destroyed", Chart: sim.Intervals})
	st.killed = c.perRow(tableNemeses, sim.Stat{ID: "nemesis.killed", Counting: sim.Rate}, all)
}

func (c *compiler) declareFactions() {
	s, st := c.schema, &c.stats
	s.Group(sim.Group{ID: "win.faction", Title: "The players' win rate with each faction at the table", Chart: sim.Intervals, Balance: "faction"})
	st.wonWith = c.perRow(tableFactions, sim.Stat{ID: "win.faction", Counting: sim.Rate, Headline: true}, c.factionOffered)
	s.Group(sim.Group{ID: "score.faction", Title: "Final VP by faction", Unit: "VP", Chart: sim.Intervals})
	st.pointsOf = c.perRow(tableFactions, sim.Stat{ID: "score.faction", Counting: sim.Mean}, c.factionOffered)
	s.Group(sim.Group{ID: "loss.faction", Title: "How often each faction is last in a lost game", Chart: sim.Intervals, Note: "Factions that tie for last all count."})
	st.lostBy = c.perRow(tableFactions, sim.Stat{ID: "loss.faction", Counting: sim.Rate}, c.factionOffered)
	for row := range c.offered().All {
		guessed := slices.ContainsFunc(c.factions[row].units, func(u unitRules) bool { return u.standIn })
		for _, id := range []sim.StatID{st.wonWith[row], st.pointsOf[row], st.lostBy[row]} {
			s.Stats[id].StandIn = s.Stats[id].StandIn || guessed
		}
	}
	s.Group(sim.Group{ID: "win.hero", Title: "The players' win rate with each Hero at the table"})
	st.wonWithHero = c.perRow(tableHeroes, sim.Stat{ID: "win.hero", Counting: sim.Rate}, c.heroOffered)
}

func (c *compiler) declarePlay() {
	s, st := c.schema, &c.stats
	s.Group(sim.Group{ID: "havens", Title: "Havens", Unit: "Havens", Chart: sim.Histograms})
	st.havensKept = s.Stat(sim.Stat{ID: "havens.final", Label: "A player's Havens at the end", Counting: sim.Mean})
	st.havensLost = s.Stat(sim.Stat{ID: "havens.lost", Label: "Havens lost in a game", Counting: sim.Total})
	s.Group(sim.Group{ID: "success", Title: "Combats won and Quests solved", Chart: sim.Intervals})
	for i, enemy := range [][2]string{{"garrisons", "Garrisons"}, {"skeletons", "Skeletons"}, {"cards", "Legions, Hordes and Arch-Nemesis"}} {
		st.fightsWon[i] = s.Stat(sim.Stat{ID: "combat.won." + enemy[0], Label: "Against " + enemy[1], Counting: sim.Rate})
	}
	st.questSolved = s.Stat(sim.Stat{ID: "quest.solved", Label: "Quests", Counting: sim.Rate, StandIn: c.scenario.Rows(tableQuests).StandIns() > 0})
}

func (c *compiler) declareUsage() {
	usage := func(t *spec.Table, id, title string, inPlay func(int) bool) byRow {
		c.schema.Group(sim.Group{ID: id, Title: "Share of games in which each " + title, Usage: true})
		return c.perRow(t, sim.Stat{ID: id, Counting: sim.Flag}, inPlay)
	}
	st := &c.stats
	st.unitFielded = usage(tableUnits, "unit.fielded", "Unit is fielded", func(row int) bool {
		return c.hasCopies(tableUnits)(row) && c.factionOffered(c.scenario.Rows(tableUnits)[row].Get("faction").Index())
	})
	st.featGained = usage(tableFeats, "feat.gained", "Feat is gained", c.hasCopies(tableFeats))
	st.itemGained = usage(tableItems, "item.gained", "Item is gained", c.hasCopies(tableItems))
	st.questTried = usage(tableQuests, "quest.tried", "Quest is attempted", c.hasCopies(tableQuests))
	st.druidUsed = usage(tableDruids, "druid.used", "Druid's power is used", c.hasCopies(tableDruids))
	st.enemyEntered = usage(tableEnemies, "enemy.entered", "Legion or Horde enters", func(row int) bool {
		return c.copiesOf(c.scenario.Rows(tableEnemies)[row]) > 0
	})
}
