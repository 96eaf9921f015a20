// Package field names the fields of requests, and reads their values from text. A flag, a key of a study file and a
// word of a stored command are all the same field.
package field

import (
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Name is a field's key, as a study file writes it.
type Name string

// The fields that can change a result.
const (
	Across      Name = "across"
	Assumptions Name = "assumptions"
	Each        Name = "each"
	Game        Name = "game"
	Games       Name = "games"
	Margin      Name = "margin"
	MaxGames    Name = "max-games"
	Need        Name = "need"
	NoBaseline  Name = "no-baseline"
	Players     Name = "players"
	Policy      Name = "policy"
	Precision   Name = "precision"
	PriceBy     Name = "price-by"
	PriceIn     Name = "price-in"
	Roll        Name = "roll"
	Samples     Name = "samples"
	Search      Name = "search"
	Seed        Name = "seed"
	Set         Name = "set"
	Stat        Name = "stat"
	Target      Name = "target"
	Tolerance   Name = "tolerance"
	Vary        Name = "vary"
	Weights     Name = "weights"
	With        Name = "with"
)

// The fields that say where games are played and files are written, and those of commands that give no result.
const (
	Cores     Name = "cores"
	Out       Name = "out"
	Overwrite Name = "overwrite"
	Partition Name = "partition"
	Rows      Name = "rows"
	Sbatch    Name = "sbatch"
	Scenario  Name = "scenario"
	Shard     Name = "shard"
	Slurm     Name = "slurm"
	Time      Name = "time"
	Workbook  Name = "xlsx"
	Workers   Name = "workers"
)

const prefix = "--"

// String spells the name as a result's command does, and so as its advice must.
func (n Name) String() string { return prefix + string(n) }

// Where places a problem at the field.
func (n Name) Where() spec.Where { return spec.Where{File: n.String()} }

// At returns the field at which a problem is placed, so that a front end can point at its own line or control.
func At(where spec.Where) (Name, bool) { return Spelt(where.File) }

// Spelt undoes [Name.String].
func Spelt(word string) (Name, bool) {
	name, ok := strings.CutPrefix(word, prefix)
	return Name(name), ok
}
