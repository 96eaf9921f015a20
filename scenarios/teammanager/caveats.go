package teammanager

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// standInCopies counts the assumed cards in play of a table with a set.
func (c *compiler) standInCopies(table *spec.Table) int {
	n := 0
	for _, row := range c.scenario.Rows(table) {
		n += c.copies(row) * kit.OneIf(row.StandIn())
	}
	return n
}

// standInsAmong counts the assumed cards of a table whose ids, from first on, are in some deck.
func (c *compiler) standInsAmong(table *spec.Table, inDecks *idSet, first int) int {
	n := 0
	for i, row := range c.scenario.Rows(table) {
		n += row.Get("copies").Int() * kit.OneIf(row.StandIn() && inDecks.has(uint8(first+i)))
	}
	return n
}

// standIns names the invented parts that this scenario plays with.
func (c *compiler) standIns() []string {
	var parts, teams []string
	for _, t := range c.teams {
		if t.offered && t.standIn {
			teams = append(teams, t.name)
		}
	}
	if teams != nil {
		parts = append(parts, "the rosters of "+strings.Join(teams, " / "))
	}
	count := func(n int, thing string) {
		if n > 0 {
			parts = append(parts, fmt.Sprintf("%d %s%s", n, thing, "s"[:kit.OneIf(n > 1)]))
		}
	}
	cards, upgrades := c.cardsInDecks()
	count(c.standInsAmong(tableStars, &cards, len(c.scenario.Rows(tablePlayers))), "Star")
	count(c.standInCopies(tableHighlights), "Highlight")
	count(c.standInCopies(tableTournaments), "Tournament")
	count(c.standInCopies(tableHeadlines)*kit.OneIf(c.headlineWeeks > 0), "Headline")
	count(c.standInsAmong(tableStaff, &upgrades, 0)+c.standInsAmong(tableTeamUpgrades, &upgrades, len(c.scenario.Rows(tableStaff))), "upgrade")
	var balls idSet
	for i := range c.ballPool.Len() {
		balls.add(c.ballPool.At(i))
	}
	count(c.standInsAmong(tableBalls, &balls, 1), "enchanted ball")
	if c.assumedDie {
		parts = append(parts, "the faces of the tackle die")
	}
	return parts
}

var abilityRules = []struct {
	needs ability
	rule  spec.RuleID
}{
	{guard, ruleGuard}, {juggernaut, ruleJuggernaut}, {dodge, ruleDodge}, {dauntless, ruleDauntless}, {frenzy, ruleFrenzy},
	{pilingOn, rulePilingOn}, {fansPerInjury, ruleDirtyPlayer}, {fend, ruleFend}, {stripBall, ruleStripBall}, {sureHands, ruleSureHands},
	{standFirm, ruleStandFirm}, {nervesOfSteel, ruleNerves}, {dumpOff, ruleDumpOff}, {throwTeamMate, ruleThrow},
	{grabsMidfieldBall, ruleMidfieldGrab},
	{bloodOnHit | bitesThrall, ruleBloodlust}, {bloodOnHit | bitesThrall, ruleBloodToken}, {bloodOnHit | bitesThrall, ruleBloodSupplyEmpty},
}

// dormantRules lists the rules that no card or option of this scenario calls on.
func (c *compiler) dormantRules() spec.Dormant {
	var dormant spec.Dormant
	inDecks, _ := c.cardsInDecks()
	var abilities ability
	var eitherOr, downedSkills, regeneration bool
	for i, card := range c.cards {
		if inDecks.has(uint8(i)) {
			abilities |= card.abilities
			eitherOr, downedSkills = eitherOr || len(card.sets) > 1, downedSkills || card.downedSkills != 0
			regeneration = regeneration || card.downedSkills.count(skillRegeneration) > 0
		}
	}
	for _, a := range abilityRules {
		dormant.Unless(abilities&a.needs != 0, a.rule)
	}
	dormant.Unless(eitherOr, ruleEitherOr)
	dormant.Unless(downedSkills, ruleDownedSkill)
	dormant.Unless(regeneration, ruleRegeneration)
	dormant.Unless(c.expansion, ruleExpansionTournaments, ruleExpansionCards)
	dormant.Unless(slices.ContainsFunc(c.teams, func(t team) bool { return t.offered && t.expansion }), ruleExpansionTeams)
	dormant.Unless(c.stats.withContracts, ruleContractDrawn, ruleContractPoolEmpty, ruleContractsRevealed)
	dormant.Unless(c.ballPool.Len() > 0, ruleBallStarPower, ruleBallFans, ruleBallSkill)
	dormant.Unless(c.managers == 2, ruleTwoManagerDeck, ruleTwoHighlights)
	dormant.Unless(c.headlineWeeks > 0, ruleHeadline)
	return dormant
}
