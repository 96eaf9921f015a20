package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/kit"
)

// run forecasts an effect to its end.
func (d *Describer) run(at program, g *guess) {
	if at == content.End {
		return
	}
	if d.runsLeft--; d.runsLeft < 0 {
		return
	}
	for at != content.End {
		switch in := &d.Code[at]; {
		case in.Op == content.OpAim:
			at = d.aim(in, d.patterns[at], g)
		case in.Op.ActsOnModels():
			at = d.affectTargets(in, g)
		case in.Op <= content.OpWhen:
			at = d.steer(in, g)
		default:
			at = d.perform(in, g)
		}
	}
}

// steer, like the others that run calls, returns the instruction to go on from, or End if it has seen to the rest.
func (d *Describer) steer(in *instruction, g *guess) program {
	switch in.Op {
	case content.OpEither, content.OpMay, content.OpTheyPick:
		d.branch(in, g)
		return content.End
	case content.OpTarget:
		d.takeShortcut(content.Shortcut(in.Word), g)
	case content.OpTargetRoom:
		d.TargetRoom(&g.Scope, d.RoomNamed(uint8(in.Word)))
	case content.OpEach:
		d.each(in, g)
	case content.OpRepeat:
		d.repeat(in, g)
	case content.OpAsTarget:
		g.Result = play.Result{}
	case content.OpIf:
		return in.BranchFor(d.count(g, in.Amount.Count))
	case content.OpIfRevealed:
		return in.Branch(d.Enhanced(&g.Scope, in, d.shownFrom()))
	case content.OpIfForm:
		return in.Branch(int16(g.form) == in.Word+1)
	case content.OpPay:
		if d.CanPay(g.Actor, in) {
			d.gain(-int(in.Amount.Base))
			return in.Blocks[0]
		}
	case content.OpWhen:
		d.trigger(in, g)
	}
	return in.Next
}

// shownFrom is the state from which a slot's spell counts as revealed by the time of the effect.
func (d *Describer) shownFrom() play.SlotState {
	if d.planning {
		return play.Laid
	}
	return play.Revealed
}

func (d *Describer) amount(g *guess, amount *content.Amount) int {
	if amount.Count == content.NoQuantity {
		return int(amount.Base)
	}
	return d.counted(g, amount)
}

func (d *Describer) counted(g *guess, amount *content.Amount) int {
	return amount.With(d.count(g, amount.Count))
}

// count adds to what there is now what the effect, or the spells before it, will have brought.
func (d *Describer) count(g *guess, q content.Quantity) int {
	if q >= content.CountAir {
		return d.Showing(g.Actor, q.Element().Tag(), g.Source, d.shownFrom())
	}
	n := d.Count(&g.Scope, q)
	switch q {
	case content.CountMyDamage, content.CountMyRoseDamage:
		if g.suffered > 0 && int(g.suffered) >= d.healthLeft(g.Self) {
			return 0 // a mage who defeats themselves has no damage left
		}
		n += int(g.suffered)
	case content.CountEvents:
		n = min(content.EventSlots, n+int(g.events))
	case content.CountVastum:
		n += int(g.vastum)
	case content.CountJinxes, content.CountJinxedThere, content.CountJinxedMages:
		if g.jinxed || g.Target == play.Imagined && d.Jinxed()&^kit.Only(g.Self) != 0 {
			n = max(n, 1)
		}
	case content.CountAltars, content.CountUmbras, content.CountUmbrasThere, content.CountUmbrasInLodge:
		if d.planning && q == content.CountUmbras {
			n = d.mostUmbras()
		}
		if g.Summoned == play.Imagined {
			n++
		}
	case content.CountSmall, content.CountInstability, content.CountPreviousStrength, content.CountPreviousDamage,
		content.CountTargetRoseDamage:
		if d.planning {
			n = max(n, 1)
		}
	}
	return n
}

func (d *Describer) mostUmbras() (most int) {
	for foe := range (d.hostile & play.MageModels).All {
		most = max(most, d.AttachedTo(kit.Only(foe)).Len())
	}
	return most
}

func (d *Describer) branch(in *instruction, g *guess) {
	if in.Op == content.OpMay && in.Next == content.End {
		d.optional(in.Blocks[play.Accept], g)
		return
	}
	var trial guess // declared in the loop, it would be allocated
	var c contest
	d.openContest(&c)
	for _, option := range in.Blocks[:in.Branches] {
		if trial = *g; in.Op == content.OpMay {
			trial.Result = play.Result{}
		}
		// A yes or no costs little to look at, so it does not count as a choice.
		d.choices--
		d.run(option, &trial)
		d.choices++
		d.judge(&c, &trial)
	}
	d.closeContest(&c, g)
}

// optional forecasts the end of an effect, which is declined if it does no good.
func (d *Describer) optional(at program, g *guess) {
	mark := d.tally
	g.Result = play.Result{}
	if d.run(at, g); (d.worth < mark.worth) == (d.scale > 0) {
		d.tally, g.Result = mark, play.Result{}
	}
}

// repeat takes every pass to be like the first.
func (d *Describer) repeat(in *instruction, g *guess) {
	times := d.amount(g, &in.Amount)
	if g.Result = (play.Result{}); times == 0 {
		return
	}
	pass, was := *g, d.scaleBy(whole*times)
	d.run(in.Blocks[0], &pass)
	d.scale = was
	g.Done, g.Summoned, g.kind, g.jinxed = play.Raised(0, int(pass.Done)*times), pass.Summoned, pass.kind, pass.jinxed
}

func (d *Describer) each(in *instruction, g *guess) {
	g.Result = play.Result{}
	pass, pick := *g, &in.Pick
	if d.planning {
		percent := d.imagineTarget(pick, &pass)
		if pick.Sort == content.AMage && pick.Range == content.Anywhere && pick.Near == content.Anywhere {
			percent *= d.Seats - 1
		}
		if pass.hasTarget() {
			was := d.scaleBy(percent)
			d.run(in.Blocks[0], &pass)
			d.scale, g.Done = was, pass.Done
		}
		return
	}
	for target := range d.Candidates(&g.Scope, pick).All {
		pass = *g
		d.TargetPick(&pass.Scope, pick.Sort, target)
		d.run(in.Blocks[0], &pass)
		g.Done = play.Raised(g.Done, int(pass.Done))
	}
	if pick.Only(content.OnlyAttached) && g.Summoned == play.Imagined {
		d.harm(g, g.Target, 1) // the Umbra that the effect has just assigned
	}
}

// firings is how often a trigger is taken to fire in a turn, in hundredths.
var firings = [content.HappeningKinds]int{
	content.OnHit: 85, content.OnDamaged: 85, content.OnDeals: 90, content.OnAttacks: 80, content.OnDefeated: 35,
	content.OnTakesTrophy: 45, content.OnJailed: 70, content.OnLost: 40, content.OnEnters: 75, content.OnUses: 85,
	content.OnPlaces: 90, content.OnAimed: 25, content.OnReveals: 130, content.OnResolves: 80, content.OnSolves: 60,
	content.OnGains: 80, content.OnLoses: 15, content.OnProphesies: 60, content.OnUnveils: 50,
}

// plannedAmount is the damage, instability or points that a trigger is taken to fire on.
const plannedAmount = 2

func (d *Describer) trigger(in *instruction, g *guess) {
	t := &in.Trigger
	if t.Party == content.PartyTarget && g.Target == play.NoModel ||
		t.Party == content.PartyOwn && d.EvocationsOf(g.Actor) == 0 && d.provided.kinds == 0 ||
		t.Jinxed && d.count(g, content.CountJinxedMages) == 0 {
		return
	}
	later, planning, was := *g, d.planning, d.scaleBy(firings[t.Kind])
	later.Target, later.Area, later.Room, later.Scene = play.Imagined, false, board.Centre, board.Centre
	later.Amount, d.planning = plannedAmount, true
	d.run(in.Blocks[0], &later)
	d.planning, d.scale = planning, was
}
