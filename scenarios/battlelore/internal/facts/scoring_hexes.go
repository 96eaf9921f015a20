package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

// holdings is how a seat's units stand towards the score.
type holdings struct {
	// key has the occupied hexes that score or deny VP, and alwaysScore the banners and the enemy's tent.
	key, alwaysScore board.Set
	parts            []heldPart
}

// heldPart is a part of a goal, with the hexes of its terrain and of the units that meet it.
type heldPart struct {
	terrain, holders board.Set
	kind             content.KindID
}

// findScoringTerrain notes what holds until the terrain changes.
func (d *Describer) findScoringTerrain(by board.Seat) {
	h := &d.holdings[by]
	h.alwaysScore, h.parts = d.Banners.Or(d.Sides[by].Banners).Or(d.Enemy(by).Tent), h.parts[:0]
	for _, part := range d.GoalOf(by).Holds {
		h.parts = append(h.parts, heldPart{terrain: d.Terrain[part.Terrain], kind: part.Kind})
	}
}

func (d *Describer) findHolders(by board.Seat) {
	h, occupied := &d.holdings[by], d.Sides[by].Occupied
	h.key = occupied.And(h.alwaysScore.Or(d.Enemy(by).Denied))
	for i := range h.parts {
		part := &h.parts[i]
		if part.holders = occupied.And(part.terrain); part.kind != content.AnyKind {
			part.holders = d.OfKind(part.holders, part.kind)
		}
		h.key = h.key.Or(part.holders.OnlyIf(!part.holders.Rest().Any()))
	}
}

// scoringHexes is where one unit would earn or deny VP, given where its friends stand.
type scoringHexes struct {
	owner        board.Seat
	friends, all board.Set
	// meetPart has the hexes that meet a part of the goal that no friend meets, and meetGoal those that complete it.
	meetPart, meetGoal, deny board.Set
}

func (d *Describer) findScoringHexes(s *scoringHexes, id play.UnitID) {
	u := &d.Units[id]
	own, held := &d.Sides[u.Owner], &d.holdings[u.Owner]
	friends, meetPart, meetGoal := own.Occupied, board.Set{}, board.All
	if own.Units.Has(id) {
		friends.Remove(u.Hex)
	}
	for i := range held.parts {
		switch part := &held.parts[i]; {
		case part.holders.Meets(friends):
		case part.kind == content.AnyKind || part.kind == u.Kind:
			meetPart, meetGoal = meetPart.Or(part.terrain), meetGoal.And(part.terrain)
		default:
			meetGoal = board.Set{}
		}
	}
	s.owner, s.friends, s.meetPart, s.meetGoal = u.Owner, friends, meetPart, meetGoal.And(meetPart)
	if s.deny = d.Enemy(u.Owner).Denied; s.deny.Meets(friends) {
		s.deny = board.Set{}
	}
	s.all = held.alwaysScore.Or(meetPart).Or(s.deny)
}

func (d *Describer) scoringHexesOf(id play.UnitID) (s scoringHexes) {
	d.findScoringHexes(&s, id)
	return s
}

// hexScore is what standing on a hex does for the score.
type hexScore struct{ vp, denied, part int }

func (s hexScore) total() int { return s.vp + s.denied + s.part }

func (s hexScore) minus(t hexScore) hexScore {
	return hexScore{s.vp - t.vp, s.denied - t.denied, s.part - t.part}
}

func (s hexScore) describe(f *sim.Facts) {
	f.Add(VP, s.vp)
	f.Add(VPDenied, s.denied)
	f.Add(GoalPart, s.part)
}

func (d *Describer) scoreOn(s *scoringHexes, h board.Hex) (score hexScore) {
	if d.Banners.Has(h) {
		score.vp += d.BannerVPFor(s.owner)
	}
	if d.Sides[s.owner].Banners.Has(h) {
		score.vp++
	}
	if d.Enemy(s.owner).Tent.Has(h) {
		score.vp += d.TentVP
	}
	if s.meetPart.Has(h) {
		score.part = 1
	}
	if s.meetGoal.Has(h) {
		score.vp += d.GoalOf(s.owner).VP
	}
	if s.deny.Has(h) {
		score.denied = d.GoalOf(s.owner.Other()).VP
	}
	return score
}

// describeShift gives what a unit gains by going from its hex to another.
func (d *Describer) describeShift(s *scoringHexes, from, to board.Hex, f *sim.Facts) {
	d.scoreOn(s, to).minus(d.scoreOn(s, from)).describe(f)
}

// describeEnemyShift says whether an enemy that is put on another hex leaves or reaches one that scores.
func describeEnemyShift(s *scoringHexes, from, to board.Hex, f *sim.Facts) {
	f.Add(Dislodge, percent(s.all.Has(from))-percent(s.all.Has(to)))
}
