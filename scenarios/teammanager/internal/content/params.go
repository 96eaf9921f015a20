package content

import (
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Who plays, and with what.
var (
	paramPlayers   = sourced(fanReference).Param("players", spec.Number(2, MaxManagers), "4", "Number of managers.")
	paramTeams     = sourced(fanReference).BySeat("teams", kit.BySeat("teams"), "Each seat's team, or random.")
	paramExpansion = printed("How to Use This Expansion").Switch("sudden_death", "true",
		"Play with the expansion's teams and cards.")
	paramEnchantedBalls = printed("Optional Rules").Switch("enchanted_balls", "false",
		"Deal an enchanted ball to each matchup.")
	paramNoSalaryCap = sourced(fanReference).Switch("no_salary_cap", "false",
		"Add the premium cards to the Staff deck.")
	paramShortSeason = sourced(fanReference).Switch("short_season", "false",
		"Play one Tournament fewer, after each manager has drafted two Stars and two upgrades. Not for two managers.")
	paramLongSeason = sourced(fanReference).Switch("long_season", "false",
		"Play one more Headline week. Not for two managers.")
	paramScheduling = sourced(fanReference).Switch("scheduling_limitations", "false",
		"Deal only enough Highlights to make, with any Tournament, one matchup for each manager.")
)

// Contracts and head starts.
var (
	paramContractValues = sourced(fanReference).Param("contract.values",
		spec.ListOf(spec.Number(0, 50), 1, 8), "2,3,4,5", "Fans on each kind of contract token.")
	paramContractCounts = printed("Contract Token Quantities").Param("contract.counts",
		spec.ListOf(spec.Number(0, MaxContracts), 1, 8), "6,4,3,2",
		"Tokens of each kind, in the order of contract.values.")
	paramEmptyPoolFans = assumed("The rulebook's icon is lost; "+fanReference+" says 2, and its older version 1").Param(
		"contract.empty_fans", spec.Number(0, 50), "2",
		"Fans gained instead of a contract when none is left.").Between(1, 2)
	paramBonusContracts = sourced(noHeadStart).Param("bonus.contracts", spec.Number(0, MaxContracts), "0",
		"Contracts that seat 1 draws from the pool before the season.")
	paramBonusFans = sourced(noHeadStart).Param("bonus.fans", spec.Number(0, 500), "0", "Fans that seat 1 starts with.")
)

// The season and the pitch.
var (
	paramHandSize = sourced(fanReference).Param("hand_size", spec.Number(1, 9), "6",
		"Cards that a manager draws up to each week.")
	paramTournaments = sourced(fanReference).Param("spike.tournaments", spec.Number(0, 5), "2",
		"Tournaments before the final, with three or four managers.")
	paramHeadlines = sourced(fanReference).Param("spike.headlines", spec.Number(0, 5), "2",
		"Headlines in the Spike! deck, with three or four managers.")
	paramFinalLast = assumed("The rulebook shuffles all Tournaments; "+fanReference+" keeps the final last").Switch(
		"spike.final_last", "true", "With two managers the Blood Bowl stays last, and is not shuffled in.")
	paramBallPower = sourced(fanReference).Param("ball.star_power", spec.Number(0, 9), "2",
		"Star Power for holding the plain ball.")
	paramBallKeepsPower = assumed("The rulebook gives each ball one effect, and does not say that the plain one goes").Switch(
		"ball.keeps_star_power", "false", "An enchanted ball of fans or a skill also gives the plain ball's Star Power.")
	paramTargetFaces = assumed("From memory").Param("die.target_down", spec.Number(0, DieFaces), "3",
		"Faces of a tackle die that down the target.").Between(2, 3)
	paramTacklerFaces = assumed("From memory").Param("die.tackler_down", spec.Number(0, DieFaces), "1",
		"Faces of a tackle die that down the tackler. The rest of the six miss.").Between(1, 2)
	paramBloodTokens = printed("Component List").Param("blood.tokens", spec.Number(0, 20), "6",
		"Blood tokens in the supply.")
	paramBloodlust = assumed(cardsUnseen).Param("bloodlust", spec.OneOf("both", "hits", "bite"), "both",
		"How Bloodlust gains blood: by hits, by biting a Thrall when played, or both.")
)

// The values of paramBloodlust.
const (
	bloodlustBoth = iota
	bloodlustHits
	bloodlustBite
)

// What adjusts the stand-ins.
var (
	paramStarShift = assumed(cardsUnseen).Param("stand_in.star_power", spec.Number(-3, 3), "0",
		"Standing Star Power added to each stand-in Star.").Between(-1, 1).Scaling("stars")
	paramHighlightContracts = assumed(cardsUnseen).Param("stand_in.highlight_contracts", spec.Number(-30, 30), "0",
		"Contract icons added to the centres of the stand-in Highlights in all, or taken off if negative, "+
			"a card at a time.").Between(-10, 2).Scaling("highlights")
	paramTournamentContracts = assumed(cardsUnseen).Param("stand_in.tournament_contracts", spec.Number(0, 5), "0",
		"Contracts added to the Win of each stand-in Tournament.").Between(0, 1).Scaling("tournaments")
	paramTournamentFans = assumed(cardsUnseen).Param("stand_in.tournament_fans", spec.Number(0, 20), "0",
		"Fans added to the Win of each stand-in Tournament; 3 restores those that its contract replaced.",
	).Between(0, 3).Scaling("tournaments")
	paramStandInStaff = assumed(cardsUnseen).Switch("stand_in.staff", "true",
		"Play with the stand-in Staff cards.").Scaling("staff")
)
