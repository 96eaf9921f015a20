package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// cure is what a heal can be expected to do for a patient, in the units of its facts.
type cure struct{ healed, reviveChance, fallInKOChance int }

// cures holds a heal's cure by patient and Wounds.
type cures [maxHeroes][]cure

// oneSuccess is the distribution of a single success that is already rolled.
var oneSuccess = [...]int64{1: 1 << certaintyBits}

// foreseeCure takes the ways to roll each number of successes, and the successes that come for free.
func (r *rules) foreseeCure(z *hazards, patient sim.Actor, wounds int, successes []int64, free int) cure {
	koChance, left := &z.heroes[patient].koChance, r.party[patient].health-wounds
	var healed, koChanceAfter int64
	for n, ways := range successes {
		n = min(n+free, wounds)
		healed += ways * int64(n)
		koChanceAfter += ways * int64(koChance[left+n])
	}
	c := cure{healed: scaled(healed, hundredths), fallInKOChance: koChance[left] - scaled(koChanceAfter, 1)}
	if left == 0 {
		c.reviveChance = hundredths - scaled(successes[0], hundredths)*kit.OneIf(free == 0)
	}
	return c
}

func (r *rules) tabulateCures(a *action) {
	a.cures = new([2][2]cures)
	for calm, z := range []*hazards{&r.hazards, &r.calm} {
		for lost := range a.cures[calm] {
			dice := min(max(a.dice-lost, 1), maxDice)
			ways := r.successWays[succeeding(a.threshold).faces()][dice][:dice+1]
			for patient := range r.party {
				table := &a.cures[calm][lost][patient]
				for wounds := range r.party[patient].health + 1 {
					*table = append(*table, r.foreseeCure(z, sim.Actor(patient), wounds, ways, 0))
				}
			}
		}
	}
}

// cureBy returns what the active Hero's heal would do, with no Status spent on it.
func (s *state) cureBy(a *action, patient sim.Actor) cure {
	return a.cures[kit.OneIf(s.calm())][kit.OneIf(s.hampered(s.active, injuryCostsDie))][patient][s.heroes[patient].wounds]
}

func (s *state) cureFrom(patient sim.Actor, successes []int64, free int) cure {
	return s.rules.foreseeCure(s.hazards(), patient, s.heroes[patient].wounds, successes, free)
}

func (s *state) damageAtStake(patient sim.Actor, c cure) int {
	return c.fallInKOChance * s.rules.party[patient].pace * s.timeLeft(s.hero().token) / hundredths
}

func (s *state) lossAverted(c cure) int {
	return c.fallInKOChance * kit.OneIf(len(s.rules.party)-s.standing.Len() == s.rules.koLimit-1)
}

func (s *state) describeCure(patient sim.Actor, c cure, f *sim.Facts) {
	f.Name(factHero, s.rules.party[patient].row)
	f.Add(factPatientWounds, s.heroes[patient].wounds)
	f.Add(factHealed, c.healed)
	f.Add(factReviveChance, c.reviveChance)
	f.Add(factDamageAtStake, s.damageAtStake(patient, c))
	f.Add(factLossAverted, s.lossAverted(c))
}

// revivalFrom returns the most damage at stake in healing, from a square, a KO Hero who is now out of range.
func (s *state) revivalFrom(q grid.Square) (most int) {
	heal := s.profile.heal
	for rest := s.everyone() &^ s.standing &^ s.patients(heal); rest != 0; rest &= rest - 1 {
		if who := rest.First(); grid.Distance(q, s.heroes[who].at) <= heal.reach {
			most = max(most, s.damageAtStake(who, s.cureBy(heal, who)))
		}
	}
	return most
}

// likelyPatient stands the most wounded Hero in range for a heal that is shared out later.
func (s *state) likelyPatient(a *action, patient sim.Actor) sim.Actor {
	if patient != anyPatient {
		return patient
	}
	var wounds [maxHeroes]int
	for i := range s.heroes {
		wounds[i] = s.heroes[i].wounds
	}
	return sim.Highest(s.patients(a), wounds[:]).First()
}
