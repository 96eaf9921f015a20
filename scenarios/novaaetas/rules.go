package novaaetas

import (
	"cmp"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// rules is a compiled mission.
type rules struct {
	readings
	schema *sim.Schema
	stats  stats

	field    battlefield
	atlas    *atlas.Atlas
	prey     preyProfile
	party    []hero
	everyone sim.ActorSet
	seats    [maxHeroes]seatTerms
	deck     []card
	// preyScores is indexed by the cards drawn.
	preyScores [maxCards + 1]int
	// blows holds every Attack of the Prey: the Reaction Attack, then those on cards.
	blows []blow
	// held lists the gear and Skills in play, and abilities those of them that give an action.
	held, abilities []spec.Row
	// koLimit is how many KO Heroes lose the mission.
	koLimit int
	// calm takes the place of hazards once the last card is resolved.
	hazards, calm hazards
	successWays   *binomials
}

type preyProfile struct {
	name                            string
	health, controlArea, swiftness  int
	physicalDefense, psychicDefense int
	start, vampirism                int
	fate, reacts                    bool
	immune                          status
}

// readings are the user's answers to what the sources leave open.
type readings struct {
	pierce                     pierceReading
	injury                     injuryReading
	markedHits, advantagedDice int
	stunPreyTime, stunHeroAP   int
	shieldedWhole              bool
	// farMark is what the Mark adds to a claim from outside the Control Area.
	farMark                        int
	blessedAddsSuccess, burnLasts  bool
	pushProvokes, healSplits       bool
	vampirismOnCards, tacklePushes bool
	fateStopsTraits                bool
	lethalSymbol, burnSymbol       symbol
}

type pierceReading uint8

const (
	skipsResistance pierceReading = iota
	skipsShieldedToo
	skipsOneDie
)

type injuryReading uint8

const (
	injuryHarmless injuryReading = iota
	injuryCostsDie
	injurySlowsMoves
	injurySlowsTests
)

const koLimit = 3

func compile(sc *spec.Scenario) (sim.Rules, error) {
	var problems spec.Problems
	r := &rules{readings: compileReadings(sc), prey: compilePrey(sc), successWays: successWays()}
	r.compileDeck(sc, &problems)
	r.compileParty(sc, &problems)
	r.field = compileBattlefield(sc, len(r.party), &problems)
	if len(problems) > 0 {
		return nil, problems
	}
	r.koLimit = min(koLimit, len(r.party))
	r.assessAttacks()
	r.assessHazards()
	for i := range r.party {
		r.tabulate(sim.Actor(i))
	}
	r.tabulateSeats()
	r.atlas = r.chart()
	r.declare(sc)
	return r, nil
}

func compileReadings(sc *spec.Scenario) readings {
	return readings{
		pierce:             pierceReading(sc.Get(paramPierce).Index()),
		injury:             injuryReading(sc.Get(paramInjury).Index()),
		markedHits:         sc.Get(paramMarkedHits).Int(),
		advantagedDice:     sc.Get(paramAdvantagedDice).Int(),
		stunPreyTime:       sc.Get(paramStunPreyTime).Int(),
		stunHeroAP:         sc.Get(paramStunHeroAP).Int(),
		farMark:            rankMarked * kit.OneIf(sc.Get(paramMarkedAnywhere).Bool()),
		shieldedWhole:      sc.Get(paramShieldedWhole).Bool(),
		blessedAddsSuccess: sc.Get(paramBlessedSuccess).Bool(),
		burnLasts:          sc.Get(paramBurnLasts).Bool(),
		pushProvokes:       sc.Get(paramPushProvokes).Bool(),
		healSplits:         sc.Get(paramHealSplits).Bool(),
		vampirismOnCards:   !sc.Get(paramVampirismReactionsOnly).Bool(),
		tacklePushes:       sc.Get(paramTackle).Bool(),
		fateStopsTraits:    sc.Get(paramFateStopsTraits).Bool() && sc.Get(paramFate).Bool(),
		lethalSymbol:       symbols[sc.Get(paramLethalSymbol).Index()],
		burnSymbol:         symbols[sc.Get(paramBurnSymbol).Index()],
	}
}

func compilePrey(sc *spec.Scenario) preyProfile {
	p := preyProfile{
		name:            cmp.Or(sc.Get(paramPreyName).String(), "The Prey"),
		health:          sc.Get(paramPreyHealth).Int(),
		controlArea:     sc.Get(paramControlArea).Int(),
		swiftness:       sc.Get(paramPreySwiftness).Int(),
		physicalDefense: sc.Get(paramPhysicalDefense).Int(),
		psychicDefense:  sc.Get(paramPsychicDefense).Int(),
		start:           sc.Get(paramPreyStart).Int(),
		vampirism:       sc.Get(paramVampirism).Int(),
		fate:            sc.Get(paramFate).Bool(),
	}
	for _, name := range sc.Get(paramImmunities).List() {
		p.immune |= statusNamed(name.String())
	}
	return p
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return newState(r) }
