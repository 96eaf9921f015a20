package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// model is a Hero or the Prey on the Battlefield.
type model struct {
	// token is the absolute time, in Sectors, of the model's place on the Horologium.
	token, wounds, armour int16
	at                    grid.Square
	statuses              status
	threat, injuries      uint8
}

// question is the kind of decision that the game waits for.
type question uint8

const (
	askNothing question = iota
	askOrder            // which of the candidates activates first
	askAction           // what the active Hero does
	askSquare           // where the heading leads
	askDash             // where a charge, or the Dashes after a spell, end
	askSpend            // which Statuses to spend on the Test
	askReroll           // whether to spend Lucky on it
	askPatient          // who gets the next success of a split heal
	askTarget           // which of the candidates the Prey goes for
)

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
	now              int16
	drawn            uint8
	ending           ending

	// The activation in progress.
	active   sim.Actor
	ap       uint8
	hasSpent bool
	used     uint16
	// target is the Target of the card in progress, and offered the players' answer to a tie.
	target, offered sim.ActorSet
	// cardWounds counts what the card in progress has inflicted.
	cardWounds int16
	resolving  bool

	asking     question
	candidates sim.ActorSet
	heading    moveKind
	// action is the one that asks for Dashes or a patient, and cures what a split heal has left to give.
	action, cures uint8
	test          test
	pending       agenda
}

type state struct {
	position
	rules *rules
	rec   *sim.Recorder
	moves []sim.Move
	// These are worked out from the position for the pending decision.
	routes  routes
	goals   [maxHeroes]goals
	outlook outlook
}

func newState(r *rules) *state {
	return &state{rules: r, moves: make([]sim.Move, 0, grid.Squares)}
}

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.setUp(luck, rec)
	return s.playOn()
}

func (s *state) setUp(luck sim.Luck, rec *sim.Recorder) {
	r := s.rules
	s.position, s.rec = position{standing: sim.FirstActors(len(r.party))}, rec
	s.Redeal(0, luck)
	s.prey = model{at: r.field.preyStart, token: int16(r.prey.start)}
	for i := range r.party {
		s.heroes[i] = model{at: r.field.heroStarts[i], armour: int16(r.party[i].resistance)}
	}
	s.sayBoard()
	rec.StartRound()
}

func (s *state) Apply(move sim.Move) sim.Turn {
	s.answer(decode(move))
	return s.playOn()
}

// playOn runs the mission up to the next decision with more than one answer.
func (s *state) playOn() sim.Turn {
	for {
		for s.asking == askNothing && s.ending == stillOn {
			s.doNext()
		}
		turn := s.Turn()
		if len(turn.Moves) != 1 {
			return turn
		}
		if s.rec.Narrating() {
			s.rec.Say("forced", "%s %s, the only choice", s.name(turn.Seat), s.deed(decode(turn.Moves[0])))
		}
		s.answer(decode(turn.Moves[0]))
	}
}

func (s *state) Turn() sim.Turn {
	if s.ending != stillOn {
		return sim.Turn{}
	}
	s.moves = s.moves[:0]
	switch s.asking {
	case askOrder:
		s.offerHeroes(moveActivate, 0, s.candidates)
	case askAction:
		s.offerActions()
	case askSquare:
		s.offerSquares()
	case askDash:
		s.offerDashes()
	case askSpend:
		s.offerSpends()
	case askReroll:
		s.offerRerolls()
	case askPatient:
		s.offerHeroes(moveHeal, int(s.action), s.patients(s.actionAt(s.action)))
	case askTarget:
		s.offerHeroes(moveTakeBlow, 0, s.candidates)
	case askNothing:
	}
	return sim.Turn{Seat: s.decider(), Moves: s.moves}
}

// decider returns the seat that answers. A choice of the whole table falls to the first Hero it concerns.
func (s *state) decider() sim.Actor {
	switch s.asking {
	case askOrder, askTarget:
		return s.candidates.First()
	case askSpend, askReroll:
		return s.test.hero
	default:
		return s.active
	}
}

func (s *state) offer(kind moveKind, index, what int) {
	s.moves = append(s.moves, encode(kind, index, what))
}

func (s *state) offerHeroes(kind moveKind, index int, heroes sim.ActorSet) {
	for ; heroes != 0; heroes &= heroes - 1 {
		s.offer(kind, index, int(heroes.First()))
	}
}

func (s *state) answer(c choice) {
	asked := s.asking
	s.asking = askNothing
	if asked != askAction || c.kind >= headings {
		s.outlook.age(sameRivals)
	}
	switch asked {
	case askOrder:
		s.routine(ruleHeroOrder)
		s.activateHero(c.model())
	case askAction:
		s.act(c)
	case askSquare:
		s.walk(c.square(), int(c.index))
	case askDash:
		s.dash(c.square())
	case askSpend:
		s.spend(status(c.what))
	case askReroll:
		s.reroll(c)
	case askPatient:
		s.shareHeal(c.model())
	case askTarget:
		s.rec.Rule(ruleTargetTie)
		s.offered = sim.Only(c.model())
	case askNothing:
	}
}

// routine fires a rule that applies all the time. A replay mentions it only once.
func (s *state) routine(rule spec.RuleID) {
	if !s.rec.Narrating() || !s.rec.Fired(rule) {
		s.rec.Rule(rule)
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
	return s.rules.prey.health * int(s.drawn) / (len(s.rules.deck) + 1)
}

func (s *state) CopyFrom(other sim.State) {
	s.position, s.rec = other.(*state).position, nil
	s.outlook.age(stale)
}

// Redeal has only the dice to replace: the deck is never shuffled, so its order is no secret.
func (s *state) Redeal(_ sim.Actor, luck sim.Luck) {
	for i := range maxHeroes {
		s.actionDice[i], s.defenceDice[i] = luck.Stream(sim.Purpose(i)), luck.Stream(sim.Purpose(maxHeroes+i))
	}
}
