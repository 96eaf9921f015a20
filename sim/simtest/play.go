package simtest

import (
	"reflect"
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/runner"
)

const (
	walkedGames = 6
	// One decision in redealEvery is re-dealt, and one in playOutEvery is copied and played to the end.
	redealEvery  = 7
	playOutEvery = 97
	// endless is more decisions than any game that ends by its own rules should take.
	endless = 30_000
)

// walker plays games one decision at a time and checks each.
type walker struct {
	*testing.T
	Checks
	rules sim.Rules
	facts *sim.Facts
	// weights is made when a Weigher first needs it.
	weights *sim.Facts
	// state is reused for every game, and one and other for every copy.
	state, one, other sim.State
	// seldom follows the same games, and is seldom asked for facts.
	seldom    sim.State
	decisions int
	rand      sim.Rand
	varied    bool
}

// checkPlay reports whether re-dealing ever varied anything but the streams.
func checkPlay(t *testing.T, setup *study.Setup, checks Checks) bool {
	rules := setup.Arm.Rules
	w := &walker{T: t, Checks: checks, rules: rules, facts: sim.NewFacts(rules.Schema().Facts, true),
		state: rules.NewState(), one: rules.NewState(), other: rules.NewState(), seldom: rules.NewState(),
		rand: sim.LuckOf(0, 0).Stream(0)}
	for game := range int64(walkedGames) {
		var bot sim.Bot
		if game%2 == 1 {
			bot = setup.Arm.Policies[0].NewBot()
		}
		w.walk(sim.LuckOf(1, game+1), bot)
	}
	checkTables(t, setup)
	return w.varied
}

// walk plays a game on the reused state and, in step with it, on a fresh one that has no recorder and
// is never asked for facts.
func (w *walker) walk(luck sim.Luck, bot sim.Bot) {
	rec, fresh, view := sim.NewRecorder(w.rules.Schema(), true), w.rules.NewState(), sim.NewView(w.state)
	turn, freshTurn := w.state.Start(luck, rec), fresh.Start(luck, nil)
	w.seldom.Start(luck, nil)
	for decision := 0; ; decision++ {
		if w.Position(w.state) != w.Position(fresh) || !sameTurn(turn, freshTurn) {
			w.Fatalf("decision %d: a reused, recorded and described state differs from a fresh one in %s",
				decision, firstDifference(w.Position(w.state), w.Position(fresh)))
		}
		if w.Conserved != nil {
			if err := w.Conserved(w.state); err != nil {
				w.Fatalf("decision %d: %v", decision, err)
			}
		}
		if turn.Over() {
			w.checkEnd(rec, decision)
			return
		}
		if decision == endless {
			w.Fatal("the game does not end")
		}
		w.checkDecision(turn, rec)
		pick := w.rand.Below(len(turn.Moves))
		if bot != nil && len(turn.Moves) > 1 {
			pick = bot.Choose(view, turn)
		}
		move := turn.Moves[pick]
		if w.state.MoveText(move) == "" {
			w.Fatalf("move %#x has no text", move)
		}
		events := len(rec.Events())
		w.one.CopyFrom(w.state)
		w.one.Turn()
		w.one.Apply(move)
		if w.Position(w.state) != w.Position(fresh) || len(rec.Events()) != events {
			w.Fatalf("decision %d: playing on a copy changed the original or its record; CopyFrom must share nothing",
				decision)
		}
		turn, freshTurn = w.state.Apply(move), fresh.Apply(move)
		w.seldom.Apply(move)
		if w.Position(w.one) != w.Position(w.state) {
			w.Fatalf("decision %d: after the same move a copy differs in %s", decision,
				firstDifference(w.Position(w.one), w.Position(w.state)))
		}
	}
}

func sameTurn(a, b sim.Turn) bool {
	return slices.Equal(a.Moves, b.Moves) && (a.Over() || a.Seat == b.Seat)
}

func (w *walker) checkDecision(turn sim.Turn, rec *sim.Recorder) {
	moves := slices.Clone(turn.Moves)
	if int(turn.Seat) >= w.rules.Schema().Seats || len(slices.Compact(slices.Sorted(slices.Values(moves)))) != len(moves) {
		w.Fatalf("seat %d is not a seat, or has a move twice among %#x", turn.Seat, moves)
	}
	position, events := w.Position(w.state), len(rec.Events())
	w.checkWeigher(turn)
	w.checkCaches(turn)
	w.checkMovesDiffer(turn)
	if w.rand.Below(redealEvery) == 0 {
		w.checkRedeal(turn)
	}
	if w.rand.Below(playOutEvery) == 0 {
		w.playOut(sim.NewView(w.state).Imagine(w.one, turn.Seat, w.rand.Luck()))
	}
	if w.Position(w.state) != position || !slices.Equal(turn.Moves, moves) || len(rec.Events()) != events {
		w.Fatal("describing a state, or playing on a copy of it, changed the state, its moves or its record")
	}
}

func (w *walker) playOut(turn sim.Turn) {
	for decision := 0; !turn.Over(); decision++ {
		if decision == endless {
			w.Fatal("an imagined game does not end")
		}
		turn = w.one.Apply(turn.Moves[w.rand.Below(len(turn.Moves))])
	}
}

func (w *walker) checkEnd(rec *sim.Recorder, decisions int) {
	schema, outcome := w.rules.Schema(), w.state.Outcome()
	if !w.state.Turn().Over() {
		w.Fatal("Turn offers moves after the end")
	}
	rec.Finish(&outcome, decisions, decisions)
	sums, rounds := map[string]int{}, 0
	for _, event := range rec.Events() {
		sums[event.Actor] += event.Points
		rounds = event.Round
	}
	shares := 0
	for a := range sim.Actor(schema.Actors()) {
		shares += int(outcome.Wins[a])
		if id := schema.Side(a).ID; sums[id] != int(outcome.Scores[a]) {
			w.Errorf("the score events of %s add up to %d, but its score is %d", id, sums[id], outcome.Scores[a])
		}
	}
	if !schema.Cooperative && shares != 0 && shares != sim.WholeWin {
		w.Errorf("the shares of the win are %v", outcome.Wins)
	}
	if rounds != int(outcome.Rounds) {
		w.Errorf("StartRound was called %d times in a game of %d rounds", rounds, outcome.Rounds)
	}
	checkRow(w.T, schema, rec.Row())
}

func checkRow(t *testing.T, schema *sim.Schema, row *sim.Row) {
	observed := make([]int32, len(row.Cells))
	for _, seen := range row.Observations {
		observed[seen.Stat]++
	}
	for i, cell := range row.Cells {
		counting := schema.Stats[i].Counting
		sound := cell.Den >= 0 && max(cell.Num, -cell.Num, cell.Den) <= sim.MaxCell
		if counting.IsRate() {
			sound = sound && cell.Num >= 0 && int(cell.Num) <= int(cell.Den)*counting.Scale()
		}
		switch counting {
		case sim.Mean:
			sound = sound && observed[i] == cell.Den && (cell.Den > 0 || cell.Num == 0)
		case sim.Flag, sim.Total:
			sound = sound && observed[i] == 0 && cell.Den == 1
		default:
			sound = sound && observed[i] == 0
		}
		if !sound {
			t.Errorf("stat %s is %d/%d, which its Counting cannot give", schema.Stats[i].ID, cell.Num, cell.Den)
		}
	}
}

// checkTables requires that a game's row owes nothing to narration or to the games played before it.
func checkTables(t *testing.T, setup *study.Setup) {
	reused := runner.NewTable(setup.Arm.Rules, setup.Arm.Policies, false)
	for game := range int64(walkedGames) {
		luck := sim.LuckOf(2, game+1)
		got, want := reused.Play(luck), runner.NewTable(setup.Arm.Rules, setup.Arm.Policies, true).Play(luck)
		if !reflect.DeepEqual(got.Cells, want.Cells) {
			t.Fatalf("game %d of seed 2 differs between a reused table and a fresh replay", game+1)
		}
	}
}

func checkAllocations(t *testing.T, setup *study.Setup) {
	table := runner.NewTable(setup.Arm.Rules, setup.Arm.Policies, false)
	copied := setup.Arm.Rules.NewState()
	state := setup.Arm.Rules.NewState()
	view := sim.NewView(state)
	// AllocsPerRun warms up with one call, and the same games then need no larger buffers.
	allocations := testing.AllocsPerRun(1, func() {
		for game := range int64(walkedGames) {
			table.Play(sim.LuckOf(3, game))
			view.Imagine(copied, state.Start(sim.LuckOf(3, game), nil).Seat, 1)
		}
	})
	if allocations > 0 {
		t.Errorf("%d games allocated %.0f times", walkedGames, allocations)
	}
}
