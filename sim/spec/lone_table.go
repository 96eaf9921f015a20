package spec

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/program"
)

// OpenTable returns, for a table file that no scenario file names, the built-in scenarios with its rows in place, the
// least changed first. It tells the game and the table by the header and the ids, or a workbook's by the sheets' names.
// A table may suit only some of a game's scenarios, so there is an error only if it suits none.
func (c Catalogue) OpenTable(path string, files *Files) ([]*Scenario, error) {
	file, err := files.readTableFile(path)
	if err != nil {
		return nil, err
	}
	sheet, table, err := c.bestFit(path, file)
	if err != nil {
		return nil, err
	}
	shown := slices.DeleteFunc(slices.Clone(file.grids), func(g *grid) bool { return g.empty() || g.aside() })
	var scenarios []*Scenario
	var firstErr error
	for _, preset := range sheet.Presets {
		base, err := sheet.BuiltIn(preset.Name)
		if err != nil {
			return nil, err
		}
		var problems Problems
		reader, edits := tableReader{base: base, files: files, problems: &problems}, []edit{{table: table, replace: true}}
		if len(shown) > 1 {
			edits = reader.edits(Node{Kind: Scalar, Text: path}, true)
		} else {
			reader.readFile(&edits[0], path)
		}
		scenario, err := reader.revise(edits, nil)
		if problems.Include(Where{File: path}, err); len(problems) == 0 {
			scenarios = append(scenarios, scenario)
		} else if firstErr == nil {
			firstErr = problems
		}
	}
	if len(scenarios) == 0 {
		return nil, firstErr
	}
	slices.SortStableFunc(scenarios, func(a, b *Scenario) int { return cmp.Compare(len(a.Changes()), len(b.Changes())) })
	return scenarios, nil
}

func (c Catalogue) bestFit(path string, file *tableFile) (sheet *Sheet, table *Table, err error) {
	best := 0
	for _, s := range c {
		builtIn, err := s.BuiltIn(s.Presets[0].Name)
		if err != nil {
			return nil, nil, err
		}
		for _, g := range file.grids {
			for _, t := range s.Tables {
				if fit := t.fit(g, builtIn.Rows(t)); fit > best {
					sheet, table, best = s, t, fit
				}
			}
		}
	}
	if sheet != nil {
		return sheet, table, nil
	}
	for _, g := range file.grids {
		if g.fault != nil {
			return nil, nil, g.fault
		}
	}
	return nil, nil, Refuse(Where{File: path},
		`no game has a table with this header; it needs a column "id" or "name" and those that "%s export" writes`,
		program.Name)
}

// fit scores how well a grid's header, name and first rows suit the table.
func (t *Table) fit(g *grid, known Rows) int {
	if g.header < 0 {
		return 0
	}
	fit, header := 0, g.rows[g.header].cells
	for _, column := range t.Columns {
		if slices.ContainsFunc(header, func(cell string) bool { return cell != "" && t.columnTitled(cell) == column.Name }) {
			fit += 4
		} else {
			fit--
		}
	}
	key := slices.IndexFunc(header, func(cell string) bool { return ID(cell) == "id" || ID(cell) == "name" })
	for _, row := range g.rows[g.header+1 : min(len(g.rows), g.header+5)] {
		if key >= 0 && len(known.called(row.cell(key))) > 0 {
			fit += 3
		}
	}
	if strings.Contains(ID(filepath.Base(g.file)), t.Name) {
		fit += 2
	}
	return fit
}
