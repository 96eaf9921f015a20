package battlelore

import "github.com/augur/augur/sim/kit"

const forestDice = 2

// abilitiesApply reports whether commits and Rage work on a roll.
func (s *state) abilitiesApply(isCounter bool) bool { return s.counterAbilities || !isCounter }

// dice returns how many dice a unit rolls, before lore played on the roll.
func (s *state) dice(u, target *unit, isCounter bool) int {
	return s.openDice(u, target, isCounter) - s.lostToForest(&u.card, u.hex, target.hex)
}

// openDice is dice with no forest at either end. The bots ask this hundreds of times a game, so its
// terms are products rather than branches.
func (s *state) openDice(u, target *unit, isCounter bool) int {
	dice := int(s.baseDice[u.kind%maxUnitKinds][target.kind%maxUnitKinds])
	if s.abilitiesApply(isCounter) {
		if dice += u.rageDice(); s.thirstAddsDie {
			dice += s.thirstDice(&u.card, target)
		}
	}
	if !isCounter {
		dice += int(u.extraDice + s.surge)
		if s.sides[u.owner&1].flankers != 0 {
			dice += s.flankingDice(u, target)
		}
	}
	return dice
}

// tabulateDice works out what the two units' cards alone make of a roll.
func (r *rules) tabulateDice() {
	for i := range r.kinds {
		kind := &r.kinds[i].profile
		for j := range r.kinds {
			against := &r.kinds[j].profile
			r.baseDice[i][j] = int8(int(kind.dice) - r.lostToFlying(kind, against) - lostToEthereal(kind, against))
		}
		for how := range stances {
			r.scoring[i][how] = r.scoringSides(kind, how)
		}
	}
}

func (s *state) lostToForest(kind *profile, from, to hex) int {
	return kind.overForestCap() * (kit.OneIf(s.terrain[forest].has(from)) | kit.OneIf(s.terrain[forest].has(to)))
}

func (k *profile) overForestCap() int { return max(int(k.dice)-forestDice, 0) }

func meleeAgainstFlyer(kind, against *profile) int {
	return kit.OneIf(against.has(flying)) &^ kit.OneIf(kind.ranged)
}

// lostToFlying is the die that a non-Flying unit loses in melee. Without the pack, a flyer loses it too.
func (r *rules) lostToFlying(kind, against *profile) int {
	return meleeAgainstFlyer(kind, against) &^ (kit.OneIf(kind.has(flying)) & kit.OneIf(r.heralds))
}

func lostToEthereal(kind, against *profile) int {
	return kit.OneIf(against.has(ethereal)) & kit.OneIf(kind.class != caster)
}

func (u *unit) rageDice() int { return kit.OneIf(u.card.has(rage)) * u.missingHealth() }

func (s *state) thirstDice(kind *profile, target *unit) int {
	return kit.OneIf(s.thirstAddsDie && kind.has(bloodthirst) && target.missingHealth() > 0)
}

func (s *state) flankingDice(u, target *unit) int {
	dice := 0
	for friends := s.sides[u.owner].flankers & s.sides[u.owner].units; friends != 0; {
		h := s.units[friends.Take()].hex
		dice += kit.OneIf(h != u.hex) & kit.OneIf(s.adjacent(target.hex, h))
	}
	return dice
}

// noteDiceRules fires the rules that changed the number of dice.
func (s *state) noteDiceRules(u, target *unit, isCounter bool) {
	if s.rec == nil {
		return
	}
	kind, against := &u.card, &target.card
	if s.lostToForest(kind, u.hex, target.hex) > 0 {
		s.rec.Rule(ruleForest)
	}
	if s.lostToFlying(kind, against) > 0 {
		s.rec.Rule(ruleHardToReach)
	} else if meleeAgainstFlyer(kind, against) > 0 {
		s.rec.Rule(ruleFlying)
	}
	if lostToEthereal(kind, against) > 0 {
		s.rec.Rule(ruleEthereal)
	}
	if u.rageDice() > 0 && s.abilitiesApply(isCounter) {
		s.rec.Rule(abilityRules[rage])
	}
	if s.thirstDice(kind, target) > 0 && s.abilitiesApply(isCounter) {
		s.rec.Rule(abilityRules[bloodthirst])
	}
	if !isCounter && s.flankingDice(u, target) > 0 {
		s.rec.Rule(abilityRules[flanking])
	}
}
