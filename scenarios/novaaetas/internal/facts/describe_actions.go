package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (d *Describer) describeUse(m play.Move, f *sim.Facts) {
	a := d.ActionOf(m)
	delay := d.Cost(a)
	f.Name(Action, a.AbilityID)
	f.Add(Time, delay)
	switch a.Kind {
	case content.Charge:
		f.Add(Progress, d.now.gap)
		delay -= d.now.gap
		fallthrough
	case content.Attack:
		d.describeAttack(d.attackOdds(a), f)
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
		}
	}
	f.Add(DamageForgone, d.forgone(delay))
}

func (d *Describer) attackOdds(a *content.Action) *content.AttackOdds {
	dice := d.DiceFor(d.Active, d.AttackDice(a))
	if !d.Lasting {
		return a.Odds(dice, false)
	}
	return d.shifted(a.OddsAgainst(d.DefenseAgainst(a), dice, false), d.Active)
}

// readyAttack returns what a Hero's best attack would do from where they stand.
func (d *Describer) readyAttack(who sim.Actor) *content.AttackOdds {
	ready, best := &d.forecasts.heroes[who].ready, d.Party[who].Best
	switch {
	case !d.Lasting:
		return ready[d.Atlas.Around(d.Prey.At).Range[d.Heroes[who].At]]
	case best == nil || !d.Reaches(who, best):
		return ready[atlas.OutOfRange]
	}
	return d.shifted(best.OddsAgainst(d.DefenseAgainst(best), max(1, best.Dice+d.ExtraDice(who, best)), false), who)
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
	return d.forecasts.heroes[d.Active].boosts[gain.Grants&^d.Hero.Statuses]
}
