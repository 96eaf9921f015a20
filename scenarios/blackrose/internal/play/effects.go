package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// How an effect runs. The language in package content says what each instruction means.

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
	for step.started = true; g.isNext(step) && !g.waiting && !g.cut; {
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
	case content.OpAim, content.OpAimAtRandom:
		g.aim(step, &in.Pick, in.Op == content.OpAimAtRandom)
	case content.OpTarget:
		g.TakeShortcut(sc, content.Shortcut(in.Word))
	case content.OpTargetRoom:
		g.TargetRoom(sc, g.RoomNamed(uint8(in.Word)))
	case content.OpEach, content.OpRepeat:
		if g.startPass(step, in) {
			return
		}
	case content.OpLimit:
		if g.startLimited(step, in) {
			return
		}
	case content.OpAsTarget:
		if g.CanStandIn(sc) {
			g.Become(&g.resolveIn(in.Blocks[0], sc).Scope, g.OwnerOf(sc.Target), sc.Target)
		}
	case content.OpIf:
		next = g.test(sc, in)
	case content.OpEither, content.OpMay, content.OpTheyPick:
		next = g.chooseBranch(step, in)
	case content.OpUpTo:
		next = g.chooseNumber(step, in)
	case content.OpPay:
		if next = in.Blocks[1]; g.CanPay(sc, in) {
			next = in.Blocks[content.CostsBlock]
		}
	case content.OpRoll:
		g.roll(step)
	case content.OpTally:
		f := g.frameAt(step.Effect, sc)
		if step.Result = (Result{Done: Raised(0, g.reckoner.Tally(&f))}); in.Noted && step.Done > 0 {
			g.noteDeed(step)
		}
	default:
		g.commit(step, in)
	}
	if !g.waiting {
		step.goTo(next)
	}
}

// CanStandIn reports whether the target can do steps as its own. The Avatar does so only for a rule.
func (g *Game) CanStandIn(sc *Scope) bool {
	return g.InPlay.Has(sc.Target) && (sc.Target != g.AvatarModel || sc.isRule())
}

func (g *Game) test(sc *Scope, in *content.Instruction) content.Program {
	holds := g.holds(sc, in.If)
	if holds && in.Reads.Has(content.CountRevealed) {
		g.rec.Rule(content.RuleEnhance)
	}
	if holds && in.Reads.Has(content.CountForm) {
		g.rec.Rule(content.RulePropagation)
	}
	return in.Branch(holds)
}

// startPass schedules the next pass of an each or a repeat, and reports whether there was one.
func (g *Game) startPass(step *Step, in *content.Instruction) bool {
	if step.stage == 0 {
		if in.Op == content.OpEach {
			step.Queue = ModelSet(g.Candidates(&step.Scope, &in.Pick))
		} else {
			step.Left = int16(min(g.amount(&step.Scope, &in.Amount), cards.MaxRepeats))
		}
		step.stage, step.Result = 1, Result{}
	}
	if step.Queue == 0 && step.Left == 0 {
		return false
	}
	pass := g.delegate(step, StepEffect)
	switch pass.Effect = in.Blocks[0]; {
	case in.Op == content.OpRepeat:
		step.Left--
	case in.Pick.Acts:
		// Seats go in play order.
		m := (step.Queue >> g.firstMage << g.firstMage).OrElse(step.Queue).First()
		step.Queue.Remove(m)
		g.Become(&pass.Scope, sim.Actor(m), m)
	default:
		g.TargetPick(&pass.Scope, in.Pick.Sort, Target(step.Queue.Take()))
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
	case content.OpAim, content.OpAimAtRandom:
		return g.Candidates(sc, &in.Pick) != 0
	case content.OpUse:
		return g.Usable(g.RoomOf(sc), in.Again)
	case content.OpPay:
		return g.CanPay(sc, in) || in.Blocks[1] != in.Next
	case content.OpLimit:
		return g.HasUse(effect, sc) && g.canBegin(sc, in.Blocks[0])
	case content.OpUnjinx:
		return g.Count(sc, content.CountJinxes) > 0
	}
	return true
}
