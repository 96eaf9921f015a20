package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// means is what a happening was done with: its card, and whether it is psychic.
type means uint16

func meansOf(card cards.CardID, psychic bool) means {
	return means(card)<<1 | means(kit.OneIf(psychic))
}
func (m means) card() cards.CardID { return cards.CardID(m >> 1) }
func (m means) isPsychic() bool    { return m&1 != 0 }

// Event returns a moment that happens to a model.
func Event(moment cards.Moment, who sim.Actor, amount int) cards.Happening {
	return cards.Happening{Moment: moment, Subject: ThingOf(who), Amount: int16(amount)}
}

// Deed returns a moment between two models that comes of an action.
func Deed(moment cards.Moment, who, other sim.Actor, amount int, a *content.Action) cards.Happening {
	return clash(moment, who, other, amount, meansOf(a.Text.ID, a.IsSpell()))
}

func clash(moment cards.Moment, who, other sim.Actor, amount int, with means) cards.Happening {
	h := Event(moment, who, amount)
	h.Other, h.Data = ThingOf(other), uint16(with)
	return h
}

// raise schedules what a moment sets off. That happens once the present step is done, before any that is waiting.
func (g *Game) raise(moment cards.Moment, who sim.Actor, amount int) {
	if g.awaits != 0 {
		g.raiseAwaited(moment, who, amount)
	}
}

func (g *Game) raiseAwaited(moment cards.Moment, who sim.Actor, amount int) {
	g.Machine.Raise(Event(moment, who, amount))
}

// announce puts the text that waits for an attack before its roll, and that which waits for its end after.
func (g *Game) announce(attacker, defender sim.Actor, with means, roll Step) {
	g.Steps.Queue(roll, endAttack(attacker, defender, with))
	g.Machine.Raise(clash(content.AtAttacked, defender, attacker, 0, with))
	g.Machine.Raise(clash(content.AtAttacks, attacker, defender, 0, with))
}

// raiseResult raises what an attack has come to.
func (g *Game) raiseResult(attacker, defender sim.Actor, wounds int, with means) {
	if wounds > 0 {
		g.Machine.Raise(clash(content.AtHits, attacker, defender, wounds, with))
		return
	}
	g.Machine.Raise(clash(content.AtDefends, defender, attacker, 0, with))
	g.Machine.Raise(clash(content.AtMisses, attacker, defender, 0, with))
}

// maxStretch is far more time than real cards give or take in a mission. Beyond it, the clock may never run out.
const maxStretch = 2000

func (g *Game) runText() {
	if g.Steps.Overflowed() || g.stretch > maxStretch {
		g.cutOff()
		return
	}
	g.Steps.Push(runText())
	g.markAllChanged()
	switch g.Machine.Run() {
	case cards.Finished:
		g.Steps.Drop()
	case cards.Choosing:
		if choice := g.Machine.Choice(); choice.Seat == g.preySide() {
			g.chooseForPrey(choice)
		} else {
			g.ask(ChooseOption, choice.Seat)
		}
	case cards.Overrun:
		g.cutOff()
	}
}

func (g *Game) chooseForPrey(choice cards.Choice) {
	switch choice.Op {
	case cards.OpAim:
		if target, found := g.chooseAmong(content.HeroSet(choice.Options[0])); found {
			g.Machine.Choose(uint8(target))
		}
	case cards.OpMay:
		g.Machine.Choose(cards.Accept)
	case cards.OpUpTo:
		g.Machine.Choose(choice.Options[0].Last())
	default:
		g.Machine.Choose(g.Text.AtRandom(choice.Options))
	}
}

func (g *Game) offerOptions(moves moveList) moveList {
	for option := range g.Machine.Choice().Options.All {
		moves = append(moves, Pick.with(0, option))
	}
	return moves
}

// FrameOf returns the start of the text of one of the active Hero's actions.
func (g *Game) FrameOf(a *content.Action) cards.Frame {
	return a.Text.Play(g.Bearer(g.Active), cards.Happening{})
}
