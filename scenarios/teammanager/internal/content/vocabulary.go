package content

import (
	"cmp"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

const (
	someFans   = "<amount:1..20> <unit:fan|fans>"
	anySkill   = "cheat|pass|sprint|tackle>"
	someSkills = "<first:" + anySkill + " [<second:" + anySkill + " [<third:" + anySkill + "]]"
)

// phrase is a printed sentence, which the rules carry out and the bots know well. The pattern is its own example,
// unless one is given.
func phrase[Op Ability | Effect | int](op Op, pattern, reading string, example ...string) spec.Phrase {
	p := spec.Phrase{Op: int(op), Pattern: pattern, Reading: reading, Example: pattern}
	if kind, _, _ := strings.Cut(pattern, " "); kind == "action" || kind == "response" {
		p.Reading = kind + ", once a week: " + reading
	}
	if len(example) > 0 {
		p.Example = example[0]
	}
	return p
}

var abilityVocabulary = &spec.Vocabulary{Name: "abilities", Includes: language.Vocabulary(),
	Text: "The text of a player or a Star. It works only while he stands, and of what happens at matchups it hears " +
		"only what happens at his own. Plain steps happen when he is played. A hit is a successful tackle.",
	Phrases: []spec.Phrase{
		phrase(Guard, "guard", "he may be downed in place of a team-mate who is hit"),
		phrase(Juggernaut, "juggernaut", "Guard does not work against his tackles"),
		phrase(Dodge, "dodge", "he may have all the dice of a tackle against him rolled again, once"),
		phrase(Dauntless, "dauntless", "he rolls one die against a stronger player"),
		phrase(Frenzy, "frenzy", "he has 1 more Star Power when he tackles"),
		phrase(PilingOn, "piling on", "when both of his dice hit, he may tackle another opponent"),
		phrase(FansPerInjury, "dirty player", "he gains 1 fan for each opponent that he injures"),
		phrase(Fend, "fend", "when he is hit, another downed team-mate may stand"),
		phrase(StripBall, "strip ball", "he may spend a tackle to put an opponent's ball at midfield"),
		phrase(SureHands, "sure hands", "he keeps the ball when downed"),
		phrase(StandFirm, "stand firm", "he cannot be tackled while he has the ball"),
		phrase(NervesOfSteel, "nerves of steel", "he has 1 more Star Power while he has the ball"),
		phrase(DumpOff, "dump off", "a ball that he would gain or drop may go to a team-mate"),
		phrase(ThrowTeamMate, "throw team mate", "when played, he may move a team-mate to another matchup"),
		phrase(bloodlust, "bloodlust", "he gains blood tokens as the parameter bloodlust says"),
		phrase(thrall, "thrall", "a team-mate with Bloodlust may down him for a blood token"),
		phrase(BloodOnHit, "after a hit gain blood", "each of his hits gains him a blood token"),
		phrase(BitesThrall, "bites a thrall when played",
			"when played, he may down a standing Thrall of his own for a blood token"),
		phrase(SkillsOnHit, "after a hit use "+someSkills,
			"after each of his hits he uses "+skillsRead, "after a hit use pass"),
		phrase(PeeksOnHit, "after a hit peek at own token",
			"after a hit he may look at one of his cheating tokens, and swap it for a random one"),
		phrase(PeeksOnBall, "peeks at an opponent on gaining the ball",
			"on gaining the ball he may look at an opponent's cheating token, and swap it for a random one"),
		phrase(TacklesBack, "tackles back",
			"when a tackle downs him, he may tackle the tackler at his standing Star Power"),
		phrase(Preys, "counts as higher against <amount:0..20> or more",
			"he is the stronger when he tackles a player of Star Power {amount} or more",
			"counts as higher against 3 or more"),
		phrase(StandsMateOnPass, "stands a team mate when an opponent passes",
			"each time an opponent uses a pass, a downed team-mate may stand"),
		phrase(CheatsWhenDowned, "takes a token when downed", "he takes a cheating token when he is downed"),
		phrase(CheatsOnBall, "takes a token on gaining or losing the ball",
			"he takes a cheating token each time he gains or loses the ball"),
		phrase(TakesTokens, "takes tokens when played",
			"when played, he may take any of the cheating tokens on other players"),
		phrase(TakesRevealedToken, "takes a revealed token as carrier",
			"at the Scoreboard, if he has the ball, he may take another player's Star Power token"),
		phrase(DiscardsRevealedToken, "discards a revealed token",
			"at the Scoreboard he may discard another player's Star Power token"),
		phrase(PassesWhistles, "passes whistles to a team mate",
			"when tokens are revealed, he may give his whistles to a team-mate"),
		phrase(GrabsMidfieldBall, "takes a midfield ball at the scoreboard",
			"at the Scoreboard he takes the ball if it is at midfield"),
		phrase(ReplacedWhenTackled, "is replaced when tackled",
			"a hit injures him, and the top card of his deck is committed in his place, with its skills"),
		phrase(FansAsCarrier, someFans+" as carrier",
			"he gains {amount:fan/fans} if he has the ball at the Scoreboard", "2 fans as carrier"),
		phrase(FansPerInjury, someFans+" per injury",
			"he gains {amount:fan/fans} for each opponent that he injures", "2 fans per injury"),
		phrase(FansWhenCarrierFalls, someFans+" when an opposing carrier falls",
			"he gains {amount:fan/fans} when an opponent with the ball is downed or injured",
			"1 fan when an opposing carrier falls"),
		{Pattern: "<n:&amount> more star power [for <pick:&pick>] [while <if:&condition>]",
			Example: "2 more star power while behind", Means: "boost star_power {n}[pick: for {pick}][if: while {if}]"},
	}}

const (
	opFans = iota
	opContracts
	opStars
	opTeamUpgrades
	opStaffUpgrades
	opEither
)

var payoutVocabulary = &spec.Vocabulary{Name: "payouts", Includes: language.Vocabulary(),
	Text: "The icons of one payout on a Highlight or a Tournament. An empty cell pays nothing. " +
		"Other steps follow the icons. A choice with \"or\" is a slash, and must be the whole payout.",
	Phrases: []spec.Phrase{
		phrase(opFans, "<amount:1..50> <unit:fan|fans>", "gain {amount:fan/fans}", "3 fans"),
		phrase(opContracts, "<amount:1..9> <unit:contract|contracts>",
			"draw {amount:contract/contracts}", "1 contract"),
		phrase(opStars, "<amount:1..9> <unit:star|stars>", "draw {amount:Star/Stars} and keep one", "2 stars"),
		phrase(opTeamUpgrades, "<amount:1..9> team <unit:upgrade|upgrades>",
			"draw {amount:Team Upgrade/Team Upgrades} and keep one", "1 team upgrade"),
		phrase(opStaffUpgrades, "<amount:1..9> staff <unit:upgrade|upgrades>",
			"draw {amount:Staff Upgrade/Staff Upgrades} and keep one", "2 staff upgrades"),
		phrase(opEither, "either <first:effect> or <second:effect>",
			"either {first}; or {second}", "either (2 stars) or (3 fans)"),
	}}

const (
	opSprinterDefence = iota
	opRiskyPasses
	opExtraCards
	opBothDice
	opExtraHighlights
	opTokensPerCheat
	opWinnerFans
	opFreeStar
	opInjuryRolls
	opZoneLimit
)

var headlineVocabulary = &spec.Vocabulary{Name: "headlines", Includes: language.Vocabulary(),
	Text: "What a Headline changes for its week. An empty cell changes nothing. " +
		"Other text is written as a house rule is, and its plain steps happen as the week starts.",
	Phrases: []spec.Phrase{
		phrase(opSprinterDefence, "targets with sprint have <amount:1..9> more star power",
			"a player with a sprint icon has {amount} more Star Power when he is tackled",
			"targets with sprint have 1 more star power"),
		phrase(opRiskyPasses, "passes roll a die",
			"a pass works on target down and fails on a miss; on tackler down an opponent takes the ball"),
		phrase(opExtraCards, "all draw <amount:1..3> more <unit:card|cards>",
			"each manager draws {amount:more card/more cards}", "all draw 2 more cards"),
		phrase(opBothDice, "tackles apply both dice", "every tackle rolls two dice, and both results apply"),
		phrase(opExtraHighlights, "deal <amount:1..3> more <unit:highlight|highlights>",
			"deal {amount:more Highlight/more Highlights}", "deal 1 more highlight"),
		phrase(opTokensPerCheat, "each cheat gives <amount:1..4> <unit:token|tokens>",
			"a cheating icon gives {amount:token/tokens}", "each cheat gives 2 tokens"),
		phrase(opWinnerFans, "highlight winners gain "+someFans,
			"the winner of each Highlight gains {amount:more fan/more fans}", "highlight winners gain 2 fans"),
		phrase(opFreeStar, "all take a star into hand",
			"each manager takes the top Star of his league into his hand, and Freebooter does not apply"),
		phrase(opInjuryRolls, "downed players roll for injury",
			"a player who has just been downed is injured on a roll of target down"),
		phrase(opZoneLimit, "at most <amount:1..9> <unit:player|players> per zone",
			"no team may have more than {amount:player/players} at a matchup", "at most 3 players per zone"),
	}}

var upgradeVocabulary = &spec.Vocabulary{Name: "upgrades", Includes: language.Vocabulary(),
	Text: "The text of a Staff or Team Upgrade. A card has at most one of these actions and responses. " +
		"An action follows a commit, and a roll succeeds on target down. Plain steps happen as the card comes into play.",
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
