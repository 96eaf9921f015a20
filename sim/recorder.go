package sim

import "github.com/augur/augur/sim/spec"

// Cell is what one game gives one stat: a numerator and a denominator, each within ±[MaxCell].
type Cell struct{ Num, Den int32 }

// MaxCell bounds a cell, so that a batch's sums of squares fit in 64 bits.
const MaxCell = 1 << 23

// Observation is one value of a [Mean], kept for its histogram.
type Observation struct {
	Stat  StatID
	Value int32
}

// Row is the record of one game.
type Row struct {
	// Cells is indexed by [StatID].
	Cells        []Cell
	Observations []Observation
}

// Recorder turns a game into a [Row] and, for a replay, into events. A nil Recorder records nothing,
// so a game calls these methods without checking.
type Recorder struct {
	row       Row
	blank     []Cell
	schema    *Schema
	ruleStats []StatID
	race      race
	round     int

	narrating bool
	events    []Event
}

// Count records one trial of a [Rate].
func (r *Recorder) Count(stat StatID, hit bool) {
	if r == nil {
		return
	}
	cell := &r.row.Cells[stat]
	cell.Den++
	if hit {
		cell.Num++
	}
}

// Fraction adds to both parts of a [Rate] or a [Ratio].
func (r *Recorder) Fraction(stat StatID, num, den int) {
	if r == nil {
		return
	}
	cell := &r.row.Cells[stat]
	cell.Num += int32(num)
	cell.Den += int32(den)
}

// Win records one trial of a [Wins] stat, with a share from [Outcome.Wins].
func (r *Recorder) Win(stat StatID, share uint8) { r.Fraction(stat, int(share), 1) }

// Mark sets a [Flag].
func (r *Recorder) Mark(stat StatID) {
	if r != nil {
		r.row.Cells[stat].Num = 1
	}
}

// Add adds to a [Total].
func (r *Recorder) Add(stat StatID, amount int) {
	if r != nil {
		r.row.Cells[stat].Num += int32(amount)
	}
}

// Observe records one value of a [Mean].
func (r *Recorder) Observe(stat StatID, value int) {
	if r == nil {
		return
	}
	cell := &r.row.Cells[stat]
	cell.Num += int32(value)
	cell.Den++
	r.row.Observations = append(r.row.Observations, Observation{stat, int32(value)})
}

// Rule records that a rule of the ledger changed the game.
func (r *Recorder) Rule(rule spec.RuleID) {
	if r == nil {
		return
	}
	r.row.Cells[r.ruleStats[rule]].Num = 1
	if r.narrating {
		r.tellRule(rule)
	}
}

// Fired reports whether a rule has fired in this game. The recorder must not be nil.
func (r *Recorder) Fired(rule spec.RuleID) bool {
	return r.row.Cells[r.ruleStats[rule]].Num != 0
}

// Score records a change of score. An actor's changes must add up to its final score.
func (r *Recorder) Score(actor Actor, points int, source ScoreSource) {
	if r != nil && points != 0 && (r.race.scored || r.narrating) {
		r.score(actor, points, source)
	}
}

func (r *Recorder) score(actor Actor, points int, source ScoreSource) {
	r.race.scores[actor] += int32(points)
	r.race.bySource[source][actor] += int32(points)
	if r.narrating {
		r.tellScore(actor, points, source)
	}
}

// StartRound ends the round in progress and begins the next. Set-up is round 0.
func (r *Recorder) StartRound() {
	if r != nil {
		if r.race.open {
			r.closeRound()
		}
		r.round++
		r.race.open = r.race.scored
	}
}

// FinalScoring ends the last round and announces the end-of-game awards.
func (r *Recorder) FinalScoring() {
	if r == nil {
		return
	}
	if r.race.open {
		r.closeRound()
	}
	r.race.beforeAwards, _ = r.standings()
	if r.narrating {
		r.tell(Event{Kind: "final_scoring", Text: "Final scoring"})
	}
}

// NewRecorder returns a recorder that is ready for a game. One that narrates also keeps events.
func NewRecorder(schema *Schema, narrating bool) *Recorder {
	r := &Recorder{schema: schema, ruleStats: schema.common.rules, narrating: narrating,
		blank: make([]Cell, len(schema.Stats))}
	for i, stat := range schema.Stats {
		if stat.Counting == Flag || stat.Counting == Total {
			r.blank[i].Den = 1
		}
	}
	r.row.Cells = make([]Cell, len(r.blank))
	r.race.scored = schema.Points != ""
	r.race.bySource = make([][MaxActors]int32, max(1, len(schema.Sources)))
	r.Reset()
	return r
}

// Reset readies the recorder for the next game. The runner calls it.
func (r *Recorder) Reset() {
	copy(r.row.Cells, r.blank)
	r.row.Observations = r.row.Observations[:0]
	r.round = 0
	r.events = r.events[:0]
	if r.race.scored || r.narrating {
		r.race.reset()
	}
}

// Finish records the stats that every game has. The runner calls it, with the number of decisions and
// of legal moves among them.
func (r *Recorder) Finish(outcome *Outcome, decisions, choices int) {
	s, c, cells := r.schema, &r.schema.common, r.row.Cells
	won, whole := 0, false
	for a := range s.Actors() {
		share := outcome.Wins[a]
		cells[int(c.wins)+a] = Cell{int32(share), 1}
		cells[int(c.scores)+a].Num = outcome.Scores[a]
		won += int(share)
		whole = whole || share == WholeWin
	}
	cells[c.rounds].Num = outcome.Rounds
	cells[c.decisions].Num = int32(decisions)
	cells[c.choices] = Cell{int32(choices), int32(decisions)}
	if outcome.CutOff {
		cells[c.cutOff].Num = 1
	}
	// When the table loses a co-operative game, it is no tie that two enemies beat it.
	if !whole && (won == 0 || !s.Cooperative) {
		cells[c.tied].Num = 1
	}
	if r.race.scored {
		r.finishRace(outcome)
	}
	if r.narrating {
		r.tellEnd(outcome)
	}
}

// Row returns the record of the game. It holds until the next Reset.
func (r *Recorder) Row() *Row { return &r.row }
