package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// hazards is what the deck as a whole threatens: what a player knows of it without recalling its order.
type hazards struct {
	// closeReach is the radius of the widest area around the Prey, and at least 1.
	closeReach  int
	longestPush int
	// vampirism is what the Prey heals for each Wound that a card inflicts.
	vampirism int
	heroes    [maxHeroes]heroHazards
}

// heroHazards gives Wounds in thousandths per card drawn, for a Hero whose armour is spent.
type heroHazards struct {
	// asTarget is what the Hero takes as the Target, and byDistance from areas around the Prey.
	asTarget   int
	byDistance [grid.MaxDistance + 2]int
	// koChance is the percent chance that the worst blow knocks the Hero out, by Health left.
	koChance [maxHealth + 1]int
}

// calm reports whether the last card has been resolved.
func (s *state) calm() bool { return int(s.drawn) == len(s.rules.deck) && !s.resolving }

// hazards returns what is still to be feared from the deck.
func (s *state) hazards() *hazards {
	if s.calm() {
		return &s.rules.calm
	}
	return &s.rules.hazards
}

func (r *rules) assessHazards() {
	z := &r.hazards
	z.closeReach, z.vampirism = 1, r.prey.vampirism*kit.OneIf(r.vampirismOnCards)
	for i := range r.party {
		z.heroes[i].koChance[0] = hundredths
	}
	r.calm = *z
	for _, c := range r.deck {
		for _, step := range c.steps {
			switch step.op {
			case opPush:
				z.longestPush = max(z.longestPush, step.amount)
			case opAttack, opPsychic, opArea:
				r.assessBlow(&step)
			}
		}
	}
}

func (r *rules) assessBlow(step *cardStep) {
	z, b := &r.hazards, &r.blows[step.blow]
	z.longestPush = max(z.longestPush, b.push)
	radius := step.amount
	if step.burst {
		radius = 2
	}
	aroundPrey := !step.aimed
	if aroundPrey {
		z.closeReach = max(z.closeReach, radius)
	}
	for i := range r.party {
		who, own, usual := sim.Actor(i), &z.heroes[i], model{statuses: r.party[i].renews}
		mean, _ := r.blowOdds(who, &usual, b, b.hits, maxHealth)
		perCard := scaled(mean, thousandths) / len(r.deck)
		if aroundPrey {
			for distance := range radius + 1 {
				own.byDistance[distance] += perCard
			}
		} else {
			own.asTarget += perCard
		}
		for left := 1; left <= min(b.hits, maxHealth); left++ {
			_, fatal := r.blowOdds(who, &usual, b, b.hits, left)
			own.koChance[left] = max(own.koChance[left], scaled(fatal, hundredths))
		}
	}
}
