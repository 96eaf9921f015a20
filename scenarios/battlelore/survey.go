package battlelore

import "github.com/augur/augur/sim"

// outlook is what the moves of one decision share. All of it follows from the position.
type outlook struct {
	at step
	// key has the occupied hexes, of both sides, that score or deny VP.
	key hexSet
	// wounded has the enemies with 1 health left, then all that have lost any.
	wounded [2]hexSet
	// dearest has the costs of the two dearest lore cards in hand.
	dearest [2]int
	// graveyardLore is the price of a return, if a minion is wounded and a Graveyard is left.
	graveyardLore int
	// threats has the hexes that at least one, two and three enemies could attack next turn.
	threats [3]hexSet
	// enemiesFor is the turn for whose Move step wounded and threats hold, since no enemy changes in it.
	enemiesFor int
	// These are for the unit whose hex is being chosen. Guarded has the hexes to keep the enemy from, tiles
	// adds Graveyards and Plaguelands to those, beside has the threatened hexes next to a friend on a key hex,
	// and cover the threatened forests and buildings.
	prizes                        prizes
	guarded, tiles, beside, cover hexSet
	// inReach has the hexes from which it has an enemy in range.
	inReach   hexSet
	distances [lastHex + 1]uint8

	// prospects last from the command card to the last order, unless a lore card comes between.
	prospects    [maxUnits]prospect
	prospectsFor int
	// ranked has the active seat's units, the most promising first.
	ranked [maxUnits]unitID
	// sections has its units by section.
	sections [3]unitSet
}

func (o *outlook) forget() { o.prospectsFor, o.enemiesFor = 0, 0 }

// turnNumber is different in every turn, and never 0.
func (s *state) turnNumber() int { return seats*s.round + int(s.active) }

func (s *state) Survey(f *sim.Facts) {
	at := s.steps.top()
	s.outlook.at = at
	if f.Detailed() {
		s.surveyPosition(at, f)
	}
	switch at.kind {
	case chooseScenario, placeFord, returnCommand, discardLore, pickMover:
	case takeLore:
		s.surveyHand(at.seat)
	case deployCard:
		s.measure(s.banners.or(s.sides[at.seat].banners), s.all.without(s.terrain[water]), s.legal.hexes)
	case playCommand, orderUnit:
		s.surveyProspects()
	case moveUnit:
		if s.outlook.enemiesFor != s.turnNumber() {
			s.outlook.enemiesFor = s.turnNumber()
			s.surveyEnemies(at.seat)
		}
		s.surveyMover(unitID(at.a))
	case useGraveyard:
		s.surveyEnemies(at.seat)
		s.surveyMover(unitID(at.a))
	case followUp, moveAfterCombat:
		s.surveyEnemies(at.seat)
		s.surveyMover(s.rolls[attackRoll].by)
	case cureUnit:
		s.surveyHand(at.seat)
		s.surveyThreats(at.seat)
	case playLore, aimLore:
		s.surveyHand(at.seat)
		s.surveyStakes(at.seat)
		if at.kind == playLore && timing(at.a) == inOrderStep || at.kind == aimLore && s.loreCards[effectID(at.a).card()].when == inOrderStep {
			s.surveyProspects()
		}
	default:
		s.surveyKeyHexes()
	}
}

func (s *state) surveyPosition(at step, f *sim.Facts) {
	own, enemy := &s.sides[at.seat], &s.sides[at.seat.other()]
	f.Add(factRound, s.round)
	f.Add(factLead, own.vp-enemy.vp)
	f.Name(factFaction, int(own.faction))
	f.Name(factStep, int(at.kind))
	f.Add(factLore, own.lore)
	f.Add(factVPToWin, max(s.winningVP-own.vp, 0))
	f.Add(factUnits, own.units.len())
	f.Add(factEnemyUnits, enemy.units.len()*count(s.revealed))
}

func (s *state) surveyHand(by seat) {
	first, second, cards := 0, 0, &s.sides[by].loreHand
	for left := cards.cards; left != 0; {
		card := left.take()
		cost := s.loreCards[card].cost
		first, second = max(first, cost), max(second, min(first, cost), cost*count(cards.copies[card] > 1))
	}
	s.outlook.dearest, s.outlook.graveyardLore = [2]int{first, second}, 0
	for own, units := &s.sides[by], s.sides[by].units; own.graveyards.any() && units != 0; {
		if id := units.take(); s.kindOf(id).minion && s.units[id].missingHealth() > 0 {
			s.outlook.graveyardLore = s.graveyardLore
		}
	}
}

func (s *state) surveyStakes(by seat) {
	s.surveyKeyHexes()
	s.surveyWounded(by)
}

func (s *state) surveyEnemies(by seat) {
	s.surveyWounded(by)
	s.surveyThreats(by)
}

func (s *state) surveyWounded(by seat) {
	var frail, hurt hexSet
	for enemies := s.sides[by.other()].units; enemies != 0; {
		u := &s.units[enemies.take()]
		here := s.within[0][u.hex]
		frail, hurt = frail.or(here.onlyIf(u.health == 1)), hurt.or(here.onlyIf(u.missingHealth() > 0))
	}
	s.outlook.wounded = [2]hexSet{frail, hurt}
}

func (s *state) surveyKeyHexes() { s.outlook.key = s.keyHexes(0).or(s.keyHexes(1)) }

func (s *state) keyHexes(by seat) hexSet {
	own, enemy := &s.sides[by], &s.sides[by.other()]
	key := own.occupied.and(s.banners.or(own.banners).or(enemy.tent).or(enemy.guarded))
	for _, part := range s.goalOf(by).conditions {
		if part.op == goalHold {
			if holders := s.holders(by, part); holders.len() == 1 {
				key = key.or(holders)
			}
		}
	}
	return key
}

func (s *state) surveyThreats(by seat) {
	var one, two, three hexSet
	for enemies := s.sides[by.other()].units; enemies != 0; {
		u := &s.units[enemies.take()]
		if u.markers&stunned != 0 {
			continue
		}
		// An archer threatens what it can shoot from where it stands.
		near := s.within[max(u.moveValue()+1, int(u.card.reach))][u.hex]
		one, two, three = one.or(near), two.or(one.and(near)), three.or(two.and(near))
	}
	s.outlook.threats = [3]hexSet{one, two, three}
}

func (s *state) surveyMover(id unitID) {
	o, u := &s.outlook, &s.units[id]
	s.surveyKeyHexes()
	o.prizes = s.prizesFor(id)
	enemies := s.sides[u.owner.other()].occupied
	aims := o.prizes.all.or(o.key.and(enemies)).without(o.prizes.friends)
	if !aims.any() {
		aims = enemies
	}
	passable := s.standable(&u.card)
	if u.card.has(flying) {
		passable = s.all
	}
	s.measure(aims, passable, s.legal.hexes.or(only(u.hex)))
	own, enemy := &s.sides[u.owner], &s.sides[u.owner.other()]
	o.inReach = enemies
	for range u.card.reach {
		o.inReach = o.inReach.spread().and(s.all)
	}
	o.guarded = own.guarded.or(own.tent).or(enemy.banners)
	o.tiles = o.guarded.or(own.plaguelands.or(enemy.plaguelands)).or(own.graveyards.or(enemy.graveyards))
	o.beside = o.key.and(o.prizes.friends).spread().and(o.threats[0])
	o.cover = s.terrain[forest].or(s.terrain[building]).and(o.threats[0])
}

// measure notes how many steps each wanted hex lies from the nearest of some others.
func (s *state) measure(near, passable, wanted hexSet) {
	for steps := uint8(0); wanted.any(); steps++ {
		if steps == farthest {
			near = wanted
		}
		for ring := wanted.and(near); ring.any(); {
			s.outlook.distances[ring.take()] = steps
		}
		wanted, near = wanted.without(near), near.spread().and(passable)
	}
}

// prizes is where one unit would earn or deny VP, given where its friends stand.
type prizes struct {
	friends hexSet
	// parts has the hexes that meet a part of the goal that no friend meets, and goal those that complete it.
	parts, goal hexSet
	denies      hexSet
	all         hexSet
}

func (s *state) prizesFor(id unitID) prizes {
	u := &s.units[id]
	own, enemy := &s.sides[u.owner], &s.sides[u.owner.other()]
	p := prizes{friends: own.occupied, goal: s.all}
	if own.units.has(id) {
		p.friends.remove(u.hex)
	}
	for _, part := range s.goalOf(u.owner).conditions {
		if part.op != goalHold || s.holders(u.owner, part).meets(p.friends) {
			continue
		}
		var meets hexSet
		if part.kind == anyKind || part.kind == u.kind {
			meets = s.terrain[part.terrain]
		}
		p.parts, p.goal = p.parts.or(meets), p.goal.and(meets)
	}
	p.goal = p.goal.and(p.parts)
	if !enemy.guarded.meets(p.friends) {
		p.denies = enemy.guarded
	}
	p.all = s.banners.or(own.banners).or(enemy.tent).or(p.parts).or(p.denies)
	return p
}

// worth is what a hex does for the score.
type worth struct{ vp, denied, part int }

func (w worth) total() int { return w.vp + w.denied + w.part }

func (w worth) minus(v worth) worth { return worth{w.vp - v.vp, w.denied - v.denied, w.part - v.part} }

func (w worth) describe(f *sim.Facts) {
	f.Add(factVP, w.vp)
	f.Add(factVPDenied, w.denied)
	f.Add(factGoalPart, w.part)
}

func (s *state) worthOf(by seat, p *prizes, h hex) worth {
	if !p.all.has(h) {
		return worth{}
	}
	return worth{
		vp: count(s.banners.has(h)) + count(s.sides[by].banners.has(h)) + s.tentVP*count(s.sides[by.other()].tent.has(h)) +
			s.goalOf(by).vp*count(p.goal.has(h)),
		denied: s.goalOf(by.other()).vp * count(p.denies.has(h)),
		part:   count(p.parts.has(h)),
	}
}

// likeliest picks a target: one whose hex matters, else the most wounded.
func (s *state) likeliest(by seat, targets hexSet) *unit {
	o := &s.outlook
	targets = targets.preferring(o.key).preferring(o.wounded[0]).preferring(o.wounded[1])
	return &s.units[s.at[targets.foremost(by)]]
}

// likeliestFrom returns the likeliest of a unit's targets from a hex, or nil. It checks sight only as needed.
func (s *state) likeliestFrom(u *unit, from hex) *unit {
	near := s.within[u.card.reach][from].and(s.sides[u.owner.other()].occupied)
	for near.any() {
		target := s.likeliest(u.owner, near)
		if s.adjacent(from, target.hex) || s.line(from, target.hex).open(s.blockers(u, from).stepsFrom(from)) {
			return target
		}
		near.remove(target.hex)
	}
	return nil
}

// preferring narrows a set to the wanted hexes, if it has any.
func (s hexSet) preferring(wanted hexSet) hexSet {
	narrow := -uint64(count(s.meets(wanted)))
	return hexSet{s.low &^ (narrow &^ wanted.low), s.high &^ (narrow &^ wanted.high)}
}
