package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// cure is what a heal can be expected to do for a patient, in the units of its facts.
type cure struct{ healed, reviveChance, fallInKOChance int }

// cureOf takes a Test that is yet to be rolled.
func (own *heroHazards) cureOf(wounds, healthLeft int, t *play.Test) cure {
	var healed, failed, koChanceAfter int64
	for rolled, ways := range successWays(t.Dice, t.Threshold) {
		n := min(t.Successes+rolled, wounds)
		healed += ways * int64(n)
		koChanceAfter += ways * int64(own.koChance[healthLeft+n])
		if healthLeft+n == 0 {
			failed = ways
		}
	}
	c := cure{healed: content.InParts(healed, 100)}
	c.fallInKOChance = own.koChance[healthLeft] - content.InParts(koChanceAfter, 1)
	if healthLeft == 0 {
		c.reviveChance = 100 - content.InParts(failed, 100)
	}
	return c
}

func (own *heroHazards) tabulateCures(health int) {
	own.cures = make([][content.MaxDice + 1]cure, health+1)
	for wounds := range own.cures {
		for dice := range own.cures[wounds] {
			own.cures[wounds][dice] = own.cureOf(wounds, health-wounds,
				&play.Test{Dice: dice, Threshold: content.DefaultThreshold})
		}
	}
}

func (d *Describer) cureOf(patient sim.Actor, t *play.Test) cure {
	h := &d.Heroes[patient]
	return d.hazardsOf(patient).cureOf(h.Wounds, h.HealthLeft(), t)
}

// cureBy returns what the active Hero's heal would do, with no Status spent on it.
func (d *Describer) cureBy(heal *content.Action, patient sim.Actor) cure {
	return d.hazardsOf(patient).cures[d.Heroes[patient].Wounds][d.healDice(heal)]
}

func (d *Describer) healDice(heal *content.Action) int {
	return d.DiceFor(d.Active, heal.Dice+d.ExtraDice(d.Active, heal))
}

func (d *Describer) damageAtStake(patient sim.Actor, c cure) int {
	return c.fallInKOChance * d.Party[patient].DamagePerAP * d.TimeLeft(d.Hero) / 100
}

func (d *Describer) lossAverted(c cure) int {
	if d.KOs() == d.KOLimit-1 {
		return c.fallInKOChance
	}
	return 0
}

func (d *Describer) describeCure(patient sim.Actor, c cure, f *sim.Facts) {
	f.Name(Hero, d.Party[patient].Row)
	f.Add(PatientWounds, d.Heroes[patient].Wounds)
	f.Add(Healed, c.healed)
	f.Add(ReviveChance, c.reviveChance)
	f.Add(DamageAtStake, d.damageAtStake(patient, c))
	f.Add(LossAverted, d.lossAverted(c))
}

// revivalFrom returns the most damage at stake in healing, from a square, a KO Hero who is now out of range.
func (d *Describer) revivalFrom(q grid.Square) (most int) {
	heal := d.HeroCard.Heal
	for who := range (d.Everyone &^ d.Standing &^ d.Patients(heal)).All {
		if grid.Distance(q, d.Heroes[who].At) <= heal.Range {
			most = max(most, d.damageAtStake(who, d.cureBy(heal, who)))
		}
	}
	return most
}

// likelyPatient takes the most wounded Hero in range for a heal that is shared out later.
func (d *Describer) likelyPatient(heal *content.Action, patient sim.Actor) sim.Actor {
	if patient != play.AnyPatient {
		return patient
	}
	return d.Patients(heal).Least(func(who sim.Actor) int { return -d.Heroes[who].Wounds }).First()
}
