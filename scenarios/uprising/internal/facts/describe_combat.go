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

// describeReroll expects the pool's mean Skulls, and to lose half of what the Shields now showing save.
func (d *Describer) describeReroll(f *sim.Facts) {
	t := &d.dice
	skulls := d.tables.usualFaces.skulls.in(d.Combat.Sides[0].Dice) * 100 / content.DieFaces
	f.Add(Damage, min(max(0, skulls-100*t.theirs.Shields), 100*t.strength)-100*t.dealt)
	f.Add(Spares, 50*(t.taken-min(t.theirs.Skulls, t.units)))
}

func (d *Describer) describeDruid(slot play.DruidSlot, boltsSpent int, f *sim.Facts) {
	t, enemy, druid, power := &d.dice, &d.Combat.Sides[1], d.DruidIn(slot), &d.tables.powers[d.DruidCards[slot]]
	f.Name(Druid, druid.Row)
	ours, theirs := t.ours.Plus(content.Symbols{Bolts: -boltsSpent}), t.theirs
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
		ours.Skulls += int(power[content.YieldDamage]+50) / 100
		ours.Shields += int(power[content.YieldSpared]+50) / 100
		d.describeOutlook(power, f)
	}
	dealt, taken := t.damage(ours, theirs)
	if dealt == t.dealt && taken == t.taken {
		return
	}
	f.Add(Damage, 100*(dealt-t.dealt))
	f.Add(Spares, 100*(t.taken-taken))
	f.Add(Finishes, kit.OneIf(dealt == t.strength)-kit.OneIf(t.dealt == t.strength))
	f.Add(Survives, kit.OneIf(t.taken == t.units)-kit.OneIf(taken == t.units))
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
