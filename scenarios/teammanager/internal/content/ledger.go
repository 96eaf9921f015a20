package content

// The base game.
var (
	RuleDeckRebuilt = sourced(fanReference).Rule("deck_rebuilt",
		"An empty team deck is rebuilt from the discards.")
	RuleHeadline = sourced(cardScans).Rule("headline",
		"A Headline changes the rules for its week.")
	RuleTwoHighlights = sourced(fanReference).Rule("two_manager_highlights",
		"Two managers deal four Highlights, and box the rest once two hold a player.")
	RulePassWithCards = sourced(fanReference).Rule("pass_with_cards",
		"A manager who passes is out for the week, and may discard any cards.")
	RuleCheat = sourced(fanReference).Rule("cheat",
		"Cheating is compulsory, and puts a token on the player that nobody sees.")
	RulePass = sourced(fanReference).Rule("pass",
		"A pass takes the ball from midfield or a team-mate, or sends an opponent's to midfield.")
	RuleSprint = sourced(fanReference).Rule("sprint",
		"A sprint draws a card, then discards one.")
	RuleTackle = sourced(fanReference).Rule("tackle",
		"A tackle rolls one die between equals; otherwise two, and the stronger side picks.")
	RuleDowned = sourced(fanReference).Rule("downed",
		"A downed player has his downed Star Power, and loses the ball, his abilities and unused skills.")
	RuleInjured = sourced(fanReference).Rule("injured",
		"An injured player is discarded, and his tokens are lost. A hit injures one who is already downed.")
	RuleEjected = sourced(fanReference).Rule("ejected",
		"A whistle discards its player and voids his other tokens.")
	RuleBallBreaksTie = sourced(fanReference).Rule("ball_breaks_tie",
		"The team with the ball wins a tie.")
	RuleDrawnHighlight = sourced(fanReference).Rule("drawn_highlight",
		"A Highlight tied without the ball has no winner or loser.")
	RuleTournamentTie = sourced(fanReference).Rule("tournament_tie",
		"The first manager settles a Tournament tied without the ball.")
	RuleLoneTeam = sourced(fanReference).Rule("lone_team",
		"A team alone at a matchup takes every payout on the card, but two managers play without a runner-up's.")
	RulePayoutChoice = sourced(fanReference).Rule("payout_choice",
		"A slash in a payout is a choice.")
	RuleDraft = sourced(fanReference).Rule("draft",
		"Several Star or upgrade icons draw that many cards: one is kept, and the rest go under the deck.")
	RuleFreebooter = sourced(fanReference).Rule("freebooter",
		"A Freebooter lets his manager box a player, and is shuffled in with deck and discards.")
	RuleStarOnTop = sourced(fanReference).Rule("star_on_top",
		"Any other new Star goes on top of the team deck, in the order that his manager chooses.")
	RuleUpgradeAction = sourced(fanReference).Rule("upgrade_action",
		"After committing a player a manager may use one Action; each works once a week.")
	RuleUpgradeResponse = sourced(cardScans).Rule("upgrade_response",
		"A response changes a tackle, once a week.")
	RuleEndAbilities = sourced(fanReference).Rule("end_abilities",
		"End of Game abilities pay before the contracts are revealed.")
	RuleSeasonTie = sourced(fanReference).Rule("season_tie",
		"A tie goes to most improvements; managers still tied are out, and the next best wins.")
)

// The base game's optional rules.
var (
	RuleShortSeason = sourced(fanReference).Rule("short_season",
		"Before a short season each manager keeps 2 of 4 Stars, 1 Team Upgrade and 1 of 3 Staff. It has a Tournament fewer.")
	RuleLongSeason = sourced(fanReference).Rule("long_season",
		"A long season has one more Headline, and so one more week.")
	RuleScheduling = sourced(fanReference).Rule("scheduling_limitations",
		"Under Scheduling Limitations the Highlights and any Tournament are as many as the managers.")
)

// The FAQ's rulings.
var (
	RulePilingOnMovesOn = sourced(faq).Rule("piling_on_moves_on",
		"Piling On cannot go back to any opponent whom that player has hit this week.")
	RuleDownedCoached = sourced(faq).Rule("downed_player_coached",
		"A Coach, or any Action for the player just committed, works although he is now downed.")
	RuleGuardOnlyTackles = sourced(faq).Rule("guard_only_tackles",
		"Guard does not work against a roll that is no tackle, such as the Wizard's or an assassination.")
)

// Players' abilities.
var (
	RuleGuard = sourced(fanReference).Rule("guard",
		"Guard: he may be downed in place of a team-mate who is hit.")
	RuleJuggernaut = sourced(fanReference).Rule("juggernaut",
		"Juggernaut: Guard does not work against his tackles.")
	RuleDodge = sourced(fanReference).Rule("dodge",
		"Dodge: he may have all the dice against him rolled again, once.")
	RuleDauntless = sourced(fanReference).Rule("dauntless",
		"Dauntless: he rolls one die against a stronger player.")
	RuleFrenzy = sourced(fanReference).Rule("frenzy",
		"Frenzy: he has 1 more Star Power when he tackles.")
	RulePilingOn = sourced(fanReference).Rule("piling_on",
		"Piling On: when both dice hit, he may tackle another opponent.")
	RuleDirtyPlayer = sourced(fanReference).Rule("dirty_player",
		"Dirty Player: he gains fans for each opponent that he injures.")
	RuleFend = sourced(fanReference).Rule("fend",
		"Fend: when he is hit, another team-mate may stand.")
	RuleStripBall = sourced(fanReference).Rule("strip_ball",
		"Strip Ball: he may spend a tackle to put the ball at midfield.")
	RuleSureHands = sourced(fanReference).Rule("sure_hands",
		"Sure Hands: he keeps the ball when downed.")
	RuleStandFirm = sourced(fanReference).Rule("stand_firm",
		"Stand Firm: he cannot be tackled while he has the ball.")
	RuleNerves = sourced(fanReference).Rule("nerves_of_steel",
		"Nerves of Steel: he has 1 more Star Power while he has the ball.")
	RuleDumpOff = sourced(fanReference).Rule("dump_off",
		"Dump-Off: a ball that he would gain or drop may go to a team-mate.")
	RuleThrow = sourced(fanReference).Rule("throw_team_mate",
		"Throw Team-Mate: when played, he may move a team-mate to another matchup.")
	RulePeek = sourced(cardScans).Rule("peek",
		"A peek looks at a cheating token, and may swap it for a random one.")
	RuleSubstitute = sourced(cardScans).Rule("substitute",
		"A substitute is the top card of the team deck, and enters standing.")

	RuleMidfieldGrab = assumed("Read as compulsory from "+cardScans).Rule("midfield_grab",
		"A player who takes a midfield ball at the Scoreboard always does, even one that makes him cheat.")
)

// Sudden Death.
var (
	RuleExpansionTournaments = printed("How to Use This Expansion").Rule("expansion_tournaments",
		"The Tournaments in play are the expansion's, which replace the base game's four at set-up.")
	RuleExpansionTeams = printed("How to Use This Expansion").Rule("expansion_teams",
		"The three teams of the Dark Sorcery Syndicate may be chosen, and share their own deck of Stars.")
	RuleExpansionCards = printed("How to Use This Expansion").Rule("expansion_cards",
		"The expansion's Highlights, Headlines and upgrades come from the same decks as the base game's.")
	RuleTwoManagerDeck = printed("Playing with Two Managers").Rule("two_manager_deck",
		"Two managers play all the Tournaments, one a week, and no Headline.")
	RuleContractDrawn = printed("Contracts").Rule("contract_drawn",
		"Each Cabalvision Contract icon draws a token, which nobody sees until the season ends.")
	RuleContractPoolEmpty = printed("Contracts").Rule("contract_pool_empty",
		"With no token left, a contract icon pays fans at once.")
	RuleContractsRevealed = printed("Contracts").Rule("contracts_revealed",
		"Contracts score last of all, and are not improvements.")
	RuleEitherOr = printed("Either/Or Skills").Rule("either_or",
		"A player with several skill sets has only the one chosen when he is committed.")
	RuleDownedSkill = printed("Downed Skills").Rule("downed_skill",
		"Downed skills interrupt the turn each time their player is downed, the active manager's first.")
	RuleBloodToken = printed("Blood Tokens").Rule("blood_token",
		"Each blood token adds 1 to standing and downed Star Power until the pitch is cleared.")
	RuleBloodSupplyEmpty = printed("Blood Tokens").Rule("blood_supply_empty",
		"No blood is gained while the supply is empty.")
	RuleScoreboardTiming = printed("Scoreboard Phase Abilities").Rule("scoreboard_timing",
		"Abilities that pay for a win or a loss wait until the winner is known.")
	RuleBallStarPower = printed("Enchanted Balls").Rule("ball_star_power",
		"A Star Power ball adds its number to the team that holds it at the Scoreboard.")
	RuleBallFans = printed("Enchanted Balls").Rule("ball_fans",
		"A fan ball pays the team that holds it at the Scoreboard.")
	RuleBallSkill = printed("Enchanted Balls").Rule("ball_skill",
		"Each new carrier of a skill ball uses its skill at once; cheating is compulsory.")

	RuleRegeneration = sourced(rulebook+"Regeneration, whose icon is lost; the face is from "+fanReference+
		" and rage.com.my/?p=7743").Rule("regeneration",
		"Regeneration rolls two dice; on a tackler-down face he stands, and uses no more skills.")
	RuleBloodlust = assumed(cardsUnseen).Rule("bloodlust",
		"Bloodlust gains a blood token for each hit, and one for downing a Thrall of his own when played.")
)
