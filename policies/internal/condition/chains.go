package condition

import (
	"fmt"

	"github.com/expr-lang/expr/ast"
)

// checkChain refuses a chain of comparisons that is no range. The parser gives a < b < c as a < b && b < c,
// with one node for b, so only a node that has compiled is sure to be short enough to print.
func (c *compiler) checkChain(and *ast.BinaryNode) {
	first, isFirst := and.Left.(*ast.BinaryNode)
	if isFirst && first.Operator == "&&" {
		first, isFirst = first.Right.(*ast.BinaryNode)
	}
	second, isSecond := and.Right.(*ast.BinaryNode)
	if c.err != nil || !isFirst || !isSecond || first.Right != second.Left {
		return
	}
	from, middle, to := c.number(first.Left), c.number(first.Right), c.number(second.Right)
	chain := fmt.Sprintf("%s %s %s", first, second.Operator, second.Right)
	if first.Operator[0] != second.Operator[0] {
		if middle.fixed || from.fixed && to.fixed {
			c.fail("the signs in %.80s point both ways; write a range as in 2 <= FACT <= 4", chain)
		}
		return
	}
	if first.Operator[0] == '>' {
		from, to = to, from
	}
	c.checkRange(chain, from, to, len(first.Operator) == 1 || len(second.Operator) == 1)
}

// checkRange refuses fixed ends with nothing between them. An open range leaves out an end.
func (c *compiler) checkRange(typed string, low, high number, open bool) {
	if !low.fixed || !high.fixed {
		return
	}
	if order := low.value(nil).compare(high.value(nil)); order > 0 || order == 0 && open {
		c.fail("the range %.80s is empty; check which end is the lower", typed)
	}
}

// listed compiles a value that a fact may equal. It refuses 7-11, which is a range to people and -4 to the parser.
func (c *compiler) listed(node ast.Node) number {
	if dash, ok := node.(*ast.BinaryNode); ok && dash.Operator == "-" {
		low, isLow := dash.Left.(*ast.IntegerNode)
		high, isHigh := dash.Right.(*ast.IntegerNode)
		if isLow && isHigh && low.Value < high.Value {
			c.fail("%d-%d is a subtraction; write a range as in FACT in %[1]d..%[2]d", low.Value, high.Value)
		}
	}
	return c.number(node)
}
