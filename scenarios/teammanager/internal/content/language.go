package content

import "github.com/augur/augur/sim/cards"

// What card text can aim at, besides managers.
const (
	NounPlayer = cards.FirstNoun + iota
	NounMatchup
)

var (
	aManager, aPlayer, aMatchup = cards.Of(cards.Seat), cards.Of(NounPlayer), cards.Of(NounMatchup)
	// OnThePitch are the nouns that say where "here" is.
	OnThePitch = aPlayer | aMatchup
)

// What a forecast of card text tells apart, besides fans.
const (
	YieldContracts = cards.FirstYield + iota
	YieldStars
	YieldTeamUpgrades
	YieldStaff
	YieldCards
	YieldPower
)

// never is a moment that no game has.
const never cards.Moment = 63

func power(hundredths int32) []cards.Gift { return cards.Gives(YieldPower, hundredths) }

var language = &cards.Language{Round: "week", Points: "fan/fans",
	Text: "Every column of card text takes these steps, and so do house rules. A round is a week, and points are fans. " +
		`"Here" is the matchup of the card's player, or else that of the happening, or else the target's. ` +
		`"Use", "take" and "gain" are for the player found in the same way; "grant" and "give" are for the target.`,
	Nouns: []cards.NounInfo{
		cards.Seat:  {Words: "manager|managers|team|teams", Reading: "manager/managers"},
		NounPlayer:  {Words: "player|players", Reading: "player/players", Meaning: "A player on the pitch, at any matchup."},
		NounMatchup: {Words: "matchup|matchups", Reading: "matchup/matchups", Meaning: "One that has not yet been cleared."},
	},
	Periods: []cards.Period{{Word: "season", Ends: never}, {Word: "turn", Ends: AtTurnEnd},
		{Word: "tackle", Ends: AtTackleEnd}},
	Kinds: kinds, Moments: moments, Verbs: verbs, Costs: costs, Filters: filters, Counts: counts, Traits: traits(),
	Yields: []int{cards.YieldPoints: 100, YieldContracts: 300, YieldStars: 120, YieldTeamUpgrades: 130, YieldStaff: 230,
		YieldCards: 150, YieldPower: 50},
}

// The moments that card text can wait for.
const (
	AtTurnStart = cards.FirstMoment + iota
	AtTurnEnd
	AtPassingWeek
	AtPlayed
	AtAction
	AtTackling
	AtTackled
	AtRolling
	AtRolledAgainst
	AtHitting
	AtHit
	AtMissing
	AtTackleEnd
	AtDowning
	AtInjuring
	AtDowned
	AtInjured
	AtEjected
	AtStanding
	AtPassing
	AtSprinting
	AtCheating
	AtGainingBall
	AtLosingBall
	AtGainingBlood
	AtMoved
	AtSubstitute
	AtScoreboardPhase
	AtScoreboard
	AtWinning
	AtLosing
	AtTying
	AtCollecting
	AtGainingFans
	AtContract
	AtSigning
	AtHiring
)

func ofPlayer(words, reading string, often int, meaning string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Subject: aPlayer, Often: often}
}

func ofTwoPlayers(words, reading, other string, often int, meaning string) cards.MomentInfo {
	info := ofPlayer(words, reading, often, meaning)
	info.Other, info.OtherName = aPlayer, other
	return info
}

func ofManager(words, reading, amount string, often int, meaning string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Subject: aManager, Amount: amount, Often: often}
}

func ofTeam(words, reading, amount string, often int, meaning string) cards.MomentInfo {
	info := ofManager(words, reading, amount, often, meaning)
	info.Other, info.OtherName = aMatchup, "the matchup"
	return info
}

var moments = []cards.MomentInfo{
	cards.RoundStart: {Words: "round_start|week_start", Reading: "the start of the week", Often: 100,
		Meaning: "Hands and matchups have been dealt."},
	cards.RoundEnd: {Words: "round_end|week_end", Reading: "the end of the week", Often: 100,
		Meaning: "The pitch is empty, and improvements are in play."},
	cards.GameEnd: {Words: "game_end|season_end", Reading: "the end of the season", Meaning: "Before contracts are revealed."},

	AtTurnStart:   ofManager("turn_start", "starts a turn", "", 400, ""),
	AtTurnEnd:     ofManager("turn_end", "ends a turn", "", 400, ""),
	AtPassingWeek: ofManager("passes_week|pass_week", "passes for the week", "", 10, "Not when his hand runs out."),
	AtPlayed:      ofPlayer("played|committed|commits|commit|plays|play", "is played", 100, "Before his skills."),
	AtAction: {Words: "action", Reading: "has been played and an Action may follow", Subject: aPlayer, Often: 100,
		Offered: "week", Meaning: "His manager picks at most one Action; each works once a week unless it says otherwise."},

	AtTackling:      ofTwoPlayers("tackles|tackle", "tackles", "the target", 70, "Before Star Power is compared."),
	AtTackled:       ofTwoPlayers("tackled|targeted", "is about to be tackled", "the tackler", 35, ""),
	AtRolling:       ofTwoPlayers("rolls", "has rolled for a tackle", "the target", 70, "After Dodge and responses."),
	AtRolledAgainst: ofTwoPlayers("rolled_against", "has had a tackle rolled against him", "the tackler", 35, ""),
	AtHitting:       ofTwoPlayers("hits|successful_tackle", "tackles successfully", "the player hit", 50, ""),
	AtHit:           ofTwoPlayers("hit|is_hit", "is successfully tackled", "the tackler", 25, ""),
	AtMissing:       ofTwoPlayers("misses|miss", "fails a tackle", "the target", 20, "By a miss or a fall."),
	AtTackleEnd:     ofTwoPlayers("tackle_end", "has finished a tackle", "the target", 70, ""),
	AtDowning:       ofTwoPlayers("downs", "downs an opponent", "the player downed", 40, ""),
	AtInjuring:      ofTwoPlayers("injures", "injures an opponent", "the player injured", 10, ""),
	AtDowned:        ofPlayer("downed|falls", "is downed", 30, "His own text hears of it, and he still counts as the carrier."),
	AtInjured:       ofPlayer("injured", "is injured", 7, "His own text hears of it, even if he was downed."),
	AtEjected:       ofPlayer("ejected", "is ejected", 7, "His own text hears of it, even if he was downed."),
	AtStanding:      ofPlayer("stands|stands_up", "stands up", 5, ""),

	AtPassing:      ofPlayer("passes|pass", "uses a pass", 40, ""),
	AtSprinting:    ofPlayer("sprints|sprint", "sprints", 30, "After the discard."),
	AtCheating:     ofPlayer("cheats|cheat", "takes a cheating token", 30, ""),
	AtGainingBall:  ofPlayer("gains_ball|takes_ball", "gains the ball", 35, ""),
	AtLosingBall:   ofPlayer("loses_ball|drops_ball", "loses the ball", 15, ""),
	AtGainingBlood: ofPlayer("gains_blood", "gains a blood token", 10, ""),
	AtMoved:        ofPlayer("moved|moves", "moves to another matchup", 3, ""),
	AtSubstitute:   ofPlayer("comes_on", "comes on as a substitute", 3, ""),

	AtScoreboardPhase: {Words: "scoreboard_phase", Reading: "the start of the Scoreboard phase", Often: 100,
		Meaning: "All have passed, and every player is still on the pitch."},
	AtScoreboard: ofTeam("scoreboard", "is at a matchup's Scoreboard", "", 200,
		"Tokens have been revealed, and Star Power is yet to be added up."),
	AtWinning:    ofTeam("wins|win|won", "wins a matchup", "the margin", 110, "Before payouts. A runner-up has won too."),
	AtLosing:     ofTeam("loses|loss|lose|lost", "loses a matchup", "the margin", 90, "Before payouts."),
	AtTying:      ofTeam("ties|tie", "ties a Highlight", "", 5, "Nobody wins it."),
	AtCollecting: ofTeam("collects|payout", "collects a payout", "its fans", 300, ""),

	AtGainingFans: ofManager("gains|gains_fans|scores", "gains fans", "the fans gained", 200, "Not those on contracts."),
	AtContract:    ofManager("draws_contract|gains_contract", "draws a contract", "", 50, ""),
	AtSigning:     ofManager("signs|signs_star|gains_star", "is joined by a Star", "", 70, ""),
	AtHiring:      ofManager("hires|gains_upgrade", "puts an upgrade into play", "", 100, ""),
}
