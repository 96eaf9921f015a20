package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// copiesOut counts the copies in play of each Upgrade, or of each Jinx.
type copiesOut [content.MaxAttachments]uint8

func (out *copiesOut) available(cards []content.Attachment) (rows content.RowSet) {
	for i := range cards {
		if out[i] < cards[i].Copies {
			rows.Add(uint8(i))
		}
	}
	return rows
}

// pickAttachment settles which of some Upgrades or Jinxes a step's row stands for. It is not ok if there is none, or
// none yet.
func (g *Game) pickAttachment(step *Step, kind MoveKind, cards []content.Attachment, out *copiesOut,
	among content.RowSet,
) (row uint8, ok bool) {
	switch step.Row {
	case content.WordChosen:
		offerEach(g, kind, among)
		move, ok := g.decide(step.Actor)
		return move.Row(), ok && move.Kind == kind
	case content.WordRandom:
		left := 0
		for row := range among.All {
			left += int(cards[row].Copies - out[row])
		}
		drawn := g.Random[chanceStream].Below(left)
		for row := range among.All {
			if drawn -= int(cards[row].Copies - out[row]); drawn < 0 {
				return row, true
			}
		}
		return 0, false
	}
	return uint8(step.Row), among.Has(uint8(step.Row))
}

// upgrade assigns an Upgrade; then, if the evocation has one too many, its owner discards one.
func (g *Game) upgrade(step *Step) {
	m, held := step.Target, &g.Models[step.Target].Upgrades
	if step.stage > 0 {
		if held.Len() <= max(0, 1+g.Trait(m, content.TraitUpgradeSlots)) || g.discardUpgrade(g.OwnerOf(m), m) {
			step.finish()
		}
		return
	}
	among := g.upgradesOut.available(g.Upgrades) &^ *held
	row, ok := g.pickAttachment(step, MoveUpgrade, g.Upgrades, &g.upgradesOut, among)
	if !g.waiting {
		step.stage++
	}
	if !ok {
		return
	}
	if g.rec.Rule(content.RuleUpgrade); g.rec.Narrating() {
		g.rec.Say("upgrade", "%s is assigned %s", g.modelName(m), g.Upgrades[row].Name)
	}
	g.report(step, Result{Done: 1})
	held.Add(row)
	g.upgradesOut[row]++
	g.install(&g.Upgrades[row].Ability, m, fromAbility)
}

// discardUpgrade reports whether the choice has been made.
func (g *Game) discardUpgrade(by sim.Actor, m ModelID) bool {
	offerEach(g, MoveStrip, g.Models[m].Upgrades)
	move, ok := g.decide(by)
	if ok {
		g.Models[m].Upgrades.Remove(move.Row())
		g.upgradesOut[move.Row()]--
		g.uninstall(&g.Upgrades[move.Row()].Ability, m)
		if g.DamageOn(m) >= g.Health(m) {
			g.loseEvocation(m, by, NoModel)
		}
	}
	return ok
}
