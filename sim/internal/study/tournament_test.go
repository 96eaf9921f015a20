package study

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// In the duel each seat picks a weapon and rolls its own die for that weapon, and the best roll wins. The
// left and right swords are exactly as good as each other, the first seat has an edge, and rock, paper
// and scissors each gain against one other. At a table of four, the spear is far the best alone and poor in company,
// and the net is fair alone and good in pairs.
var (
	duelWeapons = []string{"left", "right", "axe", "rock", "paper", "scissors", "spear", "net"}
	duelSheet   = &spec.Sheet{Name: "duel", Presets: []spec.Preset{{}}, Files: duelStrategies()}
	duelSeats   = duelSheet.Param(spec.Param{ID: "players", Type: spec.Number(1, 4), Default: "2"})
	duelAllied  = duelSheet.Param(spec.Param{ID: "allied", Type: spec.Switch(), Default: "false"})
	duelStalls  = duelSheet.Param(spec.Param{ID: "stalls", Type: spec.Number(0, 100), Default: "0"})
	duelGame    = sim.Game{Sheet: duelSheet, Compile: func(s *spec.Scenario) (sim.Rules, error) {
		return &duel{stalls: s.Get(duelStalls).Int(), schema: sim.NewSchema(duelSheet,
			sim.Setup{Seats: s.Get(duelSeats).Int(), Cooperative: s.Get(duelAllied).Bool(),
				Facts: []sim.FactInfo{{ID: "move", Names: duelWeapons}}})}, nil
	}}
	duelMoves = []sim.Move{0, 1, 2, 3, 4, 5, 6, 7}
)

func duelStrategies() fstest.MapFS {
	files := fstest.MapFS{"strategies/heuristic.yaml": {Data: []byte("weights: {move.left: 1, move.axe: 0.8}")}}
	for _, weapon := range duelWeapons {
		files["strategies/"+weapon+".yaml"] = &fstest.MapFile{Data: []byte("rules: [prefer: move == " + weapon + "]")}
	}
	return files
}

type duel struct {
	sim.State
	schema *sim.Schema
	luck   sim.Luck
	picks  []sim.Move
	// stalls is the chance, in hundredths, that a game is cut off.
	stalls int
}

func (d *duel) Schema() *sim.Schema             { return d.schema }
func (d *duel) NewState() sim.State             { return &duel{schema: d.schema, stalls: d.stalls} }
func (*duel) Survey(*sim.Facts)                 {}
func (*duel) Describe(m sim.Move, f *sim.Facts) { f.Name(0, int(m)) }

func (d *duel) Start(luck sim.Luck, _ *sim.Recorder) sim.Turn {
	d.luck, d.picks = luck, d.picks[:0]
	return sim.Turn{Moves: duelMoves}
}

func (d *duel) Apply(m sim.Move) sim.Turn {
	if d.picks = append(d.picks, m); len(d.picks) == d.schema.Seats {
		return sim.Turn{}
	}
	return sim.Turn{Seat: sim.Actor(len(d.picks)), Moves: duelMoves}
}

func (d *duel) Outcome() (o sim.Outcome) {
	if die := d.luck.Stream(100); die.Below(100) < d.stalls {
		return sim.Outcome{CutOff: true}
	}
	rolls, alike := [sim.MaxSeats]int{10}, [8]int{}
	for _, weapon := range d.picks {
		alike[weapon]++
	}
	for seat, weapon := range d.picks {
		die := d.luck.Stream(sim.Purpose(8*seat) + sim.Purpose(weapon))
		rolls[seat] += die.Below(100)
		if weapon > 5 {
			if len(d.picks) == 4 {
				rolls[seat] += [2][4]int{{50, 0, 0, 0}, {15, 25, 0, 0}}[weapon-6][alike[weapon]-1]
			}
		} else if weapon == 2 || weapon > 2 && slices.Contains(d.picks, 3+(weapon+2)%3) {
			rolls[seat] += 20
		}
	}
	seats := sim.FirstActors(d.schema.Seats)
	if !d.schema.Cooperative {
		o.Split(sim.Highest(seats, rolls[:]))
	} else if rolls[0] >= 60 {
		o.WinTogether(seats)
	}
	return o
}

func duelLab(t *testing.T, seed uint64, set ...string) (*Lab, *Setup) {
	t.Helper()
	lab := &Lab{Games: []sim.Game{duelGame}, Files: spec.DiskFiles(), Player: &runner.Pool{Workers: 1}, Seed: seed}
	setup, err := lab.Prepare(result.Recipe{Scenario: "duel", Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return lab, setup
}

func holdDuels(t *testing.T, seed uint64, options TournamentOptions, set ...string) *result.Result {
	t.Helper()
	lab, setup := duelLab(t, seed, set...)
	r, err := lab.Tournament(context.Background(), setup, options)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func untilDecided(margin float64, entrants ...string) TournamentOptions {
	return TournamentOptions{Entrants: entrants, NoBaseline: true, MostDeals: 1_000_000, Margin: margin}
}

func TestEqualStrategiesRarelyGetAWinner(t *testing.T) {
	const tournaments = 300
	verdicts := map[stats.Verdict]int{}
	for seed := range uint64(tournaments) {
		verdicts[holdDuels(t, seed, untilDecided(0.04, "left", "right")).Verdicts[0].Verdict]++
	}
	t.Log(verdicts)
	if winners := verdicts[stats.Better] + verdicts[stats.Worse]; winners > tournaments/20 ||
		verdicts[stats.Equal]+winners != tournaments {
		t.Errorf("the verdicts on two equal strategies are %v", verdicts)
	}
}

func TestVerdictsRankingAndBaseline(t *testing.T) {
	options := untilDecided(0.04, "right", "axe")
	options.NoBaseline = false
	for _, set := range [][]string{{"players=2"}, {"players=4"}, {"players=3", "allied=true"}} {
		r := holdDuels(t, 1, options, set...)
		var got []string
		for _, m := range r.Verdicts {
			got = append(got, fmt.Sprint(m.A, " ", m.Verdict, " ", m.B))
		}
		if want := []string{"right worse axe", "right equal heuristic", "axe better heuristic"}; !slices.Equal(got,
			want) || r.Ranking[0] != "axe" || len(r.Cycles) > 0 {
			t.Errorf("%v: verdicts %q, ranking %v, cycles %v", set, got, r.Ranking, r.Cycles)
		}
		if r.Verdicts[0].Deals >= r.Verdicts[1].Deals {
			t.Errorf("%v: a settled pair played on", set)
		}
	}
}

func TestRatesMatchTheRules(t *testing.T) {
	options := TournamentOptions{Entrants: []string{"axe", "left"}, NoBaseline: true, Deals: 20_000}
	// The axe is 30 up in the first seat and 10 up in the second, and loses only to a roll that makes that up.
	headToHead := 1 - (70*70+90*90)/4e4
	for _, c := range []struct {
		set       []string
		id        string
		want      float64
		perDeal   int64
		strategyA string
	}{
		{nil, "win.policy.axe", headToHead, 2, "axe"},
		{nil, "win.policy.left", 1 - headToHead, 2, "axe"},
		{[]string{"allied=true"}, "win.policy.axe", 0.7, 2, "axe"},
		{[]string{"players=4"}, "win.policy.left", 0.25, 10, "left"},
		{[]string{"players=4"}, "win.mixed.left", 0.25, 10, "left"},
	} {
		options.Entrants[0] = c.strategyA
		r := holdDuels(t, 1, options, c.set...)
		if stat, _ := r.Stats.Get(c.id); math.Abs(float64(stat.Value)-c.want) > 0.01 || r.Games != options.Deals ||
			r.Contest.Played != c.perDeal*r.Games {
			t.Errorf("%v: %s is %v in %d games, want %v", c.set, c.id, stat.Value, r.Contest.Played, c.want)
		}
	}
}

func TestCycleIsFound(t *testing.T) {
	r := holdDuels(t, 1, untilDecided(0.01, "rock", "paper", "scissors"))
	if want := [][]string{{"rock", "scissors", "paper"}}; !reflect.DeepEqual(r.Cycles, want) {
		t.Errorf("cycles %v, want %v", r.Cycles, want)
	}
}

func TestMixedTablesThatDisagreeLeaveNoPlainVerdict(t *testing.T) {
	for _, entrants := range [][]string{{"spear", "net"}, {"net", "spear"}} {
		m := holdDuels(t, 1, untilDecided(0.01, entrants...), "players=4").Verdicts[0]
		if m.Verdict != stats.Depends || m.Difference.Value*m.Mixed.Value >= 0 ||
			!strings.HasPrefix(m.Text, "Which of spear and net is better depends on the table") {
			t.Errorf("%v: %+v", entrants, m)
		}
	}
}

func TestNoVerdictRestsOnCutOffDuels(t *testing.T) {
	for _, c := range []struct {
		rival, stalls string
		want          stats.Verdict
	}{{"left", "100", stats.Undecided}, {"left", "30", stats.Undecided}, {"axe", "30", stats.Undecided},
		{"axe", "2", stats.Better}} {
		for _, players := range []string{"players=2", "players=4"} {
			r := holdDuels(t, 1, untilDecided(0.01, c.rival, "right"), players, "stalls="+c.stalls)
			if m := r.Verdicts[0]; m.Verdict != c.want || m.CutOff != (c.want == stats.Undecided) || r.Games > 2000 ||
				m.Difference.Low < -1 || m.Difference.High > 1 || !warnsOf(r, "safety cap") {
				t.Errorf("%v, %s: %+v after %d deals, warning %q", c, players, m, r.Games, r.Warnings)
			}
		}
	}
}

func TestGamesRunOut(t *testing.T) {
	options := untilDecided(0.01, "left", "right")
	options.MostDeals = 1000
	if r := holdDuels(t, 1, options); r.Verdicts[0].Verdict != stats.Undecided || r.Games != 1000 || !r.Complete {
		t.Errorf("%s after %d deals", r.Verdicts[0].Verdict, r.Games)
	}
}

// stoppingPlayer is interrupted after some jobs, and notes whether any was adaptive.
type stoppingPlayer struct {
	jobs     int
	adaptive bool
}

func (p *stoppingPlayer) Play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	p.adaptive = p.adaptive || job.Adaptive
	if p.jobs--; p.jobs < 0 {
		return runner.NewTotals(job), runner.ErrInterrupted
	}
	return (&runner.Pool{Workers: 2}).Play(ctx, job)
}

func TestInterruptedTournamentReportsWhatIsKnown(t *testing.T) {
	for jobs, want := range []stats.Verdict{stats.Undecided, stats.Better} {
		lab, setup := duelLab(t, 1)
		player := &stoppingPlayer{jobs: jobs}
		lab.Player = player
		r, err := lab.Tournament(context.Background(), setup, untilDecided(0.01, "axe", "left", "right"))
		if err != nil || r.Complete || !player.adaptive || r.Verdicts[0].Verdict != want ||
			r.Verdicts[2].Verdict != stats.Undecided {
			t.Errorf("after %d rounds: %+v, %v", jobs, r.Verdicts, err)
		}
	}
}

func TestFixedTournamentCanBeSharded(t *testing.T) {
	lab, setup := duelLab(t, 1)
	player, options := &stoppingPlayer{jobs: 1}, TournamentOptions{Entrants: []string{"axe"}, Deals: 5000}
	lab.Player = player
	r, err := lab.Tournament(context.Background(), setup, options)
	if err != nil || !r.Complete || player.adaptive || !reflect.DeepEqual(r.Verdicts, holdDuels(t, 1, options).Verdicts) {
		t.Errorf("it took more than one plain job, or differs on two workers: %v", err)
	}
}

func TestTuningFindsTheBetterWeaponAndItsFileIsTheSameStrategy(t *testing.T) {
	for _, set := range []string{"players=3", "allied=true"} {
		lab, setup := duelLab(t, 1, set)
		r, err := lab.TuneWeights(context.Background(), setup, "heuristic", 60_000)
		if err != nil || !r.Weights.Improved {
			t.Fatalf("%s: %+v, %v", set, r.Weights, err)
		}
		lab.Seed, lab.Files = r.Weights.FreshSeed,
			spec.StoredFiles(map[string][]byte{"s.yaml": []byte(r.Weights.StrategyFile("heuristic"))})
		again, err := lab.Tournament(context.Background(), setup,
			TournamentOptions{Entrants: []string{"s.yaml"}, Deals: r.Games})
		if err != nil || r.Weights.FreshSeed == r.Seed || !reflect.DeepEqual(again.Verdicts, r.Verdicts) {
			t.Errorf("%s: the file plays otherwise: %v", set, err)
		}
	}
}

func TestTuningClaimsNoGainWhereThereIsNone(t *testing.T) {
	lab, setup := duelLab(t, 1, "allied=true")
	lab.Files = spec.StoredFiles(map[string][]byte{"best.yaml": []byte("weights: {move.axe: 1.1}")})
	if r, err := lab.TuneWeights(context.Background(), setup, "best.yaml", 20_000); err != nil || r.Weights.Improved {
		t.Errorf("%+v, %v", r.Weights, err)
	}
}
