package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// Jinxed returns the mages who hold a Jinx.
func (g *Game) Jinxed() (mages ModelSet) {
	for a := range g.Rose + 1 {
		if g.Mages[a].Jinxes != 0 {
			mages.Add(ModelID(a))
		}
	}
	return mages
}

// assignJinx does nothing with a random Jinx that the mage already holds.
func (g *Game) assignJinx(step *Step) {
	m, mage := step.Target, &g.Mages[step.Target]
	among := g.jinxesOut.available(g.Jinxes)
	if step.Row != content.WordRandom {
		among &^= mage.Jinxes
	}
	if g.Trait(m, content.TraitJinxImmunity) > 0 {
		among = 0
	}
	jinx, ok := g.pickAttachment(step, MoveJinx, g.Jinxes, &g.jinxesOut, among)
	if !g.waiting {
		step.finish()
	}
	if !ok || mage.Jinxes.Has(jinx) {
		return
	}
	if g.rec.Rule(content.RuleJinx); g.rec.Narrating() {
		g.rec.Say("jinx", "%s is assigned %s", g.modelName(m), g.Jinxes[jinx].Name)
	}
	g.report(step, Result{Done: 1})
	g.inflict(&step.Scope, step.Actor, m, g.Trait(m, content.TraitVulnerability), 0, 0)
	mage.Jinxes.Add(jinx)
	g.jinxesOut[jinx]++
	g.install(&g.Jinxes[jinx].Ability, m, fromJinx)
	g.noteTasks(sim.Actor(m))
	g.announce(content.OnJinxed, sim.Actor(m), 0, 0)
}

func (g *Game) chooseUnjinx(step *Step) {
	offerEach(g, MoveUnjinx, g.Mages[step.Target].Jinxes)
	if move, ok := g.decideLast(step); ok {
		g.report(step, Result{Done: 1})
		g.discardJinx(sim.Actor(step.Target), move.Row())
	}
}

func (g *Game) discardJinx(a sim.Actor, jinx uint8) {
	mage := &g.Mages[a]
	if g.rec.Narrating() {
		g.rec.Say("jinx", "%s is rid of %s", g.modelName(ModelID(a)), g.Jinxes[jinx].Name)
	}
	mage.Jinxes.Remove(jinx)
	g.jinxesOut[jinx]--
	g.Pools[a] += mage.JinxCubes[jinx]
	mage.JinxCubes[jinx] = 0
	g.uninstall(&g.Jinxes[jinx].Ability, ModelID(a))
	g.noteTasks(a)
	g.announce(content.OnUnjinxed, a, 0, 0)
}

// putCubeOnJinx discards a Jinx that is then full. One discard may have set off another, so it may be gone.
func (g *Game) putCubeOnJinx(a sim.Actor, jinx uint8) {
	if mage := &g.Mages[a]; mage.Jinxes.Has(jinx) {
		if mage.JinxCubes[jinx] += uint8(g.takeCubes(a, 1)); mage.JinxCubes[jinx] >= g.Jinxes[jinx].Slots {
			g.discardJinx(a, jinx)
		}
	}
}
