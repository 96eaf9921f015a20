package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// How an effect runs. The vocabulary in package content says what each instruction means.

// Resolve schedules an effect that starts with its own model as the target.
func (g *Game) Resolve(effect content.Program, a sim.Actor, self ModelID, from Origin) *Step {
	step := g.push(StepEffect)
	step.Effect = effect
	g.Begin(&step.Scope, a, self, from)
	return step
}

// resolveIn schedules an effect in a copy of a scope.
func (g *Game) resolveIn(effect content.Program, sc *Scope) *Step {
	step := g.push(StepEffect)
	step.Effect, step.Scope = effect, *sc
	return step
}

// runEffect carries out instructions until one must wait for a choice or has scheduled something.
func (g *Game) runEffect(step *Step) {
	for g.isNext(step) && !g.waiting && !g.cut {
		switch in := &g.Code[step.Effect]; {
		case in.Op == content.OpEnd:
			g.report(step, step.Result)
			step.finish()
		case in.Op.Steers():
			g.steer(step, in)
		case in.Op.ActsOnModels():
			g.affectTargets(step, in)
		default:
			g.perform(step, in)
		}
	}
}

func (s *Step) goTo(next content.Program) {
	s.Effect, s.stage, s.Left, s.Queue, s.opening = next, 0, 0, 0, NoOpening
}

// steer carries out an instruction that picks a target or the next instruction, or starts something lasting.
func (g *Game) steer(step *Step, in *content.Instruction) {
	sc, next := &step.Scope, in.Next
	switch in.Op {
	case content.OpAim:
		g.aim(step, &in.Pick)
	case content.OpTarget:
		g.TakeShortcut(sc, content.Shortcut(in.Word))
	case content.OpTargetRoom:
		g.TargetRoom(sc, g.RoomNamed(uint8(in.Word)))
	case content.OpEach, content.OpRepeat:
		if g.startPass(step, in) {
			return
		}
	case content.OpAsTarget:
		if g.isPlayer(sc.Target) {
			g.Resolve(in.Blocks[0], sim.Actor(sc.Target), sc.Target, sc.Origin)
		}
	case content.OpIf:
		next = in.BranchFor(g.Count(sc, in.Amount.Count))
	case content.OpIfRevealed:
		next = g.branchByRule(in, content.RuleEnhance, g.Enhanced(sc, in, Revealed))
	case content.OpIfForm:
		next = g.branchByRule(in, content.RulePropagation, int16(g.Mages[sc.Actor].Form) == in.Word+1)
	case content.OpEither, content.OpMay, content.OpTheyPick:
		next = g.chooseBranch(step, in)
	case content.OpPay:
		if g.CanPay(sc.Actor, in) {
			g.lose(sc.Actor, int(in.Amount.Base), sourceOf[sc.Origin])
			next = in.Blocks[0]
		}
	case content.OpWhen:
		if in.Trigger.Party != content.PartyTarget || g.Exposed(sc, kit.Only(sc.Target)) != 0 {
			g.watch(Watcher{Trigger: step.Effect, origin: sc.Origin, actor: sc.Actor, Bearer: sc.Self,
				target: sc.Target, source: sc.Source, untilCleanUp: true})
		}
	case content.OpBoost:
		mage, trait := ModelID(sc.Actor), content.Trait(in.Word)
		boost := int8(min(int(in.Amount.Base), max(0, content.MaxAmount-g.Trait(mage, trait))))
		g.Mages[mage].Boosts[trait] += boost
		g.boost(mage, trait, boost)
	case content.OpGrant:
		g.Mages[sc.Actor].Granted.Add(uint8(in.Word))
	}
	if !g.waiting {
		step.goTo(next)
	}
}

// CanPay reports whether an actor has the points that a pay asks for.
func (g *Game) CanPay(a sim.Actor, in *content.Instruction) bool {
	return g.Points[a] >= int32(in.Amount.Base)
}

func (g *Game) branchByRule(in *content.Instruction, rule spec.RuleID, holds bool) content.Program {
	if holds {
		g.rec.Rule(rule)
	}
	return in.Branch(holds)
}

// startPass schedules the next pass of an each or a repeat, and reports whether there was one.
func (g *Game) startPass(step *Step, in *content.Instruction) bool {
	if step.stage == 0 {
		if in.Op == content.OpEach {
			step.Queue = ModelSet(g.Candidates(&step.Scope, &in.Pick))
		} else {
			step.Left = int16(g.amount(&step.Scope, &in.Amount))
		}
		step.stage, step.Result = 1, Result{}
	}
	if step.Queue == 0 && step.Left == 0 {
		return false
	}
	pass := g.delegate(step, StepEffect)
	if pass.Effect = in.Blocks[0]; in.Op == content.OpEach {
		g.TargetPick(&pass.Scope, in.Pick.Sort, Target(step.Queue.Take()))
	} else {
		step.Left--
	}
	return true
}

// The options of a may.
const (
	Accept = iota
	Decline
)

func (g *Game) chooseBranch(step *Step, in *content.Instruction) content.Program {
	chooser := step.Actor
	if in.Op == content.OpTheyPick && step.Target != NoModel {
		chooser = g.OwnerOf(step.Target)
	}
	for option := range in.Branches {
		if in.Op != content.OpMay || option == Decline || g.canBegin(&step.Scope, in.Blocks[Accept]) {
			g.offer(MoveOption, option)
		}
	}
	move, ok := g.decide(chooser)
	if ok && in.Op == content.OpMay {
		step.Result = Result{}
	}
	return in.Blocks[move.Option()]
}

// canBegin is false where something optional plainly cannot, so that nobody is asked about it.
func (g *Game) canBegin(sc *Scope, effect content.Program) bool {
	switch in := &g.Code[effect]; in.Op {
	case content.OpAim:
		return g.Candidates(sc, &in.Pick) != 0
	case content.OpUse:
		return g.Usable(g.RoomOf(sc), in.Again)
	case content.OpPay:
		return g.CanPay(sc.Actor, in)
	case content.OpUnjinx:
		return g.Count(sc, content.CountJinxes) > 0
	}
	return true
}
