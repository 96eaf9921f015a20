package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// upgradeSlot is a place in [Manager.Upgrades].
type upgradeSlot uint8

type upgradeSet = kit.Set[upgradeSlot]

// Perks sums what a manager's upgrades do at all times.
type Perks struct {
	// WinFans is what they pay more for a win than for a loss.
	WinFans                                             int
	InjuryFans, PowerWithDowned, extraStarDraws         int
	starsFreeboot, sprintWhenGuardFalls, replaceEjected bool
}

func (p *Perks) include(c *content.Clause) {
	switch c.Effect {
	case content.StarsFreeboot:
		p.starsFreeboot = true
	case content.ExtraStarDraws:
		p.extraStarDraws += c.Amount
	case content.SprintWhenGuardFalls:
		p.sprintWhenGuardFalls = true
	case content.PowerWithDowned:
		p.PowerWithDowned += c.Amount
	case content.ReplaceEjected:
		p.replaceEjected = true
	case content.PerOpponentInjured:
		p.InjuryFans += c.Amount
	case content.PerWin, content.PerHighlightWon:
		p.WinFans += c.Amount
	case content.PerLoss:
		p.WinFans -= c.Amount
	}
}

// UpgradeIn returns the card in a slot of [Manager.Held].
func (g *Game) UpgradeIn(m *Manager, slot upgradeSlot) *content.UpgradeCard {
	return &g.Content.Upgrades[m.Upgrades.At(int(slot))]
}

// UseOf returns the Action or response that a move uses.
func (g *Game) UseOf(m Move) *content.Clause { return &g.Content.Upgrades[m.Upgrade()].Use }

// ready returns the upgrades that a manager can still use at a moment.
func (m *Manager) ready(when content.Moment) upgradeSet { return m.appliesAt[when] &^ m.used }

// spend uses up one ready copy of an upgrade for the week.
func (m *Manager) spend(id content.UpgradeID) upgradeSlot {
	unused := m.Held &^ m.used
	for m.Upgrades.At(int(unused.First())) != id {
		unused = unused.Rest()
	}
	m.used.Add(unused.First())
	return unused.First()
}

func (g *Game) gainUpgrade(who Seat, id content.UpgradeID) {
	m := &g.Managers[who]
	if m.Upgrades.Push(id); g.rec.Narrating() {
		g.rec.Say("upgrade", "Seat %d's %q comes into play", who+1, g.Content.Upgrades[id].Name)
	}
	slot, text := upgradeSlot(m.Upgrades.Len()-1), g.Content.Upgrades[id].Text
	g.install(who, slot)
	m.withText.AddIf(slot, text != nil)
	if g.typed {
		g.befallManager(content.AtHiring, who)
		g.playText(text, bearerOfUpgrade(who, slot))
	}
	g.markAll()
	if g.Content.Upgrades[id].Expansion {
		g.rec.Rule(content.RuleExpansionCards)
	}
}

func (g *Game) install(who Seat, slot upgradeSlot) {
	m := &g.Managers[who]
	m.Held.Add(slot)
	clauses := g.UpgradeIn(m, slot).Clauses
	for i := range clauses {
		m.Perks.include(&clauses[i])
		for when := range clauses[i].Moments.All {
			m.appliesAt[when].Add(slot)
			g.equipped[when] |= sim.Only(who)
		}
	}
}

func (g *Game) discardUpgrade(who Seat, slot upgradeSlot) {
	m := &g.Managers[who]
	if g.rec.Narrating() {
		g.rec.Say("upgrade", "Seat %d's %q is discarded", who+1, g.UpgradeIn(m, slot).Name)
	}
	m.Held.Remove(slot)
	m.appliesAt, m.Perks = [content.Moments]upgradeSet{}, Perks{}
	for kept := range m.Held.All {
		g.install(who, kept)
	}
	g.markAll()
}
