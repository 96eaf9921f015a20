package content

import (
	"strings"

	"github.com/augur/augur/sim/cards"
)

// The filters of card text.
const (
	FilterHere = iota
	FilterThere
	FilterElsewhere
	FilterTournament
	FilterHighlight
	FilterWithBall
	FilterCarrierHere
	FilterTeam

	FilterStanding
	FilterDowned
	FilterStar
	FilterFreebooter
	FilterHome
	FilterThrall
	FilterCheating
	FilterSkill
	FilterAbility
	FilterPlayerNamed
	FilterStarNamed

	FilterFirst
	FilterPassed
	FilterLeading

	FilterContested
	FilterEmpty
	FilterJoined
	FilterLooseBall
)

// Boostable holds the abilities that text can give, take away and ask for, in the order of abilityWords.
var Boostable = [...]Ability{Guard, Juggernaut, Dodge, Dauntless, Frenzy, PilingOn, Fend, StripBall, SureHands, StandFirm,
	NervesOfSteel, DumpOff}

const abilityWords = "guard|juggernaut|dodge|dauntless|frenzy|piling_on|fend|strip_ball|sure_hands|stand_firm|" +
	"nerves_of_steel|dump_off"

func word(op uint8, of cards.Nouns, pattern, example, reading string) cards.Word {
	return cards.Word{Op: op, Of: of, Pattern: pattern, Example: example, Reading: reading}
}

// local marks a word that depends on where "here" is.
func local(w cards.Word) cards.Word {
	w.Near = OnThePitch
	return w
}

func meaning(w cards.Word, text string) cards.Word {
	w.Meaning = text
	return w
}

var kinds = []cards.Kind{
	{Own: true, Other: true, Word: meaning(local(word(FilterHere, aPlayer,
		"<w:teammate|teammates|team_mate|team_mates|team-mate|team-mates>", "teammate", "{} here")), "Your other players here.")},
	{Own: true, Other: true, Word: meaning(local(word(FilterHere, aPlayer, "team <w:mate|mates>", "team mate", "{} here")),
		"The same.")},
	{Enemy: true, Word: meaning(local(word(FilterHere, aPlayer, "<w:opponent|opponents>", "opponent", "{} here")),
		"Other teams' players here.")},
	{Word: meaning(local(word(FilterCarrierHere, aPlayer, "carrier", "", "{} here with the ball")),
		"Whoever has the ball here.")},
	{Word: meaning(word(FilterHighlight, aMatchup, "<w:highlight|highlights>", "highlight", "Highlight {}"), "A Highlight.")},
	{Word: meaning(word(FilterTournament, aMatchup, "tournament", "", "Tournament {}"), "The week's Tournament.")},
}

var filters = []cards.Word{
	meaning(local(word(FilterHere, aManager|OnThePitch, "here", "", "{} here")),
		"At this matchup. A manager is where he has a player."),
	local(word(FilterThere, aManager|OnThePitch, "there", "", "{} at the target's matchup")),
	local(word(FilterElsewhere, OnThePitch, "elsewhere", "", "{} elsewhere")),
	word(FilterTournament, aManager|OnThePitch, "at [<a:a|the>] tournament", "at a tournament", "{} at the Tournament"),
	word(FilterHighlight, aManager|OnThePitch, "at [a] highlight", "at a highlight", "{} at a Highlight"),
	word(FilterWithBall, aPlayer, "with [the] ball", "with the ball", "{} with the ball"),
	word(FilterWithBall, aPlayer, "carrying", "", "{} with the ball"),
	word(FilterTeam, aManager|aPlayer, "from <team:@teams>", "from orcs", "{} from the {team}"),

	word(FilterStanding, aPlayer, "standing", "", "standing {}"),
	word(FilterDowned, aPlayer, "downed", "", "downed {}"),
	meaning(word(FilterStar, aPlayer, "star", "", "Star {}"), "A Star or a Freebooter."),
	word(FilterFreebooter, aPlayer, "freebooter", "", "Freebooter {}"),
	word(FilterHome, aPlayer, "home", "", "{} with his team's logo"),
	word(FilterThrall, aPlayer, "thrall", "", "Thrall {}"),
	word(FilterCheating, aPlayer, "cheating", "", "{} with a cheating token"),
	meaning(word(FilterSkill, aPlayer, "with <skill:"+anySkill, "with tackle", "{} with a {skill} icon"),
		"With that icon, in any skill set."),
	word(FilterAbility, aPlayer, "with <ability:"+abilityWords+">", "with guard", "{} with {ability}"),
	word(FilterPlayerNamed, aPlayer, "named <card:@players>", "named ogre", "{} named {card}"),
	word(FilterStarNamed, aPlayer, "named <card:@stars>", "named griff", "{} named {card}"),

	word(FilterFirst, aManager, "first", "", "first {}"),
	word(FilterPassed, aManager, "passed", "", "{} with no more to play this week"),
	local(word(FilterLeading, aManager, "leading", "", "{} with the highest total here")),

	word(FilterContested, aMatchup, "contested", "", "{} with several teams"),
	word(FilterEmpty, aMatchup, "empty", "", "empty {}"),
	{Op: FilterJoined, Of: aMatchup, Personal: true, Pattern: "joined", Reading: "{} where you have a player"},
	word(FilterLooseBall, aMatchup, "with [a] loose ball", "with a loose ball", "{} with its ball at midfield"),
}

// The counts of card text, by what they are of: a player, a manager or the table.
const (
	CountPower = iota
	CountStandingPower
	CountDownedPower
	CountTokens
	CountBlood
	CountIcons
	CountCarrier
	CountDowned
	CountStanding

	CountHand
	CountDeck
	CountDiscards
	CountContracts
	CountStars
	CountRegularStars
	CountFreebooters
	CountHomeStars
	CountGuestStars
	CountStaff
	CountTeamUpgrades
	CountUpgrades
	CountImprovements
	CountFielded
	CountWins
	CountLosses
	CountTeamPower
	CountMargin
	CountTeamHasBall

	CountTournament
	CountHighlight
	CountLooseBall
	CountBallPower
	CountBallFans
	CountPrizeFans
	CountWeek
	CountWeeksLeft
	CountLastWeek
	CountContractsLeft
	CountBloodLeft
	CountTokensLeft
	CountDice
	CountShows
)

func held(op uint8, pattern, example, things string) cards.Word {
	return word(op, aManager, pattern, example, "{whose} number of "+things)
}

const aStar = "<w:star|stars>"

var counts = []cards.Word{
	meaning(word(CountPower, aPlayer, "<w:star_power|power>", "star_power", "{whose} Star Power"),
		"A player's Star Power, without tokens or the ball."),
	word(CountPower, aPlayer, "star power", "", "{whose} Star Power"),
	word(CountStandingPower, aPlayer, "standing power", "", "{whose} printed standing Star Power"),
	word(CountDownedPower, aPlayer, "downed power", "", "{whose} printed downed Star Power"),
	word(CountTokens, aPlayer, "[cheating] <w:token|tokens>", "tokens", "{whose} number of cheating tokens"),
	word(CountBlood, aPlayer, "blood", "", "{whose} number of blood tokens"),
	meaning(word(CountIcons, aPlayer, "<skill:"+anySkill+" <w:icon|icons>", "tackle icons", "{whose} number of {skill} icons"),
		"A player's icons, in the skill set that has most."),
	word(CountCarrier, aPlayer, "<w:carrier|carrying>", "carrier", "1 if {who} has the ball"),
	word(CountDowned, aPlayer, "downed", "", "1 if {who} is downed"),
	word(CountStanding, aPlayer, "standing", "", "1 if {who} is standing"),

	held(CountHand, "<w:card|cards> [in hand]", "cards in hand", "cards in hand"),
	held(CountDeck, "<w:card|cards> in deck", "cards in deck", "cards in the deck"),
	held(CountDiscards, "discards", "", "discards"),
	held(CountContracts, "<w:contract|contracts> [held]", "contracts", "contracts"),
	meaning(held(CountStars, aStar, "stars", "Stars"), "The Stars of a whole team, Freebooters too."),
	held(CountRegularStars, "regular "+aStar, "regular stars", "Stars who are no Freebooters"),
	held(CountFreebooters, "<w:freebooter|freebooters>", "freebooters", "Freebooters"),
	held(CountHomeStars, "home "+aStar, "home stars", "Stars with the team's logo"),
	held(CountGuestStars, "guest "+aStar, "guest stars", "Stars without the team's logo"),
	held(CountStaff, "staff [<w:upgrade|upgrades>]", "staff", "Staff Upgrades"),
	held(CountTeamUpgrades, "team <w:upgrade|upgrades>", "team upgrades", "Team Upgrades"),
	held(CountUpgrades, "<w:upgrade|upgrades>", "upgrades", "upgrades"),
	held(CountImprovements, "<w:improvement|improvements>", "improvements", "Stars and upgrades gained"),
	held(CountFielded, "fielded", "", "players fielded this week"),
	held(CountWins, "<w:win|wins>", "wins", "matchups won this week"),
	held(CountLosses, "<w:loss|losses>", "losses", "matchups lost this week"),
	meaning(local(word(CountTeamPower, aManager, "team power", "", "{whose} team's total here")),
		"A team's total here, with the ball and revealed tokens."),
	local(word(CountMargin, aManager, "margin", "", "{whose} team's lead over the best other team here")),
	local(word(CountTeamHasBall, aManager, "team has [the] ball", "team has the ball", "1 if {whose} team has the ball here")),

	local(word(CountTournament, 0, "[at] [<a:a|the>] tournament", "at a tournament", "1 if this matchup is the Tournament")),
	local(word(CountHighlight, 0, "[at] [a] highlight", "at a highlight", "1 if this matchup is a Highlight")),
	local(word(CountLooseBall, 0, "loose ball", "", "1 if the ball here is at midfield")),
	local(word(CountBallPower, 0, "ball power", "", "the Star Power of the ball here")),
	local(word(CountBallFans, 0, "ball fans", "", "the fans on the ball here")),
	local(word(CountPrizeFans, 0, "prize fans", "", "the fans in the winner's payout here")),
	word(CountWeek, 0, "week", "", "the number of the week"),
	word(CountWeeksLeft, 0, "<w:week|weeks> left", "weeks left", "the number of weeks after this one"),
	word(CountLastWeek, 0, "last week", "", "1 if this is the last week"),
	word(CountContractsLeft, 0, "<w:contract|contracts> left", "contracts left", "the number of contracts in the pool"),
	word(CountBloodLeft, 0, "blood left", "", "the number of blood tokens in the supply"),
	word(CountTokensLeft, 0, "<w:token|tokens> left", "tokens left", "the number of cheating tokens in the pool"),
	{Op: CountDice, Pattern: "dice showing " + faceWords, Example: "dice showing hit", During: diceOnTheTable |
		cards.Of(AtHitting, AtHit, AtMissing), Reading: "the number of the tackle's dice that show a {face}"},
	meaning(word(CountShows, 0, "shows "+faceWords, "shows fall", "1 if that roll is a {face} on the tackle die"),
		`1 if the last "roll a die" shows that face. A hit is target down, and a fall tackler down.`),
}

// What a boost can change. The abilities of [Boostable] follow FirstAbilityTrait.
const (
	TraitPower cards.Trait = iota
	TraitAttack
	TraitDefence
	TraitTeamPower
	TraitBallPower
	TraitCheatTokens
	TraitHandSize
	TraitStarDraws
	TraitUpgradeDraws
	TraitPayoutFans
	TraitContractFans
	FirstAbilityTrait
)

func traits() (all []cards.Word) {
	add := func(trait cards.Trait, of cards.Nouns, words, reading, meaning string, gives []cards.Gift) {
		for pattern := range strings.SplitSeq(words, "|") {
			all = append(all, cards.Word{Op: uint8(trait), Of: of, Pattern: pattern, Reading: reading, Meaning: meaning,
				Most: 20, Gives: gives})
			meaning = "The same."
		}
	}
	add(TraitPower, aPlayer, "star_power|star power|power", "Star Power",
		"A player's, standing or downed. It stops at 0.", power(100))
	add(TraitAttack, aPlayer, "attack", "tackling Star Power", "Star Power that counts only when he tackles.", power(30))
	add(TraitDefence, aPlayer, "defence|defense", "defending Star Power",
		"Star Power that counts only when he is tackled.", power(20))
	add(TraitCheatTokens, aPlayer, "cheat_tokens", "number of tokens for a cheating icon", "", power(10))
	add(TraitTeamPower, aManager, "team_power", "team's total",
		"A team's total, at each matchup where it has a player.", power(250))
	add(TraitHandSize, aManager, "hand_size", "hand size", "What a manager next draws up to.", aCard)
	add(TraitStarDraws, aManager, "star_draws", "number of Stars drawn in a draft", "", cards.Gives(YieldStars, 15))
	add(TraitUpgradeDraws, aManager, "upgrade_draws", "number of upgrades drawn in a draft", "", cards.Gives(YieldStaff, 15))
	add(TraitPayoutFans, aManager, "payout_fans", "number of fans from each payout of fans", "",
		cards.Gives(cards.YieldPoints, 150))
	add(TraitContractFans, aManager, "contract_fans", "number of fans from each contract",
		"Fans on each contract, at the reveal.",
		cards.Gives(cards.YieldPoints, 100))
	add(TraitBallPower, aMatchup, "ball_power", "ball's Star Power", "Star Power for holding a matchup's ball.", nil)
	for i, ability := range strings.Split(abilityWords, "|") {
		add(FirstAbilityTrait+cards.Trait(i), aPlayer, ability, strings.ReplaceAll(ability, "_", " ")+" ability",
			"An ability, which a boost gives and a reduction takes away.", power(25))
	}
	return all
}
