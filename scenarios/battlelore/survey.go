package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// outlook is what the moves of one decision share. All of it follows from the position.
type outlook struct {
	at step
	// key has the occupied hexes, of both sides, that score or deny VP.
	key hexSet
	// keys has each side's part of key, which is known until one of its units moves or the terrain changes.
	keys     [seats]hexSet
	keyKnown [seats]bool
	// wounded has the enemies with 1 health left, then all that have lost any.
	wounded [2]hexSet
	// dearest has the costs of the two dearest lore cards in hand.
	dearest [2]int
	// graveyardLore is the price of a return, if a minion is wounded and a Graveyard is left.
	graveyardLore int
	// threats has the hexes that at least one, two and three enemies could attack next turn.
	threats [3]hexSet
	// enemiesFor is the turn for which wounded and threats hold until its first attack.
	enemiesFor int

	// toEnemy has, by hex, the distance to the nearest enemy of the units in marchers, as they stood
	// when turn marchesFor began.
	toEnemy    [hexNumbers]uint8
	marchers   unitSet
	marchesFor int

	// chart holds, once charted, until the terrain changes.
	chart   [256]features
	charted bool

	ground ground
	camp   camp

	// prospects last from the command card to the last order, unless a lore card comes between.
	prospects    [seats * maxUnits]prospect
	prospectsFor int
	// ranks has each prospect's rank above the unit's number, inverted so that a tie goes to the first.
	ranks [seats * maxUnits]int
	// boosted is room for a prospect under a card's bonuses.
	boosted prospect
}

// forget is called when the terrain changes or the position is replaced.
func (o *outlook) forget() {
	o.forgetUnits()
	o.camp.mappedFor, o.charted, o.keyKnown = 0, false, [seats]bool{}
}

// forgetUnits is called when a lore card takes effect.
func (o *outlook) forgetUnits() { o.prospectsFor, o.enemiesFor, o.marchesFor = 0, 0, 0 }

// turnNumber is different in every turn, and never 0.
func (s *state) turnNumber() int { return seats*s.round + int(s.active) }

func (s *state) Survey(f *sim.Facts) {
	at := *s.steps.top()
	s.outlook.at = at
	// The terrain is laid out by the first round.
	if !s.outlook.charted && s.round > 0 {
		s.surveyTerrain()
	}
	if f.Detailed() {
		s.surveyPosition(at, f)
	}
	switch at.kind {
	case chooseScenario, placeFord, returnCommand, discardLore:
	case pickMover:
		s.surveyMarches(s.unmoved)
	case takeLore:
		s.surveyHand(at.seat)
	case deployCard:
		s.surveyCamp(at.seat, int(at.a))
	case playCommand:
		s.surveyProspects()
	case orderUnit:
		s.surveyProspects()
		s.surveyMarches(s.candidates)
	case moveUnit:
		u := &s.units[at.a]
		s.recallEnemies()
		s.surveyGround(unitID(at.a))
		s.surveyOpenings(u, s.legal.hexes.or(only(u.hex)))
	case useGraveyard:
		s.surveyThreats(at.seat)
		s.surveyGround(unitID(at.a))
	case followUp, moveAfterCombat:
		id := s.rolls[attackRoll].by
		s.surveyThreats(at.seat)
		if s.surveyGround(id); s.kindOf(id).pursue > 0 {
			s.surveyWounded(at.seat)
			s.surveyOpenings(&s.units[id], s.legal.hexes)
		}
	case cureUnit:
		s.surveyHand(at.seat)
		s.recallEnemies()
	case playLore:
		s.surveyLore(at.seat, timing(at.a))
	case aimLore:
		s.surveyLore(at.seat, s.loreCards[effectID(at.a).card()].when)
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
	f.Add(factUnits, own.units.Len())
	f.Add(factEnemyUnits, enemy.units.Len()*kit.OneIf(s.revealed))
}

func (s *state) surveyHand(by seat) {
	first, second, cards := 0, 0, &s.sides[by].loreHand
	for left := cards.cards; left != 0; {
		card := left.Take()
		cost := s.loreCards[card].cost
		first, second = max(first, cost), max(second, min(first, cost), cost*kit.OneIf(cards.copies[card] > 1))
	}
	s.outlook.dearest, s.outlook.graveyardLore = [2]int{first, second}, 0
	for own, units := &s.sides[by], s.sides[by].units; own.graveyards.any() && units != 0; {
		if id := units.Take(); s.kindOf(id).minion && s.units[id].missingHealth() > 0 {
			s.outlook.graveyardLore = s.graveyardLore
		}
	}
}

func (s *state) surveyLore(by seat, when timing) {
	switch s.surveyHand(by); when {
	case inOrderStep:
		s.recallEnemies()
		s.surveyProspects()
	case inMoveStep, inAttackStep:
		s.recallEnemies()
	case afterAttacks:
		s.surveyWounded(by)
		s.surveyKeyHexes()
	default:
		s.surveyKeyHexes()
	}
}

// recallEnemies surveys the wounded and the threats once for all the steps before a turn's attacks, in
// which only lore changes an enemy.
func (s *state) recallEnemies() {
	o := &s.outlook
	if now := s.turnNumber(); o.enemiesFor != now {
		s.surveyWounded(s.active)
		s.surveyThreats(s.active)
		o.enemiesFor = now
		return
	}
	s.surveyKeyHexes()
}

func (s *state) surveyWounded(by seat) {
	var frail, hurt hexSet
	for units := s.sides[by.other()&1].units; units != 0; {
		u := &s.units[units.Take()]
		frail, hurt = frail.or(only(u.hex).onlyIf(u.health == 1)), hurt.or(only(u.hex).onlyIf(u.missingHealth() > 0))
	}
	s.outlook.wounded[0], s.outlook.wounded[1], s.outlook.enemiesFor = frail, hurt, 0
}

// surveyThreats also finds the key hexes.
func (s *state) surveyThreats(by seat) {
	var one, two, three hexSet
	for enemies := s.sides[by.other()&1].units; enemies != 0; {
		if u := &s.units[enemies.Take()]; u.markers&stunned == 0 {
			// An archer threatens what it can shoot from where it stands.
			near := s.within[max(u.moveValue()+1, int(u.card.reach))&farthest][u.hex%hexNumbers]
			one, two, three = one.or(near), two.or(one.and(near)), three.or(two.and(near))
		}
	}
	o := &s.outlook
	o.threats[0], o.threats[1], o.threats[2], o.enemiesFor = one, two, three, 0
	s.surveyKeyHexes()
}

func (s *state) surveyKeyHexes() {
	o := &s.outlook
	if !o.keyKnown[0] {
		o.keys[0] = s.keyHexes(0)
	}
	if !o.keyKnown[1] {
		o.keys[1] = s.keyHexes(1)
	}
	o.key, o.keyKnown = o.keys[0].or(o.keys[1]), [seats]bool{true, true}
}

func (s *state) surveyMarches(units unitSet) {
	o := &s.outlook
	if now := s.turnNumber(); o.marchesFor != now {
		o.marchesFor, o.marchers = now, 0
	}
	units, o.marchers = units&^o.marchers, units|o.marchers
	for enemies := s.sides[s.active.other()&1].occupied; units != 0; {
		h := s.units[units.Take()].hex
		o.toEnemy[h] = uint8(s.distanceTo(h, enemies))
	}
}
