// Package runner plays jobs on a pool of workers. A job's totals are integers that cover games with no
// gaps, so they are the same however the work was divided.
package runner

import (
	"context"
	"errors"
	"fmt"

	"github.com/augur/augur/sim"
)

// MaxGames is the highest game number. With cells within [sim.MaxCell], no tally can overflow below it.
const MaxGames = 100_000_000_000

// ErrInterrupted comes with the totals of the games that were finished before a job was cancelled.
var ErrInterrupted = errors.New("interrupted")

// Player plays jobs. A command is a sequence of jobs that depends only on its input and on earlier
// totals, so a Player that stores totals can resume, shard and merge any command.
type Player interface {
	// Play returns totals that the caller owns.
	Play(ctx context.Context, job Job) (*Totals, error)
}

// Arm is a compiled scenario with a policy for each seat.
type Arm struct {
	Rules    sim.Rules
	Policies []sim.Policy
	// Key is the same for two arms only if they play the same games on one build.
	Key    string
	Recipe Recipe
	// Keep lists the stats to tally, to save time and memory. If it is nil, all are.
	Keep []sim.StatID
}

// Job plays every arm on each of some games.
type Job struct {
	Arms []Arm
	Seed uint64
	// The job covers Games games after the first Skip. A command that adapts as it goes plays in rounds,
	// each a job that skips the games before it, and merges their totals.
	Skip, Games int64
	// Adaptive marks a job whose totals decide what is played next, which therefore cannot be sharded.
	Adaptive bool
	// Pairs lists the arms between which paired differences are wanted.
	Pairs []Pair
	// Joint, if set, makes further stats from all the arms' games of one number.
	Joint *Joint
	// Rows, if set, receives every game of the first arm, in order.
	Rows RowSink
}

// Pair asks for the cross-products of some stats of two arms.
type Pair struct {
	A, B int
	// Stats pairs a stat of arm A with a stat of arm B.
	Stats [][2]sim.StatID
}

// Joint defines stats over several arms, such as a policy's wins across the rotations of a deal.
type Joint struct {
	// Key is the same for two definitions only if they compute the same.
	Key   string
	Stats int
	// Fill gets a row for each arm and zeroed cells. Several workers call it at once.
	Fill func(rows []*sim.Row, cells []sim.Cell)
}

// RowSink streams single games.
type RowSink interface {
	// Append formats a game. Several workers call it at once.
	Append(dst []byte, game int64, row *sim.Row) []byte
	// Write receives the formatted games in order.
	Write(rows []byte) (int, error)
}

// Panic is the error for a game that panicked.
type Panic struct {
	Recipe Recipe
	Seed   uint64
	Game   int64
	Cause  string
	Stack  []byte
}

func (p *Panic) Error() string { return fmt.Sprintf("game %d panicked: %s", p.Game, p.Cause) }

// Recipe is how a user would set an arm up again, to replay a game that panics.
type Recipe struct {
	Scenario      string
	Set, Policies []string
}
