package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// WeighMoves sums the facts of the commonest moves as Describe gives them, sharing what work it can.
// The conformance suite checks that the two agree.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	switch d.Asking {
	case play.ChooseOrder:
		d.weighOrder(moves, f, scores)
	case play.ChooseAction, play.ChooseSquare:
		d.refreshCaches()
		switch p := &d.prices[d.Active]; {
		case !d.now.priceable:
			d.weighEach(moves, f, scores)
		case d.Asking == play.ChooseAction:
			d.priceSituation(p, f)
			d.weighActions(moves, p, f, scores)
		default:
			if d.pricedFor != f {
				d.priceSituation(p, f)
			}
			if d.weighSquares(moves, p, scores); p.places {
				d.addPlaces(moves, f, scores)
			}
		}
	default:
		d.weighEach(moves, f, scores)
	}
}

func (d *Describer) weighOrder(moves []sim.Move, f *sim.Facts, scores []int64) {
	named := f.NameWeight(Move, int(play.Activate))
	for i, move := range moves {
		who := play.Move(move).Model()
		scores[i] = named + f.NameWeight(Hero, d.Party[who].Row) + d.weighAttack(d.readyAttack(who), f)
	}
}

func (d *Describer) weighEach(moves []sim.Move, f *sim.Facts, scores []int64) {
	d.Survey(f)
	for i, move := range moves {
		scores[i] = d.weighAlone(move, f)
	}
}

func (d *Describer) weighAlone(move sim.Move, f *sim.Facts) int64 {
	f.TakeScore()
	d.Describe(move, f)
	return f.TakeScore()
}

// weighActions takes uses of gear and Skills, then headings, and last the end of the activation or a Wait.
func (d *Describer) weighActions(moves []sim.Move, p *prices, f *sim.Facts, scores []int64) {
	uses, last := 0, len(moves)-1
	for ; play.Move(moves[uses]).IsUse(); uses++ {
		scores[uses] = d.weighUse(play.Move(moves[uses]), p, f)
	}
	nearest := &d.Routes().Nearest
	for i := uses; i < last; i++ {
		heading := play.Move(moves[i]).Kind()
		route := nearest[heading]
		scores[i] = p.ofWalking(heading, route.Length()) + p.ofSquare(route.To())
	}
	if p.places {
		d.addPlaces(moves[uses:last], f, scores[uses:])
	}
	kind := play.Move(moves[last]).Kind()
	if scores[last] = p.kinds[kind]; d.late() {
		d.refundLateWalks(moves[uses:last], p, scores[uses:])
		if kind == play.Wait {
			scores[last] -= d.lateDelay(p, 1)
		}
	}
}

func (d *Describer) weighSquares(moves []sim.Move, p *prices, scores []int64) {
	heading := play.Move(moves[0]).Kind()
	for i, move := range moves {
		route := play.Move(move).Route()
		scores[i] = p.ofWalking(heading, route.Length()) + p.ofSquare(route.To())
	}
	if d.late() {
		d.refundLateWalks(moves, p, scores)
	}
}

func (d *Describer) addPlaces(walks []sim.Move, f *sim.Facts, scores []int64) {
	f.TakeScore()
	for i, move := range walks {
		d.describePlace(d.routeOf(play.Move(move)).To(), f)
		scores[i] += f.TakeScore()
	}
}

// late reports whether a move's delay, which is at most twice its length, might pass the last card.
func (d *Describer) late() bool { return d.now.timeLeft < 2*d.AP }

// lateDelay returns the price of the part of a delay that falls after the last card, and so costs nothing.
func (d *Describer) lateDelay(p *prices, ap int) int64 {
	return p.delay * int64(max(0, ap-d.now.timeLeft))
}

func (d *Describer) refundLateWalks(moves []sim.Move, p *prices, scores []int64) {
	for i, move := range moves {
		route := d.routeOf(play.Move(move))
		scores[i] -= d.lateDelay(p, route.Length()-d.now.progress(d.now.gapOn(route.To())))
	}
}

func (d *Describer) weighUse(m play.Move, p *prices, f *sim.Facts) int64 {
	a := d.ActionOf(m)
	score := p.actions[m.Action()] - d.lateDelay(p, a.Cost)
	switch m.Kind() {
	case play.Gain:
		return score + f.Weight(DamagePrepared)*int64(d.boost(a))
	case play.Attack:
		score += d.weighAttack(d.attackOdds(d.Active, a), f)
	case play.Heal:
		score += d.weighCure(a, d.likelyPatient(a, m.Model()), f)
	default:
		return d.weighAlone(sim.Move(m), f)
	}
	return score + p.newTarget*int64(d.drawsPrey(1))
}

func (d *Describer) weighAttack(o *content.AttackOdds, f *sim.Facts) int64 {
	return f.Weight(Damage)*int64(o.Damage) + f.Weight(BurnChance)*int64(d.burnChance(o)) +
		f.Weight(KillChance)*int64(o.ChanceOf(d.Prey.HealthLeft()))
}

func (d *Describer) weighCure(heal *content.Action, patient sim.Actor, f *sim.Facts) int64 {
	c := d.cureBy(heal, patient)
	return f.NameWeight(Hero, d.Party[patient].Row) + f.Weight(PatientWounds)*int64(d.Heroes[patient].Wounds) +
		f.Weight(Healed)*int64(c.healed) + f.Weight(ReviveChance)*int64(c.reviveChance) +
		f.Weight(DamageAtStake)*int64(d.damageAtStake(patient, c)) + f.Weight(LossAverted)*int64(d.lossAverted(c))
}
