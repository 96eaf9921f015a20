package uprising

import "github.com/augur/augur/sim"

// escort says whether the Hero comes along with a Command.
type escort uint8

const (
	heroStays escort = iota
	heroComes
	// heroIfUseful brings the Hero unless that lengthens the way to a new Haven.
	heroIfUseful
)

// departure sums up the hexes that a Command draws on.
type departure struct {
	// first is the first of them, and fullest that with the largest stack, if it is no smaller than the one that they join.
	first, fullest hex
	largest        int
}

func (s *state) describeMarch(to hex, hero escort, f *sim.Facts) {
	o := &s.outlook
	l := s.raiseLevy(o.seat, to)
	stack, from := s.spaces[to].army+l.coming, s.describeDeparture(l, to, f)
	gathers := stack.size() - from.largest
	f.Add(factGathers, gathers)
	f.Add(factEndsOnPort, count(s.ports().has(to)))

	reach, needed, withHero := s.reach(to, false), farOff, o.player.heroAt == to
	joins := hero == heroComes || hero == heroIfUseful && o.heroReach.has(to)
	if o.sites != 0 {
		ready, w := o.cleared|o.guarded&only(to), o.sitesByWork(reach, only(to))
		if hero != heroComes {
			needed = s.apToSettle(o.player.heroAt, ready, w)
		}
		if joins {
			escorted := s.apToSettle(to, ready, w)
			joins, needed = escorted <= needed, min(needed, escorted)
		}
	}
	if joins && o.player.items != 0 {
		withHero = true
		f.Add(factEscorts, o.player.items.size())
	}
	if o.hostile.has(to) {
		f.Add(s.progress(needed, s.describeAttack(to, stack, withHero, f)))
		return
	}
	f.Add(s.progress(needed, 100))
	if o.menaced.has(to) {
		s.describeStand(f, to, stack, 0)
	}
	if o.prey != 0 && o.canCommand(0, 1+count(o.job() == askAction)) {
		if gathers <= 0 && from.fullest != noHex {
			reach &^= s.reach(from.fullest, false)
		}
		s.describeApproach(from.first, to, stack, reach, f)
	}
}

// describeDeparture gives the facts of the hexes that a Command draws on.
func (s *state) describeDeparture(l levy, to hex, f *sim.Facts) departure {
	o := &s.outlook
	from, homeward := departure{noHex, noHex, s.unitsAt(to)}, l.coming.size()*count(o.player.havens.has(to))
	for h, units := range s.sources(l) {
		from.first = min(from.first, h)
		if there := s.unitsAt(h); there >= from.largest {
			from.fullest, from.largest = h, there
		}
		if o.menaced.has(h) {
			s.describeStand(f, h, s.spaces[h].army-units, 0)
		}
		homeward -= units.size() * count(o.player.havens.has(h))
	}
	f.Add(factEndsOnHaven, homeward)
	f.Add(factRestsOnHaven, homeward*count(o.apLeft <= 1)*count(o.scorings > 1))
	return from
}

// describeApproach gives what a peaceful march prepares, when it brings some hexes into reach.
func (s *state) describeApproach(from, to hex, stack army, newReach hexes, f *sim.Facts) {
	o := &s.outlook
	if targets := newReach & o.prey; targets != 0 {
		f.Add(factNextSwing, s.bestSwing(targets, stack))
	}
	before, after := &s.rules.crowFlies[from], &s.rules.crowFlies[to]
	if o.prey&o.armyReach == 0 {
		f.Add(factClosesIn, before.stepsTo(o.prey)-after.stepsTo(o.prey))
	}
	if cards := o.prey & o.cardHexes; cards != 0 && stack.size() >= 3 {
		var was, is uint8 = 0xff, 0xff
		for h := range cards.each {
			was, is = min(was, before.steps[h&noHex]), min(is, after.steps[h&noHex])
		}
		f.Add(factNearsCard, int(was)-int(is))
	}
}

// describeAttack returns the chance to win.
func (s *state) describeAttack(h hex, stack army, withHero bool, f *sim.Facts) int {
	o := &s.outlook
	p := s.weighAttack(h, stack, withHero)
	if h == s.rules.capital && !s.capitalFallen {
		doomed := s.doomedOnTheCapital(p)
		p = &doomed
	}
	f.Add(factAttack, 1)
	f.Add(factWinChance, p.win)
	s.describePoints(f, o.seat, p.points)
	f.Add(factDenies, p.denies)
	f.Add(factPrevents, p.prevents)
	f.Add(factEnemyPoints, p.graveyard[empire]+p.graveyard[chaos])
	f.Add(factHurtsLeader, p.hurts[o.leader&1]-p.graveyard[o.leader&1])
	f.Add(factSaves, p.saves)
	f.Add(factGambles, (100-p.win)*stack.size()*o.apLeft)
	f.Add(factWounds, p.wounds)
	if o.scorings > 1 {
		f.Add(factLosses, p.losses)
	} else if o.apLeft > 0 {
		f.Add(factFinalLosses, p.losses)
	}
	if o.cardHexes.has(h) {
		s.nameCard(f, s.foesAt(h).first())
	}
	return p.win
}

// doomedOnTheCapital allows for the Legions that keep coming until the attackers are dead.
func (s *state) doomedOnTheCapital(attack *prospect) prospect {
	o, p := &s.outlook, *attack
	p.hurts[empire] -= p.deniesEmpire
	p.win, p.denies, p.losses = 0, p.denies-p.deniesEmpire, 0
	p.graveyard[empire] = 100 * s.rules.gravePoints * count(o.player.buried[empire] == 0)
	for k := range p.force.army().kinds {
		p.losses += 100 * p.force.army().count(k) * o.faction.units[k].cost
	}
	return p
}

func (s *state) nameCard(f *sim.Facts, id foeID) {
	if r := &s.rules.foes[id]; r.arch {
		f.Name(factNemesis, r.row)
	} else {
		f.Name(factEnemy, r.row)
	}
}

// describeStand gives the change in the stand on a menaced hex, when it holds other Units or a further defence.
func (s *state) describeStand(f *sim.Facts, h hex, units army, defence force) {
	o := &s.outlook
	oldGain, oldLosses := s.weighStand(h, s.spaces[h].army, 0)
	gain, losses := s.weighStand(h, units, defence)
	f.Add(factStandGain, gain-oldGain)
	f.Add(factLastStandGain, (gain-oldGain)*count(o.apLeft <= 1))
	f.Add(factStandLosses, (losses-oldLosses)*count(o.scorings > 1))
}
