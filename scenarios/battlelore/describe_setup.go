package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) describeScenario(by seat, m move, f *sim.Facts) {
	f.Name(factMap, int(m.a))
	f.Name(factGoal, int(m.b))
	goal, half := &s.goals[m.b], &s.maps[m.a].layouts[by]
	needs := func(hexes hexSet) {
		steps := 0
		for near := half.deployment; steps < farthest && !near.meets(hexes); steps++ {
			near = near.spread().and(s.all)
		}
		f.Add(factGoalUnits, 1)
		f.Add(factGoalDistance, steps)
	}
	for banners := goal.banners[by]; banners.any(); {
		needs(only(banners.take()))
	}
	for _, part := range goal.holds {
		if part.terrain != clearGround {
			needs(half.terrain[part.terrain])
		}
	}
}

// camp is what the hexes of a deployment share. It holds nothing of the enemy's, whose cards are still face down.
type camp struct {
	// mappedFor is 1 more than the seat whose hexes the tables describe.
	mappedFor seat
	// steps has each deployment hex's distance to a banner, and rows its distance to the enemy's half.
	steps, rows [hexNumbers]uint8
	// section has the section that it counts for: the centre, if it is in two.
	section [hexNumbers]uint8
	// crowd counts the units in each section.
	crowd [3]int
	// parts has, for each open part of the goal that the unit could meet, the hexes that serve it.
	parts     [maxEffectSteps]hexSet
	openParts int
}

func (s *state) surveyCamp(by seat, card int) {
	c, own, sections := &s.outlook.camp, &s.sides[by], &s.sections[by]
	if c.mappedFor != by+1 {
		c.mappedFor = by + 1
		hexes := s.layoutOf(by).deployment
		var toBanners distances
		toBanners.measure(s.banners.or(own.banners), s.all.without(s.terrain[water]), hexes)
		for hexes.any() {
			h := hexes.take()
			c.steps[h], c.rows[h] = uint8(toBanners.at(h)), uint8(rowsToCross(by, h))
			c.section[h] = uint8(kit.OneIf(sections[1].has(h)) + 2*kit.OneIf(sections[2].without(sections[1]).has(h)))
		}
	}
	if card >= own.muster.units.Len() {
		return
	}
	for i, section := range sections {
		c.crowd[i] = section.and(own.occupied).len()
	}
	kind := own.muster.units.At(card)
	c.openParts = 0
	for _, part := range s.goalOf(by).holds {
		if part.terrain == clearGround || part.kind != anyKind && part.kind != kind || s.holders(own, part).any() {
			continue
		}
		// The one kind that can meet a part is well placed within a move of it.
		hexes := s.terrain[part.terrain]
		for range int(s.kinds[kind].move) * kit.OneIf(part.kind == kind) {
			hexes = hexes.spread().and(s.all)
		}
		c.parts[c.openParts] = hexes
		c.openParts++
	}
}

// rowsToCross returns the steps from a hex of a seat's half to the enemy's half.
func rowsToCross(by seat, h hex) int {
	if by == 1 {
		h = h.turned()
	}
	_, y := h.xy()
	return halfRows + 1 - y
}

func (s *state) describeDeployment(by seat, card int, h hex, f *sim.Facts) {
	m, c := &s.sides[by&1].muster, &s.outlook.camp
	steps, rows := int(c.steps[h]), int(c.rows[h])
	switch tile := card - m.units.Len(); {
	case tile < 0:
		f.Name(factUnit, int(m.units.At(card)))
		f.Add(factDistance, steps+rows)
		f.Add(factSectionUnits, c.crowd[c.section[h]])
		for _, hexes := range c.parts[:c.openParts] {
			f.Add(factGoalPart, kit.OneIf(hexes.has(h)))
		}
	case tile < int(m.graveyards):
		f.Add(factGraveyardDistance, steps)
	default:
		f.Add(factTentDistance, rows)
		f.Add(factTentSeclusion, steps)
	}
}
