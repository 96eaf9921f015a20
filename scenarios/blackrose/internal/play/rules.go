package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
)

// The special rules and the house rules, which are text that nobody holds.

func (g *Game) ruleWatcher(at content.Program) Watcher {
	w := Watcher{Trigger: at, origin: fromScenario, actor: g.Rose, Bearer: NoModel, target: NoModel, room: board.Nowhere}
	if at >= g.FirstHouseRule {
		w.origin = fromHouseRule
	}
	return w
}

// fireRules schedules them so that they resolve in the order of their tables.
func (g *Game) fireRules(h *Happening) {
	for _, at := range slices.Backward(g.RuleTriggers[h.Kind]) {
		w := g.ruleWatcher(at)
		g.fire(&w, h)
	}
}

// SetsOff reports whether a happening would set off a rule's trigger, and sets up the scope of its steps if so.
func (g *Game) SetsOff(at content.Program, h *Happening, sc *Scope) bool {
	if !g.Matches(&g.Code[at].Trigger, h, g.Rose, NoModel, NoModel) {
		return false
	}
	w := g.ruleWatcher(at)
	g.answerIn(sc, &w, h)
	return true
}

// underWay keeps a rule from setting itself off.
func (g *Game) underWay(trigger content.Program, self ModelID) bool {
	for i := range g.Steps.Len() {
		if step := g.Steps.At(i); step.began == trigger && step.Self == self && step.started && step.Kind == StepEffect {
			return true
		}
	}
	return false
}

// noteDeed records that a rule, or text with a limit, is doing something.
func (g *Game) noteDeed(step *Step) {
	g.deeds++
	card := g.Text.CardAt(step.Effect)
	if _, ruled := card.Rule(); ruled && !step.told {
		step.told = true
		g.Text.Tell(g.rec, card.ID, step.began)
	}
}

// wouldAct is false where an instruction plainly does nothing, to a model if it acts on those.
func (g *Game) wouldAct(sc *Scope, in *content.Instruction, m ModelID, n int) bool {
	switch room := g.RoomOf(sc); in.Op {
	case content.OpAttack, content.OpActivate:
		return g.InLodge.Has(sc.Target)
	case content.OpChooseDuality:
		return false // until the choice is made
	case content.OpHeal, content.OpConvertDamage:
		n = min(n, g.DamageOn(m))
	case content.OpLose, content.OpSteal:
		n = min(n, int(g.Points[m]))
	case content.OpInstability:
		n = min(n, g.FreeSlots(room))
	case content.OpCubeOnAvatar:
		return n > 0 && sc.Actor != g.Rose && g.Pools[sc.Actor] > 0
	case content.OpSpendFate:
		return g.Fate.Has(room)
	case content.OpJump, content.OpSummon, content.OpVastum, content.OpFateToken, content.OpSeal:
		return room.IsRoom()
	}
	return n > 0
}
