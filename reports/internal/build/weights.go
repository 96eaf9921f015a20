package build

import (
	"fmt"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

func tunedWeights(d *doc.Document, r *result.Result) error {
	w := r.Weights
	if w == nil || r.Standings == nil || r.Scenario == nil || len(r.Verdicts) == 0 {
		return missing("its weights")
	}
	d.Subtitle = fmt.Sprintf("Tuned weights · %s · %s of self-play · seed %d", r.Scenario.Name,
		counted(w.Played, "game"), r.Seed)
	verdict := doc.Item{Tag: "improved", Tone: doc.Good, Text: r.Verdicts[0].Text,
		Aside: fmt.Sprintf("%s of seed %d, which the tuning never saw", counted(r.Games, "deal"), w.FreshSeed)}
	var advice doc.Note
	if !w.Improved {
		verdict.Tag, verdict.Tone = "no gain shown", doc.Unsure
		advice = "Keep the original, or tune again with more --games."
	}
	changes := doc.Table{Columns: []doc.Column{{Title: "Weight"}, {Title: "Before", Right: true},
		{Title: "After", Right: true}}}
	d.Data = doc.Table{Columns: doc.Columns("weight", "before", "after")}
	for _, change := range w.Changes {
		changes.Add(doc.Text(change.ID), doc.Number(change.Value.From), doc.Number(change.Value.To))
	}
	d.Data.Rows = changes.Rows
	unseated := *r
	unseated.Policies, unseated.Games = nil, w.Played+r.Contest.Played
	d.Add(
		doc.Titled("Verdict", doc.List{verdict}, differenceTable(r.Verdicts), advice),
		doc.Only(doc.Detailed, doc.Titled("Changed weights", changes,
			doc.Note(fmt.Sprintf("%d of %d weights moved. Only their joint effect is confirmed: any one change "+
				"may be noise.", len(w.Changes), w.Tried)))),
		doc.Titled("The tuned strategy", doc.Code(w.StrategyFile(w.Base)),
			doc.Note("--out DIR writes it to DIR/strategy.yaml.")),
		intervalGuide(),
		method(&unseated),
	)
	return nil
}
