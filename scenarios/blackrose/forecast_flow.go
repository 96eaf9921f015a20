package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// run forecasts a program to its end.
func (fc *forecast) run(pc program, g *guess) {
	if pc != 0 {
		fc.runSteps(pc, g)
	}
}

func (fc *forecast) runSteps(pc program, g *guess) {
	if fc.budget--; fc.budget < 0 {
		return
	}
	for pc != 0 {
		switch in := &fc.code[pc]; {
		case in.op == opAim:
			pc = fc.aim(in, g)
		case in.op == opDamage:
			pc = fc.damage(in, g)
		case in.op <= opWhen:
			pc = fc.steer(in, g)
		case in.op < firstModelOp:
			pc = fc.act(in, g)
		default:
			pc = fc.affectTargets(in, g)
		}
	}
}

// steer, like the other kinds of step, returns the one to go on from, or 0 if it has seen the program to its end.
func (fc *forecast) steer(in *instruction, g *guess) program {
	switch in.op {
	case opEither, opMay, opTheyPick:
		fc.branch(in, g)
		return 0
	case opTarget:
		fc.shortcut(shortcut(in.word), g)
	case opTargetRoom:
		fc.targetRoom(&g.scope, fc.roomNamed(uint8(in.word)))
	case opEach:
		fc.each(in, g)
	case opRepeat:
		fc.repeat(in, g)
	case opIf:
		return in.blocks[kit.OneIf((fc.count(g, in.amount.count) >= int(in.extra)) == in.option)]
	case opIfRevealed:
		return in.blocks[kit.OneIf(!fc.enhanced(&g.scope, in, fc.visible()))]
	case opIfForm:
		return in.blocks[kit.OneIf(int16(g.form) != in.word+1)]
	case opPay:
		if price := int(in.amount.base); int(fc.points[g.actor]) >= price {
			fc.gains(-price)
			return in.blocks[0]
		}
	case opWhen:
		fc.trigger(in, g)
	default:
		g.result = result{}
	}
	return in.next
}

// visible is the state from which a slot's spell counts as revealed by the time of the effect.
func (fc *forecast) visible() slotState {
	if fc.planning {
		return laid
	}
	return revealed
}

func (fc *forecast) amount(g *guess, a *amount) int {
	if a.count == noQuantity {
		return int(a.base)
	}
	return fc.counted(g, a)
}

func (fc *forecast) counted(g *guess, a *amount) int { return a.with(fc.count(g, a.count)) }

func (fc *forecast) count(g *guess, q quantity) int {
	if q >= qAir {
		return fc.showing(g.actor, element(q-qAir).tag(), g.source, fc.visible())
	}
	n := fc.state.count(&g.scope, q)
	switch q {
	case qMyDamage, qMyRoseDamage:
		// A mage who defeats themselves has no damage left.
		return (n + int(g.suffered)) * kit.OneIf(g.suffered == 0 || int(g.suffered) < fc.healthLeft(g.self))
	case qEvents:
		return min(eventSlots, n+int(g.events))
	case qVastum:
		return n + int(g.vastum)
	case qJinxes, qJinxedThere, qJinxedMages:
		return max(n, kit.OneIf(g.jinxed || g.target == imagined && fc.jinxed()&^g.self.only() != 0))
	case qAltars:
		return n + kit.OneIf(g.summoned == imagined)
	case qUmbras, qUmbrasThere, qUmbrasInLodge:
		if fc.planning && q == qUmbras {
			n = fc.mostUmbras()
		}
		return n + kit.OneIf(g.summoned == imagined)
	case qSmall, qInstability, qPreviousStrength, qPreviousDamage, qTargetRoseDamage:
		return max(n, kit.OneIf(fc.planning))
	default:
		return n
	}
}

func (fc *forecast) mostUmbras() (most int) {
	for rest := fc.inPlay & attachedModels; rest != 0; rest &= rest - 1 {
		most = max(most, fc.attachedTo((fc.models[rest.First()].host.only())&fc.outlook.hostile).Len())
	}
	return most
}

func (fc *forecast) shortcut(to shortcut, g *guess) {
	aimed := g.target != noModel || g.area
	if fc.takeShortcut(&g.scope, to); g.target == imagined {
		g.room = g.previousRoom
	}
	if fc.planning && (to == toHere || to == toThere && aimed || to == toScene) {
		fc.targetRoom(&g.scope, centre)
	}
}

func (fc *forecast) branch(in *instruction, g *guess) {
	if in.op == opMay && in.next == 0 {
		fc.optional(in.blocks[0], g)
		return
	}
	var trial guess
	var c contest
	fc.openContest(&c)
	for i := range in.extra {
		trial = *g
		if in.op == opMay {
			trial.result = result{}
		}
		// A yes or no costs little to look at, so it does not count as a choice.
		fc.choices--
		fc.run(in.blocks[i], &trial)
		fc.choices++
		fc.judge(&c, &trial)
	}
	fc.closeContest(&c, g)
}

// optional forecasts the last steps of an effect, which are declined if they do no good.
func (fc *forecast) optional(pc program, g *guess) {
	mark := fc.tally
	g.result = result{}
	if fc.run(pc, g); (fc.worth < mark.worth) == (fc.scale > 0) {
		fc.tally, g.result = mark, result{}
	}
}

func (fc *forecast) repeat(in *instruction, g *guess) {
	times := fc.amount(g, &in.amount)
	if g.result = (result{}); times == 0 {
		return
	}
	pass, was := *g, fc.scaled(100*times)
	fc.run(in.blocks[0], &pass)
	fc.scale = was
	g.done, g.summoned, g.kind, g.jinxed = raised(0, int(pass.done)*times), pass.summoned, pass.kind, pass.jinxed
}

func (fc *forecast) each(in *instruction, g *guess) {
	g.result = result{}
	pass := *g
	if fc.planning {
		percent := fc.imagineTarget(&in.pick, &pass)
		if in.pick.sort == aMage && max(in.pick.row, in.pick.near) == anywhere {
			percent *= fc.rules.seats - 1
		}
		if pass.target != noModel || pass.area {
			was := fc.scaled(percent)
			fc.run(in.blocks[0], &pass)
			fc.scale, g.done = was, pass.done
		}
		return
	}
	for rest := fc.candidates(&g.scope, &in.pick); rest != 0; rest &= rest - 1 {
		pass = *g
		fc.targetPick(&pass.scope, in.pick.sort == aRoom, uint8(bits.TrailingZeros64(rest)))
		fc.run(in.blocks[0], &pass)
		g.done = raised(g.done, int(pass.done))
	}
	if in.pick.filters&onlyAttached != 0 && g.summoned == imagined {
		fc.harm(g, g.target, 1)
	}
}

// firings is how often a trigger is taken to fire in a turn, in hundredths.
var firings = [happeningKinds]int{onHit: 85, onDamaged: 85, onDeals: 90, onAttacks: 80, onDefeated: 35, onTakesTrophy: 45, onJailed: 70, onLost: 40,
	onEnters: 75, onUses: 85, onPlaces: 90, onAimed: 25, onReveals: 130, onResolves: 80, onSolves: 60, onGains: 80, onLoses: 15, onProphesies: 60, onUnveils: 50}

func (fc *forecast) trigger(in *instruction, g *guess) {
	t := &in.trigger
	percent := firings[t.kind]
	if t.party == partyTarget && g.target == noModel || t.jinxed && fc.count(g, qJinxedMages) == 0 ||
		t.party == partyOwn && fc.evocationsOf(g.actor) == 0 && fc.outlook.planned.kinds == 0 {
		percent = 0
	}
	later, planning, was := *g, fc.planning, fc.scaled(percent)
	later.target, later.area, later.room, later.scene, later.amount = imagined, false, centre, centre, 2
	fc.planning = true
	fc.run(in.blocks[0], &later)
	fc.planning, fc.scale = planning, was
}
