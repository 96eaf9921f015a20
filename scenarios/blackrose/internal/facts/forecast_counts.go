package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// foresight is the table as a forecast expects it to be by the time of an instruction.
type foresight struct {
	play.Table
	describer *Describer
	// guess is the one that asks, and supposed a change that is being weighed.
	guess    guess
	supposed supposition
}

// supposition adds to one count of one mage.
type supposition struct {
	count  content.Quantity
	of     modelID
	change int
}

// Count implements [cards.Table].
func (t *foresight) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	d, g, q := t.describer, &t.guess, content.Quantity(count.Op)
	t.Counting(&g.Scope, &f, count, of)
	switch q {
	case content.CountForm:
		if g.Actor == d.me {
			return kit.OneIf(int16(g.form) == count.Args[0]+1)
		}
		fallthrough
	case content.CountElement, content.CountRevealed, content.CountRuleNumber:
		return d.CountTerm(&g.Scope, count, d.shownFrom(g.Actor))
	}
	if q == t.supposed.count && g.Target == t.supposed.of {
		return d.count(g, q) + t.supposed.change
	}
	return d.count(g, q)
}

// shownFrom is the state from which a mage's spells count as revealed by the time of the effect.
func (d *Describer) shownFrom(a sim.Actor) play.SlotState {
	if d.planning && a == d.me {
		return play.Laid
	}
	return play.Revealed
}

func (d *Describer) ask(f *cards.Frame, g *guess) {
	d.foresight.guess = *g
	d.foresight.Ask(f, &g.Scope)
}

func (d *Describer) value(g *guess, e cards.Expr) int {
	var f cards.Frame
	d.ask(&f, g)
	return d.reckoner.Value(&f, e)
}

func (d *Describer) amount(g *guess, amount *content.Amount) int {
	if !amount.Varies {
		return int(amount.Base)
	}
	return d.variedAmount(g, amount)
}

func (d *Describer) variedAmount(g *guess, amount *content.Amount) int {
	if amount.Count != content.NoQuantity {
		return amount.With(d.count(g, amount.Count))
	}
	return amount.With(d.value(g, amount.Expr))
}

// count adds to what there is now what the effect, or the spells before it, will have brought.
func (d *Describer) count(g *guess, q content.Quantity) int {
	n := d.Count(&g.Scope, q)
	switch q {
	case content.CountMyDamage, content.CountMyRoseDamage:
		if g.suffered > 0 && int(g.suffered) >= d.healthLeft(g.Self) {
			return 0 // a mage who defeats themselves has no damage left
		}
		n += int(g.suffered)
	case content.CountEvents:
		n = min(content.EventSlots, n+int(g.events))
	case content.CountVastum:
		n += int(g.vastum)
	case content.CountJinxes, content.CountJinxedThere, content.CountJinxedMages:
		if g.jinxed || g.Target == play.Imagined && d.Jinxed()&^kit.Only(g.Self) != 0 {
			n = max(n, 1)
		}
	case content.CountAltars, content.CountUmbras, content.CountUmbrasThere, content.CountUmbrasInLodge:
		if d.planning && q == content.CountUmbras {
			n = d.mostUmbras()
		}
		if g.Summoned == play.Imagined {
			n++
		}
	case content.CountSmall, content.CountInstability, content.CountPreviousStrength, content.CountPreviousDamage,
		content.CountTargetRoseDamage:
		if d.planning {
			n = max(n, 1)
		}
	}
	return n
}

func (d *Describer) mostUmbras() (most int) {
	for foe := range (d.hostile & play.MageModels).All {
		most = max(most, d.AttachedTo(kit.Only(foe)).Len())
	}
	return most
}
