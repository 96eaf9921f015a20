package content

import (
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// The phrases of mention.count.
const (
	mentionNothing = iota
	mentionMost
	mentionFewest
)

var mentionVocabulary = &spec.Vocabulary{Name: "mention counts", Includes: vocabulary,
	Text: "What Honorable Mention ranks the players by: any amount, worked out for each as their own.",
	Phrases: []spec.Phrase{
		{Op: mentionNothing, Pattern: "none", Example: "none", Reading: "nothing is ranked"},
		{Pattern: "fewest_trophies", Example: "fewest_trophies", Means: "fewest trophies",
			Meaning: `The same as "fewest trophies".`},
		{Op: mentionFewest, Pattern: "fewest <n:&amount>", Example: "fewest defeats", Reading: "the lowest of {n} comes first"},
		{Op: mentionMost, Pattern: "[most] <n:&amount>", Example: "most avatar_cubes plus solved",
			Reading: "the highest of {n} comes first", Meaning: "A player with 0 gets nothing."},
	}}

// Mention is a scenario's Honorable Mention.
type Mention struct {
	// Ranks is set if it pays by Count, which reads some quantities.
	Ranks, Fewest bool
	Count         cards.Expr
	Reads         Quantities
	reading       string

	Payout               kit.Payout
	TiesVoid             bool
	PerBrand, PerDuality int
}

// Awarded reports whether the scenario has one at all.
func (m *Mention) Awarded() bool { return m.Ranks || m.PerBrand+m.PerDuality > 0 }

// compileLegendary compiles the Avatar and Honorable Mention.
func (c *compiler) compileLegendary() {
	if i := c.get(paramAvatar).Index(); i >= 0 {
		c.compileAvatar(c.rows(AvatarTable)[i])
	}
	c.ServantPoints = c.get(paramServantPoints).Int()
	c.ReturnUsesCommand, c.SubdueCounts = c.get(paramReturnCosts).Bool(), c.get(paramSubdueCounts).Bool()
	c.MendInflictsRecovered = c.get(paramMendRecovered).Bool()
	c.ServantTakesSlot = c.HasServant() && c.get(paramServantSlot).Bool()
	c.EnlightenmentNeedsBrand = c.get(paramEnlightenmentBrand).Bool()

	c.constants = [...]int{c.get(paramEffectCards).Int(), c.get(paramTokenCards).Int(), c.get(paramTrapDamage).Int(),
		kit.OneIf(c.get(paramDrainAlways).Bool())}
	c.compileMention()
}

func (c *compiler) compileMention() {
	ties, m := c.get(paramMentionTies).String(), &c.Mention
	*m = Mention{TiesVoid: ties == "nobody",
		PerBrand: c.get(paramMentionBrand).Int(), PerDuality: c.get(paramMentionDuality).Int(),
		Payout: kit.Payout{First: c.get(paramMentionFirst).Int(), Second: c.get(paramMentionSecond).Int(),
			Others: c.get(paramMentionOthers).Int()}}
	if ties == "reduced" {
		m.Payout.TieCut = 1
	}
	text := c.paramText(paramMentionCount)
	switch steps := text.Value.Steps(); {
	case len(steps) != 1 || steps[0].Op > mentionFewest:
		c.problems.Add(text.Value.Where, `give one count, such as "avatar_cubes", "fewest trophies" or "tally embers"`)
	case steps[0].Op != mentionNothing:
		m.Ranks, m.Fewest, m.Count = true, steps[0].Op == mentionFewest, c.text.Amount(text, steps[0].Part("n"), ofMage)
		m.reading = "Each player is ranked by " + c.Text.ReadAmount(m.Count) +
			[...]string{mentionMost: ", the highest first.", mentionFewest: ", the lowest first."}[steps[0].Op]
		c.noteReads(&m.Reads, m.Count)
	}
}

// HouseRules implements [sim.CardText].
func (c *Content) HouseRules() []spec.Rule { return c.Text.HouseRules() }

// Reading implements [sim.CardText].
func (c *Content) Reading(id string) string {
	if id == paramMentionCount.ID {
		return c.Mention.reading
	}
	return c.Text.Reading(id)
}
