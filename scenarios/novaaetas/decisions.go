package novaaetas

import "github.com/augur/augur/sim"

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

// Apply answers the question, and runs the mission up to the next one with more than one answer.
func (s *state) Apply(move sim.Move) sim.Turn {
	for {
		// Moving is the commonest decision, so it takes the shortest way through.
		switch c := decode(move); {
		case c.kind >= headings:
			s.answer(c)
		case s.asking == askAction:
			s.asking, s.heading = askSquare, c.kind
		default:
			s.asking = askNothing
			s.walk(c.square(), int(c.index))
		}
		for s.asking == askNothing && s.ending == stillOn {
			switch {
			case s.pending.depth > 0:
				s.doTask()
			case !s.activating:
				s.turnHand()
			case s.canAct():
				s.asking = askAction
			default:
				s.endActivation()
			}
		}
		switch {
		case s.ending != stillOn:
			return sim.Turn{}
		case s.asking == askAction:
			s.offerActions()
		case s.asking == askSquare:
			s.offerSquares()
		default:
			s.offerAll()
		}
		if s.offers != 1 {
			return sim.Turn{Seat: s.decider, Moves: s.moves[:s.offers]}
		}
		if move = s.moves[0]; s.rec.Narrating() {
			s.sayForced(decode(move))
		}
	}
}

// playOn runs a mission in which nothing is being asked, and so any answer is ignored.
func (s *state) playOn() sim.Turn { return s.Apply(encode(moveKeep, 0, 0)) }

func (s *state) Turn() sim.Turn {
	if s.ending != stillOn {
		return sim.Turn{}
	}
	s.offerAll()
	return sim.Turn{Seat: s.decider, Moves: s.moves[:s.offers]}
}

// offerAll lists the moves and names the seat that answers. A choice of the whole table falls to the first
// Hero it concerns.
func (s *state) offerAll() {
	s.offers, s.decider = 0, s.active
	switch s.asking {
	case askOrder:
		s.decider = s.candidates.First()
		s.offerHeroes(moveActivate, 0, s.candidates)
	case askAction:
		s.offerActions()
	case askSquare:
		s.offerSquares()
	case askDash:
		s.offerDashes()
	case askSpend:
		s.decider = s.test.hero
		s.offerSpends()
	case askReroll:
		s.decider = s.test.hero
		s.offerRerolls()
	case askPatient:
		s.offerHeroes(moveHeal, int(s.action), s.patients(s.actionAt(s.action)))
	case askTarget:
		s.decider = s.candidates.First()
		s.offerHeroes(moveTakeBlow, 0, s.candidates)
	case askNothing:
	}
}

func (s *state) offer(kind moveKind, index, what int) {
	s.moves[s.offers] = encode(kind, index, what)
	s.offers++
}

func (s *state) offerHeroes(kind moveKind, index int, heroes sim.ActorSet) {
	for ; heroes != 0; heroes &= heroes - 1 {
		s.offer(kind, index, int(heroes.First()))
	}
}

func (s *state) answer(c choice) {
	asked := s.asking
	s.asking = askNothing
	switch asked {
	case askOrder:
		s.routine(ruleHeroOrder)
		s.activateHero(c.model())
	case askAction:
		switch {
		case c.kind < headings:
			s.asking, s.heading = askSquare, c.kind
		case c.kind == moveEnd:
			s.endActivation()
		case c.kind == moveWait:
			s.wait()
		default:
			s.use(c)
		}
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
		s.fire(ruleTargetTie)
		s.offered = sim.Only(c.model())
	case askNothing:
	}
}
