package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// What bounds an effect: its costs, limits, dice and chosen numbers.

// commit pays a cost or starts something lasting, and leaves the result of the last verb as it is.
func (g *Game) commit(step *Step, in *content.Instruction) {
	sc := &step.Scope
	if in.Noted {
		g.noteDeed(step)
	}
	switch in.Op {
	case content.OpSpendPoints:
		g.lose(sc.Actor, g.amount(sc, &in.Amount), sourceOf[sc.Origin])
	case content.OpSpendCards:
		g.pushDiscard(sc.Actor, g.amount(sc, &in.Amount))
	case content.OpSpendHealth:
		g.inflict(sc, g.Rose, sc.Self, g.amount(sc, &in.Amount), content.ByRose, 0)
	case content.OpSpendTokens:
		g.Mages[sc.Actor].Tokens = Raised(g.Mages[sc.Actor].Tokens, -g.amount(sc, &in.Amount))
	case content.OpWhen:
		if in.Trigger.Party != cards.PartyTarget || g.Exposed(sc, kit.Only(sc.Target)) != 0 {
			g.leaveBehind(step, 0)
		}
	case content.OpBoost:
		g.startBoost(step, in)
	case content.OpGrant:
		g.Mages[sc.Actor].Granted.Add(uint8(in.Word))
	}
}

// CanPay reports whether an effect's actor has all that a pay asks for.
func (g *Game) CanPay(sc *Scope, pay *content.Instruction) bool {
	for at := pay.Blocks[content.CostsBlock]; at != pay.Blocks[0]; at = g.Code[at].Next {
		cost, has := &g.Code[at], int(g.Points[sc.Actor])
		switch cost.Op {
		case content.OpSpendCards:
			has = g.Mages[sc.Actor].Hand.Len()
		case content.OpSpendHealth:
			has = g.Health(sc.Self) - g.DamageOn(sc.Self) - 1
		case content.OpSpendTokens:
			has = int(g.Mages[sc.Actor].Tokens)
		}
		if has < g.amount(sc, &cost.Amount) {
			return false
		}
	}
	return true
}

func (g *Game) roll(step *Step) {
	f := g.frameAt(step.Effect, &step.Scope)
	g.reckoner.Roll(&f)
	if step.Rolled = uint8(f.Rolled); g.Code[step.Effect].Noted {
		g.noteDeed(step)
	}
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls %d", g.actorName(step.Actor), step.Rolled)
	}
}

// startLimited schedules the steps of a limit that has a use left, and reports whether it did. The use comes back if
// they do nothing.
func (g *Game) startLimited(step *Step, in *content.Instruction) bool {
	f := g.frameAt(step.Effect, &step.Scope)
	if step.stage > 0 {
		if step.Left == g.deeds {
			g.Kept.Spend(&f, -1)
		}
		return false
	}
	if step.Result = (Result{}); !g.reckoner.HasUse(&f) {
		return false
	}
	g.Kept.Spend(&f, 1)
	step.stage, step.Left, g.cut = 1, g.deeds, g.cut || g.Kept.Overrun()
	g.delegate(step, StepEffect).Effect = in.Blocks[0]
	return true
}

func (g *Game) chooseNumber(step *Step, in *content.Instruction) content.Program {
	for n := range min(g.amount(&step.Scope, &in.Amount), cards.MaxRepeats) + 1 {
		g.offer(MoveOption, uint8(n))
	}
	if move, ok := g.decide(step.Actor); ok {
		step.Chosen = move.Option()
	}
	return in.Blocks[0]
}
