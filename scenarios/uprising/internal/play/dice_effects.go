package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// maxSymbols bounds a roll. Only a loop in a user's cards reaches it.
const maxSymbols = 999

// sidesOf returns the side of the combat that text is on, and the other.
func (g *Game) sidesOf(f *cards.Frame) (own, foe *Combatant) {
	own, foe = &g.Combat.Sides[0], &g.Combat.Sides[1]
	if g.foeBearing(f) == foe.Who {
		return foe, own
	}
	return own, foe
}

// Throw is a copy of the dice on the table, for a verb to change.
type Throw struct {
	Own, Foe Roll
	// Lifted are dice that are to be thrown again.
	Lifted content.Pool
	// ForHero marks a roll outside combat, which has no Foe.
	ForHero bool
	// tray is empty unless the dice are a player's.
	tray               Tray
	noBolts, noShields bool
}

// ThrowOf returns the dice that a verb is about, if there are any.
func (g *Game) ThrowOf(d Deed) (t Throw, lies bool) {
	if content.InHeroRoll.Has(d.frame.Moment) {
		return Throw{Own: g.Hero.Shown, tray: g.Hero.tray, ForHero: true}, true
	}
	own, foe := g.sidesOf(d.frame)
	t = Throw{Own: own.Shown, Foe: foe.Shown, noShields: g.Foes[foe.Who].FoeHasNoShields,
		noBolts: g.Foes[foe.Who].FoeHasNoBolts || g.Combat.Active && g.curseTakesBolts(own)}
	if own.Who == playerUnits {
		t.tray = g.Combat.tray
	}
	return t, g.Combat.Active
}

func (g *Game) layDown(d Deed, t *Throw) {
	if t.ForHero {
		g.Hero.Shown, g.Hero.tray = t.Own, t.tray
		return
	}
	own, foe := g.sidesOf(d.frame)
	if own.Shown, foe.Shown = t.Own, t.Foe; own.Who == playerUnits {
		g.Combat.tray = t.tray
	}
}

// add changes the roll's count of a symbol, as far as the foe and the hex allow, and returns by how much.
func (t *Throw) add(symbol content.Symbol, n int) int {
	if symbol == content.Bolt && t.noBolts || symbol == content.Shield && t.noShields {
		return 0
	}
	count := t.Own.Of(symbol)
	before := *count
	*count = max(0, min(before+n, maxSymbols))
	return *count - before
}

// show turns a die of the tray to a face.
func (t *Throw) show(die int, face content.Symbols) {
	was := t.tray.dice[die].face()
	for symbol := range content.SymbolKinds {
		t.add(symbol, *face.Of(symbol)-*was.Of(symbol))
	}
	t.Own.Blanks += kit.OneIf(face.Total() == 0) - kit.OneIf(was.Total() == 0)
	t.tray.dice[die] = lyingDie(t.tray.dice[die].colour, face)
}

// takes reports whether a verb may turn or reroll a die.
func (d Deed) takes(die trayDie) bool {
	onlyBlanks := d.Blanks || d.Op == content.OpReroll
	return (d.Dice == 0 || d.Dice.Count(die.colour) > 0) && (!onlyBlanks || die.face().Total() == 0)
}

// Alter does to a throw what a verb does, but only lifts the dice that it rerolls, into lifted. It returns how much it did.
func (g *Game) Alter(t *Throw, d Deed) (done int, lifted kit.Set[uint8]) {
	n := d.Amount()
	if d.All {
		n = maxSymbols
	}
	switch d.Op {
	case content.OpAddSymbols:
		if d.PerBolt {
			n *= g.Combat.bolts
		}
		done = t.add(d.Symbol, n)
	case content.OpCancel:
		done = min(n, *t.Foe.Of(d.Symbol))
		*t.Foe.Of(d.Symbol) -= done
	case content.OpConvert:
		done = -t.add(d.From, -maxSymbols)
		t.add(d.Symbol, done)
	case content.OpSilence:
		done = min(1, t.Own.Skulls+t.Foe.Skulls)
		t.Own.Skulls, t.Own.BestFace, t.Foe.Skulls, t.Foe.BestFace = 0, 0, 0, 0
	case content.OpIgnoreDie:
		done = min(t.Foe.Skulls, t.Foe.BestFace)
		t.Foe.Skulls -= done
	case content.OpTurn:
		for done < n && t.turnWorst(d) {
			done++
		}
	case content.OpSetDice:
		for done < n && g.setBest(t) {
			done++
		}
	default:
		for i, die := range t.tray.lying() {
			if done < n && d.takes(die) {
				done++
				lifted.Add(uint8(i))
				t.Lifted += content.DiceOf(die.colour, 1)
				t.show(i, content.Symbols{})
			}
		}
	}
	return done, lifted
}

// turnWorst turns the die that shows the least, and of those the poorest, unless it shows the symbol already.
func (t *Throw) turnWorst(d Deed) bool {
	worst, least := -1, maxSymbols
	for i, die := range t.tray.lying() {
		if face := die.face(); d.takes(die) && *face.Of(d.Symbol) == 0 && face.Total() <= least {
			worst, least = i, face.Total()
		}
	}
	if worst >= 0 {
		var face content.Symbols
		*face.Of(d.Symbol) = 1
		t.show(worst, face)
	}
	return worst >= 0
}

// setBest turns the one die that helps most, if any does.
func (g *Game) setBest(t *Throw) bool {
	start, helped := *t, false
	for i, die := range start.tray.lying() {
		for _, face := range &g.Colours[die.colour].Faces {
			tried := start
			if tried.show(i, face); g.merit(&tried) > g.merit(t) {
				*t, helped = tried, true
			}
		}
	}
	return helped
}

// merit ranks throws: by the damage dealt and taken, or by the goals met and then by the nearest that is not.
func (g *Game) merit(t *Throw) (merit int) {
	if !t.ForHero {
		return Hits(t.Own.Symbols, t.Foe.Symbols) - Hits(t.Foe.Symbols, t.Own.Symbols)
	}
	const perGoal = 100
	goals, left, nearest := g.Hero.Goals, g.Hero.Goals.Beyond(t.Own.Symbols), perGoal
	for _, goal := range [...][2]uint8{{goals.Skulls, left.Skulls}, {goals.Shields, left.Shields}, {goals.Bolts, left.Bolts}} {
		if goal[1] > 0 {
			nearest = min(nearest, int(goal[1]))
		} else if goal[0] > 0 {
			merit += 2 * perGoal
		}
	}
	return merit - nearest + t.Own.Total()*kit.OneIf(goals.Symbols > 0)
}

// DiceAdded returns those that a verb adds to a pool or throws by itself.
func (g *Game) DiceAdded(d Deed) content.Pool {
	die := d.Dice
	switch {
	case d.Fallen:
		return g.FactionOf(d.Seat()).DiceOf(g.unitsIn(content.UnitsFallen, d.Seat(), d.Hex()))
	case die == 0 && content.InHeroRoll.Has(d.frame.Moment):
		die = g.likeliestDie()
	case die == 0:
		die = content.DiceOf(0, 1)
	}
	return die * content.Pool(d.Amount())
}

func (g *Game) extentForDice(d Deed) int {
	if d.Op == content.OpThrow {
		// Even no dice are thrown, so that an earlier roll does not stand for theirs.
		return max(g.DiceAdded(d).Size(), kit.OneIf(d.frame.Rolled != 0))
	}
	t, lies := g.ThrowOf(d)
	switch _, foe := g.sidesOf(d.frame); {
	case !lies:
		return 0
	case d.Op == content.OpHurtFoe:
		return min(d.Amount(), g.Strength(foe.Who, g.Combat.At))
	case d.Op == content.OpAddDice || d.Op == content.OpFoeLoses:
		return d.Amount()
	}
	done, _ := g.Alter(&t, d)
	return done
}

func (g *Game) doForDice(d Deed, n int) {
	switch own, foe := g.sidesOf(d.frame); d.Op {
	case content.OpAddDice:
		extra := &own.extra
		if content.InHeroRoll.Has(d.frame.Moment) {
			extra = &g.Hero.Extra
		} else if d.ForFoe {
			extra = &foe.extra
		}
		*extra = (*extra + g.DiceAdded(d)).Top(content.MaxPerkDice)
	case content.OpThrow:
		dice := g.DiceAdded(d)
		shown := g.throw(dice, 0, &g.luck[combatStream])
		if d.frame.Rolled = int16(shown.Skulls + d.N*shown.Bolts); g.rec.Narrating() {
			g.rec.Say("roll", "The throw of %s shows %s", g.Letters(dice), symbolsText(shown.Symbols))
		}
	case content.OpHurtFoe:
		g.hurt(foe.Who, g.Combat.At, n, killer{g.actorOf(own.Who), true, g.Foes[own.Who].ArchNemesis})
	case content.OpFoeLoses:
		g.score(g.actorOf(foe.Who), -n, g.sourceOf(d.frame.Card))
	default:
		g.alterRoll(d)
	}
}

func (g *Game) alterRoll(d Deed) {
	t, _ := g.ThrowOf(d)
	luck := &g.luck[combatStream]
	if t.ForHero {
		luck = g.heroLuck()
	}
	_, lifted := g.Alter(&t, d)
	for die := range lifted.All {
		t.show(int(die), g.throw(content.DiceOf(t.tray.dice[die].colour, 1), 0, luck).Symbols)
	}
	if g.layDown(d, &t); g.rec.Narrating() && (lifted != 0 || d.Op == content.OpTurn || d.Op == content.OpSetDice) {
		g.rec.Say("roll", "The roll now shows %s", symbolsText(t.Own.Symbols))
	}
}
