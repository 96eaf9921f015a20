package study

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
)

// conclude adds a finding that rests on whatever the result assumes.
func conclude(r *result.Result, topic, format string, args ...any) {
	r.Findings = append(r.Findings, result.Finding{Topic: topic, Text: fmt.Sprintf(format, args...), Assumed: r.Notice != ""})
}

// leadingDifferences is how many differences are put into words.
const leadingDifferences = 4

func concludeComparison(r *result.Result) {
	if r.Unaltered {
		conclude(r, "differences", "All %s games went the same way on both sides.", result.Thousands(r.Games))
		return
	}
	if a, b := cutOffsIn(r.Runs[0].Stats), cutOffsIn(r.Runs[1].Stats); a.distort() || b.distort() {
		conclude(r, cutOffStat, "A safety cap ended %.1f%% of A's games and %.1f%% of B's, so the figures are not those of "+
			"whole games. A difference is named only if its direction holds however they would have ended.",
			100*a.share(), 100*b.share())
	}
	if price := r.Price; price != nil && price.Value.Known() {
		n := result.NotationOf(result.Mean, price.Interval)
		conclude(r, price.Stat, "By its effect on %s, B is worth %s of %s (95%% interval %s to %s).",
			price.Stat, n.Signed(price.Value), price.Param, n.Bare(price.Low), n.Bare(price.High))
	}
	moved, worded, unfinished := 0, 0, 0
	for _, d := range r.Differences {
		if d.Value.CutOff {
			unfinished++
		}
		if d.Value.Noise || d.Value.CutOff {
			continue
		}
		a, _ := r.Runs[0].Stats.Get(d.ID)
		b, _ := r.Runs[1].Stats.Get(d.ID)
		if moved++; worded < leadingDifferences && !d.Value.Incidental {
			worded++
			n := result.NotationOf(b.Kind, d.Value.Interval)
			conclude(r, d.ID, "%s goes from %s to %s (%s).", r.Runs[1].FullLabel(b), n.Text(a.Value), n.Text(b.Value),
				n.Signed(d.Value.Value))
		}
	}
	if len(r.Differences) > 0 {
		conclude(r, "differences", "%d of %d stats differ by more than noise, corrected for their number.", moved,
			len(r.Differences))
	}
	if unfinished > 0 {
		conclude(r, cutOffStat, "For %d stats, the answer turns on how the cut-off games would have ended.", unfinished)
	}
}

func concludeSensitivity(r *result.Result) {
	var first []string
	for _, priority := range r.Priorities[:min(3, len(r.Priorities))] {
		first = append(first, fmt.Sprintf("%s (%.1f%%)", priority.ID, 100*priority.Share))
	}
	cutOff := slices.ContainsFunc(r.Drivers.IDs(), func(id string) bool {
		band, _ := r.Bands.Get(id)
		return band.CutOff
	})
	switch {
	case len(first) > 0:
		conclude(r, "assumptions", "Enter these first, by their share of what the %d assumptions leave open: %s.",
			len(r.Assumptions), strings.Join(first, ", "))
	case cutOff:
		conclude(r, "assumptions", "What the assumptions move turns on how the cut-off games would have ended.")
	case len(r.Drivers) > 0:
		conclude(r, "assumptions", "No single assumption moves the stats shown by more than sampling noise.")
	}
}

func concludeEdges(r *result.Result, schema *sim.Schema) {
	for _, entry := range r.Edges {
		id, _ := schema.Find(entry.ID)
		band, _ := r.Bands.Get(entry.ID)
		edge, stat := entry.Value, result.Declared(schema.Stats[id])
		span := result.Interval{Value: (band.Low + band.High) / 2, Low: band.Low, High: band.High}
		n, end := result.NotationOf(stat.Kind, span), "low"
		if edge.Place > 0.5 {
			end = "high"
		}
		label, cause := (&result.Result{Groups: schema.Groups}).FullLabel(stat), "No one assumption puts it there."
		if r.Comparison != nil {
			label = "The difference in “" + label + "”"
		}
		if edge.Param != "" {
			cause = fmt.Sprintf("The guess %s = %s does most to put it there (%s).", edge.Param, edge.Value, n.Signed(edge.Shift))
		}
		conclude(r, entry.ID, "%s lies at the %s edge of its band, %s. %s", label, end, n.Span(span), cause)
	}
}
