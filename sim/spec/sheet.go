// Package spec declares what a game is made of, with a source for each part: parameters, tables, a
// ledger of rules and the built-in scenarios. It turns those, and users' changes to them, into a
// validated [Scenario].
package spec

import (
	"fmt"
	"io/fs"
	"slices"
)

// Source says how a value or rule is known.
type Source string

// The sources, from the firmest.
const (
	Printed Source = "printed" // in the rulebook
	Sourced Source = "sourced" // in a named public source
	Assumed Source = "assumed" // a stand-in, a reading or a memory
	Yours   Source = "yours"   // set by the user
)

// Sheet declares a game. Fill it in package-level variables, with Param, Table and Rule.
type Sheet struct {
	// Name is the game's part of a scenario name, such as "team-manager".
	Name  string
	Title string
	// Files holds tables/NAME.csv for each table, and strategies/NAME.yaml. When a release changes a row,
	// tables/former/NAME.csv keeps it as it was, so that users' earlier exports keep their sources.
	// tables/former/added.txt lists new rows as TABLE.ROW, which users' earlier tables then need not allow for.
	Files   fs.FS
	Presets []Preset

	Params []*Param
	Tables []*Table
	Rules  []Rule
}

// Param declares a parameter. The one named "players", if there is one, is a number of seats.
type Param struct {
	// ID is dotted snake_case, such as "slot.second_moon".
	ID string
	// Text says in one line what the parameter does.
	Text string
	Type Type
	// Default is written as a user would write it.
	Default string
	Source  Source
	// Cite says where the default comes from, or what an assumption rests on.
	Cite string
	// Low and High are the plausible range of an assumed number.
	Low, High int
	// Plausible lists what else an assumed value might be. A switch or a choice needs it only to
	// leave some values out.
	Plausible []string
	// Scales names a table of stand-ins that the parameter adjusts. The parameter stops being an
	// assumption when no row of that table is assumed.
	Scales string
	// BySeat marks a list with an item for each seat, in which "random" may stand for any item and for
	// those left off the end. A strategy can pin its own seat's item.
	BySeat bool
	// Overrides names the cell for which the Default is a placeholder.
	Overrides *Override
	// Overruled, if set, says why a value is not played as it stands, and what to do; or else returns "".
	Overruled func(Value, *Scenario) string

	index int
}

// Param adds a parameter and returns the handle to read it with.
func (s *Sheet) Param(p Param) *Param {
	p.index = len(s.Params)
	s.Params = append(s.Params, &p)
	return &p
}

// Table declares a table. Besides its Columns, each table has these:
//
//	id      the row's key, in snake_case
//	name    what reports call it; by default the id, capitalised
//	source  printed, sourced, assumed or yours
//	cite    where the row comes from
//	ranges  plausible values of the assumed cells, such as "cost 3..4; die red|blue"
//	notes   the user's own, which an export keeps and a result leaves out
type Table struct {
	Name string
	// Prefix starts the id of a cell, PREFIX.ROW.COLUMN, such as "unit.wraiths.cost".
	Prefix string
	// Text says in one line what a row is.
	Text    string
	Columns []Column
	// MaxRows is the most rows that the game's state can hold.
	MaxRows int
	// StartsEmpty says that only users give it rows, so that it needs no file.
	StartsEmpty bool

	index int
}

// Column declares a column. A table of cards has one named "copies", in which 0 removes the card.
type Column struct {
	Name string
	Text string
	Type Type
	// Default stands for an empty cell. Without one, only text, lists and effects may be empty.
	Default string
}

// Table adds a table and returns the handle to read it with.
func (s *Sheet) Table(t Table) *Table {
	t.index = len(s.Tables)
	s.Tables = append(s.Tables, &t)
	return &t
}

func (t *Table) column(name string) int {
	return slices.IndexFunc(t.Columns, func(c Column) bool { return c.Name == name })
}

// RuleID is a rule's index in [Sheet.Rules].
type RuleID uint16

// Rule is a line of the ledger.
type Rule struct {
	ID string
	// Text is one line in our own words.
	Text   string
	Source Source
	Cite   string
	// Omitted gives the reason if the rule is not modelled.
	Omitted string
}

// Rule adds a line to the ledger and returns the handle to fire it with.
func (s *Sheet) Rule(r Rule) RuleID {
	s.Rules = append(s.Rules, r)
	return RuleID(len(s.Rules) - 1)
}

// Preset is a built-in scenario: the game's defaults with some of them changed.
type Preset struct {
	// Name follows the slash, as in "black-rose/nirvana". A game's only preset may leave it empty.
	Name  string
	Title string
	// Expansion marks a scenario of the expansion. The game's name alone means it, if it is the only one.
	Expansion bool
	// Extends names another preset of the game, whose changes come first.
	Extends string
	Set     []Given
	// Files maps a table's name to a file that is read instead of tables/NAME.csv.
	Files map[string]string
}

// Given is a preset's value for a parameter or a cell, with its own source.
type Given struct {
	ID, Value string
	Source    Source
	Cite      string
	Low, High int
}

// FullName returns the name by which users ask for a preset.
func (s *Sheet) FullName(p Preset) string {
	if p.Name == "" {
		return s.Name
	}
	return s.Name + "/" + p.Name
}

// lineage returns a preset after those that it extends.
func (s *Sheet) lineage(name string) ([]Preset, error) {
	i := slices.IndexFunc(s.Presets, func(p Preset) bool { return p.Name == name })
	if i < 0 {
		return nil, fmt.Errorf("%s has no built-in scenario %q", s.Name, name)
	}
	if s.Presets[i].Extends == "" {
		return []Preset{s.Presets[i]}, nil
	}
	earlier, err := s.lineage(s.Presets[i].Extends)
	return append(earlier, s.Presets[i]), err
}
