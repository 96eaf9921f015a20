package play

import "github.com/augur/augur/scenarios/blackrose/internal/content"

func (g *Game) advanceChains(h *Happening) {
	for i := range uint8(len(g.ChainQuests)) {
		if (g.chainsCompleted | g.ChainsEnded).Has(i) || !g.meets(&g.ChainQuests[i].Task, h) {
			continue
		}
		g.Chains[i][h.Actor] += uint8(g.takeCubes(h.Actor, 1))
		var total uint8
		for _, n := range g.Chains[i] {
			total += n
		}
		if total >= g.ChainCubes {
			g.chainsCompleted.Add(i)
		}
	}
}

// solveChainQuest rewards those who added to the leftmost completed Chain Quest, in play order.
func (g *Game) solveChainQuest() {
	i := g.chainsCompleted.Take()
	g.ChainsEnded.Add(i)
	g.rec.Rule(content.RuleChainQuest)
	for turn := g.Players - 1; turn >= 0; turn-- {
		if a := g.mageAfter(g.firstMage, turn); g.Chains[i][a] > 0 {
			g.Pools[a] += g.Chains[i][a]
			g.Resolve(g.ChainQuests[i].Effect, a, ModelID(a), fromChain)
		}
	}
	g.Chains[i] = [Actors]uint8{}
}
