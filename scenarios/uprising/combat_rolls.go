package uprising

import "github.com/augur/augur/sim/kit"

// This file builds and rolls the dice of a round of combat.

// ground returns the terrain that counts in a combat, which a Curse makes Ice Waste.
func (s *state) ground(h hex) terrain {
	return s.spaces[h].terrain * terrain(kit.OneIf(s.spaces[h].curses == 0))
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
	if (s.towers | s.walls).Has(h) {
		s.rec.Rule(ruleDefences)
	}
	dice += s.rules.towerDie * pool(kit.OneIf(s.towers.Has(h)))
	if round == archeryRound {
		if ground == badlands && units&f.riders != 0 {
			s.rec.Rule(ruleBadlands)
		}
		return dice + aid.archery
	}
	if s.unitsAt(h) > stackLimit {
		s.rec.Rule(ruleHerdDice)
	}
	return dice + aid.clash + s.rules.wallDie*pool(kit.OneIf(s.walls.Has(h)))
}

func (s *state) enemyDice(f *combatant, round int, ground terrain) pool {
	h, r := s.fight.at, s.rules.enemyOf(f.fighter)
	dice := r.dice[round][min(s.strength(f.fighter, h), trackLength)]
	if round == archeryRound {
		return dice + r.inBadlands*pool(kit.OneIf(ground == badlands))
	}
	if r.onTarget != 0 && s.isTarget(h) {
		dice += r.onTarget
	}
	return dice + r.onSettlement*pool(kit.OneIf((s.havens|s.garrisoned).Has(h)))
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
		s.rollRound()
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
	if f.shown.bolts > 0 && s.cursed.Has(ft.at) && (f.troop == unitTroop || f.side != chaos) {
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
