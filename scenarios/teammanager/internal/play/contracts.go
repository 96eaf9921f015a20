package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// giveHeadStart draws no random number, so a season with a head start has the same luck as one without.
func (g *Game) giveHeadStart() {
	g.score(0, g.Content.BonusFans, fromHeadStart)
	if g.Content.BonusContracts > 0 {
		g.rec.Rule(content.RuleContractDrawn)
		g.Managers[0].Contracts = g.Content.BonusContracts
	}
}

// ContractsLeft returns the number of tokens in the pool.
func (g *Game) ContractsLeft() int {
	return len(g.Content.Contracts.Tokens) - g.Content.BonusContracts - g.contractHolders.Len()
}

func (g *Game) drawContract(who Seat) {
	if g.ContractsLeft() == 0 {
		g.rec.Rule(content.RuleContractPoolEmpty)
		g.score(who, g.Content.Contracts.EmptyPoolFans, fromEmptyPool)
		return
	}
	g.rec.Rule(content.RuleContractDrawn)
	g.contractHolders.Push(who)
	g.Managers[who].Contracts++
	if g.ContractsLeft() == 0 {
		g.markAll()
	}
}

// revealContracts shuffles the pool, which nobody has seen until now. The season's draws are dealt from its
// top and a head start from its bottom, so a head start changes nobody else's tokens.
func (g *Game) revealContracts() (fans [content.MaxManagers]int) {
	var room [content.MaxContracts]int
	pool := room[:copy(room[:], g.Content.Contracts.Tokens)]
	sim.Shuffle(&g.Luck.contracts, pool)
	reveal := func(holder Seat, value int) {
		fans[holder] += value
		g.rec.Observe(g.stats.contractValue, value)
		g.score(holder, value, fromContracts)
	}
	for i := range g.contractHolders.Len() {
		reveal(g.contractHolders.At(i), pool[i])
	}
	for _, value := range pool[len(pool)-g.Content.BonusContracts:] {
		reveal(0, value)
	}
	if g.ContractsLeft() < len(pool) {
		g.rec.Rule(content.RuleContractsRevealed)
	}
	return fans
}
