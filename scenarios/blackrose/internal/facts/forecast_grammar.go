package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// reckon forecasts the dice, numbers, limits, tallies and costs of the shared grammar.
func (d *Describer) reckon(at program, g *guess) program {
	in := &d.Code[at]
	switch in.Op {
	case content.OpAimAtRandom:
		return d.aimAtRandom(at, g)
	case content.OpRoll:
		return d.roll(in, g)
	case content.OpUpTo:
		return d.upTo(in, g)
	case content.OpLimit:
		if pass := *g; d.planning && in.Lasts.Until < content.HappeningKinds || d.HasUse(at, &g.Scope) {
			d.run(in.Blocks[0], &pass)
			g.Result = pass.Result
		}
	case content.OpTally:
		d.changeTally(at, g)
	case content.OpPay:
		if d.CanPay(&g.Scope, in) {
			return in.Blocks[content.CostsBlock]
		}
		return in.Blocks[1]
	case content.OpSpendPoints:
		d.gain(-d.amount(g, &in.Amount))
	case content.OpSpendCards:
		d.cards(-d.amount(g, &in.Amount))
	case content.OpSpendHealth:
		d.suffer(g, d.amount(g, &in.Amount))
	case content.OpSpendTokens:
		d.add(Actions, -d.amount(g, &in.Amount))
	}
	return in.Next
}

// byChance forecasts the rest of an effect for each of some equal chances, which share the scale between them.
func (d *Describer) byChance(chances int, rest program, g *guess, settle func(chance int)) program {
	before, was := *g, d.scale
	for chance := range int32(chances) {
		*g, d.scale = before, was*(chance+1)/int32(chances)-was*chance/int32(chances)
		settle(int(chance))
		d.run(rest, g)
	}
	d.scale = was
	return content.End
}

// roll follows each face of one die. Any other dice are taken at their mean.
func (d *Describer) roll(in *instruction, g *guess) program {
	faces := int(in.Word)
	others := (int(in.Amount.Base) - 1) * (faces + 1) / 2
	return d.byChance(faces, in.Next, g, func(face int) { g.Rolled = uint8(others + face + 1) })
}

func (d *Describer) aimAtRandom(at program, g *guess) program {
	in := &d.Code[at]
	options := d.Candidates(&g.Scope, &in.Pick)
	if d.planning || options == 0 {
		return d.aim(in, 0, g)
	}
	return d.byChance(options.Len(), in.Next, g, func(int) { d.TargetPick(&g.Scope, in.Pick.Sort, options.Take()) })
}

func (d *Describer) upTo(in *instruction, g *guess) program {
	var trial guess
	var c contest
	d.openContest(&c)
	for n := range min(d.amount(g, &in.Amount), cards.MaxRepeats) + 1 {
		trial = *g
		trial.Chosen = uint8(n)
		d.choices--
		d.run(in.Blocks[0], &trial)
		d.choices++
		d.judge(&c, &trial)
	}
	d.closeContest(&c, g)
	return content.End
}

func (d *Describer) anyRival() sim.Actor { return (d.me + 1) % d.Rose }

// standIn forecasts steps that a model does as its own. What they bring another side counts as its points, by the
// rule of thumb.
func (d *Describer) standIn(steps program, g *guess, m modelID) {
	inner := *g
	if d.Become(&inner.Scope, d.OwnerOf(m), m); inner.Actor == d.me {
		d.run(steps, &inner)
		return
	}
	d.forRival(&inner, func() { d.run(steps, &inner) })
}

func (d *Describer) forRival(g *guess, report func()) {
	mark, awaited, scale := d.tally, d.awaited, d.scale
	g.gifts, g.foreign, d.awaited, d.scale = gifts{}, true, 0, whole
	report()
	worth := int(d.worth-mark.worth) / whole
	d.tally, d.awaited, d.scale = mark, awaited, scale
	if d.addHundredths(RivalPoints, worth); d.leads(g.Actor) {
		d.addHundredths(LeaderGain, worth)
	}
}
