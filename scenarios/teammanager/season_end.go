package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) endSeason() {
	s.rec.FinalScoring()
	for i := range s.rules.managers {
		who := s.left(s.first, i)
		m, fans := s.manager(who), 0
		for rest := m.appliesAt[seasonEnd]; rest != 0; rest &= rest - 1 {
			card := &s.rules.upgrades[m.firstOf(rest)]
			earned := s.endFans(m, card)
			s.tellEarned(who, card, earned)
			fans += earned
		}
		if fans > 0 {
			s.fire(ruleEndAbilities)
		}
		s.score(who, fans, fromEndAbilities)
	}
	onTrack, _ := s.champion(0, 1)
	favourite, _ := s.champion(s.rules.contractTotal, max(1, len(s.rules.contracts)))
	contractFans := s.revealContracts()
	winner, tied := s.champion(0, 1)
	if tied {
		s.fire(ruleSeasonTie)
	}
	s.winner, s.over = winner, true
	if s.rec != nil {
		s.recordSeason(onTrack, favourite, &contractFans)
	}
}

// endFans returns what an upgrade would pay a manager if the season ended now.
func (s *state) endFans(m *manager, card *upgradeCard) int {
	fans := 0
	for i := range card.clauses {
		switch c := &card.clauses[i]; c.effect {
		case endFlat:
			fans += int(c.amount)
		case endPerTeamUpgrade, endPerStaffUpgrade:
			for rest := m.held; rest != 0; rest &= rest - 1 {
				fans += int(c.amount) * kit.OneIf(s.rules.upgrades[m.firstOf(rest)].staff == (c.effect == endPerStaffUpgrade))
			}
		case endPerStar, endPerFreebooter, endPerOwnStar, endPerOtherStar:
			fans += int(c.amount) * s.countStars(m, c.effect)
		case endWithStars:
			fans += int(c.amount) * kit.OneIf(s.countStars(m, endPerStar) >= int(c.threshold))
		default:
		}
	}
	return fans
}

// countStars counts the Stars of a roster that an End ability pays for.
func (s *state) countStars(m *manager, paid effect) int {
	n := 0
	s.eachCard(m, func(id cardID) {
		switch card := s.card(id); {
		case !card.star:
		case paid == endPerStar || paid == endPerFreebooter:
			n += kit.OneIf(card.freebooter == (paid == endPerFreebooter))
		default:
			n += kit.OneIf((card.logo == int8(m.team)) == (paid == endPerOwnStar))
		}
	})
	return n
}

// champion returns who wins as things stand, if anyone, and whether that took a tie-break. Each
// contract held counts for a further extra/per fans.
func (s *state) champion(extra, per int) (winner seat, tied bool) {
	var fans, improvements [maxManagers]int32
	for who := range seat(s.rules.managers) {
		m := s.manager(who)
		fans[who], improvements[who] = m.fans*int32(per)+int32(int(m.contracts)*extra), int32(m.improvements)
	}
	for running := sim.FirstActors(s.rules.managers); running != 0; {
		best := sim.Highest(running, fans[:])
		tied = tied || best.Len() > 1
		if best = sim.Highest(best, improvements[:]); best.Len() == 1 {
			return best.First(), tied
		}
		running &^= best
	}
	return noSeat, true
}
