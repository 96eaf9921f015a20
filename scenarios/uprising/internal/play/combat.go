package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// playerUnits stands for a player's Units where a foe might fight. Its rules are blank.
const playerUnits = content.NoFoe

// Combatant is a side of the combat in progress.
type Combatant struct {
	Who content.FoeID
	// Dice includes the extra ones, which text has added for this round.
	Dice, extra content.Pool
	Shown       Roll
	// tray is filled only if some text handles single dice.
	tray Tray
	// powerSpent says that a card's Godpower cannot fire now.
	powerSpent bool
}

// Combat is the one in progress. A player's Units are always its first side.
type Combat struct {
	Active bool
	At     board.Hex
	// seat is the player who fights, or else the first player.
	seat  sim.Actor
	round content.Round
	Sides [2]Combatant
	// bolts counts those rolled by both sides.
	bolts       int
	druidsSpent kit.Set[DruidSlot]
	// gathered says that cards have had their say before this round's dice.
	gathered bool
	// fallen holds the dearest five Units that the player has lost in this round.
	fallen content.Army
	// waiting holds the hexes where a combat is due once this one is over.
	waiting board.Hexes
}

func (c *Combat) hasPlayer() bool { return c.Sides[0].Who == playerUnits }

// InArchery reports whether the round is that of Archery.
func (c *Combat) InArchery() bool { return c.round == content.Archery }

// foeInCombat returns whom a player is fighting, or NoFoe.
func (g *Game) foeInCombat() content.FoeID {
	if !g.Combat.Active {
		return content.NoFoe
	}
	return g.Combat.Sides[1].Who
}

// Strength returns how much damage destroys those who fight on a hex.
func (g *Game) Strength(who content.FoeID, h board.Hex) int {
	switch space := &g.Spaces[h]; {
	case who == playerUnits:
		return int(space.Units)
	case who == content.Garrisons:
		return int(space.Garrisons)
	case who == content.Skeletons:
		return int(space.Skeletons)
	case who == g.Kraken:
		return int(space.Curses)
	case g.CardsOn[h].Has(who):
		return int(g.Enemies[who].Threat)
	}
	return 0
}

// firstToFight returns an enemy's Garrisons or Skeletons on a hex, or else its card of the lowest initiative.
func (g *Game) firstToFight(side content.Side, h board.Hex) content.FoeID {
	switch cards := g.FoesAt(h) & g.CardsOf[side]; {
	case side == content.Empire && g.Garrisoned.Has(h):
		return content.Garrisons
	case side == content.Chaos && g.WithSkeletons.Has(h):
		return content.Skeletons
	case cards != 0:
		return cards.First()
	}
	return content.NoFoe
}

// FirstEnemy returns who fights first on a hostile hex: Garrisons, then Skeletons, then the cards by initiative.
func (g *Game) FirstEnemy(h board.Hex) content.FoeID {
	switch {
	case g.Garrisoned.Has(h):
		return content.Garrisons
	case g.WithSkeletons.Has(h):
		return content.Skeletons
	}
	return g.FoesAt(h).First()
}

// contested reports whether there is anything to settle on a hex.
func (g *Game) contested(h board.Hex) bool {
	empire, chaos, players := g.HeldBy(content.Empire), g.HeldBy(content.Chaos), g.Stacks|g.Havens
	return (empire&chaos | (empire|chaos)&players | kit.Only(g.Capital)&^empire).Has(h)
}

// contestIfShared follows the arrival of an enemy's pieces.
func (g *Game) contestIfShared(h board.Hex, arriving content.Side) {
	if (g.Stacks | g.Havens | g.HeldBy(arriving.Rival()) | kit.Only(g.Capital)).Has(h) {
		g.Steps.Push(Contest(h))
	}
}

// contest settles a hex that pieces have entered: one combat after another, then the Haven and the Capital.
func (g *Game) contest(h board.Hex) {
	if g.Combat.Active {
		g.Combat.waiting.Add(h)
		return
	}
	if !g.contested(h) {
		return
	}
	if g.Hostile().Has(h) {
		enemy := g.FirstEnemy(h)
		if g.Stacks.Has(h) {
			g.startCombat(h, playerUnits, enemy)
			return
		}
		if rival := g.firstToFight(g.Foes[enemy].Side.Rival(), h); rival != content.NoFoe {
			g.rec.Rule(content.RuleEnemiesFight)
			g.startCombat(h, enemy, rival)
			return
		}
		g.razeHaven(h)
	}
	if h == g.Capital && !g.CapitalFallen && (g.Stacks | g.HeldBy(content.Chaos)).Has(h) {
		g.defendCapital()
	}
}

func (g *Game) startCombat(h board.Hex, one, other content.FoeID) {
	c := &g.Combat
	c.Active, c.At, c.seat = true, h, g.FirstPlayer
	c.Sides[0].Who, c.Sides[1].Who = one, other
	if c.hasPlayer() {
		c.seat = g.Spaces[h].Owner
		g.rememberCombat()
	}
	if g.Foes[one].SkipsArchery || g.Foes[other].SkipsArchery {
		c.round = content.Clash
	}
	if g.Foes[one].IsTheCurses || g.Foes[other].IsTheCurses {
		g.rec.Rule(content.RuleCursesFight)
	}
	if g.rec.Narrating() {
		g.rec.Say("combat", "Combat on %s: %s against %s", g.HexNames[h], g.fighterText(one, h), g.fighterText(other, h))
	}
	g.Steps.Push(Step(rollRound))
	if c.hasPlayer() {
		g.recheckItems(c.seat)
		g.raise(content.CombatStart, c.seat, h)
	}
}

// Hits returns the damage that one roll does against another: Skulls less Shields. Spare Bolts cancel Shields.
func Hits(attack, defence content.Symbols) int {
	return max(0, attack.Skulls-max(0, defence.Shields-attack.Bolts))
}

// Attack returns what a side attacks with. The Bolts of Skeletons raise more of them, and cancel nothing.
func (c *Combatant) Attack() content.Symbols {
	attack := c.Shown.Symbols
	if c.Who == content.Skeletons {
		attack.Bolts = 0
	}
	return attack
}

// dealDamage has both sides strike at once.
func (g *Game) dealDamage() {
	c := &g.Combat
	g.Steps.Push(Step(endRound))
	if c.hasPlayer() {
		g.raiseLater(content.AfterDamage, c.seat, c.At)
	}
	first, second := &c.Sides[0], &c.Sides[1]
	firstStrength, secondStrength := g.Strength(first.Who, c.At), g.Strength(second.Who, c.At)
	toFirst := min(g.hitsOf(second, secondStrength, first), firstStrength)
	toSecond := min(g.hitsOf(first, firstStrength, second), secondStrength)
	paid := true
	if toFirst == firstStrength && toSecond == secondStrength && min(toFirst, toSecond) > 0 {
		if paid = g.MutualKill; paid {
			g.rec.Rule(content.RuleMutualKill)
		}
	}
	if toSecond > 0 {
		g.hurt(second.Who, c.At, toSecond, killer{g.actorOf(first.Who), paid, g.Foes[first.Who].ArchNemesis})
	}
	if toFirst > 0 {
		g.hurt(first.Who, c.At, toFirst, killer{g.actorOf(second.Who), paid, g.Foes[second.Who].ArchNemesis})
	}
	if !paid {
		g.razeHaven(c.At)
	}
}

// hitsOf returns none for a card that has left the hex since it rolled.
func (g *Game) hitsOf(attacker *Combatant, strength int, defender *Combatant) int {
	if strength == 0 && attacker.Who.IsCard() {
		return 0
	}
	attack := attacker.Attack()
	if min(attack.Bolts, defender.Shown.Shields) > 0 {
		g.rec.Rule(content.RuleBoltShield)
	}
	return Hits(attack, defender.Shown.Symbols)
}

// killer is who deals damage.
type killer struct {
	actor sim.Actor
	// paid says that it gains the VP of what it destroys, and archNemesis that it is one, or an Omen.
	paid, archNemesis bool
}

// actorOf returns who scores for a side of the combat.
func (g *Game) actorOf(who content.FoeID) sim.Actor {
	if who == playerUnits {
		return g.Combat.seat
	}
	return g.Actor(g.Foes[who].Side)
}

// hurt deals damage, no more than their strength, to those who fight on a hex.
func (g *Game) hurt(who content.FoeID, h board.Hex, damage int, by killer) {
	if by.archNemesis {
		g.rec.Rule(content.RuleNemesisGrave)
	}
	switch who {
	case playerUnits:
		g.loseUnits(h, damage, g.SideOf(by.actor))
		return
	case content.Garrisons:
		g.setGarrisons(h, int(g.Spaces[h].Garrisons)-damage)
	case content.Skeletons:
		g.setSkeletons(h, int(g.Spaces[h].Skeletons)-damage)
	default:
		g.wound(who, h, damage, by)
		return
	}
	if g.Strength(who, h) == 0 {
		g.raiseDestroyed(who, h, by)
	}
	if !g.isPlayer(by.actor) {
		g.RivalBuried[g.SideOf(by.actor)] = true
	} else if by.paid {
		g.score(by.actor, damage, fromTroops)
	}
}

// endRound leads to another Clash until a side is gone.
func (g *Game) endRound() {
	c := &g.Combat
	for i := range c.Sides {
		if side := &c.Sides[i]; side.Who == content.Skeletons && side.Shown.Bolts > 0 && g.WithSkeletons.Has(c.At) {
			g.rec.Rule(content.RuleRisingDead)
			// The round ends afresh once any Horde that they form has entered.
			g.Steps.Push(Step(endRound))
			g.addSkeletons(c.At, side.Shown.Bolts)
			side.Shown.Bolts = 0
			return
		}
	}
	first, second := g.Strength(c.Sides[0].Who, c.At), g.Strength(c.Sides[1].Who, c.At)
	if g.clearRound(); min(first, second) > 0 {
		c.round = content.Clash
		g.Steps.Push(Step(rollRound))
		return
	}
	if c.hasPlayer() {
		g.recordCombat(c.Sides[1].Who, second == 0)
	}
	for h := range (c.waiting &^ kit.Only(c.At)).All {
		g.Steps.Push(Contest(h))
	}
	if g.contested(c.At) {
		g.Steps.Push(Contest(c.At))
	}
	if c.hasPlayer() {
		fate := content.Survives
		if first == 0 {
			fate = content.Defeated
		}
		g.raise(fate, c.seat, c.At)
		g.raise(content.CombatEnd, c.seat, c.At)
	}
	g.expire(content.CombatEnd)
	*c = Combat{}
}

// clearRound ends what text has done for one round.
func (g *Game) clearRound() {
	c := &g.Combat
	c.gathered, c.fallen, c.Sides[0].extra, c.Sides[1].extra = false, 0, 0, 0
	g.expire(content.RollEnd)
}
