package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// maxResistance keeps a Hero's from growing without end.
const maxResistance = 99

// Receiver returns the model that a verb or a cost acts on, unless it is one of the Prey's own steps.
func (g *Game) Receiver(f *cards.Frame, in *cards.Instruction) sim.Actor {
	if in.Of == 0 {
		return g.ModelOf(f.Self)
	}
	return g.ModelOf(f.Target)
}

func (g host) Can(f cards.Frame, in *cards.Instruction, amount int) bool {
	switch e := g.EffectOf(in); {
	case e.Op <= content.OpPull:
		who, named := g.namedBy(&f, e)
		return g.Standing != 0 && g.Prey.HealthLeft() > 0 && (!named || !e.Keeps || !e.Aimed || g.Standing.Has(who))
	case e.Op >= content.OpPayAP:
		return g.canPay(g.ModelOf(f.Self), e, amount)
	}
	return g.Doable(&f, in, amount) > 0
}

func (g *Game) canPay(who sim.Actor, e *content.Effect, amount int) bool {
	switch m := g.Model(who); e.Op {
	case content.OpPayAP:
		return who == ThePrey || !g.isActivating(who) || g.AP >= amount
	case content.OpPayWounds:
		return m.HealthLeft() > amount
	case content.OpPayThreat:
		return int(m.Threat) >= amount
	default:
		return m.Statuses.Has(e.Statuses)
	}
}

// Doable returns how much a verb would do, unless it is one of the Prey's own steps.
func (g *Game) Doable(f *cards.Frame, in *cards.Instruction, amount int) int {
	e, who := g.EffectOf(in), g.Receiver(f, in)
	m := g.Model(who)
	switch {
	case e.Op == content.OpUnmark:
		return g.Marked.Len()
	case e.Op == content.OpHeal && who != ThePrey:
		return min(amount, m.Wounds)
	case e.Op == content.OpInjure:
		return kit.OneIf(who != ThePrey && g.canInjure(who))
	case m.HealthLeft() == 0:
		return 0
	}
	switch e.Op {
	case content.OpWound:
		return min(amount, m.HealthLeft())
	case content.OpHeal:
		return min(amount, m.Wounds)
	case content.OpStatus:
		return g.NewStatuses(who, e.Statuses).Len()
	case content.OpDispel:
		return (e.Statuses & m.Statuses).Len()
	case content.OpDelay:
		return amount
	case content.OpHasten:
		return min(amount, m.Token-g.Now)
	case content.OpSwap:
		return kit.OneIf(f.Self.Noun != 0 && who != g.ModelOf(f.Self))
	}
	if who == ThePrey {
		return 0
	}
	return g.doableToHero(e, who, amount)
}

func (g *Game) doableToHero(e *content.Effect, who sim.Actor, amount int) int {
	switch h := &g.Heroes[who]; e.Op {
	case content.OpThreat:
		return min(amount, content.MaxThreat-int(h.Threat))
	case content.OpCalm:
		return min(amount, int(h.Threat))
	case content.OpRepair:
		return min(amount, maxResistance-h.Armour)
	case content.OpSunder:
		return min(amount, h.Armour)
	case content.OpShove:
		_, squares := g.shovedTo(who, amount)
		return squares
	}
	return amount
}

// NewStatuses returns those of some Statuses that a model would gain.
func (g *Game) NewStatuses(who sim.Actor, offered content.Status) content.Status {
	if who == ThePrey {
		if offered &^= content.Boons | g.PreyCard.Immune; g.StunPreyTime == 0 {
			offered &^= content.Stunned
		}
	}
	return offered &^ g.Model(who).Statuses
}

func (g host) Do(f *cards.Frame, in *cards.Instruction, amount int) int {
	e := g.EffectOf(in)
	if e.Op <= content.OpPull {
		return g.doPreyStep(f, e, amount)
	}
	if e.Op < content.OpPayAP {
		amount = g.Doable(f, in, amount)
	}
	switch who := g.Receiver(f, in); e.Op {
	case content.OpWound, content.OpPayWounds:
		g.woundByText(f, who, amount)
	case content.OpHeal:
		g.healByText(f, who, amount)
	case content.OpStatus:
		g.afflict(who, g.NewStatuses(who, e.Statuses))
	case content.OpDispel, content.OpPayStatus:
		g.tellChange(who, "is no longer ", e.Statuses&g.Model(who).Statuses)
		g.Model(who).Statuses.Discard(e.Statuses)
	case content.OpUnmark:
		g.Marked = 0
	case content.OpDelay:
		g.shiftToken(who, amount)
	case content.OpHasten:
		g.shiftToken(who, -amount)
	case content.OpPayAP:
		g.payByText(who, amount)
	case content.OpSwap:
		g.swap(g.ModelOf(f.Self), who)
	default:
		g.doToHero(e, who, amount)
	}
	return amount
}

func (g *Game) doToHero(e *content.Effect, who sim.Actor, amount int) {
	switch h := g.Model(who); e.Op {
	case content.OpThreat:
		h.Threat += uint8(amount)
	case content.OpCalm, content.OpPayThreat:
		h.Threat -= uint8(amount)
	case content.OpRepair:
		h.Armour += amount
	case content.OpSunder:
		h.Armour -= amount
	case content.OpGainAP:
		g.changeAP(who, amount)
	case content.OpLoseAP:
		g.changeAP(who, -amount)
	case content.OpInjure:
		g.injure(who)
	case content.OpDash:
		g.offerFreeDashes(who, amount)
	case content.OpShove:
		to, _ := g.shovedTo(who, amount)
		g.movePrey(to, content.AtPushed, "is pushed to")
	}
}

func (g *Game) woundByText(f *cards.Frame, who sim.Actor, wounds int) {
	if wounds = min(wounds, g.Model(who).HealthLeft()); wounds == 0 {
		return
	}
	if who != ThePrey {
		g.woundHero(who, wounds)
		return
	}
	dealer := g.stats.dealtByText
	if _, ruled := g.Code.Card(f.Card).Rule(); !ruled && f.You < g.preySide() {
		dealer = g.stats.dealt[f.You]
	}
	g.rec.Add(dealer, wounds)
	g.woundPrey(wounds)
}

func (g *Game) healByText(f *cards.Frame, who sim.Actor, wounds int) {
	switch healer := g.ModelOf(f.Self); {
	case who == ThePrey:
		g.healPrey(wounds)
	case healer == ThePrey || !g.isActivating(healer):
		g.healHero(who, wounds, g.Now)
	default:
		g.healHero(who, wounds, g.Hero.Token)
	}
}

func (g *Game) shiftToken(who sim.Actor, sectors int) {
	m := g.Model(who)
	g.stretch += max(sectors, -sectors)
	if m.Token += sectors; g.rec.Narrating() {
		g.rec.Say("time", "%s will act at time %d", g.name(who), m.Token)
	}
}

func (g *Game) payByText(who sim.Actor, ap int) {
	if who != ThePrey && g.isActivating(who) {
		g.pay(ap, g.stats.apFor[content.Use])
	} else {
		g.shiftToken(who, ap)
	}
}

// changeAP leaves a Hero who has spent nothing 1 AP, since an activation that cost no time would stall the clock.
func (g *Game) changeAP(who sim.Actor, by int) {
	if g.stretch += max(0, by); g.isActivating(who) {
		g.AP = min(max(g.AP+by, kit.OneIf(!g.hasSpent)), content.MaxTime)
		return
	}
	h := &g.Heroes[who]
	h.nextAP = int8(min(max(int(h.nextAP)+by, -content.MaxTime), content.MaxTime))
}
