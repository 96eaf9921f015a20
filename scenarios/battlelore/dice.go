package battlelore

const forestDice = 2

// abilitiesApply reports whether commits and Rage work on a roll.
func (s *state) abilitiesApply(isCounter bool) bool { return !isCounter || s.counterAbilities }

// dice returns how many dice a unit rolls from a hex, before lore played on the roll. The bots ask this a
// thousand times a game, so its terms are products rather than branches.
func (s *state) dice(u, target *unit, from hex, isCounter bool) int {
	kind, against := &u.card, &target.card
	dice := int(kind.dice) - s.lostToForest(kind, from, target.hex) - s.lostToFlying(kind, against) - lostToEthereal(kind, against)
	if s.abilitiesApply(isCounter) {
		dice += u.rageDice() + s.thirstDice(kind, target)
	}
	if !isCounter {
		dice += int(u.extraDice+s.surge) + s.flankingDice(u, target)
	}
	return dice
}

func (s *state) lostToForest(kind *profile, from, to hex) int {
	return max(int(kind.dice)-forestDice, 0) * (count(s.terrain[forest].has(from)) | count(s.terrain[forest].has(to)))
}

func meleeAgainstFlyer(kind, against *profile) int {
	return count(against.has(flying)) &^ count(kind.ranged)
}

// lostToFlying is the die that a non-Flying unit loses in melee. Without the pack, a flyer loses it too.
func (r *rules) lostToFlying(kind, against *profile) int {
	return meleeAgainstFlyer(kind, against) &^ (count(kind.has(flying)) & count(r.heralds))
}

func lostToEthereal(kind, against *profile) int {
	return count(against.has(ethereal)) & count(kind.class != caster)
}

func (u *unit) rageDice() int { return count(u.card.has(rage)) * u.missingHealth() }

func (s *state) thirstDice(kind *profile, target *unit) int {
	return count(s.thirstAddsDie && kind.has(bloodthirst) && target.missingHealth() > 0)
}

func (s *state) flankingDice(u, target *unit) int {
	dice := 0
	for friends := s.sides[u.owner].flankers & s.sides[u.owner].units; friends != 0; {
		h := s.units[friends.take()].hex
		dice += count(h != u.hex) & count(s.adjacent(target.hex, h))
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
