package build

import (
	"fmt"
	"slices"

	"github.com/augur/augur/reports/internal/chart"
	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim/result"
)

const (
	bandTitle = "Assumptions allow"
	bandNote  = "A band holds the middle 90% of what the assumed values allow, with sampling noise taken out. " +
		"It cannot cover stand-ins that have no range, such as invented card text. " +
		`"lost in noise" means that these games are too few to tell what the assumptions do to the stat, if anything.`
	// mostTornadoes keeps a page short; the table has the rest.
	mostTornadoes = 8
)

func sensitivity(d *doc.Document, r *result.Result) error {
	if r.Sensitivity == nil {
		return missing("its bands")
	}
	stats := statsByID(r)
	d.Add(findingsSection(r.Findings), bandsSection(r, stats), prioritiesSection(r),
		doc.Only(doc.Detailed, driversSection(r, stats, "")), intervalGuide(), method(r))
	d.Data.Columns = doc.Columns("stat", "label", "value", "low", "high", "band_low", "band_high", "driver",
		"effect", "noise")
	for _, band := range r.Bands {
		s := stats[band.ID]
		if s == nil {
			continue
		}
		row := slices.Concat(doc.Texts(s.ID, s.Label), numbers(s.Value, s.Low, s.High), bandData(r, s.ID))
		drivers, _ := r.Drivers.Get(s.ID)
		if len(drivers) == 0 {
			d.Data.Add(row...)
		}
		for _, driver := range drivers {
			d.Data.Add(append(slices.Clone(row), doc.Text(driver.Param), doc.Number(driver.Effect),
				doc.Bool(driver.Noise))...)
		}
	}
	return nil
}

func bandOf(r *result.Result, id string) (result.Band, bool) {
	if r.Sensitivity == nil {
		return result.Band{}, false
	}
	return r.Bands.Get(id)
}

func bandCell(r *result.Result, id string, kind result.StatKind) doc.Cell {
	if band, ok := bandOf(r, id); ok {
		return bandText(band, kind)
	}
	return doc.Cell{}
}

func bandText(band result.Band, kind result.StatKind) doc.Cell {
	switch {
	case band.CutOff:
		return doc.Text("cut off").Toned(doc.Unsure)
	case band.Noise:
		return doc.Text("lost in noise").Toned(doc.Muted)
	}
	span := result.Interval{Value: (band.Low + band.High) / 2, Low: band.Low, High: band.High}
	n := result.NotationOf(kind, span)
	if kind != result.Rate {
		n.Decimals = max(2, n.Decimals)
	}
	return doc.Shown(band.High-band.Low, n.Span(span))
}

func bandData(r *result.Result, id string) []doc.Cell {
	if band, ok := bandOf(r, id); ok && !band.Noise {
		return numbers(band.Low, band.High)
	}
	return make([]doc.Cell, 2)
}

// bandsSection sets each band beside its sampling interval.
func bandsSection(r *result.Result, stats map[string]*result.Stat) doc.Section {
	if r.Sensitivity == nil || len(r.Bands) == 0 {
		return doc.Section{}
	}
	table := func(ids []string) doc.Table {
		t := doc.Table{Columns: []doc.Column{{Title: "Stat"}, {Title: "Value", Right: true},
			{Title: "95% interval", Right: true}, {Title: bandTitle, Right: true}, {Title: "Main driver", Optional: true}}}
		for _, id := range ids {
			if s := stats[id]; s != nil {
				var main doc.Cell
				if drivers, _ := r.Drivers.Get(id); len(drivers) > 0 && !drivers[0].Noise {
					main = doc.Text(drivers[0].Param)
				}
				t.Add(doc.Text(fullLabel(r, s)), valueCell(s), intervalCell(s), bandCell(r, id, s.Kind), main)
			}
		}
		return t
	}
	shown := r.Drivers.IDs()
	if len(shown) == 0 {
		shown = slices.DeleteFunc(r.Bands.IDs(), func(id string) bool { return stats[id] == nil || !stats[id].Headline })
	}
	return doc.Titled("Across the assumptions",
		doc.Paragraph(fmt.Sprintf("%s varied together in %s of %s each.",
			counted(int64(len(r.Assumptions)), "assumed value"), counted(int64(r.Samples), "sample"),
			counted(r.SampleGames, "game"))),
		doc.Only(doc.Short|doc.Page, table(shown)),
		doc.Only(doc.Detailed, doc.Section{Title: "Every stat", Folded: true, Blocks: []doc.Block{table(r.Bands.IDs())}}),
		doc.Note(bandNote))
}

func share(value result.Number) doc.Cell { return doc.Shown(value, fmt.Sprintf("%.1f%%", 100*value)) }

func prioritiesSection(r *result.Result) doc.Section {
	t := doc.Table{Columns: []doc.Column{{Title: "Parameter or card"}, {Title: "Share of the variance", Right: true}}}
	c := chart.Tornado{Title: "What to enter first",
		X: chart.Axis{Label: "Mean share of the variance of the stats shown", Percent: true}}
	for _, priority := range r.Priorities[:min(len(r.Priorities), longTable)] {
		t.Add(doc.Text(priority.ID), share(priority.Share))
		c.Bars = append(c.Bars, chart.Swing{Label: priority.ID, High: float64(priority.Share)})
	}
	return doc.Titled("What to enter first", doc.Figure{Chart: c}, t)
}

// driversSection gives each shown stat its drivers. The prefix goes before the name of a chart's scale.
func driversSection(r *result.Result, stats map[string]*result.Stat, prefix string) doc.Section {
	section := doc.Titled("Drivers")
	if r.Sensitivity == nil {
		return section
	}
	for _, entry := range r.Drivers {
		s := stats[entry.ID]
		if s == nil || len(entry.Value) == 0 {
			continue
		}
		t := doc.Table{Columns: []doc.Column{{Title: "Assumption"}, {Title: "Share of the variance", Right: true},
			{Title: "Lowest"}, {Title: "Highest"}, {Title: "Reading"}}}
		c := chart.Tornado{Title: fullLabel(r, s) + ", by assumption", X: statAxis(s), Base: float64(entry.Value[0].Centre),
			Note: "Each bar runs between the stat's lowest and highest mean over one assumption's values, which " +
				"the label gives."}
		c.X.Label = prefix + c.X.Label
		for _, driver := range entry.Value {
			n, reading := result.NotationOf(s.Kind, result.Interval{Value: driver.Centre, Low: driver.Low,
				High: driver.High}), doc.Text("noise").Toned(doc.Muted)
			if !driver.Noise {
				reading = doc.Text("real")
				c.Bars = append(c.Bars, chart.Swing{Label: fmt.Sprintf("%s (%s to %s)", driver.Param, driver.LowAt,
					driver.HighAt), Low: float64(driver.Low), High: float64(driver.High)})
			}
			t.Add(doc.Text(driver.Param), share(driver.Effect), doc.Text(n.Text(driver.Low)+" at "+driver.LowAt),
				doc.Text(n.Text(driver.High)+" at "+driver.HighAt), reading)
		}
		part := doc.Section{Title: fullLabel(r, s), Folded: len(section.Blocks) >= mostTornadoes}
		if !part.Folded {
			part.Add(doc.Figure{Chart: c})
		}
		part.Add(t)
		section.Add(part)
	}
	return section
}
