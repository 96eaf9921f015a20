package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// MostNemeses is how many Arch-Nemesis can appear together.
const MostNemeses = 2

// Omen is an Omen tablet.
type Omen struct {
	Named
	// Nemesis is the one whose total its Number adds to, or NoFoe.
	Nemesis FoeID
	Number  int
	Effect  *cards.Card
	// Rule is the ledger's line for this Omen, if it HasRule.
	Rule    spec.RuleID
	HasRule bool
}

// Foretold returns the Arch-Nemesis whose total on some Omens is highest, and above 0.
func (c *Content) Foretold(kept Cards) Foes {
	var totals [MaxFoes]int16
	var called Foes
	for card := range kept.All {
		if omen := &c.Omens[card]; omen.Nemesis != NoFoe && omen.Number > 0 {
			totals[omen.Nemesis] += int16(omen.Number)
			called.Add(omen.Nemesis)
		}
	}
	return called.Least(func(id FoeID) int { return -int(totals[id]) })
}

// OmenSets returns every set of Omens that a game can keep.
func (c *Content) OmenSets() []Cards { return Subsets(FirstCards(len(c.Omens)), c.Chapters-1) }

// Subsets returns every way to pick n items of a set.
func Subsets[T ~uint8](from kit.Set[T], n int) (all []kit.Set[T]) {
	if n == 0 {
		return []kit.Set[T]{0}
	}
	for from != 0 {
		first := from.Take()
		for _, rest := range Subsets(from, n-1) {
			all = append(all, rest|kit.Only(first))
		}
	}
	return all
}

func (c *compiler) readOmens() {
	for i, row := range c.rows(tableOmens) {
		omen := Omen{Named: nameOf(row, i), Nemesis: NoFoe, Number: row.Get("number").Int(),
			Effect: c.played(row, "effect", TextInfo{extraPoints: c.scaled(row, paramOmenVP, "effect")}, cards.Setting{})}
		if owner := row.Get("nemesis").Index(); owner >= 0 {
			omen.Nemesis = c.NemesisByRow[owner]
		}
		line := slices.IndexFunc(Sheet.Rules, func(r spec.Rule) bool { return r.ID == row.ID && r.Omitted == "" })
		if line >= 0 {
			omen.Rule, omen.HasRule = spec.RuleID(line), true
		}
		c.Omens = withCopies(c.Omens, omen, row)
	}
	if c.OmenPhase {
		c.checkDeck(tableOmens, "Omens", len(c.Omens), c.Chapters, maxOmens)
	}
	c.readForce()
}

func (c *compiler) readForce() {
	// This is the index of "none". That of "nobody" is below it.
	const forceNothing = -1
	force := c.Scenario.Get(paramForce)
	for _, row := range force.Ints() {
		c.Forcing = c.Forcing || row != forceNothing
		if row >= 0 {
			c.Forced.Add(c.NemesisByRow[row])
		}
	}
	if len(force.List()) > 1 && c.Forced.Len() < 2 {
		c.problems.Add(force.Where, "%q mixes or repeats names; give one or two different Arch-Nemesis, or none, or nobody",
			force)
	}
	if c.Forcing && !c.OmenPhase {
		c.problems.Add(force.Where, "this scenario has no Arch-Nemesis; use uprising/arch-nemesis or set omen.phase=true")
	}
}
