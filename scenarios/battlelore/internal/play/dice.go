package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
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
	extraDice, aside                       uint8
	extraDamage, extraRetreats, SelfDamage uint8
	ignoredDamage, ignoredRetreats         uint8
	IsCounter, executioner, droveOff       bool
}

// Parties returns the roller and the target.
func (g *Game) Parties(r *Roll) (roller, target *Unit) { return &g.Units[r.Roller], &g.Units[r.Target] }

// AbilitiesApply reports whether commits and Rage work on a roll.
func (g *Game) AbilitiesApply(isCounter bool) bool { return g.CounterAbilities || !isCounter }

const forestDice = 2

// DiceFor returns how many dice a unit would roll from a hex, before lore played on the roll. It may be negative.
func (g *Game) DiceFor(u, target *Unit, from board.Hex, isCounter bool) int {
	dice := int(u.Card.Dice)
	if g.forestCaps(u, from, target.Hex) {
		dice = forestDice
	}
	if meleeAgainstFlyer(u, target) && !g.fliesToo(u) {
		dice--
	}
	if hinderedByEthereal(u, target) {
		dice--
	}
	if u.Card.Has(content.Rage) && g.AbilitiesApply(isCounter) {
		dice += u.MissingHealth()
	}
	if g.thirsts(u, target) && g.AbilitiesApply(isCounter) {
		dice++
	}
	if !isCounter {
		if dice += int(u.ExtraDice + g.surge); g.Sides[u.Owner].flankers != 0 {
			dice += g.flankingDice(u, target)
		}
	}
	return dice
}

func (g *Game) forestCaps(u *Unit, from, to board.Hex) bool {
	return u.Card.Dice > forestDice && g.Terrain[board.Forest].Meets(board.Only(from).Or(board.Only(to)))
}

func meleeAgainstFlyer(u, target *Unit) bool {
	return target.Card.Has(content.Flying) && !u.Card.Ranged
}

func (g *Game) thirsts(u, target *Unit) bool {
	return g.BloodthirstAddsDie && u.Card.Has(content.Bloodthirst) && target.MissingHealth() > 0
}

func (g *Game) flankingDice(u, target *Unit) (dice int) {
	own := &g.Sides[u.Owner]
	for friends := own.flankers & own.Units; friends != 0; {
		if h := g.Units[friends.Take()].Hex; h != u.Hex && board.Adjacent(target.Hex, h) {
			dice++
		}
	}
	return dice
}

func (g *Game) throw(by board.Seat, dice int, shown *Results) {
	luck, before := &g.Sides[by].DiceLuck, shown[content.Heroic]
	for range dice {
		shown[g.Die[luck.Below(content.DieSides)]]++
	}
	g.rec.Fraction(g.stats.heroicDice, int(shown[content.Heroic]-before), dice)
}

func (g *Game) rollDice(r *Roll) {
	u, target := g.Parties(r)
	if g.rec != nil {
		g.recordDiceRules(u, target, r.IsCounter)
	}
	g.throw(u.Owner, max(g.DiceFor(u, target, u.Hex, r.IsCounter)+int(r.extraDice), 0), &r.Shown)
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls against %s: %s", g.unitName(r.Roller), g.unitName(r.Target), r.Shown)
	}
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
