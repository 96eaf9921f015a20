package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
)

// Tables holds what a player sees at a glance in a scenario's cards and dice. All its games share them.
type Tables struct {
	*content.Content
	// effects sums up each phrase with those after it.
	effects []effectSummary
	items   []perkSummary
	// feats goes by Hero, and units by faction.
	feats [][]perkSummary
	units [][]unitSummary

	usualFaces, marshFaces faceCounts
	// enemyRolls goes by foe, terrain and strength.
	enemyRolls [content.NoFoe][content.TerrainKinds][content.ThreatTrack + 1]meanRolls
	arithmetic *arithmetic
}

type effectSummary struct {
	points, enemyPoints, resources, cards, units int
	// pieces counts the enemy pieces, activations and lost Units that it adds, less those that it removes.
	pieces          int
	skulls, shields int
}

type perkSummary struct{ punch, rerolls, heroDice, produce int }

// unitSummary's shot is its punch again if it is an Archer.
type unitSummary struct{ row, cost, punch, punchPerCost, shot int }

// NewTables works the tables out.
func NewTables(c *content.Content) *Tables {
	t := &Tables{Content: c, effects: make([]effectSummary, len(c.Effects)), arithmetic: sharedArithmetic()}
	for id := 1; id < len(c.Effects); id++ {
		t.effects[id] = t.summarisePhrase(&c.Effects[id]).plus(t.effects[c.Effects[id].Next], 1)
	}
	for _, item := range c.Items {
		t.items = append(t.items, t.summarisePerks(&item.Perks))
	}
	t.feats, t.units = make([][]perkSummary, len(c.Heroes)), make([][]unitSummary, len(c.Factions))
	for row, hero := range c.Heroes {
		for _, feat := range hero.Feats {
			t.feats[row] = append(t.feats[row], t.summarisePerks(&feat.Perks))
		}
	}
	for row, faction := range c.Factions {
		for kind, unit := range faction.Units {
			cost, punch := unit.Price.Total(), t.punch(unit.Die)
			shot := punch * min(1, faction.Archers.Count(content.UnitKind(kind)))
			t.units[row] = append(t.units[row], unitSummary{unit.Row, cost, punch, punch / max(1, cost), shot})
		}
	}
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

func (t *Tables) summarisePerks(p *content.Perks) perkSummary {
	heroDice := p.HeroDice.Size()
	for _, points := range p.Attributes {
		heroDice += int(points)
	}
	// Archery is one round of about two.
	punch := t.punch(p.Dice[content.Clash]) + t.punch(p.Dice[content.Archery])/2
	return perkSummary{punch, p.Rerolls, heroDice, p.Produce.Total()}
}

func (s effectSummary) plus(o effectSummary, times int) effectSummary {
	return effectSummary{s.points + o.points*times, s.enemyPoints + o.enemyPoints*times, s.resources + o.resources*times,
		s.cards + o.cards*times, s.units + o.units*times, s.pieces + o.pieces*times, s.skulls + o.skulls*times,
		s.shields + o.shields*times}
}

func (t *Tables) summarisePhrase(e *content.Effect) effectSummary {
	switch e.Op {
	case content.OpGain:
		if e.What == content.GainPoints {
			return effectSummary{points: e.N}
		}
		return effectSummary{resources: e.N}
	case content.OpLosePoints:
		return effectSummary{points: -e.N}
	case content.OpRecruit:
		return effectSummary{units: e.N * (1 + kit.OneIf(e.What == content.RankElite))}
	case content.OpAddUnit, content.OpReturnUnit:
		return effectSummary{units: 1}
	case content.OpFortify:
		return effectSummary{resources: 2}
	case content.OpDrawFeat, content.OpDrawItem:
		return effectSummary{cards: 1}
	case content.OpDiscard:
		return effectSummary{cards: -1}
	case content.OpSideGains:
		return effectSummary{enemyPoints: e.N}
	case content.OpFoeLoses:
		return effectSummary{enemyPoints: -e.N}
	case content.OpPlace, content.OpOccupy, content.OpAddTokens, content.OpSurrender:
		return effectSummary{pieces: e.N}
	case content.OpStrike:
		return effectSummary{pieces: e.Dice.Size()}
	case content.OpActivate, content.OpPlaceEither, content.OpSacrifice:
		return effectSummary{pieces: 2}
	case content.OpClear, content.OpWound:
		return effectSummary{pieces: -1}
	case content.OpSkulls:
		return effectSummary{skulls: e.N}
	case content.OpKill:
		return effectSummary{skulls: 1}
	case content.OpShields:
		return effectSummary{shields: e.N}
	case content.OpEachPlayer:
		return effectSummary{}.plus(t.effects[e.Then], t.Players)
	}
	return t.effects[e.Then]
}
