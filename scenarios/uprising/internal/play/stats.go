package play

import (
	"fmt"
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/content"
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
	fromHouseRules
)

// Stats locates the game's own stats. Its slices go by row, and only the rows in play have a stat. The exported
// ones have exact odds.
type Stats struct {
	won, margin, havensLost, havensKept, questSolved           sim.StatID
	lostToEmpire, lostToChaos, lostToBoth, playersBehind       sim.StatID
	beatGarrisons, beatSkeletons, beatCards, cardsUsed         sim.StatID
	chapterScores                                              [content.MaxChapters][3]sim.StatID
	wonWith, pointsOf, lostBy, wonWithHero, enemyEntered       []sim.StatID
	unitFielded, featGained, itemGained, questTried, druidUsed []sim.StatID

	TwoDrawn, TwoUnmodified, NemesisCount             sim.StatID
	TwoDrawnBy, Appears, omenKept, killed, wonAgainst []sim.StatID
	Faced, wonFacing                                  [content.MostNemeses + 1]sim.StatID
	Pairs                                             [content.MaxNemeses][content.MaxNemeses]sim.StatID
}

type declarer struct {
	*content.Content
	*Stats
	schema *sim.Schema
}

// Declare returns the schema of a scenario, and where its stats are.
func Declare(c *content.Content, facts []sim.FactInfo) (*sim.Schema, *Stats) {
	d := declarer{c, &Stats{}, sim.NewSchema(content.Sheet, sim.Setup{
		Seats: c.Players, Automated: []sim.Side{{ID: "empire", Label: "Empire"}, {ID: "chaos", Label: "Chaos"}},
		Cooperative: true, Points: "VP", ChartRounds: c.Chapters, Facts: facts, Sources: scoreSources(c), Cards: c.Code,
	})}
	for i := range d.schema.Stats {
		if stat := &d.schema.Stats[i]; stat.ID == "rounds" || stat.Group == "score" && c.OmenPhase {
			stat.Headline = false
		}
	}
	d.declareResults()
	if c.OmenPhase {
		d.declareOmens()
		d.declareArrivals()
		d.declareNemesisResults()
	}
	d.declareFactions()
	d.declarePlay()
	d.declareUsage()
	c.DeclareInPlay(d.schema)
	return d.schema, d.Stats
}

func scoreSources(c *content.Content) []sim.SourceInfo {
	empire, chaos := sim.Only(c.Actor(content.Empire)), sim.Only(c.Actor(content.Chaos))
	all := sim.FirstActors(c.Players) | empire | chaos
	sources := []sim.SourceInfo{
		fromHavens:    {ID: "havens", Label: "Havens"},
		fromTroops:    {ID: "troops", Label: "Garrisons and Skeletons destroyed"},
		fromKills:     {ID: "kills", Label: "Legions and Hordes destroyed", Earners: all},
		fromNemesis:   {ID: "nemesis", Label: "Arch-Nemesis destroyed", Earners: all},
		fromQuests:    {ID: "quests", Label: "Quests"},
		fromResources: {ID: "resources", Label: "Bought with resources"},
		fromEffects:   {ID: "effects", Label: "Card effects and the Capital", Earners: all},
		fromGarrisons: {ID: "garrisons", Label: "Garrison hexes", Earners: empire},
		fromCurses:    {ID: "curses", Label: "Curses", Earners: chaos},
		fromCards:     {ID: "cards", Label: "Legions or Hordes in play", Earners: empire | chaos},
		fromGraveyard: {ID: "graveyard", Label: "Graveyard", Earners: empire | chaos},
		fromOverflow:  {ID: "overflow", Label: "Excess Threat and unplaced pieces", Earners: empire | chaos},
	}
	if len(c.Code.HouseRules()) > 0 {
		sources = append(sources, sim.SourceInfo{ID: "house_rules", Label: "House rules", Earners: all})
	}
	return sources
}

func intervals(id, title string) sim.Group {
	return sim.Group{ID: id, Title: title, Chart: sim.Intervals}
}

var rate = sim.Stat{Counting: sim.Rate}

func (d declarer) declareResults() {
	s := d.schema
	s.Group(sim.Group{ID: "win.players", Title: "The players against the Empire and Chaos"})
	d.won = s.Stat(sim.Stat{ID: "win.players", Label: "The players win", Counting: sim.Flag, Headline: true,
		Finding: "The players win {value} of games."})
	s.Group(sim.Group{ID: "players.margin", Title: "The trailing player's VP minus the leading enemy's", Unit: "VP",
		Chart: sim.Histograms, Note: "The players win above 0."})
	d.margin = s.Stat(sim.Stat{ID: "players.margin", Label: "Final margin", Counting: sim.Total, Headline: true})
	s.Group(sim.Group{ID: "loss", Title: "Who caused the loss", Chart: sim.Intervals,
		Note: "Shares of the lost games, by which enemies the trailing player failed to beat."})
	loss := func(id, label string) sim.StatID {
		return s.Stat(sim.Stat{ID: "loss." + id, Label: label, Counting: sim.Rate, Headline: !d.OmenPhase})
	}
	d.lostToEmpire, d.lostToChaos = loss("empire", "The Empire alone"), loss("chaos", "Chaos alone")
	d.lostToBoth = loss("both", "Both")
	s.Group(sim.Group{ID: "loss.players_behind", Title: "Players who fell short in a lost game", Unit: "players",
		Chart: sim.Histograms})
	d.playersBehind = s.Stat(sim.Stat{ID: "loss.players_behind", Label: "Players who fell short", Counting: sim.Mean})
	s.Group(sim.Group{ID: "score.chapter", Title: "VP of each side by Chapter", Unit: "VP", Chart: sim.Timeline,
		Axis: "Chapter"})
	for chapter := 1; chapter <= d.Chapters; chapter++ {
		for i, side := range slices.Concat(s.Automated, []sim.Side{{ID: "players", Label: "Trailing player"}}) {
			d.chapterScores[chapter-1][i] = s.Stat(sim.Stat{ID: fmt.Sprintf("score.chapter.%d.%s", chapter, side.ID),
				Label: fmt.Sprintf("%s, Chapter %d", side.Label, chapter), Counting: sim.Total, Series: side.Label,
				Step: chapter})
		}
	}
}

func (d declarer) declareOmens() {
	s, guessed := d.schema, d.InPlay.Heroes.StandIns() > 0
	s.Group(sim.Group{ID: "omen", Title: "Omens phases with a choice of two", Chart: sim.Intervals,
		Note: "The second figure rolls the Hero's printed dice on the same luck, without Feats, Items and Aether."})
	d.TwoDrawn = s.Stat(sim.Stat{ID: "omen.two_drawn", Label: "Two Omens drawn", Counting: sim.Rate, Headline: true,
		StandIn: guessed, Finding: "The first player chooses between two Omens in {value} of Omens phases."})
	d.TwoUnmodified = s.Stat(sim.Stat{ID: "omen.two_unmodified", Label: "Two on the printed dice alone",
		Counting: sim.Rate, Headline: true, StandIn: guessed})
	d.TwoDrawnBy = s.GroupPerRow(intervals("omen.two_drawn", "Choice of two Omens, by the Hero who rolls"),
		rate, d.InPlay.Heroes)
	d.omenKept = s.GroupPerRow(intervals("omen.kept", "Share of games in which each Omen is kept"),
		sim.Stat{Counting: sim.Flag}, d.InPlay.Omens)
}

var countNames = [...]string{"none", "one", "two"}

func (d declarer) declareArrivals() {
	s, rows, guessed := d.schema, d.InPlay.Nemeses.Rows, !d.Forcing && d.InPlay.Omens.StandIns() > 0
	d.Appears = s.GroupPerRow(intervals("nemesis.appears", "Share of games in which each Arch-Nemesis appears"),
		sim.Stat{Counting: sim.Flag, Headline: true, StandIn: guessed}, d.InPlay.Nemeses)
	s.Group(sim.Group{ID: "nemesis.count", Title: "Arch-Nemesis in a game", Unit: "Arch-Nemesis", Chart: sim.Histograms})
	d.NemesisCount = s.Stat(sim.Stat{ID: "nemesis.count", Label: "Arch-Nemesis in a game", Counting: sim.Total,
		Headline: true, StandIn: guessed})
	s.Group(sim.Group{ID: "nemesis.faced", Title: "How many Arch-Nemesis appear"})
	for n, name := range countNames {
		stat := sim.Stat{ID: "nemesis.faced." + name, Label: spec.Title(name), Counting: sim.Flag, StandIn: guessed}
		if n == content.MostNemeses {
			stat.Headline, stat.Finding = true, "Two Arch-Nemesis appear together in {value} of games."
		}
		d.Faced[n] = s.Stat(stat)
	}
	s.Group(intervals("nemesis.pair", "Share of games in which a pair appears together"))
	for i, one := range rows {
		for j := i + 1; j < len(rows); j++ {
			d.Pairs[i][j] = s.Stat(sim.Stat{ID: "nemesis.pair." + one.ID + "." + rows[j].ID,
				Label: one.Name + " and " + rows[j].Name, Counting: sim.Flag, StandIn: guessed})
			d.Pairs[j][i] = d.Pairs[i][j]
		}
	}
}

func (d declarer) declareNemesisResults() {
	s, against := d.schema, intervals("win.against", "The players' win rate against each Arch-Nemesis")
	if !d.Forcing {
		against.Balance, against.Correlation = "Arch-Nemesis", true
		against.Note = "The Omens that call an Arch-Nemesis also change the game. Set nemesis.force to measure it alone."
	}
	d.wonAgainst = s.GroupPerRow(against, rate, d.InPlay.Nemeses)
	for row, id := range d.NemesisByRow {
		s.Stats[d.wonAgainst[row]].Headline = !d.Forcing || d.Forced.Has(id)
	}
	s.Group(intervals("win.facing", "The players' win rate by how many Arch-Nemesis appear"))
	for n, name := range countNames {
		d.wonFacing[n] = s.Stat(sim.Stat{ID: "win.facing." + name, Label: spec.Title(name), Counting: sim.Rate})
	}
	d.killed = s.GroupPerRow(intervals("nemesis.killed", "How often an Arch-Nemesis that appears is destroyed"),
		rate, d.InPlay.Nemeses)
}

func (d declarer) declareFactions() {
	s, factions := d.schema, d.InPlay.Factions
	d.wonWith = s.GroupPerRow(sim.Group{ID: "win.faction", Title: "The players' win rate with each faction at the table",
		Chart: sim.Intervals, Balance: "faction"}, sim.Stat{Counting: sim.Rate, Headline: true}, factions)
	d.pointsOf = s.GroupPerRow(sim.Group{ID: "score.faction", Title: "Final VP by faction", Unit: "VP",
		Chart: sim.Intervals}, sim.Stat{Counting: sim.Mean}, factions)
	d.lostBy = s.GroupPerRow(sim.Group{ID: "loss.faction", Title: "How often each faction is last in a lost game",
		Chart: sim.Intervals, Note: "Factions that tie for last all count."}, rate, factions)
	for row := range factions.All {
		if slices.ContainsFunc(d.Factions[row].Units, func(u content.Unit) bool { return u.StandIn }) {
			for _, id := range []sim.StatID{d.wonWith[row], d.pointsOf[row], d.lostBy[row]} {
				s.Stats[id].StandIn = true
			}
		}
	}
	d.wonWithHero = s.GroupPerRow(sim.Group{ID: "win.hero", Title: "The players' win rate with each Hero at the table"},
		rate, d.InPlay.Heroes)
}

func (d declarer) declarePlay() {
	s := d.schema
	s.Group(sim.Group{ID: "havens", Title: "Havens", Unit: "Havens", Chart: sim.Histograms})
	d.havensKept = s.Stat(sim.Stat{ID: "havens.final", Label: "A player's Havens at the end", Counting: sim.Mean})
	d.havensLost = s.Stat(sim.Stat{ID: "havens.lost", Label: "Havens lost in a game", Counting: sim.Total})
	s.Group(intervals("success", "Combats won and Quests solved"))
	beat := func(id, label string) sim.StatID {
		return s.Stat(sim.Stat{ID: "combat.won." + id, Label: "Against " + label, Counting: sim.Rate})
	}
	d.beatGarrisons, d.beatSkeletons = beat("garrisons", "Garrisons"), beat("skeletons", "Skeletons")
	d.beatCards = beat("cards", "Legions, Hordes and Arch-Nemesis")
	d.questSolved = s.Stat(sim.Stat{ID: "quest.solved", Label: "Quests", Counting: sim.Rate,
		StandIn: d.InPlay.Quests.Rows.StandIns() > 0})
}

func (d declarer) declareUsage() {
	if d.Code.Awaits&content.Menus != 0 {
		d.schema.Group(sim.Group{ID: "cards.used", Title: "Cards used as moves", Unit: "uses", Chart: sim.Histograms})
		d.cardsUsed = d.schema.Stat(sim.Stat{ID: "cards.used", Label: "Uses of cards in a game", Counting: sim.Total})
	}
	usage := func(id, title string, rows spec.InPlay) []sim.StatID {
		return d.schema.GroupPerRow(sim.Group{ID: id, Title: "Share of games in which each " + title, Usage: true},
			sim.Stat{Counting: sim.Flag}, rows)
	}
	d.unitFielded = usage("unit.fielded", "Unit is fielded", d.InPlay.Units)
	d.featGained = usage("feat.gained", "Feat is gained", d.InPlay.Feats)
	d.itemGained = usage("item.gained", "Item is gained", d.InPlay.Items)
	d.questTried = usage("quest.tried", "Quest is attempted", d.InPlay.Quests)
	d.druidUsed = usage("druid.used", "Druid's power is used", d.InPlay.Druids)
	d.enemyEntered = usage("enemy.entered", "Legion or Horde enters", d.InPlay.Enemies)
}
