package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Affected returns the targets that an instruction acts on. In a room, it spares the mage who resolves it.
func (g *Game) Affected(sc *Scope, op content.Op) ModelSet {
	models := g.Targeted(sc)
	if op.ActsOnMages() {
		models &= MageModels
	}
	if sc.Area && op != content.OpHeal {
		models.Remove(ModelID(sc.Actor))
	}
	return models
}

// affectTargets applies an instruction to one targeted model after another.
func (g *Game) affectTargets(step *Step, in *content.Instruction) {
	sc := &step.Scope
	if step.stage == 0 {
		step.stage, step.Queue, step.Left = 1, g.Affected(sc, in.Op), int16(g.amount(sc, &in.Amount))
		sc.Room, sc.Result = g.RoomOf(sc), Result{}
		switch in.Op {
		case content.OpPush:
			g.trapsSprung = 0
		case content.OpConvertDamage:
			g.roseConverted = 0
		}
		g.warn(sc, step.Queue)
	}
	for ; step.Queue != 0; step.Queue = step.Queue.Rest() {
		if !g.isNext(step) {
			return
		}
		if m := step.Queue.First(); g.Exposed(sc, kit.Only(m)&g.InPlay) != 0 {
			if in.Noted && !g.answered && g.wouldAct(sc, in, m, int(step.Left)) {
				g.noteDeed(step)
			}
			if g.affect(step, in, m, int(step.Left)); g.waiting {
				return
			}
		}
	}
	step.goTo(in.Next)
}

// delegateAt schedules the part of an instruction that concerns one model.
func (g *Game) delegateAt(parent *Step, kind StepKind, m ModelID) *Step {
	step := g.delegate(parent, kind)
	step.Target, step.Area = m, false
	return step
}

func (g *Game) affect(step *Step, in *content.Instruction, m ModelID, n int) {
	sc, by := &step.Scope, step.Actor
	if in.Tags&content.ByRose != 0 {
		by = g.Rose
	}
	switch in.Op {
	case content.OpDamage:
		g.inflict(sc, by, m, n, in.Tags, step.depth)
	case content.OpConvertDamage:
		step.Note(g.convertDamage(sc, by, m, n), n)
	case content.OpHeal:
		if in.NotRose {
			step.Note(g.healMagesDamage(m, n), n)
		} else {
			step.Note(g.heal(by, sc.Self, m, n), n)
		}
	case content.OpDefeat:
		if g.CanHarm(sc, by, m) {
			step.add(Result{Done: 1, Defeated: 1})
			g.defeat(m, by, sc.Self, !in.Unrewarded)
		}
	case content.OpPush:
		g.chooseWalk(step, m, n)
	case content.OpRemove:
		if !m.IsMage() && m != Servant {
			if step.Note(1, 1); sc.Target == m {
				sc.Target = NoModel
			}
			g.loseEvocation(m, by, sc.Self)
		}
	case content.OpUpgrade:
		if !m.IsMage() {
			g.delegateAt(step, stepUpgrade, m).Row = in.Word
		}
	case content.OpStrip:
		if g.Models[m].Upgrades != 0 && g.discardUpgrade(by, m) {
			step.Note(1, 1)
		}
	default:
		g.affectMage(step, in, m, n)
	}
}

func (g *Game) affectMage(step *Step, in *content.Instruction, m ModelID, n int) {
	a, source := sim.Actor(m), sourceOf[step.Origin]
	switch in.Op {
	case content.OpAttach:
		g.attach(&step.Scope, uint8(in.Word), m)
	case content.OpBanish:
		if g.rec.Narrating() {
			g.rec.Say("enter", "%s is placed in their Cell", g.modelName(m))
		}
		g.sendToCell(a)
	case content.OpAward:
		g.gain(a, n, source)
	case content.OpLose:
		step.Note(g.lose(a, n, source), n)
	case content.OpSteal:
		taken := g.lose(a, n, source)
		step.Note(taken, n)
		g.gain(step.Actor, taken, source)
	case content.OpGiveCrown:
		g.takeCrown(a)
	case content.OpTrophy:
		g.takeTrophy(step.Actor, a)
	case content.OpStealTrophy:
		g.delegateAt(step, stepStealTrophy, m)
	case content.OpStealQuest, content.OpForfeitQuest:
		g.loseSolvedQuest(&step.Scope, a, in.Op == content.OpStealQuest)
	case content.OpDiscard:
		if a == g.Rose {
			step.Note(g.discardCommands(n), n)
		} else {
			step.Note(min(n, g.Mages[a].Hand.Len()), n)
			g.pushDiscard(a, n)
		}
	case content.OpDiscardRandom, content.OpStealCard:
		if a == g.Rose && in.Op == content.OpDiscardRandom {
			step.Note(g.discardCommands(n), n)
		} else {
			step.Note(g.takeAtRandom(step.Actor, a, n, in.Op == content.OpStealCard), n)
		}
	case content.OpTire:
		spent := min(n, int(g.Mages[a].Tokens))
		g.Mages[a].Tokens -= uint8(spent)
		step.Note(spent, n)
	case content.OpGiveForgotten:
		g.delegateAt(step, stepGiveForgotten, m)
	case content.OpJinx:
		if a != step.Actor {
			g.delegateAt(step, stepJinx, m).Row = in.Word
		}
	case content.OpUnjinx:
		if choice := g.delegateAt(step, stepUnjinx, m); !in.Chosen {
			choice.Actor = a
		}
	default:
		if a != g.Rose {
			step.Note(g.applyTool(in.Op, a, n), n)
		}
	}
}
