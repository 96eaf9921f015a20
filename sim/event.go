package sim

import (
	"fmt"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Event is one line of a replay.
type Event struct {
	Round int    `json:"round"`
	Kind  string `json:"event"`
	Text  string `json:"text"`
	// Actor is set for "move" and "score".
	Actor string `json:"actor,omitempty"`
	// Points is set for "score".
	Points int `json:"points,omitempty"`
	// ID is the ledger id of a "rule", or the source of a "score".
	ID string `json:"id,omitempty"`
	// Reason says why a bot chose a "move".
	Reason string `json:"reason,omitempty"`
	// Scores and Winners are set for "end".
	Scores  map[string]int `json:"scores,omitzero"`
	Winners []string       `json:"winners,omitzero"`
}

// Narrating reports whether this game is a replay. Check it before calling Say, whose arguments allocate.
func (r *Recorder) Narrating() bool { return r != nil && r.narrating }

// Say adds an event to a replay. The kind is a snake_case word, such as "roll"; "board" keeps its lines
// and spacing. The kinds "move", "score", "rule", "final_scoring" and "end" are the simulator's own.
func (r *Recorder) Say(kind, format string, args ...any) {
	if r.Narrating() {
		r.tell(Event{Kind: kind, Text: fmt.Sprintf(format, args...)})
	}
}

// SayMove adds a bot's move to a replay. The runner calls it.
func (r *Recorder) SayMove(seat Actor, text, reason string) {
	side := r.schema.Side(seat)
	r.tell(Event{Kind: "move", Actor: side.ID, Text: side.Label + " " + text, Reason: reason})
}

// Events returns the replay so far. It holds until the next Reset.
func (r *Recorder) Events() []Event { return r.events }

func (r *Recorder) tell(e Event) {
	e.Round = r.round
	r.events = append(r.events, e)
}

// Inlined, this would put cold code into every rule of every game.
//
//go:noinline
func (r *Recorder) tellRule(rule spec.RuleID) {
	entry := r.schema.ledger[rule]
	r.tell(Event{Kind: "rule", ID: entry.ID, Text: entry.Text})
}

// PartOfRule is [Recorder.Rule] in a replay, with the words for the one part of the rule that has fired.
func (r *Recorder) PartOfRule(rule spec.RuleID, text string) {
	if r.Rule(rule); r.Narrating() {
		r.events[len(r.events)-1].Text = text
	}
}

func (r *Recorder) tellScore(actor Actor, points int, source ScoreSource) {
	side := r.schema.Side(actor)
	e := Event{Kind: "score", Actor: side.ID, Points: points, Text: fmt.Sprintf("%s scores %+d", side.Label, points)}
	if int(source) < len(r.schema.Sources) {
		info := r.schema.Sources[source]
		e.ID = info.ID
		e.Text += " (" + info.Label + ")"
	}
	e.Text += fmt.Sprintf(", now %d", r.race.scores[actor])
	r.tell(e)
}

func (r *Recorder) tellEnd(outcome *Outcome) {
	e := Event{Kind: "end", Scores: map[string]int{}, Winners: []string{}}
	var scores, winners []string
	for a := range Actor(r.schema.Actors()) {
		side := r.schema.Side(a)
		e.Scores[side.ID] = int(outcome.Scores[a])
		scores = append(scores, fmt.Sprintf("%s %d", side.Label, outcome.Scores[a]))
		if outcome.Wins[a] > 0 {
			e.Winners = append(e.Winners, side.ID)
			winners = append(winners, side.Label)
		}
	}
	e.Text = "Nobody wins"
	if len(winners) > 0 {
		e.Text = "Won by " + strings.Join(winners, ", ")
	}
	if outcome.CutOff {
		e.Text = "Cut off by a safety cap. " + e.Text
	}
	e.Text += ". Scores: " + strings.Join(scores, ", ")
	r.tell(e)
}
