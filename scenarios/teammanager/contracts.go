package teammanager

import "github.com/augur/augur/sim"

// giveHeadStart draws no random number, so a season with a head start has the same luck as one without.
func (s *state) giveHeadStart() {
	s.score(0, s.rules.bonusFans, fromHeadStart)
	if s.rules.bonusContracts > 0 {
		s.fire(ruleContractDrawn)
		s.manager(0).contracts = uint8(s.rules.bonusContracts)
	}
}

func (s *state) contractsLeft() int {
	return len(s.rules.contracts) - s.rules.bonusContracts - s.contractHolders.Len()
}

func (s *state) drawContract(who seat) {
	if s.contractsLeft() == 0 {
		s.fire(ruleContractPoolEmpty)
		s.score(who, s.rules.emptyPoolFans, fromEmptyPool)
		return
	}
	s.fire(ruleContractDrawn)
	s.contractHolders.Push(who)
	s.manager(who).contracts++
	if s.contractsLeft() == 0 {
		s.updateStage()
	}
}

// revealContracts shuffles the pool, which nobody has seen until now. The season's draws are dealt from its
// top and a head start from its bottom, so a head start changes nobody else's tokens.
func (s *state) revealContracts() (fans [maxManagers]int) {
	var room [maxContracts]uint8
	pool := room[:copy(room[:], s.rules.contracts)]
	sim.Shuffle(&s.luck.contracts, pool)
	for i, value := range pool {
		var holder seat
		if i < s.contractHolders.Len() {
			holder = s.contractHolders.At(i)
		} else if i < len(pool)-s.rules.bonusContracts {
			continue
		}
		fans[holder] += int(value)
		s.rec.Observe(s.rules.stats.contractValue, int(value))
		s.score(holder, int(value), fromContracts)
	}
	if s.contractsLeft() < len(pool) {
		s.fire(ruleContractsRevealed)
	}
	return fans
}
