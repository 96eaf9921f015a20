package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) recordChapter() {
	lowest, _ := s.playerScores()
	for i, points := range [...]int{s.enemyScore(empire), s.enemyScore(chaos), lowest} {
		s.rec.Add(s.rules.stats.chapterScores[s.chapter-1][i], points)
	}
}

func (s *state) markIf(stat sim.StatID, happened bool) {
	if happened {
		s.rec.Mark(stat)
	}
}

func (s *state) recordGame() {
	if s.rec == nil {
		return
	}
	st, won := &s.rules.stats, s.playersLead()
	lowest, _ := s.playerScores()
	s.markIf(st.won, won)
	s.rec.Add(st.margin, lowest-s.bestEnemyScore())
	behind := 0
	for seat := range s.everyone {
		p, points := &s.seats[seat], int(s.scores[seat])
		s.rec.Count(st.wonWith[p.faction], won)
		s.rec.Count(st.wonWithHero[p.hero], won)
		s.rec.Observe(st.pointsOf[p.faction], points)
		s.rec.Observe(st.havensKept, p.havens.Len())
		if !won {
			s.rec.Count(st.lostBy[p.faction], points == lowest)
			behind += kit.OneIf(points <= s.bestEnemyScore())
		}
	}
	if !won {
		byEmpire, byChaos := s.enemyScore(empire) >= lowest, s.enemyScore(chaos) >= lowest
		for i, cause := range [...]bool{!byChaos, !byEmpire, byEmpire && byChaos} {
			s.rec.Count(st.lostTo[i], cause)
		}
		s.rec.Observe(st.playersBehind, behind)
	}
	if s.rules.omenPhase {
		s.recordNemeses(won)
	}
}

func (s *state) recordNemeses(won bool) {
	r, st, n := s.rules, &s.rules.stats, s.appeared.Len()
	s.rec.Add(st.nemesisCount, n)
	s.rec.Mark(st.nemesesAppearing[n])
	s.rec.Count(st.wonAgainstCount[n], won)
	for id := range s.appeared.All {
		row := r.foes[id].row
		s.rec.Mark(st.appears[row])
		s.rec.Count(st.wonAgainst[row], won)
		s.rec.Count(st.killed[row], s.slain.Has(id))
	}
	if n == mostNemeses {
		s.rec.Mark(st.pairs[r.foes[s.appeared.First()].row][r.foes[s.appeared.Last()].row])
	}
}
