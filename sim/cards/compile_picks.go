package cards

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

func (c *Compiler) pick(step spec.Step, sc *scope) *Pick {
	noun := step.Part("noun")
	p := &Pick{Noun: Noun(noun.Op), asThemselves: noun.Op == int(Seat), self: sc.self}
	if sc.hasYou && noun.Op < len(c.Nouns) {
		p.picked = c.Nouns[noun.Op].Picked
	}
	if noun.Op == sayEnemy {
		p.Noun, p.Enemy = Seat, true
		c.needYou(step, sc)
	}
	if i := slices.IndexFunc(c.Kinds, func(k Kind) bool { return k.Pattern == noun.Phrase().Pattern }); i >= 0 {
		k := &c.Kinds[i]
		if p.Noun, p.Own, p.Enemy, p.Other = k.Of.First(), k.Own, k.Enemy, k.Other; k.Own || k.Enemy || k.Other {
			c.needYou(step, sc)
		}
		p.Filters = append(p.Filters, c.filter(noun, sc, k.Of, false))
	}
	c.narrow(p, slices.Concat(step.Parts("before"), step.Parts("after")), sc, Of(p.Noun), false)
	if p.Own && p.Enemy || p.Own && p.Other && p.Noun == Seat || p.Enemy && p.Noun == Seat && c.Cooperative {
		c.refuse(step, "there can be no such %s", c.nounName(Of(p.Noun)))
	}
	return p
}

// narrow adds filters to a pick of some nouns. Those of a happening are allowed only where there is one.
func (c *Compiler) narrow(p *Pick, filters []spec.Step, sc *scope, nouns Nouns, happening bool) {
	each := *sc
	each.aim(holder{nouns: nouns, name: eachOne})
	each.testing = true
	for _, step := range filters {
		switch step.Op {
		case sayOwn, sayEnemy, sayOther:
			c.needYou(step, sc)
			p.Own, p.Enemy, p.Other = p.Own || step.Op == sayOwn, p.Enemy || step.Op == sayEnemy, p.Other || step.Op == sayOther
		case sayRandom:
			p.Random = true
		case sayWhere:
			p.Where = c.and(p.Where, c.condition(step.Part("if"), &each))
		case sayBest:
			if p.Wants != 0 || p.Noun == 0 {
				c.refuseCard("→%.40s← does not fit here; give one such filter, after a noun", step)
			}
			p.Best, p.Wants = c.value(step.Part("n"), &each), int8(1-2*min(1, step.Int("way")))
		case sayNot:
			c.exclude(p, step.Part("filter"), sc, each.target, happening)
		default:
			p.Filters = append(p.Filters, c.filter(step, sc, nouns, happening))
		}
	}
}

// exclude keeps a game's filter as it is, for the game to read, and makes any other a condition.
func (c *Compiler) exclude(p *Pick, step spec.Step, sc *scope, each holder, happening bool) {
	if c.wordOf(step) != nil {
		filter := c.filter(step, sc, each.nouns, happening)
		filter.Not = true
		p.Filters = append(p.Filters, filter)
		return
	}
	opposite := &Pick{Noun: p.Noun, self: sc.self}
	c.narrow(opposite, []spec.Step{step}, sc, each.nouns, happening)
	is := c.node(node{kind: passes, pick: opposite, holder: each})
	p.Where = c.and(p.Where, c.node(node{kind: not, a: is}))
}

func (c *Compiler) filter(step spec.Step, sc *scope, nouns Nouns, happening bool) Filter {
	w := c.wordOf(step)
	c.allow(w, step, sc)
	switch {
	case w.Of == 0 && !happening:
		c.refuse(step, "it describes a happening, so it goes after the moment of a \"when\"")
	case w.Of != 0 && w.Of&nouns == 0:
		c.refuse(step, "it describes %s, not %s", indefinite(c.nounName(w.Of)), indefinite(c.nounName(nouns)))
	}
	return Filter{Term: c.term(w, step), step: step}
}
