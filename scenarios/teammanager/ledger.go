package teammanager

import "github.com/augur/augur/sim/spec"

func baseRule(id, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Sourced, Cite: citeReference})
}

func cardRule(id, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Sourced, Cite: citeScans})
}

func printedRule(id, section, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Printed, Cite: citeRulebook + section})
}

// The base game.
var (
	ruleDeckRebuilt     = baseRule("deck_rebuilt", "An empty team deck is rebuilt from the discards.")
	ruleHeadline        = cardRule("headline", "A Headline changes the rules for its week.")
	ruleTwoHighlights   = baseRule("two_manager_highlights", "Two managers deal four Highlights, and box the rest once two hold a player.")
	rulePassWithCards   = baseRule("pass_with_cards", "A manager who passes is out for the week, and may discard any cards.")
	ruleCheat           = baseRule("cheat", "Cheating is compulsory, and puts a token on the player that nobody sees.")
	rulePass            = baseRule("pass", "A pass takes the ball from midfield or a team-mate, or sends an opponent's to midfield.")
	ruleSprint          = baseRule("sprint", "A sprint draws a card, then discards one.")
	ruleTackle          = baseRule("tackle", "A tackle rolls one die between equals; otherwise two, and the stronger side picks.")
	ruleDowned          = baseRule("downed", "A downed player has his downed Star Power, and loses the ball, his abilities and unused skills.")
	ruleInjured         = baseRule("injured", "A downed player who is hit again is discarded, and his tokens are lost.")
	ruleEjected         = baseRule("ejected", "A whistle discards its player and voids his other tokens.")
	ruleBallBreaksTie   = baseRule("ball_breaks_tie", "The team with the ball wins a tie.")
	ruleDrawnHighlight  = baseRule("drawn_highlight", "A Highlight tied without the ball has no winner or loser.")
	ruleTournamentTie   = baseRule("tournament_tie", "The first manager settles a Tournament tied without the ball.")
	ruleLoneTeam        = baseRule("lone_team", "A team alone at a matchup takes every payout on the card.")
	rulePayoutChoice    = baseRule("payout_choice", "A slash in a payout is a choice.")
	ruleDraft           = baseRule("draft", "Several Star or upgrade icons draw that many cards: one is kept, and the rest go under the deck.")
	ruleFreebooter      = baseRule("freebooter", "A Freebooter lets his manager box a player, and is shuffled in with deck and discards.")
	ruleStarOnTop       = baseRule("star_on_top", "Any other new Star goes on top of the team deck, in the order that his manager chooses.")
	ruleUpgradeAction   = baseRule("upgrade_action", "After committing a player a manager may use one Action; each works once a week.")
	ruleUpgradeResponse = cardRule("upgrade_response", "A response changes a tackle, once a week.")
	ruleEndAbilities    = baseRule("end_abilities", "End of Game abilities pay before the contracts are revealed.")
	ruleSeasonTie       = baseRule("season_tie", "A tie goes to most improvements; managers still tied are out, and the next best wins.")
)

// Players' abilities.
var (
	ruleGuard       = baseRule("guard", "Guard: he may be downed in place of a team-mate who is hit.")
	ruleJuggernaut  = baseRule("juggernaut", "Juggernaut: Guard does not work against his tackles.")
	ruleDodge       = baseRule("dodge", "Dodge: he may have all the dice against him rolled again, once.")
	ruleDauntless   = baseRule("dauntless", "Dauntless: he rolls one die against a stronger player.")
	ruleFrenzy      = baseRule("frenzy", "Frenzy: he has 1 more Star Power when he tackles.")
	rulePilingOn    = baseRule("piling_on", "Piling On: when both dice hit, he may tackle another opponent.")
	ruleDirtyPlayer = baseRule("dirty_player", "Dirty Player: he gains fans for each opponent that he injures.")
	ruleFend        = baseRule("fend", "Fend: when he is hit, another team-mate may stand.")
	ruleStripBall   = baseRule("strip_ball", "Strip Ball: he may spend a tackle to put the ball at midfield.")
	ruleSureHands   = baseRule("sure_hands", "Sure Hands: he keeps the ball when downed.")
	ruleStandFirm   = baseRule("stand_firm", "Stand Firm: he cannot be tackled while he has the ball.")
	ruleNerves      = baseRule("nerves_of_steel", "Nerves of Steel: he has 1 more Star Power while he has the ball.")
	ruleDumpOff     = baseRule("dump_off", "Dump-Off: a ball that he would gain or drop may go to a team-mate.")
	ruleThrow       = baseRule("throw_team_mate", "Throw Team-Mate: when played, he may move a team-mate to another matchup.")
	rulePeek        = cardRule("peek", "A peek looks at a cheating token, and may swap it for a random one.")
	ruleSubstitute  = cardRule("substitute", "A substitute is the top card of the team deck, and enters standing.")

	ruleMidfieldGrab = sheet.Rule(spec.Rule{ID: "midfield_grab", Source: spec.Assumed, Cite: "Read as compulsory from " + citeScans,
		Text: "A player who takes a midfield ball at the Scoreboard always does, even one that makes him cheat."})
)

// Sudden Death.
var (
	ruleExpansionTournaments = printedRule("expansion_tournaments", "How to Use This Expansion", "The expansion's Tournaments replace the base game's four.")
	ruleExpansionTeams       = printedRule("expansion_teams", "How to Use This Expansion", "The three teams of the Dark Sorcery Syndicate may be chosen, and share their own deck of Stars.")
	ruleExpansionCards       = printedRule("expansion_cards", "How to Use This Expansion", "The new Highlights, Headlines and upgrades are shuffled into their decks.")
	ruleTwoManagerDeck       = printedRule("two_manager_deck", "Playing with Two Managers", "Two managers play all the Tournaments, one a week, and no Headline.")
	ruleContractDrawn        = printedRule("contract_drawn", "Contracts", "Each Cabalvision Contract icon draws a token, which nobody sees until the season ends.")
	ruleContractPoolEmpty    = printedRule("contract_pool_empty", "Contracts", "With no token left, a contract icon pays fans at once.")
	ruleContractsRevealed    = printedRule("contracts_revealed", "Contracts", "Contracts score last of all, and are not improvements.")
	ruleEitherOr             = printedRule("either_or", "Either/Or Skills", "A player with several skill sets has only the one chosen when he is committed.")
	ruleDownedSkill          = printedRule("downed_skill", "Downed Skills", "Downed skills interrupt the turn each time their player is downed, the active manager's first.")
	ruleBloodToken           = printedRule("blood_token", "Blood Tokens", "Each blood token adds 1 to standing and downed Star Power until the pitch is cleared.")
	ruleBloodSupplyEmpty     = printedRule("blood_supply_empty", "Blood Tokens", "No blood is gained while the supply is empty.")
	ruleScoreboardTiming     = printedRule("scoreboard_timing", "Scoreboard Phase Abilities", "Abilities that pay for a win or a loss wait until the winner is known.")
	ruleBallStarPower        = printedRule("ball_star_power", "Enchanted Balls", "A Star Power ball adds its number to the team that holds it at the Scoreboard.")
	ruleBallFans             = printedRule("ball_fans", "Enchanted Balls", "A fan ball pays the team that holds it at the Scoreboard.")
	ruleBallSkill            = printedRule("ball_skill", "Enchanted Balls", "Each new carrier of a skill ball uses its skill at once; cheating is compulsory.")

	ruleRegeneration = sheet.Rule(spec.Rule{ID: "regeneration", Source: spec.Sourced,
		Cite: citeRulebook + "Regeneration, whose icon is lost; the face is from " + citeReference + " and rage.com.my/?p=7743",
		Text: "Regeneration rolls two dice; on a tackler-down face he stands, and uses no more skills."})
	ruleBloodlust = sheet.Rule(spec.Rule{ID: "bloodlust", Source: spec.Assumed, Cite: citeUnseen,
		Text: "Bloodlust gains a blood token for each hit, and one for downing a Thrall of his own when played."})
)
