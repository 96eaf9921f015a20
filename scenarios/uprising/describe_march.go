package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// escort says whether the Hero comes along with a Command.
type escort uint8

const (
	heroStays escort = iota
	heroComes
	// heroIfUseful brings the Hero unless that lengthens the way to a new Haven.
	heroIfUseful
)

func (s *state) describeCommand(to, _ uint8, f *sim.Facts) {
	f.Add(s.outlook.resources, -100*s.outlook.commandCost)
	s.describeMarch(hex(to), heroIfUseful, f)
}

func (s *state) describeMarchAlone(_, _ uint8, f *sim.Facts) {
	s.describeMarch(s.outlook.at(), heroStays, f)
}

func (s *state) describeMarchWithHero(_, _ uint8, f *sim.Facts) {
	s.describeMarch(s.outlook.at(), heroComes, f)
}

func (s *state) describeLeaving(h, k uint8, f *sim.Facts) {
	f.Name(factUnit, s.outlook.faction.units[k].row)
	s.spaces[h].held += unitsOf(kind(k), 1)
	s.outlook.departure.camps = 0
	s.describeMarch(s.outlook.at(), heroIfUseful, f)
	s.spaces[h].held -= unitsOf(kind(k), 1)
	s.outlook.departure.camps = 0
}

// departure sums up the hexes that a Command draws on.
type departure struct {
	// camps are all the seat's hexes next door if every Unit on them comes. Any Command from those is then alike.
	camps  hexes
	coming army
	// first is the first hex that sends Units, and fullest that with the largest stack.
	first, fullest hex
	// offHavens counts the Units that leave a Haven, and stands is the change in those made on the hexes left.
	size, largest, offHavens int
	stands                   stand
}

func (s *state) departureTo(to hex) *departure {
	o, d := &s.outlook, &s.outlook.departure
	camps := s.campsBeside(o.seat, to)
	if camps == d.camps && d.size+s.unitsAt(to) <= int(o.player.herdsize) {
		return d
	}
	l := s.raiseLevy(o.seat, to)
	*d = departure{camps: camps * hexes(kit.OneIf(l.coming == l.willing)), coming: l.coming, size: l.coming.size(), first: noHex}
	for h, units := range s.sources(l) {
		d.first = min(d.first, h)
		if there := s.unitsAt(h); there >= d.largest {
			d.fullest, d.largest = h, there
		}
		if o.menaced.Has(h) {
			d.stands = d.stands.plus(s.changeOfStand(h, s.spaces[h].army-units, 0), 1)
		}
		d.offHavens += units.size() * kit.OneIf(o.player.havens.Has(h))
	}
	return d
}

func (s *state) describeMarch(to hex, hero escort, f *sim.Facts) {
	o, from, there := &s.outlook, s.departureTo(to), s.unitsAt(to)
	stack, gathers := s.spaces[to].army+from.coming, there+from.size-max(there, from.largest)
	f.Add(factGathers, gathers)
	f.Add(factEndsOnPort, kit.OneIf(s.ports().Has(to)))
	if homeward := from.size*kit.OneIf(o.player.havens.Has(to)) - from.offHavens; homeward != 0 {
		f.Add(factEndsOnHaven, homeward)
		f.Add(factRestsOnHaven, homeward*kit.OneIf(o.apLeft <= 1)*kit.OneIf(o.scorings > 1))
	}
	if from.stands != (stand{}) {
		s.describeStand(f, from.stands)
	}

	reach, needed, withHero := s.reach(to, false), farOff, o.player.heroAt == to
	joins := hero == heroComes || hero == heroIfUseful && o.heroReach.Has(to)
	if o.sites != 0 {
		ready, w := o.cleared|o.guarded&kit.Only(to), o.sitesByWork(reach, kit.Only(to))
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
		f.Add(factEscorts, o.player.items.Len())
	}
	if o.hostile.Has(to) {
		f.Add(s.progress(needed, s.describeAttack(to, stack, withHero, f)))
		return
	}
	f.Add(s.progress(needed, 100))
	if o.menaced.Has(to) {
		s.describeStand(f, s.changeOfStand(to, stack, 0))
	}
	if o.prey != 0 && o.canCommand(0, 1+kit.OneIf(o.job() == askAction)) {
		if gathers <= 0 && from.largest >= there {
			reach &^= s.reach(from.fullest, false)
		}
		s.describeApproach(from.first, to, stack, reach, f)
	}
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
		for h := range cards.All {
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
	if o.cardHexes.Has(h) {
		s.nameCard(f, s.foesAt(h).First())
	}
	return p.win
}

// doomedOnTheCapital allows for the Legions that keep coming until the attackers are dead.
func (s *state) doomedOnTheCapital(attack *prospect) prospect {
	o, p := &s.outlook, *attack
	p.hurts[empire] -= p.deniesEmpire
	p.win, p.denies, p.losses = 0, p.denies-p.deniesEmpire, 0
	p.graveyard[empire] = 100 * s.rules.gravePoints * kit.OneIf(o.player.buried[empire] == 0)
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

func (s *state) describeStand(f *sim.Facts, change stand) {
	o := &s.outlook
	f.Add(factStandGain, change.gain)
	f.Add(factLastStandGain, change.gain*kit.OneIf(o.apLeft <= 1))
	f.Add(factStandLosses, change.losses*kit.OneIf(o.scorings > 1))
}
