package uprising

import (
	"slices"
	"sync/atomic"

	"github.com/augur/augur/sim"
)

// certain is a probability of 1.
const certain = 1 << 15

// chanceOf returns the chance that up to maxHeroDice dice pass a test. A goal of symbols is left out.
func (r *rules) chanceOf(dice pool, test goals) int {
	// Symbols past a goal change nothing, so each count stops there, and a roll is one of few cells.
	most := symbols{int16(test.skulls), int16(test.shields), int16(test.bolts)}
	perShield := int(most.bolts + 1)
	perSkull := int(most.shields+1) * perShield
	cells := int(most.skulls+1) * perSkull
	shownIn := func(cell int) symbols {
		return symbols{int16(cell / perSkull), int16(cell % perSkull / perShield), int16(cell % perShield)}
	}
	var table [(maxGoal + 1) * (maxGoal + 1) * (maxGoal + 1)]int64
	ways := table[:cells]
	ways[0] = 1
	for d := range dice.each {
		// A die only moves ways to later cells, so going backwards needs no second table.
		for cell, n := range slices.Backward(ways) {
			if n == 0 {
				continue
			}
			ways[cell] = 0
			shown := shownIn(cell)
			for _, f := range &r.dice[d].faces {
				face := f.symbols()
				ways[int(min(shown.skulls+face.skulls, most.skulls))*perSkull+int(min(shown.shields+face.shields, most.shields))*perShield+
					int(min(shown.bolts+face.bolts, most.bolts))] += n
			}
		}
	}
	var met, all int64
	test.symbols = 0
	for cell, n := range ways {
		if all += n; n != 0 && test.metBy(shownIn(cell)) {
			met += n
		}
	}
	return int(met * certain / all)
}

// heroPlan is the pool for a test, and its chance to pass in percent.
type heroPlan struct {
	dice   pool
	chance int
}

// settledDice returns the Hero Dice of every attribute but Guile.
func (r *rules) settledDice(all attributes) pool {
	return r.attributeDice[might]*pool(all.of(might)) + r.attributeDice[magic]*pool(all.of(magic)) + r.attributeDice[leadership]*pool(all.of(leadership))
}

// scatter is a multiplier whose product has well-mixed top bits, which pick a slot in a memo.
const scatter = 0x9e3779b97f4a7c15

// planMemo remembers, for all workers, a test in the high bits of a word and its plan in the low 16.
type planMemo [1 << 12]atomic.Uint64

// plan adds Guile to some dice in the colour that is most likely to pass a test. No player would pick another, so
// it is not a move.
func (r *rules) plan(settled pool, guileDice int, test *goals) heroPlan {
	settled = settled.top(maxHeroDice)
	key := uint64(uint32(settled|settled>>28)) | uint64(guileDice)<<32 |
		uint64(test.skulls)<<37 | uint64(test.shields)<<40 | uint64(test.bolts)<<43 | uint64(test.needed)<<46
	slot := &r.plans[key*scatter>>52]
	known := slot.Load()
	if known>>16 != key {
		colour, chance := r.bestGuile(settled, guileDice, test)
		known = key<<16 | uint64(colour)<<8 | uint64(chance)
		slot.Store(known)
	}
	return heroPlan{(settled + diceOf(die(known>>8), guileDice)).top(maxHeroDice), int(uint8(known))}
}

func (r *rules) bestGuile(settled pool, guileDice int, test *goals) (best die, percent int) {
	most := -1
	for colour := range r.attributeDice[guile].each {
		if chance := r.chanceOf((settled + diceOf(colour, guileDice)).top(maxHeroDice), *test); chance > most {
			best, most = colour, chance
		}
	}
	return best, (most*100 + certain/2) / certain
}

// printedDice returns what a Hero rolls for the Omens without Feats and Items.
func (r *rules) printedDice(hero *heroRules) pool {
	return r.plan(r.settledDice(hero.attributes), hero.attributes.of(guile), &r.omenGoals).dice
}

// aidedPlan is the plan of a seat's Hero with its Feats and Items.
func (s *state) aidedPlan(seat sim.Actor, extra pool, test *goals) heroPlan {
	return s.rules.plan(s.seats[seat].heroDice+extra, s.attribute(seat, guile), test)
}

// manySkulls is the aim of a Hero roll that has no goals.
var manySkulls = goals{skulls: 2, needed: 1}

func (s *state) rollHero(seat sim.Actor, extra pool, test *goals) symbols {
	dice := s.aidedPlan(seat, extra, test).dice
	s.shown = s.rules.throw(dice, 0, &s.luck[heroDiceStream]).symbols
	if s.rec.Narrating() {
		s.rec.Say("roll", "%s rolls %s: %s", s.hero(seat).name, s.rules.letters(dice), s.shown)
	}
	return s.shown
}
