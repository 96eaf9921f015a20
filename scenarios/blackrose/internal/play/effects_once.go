package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/kit"
)

// perform carries out an instruction that acts once. One that must wait for a choice is performed again.
func (g *Game) perform(step *Step, in *content.Instruction) {
	sc, before, next := &step.Scope, step.Result, in.Next
	n := g.amount(sc, &in.Amount)
	if step.stage == 0 {
		if step.Result = (Result{}); in.Noted && !g.answered && g.wouldAct(sc, in, NoModel, n) {
			g.noteDeed(step)
		}
	}
	switch in.Op {
	case content.OpGain:
		g.gain(sc.Actor, n, sourceOf[sc.Origin])
	case content.OpRoseGains:
		g.gain(g.Rose, n, sourceOf[sc.Origin])
	case content.OpRoseLoses:
		g.lose(g.Rose, n, sourceOf[sc.Origin])
	case content.OpTakeCrown:
		g.takeCrown(sc.Actor)
	case content.OpSuffer:
		g.inflict(sc, g.Rose, sc.Self, n, content.ByRose, step.depth)
	case content.OpIgnore:
		step.Note(g.ignoreDamage(n), n)
	case content.OpRedirect:
		step.Note(g.redirectDamage(sc.Target, n), n)
	case content.OpImmune:
		g.immune.Add(sc.Self)
	case content.OpCancel:
		g.cancelSpell()
	case content.OpInstability:
		g.placeInstability(sc, in, n)
	case content.OpConvertInstability:
		g.convertInstability(sc, n)
	case content.OpClearInstability:
		if room := g.RoomOf(sc); room.IsRoom() {
			step.Note(g.pushSwap(sc.Actor, NoColour, NoModel, room, n), n)
		}
	case content.OpSeal:
		g.seal(sc)
	case content.OpSwap:
		g.swapPlaces(sc)
	case content.OpReturnTrophies:
		g.Mages[sc.Actor].Trophies = [Actors]uint8{}
	case content.OpFateToken:
		step.Note(kit.OneIf(g.placeFate(g.RoomOf(sc))), 1)
	case content.OpSpendFate:
		step.Note(kit.OneIf(g.takeFate(sc.Actor, g.RoomOf(sc))), 1)
	case content.OpUse:
		g.useRoom(sc, in.Again)
	case content.OpCopyRoom:
		g.copyRoom(sc)
	case content.OpExhaust:
		g.exhaustRoom(sc, g.Models[sc.Self].Place, false)
	case content.OpWalk:
		g.chooseWalk(step, sc.Self, n)
	case content.OpJump, content.OpPull, content.OpBring:
		g.placeModel(sc, in.Op)
	case content.OpSummon:
		g.delegate(step, stepSummon).Row = in.Word
		step.Summoned = NoModel
	case content.OpActivate:
		g.activate(sc, sc.Target, in.Amount.Base, in.SpeedBonus)
	case content.OpFight:
		if !g.fight(step) && !g.waiting {
			return
		}
	case content.OpAttack:
		g.attack(step, int(in.Amount.Base))
	case content.OpSolveNew:
		g.solveNew(sc, in.ThirdMoon)
	case content.OpDrawEvent:
		if in.Word > 0 {
			g.drawEvent(sc.Actor, uint8(in.Word-1))
		} else {
			g.drawEvent(sc.Actor, g.Moon)
		}
	case content.OpDiscardEvent:
		g.chooseEventToDiscard(step)
	case content.OpProphecy:
		g.prophecy(step)
	case content.OpRevelation:
		if g.revelation(step) {
			return
		}
	case content.OpVastum:
		step.Note(kit.OneIf(g.placeVastum(g.RoomOf(sc))), 1)
	case content.OpSpendVastum:
		step.Note(kit.OneIf(g.Vastum.Has(g.RoomOf(sc))), 1)
		g.Vastum.Remove(g.RoomOf(sc))
	case content.OpChoose, content.OpChase, content.OpGo, content.OpAvatarEffect, content.OpByElement,
		content.OpAnother, content.OpFlipAvatar, content.OpCommandTrap:
		if g.Avatar != nil {
			next = g.performForAvatar(step, in)
		}
	default:
		if sc.Actor != g.Rose {
			g.performWithCards(step, in, n)
		}
	}
	switch {
	case !g.waiting:
		step.goTo(next)
	case step.stage == 0:
		step.Result = before // for its amount to count again
	}
}

// performWithCards carries out the instructions that only a mage with a Grimoire can.
func (g *Game) performWithCards(step *Step, in *content.Instruction, n int) {
	switch a := step.Actor; in.Op {
	case content.OpDraw:
		step.Note(g.draw(a, n), n)
	case content.OpRecall:
		step.Note(g.recall(a, n), n)
	case content.OpLook:
		look := g.pushLook(a, content.DeckName(in.Word), n, int(in.Keep))
		look.Origin, look.activated = step.Origin, step.activated
	case content.OpFetch:
		g.fetch(step, in)
	case content.OpReshuffle:
		g.shuffleInMemories(a)
	case content.OpReclaim:
		g.reclaim(step, in.Elements)
	case content.OpReload:
		g.reload(step)
	case content.OpCastNext:
		g.castNext(a)
	case content.OpArm:
		g.mayArm(step)
	case content.OpRefresh:
		g.Mages[a].Tokens = min(actionTokens, g.Mages[a].Tokens+1)
	case content.OpCubeOnAvatar:
		step.Note(g.moveCubesToAvatar(a, n), n)
	case content.OpCubesOffAvatar:
		step.Note(-g.moveCubesToAvatar(a, -n), n)
	case content.OpChooseDuality:
		g.chooseDuality(step)
	case content.OpChaos:
		g.chaos(step)
	case content.OpTransform:
		g.transform(&step.Scope, uint8(in.Word))
	case content.OpSolveQuest, content.OpBuyQuest, content.OpCompleteQuest, content.OpDropQuest:
		g.pickActiveQuest(step, in.Op)
	}
}

// performForAvatar carries out the instructions that need an Avatar, and returns the next.
func (g *Game) performForAvatar(step *Step, in *content.Instruction) content.Program {
	switch in.Op {
	case content.OpChoose, content.OpChase:
		g.chooseByPriority(step, in)
	case content.OpGo:
		g.goToColour(step, content.Colour(in.Word))
	case content.OpAvatarEffect:
		if !g.avatarInCell(&step.Scope) {
			g.delegate(step, StepEffect).Effect = g.avatarCard().Effect
		}
	case content.OpByElement:
		row := g.takeCommand()
		g.CommandDecks[g.Moon].Insert(0, row)
		return in.Blocks[g.Commands[row].Element]
	case content.OpAnother:
		g.playCommand()
	case content.OpFlipAvatar:
		g.flipAvatar()
	case content.OpCommandTrap:
		g.TargetRoom(&g.Resolve(g.revealCommand().Trap, g.Rose, g.AvatarModel, fromRule).Scope, g.RoomOf(&step.Scope))
	}
	return in.Next
}
