package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Table answers the card language's questions about a position. It implements [cards.Table].
type Table struct {
	game *Game
	// asked is the scope of the present question, which holds more than its frame can, and target is its target.
	asked  Scope
	target cards.Thing
}

// NewTable returns one for a game.
func NewTable(g *Game) Table { return Table{game: g} }

// thingOf calls a player a seat, for tallies and points are kept by seat.
func (g *Game) thingOf(m ModelID) cards.Thing {
	noun := content.Anyone
	if g.isPlayer(m) {
		noun = content.ASeat
	}
	return cards.Thing{Noun: noun, Index: uint8(m)}
}

func (g *Game) modelOrRoom(m ModelID, room board.Place) cards.Thing {
	if m == NoModel && room.IsRoom() {
		return cards.Thing{Noun: content.ARoom, Index: uint8(room)}
	}
	return g.thingOf(m)
}

// Ask readies a frame for a question about a scope.
func (t *Table) Ask(f *cards.Frame, sc *Scope) {
	g := t.game
	t.asked, t.target = *sc, g.modelOrRoom(sc.Target, sc.Room)
	if f.You, f.Self = sc.Actor, g.thingOf(sc.Self); sc.Self == NoModel && sc.isRule() {
		f.You = cards.Nobody
	}
	f.Target, f.Previous = t.target, g.modelOrRoom(sc.previous, sc.PreviousRoom)
	f.Rolled, f.Chosen, f.Done = int16(sc.Rolled), int16(sc.Chosen), int16(sc.Done)
	if f.Moment, f.Amount = sc.Moment, int16(sc.Amount); sc.Moment < cards.FirstMoment {
		return
	}
	if f.Subject, f.Other = g.thingOf(sc.subject), g.thingOf(sc.other); content.AtRoom.Has(sc.Moment) {
		f.Other = g.modelOrRoom(NoModel, sc.Scene)
	}
}

// aimAt makes a thing the target of a scope whose target is another.
func (t *Table) aimAt(sc *Scope, thing, from cards.Thing) {
	if thing != from {
		t.game.TargetPick(sc, thing.Noun, Target(thing.Index))
	}
}

// Counting makes a scope the one in which a frame counts something of a thing.
func (t *Table) Counting(sc *Scope, f *cards.Frame, count *cards.Term, of cards.Thing) {
	*sc = t.asked
	switch t.aimAt(sc, f.Target, t.target); {
	case count.Mine && of != f.Self:
		sc.Self, sc.Actor = ModelID(of.Index), t.game.OwnerOf(ModelID(of.Index))
		sc.Source, sc.StrengthBonus, sc.SpeedBonus = 0, 0, 0
	case count.Of != 0 && !count.Mine:
		t.aimAt(sc, of, f.Target)
	}
}

// Count works out one of the game's counts.
func (t *Table) Count(f cards.Frame, count *cards.Term, of cards.Thing) int {
	var sc Scope
	t.Counting(&sc, &f, count, of)
	return t.game.CountTerm(&sc, count, Revealed)
}

// Passes tests a thing against one filter.
func (t *Table) Passes(f cards.Frame, filter *cards.Term, thing cards.Thing) bool {
	sc := t.asked
	t.aimAt(&sc, f.Target, t.target)
	return t.game.passesFilter(&sc, filter, thing.Noun, Target(thing.Index))
}

// All includes the mages in their Cells.
func (t *Table) All(sort content.Sort) cards.Things {
	every := content.Every(sort)
	return cards.Things{kit.Set[uint8](t.game.Select(&t.asked, &every, t.game.InPlay|t.game.Supposed))}
}

// Owner is nobody for a room.
func (t *Table) Owner(thing cards.Thing) sim.Actor {
	if thing.Noun == content.ARoom || ModelID(thing.Index) >= Imagined {
		return cards.Nobody
	}
	return t.game.OwnerOf(ModelID(thing.Index))
}

// Enemies holds the other mages and the Rose.
func (t *Table) Enemies(a sim.Actor) sim.ActorSet {
	return sim.FirstActors(t.game.Players+1) &^ sim.Only(a)
}

// Round counts from 1.
func (t *Table) Round() int { return int(t.game.Round) }

// Points returns an actor's power points.
func (t *Table) Points(a sim.Actor) int { return int(t.game.Points[a]) }

// InPlay adds nothing, since the game keeps its own watchers.
func (t *Table) InPlay(*cards.InPlay) {}

// Value works out an amount or a condition. One question may ask another, as a boost of a counted trait does.
func (g *Game) Value(sc *Scope, e cards.Expr) int {
	var f cards.Frame
	outer := g.table
	g.table.Ask(&f, sc)
	n := g.reckoner.Value(&f, e)
	g.table = outer
	return n
}

func (g *Game) holds(sc *Scope, e cards.Expr) bool { return e == cards.One || g.Value(sc, e) > 0 }

// frameAt returns the frame of a roll, a tally or a limit.
func (g *Game) frameAt(at content.Program, sc *Scope) cards.Frame {
	f := cards.Frame{At: at}
	g.table.Ask(&f, sc)
	return f
}

// HasUse reports whether the limit at an instruction allows one more.
func (g *Game) HasUse(at content.Program, sc *Scope) bool {
	f := g.frameAt(at, sc)
	return g.reckoner.HasUse(&f)
}
