package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
)

// outlook is what the facts of the active Hero's moves share.
type outlook struct {
	freshness freshness
	hazards   *heroHazards
	fromPrey  *grid.Ruler
	// The Hero is the Target where their claim passes rivalRank, the best of the others.
	claim     claim
	rival     sim.Actor
	rivalRank int
	isTarget  bool
	// provokes says that leaving the Prey's side now would draw a Reaction Attack.
	provokes                           bool
	distance, areaWounds, edgeWounds   int
	pace, stepCost, deadline, timeLeft int
	// untilPrey is the AP that take the Hero's token up to the Prey's, and spare those not needed for an
	// attack in this activation.
	untilPrey, spare int
}

// freshness says how much of an outlook still holds.
type freshness uint8

const (
	stale      freshness = iota
	sameRivals           // only the active Hero has changed
	current
)

func (o *outlook) age(to freshness) { o.freshness = min(o.freshness, to) }

// findRival works out the part of the outlook that the active Hero's own moves and attacks leave alone.
func (s *state) findRival() {
	o, r := &s.outlook, s.rules
	o.hazards, o.fromPrey, o.pace = &s.hazards().heroes[s.active], &r.field.rulers[s.prey.at], r.party[s.active].pace
	o.stepCost, o.deadline = s.stepCost(), s.timeLeft(0)
	rival, rivalRank := s.active, -1
	for rest := s.standing &^ sim.Only(s.active); rest != 0; rest &= rest - 1 {
		who := rest.First()
		if rank := s.claim(who, int(s.heroes[who].threat)).at(o.fromPrey.To(s.heroes[who].at)); rank > rivalRank {
			rival, rivalRank = who, rank
		}
	}
	o.rival, o.rivalRank = rival, rivalRank
}

func (s *state) lookAround() {
	o, h, profile := &s.outlook, &s.heroes[s.active], &s.rules.party[s.active]
	switch o.freshness {
	case current:
		return
	case stale:
		s.findRival()
	case sameRivals:
	}
	o.freshness, o.distance, o.claim = current, o.fromPrey.To(h.at), s.claim(s.active, int(h.threat))
	o.isTarget = o.claim.at(o.distance) > o.rivalRank
	o.provokes = o.distance == 1 && profile.provokes && s.rules.prey.reacts
	o.areaWounds, o.edgeWounds = o.hazards.byDistance[o.distance], s.edgeWounds(h.at)
	o.timeLeft = max(0, o.deadline-int(h.token))
	o.untilPrey, o.spare = max(0, int(s.prey.token-h.token)), int(s.ap)
	if profile.best != nil {
		o.spare -= profile.best.cost
	}
}

func (s *state) edgeWounds(at grid.Square) int {
	if !s.hazards().nearEdge[at] {
		return 0
	}
	return s.pushBeyondEdge(at)
}

func (s *state) pushBeyondEdge(at grid.Square) int {
	_, room := grid.Away(s.prey.at, at, s.rules.field.side)
	return max(0, s.hazards().longestPush-room)
}

// describeDelay gives what some Action Points cost. Time past the last card is worth nothing.
func (o *outlook) describeDelay(ap int, f *sim.Facts) {
	f.Add(factDamageForgone, min(ap, o.timeLeft)*o.pace)
}

func (s *state) describeWalk(heading moveKind, to grid.Square, steps int, f *sim.Facts) {
	o := &s.outlook
	cost, progress := steps*o.stepCost, s.routes.progress(heading, to, steps)
	f.Add(factTime, cost)
	f.Add(factProgress, progress)
	o.describeDelay(cost-progress*o.stepCost, f)
	f.Add(factStranded, max(0, cost-o.untilPrey)*(count(progress < s.routes.gap)|count(cost > o.spare)))
	s.describeSquare(to, f)
	if o.provokes && o.fromPrey.To(to) > 1 {
		s.describeReaction(f)
	}
	if heading == moveTend {
		f.Add(factRevivalPrepared, s.revivalFrom(to))
	}
}

// describeSquare gives how the active Hero's safety changes on another square.
func (s *state) describeSquare(to grid.Square, f *sim.Facts) {
	o := &s.outlook
	distance := o.fromPrey.To(to)
	areaWounds := o.hazards.byDistance[distance] - o.areaWounds
	f.Add(factDistance, distance-o.distance)
	f.Add(factAreaWounds, areaWounds)
	f.Add(factExposureHeals, areaWounds*s.hazards().vampirism)
	if edgeWounds := s.edgeWounds(to) - o.edgeWounds; edgeWounds != 0 {
		f.Add(factEdgeWounds, edgeWounds)
	}
	if (o.claim.at(distance) > o.rivalRank) != o.isTarget {
		s.describeNewTarget(f)
	}
}

func (s *state) describeReaction(f *sim.Facts) {
	r, b := s.rules, &s.rules.blows[reactionBlow]
	taken, fatal := r.blowOdds(s.active, &s.heroes[s.active], b, s.hitsOn(s.active, b), s.healthLeft(s.active))
	wounds := scaled(taken, hundredths)
	f.Add(factReactionWounds, wounds)
	f.Add(factReactionHeals, min(wounds*r.prey.vampirism, int(s.prey.wounds)*hundredths))
	f.Add(factKOChance, scaled(fatal, hundredths))
}

// describeThreat gives what it means if more Threat makes the active Hero the Target.
func (s *state) describeThreat(gained int, f *sim.Facts) {
	o := &s.outlook
	if !o.isTarget && s.claim(s.active, min(int(s.heroes[s.active].threat)+gained, maxThreat)).at(o.distance) > o.rivalRank {
		s.describeNewTarget(f)
	}
}

// describeNewTarget gives what changes when the Target does, from the active Hero to the rival or back.
func (s *state) describeNewTarget(f *sim.Facts) {
	o, hazards := &s.outlook, s.hazards()
	sign, rival := 1-2*count(o.isTarget), &hazards.heroes[o.rival]
	wounds := sign * (o.hazards.asTarget - rival.asTarget)
	f.Add(factTargetWounds, wounds)
	f.Add(factExposureHeals, wounds*hazards.vampirism)
	f.Add(factKOChance, sign*(o.hazards.koChance[s.healthLeft(s.active)]-rival.koChance[s.healthLeft(o.rival)]))
}
