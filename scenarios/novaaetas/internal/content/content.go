package content

import (
	"cmp"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Numbers of the core rulebook, and limits of a scenario.
const (
	Sectors   = 12
	MaxThreat = 15
	// KOsToLose is for a party of at least as many.
	KOsToLose = 3

	MaxHeroes  = 4
	MaxCards   = 60
	MaxActions = 16 // of one Hero
	MaxHealth  = 30 // of a Hero
	MaxTime    = Sectors - 1
)

// HeroSet is a set of seats.
type HeroSet = kit.Set[sim.Actor]

// Content is a compiled scenario. It never changes.
type Content struct {
	Readings
	PreyCard PreyCard
	Party    []Hero
	Everyone HeroSet
	// KOLimit is how many KO Heroes lose the mission.
	KOLimit int
	Field   Battlefield
	Atlas   *atlas.Atlas

	// Code is all card text. Effects lists its verbs and costs, and effects has them by their places in it.
	Code             *cards.Code
	Effects, effects []Effect
	// Lasting says that some text has a trigger, a boost or a limit, and Scores that some changes points.
	Lasting, Scores bool
	// These are what the verbs can do.
	pushes           bool
	onHeroes, onPrey Status

	Deck []Card
	// TimeInDeck is the Time of the cards that are left, by the number drawn.
	TimeInDeck [MaxCards + 1]int
	// PreyAttacks holds the Reaction Attack as bots reckon with it, then those of all text.
	PreyAttacks []PreyAttack
	// LongestPush and WidestArea are those of any card. Only areas around the Prey count.
	LongestPush, WidestArea int

	Scenario *spec.Scenario
	InPlay   InPlay
	// CardNames lists the deck table's different names, and AbilityIDs all gear and then all Skills.
	CardNames, AbilityIDs []string
	// Abilities lists the gear and Skills in play that give an action.
	Abilities  spec.Rows
	PlainRolls []PlainRoll
}

// PreyCard is the Prey's profile.
type PreyCard struct {
	Name                            string
	Health, ControlArea, Swiftness  int
	PhysicalDefense, PsychicDefense int
	StartSector, Vampirism          int
	Fate, Reacts                    bool
	Immune                          Status
	// Reaction is nil unless the Prey Reacts.
	Abilities, Reaction *cards.Card
}

// Readings are the user's answers to what the sources leave open.
type Readings struct {
	Pierce                                       PierceReading
	Injury                                       InjuryReading
	MarkedHits, AdvantagedDice                   int
	StunPreyTime, StunHeroAP                     int
	MarkedAnywhere, ShieldedWhole, BurnLasts     bool
	BlessedAddsSuccess, PushProvokes, HealSplits bool
	VampirismOnCards, fateStopsTraits            bool
}

// PierceReading is what Pierce takes from the defender.
type PierceReading uint8

// The values of pierce.skips.
const (
	SkipsResistance PierceReading = iota
	SkipsShieldedToo
	SkipsOneDie
)

// InjuryReading is what an Injury costs a revived Hero.
type InjuryReading uint8

// The values of injury.effect.
const (
	InjuryHarmless InjuryReading = iota
	InjuryCostsDie
	InjurySlowsMoves
	InjurySlowsTests
)

// compiler collects all that is wrong with a scenario.
type compiler struct {
	*Content
	problems spec.Problems
	text     *cards.Compiler
}

// Compile returns the content of a scenario, or [spec.Problems].
func Compile(scenario *spec.Scenario) (*Content, error) {
	c := compiler{Content: &Content{Scenario: scenario}}
	c.readParams()
	c.text = cards.NewCompiler(Language, len(c.members()), &c.problems)
	c.readPreyText()
	c.readDeck()
	c.readParty()
	if c.finishText(); len(c.problems) == 0 {
		c.checkIdleText()
	}
	c.readMap()
	if len(c.problems) > 0 {
		return nil, c.problems
	}
	for seat := range c.Party {
		c.chartActions(&c.Party[seat])
	}
	c.chartBattlefield()
	return c.Content, nil
}

func (c *compiler) finishText() {
	c.text.HouseRules(c.Scenario, tableHouseRules, 0)
	if c.Code = c.text.Code(); len(c.problems) == 0 {
		c.readEffects()
	}
}

func (c *compiler) number(p *spec.Param) int { return c.Scenario.Get(p).Int() }
func (c *compiler) choice(p *spec.Param) int { return c.Scenario.Get(p).Index() }
func (c *compiler) on(p *spec.Param) bool    { return c.Scenario.Get(p).Bool() }

func (c *compiler) readParams() {
	c.Pierce, c.Injury = PierceReading(c.choice(paramPierce)), InjuryReading(c.choice(paramInjury))
	c.MarkedHits, c.MarkedAnywhere = c.number(paramMarkedHits), c.on(paramMarkedAnywhere)
	c.StunPreyTime, c.StunHeroAP = c.number(paramStunPreyTime), c.number(paramStunHeroAP)
	c.AdvantagedDice, c.BlessedAddsSuccess = c.number(paramAdvantagedDice), c.on(paramBlessedSuccess)
	c.ShieldedWhole, c.BurnLasts = c.on(paramShieldedWhole), c.on(paramBurnLasts)
	c.PushProvokes, c.HealSplits = c.on(paramPushProvokes), c.on(paramHealSplits)
	c.VampirismOnCards = !c.on(paramVampirismReactionsOnly)
	c.fateStopsTraits = c.on(paramFateStopsTraits) && c.on(paramFate)

	p := &c.PreyCard
	p.Name = cmp.Or(c.Scenario.Get(paramPreyName).String(), "The Prey")
	p.Health, p.ControlArea = c.number(paramPreyHealth), c.number(paramControlArea)
	p.Swiftness, p.StartSector = c.number(paramPreySwiftness), c.number(paramPreyStart)
	p.PhysicalDefense, p.PsychicDefense = c.number(paramPhysicalDefense), c.number(paramPsychicDefense)
	p.Vampirism, p.Fate = c.number(paramVampirism), c.on(paramFate)
	for _, name := range c.Scenario.Get(paramImmunities).List() {
		p.Immune |= statusNamed(name.String())
	}
}
