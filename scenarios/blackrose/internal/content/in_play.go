package content

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// RowsInPlay holds the part of each table that a scenario plays with.
type RowsInPlay struct {
	Schools, Mages, Spells, Quests, Rooms              spec.InPlay
	avatars, commands, evocations, events, chainQuests spec.InPlay
	specialRules, layouts                              spec.InPlay
	servants, forgottenSpells                          spec.InPlay
}

func (c *compiler) findRowsInPlay() {
	sc := c.scenario
	those := func(table *spec.Table, in func(i int) bool) spec.InPlay {
		return sc.Rows(table).InPlay(func(i int, _ spec.Row) bool { return in(i) })
	}
	inDeck := func(deck *Deck, i int) bool { return deck.Index(uint8(i)) >= 0 }
	avatar, otherCard, commands := sc.Get(paramAvatar).Index(), -1, ""
	if avatar >= 0 {
		row := sc.Rows(AvatarTable)[avatar]
		otherCard, commands = row.Get("other_card").Index(), c.commandsOf(row)
	}
	isServant := func(i int) bool { return c.Evocations[i].Class == ClassServant }
	var servants RowSet
	for next := c.firstServant(); next >= 0 && !servants.Has(uint8(next)); next = c.Evocations[next].Becomes {
		servants.Add(uint8(next))
	}
	layout := &c.Layout
	c.RowsInPlay = RowsInPlay{
		Schools: those(SchoolTable, func(i int) bool { return slices.Contains(c.OfferedSchools, i) }),
		Mages:   those(MageTable, func(i int) bool { return slices.Contains(c.offeredMages, i) }),
		Spells: those(SpellTable, func(i int) bool {
			if c.Spells[i].School == PersonalSchool && !slices.ContainsFunc(c.MageCards,
				func(mage MageCard) bool { return int(mage.Personal) == i }) {
				return false
			}
			return c.Spells[i].Copies > 0 && (c.Spells[i].School != ForgottenSchool || inDeck(&c.Decks.Forgotten, i))
		}),
		Quests: those(QuestTable, func(i int) bool { return inDeck(&c.Decks.Quests[c.Quests[i].Moon], i) }),
		Rooms: those(RoomTable, func(i int) bool {
			return slices.Contains(layout.Ordinary, uint8(i)) || slices.Contains(layout.Placed[:], uint8(i+1)) ||
				i == int(layout.Throne) || i == layout.OppositeThrone
		}),
		avatars: those(AvatarTable, func(i int) bool {
			return i == avatar || i == otherCard && c.anyEffectHas(OpFlipAvatar)
		}),
		commands: sc.Rows(CommandTable).InPlay(func(_ int, row spec.Row) bool {
			return row.Get("avatar").String() == commands && row.Get("copies").Int() > 0
		}),
		evocations:  those(EvocationTable, func(i int) bool { return servants.Has(uint8(i)) || !isServant(i) }),
		servants:    those(EvocationTable, func(i int) bool { return servants.Has(uint8(i)) }),
		events:      those(EventTable, func(i int) bool { return inDeck(&c.Decks.Events[c.Events[i].Moon], i) }),
		chainQuests: sc.Rows(ChainTable).InPlayIf(len(c.ChainQuests) > 0),

		specialRules:    those(SpecialTable, func(i int) bool { return c.inForce.Has(uint8(i)) }),
		layouts:         those(LayoutTable, func(i int) bool { return i == sc.Get(paramLayout).Index() }),
		forgottenSpells: those(SpellTable, func(i int) bool { return inDeck(&c.Decks.Forgotten, i) }),
	}
}

func (c *Content) firstServant() int {
	if c.Avatar == nil {
		return -1
	}
	return c.Avatar.Servant
}

// PersonalIsStandIn reports whether a mage's Personal Spell is invented.
func (c *Content) PersonalIsStandIn(mage int) bool {
	return c.RowsInPlay.Spells.Rows[c.MageCards[mage].Personal].StandIn()
}

// DeclareInPlay tells a schema the scenario's stand-ins, its dormant rules and its idle values.
func (c *Content) DeclareInPlay(schema *sim.Schema) {
	rows, invented := &c.RowsInPlay, 0
	for mage := range rows.Mages.All {
		mayBeDealt := slices.Contains(c.MageOf.Rows, mage) || slices.Contains(c.MageOf.Rows, -1)
		if mayBeDealt && c.PersonalIsStandIn(mage) {
			invented++
		}
	}
	schema.CountStandIns("%d of the Avatar's Command cards", rows.commands.StandIns())
	schema.CountStandIns("what is illegible on %d of the Avatar cards", rows.avatars.StandIns())
	schema.CountStandIns("the numbers on %d Servant cards", rows.servants.StandIns())
	schema.CountStandIns("%d Events", rows.events.StandIns())
	schema.CountStandIns("%d Chain Quests", rows.chainQuests.StandIns())
	schema.CountStandIns("the choice of %d Forgotten spells", rows.forgottenSpells.StandIns())
	schema.CountStandIns("%d mages", rows.Mages.StandIns())
	schema.CountStandIns("the Personal Spells of %d mages", invented)
	schema.Dormant, schema.Idle = c.dormantRules(), c.idleValues(rows)
}

func (c *Content) anyEffectHas(op Op) bool { return mentions(c.Code, op) }

func (c *Content) anyEffectCounts(q Quantity) bool {
	return slices.ContainsFunc(c.Code, func(in Instruction) bool { return in.Reads.Has(q) })
}

func (c *Content) hasMend() bool { return c.anyEffectHas(OpBrand) || c.anyEffectHas(OpTrauma) }
func (c *Content) hasDuality() bool {
	return c.anyEffectHas(OpDuality) || c.anyEffectHas(OpChooseDuality)
}

func (c *Content) dormantRules() (dormant spec.Dormant) {
	for _, rule := range printedRules {
		dormant.Unless(slices.Contains(c.awake, rule), rule)
	}
	dormant.Unless(c.Mention.Awarded(), RuleMention)
	dormant.Unless(len(c.ChainQuests) > 0, RuleChainQuest)
	dormant.Unless(c.Avatar != nil, RuleCommand, RuleReaction, RuleAvatarShed, RuleCommandsDiscarded)
	dormant.Unless(c.ShufflesSeats, RuleAvatarSeat)
	dormant.Unless(c.SteadyCrown, RuleSteadyCrown)
	dormant.Unless(c.SummonersCrown, RuleSummonersCrown)
	dormant.Unless(c.ServantTakesSlot, RuleServantSlot)
	dormant.Unless(c.anyEffectHas(OpFlipAvatar), RuleEnraged)
	dormant.Unless(c.HasServant(), RuleSubdued, RuleComeback)
	dormant.Unless(c.anyEffectHas(OpTrauma), RuleTrauma)
	dormant.Unless(c.anyEffectHas(OpBrand), RuleIntrospection)
	dormant.Unless(c.hasMend(), RuleMend)
	dormant.Unless(c.hasDuality(), RulePunishment, RuleAbsolution)
	return dormant
}

func (c *Content) idleValues(rows *RowsInPlay) (idle spec.Idle) {
	idle.Except(rows.avatars)
	idle.Except(rows.evocations)
	idle.Except(rows.specialRules)
	idle.Except(rows.layouts)
	idle.Except(rows.chainQuests)
	idle.Except(rows.commands, paramExtraDamage)
	idle.Except(rows.events, paramEventPoints)
	idle.Unless(c.HasServant(), paramServantPriority, paramServantPoints, paramServantSlot)
	idle.Unless(c.Enlightenment, paramEnlightenmentBrand)
	idle.Unless(len(c.ChainQuests) > 0, paramChainCubes)
	idle.Unless(c.anyEffectCounts(CountEffectCards), paramEffectCards)
	idle.Unless(c.anyEffectCounts(CountTokenCards), paramTokenCards)
	idle.Unless(c.anyEffectCounts(CountTrapDamage) && c.anyEffectHas(OpCommandTrap), paramTrapDamage)
	idle.Unless(c.anyEffectCounts(CountDrainAlways), paramDrainAlways)
	idle.Unless(c.Dominion, paramReturnCosts)
	idle.Unless(c.anyEffectHas(OpStoreTrophy), paramSubdueCounts)
	idle.Unless(c.Mention.Ranks,
		paramMentionTies, paramMentionFirst, paramMentionSecond, paramMentionOthers)
	idle.Unless(c.Avatar != nil, paramAvatarHealth, paramAvatarStrength, paramAvatarSpeed, paramCommands, paramAvatarSeat)
	idle.Unless(c.Avatar != nil, paramPriorities[:]...)
	idle.Unless(c.anyEffectHas(OpBrand), paramMentionBrand)
	idle.Unless(c.hasDuality(), paramMentionDuality)
	idle.Unless(c.hasMend(), paramMendRecovered)
	for i, param := range ruleNumberParams {
		idle.Unless(c.ruleNumbersRead.Has(uint8(i)), param)
	}
	return idle
}
