package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
)

// smallFavour is what a step, a pull or another action to choose from is worth, in hundredths of an action.
const smallFavour = 20

// What a forecast takes for granted.
const (
	damageOfASpell    = 3
	actionsOfASpell   = 3
	pointsOfANewQuest = 3
)

// perform forecasts an instruction that acts once. Those that it does not name count for nothing.
func (d *Describer) perform(in *instruction, g *guess) program {
	switch in.Op {
	case content.OpWalk:
		return d.walk(in, g)
	case content.OpJump, content.OpSwap:
		return d.jump(in, g)
	}
	n := d.amount(g, &in.Amount)
	switch g.Result = (play.Result{}); in.Op {
	case content.OpInstability:
		if in.Tags&content.ByRose == 0 && g.Actor != d.Rose {
			placed := d.instability(g, d.RoomOf(&g.Scope), d.boostedInstability(g, n))
			g.Done, g.Short = uint8(placed), uint8(max(0, n-placed))
		}
	case content.OpConvertInstability:
		g.Note(d.convertInstability(g, d.RoomOf(&g.Scope), n), n)
	case content.OpUse, content.OpCopyRoom:
		d.use(in, g)
	case content.OpClearInstability:
		if room := d.RoomOf(&g.Scope); room.IsRoom() && !d.planning {
			g.Note(min(n, d.Rooms[room].Instability.Besides(g.Actor)), n)
			d.addHundredths(RivalRoomPoints, -int(g.Done)*plannedInstability)
		}
	case content.OpGain:
		if g.Actor == d.Rose && d.inRules != 0 {
			d.rivalGains(d.Rose, n)
		} else {
			d.gain(n)
		}
	case content.OpRoseGains:
		d.rivalGains(d.Rose, n)
	case content.OpRoseLoses:
		d.rivalGains(d.Rose, -n)
	case content.OpSuffer:
		if d.suffer(g, n); n > 0 && !d.planning && int(g.suffered) >= d.healthLeft(g.Self) {
			g.Defeated = 1
		}
	case content.OpIgnore, content.OpRedirect:
		if g.Done = min(uint8(n), g.Amount); in.Op == content.OpIgnore || g.Target != play.NoModel {
			d.add(Healing, int(g.Done))
		}
	case content.OpImmune:
		d.add(Healing, damageOfASpell)
	case content.OpSummon:
		d.summon(g, in.Word)
	case content.OpActivate:
		d.activate(g, in)
	case content.OpFight:
		d.strike(g, d.Models[g.Self].Place, d.Count(&g.Scope, content.CountSpeed),
			d.Count(&g.Scope, content.CountStrength))
	case content.OpAttack:
		if g.Target != play.NoModel {
			d.harm(g, g.Target, d.Boosted(&g.Scope, d.Count(&g.Scope, content.CountStrength)+n))
		}
	case content.OpPull, content.OpBring:
		m, to := d.Placement(&g.Scope, in.Op)
		if !d.planning && d.hostile.Has(m) && to.IsRoom() && d.Models[m].Place != to {
			d.addHundredths(Actions, smallFavour)
		}
	case content.OpBoost:
		d.boostFor(d.roundsOf(in), in, g)
	case content.OpSeal:
		d.addHundredths(Actions, smallFavour)
	case content.OpGrant:
		d.addHundredths(Actions, smallFavour)
	case content.OpDraw, content.OpRecall, content.OpFetch, content.OpReclaim:
		d.cards(n)
	case content.OpLook:
		d.look(content.DeckName(in.Word), g.Actor, min(n, int(in.Keep)))
	case content.OpReload:
		if d.Mages[g.Actor].Hand.Len() > 0 && d.Showing(g.Actor, content.ElementTags, 0, play.Revealed) > 0 {
			g.Done = 1
			d.add(Actions, actionsOfASpell)
		}
	case content.OpCastNext, content.OpArm:
		if d.Mages[g.Actor].NextNumbered() > 0 {
			d.addHundredths(Actions, smallFavour)
		}
	case content.OpRefresh:
		d.add(Actions, 1)
	case content.OpSolveQuest, content.OpBuyQuest, content.OpCompleteQuest:
		if g.Actor == d.me { // a rival's Quests may be face down
			d.finishQuest(g, in.Op)
		}
	case content.OpDropQuest:
		g.Done = uint8(min(1, d.Mages[g.Actor].CountQuests(false)))
	case content.OpSolveNew:
		d.solve(g, pointsOfANewQuest)
	case content.OpTakeCrown:
		if d.Crown != g.Actor {
			d.add(Crown, 1)
			if d.holdCrown(); d.lastRound {
				d.gain(play.CrownBonus)
			}
			d.raising(g, content.OnCrowned, play.NoModel, board.Nowhere)
		}
	default:
		d.keyword(in, g, n)
	}
	return in.Next
}

func (d *Describer) cards(n int) {
	if !d.lastRound {
		d.add(Cards, n)
	}
}

func (d *Describer) look(deck content.DeckName, a sim.Actor, kept int) {
	switch {
	case d.lastRound:
	case deck.HoldsQuests():
		d.drawForLater(QuestsDrawn, min(kept, max(0, d.QuestLimit(a)-d.Mages[a].CountQuests(false))))
	case deck == content.FromForgotten:
		d.drawForLater(ForgottenCards, min(kept, d.Forgotten.Len()))
	default:
		d.add(Cards, kept)
	}
}

// finishQuest takes the active Quest that pays most.
func (d *Describer) finishQuest(g *guess, how content.Op) {
	mage, best := &d.Mages[g.Actor], -1
	for i := range mage.Quests.Len() {
		switch held := mage.Quests.At(i); {
		case held.Completed:
		case how == content.OpBuyQuest:
			best = max(best, d.Quests[held.Card].Points-d.Quests[held.Card].Price())
		default:
			best = max(best, d.Quests[held.Card].Points)
		}
	}
	if best >= 0 {
		d.solve(g, best)
	}
}

func (d *Describer) solve(g *guess, points int) {
	d.gain(points)
	d.add(QuestsSolved, 1)
	d.changeMention(g.Actor, content.CountSolved, 1)
	d.provokeByDeed(g, content.OnSolves, d.PlaceOf(g.Actor), 0, 0)
	d.raising(g, content.OnSolves, play.NoModel, d.PlaceOf(g.Actor))
}
