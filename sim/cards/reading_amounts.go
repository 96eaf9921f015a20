package cards

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/spec"
)

func indefinite(noun string) string {
	switch lower := strings.ToLower(noun); {
	case strings.HasPrefix(noun, "other "):
		return "an" + noun
	case strings.IndexAny(lower, "aeiou") == 0 && !strings.HasPrefix(lower, "uni"):
		return "an " + noun
	}
	return "a " + noun
}

// readCounted says an amount of a unit, such as "fan/fans".
func (c *Code) readCounted(e Expr, unit string) string {
	n, constant := c.Constant(e)
	switch {
	case unit == "":
		return c.ReadAmount(e)
	case constant:
		return spec.Counted(n, unit)
	}
	return plural(unit) + " equal to " + c.ReadAmount(e)
}

// ReadAmount says an amount as part of a sentence.
func (c *Code) ReadAmount(e Expr) string {
	n := &c.nodes[e]
	switch n.kind {
	case number:
		return strconv.Itoa(int(n.n))
	case plus, minus:
		return c.ReadAmount(n.a) + [...]string{plus: " plus ", minus: " minus "}[n.kind] + c.readTerm(n.b)
	case capped, floored:
		return c.ReadAmount(n.a) + [...]string{capped: " (at most ", floored: " (at least "}[n.kind] + c.ReadAmount(n.b) + ")"
	case per:
		text := c.readTerm(n.a)
		if n.n != 1 {
			text = fmt.Sprintf("%d times %s", n.n, text)
		}
		if n.divisor != 1 {
			text += fmt.Sprintf(" divided by %d", n.divisor)
		}
		return text
	case howMany:
		return "the number of " + c.readPick(n.pick, plural, false)
	case total, highest, lowest:
		return "the " + [...]string{total: "total", highest: "highest", lowest: "lowest"}[n.kind] + " of " + c.readTerm(n.a) +
			", over all " + c.readPick(n.pick, plural, false)
	}
	return c.readCount(n)
}

func (c *Code) readTerm(e Expr) string {
	if kind := c.nodes[e].kind; kind == plus || kind == minus {
		return "(" + c.ReadAmount(e) + ")"
	}
	return c.ReadAmount(e)
}

func (c *Code) readCount(n *node) string {
	whose := holder{name: cmp.Or(n.holder.name, "the target")}
	switch n.kind {
	case tally:
		return c.readTally(int(n.n), n.holder)
	case round:
		return "the number of the " + c.periodName("round")
	case points:
		return whose.possessive() + " number of " + plural(c.language.Points)
	case lead:
		return whose.possessive() + " lead over the best enemy"
	case ahead, behind:
		return "1 if " + c.readStanding(n, true)
	case rolled:
		return "the roll"
	case chosen:
		return "that number"
	case amount:
		return cmp.Or(n.holder.name, "the amount")
	case done:
		return "what the last step did"
	}
	return n.step.Read(func(name, unit string) (string, bool) {
		if name == "whose" && unit != "" {
			return c.language.partOf(n.holder, unit), true
		}
		if name == "whose" {
			return whose.possessive(), true
		}
		return whose.name, name == "who"
	})
}

func (c *Code) readTally(index int, of holder) string {
	name := strings.ReplaceAll(c.tallies[index], "_", " ")
	if of.nouns == 0 {
		return "the table's tally of " + name
	}
	return of.possessive() + " tally of " + name
}

func is(h holder, holds bool) string {
	text := cmp.Or(h.name, "the target") + " is "
	if h.name == yourself {
		text = "you are "
	}
	if !holds {
		return text + "not "
	}
	return text
}

func (c *Code) readStanding(n *node, holds bool) string {
	return is(n.holder, holds) + [...]string{ahead: "ahead", behind: "behind"}[n.kind] + " in " + plural(c.language.Points)
}

// Each comparison has its opposite beside it.
var comparisonReadings = [...][2]string{
	atLeast: {"at least", "less than"}, atMost: {"at most", "more than"}, above: {"more than", "at most"},
	below: {"less than", "at least"}, equal: {"exactly", "not"}, unequal: {"not", "exactly"},
}

// readCondition says that a condition holds, or that it does not.
func (c *Code) readCondition(e Expr, holds bool) string {
	n, sense := &c.nodes[e], 0
	if !holds {
		sense = 1
	}
	switch n.kind {
	case number:
		return "a switch is " + [...]string{"on", "off"}[sense] + " (it is " + [...]string{"off", "on"}[n.n] + ")"
	case not:
		return c.readCondition(n.a, !holds)
	case both, oneOf:
		word := " or "
		if (n.kind == both) == holds {
			word = " and "
		}
		return c.readOperand(n.a, n.kind, holds) + word + c.readOperand(n.b, n.kind, holds)
	case passes:
		if n.pick.Noun == 0 {
			return is(n.holder, holds) + strings.TrimSpace(c.describe(n.pick, ""))
		}
		return is(n.holder, holds) + c.readPick(n.pick, singular, true)
	case some:
		return c.readSome(n.a, holds)
	}
	return c.ReadAmount(n.a) + " is " + comparisonReadings[n.kind][sense] + " " + c.ReadAmount(n.b)
}

func (c *Code) readOperand(e Expr, within nodeKind, holds bool) string {
	kind := c.nodes[e].kind
	if kind != within && (kind == both || kind == oneOf) || kind == not && c.nodes[c.nodes[e].a].b != One {
		return "(" + c.readCondition(e, holds) + ")"
	}
	return c.readCondition(e, holds)
}

// readSome says that an amount is above 0. A count that is read as "1 if …" says so itself.
func (c *Code) readSome(e Expr, holds bool) string {
	n := &c.nodes[e]
	fact, isFact := strings.CutPrefix(c.ReadAmount(e), "1 if ")
	switch {
	case n.kind == ahead || n.kind == behind:
		return c.readStanding(n, holds)
	case n.kind == howMany && holds:
		return "there is " + c.readPick(n.pick, singular, true)
	case n.kind == howMany:
		return "there is no " + c.readPick(n.pick, singular, false)
	case isFact && holds:
		return fact
	case isFact:
		return "it is not so that " + fact
	case holds:
		return c.ReadAmount(e) + " is above 0"
	}
	return c.ReadAmount(e) + " is 0"
}

func (c *Code) readPick(p *Pick, form func(string) string, article bool) string {
	text := c.describe(p, form(c.language.Nouns[p.Noun].Reading))
	switch {
	case article && c.language.Nouns[p.Noun].Unique:
		return "the " + text
	case article:
		return indefinite(text)
	}
	return text
}

// describe puts a pick's filters around a noun.
func (c *Code) describe(p *Pick, noun string) string {
	sc := scope{hasYou: true, self: p.self}
	if p.Own {
		noun += " of yours"
	}
	for _, filter := range p.Filters {
		around := noun
		if filter.Not {
			around = ""
		}
		text := filter.step.Read(func(name, texts string) (string, bool) {
			if this, that, ok := strings.Cut(texts, "/"); ok && !filter.step.Has(name) {
				if p.Noun != 0 && name == firstWord(c.language.nounWords(p.Noun)) {
					return this, true
				}
				return that, true
			}
			if name == "" {
				return around, true
			}
			return sc.nameRole(name)
		})
		if filter.Not {
			text = noun + " (not " + strings.TrimSpace(text) + ")"
		}
		noun = text
	}
	noun = p.picked + " " + noun
	if p.Enemy {
		noun = "enemy " + noun
	}
	if p.Other {
		noun = "other " + noun
	}
	if p.Where != One {
		noun += " (where " + c.readCondition(p.Where, true) + ")"
	}
	if p.Wants != 0 {
		end := [...]string{"lowest", "", "highest"}[p.Wants+1]
		if count, own := strings.CutPrefix(c.ReadAmount(p.Best), eachOne+"'s "); own {
			noun += " with the " + end + " " + count
		} else {
			noun += " (where " + count + " is the " + end + ")"
		}
	}
	return strings.Join(strings.Fields(noun), " ")
}
