package uprising

import (
	"math"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// outlook is what a player reads off the table before a decision. Survey fills in the parts that the
// question needs.
type outlook struct {
	task
	seat    sim.Actor
	player  *player
	faction *factionRules
	// scorings counts those still to come, this Chapter's included.
	scorings int
	// apLeft is what the seat has once the action in hand is paid for.
	apLeft int
	// resources is the fact that they count towards in this Chapter.
	resources sim.Fact
	// ahead is how far each seat is set to finish above the trailing one.
	ahead     [maxPlayers]int
	needs     needs
	shortfall shortfall
	stranded  int

	hostile, cardHexes hexes
	// armyReach is where the seat's stacks can strike, and heroReach where its Hero can follow them.
	armyReach, heroReach hexes
	// prey are the enemies that can be attacked, and hiddenPrey those in reach on hexes still to be explored.
	prey, hiddenPrey hexes
	// commands is how many the seat has the Food for, up to two, and commandCost the resources that one takes.
	commands, commandCost int
	leader                side
	settling
	menace
	prospects
	departure departure
	exchange  exchange

	// nearHavens holds the hexes within 0 to 3 steps of a Haven.
	nearHavens [4]hexes
}

func (s *state) Survey(f *sim.Facts) {
	o, t := &s.outlook, s.pending.top()
	if seat := t.seat(); seat != o.seat || o.player == nil || o.faction != s.faction(seat) {
		o.seat, o.player, o.faction = seat, &s.seats[seat], s.faction(seat)
		o.prospects.forget()
	}
	o.task, o.scorings = t, s.rules.chapters-max(1, int(s.chapter))+1
	o.apLeft = int(o.player.ap) - kit.OneIf(t.job() == askAction)
	o.resources = factResources + sim.Fact(kit.OneIf(s.lastChapter()))
	switch t.job() {
	case askAction, askMuster:
		s.surveyEnemies()
		s.surveyReach()
	case askBuild:
		s.surveyEnemies()
		s.surveyNeeds()
	case askUnitSite:
		s.surveyEnemies()
		s.surveySites()
	case askResource, askBarter:
		s.surveyNeeds()
	case askOffer:
		s.surveyRace()
		s.surveyNeeds()
	case askPlace, askEffectHex, askStep, askGroupStep:
		s.surveyRace()
		s.surveyHavens()
	case askPower:
		s.surveyRace()
		s.surveyExchange()
	case askCasualty, askOrientation, askDiscard:
	default:
		s.surveyRace()
	}
	if f.Detailed() {
		s.surveyPosition(f)
	}
}

func (s *state) surveyPosition(f *sim.Facts) {
	seat, p := s.outlook.seat, s.outlook.player
	lowest, _ := s.playerScores()
	f.Add(factRound, int(s.chapter))
	f.Add(factLead, int(s.scores[seat])-s.bestEnemyScore())
	f.Name(factFaction, int(p.faction))
	f.Name(factHero, int(p.hero))
	f.Add(factTableLead, lowest-s.bestEnemyScore())
	f.Add(factChaptersLeft, s.outlook.scorings-1)
	f.Add(factAP, int(p.ap))
	f.Add(factSalt, int(p.stock[salt]))
	f.Add(factPlunder, int(p.stock[plunder]))
	f.Add(factFood, int(p.stock[food]))
	f.Add(factHavens, int(p.havenCount))
	f.Add(factUnits, p.fielded(s.outlook.faction).size())
}

func (p *player) fielded(f *factionRules) army {
	return f.roster - p.reserve - p.removed - p.buried[empire] - p.buried[chaos]
}

// scoringsAhead leaves out this Chapter's Scoring once it is over.
func (o *outlook) scoringsAhead() int {
	return o.scorings - kit.OneIf(o.job() == askPoints) - kit.OneIf(o.job() == askOmen)
}

// surveyRace works out where the players would finish if the map stayed as it is.
func (s *state) surveyRace() {
	o, lowest := &s.outlook, math.MaxInt32
	perHaven := o.scoringsAhead() * s.rules.havenPoints
	for seat := range min(s.rules.players, maxPlayers) {
		o.ahead[seat] = int(s.scores[seat]) + perHaven*int(s.seats[seat].havenCount)
		lowest = min(lowest, o.ahead[seat])
	}
	a := &o.ahead
	a[0], a[1], a[2], a[3] = a[0]-lowest, a[1]-lowest, a[2]-lowest, a[3]-lowest
}

// empireAhead returns how far the Empire is set to finish above Chaos.
func (s *state) empireAhead() int {
	income := s.garrisoned.Len() + 2*(s.inPlay&s.rules.sides[empire]).Len() - s.inPlay.Len() - int(s.curseCount)
	return s.enemyScore(empire) - s.enemyScore(chaos) + s.outlook.scoringsAhead()*income
}

func (s *state) leadingEnemy() side { return side(kit.OneIf(s.empireAhead() < 0)) }

// surveyEnemies works out all that holds until the menace is forgotten.
func (s *state) surveyEnemies() {
	if o := &s.outlook; o.watched == 0 {
		o.hostile, o.cardHexes, o.leader = s.hostile(), s.cardHexes(), s.leadingEnemy()
		o.prey = o.hostile & s.explored &^ kit.Only(s.rules.capital)
		s.surveyRace()
		s.surveyMenace()
		o.prospects.forget()
	}
}

// surveyReach works out what the seat's Hero and armies can get to.
func (s *state) surveyReach() {
	o, p := &s.outlook, s.outlook.player
	var reach hexes
	for h := range p.camps.All {
		if s.unitsAt(h) > 1 {
			reach |= s.reach(h, false)
		}
	}
	o.armyReach, o.heroReach = reach, s.reach(p.heroAt, false)
	o.departure.camps = 0
	o.hiddenPrey = o.hostile & reach &^ (s.explored | s.cursed)

	cost, larder := int(o.faction.command.fixed[food]), p.stock.most(food)
	o.commands = kit.OneIf(larder >= cost) + kit.OneIf(larder >= 2*cost)
	o.commandCost = p.stock.outlay(food, cost)
	s.surveySites()
	s.surveySettling()
}

// canCommand reports whether the deciding seat has the AP and Food for some Commands after this action.
func (o *outlook) canCommand(apBetween, commands int) bool {
	return o.apLeft > apBetween && o.commands >= commands
}

func (s *state) surveyHavens() {
	var one, two, three hexes
	for h := range s.havens.All {
		near := &s.rules.crowFlies[h].rings
		one, two, three = one|near[1], two|near[2], three|near[3]
	}
	s.outlook.nearHavens = [...]hexes{s.havens, one, two, three}
}

// needs is the Plunder and the Food that a usual Chapter of actions takes.
type needs struct{ plunder, food int }

func (s *state) surveyNeeds() {
	o := &s.outlook
	held := o.player.stock.purse()
	o.needs, o.stranded = s.needsOf(o.seat), o.faction.stranded(held)
	o.shortfall = o.needs.shortfall(held)
}

func (s *state) needsOf(seat sim.Actor) needs {
	const havensPerChapter, commandsPerChapter = 2, 4
	p, f := &s.seats[seat], s.faction(seat)
	return needs{int(f.haven.fixed[plunder]) * min(havensPerChapter, f.havens-int(p.havenCount)),
		int(f.command.fixed[food]) * min(commandsPerChapter, int(p.ap))}
}
