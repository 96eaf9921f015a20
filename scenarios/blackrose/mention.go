package blackrose

import (
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// mentionCount is what Honorable Mention ranks the mages by.
type mentionCount uint8

const (
	mentionNothing mentionCount = iota
	mentionAvatarCubes
	mentionFewestTrophies
	mentionTrophiesLost
	mentionChampionTokens
)

var mentionCountNames = []string{"none", "avatar_cubes", "fewest_trophies", "trophies_lost", "champion_tokens"}

type mention struct {
	count                mentionCount
	payout               kit.Payout
	tiesVoid             bool
	perBrand, perDuality int
}

func mentionFor(sc *spec.Scenario) mention {
	ties := sc.Get(paramMentionTies).String()
	return mention{
		count: mentionCount(sc.Get(paramMentionCount).Index()),
		payout: kit.Payout{First: sc.Get(paramMentionFirst).Int(), Second: sc.Get(paramMentionSecond).Int(), Others: sc.Get(paramMentionOthers).Int(),
			TieCut: kit.OneIf(ties == "reduced")},
		tiesVoid: ties == "nobody", perBrand: sc.Get(paramMentionBrand).Int(), perDuality: sc.Get(paramMentionDuality).Int(),
	}
}

func (m *mention) awarded() bool { return m.count != mentionNothing || m.perBrand+m.perDuality > 0 }

// mentionCounts returns what each mage is ranked by, with the best highest. The Avatar takes no part.
func (s *state) mentionCounts() (counts [maxMages]uint8) {
	for a := range s.rules.rose {
		switch s.rules.mention.count {
		case mentionAvatarCubes:
			counts[a] = s.mages[a].marks
		case mentionFewestTrophies:
			counts[a] = 251 - s.trophiesOf(a)
		case mentionTrophiesLost:
			counts[a] = s.mages[s.rules.rose].trophies[a]
		case mentionChampionTokens:
			counts[a] = s.mages[a].champion
		case mentionNothing:
		}
	}
	return counts
}

func (m *mention) forRank(a actor, counts *[maxMages]uint8) int {
	if m.tiesVoid && (slices.Contains(counts[:a], counts[a]) || slices.Contains(counts[a+1:], counts[a])) {
		return 0
	}
	return m.payout.Of(counts[:], int(a))
}

func (s *state) mentionOf(a actor, counts *[maxMages]uint8) int {
	m := &s.rules.mention
	return m.forRank(a, counts) + m.perBrand*int(s.mages[a].brand) + m.perDuality*int(s.mages[a].duality)
}
