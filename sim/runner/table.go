package runner

import (
	"slices"
	"sync/atomic"

	"github.com/augur/augur/sim"
)

// maxDecisions cuts off a game whose own caps have failed to end it.
const maxDecisions = 30_000

// Table plays one arm's games, one after another, without allocating.
type Table struct {
	state sim.State
	rec   *sim.Recorder
	seats []seat
	// onlyRandom says that no seat has a bot and nothing is narrated.
	onlyRandom bool
}

type seat struct {
	view sim.View
	bot  sim.Bot
}

// NewTable seats the policies' bots. A narrating table also keeps each game's events.
func NewTable(rules sim.Rules, policies []sim.Policy, narrating bool) *Table {
	return newTable(rules, policies, narrating, new(atomic.Bool))
}

func newTable(rules sim.Rules, policies []sim.Policy, narrating bool, halt *atomic.Bool) *Table {
	t := &Table{state: rules.NewState(), rec: sim.NewRecorder(rules.Schema(), narrating)}
	for _, policy := range policies {
		view := sim.NewView(t.state)
		view.Halt, view.Explaining = halt, narrating
		view.Credits = make([]int64, len(policy.Counters()))
		t.seats = append(t.seats, seat{*view, policy.NewBot()})
	}
	t.onlyRandom = !narrating && !slices.ContainsFunc(t.seats, func(s seat) bool { return s.bot != nil })
	return t
}

// Play plays a game and returns its row, which holds until the next game.
func (t *Table) Play(luck sim.Luck) *sim.Row {
	t.rec.Reset()
	var decisions, choices int
	if turn := t.state.Start(luck, t.rec); t.onlyRandom {
		decisions, choices = t.playAtRandom(turn, luck)
	} else {
		decisions, choices = t.playWithBots(turn, luck)
	}
	outcome := t.state.Outcome()
	outcome.CutOff = outcome.CutOff || decisions == maxDecisions
	t.rec.Finish(&outcome, decisions, choices)
	return t.rec.Row()
}

func (t *Table) playWithBots(turn sim.Turn, luck sim.Luck) (decisions, choices int) {
	for i := range t.seats {
		t.seats[i].view.Rand = luck.Stream(sim.BotPurpose(sim.Actor(i)))
	}
	for ; !turn.Over() && decisions < maxDecisions; decisions++ {
		choices += len(turn.Moves)
		s, pick := &t.seats[turn.Seat], 0
		if s.bot == nil {
			pick = s.view.Rand.Below(len(turn.Moves))
		} else if len(turn.Moves) > 1 {
			pick = s.bot.Choose(&s.view, turn)
		}
		if t.rec.Narrating() {
			t.narrate(turn, pick)
		}
		turn = t.state.Apply(turn.Moves[pick])
	}
	return decisions, choices
}

// playAtRandom is playWithBots without the branches, which cost as much as a move of a small game.
func (t *Table) playAtRandom(turn sim.Turn, luck sim.Luck) (decisions, choices int) {
	var streams [sim.MaxActors]sim.Rand
	for i := range t.seats {
		streams[i] = luck.Stream(sim.BotPurpose(sim.Actor(i)))
	}
	for ; !turn.Over() && decisions < maxDecisions; decisions++ {
		choices += len(turn.Moves)
		turn = t.state.Apply(turn.Moves[streams[turn.Seat].Below(len(turn.Moves))])
	}
	return decisions, choices
}

func (t *Table) narrate(turn sim.Turn, pick int) {
	view := &t.seats[turn.Seat].view
	if len(turn.Moves) == 1 {
		view.Reason = "the only legal move"
	}
	t.rec.SayMove(turn.Seat, t.state.MoveText(turn.Moves[pick]), view.Reason)
	view.Reason = ""
}
