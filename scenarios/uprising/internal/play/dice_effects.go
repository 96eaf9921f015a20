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
	// Lifted and FoesLifted are dice that are to be thrown again.
	Lifted, FoesLifted content.Pool
	// ForHero marks a roll outside combat, which has no Foe.
	ForHero        bool
	tray, foesTray Tray
	// barred holds the symbols that each side may not have.
	barred [2]kit.Set[content.Symbol]
}

// ThrowOf returns the dice that a verb is about, if there are any.
func (g *Game) ThrowOf(d Deed) (t Throw, lies bool) {
	if content.InHeroRoll.Has(d.frame.Moment) {
		return Throw{Own: g.Hero.Shown, tray: g.Hero.tray, ForHero: true}, true
	}
	own, foe := g.sidesOf(d.frame)
	return Throw{Own: own.Shown, Foe: foe.Shown, tray: own.tray, foesTray: foe.tray,
		barred: [...]kit.Set[content.Symbol]{g.barredTo(own, foe), g.barredTo(foe, own)}}, g.Combat.Active
}

// barredTo returns the symbols that the foe or the hex takes from a side.
func (g *Game) barredTo(side, foe *Combatant) (barred kit.Set[content.Symbol]) {
	barred.AddIf(content.Shield, g.Foes[foe.Who].FoeHasNoShields)
	barred.AddIf(content.Bolt, g.Foes[foe.Who].FoeHasNoBolts || g.curseTakesBolts(side))
	return barred
}

// swap lets a verb work on the foe's dice.
func (t *Throw) swap() {
	t.Own, t.Foe, t.tray, t.foesTray = t.Foe, t.Own, t.foesTray, t.tray
	t.Lifted, t.FoesLifted, t.barred[0], t.barred[1] = t.FoesLifted, t.Lifted, t.barred[1], t.barred[0]
}

func (g *Game) layDown(d Deed, t *Throw) {
	if t.ForHero {
		g.Hero.Shown, g.Hero.tray = t.Own, t.tray
		return
	}
	own, foe := g.sidesOf(d.frame)
	own.Shown, own.tray, foe.Shown, foe.tray = t.Own, t.tray, t.Foe, t.foesTray
}

// add changes the roll's count of a symbol, as far as the foe and the hex allow, and returns by how much.
func (t *Throw) add(symbol content.Symbol, n int) int {
	if t.barred[0].Has(symbol) {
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
		lifted = t.lift(d, n)
		done = lifted.Len()
	}
	return done, lifted
}

// lift takes up to some dice that a verb rerolls. Of the foe's, it takes those with the most Skulls.
func (t *Throw) lift(d Deed, n int) (lifted kit.Set[uint8]) {
	if d.ForFoe {
		t.swap()
		defer t.swap()
	}
	var open kit.Set[uint8]
	for i, die := range t.tray.lying() {
		open.AddIf(uint8(i), d.ForFoe && die.skulls > 0 || !d.ForFoe && d.takes(die))
	}
	for ; n > 0 && open != lifted; n-- {
		i := (open &^ lifted).Least(func(i uint8) int { return -int(t.tray.dice[i].skulls) }).First()
		lifted.Add(i)
		t.Lifted += content.DiceOf(t.tray.dice[i].colour, 1)
		t.show(int(i), content.Symbols{})
	}
	return lifted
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
	switch _, foe := g.sidesOf(d.frame); {
	case !g.Combat.Active && !content.InHeroRoll.Has(d.frame.Moment):
		return 0
	case d.Op == content.OpHurtFoe:
		return min(d.Amount(), g.Strength(foe.Who, g.Combat.At))
	case d.Op == content.OpAddDice || d.Op == content.OpFoeLoses:
		return d.Amount()
	}
	t, _ := g.ThrowOf(d)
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
	if d.ForFoe {
		t.swap()
	}
	for die := range lifted.All {
		t.show(int(die), g.throw(content.DiceOf(t.tray.dice[die].colour, 1), 0, luck).Symbols)
	}
	shown := t.Own.Symbols
	if d.ForFoe {
		t.swap()
	}
	if g.layDown(d, &t); g.rec.Narrating() && (lifted != 0 || d.Op == content.OpTurn || d.Op == content.OpSetDice) {
		g.rec.Say("roll", "The roll now shows %s", symbolsText(shown))
	}
}
