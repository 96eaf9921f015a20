package facts

import (
	"math/big"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/spec"
)

// Dice gives the combat die. Melee hits are the results that count for a unit that is not weak.
func Dice(c *content.Content) odds.DiceSet {
	die := odds.Die{Letter: 'D', Name: "combat die"}
	for _, face := range c.Die {
		var shown odds.Symbols
		if shown[face] = 1; face == content.Strike || face == content.Cleave {
			shown[content.Faces] = 1
		}
		die.Faces = append(die.Faces, shown)
	}
	return odds.DiceSet{Symbols: []string{"strikes", "cleaves", "pierces", "morale", "lore", "heroics", "melee_hits"},
		Dice: []odds.Die{die}}
}

// Odds gives the damage of one attack, for the units and the situation that the odds parameters name.
func Odds(c *content.Content) []odds.Figure {
	figures := []odds.Figure{{ID: "dice.heroic", Label: "Dice that show heroic", Group: "Dice",
		Value: big.NewRat(int64(c.SidesWith[content.Heroic]), content.DieSides), Simulated: true}}
	attacker, target := c.Scenario.Get(content.OddsAttacker).Index(), c.Scenario.Get(content.OddsTarget).Index()
	inBox := func(kind *content.UnitKind) bool {
		return kind.Copies > 0 && (kind.Faction == content.Neutral || c.InPlay.Factions.Has(kind.Faction))
	}
	g := play.NewGame(c, nil)
	for a := range c.Kinds {
		for t := range c.Kinds {
			by, at := &c.Kinds[a], &c.Kinds[t]
			mayFight := at.Faction != by.Faction || at.Faction == content.Neutral
			if a != attacker && (attacker >= 0 || !inBox(by)) || t != target && (target >= 0 || !inBox(at) || !mayFight) {
				continue
			}
			damage := damageOdds(g, stage(g, content.KindID(a), content.KindID(t)))
			ids, group, standIn := by.ID+"."+at.ID, "Damage of one attack by "+by.Name, by.StandIn || at.StandIn
			figures = append(figures, odds.Figure{ID: "damage." + ids, Label: "Against " + at.Name, Group: group,
				Unit: "damage", Value: damage.Mean(), Distribution: damage, StandIn: standIn})
			if attacker >= 0 || target >= 0 {
				figures = append(figures, odds.Figure{ID: "kill." + ids, Label: "Eliminates " + at.Name + " from full health",
					Group: group, Value: damage.Chance(func(n int) bool { return n >= int(at.Health) }), StandIn: standIn})
			}
		}
	}
	return figures
}

// stage sets up an attack along the middle row, with room for any retreat.
func stage(g *play.Game, attacker, defender content.KindID) play.Roll {
	r := play.Roll{Roller: 0, Target: content.MaxUnits}
	g.Position = play.Position{Land: board.All, Revealed: true}
	g.Put(r.Roller, attacker, board.At(0, 4))
	g.Put(r.Target, defender, board.At(1, 4))
	u, target := g.Parties(&r)
	for unit, param := range map[*play.Unit]*spec.Param{u: content.OddsAttackerIs, target: content.OddsTargetIs} {
		switch g.Scenario.Get(param).String() {
		case "weak":
			unit.Health = 1
		case "blighted":
			unit.Markers = content.Blighted
		case "poisoned":
			unit.Markers = content.Poisoned
		case "stunned":
			unit.Markers = content.Stunned
		case "in_forest":
			g.Terrain[board.Forest].Add(unit.Hex)
		case "in_building":
			g.Terrain[board.Building].Add(unit.Hex)
		case "on_plaguelands":
			g.Sides[0].Plaguelands.Add(unit.Hex)
		}
	}
	switch behind := board.At(2, 4); g.Scenario.Get(content.OddsRetreat).String() {
	case "supported":
		g.Put(r.Target+1, defender, behind)
	case "blocked":
		g.Land.Remove(behind)
	}
	g.Rolls, g.Fighting = [...]play.Roll{r, {Roller: r.Target, Target: r.Roller}}, true
	g.ApplyBoosts()
	return r
}

// mostExactDice keeps the number of ways within an int64.
const mostExactDice = 24

// damageOdds goes through every way that a roll's dice can fall.
func damageOdds(g *play.Game, r play.Roll) odds.Distribution {
	ways, all := map[int]int64{}, int64(0)
	var fall func(face content.Face, left int, orders int64)
	fall = func(face content.Face, left int, orders int64) {
		if left == 0 {
			ways[damageIfCommitted(g, r)] += orders
			all += orders
		} else if face < content.Faces {
			for n := 0; n <= left && orders > 0; n++ {
				r.Shown[face] = uint8(n)
				fall(face+1, left-n, orders)
				orders = orders * int64((left-n)*g.SidesWith[face]) / int64(n+1)
			}
			r.Shown[face] = 0
		}
	}
	u, target := g.Parties(&r)
	fall(content.Strike, max(0, min(g.DiceFor(u, target, u.Hex, false), mostExactDice)), 1)
	distribution := odds.Distribution{}
	for damage, n := range ways {
		distribution[damage] = big.NewRat(n, all)
	}
	return distribution
}

// damageIfCommitted commits every die that can add damage, in the order of the abilities.
func damageIfCommitted(g *play.Game, r play.Roll) int {
	target := &g.Units[r.Target]
	markers := target.Markers
	for use := range content.Blight {
		for g.Committable(&r).Has(use) && g.CanCommit(&r, use) {
			r = g.WithCommit(r, use)
			target.Markers |= play.MarkerOf(use)
		}
	}
	damage, _ := damageWithRetreats(g, &r)
	target.Markers = markers
	return damage
}
