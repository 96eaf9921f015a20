package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// outlook is what the facts of the active Hero's moves share.
type outlook struct {
	rivalry
	spots *atlas.Spots
	// edge is the edgeWounds of the Hero's own square.
	edge int
	// The Hero is the Target at any distance below targetWithin, where their claim passes the rival's.
	claim        claim
	targetWithin int
	// targetKO is what the chance of a KO gains if the Hero becomes the Target in place of the rival.
	targetKO int
	// reaction is what leaving the Prey's side now would cost, if the Hero is there.
	reaction reactionOdds
	timeLeft int
	// untilPrey is the AP that take the Hero's token up to the Prey's, and spare those not needed for an
	// attack in this activation.
	untilPrey, spare int
	// gap is the steps to the nearest square to attack from, and toFire to the nearest free one.
	distance, gap, toFire int
}

// rivalry is the part of an outlook that the active Hero's own moves and attacks leave alone.
type rivalry struct {
	known knowledge
	// ranks holds each standing Hero's rank above their place in a tie, and -1 for a KO Hero or an empty seat.
	// That of the Hero who last looked around is out of date.
	ranks   [maxHeroes]int
	looker  sim.Actor
	hazards *hazards
	own     *heroHazards
	// rivalRank is the best of the other Heroes' claims, and rivalKO that Hero's chance of a KO as the Target.
	rivalRank, rivalKO int
	// targetWounds is what the Target takes more if it is the active Hero and not the rival.
	targetWounds                     int
	deadline, longestPush, vampirism int
}

// knowledge says how much of an outlook still holds.
type knowledge uint8

const (
	unknown    knowledge = iota
	knownRanks           // another Hero is active, and nothing else has changed
	knownRival
)

// passOn is called when a Hero activates. If the last one never looked around, their rank may have changed unseen.
func (o *outlook) passOn() { o.known = max(o.known, knownRanks) - 1 }

// seatBits is the room under a rank for breaking a tie in favour of the first seat.
const seatBits = 2

func (s *state) rankOf(who sim.Actor) int {
	who %= maxHeroes
	rank := s.claim(who).at(s.outlook.spots[s.heroes[who].at].Distance())<<seatBits | int(maxHeroes-1-who)
	return rank | (int(s.standing>>who&1) - 1)
}

func (s *state) findRival() {
	o, active := &s.outlook, s.active%maxHeroes
	if o.known == unknown {
		o.hazards, o.deadline = s.hazards(), s.timeLeft(0)
		o.longestPush, o.vampirism = o.hazards.longestPush, o.hazards.vampirism
		for who := range sim.Actor(maxHeroes) {
			if who != active {
				o.ranks[who] = s.rankOf(who)
			}
		}
	} else if o.looker != active {
		o.ranks[o.looker%maxHeroes] = s.rankOf(o.looker)
	}
	// A lone Hero is their own rival, with a rank that any claim passes.
	o.known, o.looker, o.ranks[active] = knownRival, active, int(maxHeroes-1-active)
	best := max(o.ranks[0], o.ranks[1], o.ranks[2], o.ranks[3])
	rival := sim.Actor(^best) % maxHeroes
	own, other := &o.hazards.heroes[active], &o.hazards.heroes[rival]
	o.own, o.targetWounds = own, own.asTarget-other.asTarget
	o.rivalRank, o.rivalKO = best>>seatBits, other.koChance[s.healthLeft(rival)]
}

func (s *state) lookAround() {
	o, h := &s.outlook, s.hero()
	if o.spots = s.routes.spots; o.known != knownRival {
		s.findRival()
	}
	here := &o.spots[h.at]
	o.distance, o.gap, o.edge = here.Distance(), s.gapOn(here), o.edgeWounds(here)
	o.claim = s.claim(s.active)
	o.targetWithin = o.claim.passesWithin(o.rivalRank)
	o.targetKO = o.own.koChance[s.profile.health-h.wounds] - o.rivalKO
	o.timeLeft = max(0, o.deadline-h.token)
	o.untilPrey, o.spare = max(0, s.prey.token-h.token), s.ap-s.profile.bestCost
	o.toFire = min(s.routes.nearest[moveEngage], s.routes.nearest[moveStandOff]).Steps() * kit.OneIf(o.gap > 0)
	if o.distance == 1 {
		s.foreseeReaction()
	}
}

func (s *state) foreseeReaction() {
	r, b := s.rules, &s.rules.blows[reactionBlow]
	shield, armour := r.cover(s.hero(), b)
	odds := &s.profile.reactions[max(0, s.hitsOn(s.active, b)-shield-armour)][min(s.healthLeft(s.active), maxHits+1)]
	s.outlook.reaction = reactionOdds{odds.wounds, min(odds.wounds*r.prey.vampirism, s.prey.wounds*hundredths), odds.koChance}
}

func (s *state) gapOn(spot *atlas.Spot) int { return int(spot.Gaps[s.active%maxHeroes]) }

// edgeWounds returns what the edge would give a Hero after the deck's longest Push.
func (o *outlook) edgeWounds(on *atlas.Spot) int { return max(0, o.longestPush-int(on.Room)) }

// progress returns how much nearer to a square to attack from a move takes the Hero, given the gap it leaves.
func (o *outlook) progress(gap int) int {
	progress := o.gap - gap
	if gap == 0 {
		progress = o.toFire
	}
	return progress
}

// stranded returns the Sectors by which a move passes the Prey's token, if no attack can follow it.
func (o *outlook) stranded(cost, gap int) int {
	stranded := max(0, cost-o.untilPrey)
	if -gap|(o.spare-cost) >= 0 { // no gap, and AP to spare
		stranded = 0
	}
	return stranded
}

// forgone returns the damage that some Action Points cost. Time past the last card is worth nothing.
func (s *state) forgone(ap int) int { return min(ap, s.outlook.timeLeft) * s.profile.pace }

func (s *state) describeWalk(heading moveKind, route atlas.Route, f *sim.Facts) {
	o := &s.outlook
	to, cost := &o.spots[route.To()], route.Steps()*s.stepCost
	progress := o.progress(s.gapOn(to))
	if heading == moveTend {
		progress = o.gap - s.gapOn(to)
		f.Add(factRevivalPrepared, s.revivalFrom(route.To()))
	}
	f.Add(factTime, cost)
	f.Add(factProgress, progress)
	f.Add(factDamageForgone, s.forgone(cost-progress*s.stepCost))
	f.Add(factStranded, o.stranded(cost, s.gapOn(to)))
	o.describeSquare(route.To(), f)
	if o.distance == 1 && to.Distance() > 1 {
		o.describeReaction(f)
	}
}

// describeSquare gives how the active Hero's safety changes on another square.
func (o *outlook) describeSquare(q grid.Square, f *sim.Facts) {
	to := &o.spots[q]
	areaWounds := o.own.byDistance[to.Distance()] - o.own.byDistance[o.distance]
	f.Add(factDistance, to.Distance()-o.distance)
	f.Add(factAreaWounds, areaWounds)
	f.Add(factExposureHeals, areaWounds*o.vampirism)
	f.Add(factEdgeWounds, o.edgeWounds(to)-o.edge)
	if change := kit.OneIf(to.Distance() < o.targetWithin) - kit.OneIf(o.distance < o.targetWithin); change != 0 {
		o.describeNewTarget(change, f)
	}
}

func (o *outlook) describeReaction(f *sim.Facts) {
	f.Add(factReactionWounds, o.reaction.wounds)
	f.Add(factReactionHeals, o.reaction.heals)
	f.Add(factKOChance, o.reaction.koChance)
}

// drawsPrey returns 1 if more Threat would make the active Hero the Target, and otherwise 0.
func (s *state) drawsPrey(gained int) int {
	o := &s.outlook
	c := o.claim.withThreat(min(gained, maxThreat-int(s.hero().threat)))
	return kit.OneIf(c.at(o.distance) > o.rivalRank) - kit.OneIf(o.distance < o.targetWithin)
}

// describeNewTarget gives what changes when the Target does, from the rival to the active Hero (1) or back (-1).
func (o *outlook) describeNewTarget(change int, f *sim.Facts) {
	f.Add(factTargetWounds, change*o.targetWounds)
	f.Add(factExposureHeals, change*o.targetWounds*o.vampirism)
	f.Add(factKOChance, change*o.targetKO)
}
