package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// diceOnTable is the round of combat as the dice lie.
type diceOnTable struct {
	ours, theirs    content.Symbols
	units, strength int
	dealt, taken    int
}

func (d *Describer) surveyDice() {
	c, t := &d.Combat, &d.dice
	t.ours, t.theirs = c.Sides[0].Shown.Symbols, c.Sides[1].Attack()
	t.units, t.strength = d.UnitsAt(c.At), d.Strength(c.Sides[1].Who, c.At)
	t.dealt, t.taken = t.damage(t.ours, t.theirs)
}

func (t *diceOnTable) damage(ours, theirs content.Symbols) (dealt, taken int) {
	return min(play.Hits(ours, theirs), t.strength), min(play.Hits(theirs, ours), t.units)
}

func (d *Describer) describeAether(f *sim.Facts) {
	f.Add(Aether, 1)
	f.Flag(FinalAether, d.scorings == 1)
}

func (d *Describer) describeReroll(f *sim.Facts) {
	t, odds := &d.dice, d.oddsOfReroll()
	dealt, taken := 0, 0
	for n := range mostSymbols + 1 {
		dealt += int(odds.hits[n]) * min(n, t.strength)
		taken += int(odds.shields[n]) * min(play.Hits(t.theirs, d.allowed(content.Symbols{Shields: n})), t.units)
	}
	f.Add(Damage, (100*dealt+sure/2)/sure-100*t.dealt)
	f.Add(Spares, 100*t.taken-(100*taken+sure/2)/sure)
}

// allowed drops the Shields of the player in combat if the enemy allows none.
func (d *Describer) allowed(ours content.Symbols) content.Symbols {
	if d.Foes[d.Combat.Sides[1].Who].FoeHasNoShields {
		ours.Shields = 0
	}
	return ours
}

func (d *Describer) describeDruid(slot play.DruidSlot, boltsSpent int, f *sim.Facts) {
	t, enemy, druid, power := &d.dice, &d.Combat.Sides[1], d.DruidIn(slot), &d.tables.powers[d.DruidCards[slot]]
	f.Name(Druid, druid.Row)
	ours, theirs := t.ours.Plus(content.Symbols{Bolts: -boltsSpent}), t.theirs
	then := *t
	switch op, basics := d.onlyVerb(druid.Power), d.faction.Basics; {
	case op == content.OpSilence:
		ours.Skulls, theirs.Skulls = 0, 0
	case op == content.OpIgnoreDie:
		theirs.Skulls = max(0, theirs.Skulls-enemy.Shown.BestFace)
	case op == content.OpAddUnit && basics == 0:
		d.describePoints(d.seat, 100, f)
	case op == content.OpAddUnit && (d.Room(d.seat, d.Combat.At) == 0 || d.own.Reserve&basics == 0):
	case op == content.OpReturnUnit && d.own.Buried == [2]content.Army{}:
	default:
		then.units += kit.OneIf(op == content.OpAddUnit)
		ours.Skulls += int(power[content.YieldDamage]+50) / 100
		ours.Shields += int(power[content.YieldSpared]+50) / 100
		d.describeOutlook(power, f)
	}
	dealt, taken := then.damage(d.allowed(ours), theirs)
	f.Add(Damage, 100*(dealt-t.dealt))
	f.Add(Spares, 100*(t.taken-taken))
	f.Add(Finishes, kit.OneIf(dealt == t.strength)-kit.OneIf(t.dealt == t.strength))
	f.Add(Survives, kit.OneIf(t.taken == t.units)-kit.OneIf(taken == then.units))
	if d.own.Buried[d.Foes[enemy.Who].Side] == 0 {
		f.Add(StaysUnburied, kit.OneIf(t.taken > 0)-kit.OneIf(taken > 0))
	}
}

// onlyVerb returns that of a text which is one verb, and otherwise one that no case names.
func (d *Describer) onlyVerb(text *cards.Card) content.Op {
	if text != nil {
		if in := &d.Code.Steps[text.Start]; in.Op == cards.OpVerb && in.Next == cards.End {
			return content.Op(in.Term.Op)
		}
	}
	return content.OpGain
}

func (d *Describer) describeCasualty(kind content.UnitKind, f *sim.Facts) {
	unit := d.unit(kind)
	f.Name(Unit, unit.row)
	f.Add(LostPunch, unit.punch)
	f.Add(LostCost, unit.cost)
	f.Add(LostArcher, kit.OneIf(unit.shot > 0))
}
