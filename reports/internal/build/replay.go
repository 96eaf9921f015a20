package build

import (
	"fmt"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

func replay(d *doc.Document, r *result.Result) error {
	if r.Replay == nil || r.Scenario == nil {
		return missing("its events")
	}
	d.Subtitle = fmt.Sprintf("%s · game %d of seed %d · bots: %s", r.Scenario.Name, r.Game, r.Seed, bots(r.Policies))
	d.Add(doc.Replay(r.Events), method(r))
	d.Data.Columns = doc.Columns("round", "event", "actor", "id", "points", "text", "reason")
	for _, e := range r.Events {
		var points doc.Cell
		if e.Kind == "score" {
			points = doc.Number(e.Points)
		}
		d.Data.Add(doc.Number(e.Round), doc.Text(e.Kind), doc.Text(e.Actor), doc.Text(e.ID), points, doc.Text(e.Text),
			doc.Text(e.Reason))
	}
	return nil
}
