package content

import (
	"cmp"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

var upgradeVocabulary = &spec.Vocabulary{Name: "upgrades", Includes: language.Vocabulary(),
	Text: "The text of a Staff or Team Upgrade. A card has at most one of these actions and responses. " +
		"An action follows a commit, and a roll succeeds on target down. Plain steps happen as the card comes into play, " +
		`but in a limit, such as "once a week (…)", they are an action.`,
	Phrases: []spec.Phrase{
		phrase(ExtraSkills, "action extra "+someSkills,
			"the player just committed uses "+skillsRead, "action extra pass pass"),
		phrase(AnyExtraSkill, "action any extra skill", "the player just committed uses one more skill of your choice"),
		phrase(TakeMidfieldBall, "action take a midfield ball",
			"the player just committed takes the ball if it is at midfield"),
		phrase(CastAtOpponent, "action cast at an opponent",
			"roll for a standing opponent where you have a standing player: "+
				"target down downs him, a miss downs one of yours there, tackler down discards this card"),
		phrase(RollToStand, "action roll to stand a player", "roll for one of your downed players to stand"),
		phrase(RollToStandOrInjure, "action roll to stand a player or injure him",
			"roll for one of your downed players to stand; tackler down injures him"),
		phrase(DownedPlayerTackles, "action a downed player tackles",
			"one of your downed players tackles at his standing Star Power"),
		phrase(InjureAndReplace, "action injure and replace a player",
			"injure one of your players; the top card of your deck takes his place, without skills"),
		phrase(ReplaceHighlight, "action replace a highlight",
			"replace a Highlight where you have a player with the top one, either way round"),
		phrase(RollToTakeBall, "action roll to take a ball",
			"roll for any of your players to take the ball of his matchup"),
		phrase(PlantToken, "action give any player a token",
			"put a cheating token on any player at a matchup where you have one"),
		phrase(PeekAnywhere, "action peek at any token",
			"look at any cheating token; you may swap it for a random one"),
		phrase(MovePlayer, "action move a player", "move one of your players to another matchup"),

		phrase(CountAsHigher, "response count as higher [and lose "+someFans+" on a miss]",
			"your tackler counts as the stronger[amount:, and a miss costs you {amount:fan/fans}]",
			"response count as higher and lose 1 fan on a miss"),
		phrase(GangUp, "response tackler adds <amount:1..3> per team mate",
			"your tackler has {amount} more Star Power for each team-mate there", "response tackler adds 1 per team mate"),
		phrase(InjureInstead, "response roll to injure instead [or lose "+someFans+"]",
			"instead of a tackle, roll to injure its target[amount:, and lose {amount:fan/fans} if that fails]",
			"response roll to injure instead or lose 1 fan"),
		phrase(WeakenOpponent, "response opponent has <amount:1..9> less star power",
			"in a tackle by you or on you, the opponent has {amount} less Star Power", "response opponent has 1 less star power"),
		phrase(CarrierAddsToken, "response carrier adds a token",
			"your tackled carrier adds the Star Power of a cheating token, which is revealed and discarded"),
		phrase(OpponentRollsOneDie, "response opponent rolls one die", "a tackle on you rolls just one die"),
		phrase(OpponentRerolls, "response opponent rerolls a die", "one die of a tackle on you is rolled again"),
		phrase(RerollOwnDie, "response reroll a die", "one die of your tackle is rolled again"),
		phrase(TacklerTakesBall, "response tackler takes the ball",
			"after your hit on the carrier, the tackler takes the ball"),
		phrase(RollToInjureTarget, "response roll to injure a downed target",
			"after your tackle downs a player, roll to injure him"),

		phrase(StarsFreeboot, "stars count as freebooters", "each Star that you draft joins as a Freebooter does"),
		phrase(ExtraStarDraws, "draw <amount:1..3> more when drafting stars",
			"you draw {amount} more when you draft Stars", "draw 1 more when drafting stars"),
		phrase(SprintWhenGuardFalls, "sprint when a guard is downed",
			"you may sprint each time one of your players with Guard is downed"),
		phrase(PowerWithDowned, "<amount:1..9> more star power with a downed player",
			"your team has {amount} more Star Power at each matchup where it has a downed player",
			"1 more star power with a downed player"),
		phrase(ReplaceEjected, "replace ejected players",
			"the top card of your deck takes the place of each ejected player, without skills"),
		phrase(PerOpponentInjured, someFans+" per opponent injured",
			"gain {amount:fan/fans} each time that you injure an opponent", "2 fans per opponent injured"),

		phrase(PerMatchupWithPower, someFans+" per matchup with <threshold:1..50> or more star power",
			"gain {amount:fan/fans} at each Scoreboard where your team's total is {threshold} or more",
			"1 fan per matchup with 4 or more star power"),
		phrase(PerMatchupWithBall, someFans+" per matchup with the ball",
			"gain {amount:fan/fans} at each Scoreboard where you hold the ball", "1 fan per matchup with the ball"),
		phrase(PerMatchupWithFewerDowned, someFans+" per matchup with fewer downed",
			"gain {amount:fan/fans} at each Scoreboard where an opposing team has more downed players than yours",
			"1 fan per matchup with fewer downed"),
		phrase(PerDownedOpponent, someFans+" per downed opponent",
			"gain {amount:fan/fans} at the Scoreboard for each downed opponent where you have a standing player",
			"1 fan per downed opponent"),
		phrase(PerWin, someFans+" per win", "gain {amount:fan/fans} for each matchup won, as winner or runner-up",
			"1 fan per win"),
		phrase(PerHighlightWon, someFans+" per highlight won",
			"gain {amount:fan/fans} for each Highlight won", "1 fan per highlight won"),
		phrase(PerWinWithBall, someFans+" per win with the ball",
			"gain {amount:fan/fans} for each win while you hold the ball", "1 fan per win with the ball"),
		phrase(PerWinByMargin, someFans+" per win by <threshold:1..50> or more",
			"gain {amount:fan/fans} for each win by {threshold} or more over the next team", "2 fans per win by 3 or more"),
		phrase(PerWinWithStar, someFans+" per win with a star",
			"gain {amount:fan/fans} for each win with a Star there who is no Freebooter", "2 fans per win with a star"),
		phrase(PerLoss, someFans+" per loss", "gain {amount:fan/fans} for each matchup lost", "2 fans per loss"),

		atTheEnd("", "", "gain {amount}"),
		atTheEnd(" per team upgrade", "", "gain {amount} per team upgrade"),
		atTheEnd(" per staff upgrade", "", "gain {amount} per staff upgrade"),
		atTheEnd(" per star", "", "gain {amount} per regular star"),
		atTheEnd(" per freebooter", "", "gain {amount} per freebooter"),
		atTheEnd(" per own star", "", "gain {amount} per home star"),
		atTheEnd(" per other star", "", "gain {amount} per guest star"),
		atTheEnd(" with <threshold:1..40> or more stars", " with 4 or more stars",
			"if regular stars >= {threshold} (gain {amount})"),
	}}

func atTheEnd(pattern, example, steps string) spec.Phrase {
	return spec.Phrase{Pattern: "at the end " + someFans + pattern, Example: "at the end 2 fans" + cmp.Or(example, pattern),
		Means: "at game_end (" + steps + ")"}
}

// Tables join the sheet once their vocabularies are ready, so this one is declared here to come last.
var tableHouseRules = cards.HouseRules(Sheet, language)
