package result

import "github.com/augur/augur/sim/stats"

// TournamentKind is the kind of "tournament". Its Games count deals, each played in every rotation, and
// its Policies name the entrants.
const TournamentKind Kind = "tournament"

// Standings is the part of "tournament".
type Standings struct {
	Verdicts []Matchup `json:"verdicts"`
	// Ranking names the entrants by verdicts won less verdicts lost, then by win rate, best first.
	Ranking []string `json:"ranking"`
	// Cycles lists rings of entrants in which each is better than the next, and the last than the first.
	Cycles  [][]string `json:"cycles"`
	Contest Contest    `json:"contest"`
}

// Seating is the way in which two entrants meet.
type Seating string

// The seatings.
const (
	HeadToHead Seating = "head_to_head" // two seats: each takes each
	Alone      Seating = "alone"        // more seats: each plays alone against a table of the other
	WholeTable Seating = "whole_table"  // a co-operative game: each plays every seat
)

// Contest says how a tournament was played and judged.
type Contest struct {
	Seating Seating `json:"seating"`
	// Margin is the difference in win rate within which two entrants are equal.
	Margin Number `json:"margin"`
	// Sequential says that each pair stopped at its verdict, and Looks how many chances to stop it had.
	Sequential bool `json:"sequential"`
	Looks      int  `json:"looks"`
	// Played counts the games of all rotations.
	Played int64 `json:"played"`
}

// Matchup is the meeting of two entrants.
type Matchup struct {
	A string `json:"a"`
	B string `json:"b"`
	// Verdict is said of A, and Text says it in a sentence.
	Verdict stats.Verdict `json:"verdict"`
	Text    string        `json:"text"`
	Deals   int64         `json:"deals"`
	// WinA and WinB are the two win rates. Difference is A minus B, with the interval that decided the
	// verdict, which is corrected for the number of pairs and looks.
	WinA       Interval `json:"win_a"`
	WinB       Interval `json:"win_b"`
	Difference Interval `json:"difference"`
	// Mixed is A minus B at the mixed tables, if there are any, and is corrected likewise.
	Mixed *Interval `json:"mixed,omitempty"`
	// CutOff says that an undecided verdict waits on games that a safety cap ended, and not on more games.
	CutOff bool `json:"cut_off,omitempty"`
}
