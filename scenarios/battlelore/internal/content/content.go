package content

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Face is a result of the combat die.
type Face uint8

// The faces.
const (
	Strike Face = iota
	Cleave
	Pierce
	Morale
	Lore
	Heroic
	Faces

	DieSides = 6
)

// FaceNames spells the faces.
var FaceNames = []string{"strike", "cleave", "pierce", "morale", "lore", "heroic"}

// Places in the tables.
type (
	// FactionID is a row of factions.
	FactionID uint8
	// KindID is a row of units.
	KindID uint8
	// CardID is a row of commands or of lore.
	CardID uint8
	// RowID is a row of armies, lore_decks, maps or goals.
	RowID uint8
)

// Entry is what every compiled row keeps of its table row.
type Entry struct {
	ID, Name string
	StandIn  bool
}

func entryOf(row spec.Row) Entry { return Entry{row.ID, row.Name, row.StandIn()} }

// Content is a compiled scenario. It never changes.
type Content struct {
	Scenario *spec.Scenario
	InPlay   InPlay

	Factions  []Faction
	Kinds     []UnitKind
	Armies    []Army
	Commands  []Command
	LoreCards []LoreCard
	LoreDecks []LoreDeck
	Maps      []HalfMap
	Goals     []Goal

	// Code is all card text. TextScores says whether any but a goal's gives or takes VP.
	Code       *cards.Code
	TextScores bool
	Boosts     Boosts
	hits       map[*cards.Instruction]kit.Set[Face]

	// Pairings lists the factions that may meet, by seat, and Options what each may then bring.
	Pairings    [][board.Seats]FactionID
	Options     [board.Seats][MaxFactions]Options
	CommandDeck CommandPile
	// CommandsHaveText says whether any command card has a Rest.
	CommandsHaveText bool
	// LoreAt has the lore cards of each timing, and LoreFor those that so many tokens pay for.
	LoreAt  [Timings]kit.Set[CardID]
	LoreFor [MaxLoreCost + 1]kit.Set[CardID]

	Die [DieSides]Face
	// SidesWith counts the sides of the die that show each face.
	SidesWith [Faces]int
	// CommitFace is the face that each ability takes.
	CommitFace [Commits]Face

	Heralds, CounterAbilities, TerrainStopsRetreats, BloodthirstAddsDie, BlightLimited bool

	// FirstPlayer and Featured are -1 for none.
	FirstPlayer, Featured, ScenarioDraw, Fords         int
	ArmyPoints, TentPoints, GraveyardCost, UnspentLore int
	CommandDraw, CommandLimit                          int
	LoreDraw, LoreLimit, SecondLore                    int
	WinningVP, MaxRounds, TentVP                       int
	PlaguelandsCost                                    int
	CureCost, GraveyardLore, BlightMarkers             int
}

// compiler collects all that is wrong with a scenario.
type compiler struct {
	*Content
	problems spec.Problems
	text     *cards.Compiler
}

// Compile returns the content of a scenario, or [spec.Problems].
func Compile(scenario *spec.Scenario) (*Content, error) {
	c := compiler{Content: &Content{Scenario: scenario}}
	c.text = cards.NewCompiler(Language, board.Seats, &c.problems)
	c.readParams()
	c.readDie()
	c.readFactions()
	c.readUnits()
	c.readCommands()
	c.readLoreCards()
	c.readLoreDecks()
	c.readMaps()
	c.readGoals()
	c.finishText()
	c.readArmies()
	if len(c.problems) == 0 {
		c.readSeating()
	}
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.findInPlay()
	return c.Content, nil
}

func (c *compiler) number(p *spec.Param) int { return c.Scenario.Get(p).Int() }
func (c *compiler) on(p *spec.Param) bool    { return c.Scenario.Get(p).Bool() }

func (c *compiler) readParams() {
	c.Heralds, c.CounterAbilities = c.on(paramHeralds), c.on(paramCounterAbilities)
	c.TerrainStopsRetreats, c.BlightLimited = c.on(paramTerrainStops), c.on(paramBlightLimited)
	c.BloodthirstAddsDie = c.Scenario.Get(paramBloodthirst).String() == "extra_die"
	c.FirstPlayer, c.Featured = c.Scenario.Get(paramFirstPlayer).Index()-1, c.Scenario.Get(paramFeatured).Index()
	c.ScenarioDraw, c.Fords = c.number(paramScenarioDraw), c.number(paramFords)
	c.ArmyPoints, c.TentPoints = c.number(paramArmyPoints), c.number(paramTentPoints)
	c.GraveyardCost, c.UnspentLore = c.number(paramGraveyardCost), c.number(paramUnspentLore)
	c.CommandDraw, c.CommandLimit = c.number(paramCommandDraw), c.number(paramCommandHand)
	if c.CommandDraw == usualCommandDraw {
		// A larger hand takes effect without a second setting.
		c.CommandDraw = max(c.CommandDraw, c.CommandLimit)
	}
	c.LoreDraw, c.LoreLimit, c.SecondLore = c.number(paramLoreDraw), c.number(paramLoreHand), c.number(paramSecondLore)
	c.WinningVP, c.MaxRounds, c.TentVP = c.number(paramWinningVP), c.number(paramMaxRounds), c.number(paramTentVP)
	c.CureCost, c.GraveyardLore = c.number(paramCureCost), c.number(paramGraveyardLore)
	c.BlightMarkers, c.PlaguelandsCost = c.number(paramBlightMarkers), c.number(paramPlaguelandsCost)
}

func (c *compiler) readDie() {
	for side, face := range c.Scenario.Get(paramDie).Ints() {
		c.Die[side] = Face(face)
		c.SidesWith[face]++
	}
	for use, icon := range paramIcons {
		c.CommitFace[use] = Heroic
		if icon != nil {
			c.CommitFace[use] = Face(c.Scenario.Get(icon).Index())
		}
	}
	c.CommitFace[Poison] = Lore
}
