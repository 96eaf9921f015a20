package blackrose

import "math/bits"

func (fc *forecast) summon(g *guess, word int16) {
	room := fc.roomOf(&g.scope)
	kinds := fc.summonable(&g.scope, word)
	if g.summoned = noModel; kinds == 0 || !room.isRoom() && (!fc.planning || g.target == noModel) {
		return
	}
	g.summoned, g.kind, g.done = imagined, uint8(bits.TrailingZeros64(kinds)), 1
	fc.summons(g.actor, g.kind)
	fc.progress(onSummons, room, 0, 0)
	if !fc.planning && room != fc.models[g.self].place {
		// A room that is picked for it should have a foe in its reach.
		fc.add(factFoeDistance, max(0, fc.foeSteps().at(room)-int(fc.rules.evocations[g.kind].traits[traitSpeed])))
	}
}

// summons reports what an evocation of a kind adds to a mage's side, over the weakest that it would replace.
func (fc *forecast) summons(a actor, kind uint8) {
	card := &fc.rules.evocations[kind]
	strength, health := int(card.traits[traitStrength]), int(card.traits[traitHealth])
	if card.strengthPer >= qEvents {
		strength += fc.countInLodge(card.strengthPer)
	}
	if blocking := fc.inTheWay(a, kind); blocking != 0 {
		weakest := blocking.Least(fc.strength).First()
		strength, health = max(0, strength-fc.strength(weakest)), max(0, health-fc.healthLeft(weakest))
	}
	fc.add(factSummonStrength, strength)
	fc.add(factSummonHealth, health)
	if card.family == beast && fc.rules.inForce[animalInstinct] {
		fc.gains(fc.rules.numbers[animalInstinct])
		fc.add(factHealing, min(fc.rules.instinctHeal, int(fc.models[a].damage.total)))
	}
}

func (fc *forecast) activate(g *guess, in *instruction) {
	m := g.target
	if m != imagined && !fc.canActivate(m) || fc.nesting >= maxNesting {
		return
	}
	g.done = 1
	if m == imagined {
		traits := &fc.rules.evocations[g.kind].traits
		fc.strike(g, g.room, int(traits[traitSpeed])+int(in.extra), int(traits[traitStrength])+int(in.amount.base))
		return
	}
	inner := *g
	fc.begins(&inner.scope, g.actor, m, fromActivation)
	inner.strengthBonus, inner.speedBonus = in.amount.base, in.extra
	fc.nesting++
	fc.run(fc.cardOf(m).activation, &inner)
	fc.nesting--
}

// strike forecasts an evocation's best attack from a room.
func (fc *forecast) strike(g *guess, from place, speed, strength int) {
	if fc.planning {
		was := fc.scaled(rangeChance[min(speed, 2)])
		fc.harm(g, imagined, strength)
		fc.scale = was
		return
	}
	prey := fc.modelsIn(fc.rules.within(from, speed), fc.outlook.hostile&^g.self.only())
	if prey&mageModels != 0 {
		prey &= mageModels | servant.only()
	}
	var c contest
	fc.openContest(&c)
	for ; prey != 0; prey &= prey - 1 {
		trial := *g
		fc.harm(&trial, prey.First(), strength)
		fc.judge(&c, &trial)
	}
	fc.closeContest(&c, g)
}
