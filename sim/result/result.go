// Package result is the stored form of every command's answer. A result holds all that is needed to
// redraw it and to play it again, and nothing that depends on the machine or the clock.
package result

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Format is the version of the stored form.
const Format = 1

// Kind names the command that made a result.
type Kind string

// The kinds of this file's commands; each other command declares its own beside its part.
const (
	RunKind    Kind = "run"
	OddsKind   Kind = "odds"
	ReplayKind Kind = "replay"
	ShowKind   Kind = "show"
	ListKind   Kind = "list"
)

// Result is one command's answer. The embedded parts are set by their own commands only.
type Result struct {
	Format  int    `json:"format"`
	Kind    Kind   `json:"kind"`
	Version string `json:"version,omitempty"`
	Edition int    `json:"edition,omitempty"`
	// Command holds the arguments that give this result again, without those that cannot change it.
	Command  []string `json:"command,omitempty"`
	Seed     uint64   `json:"seed"`
	Games    int64    `json:"games"`
	Complete bool     `json:"complete"`
	// Notice says which parts are stand-ins and how to replace them. Every output opens with it.
	Notice   string   `json:"notice,omitempty"`
	Warnings []string `json:"warnings,omitempty"`

	Scenario *Scenario `json:"scenario,omitempty"`
	// Policies names each seat's policy.
	Policies []string `json:"policies,omitempty"`
	// Recipe sets the scenario and policies up again, for a replay.
	Recipe *Recipe `json:"recipe,omitempty"`

	Findings []Finding `json:"findings,omitempty"`

	Groups []sim.Group    `json:"groups,omitempty"`
	Stats  Ordered[*Stat] `json:"stats,omitempty"`
	// Decided says how often each rule of a strategy decided a move.
	Decided []RuleUse `json:"decided,omitempty"`
	// Examples are the typical, closest and most lopsided games.
	Examples []Example `json:"examples,omitempty"`

	*Replay
	*Explanation
	*Description
	*Listing
	*Comparison
	*Sweep
	*Tuning
	*Sensitivity
	*Study
	*Verification
	*Standings
	Weights *Refinement `json:"weights,omitempty"`

	// Files holds the user's own files, without their notes and comments, by the paths that Command and Recipe use.
	Files map[string]File `json:"files,omitempty"`
}

// Recipe is a scenario with its policies, as a user gives them.
type Recipe struct {
	Scenario string `json:"scenario"`
	// Set holds ID=VALUE settings; a later one overrides an earlier one.
	Set []string `json:"set,omitempty"`
	// Policies holds one name or strategy file for all seats, or one for each. None means "heuristic".
	Policies []string `json:"policies,omitempty"`
}

// Scenario describes what was played.
type Scenario struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Game  string `json:"game"`
	// Base is the built-in scenario that this one starts from.
	Base        string `json:"base"`
	Digest      string `json:"digest"`
	Seats       int    `json:"seats"`
	Cooperative bool   `json:"cooperative,omitempty"`
	// Changes lists all that differs from Base, and the parts of the user's tables that were not read.
	Changes []spec.Change `json:"changes,omitempty"`
	// Params holds every parameter, and the cells that the user set.
	Params Ordered[Param] `json:"params"`
	Tables Ordered[Table] `json:"tables,omitempty"`
	Rules  Ordered[Rule]  `json:"rules,omitempty"`
}

// Param is the value of a parameter or a cell. Only "show" fills the fields after Cite.
type Param struct {
	// Value is a number, a boolean, a string or a list of those.
	Value  any         `json:"value"`
	Source spec.Source `json:"source"`
	Cite   string      `json:"cite,omitempty"`

	Text      string   `json:"text,omitempty"`
	Min       *int     `json:"min,omitempty"`
	Max       *int     `json:"max,omitempty"`
	Low       *int     `json:"low,omitempty"`
	High      *int     `json:"high,omitempty"`
	Choices   []string `json:"choices,omitempty"`
	Plausible []string `json:"plausible,omitempty"`
}

// Table describes a table and counts its rows by source.
type Table struct {
	Text string `json:"text"`
	// Cell is the form of a cell's id, such as "unit.ROW.COLUMN".
	Cell    string              `json:"cell"`
	Columns []string            `json:"columns"`
	Rows    map[spec.Source]int `json:"rows"`
	// IDs lists the rows. Only "show" fills it.
	IDs []string `json:"ids,omitempty"`
}

// Rule is a line of the ledger.
type Rule struct {
	Text   string      `json:"text"`
	Source spec.Source `json:"source"`
	Cite   string      `json:"cite,omitempty"`
	// Status is "modelled" or "omitted", with the Reason for the latter.
	Status string `json:"status"`
	Reason string `json:"reason,omitempty"`
	// Dormant marks a rule that is not in play in this scenario.
	Dormant bool `json:"dormant,omitempty"`
}

// RuleUse counts the moves that one rule of a strategy decided, over all the seats that played it.
type RuleUse struct {
	Policy string `json:"policy"`
	Rule   string `json:"rule"`
	Moves  int64  `json:"moves"`
}

// Example is a game of a run that is worth reading.
type Example struct {
	// Label is such as "Closest game", and Why such as "a margin of 0 fans".
	Label  string      `json:"label"`
	Why    string      `json:"why"`
	Game   int64       `json:"game"`
	Events []sim.Event `json:"events"`
}

// Replay is the part of "replay".
type Replay struct {
	Game   int64       `json:"game"`
	Events []sim.Event `json:"events"`
}

// Description is the part of "show". Its Stats are declared but have no values.
type Description struct {
	Params Ordered[Param]        `json:"params"`
	Tables Ordered[Table]        `json:"tables"`
	Rules  Ordered[Rule]         `json:"rules"`
	Facts  Ordered[sim.FactInfo] `json:"facts"`
	// Strategies says in a line how each policy on offer plays.
	Strategies Ordered[string] `json:"strategies"`
}

// Listing is the part of "list".
type Listing struct {
	Scenarios []Listed `json:"scenarios"`
}

// Listed is a built-in scenario.
type Listed struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	Game  string `json:"game"`
}
