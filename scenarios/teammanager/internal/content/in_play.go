package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// InPlay is what a scenario plays with, and what it leaves out.
type InPlay struct {
	// Teams are those that some seat can be dealt. The cards are those with a copy in some deck.
	Teams, Stars, Staff, TeamUpgrades, Headlines spec.InPlay
	// Contracts is false where none can be drawn. StandInPayouts is set if any matchup's card is invented.
	Contracts, StandInPayouts bool

	// StandIns names the invented parts.
	StandIns []string
	Idle     spec.Idle
	Dormant  spec.Dormant
}

// rowsInPlay counts in a row with no copies, since its number of copies is then still a value that matters.
type rowsInPlay struct {
	players, stars, staff, teamUpgrades, highlights, tournaments, headlines, balls spec.InPlay
}

func hasCopies(row spec.Row) bool { return row.Get("copies").Int() > 0 }

func withCopies(p spec.InPlay) spec.InPlay {
	return p.Rows.InPlay(func(i int, row spec.Row) bool { return p.Has(i) && hasCopies(row) })
}

func (c *compiler) rowsWhere(table *spec.Table, selected func(spec.Row) bool) spec.InPlay {
	return c.scenario.Rows(table).InPlay(func(_ int, row spec.Row) bool { return selected(row) })
}

func (c *compiler) findRowsInPlay() rowsInPlay {
	var leagues, upgradeOwners []int
	for i, row := range c.InPlay.Teams.All {
		leagues, upgradeOwners = append(leagues, c.Teams[i].League), append(upgradeOwners, upgradeOwner(i, row))
	}
	return rowsInPlay{
		players: c.rowsWhere(tablePlayers, func(row spec.Row) bool { return c.InPlay.Teams.Has(row.Get("team").Index()) }),
		stars:   c.rowsWhere(tableStars, func(row spec.Row) bool { return slices.Contains(leagues, row.Get("league").Index()) }),
		staff:   c.rowsWhere(tableStaff, c.isForHire),
		teamUpgrades: c.rowsWhere(tableTeamUpgrades, func(row spec.Row) bool {
			return c.inSet(row) && slices.Contains(upgradeOwners, row.Get("team").Index())
		}),
		highlights:  c.rowsWhere(tableHighlights, c.inSet),
		tournaments: c.rowsWhere(tableTournaments, c.inSet),
		headlines:   c.rowsWhere(tableHeadlines, func(row spec.Row) bool { return c.inSet(row) && c.HeadlineWeeks > 0 }),
		balls:       c.scenario.Rows(tableBalls).InPlayIf(c.BallPool.Len() > 0),
	}
}

func (c *compiler) listWhatIsInPlay() {
	rows, p := c.findRowsInPlay(), &c.InPlay
	p.Stars, p.TeamUpgrades, p.Headlines = withCopies(rows.stars), withCopies(rows.teamUpgrades), withCopies(rows.headlines)
	p.Staff = withCopies(c.rowsWhere(tableStaff, c.isHired))
	p.Contracts = c.BonusContracts > 0 || c.anyPayoutHasContracts() || c.says(VerbDrawContract)
	p.StandInPayouts = rows.highlights.StandInCopies()+rows.tournaments.StandInCopies() > 0
	p.StandIns, p.Dormant = c.standIns(&rows), c.dormantRules()
	p.Idle = c.idleValues(&rows)
}

func (c *compiler) anyPayoutHasContracts() bool {
	hasContracts := func(id MatchupCardID) bool {
		rewards := slices.Concat(c.MatchupCards[id].Payouts[:]...)
		return slices.ContainsFunc(rewards, func(r Reward) bool { return r.Contracts > 0 })
	}
	cards := []MatchupCardID{c.Final}
	for i := range c.HighlightDeck.Len() {
		cards = append(cards, c.HighlightDeck.At(i))
	}
	for i := range c.TournamentDeck.Len() {
		cards = append(cards, c.TournamentDeck.At(i))
	}
	return slices.ContainsFunc(cards, hasContracts)
}

func (c *compiler) standIns(rows *rowsInPlay) (parts []string) {
	var teams []string
	for i, row := range c.InPlay.Teams.All {
		if c.Teams[i].StandIn {
			teams = append(teams, row.Name)
		}
	}
	if teams != nil {
		parts = append(parts, "the rosters of "+strings.Join(teams, " / "))
	}
	count := func(n int, thing string) {
		if n > 0 {
			parts = append(parts, Counted(n, thing))
		}
	}
	count(rows.stars.StandInCopies(), "Star")
	count(rows.highlights.StandInCopies(), "Highlight")
	count(rows.tournaments.StandInCopies(), "Tournament")
	count(rows.headlines.StandInCopies(), "Headline")
	count(c.InPlay.Staff.StandInCopies()+rows.teamUpgrades.StandInCopies(), "upgrade")
	count(rows.balls.StandInCopies(), "enchanted ball")
	if c.AssumedDie {
		parts = append(parts, "the faces of the tackle die")
	}
	return parts
}

// idleValues lists the parameters and the rows that make no difference to this scenario.
func (c *compiler) idleValues(rows *rowsInPlay) (idle spec.Idle) {
	idle.Except(c.InPlay.Teams)
	idle.Except(rows.players)
	idle.Except(rows.teamUpgrades)
	idle.Except(rows.headlines)
	idle.Except(rows.balls)
	idle.Except(rows.stars, paramStarShift)
	idle.Except(rows.staff, paramStandInStaff)
	idle.Except(rows.highlights, paramHighlightContracts)
	idle.Except(rows.tournaments, paramTournamentContracts, paramTournamentFans)
	idle.Unless(c.InPlay.Contracts, paramEmptyPoolFans)
	idle.Unless(c.Managers == 2, paramFinalLast)
	idle.Unless(c.Managers > 2, paramTournaments, paramHeadlines)
	idle.Unless(c.BallPool.Len() > 0, paramBallKeepsPower)
	idle.Unless(c.InPlay.Dormant.Awake(RuleBloodlust), paramBloodlust)
	return idle
}

var abilityRules = []struct {
	ability Ability
	rule    spec.RuleID
}{
	{Guard, RuleGuard}, {Juggernaut, RuleJuggernaut}, {Dodge, RuleDodge}, {Dauntless, RuleDauntless}, {Frenzy, RuleFrenzy},
	{PilingOn, RulePilingOn}, {FansPerInjury, RuleDirtyPlayer}, {Fend, RuleFend}, {StripBall, RuleStripBall},
	{SureHands, RuleSureHands}, {StandFirm, RuleStandFirm}, {NervesOfSteel, RuleNerves}, {DumpOff, RuleDumpOff},
	{PilingOn, RulePilingOnMovesOn}, {Guard, RuleGuardOnlyTackles},
	{ThrowTeamMate, RuleThrow}, {GrabsMidfieldBall, RuleMidfieldGrab},
}

// dormantRules lists the rules that no card or option of this scenario calls on.
func (c *compiler) dormantRules() (dormant spec.Dormant) {
	abilities := c.BoostedAbilities()
	var expansionTeam, eitherOr, downedSkills, regeneration bool
	for i := range c.InPlay.Teams.All {
		team := &c.Teams[i]
		expansionTeam = expansionTeam || team.Expansion
		for _, id := range slices.Concat(team.Roster, c.StarDecks[team.League]) {
			card := &c.Players[id]
			abilities |= card.Abilities
			eitherOr = eitherOr || len(card.SkillSets) > 1
			downedSkills = downedSkills || card.DownedSkills != 0
			regeneration = regeneration || card.DownedSkills.Count(Regeneration) > 0
		}
	}
	for _, a := range abilityRules {
		dormant.Unless(abilities.Has(a.ability), a.rule)
	}
	bloodlust := abilities.Has(BloodOnHit) || abilities.Has(BitesThrall)
	dormant.Unless(bloodlust, RuleBloodlust)
	dormant.Unless(bloodlust || c.says(VerbBlood), RuleBloodToken, RuleBloodSupplyEmpty)
	dormant.Unless(eitherOr, RuleEitherOr)
	dormant.Unless(downedSkills, RuleDownedSkill)
	dormant.Unless(regeneration, RuleRegeneration)
	dormant.Unless(c.scenario.Get(paramExpansion).Bool(), RuleExpansionTournaments, RuleExpansionCards)
	dormant.Unless(expansionTeam, RuleExpansionTeams)
	dormant.Unless(c.InPlay.Contracts, RuleContractDrawn, RuleContractPoolEmpty, RuleContractsRevealed)
	dormant.Unless(c.BallPool.Len() > 0, RuleBallStarPower, RuleBallFans, RuleBallSkill)
	dormant.Unless(c.Managers == 2, RuleTwoManagerDeck)
	dormant.Unless(c.Managers == 2 && (!c.SchedulingLimitations || c.says(VerbDealHighlight)), RuleTwoHighlights)
	dormant.Unless(c.ShortSeason, RuleShortSeason)
	dormant.Unless(c.LongSeason, RuleLongSeason)
	dormant.Unless(c.SchedulingLimitations, RuleScheduling)
	dormant.Unless(c.HeadlineWeeks > 0, RuleHeadline)
	return dormant
}
