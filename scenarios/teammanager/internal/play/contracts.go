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
	if g.markScores(); g.ContractsLeft() == 0 {
		g.markAll()
	}
	g.befallManager(content.AtContract, who)
}

// contractsDrawnBy counts a manager's tokens, but for those of a head start.
func (g *Game) contractsDrawnBy(who Seat) int {
	if who == 0 {
		return g.Managers[who].Contracts - g.Content.BonusContracts
	}
	return g.Managers[who].Contracts
}

// handOverContract gives a token to another manager or, with NoSeat, puts it back in the pool.
func (g *Game) handOverContract(from, to Seat) {
	g.contractHolders.Remove(from)
	if g.Managers[from].Contracts--; to != NoSeat {
		g.contractHolders.Push(to)
		g.Managers[to].Contracts++
	}
	g.markAll()
}

// revealContracts shuffles the pool, which nobody has seen until now. The season's draws are dealt from its
// top and a head start from its bottom, so a head start changes nobody else's tokens.
func (g *Game) revealContracts() (fans [content.MaxManagers]int) {
	var room [content.MaxContracts]int
	pool := room[:copy(room[:], g.Content.Contracts.Tokens)]
	sim.Shuffle(&g.Luck.contracts, pool)
	reveal := func(holder Seat, value int) {
		g.rec.Observe(g.stats.contractValue, value)
		value = g.boosted(value, content.TraitContractFans, holder)
		fans[holder] += value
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
