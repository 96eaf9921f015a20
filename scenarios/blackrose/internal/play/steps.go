package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// StepKind is the kind of a pending piece of play.
type StepKind uint8

// The kinds of step. takeStep names the rule behind each.
const (
	stepFinished StepKind = iota
	StepEffect
	stepCast
	stepHit
	stepSpring
	StepSwapCubes
	stepWalk
	StepLook
	stepDiscard
	stepSummon
	stepJinx
	stepUnjinx
	stepUpgrade
	stepStealTrophy
	stepGiveForgotten
	stepStarter
	StepBesideCell
	StepDropQuest
	stepTrimQuests
	stepQuestChange
	stepScoreQuest
	stepFeralMagic
	stepReturnSpell
	StepPrepare
	stepActionPhase
	StepActivation
	stepFormAction
	stepEnlightenment
	stepChainRewards
	stepEvocations
	stepClearSlots
	stepCommunion
	stepFinalScoring
)

// Step is a pending piece of play. Each kind uses only some of the fields.
type Step struct {
	Scope
	Kind StepKind
	// stage says how far a step of several parts has come.
	stage uint8
	// depth is its place in the agenda, from 1, and parent that of the step that wants to know what it did, or 0.
	depth, parent uint8
	opening       Opening

	// Effect is the instruction that comes next, and began the trigger that set it off, if it is a watcher's.
	Effect, began content.Program
	// Left is the damage, cubes, cards, rooms or passes still to come.
	Left int16
	// Row is the card that the step is about, or a word that stands for one.
	Row int16
	// Queue holds the models, or the targets of an each, whose turn is still to come.
	Queue ModelSet

	wereImmune ModelSet         // to the spell that a spell interrupts
	tags       content.Tags     // of a hit or a spell
	Happening  Happening        // that may spring Traps
	Colour     sim.Actor        // that cubes are swapped for
	Deck       content.DeckName // that a look draws from
	keep       uint8            // of the cards looked at
	// started and told say whether an effect has begun, and named its rule.
	started, told bool
	castNumbered  bool // in this activation
	// families has a bit for each that an effect has summoned.
	families uint8
}

func (s *Step) finish() { s.Kind = stepFinished }

// push schedules a blank step, which is taken before all that are pending.
func (g *Game) push(kind StepKind) *Step {
	step := g.Steps.PushBlank()
	step.Kind, step.depth = kind, uint8(g.Steps.Len())
	return step
}

// pushFor schedules something that a rule has an actor do.
func (g *Game) pushFor(kind StepKind, a sim.Actor) *Step {
	step := g.push(kind)
	g.Begin(&step.Scope, a, ModelID(a), fromRule)
	return step
}

// delegate schedules a part of a step, which learns what it did through report.
func (g *Game) delegate(parent *Step, kind StepKind) *Step {
	step := g.push(kind)
	step.Scope, step.parent = parent.Scope, parent.depth
	step.Result, step.told = Result{}, parent.told
	return step
}

func (g *Game) parentOf(step *Step) *Step { return g.Steps.At(int(step.parent) - 1) }

func (g *Game) report(step *Step, did Result) {
	if step.parent != 0 {
		g.parentOf(step).add(did)
	}
}

// isNext is false once a step has scheduled something, or has been cut short.
func (g *Game) isNext(step *Step) bool {
	return g.Steps.Len() == int(step.depth) && step.Kind != stepFinished
}

// takeStep works on the next step until it is finished, has scheduled another, or must wait for a decision.
func (g *Game) takeStep() {
	g.moves.Clear()
	g.waiting = false
	switch step := g.Steps.Top(); step.Kind {
	case StepEffect:
		g.runEffect(step)
	case stepCast:
		g.cast(step)
	case stepHit:
		g.landHit(step)
	case stepSpring:
		g.offerTraps(step)
	case StepSwapCubes:
		g.swapCubes(step)
	case stepWalk:
		g.walk(step)
	case StepLook:
		g.look(step)
	case stepDiscard:
		g.discard(step)
	case stepSummon:
		g.summon(step)
	case stepJinx:
		g.assignJinx(step)
	case stepUnjinx:
		g.chooseUnjinx(step)
	case stepUpgrade:
		g.upgrade(step)
	case stepStealTrophy:
		g.stealTrophy(step)
	case stepGiveForgotten:
		g.giveForgotten(step)
	case stepStarter:
		g.chooseStarter(step)
	case StepBesideCell:
		g.placeBesideCell(step)
	case StepDropQuest:
		g.mayDropQuest(step)
	case stepTrimQuests:
		g.trimQuests(step)
	case stepQuestChange:
		g.changeQuest(step)
	case stepScoreQuest:
		step.finish()
		g.scoreQuest(step.Actor, uint8(step.Row))
	case stepFeralMagic:
		g.feralMagic(step)
	case stepReturnSpell:
		g.mayReturnSpell(step)
	case StepPrepare:
		g.prepare(step)
	case stepActionPhase:
		g.actionPhase(step)
	case StepActivation:
		g.activation(step)
	case stepFormAction:
		g.formAction(step)
	case stepEnlightenment:
		g.enlightenment(step)
	case stepChainRewards:
		g.takeChainReward(step)
	case stepEvocations:
		g.activateEvocations(step)
	case stepClearSlots:
		g.clearSlots(step)
	case stepCommunion:
		g.communion(step)
	case stepFinalScoring:
		step.finish()
		g.finalScoring()
	}
	for g.Steps.Len() > 0 && g.Steps.Top().Kind == stepFinished {
		g.Steps.Drop()
	}
}
