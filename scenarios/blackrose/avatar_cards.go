package blackrose

import (
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

type avatarCard struct {
	name                    string
	health, strength, speed int8
	effect                  program
	priorities              [len(paramPriorities)][]criterion
	besideFirstMage         bool
	servant                 int
}

type commandCard struct {
	name                   string
	kind                   spellType
	moon, element          uint8
	effect, reaction, trap program
}

// legend compiles what makes a scenario its own: the Avatar, the special rules and Honorable Mention.
func (c *compiler) legend(sc *spec.Scenario) {
	for _, rule := range sc.Get(paramRules).Ints() {
		c.inForce[rule] = true
	}
	for rule, param := range paramSpecials {
		if param != nil {
			c.numbers[rule] = sc.Get(param).Int()
		}
	}
	c.instinctHeal, c.servantPoints = sc.Get(paramInstinctHeal).Int(), sc.Get(paramServantPoints).Int()
	c.constants = [...]int{sc.Get(paramEffectCards).Int(), sc.Get(paramTokenCards).Int(), sc.Get(paramTrapDamage).Int(), kit.OneIf(sc.Get(paramDrainAlways).Bool())}
	c.returnCosts, c.subdueCounts, c.mendRecovered = sc.Get(paramReturnCosts).Bool(), sc.Get(paramSubdueCounts).Bool(), sc.Get(paramMendRecovered).Bool()
	c.sandstorm = c.emit(instruction{op: opDamage, amount: amount{base: uint8(c.numbers[divineSandstorm])}})
	c.mention = mentionFor(sc)
	if i := sc.Get(paramAvatar).Index(); i >= 0 {
		c.avatarFor(sc, sc.Rows(avatarTable)[i])
	}
}

func (c *compiler) avatarFor(sc *spec.Scenario, row spec.Row) {
	c.commandLimit = uint8(sc.Get(paramCommands).Int())
	c.avatar = &c.avatarCards[0]
	*c.avatar = c.avatarCard(row)
	c.avatarCards[1] = *c.avatar
	if other := row.Get("other_card").Index(); other >= 0 {
		c.avatarCards[1] = c.avatarCard(sc.Rows(avatarTable)[other])
	}
	// The other card keeps its difference from the first.
	for param, number := range map[*spec.Param]func(*avatarCard) *int8{
		paramAvatarHealth:   func(a *avatarCard) *int8 { return &a.health },
		paramAvatarStrength: func(a *avatarCard) *int8 { return &a.strength },
		paramAvatarSpeed:    func(a *avatarCard) *int8 { return &a.speed },
	} {
		if n := int8(sc.Get(param).Int()); n > 0 {
			first, other := number(c.avatar), number(&c.avatarCards[1])
			*first, *other = n, max(1, *other+n-*first)
		}
	}
	for i, param := range paramPriorities {
		given := sc.Get(param)
		if len(given.List()) == 0 {
			given = row.Get(param.Overrides.Column)
		}
		c.avatar.priorities[i] = c.priority(given)
	}
	for _, skill := range row.Get("skills").Ints() {
		c.inForce[skill] = true
	}
	for _, removed := range row.Get("removes").Ints() {
		for c.forgottenDeck.Index(uint8(removed)) >= 0 {
			c.forgottenDeck.Remove(uint8(removed))
		}
	}
	if c.avatar.servant >= 0 {
		c.servantPriority = c.priority(sc.Get(paramServantPriority))
		if len(c.servantPriority) == 0 || c.servantPriority[0] != pickMage {
			c.problems.Add(sc.Get(paramServantPriority).Where, "a Servant hunts a mage; start the priority with mage")
		}
	}
	c.commandCards(sc, row.Get("commands"))
}

func (c *compiler) avatarCard(row spec.Row) avatarCard {
	card := avatarCard{name: row.Name, health: int8(row.Get("health").Int()), strength: int8(row.Get("strength").Int()), speed: int8(row.Get("speed").Int()),
		effect: c.effect(row.Get("effect")), besideFirstMage: row.Get("start").Index() == 1, servant: row.Get("servant").Index()}
	if card.servant >= 0 && c.evocations[card.servant].class != classServant {
		c.problems.Add(row.Get("servant").Where, "%s is not of class servant; change its class or name another", row.Get("servant"))
	}
	return card
}

func (c *compiler) priority(v spec.Value) []criterion {
	var priority []criterion
	for i, word := range v.Ints() {
		if (i == 0) != (criterion(word) <= pickRoom) {
			c.problems.Add(v.Where, "a priority starts with mage or room and has that word only once, as in \"room most_mages nearest\"")
			return nil
		}
		priority = append(priority, criterion(word))
	}
	return priority
}

func (c *compiler) commandCards(sc *spec.Scenario, whose spec.Value) {
	var lacking [len(paramPriorities)]bool
	for _, row := range sc.Rows(commandTable) {
		if row.Get("avatar").Index() != whose.Index() || row.Get("copies").Int() == 0 {
			continue
		}
		c.extraDamage = kit.OneIf(row.StandInAt("effect", "reaction")) * sc.Get(paramExtraDamage).Int()
		start := len(c.code)
		card := commandCard{name: row.Name, kind: spellType(row.Get("type").Index()), moon: byteOf(row, "moon") - 1, element: byteOf(row, "element") - 1,
			effect: c.effect(row.Get("effect")), trap: c.effect(row.Get("trap"))}
		if len(row.Get("reaction").Steps()) > 0 {
			card.reaction = c.reaction(row.Get("reaction"))
			c.reactionsHear |= 1 << c.code[card.reaction].trigger.kind
		}
		for _, in := range c.code[start:] {
			if n := in.amount.base; (in.op == opChoose || in.op == opChase) && len(c.avatar.priorities[n-1]) == 0 && !lacking[n-1] {
				lacking[n-1] = true
				c.problems.Add(row.Get("effect").Where, "%s has no priority %d; use another, or set avatar.priority_%d", c.avatar.name, n, n)
			}
		}
		c.stock(&c.commandDecks[card.moon], len(c.commands), row)
		c.commands = append(c.commands, card)
	}
	c.extraDamage = 0
	if moon := slices.IndexFunc(c.commandDecks[:], func(d deck) bool { return d.Len() == 0 }); moon >= 0 {
		c.problems.Add(whereOf(sc, commandTable), "%s has no Commands for moon %d; add rows with avatar %s and that moon", c.avatar.name, moon+1, whose)
	}
}
