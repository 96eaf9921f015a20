package teammanager

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

// idleValues lists the parameters and the rows that make no difference to this scenario.
func (c *compiler) idleValues() (idle spec.Idle) {
	inSet := func(_ int, row spec.Row) bool { return c.inSet(row) }
	teamRows := c.scenario.Rows(tableTeams)

	idle.Rows(c.scenario.Rows(tableTeams), func(i int, _ spec.Row) bool { return c.teams[i].offered })
	idle.Rows(c.scenario.Rows(tablePlayers), func(_ int, row spec.Row) bool { return c.teams[row.Get("team").Index()].offered })
	idle.Rows(c.scenario.Rows(tableTeamUpgrades), func(_ int, row spec.Row) bool {
		for i, t := range c.teams {
			lender := teamRows[i].Get("upgrades").Index()
			if owner := row.Get("team").Index(); t.offered && (lender == owner || lender < 0 && i == owner) {
				return c.inSet(row)
			}
		}
		return false
	})
	idle.Rows(c.scenario.Rows(tableHeadlines), func(_ int, row spec.Row) bool { return c.inSet(row) && c.headlineWeeks > 0 })
	idle.Rows(c.scenario.Rows(tableBalls), func(int, spec.Row) bool { return c.ballPool.Len() > 0 })
	idle.Unless(idle.Rows(c.scenario.Rows(tableStars), func(_ int, row spec.Row) bool {
		return slices.ContainsFunc(c.teams, func(t team) bool { return t.offered && t.league == row.Get("league").Index() })
	}), paramStarShift)
	idle.Unless(idle.Rows(c.scenario.Rows(tableStaff), func(_ int, row spec.Row) bool { return c.inSet(row) && !c.capped(row) }), paramStandInStaff)
	idle.Unless(idle.Rows(c.scenario.Rows(tableHighlights), inSet), paramHighlightContracts)
	idle.Unless(idle.Rows(c.scenario.Rows(tableTournaments), inSet), paramTournamentContracts, paramTournamentFans)
	idle.Unless(c.stats.withContracts, paramEmptyPoolFans)
	idle.Unless(c.managers == 2, paramFinalLast)
	idle.Unless(c.managers > 2, paramTournaments, paramHeadlines)
	idle.Unless(c.ballPool.Len() > 0, paramBallKeepsPower)
	idle.Unless(c.schema.Dormant.Awake(ruleBloodlust), paramBloodlust)
	return idle
}
