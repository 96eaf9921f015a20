package study

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

func TestSensitivityFindsThePlantedBandAndDriver(t *testing.T) {
	r := must(toyLab(1).Sensitivity(t.Context(), toyWith(), SensitivityOptions{Games: 100_000}))
	if band, _ := r.Bands.Get("win.seat.1"); band.Noise || math.Abs(float64(band.Low)-0.4) > 0.015 ||
		math.Abs(float64(band.High)-0.6) > 0.015 {
		t.Errorf("the band is %+v, want 0.4 to 0.6", band)
	}
	if band, _ := r.Bands.Get("reach"); !band.Noise || band.Low.Known() || band.High.Known() {
		t.Errorf("a stat that nothing moves has the band %+v", band)
	}
	drivers, _ := r.Drivers.Get("win.seat.1")
	if top := drivers[0]; top.Param != "edge" || top.Effect < 0.95 || top.LowAt != "0" || top.HighAt != "4" ||
		len(r.Priorities) != 1 {
		t.Errorf("the drivers are %+v, and the priorities %+v", drivers, r.Priorities)
	}
	own := must(toyLab(1).Sensitivity(t.Context(), toyWith("edge=1"), SensitivityOptions{Games: 4000}))
	if !slices.Equal(own.Assumptions, []string{"inert"}) {
		t.Errorf("with the user's own edge, it varies %v", own.Assumptions)
	}
}

func TestADifferenceThatNoAssumptionMovesHasNoBand(t *testing.T) {
	lab, a, b := toyLab(1), toyWith(), toyWith("tokens=2")
	r := must(lab.Compare(t.Context(), a, b, CompareOptions{Games: 1000}))
	if err := lab.AddBands(t.Context(), r, SensitivityOptions{Games: 100_000}, a, b); err != nil {
		t.Fatal(err)
	}
	if band, _ := r.Bands.Get("win.seat.1"); !band.Noise || band.Low.Known() {
		t.Errorf("the band is %+v", band)
	}
}

// With 100 games a sample, luck alone moves the win rate by 5 points, and the edge by 7.
func TestSharedLuckShowsABandInFewGamesAndSharesStayUnderAll(t *testing.T) {
	for seed := range uint64(20) {
		r := must(toyLab(seed).Sensitivity(t.Context(), toyWith(), SensitivityOptions{Games: 20_000}))
		if band, _ := r.Bands.Get("win.seat.1"); !(math.Abs(float64(band.High-band.Low)-0.22) < 0.03) {
			t.Errorf("seed %d: the band is %+v, want 0.4 to 0.6", seed, band)
		}
		var shares, priorities result.Number
		drivers, _ := r.Drivers.Get("win.seat.1")
		for _, driver := range drivers {
			shares += driver.Effect
		}
		for _, priority := range r.Priorities {
			priorities += priority.Share
		}
		if shares < 0.8 || shares > 1+1e-9 || priorities > 1+1e-9 {
			t.Errorf("seed %d: the shares sum to %v, and the priorities to %v", seed, shares, priorities)
		}
	}
}

func TestSensitivityGivesTheFiguresOfTheRun(t *testing.T) {
	for _, setup := range []*Setup{toyWith(), toyWith("edge=1", "inert=1")} {
		r := must(toyLab(1).Sensitivity(t.Context(), setup, SensitivityOptions{Games: 4000}))
		run := must(toyLab(1).Run(t.Context(), setup, RunOptions{Games: 4000}))
		if r.Games != 4000 || !reflect.DeepEqual(must(r.Stats.MarshalJSON()), must(run.Stats.MarshalJSON())) {
			t.Errorf("with %v, the %d games as it stands differ from a run", r.Assumptions, r.Games)
		}
	}
}

// drawnRates returns 200 samples of a rate, each beside a control that shares the luck of half its games.
func drawnRates(random *rand.Rand, games int, chance func(sample int) float64) *samples {
	s := &samples{series: map[string]*series{}}
	rate := func() stats.Measure { return stats.Measure{Tally: &stats.Tally{}, Rate: true, Scale: 1} }
	for sample := range 200 {
		control, m, cross := rate(), rate(), &stats.Cross{}
		for game := range games {
			luck := [2]float64{random.Float64(), random.Float64()}
			a, b := int32(math.Ceil(chance(0)-luck[0])), int32(math.Ceil(chance(sample)-luck[game%2]))
			control.Add(a, 1)
			m.Add(b, 1)
			cross.Add(a, 1, b, 1)
		}
		s.levels = append(s.levels, nil)
		s.note("rate", stats.ReadBeside(control, m, cross), m)
	}
	return s
}

func TestNoBandIsGivenThatTheGamesCannotSupport(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	for name, c := range map[string]struct {
		chance       func(sample int) float64
		fewest, most int
	}{
		"even and fixed":  {func(int) float64 { return 0.5 }, 0, 8},
		"rare and fixed":  {func(int) float64 { return 0.004 }, 0, 0},
		"rare and varied": {func(i int) float64 { return 0.008 * float64(i%2) }, 0, 0},
		"two outliers":    {func(i int) float64 { return 0.4 * float64(i/198) }, 0, 0},
		"none to all":     {func(i int) float64 { return min(1, max(0, float64(i-30)/140)) }, 60, 60},
	} {
		bands := 0
		for range 60 {
			spread, _ := drawnRates(random, 50, c.chance).spread("rate")
			if band := bandOf(spread); band.Low.Known() {
				if bands++; band.Low < 0 || band.High > 1 {
					t.Errorf("%s: %+v passes a rate's bounds", name, band)
				}
			}
		}
		if bands < c.fewest || bands > c.most {
			t.Errorf("%s: %d of 60 tries gave a band", name, bands)
		}
	}
}

func TestNoBandOrAdviceRestsOnCutOffGames(t *testing.T) {
	lab, setup := realGame("battlelore", "max_rounds=2")
	r := must(lab.Sensitivity(t.Context(), setup, SensitivityOptions{Games: 400}))
	for _, band := range r.Bands {
		if band.Value.Low.Known() || band.Value.CutOff == (band.ID == cutOffStat) {
			t.Errorf("%s: %+v", band.ID, band.Value)
		}
	}
	if len(r.Bands) == 0 || len(r.Priorities) > 0 || !warnsOf(r, "games across the assumptions") {
		t.Errorf("%d bands, priorities %v, warnings %q", len(r.Bands), r.Priorities, r.Warnings)
	}
}

func TestAStatAtTheEdgeOfItsBandNamesTheGuessThatPutsItThere(t *testing.T) {
	options := SensitivityOptions{Games: 40_000}
	if r := must(toyLab(1).Sensitivity(t.Context(), toyWith(), options)); len(r.Edges) > 0 {
		t.Errorf("with every guess in the middle of its range, the edges are %+v", r.Edges)
	}
	lopsided := must(toyLab(1).Prepare(result.Recipe{Scenario: "toy/lopsided"}))
	r := must(toyLab(1).Sensitivity(t.Context(), lopsided, options))
	edge, _ := r.Edges.Get("win.seat.1")
	if edge.Param != "edge" || edge.Value != "0" || math.Abs(float64(edge.Shift)+0.1) > 0.02 ||
		!slices.ContainsFunc(r.Findings, func(f result.Finding) bool { return strings.Contains(f.Text, "low edge of") }) {
		t.Errorf("the edge is %+v, and the findings %+v", edge, r.Findings)
	}
}
