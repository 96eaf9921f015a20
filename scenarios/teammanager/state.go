package teammanager

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// What the state has room for. Compile refuses more.
const (
	maxManagers        = 4
	maxStartingPlayers = 24
	maxStars           = 40
	maxCards           = 256
	maxStaff           = 52
	maxTeamUpgrades    = 12
	maxHighlightCards  = 128
	maxTournamentCards = 16
	maxHeadlineCards   = 48
	maxTokens          = 64
	maxBalls           = 32
	maxContracts       = 64
	maxPrintedPower    = 12
	// playersPerWeek is how many players a manager can field in a week; an endless run of substitutes is cut off there.
	playersPerWeek = 16
	pitchRoom      = maxManagers * playersPerWeek
)

type (
	highlightPile  = kit.Pile[uint8, [maxHighlightCards]uint8]
	tournamentPile = kit.Pile[uint8, [maxTournamentCards]uint8]
	headlinePile   = kit.Pile[uint8, [maxHeadlineCards]uint8]
	tokenPool      = kit.Pile[uint8, [maxTokens]uint8]
	ballPile       = kit.Pile[uint8, [maxBalls]uint8]
	cardPile       = kit.Pile[cardID, [allSlots]cardID]
	// improvementPile has room for two drafts from each payout of a week.
	improvementPile = kit.Pile[uint8, [48]uint8]
	starPile        = kit.Pile[cardID, [48]cardID]
)

type player struct {
	// abilities is empty while he is downed.
	abilities ability
	// force is what he and any ball that he holds are expected to add to his team's total, and loss what a hit
	// would take off that, in eighths.
	force uint16
	loss  int16
	// tokenPower is the Star Power of his revealed tokens.
	tokenPower uint16
	card       cardID
	place      place
	// power is his current Star Power, without tokens or the ball.
	power               uint8
	blood, hiddenTokens uint8
	// elusive is what a Headline adds to his Star Power when he is tackled.
	elusive uint8
}

type matchup struct {
	players squad
	// tokens has every cheating token that is here, and may have some that have gone.
	tokens tokenSet
	// The facts read the fields from here to stakes, which reweigh and its like keep up to date.
	// forces sums each team's players, and any stubbornness, which is what an upgrade adds for having one downed.
	forces       [maxManagers]int
	stubbornness [maxManagers]uint16
	// presence is the chance that each team still has a player here once the whistles blow.
	presence [maxManagers]uint16
	// cheapestGuard is the least loss of each team's standing guards.
	cheapestGuard [maxManagers]int16
	// ballWorth is the margin that holding the ball adds, and passWorth what a pass that moves it is expected to.
	ballWorth, passWorth int
	stakes               stakes
	// abilities holds all that any player here has had this week, so that most triggers are ruled out at once.
	abilities   ability
	venue, ball uint8
	carrier     playerID
}

type manager struct {
	// The deck's order is settled as it is drawn, except for the new Stars on its top.
	deck, discards cardPile
	deckTop        starPile
	// shown holds the cards in hand that everyone saw go in.
	hand, shown hand
	shuffles    sim.Rand

	// gains holds the week's new upgrades and Stars, which only he has seen.
	gains [2]improvementPile

	// The sets below have a bit for each item of upgrades.
	upgrades   kit.Pile[upgradeID, [maxStaff + maxTeamUpgrades]upgradeID]
	held, used uint64
	appliesAt  [moments]uint64
	perks      perks

	fans                           int32
	team, fielded                  uint8
	starDeck                       deckID
	contracts, stars, improvements uint8
}

// pitch is all that is swept away each week.
type pitch struct {
	players         [pitchRoom]player
	matchups        [maxMatchups]matchup
	onPitch, downed squad
	// zones holds the Highlights' zones that each team has taken, and evenZones those of the cards whose two pay the same.
	zones     [maxManagers]placeSet
	evenZones placeSet
	// toPlay is how many more players each manager may commit: none once he has passed.
	toPlay [maxManagers]uint8
	// winFans is what each manager's upgrades and the Headline add to a win, in hundredths.
	winFans [maxManagers]int
	// guardians holds the players with Guard, whether or not they stand.
	guardians  squad
	tokens     kit.Pile[token, [maxTokens]token]
	headline   headline
	open       matchupSet
	bloodTaken uint8
	stepsTaken int32
}

// position is all that changes in a season. It is flat, so one assignment copies it.
type position struct {
	pitch
	managers [maxManagers]manager
	pending  agenda
	// stubborn holds the teams that are stronger for having a downed player.
	stubborn squad
	// equipped holds the managers who have had an upgrade for each moment.
	equipped [moments]sim.ActorSet
	tackle   attempt
	result   result

	decks  [deckCount]draftDeck
	offer  improvementPile
	supply tokenPool
	// boxed holds the players that Freebooters have replaced.
	boxed kit.Pile[cardID, [255]cardID]

	// These piles are settled as they are drawn, so they hide nothing.
	highlights                     highlightPile
	tournaments                    tournamentPile
	headlines                      headlinePile
	tournamentsLeft, headlinesLeft uint8
	// contractHolders lists who drew each token in play. What they are worth is settled at the reveal.
	contractHolders kit.Pile[seat, [maxContracts]seat]

	luck                  streams
	week                  uint8
	stage                 stage
	opener, first, active seat
	winner                seat
	over, cutOff          bool
}

type streams struct{ spike, highlights, balls, dice, tokens, contracts sim.Rand }

const (
	teamStream sim.Purpose = iota
	openerStream
	spikeStream
	highlightStream
	ballStream
	diceStream
	tokenStream
	contractStream
	redealStream
	// There is one of these for each manager,
	shuffleStreams
	// and one of these for each deck of Stars or upgrades.
	deckStreams = shuffleStreams + maxManagers
)

type state struct {
	position
	record
	rules *rules
	// cards is the rules' list, padded so that any id is within it.
	cards *[maxCards]playerCard
	view  view
	moves moveList
}

// These wrap the index, which is quicker than the check that it would otherwise need.
func (s *state) player(p playerID) *player    { return &s.players[p%pitchRoom] }
func (s *state) manager(who seat) *manager    { return &s.managers[who%maxManagers] }
func (s *state) matchup(m matchupID) *matchup { return &s.matchups[m%maxMatchups] }
func (s *state) card(id cardID) *playerCard   { return &s.cards[id] }

func (s *state) seedStreams(luck sim.Luck) {
	s.luck = streams{luck.Stream(spikeStream), luck.Stream(highlightStream), luck.Stream(ballStream),
		luck.Stream(diceStream), luck.Stream(tokenStream), luck.Stream(contractStream)}
	for who := range seat(s.rules.managers) {
		s.manager(who).shuffles = luck.Stream(shuffleStreams + sim.Purpose(who))
	}
}

// Outcome counts each face-down contract at the mean of the pool, or a search would take a fan before one.
func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(s.week), CutOff: s.cutOff}
	for who := range seat(s.rules.managers) {
		m := s.manager(who)
		o.Scores[who] = m.fans + int32(int(m.contracts)*s.rules.meanContract*kit.OneIf(!s.over))
	}
	if s.winner != noSeat {
		o.Split(sim.Only(s.winner))
	}
	return o
}

func (s *state) CopyFrom(other sim.State) {
	s.position = other.(*state).position
	s.recordWith(nil)
}

// left returns the seat n places clockwise from another.
func (s *state) left(of seat, n int) seat {
	next := int(of) + n - s.rules.managers
	return seat(next + ifNegative(next, s.rules.managers))
}

// inTurnOrder renumbers a set of seats, so that each is so many places left of the first manager.
func (s *state) inTurnOrder(seats sim.ActorSet) sim.ActorSet {
	return (seats | seats<<s.rules.managers) >> s.first & sim.FirstActors(s.rules.managers)
}

// score changes a manager's fans, which never go below 0.
func (s *state) score(who seat, fans int, source sim.ScoreSource) {
	m := s.manager(who)
	fans = max(fans, -int(m.fans))
	m.fans += int32(fans)
	s.rec.Score(who, fans, source)
}
