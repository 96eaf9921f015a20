package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// Origin is the kind of card or rule that an effect comes from.
type Origin uint8

// The origins.
const (
	fromRule Origin = iota
	FromSpell
	FromTrap
	FromAction
	FromRoom
	FromQuest
	fromChain
	fromEvent
	fromCommand
	FromActivation
	fromAbility
	fromJinx
	// These two are rules in the card language.
	fromScenario
	fromHouseRule
)

// Scope is who resolves an effect, at what, and what its last instruction did.
type Scope struct {
	Origin Origin
	// Actor makes the choices and supplies the cubes, and Self is the model that ranges are measured from.
	Actor sim.Actor
	Self  ModelID
	// Source is 1 more than the slot of the spell, the row of the Event or the type of the Command, or 0.
	Source uint8

	// The target is a model, or every model of the room if Area is set. The room is where a model was last seen.
	Target, previous   ModelID
	Room, PreviousRoom board.Place
	Area, previousArea bool
	Summoned           ModelID
	// Scene is where the trigger happened, or the room that is being activated.
	Scene board.Place
	// activated is 1 more than the room whose activation this is, or 0. A room that it copies is only the scene.
	activated board.Place

	// Moment, its two parties, its cause and Amount are the trigger's.
	Moment                                                         content.HappeningKind
	subject, other                                                 ModelID
	cause                                                          content.Tags
	Amount, Revelations, StrengthBonus, SpeedBonus, Rolled, Chosen uint8
	// inCell is set for what a mage's arrival in their Cell sets off, which can hurt them there.
	inCell bool
	Result
}

// Begin sets a scope up for an effect that starts with its own model as the target.
func (g *Game) Begin(sc *Scope, a sim.Actor, self ModelID, from Origin) {
	here := g.Models[self].Place
	*sc = Scope{}
	sc.Origin, sc.Actor, sc.Self, sc.Target, sc.previous, sc.Summoned = from, a, self, self, self, NoModel
	sc.Room, sc.PreviousRoom, sc.Scene = here, here, here
}

// Become makes the steps of a scope a model's own, under an actor's control.
func (g *Game) Become(sc *Scope, a sim.Actor, m ModelID) {
	sc.Actor, sc.Self, sc.Target, sc.previous, sc.Summoned = a, m, m, m, NoModel
	sc.Room, sc.PreviousRoom, sc.Area, sc.previousArea = g.Models[m].Place, g.Models[m].Place, false, false
	sc.Source, sc.StrengthBonus, sc.SpeedBonus, sc.Result = 0, 0, 0, Result{}
}

func (sc *Scope) isRule() bool { return sc.Origin >= fromScenario }

// reachesCells reports whether an effect can touch mages in their Cells.
func (sc *Scope) reachesCells() bool { return sc.Origin == fromEvent || sc.isRule() }

// casting reports whether a spell or a Command is being cast, which a Trap or a reaction is not.
func (sc *Scope) casting() bool {
	return sc.Origin == FromSpell || sc.Origin == fromCommand && sc.Source != 0
}

func (sc *Scope) isSpell() bool {
	return sc.Origin == FromSpell || sc.Origin == FromTrap || sc.Origin == fromCommand
}

func (sc *Scope) spellCause() content.Tags {
	if sc.isSpell() {
		return content.BySpell
	}
	return 0
}

// Result is what an instruction did, for the next to count.
type Result struct{ Done, Short, Hits, Defeated uint8 }

// Note adds how much was done of what was wanted.
func (r *Result) Note(done, wanted int) {
	r.Done, r.Short = Raised(r.Done, done), Raised(r.Short, wanted-done)
}

func (r *Result) add(more Result) {
	r.Done, r.Short = Raised(r.Done, int(more.Done)), Raised(r.Short, int(more.Short))
	r.Hits, r.Defeated = Raised(r.Hits, int(more.Hits)), Raised(r.Defeated, int(more.Defeated))
}
