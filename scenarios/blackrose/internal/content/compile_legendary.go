package content

import (
	"github.com/augur/augur/sim/kit"
)

// MentionCount is what Honorable Mention ranks the mages by.
type MentionCount uint8

// The counts.
const (
	MentionNothing MentionCount = iota
	MentionAvatarCubes
	MentionFewestTrophies
	MentionTrophiesLost
	MentionChampionTokens
)

var mentionCountNames = []string{"none", "avatar_cubes", "fewest_trophies", "trophies_lost", "champion_tokens"}

// Mention is a scenario's Honorable Mention.
type Mention struct {
	Count                MentionCount
	Payout               kit.Payout
	TiesVoid             bool
	PerBrand, PerDuality int
}

// Awarded reports whether the scenario has one at all.
func (m *Mention) Awarded() bool { return m.Count != MentionNothing || m.PerBrand+m.PerDuality > 0 }

// compileLegendary compiles what makes a scenario its own: the Avatar, the special rules and Honorable Mention.
func (c *compiler) compileLegendary() {
	if i := c.get(paramAvatar).Index(); i >= 0 {
		c.compileAvatar(c.rows(AvatarTable)[i])
	}
	for _, rule := range c.get(paramRules).Ints() {
		c.InForce[rule] = true
	}
	for rule, param := range paramSpecials {
		if param != nil && c.InForce[rule] {
			c.Numbers[rule] = c.get(param).Int()
		}
	}
	c.Sandstorm = c.emit(Instruction{Op: OpDamage, Amount: Amount{Base: uint8(c.Numbers[DivineSandstorm])}})
	c.InstinctHeal, c.ServantPoints = c.get(paramInstinctHeal).Int(), c.get(paramServantPoints).Int()
	c.ReturnUsesCommand, c.SubdueCounts = c.get(paramReturnCosts).Bool(), c.get(paramSubdueCounts).Bool()
	c.MendInflictsRecovered = c.get(paramMendRecovered).Bool()

	c.constants = [...]int{c.get(paramEffectCards).Int(), c.get(paramTokenCards).Int(), c.get(paramTrapDamage).Int(),
		kit.OneIf(c.get(paramDrainAlways).Bool())}
	c.compileMention()
}

func (c *compiler) compileMention() {
	ties := c.get(paramMentionTies).String()
	c.Mention = Mention{Count: MentionCount(c.get(paramMentionCount).Index()), TiesVoid: ties == "nobody",
		PerBrand: c.get(paramMentionBrand).Int(), PerDuality: c.get(paramMentionDuality).Int(),
		Payout: kit.Payout{First: c.get(paramMentionFirst).Int(), Second: c.get(paramMentionSecond).Int(),
			Others: c.get(paramMentionOthers).Int()}}
	if ties == "reduced" {
		c.Mention.Payout.TieCut = 1
	}
}
