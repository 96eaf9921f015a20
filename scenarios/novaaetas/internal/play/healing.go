package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

// Patients returns the wounded Heroes within a heal's range of the active Hero.
func (g *Game) Patients(heal *content.Action) content.HeroSet {
	wounded := func(who int) bool { return g.Heroes[who].Wounds > 0 }
	return seatsWhere(wounded(0), wounded(1), wounded(2), wounded(3)) & g.heroesWithin(heal.Range, g.Hero.At)
}

func (g *Game) resolveHeal(successes int) {
	if successes == 0 {
		return
	}
	g.fire(content.RuleHeal)
	g.raiseThreat(1)
	if g.Patient == AnyPatient {
		g.toShare = successes
		g.ask(ChoosePatient, g.Active)
	} else {
		g.tend(g.Patient, successes)
	}
}

func (g *Game) shareHeal(patient sim.Actor) {
	g.tend(patient, 1)
	if g.toShare--; g.toShare > 0 && g.Patients(g.Using()) != 0 {
		g.ask(ChoosePatient, g.Active)
	}
}

// tend gives successes of the active Hero's heal to a patient.
func (g *Game) tend(patient sim.Actor, successes int) {
	wounds := min(successes, g.Heroes[patient].Wounds)
	if g.healHero(patient, wounds, g.Hero.Token); g.awaits.Has(content.AtHeals) {
		g.Machine.Raise(Deed(content.AtHeals, g.Active, patient, wounds, g.Using()))
	}
}

// healHero takes off no more Wounds than the Hero has. One who is revived acts a Sector after the healer's time.
func (g *Game) healHero(who sim.Actor, wounds, time int) {
	h := &g.Heroes[who]
	h.Wounds -= wounds
	g.markAllChanged()
	g.rec.Add(g.stats.heroesHealed, wounds)
	if g.rec.Narrating() {
		g.tellWounds(who, "heals", wounds)
	}
	if !g.Standing.Has(who) {
		g.fire(content.RuleRevival)
		g.rec.Add(g.stats.revivals, 1)
		g.Standing.Add(who)
		h.Token = time + 1
		g.raise(content.AtRevived, who, 0)
	}
	g.raise(content.AtHealed, who, wounds)
}
