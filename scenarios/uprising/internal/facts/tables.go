package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
)

// Tables holds what a player sees at a glance in a scenario's cards and dice. All its games share them.
type Tables struct {
	*content.Content
	items  []heldSummary
	quests []questSummary
	// powers goes by Druid, and omens by Omen.
	powers, omens []cards.Outlook
	// feats goes by Hero, and units by faction.
	feats [][]heldSummary
	units [][]unitSummary

	// names goes by the text of a card that is held.
	names []cardName

	usualFaces, marshFaces faceCounts
	// enemyRolls goes by foe, terrain and strength.
	enemyRolls [content.NoFoe][content.TerrainKinds][content.ThreatTrack + 1]meanRolls
	arithmetic *arithmetic
}

// unitSummary's shot is its punch again if it is an Archer.
type unitSummary struct{ row, cost, punch, punchPerCost, shot int }

// NewTables works the tables out.
func NewTables(c *content.Content) *Tables {
	t := &Tables{Content: c, arithmetic: sharedArithmetic()}
	for i := range c.Items {
		t.items = append(t.items, t.summariseHeld(&c.Items[i].HeldText))
	}
	for i := range c.Quests {
		t.quests = append(t.quests, t.summariseQuest(&c.Quests[i]))
	}
	for _, druid := range c.Druids {
		t.powers = append(t.powers, t.glanceAt(druid.Power))
	}
	for _, omen := range c.Omens {
		t.omens = append(t.omens, t.glanceAt(omen.Effect))
	}
	t.feats, t.units = make([][]heldSummary, len(c.Heroes)), make([][]unitSummary, len(c.Factions))
	for row, hero := range c.Heroes {
		for i := range hero.Feats {
			t.feats[row] = append(t.feats[row], t.summariseHeld(&hero.Feats[i].HeldText))
		}
	}
	for row, faction := range c.Factions {
		for kind, unit := range faction.Units {
			cost, punch := unit.Price.Total(), t.punch(unit.Die)
			shot := punch * min(1, faction.Archers.Count(content.UnitKind(kind)))
			t.units[row] = append(t.units[row], unitSummary{unit.Row, cost, punch, punch / max(1, cost), shot})
		}
	}
	t.nameCards()
	t.countFaces()
	t.prepareEnemyRolls()
	return t
}

// punch returns a pool's mean Skulls and Shields together, in hundredths.
func (t *Tables) punch(dice content.Pool) int {
	symbols := 0
	for colour := range dice.All {
		all := t.Colours[colour].AllFaces()
		symbols += all.Skulls + all.Shields
	}
	return symbols * 100 / content.DieFaces
}
