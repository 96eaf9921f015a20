package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// record stands between the rules and the recorder, for what happens hundreds of times in a season.
type record struct {
	rec       *sim.Recorder
	narrating bool
	// recorded marks the rules whose firing again would add nothing.
	recorded [256]bool
	// tackles counts results by whether the target has Dodge, then by edge. Tackles that the rates by edge
	// leave out are counted under bothDice.
	tackles [2][edges][faceKinds]int32
}

func (r *record) recordWith(rec *sim.Recorder) { *r = record{rec: rec, narrating: rec.Narrating()} }

// fire records that a rule changed the game.
func (r *record) fire(rule spec.RuleID) {
	if !r.recorded[uint8(rule)] {
		r.recordRule(rule)
	}
}

//go:noinline
func (r *record) recordRule(rule spec.RuleID) {
	r.rec.Rule(rule)
	r.recorded[rule] = !r.narrating
}

// recordTackles hands over the season's tackles.
func (s *state) recordTackles() {
	if s.rec == nil {
		return
	}
	ids := &s.rules.stats
	for dodger, byEdge := range [...]sim.StatID{ids.tacklesByEdge, ids.tacklesOnDodge} {
		for e := range edges {
			results := &s.tackles[dodger][e]
			all := int(results[targetDown] + results[miss] + results[tacklerDown])
			s.rec.Add(ids.tackles, all)
			for f, n := range results {
				s.rec.Fraction(ids.tackleResults+sim.StatID(f), int(n), all)
				if e != bothDice {
					s.rec.Fraction(byEdge+sim.StatID(e)*sim.StatID(faceKinds)+sim.StatID(f), int(n), all)
				}
			}
		}
	}
}

// recordSeason is told who would have won before the contracts were revealed, and what they paid.
// recordSeason takes who led before the reveal: on the score track, and with each contract counted at its mean.
func (s *state) recordSeason(onTrack, favourite seat, contractFans *[maxManagers]int) {
	rec, ids := s.rec, &s.rules.stats
	for order := range s.rules.managers {
		who := s.left(s.opener, order)
		m, share := s.manager(who), uint8(sim.WholeWin*kit.OneIf(who == s.winner))
		t := &s.rules.teams[m.team]
		rec.Win(t.wins, share)
		rec.Observe(t.score, int(m.fans))
		rec.Win(ids.winByOrder+sim.StatID(order), share)
		rec.Observe(ids.fans, int(m.fans))
		rec.Observe(ids.stars, int(m.stars))
		rec.Observe(ids.upgrades, int(m.improvements-m.stars))
		rec.Win(ids.winByStars+sim.StatID(min(m.stars, mostHeldCounted)), share)
		if who == s.winner {
			rec.Observe(ids.winningFans, int(m.fans))
		}
		if !ids.withContracts {
			continue
		}
		rec.Add(ids.contractDraws, int(m.contracts))
		rec.Observe(ids.contractsHeld, int(m.contracts))
		rec.Observe(ids.contractFans, contractFans[who])
		rec.Win(ids.winByContracts+sim.StatID(min(m.contracts, mostHeldCounted)), share)
		if m.contracts >= 1 && m.contracts <= mostHeldCounted {
			rec.Observe(ids.contractTotals+sim.StatID(m.contracts-1), contractFans[who])
		}
	}
	if onTrack != s.winner {
		rec.Mark(ids.flipped)
	}
	if favourite != s.winner {
		rec.Mark(ids.surprise)
	}
}
