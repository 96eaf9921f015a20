package blackrose

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Which stand-ins, rules and assumed values a scenario has in play.

func (c *compiler) standIns(sc *spec.Scenario) (parts []string) {
	note := func(table *spec.Table, text string, inGame func(i int, row spec.Row) bool) {
		n := 0
		for i, row := range sc.Rows(table) {
			n += kit.OneIf(row.StandIn() && inGame(i, row))
		}
		if n > 0 {
			parts = append(parts, fmt.Sprintf(text, n))
		}
	}
	if c.avatar != nil {
		avatar := sc.Rows(avatarTable)[sc.Get(paramAvatar).Index()]
		note(commandTable, "%d of the Avatar's Command cards", func(_ int, row spec.Row) bool { return row.Get("avatar").Index() == avatar.Get("commands").Index() })
		note(avatarTable, "what is illegible on %d of the Avatar cards", func(i int, row spec.Row) bool { return row.ID == avatar.ID || i == avatar.Get("other_card").Index() })
		note(evocationTable, "the numbers on %d Servant cards", func(i int, _ spec.Row) bool { return c.hasServant() && c.evocations[i].class == classServant })
	}
	note(eventTable, "%d Events", c.eventInDeck)
	note(chainTable, "%d Chain Quests", func(int, spec.Row) bool { return len(c.chainQuests) > 0 })
	note(spellTable, "the choice of %d Forgotten spells", func(i int, _ spec.Row) bool { return c.forgottenDeck.Index(uint8(i)) >= 0 })
	note(mageTable, "%d mages", func(i int, _ spec.Row) bool { return slices.Contains(c.offeredMages, i) })
	borrowed := 0
	for _, i := range c.offeredMages {
		dealt := slices.Contains(c.mageOf.Rows, i) || slices.Contains(c.mageOf.Rows, -1)
		borrowed += kit.OneIf(dealt && sc.Rows(spellTable)[c.mages[i].personal].StandIn())
	}
	if borrowed > 0 {
		parts = append(parts, fmt.Sprintf("the Personal Spells of %d mages", borrowed))
	}
	return parts
}

func (c *compiler) dormant() (ids spec.Dormant) {
	for rule, id := range specialRules {
		if !c.inForce[rule] {
			ids = append(ids, id)
		}
	}
	ids.Unless(c.mention.awarded(), ruleMention)
	ids.Unless(len(c.chainQuests) > 0, ruleChainQuest)
	ids.Unless(c.avatar != nil, ruleCommand, ruleReaction, ruleAvatarShed)
	ids.Unless(c.inForce[gigantomachia], ruleEnraged)
	ids.Unless(c.hasServant(), ruleSubdued, ruleComeback)
	ids.Unless(c.written(opTrauma), ruleTrauma)
	ids.Unless(c.written(opBrand), ruleIntrospection)
	ids.Unless(c.written(opBrand) || c.written(opTrauma), ruleMend)
	ids.Unless(c.written(opDuality) || c.inForce[freeWill], rulePunishment, ruleAbsolution)
	return ids
}

func (c *compiler) eventInDeck(i int, _ spec.Row) bool {
	return c.eventDecks[c.events[i].moon].Index(uint8(i)) >= 0
}

func (c *compiler) written(o op) bool {
	return slices.ContainsFunc(c.code, func(in instruction) bool { return in.op == o })
}

func (c *compiler) counted(q quantity) bool {
	return slices.ContainsFunc(c.code, func(in instruction) bool { return in.amount.count == q })
}

// idleValues lists the rows and parameters that make no difference to the scenario.
func (c *compiler) idleValues(sc *spec.Scenario) (idle spec.Idle) {
	avatar, otherCard, deck := sc.Get(paramAvatar).Index(), -1, -1
	if avatar >= 0 {
		row := sc.Rows(avatarTable)[avatar]
		otherCard, deck = row.Get("other_card").Index(), row.Get("commands").Index()
	}

	idle.Rows(sc.Rows(avatarTable), func(i int, _ spec.Row) bool { return i == avatar || i == otherCard && c.inForce[gigantomachia] })
	idle.Rows(sc.Rows(evocationTable), func(i int, _ spec.Row) bool { return c.hasServant() || c.evocations[i].class != classServant })
	idle.Rows(sc.Rows(chainTable), func(int, spec.Row) bool { return len(c.chainQuests) > 0 })
	idle.Unless(idle.Rows(sc.Rows(commandTable), func(_ int, row spec.Row) bool { return row.Get("avatar").Index() == deck }), paramExtraDamage)
	idle.Unless(idle.Rows(sc.Rows(eventTable), c.eventInDeck), paramEventPoints)
	idle.Unless(c.hasServant(), paramServantPriority, paramServantPoints)
	idle.Unless(len(c.chainQuests) > 0, paramChainCubes)
	idle.Unless(c.counted(qEffectCards), paramEffectCards)
	idle.Unless(c.counted(qTokenCards), paramTokenCards)
	idle.Unless(c.counted(qTrapDamage) && c.inForce[trapOfFate], paramTrapDamage)
	idle.Unless(c.counted(qDrainAlways), paramDrainAlways)
	idle.Unless(c.inForce[dominion], paramReturnCosts)
	idle.Unless(c.inForce[subdue], paramSubdueCounts)
	idle.Unless(c.mention.count != mentionNothing, paramMentionTies, paramMentionFirst, paramMentionSecond, paramMentionOthers)
	idle.Unless(avatar >= 0, paramAvatarHealth, paramAvatarStrength, paramAvatarSpeed, paramCommands)
	idle.Unless(avatar >= 0, paramPriorities[:]...)
	idle.Unless(c.written(opBrand), paramMentionBrand)
	idle.Unless(c.written(opDuality) || c.inForce[freeWill], paramMentionDuality)
	idle.Unless(c.written(opBrand) || c.written(opTrauma), paramMendRecovered)
	idle.Unless(c.inForce[animalInstinct], paramInstinctHeal)
	for rule, param := range paramSpecials {
		if param != nil {
			idle.Unless(c.inForce[rule], param)
		}
	}
	return idle
}
