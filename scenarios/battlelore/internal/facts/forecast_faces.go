package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim/kit"
)

// faces counts the sides of the die that deal damage, that cause retreats, and that Executioner or a stun takes.
type faces struct{ hit, push, execute uint8 }

// stance is the circumstances of a roll that change which faces count.
type stance uint8

const (
	// cornered is a target that is stunned, or has no room to retreat. With a friend behind it, it is also supported.
	cornered stance = 1 << iota
	supported
	immovable
	lastHealth
	// weakened is by blight, or by the enemy's Plaguelands.
	weakened
	// loreWounds is by poison, or by the roller's own Plaguelands.
	loreWounds
	trueArrows
	withoutAbilities
)

func (s stance) when(holds bool) stance { return s * stance(kit.OneIf(holds)) }

func facesOf(c *content.Content, card *content.UnitCard, s stance) faces {
	with := &c.SidesWith
	hit, push, execute := with[content.Cleave], with[content.Morale], 0
	weak := s&weakened != 0 || s&lastHealth != 0 && card.Type != content.Legend
	switch {
	case card.Ranged && s&trueArrows != 0:
		hit += with[content.Strike] + with[content.Pierce]
	case card.Ranged:
		hit = with[content.Pierce]
	case !weak:
		hit += with[content.Strike]
	}
	if s&withoutAbilities == 0 {
		if s&loreWounds != 0 {
			hit += with[content.Lore]
		}
		if card.Has(content.Frenzy) && s&lastHealth == 0 {
			hit += with[content.Heroic]
		} else if card.Has(content.SuperiorTactics) {
			push += with[content.Heroic]
		}
		if card.Has(content.Executioner) {
			execute = with[c.CommitFace[content.Executioner]]
		} else if card.Has(content.StunningBlow) {
			execute = with[c.CommitFace[content.StunningBlow]]
		}
	}
	if s&cornered != 0 {
		// A retreat that cannot be made is damage.
		if s&(supported|immovable) == 0 {
			hit += push
		}
		push = 0
	}
	return faces{uint8(hit), uint8(push), uint8(execute)}
}

// rareStance returns the part of a stance that few rolls have.
func (d *Describer) rareStance(u *play.Unit, from board.Hex, terms rollTerms) stance {
	return weakened.when(d.Enemy(u.Owner).Plaguelands.Has(from)) | loreWounds.when(d.Sides[u.Owner].Plaguelands.Has(from)) |
		trueArrows.when(terms.trueArrows || d.TrueArrows && u.Owner == d.Active) |
		withoutAbilities.when(!d.AbilitiesApply(terms.isCounter))
}
