package play

import (
	"fmt"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// chartRounds is how many rounds the timelines cover.
const chartRounds = 16

// Stats locates the game's own stats. Its slices go by row, and only the rows in play have a stat.
type Stats struct {
	factionWins, armyWins, mapWins, goalWins []sim.StatID
	matchups, armyMatchups                   [][content.MaxFactions]sim.StatID
	factionVP                                [content.MaxFactions]sim.StatID
	firstWins, secondWins                    sim.StatID
	endings                                  [byCutOff]sim.StatID
	graveyardWins, plagueWins, tentWins      withOrWithout
	graveyardsUsed, graveyardReturn          sim.StatID
	dealt, taken, survival, bannerTime       []sim.StatID
	commands, loreCards                      []sim.StatID
	attacks, eliminated, captures            sim.StatID
	buysPlaguelands                          bool
	heroicDice                               sim.StatID
}

type withOrWithout struct{ with, without sim.StatID }

func (s withOrWithout) of(with bool) sim.StatID {
	if with {
		return s.with
	}
	return s.without
}

type declarer struct {
	*content.Content
	*Stats
	schema *sim.Schema
}

// Declare returns the schema of a scenario, and where its stats are.
func Declare(c *content.Content, facts []sim.FactInfo) (*sim.Schema, *Stats) {
	d := declarer{Content: c, Stats: &Stats{}}
	d.schema = sim.NewSchema(content.Sheet, sim.Setup{Seats: board.Seats, Points: "VP", Sources: sourcesOf(c), Cards: c.Code,
		ChartRounds: chartRounds, ChartMarks: d.winningLine(), Facts: facts, SeatsAlike: c.SeatsAlike()})
	d.declareFactions()
	d.declareArmies()
	d.declareTiles()
	d.declareCourse()
	d.declareUnits()
	d.declareCards()
	d.schema.StandIns, d.schema.Dormant, d.schema.Idle = c.StandIns(), c.Dormant(), c.Idle()
	return d.schema, d.Stats
}

func (d *declarer) winningLine() []sim.Mark {
	return []sim.Mark{{Label: "Needed to win", Value: float64(d.WinningVP)}}
}

// perRow starts a group, unless no row is in play, with a stat "MODEL.ROW" and a suffix for each that is.
func (d *declarer) perRow(group sim.Group, model sim.Stat, suffix string, rows spec.InPlay) []sim.StatID {
	if rows.Len() > 0 {
		d.schema.Group(group)
	}
	ids := d.schema.StatPerRow(model, rows)
	for row := range rows.All {
		d.schema.Stats[ids[row]].ID += suffix
	}
	return ids
}

// matchupsOf declares the wins of a faction, or of one of its armies, against each faction that it may meet.
func (d *declarer) matchupsOf(prefix string, own spec.Row, f content.FactionID,
	standIn func(enemy content.FactionID) bool) (ids [content.MaxFactions]sim.StatID) {
	for i, enemy := range d.Factions {
		if e := content.FactionID(i); d.MayMeet(f, e) {
			ids[e] = d.schema.Stat(sim.Stat{ID: prefix + own.ID + "." + enemy.ID, Label: own.Name + " against " + enemy.Name,
				Counting: sim.Wins, Series: own.Name, Column: enemy.Name, StandIn: d.RestsOnStandIns(f) || standIn(e)})
		}
	}
	return ids
}

func (d *declarer) declareFactions() {
	s, factions := d.schema, d.InPlay.Factions
	d.factionWins = s.GroupPerRow(sim.Group{ID: "win.faction", Title: "Win rate by faction", Chart: sim.Intervals,
		Balance: "faction", Fair: 0.5}, sim.Stat{Counting: sim.Wins, Headline: true}, factions)
	s.Group(sim.Group{ID: "matchup", Title: "Win rate of each faction against each other", Chart: sim.HeatMap, Axis: "Opponent"})
	d.matchups = make([][content.MaxFactions]sim.StatID, len(d.Factions))
	for f, row := range factions.All {
		d.matchups[f] = d.matchupsOf("matchup.", row, content.FactionID(f), d.RestsOnStandIns)
	}
	s.Group(sim.Group{ID: "vp.round", Title: "VP by faction at the end of each round", Unit: "VP", Chart: sim.Timeline,
		Axis: "Round", Marks: d.winningLine(), Note: "Each round counts the games that reached it."})
	for f, row := range factions.All {
		standIn := d.RestsOnStandIns(content.FactionID(f))
		if s.Stats[d.factionWins[f]].StandIn = standIn; f == d.Featured {
			s.Stats[d.factionWins[f]].Finding = "The " + row.Name + " win {value} of their games."
		}
		d.factionVP[f] = sim.StatID(len(s.Stats))
		for round := 1; round <= chartRounds; round++ {
			s.Stat(sim.Stat{ID: fmt.Sprintf("vp.round.%d.%s", round, row.ID), Label: fmt.Sprintf("%s, round %d", row.Name, round),
				Counting: sim.Ratio, Series: row.Name, Step: round, StandIn: standIn})
		}
	}
}

// declareArmies gives each faction's armies a group, since only those meet the same opponents.
func (d *declarer) declareArmies() {
	armies := d.InPlay.Armies
	d.armyWins, d.armyMatchups = make([]sim.StatID, len(d.Armies)), make([][content.MaxFactions]sim.StatID, len(d.Armies))
	for f, faction := range d.Factions {
		group := sim.Group{ID: "win.army." + faction.ID, Title: "Win rate of each " + faction.Name + " army",
			Chart: sim.Intervals}
		asked := d.Featured < 0 || d.Featured == f || !d.InPlay.Factions.Has(d.Featured)
		if asked {
			group.Balance = faction.Name + " army"
		}
		own := armies.Rows.InPlay(func(a int, _ spec.Row) bool { return armies.Has(a) && int(d.Armies[a].Faction) == f })
		ids := d.perRow(group, sim.Stat{ID: "win.army", Counting: sim.Wins, Headline: asked,
			StandIn: d.RestsOnStandIns(content.FactionID(f))}, "", own)
		for a := range own.All {
			d.armyWins[a] = ids[a]
		}
	}
	if armies.Len() > 0 {
		d.schema.Group(sim.Group{ID: "matchup.army", Title: "Win rate of each army against each faction",
			Chart: sim.HeatMap, Axis: "Opponent"})
	}
	for a, row := range armies.All {
		d.armyMatchups[a] = d.matchupsOf("matchup.army.", row, d.Armies[a].Faction,
			func(content.FactionID) bool { return row.StandIn() })
	}
}

func (d *declarer) declareTiles() {
	s, standIn := d.schema, false
	for f := range d.InPlay.Factions.All {
		standIn = standIn || d.Factions[f].Graveyards > 0 && d.RestsOnStandIns(content.FactionID(f))
	}
	headline := func(id, label string, counting sim.Counting, unit, finding string) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: counting, Unit: unit, Finding: finding,
			Headline: true, StandIn: standIn})
	}
	if d.HasGraveyards() {
		s.Group(sim.Group{ID: "win.graveyards", Title: "Win rate with and without Graveyards", Chart: sim.Intervals,
			Note: "Among factions that have the tiles. Each built-in list comes plain, and with a 4-point unit traded for two " +
				"Graveyards or for one and Plaguelands. They are dealt at random, " +
				"so for them the gap is the effect of that trade."})
		d.graveyardWins.with = headline("win.graveyards.with", "With Graveyards", sim.Wins, "",
			"Armies that buy Graveyards win {value} of their games.")
		d.graveyardWins.without = headline("win.graveyards.without", "Without Graveyards", sim.Wins, "",
			"Without Graveyards, armies of the same faction win {value}.")
		s.Group(sim.Group{ID: "graveyard", Title: "What Graveyards bring back"})
		d.graveyardsUsed = headline("graveyard.used", "Graveyards that brought a minion back", sim.Rate, "", "")
		d.graveyardReturn = headline("graveyard.points_returned", "Army points brought back per Graveyard", sim.Ratio, "points",
			fmt.Sprintf("A Graveyard costs %d army points, and on average brings back units worth {value}.", d.GraveyardCost))
	}
	if d.buysPlaguelands = d.HasPlaguelands(); d.buysPlaguelands {
		s.Group(sim.Group{ID: "win.plaguelands", Title: "Win rate with and without Plaguelands in the army", Chart: sim.Intervals,
			Correlation: true, Note: "Among factions that have the tile. For the effect of buying it, " +
				"compare a built-in army with its twin, which has a second Graveyard instead."})
		d.plagueWins.with = s.Stat(sim.Stat{ID: "win.plaguelands.with", Label: "With Plaguelands", Counting: sim.Wins,
			StandIn: standIn})
		d.plagueWins.without = s.Stat(sim.Stat{ID: "win.plaguelands.without", Label: "Without Plaguelands", Counting: sim.Wins,
			StandIn: standIn})
	}
	s.Group(sim.Group{ID: "win.command_tent", Title: "Win rate with and without a Command Tent",
		Chart: sim.Intervals, Correlation: true})
	d.tentWins.with = s.Stat(sim.Stat{ID: "win.command_tent.with", Label: "With a Tent", Counting: sim.Wins})
	d.tentWins.without = s.Stat(sim.Stat{ID: "win.command_tent.without", Label: "Without a Tent", Counting: sim.Wins})
}

// declareCourse covers the turn order, the ending and the fighting.
func (d *declarer) declareCourse() {
	s := d.schema
	headline := func(id, label string, counting sim.Counting) sim.StatID {
		return s.Stat(sim.Stat{ID: id, Label: label, Counting: counting, Headline: true})
	}
	order := sim.Group{ID: "win.order", Title: "Win rate by turn order", Chart: sim.Intervals, Fair: 0.5}
	// Where one seat always starts, the verdict on the seats says the same.
	if d.FirstPlayer < 0 {
		order.Balance = "place in the turn order"
	}
	s.Group(order)
	d.firstWins = headline("win.first_player", "First player", sim.Wins)
	d.secondWins = s.Stat(sim.Stat{ID: "win.second_player", Label: "Second player", Counting: sim.Wins})
	s.Group(sim.Group{ID: "end", Title: "How games end"})
	d.endings[byVP] = headline("end.vp", "On VP", sim.Flag)
	d.endings[byAnnihilation] = headline("end.annihilation", "With an army destroyed", sim.Flag)
	s.Group(sim.Group{ID: "fight", Title: "Fighting in a game, both sides together"})
	d.attacks = headline("fight.attacks", "Attacks", sim.Total)
	d.eliminated = headline("fight.eliminated", "Units eliminated", sim.Total)
	d.captures = headline("fight.banners_captured", "Banners taken from the enemy", sim.Total)
}

func (d *declarer) declareUnits() {
	perUnit := func(id, title, unit, note string, counting sim.Counting) []sim.StatID {
		return d.perRow(sim.Group{ID: "unit." + id, Title: title, Unit: unit, Note: note, Chart: sim.Intervals},
			sim.Stat{ID: "unit", Counting: counting}, "."+id, d.InPlay.Kinds)
	}
	d.dealt = perUnit("damage_dealt_per_point", "Damage dealt in a game per army point", "damage",
		"From attacks, counters and blocked retreats, up to the target's health.", sim.Ratio)
	d.taken = perUnit("damage_taken_per_point", "Damage taken in a game per army point", "damage", "", sim.Ratio)
	d.survival = perUnit("survival", "Units on the board at the end", "", "", sim.Rate)
	d.bannerTime = perUnit("banner_time", "Share of a unit's turns that end on a banner", "", "", sim.Rate)
}

func (d *declarer) declareCards() {
	kept := func(what string, rows spec.InPlay) []sim.StatID {
		return d.schema.GroupPerRow(sim.Group{ID: "win." + what, Title: "Win rate by the " + what + " kept",
			Chart: sim.Intervals, Correlation: true}, sim.Stat{Counting: sim.Wins}, rows)
	}
	played := func(id, how string, rows spec.InPlay) []sim.StatID {
		return d.perRow(sim.Group{ID: id, Title: "Share of games in which each " + how, Usage: true},
			sim.Stat{ID: id, Counting: sim.Flag}, ".played", rows)
	}
	d.goalWins, d.mapWins = kept("goal", d.InPlay.Goals), kept("map", d.InPlay.Maps)
	d.commands = played("command", "command card was played for its own orders", d.InPlay.Commands)
	d.loreCards = played("lore_card", "lore card was played", d.InPlay.LoreCards)
	d.schema.Group(sim.Group{ID: "dice", Title: "Dice"})
	d.heroicDice = d.schema.Stat(sim.Stat{ID: "dice.heroic", Label: "Dice that show heroic", Counting: sim.Rate})
}
