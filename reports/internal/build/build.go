// Package build turns a result into a document, with a file for each kind of result.
package build

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// builder fills a document whose title, subtitle, notice and warnings have their usual values. A stored
// result may be damaged, so it returns [missing] for a part that it cannot do without.
type builder func(d *doc.Document, r *result.Result) error

func builderOf(kind result.Kind) builder {
	return map[result.Kind]builder{
		result.ListKind:        list,
		result.ShowKind:        show,
		result.RunKind:         run,
		result.OddsKind:        odds,
		result.ReplayKind:      replay,
		result.ExplainKind:     explain,
		result.CompareKind:     compare,
		result.SweepKind:       sweep,
		result.TuneKind:        tune,
		result.SensitivityKind: sensitivity,
		result.StudyKind:       study,
		result.VerifyKind:      verify,
		result.TournamentKind:  tournament,
		result.WeightsKind:     tunedWeights,
	}[kind]
}

// Document returns the report of a result.
func Document(r *result.Result) (*doc.Document, error) {
	if r == nil {
		return nil, missing("one of its runs")
	}
	fill := builderOf(r.Kind)
	if fill == nil {
		return nil, spec.Refuse(spec.Where{},
			"this build cannot report a result of kind %.40q; install a newer Augur", r.Kind)
	}
	d := &doc.Document{Title: title(r), Subtitle: subtitle(r), Notice: r.Notice, Warnings: slices.Clone(r.Warnings)}
	if !r.Complete {
		d.Warnings = append(d.Warnings,
			"This result is incomplete: it covers only what was played before the command stopped.")
	}
	d.Add(changeSections(r)...)
	return d, fill(d, r)
}

func missing(part string) error {
	return spec.Refuse(spec.Where{}, "the result lacks %s; give the %s that --out wrote, unedited", part, result.FileName)
}

func title(r *result.Result) string {
	switch s := r.Scenario; {
	case s == nil:
		return "Augur " + string(r.Kind)
	case s.Title == "":
		return s.Name
	case strings.Contains(s.Title, s.Game):
		return s.Title
	default:
		return s.Game + ": " + s.Title
	}
}

func subtitle(r *result.Result) string {
	var parts []string
	if s := r.Scenario; s != nil {
		parts = append(parts, s.Name, counted(int64(s.Seats), "seat"))
	}
	if r.Games > 0 {
		parts = append(parts, counted(r.Games, "game"), fmt.Sprintf("seed %d", r.Seed))
	}
	if len(r.Policies) > 0 {
		parts = append(parts, "bots: "+bots(r.Policies))
	}
	return strings.Join(parts, " · ")
}

// bots names the policies by seat, or once if all are the same.
func bots(policies []string) string {
	if distinct := slices.Compact(slices.Clone(policies)); len(distinct) == 1 {
		return distinct[0]
	}
	return strings.Join(policies, ", ")
}

// counted writes a count with its noun, such as "1,000 games".
func counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return result.Thousands(n) + " " + noun
}

// valueText writes a parameter's value as --set takes it.
func valueText(value any) string {
	switch v := value.(type) {
	case float64:
		return doc.Number(v).Text
	case []any:
		items := make([]string, len(v))
		for i, item := range v {
			items[i] = valueText(item)
		}
		return strings.Join(items, ",")
	}
	return fmt.Sprint(value)
}
