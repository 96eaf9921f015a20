package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func (s *state) recordRound() {
	if s.round < 1 || s.round > chartRounds {
		return
	}
	for i := range s.sides {
		own := &s.sides[i]
		s.rec.Fraction(s.stats.factionVP[own.faction]+sim.StatID(s.round-1), own.vp, 1)
	}
}

// recordBanners notes who holds banners in a VP step, and those taken from the enemy.
func (s *state) recordBanners(own, enemy *side) {
	held := own.occupied.and(s.banners)
	s.rec.Add(s.stats.captures, held.and(enemy.claimed).len())
	own.claimed, enemy.claimed = own.claimed.or(held), enemy.claimed.without(held)
	for held = held.or(own.occupied.and(own.banners)); held.any(); {
		s.rec.Fraction(s.stats.units[s.units[s.at[held.take()]].kind].bannerTime, 1, 0)
	}
}

// recordService counts a unit's turns on the board: all its side's so far when it leaves (sign 1),
// less all so far when it comes back (sign -1).
func (s *state) recordService(id unitID, sign int) {
	s.rec.Fraction(s.stats.units[s.units[id].kind].bannerTime, 0, sign*int(s.sides[id.seat()].vpSteps))
}

func (s *state) recordGame() {
	outcome := s.Outcome()
	s.rec.Win(s.stats.firstWins, outcome.Wins[s.first])
	s.rec.Win(s.stats.secondWins, outcome.Wins[s.first.other()])
	if s.ending != byCutOff {
		s.rec.Mark(s.stats.endings[s.ending])
	}
	for by := range seat(seats) {
		s.recordWins(by, outcome.Wins[by])
		own := &s.sides[by]
		for card := range own.muster.units.Len() {
			id := unitID(int(by)*maxUnits + card)
			stats, cost := &s.stats.units[s.units[id].kind], max(s.kindOf(id).cost(), 1)
			s.rec.Fraction(stats.dealt, 0, cost)
			s.rec.Fraction(stats.taken, 0, cost)
			s.rec.Count(stats.survival, own.units.Has(id))
			s.recordService(id, kit.OneIf(own.units.Has(id)))
		}
		if bought := int(own.muster.graveyards); bought > 0 {
			s.rec.Fraction(s.stats.graveyardsUsed, bought-own.graveyards.len(), bought)
			s.rec.Fraction(s.stats.graveyardReturn, 0, bought)
		}
	}
}

func (s *state) recordWins(by seat, share uint8) {
	own, enemy := &s.sides[by], s.sides[by.other()].faction
	s.rec.Win(s.stats.factionWins[own.faction], share)
	s.rec.Win(s.stats.matchups[own.faction][enemy], share)
	s.rec.Win(s.stats.goalWins[own.scenario.goal], share)
	s.rec.Win(s.stats.mapWins[own.scenario.half], share)
	s.rec.Win(s.stats.tentWins[kit.OneIf(own.muster.tent)], share)
	if own.army != mustered {
		s.rec.Win(s.stats.armyWins[own.army], share)
		s.rec.Win(s.stats.armyMatchups[own.army][enemy], share)
	}
	if s.factions[own.faction].graveyards > 0 {
		s.rec.Win(s.stats.graveyardWins[kit.OneIf(own.muster.graveyards > 0)], share)
	}
}

// worthNoting spares the work of finding out whether a rule fires, once it has in a game that nobody reads.
func (s *state) worthNoting(rule spec.RuleID) bool { return !s.rec.Fired(rule) || s.rec.Narrating() }
