package teammanager

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factWeeksLeft
	factCardsInHand
	factContractsHeld
	factContractsLeft
	factStarsDrafted

	factMove
	factCard
	factUpgrade
	factEffect
	factTournament

	factFans
	factContracts
	factStars
	factTeamUpgrades
	factStaffUpgrades
	factStarWeeks
	factUpgradeWeeks
	factSpareDraws
	factDenied
	factWinChance
	factSwing

	factStarPower
	factTackles
	factPasses
	factSprints
	factCheats
	factTacklesForgone
	factPassesForgone

	factPowerGained
	factDownedPowerGained
	factTacklesGained
	factPassesGained
	factSprintsGained
	factCheatsGained
	factAbilitiesGained
	factFreebooter

	factCarrierPower
	factSafeCarrier
	factHitChance
	factFallChance
	factEarlyUse
	factRivalLead
)

func (c *compiler) declareFacts() []sim.FactInfo {
	ids := func(table *spec.Table) []string { return c.scenario.Rows(table).IDs() }
	return []sim.FactInfo{
		factRound:         {ID: "round", Meaning: "The week, from 1.", Position: true},
		factLead:          {ID: "lead", Meaning: "Your fans minus those of the best rival. Contracts are not counted.", Position: true},
		factFaction:       {ID: "faction", Meaning: "Your team.", Position: true, Names: ids(tableTeams)},
		factWeeksLeft:     {ID: "weeks_left", Meaning: "Weeks after this one.", Position: true},
		factCardsInHand:   {ID: "cards_in_hand", Meaning: "Cards in your hand.", Position: true},
		factContractsHeld: {ID: "contracts_held", Meaning: "Contract tokens that you hold.", Position: true},
		factContractsLeft: {ID: "contracts_left", Meaning: "Contract tokens in the pool.", Position: true},
		factStarsDrafted:  {ID: "stars_drafted", Meaning: "Stars that have joined your team.", Position: true},

		factMove:       {ID: "move", Meaning: "The kind of move. A skill, ability or upgrade is turned down with decline, whose other facts are 0.", Names: moveNames},
		factCard:       {ID: "card", Meaning: "The player committed, discarded, drafted, boxed or stacked.", Names: slices.Concat(ids(tablePlayers), ids(tableStars))},
		factUpgrade:    {ID: "upgrade", Meaning: "The upgrade drafted or used.", Names: slices.Concat(ids(tableStaff), ids(tableTeamUpgrades))},
		factEffect:     {ID: "effect", Meaning: "What a drafted upgrade will do in the weeks left; none in the last week.", Names: effectNames},
		factTournament: {ID: "tournament", Meaning: "1 for a commit to the Tournament."},

		factFans:          {ID: "fans", Meaning: "Fans that the move is expected to gain, in hundredths: payouts by the change in your chance of them, tokens and abilities."},
		factContracts:     {ID: "contracts", Meaning: "Contract tokens that it is expected to gain, in hundredths. A payout with a choice counts as half of each side."},
		factStars:         {ID: "stars", Meaning: "Stars that it is expected to gain, in hundredths."},
		factTeamUpgrades:  {ID: "team_upgrades", Meaning: "Team Upgrades that it is expected to gain, in hundredths."},
		factStaffUpgrades: {ID: "staff_upgrades", Meaning: "Staff Upgrades that it is expected to gain, in hundredths."},
		factStarWeeks:     {ID: "star_weeks", Meaning: "stars times the weeks left to play them in."},
		factUpgradeWeeks:  {ID: "upgrade_weeks", Meaning: "Upgrades of both kinds, in hundredths, times the weeks left to use them in."},
		factSpareDraws:    {ID: "spare_draws", Meaning: "Cards beyond the first that you expect to choose among in those drafts, in hundredths."},
		factDenied:        {ID: "denied", Meaning: "Fans, contracts and drafts that it is expected to take from a rival, in hundredths, over the number of rivals."},
		factWinChance:     {ID: "win_chance", Meaning: "Change in your chance to win the matchup, in percent, judged from the margin and the cards still to be played."},
		factSwing:         {ID: "swing", Meaning: "Expected change in your margin at the matchup, in hundredths of Star Power, with the ball, tackles and tokens."},

		factStarPower:      {ID: "star_power", Meaning: "Standing Star Power of the player committed."},
		factTackles:        {ID: "tackles", Meaning: "Tackle icons that the player is committed with."},
		factPasses:         {ID: "passes", Meaning: "Pass icons that the player is committed with."},
		factSprints:        {ID: "sprints", Meaning: "Sprint icons that a commit or an action brings, if you have other cards in hand."},
		factCheats:         {ID: "cheats", Meaning: "Cheating icons that the player is committed with."},
		factTacklesForgone: {ID: "tackles_forgone", Meaning: "How many more tackle icons another skill set of the player committed has."},
		factPassesForgone:  {ID: "passes_forgone", Meaning: "The same for pass icons."},

		factPowerGained:       {ID: "power_gained", Meaning: "Standing Star Power of a Star drafted; negative for a player discarded, boxed or stacked too deep to be drawn."},
		factDownedPowerGained: {ID: "downed_power_gained", Meaning: "The same for downed Star Power."},
		factTacklesGained:     {ID: "tackles_gained", Meaning: "The same for tackle icons in his first skill set."},
		factPassesGained:      {ID: "passes_gained", Meaning: "The same for pass icons."},
		factSprintsGained:     {ID: "sprints_gained", Meaning: "The same for sprint icons."},
		factCheatsGained:      {ID: "cheats_gained", Meaning: "The same for cheating icons."},
		factAbilitiesGained:   {ID: "abilities_gained", Meaning: "The same for abilities, further skill sets and a row of downed skills, at 1 each."},
		factFreebooter:        {ID: "freebooter", Meaning: "1 for drafting a Freebooter."},

		factCarrierPower: {ID: "carrier_power", Meaning: "Change in the Star Power of your ball carrier."},
		factSafeCarrier:  {ID: "safe_carrier", Meaning: "1 if the ball goes to a player with Sure Hands, Stand Firm, Dodge or Dump-Off; -1 if it leaves one."},
		factHitChance:    {ID: "hit_chance", Meaning: "Chance that a tackle hits, in percent."},
		factFallChance:   {ID: "fall_chance", Meaning: "Chance that the tackler goes down, in percent."},
		factEarlyUse:     {ID: "early_use", Meaning: "For using an upgrade: the cards that you have still to play this week."},
		factRivalLead:    {ID: "rival_lead", Meaning: "For settling a tie in a rival's favour: his fans minus yours."},
	}
}

func (s *state) Survey(f *sim.Facts) {
	v := &s.view
	s.beginView(s.pending.top(), f)
	if !f.Detailed() {
		return
	}
	me, best := s.manager(v.seat), int32(0)
	for i := 1; i < s.rules.managers; i++ {
		best = max(best, s.manager(s.left(v.seat, i)).fans)
	}
	f.Add(factRound, int(s.week))
	f.Add(factLead, int(me.fans-best))
	f.Name(factFaction, int(me.team))
	f.Add(factWeeksLeft, s.stage.weeksLeft())
	f.Add(factCardsInHand, me.hand.len())
	f.Add(factContractsHeld, int(me.contracts))
	f.Add(factContractsLeft, s.contractsLeft())
	f.Add(factStarsDrafted, int(me.stars))
}
