package blackrose

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) Describe(encoded sim.Move, facts *sim.Facts) {
	fc := s.forecast
	fc.listing = true
	fc.describe(decode(encoded), s.top(), facts)
	for _, e := range fc.listed() {
		facts.Add(e.fact, int(e.amount))
	}
}

// describe gives a move's plain facts to the receiver, and leaves those of its forecast in the tally.
func (fc *forecast) describe(m move, f *frame, facts *sim.Facts) {
	fc.begin()
	facts.Name(factMove, int(m.kind))
	if f.actor == fc.rules.rose && f.job != jobReact && m.kind != moveOption {
		fc.describeForRose(m, facts)
		return
	}
	switch m.kind {
	case moveAct:
		fc.describeAction(m, facts)
	case moveCast, moveSpring, moveArm:
		fc.describeSpell(m, f, facts)
	case moveMomentum:
		fc.describeMomentum(m, facts)
	case moveAimModel, moveAimRoom, moveWalk, moveStep, moveStrike, moveOption:
		fc.describeChoice(m, f)
	case moveLay, moveTake, moveToTop, moveDiscard, moveReturn, moveDeck, moveStarter:
		fc.describeCard(m, f, facts)
	case moveSolve, moveKeepQuest, moveFinishQuest, moveDropQuest:
		fc.describeQuest(m, f, facts)
	default:
		fc.describeOther(m, f, facts)
	}
	if fc.gained >= 100 {
		fc.describeGain(facts)
	}
}

func (fc *forecast) describeGain(facts *sim.Facts) {
	if me := fc.outlook.me; !fc.planning && !fc.outlook.ending && fc.points[me]+fc.gained/100 >= fc.rules.cubeSlots[fc.moon] {
		facts.Add(factReachesCube, 1)
		if fc.moon == moons-1 {
			facts.Add(factEndLead, fc.bonusLead(me))
		}
	}
}

// bonusLead says how a mage stands for the two final bonuses, from -2 to 2.
func (s *state) bonusLead(me actor) int {
	var quests, trophies int
	for a := range s.rules.rose + 1 {
		if a != me {
			quests, trophies = max(quests, int(s.mages[a].solved)), max(trophies, int(s.trophiesOf(a)))
		}
	}
	return max(-1, min(int(s.mages[me].solved)-quests, 1)) + max(-1, min(int(s.trophiesOf(me))-trophies, 1))
}

// describeForRose gives the facts of a Choice of the Crown.
func (s *state) describeForRose(m move, facts *sim.Facts) {
	me := s.outlook.me
	var hit modelSet
	switch m.kind {
	case moveAimModel, moveStrike:
		hit = modelID(m.a).only()
	case moveAimRoom:
		hit = s.occupants[m.a]
	case moveStep, moveWalk:
		facts.Add(factAvatarDistance, int(s.rules.distance[s.placeOf(me)][m.a]))
	default:
	}
	facts.Add(factHitsSelf, (hit&s.sideOf(me)).Len()+kit.OneIf(hit.Has(modelID(me))))
	for rivals := hit & s.outlook.hostile & mageModels &^ s.rules.avatarModel.only(); rivals != 0; rivals &= rivals - 1 {
		facts.Add(factRivalLead, int(s.points[rivals.First()]-s.points[me]))
	}
}

func (fc *forecast) describeAction(m move, facts *sim.Facts) {
	g := fc.outlook.own
	facts.Name(factAction, int(m.a))
	fc.opening = m.b
	fc.run(fc.actionEffect(g.actor, m.a), &g)
	if fc.rules.actions[m.a].explores {
		fc.progress(onExplores, nowhere, 0, 0)
	}
}

// describeMomentum looks into the move only for a mage who has no other way to make one.
func (fc *forecast) describeMomentum(m move, facts *sim.Facts) {
	g := fc.outlook.own
	sheet := &fc.mages[g.actor]
	facts.Name(factCard, int(sheet.slots[m.a].card))
	if sheet.tokens == 0 && !fc.placeOf(g.actor).isRoom() {
		fc.planning = true
		fc.plan(sheet.slots[m.a])
		fc.negate()
		return
	}
	if fc.add(factActions, -1); sheet.tokens == 0 {
		fc.once(ofMomentum, func() { fc.run(fc.rules.momentum, &g) })
	}
}

func (fc *forecast) describeSpell(m move, f *frame, facts *sim.Facts) {
	me := fc.outlook.me
	sl, g := fc.mages[me].slots[m.a], fc.outlook.own
	g.origin = fromSpell
	face := fc.face(sl)
	effect := face.effect
	facts.Name(factCard, int(sl.card))
	if m.kind == moveSpring {
		h := f.reactingTo()
		g.scope, effect = fc.triggered(&h, me, modelID(me), fromTrap), fc.code[effect].blocks[0]
	}
	g.source, fc.opening = m.a+1, m.b
	fc.run(effect, &g)
	facts.Flag(factIdle, fc.worth <= 0)
	facts.Flag(factArms, fc.code[effect].op == opWhen || fc.code[effect].op == opBoost)
	if face.kind.armed() && m.kind != moveSpring {
		return
	}
	if g.placedIn == fc.placeOf(me) {
		fc.revealing(&g, sl)
	} else {
		fc.once(ofReveal+sharedTally(m.a), func() { fc.revealing(&g, sl) })
	}
}

// revealing forecasts what a spell does just by being revealed.
func (fc *forecast) revealing(g *guess, sl slot) {
	face, here := fc.face(sl), fc.placeOf(g.actor)
	if fc.rules.spells[sl.card].unstable {
		awaited := fc.outlook.awaited
		fc.outlook.awaited = 0 // that cube is no effect's, and so meets no task
		fc.instability(g, here, 1)
		fc.outlook.awaited = awaited
	}
	fc.progress(onResolves, here, face.kind.tag()|face.element.tag(), 0)
}

func (fc *forecast) describeCard(m move, f *frame, facts *sim.Facts) {
	sheet := &fc.mages[fc.outlook.me]
	fc.planning = true
	switch m.kind {
	case moveDeck:
		facts.Name(factSchool, int(m.a))
		facts.Flag(factOwnSchool, m.a == sheet.school)
		facts.AddShare(fc.rules.schools[m.a].deckPlan, sim.WholeShare)
		return
	case moveStarter:
		facts.AddShare(fc.rules.schools[sheet.school].starterPlans[m.a], sim.WholeShare)
		return
	case moveLay:
		fc.plan(slot{card: m.a, side: m.b})
	case moveToTop:
		var odds chaosOdds
		odds[fc.chaosElement(m.a)] = 100
		g := fc.guessFor(&f.scope)
		fc.chaos(&g, 0, odds)
		fc.planCard(m.a)
	case moveTake:
		fc.planCard(m.a)
	default:
		fc.add(factActions, kit.OneIf(sheet.hand.Len() <= spellSlots))
		fc.planCard(m.a)
		fc.negate()
	}
	facts.Name(factCard, int(m.a))
}

// describeChoice forecasts the rest of the effect that a choice belongs to.
func (fc *forecast) describeChoice(m move, f *frame) {
	g, in := fc.guessFor(&f.scope), &fc.code[f.pc]
	switch {
	case f.job == jobBesideCell:
		// The room is the first that the mage can enter.
		g.self = modelID(f.actor)
		fc.mention(f.actor, mentionAvatarCubes, kit.OneIf(fc.ofColour[blue].has(place(m.a))))
	case m.kind == moveStep:
		if f.self == modelID(f.actor) && (fc.fate | fc.footings().perils).has(place(m.a)) {
			fc.hazards(&g, fc.placeOf(f.actor), place(m.a))
		}
	case m.kind == moveOption:
		if f.actor != fc.outlook.me {
			fc.scale, fc.outlook.awaited = -100, 0 // what another resolves meets no task of the chooser
		}
		if in.op == opMay {
			g.result = result{}
		}
		fc.run(in.blocks[m.a], &g)
	case m.kind == moveStrike:
		fc.harm(&g, modelID(m.a), fc.count(&g, qStrength))
	case in.op == opPush:
		fc.describePush(&g, f.set.First(), place(m.a))
	case m.kind == moveWalk:
		fc.from(place(m.a), in.next, &g)
	case in.op == opChaos:
		fc.chaos(&g, place(m.a).only(), fc.oddsOfChaos(f.actor, false))
	default:
		fc.opening = m.a + 1
		fc.run(f.pc, &g)
	}
}

// describePush forecasts a move of one's own side as any other, and that of a foe by the pusher's armed Traps and spells' range.
func (fc *forecast) describePush(g *guess, m modelID, to place) {
	if fc.ownerOf(m) == g.actor {
		g.self = m
		fc.arrive(g, to)
		return
	}
	h := happening{kind: onEnters, subject: m, other: noModel, actor: fc.ownerOf(m), room: to, tags: fc.roomCard(to).colour.tag()}
	for _, sl := range fc.mages[g.actor].slots {
		switch face := fc.face(sl); {
		case sl.state == laid && face.reach != anywhere:
			fc.add(factSpellsInRange, kit.OneIf(fc.rules.rows[fc.placeOf(g.actor)][face.reach].has(to)))
		case sl.state == armed && to != fc.models[m].place && fc.matches(&fc.code[face.effect].trigger, &h, g.actor, modelID(g.actor), noModel):
			fc.add(factActions, 2)
		}
	}
}

func (fc *forecast) describeQuest(m move, f *frame, facts *sim.Facts) {
	me, card := fc.outlook.me, &fc.rules.quests[m.a]
	if m.kind == moveSolve {
		g := fc.outlook.own
		g.origin = fromQuest
		fc.gains(card.points)
		fc.add(factQuestsSolved, 1)
		fc.run(card.effect, &g)
		return
	}
	steps, blocked := int(card.times), !fc.achievable(me, m.a)
	switch m.kind {
	case moveFinishQuest:
		fc.gains(card.points)
		facts.Add(factQuestBlocked, -kit.OneIf(blocked))
		return
	case moveDropQuest:
		sheet, completed := &fc.mages[me], m.b == 1
		steps -= int(sheet.quests.At(sheet.findQuest(m.a, completed)).cubes)
		blocked = blocked && !completed
		fc.add(factRivalPoints, kit.OneIf(f.job == jobDropQuest)*int(card.moon+1))
		fc.scale = -100
	default:
	}
	facts.Add(factQuestBlocked, kit.OneIf(blocked)*int(fc.scale/100))
	fc.addHundredths(factQuestPoints, kit.OneIf(!blocked)*100*card.points/steps)
}

// achievable reports whether the Lodge as it stands, and the spells that a mage owns, can meet a Quest.
func (s *state) achievable(a actor, quest uint8) bool {
	task, sheet := &s.rules.quests[quest].task, &s.mages[a]
	if !s.feasible(quest, allRooms&^s.rebuilt) {
		return false
	}
	t := &task.triggers[0]
	if t.kind != onResolves {
		return true
	}
	fitting, wanted := 0, t.tags&^colourTags
	fits := func(card uint8) int {
		sides := &s.rules.spells[card].sides
		return kit.OneIf(wanted.metBy(sides[0].kind.tag()|sides[0].element.tag()) || sides[1].kind != noSide && wanted.metBy(sides[1].kind.tag()|sides[1].element.tag()))
	}
	for _, pile := range [...]*deck{&sheet.hand, &sheet.grimoire, &sheet.memories} {
		for i := range pile.Len() {
			fitting += fits(pile.At(i))
		}
	}
	for _, sl := range sheet.slots {
		fitting += kit.OneIf(sl.state != emptySlot) * fits(sl.card)
	}
	return fitting > int(t.shown)
}

func (fc *forecast) describeOther(m move, f *frame, facts *sim.Facts) {
	if m.kind == movePass && f.job != jobEffect {
		return
	}
	me, in := fc.outlook.me, &fc.code[f.pc]
	g := fc.guessFor(&f.scope)
	switch {
	case m.kind == moveCube:
		facts.Add(factRivalCubes, int(fc.cubesAt(f.target, f.room).of[m.a]))
		facts.Add(factRivalLead, int(fc.points[m.a]-fc.points[me]))
	case m.kind == moveSummon:
		fc.summons(me, m.a)
	case m.kind == moveReplace:
		traits := &fc.rules.evocations[f.n].traits
		fc.add(factSummonStrength, int(traits[traitStrength])-fc.trait(modelID(m.a), traitStrength))
		fc.add(factSummonHealth, int(traits[traitHealth])-fc.healthLeft(modelID(m.a)))
	case m.kind == moveUpgrade || m.kind == moveStrip:
		fc.scale *= int32(fc.favour(&g, f.target) * (2*kit.OneIf(m.kind == moveUpgrade) - 1))
		fc.describeStanding(&fc.rules.upgrades[m.a].standing, &g)
	case m.kind == moveUnjinx:
		fc.addHundredths(factJinxesShed, fc.favour(&g, f.target)*(100-100*int(fc.mages[f.target].jinxCubes[m.a])/int(fc.rules.jinxes[m.a].slots)))
	case m.kind == moveJinx:
		fc.add(factJinxes, 1)
		fc.add(factDamage, kit.OneIf(fc.rules.jinxes[m.a].onArrival != 0))
	case m.kind == moveDuality:
		fc.mentioned(fc.rules.mention.perDuality * (int(m.a) - int(fc.mages[me].duality)))
		fc.addHundredths(factActions, 20*kit.OneIf(m.a == maxDuality))
	case m.kind == moveEventSlot:
		fc.addHundredths(factEvents, 100*kit.OneIf(fc.board[m.a] == 0)-10*int(m.a))
	case f.job != jobEffect:
	case in.op == opChaos:
		fc.chaos(&g, 0, fc.oddsOfChaos(me, m.kind == moveReshuffle))
	case in.op == opRevelation:
		if m.kind == moveDiscardEvent {
			g.revelations += uint8(fc.countInLodge(qEvents))
			fc.add(factEvents, -1)
		}
		fc.run(in.next, &g)
	}
}

func (fc *forecast) describeStanding(text *standing, g *guess) {
	fc.add(factSummonStrength, int(text.traits[traitStrength]))
	fc.add(factSummonHealth, int(text.traits[traitHealth]+text.traits[traitArmour]))
	fc.addHundredths(factBoosts, 50*int(text.traits[traitSweep]+text.traits[traitSpeed]))
	for _, pc := range text.triggers {
		fc.trigger(&fc.code[pc], g)
	}
}
