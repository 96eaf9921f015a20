package content

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// What a position can hold.
const (
	MaxPlayers      = 4
	MaxChapters     = 4
	MaxDruidsInPlay = 6
	MaxNemeses      = 8
	MaxFoes         = 48
	maxFactions     = 16
	MostHavens      = 9
	MaxFeats        = 32
	MaxDeck         = 64
	maxOmens        = 16
)

// Content is a compiled scenario, which all workers share.
type Content struct {
	Scenario *spec.Scenario
	InPlay   InPlay
	Settings
	Layout
	Dice

	// Code is all the card text, and Effects holds the arguments of its verbs.
	Code    *cards.Code
	Effects []Effect
	texts   []TextInfo
	// powers holds the parameters that have a stand-in's dice or rerolls to multiply.
	powers []*spec.Param
	// AetherReroll is a rule that is offered among the cards, once a Hero's dice lie.
	AetherReroll *cards.Card
	// LooseAwaits holds the moments that text waits for, other than a held card for its own holder, a face-up Quest
	// and a trigger that a card leaves behind.
	LooseAwaits cards.Moments
	// WatchfulQuests holds those that wait for a moment while they lie face up.
	WatchfulQuests Cards
	// Shifting holds the traits whose boosts turn on more than which cards a seat has face up.
	Shifting cards.Traits
	// HandlesDice says that some text turns or rerolls single dice.
	HandlesDice bool
	// TableAwaits and TableBoosted cover the standing text of face-up Quests and enemy cards.
	TableAwaits  cards.Moments
	TableBoosted cards.Traits

	Factions []Faction
	Heroes   []Hero
	Seating  Seating

	// These hold a card for each copy.
	Tiles  []Tile
	Items  []Item
	Quests []Quest
	Druids []Druid
	Events [MaxChapters][]Event
	Omens  []Omen

	NormalTiles, SeaTowerTiles Cards

	// Foes is indexed by [FoeID].
	Foes [NoFoe + 1]Foe
	// CardsOf holds each enemy's cards, Arch-Nemesis included, and DeckOf only its Legions or Hordes.
	CardsOf, DeckOf [2]Foes
	ArchNemeses     Foes
	// NemesisByRow follows the nemeses table.
	NemesisByRow []FoeID
}

// Settings holds the parameters that play consults.
type Settings struct {
	Players, Chapters, ActionPoints, DruidsInPlay int
	HavenPoints, GraveyardPoints, PointPrice      int
	CurseSupply, StartResources, CardLimit        int
	MutualKill                                    bool

	OmenPhase, RandomOmenPick, OmenModifiers bool
	OmenGoals                                Goals
	// Forcing says that the Forced Arch-Nemesis appear, whatever the Omens say.
	Forcing bool
	Forced  Foes

	NemesisActivations                                 Activations
	NemesisFallback, NemesisScores, NemesisGainsThreat bool
	NemesisPaysEnemy                                   bool
	KrakenStacks, KrakenCursesScore, KrakenLeavesHoles bool
	PointPerBasic, HomeRaisesHerd, HomeDefences        bool
}

// Activations says how often an Arch-Nemesis activates.
type Activations uint8

// The choices of nemesis.activations.
const (
	OncePerPhase Activations = iota
	OnceInAll
	OncePerToken
)

// Named is a row of a table, as reports and replays refer to it.
type Named struct {
	Name    string
	Row     int
	StandIn bool
}

type (
	// Card is one copy in a deck.
	Card uint8
	// Cards is a deck or a hand, in no order.
	Cards = kit.Set[Card]
)

// FirstCards returns a whole deck of n cards.
func FirstCards(n int) Cards { return 1<<n - 1 }

// Actor returns an enemy's number among those who score.
func (c *Content) Actor(side Side) sim.Actor { return sim.Actor(c.Players) + sim.Actor(side) }

// SideOf returns the enemy that an actor is.
func (c *Content) SideOf(enemy sim.Actor) Side { return Side(int(enemy) - c.Players) }

// compiler builds a Content, and gathers what is wrong with its scenario.
type compiler struct {
	*Content
	problems spec.Problems
	cards    *cards.Compiler
}

// Compile checks a scenario and returns its content.
func Compile(scenario *spec.Scenario) (*Content, error) {
	c := &compiler{Content: &Content{Scenario: scenario}}
	c.readSettings()
	c.readDice()
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.cards = cards.NewCompiler(Language, c.Players, &c.problems)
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
	c.readAetherReroll()
	c.finishCode()
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	c.selectInPlay()
	return c.Content, nil
}

func (c *compiler) readSettings() {
	c.Settings = Settings{
		Players:         c.number(paramPlayers),
		Chapters:        c.number(paramChapters),
		ActionPoints:    c.number(paramActionPoints),
		DruidsInPlay:    c.number(paramDruids),
		HavenPoints:     c.number(paramHavenPoints),
		GraveyardPoints: c.number(paramGravePoints),
		PointPrice:      c.number(paramPointPrice),
		CurseSupply:     c.number(paramCurseSupply),
		CardLimit:       c.number(paramCardLimit),
		StartResources:  c.difficulty("resources"),
		MutualKill:      c.on(paramMutualKill),

		OmenPhase:      c.on(paramOmenPhase),
		RandomOmenPick: c.Scenario.Get(paramOmenPick).String() == "random",
		OmenModifiers:  c.on(paramOmenModifiers),
		OmenGoals: Goals{Skulls: uint8(c.number(paramOmenSkulls)), Shields: uint8(c.number(paramOmenShields)),
			Bolts: uint8(c.number(paramOmenBolts)), Needed: uint8(c.number(paramOmenGoals))},

		NemesisActivations: Activations(c.Scenario.Get(paramActivations).Index()),
		NemesisFallback:    c.on(paramFallback),
		NemesisScores:      c.on(paramNemesisScores),
		NemesisGainsThreat: c.on(paramNemesisGrows),
		NemesisPaysEnemy:   c.on(paramEnemyBounty),
		KrakenStacks:       c.on(paramKrakenStacks),
		KrakenCursesScore:  c.on(paramKrakenScores),
		KrakenLeavesHoles:  c.on(paramKrakenVoid),
		PointPerBasic:      c.on(paramPointPerBasic),
		HomeRaisesHerd:     c.on(paramHomeHerd),
		HomeDefences:       c.on(paramHomeDefences),
	}
}

func (c *Content) number(p *spec.Param) int { return c.Scenario.Get(p).Int() }

func (c *Content) on(p *spec.Param) bool { return c.Scenario.Get(p).Bool() }

func (c *Content) rows(t *spec.Table) spec.Rows { return c.Scenario.Rows(t) }

func (c *compiler) difficulty(column string) int {
	return c.rows(tableDifficulties)[c.Scenario.Get(paramDifficulty).Index()].Get(column).Int()
}

func nameOf(row spec.Row, index int) Named { return Named{row.Name, index, row.StandIn()} }

func copiesOf(row spec.Row) int { return row.Get("copies").Int() }

// inBox reports whether this scenario has the set that a row comes in.
func (c *Content) inBox(row spec.Row) bool {
	return row.Get("set").String() == "core" || c.on(paramExpansion)
}

func (c *Content) hasCopiesInBox(row spec.Row) bool { return c.inBox(row) && copiesOf(row) > 0 }

func withCopies[T any](deck []T, one T, row spec.Row) []T {
	return append(deck, slices.Repeat([]T{one}, copiesOf(row))...)
}

// scaled returns a scaling parameter where the cells that it scales are stand-ins, and else 0.
func (c *compiler) scaled(row spec.Row, p *spec.Param, columns ...string) int {
	if row.StandInAt(columns...) {
		return c.number(p)
	}
	return 0
}

func (c *compiler) checkDeck(t *spec.Table, what string, size, fewest, most int) {
	if size < fewest || size > most {
		c.problems.Add(c.Scenario.WhereIs(t), "there are %d %s, but this scenario needs %d to %d; change the copies",
			size, what, fewest, most)
	}
}
