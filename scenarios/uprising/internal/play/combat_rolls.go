package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
)

// WoodsRerolls is how many Archery dice each side may reroll in Woods.
const WoodsRerolls = 2

// Ground returns the terrain that counts in a combat. A Curse replaces it.
func (m *Map) Ground(h board.Hex) content.Terrain {
	terrain := m.Spaces[h].Terrain
	if m.Spaces[h].Curses > 0 {
		terrain = content.IceWaste
	}
	return terrain
}

// rollRound rolls both sides' dice. An Archery round in which nobody shoots is skipped.
func (g *Game) rollRound() {
	c, ground := &g.Combat, g.Ground(g.Combat.At)
	if g.awaits&content.InCombat != 0 && c.hasPlayer() && g.cardsComeFirst() {
		return
	}
	g.gatherDice(ground)
	if c.round == content.Archery {
		if c.Sides[0].Dice+c.Sides[1].Dice == 0 {
			g.clearRound()
			c.round = content.Clash
			g.rollRound()
			return
		}
		g.rec.Rule(content.RuleArchery)
	}
	for i := range c.Sides {
		if g.Foes[c.Sides[i].Who].CopiesDice {
			c.Sides[i].Dice = c.Sides[1-i].Dice
		}
	}
	first, second := &c.Sides[0], &c.Sides[1]
	g.applyGround(first, ground)
	g.throwFor(first, second)
	g.applyGround(second, ground)
	g.throwFor(second, first)
	c.bolts = first.Shown.Bolts + second.Shown.Bolts
	g.Steps.Push(Step(dealDamage))
	g.readyPowers()
}

// cardsComeFirst puts a round off until cards have added their dice, or ends it if they have left a side with nobody.
func (g *Game) cardsComeFirst() bool {
	c := &g.Combat
	switch {
	case !g.Stacks.Has(c.At) || g.Strength(c.Sides[1].Who, c.At) == 0:
		c.Sides[1].Shown = Roll{}
		g.Steps.Push(Step(endRound))
	case !c.gathered:
		c.gathered = true
		g.Steps.Push(Step(rollRound))
		g.raiseLater(content.BeforeRoll, c.seat, c.At)
		g.raise(content.CombatRound, c.seat, c.At)
		g.raise(content.ArcheryRound+cards.Moment(c.round), c.seat, c.At)
	default:
		return false
	}
	return true
}

func (g *Game) gatherDice(ground content.Terrain) {
	c := &g.Combat
	if c.hasPlayer() {
		c.Sides[0].Dice = g.playerDice(ground) + c.Sides[0].extra
	} else {
		c.Sides[0].Dice = g.enemyDice(c.Sides[0].Who, ground)
	}
	c.Sides[1].Dice = g.enemyDice(c.Sides[1].Who, ground) + c.Sides[1].extra
}

// Shooters returns the Units that roll in Archery: Archers, and in Badlands Riders too.
func Shooters(faction *content.Faction, units content.Army, ground content.Terrain) content.Army {
	riders := faction.Riders
	if ground != content.Badlands {
		riders = 0
	}
	return units & (faction.Archers | riders)
}

func (g *Game) playerDice(ground content.Terrain) content.Pool {
	c := &g.Combat
	faction, units, dice := g.FactionOf(c.seat), g.Spaces[c.At].Army, g.PerksAt(c.seat, c.At).Dice[c.round]
	if (g.Towers | g.Walls).Has(c.At) {
		g.rec.Rule(content.RuleDefences)
		if g.Towers.Has(c.At) {
			dice += g.TowerDie
		}
		if g.Walls.Has(c.At) && c.round == content.Clash {
			dice += g.WallDie
		}
	}
	if c.round == content.Archery {
		if units = Shooters(faction, units, ground); units&faction.Riders != 0 {
			g.rec.Rule(content.RuleBadlands)
		}
	} else if g.UnitsAt(c.At) > content.StackLimit {
		g.rec.Rule(content.RuleHerdDice)
	}
	return dice + faction.DiceOf(units)
}

func (g *Game) enemyDice(who content.FoeID, ground content.Terrain) content.Pool {
	c, foe := &g.Combat, &g.Foes[who]
	dice := foe.Dice[c.round][min(g.Strength(who, c.At), content.ThreatTrack)]
	if c.round == content.Archery {
		if foe.BadlandsArcheryDice != 0 && ground == content.Badlands {
			dice += foe.BadlandsArcheryDice
		}
		return dice
	}
	if foe.TargetDice != 0 && g.isTarget(c.At) {
		dice += foe.TargetDice
	}
	if foe.SettlementDice != 0 && (g.Havens | g.Garrisoned).Has(c.At) {
		dice += foe.SettlementDice
	}
	return dice
}

// OnGround returns a pool as the terrain changes it: red dice become white in Marshes, and Highlands allow one
// Archery die.
func OnGround(c *content.Content, dice content.Pool, round content.Round, ground content.Terrain) content.Pool {
	switch {
	case ground == content.Marshes:
		var changed content.Pool
		for colour, die := range c.Colours {
			changed += content.DiceOf(die.InMarshes, dice.Count(content.Colour(colour)))
		}
		return changed
	case ground == content.Highlands && round == content.Archery:
		return dice.Best()
	}
	return dice
}

func (g *Game) applyGround(side *Combatant, ground content.Terrain) {
	dice := OnGround(g.Content, side.Dice, g.Combat.round, ground)
	switch {
	case dice == side.Dice || side.Who == playerUnits && g.ignores(ground):
		return
	case ground == content.Marshes:
		g.rec.Rule(content.RuleMarshes)
	default:
		g.rec.Rule(content.RuleHighlands)
	}
	side.Dice = dice
}

// ignores reports whether the player in combat is free of Marshes or Highlands.
func (g *Game) ignores(ground content.Terrain) bool {
	if ground == content.Marshes {
		return g.useBoost(content.TraitIgnoreMarshes, g.Combat.seat) > 0
	}
	return g.useBoost(content.TraitIgnoreHighlands, g.Combat.seat) > 0
}

// curseTakesBolts reports whether a side fights on a Curse, where only Chaos uses Bolts.
func (g *Game) curseTakesBolts(side *Combatant) bool {
	if side.Who == playerUnits {
		return g.Cursed.Has(g.Combat.At) && g.Text.Boost(content.TraitIgnoreCurse, cards.SeatOf(g.Combat.seat)) <= 0
	}
	return g.Cursed.Has(g.Combat.At) && g.Foes[side.Who].Side != content.Chaos
}

// throwFor rolls one side's pool, and drops the symbols that it may not use.
func (g *Game) throwFor(side, against *Combatant) {
	c := &g.Combat
	var tray *Tray
	if g.HandlesDice {
		tray = &side.tray
	}
	rerolls := g.Foes[side.Who].Rerolls
	if side.Who == playerUnits {
		rerolls = max(0, g.PerksAt(c.seat, c.At).Rerolls+g.useBoost(content.TraitRerolls, c.seat))
		if g.Cursed.Has(c.At) {
			g.noteBoost(content.TraitIgnoreCurse, c.seat)
		}
	}
	if g.Ground(c.At) == content.Woods && c.round == content.Archery && side.Dice != 0 {
		g.rec.Rule(content.RuleWoods)
		rerolls += WoodsRerolls
	}
	side.Shown = g.throwInto(tray, side.Dice, rerolls, &g.luck[combatStream])
	if g.rec.Narrating() && side.Dice != 0 {
		g.tellRoll(side)
	}
	if side.Shown.Bolts > 0 && g.curseTakesBolts(side) {
		g.rec.Rule(content.RuleCursedBolts)
		side.Shown.Bolts = 0
	}
	if g.Foes[against.Who].FoeHasNoBolts {
		side.Shown.Bolts = 0
	}
	if g.Foes[against.Who].FoeHasNoShields {
		side.Shown.Shields = 0
	}
}
