package content

import (
	"strings"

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
		phrase(PilingOn, "piling on", "when both of his dice hit, he may tackle an opponent whom he has not hit this week"),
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
