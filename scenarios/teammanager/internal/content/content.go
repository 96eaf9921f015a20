package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// What a position has room for. Compile refuses more.
const (
	MaxManagers = 4
	// MaxRoster is every player that a team can come by, and MaxUpgrades every upgrade.
	MaxRoster    = maxStartingPlayers + maxStars
	MaxUpgrades  = maxStaff + maxTeamUpgrades
	MaxTokens    = 64
	MaxContracts = 64

	maxStartingPlayers = 24
	maxStars           = 40
	maxStaff           = 52
	maxTeamUpgrades    = 12
	maxHighlights      = 128
	maxTournaments     = 16
	maxHeadlines       = 48
	maxBalls           = 32
)

type (
	// HighlightDeck is drawn from at random, as are the piles below.
	HighlightDeck = kit.Pile[MatchupCardID, [maxHighlights]MatchupCardID]
	// TournamentDeck holds the Tournaments of the Spike! deck.
	TournamentDeck = kit.Pile[MatchupCardID, [maxTournaments]MatchupCardID]
	// HeadlineDeck holds its Headlines.
	HeadlineDeck = kit.Pile[HeadlineID, [maxHeadlines]HeadlineID]
	// TokenPool holds cheating tokens.
	TokenPool = kit.Pile[TokenKindID, [MaxTokens]TokenKindID]
	// BallPool holds enchanted balls.
	BallPool = kit.Pile[BallID, [maxBalls]BallID]
)

// Content is a compiled scenario. It never changes.
type Content struct {
	Managers, HandSize int
	Seating            kit.Seating
	Teams              []Team

	// Players holds the Starting Players and then the Stars. StarDecks is indexed by league.
	Players   []PlayerCard
	StarDecks [][]CardID
	// Upgrades holds the Staff Upgrades and then the Team Upgrades.
	Upgrades  []UpgradeCard
	StaffDeck []UpgradeID

	// The Spike! deck holds so many Tournaments and Headlines. The Final takes any week that is left.
	Weeks, TournamentWeeks, HeadlineWeeks int
	// Under Scheduling Limitations a Tournament takes the place of one of the HighlightsDealt.
	HighlightsDealt                                int
	ShortSeason, LongSeason, SchedulingLimitations bool
	MatchupCards                                   []MatchupCard
	HighlightDeck                                  HighlightDeck
	TournamentDeck                                 TournamentDeck
	Final                                          MatchupCardID
	Headlines                                      []HeadlineCard
	HeadlineDeck                                   HeadlineDeck

	Die        [DieFaces]Face
	AssumedDie bool
	TokenKinds []TokenKind
	TokenPool  TokenPool
	// Balls starts with the plain ball. BallPool is empty unless enchanted balls are played.
	Balls       []Ball
	BallPool    BallPool
	BloodTokens int
	Contracts   Contracts

	// Seat 1 starts with these.
	BonusContracts, BonusFans int

	// Code is the card text besides the printed sentences, and Origins has the kind of each of its cards.
	Code    *cards.Code
	Origins []Origin
	// slashes holds, by cell, the first of the two cards that a payout with a choice is compiled into.
	slashes map[string]cards.CardID
	// Typed is set if it does more than pay fans at the season's end, which is all that the built-in cards' does.
	Typed bool
	// FirstStar is the first row of the Stars in Players.
	FirstStar int

	InPlay InPlay
}

type compiler struct {
	*Content
	scenario *spec.Scenario
	problems spec.Problems
	text     *cards.Compiler
}

// Compile reads a scenario, or reports what is wrong with it.
func Compile(scenario *spec.Scenario) (*Content, error) {
	c := &compiler{scenario: scenario, Content: &Content{
		slashes:        map[string]cards.CardID{},
		Managers:       scenario.Get(paramPlayers).Int(),
		HandSize:       scenario.Get(paramHandSize).Int(),
		BloodTokens:    scenario.Get(paramBloodTokens).Int(),
		BonusContracts: scenario.Get(paramBonusContracts).Int(),
		BonusFans:      scenario.Get(paramBonusFans).Int(),

		ShortSeason:           scenario.Get(paramShortSeason).Bool(),
		LongSeason:            scenario.Get(paramLongSeason).Bool(),
		SchedulingLimitations: scenario.Get(paramScheduling).Bool(),
	}}
	c.text = cards.NewCompiler(language, c.Managers, &c.problems)
	c.compileTeams()
	c.compileStars()
	c.compileUpgrades()
	c.checkSeasonLength()
	c.compileSpikeDeck()
	c.compileHighlights()
	c.compileDie()
	c.compileTokens()
	c.compileBalls()
	c.compileContracts()
	c.finishText()
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	for i := range c.Teams {
		c.numberSlots(&c.Teams[i])
	}
	c.listWhatIsInPlay()
	return c.Content, nil
}

func fromExpansion(row spec.Row) bool { return row.Get("set").Index() == setSuddenDeath }

// inSet reports whether a row's set is played in this scenario.
func (c *compiler) inSet(row spec.Row) bool {
	return row.Get("set").Index() == setCore || fromExpansion(row) == c.scenario.Get(paramExpansion).Bool()
}

// addCopies appends a row's copies to a deck, or notes that they do not fit.
func addCopies[T any](c *compiler, deck []T, item T, row spec.Row, limit int, deckName string) []T {
	copies := row.Get("copies")
	if size := len(deck) + copies.Int(); size > limit {
		c.problems.Add(copies.Where, "with %s, %s would hold %d; the game can hold %d, so lower some copies",
			row.Name, deckName, size, limit)
		return deck
	}
	return append(deck, slices.Repeat([]T{item}, copies.Int())...)
}

func fill[T comparable, A kit.Slots[T]](pile *kit.Pile[T, A], items []T) {
	for _, item := range items {
		pile.Push(item)
	}
}

// whereIs locates a table that as a whole is at fault.
func (c *compiler) whereIs(table *spec.Table) spec.Where {
	if rows := c.scenario.Rows(table); len(rows) > 0 {
		return spec.Where{File: rows[0].Where.File, Line: rows[0].Where.Line, Field: "copies"}
	}
	return spec.Where{Field: table.Name}
}

// refuseSharedIDs keeps apart the ids of two tables that name the values of one fact.
func (c *compiler) refuseSharedIDs(first, second *spec.Table) {
	taken := c.scenario.Rows(first).IDs()
	for _, row := range c.scenario.Rows(second) {
		if slices.Contains(taken, row.ID) {
			c.problems.Add(row.Where, "%q is also an id in %s; give each card its own", row.ID, first.Name)
		}
	}
}

// Counted returns a number of things, such as "1 Star" or "2 Stars".
func Counted(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return fmt.Sprintf("%d %ss", n, thing)
}
