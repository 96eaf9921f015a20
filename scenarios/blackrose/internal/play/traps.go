package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// Springs reports whether a happening lets a mage spring the Trap or the Protection in a slot.
func (g *Game) Springs(a sim.Actor, slot Slot, h *Happening) bool {
	return slot.State == Armed && g.Face(slot).Type.IsArmed() &&
		g.Matches(&g.Code[g.Face(slot).Effect].Trigger, h, a, ModelID(a), ModelID(a))
}

// offerTraps asks each mage in play order, even one in a Cell. The stage counts those who have been asked.
func (g *Game) offerTraps(step *Step) {
	for ; int(step.stage) < g.Players; step.stage++ {
		a := g.mageAfter(g.firstMage, int(step.stage))
		if !g.Mages[a].ArmedFor.Has(step.Happening.Kind) {
			continue
		}
		for i, slot := range &g.Mages[a].Slots {
			if g.Springs(a, slot, &step.Happening) {
				g.offer(MoveSpring, uint8(i))
			}
		}
		g.moves.OfferPass(MovePass)
		move, ok := g.decide(a)
		if !ok {
			return
		}
		if move.Kind == MoveSpring {
			g.spring(a, move.Slot(), &step.Happening)
			return
		}
	}
	step.finish()
}

func (g *Game) spring(a sim.Actor, slot uint8, h *Happening) {
	g.rec.Rule(content.RuleTrap)
	face := g.Face(g.Mages[a].Slots[slot])
	if face.Type == content.Trap {
		g.trapsSprung = Raised(g.trapsSprung, 1)
	}
	g.tellText(face.Effect)
	step := g.Resolve(g.Code[face.Effect].Blocks[0], a, ModelID(a), FromTrap)
	step.RespondTo(h)
	step.Kind, step.Source = stepCast, slot+1
}

func (g *Game) alwaysAwaited() content.HappeningSet {
	return g.ChainsAwait | g.ReactionsAwait | g.RulesAwait | g.Endings
}

// noteArmed follows any change to a mage's armed spells.
func (g *Game) noteArmed(a sim.Actor) {
	mage := &g.Mages[a]
	g.armedMages &^= sim.Only(a)
	mage.ArmedFor = 0
	for _, slot := range &mage.Slots {
		if slot.State == Armed {
			mage.ArmedFor.Add(g.Code[g.Face(slot).Effect].Trigger.Kind)
			g.armedMages |= sim.Only(a)
		}
	}
	if g.cardsAwait = g.alwaysAwaited(); g.armedMages != 0 {
		g.cardsAwait |= g.TrapsAwait
	}
}
