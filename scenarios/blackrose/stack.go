package blackrose

import "github.com/augur/augur/sim"

const (
	maxDepth = 1<<7 - 1
	noParent = maxDepth
)

// job is the kind of a pending step.
type job uint8

const (
	jobDone job = iota
	jobEffect
	jobCast
	jobHit
	jobReact
	jobSwap
	jobWalk
	jobLook
	jobDiscard
	jobSummon
	jobJinx
	jobUnjinx
	jobUpgrade
	jobStealTrophy
	jobGiveForgotten
	jobStarter
	jobBesideCell
	jobDropQuest
	jobTrimQuests
	jobQuestChange
	jobSolve
	jobFeralMagic
	jobReturnCard
	jobPrepare
	jobActionPhase
	jobActivation
	jobFreeAction
	jobEvocations
	jobTakeBack
	jobCommunion
	jobFreeWill
)

// origin is the kind of card or rule that an effect comes from.
type origin uint8

const (
	fromRule origin = iota
	fromSpell
	fromTrap
	fromAction
	fromRoom
	fromQuest
	fromChain
	fromEvent
	fromCommand
	fromActivation
	fromAbility
	fromJinx
)

// scope is who resolves an effect, at what, and what its last step did.
type scope struct {
	origin origin
	// actor makes the choices and supplies the cubes, and self is the model that ranges are measured from.
	actor actor
	self  modelID
	// source is 1 more than the slot of the spell, the row of the Event or the type of the Command.
	source uint8

	// The target is a model, or every model of the room if area is set. The room is where a model was last seen.
	target, previous   modelID
	room, previousRoom place
	area, previousArea bool
	summoned           modelID
	// scene is where the trigger happened, or the room that is being activated.
	scene place

	amount, revelations, strengthBonus, speedBonus uint8
	// inCell is set for what a mage's arrival in their Cell sets off, which can hurt them there.
	roseCaused, inCell bool
	result
}

// casting reports whether a spell or a Command is being cast, which a Trap or a reaction is not.
func (sc *scope) casting() bool {
	return sc.origin == fromSpell || sc.origin == fromCommand && sc.source != 0
}

func (sc *scope) isSpell() bool {
	return sc.origin == fromSpell || sc.origin == fromTrap || sc.origin == fromCommand
}

// result is what a step did.
type result struct{ done, short, hits, defeated uint8 }

func (r *result) note(done, wanted int) {
	r.done, r.short = raised(r.done, done), raised(r.short, wanted-done)
}

// frame is a pending step. What n, set and tags hold depends on the job.
type frame struct {
	set  modelSet
	tags tags
	pc   program
	n    int16
	scope
	job     job
	stage   uint8
	opening uint8
	// parent is the frame that wants to know what this one did.
	parent    uint8
	colour    actor
	happening happeningKind
}

func (s *state) scopeOf(a actor, self modelID, from origin) (sc scope) {
	s.begins(&sc, a, self, from)
	return sc
}

// begins sets a scope up in place, for an effect that starts with its own model as the target.
func (s *state) begins(sc *scope, a actor, self modelID, from origin) {
	here := s.models[self].place
	*sc = scope{}
	sc.origin, sc.actor, sc.self, sc.target, sc.previous, sc.summoned = from, a, self, self, self, noModel
	sc.room, sc.previousRoom, sc.scene = here, here, here
}

// push schedules a blank job, which runs before all that are pending. A stack that overflows cuts the game off.
func (s *state) push(j job) *frame {
	f := &s.stack[s.depth&maxDepth]
	if s.depth == maxDepth {
		s.cut = true
	} else {
		s.depth++
	}
	*f = frame{}
	f.job, f.parent = j, noParent
	return f
}

func (s *state) pushJob(j job, a actor) *frame {
	f := s.push(j)
	s.begins(&f.scope, a, modelID(a), fromRule)
	return f
}

// pushIn schedules a job with a program, in a copy of a scope.
func (s *state) pushIn(j job, pc program, sc *scope) *frame {
	f := s.push(j)
	f.pc, f.scope = pc, *sc
	return f
}

// resolve schedules an effect that starts with its own model as the target.
func (s *state) resolve(pc program, a actor, self modelID, from origin) *frame {
	f := s.push(jobEffect)
	f.pc = pc
	s.begins(&f.scope, a, self, from)
	return f
}

func (s *state) top() *frame { return &s.stack[(s.depth-1)&maxDepth] }

func (s *state) Apply(m sim.Move) sim.Turn {
	s.answered, s.answer = true, decode(m)
	return s.Turn()
}

func (s *state) Turn() sim.Turn {
	s.moves, s.waiting = s.moves[:0], false
	for !s.over {
		switch {
		case s.cut || s.steps > maxSteps:
			s.cutOff()
		case s.depth == 0:
			s.advance()
		default:
			s.work(s.top())
			if s.waiting {
				return sim.Turn{Seat: s.seat, Moves: s.moves}
			}
			s.dropDone()
		}
		s.steps++
	}
	return sim.Turn{}
}

func (s *state) dropDone() {
	for s.depth > 0 && s.top().job == jobDone {
		s.depth--
	}
}

func (s *state) work(f *frame) {
	switch f.job {
	case jobDone:
	case jobEffect:
		s.runEffect(f)
	case jobCast:
		s.cast(f)
	case jobHit:
		s.landHit(f)
	case jobReact:
		s.react(f)
	case jobSwap:
		s.swap(f)
	case jobWalk:
		s.walk(f)
	case jobLook:
		s.look(f)
	case jobDiscard:
		s.discard(f)
	case jobSummon:
		s.summon(f)
	case jobJinx:
		s.chooseJinx(f)
	case jobUnjinx:
		s.chooseUnjinx(f)
	case jobUpgrade:
		s.upgrade(f)
	case jobStealTrophy:
		s.stealTrophy(f)
	case jobGiveForgotten:
		s.giveForgotten(f)
	case jobStarter:
		s.chooseStarter(f)
	case jobBesideCell:
		s.placeBesideCell(f)
	case jobDropQuest:
		s.mayDropQuest(f)
	case jobTrimQuests:
		s.trimQuests(f)
	case jobQuestChange:
		s.changeQuest(f)
	case jobSolve:
		f.job = jobDone
		s.credit(f.actor, f.amount)
	case jobFeralMagic:
		s.feralMagic(f)
	case jobReturnCard:
		s.mayReturnCard(f)
	case jobPrepare:
		s.prepare(f)
	case jobActionPhase:
		s.actionPhase(f)
	case jobActivation:
		s.activation(f)
	case jobFreeAction:
		s.freeAction(f)
	case jobEvocations:
		s.activateEvocations(f)
	case jobTakeBack:
		s.clearSlots(f)
	case jobCommunion:
		s.communion(f)
	case jobFreeWill:
		s.freeWill(f)
	}
}

func (s *state) CopyFrom(other sim.State) {
	from := other.(*state)
	s.position, s.rec, s.answered = from.position, nil, false
	copy(s.stack[:], from.stack[:from.depth])
	s.plans.forget()
}
