package condition

import (
	"slices"

	"github.com/expr-lang/expr/ast"

	"github.com/augur/augur/sim"
)

// Hundredths is how many of a fact's own units make one of its [sim.FactInfo.Expected].
const Hundredths = 100

// units rewrites facts in whole units to the hundredths that games give, and notes where the two seem confused.
type units struct {
	facts []sim.FactInfo
	slips []sim.FactInfo
	parts int
}

// IDs returns all that facts can be called by.
func IDs(facts []sim.FactInfo) (ids []string) {
	for _, f := range facts {
		if ids = append(ids, f.ID); f.Expected != "" {
			ids = append(ids, f.Expected)
		}
	}
	return ids
}

// rewrite stops after as many parts as the compiler takes, which ast.Walk would not.
func (u *units) rewrite(node *ast.Node) {
	if u.parts++; u.parts > 2*maxParts {
		return
	}
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if i := slices.IndexFunc(u.facts, func(f sim.FactInfo) bool { return f.Expected == n.Value }); i >= 0 {
			*node = &ast.BinaryNode{Operator: "/", Left: &ast.IdentifierNode{Value: u.facts[i].ID},
				Right: &ast.IntegerNode{Value: Hundredths}}
		}
	case *ast.UnaryNode:
		u.rewrite(&n.Node)
	case *ast.BuiltinNode:
		for i := range n.Arguments {
			u.rewrite(&n.Arguments[i])
		}
	case *ast.ArrayNode:
		for i := range n.Nodes {
			u.rewrite(&n.Nodes[i])
		}
	case *ast.BinaryNode:
		u.rewrite(&n.Left)
		u.rewrite(&n.Right)
		if _, compares := outcomes[n.Operator]; compares {
			u.noteSlip(n.Left, n.Right)
			u.noteSlip(n.Right, n.Left)
		}
	}
}

// noteSlip looks for a fact in hundredths beside a number so small that it is surely meant in whole units.
func (u *units) noteSlip(fact, limit ast.Node) {
	const small = 10
	id, isFact := fact.(*ast.IdentifierNode)
	n, isWhole := limit.(*ast.IntegerNode)
	if _, isFraction := limit.(*ast.FloatNode); !isFact || !isFraction && (!isWhole || n.Value == 0 || n.Value >= small) {
		return
	}
	if i := slices.IndexFunc(u.facts, func(f sim.FactInfo) bool { return f.ID == id.Value && f.Expected != "" }); i >= 0 {
		u.slips = append(u.slips, u.facts[i])
	}
}
