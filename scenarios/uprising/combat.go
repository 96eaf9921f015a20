package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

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
	case imperial && s.garrisoned.Has(h):
		return garrisonFighter, true
	case chaotic && s.haunted.Has(h):
		return skeletonFighter, true
	case here != 0:
		return s.rules.cardFighter(here.First()), true
	}
	return fighter{}, false
}

// contested reports whether there is anything to settle on a hex.
func (s *state) contested(h hex) bool {
	imperial, chaotic := s.heldBy(empire), s.heldBy(chaos)
	return (imperial&chaotic | (imperial|chaotic)&(s.camps|s.havens) | kit.Only(s.rules.capital)&^imperial).Has(h)
}

// contest settles a hex that pieces have entered: one combat after another, then the Haven and the Capital.
func (s *state) contest(h hex) {
	if s.fight.active {
		s.fight.waiting |= kit.Only(h)
		return
	}
	if !s.contested(h) {
		return
	}
	enemy, hostile := s.firstFighter(h, true, true)
	if hostile && s.camps.Has(h) {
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
	if h == s.rules.capital && !s.capitalFallen && (s.camps.Has(h) || hostile && enemy.side == chaos) {
		s.defendCapital()
	}
}

// enemyOf returns the rules of an enemy side, and blank ones for a player's Units.
func (r *rules) enemyOf(f fighter) *foeRules { return r.fighters[f.foe&noFoe] }

// strength returns how much damage destroys a side on a hex.
func (s *state) strength(f fighter, h hex) int {
	if f.troop == cardTroop {
		return s.threatOf(f.foe, h)
	}
	sp := &s.spaces[h]
	return int([...]uint8{unitTroop: sp.units, garrisonTroop: sp.garrisons, skeletonTroop: sp.skeletons}[f.troop])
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

// hits returns the damage that one roll does against another. Its spare Bolts cancel Shields.
func hits(attack, defence symbols) int {
	return int(max(0, attack.skulls-max(0, defence.shields-attack.bolts)))
}

func (s *state) dealDamage() {
	ft := &s.fight
	s.push(doEndRound)
	var taken [2]int
	var wiped [2]bool
	strengths := [...]int{s.strength(ft.sides[0].fighter, ft.at), s.strength(ft.sides[1].fighter, ft.at)}
	for i := range ft.sides {
		victim, attacker := &ft.sides[i], &ft.sides[1-i]
		attack := attacker.shown.symbols
		if attacker.troop == skeletonTroop {
			attack.bolts = 0
		}
		if attacker.troop == cardTroop && strengths[1-i] == 0 {
			continue
		}
		if attack.bolts > 0 && victim.shown.shields > 0 {
			s.rec.Rule(ruleBoltShield)
		}
		strength := strengths[i]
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
		if f := &ft.sides[i]; f.troop == skeletonTroop && f.shown.bolts > 0 && s.haunted.Has(ft.at) {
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
	for h := range (ft.waiting &^ kit.Only(ft.at)).All {
		s.push(doContest.on(h))
	}
	if s.contested(ft.at) {
		s.push(doContest.on(ft.at))
	}
	*ft = fight{}
}
