package sim

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Setup is what the simulator must know of a scenario to declare the stats that every game has.
type Setup struct {
	Seats int
	// Automated lists the sides that score without a bot. They are the actors after the seats.
	Automated []Side
	// Cooperative means that the seats win or lose together. Their side's score is the lowest seat's.
	Cooperative bool
	// SeatsAlike says that luck alone deals what tells seats apart, such as sides and who starts. Equal bots then
	// win equally often in every seat, whatever the rules, so no verdict is given on the seats.
	SeatsAlike bool
	// Points is what scores are counted in, such as "fans". Leave it empty if there is no running score.
	Points string
	// Sources lists where points come from, indexed by [ScoreSource].
	Sources []SourceInfo
	// ChartRounds is how many rounds the timeline of scores covers, and ChartMarks the lines across it.
	ChartRounds int
	ChartMarks  []Mark
	// FinalScoring says that the game has end-of-game awards, announced with [Recorder.FinalScoring].
	FinalScoring bool
	// Facts is indexed by [Fact].
	Facts []FactInfo
	// Cards is the scenario's compiled card text, in a game that uses package cards.
	Cards CardText
}

// CardText is what the simulator asks of compiled card text.
type CardText interface {
	// HouseRules returns the lines that follow the game's own in the ledger.
	HouseRules() []spec.Rule
	// Reading says a cell or a parameter in plain English, or returns "" if it was not compiled.
	Reading(id string) string
}

// Side is an automated side, such as {"rose", "Black Rose"}.
type Side struct{ ID, Label string }

// ScoreSource is an index into [Setup.Sources].
type ScoreSource uint8

// SourceInfo declares a source of points. Its stat is "POINTS.ID" for the seats and "POINTS.SIDE.ID" for
// an automated side, where POINTS is [Setup.Points] in snake_case.
type SourceInfo struct {
	ID, Label string
	// Earners are those who can score from it. If it is empty, they are the seats.
	Earners ActorSet
}

// Schema describes a compiled scenario to the runner, the bots and the reports.
type Schema struct {
	Setup
	Groups []Group
	Stats  []Stat
	// StandIns names the invented parts that this scenario plays with, such as "the 17 Action Cards".
	// Every output opens with them.
	StandIns []string
	// Dormant lists the rules that are not in play in this scenario.
	Dormant spec.Dormant
	// Idle lists what makes no difference to this scenario. What it assumes is neither counted nor varied.
	Idle spec.Idle

	ledger []spec.Rule
	common commonStats
}

// NewSchema returns a schema with the stats that every game has: wins and scores by actor, rounds,
// decisions, cut-offs, rules, points by source and round, and the measures of game health.
func NewSchema(sheet *spec.Sheet, setup Setup) *Schema {
	if setup.Seats < 1 || setup.Seats > MaxSeats || setup.Seats+len(setup.Automated) > MaxActors ||
		len(setup.Facts) > maxFacts {
		panic("sim: too many or too few seats, sides or facts")
	}
	s := &Schema{Setup: setup, ledger: sheet.Rules}
	if setup.Cards != nil {
		s.ledger = slices.Concat(sheet.Rules, setup.Cards.HouseRules())
	}
	s.declareCommon()
	return s
}

// Ledger returns the game's rules and then the scenario's house rules, indexed by [spec.RuleID].
func (s *Schema) Ledger() []spec.Rule { return s.ledger }

// Group starts a group. The stats declared next belong to it.
func (s *Schema) Group(g Group) { s.Groups = append(s.Groups, g) }

// Stat declares a stat in the latest group.
func (s *Schema) Stat(stat Stat) StatID {
	stat.Group = s.Groups[len(s.Groups)-1].ID
	s.Stats = append(s.Stats, stat)
	return StatID(len(s.Stats) - 1)
}

// Find returns the stat with an ID. Games use it to adjust a common stat, such as its Headline.
func (s *Schema) Find(id string) (StatID, bool) {
	i := slices.IndexFunc(s.Stats, func(stat Stat) bool { return stat.ID == id })
	return StatID(i), i >= 0
}

// Assumptions returns those of a scenario's assumed values that are not [Schema.Idle].
func (s *Schema) Assumptions(scenario *spec.Scenario) []spec.Entry {
	return slices.DeleteFunc(scenario.Assumptions(), func(e spec.Entry) bool { return slices.Contains(s.Idle, e.Owner()) })
}

// WinStat returns the stat of an actor's wins.
func (s *Schema) WinStat(a Actor) StatID { return s.common.wins + StatID(a) }

// Actors returns the number of seats and automated sides.
func (s *Schema) Actors() int { return s.Seats + len(s.Automated) }

// Side names an actor, such as {"seat.1", "Seat 1"}.
func (s *Schema) Side(a Actor) Side {
	if int(a) < s.Seats {
		return Side{fmt.Sprintf("seat.%d", a+1), fmt.Sprintf("Seat %d", a+1)}
	}
	return s.Automated[int(a)-s.Seats]
}
