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

// solveChainQuests rewards those who added to the completed Chain Quests, in play order.
func (g *Game) solveChainQuests() {
	solved := g.chainsCompleted
	g.chainsCompleted, g.ChainsEnded = 0, g.ChainsEnded|solved
	g.rec.Rule(content.RuleChainQuest)
	for turn := g.Players - 1; turn >= 0; turn-- {
		a := g.mageAfter(g.firstMage, turn)
		var owed content.RowSet
		for i := range solved.All {
			owed.AddIf(i, g.Chains[i][a] > 0)
			g.Pools[a] += g.Chains[i][a]
			g.Chains[i][a] = 0
		}
		if owed != 0 {
			g.pushFor(stepChainRewards, a).Queue = ModelSet(owed)
		}
	}
}

// takeChainReward lets a mage pick the next of the rewards that the step's queue holds.
func (g *Game) takeChainReward(step *Step) {
	offerEach(g, MoveReward, step.Queue)
	move, ok := g.decide(step.Actor)
	if !ok {
		return
	}
	if step.Queue.Remove(ModelID(move.Row())); step.Queue == 0 {
		step.finish()
	}
	g.Resolve(g.ChainQuests[move.Row()].Effect, step.Actor, step.Self, fromChain)
}
