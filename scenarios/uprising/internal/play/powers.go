package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
)

// This file holds Aether, and what it and Bolts do in a round of combat: Godpowers first, then the Druids.

const aetherPool = 7

// DruidSlot is the place of a Druid in play.
type DruidSlot uint8

func (g *Game) druidSlots() kit.Set[DruidSlot] { return 1<<uint(g.DruidsInPlay) - 1 }

// DruidIn returns a Druid in play.
func (g *Game) DruidIn(slot DruidSlot) *content.Druid { return &g.Druids[g.DruidCards[slot]] }

// addAether gives one to each Druid whose condition holds, while the pool lasts.
func (g *Game) addAether() {
	left := aetherPool - g.aetherOn(g.druidSlots())
	for slot := range (g.druidSlots() &^ g.hiddenDruids).All {
		if druid := g.DruidIn(slot); left > 0 && g.countForAether(druid.Counts) >= druid.AtLeast {
			g.rec.Rule(content.RuleAether)
			left--
			g.setAether(slot, int(g.Aether[slot])+1)
		}
	}
}

func (g *Game) aetherOn(druids kit.Set[DruidSlot]) (n int) {
	for slot := range druids.All {
		n += int(g.Aether[slot])
	}
	return n
}

func (g *Game) setAether(slot DruidSlot, n int) {
	g.Aether[slot] = uint8(n)
	include(&g.WithAether, slot, n > 0 && !g.hiddenDruids.Has(slot))
}

func (g *Game) countForAether(what content.AetherCount) (n int) {
	switch what {
	case content.CountEnemyLeads:
		if g.BestEnemyScore() > g.highestScore() {
			return 1
		}
	case content.CountLegions:
		return (g.FoesInPlay & g.DeckOf[content.Empire]).Len()
	case content.CountHordes:
		return (g.FoesInPlay & g.DeckOf[content.Chaos]).Len()
	case content.CountPlayersBehindEmpire:
		return g.playersNotAbove(g.ScoreOf(content.Empire))
	case content.CountPlayersBehindChaos:
		return g.playersNotAbove(g.ScoreOf(content.Chaos))
	case content.CountCurses:
		return g.CurseCount
	case content.CountGarrisonHexes:
		return g.Garrisoned.Len()
	case content.CountSkeletons:
		for h := range g.WithSkeletons.All {
			n += int(g.Spaces[h].Skeletons)
		}
	case content.CountPlayersWithoutUnits:
		for seat := range g.AllSeats().All {
			if g.Seats[seat].Stacks == 0 {
				n++
			}
		}
	}
	return n
}

func (g *Game) playersNotAbove(points int) (n int) {
	for _, score := range g.Scores[:g.Players] {
		if score <= points {
			n++
		}
	}
	return n
}

func (g *Game) readyPowers() {
	c := &g.Combat
	c.druidsSpent &= g.oncePerCombat
	if c.hasPlayer() && (g.WithAether != 0 || c.Sides[0].Shown.Bolts > 0 || g.awaits&content.OverCombatDice != 0) {
		g.Steps.Push(UsePowers.By(c.seat))
		g.raiseLater(content.CombatRoll, c.seat, c.At)
	}
	for i := range c.Sides {
		if side := &c.Sides[i]; side.Who.IsCard() && side.Shown.Bolts > 0 {
			if g.Foes[side.Who].GodpowerLimit != content.OncePerCombat {
				side.powerSpent = false
			}
			g.Steps.Push(godpowerOf(i))
		}
	}
}

func (g *Game) fireGodpower(step Step) {
	c := &g.Combat
	side := &c.Sides[step.combatant()]
	foe := &g.Foes[side.Who]
	if side.powerSpent || side.Shown.Bolts == 0 || foe.Godpower == nil || g.Strength(side.Who, c.At) == 0 {
		return
	}
	g.rec.Rule(content.RuleGodpower)
	if foe.IsTheCurses {
		g.rec.Rule(content.RuleKrakenGodpower)
	}
	side.Shown.Bolts--
	side.powerSpent = foe.GodpowerLimit != content.OncePerBolt
	g.Steps.Push(step)
	g.startText(foe.Godpower, c.seat, c.At, uint8(side.Who))
}

func (g *Game) offerPowers(step Step) {
	c := &g.Combat
	if !g.Stacks.Has(c.At) || g.Strength(c.Sides[1].Who, c.At) == 0 {
		return
	}
	g.offer(Done)
	if ready := g.druidSlots() &^ (c.druidsSpent | g.hiddenDruids); c.Sides[0].Shown.Bolts == 0 {
		kit.OfferEach(&g.moves, DruidByAether, ready&g.WithAether)
	} else {
		for slot := range ready.All {
			g.moves.Offer(DruidByBolt, uint8(slot), 0)
			if g.WithAether.Has(slot) {
				g.moves.Offer(DruidByAether, uint8(slot), 0)
			}
		}
	}
	g.moves.OfferIf(g.WithAether != 0 && c.Sides[0].Dice != 0, Reroll)
	if g.awaits.Has(content.AfterRoll) {
		g.offerCards(step)
	}
}

func (g *Game) spendAether(slot DruidSlot) { g.setAether(slot, int(g.Aether[slot])-1) }

func (g *Game) richestDruid() DruidSlot {
	return g.WithAether.Least(func(slot DruidSlot) int { return -int(g.Aether[slot]) }).First()
}

func (g *Game) rerollWithAether() {
	c := &g.Combat
	g.rec.Rule(content.RuleAetherReroll)
	g.spendAether(g.richestDruid())
	g.throwFor(&c.Sides[0], &c.Sides[1])
	g.raise(content.CombatRoll, c.seat, c.At)
}

func (g *Game) useDruid(slot DruidSlot, withBolt bool) {
	c, druid := &g.Combat, g.DruidIn(slot)
	if withBolt {
		c.Sides[0].Shown.Bolts--
	} else {
		g.spendAether(slot)
	}
	g.rec.Rule(content.RuleDruidPower)
	g.rec.Mark(g.stats.druidUsed[druid.Row])
	if druid.Limit != content.OncePerBolt {
		c.druidsSpent.Add(slot)
	}
	g.raise(content.UsesDruid, c.seat, c.At)
	g.startText(druid.Power, c.seat, c.At, 0)
}
