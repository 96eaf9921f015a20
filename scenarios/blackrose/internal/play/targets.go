package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// Target is a room or a model. The instruction that picks it says which.
type Target uint8

// Targets holds rooms, or models.
type Targets = kit.Set[Target]

// NoTarget is a spell's dummy target, or the lack of any.
const NoTarget = Target(NoModel)

func openingsOf(targets Targets) kit.Set[Opening] { return kit.Set[Opening](targets << OpenWith(0)) }

// RoomOf returns the target room, or the room where the targeted model is or was last seen.
func (g *Game) RoomOf(sc *Scope) board.Place {
	if here := g.Models[sc.Target].Place; here.IsRoom() {
		return here
	}
	return sc.Room
}

// Targeted returns the targeted model, or all in the targeted room.
func (g *Game) Targeted(sc *Scope) ModelSet {
	if sc.Area {
		return g.Occupants[sc.Room]
	}
	return kit.Only(sc.Target) & g.InPlay
}

// Retarget makes the present target the previous one.
func (g *Game) Retarget(sc *Scope, m ModelID, room board.Place, area bool) {
	sc.previous, sc.PreviousRoom, sc.previousArea = sc.Target, g.RoomOf(sc), sc.Area
	sc.Target, sc.Room, sc.Area = m, room, area
}

// TargetModel targets a model, or nothing.
func (g *Game) TargetModel(sc *Scope, m ModelID) { g.Retarget(sc, m, g.Models[m].Place, false) }

// TargetRoom targets a room, or nothing for any other place.
func (g *Game) TargetRoom(sc *Scope, room board.Place) {
	if !room.IsRoom() {
		room = board.Nowhere
	}
	g.Retarget(sc, NoModel, room, room.IsRoom())
}

// TargetPick targets one of a selector's candidates.
func (g *Game) TargetPick(sc *Scope, sort content.Sort, pick Target) {
	if sort == content.ARoom && pick != NoTarget {
		g.Retarget(sc, NoModel, board.Place(pick), true)
	} else {
		g.TargetModel(sc, ModelID(pick))
	}
}

// TakeShortcut targets something that needs no choice.
func (g *Game) TakeShortcut(sc *Scope, to content.Shortcut) {
	switch to {
	case content.ToSelf:
		g.TargetModel(sc, sc.Self)
	case content.ToHere:
		g.TargetRoom(sc, g.Models[sc.Self].Place)
	case content.ToThere:
		g.TargetRoom(sc, g.RoomOf(sc))
	case content.ToScene:
		g.TargetRoom(sc, sc.Scene)
	case content.ToCentre:
		if g.TargetRoom(sc, board.Centre); g.avatarInCell(sc) {
			g.TargetRoom(sc, board.Nowhere)
		}
	case content.ToPrevious:
		g.Retarget(sc, sc.previous, sc.PreviousRoom, sc.previousArea)
	case content.ToSummoned:
		g.TargetModel(sc, sc.Summoned)
	case content.ToHost:
		g.TargetModel(sc, g.hostOf(sc.Self))
	case content.ToSlotMate:
		g.TargetModel(sc, g.slotMateOf(sc.Self))
	case content.ToServant:
		g.TargetModel(sc, Servant)
	case content.ToAvatar:
		g.TargetModel(sc, g.AvatarModel)
	case content.ToLeader:
		g.TargetRoom(sc, g.leadersRoom())
	case content.ToSubject:
		g.TargetModel(sc, sc.subject)
	case content.ToOther:
		if content.AtRoom.Has(sc.Moment) {
			g.TargetRoom(sc, sc.Scene)
		} else {
			g.TargetModel(sc, sc.other)
		}
	case content.ToYou:
		g.TargetModel(sc, ModelID(sc.Actor))
	case content.ToOwner:
		if owner := ModelID(g.OwnerOf(sc.Target)); sc.Target < Imagined {
			g.TargetModel(sc, owner)
		} else {
			g.TargetModel(sc, sc.Target)
		}
	}
}

// choose has the actor of an effect pick among candidates, unless the move that began the effect has done so.
func (g *Game) choose(step *Step, kind MoveKind, candidates Targets) (pick Target, ok bool) {
	if step.opening != NoOpening {
		pick, step.opening = step.opening.Target(), NoOpening
		if pick == NoTarget || candidates.Has(pick) {
			return pick, true
		}
	}
	offerEach(g, kind, candidates)
	move, ok := g.decide(step.Actor)
	if move.Kind == noMove {
		return NoTarget, true
	}
	return move.Target(), ok
}

// chooseTarget reports whether the choice has been made.
func (g *Game) chooseTarget(step *Step, sort content.Sort, candidates Targets) bool {
	kind := MoveAimModel
	if sort == content.ARoom {
		kind = MoveAimRoom
	}
	pick, ok := g.choose(step, kind, candidates)
	if ok {
		g.TargetPick(&step.Scope, sort, pick)
	}
	return ok
}

func (g *Game) aim(step *Step, pick *content.Selector, atRandom bool) {
	var candidates Targets
	if !g.answered {
		candidates = g.Candidates(&step.Scope, pick)
	}
	if atRandom && candidates != 0 {
		candidates = kit.Only(Target(g.Kept.AtRandom(cards.Things{kit.Set[uint8](candidates)})))
	}
	if !g.chooseTarget(step, pick.Sort, candidates) {
		return
	}
	if pick.Only(content.OnlyFresh) {
		g.picked.Add(step.Target)
	}
	if !step.Area {
		g.warn(&step.Scope, g.Targeted(&step.Scope))
	}
}

// Exposed returns those of some models that an effect can touch. A Cell keeps out all but Events, rules and a mage's own
// doings, and some models ignore spells.
func (g *Game) Exposed(sc *Scope, models ModelSet) ModelSet {
	if !sc.reachesCells() {
		models &= g.InLodge | kit.Only(sc.Self)
	}
	if !sc.isSpell() {
		return models
	}
	if sc.casting() {
		models &^= g.immune
	}
	for m := range (models & g.withRareTraits()).All {
		if m != sc.Self && g.Trait(m, content.TraitSpellImmunity) > 0 {
			models.Remove(m)
		}
	}
	return models
}
