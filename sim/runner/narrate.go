package runner

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"github.com/augur/augur/sim"
)

// Narrate plays one game of an arm just as a job does, and returns its events. After a [Panic] they
// run up to it.
func Narrate(ctx context.Context, arm Arm, seed uint64, game int64) (events []sim.Event, err error) {
	var halt atomic.Bool
	defer context.AfterFunc(ctx, func() { halt.Store(true) })()
	table := newTable(arm.Rules, arm.Policies, true, &halt)
	defer func() {
		if cause := recover(); cause != nil {
			events, err = table.rec.Events(), &Panic{arm.Recipe, seed, game, fmt.Sprint(cause), debug.Stack()}
		}
	}()
	if table.Play(sim.LuckOf(seed, game)); halt.Load() {
		return nil, ErrInterrupted
	}
	return table.rec.Events(), nil
}
