package study

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const (
	maxCells = 100_000
	// armsPerJob bounds the compiled scenarios that are held at once.
	armsPerJob = 32
)

// axis is a parameter or a cell with the values that it takes, each checked against its type.
type axis struct {
	id string
	// cell is the one that the parameter overrides, if any.
	cell    string
	kind    spec.Type
	current spec.Value
	values  []spec.Value
}

// grid is every combination of its axes' values. Cells are numbered with the last axis changing fastest.
type grid []axis

var rangePattern = regexp.MustCompile(`^([+-]?\d{1,9})\s*\.\.\s*([+-]?\d{1,9})(?:\s*:\s*([+-]?\d{1,9}))?$`)

// parseGrid reads ID=LOW..HIGH, ID=LOW..HIGH:STEP and ID=a,b,c. Values that are lists have | between them.
func parseGrid(in field.Name, texts []string, scenario *spec.Scenario) (grid, error) {
	var g grid
	where := in.Where()
	for _, text := range texts {
		id, values, ok := strings.Cut(text, "=")
		if !ok || strings.TrimSpace(values) == "" {
			return nil, spec.Refuse(where, "%.80q has no values; write ID=LOW..HIGH, ID=LOW..HIGH:STEP or ID=a,b,c", text)
		}
		entry, err := scenario.Lookup(id)
		if err != nil {
			return nil, spec.Refuse(where, "%v", err)
		}
		if i := slices.IndexFunc(g, func(a axis) bool { return a.id == entry.Cell || a.cell == entry.ID }); i >= 0 {
			return nil, spec.Refuse(where, "%s and %s are the same value; keep one", g[i].id, entry.ID)
		}
		if g.has(entry.ID) {
			return nil, spec.Refuse(where, "%s is varied twice; keep one", entry.ID)
		}
		spelled, err := spellOut(strings.TrimSpace(values), maxCells/g.size())
		if err != nil {
			return nil, spec.Refuse(spec.Where{File: where.File, Field: entry.ID}, "%v", err)
		}
		a, seen := axis{id: entry.ID, cell: entry.Cell, kind: entry.Type, current: entry.Value}, map[string]bool{}
		for _, value := range spelled {
			changed, err := scenario.With(spec.Setting{ID: a.id, Value: value, Where: where})
			if err != nil {
				return nil, err
			}
			if entry, _ = changed.Lookup(a.id); entry.Follows && entry.Type.Kind == spec.NumberKind {
				return nil, spec.Refuse(spec.Where{File: where.File, Field: a.id},
					"%s stands for the table's value; leave it out, or vary %s", strings.TrimSpace(value), entry.Cell)
			}
			if entry.Value.Written() != entry.Value.String() {
				return nil, spec.Refuse(entry.Value.Where, "%.80q will not do here; give plain values", value)
			}
			if seen[entry.Value.String()] {
				return nil, spec.Refuse(entry.Value.Where, "%s is listed twice; keep one", entry.Value)
			}
			seen[entry.Value.String()], a.values = true, append(a.values, entry.Value)
		}
		g = append(g, a)
	}
	return g, nil
}

var errTooManyCells = errors.New(
	"the grid is past the limit of 100000 cells; narrow a range, or give it a step as in LOW..HIGH:STEP")

func spellOut(values string, room int) ([]string, error) {
	match := rangePattern.FindStringSubmatch(values)
	if match == nil {
		separator := ","
		if strings.Contains(values, "|") {
			separator = "|"
		}
		if strings.Count(values, separator) >= room {
			return nil, errTooManyCells
		}
		return strings.Split(values, separator), nil
	}
	// The pattern lets only small whole numbers through.
	low, _ := strconv.Atoi(match[1])
	high, _ := strconv.Atoi(match[2])
	step := 1
	if match[3] != "" {
		step, _ = strconv.Atoi(match[3])
	}
	if low > high || step < 1 {
		return nil, errors.New("the range " + values + " is empty; put the lower end first, and make any step at least 1")
	}
	if (high-low)/step >= room {
		return nil, errTooManyCells
	}
	var spelled []string
	for n := low; n <= high; n += step {
		spelled = append(spelled, strconv.Itoa(n))
	}
	return spelled, nil
}

func (g grid) has(id string) bool {
	return slices.ContainsFunc(g, func(a axis) bool { return a.id == id })
}

func (g grid) size() int {
	size := 1
	for _, a := range g {
		size *= len(a.values)
	}
	return size
}

func (g grid) values(cell int) []spec.Value {
	values := make([]spec.Value, len(g))
	for i, a := range slices.Backward(g) {
		values[i], cell = a.values[cell%len(a.values)], cell/len(a.values)
	}
	return values
}

// moved returns the cell that differs from another only in having an axis at some place.
func (g grid) moved(cell, axis, place int) int {
	stride := g[axis+1:].size()
	return cell + (place-cell/stride%len(g[axis].values))*stride
}

// settings returns a cell as ID=VALUE.
func (g grid) settings(cell int) []string {
	settings := make([]string, len(g))
	for i, value := range g.values(cell) {
		settings[i] = g[i].id + "=" + value.String()
	}
	return settings
}

// set returns a cell as it is stored.
func (g grid) set(cell int) result.Ordered[any] {
	set := result.Ordered[any]{}
	for i, value := range g.values(cell) {
		set.Add(g[i].id, plainValue(value))
	}
	return set
}

// changes returns how far each cell is from the scenario, in billionths so that equal sums tie exactly.
// A number counts its distance as a share of its range, and any other change counts as a whole range.
func (g grid) changes() []int64 {
	sums := []float64{0}
	for _, a := range g {
		steps, next := a.changes(), make([]float64, 0, len(sums)*len(a.values))
		for _, sum := range sums {
			for _, step := range steps {
				next = append(next, sum+step)
			}
		}
		sums = next
	}
	changes := make([]int64, len(sums))
	for i, sum := range sums {
		changes[i] = int64(math.Round(sum * 1e9))
	}
	return changes
}

func (a axis) changes() []float64 {
	changes := make([]float64, len(a.values))
	if a.current.Kind() != spec.NumberKind {
		for i, value := range a.values {
			if value.String() != a.current.String() {
				changes[i] = 1
			}
		}
		return changes
	}
	low, high := math.MaxInt, math.MinInt
	for _, value := range a.values {
		low, high = min(low, value.Int()), max(high, value.Int())
	}
	for i, value := range a.values {
		changes[i] = math.Abs(float64(value.Int()-a.current.Int())) / float64(max(1, high-low))
	}
	return changes
}

func (g grid) describe() []result.Axis {
	var axes []result.Axis
	for _, a := range g {
		described := result.Axis{ID: a.id, Current: result.Param{Value: plainValue(a.current), Source: a.current.Source}}
		for _, value := range a.values {
			described.Values = append(described.Values, plainValue(value))
		}
		axes = append(axes, described)
	}
	return axes
}

// forbidden reports whether an error is the game's refusal of a combination of values.
func forbidden(err error) bool {
	_, ok := errors.AsType[spec.Problems](err)
	return ok
}
