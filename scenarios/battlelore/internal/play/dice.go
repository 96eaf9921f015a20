package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/kit"
)

// Results counts the dice that show each face.
type Results [content.Faces]uint8

// Roll is one side's dice in a combat, and all that has been done with them.
type Roll struct {
	Roller, Target UnitID
	// From and To are where the two stood when damage was dealt.
	From, To board.Hex
	// Shown leaves out the dice that are committed, or set aside for a reroll.
	Shown                                  Results
	ExtraDice                              int8
	aside                                  uint8
	extraDamage, extraRetreats, SelfDamage uint8
	ignoredDamage, ignoredRetreats         uint8
	IsCounter, executioner, droveOff       bool
}

// Holding returns the roll as it would be if its target could not leave its hex.
func (r Roll) Holding() Roll {
	r.executioner = true
	return r
}

// Parties returns the roller and the target.
func (g *Game) Parties(r *Roll) (roller, target *Unit) { return &g.Units[r.Roller], &g.Units[r.Target] }

// AbilitiesApply reports whether commits and Rage work on a roll.
func (g *Game) AbilitiesApply(isCounter bool) bool { return g.CounterAbilities || !isCounter }

const (
	forestDice = 2
	// mostDice keeps the sum of a roll's hits within a byte.
	mostDice = 40
)

// DiceFor returns how many dice a unit would roll from a hex, before lore played on the roll. It may be negative.
func (g *Game) DiceFor(u, target *Unit, from board.Hex, isCounter bool) int {
	dice := int(g.diceChart[u.Kind][target.Kind][kit.OneIf(g.inForest(from, target.Hex))])
	if g.Boosts.All&ofDice != 0 {
		dice = g.boostedDice(u, target, from, isCounter)
	}
	if g.AbilitiesApply(isCounter) {
		if u.Card.Has(content.Rage) {
			dice += u.MissingHealth()
		}
		if g.thirsts(u, target) {
			dice++
		}
	}
	if isCounter {
		return dice
	}
	if g.Sides[u.Owner].flankers.Any() {
		dice += g.flankers(u, target).Len()
	}
	return dice + int(u.ExtraDice+g.surge[u.Owner])
}

// boostedDice does without the chart, since a boost may have changed who flies or is ethereal.
func (g *Game) boostedDice(u, target *Unit, from board.Hex, isCounter bool) int {
	bonus := content.BonusAttackDice
	if isCounter {
		bonus = content.BonusCounterDice
	}
	return int(g.cardDice(u, target)[kit.OneIf(g.inForest(from, target.Hex))]) +
		u.Bonus(content.BonusDice) + u.Bonus(bonus) - target.Bonus(content.BonusDefence)
}

func (g *Game) inForest(from, to board.Hex) bool {
	return g.Terrain[board.Forest].Meets(board.Only(from).Or(board.Only(to)))
}

// diceChart gives the dice that each kind of unit rolls against each other kind, in the open and in a forest.
type diceChart [content.MaxKinds][content.MaxKinds][2]int8

func (g *Game) chartDice() {
	for kind := range g.Kinds {
		for targetKind := range g.Kinds {
			u, target := &Unit{Card: g.Kinds[kind].UnitCard}, &Unit{Card: g.Kinds[targetKind].UnitCard}
			g.diceChart[kind][targetKind] = g.cardDice(u, target)
		}
	}
}

func (g *Game) cardDice(u, target *Unit) [2]int8 {
	dice, lost := int8(u.Card.Dice), int8(0)
	if meleeAgainstFlyer(u, target) && !g.fliesToo(u) {
		lost++
	}
	if hinderedByEthereal(u, target) {
		lost++
	}
	return [2]int8{dice - lost, min(dice, forestDice) - lost}
}

func meleeAgainstFlyer(u, target *Unit) bool {
	return target.Card.Has(content.Flying) && !u.Card.Ranged
}

func (g *Game) thirsts(u, target *Unit) bool {
	return g.BloodthirstAddsDie && u.Card.Has(content.Bloodthirst) && target.MissingHealth() > 0
}

// flankers returns the friends with Flanking that are next to the target. Each adds a die to an attack.
func (g *Game) flankers(u, target *Unit) board.Set {
	return g.Sides[u.Owner].flankers.And(board.Around(target.Hex)).Without(board.Only(u.Hex))
}

func (g *Game) throw(by board.Seat, dice int, shown *Results) {
	luck, before := &g.Sides[by].DiceLuck, shown[content.Heroic]
	for range dice {
		shown[g.Die[luck.Below(content.DieSides)]]++
	}
	g.rec.Fraction(g.stats.heroicDice, int(shown[content.Heroic]-before), dice)
}

// rollDice goes on to the damage, by way of the lore cards and commits that could change it.
func (g *Game) rollDice(roll rollID) {
	r := &g.Rolls[roll]
	u, target := g.Parties(r)
	if !g.bothPresent(r) {
		return
	}
	if g.Boosts.All != 0 {
		g.ApplyBoosts()
		g.useBoosts(ofRolling&^(1<<content.BonusAttacks), r.Roller.Thing())
		g.useBoosts(ofDefence, r.Target.Thing())
	}
	if g.rec != nil {
		g.recordDiceRules(u, target, r.IsCounter)
	}
	g.throw(u.Owner, max(0, min(g.DiceFor(u, target, u.Hex, r.IsCounter)+int(r.ExtraDice), mostDice)), &r.Shown)
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls against %s: %s", g.unitName(r.Roller), g.unitName(r.Target), r.Shown)
	}
	by := u.Owner
	lore := g.playableLore(by, content.AfterRoll) | g.playableLore(by.Other(), content.AfterEnemyRoll)
	if lore == 0 && g.Code.Awaits&beforeDamage == 0 && g.openCommits(r) == 0 {
		g.dealDamage(roll)
		return
	}
	g.queue(
		announcement(content.Rolls, uint8(roll)), rollWindow(by, content.AfterRoll, roll), rollStep(CommitDice, by, roll),
		announcement(content.RolledAt, uint8(roll)), rollWindow(by.Other(), content.AfterEnemyRoll, roll),
		rollStep(dealDamage, by, roll))
}

func (g *Game) offerRerolls(r *Roll) {
	for face, n := range r.Shown {
		if n > 0 {
			g.moves.Offer(Reroll, uint8(face), 0)
		}
	}
	g.moves.Offer(KeepDice, 0, 0)
}

// setAside picks a die to reroll. All that are picked are thrown together.
func (r *Roll) setAside(face content.Face) {
	r.Shown[face]--
	r.aside++
}

func (g *Game) reroll(r *Roll) {
	g.throw(r.Roller.Seat(), int(r.aside), &r.Shown)
	r.aside = 0
	if g.rec.Narrating() {
		g.rec.Say("roll", "The dice now show: %s", r.Shown)
	}
}
