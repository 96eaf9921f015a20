package build

import (
	"fmt"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

func explain(d *doc.Document, r *result.Result) error {
	if r.Explanation == nil || r.Scenario == nil {
		return missing("its cards")
	}
	// The card comes first, and the scenario's other changes only on request.
	changes := d.Blocks
	d.Blocks, d.Data.Columns = nil, doc.Columns("id", "source", "text", "reading")
	for _, card := range r.Explained {
		d.Add(explainedSection(card))
		if card.Rule != "" {
			d.Data.Add(doc.Texts(card.ID, string(card.Source), "", card.Rule)...)
		}
		for _, text := range card.Texts {
			d.Data.Add(doc.Texts(text.ID, string(card.Source), text.Text, text.Reading)...)
		}
	}
	for _, play := range r.Plays {
		d.Add(doc.Titled(fmt.Sprintf("%s, where %s", play.Label, play.Why), doc.Replay(play.Events)))
	}
	if len(r.Plays) == 0 {
		d.Add(doc.Paragraph(fmt.Sprintf("It did nothing in the first %s.", counted(r.Games, "game"))))
	} else {
		d.Add(doc.Note(fmt.Sprintf(`"%s replay" with --game shows any of these whole.`, result.Program())))
	}
	d.Add(doc.Only(doc.Detailed, changes...), method(r))
	return nil
}

func explainedSection(card result.Explained) doc.Section {
	section := doc.Titled(fmt.Sprintf("%s (%s)", card.Name, card.ID), doc.Paragraph(card.Rule))
	for _, text := range card.Texts {
		column := text.ID[strings.LastIndex(text.ID, ".")+1:]
		section.Add(doc.Code(column+": "+text.Text), doc.Paragraph(text.Reading))
	}
	about := []string{"source: " + sourceCell(card.Source, card.Cite).Text}
	for _, cell := range card.Cells {
		about = append(about, cell.ID+": "+cell.Value)
	}
	if section.Add(doc.Note(strings.Join(about, " · "))); card.Idle {
		section.Add(doc.Paragraph("It is not in play in this scenario."))
	}
	return section
}
