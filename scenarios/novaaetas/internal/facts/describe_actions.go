package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) describeUse(m play.Move, f *sim.Facts) {
	a := d.ActionOf(m)
	delay := d.Cost(a)
	f.Name(Action, a.AbilityID)
	f.Add(Option, a.Option)
	f.Add(Time, delay)
	switch a.Kind {
	case content.Charge:
		f.Add(Progress, d.now.gap)
		delay -= d.now.gap
		fallthrough
	case content.Attack:
		d.describeAttack(d.attackOdds(d.Active, a), f)
		d.describeNewTarget(d.drawsPrey(1), f)
	case content.Heal:
		patient := d.likelyPatient(a, m.Model())
		d.describeCure(patient, d.cureBy(a, patient), f)
		d.describeNewTarget(d.drawsPrey(1), f)
	case content.Gain:
		f.Name(Status, a.Grants.First())
		f.Add(DamagePrepared, d.boost(a))
	case content.Insult:
		d.describeNewTarget(d.drawsPrey(a.Amount), f)
	case content.Use:
		d.describeText(d.text.Playing(d.Active, d.FrameOf(a)), f)
	case content.Swap:
		if m.Model() != play.ThePrey {
			d.describeSwap(m.Model(), f)
		} else {
			d.describePlace(d.Prey.At, f)
		}
	}
	f.Add(DamageForgone, d.forgone(delay))
}

func (d *Describer) attackOdds(who sim.Actor, a *content.Action) *content.AttackOdds {
	dice := d.DiceFor(who, d.AttackDice(who, a))
	if !d.Lasting {
		return a.Odds(dice, false)
	}
	return d.shifted(a.OddsAgainst(d.DefenseAgainst(a), dice, false), who)
}

var noAttack content.AttackOdds

// readyAttack returns what a Hero's best attack would do from where they stand.
func (d *Describer) readyAttack(who sim.Actor) *content.AttackOdds {
	best := d.Party[who].Best
	if best == nil || int(d.Atlas.Around(d.Prey.At).Range[d.Heroes[who].At]) > d.ReachOf(who) {
		return &noAttack
	}
	return d.attackOdds(who, best)
}

func (d *Describer) burnChance(o *content.AttackOdds) int {
	return o.BurnChance * kit.OneIf(!d.Prey.Statuses.Has(content.Burned))
}

func (d *Describer) describeAttack(o *content.AttackOdds, f *sim.Facts) {
	f.Add(Damage, o.Damage)
	f.Add(KillChance, o.ChanceOf(d.Prey.HealthLeft()))
	f.Add(BurnChance, d.burnChance(o))
}

// boost returns what the Statuses of a gain add to the active Hero's best attack.
func (d *Describer) boost(gain *content.Action) int {
	return d.forecastsOf(d.Active).boosts[gain.Grants&^d.Hero.Statuses]
}
