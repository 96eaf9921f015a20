package uprising

import "github.com/augur/augur/sim/kit"

// settling is the deciding seat's way to its next Haven.
type settling struct {
	// sites are where it could settle in peace: cleared ones, those that enemies hold, and those face down.
	sites, cleared, guarded, unknown hexes
	// settleAP is what the nearest takes as things stand, and reachableAP the most that it can afford this Chapter.
	settleAP, reachableAP int
}

func (s *state) surveySites() {
	o := &s.outlook
	sites := s.havenSites(o.seat) &^ (o.cardHexes | o.menaced&^o.player.camps)
	// A site is another player's once that Hero stands on it.
	var claimed hexes
	for other := range s.everyone {
		claimed.AddIf(s.seats[other].heroAt, s.hasHavenLeft(other))
	}
	o.sites = sites &^ (claimed &^ kit.Only(o.player.heroAt))
}

func (s *state) surveySettling() {
	o := &s.outlook
	known := o.sites & s.explored
	o.cleared, o.guarded, o.unknown = known&^o.hostile, known&o.hostile, o.sites&^known
	o.reachableAP = 0
	if o.player.stock.most(plunder) >= int(o.faction.haven.fixed[plunder]) {
		o.reachableAP = o.apLeft
	}
	o.settleAP = s.apToSettle(o.player.heroAt, o.cleared, o.sitesByWork(o.armyReach, 0))
}

// work sorts sites by the AP that they take besides walking: exploring, bringing up an army, clearing the hex
// and founding the Haven. A Command brings the Hero one step.
type work struct{ one, two, three, four hexes }

// sitesByWork sorts the sites for an army that reaches some hexes and has taken others.
func (st *settling) sitesByWork(armyReach, taken hexes) work {
	if armyReach == 0 {
		return work{one: st.cleared | st.guarded&taken}
	}
	return work{st.cleared | st.guarded&(taken|armyReach), st.guarded, st.unknown & armyReach, st.unknown}
}

// farOff is more AP than a Haven is worth planning for.
const farOff = 8

// apToSettle returns the AP for a new Haven from where a Hero stands. On a ready site it takes one.
func (s *state) apToSettle(heroAt hex, ready hexes, w work) int {
	near := &s.rules.crowFlies[heroAt].rings
	switch {
	case ready.Has(heroAt):
		return 1
	case s.ports().Has(heroAt):
		return w.fromPort()
	case near[1]&w.one != 0:
		return 2
	case near[2]&w.one|near[1]&w.two|near[0]&w.three != 0:
		return 3
	case near[3]&w.one|near[2]&w.two|near[1]&w.three|near[0]&w.four != 0:
		return 4
	case near[4]&w.one|near[3]&w.two|near[2]&w.three|near[1]&w.four != 0:
		return 5
	case near[5]&w.one|near[4]&w.two|near[3]&w.three|near[2]&w.four != 0:
		return 6
	case near[6]&w.one|near[5]&w.two|near[4]&w.three|near[3]&w.four != 0:
		return 7
	}
	return farOff
}

// fromPort is apToSettle from a Sea Tower, where every site is one step away.
func (w work) fromPort() int {
	switch {
	case w.one != 0:
		return 2
	case w.two != 0:
		return 3
	case w.three != 0:
		return 4
	case w.four != 0:
		return 5
	}
	return farOff
}
