package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim/kit"
)

// describeForRose gives the facts of a Choice of the Crown.
func (d *Describer) describeForRose(move play.Move) {
	var hit play.ModelSet
	switch move.Kind {
	case play.MoveAimModel, play.MoveStrike:
		hit.Add(move.Model())
	case play.MoveAimRoom:
		hit = d.Occupants[move.Room()]
	case play.MoveStep, play.MoveWalk:
		d.receiver.Add(AvatarDistance, d.Distance(d.PlaceOf(d.me), move.Room()))
	}
	d.receiver.Add(HitsSelf, (hit & d.side).Len())
	d.receiver.Flag(HitsSelf, hit.Has(modelID(d.me)))
	for rival := range (hit & d.hostile & play.MageModels &^ kit.Only(d.AvatarModel)).All {
		d.receiver.Add(RivalLead, int(d.Points[rival]-d.Points[d.me]))
	}
}

// describeChoice forecasts the rest of the effect that a choice belongs to.
func (d *Describer) describeChoice(move play.Move, step *play.Step) {
	g, in := d.guessFor(step), &d.Code[step.Effect]
	switch {
	case d.Round == 0 && move.Kind == play.MoveAimRoom:
		// A room that is picked at set-up is the first that the mage can enter.
		if d.OfColour[content.Blue].Has(move.Room()) {
			d.changeMention(g.Actor, content.CountAvatarCubes, 1)
		}
	case move.Kind == play.MoveStep:
		if g.Self == modelID(g.Actor) && ((d.Fate | d.roomValues().perils).Has(move.Room()) || d.entryMatters) {
			d.hazards(&g, d.PlaceOf(g.Actor), move.Room())
		}
	case move.Kind == play.MoveOption:
		if g.Actor != d.me {
			d.scale, d.awaited = -whole, 0 // what another resolves meets no task of the chooser
		}
		if in.Op == content.OpMay {
			g.Result = play.Result{}
		}
		if in.Op == content.OpUpTo {
			g.Chosen = move.Option()
			d.run(in.Blocks[0], &g)
		} else {
			d.run(in.Blocks[move.Option()], &g)
		}
	case move.Kind == play.MoveStrike:
		d.harm(&g, move.Model(), d.count(&g, content.CountStrength))
	case in.Op == content.OpPush:
		d.describePush(&g, step.Queue.First(), move.Room())
	case move.Kind == play.MoveWalk:
		d.runFrom(move.Room(), in.Next, &g)
	case in.Op == content.OpChaos:
		d.chaos(&g, move.Room().Room(), d.oddsOfChaos(g.Actor, false))
	default:
		d.opening = play.OpenWith(move.Target())
		d.run(step.Effect, &g)
	}
}

// describePush forecasts a move of one's own side as any other, and that of a foe by the pusher's armed Traps and
// the range of their spells.
func (d *Describer) describePush(g *guess, m modelID, to place) {
	if d.OwnerOf(m) == g.Actor {
		g.Self = m
		d.arrive(g, to)
		return
	}
	enters := play.Happening{Kind: content.OnEnters, Subject: m, Other: play.NoModel, Actor: d.OwnerOf(m), Room: to,
		Tags: d.RoomCard(to).Colour.Tag()}
	for _, slot := range d.Mages[g.Actor].Slots {
		switch reach := d.notesOn(slot).reach; {
		case slot.State == play.Laid && reach != content.Anywhere:
			d.addIf(SpellsInRange, d.InRange(modelID(g.Actor), reach).Has(to))
		case to != d.Models[m].Place && d.Springs(g.Actor, slot, &enters):
			d.add(Actions, 2)
		}
	}
}

// describeKeyword forecasts a yes or a no within Chaos or a Revelation.
func (d *Describer) describeKeyword(move play.Move, step *play.Step) {
	switch g, in := d.guessFor(step), &d.Code[step.Effect]; in.Op {
	case content.OpChaos:
		d.chaos(&g, 0, d.oddsOfChaos(d.me, move.Kind == play.MoveReshuffle))
	case content.OpRevelation:
		if move.Kind == play.MoveDiscardEvent {
			g.Revelations += uint8(d.CountInLodge(content.CountEvents))
			d.add(Events, -1)
		}
		d.run(in.Next, &g)
	}
}

// describePick gives the facts of a pick among cubes, cards or tokens, which looks no further into the effect.
func (d *Describer) describePick(move play.Move, step *play.Step) {
	switch g, row := d.guessFor(step), move.Row(); move.Kind {
	case play.MoveCube:
		d.receiver.Add(RivalCubes, int(d.CubesAt(g.Target, g.Room).Of[move.Colour()]))
		d.receiver.Add(RivalLead, int(d.Points[move.Colour()]-d.Points[d.me]))
	case play.MoveSummon:
		d.gainEvocation(&g, row)
	case play.MoveReplace:
		traits := &d.Evocations[step.Row].Traits
		d.add(SummonStrength, int(traits[content.TraitStrength])-d.Trait(move.Model(), content.TraitStrength))
		d.add(SummonHealth, int(traits[content.TraitHealth])-d.healthLeft(move.Model()))
	case play.MoveUpgrade:
		d.describeUpgrade(&g, row, 1)
	case play.MoveStrip:
		d.describeUpgrade(&g, row, -1)
	case play.MoveUnjinx:
		done := whole * int(d.Mages[g.Target].JinxCubes[row]) / int(d.Jinxes[row].Slots)
		d.addHundredths(JinxesShed, d.favour(&g, g.Target)*(whole-done))
	case play.MoveJinx:
		d.add(Jinxes, 1)
		d.burden(int16(row), &g, g.Target)
	case play.MoveDuality:
		d.mention(d.Mention.PerDuality * (int(move.Option()) - int(d.Mages[d.me].Duality)))
		if move.Option() == play.MaxDuality {
			d.addHundredths(Actions, smallFavour)
		}
	case play.MoveEventSlot:
		d.addIf(Events, d.EventBoard[move.Slot()] == 0)
		d.addHundredths(Events, -10*int(move.Slot())) // it slides off sooner
	}
}

func (d *Describer) describeUpgrade(g *guess, row uint8, sign int) {
	upgrade := &d.Upgrades[row]
	d.scale *= int32(sign * d.favour(g, g.Target))
	d.add(SummonStrength, int(upgrade.Traits[content.TraitStrength]))
	d.add(SummonHealth, int(upgrade.Traits[content.TraitHealth]+upgrade.Traits[content.TraitArmour]))
	d.addHundredths(Boosts, whole/2*int(upgrade.Traits[content.TraitSweep]+upgrade.Traits[content.TraitSpeed]))
	for _, at := range upgrade.Triggers {
		if in := &d.Code[at]; in.Op == content.OpWhen {
			d.triggerFor(1, in, g)
		} else {
			d.boostFor(1, in, g)
		}
	}
}
