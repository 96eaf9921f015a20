package result

import "github.com/augur/augur/sim/spec"

// ExplainKind is the kind of "explain".
const ExplainKind Kind = "explain"

// Explanation is the part of "explain". Its Games are those that were searched for Plays.
type Explanation struct {
	// Explained holds each row, rule or parameter that the id stands for.
	Explained []Explained `json:"explained"`
	Plays     []Example   `json:"plays"`
}

// Explained is a row of a table, a line of the ledger or a parameter that holds card text.
type Explained struct {
	ID     string      `json:"id"`
	Name   string      `json:"name"`
	Source spec.Source `json:"source"`
	Cite   string      `json:"cite,omitempty"`
	Texts  []CardText  `json:"texts,omitempty"`
	// Cells holds the row's other values.
	Cells Ordered[string] `json:"cells,omitempty"`
	// Rule is the text of its line in the ledger, unless that only repeats its Texts.
	Rule string `json:"rule,omitempty"`
	// Idle marks what is not in play in this scenario.
	Idle bool `json:"idle,omitempty"`
}

// CardText is a cell of card text, as it is played and in plain English.
type CardText struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Reading string `json:"reading"`
}
