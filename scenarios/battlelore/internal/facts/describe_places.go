package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// weighsPlaces reports whether a receiver has a weight for any fact that describePlaces gives.
func weighsPlaces(f *sim.Facts) bool {
	return f.Weight(Row)|f.Weight(Column)|f.Weight(Health)|f.Weight(TargetRow)|f.Weight(TargetColumn)|f.Weight(TargetHealth)|
		f.Weight(HitsBack)|f.Weight(Option) != 0
}

// describePlaces says which hexes, units and options a move names, which tells any two moves apart.
func (d *Describer) describePlaces(m play.Move, f *sim.Facts) {
	switch m.Kind {
	case play.Deploy, play.MakeFord:
		d.describePlace(m.Hex(), f)
	case play.Go, play.Stay, play.Advance, play.Pursue, play.Graveyard:
		d.describePlace(m.Hex(), f)
		f.Add(Health, int(d.Units[m.Unit()].Health))
	case play.Order, play.Cure, play.Pick:
		d.describeActor(m.Unit(), f)
	case play.Attack:
		d.describeActor(m.Unit(), f)
		d.describeTarget(m.Target(), f)
	case play.Counter:
		d.describeActor(d.Rolls[play.CounterRoll].Roller, f)
		d.describeTarget(d.Rolls[play.CounterRoll].Target, f)
	case play.Volley:
		d.describeTarget(m.Unit(), f)
	case play.Push:
		d.describePlace(m.Hex(), f)
		d.describeTarget(m.Unit(), f)
	case play.Retreat:
		target := d.RollOf(d.step).Target
		rows, columns := m.Direction().Steps(d.step.Seat)
		d.describeTarget(target, f)
		d.describePlace(d.Units[target].Hex, f)
		f.Add(Row, rows)
		f.Add(Column, columns)
	case play.PlayCard:
		switch aims := d.LoreCards[m.Card()].Aims; aims {
		case 1:
			d.describeAim(d.LoreFrame(d.step, m).Target, f)
		case 2:
			d.describeActor(play.UnitID(m.C), f)
			d.describeTarget(m.Target(), f)
		}
	case play.Aim:
		d.describeAim(cards.Thing{Noun: d.Text.Choice().Noun, Index: m.Option()}, f)
	case play.Choose, play.Use:
		f.Add(Option, int(m.Option()))
	case play.Stand:
		f.Add(Option, int(m.Ignored()))
	case play.TakeLore:
		f.Add(Option, int(m.Income()))
	}
}

func (d *Describer) describePlace(h board.Hex, f *sim.Facts) {
	row, column := h.Place(d.step.Seat)
	f.Add(Row, row)
	f.Add(Column, column)
}

func (d *Describer) describeActor(id play.UnitID, f *sim.Facts) {
	d.describePlace(d.Units[id].Hex, f)
	f.Add(Health, int(d.Units[id].Health))
}

func (d *Describer) describeTarget(id play.UnitID, f *sim.Facts) {
	row, column := d.Units[id].Hex.Place(d.step.Seat)
	f.Add(TargetRow, row)
	f.Add(TargetColumn, column)
	f.Add(TargetHealth, int(d.Units[id].Health))
	f.Flag(HitsBack, d.enemy.Attackers.Has(id))
}

func (d *Describer) describeAim(at cards.Thing, f *sim.Facts) {
	switch id := play.UnitID(at.Index); {
	case at.Noun == content.HexNoun:
		d.describePlace(board.Hex(at.Index), f)
	case at.Noun != content.UnitNoun:
		f.Add(Option, int(at.Index))
	case id.Seat() == d.step.Seat:
		d.describeActor(id, f)
	default:
		d.describeTarget(id, f)
	}
}
