package battlelore

import (
	"fmt"

	"github.com/augur/augur/sim"
)

// chartRounds is how many rounds the timelines cover.
const chartRounds = 16

// stats locates the game's own stats. Its slices go by row, and only the rows in use have a stat.
type stats struct {
	factionWins, armyWins, mapWins, goalWins []sim.StatID
	matchups                                 [maxFactions][maxFactions]sim.StatID
	armyMatchups                             [][maxFactions]sim.StatID
	factionVP                                [maxFactions]sim.StatID
	firstWins, secondWins                    sim.StatID
	endings                                  [byCutOff]sim.StatID
	// graveyardWins has the armies without Graveyards, then those with, of the factions that have the tiles.
	graveyardWins                   [2]sim.StatID
	graveyardsUsed, graveyardReturn sim.StatID
	tentWins                        [2]sim.StatID
	units                           []unitStats
	commands, loreCards             []sim.StatID
	attacks, eliminated, captures   sim.StatID
	heroicDice                      sim.StatID
	// hasGraveyards says whether the Graveyard stats are declared.
	hasGraveyards bool
}

type unitStats struct{ dealt, taken, survival, bannerTime sim.StatID }

func (c *compiler) declareSchema() {
	c.schema = sim.NewSchema(sheet, sim.Setup{Seats: seats, Points: "VP", Sources: vpSources, ChartRounds: chartRounds,
		ChartMarks: c.winningLine(), Facts: c.namedFacts(), SeatsAlike: c.seatsAlike()})
	c.declareFactions()
	c.declareArmies()
	c.declareTiles()
	c.declareTurnOrder()
	c.declareEndings()
	c.declareFighting()
	c.declareUnits()
	c.declareScenarios()
	c.declareCards()
	c.schema.StandIns, c.schema.Dormant = c.standIns(), c.dormant()
	c.schema.Idle = c.idle()
}

func (c *compiler) winningLine() []sim.Mark {
	return []sim.Mark{{Label: "Needed to win", Value: float64(c.winningVP)}}
}

// declareEach starts a group, and declares a stat like the model for each row in use. The model's ID
// has a %s for the row's.
func (c *compiler) declareEach(group sim.Group, model sim.Stat, rows int, row func(int) entry) []sim.StatID {
	ids, started := make([]sim.StatID, rows), false
	for i := range rows {
		e := row(i)
		if !e.used {
			continue
		}
		if !started {
			c.schema.Group(group)
			started = true
		}
		stat := model
		stat.ID, stat.Label, stat.StandIn = fmt.Sprintf(model.ID, e.id), e.name, e.standIn
		ids[i] = c.schema.Stat(stat)
	}
	return ids
}

// factionEntry counts a faction as a stand-in while any of its units in play is.
func (c *compiler) factionEntry(f int) entry {
	e := c.factions[f].entry
	for _, kind := range c.factions[f].box {
		e.standIn = e.standIn || c.kinds[kind].used && c.kinds[kind].standIn
	}
	return e
}

func (c *compiler) declareFactions() {
	c.stats.factionWins = c.declareEach(sim.Group{ID: "win.faction", Title: "Win rate by faction", Chart: sim.Intervals, Balance: "faction", Fair: 0.5},
		sim.Stat{ID: "win.faction.%s", Counting: sim.Wins, Headline: true}, len(c.factions), c.factionEntry)
	if f := c.scenario.Get(paramFeatured).Index(); f >= 0 && c.factions[f].used {
		c.schema.Stats[c.stats.factionWins[f]].Finding = "The " + c.factions[f].name + " win {value} of their games."
	}
	c.schema.Group(sim.Group{ID: "matchup", Title: "Win rate of each faction against each other", Chart: sim.HeatMap, Axis: "Opponent"})
	for a := range c.factions {
		for b := range c.factions {
			if own, enemy := c.factionEntry(a), c.factionEntry(b); c.meet(a, b) {
				c.stats.matchups[a][b] = c.schema.Stat(sim.Stat{ID: "matchup." + own.id + "." + enemy.id, Label: own.name + " against " + enemy.name,
					Counting: sim.Wins, Series: own.name, Column: enemy.name, StandIn: own.standIn || enemy.standIn})
			}
		}
	}
	c.schema.Group(sim.Group{ID: "vp.round", Title: "VP by faction at the end of each round", Unit: "VP", Chart: sim.Timeline, Axis: "Round",
		Marks: c.winningLine(), Note: "Each round counts the games that reached it."})
	for f := range c.factions {
		c.stats.factionVP[f] = sim.StatID(len(c.schema.Stats))
		for round, e := 1, c.factionEntry(f); e.used && round <= chartRounds; round++ {
			c.schema.Stat(sim.Stat{ID: fmt.Sprintf("vp.round.%d.%s", round, e.id), Label: fmt.Sprintf("%s, round %d", e.name, round),
				Counting: sim.Ratio, Series: e.name, Step: round, StandIn: e.standIn})
		}
	}
}

func (r *rules) meet(a, b int) bool {
	for _, pair := range r.pairings {
		if x, y := int(pair[0]), int(pair[1]); x == a && y == b || x == b && y == a {
			return true
		}
	}
	return false
}

// declareArmies gives each faction's armies a group, since only those meet the same opponents.
func (c *compiler) declareArmies() {
	c.stats.armyWins, c.stats.armyMatchups = make([]sim.StatID, len(c.armies)), make([][maxFactions]sim.StatID, len(c.armies))
	featured := c.scenario.Get(paramFeatured).Index()
	armyEntry := func(a int) entry {
		e := c.armies[a].entry
		e.standIn = e.standIn || c.factionEntry(int(c.armies[a].faction)).standIn
		return e
	}
	for f, faction := range c.factions {
		group := sim.Group{ID: "win.army." + faction.id, Title: "Win rate of each " + faction.name + " army", Chart: sim.Intervals}
		asked := featured < 0 || featured == f || !c.factions[featured].used
		if asked {
			group.Balance = faction.name + " army"
		}
		ids := c.declareEach(group, sim.Stat{ID: "win.army.%s", Counting: sim.Wins, Headline: asked}, len(c.armies), func(a int) entry {
			e := armyEntry(a)
			e.used = e.used && int(c.armies[a].faction) == f
			return e
		})
		for a, id := range ids {
			c.stats.armyWins[a] += id
		}
	}
	started := false
	for a := range c.armies {
		for f, enemy := range c.factions {
			if e := armyEntry(a); e.used && c.meet(int(c.armies[a].faction), f) {
				if !started {
					c.schema.Group(sim.Group{ID: "matchup.army", Title: "Win rate of each army against each faction", Chart: sim.HeatMap, Axis: "Opponent"})
					started = true
				}
				c.stats.armyMatchups[a][f] = c.schema.Stat(sim.Stat{ID: "matchup.army." + e.id + "." + enemy.id, Label: e.name + " against " + enemy.name,
					Counting: sim.Wins, Series: e.name, Column: enemy.name, StandIn: e.standIn})
			}
		}
	}
}

func (c *compiler) declareTiles() {
	s, standIn := &c.stats, false
	for f := range c.factions {
		if e := c.factionEntry(f); e.used && c.factions[f].graveyards > 0 {
			s.hasGraveyards, standIn = true, standIn || e.standIn
		}
	}
	if s.hasGraveyards {
		c.schema.Group(sim.Group{ID: "win.graveyards", Title: "Win rate with and without Graveyards", Chart: sim.Intervals,
			Note: "Among factions that have the tiles. The built-in armies come in pairs that differ by one 4-point unit for two Graveyards, " +
				"and are dealt at random, so for them the gap is the effect of that trade."})
		s.graveyardWins[1] = c.schema.Stat(sim.Stat{ID: "win.graveyards.with", Label: "With Graveyards", Counting: sim.Wins, Headline: true, StandIn: standIn,
			Finding: "Armies that buy Graveyards win {value} of their games."})
		s.graveyardWins[0] = c.schema.Stat(sim.Stat{ID: "win.graveyards.without", Label: "Without Graveyards", Counting: sim.Wins, Headline: true, StandIn: standIn,
			Finding: "Without Graveyards, armies of the same faction win {value}."})
		c.schema.Group(sim.Group{ID: "graveyard", Title: "What Graveyards bring back"})
		s.graveyardsUsed = c.schema.Stat(sim.Stat{ID: "graveyard.used", Label: "Graveyards that brought a minion back", Counting: sim.Rate, Headline: true, StandIn: standIn})
		s.graveyardReturn = c.schema.Stat(sim.Stat{ID: "graveyard.points_returned", Label: "Army points brought back per Graveyard", Counting: sim.Ratio,
			Unit: "points", Headline: true, StandIn: standIn,
			Finding: fmt.Sprintf("A Graveyard costs %d army points, and on average brings back units worth {value}.", c.graveyardCost)})
	}
	c.schema.Group(sim.Group{ID: "win.command_tent", Title: "Win rate with and without a Command Tent", Chart: sim.Intervals, Correlation: true})
	s.tentWins[1] = c.schema.Stat(sim.Stat{ID: "win.command_tent.with", Label: "With a Tent", Counting: sim.Wins})
	s.tentWins[0] = c.schema.Stat(sim.Stat{ID: "win.command_tent.without", Label: "Without a Tent", Counting: sim.Wins})
}

func (c *compiler) declareTurnOrder() {
	order := sim.Group{ID: "win.order", Title: "Win rate by turn order", Chart: sim.Intervals, Fair: 0.5}
	// Where one seat always starts, the verdict on the seats says the same.
	if c.firstPlayer < 0 {
		order.Balance = "place in the turn order"
	}
	c.schema.Group(order)
	c.stats.firstWins = c.schema.Stat(sim.Stat{ID: "win.first_player", Label: "First player", Counting: sim.Wins, Headline: true})
	c.stats.secondWins = c.schema.Stat(sim.Stat{ID: "win.second_player", Label: "Second player", Counting: sim.Wins})
}

func (c *compiler) declareEndings() {
	c.schema.Group(sim.Group{ID: "end", Title: "How games end"})
	c.stats.endings[byVP] = c.schema.Stat(sim.Stat{ID: "end.vp", Label: "On VP", Counting: sim.Flag, Headline: true})
	c.stats.endings[byAnnihilation] = c.schema.Stat(sim.Stat{ID: "end.annihilation", Label: "With an army destroyed", Counting: sim.Flag, Headline: true})
}

func (c *compiler) declareFighting() {
	c.schema.Group(sim.Group{ID: "fight", Title: "Fighting in a game, both sides together"})
	c.stats.attacks = c.schema.Stat(sim.Stat{ID: "fight.attacks", Label: "Attacks", Counting: sim.Total, Headline: true})
	c.stats.eliminated = c.schema.Stat(sim.Stat{ID: "fight.eliminated", Label: "Units eliminated", Counting: sim.Total, Headline: true})
	c.stats.captures = c.schema.Stat(sim.Stat{ID: "fight.banners_captured", Label: "Banners taken from the enemy", Counting: sim.Total, Headline: true})
}

func (c *compiler) declareUnits() {
	declare := func(id, title, unit, note string, counting sim.Counting) []sim.StatID {
		return c.declareEach(sim.Group{ID: "unit." + id, Title: title, Unit: unit, Note: note, Chart: sim.Intervals},
			sim.Stat{ID: "unit.%s." + id, Counting: counting}, len(c.kinds), func(k int) entry { return c.kinds[k].entry })
	}
	dealt := declare("damage_dealt_per_point", "Damage dealt in a game per army point", "damage",
		"From attacks, counters and blocked retreats, up to the target's health.", sim.Ratio)
	taken := declare("damage_taken_per_point", "Damage taken in a game per army point", "damage", "", sim.Ratio)
	survival := declare("survival", "Units on the board at the end", "", "", sim.Rate)
	bannerTime := declare("banner_time", "Share of a unit's turns that end on a banner", "", "", sim.Rate)
	for k := range c.kinds {
		c.stats.units = append(c.stats.units, unitStats{dealt[k], taken[k], survival[k], bannerTime[k]})
	}
}

func (c *compiler) declareScenarios() {
	c.stats.goalWins = c.declareEach(sim.Group{ID: "win.goal", Title: "Win rate by the goal kept", Chart: sim.Intervals, Correlation: true},
		sim.Stat{ID: "win.goal.%s", Counting: sim.Wins}, len(c.goals), func(i int) entry { return c.goals[i].entry })
	c.stats.mapWins = c.declareEach(sim.Group{ID: "win.map", Title: "Win rate by the map kept", Chart: sim.Intervals, Correlation: true},
		sim.Stat{ID: "win.map.%s", Counting: sim.Wins}, len(c.maps), func(i int) entry { return c.maps[i].entry })
}

func (c *compiler) declareCards() {
	c.stats.commands = c.declareEach(sim.Group{ID: "command", Title: "Share of games in which each command card was played for its own orders", Usage: true},
		sim.Stat{ID: "command.%s.played", Counting: sim.Flag}, len(c.commands), func(i int) entry { return c.commands[i].entry })
	c.stats.loreCards = c.declareEach(sim.Group{ID: "lore_card", Title: "Share of games in which each lore card was played", Usage: true},
		sim.Stat{ID: "lore_card.%s.played", Counting: sim.Flag}, len(c.loreCards), func(i int) entry { return c.loreCards[i].entry })
	c.schema.Group(sim.Group{ID: "dice", Title: "Dice"})
	c.stats.heroicDice = c.schema.Stat(sim.Stat{ID: "dice.heroic", Label: "Dice that show heroic", Counting: sim.Rate})
}
