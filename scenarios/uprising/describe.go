package uprising

import "github.com/augur/augur/sim"

func (s *state) Describe(m sim.Move, f *sim.Facts) {
	v, a, b := parts(m)
	f.Name(factMove, int(v))
	o := &s.outlook
	switch v {
	case pass, finish:
	case moveHero:
		s.describeWalk(hex(a), f)
	case trade:
		f.Add(o.resources, 100)
		f.Add(factAPSpent, count(o.job() == askBuild))
	case command:
		f.Add(o.resources, -100*o.commandCost)
		s.describeMarch(hex(a), heroIfUseful, f)
	case explore:
		s.describeExplore(f)
	case foundHaven:
		s.describeHaven(f)
	case buyItem:
		s.describeItem(card(a), f)
	case tryQuest:
		s.describeQuest(&s.rules.quests[a], f)
	case march:
		s.describeMarch(o.at(), heroStays, f)
	case marchWithHero:
		s.describeMarch(o.at(), heroComes, f)
	case leaveUnit:
		s.describeLeaving(hex(a), kind(b), f)
	case buyUnit:
		s.describeUnit(kind(a), f)
	case buyWall, buyTower:
		s.describeStock(f, o.player.stock.after(&defencePrice))
		s.describeDefence(hex(a), defenceOf(v), f)
	case placeUnit:
		s.describeUnitSite(hex(a), f)
	case druidByBolt, druidByAether, rerollPool:
		s.describePower(v, int(a), f)
	case placeEnemy, stepEnemy, pickHex, setTarget, pickCard, orient, callLegion, callHorde, keepOmen, dismissNemesis:
		s.describeEnemyChoice(v, a, f)
	default:
		s.describeSmallChoice(v, a, sim.Actor(b), f)
	}
}

func defenceOf(v verb) force {
	if v == buyWall {
		return withWall
	}
	return withTower
}

func (s *state) describeLeaving(h hex, k kind, f *sim.Facts) {
	f.Name(factUnit, s.outlook.faction.units[k].row)
	s.spaces[h].held += unitsOf(k, 1)
	s.describeMarch(s.outlook.at(), heroIfUseful, f)
	s.spaces[h].held -= unitsOf(k, 1)
}

func (s *state) describeSmallChoice(v verb, a uint8, other sim.Actor, f *sim.Facts) {
	o := &s.outlook
	switch v {
	case keepFeat:
		feat := &s.hero(o.seat).feats[a]
		s.describePerks(f, factTraining, &feat.worth, 1)
		s.describeEffect(f, feat.effect)
	case discardFeat:
		s.describePerks(f, factTraining, &s.hero(o.seat).feats[a].worth, -1)
	case discardItem:
		s.describePerks(f, factGear, &s.rules.items[a].worth, -1)
	case failQuest:
		s.describeEffect(f, s.rules.quests[a].failed)
	case loseUnit:
		unit := &o.faction.units[a]
		f.Name(factUnit, unit.row)
		f.Add(factLostPunch, unit.punch)
		f.Add(factLostCost, unit.cost)
		f.Add(factLostArcher, count(unit.shot > 0))
	case gainResource:
		s.describeStock(f, o.player.stock.purse().plus(resource(a), 1))
	case giveResource, takeResource:
		s.describeBarter(f, resource(a), other, 1-2*count(v == giveResource))
	case accept:
		st := &s.rules.steps[o.step()]
		if s.describeEffect(f, st.then); st.what == payResources {
			s.describeStock(f, o.player.stock.purse().settled(int(st.n)))
		} else {
			f.Add(factAPSpent, int(st.n))
		}
	case buyPoint:
		f.Add(o.resources, -100*s.rules.pointPrice)
		s.describePoints(f, sim.Actor(a), 100)
	case sharePoint:
		s.describePoints(f, sim.Actor(a), 100)
	}
}

func (s *state) describePoints(f *sim.Facts, seat sim.Actor, hundredths int) {
	const farAhead = 10
	f.Add(factPoints, hundredths)
	f.Add(factSparePoints, hundredths*min(s.outlook.ahead[seat%maxPlayers], farAhead))
}

// describeEffect gives the facts of an effect that is sure to happen.
func (s *state) describeEffect(f *sim.Facts, effect stepID) {
	if effect == 0 {
		return
	}
	o, g := &s.outlook, &s.rules.steps[effect].gist
	s.describePoints(f, o.seat, 100*g.points)
	f.Add(o.resources, 100*g.resources)
	f.Add(factEnemyPoints, 100*g.enemyPoints)
	f.Add(factCards, 100*g.cards*o.scorings)
	f.Add(factFreeUnits, 100*g.units)
	f.Add(factEnemyPieces, 100*g.pieces)
}

// worth is what a player sees at a glance in a Feat or an Item.
type worth struct{ punch, rerolls, heroDice, produce int }

func (r *rules) worthOf(p *perks) worth {
	// Archery is one round of about two.
	return worth{r.punch(p.clash) + r.punch(p.archery)/2, int(p.rerolls), p.hero.size() + p.attributes.total(), p.produce.total()}
}

func (s *state) describePerks(f *sim.Facts, inCombat sim.Fact, w *worth, sign int) {
	// A reroll is worth less the more there are, since each needs a blank.
	const firstReroll = 60
	o := &s.outlook
	lasting := sign * o.scorings
	f.Add(inCombat, lasting*(w.punch+int(uint32(w.rerolls*firstReroll)/uint32(1+o.player.allPerks.rerolls))))
	f.Add(factHeroDice, lasting*w.heroDice)
	f.Add(o.resources, 100*w.produce*lasting)
}
