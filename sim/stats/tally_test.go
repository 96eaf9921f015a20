package stats

import (
	"encoding/json"
	"math"
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestWideSumsAreExactAndSurviveJSON(t *testing.T) {
	r, want := rand.New(rand.NewPCG(5, 0)), new(big.Int)
	var sum Wide
	for i := range 2000 {
		n := r.Int64()
		if i >= 700 {
			n = -n
		}
		sum.Add(n)
		want.Add(want, big.NewInt(n))
		text, _ := sum.MarshalText()
		var back Wide
		if err := back.UnmarshalText(text); err != nil || back != sum || sum.big().Cmp(want) != 0 {
			t.Fatalf("step %d: %s, want %s (%v)", i, text, want, err)
		}
	}
}

func TestVarianceDoesNotCancelAtTheLimits(t *testing.T) {
	const games, large = 100_000_000_000, 1<<23 - 1
	var batch, all Tally
	batch.AddTimes(large, 1, 25_000)
	batch.AddTimes(large-1, 1, 25_000)
	for range games / 50_000 {
		all.Merge(&batch)
	}
	m := Measure{&all, false, 1}
	if m.Value() != large-0.5 || math.Abs(m.Variance()*games-0.25) > 1e-9 {
		t.Errorf("mean %f, variance of one game %g", m.Value(), m.Variance()*games)
	}
}

func TestHistogramIsKeyedByValueInOrder(t *testing.T) {
	var h, back Histogram
	for _, value := range []int{10, -2, 9, 10} {
		h.Add(value, 1)
	}
	text, _ := json.Marshal(h)
	if err := json.Unmarshal(text, &back); err != nil || string(text) != `{"-2":1,"9":1,"10":2}` ||
		back.Quantile(0.5) != 9 || back.Quantile(0) != -2 {
		t.Errorf("%s, median %d, %v", text, back.Quantile(0.5), err)
	}
	if json.Unmarshal([]byte(`{"0":1,"2000000000":1}`), &back) == nil {
		t.Error("a histogram that needs gigabytes was accepted")
	}
}
