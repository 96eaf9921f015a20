package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// identify names what a move picks, so that no two moves have the same facts.
func (d *Describer) identify(move play.Move) {
	switch f, row := d.receiver, int(move.Row()); move.Kind {
	case play.MoveCast, play.MoveSpring, play.MoveArm, play.MoveMomentum:
		slot := d.Mages[d.me].Slots[move.Slot()]
		f.Add(Slot, int(move.Slot())+1)
		f.Name(Side, int(slot.Side))
		d.nameOpening(d.Face(slot).Effect, move.Opening())
	case play.MoveAct:
		f.Name(Order, row)
		d.nameOpening(d.ActionEffect(d.me, move.Row()), move.Opening())
	case play.MoveLay:
		f.Name(Side, int(move.Laid().Side))
	case play.MoveAimModel, play.MoveStrike, play.MoveReplace:
		d.nameModel(move.Model())
	case play.MoveAimRoom, play.MoveWalk, play.MoveStep:
		f.Name(Room, int(d.Rooms[move.Room()].Card))
	case play.MoveOption, play.MoveStarter, play.MoveDuality:
		f.Add(Option, int(move.Option())+1)
	case play.MoveSolve, play.MoveKeepQuest, play.MoveFinishQuest, play.MoveDropQuest:
		f.Name(Quest, row)
	case play.MoveCube, play.MoveTrophy:
		d.nameOwner(move.Colour())
	case play.MoveSummon:
		f.Name(Evocation, row)
	case play.MoveJinx, play.MoveUnjinx:
		f.Name(Jinx, row)
	case play.MoveUpgrade, play.MoveStrip:
		f.Name(Upgrade, row)
	case play.MoveReward:
		f.Name(ChainQuest, int(d.ChainQuests[row].Row))
	case play.MoveDiscardEvent:
		f.Name(Event, int(d.EventBoard[move.Slot()])-1)
		fallthrough
	case play.MoveEventSlot:
		f.Add(Slot, int(move.Slot())+1)
	}
}

func (d *Describer) nameOpening(effect program, opening play.Opening) {
	switch in := &d.Code[effect]; {
	case opening == play.NoOpening || opening.Target() == play.NoTarget:
	case in.Op == content.OpWalk || in.Pick.Sort == content.ARoom:
		d.receiver.Name(Room, int(d.Rooms[opening.Target()].Card))
	default:
		d.nameModel(modelID(opening.Target()))
	}
}

func (d *Describer) nameModel(m modelID) {
	if d.nameOwner(d.OwnerOf(m)); !m.IsMage() {
		d.receiver.Name(Evocation, int(d.Models[m].Kind))
		d.receiver.Add(TargetNumber, m.Number())
	}
}

func (d *Describer) nameOwner(a sim.Actor) {
	d.receiver.Name(Target, max(int(a), content.MaxMages*kit.OneIf(a == d.Rose)))
}
