package uprising

import "github.com/augur/augur/sim"

// task is something still to be done: a job with whichever of a seat, a hex, a card, two numbers and a step
// it needs. It is one word, since a game passes over a thousand of them about.
type task uint64

// job is a kind of task: first those that the rules carry out, then the questions for a seat.
type job = task

const (
	doRefresh job = iota
	doEvents
	doEventTokens
	doBuild
	doActions
	doNextTurn
	doNemesisPhase
	doSpendTokens
	doProduction
	doScoring
	doEndChapter
	doOmens
	doSummon
	doArrive
	doEffect
	doActivate
	doContest
	doRound
	doGodpower
	doDamage
	doEndRound
	doMarch

	askAction
	askBuild
	askUnitSite
	askFeat
	askMuster
	askOrientation
	askBarter
	askFreeQuest
	askFailQuest
	askPower
	askCasualty
	askResource
	askOffer
	askDiscard
	askEither
	askPlace
	askEffectHex
	askCard
	askTarget
	askStep
	askGroupStep
	askPoints
	askShare
	askOmen
	askNemesis

	firstQuestion = askAction
)

func (t task) job() job        { return t & 0xff }
func (t task) seat() sim.Actor { return sim.Actor(t >> 8) }
func (t task) at() hex         { return hex(t >> 16) }
func (t task) foe() foeID      { return foeID(t >> 24) }
func (t task) n() uint8        { return uint8(t >> 32) }
func (t task) m() uint8        { return uint8(t >> 40) }
func (t task) step() stepID    { return stepID(t >> 48) }

func (t task) as(j job) task           { return t&^0xff | j }
func (t task) by(seat sim.Actor) task  { return t&^(0xff<<8) | task(seat)<<8 }
func (t task) on(at hex) task          { return t&^(0xff<<16) | task(at)<<16 }
func (t task) of(id foeID) task        { return t&^(0xff<<24) | task(id)<<24 }
func (t task) with(n uint8) task       { return t&^(0xff<<32) | task(n)<<32 }
func (t task) and(m uint8) task        { return t&^(0xff<<40) | task(m)<<40 }
func (t task) doing(first stepID) task { return t&^(0xffff<<48) | task(first)<<48 }

// agenda is the stack of pending tasks. Unused places stay zero, so that equal ones compare equal.
type agenda struct {
	tasks [96]task
	size  uint
}

func (a *agenda) top() task { return a.tasks[a.size-1] }

func (a *agenda) pop() task {
	a.size--
	t := a.tasks[a.size]
	a.tasks[a.size] = 0
	return t
}

// maxTasks is some twenty times what a game needs. Only a loop in a user's cards reaches it.
const maxTasks = 50_000

// push schedules a task ahead of all that are pending.
func (s *state) push(t task) {
	if a := &s.pending; a.size < uint(len(a.tasks)) {
		a.tasks[a.size] = t
		a.size++
	} else {
		s.over, s.cutOff = true, true
	}
}

// pushForEach schedules a task for each seat, in turn order.
func (s *state) pushForEach(t task) {
	for i := s.rules.players - 1; i >= 0; i-- {
		s.push(t.by(s.seatAfter(s.first, i)))
	}
}

// again repeats a counted task while any of its count is left.
func (s *state) again(t task) {
	if t.n() > 1 {
		s.push(t.with(t.n() - 1))
	}
}

func (s *state) Apply(m sim.Move) sim.Turn {
	s.answer(s.pending.pop(), m)
	return s.playOn()
}

// playOn works through the tasks until a seat has a real choice.
func (s *state) playOn() sim.Turn {
	for !s.over {
		if s.tasksDone++; s.tasksDone > maxTasks {
			s.over, s.cutOff = true, true
			break
		}
		t := s.pending.top()
		if t.job() < firstQuestion {
			s.do(s.pending.pop())
			continue
		}
		switch s.listMoves(t); s.moveCount {
		case 0:
			s.unanswerable(s.pending.pop())
		case 1:
			if s.rec.Narrating() {
				s.sayForced(t, s.moves[0])
			}
			s.answer(s.pending.pop(), s.moves[0])
		default:
			return sim.Turn{Seat: t.seat(), Moves: s.moves[:s.moveCount]}
		}
	}
	return sim.Turn{}
}

func (s *state) Turn() sim.Turn {
	if s.over {
		return sim.Turn{}
	}
	s.listMoves(s.pending.top())
	return sim.Turn{Seat: s.pending.top().seat(), Moves: s.moves[:s.moveCount]}
}

func (s *state) do(t task) {
	if t.job() == doNextTurn {
		s.nextTurn(t.seat())
		return
	}
	s.outlook.menace.forget()
	switch t.job() {
	case doRefresh:
		s.refresh()
	case doEvents:
		s.eventsPhase()
	case doEventTokens:
		s.dealTokens()
	case doBuild:
		s.startBuilding(t.seat())
	case doActions:
		s.passed = 0
		s.nextTurn(s.seatAfter(s.first, s.rules.players-1))
	case doNemesisPhase:
		s.nemesisPhase()
	case doSpendTokens:
		s.spendToken()
	case doProduction:
		s.produce()
	case doScoring:
		s.scoring()
	case doEndChapter:
		s.endChapter()
	case doOmens:
		s.omensPhase()
	case doSummon:
		s.summon(t)
	case doArrive:
		s.arrive(t.foe())
	case doEffect:
		s.resolve(t)
	case doActivate:
		s.activate(t.foe())
	case doContest:
		s.contest(t.at())
	case doRound:
		s.rollRound()
	case doGodpower:
		s.godpower(int(t.n()))
	case doDamage:
		s.dealDamage()
	case doEndRound:
		s.endRound()
	case doMarch:
		s.marchNext(t)
	}
}

// unanswerable handles a question that has no legal answer.
func (s *state) unanswerable(t task) {
	if t.job() == askPlace {
		s.cannotPlace(s.rules.steps[t.step()].piece.side(), int(t.n()))
	}
}
