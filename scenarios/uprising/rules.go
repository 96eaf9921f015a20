package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// What the state can hold.
const (
	maxPlayers      = 4
	maxChapters     = 4
	maxHexes        = 48
	maxFactions     = 16
	maxHavens       = 9
	maxFeats        = 32
	maxDeck         = 64
	maxFoes         = 48
	maxNemeses      = 8
	maxOmens        = 16
	maxDruidsInPlay = 6
	// trackLength is the highest Threat that has dice of its own.
	trackLength = 7
)

// side is one of the two enemies.
type side uint8

const (
	empire side = iota
	chaos
)

func (sd side) rival() side { return 1 - sd }

type terrain uint8

const (
	iceWaste terrain = iota
	woods
	highlands
	marshes
	badlands
)

type attribute uint8

const (
	might attribute = iota
	magic
	leadership
	guile
	noAttribute
	// heroRoll stands where a reward names a roll instead of an attribute.
	heroRoll
)

// attributes holds a byte for each attribute, so that they add with +.
type attributes uint32

func pointsOf(a attribute, n int) attributes { return attributes(n) << (8 * a) }

func (all attributes) of(a attribute) int { return int(uint8(all >> (8 * a % 32))) }

func (all attributes) total() int { return int(all * 0x01010101 >> 24) }

// limit says how often a power can fire.
type limit uint8

const (
	perRound limit = iota
	perCombat
	unlimited
)

// rules is a compiled scenario.
type rules struct {
	settings
	layout
	schema *sim.Schema
	stats  stats
	plans  planMemo

	dice [maxDice]dieRules
	// diceCount is how many of dice are used, and attributeDice the kinds that each attribute may roll.
	diceCount     int
	attributeDice [noAttribute]pool
	// means is indexed by whether the hex is Marshes.
	means  [2]diceMeans
	tables *meanTables
	steps  []step
	// cardTexts holds each effect as it was written, by its first step, for replays.
	cardTexts map[stepID]cardText
	// These steps are the placements that the rules themselves call for.
	spillGarrison, callLegion, callHorde stepID

	tiles                 []tileRules
	tileDeck, seaTowerSet cards
	factions              []factionRules
	heroes                []heroRules
	seating               seating
	items                 []itemRules
	quests                []questRules
	druids                []druidRules
	events                [maxChapters][]eventRules

	foes []foeRules
	// sides holds each enemy's cards, Arch-Nemesis included, and minions only its Legions or Hordes.
	sides, minions [2]foes
	archNemeses    foes
	// nemeses lists the Arch-Nemesis by row.
	nemeses             []foeID
	garrison, skeletons foeRules
	// fighters finds the rules of every fighter.foe. Those of a player's Units are blank.
	fighters          [noFoe + 1]*foeRules
	towerDie, wallDie pool
	omens             []omenRules
}

// settings holds the parameters that play consults.
type settings struct {
	players, chapters, actionPoints, druidsInPlay int
	havenPoints, gravePoints, pointPrice          int
	curseSupply, startResources                   int
	mutualKill                                    bool

	omenPhase, randomPick, omenModifiers   bool
	omenGoals                              goals
	forcing                                bool
	forced                                 foes
	activations                            int
	fallback, nemesisScores, nemesisGrows  bool
	krakenStacks, krakenScores, krakenVoid bool
	pointPerBasic, homeHerd, homeDefences  bool
}

// named is a row as reports and replays refer to it.
type named struct {
	name    string
	row     int
	standIn bool
}

type tileRules struct {
	named
	terrain terrain
	points  int
	// mountains has a bit for each of kit.Directions.
	mountains uint8
	effect    stepID
}

// defenceRule says how a faction gets Walls and Towers.
type defenceRule uint8

const (
	defencesBought defenceRule = iota
	defencesWithHaven
	defencesNever
)

type factionRules struct {
	named
	home                   tileRules
	command, haven         price
	havens, herd           int
	defences               defenceRule
	spacedHavens, taxation bool
	production             [maxHavens + 1]stock
	units                  []unitRules
	// roster is every Unit in the box. The others are masks of kinds.
	roster, basics, riders army
	// shooters are those that roll in Archery on each terrain.
	shooters [terrainCount]army
	heroes   []uint8
	// dice holds the dice of the two kinds of Unit in each byte of an army.
	dice [maxKinds / 2][256]pool
}

type unitRules struct {
	named
	die   die
	price price
	cost  int
	// punch is its die's mean Skulls and Shields, in hundredths.
	punch int
	// shot is its punch again if it is an Archer.
	shot, punchPerCost int
}

type heroRules struct {
	named
	faction    int
	attributes attributes
	feats      []featRules
	starting   cards
}

// perks is what Feats and Items give.
type perks struct {
	archery, clash, hero pool
	rerolls              int16
	attributes           attributes
	produce              stock
}

type featRules struct {
	named
	perks  perks
	worth  worth
	effect stepID
}

type itemRules struct {
	named
	copies    cards
	cost      int
	attribute attribute
	needs     int8
	perks     perks
	worth     worth
}

type questRules struct {
	named
	copies         cards
	goals          goals
	points         int
	solved, failed stepID
}

// aetherCondition is what a Druid counts at Refresh. The order is that of the aether_when column.
type aetherCondition uint8

const (
	whenEnemyLeads aetherCondition = iota
	whenLegions
	whenHordes
	whenUnarmed
	whenBehindEmpire
	whenBehindChaos
	whenCurses
	whenSkeletons
	whenGarrisons
)

type druidRules struct {
	named
	power   stepID
	limit   limit
	when    aetherCondition
	atLeast int
}

type eventRules struct {
	named
	threat      uint8
	top, bottom stepID
}

// foeRules describes a Legion, a Horde or an Arch-Nemesis; Garrisons and Skeletons use only its dice.
type foeRules struct {
	named
	traits
	side               side
	arch               bool
	initiative, points int
	bonus              attribute
	threat             uint8
	// dice is indexed by round (Archery or Clash) and Threat.
	dice                                             [2][trackLength + 1]pool
	entry, activation, godpower, onDeath, onRetarget stepID
	limit                                            limit
	// firepower is indexed by terrain and Threat.
	firepower [terrainCount][trackLength + 1]firepower
}

type traits struct {
	copies, everywhere, noShields, noBolts, noArchery, flies, isCurses bool
	inBadlands, onTarget, onSettlement                                 pool
	rerolls                                                            int
}

type omenRules struct {
	named
	nemesis foeID
	number  int
	effect  stepID
	// rule is the ledger's line for this Omen, if ruled says that it has one.
	rule  spec.RuleID
	ruled bool
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State {
	return &state{rules: r}
}

// actor returns an enemy's number among those who score.
func (r *rules) actor(sd side) sim.Actor { return sim.Actor(r.players) + sim.Actor(sd) }
