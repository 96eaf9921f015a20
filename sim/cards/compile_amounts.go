package cards

import (
	"cmp"
	"math"
	"slices"

	"github.com/augur/augur/sim/spec"
)

const (
	// whole is 1 in hundredths.
	whole = 100
	// typicalCount is what a count is taken to be where there is no position to ask.
	typicalCount = 2 * whole
	// largest bounds every amount, so that no arithmetic overflows.
	largest = 1 << 20
)

func (c *Compiler) node(n node) Expr {
	if len(c.code.nodes) == math.MaxUint16 {
		c.refuseSize()
		return One
	}
	c.code.nodes = append(c.code.nodes, n)
	return Expr(len(c.code.nodes) - 1)
}

func (c *Compiler) number(n int) Expr {
	if n == 1 {
		return One
	}
	return c.node(node{n: int32(n), typical: int32(n * whole)})
}

// amountOf compiles a step's argument n, whether that is a number, an amount or left out.
func (c *Compiler) amountOf(step spec.Step, sc *scope, least, most int) Expr {
	if step.Block("n") == nil {
		return c.number(step.IntOr("n", 1))
	}
	e := c.amount(step.Part("n"), sc)
	if n, constant := c.code.Constant(e); constant && (n < least || n > most) {
		c.refuseCard("in %.50q: →%d← is out of range; give a number from %d to %d", step, n, least, most)
	}
	return e
}

// amount folds terms from the left, though the grammar nests them to the right.
func (c *Compiler) amount(step spec.Step, sc *scope) Expr {
	e := c.value(step.Part("a"), sc)
	for step.Op != sayInner {
		kind := nodeKind(step.Op - sayNode)
		step = step.Part("b")
		b := c.value(step.Part("a"), sc)
		x, y := &c.code.nodes[e], &c.code.nodes[b]
		if x.kind == number && y.kind == number {
			e = c.number(combine(kind, int(x.n), int(y.n)))
		} else {
			e = c.node(node{kind: kind, a: e, b: b, typical: int32(combine(kind, int(x.typical), int(y.typical)))})
		}
	}
	return e
}

// value compiles a term or a value.
func (c *Compiler) value(step spec.Step, sc *scope) Expr {
	if step.Op == sayInner {
		if step.Phrase() == &valuePhrases[len(valuePhrases)-1] {
			return c.amount(step.Part("a"), sc)
		}
		return c.value(step.Part("a"), sc)
	}
	n := node{kind: nodeKind(step.Op - sayNode), typical: typicalCount}
	switch n.kind {
	case number:
		return c.number(step.Int("n"))
	case per:
		n.n, n.divisor, n.a = int32(step.Int("n")), int32(step.IntOr("step", 1)), c.value(step.Part("a"), sc)
		n.typical = int32(bounded(int(n.n) * int(c.code.nodes[n.a].typical) / int(n.divisor)))
	case gameCount:
		c.count(&n, step, sc)
	case tally:
		index, role := c.tally(step.Part("tally"), sc, false)
		n.n, n.role, n.holder = int32(index), role, sc.holderOf(role)
	case howMany:
		n.pick = c.pick(step.Part("pick"), sc)
	default:
		inner := *sc
		n.kind, n.pick = min(total+nodeKind(step.Int("way")), lowest), c.pick(step.Part("pick"), sc)
		inner.aim(holder{nouns: Of(n.pick.Noun), name: "each one"})
		inner.testing = true
		n.a = c.value(step.Part("a"), &inner)
	}
	return c.node(n)
}

func (c *Compiler) count(n *node, value spec.Step, sc *scope) {
	step, of := value.Part("count"), Nouns(0)
	n.step, n.role = step, TheTable
	if w := c.wordOf(step); w != nil {
		n.term, of = c.term(w, step), w.Of
		c.allow(w, step, sc)
	} else {
		n.kind = nodeKind(step.Op - sayNode)
	}
	switch n.kind {
	case points, lead, ahead, behind:
		of = Of(Seat)
	case rolled:
		if n.typical = sc.rolled; sc.rolled == 0 {
			c.refuse(value, "nothing has been rolled; put \"roll d6;\" before it")
		}
	case chosen:
		if n.typical = sc.chosen; sc.chosen == 0 {
			c.refuse(value, "no number has been picked; put it in \"up to 3 (…)\"")
		}
	case amount:
		if n.holder.name = sc.amount; sc.amount == "" {
			c.refuse(value, "no trigger gives an amount here")
		}
	}
	if of != 0 {
		n.role = c.whose(value, of, sc)
		n.holder = sc.holderOf(n.role)
	}
}

// whose finds the thing that a count is of.
func (c *Compiler) whose(step spec.Step, of Nouns, sc *scope) Role {
	roles := []Role{TheTarget, TheSelf, YourSeat}
	whose := step.Word("whose")
	if whose == "" && step.Has("count") && !sc.testing {
		if w := c.wordOf(step.Part("count")); w != nil && w.Mine {
			whose = "my"
		}
	}
	switch whose {
	case "":
		if !sc.target.unaimed && c.mayBe(sc.target.nouns, Seat) {
			roles = []Role{TheTarget, TargetsSeat, TheSelf}
		}
	case "my":
		roles = roles[1:]
	case "their":
		if roles = []Role{TheTarget, TargetsSeat}; sc.target.unaimed {
			c.refuse(step, "nobody is aimed at; put an aim before it")
		}
	}
	for _, role := range roles {
		if sc.holderOf(role).nouns&of != 0 {
			return role
		}
	}
	if of.Has(Seat) && !sc.hasYou {
		c.refuse(step, needsYouAdvice)
	}
	c.refuse(step, "it is a count of %s, and there is none here; aim at one first", indefinite(c.nounName(of)))
	return TheTable
}

type tallyUse struct {
	name    string
	read    *Card
	changed bool
}

// tally returns a tally's number, and whose it is.
func (c *Compiler) tally(step spec.Step, sc *scope, changed bool) (int16, Role) {
	name, role := "shared tally "+step.Word("name"), TheTable
	if step.Word("whose") != "shared" {
		name, role = "tally "+step.Word("name"), c.whose(step, Of(Seat), sc)
	}
	i := slices.IndexFunc(c.tallies, func(use tallyUse) bool { return use.name == name })
	if i < 0 {
		if i = len(c.tallies); i == MaxTallies {
			c.refuseCard("→%s← is one too many; a scenario may keep %d tallies", name, MaxTallies)
			return 0, role
		}
		c.tallies, c.code.tallies = append(c.tallies, tallyUse{name: name}), append(c.code.tallies, step.Word("name"))
	}
	if use := &c.tallies[i]; changed {
		use.changed = true
	} else {
		use.read = cmp.Or(use.read, c.card)
	}
	return int16(i), role
}

func (c *Compiler) and(a, b Expr) Expr {
	if a == One {
		return b
	}
	return c.node(node{kind: both, a: a, b: b, typical: whole / 2})
}

func (c *Compiler) condition(step spec.Step, sc *scope) Expr {
	a := c.test(step.Part("a"), sc)
	if step.Op == sayInner {
		return a
	}
	if rest := step.Part("b").Op; rest != sayInner && rest != step.Op {
		c.refuseCard("in %.60q: \"and\" and \"or\" are mixed; put parentheses around what goes together", step)
	}
	return c.node(node{kind: nodeKind(step.Op - sayNode), a: a, b: c.condition(step.Part("b"), sc), typical: whole / 2})
}

func (c *Compiler) test(step spec.Step, sc *scope) Expr {
	n := node{kind: nodeKind(step.Op - sayNode), typical: whole / 2}
	switch {
	case step.Op == sayInner:
		return c.condition(step.Part("a"), sc)
	case step.Op == sayComparison:
		n.kind = nodeKind(step.Part("how").Op - sayNode)
		n.a, n.b = c.amount(step.Part("a"), sc), c.amount(step.Part("b"), sc)
	case n.kind == number:
		return c.number(min(1, step.Int("n")))
	case n.kind == not:
		n.a = c.test(step.Part("a"), sc)
	case n.kind == atLeast:
		n.a, n.b = c.value(step.Part("a"), sc), c.number(step.Int("n"))
	case n.kind == some:
		if n.a = c.value(step.Part("a"), sc); step.Word("word") == "no" {
			n.kind, n.a = not, c.node(n)
		}
	default:
		c.identify(&n, step, sc)
	}
	return c.node(n)
}

// identify compiles a test of what one of the frame's things is.
func (c *Compiler) identify(n *node, step spec.Step, sc *scope) {
	n.role = Role(step.Int("role"))
	if n.holder = sc.holderOf(n.role); n.holder.nouns == 0 {
		c.refuse(step, "there is no %s here", step.Word("role"))
	}
	if !step.Has("pick") {
		n.pick = &Pick{self: sc.self}
		c.narrow(n.pick, slices.Concat(step.Parts("before"), step.Parts("after")), sc, n.holder.nouns, sc.during != 0)
		return
	}
	if n.pick = c.pick(step.Part("pick"), sc); !c.mayBe(n.holder.nouns, n.pick.Noun) {
		c.refuse(step, "the %s is %s", step.Word("role"), indefinite(c.nounName(n.holder.nouns)))
	}
}
