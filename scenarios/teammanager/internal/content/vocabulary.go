package content

import "github.com/augur/augur/sim/spec"

const (
	someFans   = "<amount:1..20> <unit:fan|fans>"
	anySkill   = "cheat|pass|sprint|tackle>"
	someSkills = "<first:" + anySkill + " [<second:" + anySkill + " [<third:" + anySkill + "]]"
)

// phrase takes the pattern itself as the example, unless one is given.
func phrase[Op Ability | Effect | int](op Op, pattern, meaning string, example ...string) spec.Phrase {
	p := spec.Phrase{Op: int(op), Pattern: pattern, Meaning: meaning, Example: pattern}
	if len(example) > 0 {
		p.Example = example[0]
	}
	return p
}

var abilityVocabulary = &spec.Vocabulary{Name: "abilities",
	Text: "The text of a player or a Star. It works only while he stands, and only at his own matchup. " +
		"A hit is a successful tackle.",
	Phrases: []spec.Phrase{
		phrase(Guard, "guard", "He may be downed in place of a team-mate who is hit."),
		phrase(Juggernaut, "juggernaut", "Guard does not work against his tackles."),
		phrase(Dodge, "dodge", "He may have all the dice of a tackle against him rolled again, once."),
		phrase(Dauntless, "dauntless", "He rolls one die against a stronger player."),
		phrase(Frenzy, "frenzy", "He has 1 more Star Power when he tackles."),
		phrase(PilingOn, "piling on", "When both of his dice hit, he may tackle another opponent."),
		phrase(FansPerInjury, "dirty player", "He gains 1 fan for each opponent that he injures."),
		phrase(Fend, "fend", "When he is hit, another downed team-mate may stand."),
		phrase(StripBall, "strip ball", "He may spend a tackle to put an opponent's ball at midfield."),
		phrase(SureHands, "sure hands", "He keeps the ball when downed."),
		phrase(StandFirm, "stand firm", "He cannot be tackled while he has the ball."),
		phrase(NervesOfSteel, "nerves of steel", "He has 1 more Star Power while he has the ball."),
		phrase(DumpOff, "dump off", "A ball that he would gain or drop may go to a team-mate."),
		phrase(ThrowTeamMate, "throw team mate", "When played, he may move a team-mate to another matchup."),
		phrase(bloodlust, "bloodlust", "He gains blood tokens as the parameter bloodlust says."),
		phrase(thrall, "thrall", "A team-mate with Bloodlust may down him for a blood token."),
		phrase(BloodOnHit, "after a hit gain blood", "Each of his hits gains him a blood token."),
		phrase(BitesThrall, "bites a thrall when played",
			"When played, he may down a standing Thrall of his own for a blood token."),
		phrase(SkillsOnHit, "after a hit use "+someSkills,
			"Each of his hits gives him up to three skills.", "after a hit use pass"),
		phrase(PeeksOnHit, "after a hit peek at own token",
			"After a hit he may look at one of his cheating tokens, and swap it for a random one."),
		phrase(PeeksOnBall, "peeks at an opponent on gaining the ball",
			"On gaining the ball he may look at an opponent's cheating token, and swap it for a random one."),
		phrase(TacklesBack, "tackles back",
			"When a tackle downs him, he may tackle the tackler at his standing Star Power."),
		phrase(Preys, "counts as higher against <amount:0..20> or more",
			"He is the stronger when he tackles a player of at least this Star Power.",
			"counts as higher against 3 or more"),
		phrase(StandsMateOnPass, "stands a team mate when an opponent passes",
			"Each time an opponent uses a pass, a downed team-mate may stand."),
		phrase(CheatsWhenDowned, "takes a token when downed", "He takes a cheating token when he is downed."),
		phrase(CheatsOnBall, "takes a token on gaining or losing the ball",
			"He takes a cheating token each time he gains or loses the ball."),
		phrase(TakesTokens, "takes tokens when played",
			"When played, he may take any of the cheating tokens on other players."),
		phrase(TakesRevealedToken, "takes a revealed token as carrier",
			"At the Scoreboard, if he has the ball, he may take another player's Star Power token."),
		phrase(DiscardsRevealedToken, "discards a revealed token",
			"At the Scoreboard he may discard another player's Star Power token."),
		phrase(PassesWhistles, "passes whistles to a team mate",
			"When tokens are revealed, he may give his whistles to a team-mate."),
		phrase(GrabsMidfieldBall, "takes a midfield ball at the scoreboard",
			"At the Scoreboard he takes the ball if it is at midfield."),
		phrase(ReplacedWhenTackled, "is replaced when tackled",
			"A hit injures him, and the top card of his deck is committed in his place, with its skills."),
		phrase(FansAsCarrier, someFans+" as carrier",
			"He gains fans if he has the ball at the Scoreboard.", "2 fans as carrier"),
		phrase(FansPerInjury, someFans+" per injury",
			"He gains fans for each opponent that he injures.", "2 fans per injury"),
		phrase(FansWhenCarrierFalls, someFans+" when an opposing carrier falls",
			"He gains fans when an opponent with the ball is downed or injured.",
			"1 fan when an opposing carrier falls"),
	}}

const (
	opFans = iota
	opContracts
	opStars
	opTeamUpgrades
	opStaffUpgrades
	opEither
)

var payoutVocabulary = &spec.Vocabulary{Name: "payouts",
	Text: "The icons of one payout on a Highlight or a Tournament. An empty cell pays nothing.",
	Phrases: []spec.Phrase{
		phrase(opFans, "<amount:1..50> <unit:fan|fans>", "Fans, scored at once.", "3 fans"),
		phrase(opContracts, "<amount:1..9> <unit:contract|contracts>",
			"Contract tokens, one for each icon.", "1 contract"),
		phrase(opStars, "<amount:1..9> <unit:star|stars>", "Draw this many Stars and keep one.", "2 stars"),
		phrase(opTeamUpgrades, "<amount:1..9> team <unit:upgrade|upgrades>",
			"Draw this many Team Upgrades and keep one.", "1 team upgrade"),
		phrase(opStaffUpgrades, "<amount:1..9> staff <unit:upgrade|upgrades>",
			"Draw this many Staff Upgrades and keep one.", "2 staff upgrades"),
		phrase(opEither, "either <first:effect> or <second:effect>",
			"A slash: the manager takes one side. It must be the whole payout.", "either (2 stars) or (3 fans)"),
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

var headlineVocabulary = &spec.Vocabulary{Name: "headlines",
	Text: "What a Headline changes for its week. An empty cell changes nothing.",
	Phrases: []spec.Phrase{
		phrase(opSprinterDefence, "targets with sprint have <amount:1..9> more star power",
			"A player with a sprint icon is stronger when he is tackled.",
			"targets with sprint have 1 more star power"),
		phrase(opRiskyPasses, "passes roll a die",
			"A pass works on target down and fails on a miss; on tackler down an opponent takes the ball."),
		phrase(opExtraCards, "all draw <amount:1..3> more <unit:card|cards>",
			"Each manager draws extra cards.", "all draw 2 more cards"),
		phrase(opBothDice, "tackles apply both dice", "Every tackle rolls two dice, and both results apply."),
		phrase(opExtraHighlights, "deal <amount:1..3> more <unit:highlight|highlights>",
			"There are extra Highlights.", "deal 1 more highlight"),
		phrase(opTokensPerCheat, "each cheat gives <amount:1..4> <unit:token|tokens>",
			"A cheating icon gives this many tokens.", "each cheat gives 2 tokens"),
		phrase(opWinnerFans, "highlight winners gain "+someFans,
			"The winner of each Highlight gains extra fans.", "highlight winners gain 2 fans"),
		phrase(opFreeStar, "all take a star into hand",
			"Each manager takes the top Star of his league into his hand. Freebooter does not apply."),
		phrase(opInjuryRolls, "downed players roll for injury",
			"A player who has just been downed is injured on a roll of target down."),
		phrase(opZoneLimit, "at most <amount:1..9> <unit:player|players> per zone",
			"No team may have more players than this at a matchup.", "at most 3 players per zone"),
	}}

var upgradeVocabulary = &spec.Vocabulary{Name: "upgrades",
	Text: "The text of a Staff or Team Upgrade. A card has at most one action or response, which works once a week. " +
		"An action follows a commit, and extra skills go to the player just committed. A roll succeeds on target down.",
	Phrases: []spec.Phrase{
		phrase(ExtraSkills, "action extra "+someSkills,
			"The player uses up to three more skills.", "action extra pass pass"),
		phrase(AnyExtraSkill, "action any extra skill", "The player uses one more skill of your choice."),
		phrase(TakeMidfieldBall, "action take a midfield ball", "The player takes the ball if it is at midfield."),
		phrase(CastAtOpponent, "action cast at an opponent",
			"Roll for a standing opponent where you have a standing player: "+
				"target down downs him, a miss downs one of yours there, tackler down discards this card."),
		phrase(RollToStand, "action roll to stand a player", "Roll for one of your downed players to stand."),
		phrase(RollToStandOrInjure, "action roll to stand a player or injure him",
			"Roll for one of your downed players to stand; tackler down injures him."),
		phrase(DownedPlayerTackles, "action a downed player tackles",
			"One of your downed players tackles at his standing Star Power."),
		phrase(InjureAndReplace, "action injure and replace a player",
			"Injure one of your players; the top card of your deck takes his place, without skills."),
		phrase(ReplaceHighlight, "action replace a highlight",
			"Replace a Highlight where you have a player with the top one, either way round."),
		phrase(RollToTakeBall, "action roll to take a ball",
			"Roll for any of your players to take the ball of his matchup."),
		phrase(PlantToken, "action give any player a token",
			"Put a cheating token on any player at a matchup where you have one."),
		phrase(PeekAnywhere, "action peek at any token",
			"Look at any cheating token; you may swap it for a random one."),
		phrase(MovePlayer, "action move a player", "Move one of your players to another matchup."),

		phrase(CountAsHigher, "response count as higher [and lose "+someFans+" on a miss]",
			"Your tackler counts as the stronger.", "response count as higher and lose 1 fan on a miss"),
		phrase(GangUp, "response tackler adds <amount:1..3> per team mate",
			"Your tackler is stronger for each team-mate there.", "response tackler adds 1 per team mate"),
		phrase(InjureInstead, "response roll to injure instead [or lose "+someFans+"]",
			"Instead of a tackle, roll to injure its target.", "response roll to injure instead or lose 1 fan"),
		phrase(WeakenOpponent, "response opponent has <amount:1..9> less star power",
			"In a tackle by you or on you, the opponent is weaker.", "response opponent has 1 less star power"),
		phrase(CarrierAddsToken, "response carrier adds a token",
			"Your tackled carrier adds the Star Power of a cheating token, which is revealed and discarded."),
		phrase(OpponentRollsOneDie, "response opponent rolls one die", "A tackle on you rolls just one die."),
		phrase(OpponentRerolls, "response opponent rerolls a die", "One die of a tackle on you is rolled again."),
		phrase(RerollOwnDie, "response reroll a die", "One die of your tackle is rolled again."),
		phrase(TacklerTakesBall, "response tackler takes the ball",
			"After your hit on the carrier, the tackler takes the ball."),
		phrase(RollToInjureTarget, "response roll to injure a downed target",
			"After your tackle downs a player, roll to injure him."),

		phrase(StarsFreeboot, "stars count as freebooters", "Each Star that you draft joins as a Freebooter does."),
		phrase(ExtraStarDraws, "draw <amount:1..3> more when drafting stars",
			"You have more Stars to choose from.", "draw 1 more when drafting stars"),
		phrase(SprintWhenGuardFalls, "sprint when a guard is downed",
			"You may sprint each time one of your players with Guard is downed."),
		phrase(PowerWithDowned, "<amount:1..9> more star power with a downed player",
			"Your team is stronger at each matchup where it has a downed player.",
			"1 more star power with a downed player"),
		phrase(ReplaceEjected, "replace ejected players",
			"The top card of your deck takes the place of each ejected player, without skills."),
		phrase(PerOpponentInjured, someFans+" per opponent injured",
			"Fans each time you injure an opponent.", "2 fans per opponent injured"),

		phrase(PerMatchupWithPower, someFans+" per matchup with <threshold:1..50> or more star power",
			"Fans at the Scoreboard where your team's total is this high.",
			"1 fan per matchup with 4 or more star power"),
		phrase(PerMatchupWithBall, someFans+" per matchup with the ball",
			"Fans at the Scoreboard where you hold the ball.", "1 fan per matchup with the ball"),
		phrase(PerMatchupWithFewerDowned, someFans+" per matchup with fewer downed",
			"Fans at the Scoreboard where an opposing team has more downed players than yours.",
			"1 fan per matchup with fewer downed"),
		phrase(PerDownedOpponent, someFans+" per downed opponent",
			"Fans at the Scoreboard for each downed opponent where you have a standing player.",
			"1 fan per downed opponent"),
		phrase(PerWin, someFans+" per win", "Fans for each matchup won. A runner-up has won too.", "1 fan per win"),
		phrase(PerHighlightWon, someFans+" per highlight won",
			"Fans for each Highlight won.", "1 fan per highlight won"),
		phrase(PerWinWithBall, someFans+" per win with the ball",
			"Fans for each win while you hold the ball.", "1 fan per win with the ball"),
		phrase(PerWinByMargin, someFans+" per win by <threshold:1..50> or more",
			"Fans for each win by this much Star Power over the next team.", "2 fans per win by 3 or more"),
		phrase(PerWinWithStar, someFans+" per win with a star",
			"Fans for each win with a Star there who is no Freebooter.", "2 fans per win with a star"),
		phrase(PerLoss, someFans+" per loss", "Fans for each matchup lost.", "2 fans per loss"),

		phrase(EndFlat, "at the end "+someFans, "Fans at the end of the season.", "at the end 4 fans"),
		phrase(EndPerTeamUpgrade, "at the end "+someFans+" per team upgrade",
			"Fans for each Team Upgrade that you hold.", "at the end 2 fans per team upgrade"),
		phrase(EndPerStaffUpgrade, "at the end "+someFans+" per staff upgrade",
			"Fans for each Staff Upgrade that you hold.", "at the end 1 fan per staff upgrade"),
		phrase(EndPerStar, "at the end "+someFans+" per star",
			"Fans for each of your Stars who is no Freebooter.", "at the end 2 fans per star"),
		phrase(EndPerFreebooter, "at the end "+someFans+" per freebooter",
			"Fans for each of your Freebooters.", "at the end 2 fans per freebooter"),
		phrase(EndPerOwnStar, "at the end "+someFans+" per own star",
			"Fans for each of your Stars who wears your team's logo.", "at the end 2 fans per own star"),
		phrase(EndPerOtherStar, "at the end "+someFans+" per other star",
			"Fans for each of your Stars, Freebooters too, without your team's logo.",
			"at the end 1 fan per other star"),
		phrase(EndWithStars, "at the end "+someFans+" with <threshold:1..40> or more stars",
			"Fans if you have this many Stars who are no Freebooters.", "at the end 5 fans with 4 or more stars"),
	}}
