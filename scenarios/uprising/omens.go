package uprising

import "github.com/augur/augur/sim/kit"

func (s *state) omensPhase() {
	r, hero := s.rules, s.hero(s.first)
	two := s.rollForOmens()
	s.rec.Count(r.stats.twoDrawn, two)
	s.rec.Count(r.stats.twoDrawnBy[hero.row], two)

	// The Omen that is not kept is shuffled back, so both are drawn from a copy of the stack.
	stack := s.omenDeck
	one := stack.TakeRandom(&s.luck[omenStream])
	if !two {
		s.keepOmen(one)
		return
	}
	s.rec.Rule(ruleTwoOmens)
	if other := stack.TakeRandom(&s.luck[omenStream]); r.randomPick {
		s.keepOmen(one) // the first of two random cards is a random pick
	} else {
		s.push(askOmen.by(s.first).with(uint8(one)).and(uint8(other)))
	}
}

// rollForOmens reports whether the first player's Hero earns a choice of two.
func (s *state) rollForOmens() bool {
	r, hero := s.rules, s.hero(s.first)
	printed := r.printedDice(hero)
	dice := printed
	if r.omenModifiers {
		dice = s.aidedPlan(s.first, 0, &r.omenGoals).dice
	}
	if dice != printed {
		s.rec.Rule(ruleOmenModified)
	}
	// What the printed dice would have shown on the same luck can be held to the exact odds in any scenario.
	sameLuck := s.luck[omenDiceStream]
	s.rec.Count(r.stats.twoUnmodified, r.omenGoals.metBy(r.throw(printed, 0, &sameLuck).symbols))

	shown := r.throw(dice, 0, &s.luck[omenDiceStream]).symbols
	if s.rec.Narrating() {
		s.rec.Say("roll", "For the Omens %s rolls %s: %s", hero.name, r.letters(dice), shown)
	}
	return r.omenGoals.metBy(shown)
}

func (s *state) keepOmen(which card) {
	o := &s.rules.omens[which]
	s.omenDeck &^= kit.Only(which)
	s.omensKept |= kit.Only(which)
	s.rec.Mark(s.rules.stats.omenKept[o.row])
	if s.rec.Narrating() {
		s.rec.Say("omen", "The Omen is %s, number %d", o.name, o.number)
	}
	if o.ruled {
		s.rec.Rule(o.rule)
	}
	s.startEffect(o.effect, s.first, s.rules.capital, noFoe)
}

// foretold returns the Arch-Nemesis whose total on some Omens is highest, and above 0.
func (r *rules) foretold(kept cards) foes {
	var totals [maxFoes]int16
	var called foes
	for which := range kept.All {
		if o := &r.omens[which]; o.nemesis != noFoe && o.number > 0 {
			totals[o.nemesis] += int16(o.number)
			called |= kit.Only(o.nemesis)
		}
	}
	return called.Least(func(id foeID) int { return -int(totals[id]) })
}
