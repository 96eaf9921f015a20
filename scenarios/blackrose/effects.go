package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// runEffect carries out instructions until one must wait for a choice or has scheduled something.
func (s *state) runEffect(f *frame) {
	for depth := s.depth; s.depth == depth && f.job == jobEffect && !s.cut; {
		in := &s.rules.code[f.pc]
		var finished bool
		switch {
		case in.op == opEnd:
			s.report(f)
			f.job = jobDone
			return
		case in.op <= opGrant:
			s.steer(f, in)
			if s.waiting {
				return
			}
			continue
		case in.op >= firstModelOp:
			finished = s.affectTargets(f, in)
		default:
			finished = s.perform(f, in)
		}
		if s.waiting {
			return
		}
		if finished {
			f.goTo(in.next)
		}
	}
}

func (f *frame) goTo(pc program) { f.pc, f.stage, f.n, f.set, f.opening = pc, 0, 0, 0, 0 }

// report adds what a job did to the step that started it.
func (s *state) report(f *frame) {
	if f.parent != noParent {
		to := &s.stack[f.parent].result
		to.note(int(f.done), int(f.done)+int(f.short))
		to.hits, to.defeated = raised(to.hits, int(f.hits)), raised(to.defeated, int(f.defeated))
	}
}

// delegate schedules a job for the step on top of the stack, which learns what it did.
func (s *state) delegate(parent uint8, j job, sc *scope) *frame {
	child := s.pushIn(j, 0, sc)
	child.parent, child.result = parent, result{}
	return child
}

// steer carries out an instruction that picks a target or the next instruction.
func (s *state) steer(f *frame, in *instruction) {
	sc, next := &f.scope, in.next
	switch in.op {
	case opAim:
		if !s.aim(f, &in.pick) {
			return
		}
		if !f.area {
			s.warn(sc, s.targets(sc))
		}
	case opTarget:
		s.takeShortcut(sc, shortcut(in.word))
	case opTargetRoom:
		s.targetRoom(sc, s.roomNamed(uint8(in.word)))
	case opEach, opRepeat:
		if s.loop(f, in) {
			return
		}
	case opAsTarget:
		if s.isPlayer(f.target) {
			s.resolve(in.blocks[0], actor(f.target), f.target, f.origin)
		}
	case opIf:
		next = in.blocks[kit.OneIf((s.count(sc, in.amount.count) >= int(in.extra)) == in.option)]
	case opIfRevealed:
		if next = in.blocks[1]; s.enhanced(sc, in, revealed) {
			s.rec.Rule(ruleEnhance)
			next = in.blocks[0]
		}
	case opIfForm:
		if next = in.blocks[1]; int16(s.mages[f.actor].form) == in.word+1 {
			s.rec.Rule(rulePropagation)
			next = in.blocks[0]
		}
	case opEither, opMay, opTheyPick:
		var ok bool
		if next, ok = s.branch(f, in); !ok {
			return
		}
	case opPay:
		if price := int(in.amount.base); int(s.points[f.actor]) >= price {
			s.lose(f.actor, price, sourceOf[f.origin])
			next = in.blocks[0]
		}
	case opWhen:
		if in.trigger.party != partyTarget || s.exposed(sc, f.target.only()) != 0 {
			s.watch(watcher{pc: f.pc, origin: f.origin, actor: f.actor, bearer: f.self, target: f.target, source: f.source, lasting: true})
		}
	case opBoost:
		boost := int8(min(int(in.amount.base), max(0, maxAmount-s.trait(modelID(f.actor), trait(in.word)))))
		s.mages[f.actor].lasting[in.word] += boost
		s.boost(modelID(f.actor), trait(in.word), boost)
	default:
		s.mages[f.actor].granted |= 1 << in.word
	}
	f.goTo(next)
}

// loop schedules the next pass of an each or a repeat, and reports whether there was one.
func (s *state) loop(f *frame, in *instruction) bool {
	if f.stage == 0 {
		if in.op == opEach {
			f.set = modelSet(s.candidates(&f.scope, &in.pick))
		} else {
			f.n = int16(s.amount(&f.scope, &in.amount))
		}
		f.stage, f.result = 1, result{}
	}
	if f.set == 0 && f.n == 0 {
		return false
	}
	pass := s.delegate(s.depth-1, jobEffect, &f.scope)
	pass.pc = in.blocks[0]
	if in.op == opEach {
		s.targetPick(&pass.scope, in.pick.sort == aRoom, uint8(bits.TrailingZeros64(uint64(f.set))))
		f.set &= f.set - 1
	} else {
		f.n--
	}
	return true
}

func (s *state) branch(f *frame, in *instruction) (program, bool) {
	chooser := f.actor
	if in.op == opTheyPick && f.target != noModel {
		chooser = s.ownerOf(f.target)
	}
	for i := uint8(0); i < in.extra && !s.answered; i++ {
		if in.op != opMay || i == 1 || s.possible(&f.scope, in.blocks[0]) {
			s.offer(moveOption, i, 0)
		}
	}
	m, ok := s.decide(chooser)
	if ok && in.op == opMay {
		f.result = result{}
	}
	return in.blocks[m.a], ok
}

// possible is false where optional steps plainly cannot begin, so that nobody is asked about them.
func (s *state) possible(sc *scope, pc program) bool {
	switch in := &s.rules.code[pc]; in.op {
	case opAim:
		return s.candidates(sc, &in.pick) != 0
	case opUse:
		return s.usable(s.roomOf(sc), in.option)
	case opPay:
		return s.points[sc.actor] >= int32(in.amount.base)
	case opUnjinx:
		return s.count(sc, qJinxes) > 0
	default:
		return true
	}
}
