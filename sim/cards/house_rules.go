package cards

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// HouseRules adds to a sheet the table of users' own rules.
func HouseRules(sheet *spec.Sheet, l *Language) *spec.Table {
	const most = 32
	return sheet.Table(spec.Table{Name: "house_rules", Prefix: "house_rule", MaxRows: most, StartsEmpty: true,
		Text: "A rule of your own. It joins the ledger, and is counted as `rule.ID`.",
		Columns: []spec.Column{{Name: "effect", Type: spec.EffectIn(l.Vocabulary()),
			Text: "Triggers and boosts, which hold all game."}}})
}

// HouseRules compiles that table. Its rules never meet the moments that the scenario misses.
func (c *Compiler) HouseRules(scenario *spec.Scenario, table *spec.Table, misses Moments) {
	for _, row := range scenario.Rows(table) {
		c.OwnRule(scenario, row, misses)
	}
}

// OwnRule compiles the effect of a row as a rule that is nobody's, and gives it a new line of the ledger.
func (c *Compiler) OwnRule(scenario *spec.Scenario, row spec.Row, misses Moments) *Card {
	ledger := slices.Concat(scenario.Sheet.Rules, c.code.ledger)
	if slices.ContainsFunc(ledger, func(r spec.Rule) bool { return r.ID == row.ID }) {
		c.problems.Add(row.Where, "%s is the id of one of the game's own rules; choose another", row.ID)
	}
	card := c.Rule(Cell(row, "effect"), Setting{Ownerless: true, Misses: misses}, spec.RuleID(len(ledger)))
	rule := spec.Rule{ID: row.ID, Source: row.Source, Cite: row.Cite, Text: row.Name + ": does nothing."}
	if !c.faulty && card.Stands() {
		rule.Text = row.Name + ": " + c.code.ReadCard(card)
	}
	c.code.ledger = append(c.code.ledger, rule)
	return card
}

// Rule compiles standing text that is always in play, and that fires a line of the ledger whenever it acts.
func (c *Compiler) Rule(text Text, setting Setting, rule spec.RuleID) *Card {
	card := c.Standing(text, setting)
	card.ruled, card.rule = true, rule
	c.code.Rules = append(c.code.Rules, card)
	return card
}

// Rule returns the line of the ledger that a card fires, if it is a rule.
func (c *Card) Rule() (spec.RuleID, bool) { return c.rule, c.ruled }
