package sim

import "sync/atomic"

// Policy is a way to play one compiled scenario.
type Policy interface {
	Name() string
	// Counters names what the policy's bots count with [View.Credit], such as a strategy's rules.
	Counters() []string
	// NewBot returns a bot for one seat of one worker, or nil to pick uniformly at random.
	NewBot() Bot
}

// Bot picks moves. It remembers nothing from one game to the next and, once warm, does not allocate.
type Bot interface {
	// Choose returns an index into turn.Moves, of which there are at least two.
	Choose(view *View, turn Turn) int
}

// View is all that a bot may see of a game: the facts, and copies with the hidden things dealt again.
type View struct {
	// Rand is the bot's own stream, which never disturbs the game's.
	Rand Rand
	// Credits holds the counts that [Policy.Counters] names. It may be nil.
	Credits []int64
	// Halt, if set, tells a slow bot that the game will be thrown away.
	Halt *atomic.Bool
	// Explaining asks the bot to leave a Reason for its choice, for a replay.
	Explaining bool
	Reason     string

	state   State
	weigher Weigher
}

// NewView returns a view of a state.
func NewView(state State) *View {
	weigher, _ := state.(Weigher)
	return &View{state: state, weigher: weigher}
}

// Survey begins a decision. Call it before Weigh.
func (v *View) Survey(f *Facts) {
	if !f.detailed {
		v.state.Survey(f)
		return
	}
	clear(f.Values())
	v.state.Survey(f)
	if f.watched == nil {
		copy(f.surveyed, f.values[:])
	}
}

// Weigh gathers the facts of a legal move and returns their weighted sum.
func (v *View) Weigh(m Move, f *Facts) int64 {
	for _, fact := range f.perMove {
		f.values[fact] = 0
	}
	if f.detailed && f.watched == nil {
		copy(f.values[:], f.surveyed)
	}
	f.score = 0
	v.state.Describe(m, f)
	return f.score
}

// MoveText says what a legal move does. It is for a Reason, and allocates.
func (v *View) MoveText(m Move) string { return v.state.MoveText(m) }

// Imagine makes dst a game that the seat cannot tell from the real one, and returns its decision.
func (v *View) Imagine(dst State, seat Actor, luck Luck) Turn {
	dst.CopyFrom(v.state)
	dst.Redeal(seat, luck)
	return dst.Turn()
}

// Credit adds one to a counter of the policy.
func (v *View) Credit(counter int) {
	if v.Credits != nil {
		v.Credits[counter]++
	}
}

// Halted reports whether the run is stopping.
func (v *View) Halted() bool { return v.Halt != nil && v.Halt.Load() }
