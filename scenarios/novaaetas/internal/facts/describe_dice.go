package facts

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
)

// result returns what a Test achieves with some successes: Wounds dealt or healed, or minus those taken.
func (d *Describer) result(t *play.Test, successes int) int {
	switch t.Purpose {
	case play.AttackTest:
		a := d.Using()
		wounds := d.WithCritical(a, a.Wounds(successes, int(t.Symbols[a.Bonus])))
		return min(d.WithExtraWounds(wounds, t.Hero, play.ThePrey), d.Prey.HealthLeft())
	case play.HealTest:
		return min(successes, d.Heroes[d.likelyPatient(d.Using(), d.Patient)].Wounds)
	}
	h, a := &d.Heroes[t.Hero], &d.PreyAttacks[t.Against]
	shield, armour := play.Cover(d.Content, h, a)
	wounds := d.WithExtraWounds(play.WoundsPast(a, t.Hits, successes), play.ThePrey, t.Hero)
	return -min(max(0, wounds-shield-armour), h.HealthLeft())
}

// meanResult returns, in ways, that of a Defense Test that is yet to be rolled.
func (d *Describer) meanResult(t *play.Test) (sum int64) {
	for rolled, ways := range successWays(t.Dice, t.Threshold) {
		sum += ways * int64(d.result(t, t.Successes+rolled))
	}
	return sum
}

func (d *Describer) describeSpend(spent content.Status, f *sim.Facts) {
	t := d.Test
	d.SpendOn(&t, spent)
	if f.Add(StatusesSpent, spent.Len()); spent != 0 {
		f.Name(Spends, spent.First())
	}
	switch {
	case t.Purpose == play.AttackTest:
		f.Name(Action, d.Using().AbilityID)
		d.describeAttack(d.shifted(d.Using().OddsAgainst(d.Test.Threshold, t.Dice, t.Blessed), t.Hero), f)
	case t.Purpose == play.HealTest:
		patient := d.likelyPatient(d.Using(), d.Patient)
		d.describeCure(patient, d.cureOf(patient, &t), f)
	case spent != 0:
		f.Add(WoundsSaved, content.InParts(d.meanResult(&t)-d.meanResult(&d.Test), 100))
	}
}

var factOfPurpose = [...]sim.Fact{play.AttackTest: Damage, play.HealTest: Healed, play.DefenseTest: WoundsSaved}

func (d *Describer) describeReroll(from int, f *sim.Facts) {
	gain := -content.Sides * d.result(&d.Test, d.Test.Successes)
	for to := 1; to <= content.Sides; to++ {
		t := d.Test.Rerolled(from, to)
		gain += d.result(&t, t.Successes)
	}
	f.Add(StatusesSpent, 1)
	f.Name(Spends, content.Lucky.First())
	f.Add(Face, from)
	f.Add(factOfPurpose[d.Test.Purpose], gain*100/content.Sides)
}
