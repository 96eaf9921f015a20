package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

func (d *Describer) describeScenario(card play.ScenarioCard, f *sim.Facts) {
	f.Name(Map, int(card.Map))
	f.Name(Goal, int(card.Goal))
	goal, half := &d.Goals[card.Goal], &d.Maps[card.Map].Layouts[d.step.Seat]
	for _, text := range goal.Text {
		if text.Stands() {
			describeOutlook(text.Held(1), f)
		}
	}
	f.Add(GoalVP, goal.VP+goal.Banners[d.step.Seat].Len())
	needs := func(hexes board.Set) {
		distance := 0
		for near := half.Deployment; distance < board.Farthest && !near.Meets(hexes); distance++ {
			near = near.Spread().And(board.All)
		}
		f.Add(GoalUnits, 1)
		f.Add(GoalDistance, distance)
	}
	for h := range goal.Banners[d.step.Seat].Each {
		needs(board.Only(h))
	}
	for _, part := range goal.Holds {
		if part.Terrain != board.Clear {
			needs(half.Terrain[part.Terrain])
		}
	}
}

// deploymentValues holds nothing of the enemy's, whose cards are still face down.
type deploymentValues struct {
	// The tables, once measured, are of one seat's deployment hexes.
	measured              bool
	seat                  board.Seat
	toBanner, toEnemyHalf board.Distances
	// homeDistance is the sum of those two.
	homeDistance [board.Numbers]int
	// section is the centre for a hex that is in two.
	section [board.Numbers]uint8

	// The rest is for the card being deployed.
	sectionUnits [3]int
	// parts has, for each open part of the goal that the unit could meet, the hexes that serve it.
	parts []board.Set
}

func (d *Describer) surveyDeployment(by board.Seat, card int) {
	v, own, sections := &d.deploy, &d.Sides[by], &board.Sections[by]
	if !v.measured || v.seat != by {
		v.measured, v.seat = true, by
		hexes := d.LayoutOf(by).Deployment
		v.toBanner.Measure(hexes, d.Banners.Or(own.Banners), d.Land)
		v.toEnemyHalf.Measure(hexes, board.Halves[by.Other()], board.All)
		for _, section := range [...]uint8{0, 2, 1} {
			for h := range hexes.And(sections[section]).Each {
				v.section[h], v.homeDistance[h] = section, v.toBanner.To(h)+v.toEnemyHalf.To(h)
			}
		}
	}
	if card >= own.Muster.Units.Len() {
		return
	}
	for i, section := range sections {
		v.sectionUnits[i] = section.And(own.Occupied).Len()
	}
	kind := own.Muster.Units.At(card)
	v.parts = v.parts[:0]
	for _, part := range d.GoalOf(by).Holds {
		if part.Terrain == board.Clear || d.Holders(own.Occupied, part).Any() {
			continue
		}
		switch hexes := d.Terrain[part.Terrain]; part.Kind {
		case content.AnyKind:
			v.parts = append(v.parts, hexes)
		case kind:
			// The one kind that can meet a part is well placed within a move of it.
			for range d.Kinds[kind].Move {
				hexes = hexes.Spread().And(board.All)
			}
			v.parts = append(v.parts, hexes)
		}
	}
}

func (d *Describer) describeDeployment(h board.Hex, f *sim.Facts) {
	muster, v := &d.own.Muster, &d.deploy
	card := d.CardToDeploy(d.step)
	if card < muster.Units.Len() {
		f.Name(Unit, int(muster.Units.At(card)))
		f.Add(Distance, v.homeDistance[h])
		f.Add(SectionUnits, v.sectionUnits[v.section[h]])
		for _, hexes := range v.parts {
			f.Flag(GoalPart, hexes.Has(h))
		}
		return
	}
	tile := muster.TileOn(card)
	switch f.Name(Tile, tile); tile {
	case content.GraveyardTile:
		f.Add(GraveyardDistance, v.toBanner.To(h))
	case content.PlaguelandsTile:
		const bowshot = 4
		blockers := d.Terrain[board.Hill].Or(d.Terrain[board.Forest]).Or(d.Terrain[board.Building])
		f.Add(Distance, v.homeDistance[h])
		f.Add(FieldOfFire, board.InSight(h, board.Within(bowshot, h).Without(board.Halves[d.step.Seat]), blockers).Len())
	default:
		f.Add(TentDistance, v.toEnemyHalf.To(h))
		f.Add(TentSeclusion, v.toBanner.To(h))
	}
}
