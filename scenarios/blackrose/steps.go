package blackrose

import (
	"strings"

	"github.com/augur/augur/sim/kit"
)

// affectTargets applies a step to one targeted model after another, and reports when it has done all.
func (s *state) affectTargets(f *frame, in *instruction) bool {
	sc, self := &f.scope, s.depth-1
	if f.stage == 0 {
		f.stage, f.set, f.n = 1, s.targets(sc), int16(s.amount(sc, &in.amount))
		f.room, f.result = s.roomOf(sc), result{}
		if in.op >= firstMageOp {
			f.set &= mageModels
		}
		if f.area && in.op != opHeal {
			f.set &^= modelID(f.actor).only()
		}
		switch in.op {
		case opPush:
			s.trapsSprung = 0
		case opConvertDamage:
			s.roseConverted = 0
		default:
		}
		s.warn(sc, f.set)
	}
	for f.set != 0 && s.depth-1 == self && f.job == jobEffect {
		if m := f.set.First(); s.exposed(sc, m.only()&s.inPlay) != 0 {
			if s.affect(f, in, m, int(f.n)); s.waiting {
				return false
			}
		}
		f.set &= f.set - 1
	}
	return f.set == 0
}

func (s *state) affect(f *frame, in *instruction, m modelID, n int) {
	by := f.actor
	if in.tags&byRose != 0 {
		by = s.rules.rose
	}
	on := f.scope
	on.target, on.area = m, false
	switch in.op {
	case opDamage:
		s.inflict(&f.scope, by, m, n, in.tags, s.depth-1)
	case opConvertDamage:
		f.note(s.convertDamage(&f.scope, by, m, n), n)
	case opHeal:
		f.note(s.heal(f.actor, f.self, m, n), n)
	case opDefeat:
		if s.canHarm(&f.scope, by, m) {
			f.note(1, 1)
			f.defeated++
			s.defeat(m, by, f.self, !in.option)
		}
	case opPush:
		s.pushModel(f, m, n)
	case opRemove:
		if !m.isMage() && m != servant {
			f.note(1, 1)
			if f.target == m {
				f.target = noModel
			}
			s.loseEvocation(m, f.actor, f.self)
		}
	case opUpgrade:
		if !m.isMage() {
			s.delegate(s.depth-1, jobUpgrade, &on).n = in.word
		}
	case opStrip:
		s.strip(f, m)
	default:
		s.affectMage(f, in, &on, n)
	}
}

func (s *state) affectMage(f *frame, in *instruction, on *scope, n int) {
	a, source := actor(on.target), sourceOf[f.origin]
	sheet := &s.mages[a]
	switch in.op {
	case opAttach:
		s.attach(f, uint8(in.word), on.target)
	case opBanish:
		if s.rec.Narrating() {
			s.rec.Say("enter", "%s is placed in their Cell", s.modelName(on.target))
		}
		s.jail(a)
	case opAward:
		s.gain(a, n, source)
	case opLose:
		f.note(s.lose(a, n, source), n)
	case opSteal:
		taken := s.lose(a, n, source)
		f.note(taken, n)
		s.gain(f.actor, taken, source)
	case opGiveCrown:
		s.takeCrown(a)
	case opTrophy:
		s.takeTrophy(f.actor, a)
	case opStealTrophy:
		s.delegate(s.depth-1, jobStealTrophy, on)
	case opStealQuest, opForfeitQuest:
		if sheet.solved > 0 {
			if sheet.solved--; s.rec.Narrating() {
				s.rec.Say("quest", "%s loses a solved Quest%s", s.actorName(a), strings.Repeat(" to "+s.actorName(f.actor), kit.OneIf(in.op == opStealQuest)))
			}
			s.mages[f.actor].solved = raised(s.mages[f.actor].solved, kit.OneIf(in.op == opStealQuest))
			f.note(1, 1)
		}
	case opDiscard:
		if a != s.rules.rose {
			f.note(min(n, sheet.hand.Len()), n)
			s.pushJob(jobDiscard, a).n = int16(n)
		}
	case opGiveForgotten:
		s.delegate(s.depth-1, jobGiveForgotten, on)
	case opJinx:
		if a != f.actor {
			s.delegate(s.depth-1, jobJinx, on).n = in.word
		}
	case opUnjinx:
		if !in.option {
			on.actor = a
		}
		s.delegate(s.depth-1, jobUnjinx, on)
	default:
		if a != s.rules.rose {
			f.note(s.giveToken(in.op, a, n), n)
		}
	}
}

// perform carries out a step that acts once, and reports whether it is finished.
func (s *state) perform(f *frame, in *instruction) bool {
	sc, self := &f.scope, s.depth-1
	before, room := f.result, s.roomOf(sc)
	n := s.amount(sc, &in.amount)
	if f.stage == 0 {
		f.result = result{}
	}
	finished := true
	switch in.op {
	case opGain:
		s.gain(f.actor, n, sourceOf[f.origin])
	case opRoseGains:
		s.gain(s.rules.rose, n, sourceOf[f.origin])
	case opRoseLoses:
		s.lose(s.rules.rose, n, sourceOf[f.origin])
	case opSuffer:
		s.inflict(sc, s.rules.rose, f.self, n, byRose, self)
	case opIgnore, opRedirect:
		f.note(s.soften(sc, n, in.op == opRedirect), n)
	case opImmune:
		s.immune |= f.self.only()
	case opCancel:
		s.cancelSpell()
	case opInstability:
		s.placeInstability(sc, in.tags&byRose != 0, room, n)
	case opConvertInstability:
		s.convertInstability(sc, room, n)
	case opUse, opExhaust, opCopyRoom:
		s.useRoom(f, in)
	case opWalk:
		finished = s.chooseWalk(f, n)
	case opJump, opPull, opBring:
		s.placeModel(f, in.op)
	case opSummon:
		s.delegate(self, jobSummon, sc).n = in.word
		f.summoned = noModel
	case opActivate:
		s.activate(sc, f.target, in.amount.base, in.extra)
	case opFight:
		finished = s.fight(f)
	case opAttack:
		s.attack(sc, int(in.amount.base), self)
	case opChoose, opChase, opGo, opAvatarEffect, opByElement, opAnother, opFateToken:
		finished = s.performForAvatar(f, in)
	case opDrawEvent, opDiscardEvent, opTakeCrown, opProphecy, opRevelation, opVastum, opSpendVastum, opSolveNew:
		finished = s.performOnBoard(f, in)
	default:
		finished = f.actor == s.rules.rose || s.performWithCards(f, in, n)
	}
	if s.waiting {
		f.result = before
	}
	return finished && !s.waiting
}

func (s *state) performOnBoard(f *frame, in *instruction) bool {
	switch in.op {
	case opDrawEvent:
		s.drawEvent(f.actor)
	case opDiscardEvent:
		s.chooseEventToDiscard(f, false)
	case opTakeCrown:
		s.takeCrown(f.actor)
	case opProphecy:
		return s.prophecy(f)
	case opRevelation:
		return s.revelation(f)
	case opVastum:
		f.note(s.placeVastum(s.roomOf(&f.scope)), 1)
	case opSpendVastum:
		room := s.roomOf(&f.scope)
		f.note(kit.OneIf(s.vastum.has(room)), 1)
		s.vastum &^= room.only()
	default:
		s.solveNew(f, in.option)
	}
	return true
}

// performWithCards carries out the steps that only a mage with a Grimoire can.
func (s *state) performWithCards(f *frame, in *instruction, n int) bool {
	switch in.op {
	case opDraw:
		f.note(s.draw(f.actor, n), n)
	case opRecall:
		f.note(s.recall(f.actor, n), n)
	case opLook:
		s.pushLook(f.actor, deckName(in.word), n, int(in.extra)).origin = f.origin
	case opFetch:
		s.fetch(f, in)
	case opReshuffle:
		s.reshuffle(f.actor)
	case opReclaim:
		s.reclaim(f, element(in.word).tag()|element(in.extra).tag()*tags(kit.OneIf(element(in.extra) != wild)))
	case opReload:
		return s.reload(f)
	case opCastNext:
		if i := s.mages[f.actor].nextNumbered(); i > 0 && s.placeOf(f.actor).isRoom() {
			s.startCast(f.actor, i, 0)
		}
	case opArm:
		s.mayArm(f)
	case opRefresh:
		s.mages[f.actor].tokens = min(actionTokens, s.mages[f.actor].tokens+1)
	case opChaos:
		return s.chaos(f)
	case opTransform:
		s.transform(f, uint8(in.word))
	default:
		s.pickActiveQuest(f, in.op)
	}
	return true
}
