package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// describer gives the facts of one kind of move, from the move's two numbers.
type describer func(s *state, a, b uint8, f *sim.Facts)

var describers = [verbCount]describer{
	pass: (*state).describeNothing, finish: (*state).describeNothing, trade: (*state).describeTrade,
	moveHero: (*state).describeWalk, explore: (*state).describeExplore, foundHaven: (*state).describeHaven,
	buyItem: (*state).describeItem, tryQuest: (*state).describeQuest, failQuest: (*state).describeFailure,

	command: (*state).describeCommand, leaveUnit: (*state).describeLeaving,
	march: (*state).describeMarchAlone, marchWithHero: (*state).describeMarchWithHero,

	keepFeat: (*state).describeFeat, buyUnit: (*state).describeUnit, placeUnit: (*state).describeUnitSite,
	buyWall: (*state).describeWall, buyTower: (*state).describeTower,
	gainResource: (*state).describeGain, giveResource: (*state).describeGiving, takeResource: (*state).describeTaking,
	giveItem: (*state).describeNothing,

	druidByBolt: (*state).describeBolt, druidByAether: (*state).describeAether, rerollPool: (*state).describeReroll,
	loseUnit: (*state).describeCasualty,

	accept: (*state).describeOffer, discardFeat: (*state).describeFeatLost, discardItem: (*state).describeItemLost,
	buyPoint: (*state).describePointBought, sharePoint: (*state).describePointShared,

	callLegion: (*state).describeLegionCall, callHorde: (*state).describeHordeCall, placeEnemy: (*state).describePlacement,
	stepEnemy: (*state).describeStep, pickHex: (*state).describeEffectHex, pickCard: (*state).describePickedCard,
	setTarget: (*state).describeTarget, orient: (*state).describeMountains,
	keepOmen: (*state).describeOmen, dismissNemesis: (*state).describeDismissal,
}

func (s *state) Describe(m sim.Move, f *sim.Facts) {
	v, a, b := parts(m)
	f.Name(factMove, int(v))
	describers[v](s, a, b, f)
}

func (*state) describeNothing(_, _ uint8, _ *sim.Facts) {}

// spareLead returns how far a seat is ahead of the trailing one, as far as that matters.
func (o *outlook) spareLead(seat sim.Actor) int {
	const farAhead = 10
	return min(o.ahead[seat%maxPlayers], farAhead)
}

func (s *state) describePoints(f *sim.Facts, seat sim.Actor, hundredths int) {
	f.Add(factPoints, hundredths)
	f.Add(factSparePoints, hundredths*s.outlook.spareLead(seat))
}

func (s *state) describePointBought(seat, _ uint8, f *sim.Facts) {
	f.Add(s.outlook.resources, -100*s.rules.pointPrice)
	s.describePoints(f, sim.Actor(seat), 100)
}

func (s *state) describePointShared(seat, _ uint8, f *sim.Facts) {
	s.describePoints(f, sim.Actor(seat), 100)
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

func (s *state) describeOffer(_, _ uint8, f *sim.Facts) {
	st := &s.rules.steps[s.outlook.step()]
	if s.describeEffect(f, st.then); st.what == payResources {
		s.describeStock(f, s.outlook.player.stock.purse().settled(int(st.n)))
	} else {
		f.Add(factAPSpent, int(st.n))
	}
}

func (s *state) describeQuest(which, _ uint8, f *sim.Facts) {
	o, q := &s.outlook, &s.rules.quests[which]
	chance := s.aidedPlan(o.seat, s.rules.steps[o.step()].dice, &q.goals).chance
	f.Add(factQuestChance, chance)
	won, lost := &s.rules.steps[q.solved].gist, &s.rules.steps[q.failed].gist
	risk := (100 - chance) * kit.OneIf(o.job() == askAction)
	s.describePoints(f, o.seat, (q.points+won.points)*chance+lost.points*risk)
	f.Add(o.resources, won.resources*chance+lost.resources*risk)
	f.Add(factEnemyPoints, won.enemyPoints*chance+lost.enemyPoints*risk)
	f.Add(factCards, (won.cards*chance+lost.cards*risk)*o.scorings)
	f.Add(factFreeUnits, won.units*chance+lost.units*risk)
	f.Add(factEnemyPieces, won.pieces*chance+lost.pieces*risk)
}

func (s *state) describeFailure(which, _ uint8, f *sim.Facts) {
	s.describeEffect(f, s.rules.quests[which].failed)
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

func (s *state) describeItem(item, _ uint8, f *sim.Facts) {
	s.describeSpending(f, salt, s.itemPrice(s.outlook.seat, card(item)))
	s.describePerks(f, factGear, &s.rules.items[item].worth, 1)
}

func (s *state) describeItemLost(item, _ uint8, f *sim.Facts) {
	s.describePerks(f, factGear, &s.rules.items[item].worth, -1)
}

func (s *state) describeFeat(which, _ uint8, f *sim.Facts) {
	feat := &s.hero(s.outlook.seat).feats[which]
	s.describePerks(f, factTraining, &feat.worth, 1)
	s.describeEffect(f, feat.effect)
}

func (s *state) describeFeatLost(which, _ uint8, f *sim.Facts) {
	s.describePerks(f, factTraining, &s.hero(s.outlook.seat).feats[which].worth, -1)
}
