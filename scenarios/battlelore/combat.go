package battlelore

import "github.com/augur/augur/sim/kit"

// The two rolls of a combat.
const (
	attackRoll uint8 = iota
	counterRoll
)

// roll is one side's dice in a combat, and all that has been done with them.
type roll struct {
	by, at unitID
	// from and to are where the two stood when damage was dealt.
	from, to hex
	// shown counts the dice that show each face and are not committed or set aside for a reroll.
	shown                              [faceKinds]uint8
	extraDice, aside                   uint8
	extraDamage, extraRetreats, recoil uint8
	ignoredDamage, ignoredRetreats     uint8
	isCounter, executed, repulsed      bool
}

// combat is what is forgotten when an attack or a lore card has been resolved.
type combat struct {
	rolls [2]roll
	// gone has the units that have left the board, even if they have since come back.
	gone unitSet
	// shot has the units that a volley has hit.
	shot      unitSet
	noCounter bool
}

func (s *state) present(id unitID) bool { return s.sides[id.seat()].units.Has(id) && !s.gone.Has(id) }

func (s *state) beginAttacks() {
	if s.offerAttacks(s.ordered, false); s.legal.n == 0 {
		s.endAttacks()
		return
	}
	s.next(step{kind: endAttacks})
	s.next(step{kind: attack, seat: s.active})
}

func (s *state) endAttacks() {
	if s.playableLore(s.active, afterAttacks) != 0 {
		s.pauseForLore(loreWindow(s.active, afterAttacks, 0), step{kind: endTurn})
	} else {
		s.endTurn()
	}
}

// offerAttacks offers the attacks of the units that have one left, or are given one.
func (s *state) offerAttacks(units unitSet, given bool) {
	ready, gift := unitSet(0), uint8(kit.OneIf(given))
	for enemies := s.sides[s.active.other()&1].occupied; units != 0; {
		id := units.Take()
		u := &s.units[id]
		ready.AddIf(id, kit.OneIf(s.within[u.card.reach&farthest][u.hex].meets(enemies))&kit.OneIf(u.attacks|gift != 0) != 0)
	}
	if ready == 0 {
		return
	}
	for ready != 0 {
		if id := ready.Take(); s.units[id].markers&stunned == 0 {
			s.offerTargets(id)
		}
	}
	s.offerPass()
}

// offerTargets offers an attack on each of a unit's targets. Nothing can block the line to the next hex.
func (s *state) offerTargets(id unitID) {
	u, l := &s.units[id], &s.legal
	near := s.within[u.card.reach&farthest][u.hex].and(s.sides[u.owner.other()&1].occupied)
	var blockers hexSet
	if u.card.ranged {
		blockers = s.blockers(u, u.hex).stepsFrom(u.hex)
	}
	for first := (move{kind: moveAttack, a: uint8(id)}).encode(); near.any(); {
		h := near.take()
		l.moves[l.n%mostMoves] = first | move{b: uint8(s.at[h%hexNumbers])}.encode()
		l.n += uint(kit.OneIf(s.line(u.hex, h).open(blockers)))
	}
}

func (s *state) declareAttack(at step, id, target unitID) {
	u := &s.units[id]
	if s.rec != nil && s.kindOf(id).ranged {
		s.noteShotRules(id, target)
	}
	s.rec.Add(s.stats.attacks, 1)
	s.struck.Add(id)
	s.combat = combat{}
	s.rolls[attackRoll] = roll{by: id, at: target}
	s.rolls[counterRoll] = roll{by: target, at: id, isCounter: true}
	if at.kind == attack {
		u.attacks--
		s.next(at)
	}
	if s.playableLore(target.seat(), whenAttacked) != 0 && s.adjacent(u.hex, s.units[target].hex) {
		s.pauseForLore(loreWindow(target.seat(), whenAttacked, 0), step{kind: strikeTarget})
	} else {
		s.strikeTarget()
	}
}

func (s *state) noteShotRules(id, target unitID) {
	u, kind := &s.units[id], s.kindOf(id)
	if kind.has(doubleShot) && s.struck.Has(id) && !s.moved.Has(id) {
		s.rec.Rule(abilityRules[doubleShot])
	}
	if s.worthNoting(ruleSight) && s.targets(u) != s.within[kind.reach][u.hex].and(s.sides[target.seat()].occupied) {
		s.rec.Rule(ruleSight)
	}
	if to := s.units[target].hex; s.terrain[hill].has(u.hex) && !s.line(u.hex, to).open(s.occupied().stepsFrom(u.hex)) {
		s.rec.Rule(ruleHill)
	}
}

// strikeTarget goes on with an attack, unless a counter before it has killed, stunned or repulsed the attacker.
func (s *state) strikeTarget() {
	r := &s.rolls[attackRoll]
	s.next(step{kind: endCombat})
	if !s.present(r.by) || !s.present(r.at) || s.rolls[counterRoll].repulsed || s.units[r.by].markers&stunned != 0 {
		return
	}
	by := s.active
	if s.kindOf(r.by).mobility > 0 {
		s.next(step{kind: moveAfterCombat, seat: by})
	}
	if s.adjacent(s.units[r.by].hex, s.units[r.at].hex) {
		s.next(step{kind: followUp, seat: by})
		s.next(step{kind: counter, seat: by.other()})
	}
	s.beginRoll(by, attackRoll)
}

func (s *state) beginRoll(by seat, which uint8) {
	if s.playableLore(by, beforeRoll) != 0 {
		s.pauseForLore(loreWindow(by, beforeRoll, which), step{kind: rollDice, b: which})
	} else {
		s.rollDice(which)
	}
}

func (s *state) throw(by seat, dice int, shown *[faceKinds]uint8) {
	luck, before := &s.sides[by].dice, shown[heroic]
	for range dice {
		shown[s.die[luck.Below(dieSides)]]++
	}
	s.rec.Fraction(s.stats.heroicDice, int(shown[heroic]-before), dice)
}

func (s *state) rollDice(which uint8) {
	r := &s.rolls[which]
	u, by := &s.units[r.by], r.by.seat()
	s.noteDiceRules(u, &s.units[r.at], r.isCounter)
	s.throw(by, max(s.dice(u, &s.units[r.at], r.isCounter)+int(r.extraDice), 0), &r.shown)
	if s.rec.Narrating() {
		s.rec.Say("roll", "%s rolls against %s: %s", s.unitName(r.by), s.unitName(r.at), facesText(&r.shown))
	}
	ownCard := s.playableLore(by, afterRoll) != 0
	if !ownCard {
		s.offerCommits(r)
	}
	if !ownCard && s.legal.n == 0 && s.playableLore(by.other(), afterEnemyRoll) == 0 {
		s.dealDamage(which)
		return
	}
	s.next(step{kind: dealDamage, b: which})
	s.next(loreWindow(by.other(), afterEnemyRoll, which))
	s.next(step{kind: commitDice, seat: by, b: which})
	if ownCard {
		s.next(loreWindow(by, afterRoll, which))
	}
}

// hitsOn says which of the three damage faces count for a unit on a hex.
func (s *state) hitsOn(u *unit, from hex) (onStrike, onCleave, onPierce bool) {
	if u.card.ranged {
		sharp := s.trueArrows && u.owner == s.active
		return sharp, sharp, true
	}
	return !s.weakAt(u, from), true, false
}

func (s *state) hits(r *roll) int {
	u := &s.units[r.by]
	onStrike, onCleave, onPierce := s.hitsOn(u, u.hex)
	return kit.OneIf(onStrike)*int(r.shown[strike]) + kit.OneIf(onCleave)*int(r.shown[cleave]) + kit.OneIf(onPierce)*int(r.shown[pierce]) + int(r.extraDamage)
}

// damage returns what a roll's target suffers before retreats.
func (s *state) damage(r *roll) int {
	return max(s.hits(r)-int(r.ignoredDamage)-kit.OneIf(s.terrain[building].has(s.units[r.at].hex)), 0)
}

func (s *state) dealDamage(which uint8) {
	r := &s.rolls[which]
	u := &s.units[r.by]
	r.from, r.to = u.hex, s.units[r.at].hex
	damage := s.damage(r)
	if r.shown[strike] > 0 && !s.kindOf(r.by).ranged && s.weakAt(u, u.hex) {
		s.rec.Rule(ruleWeak)
		if !u.weakAnywhere() {
			s.rec.Rule(rulePlaguelandsWeak)
		}
	}
	if s.terrain[building].has(r.to) && s.hits(r) > int(r.ignoredDamage) {
		s.rec.Rule(ruleBuilding)
	}
	if r.shown[loreFace] > 0 {
		s.next(step{kind: gainLore, seat: u.owner, b: which})
	}
	if s.retreats(r) > 0 {
		s.next(step{kind: countRetreats, b: which})
		if !r.isCounter && s.kindOf(r.at).has(ferocity) {
			s.next(step{kind: counter, seat: r.at.seat()})
		}
	}
	if r.recoil > 0 {
		s.next(step{kind: woundUnit, a: uint8(r.by), b: r.recoil})
	}
	s.strike(r, damage)
	if s.kindOf(r.by).has(vigilant) && !r.isCounter && s.retreats(r) == 0 && s.couldCounter() {
		s.rec.Rule(abilityRules[vigilant])
	}
}

// strike wounds a roll's target, and credits the roller.
func (s *state) strike(r *roll, damage int) {
	if damage > 0 {
		s.rec.Fraction(s.stats.units[s.units[r.by].kind].dealt, min(damage, int(s.units[r.at].health)), 0)
		s.wound(r.at, damage)
	}
}

func (s *state) wound(id unitID, damage int) {
	u := &s.units[id]
	damage = min(damage, int(u.health))
	u.health -= uint8(damage)
	s.rec.Fraction(s.stats.units[u.kind].taken, damage, 0)
	if s.rec.Narrating() && damage > 0 {
		s.tellWound(id, damage)
	}
	if u.health > 0 {
		return
	}
	s.rec.Add(s.stats.eliminated, 1)
	s.withdraw(id)
	s.queue(step{kind: useGraveyard, seat: u.owner, a: uint8(id)}, loreWindow(u.owner.other(), enemyEliminated, uint8(u.hex)),
		step{kind: checkSurvivors, seat: u.owner})
}

// withdraw takes a unit off the board, with its markers and its order.
func (s *state) withdraw(id unitID) {
	s.recordService(id, 1)
	s.lift(id)
	s.unorder(id)
	s.units[id].markers = 0
	s.gone.Add(id)
}

// couldCounter reports whether the target of the attack is in a state to hit back.
func (s *state) couldCounter() bool {
	r := &s.rolls[attackRoll]
	target := &s.units[r.at]
	return !s.noCounter && !r.repulsed && s.present(r.at) && s.present(r.by) && target.markers&stunned == 0 &&
		s.adjacent(target.hex, s.units[r.by].hex)
}

func (s *state) mayCounter() bool {
	return s.couldCounter() && !s.kindOf(s.rolls[attackRoll].by).has(vigilant)
}

func (s *state) offerCounter() {
	if s.mayCounter() {
		s.offer(moveCounter, 0, 0)
		s.offer(movePass, 0, 0)
	}
}

func (s *state) counterAttack() {
	s.rec.Rule(ruleCounter)
	if s.steps.top().kind == countRetreats {
		s.rec.Rule(abilityRules[ferocity])
	}
	s.noCounter = true
	s.beginRoll(s.active.other(), counterRoll)
}

// freeToMove reports whether the attacker has come through its combat able to move.
func (s *state) freeToMove() bool {
	id := s.rolls[attackRoll].by
	return s.present(id) && s.units[id].markers&stunned == 0
}

func (s *state) offerFollowUps() {
	r := &s.rolls[attackRoll]
	kind := s.kindOf(r.by)
	if !s.freeToMove() || s.units[r.by].hex != r.from || !s.adjacent(r.from, r.to) || s.occupied().has(r.to) || !s.standable(kind).has(r.to) {
		return
	}
	s.offer(moveStay, uint8(r.by), uint8(r.from))
	s.offerHexes(moveAdvance, uint8(r.by), only(r.to))
	if kind.pursue == 0 || s.pursued.Has(r.by) {
		return
	}
	hexes := only(r.to)
	if !s.stoppingTerrain().has(r.to) || kind.has(flying) {
		hexes = hexes.or(s.reach(kind, r.to, int(kind.pursue)-1))
	}
	s.offerHexes(movePursue, uint8(r.by), hexes)
}

// pursue follows up, and offers a new attack once this combat is over.
func (s *state) pursue(id unitID, to hex) {
	s.rec.Rule(abilityRules[pursue])
	s.relocate(id, to)
	s.pursued.Add(id)
	// Only endCombat is left of this combat, and perhaps a move after it, whose place the pursuit takes.
	if s.steps.pop().kind == moveAfterCombat {
		s.steps.pop()
	}
	s.queue(step{kind: endCombat}, step{kind: extraAttack, seat: s.active, a: uint8(id)})
}

func (s *state) offerMobility() {
	id := s.rolls[attackRoll].by
	if kind := s.kindOf(id); kind.mobility > 0 && s.freeToMove() {
		s.offerMoves(id, s.reach(kind, s.units[id].hex, int(kind.mobility)))
	}
}

func (s *state) useMobility(id unitID, to hex) {
	s.rec.Rule(abilityRules[mobility])
	s.moved.Add(id)
	s.relocate(id, to)
}
