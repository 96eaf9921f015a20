package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

// keyHexesOf returns a seat's occupied hexes that score or deny VP.
func (d *Describer) keyHexesOf(by board.Seat) board.Set {
	own, enemy := &d.Sides[by], d.Enemy(by)
	key := own.Occupied.And(d.Banners.Or(own.Banners).Or(enemy.Tent).Or(enemy.Denied))
	for _, part := range d.GoalOf(by).Holds {
		if holders := d.Holders(own.Occupied, part); holders.Len() == 1 {
			key = key.Or(holders)
		}
	}
	return key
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
	own, enemy := &d.Sides[u.Owner], d.Enemy(u.Owner)
	friends, part, goal, deny := own.Occupied, board.Set{}, board.All, board.Set{}
	if own.Units.Has(id) {
		friends.Remove(u.Hex)
	}
	for _, asked := range d.GoalOf(u.Owner).Holds {
		switch terrain, anyKind := d.Terrain[asked.Terrain], asked.Kind == content.AnyKind; {
		case friends.Meets(terrain) && (anyKind || d.Holders(friends, asked).Any()):
		case anyKind || asked.Kind == u.Kind:
			part, goal = part.Or(terrain), goal.And(terrain)
		default:
			goal = board.Set{}
		}
	}
	if !enemy.Denied.Meets(friends) {
		deny = enemy.Denied
	}
	s.owner, s.friends, s.meetPart, s.meetGoal, s.deny = u.Owner, friends, part, goal.And(part), deny
	s.all = d.Banners.Or(own.Banners).Or(enemy.Tent).Or(part).Or(deny)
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
		score.vp++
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
