package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (d *Describer) describeForecast(roll forecast, target *play.Unit, f *sim.Facts) {
	f.Add(Damage, roll.damage)
	f.Add(Kill, roll.kill)
	f.Add(KillPoints, roll.kill*target.Card.Cost)
	f.Add(Dislodge, d.dislodges(roll, target))
}

func nameBoth(u, target *play.Unit, f *sim.Facts) {
	f.Name(Unit, int(u.Kind))
	f.Name(Target, int(target.Kind))
}

func (d *Describer) describeAttack(u, target *play.Unit, f *sim.Facts) {
	nameBoth(u, target, f)
	attack := d.foresee(u, target, rollTerms{})
	d.describeForecast(attack, target, f)
	damage, risk := d.foreseeCounter(u, target, attack)
	f.Add(CounterDamage, damage)
	f.Add(VPRisk, risk)
	d.describeFightText(u, target, false, attack, f)
}

func (d *Describer) describeCounter(r *play.Roll, f *sim.Facts) {
	u, target := d.Parties(r)
	nameBoth(u, target, f)
	counter := d.foreseeRoll(r, 0)
	d.describeForecast(counter, target, f)
	d.describeFightText(u, target, true, counter, f)
}

// describeChange gives the facts of a change to a roll, for the roller or for its target.
func (d *Describer) describeChange(before *play.Roll, after play.Roll, f *sim.Facts) {
	change, target := d.resultOf(&after).minus(d.resultOf(before)), &d.Units[before.Target]
	d.describeSpoils(before.Roller.Thing(), target, change, f)
	if target.Owner != d.step.Seat {
		d.describeForecast(change, target, f)
		f.Add(Retreats, change.killOrDriveOff/100)
		return
	}
	f.Name(Unit, int(target.Kind))
	f.Add(Healed, -change.damage/100)
	f.Add(PointsSaved, -change.kill/100*target.Card.Cost)
	f.Flag(VPSaved, d.dislodges(change, target) < 0)
}

func (d *Describer) describeCommit(r *play.Roll, use content.Ability, f *sim.Facts) {
	u, target := d.Parties(r)
	nameBoth(u, target, f)
	f.Name(Ability, int(use))
	f.Flag(LoreSpent, d.CommitFace[use] == content.Lore)
	after := d.WithCommit(*r, use)
	if use == content.StunningBlow {
		after = after.Holding()
	}
	d.describeChange(r, after, f)
	switch use {
	case content.Frenzy:
		d.describeSelfDamage(u, 1, int(r.SelfDamage), f)
	case content.Bloodthirst, content.Regenerate:
		f.Add(Healed, 1)
	case content.VipersBite, content.StunningBlow, content.Blight:
		if d.resultOf(&after).kill == 0 {
			f.Add(Afflicts, target.Card.Cost)
		}
		if use == content.StunningBlow {
			d.describeSparedCounter(r, f)
		}
	case content.Possess:
		own, theirs := d.scoringHexesOf(r.Roller), d.scoringHexesOf(r.Target)
		d.describeShift(&own, u.Hex, target.Hex, f)
		describeEnemyShift(&theirs, target.Hex, u.Hex, f)
		d.describeSparedCounter(r, f)
	}
}

func (d *Describer) describeSparedCounter(r *play.Roll, f *sim.Facts) {
	if !r.IsCounter && d.CanCounter() && d.resultOf(r).killOrDriveOff == 0 {
		f.Add(CounterDamage, -d.foreseeRoll(&d.Rolls[play.CounterRoll], 0).damage)
	}
}

func (d *Describer) describeSelfDamage(u *play.Unit, damage, earlier int, f *sim.Facts) {
	f.Add(SelfDamage, damage)
	if damage+earlier >= int(u.Health) {
		f.Add(PointsSaved, -u.Card.Cost)
		if d.keyHexes.Has(u.Hex) {
			f.Add(VPSaved, -1)
		}
	}
}

// describeReroll compares a die as it lies with the mean of its six sides.
func (d *Describer) describeReroll(r *play.Roll, face content.Face, f *sim.Facts) {
	f.Name(Face, int(face))
	var sum forecast
	for _, side := range d.Die {
		again := *r
		again.Shown[face]--
		again.Shown[side]++
		sum = sum.plus(d.resultOf(&again))
	}
	const n = content.DieSides
	mean := forecast{sum.damage / n, sum.kill / n, sum.killOrDriveOff / n}
	if r.Roller.Seat() != d.step.Seat {
		d.describeForecast(d.resultOf(r).minus(mean), &d.Units[r.Target], f)
		return
	}
	d.describeForecast(mean.minus(d.resultOf(r)), &d.Units[r.Target], f)
	f.Flag(LoreSpent, face == content.Lore)
}

// describeRerolls gives what rerolling every die that does nothing would bring.
func (d *Describer) describeRerolls(r *play.Roll, f *sim.Facts) {
	now, u, left := d.resultOf(r), &d.Units[r.Roller], d.Units[r.Target]
	if now.kill > 0 {
		return
	}
	idle := -d.Hits(r) - int(r.Shown[content.Morale]+r.Shown[content.Lore])
	for _, n := range r.Shown {
		idle += int(n)
	}
	left.Health -= uint8(now.damage / 100)
	extra := idle - d.DiceFor(u, &left, u.Hex, r.IsCounter)
	gain := d.foresee(u, &left, rollTerms{isCounter: r.IsCounter, extraDice: extra})
	if now.killOrDriveOff > 0 {
		gain.killOrDriveOff = 0
	}
	d.describeForecast(gain, &left, f)
}

func (d *Describer) describeStand(r *play.Roll, ignored int, f *sim.Facts) {
	u, end := &d.Units[r.Target], d.TraceRetreat(r, board.Away(r.From, r.To)[0], d.Retreats(r)-ignored)
	f.Name(Unit, int(u.Kind))
	d.describeSelfDamage(u, end.Damage, 0, f)
	f.Flag(VPSaved, end.To == u.Hex && d.keyHexes.Has(u.Hex))
}

func (d *Describer) describeRetreat(r *play.Roll, away board.Offset, f *sim.Facts) {
	target, end := &d.Units[r.Target], d.TraceRetreat(r, away, d.Retreats(r))
	f.Name(Target, int(target.Kind))
	f.Flag(Retreats, end.To != target.Hex)
	d.describeForecast(settled(target, end.Damage, end.To), target, f)
}

func (d *Describer) describeWound(by cards.Thing, target *play.Unit, damage int, f *sim.Facts) {
	f.Name(Target, int(target.Kind))
	wound := settled(target, damage, target.Hex)
	d.describeForecast(wound, target, f)
	d.describeSpoils(by, target, wound, f)
}
