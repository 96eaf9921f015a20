package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// model is a Hero or the Prey on the Battlefield.
type model struct {
	// token is the absolute time, in Sectors, of the model's place on the Horologium.
	token, wounds, armour int
	at                    grid.Square
	statuses              status
	threat, injuries      uint8
}

type ending uint8

const (
	stillOn ending = iota
	preyDefeated
	heroesKO
	deckOut
)

// position is all that changes in a mission. It is flat, so one assignment copies it.
type position struct {
	// Each Hero has a stream for their own actions and one for defence.
	actionDice, defenceDice [maxHeroes]sim.Rand

	heroes           [maxHeroes]model
	prey             model
	standing, marked sim.ActorSet
	now              int
	drawn            uint8
	ending           ending

	// The activation in progress.
	active sim.Actor
	ap     int
	// Injuries can raise the AP of a step from 1, and those of an attack or a heal by testSurcharge.
	stepCost, testSurcharge int
	activating, hasSpent    bool
	used                    actionSet
	// target is the Target of the card in progress, and offered the players' answer to a tie.
	target, offered sim.ActorSet
	// cardWounds counts what the card in progress has inflicted.
	cardWounds int
	resolving  bool

	asking     question
	candidates sim.ActorSet
	heading    moveKind
	// action is the one that asks for Dashes or a patient, and cures what a split heal has left to give.
	action, cures uint8
	test          test
	pending       agenda

	// taken is 1 where a model or scenery is. Move models with place, which keeps it.
	taken [grid.Squares]uint8
}

type state struct {
	position
	rules *rules
	rec   *sim.Recorder
	// profile is the active Hero's card.
	profile *hero
	// hasFired marks the rules that have, and scored is the Prey's Wounds as last given to rec.
	hasFired [maxRules]bool
	scored   int
	// These are worked out from the position for the pending decision. No decision has 256 moves.
	outlook outlook
	// pricedBy is the receiver whose prices are up to date, from the choice of a heading to that of its square.
	pricedBy *sim.Facts
	prices   [maxHeroes]prices
	// uses counts the moves that use gear or a Skill, which come first.
	uses    uint8
	decider sim.Actor
	offers  uint8
	moves   [256]sim.Move
	routes  routes
}

func newState(r *rules) *state {
	return &state{rules: r, profile: &r.party[0], routes: routes{list: make([]atlas.Route, 0, grid.Squares)}}
}

// hero returns the active Hero.
func (s *state) hero() *model { return &s.heroes[s.active%maxHeroes] }

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.setUp(luck, rec)
	return s.playOn()
}

func (s *state) setUp(luck sim.Luck, rec *sim.Recorder) {
	r := s.rules
	s.position, s.rec = position{standing: r.everyone}, rec
	s.hasFired, s.scored = [maxRules]bool{}, 0
	s.forget()
	s.Redeal(0, luck)
	s.prey = model{at: r.field.preyStart, token: r.prey.start}
	s.taken = r.field.scenery
	s.taken[s.prey.at] = 1
	for i := range r.party {
		s.heroes[i] = model{at: r.field.heroStarts[i], armour: r.party[i].resistance}
		s.taken[s.heroes[i].at] = 1
	}
	if rec.Narrating() {
		s.sayBoard()
	}
	rec.StartRound()
}

// fire records that a rule changed the game. It is kept out of line, since it is large and mostly rare.
//
//go:noinline
func (s *state) fire(rule spec.RuleID) {
	s.hasFired[rule%maxRules] = true
	s.rec.Rule(rule)
}

// routine fires a rule that applies all the time. A replay mentions it only once.
func (s *state) routine(rule spec.RuleID) {
	if !s.hasFired[rule%maxRules] {
		s.fire(rule)
	}
}

// Outcome scores every seat with the Wounds on the Prey, and the Prey with its way through the deck.
func (s *state) Outcome() sim.Outcome {
	seats := len(s.rules.party)
	o := sim.Outcome{Rounds: int32(s.drawn) + 1}
	for seat := range seats {
		o.Scores[seat] = int32(s.prey.wounds)
	}
	o.Scores[seats] = int32(s.preyScore())
	switch s.ending {
	case preyDefeated:
		o.WinTogether(sim.FirstActors(seats))
	case heroesKO, deckOut:
		o.WinTogether(sim.Only(sim.Actor(seats)))
	case stillOn:
	}
	return o
}

// preyScore is on the scale of the Prey's Health, which it reaches when the Heroes lose.
func (s *state) preyScore() int {
	if s.ending == heroesKO || s.ending == deckOut {
		return s.rules.prey.health
	}
	return s.rules.preyScores[s.drawn]
}

func (s *state) CopyFrom(other sim.State) {
	s.position, s.rec = other.(*state).position, nil
	s.profile = &s.rules.party[s.active]
	s.forget()
}

// Redeal has only the dice to replace: the deck is never shuffled, so its order is no secret.
func (s *state) Redeal(_ sim.Actor, luck sim.Luck) {
	for i := range maxHeroes {
		s.actionDice[i], s.defenceDice[i] = luck.Stream(sim.Purpose(i)), luck.Stream(sim.Purpose(maxHeroes+i))
	}
}

// forget drops all that was worked out from the position, after a change beyond the active Hero's own.
func (s *state) forget() { s.outlook.known, s.routes.known, s.pricedBy = unknown, false, nil }
