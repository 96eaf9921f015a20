package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

func (c *compiler) compileUpgrades() {
	c.refuseSharedIDs(tableStaff, tableTeamUpgrades)
	for _, row := range c.scenario.Rows(tableStaff) {
		if c.isHired(row) {
			c.StaffDeck = addCopies(c, c.StaffDeck, UpgradeID(len(c.Upgrades)), row, maxStaff, "the Staff deck")
		}
		card := c.readUpgrade(row)
		card.Staff = true
		c.Upgrades = append(c.Upgrades, card)
	}
	decks := make([][]UpgradeID, len(c.Teams))
	for _, row := range c.scenario.Rows(tableTeamUpgrades) {
		if deck := &decks[row.Get("team").Index()]; c.inSet(row) {
			*deck = addCopies(c, *deck, UpgradeID(len(c.Upgrades)), row, maxTeamUpgrades, "the team's upgrade deck")
		}
		c.Upgrades = append(c.Upgrades, c.readUpgrade(row))
	}
	for i, row := range c.scenario.Rows(tableTeams) {
		c.Teams[i].Upgrades = decks[upgradeOwner(i, row)]
	}
}

// upgradeOwner returns the team whose Team Upgrades a team plays with.
func upgradeOwner(team int, row spec.Row) int {
	if lender := row.Get("upgrades").Index(); lender >= 0 {
		return lender
	}
	return team
}

// isForHire reports whether a Staff card is in the scenario's sets and under its salary cap.
func (c *compiler) isForHire(row spec.Row) bool {
	return c.inSet(row) && (!row.Get("premium").Bool() || c.scenario.Get(paramNoSalaryCap).Bool())
}

// isHired reports whether a Staff card goes into the deck.
func (c *compiler) isHired(row spec.Row) bool {
	return c.isForHire(row) && (!row.StandInAt("effect") || c.scenario.Get(paramStandInStaff).Bool())
}

func (c *compiler) readUpgrade(row spec.Row) UpgradeCard {
	card := UpgradeCard{ID: row.ID, Name: row.Name, Expansion: fromExpansion(row)}
	cell := c.withActions(cards.Cell(row, "effect"))
	printed, text := c.compileText(cell, OnUpgrade)
	card.Text = text
	for _, step := range printed {
		clause := readClause(step)
		switch {
		case slices.ContainsFunc(card.Clauses, func(earlier Clause) bool { return earlier.Effect == clause.Effect }):
			c.problems.Add(cell.Value.Where, "%s has the same kind of step twice; write it once", row.Name)
		case !clause.Effect.isActionOrResponse():
		case card.Use.Effect != NoEffect:
			c.problems.Add(cell.Value.Where, "%s has more than one action or response; keep one", row.Name)
		default:
			card.Use = clause
		}
		card.Clauses = append(card.Clauses, clause)
	}
	return card
}

func readClause(step spec.Step) Clause {
	clause := Clause{Effect: Effect(step.Op), Amount: step.Int("amount"), Threshold: step.Int("threshold"),
		Skills: skillsIn(step).Set()}
	for when := range Moments {
		if clause.Effect.appliesAt(when) {
			clause.Moments.Add(when)
		}
	}
	return clause
}
