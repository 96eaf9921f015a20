package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Rules holds the special rules in force and the house rules.
type Rules struct {
	// RuleTriggers holds their triggers for each kind of happening, in order, and RuleBoosts their boosts.
	RuleTriggers [HappeningKinds][]Program
	RuleBoosts   []Program
	RulesAwait   HappeningSet
	// EntryMatters is set if a rule waits for models to enter rooms, other than those with a Fate Token.
	EntryMatters bool
	// HasHouseRules is set if there is one, and FirstHouseRule is then where their instructions start.
	HasHouseRules  bool
	FirstHouseRule Program
	// RuleNumbers holds the parameters that the printed rules count.
	RuleNumbers []int

	// These three are not in the card language. See their rows.
	Dominion, QuestChange, Enlightenment bool

	// inForce holds rows of the special rules.
	inForce, ruleNumbersRead RowSet
	awake                    []spec.RuleID
}

func (c *compiler) compileRules() {
	for _, p := range ruleNumberParams {
		c.RuleNumbers = append(c.RuleNumbers, c.get(p).Int())
	}
	for _, row := range c.get(paramRules).Ints() {
		c.inForce.Add(uint8(row))
	}
	c.inForce |= c.standingRules()
	for i := range c.inForce.All {
		c.specialRule(c.rows(SpecialTable)[i])
	}
	awake := func(rule spec.RuleID) bool { return slices.Contains(c.awake, rule) }
	// An Avatar that comes back from its Cell and then plays its Command has no need of Dominion.
	c.Dominion = awake(RuleDominion) && !awake(ruleHunt) && !awake(ruleIneluctability)
	c.QuestChange, c.Enlightenment = awake(RuleQuestChange), awake(RuleEnlightenment)

	c.HasHouseRules, c.FirstHouseRule = len(c.rows(houseRuleTable)) > 0, Program(len(c.Code))
	for _, row := range c.rows(houseRuleTable) {
		c.addRule(c.text.OwnRule(c.scenario, row, 0), row)
	}
}

// standingRules returns the special rules that hold without being named.
func (c *compiler) standingRules() (rules RowSet) {
	for i, row := range c.rows(SpecialTable) {
		rules.AddIf(uint8(i), !row.Get("optional").Bool())
	}
	for _, avatar := range c.rows(AvatarTable) {
		for _, skill := range avatar.Get("skills").Ints() {
			rules.Remove(uint8(skill))
		}
	}
	return rules
}

// specialRule compiles a printed rule under its line of the ledger, and a user's under a new one.
func (c *compiler) specialRule(row spec.Row) {
	i := slices.IndexFunc(printedRules, func(rule spec.RuleID) bool { return Sheet.Rules[rule].ID == row.ID })
	if i < 0 {
		c.addRule(c.text.OwnRule(c.scenario, row, 0), row)
		return
	}
	c.awake = append(c.awake, printedRules[i])
	c.addRule(c.text.Rule(cards.Cell(row, "effect"), cards.Setting{Ownerless: true}, printedRules[i]), row)
}

func (c *compiler) addRule(card *cards.Card, row spec.Row) {
	c.lower(card, row.Get("effect"))
	c.RuleBoosts = append(c.RuleBoosts, card.Boosts...)
	for _, at := range card.Triggers {
		t := &c.Code[at].Trigger
		c.RuleTriggers[t.Kind] = append(c.RuleTriggers[t.Kind], at)
		c.RulesAwait.Add(t.Kind)
		c.EntryMatters = c.EntryMatters || t.Kind == OnEnters && !t.Needs(OnlyFate)
	}
}
