package build

import (
	"fmt"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
	"github.com/augur/augur/sim/result"
)

func verify(d *doc.Document, r *result.Result) error {
	if r.Verification == nil {
		return missing("its verdict")
	}
	d.Title = "Verification"
	verdict := doc.Item{Tag: "match", Tone: doc.Good,
		Text: fmt.Sprintf("The figures match: all %s came out the same.", counted(int64(r.Compared), "value"))}
	switch {
	case !r.Complete:
		verdict = doc.Item{Tag: "undecided", Tone: doc.Unsure,
			Text: "The games were not all played, so nothing was compared."}
	case r.OtherBuild != "":
		verdict = doc.Item{Tag: "not verified", Tone: doc.Unsure, Text: fmt.Sprintf(
			"The result was stored by another build, version %s. %s Verify it with that version, or run its "+
				"command again with this one.",
			r.StoredVersion, r.OtherBuild)}
	case !r.Match && len(r.Reports) > 0:
		verdict = doc.Item{Tag: "mismatch", Tone: doc.Bad,
			Text: fmt.Sprintf("The figures in %s came out the same, but the folder differs from them in %s.",
				result.FileName, counted(int64(r.Differing), "file"))}
	case !r.Match:
		verdict = doc.Item{Tag: "mismatch", Tone: doc.Bad,
			Text: fmt.Sprintf("The figures differ in %d of %s.", r.Differing, counted(int64(r.Compared), "value"))}
	}
	if r.Match && len(r.Reports) > 0 {
		verdict.Text += fmt.Sprintf(" That includes %s of reports and charts.", counted(int64(len(r.Reports)), "file"))
	}
	if r.StoredVersion != r.Version {
		verdict.Aside = fmt.Sprintf("stored by version %s, played again by %s", r.StoredVersion, r.Version)
	}
	d.Data.Columns = doc.Columns("path", "stored", "replayed")
	for _, m := range r.Mismatches {
		d.Data.Add(doc.Texts(m.Path, m.Stored, m.Replayed)...)
	}
	if r.OtherBuild != "" {
		d.Data.Add(doc.Texts("/version", r.StoredVersion, r.Version)...)
		d.Add(doc.Code(plain.CommandLine(r.StoredCommand)), doc.List{verdict})
		return nil
	}
	d.Add(doc.Code(plain.CommandLine(r.StoredCommand)), doc.List{verdict},
		doc.Table{Columns: doc.Columns("Value", "Stored", "Played again"), Rows: d.Data.Rows})
	return nil
}
