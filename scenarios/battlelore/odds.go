package battlelore

import (
	"math/big"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

// Dice gives the combat die. Damage counts the results that hit for a melee unit that is not weak.
func (r *rules) Dice() odds.DiceSet {
	die := odds.Die{Letter: 'D', Name: "combat die"}
	for _, side := range r.die {
		var shown odds.Symbols
		shown[side], shown[faceKinds] = 1, int16(kit.OneIf(side == strike || side == cleave))
		die.Faces = append(die.Faces, shown)
	}
	return odds.DiceSet{Symbols: []string{"strikes", "cleaves", "pierces", "morale", "lore", "heroics", "melee_hits"}, Dice: []odds.Die{die}}
}

// Odds gives the damage of one attack, for the units and the situation that the odds parameters name.
func (r *rules) Odds() []odds.Figure {
	figures := []odds.Figure{{ID: "dice.heroic", Label: "Dice that show heroic", Group: "Dice",
		Value: big.NewRat(int64(r.sidesWith[heroic]), dieSides), Simulated: true}}
	attacker, target := r.scenario.Get(paramOddsAttacker).Index(), r.scenario.Get(paramOddsTarget).Index()
	s := r.newState()
	for a := range r.kinds {
		for t := range r.kinds {
			by, at := &r.kinds[a], &r.kinds[t]
			if a != attacker && (attacker >= 0 || !r.inBox(by)) || t != target && (target >= 0 || !r.inBox(at) || at.faction == by.faction && at.faction != neutral) {
				continue
			}
			s.stage(uint8(a), uint8(t))
			damage := s.damageOdds()
			figure := odds.Figure{ID: "damage." + by.id + "." + at.id, Label: "Against " + at.name, Group: "Damage of one attack by " + by.name,
				Unit: "damage", Value: damage.Mean(), Distribution: damage, StandIn: by.standIn || at.standIn}
			figures = append(figures, figure)
			if attacker >= 0 || target >= 0 {
				figure.ID, figure.Label, figure.Unit, figure.Distribution = "kill."+by.id+"."+at.id, "Eliminates "+at.name+" from full health", "", nil
				figure.Value = damage.Chance(func(n int) bool { return n >= int(at.health) })
				figures = append(figures, figure)
			}
		}
	}
	return figures
}

func (r *rules) inBox(kind *unitKind) bool {
	return kind.copies > 0 && (kind.faction == neutral || r.factions[kind.faction].used)
}

// stage sets up an attack along the middle row, with room for any retreat.
func (s *state) stage(attacker, target uint8) {
	const by, at, bystander = 0, maxUnits, maxUnits + 1
	from, to, behind := hexAt(0, 4), hexAt(1, 4), hexAt(2, 4)
	s.position = position{}
	s.units[by] = s.newUnit(attacker, 0)
	s.units[at] = s.newUnit(target, 1)
	s.place(by, from)
	s.place(at, to)
	s.rolls[attackRoll] = roll{by: by, at: at}
	switch s.scenario.Get(paramOddsFrom).String() {
	case "weak":
		s.units[by].health = 1
	case "blighted":
		s.units[by].markers = blighted
	case "in_forest":
		s.terrain[forest].add(from)
	case "on_plaguelands":
		s.sides[0].plaguelands.add(from)
	}
	switch s.scenario.Get(paramOddsAt).String() {
	case "poisoned":
		s.units[at].markers = poisoned
	case "stunned":
		s.units[at].markers = stunned
	case "in_forest":
		s.terrain[forest].add(to)
	case "in_building":
		s.terrain[building].add(to)
	}
	switch s.scenario.Get(paramOddsRetreat).String() {
	case "supported":
		s.units[bystander] = s.newUnit(target, 1)
		s.place(bystander, behind)
	case "blocked":
		s.terrain[water].add(behind)
	}
}

// damageOdds goes through every way that the staged attack's dice can fall.
func (s *state) damageOdds() odds.Distribution {
	staged := s.rolls[attackRoll]
	u, target := &s.units[staged.by], &s.units[staged.at]
	dice := max(s.dice(u, target, false), 0)
	var ways []int64
	var all int64
	var fall func(shown face, left int, orders int64)
	fall = func(shown face, left int, orders int64) {
		if left == 0 {
			damage := s.damageIfCommitted(staged)
			ways = append(ways, make([]int64, max(damage+1-len(ways), 0))...)
			ways[damage] += orders
			all += orders
			return
		}
		for n := 0; shown < faceKinds && n <= left && orders > 0; n++ {
			staged.shown[shown] = uint8(n)
			fall(shown+1, left-n, orders)
			orders = orders * int64((left-n)*s.sidesWith[shown]) / int64(n+1)
		}
		if shown < faceKinds {
			staged.shown[shown] = 0
		}
	}
	fall(strike, dice, 1)
	distribution := odds.Distribution{}
	for damage, n := range ways {
		if n > 0 {
			distribution[damage] = big.NewRat(n, all)
		}
	}
	return distribution
}

// damageIfCommitted commits every die that can add damage, in the order of the abilities.
func (s *state) damageIfCommitted(r roll) int {
	u, target := &s.units[r.by], &s.units[r.at]
	markers := target.markers
	for use := range blight {
		for s.commitsOf(u, target, u.hex).has(use) && s.mayCommit(&r, use) {
			if s.spend(&r, use); use == vipersBite || use == stunningBlow {
				target.markers |= markerOf(use)
			}
		}
	}
	damage, _ := s.damageWithRetreats(&r, s.line(u.hex, target.hex).away[0])
	target.markers = markers
	return damage
}
