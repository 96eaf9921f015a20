package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Position is all that changes in a season. It is flat, so one assignment copies it.
type Position struct {
	Pitch
	Managers [content.MaxManagers]Manager
	Agenda   kit.Agenda[Step, [64]Step]
	Tackle   Tackle
	Result   Result
	// equipped holds the managers who have gained an upgrade for each moment.
	equipped [content.Moments]sim.ActorSet

	Decks [deckCount]DraftDeck
	// Offer holds the cards that a manager has drawn to draft from.
	Offer     DraftPile
	TokenPool content.TokenPool
	// Boxed holds the players that Freebooters have replaced.
	Boxed kit.Pile[content.CardID, [255]content.CardID]

	// These decks are drawn from at random, so their order hides nothing.
	highlights                     content.HighlightDeck
	tournaments                    content.TournamentDeck
	headlines                      content.HeadlineDeck
	tournamentsLeft, headlinesLeft int
	// contractHolders lists who drew each token in play. What they are worth is settled at the reveal.
	contractHolders kit.Pile[Seat, [content.MaxContracts]Seat]

	// TacklesOn counts the season's tackles, by the seat of the tackler and then of the target.
	TacklesOn [content.MaxManagers][content.MaxManagers]uint16

	Luck      Streams
	TextState cards.State
	Week      int
	// opener was the first manager in week 1.
	opener, first, active, winner Seat
	Over, wasCutOff               bool
}

// Pitch is all that is swept away each week.
type Pitch struct {
	Players         [MaxPlayers]Player
	Matchups        [board.MaxMatchups]Matchup
	Open            board.Matchups
	OnPitch, Downed Squad
	// These cover all who have entered this week, and spare most searches for an ability.
	abilitiesFielded content.Abilities
	guardsFielded    Squad
	// hitBy holds the opponents whom each player has tackled successfully, and the guards who took those hits.
	hitBy [MaxPlayers]Squad
	// zonesOpenTo holds the places where each team is, or could be.
	zonesOpenTo [content.MaxManagers]board.Places
	// ToPlay is how many more players each manager may commit: none once he has passed.
	ToPlay [content.MaxManagers]int
	// Tokens lists the cheating tokens in the order that they left the pool.
	Tokens kit.Pile[Token, [content.MaxTokens]Token]
	// cheaters have a face-down token. revealed holds the tokens that are face up and not yet counted.
	cheaters   Squad
	revealed   tokenSet
	Headline   content.Headline
	BloodTaken int
	stepsTaken int

	// The rest is kept for card text. withText holds the players who have any.
	Boosts                        Boosts
	withText                      Squad
	passed, playsAgain, goesFirst sim.ActorSet
	wins, losses                  [content.MaxManagers]uint8
	unannouncedFans               [content.MaxManagers]int16
	scoring                       bool
}

// Player is a card on the pitch.
type Player struct {
	// Abilities is empty while he is downed.
	Abilities content.Abilities
	// TokenPower is the Star Power of his revealed tokens.
	TokenPower                 int16
	Card                       content.CardID
	Place                      board.Place
	power, Blood, HiddenTokens uint8
	// sprints is set if the skill set that he was played with has a sprint icon.
	sprints bool
}

// Matchup is a Highlight or the Tournament, with all that is at it.
type Matchup struct {
	Players Squad
	// Holders has the team in each zone of a Highlight, or NoSeat.
	Holders [board.Zones]Seat
	Card    content.MatchupCardID
	Ball    content.BallID
	Carrier PlayerID
}

// Manager is what one seat owns.
type Manager struct {
	// Deck is drawn from at random, after the new Stars of DeckTop.
	Deck, Discards, DeckTop CardPile
	// Shown holds the cards of the Hand that everyone saw go in.
	Hand, Shown content.Slots
	Shuffles    sim.Rand

	// These two make the improvement pile, which only he has seen.
	NewUpgrades, NewStars DraftPile

	// Upgrades lists all that he has gained, and Held those that he has not discarded.
	Upgrades             kit.Pile[content.UpgradeID, [content.MaxUpgrades]content.UpgradeID]
	Held, used, withText upgradeSet
	appliesAt            [content.Moments]upgradeSet
	Perks                Perks

	Fans, Contracts, Stars, improvements int
	Team                                 content.TeamID
	StarDeck                             DeckID
	// fielded counts his players this week.
	fielded uint8
}

// Streams is a season's luck, but for that of the managers' decks.
type Streams struct{ spike, highlights, balls, dice, tokens, contracts sim.Rand }
