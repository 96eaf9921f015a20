package sim

import (
	"fmt"

	"github.com/augur/augur/sim/spec"
)

// commonStats locates the stats that every game has. Those kept by actor or round are the first of a run.
type commonStats struct {
	wins, scores                          StatID
	rounds, decisions                     StatID
	choices, cutOff, tied                 StatID
	margin, leadChanges, comeback         StatID
	settled, finalFlip, timeline, sources StatID
	// rules is indexed by spec.RuleID. An omitted rule has no stat and must never fire.
	rules []StatID
}

const noStat = ^StatID(0)

func (s *Schema) nextStat() StatID { return StatID(len(s.Stats)) }

func (s *Schema) declareCommon() {
	s.declareWinsAndScores()
	c := &s.common
	s.Group(Group{ID: "length", Title: "Length of a game", Chart: Histograms})
	c.rounds = s.Stat(Stat{ID: "rounds", Label: "Rounds", Counting: Total, Unit: "rounds", Headline: true})
	c.decisions = s.Stat(Stat{ID: "decisions", Label: "Decisions", Counting: Total, Unit: "decisions"})
	s.declareHealth()
	if s.Points != "" {
		s.declareSources()
		s.declareTimeline()
	}
	s.Group(Group{ID: "rule", Title: "Share of games in which each rule changed play", Usage: true})
	for _, rule := range s.ledger {
		id := noStat
		if rule.Omitted == "" {
			id = s.Stat(Stat{ID: "rule." + rule.ID, Label: rule.ID, Counting: Flag, StandIn: rule.Source == spec.Assumed})
		}
		c.rules = append(c.rules, id)
	}
}

func (s *Schema) declareWinsAndScores() {
	seats := Group{ID: "win.seat", Title: "Win rate by seat"}
	if !s.Cooperative && s.Seats > 1 {
		seats.Chart, seats.Balance, seats.Alike = Intervals, "seat", s.SeatsAlike
		if len(s.Automated) == 0 {
			seats.Note = "A shared win is split. Games that nobody wins count against every seat."
		}
	}
	s.Group(seats)
	s.common.wins = s.nextStat()
	for a := range Actor(s.Actors()) {
		if int(a) == s.Seats {
			s.Group(Group{ID: "win.automated", Title: "Win rate of the automated sides"})
		}
		side := s.Side(a)
		s.Stat(Stat{ID: "win." + side.ID, Label: side.Label, Counting: Wins, Headline: !s.Cooperative})
	}
	scores := Group{ID: "score", Title: "Final score", Unit: s.Points}
	if s.Points != "" {
		scores.Chart = Intervals
	}
	s.Group(scores)
	s.common.scores = s.nextStat()
	for a := range Actor(s.Actors()) {
		side := s.Side(a)
		s.Stat(Stat{ID: "score." + side.ID, Label: side.Label, Counting: Total, Headline: s.Points != ""})
	}
}

func (s *Schema) declareHealth() {
	c := &s.common
	s.Group(Group{ID: "health", Title: "Game health"})
	c.choices = s.Stat(Stat{ID: "choices", Label: "Legal moves per decision", Counting: Ratio, Unit: "moves"})
	c.cutOff = s.Stat(Stat{ID: "cut_off", Label: "Ended by a safety cap", Counting: Flag})
	c.tied = s.Stat(Stat{ID: "tied", Label: "Win shared, or nobody won", Counting: Flag})
	if s.Points == "" {
		return
	}
	c.comeback = s.Stat(Stat{ID: "lead.comeback", Label: "Won from last place at half-time", Counting: Rate})
	if s.FinalScoring {
		c.finalFlip = s.Stat(
			Stat{ID: "final_scoring.flipped_winner", Label: "The winner trailed before the final awards",
				Counting: Rate, Finding: "In {value} of games the winner trailed before the final awards."})
	}
	s.Group(Group{ID: "lead", Title: "The race for the lead", Chart: Histograms,
		Note: "The lead is read at the end of each round and after the final awards."})
	c.margin = s.Stat(Stat{ID: "margin", Label: "Margin between first and second", Counting: Total, Unit: s.Points})
	c.leadChanges = s.Stat(Stat{ID: "lead.changes", Label: "Lead changes", Counting: Total, Unit: "changes"})
	c.settled = s.Stat(Stat{ID: "lead.settled_round", Label: "Round from which the winner led to the end",
		Counting: Mean, Unit: "rounds"})
}

func (s *Schema) earners(source SourceInfo) ActorSet {
	if source.Earners == 0 {
		return FirstActors(s.Seats)
	}
	return source.Earners
}

// declareSources declares the seats' sources, then each automated side's; recordSources keeps that order.
func (s *Schema) declareSources() {
	s.common.sources = s.nextStat()
	if len(s.Sources) < 2 {
		return
	}
	declare := func(prefix, who string, actors ActorSet) {
		s.Group(Group{ID: prefix, Title: fmt.Sprintf("Where %s's %s come from", who, s.Points), Unit: s.Points,
			Chart: Intervals})
		for _, source := range s.Sources {
			if s.earners(source)&actors != 0 {
				s.Stat(Stat{ID: prefix + "." + source.ID, Label: source.Label, Counting: Mean})
			}
		}
	}
	declare(spec.ID(s.Points), "a player", FirstActors(s.Seats))
	for i, side := range s.Automated {
		declare(spec.ID(s.Points)+"."+side.ID, side.Label, Only(Actor(s.Seats+i)))
	}
}

func (s *Schema) declareTimeline() {
	s.common.timeline = s.nextStat()
	if s.ChartRounds == 0 {
		return
	}
	s.Group(Group{ID: "score.round", Title: "Score at the end of each round", Unit: s.Points, Chart: Timeline, Axis: "Round",
		Marks: s.ChartMarks, Note: "Each round counts the games that reached it, before any final awards."})
	for round := 1; round <= s.ChartRounds; round++ {
		for a := range Actor(s.Actors()) {
			side := s.Side(a)
			s.Stat(Stat{ID: fmt.Sprintf("score.round.%d.%s", round, side.ID),
				Label: fmt.Sprintf("%s, round %d", side.Label, round), Counting: Mean, Series: side.Label, Step: round})
		}
	}
}
