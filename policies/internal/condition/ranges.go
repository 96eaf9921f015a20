package condition

import (
	"math"
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Range is a run of a fact's values, which is quicker to test than a closure. It may wrap round from the
// highest value to the lowest, and so leave out just one.
type Range struct {
	Fact      sim.Fact
	low, span uint32
}

// Anything is a Range that always holds.
var Anything = Range{span: math.MaxUint32}

// Holds reports whether the fact is in the range.
func (r Range) Holds(values []int32) bool { return uint32(values[r.Fact])-r.low <= r.span }

// ranges returns the plain comparisons that a sound condition joins with "and", and whether it has nothing else.
func (c *compiler) ranges(node ast.Node) (found []Range, exact bool) {
	n, ok := node.(*ast.BinaryNode)
	if !ok {
		return nil, false
	}
	if n.Operator == "and" || n.Operator == "&&" {
		left, leftExact := c.ranges(n.Left)
		right, rightExact := c.ranges(n.Right)
		return append(left, right...), leftExact && rightExact
	}
	fact, limit, ok := c.factAndLimit(n)
	ends, compares := map[string][2]int32{
		"<": {math.MinInt32, limit - 1}, "<=": {math.MinInt32, limit}, "==": {limit, limit},
		"!=": {limit + 1, limit - 1}, ">=": {limit, math.MaxInt32}, ">": {limit + 1, math.MaxInt32},
	}[n.Operator]
	if !ok || !compares {
		return nil, false
	}
	return []Range{{sim.Fact(fact), uint32(ends[0]), uint32(ends[1] - ends[0])}}, true
}

// factAndLimit reads a fact on the left of an operator, and a whole number or one of its names on the right.
func (c *compiler) factAndLimit(n *ast.BinaryNode) (fact int, limit int32, ok bool) {
	id, ok := n.Left.(*ast.IdentifierNode)
	if !ok {
		return 0, 0, false
	}
	fact = c.find(id.Value)
	switch right := n.Right.(type) {
	case *ast.IntegerNode:
		return fact, int32(right.Value), true
	case *ast.StringNode:
		name := spec.ID(right.Value)
		index := slices.Index(c.Facts[fact].Names, name)
		return fact, int32(index) + 1, index >= 0 && name != noName
	}
	return 0, 0, false
}
