package uprising

import "github.com/augur/augur/sim"

const (
	archeryRound = 0
	clashRound   = 1
	woodsRerolls = 2
)

// troop is what a side of a combat consists of.
type troop uint8

const (
	unitTroop troop = iota
	garrisonTroop
	skeletonTroop
	cardTroop
)

// fighter is who fights. Garrisons and Skeletons have numbers beyond those of the cards.
type fighter struct {
	troop troop
	side  side
	foe   foeID
}

const garrisonFoe, skeletonFoe = noFoe - 2, noFoe - 1

var (
	playerFighter   = fighter{troop: unitTroop, foe: noFoe}
	garrisonFighter = fighter{garrisonTroop, empire, garrisonFoe}
	skeletonFighter = fighter{skeletonTroop, chaos, skeletonFoe}
)

func (r *rules) cardFighter(id foeID) fighter { return fighter{cardTroop, r.foes[id].side, id} }

// combatant is a side of the combat in progress.
type combatant struct {
	fighter
	dice  pool
	shown roll
	// powerSpent says that a card's Godpower cannot fire now.
	powerSpent bool
}

// fight is the combat in progress. A player is always its first side.
type fight struct {
	active bool
	at     hex
	seat   sim.Actor
	round  uint8
	sides  [2]combatant
	// bolts counts those rolled by both sides, and druidsSpent holds the places of the Druids that cannot fire.
	bolts       int16
	druidsSpent cards
	// waiting holds the hexes where a combat is due once this one is over.
	waiting hexes
}

// firstFighter returns who fights next on a hex for some enemies, and whether anyone does.
func (s *state) firstFighter(h hex, imperial, chaotic bool) (fighter, bool) {
	var among foes
	if imperial {
		among |= s.rules.sides[empire]
	}
	if chaotic {
		among |= s.rules.sides[chaos]
	}
	switch here := s.foesAt(h) & among; {
	case imperial && s.garrisoned.has(h):
		return garrisonFighter, true
	case chaotic && s.haunted.has(h):
		return skeletonFighter, true
	case here != 0:
		return s.rules.cardFighter(here.first()), true
	}
	return fighter{}, false
}

// contest settles a hex that pieces have entered: one combat after another, then the Haven and the Capital.
func (s *state) contest(h hex) {
	if s.fight.active {
		s.fight.waiting |= only(h)
		return
	}
	if !(s.hostile() | only(s.rules.capital)).has(h) {
		return
	}
	enemy, hostile := s.firstFighter(h, true, true)
	if hostile && s.camps.has(h) {
		s.startFight(h, playerFighter, enemy)
		return
	}
	if hostile {
		if rival, ok := s.firstFighter(h, enemy.side == chaos, enemy.side == empire); ok {
			s.rec.Rule(ruleEnemiesFight)
			s.startFight(h, enemy, rival)
			return
		}
		s.razeHaven(h)
	}
	if h == s.rules.capital && !s.capitalFallen && (s.camps.has(h) || hostile && enemy.side == chaos) {
		s.defendCapital()
	}
}

// enemyOf returns the rules of an enemy side, and blank ones for a player's Units.
func (r *rules) enemyOf(f fighter) *foeRules { return r.fighters[f.foe&noFoe] }

// strength returns how much damage destroys a side on a hex.
func (s *state) strength(f fighter, h hex) int {
	switch f.troop {
	case unitTroop:
		return s.unitsAt(h)
	case garrisonTroop:
		return int(s.spaces[h].garrisons)
	case skeletonTroop:
		return int(s.spaces[h].skeletons)
	}
	return s.threatOf(f.foe, h)
}

func (s *state) startFight(h hex, one, other fighter) {
	s.fight.active, s.fight.at, s.fight.seat = true, h, s.first
	s.fight.sides[0].fighter, s.fight.sides[1].fighter = one, other
	if one.troop == unitTroop {
		s.fight.seat = s.spaces[h].owner
	}
	if s.rules.enemyOf(one).noArchery || s.rules.enemyOf(other).noArchery {
		s.fight.round = clashRound
	}
	if s.rules.enemyOf(one).isCurses || s.rules.enemyOf(other).isCurses {
		s.rec.Rule(ruleCursesFight)
	}
	if s.rec.Narrating() {
		s.rec.Say("combat", "Combat on %s: %s against %s", s.rules.hexNames[h], s.fighterText(one, h), s.fighterText(other, h))
	}
	s.push(doRound)
}

// ground returns the terrain that counts in a combat, which a Curse makes Ice Waste.
func (s *state) ground(h hex) terrain {
	return s.spaces[h].terrain * terrain(count(s.spaces[h].curses == 0))
}

// unitDice returns the dice of the Units that roll in a round.
func (f *factionRules) unitDice(a army, round int, ground terrain) pool {
	if round == archeryRound {
		a &= f.shooters[ground]
	}
	return f.diceOf(a.top(stackLimit))
}

func (f *factionRules) diceOf(a army) pool {
	return f.dice[0][uint8(a)] + f.dice[1][uint8(a>>8)] + f.dice[2][uint8(a>>16)]
}

func (s *state) playerDice(round int, ground terrain) pool {
	h, f := s.fight.at, s.faction(s.fight.seat)
	units, aid := s.spaces[h].army, s.perksAt(s.fight.seat, h)
	dice := f.unitDice(units, round, ground)
	if (s.towers | s.walls).has(h) {
		s.rec.Rule(ruleDefences)
	}
	dice += s.rules.towerDie * pool(count(s.towers.has(h)))
	if round == archeryRound {
		if ground == badlands && units&f.riders != 0 {
			s.rec.Rule(ruleBadlands)
		}
		return dice + aid.archery
	}
	if s.unitsAt(h) > stackLimit {
		s.rec.Rule(ruleHerdDice)
	}
	return dice + aid.clash + s.rules.wallDie*pool(count(s.walls.has(h)))
}

func (s *state) enemyDice(f *combatant, round int, ground terrain) pool {
	h, r := s.fight.at, s.rules.enemyOf(f.fighter)
	dice := r.dice[round][min(s.strength(f.fighter, h), trackLength)]
	if round == archeryRound {
		return dice + r.inBadlands*pool(count(ground == badlands))
	}
	if r.onTarget != 0 && s.isTarget(h) {
		dice += r.onTarget
	}
	return dice + r.onSettlement*pool(count((s.havens|s.garrisoned).has(h)))
}

// onGround returns a pool as the terrain changes it.
func (r *rules) onGround(dice pool, round int, ground terrain) pool {
	switch {
	case ground == marshes:
		return r.marshy(dice)
	case ground == highlands && round == archeryRound:
		return dice.top(1)
	}
	return dice
}

func (s *state) roundKind() int { return min(int(s.fight.round), clashRound) }

func (s *state) rollRound() {
	ft, round, ground := &s.fight, s.roundKind(), s.ground(s.fight.at)
	for i := range ft.sides {
		f := &ft.sides[i]
		if f.troop == unitTroop {
			f.dice = s.playerDice(round, ground)
		} else {
			f.dice = s.enemyDice(f, round, ground)
		}
	}
	if round == archeryRound && ft.sides[0].dice+ft.sides[1].dice == 0 {
		ft.round++
		s.push(doRound)
		return
	}
	if round == archeryRound {
		s.rec.Rule(ruleArchery)
	}
	for i := range ft.sides {
		if s.rules.enemyOf(ft.sides[i].fighter).copies {
			ft.sides[i].dice = ft.sides[1-i].dice
		}
	}
	ft.bolts = 0
	for i := range ft.sides {
		s.applyGround(&ft.sides[i], round, ground)
		s.throwFor(i)
		ft.bolts += ft.sides[i].shown.bolts
	}
	s.push(doDamage)
	s.readyPowers()
}

func (s *state) applyGround(f *combatant, round int, ground terrain) {
	dice := s.rules.onGround(f.dice, round, ground)
	switch {
	case dice != f.dice && ground == marshes:
		s.rec.Rule(ruleMarshes)
	case dice != f.dice:
		s.rec.Rule(ruleHighlands)
	}
	f.dice = dice
}

// throwFor rolls one side's pool, and drops the symbols that it may not use.
func (s *state) throwFor(i int) {
	ft := &s.fight
	f, against := &ft.sides[i], s.rules.enemyOf(ft.sides[1-i].fighter)
	rerolls := s.rules.enemyOf(f.fighter).rerolls
	if f.troop == unitTroop {
		rerolls = int(s.perksAt(ft.seat, ft.at).rerolls)
	}
	if ft.round == archeryRound && f.dice != 0 && s.ground(ft.at) == woods {
		s.rec.Rule(ruleWoods)
		rerolls += woodsRerolls
	}
	f.shown = s.rules.throw(f.dice, rerolls, &s.luck[combatStream])
	if s.rec.Narrating() && f.dice != 0 {
		s.rec.Say("roll", "%s: %s, %s, shows %s", roundNames[s.roundKind()], s.fighterText(f.fighter, ft.at), s.rules.letters(f.dice), f.shown.symbols)
	}
	if f.shown.bolts > 0 && s.cursed.has(ft.at) && (f.troop == unitTroop || f.side != chaos) {
		s.rec.Rule(ruleCursedBolts)
		f.shown.bolts = 0
	}
	if against.noBolts {
		f.shown.bolts = 0
	}
	if against.noShields {
		f.shown.shields = 0
	}
}

// hits returns the damage that one roll does against another. Its spare Bolts cancel Shields.
func hits(attack, defence symbols) int {
	return int(max(0, attack.skulls-max(0, defence.shields-attack.bolts)))
}

func (s *state) dealDamage() {
	ft := &s.fight
	s.push(doEndRound)
	var taken [2]int
	var wiped [2]bool
	for i := range ft.sides {
		victim, attacker := &ft.sides[i], &ft.sides[1-i]
		attack := attacker.shown.symbols
		if attacker.troop == skeletonTroop {
			attack.bolts = 0
		}
		if attacker.troop == cardTroop && s.strength(attacker.fighter, ft.at) == 0 {
			continue
		}
		if attack.bolts > 0 && victim.shown.shields > 0 {
			s.rec.Rule(ruleBoltShield)
		}
		strength := s.strength(victim.fighter, ft.at)
		taken[i] = min(hits(attack, victim.shown.symbols), strength)
		wiped[i] = taken[i] == strength && strength > 0
	}
	paid := !wiped[0] || !wiped[1] || s.rules.mutualKill
	if wiped[0] && wiped[1] && paid {
		s.rec.Rule(ruleMutualKill)
	}
	for i := len(ft.sides) - 1; i >= 0; i-- {
		if taken[i] > 0 {
			s.hurt(ft.sides[i].fighter, ft.at, taken[i], s.killer(ft.sides[1-i].fighter, paid))
		}
	}
	if !paid {
		s.razeHaven(ft.at)
	}
}

// killer is who deals damage.
type killer struct {
	actor sim.Actor
	// paid says that it gains the VP of what it destroys, and arch that it is an Arch-Nemesis or an Omen.
	paid, arch bool
}

func (s *state) killer(f fighter, paid bool) killer {
	if f.troop == unitTroop {
		return killer{s.fight.seat, paid, false}
	}
	return killer{s.rules.actor(f.side), paid, s.rules.enemyOf(f).arch}
}

func (s *state) isPlayer(actor sim.Actor) bool { return int(actor) < s.rules.players }

// hurt deals damage, no more than its strength, to what is on a hex.
func (s *state) hurt(f fighter, h hex, damage int, by killer) {
	left, sd := s.strength(f, h)-damage, side(by.actor-s.rules.actor(empire))
	if by.arch {
		s.rec.Rule(ruleNemesisGrave)
	}
	switch f.troop {
	case unitTroop:
		s.loseUnits(h, damage, sd)
		return
	case cardTroop:
		s.wound(f.foe, h, damage, by)
		return
	case garrisonTroop:
		s.setGarrisons(h, left)
	case skeletonTroop:
		s.setSkeletons(h, left)
	}
	if !s.isPlayer(by.actor) {
		s.rivalBuried[sd] = true
	} else if by.paid {
		s.score(by.actor, damage, fromTroops)
	}
}

func (s *state) endRound() {
	ft := &s.fight
	for i := range ft.sides {
		if f := &ft.sides[i]; f.troop == skeletonTroop && f.shown.bolts > 0 && s.haunted.has(ft.at) {
			s.rec.Rule(ruleRisingDead)
			// The round ends afresh once any Horde that they form has entered.
			risen := int(f.shown.bolts)
			f.shown.bolts = 0
			s.push(doEndRound)
			s.addSkeletons(ft.at, risen)
			return
		}
	}
	ours, theirs := s.strength(ft.sides[0].fighter, ft.at), s.strength(ft.sides[1].fighter, ft.at)
	if ours > 0 && theirs > 0 {
		ft.round = clashRound
		s.push(doRound)
		return
	}
	if ft.sides[0].troop == unitTroop {
		s.rec.Count(s.rules.stats.fightsWon[ft.sides[1].troop-garrisonTroop], theirs == 0)
	}
	for h := range (ft.waiting &^ only(ft.at)).each {
		s.push(doContest.on(h))
	}
	s.push(doContest.on(ft.at))
	*ft = fight{}
}
