package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

type face uint8

const (
	strike face = iota
	cleave
	pierce
	morale
	loreFace
	heroic
	faceKinds

	dieSides = 6
)

var faceNames = [faceKinds]string{"strike", "cleave", "pierce", "morale", "lore", "heroic"}

// rules is a compiled scenario.
type rules struct {
	*geometry
	scenario *spec.Scenario
	schema   *sim.Schema
	stats    stats
	chances  *chances

	factions  []faction
	kinds     []unitKind
	armies    []army
	commands  []command
	loreCards []loreCard
	loreDecks []loreDeck
	maps      []halfMap
	goals     []goal

	// pairings lists the factions that may meet, by seat, and options what each may then bring.
	pairings    [][seats]uint8
	options     [seats][maxFactions]options
	commandDeck commandPile
	// loreAt has the lore cards of each timing.
	loreAt [enemyEliminated + 1]rowSet
	// affordable has the lore cards that so many tokens pay for.
	affordable [maxLoreCost + 1]rowSet
	// cardOrOne has each command card by its row, and orderOne at noCard.
	cardOrOne [noCard + 1]*command
	// copying has the command cards that copy the opponent's last.
	copying rowSet

	die [dieSides]face
	// sidesWith counts the sides of the die that show each face.
	sidesWith [faceKinds]int
	// baseDice and scoring go by the roller's kind, then by the target's or by the stance.
	baseDice [maxUnitKinds][maxUnitKinds]int8
	scoring  [maxUnitKinds][stances]sides
	// commitFace is the face that each ability takes.
	commitFace [firstTrait]face

	heralds, counterAbilities, terrainStopsRetreats, thirstAddsDie bool

	firstPlayer, scenarioDraw, fords                 int
	armyPoints, tentPoints, graveyardCost, mostSpare int
	commandDraw, commandHand                         int
	loreDraw, loreHand, secondLore                   int
	winningVP, maxRounds, tentVP                     int
	cureCost, graveyardLore, blightMarkers           int
}

// compiler turns a scenario into rules, and collects all that is wrong with it.
type compiler struct {
	*rules
	problems spec.Problems
	// trimmed names the built-in armies that changed values have put over their limits.
	trimmed []string
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c := compiler{rules: &rules{geometry: theBoard(), chances: theChances(), scenario: scenario}}
	c.readParams()
	c.readFactions()
	c.readUnits()
	c.readCommands()
	c.readLoreCards()
	c.readLoreDecks()
	c.readMaps()
	c.readGoals()
	c.readArmies()
	if len(c.problems) == 0 {
		c.readSeating()
	}
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.tabulateDice()
	c.declareSchema()
	return c.rules, nil
}

func (c *compiler) number(p *spec.Param) int { return c.scenario.Get(p).Int() }
func (c *compiler) on(p *spec.Param) bool    { return c.scenario.Get(p).Bool() }

func (c *compiler) readParams() {
	c.heralds, c.counterAbilities, c.terrainStopsRetreats = c.on(paramHeralds), c.on(paramCounterAbilities), c.on(paramTerrainStops)
	c.thirstAddsDie = c.scenario.Get(paramBloodthirst).String() == "extra_die"
	c.firstPlayer = c.scenario.Get(paramFirstPlayer).Index() - 1
	c.scenarioDraw, c.fords = c.number(paramScenarioDraw), c.number(paramFords)
	c.armyPoints, c.tentPoints = c.number(paramArmyPoints), c.number(paramTentPoints)
	c.graveyardCost, c.mostSpare = c.number(paramGraveyardCost), c.number(paramUnspentLore)
	c.commandHand = c.number(paramCommandHand)
	if c.commandDraw = c.number(paramCommandDraw); c.commandDraw == usualCommandDraw {
		// A larger hand takes effect without a second setting.
		c.commandDraw = max(c.commandDraw, c.commandHand)
	}
	c.loreDraw, c.loreHand, c.secondLore = c.number(paramLoreDraw), c.number(paramLoreHand), c.number(paramSecondLore)
	c.winningVP, c.maxRounds, c.tentVP = c.number(paramWinningVP), c.number(paramMaxRounds), c.number(paramTentVP)
	c.cureCost, c.graveyardLore = c.number(paramCureCost), c.number(paramGraveyardLore)
	c.blightMarkers = seats * maxUnits
	if c.on(paramBlightLimited) {
		c.blightMarkers = c.number(paramBlightMarkers)
	}
	for i, shown := range c.scenario.Get(paramDie).Ints() {
		c.die[i] = face(shown)
		c.sidesWith[shown]++
	}
	for use := range firstTrait {
		c.commitFace[use] = heroic
		if int(use) < len(paramIcons) && paramIcons[use] != nil {
			c.commitFace[use] = face(c.scenario.Get(paramIcons[use]).Index())
		}
	}
	c.commitFace[venom] = loreFace
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return r.newState() }

func (r *rules) newState() *state { return &state{rules: r, geometry: r.geometry} }

// entry is what every compiled row keeps of its table row.
type entry struct {
	id, name string
	standIn  bool
	// used says that the row can come into play in this scenario, and so has stats.
	used bool
}

func entryOf(row spec.Row) entry { return entry{id: row.ID, name: row.Name, standIn: row.StandIn()} }

// rowSet is a set of up to 64 rows of a table.
type rowSet = kit.Set[uint8]

func rowSetOf(list spec.Value) rowSet {
	var set rowSet
	for _, row := range list.Ints() {
		set |= 1 << row
	}
	return set
}
