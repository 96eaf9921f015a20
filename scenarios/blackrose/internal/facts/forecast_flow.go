package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/cards"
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
			at = d.steer(at, g)
		default:
			at = d.perform(in, g)
		}
	}
}

// steer, like the others that run calls, returns the instruction to go on from, or End if it has seen to the rest.
func (d *Describer) steer(at program, g *guess) program {
	in := &d.Code[at]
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
		if g.Result = (play.Result{}); d.CanStandIn(&g.Scope) {
			d.standIn(in.Blocks[0], g, g.Target)
		} else if g.Target == play.Imagined {
			d.standIn(in.Blocks[0], g, modelID(d.anyRival()))
		}
	case content.OpIf:
		return in.Branch(d.value(g, in.If) > 0)
	case content.OpWhen:
		d.trigger(in, g)
	default:
		return d.reckon(at, g)
	}
	return in.Next
}

func (d *Describer) branch(in *instruction, g *guess) {
	if in.Op == content.OpMay && in.Blocks[play.Decline] == content.End {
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
	times := min(d.amount(g, &in.Amount), cards.MaxRepeats)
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
	if pick.Acts {
		for seat := range d.Candidates(&g.Scope, pick).All {
			d.standIn(in.Blocks[0], g, modelID(seat))
		}
		return
	}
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
