package uprising

import (
	"slices"
	"strings"
	"unicode"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// compiler builds rules from a scenario and gathers what is wrong with it.
type compiler struct {
	*rules
	scenario *spec.Scenario
	problems spec.Problems
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c := &compiler{rules: &rules{steps: make([]step, 1, 512), cardTexts: map[stepID]cardText{}}, scenario: scenario}
	c.readSettings()
	if c.readDice(); len(c.problems) > 0 {
		return nil, c.problems
	}
	c.spillGarrison = c.addStep(step{op: opPlace, n: 1, piece: garrisonPiece, where: atEmptyNoX})
	c.callLegion = c.addStep(step{op: opPlace, n: 1, piece: legionPiece, where: atCapital})
	c.callHorde = c.addStep(step{op: opPlace, n: 1, piece: hordePiece, where: atEmpty})
	c.readMap()
	c.readTiles()
	c.readFactions()
	c.readHeroes()
	c.readSeating()
	c.readItems()
	c.readQuests()
	c.readDruids()
	c.readEvents()
	c.readFoes()
	c.readOmens()
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.declareSchema()
	return c.rules, nil
}

func (c *compiler) number(p *spec.Param) int { return c.scenario.Get(p).Int() }

func (c *compiler) on(p *spec.Param) bool { return c.scenario.Get(p).Bool() }

func (c *compiler) readSettings() {
	c.settings = settings{
		players: c.number(paramPlayers), chapters: c.number(paramChapters), actionPoints: c.number(paramActionPoints),
		druidsInPlay: c.number(paramDruids), havenPoints: c.number(paramHavenPoints), gravePoints: c.number(paramGravePoints),
		pointPrice: c.number(paramPointPrice), curseSupply: c.number(paramCurseSupply), mutualKill: c.on(paramMutualKill),
		startResources: c.difficulty().Get("resources").Int(),

		omenPhase: c.on(paramOmenPhase), randomPick: c.scenario.Get(paramOmenPick).String() == "random", omenModifiers: c.on(paramOmenModifiers),
		omenGoals: goals{skulls: uint8(c.number(paramOmenSkulls)), shields: uint8(c.number(paramOmenShields)),
			bolts: uint8(c.number(paramOmenBolts)), needed: uint8(c.number(paramOmenGoals))},
		activations: c.scenario.Get(paramActivations).Index(),
		fallback:    c.on(paramFallback), nemesisScores: c.on(paramNemesisScores), nemesisGrows: c.on(paramNemesisGrows),
		krakenStacks: c.on(paramKrakenStacks), krakenScores: c.on(paramKrakenScores), krakenVoid: c.on(paramKrakenVoid),
		pointPerBasic: c.on(paramPointPerBasic), homeHerd: c.on(paramHomeHerd), homeDefences: c.on(paramHomeDefences),
	}
}

func (c *compiler) difficulty() spec.Row {
	return c.scenario.Rows(tableDifficulties)[c.scenario.Get(paramDifficulty).Index()]
}

func nameOf(row spec.Row, index int) named { return named{row.Name, index, row.StandIn()} }

// copiesOf returns how many of a row with a "set" column are in this scenario.
func (c *compiler) copiesOf(row spec.Row) int {
	if row.Get("set").String() == "expansion" && !c.on(paramExpansion) {
		return 0
	}
	return row.Get("copies").Int()
}

// scaled returns a scaling parameter where the cells that it scales are stand-ins, and else the neutral value.
func (c *compiler) scaled(row spec.Row, p *spec.Param, neutral int, columns ...string) int {
	if row.StandInAt(columns...) {
		return c.number(p)
	}
	return neutral
}

// whereIs returns a place to name in a problem with a table as a whole.
func (c *compiler) whereIs(t *spec.Table) spec.Where {
	if rows := c.scenario.Rows(t); len(rows) > 0 {
		return spec.Where{File: rows[0].Where.File}
	}
	return spec.Where{Field: t.Name}
}

func (c *compiler) readDice() {
	rows := c.scenario.Rows(tableDice)
	c.diceCount = len(rows)
	for i, row := range rows {
		d := &c.dice[i]
		d.name, d.inMarshes = row.ID, die(row.Get("in_marshes").Index())
		letter := []rune(strings.ToUpper(row.Get("letter").String()))
		if len(letter) != 1 || !unicode.IsLetter(letter[0]) || c.dieWith(letter[0]) >= 0 {
			c.problems.Add(row.Get("letter").Where, "a die needs one letter that no other die has")
			continue
		}
		d.letter = letter[0]
		for side, column := range faceColumns() {
			var shown [3]int16
			for _, symbol := range row.Get(column.Name).Ints() {
				shown[symbol]++
			}
			d.faces[side] = faceOf(symbols{shown[0], shown[1], shown[2]})
			d.blanks += kit.OneIf(d.faces[side] == 0)
			d.sixths = symbols{d.sixths.skulls + shown[0], d.sixths.shields + shown[1], d.sixths.bolts + shown[2]}
		}
		if d.sixths.skulls == 0 {
			c.problems.Add(row.Where, "the %s die shows no Skull, so a combat might never end; put one on a face", row.ID)
		}
		if a := attribute(row.Get("attribute").Index()); a != noAttribute {
			c.attributeDice[a] += diceOf(die(i), 1)
		}
	}
	for a, dice := range c.attributeDice {
		if dice == 0 || dice.size() > 1 && attribute(a) != guile {
			c.problems.Add(c.whereIs(tableDice), "%d dice have the attribute %s; give it to one (Guile may have several)", dice.size(), attributeNames[a])
		}
	}
	if len(c.problems) == 0 {
		c.prepareMeans()
		c.readTroops()
	}
}

func (c *compiler) dieWith(letter rune) int {
	return slices.IndexFunc(c.dice[:c.diceCount], func(d dieRules) bool { return d.letter == letter })
}

// pool reads dice that are written as letters.
func (c *compiler) pool(text string, where spec.Where) pool {
	var dice pool
	for _, letter := range strings.ToUpper(strings.Join(strings.Fields(text), "")) {
		d := c.dieWith(letter)
		if d < 0 {
			c.problems.Add(where, "no die has the letter %q; use those in the dice table", letter)
			break
		}
		if dice.size() == maxPool {
			c.problems.Add(where, "more than %d dice are listed; list at most that many", maxPool)
			break
		}
		dice += diceOf(die(d), 1)
	}
	return dice
}
