// Package condition compiles conditions such as `move == "hold" and turn_total >= 20` to closures.
//
// Only expr's parser is used. A condition can read facts and do arithmetic; it has no loop, no call
// and no way to fail, and takes time in proportion to its length.
package condition

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	// MaxLength is the most bytes in a condition.
	MaxLength = 2000
	// maxParts bounds the work of one test. The parser shares the middle of a < b < c between two
	// comparisons, so nesting those would double the work at each level however short the text.
	maxParts = 1000
)

// Test is a compiled condition. It takes the values of the facts, as [sim.Facts.Values] gives them.
type Test func(values []int32) bool

// Scope is what a condition may mention.
type Scope struct {
	Facts []sim.FactInfo
	// Noun is what messages call a fact.
	Noun string
	// Absent, if set, is told of a name that a named fact lacks, which then matches nothing.
	// Otherwise such a name is an error.
	Absent func(fact, name string)
}

// typeset undoes what forums and word processors do to quotes and signs.
var typeset = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "≥", ">=", "≤", "<=", "≠", "!=", "−", "-")

// commentMarker finds what expr would take for the start of a comment, outside quotes.
var commentMarker = regexp.MustCompile(`^(?:[^"']|"[^"]*"|'[^']*')*?(//|/\*)`)

// Compile compiles a condition, in any letter case.
func Compile(text string, scope Scope) (Test, error) {
	c, err := Analyse(text, scope)
	return c.Test, err
}

// Condition is a Test with what is known of it beforehand.
type Condition struct {
	Test Test
	// Reads holds every fact that the test may read.
	Reads []sim.Fact
	// The test fails unless all its Ranges hold. If Exact is set, it needs no more than that.
	Ranges []Range
	Exact  bool
	// Slips are facts in hundredths that it compares as if they were whole.
	Slips []sim.FactInfo
}

// Analyse is Compile for a caller that will test the condition often.
func Analyse(text string, scope Scope) (Condition, error) {
	switch {
	case strings.TrimSpace(text) == "":
		return Condition{}, fmt.Errorf("the condition is empty; write one such as %s", scope.example())
	case len(text) > MaxLength:
		return Condition{}, fmt.Errorf("the condition is over the limit of %d characters; split it", MaxLength)
	}
	plain := strings.ToLower(typeset.Replace(text))
	if marker := commentMarker.FindStringSubmatch(plain); marker != nil {
		return Condition{}, fmt.Errorf(
			"a condition cannot hold %s; divide with a single /, and leave comments out", marker[1])
	}
	tree, err := parser.Parse(plain)
	if err != nil {
		return Condition{}, syntaxError(text, err, scope)
	}
	c, inUnits := &compiler{Scope: scope}, &units{facts: scope.Facts}
	inUnits.rewrite(&tree.Node)
	compiled := Condition{Test: c.truth(tree.Node), Slips: inUnits.slips}
	if c.err != nil {
		return Condition{}, c.err
	}
	compiled.Reads = c.reads
	compiled.Ranges, compiled.Exact = c.ranges(tree.Node)
	return compiled, nil
}

func (s Scope) example() string {
	for _, fact := range s.Facts {
		if fact.Names == nil {
			return fact.ID + " >= 2"
		}
	}
	return "true"
}

func syntaxError(text string, err error, scope Scope) error {
	cause := err.Error()
	if located, ok := errors.AsType[*file.Error](err); ok {
		cause = fmt.Sprintf("%s at character %d", located.Message, located.Column+1)
	}
	remedy := "check its brackets and quotes, and join comparisons such as " + scope.example() + " with and, or, not"
	if strings.Contains(cause, `Operator("=")`) {
		remedy = "compare with ==, >= or <="
	}
	return fmt.Errorf("cannot read the condition %.80q (%.120s); %s", text, cause, remedy)
}

// compiler keeps the first fault and carries on with harmless closures, which are never run.
type compiler struct {
	Scope
	parts int
	reads []sim.Fact
	err   error
}

func (c *compiler) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

// stopped counts one more part and reports whether compiling is pointless.
func (c *compiler) stopped() bool {
	if c.parts++; c.parts > maxParts {
		c.fail("the condition has over %d parts; split it", maxParts)
	}
	return c.err != nil
}

func always(truth bool) Test { return func([]int32) bool { return truth } }

func not(test Test) Test { return func(v []int32) bool { return !test(v) } }

// truth compiles a node that is true or false. A number that depends on a fact is true unless it is 0.
func (c *compiler) truth(node ast.Node) Test {
	if c.stopped() {
		return always(false)
	}
	switch n := node.(type) {
	case *ast.BoolNode:
		return always(n.Value)
	case *ast.IdentifierNode:
		fact := c.fact(n)
		return func(v []int32) bool { return v[fact] != 0 }
	case *ast.UnaryNode:
		if isTruth(n) {
			return not(c.truth(n.Node))
		}
	case *ast.BinaryNode:
		if isTruth(n) {
			return c.binaryTruth(n)
		}
	}
	value := c.number(node)
	if value.fixed {
		c.fail("%.40s alone is neither true nor false; give each number its own comparison, or list them as in "+
			"FACT in [7, 11]", node)
	}
	return compare("!=", value, constant(whole(0)))
}

func isTruth(node ast.Node) bool {
	switch n := node.(type) {
	case *ast.BoolNode:
		return true
	case *ast.UnaryNode:
		return n.Operator == "not" || n.Operator == "!"
	case *ast.BinaryNode:
		return slices.Contains([]string{"and", "&&", "or", "||", "in", "==", "!=", "<", "<=", ">", ">="}, n.Operator)
	}
	return false
}

func (c *compiler) binaryTruth(n *ast.BinaryNode) Test {
	switch n.Operator {
	case "and", "&&":
		left, right := c.truth(n.Left), c.truth(n.Right)
		c.checkChain(n)
		return func(v []int32) bool { return left(v) && right(v) }
	case "or", "||":
		left, right := c.truth(n.Left), c.truth(n.Right)
		return func(v []int32) bool { return left(v) || right(v) }
	case "in":
		return c.member(n.Left, n.Right)
	case "==", "!=":
		if same := c.sameness(n.Left, n.Right); same != nil && n.Operator == "==" {
			return same
		} else if same != nil {
			return not(same)
		}
	}
	left, right := c.number(n.Left), c.listed(n.Right)
	if left.fixed && right.fixed {
		c.fail("%.80s compares two fixed numbers; put a %s on one side, or in the middle as in 2 <= FACT <= 4", n, c.Noun)
	}
	return compare(n.Operator, left, right)
}

// sameness compiles == between names or truths. It returns nil for numbers.
func (c *compiler) sameness(left, right ast.Node) Test {
	a, leftNamed := c.named(left)
	b, rightNamed := c.named(right)
	_, leftLiteral := left.(*ast.BoolNode)
	_, rightLiteral := right.(*ast.BoolNode)
	switch {
	case leftNamed && rightNamed:
		return c.sameName(a, b)
	case leftNamed:
		return c.oneOf(a, right)
	case rightNamed:
		return c.oneOf(b, left)
	case leftLiteral || rightLiteral:
		first, second := c.truth(left), c.truth(right)
		return func(v []int32) bool { return first(v) == second(v) }
	}
	return nil
}

// member compiles `card in ["a", "b"]`, `round in [1, 3]` and `round in 1..3`.
func (c *compiler) member(item, among ast.Node) Test {
	if span, ok := among.(*ast.BinaryNode); ok && span.Operator == ".." {
		value, from, to := c.number(item), c.number(span.Left), c.number(span.Right)
		if c.err == nil {
			c.checkRange(span.String(), from, to, false)
		}
		low, high := compare(">=", value, from), compare("<=", value, to)
		return func(v []int32) bool { return low(v) && high(v) }
	}
	list, ok := among.(*ast.ArrayNode)
	if !ok || len(list.Nodes) == 0 {
		c.fail(`"in" takes a list in square brackets, such as ["a", "b"], or a range such as 1..3`)
		return always(false)
	}
	if fact, named := c.named(item); named {
		return c.oneOf(fact, list.Nodes...)
	}
	var tests []Test
	for _, node := range list.Nodes {
		tests = append(tests, compare("==", c.number(item), c.listed(node)))
	}
	return func(v []int32) bool {
		for _, test := range tests {
			if test(v) {
				return true
			}
		}
		return false
	}
}

// find returns a fact's index, or -1, and notes that the fact is read.
func (c *compiler) find(id string) int {
	fact := slices.IndexFunc(c.Facts, func(f sim.FactInfo) bool { return f.ID == id })
	if fact >= 0 && !slices.Contains(c.reads, sim.Fact(fact)) {
		c.reads = append(c.reads, sim.Fact(fact))
	}
	return fact
}

func (c *compiler) fact(n *ast.IdentifierNode) int {
	fact := c.find(n.Value)
	if fact < 0 {
		c.fail("%s", spec.Unknown(c.Noun, n.Value, IDs(c.Facts)))
	}
	return max(0, fact)
}
