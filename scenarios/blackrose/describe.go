package blackrose

import "github.com/augur/augur/sim"

func (s *state) Describe(encoded sim.Move, facts *sim.Facts) {
	m, f := decode(encoded), s.top()
	facts.Name(factMove, int(m.kind))
	if f.actor == s.rules.rose && f.job != jobReact && m.kind != moveOption {
		s.describeForRose(m, facts)
		return
	}
	fc := s.beginForecast(false)
	switch m.kind {
	case moveCast, moveAct, moveMomentum, moveSolve, moveSpring, moveArm:
		fc.describeAction(m, f, facts)
	case moveAimModel, moveAimRoom, moveWalk, moveStep, moveStrike, moveOption:
		fc.describeChoice(m, f)
	case moveLay, moveTake, moveToTop, moveDiscard, moveReturn, moveDeck, moveStarter:
		fc.describeCard(m, f, facts)
	case moveKeepQuest, moveFinishQuest, moveDropQuest:
		fc.describeQuest(m, f, facts)
	default:
		fc.describeOther(m, f, facts)
	}
	gained := int32(0)
	for _, e := range fc.entries[:fc.n] {
		facts.Add(e.fact, int(e.amount))
		if e.fact == factPoints {
			gained += e.amount
		}
	}
	if me := s.outlook.me; gained >= 100 && !fc.planning && !s.outlook.ending && s.points[me]+gained/100 >= s.rules.cubeSlots[s.moon] {
		facts.Add(factReachesCube, 1)
		if s.moon == moons-1 {
			facts.Add(factEndLead, s.bonusLead(me))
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
	facts.Add(factHitsSelf, (hit&s.sideOf(me)).len()+one(hit.has(modelID(me))))
	for rivals := hit & s.outlook.hostile & mageModels &^ s.rules.avatarModel.only(); rivals != 0; rivals &= rivals - 1 {
		facts.Add(factRivalLead, int(s.points[rivals.first()]-s.points[me]))
	}
}

func (fc *forecast) describeAction(m move, f *frame, facts *sim.Facts) {
	me := fc.outlook.me
	g := fc.outlook.own
	switch m.kind {
	case moveAct:
		facts.Name(factAction, int(m.a))
		fc.opening = m.b
		fc.run(fc.actionEffect(me, m.a), &g)
		if fc.rules.actions[m.a].explores {
			fc.progress(&g, onExplores, nowhere, 0, 0)
		}
	case moveSolve:
		g.origin = fromQuest
		fc.add(factPoints, fc.rules.quests[m.a].points)
		fc.add(factQuestsSolved, 1)
		fc.run(fc.rules.quests[m.a].effect, &g)
	case moveMomentum:
		facts.Name(factCard, int(fc.mages[me].slots[m.a].card))
		// Only a mage with no other way to move has much to gain by it, so only then is it looked into.
		if fc.mages[me].tokens == 0 {
			fc.run(fc.rules.momentum, &g)
			fc.planning, fc.scale = true, -100
			fc.plan(fc.mages[me].slots[m.a])
		} else {
			fc.add(factActions, -1)
		}
	default:
		fc.describeSpell(m, f, facts)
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
		g.scope, effect = fc.triggered(&h, me, modelID(me), fromTrap), fc.rules.code[effect].blocks[0]
	}
	g.source, fc.opening = m.a+1, m.b
	fc.run(effect, &g)
	facts.Flag(factIdle, fc.worth <= 0)
	facts.Flag(factArms, fc.rules.code[effect].op == opWhen || fc.rules.code[effect].op == opBoost)
	if face.kind.armed() && m.kind != moveSpring {
		return
	}
	fc.revealing(&g, sl)
}

// revealing forecasts what a spell does just by being revealed.
func (fc *forecast) revealing(g *guess, sl slot) {
	face, here := fc.face(sl), fc.placeOf(g.actor)
	if fc.planning {
		here, g.area = nowhere, true
	}
	if fc.rules.spells[sl.card].unstable {
		tasks := &fc.mages[g.actor].tasks
		held := *tasks
		*tasks = 0 // that cube is no effect's, and so meets no task
		fc.instability(g, here, 1)
		*tasks = held
	}
	fc.progress(g, onResolves, here, face.kind.tag()|face.element.tag(), 0)
}

// plan forecasts one side of a spell that will be cast later.
func (fc *forecast) plan(sl slot) {
	g := fc.outlook.own
	g.origin, g.room, g.scene = fromSpell, centre, centre
	fc.run(fc.face(sl).effect, &g)
	was := fc.scale
	if fc.face(sl).kind.armed() {
		fc.scaled(firings[fc.rules.code[fc.face(sl).effect].trigger.kind])
	}
	fc.revealing(&g, sl)
	fc.scale = was
}

// planCard forecasts the better side of a spell.
func (fc *forecast) planCard(card uint8) {
	var g guess
	c := fc.openContest()
	for side := range uint8(2) {
		if sl := (slot{card: card, side: side}); fc.face(sl).kind != noSide {
			fc.plan(sl)
			fc.judge(&c, &g)
		}
	}
	fc.closeContest(&c, &g)
}

func (fc *forecast) describeCard(m move, f *frame, facts *sim.Facts) {
	sheet := &fc.mages[fc.outlook.me]
	fc.planning = true
	switch m.kind {
	case moveDeck:
		facts.Name(factSchool, int(m.a))
		facts.Flag(factOwnSchool, m.a == sheet.school)
		return
	case moveStarter:
		for _, card := range fc.rules.schools[sheet.school].starters[m.a] {
			fc.planCard(card)
		}
		return
	case moveLay:
		fc.plan(slot{card: m.a, side: m.b})
	case moveToTop:
		var odds [wild + 1]int
		odds[fc.chaosElement(m.a)] = 100
		g := fc.guessFor(&f.scope)
		fc.chaos(&g, 0, odds)
		fc.planCard(m.a)
	case moveTake:
		fc.planCard(m.a)
	default:
		fc.add(factActions, -one(sheet.hand.Len() <= spellSlots))
		fc.scale = -100
		fc.planCard(m.a)
	}
	facts.Name(factCard, int(m.a))
}

// describeChoice forecasts the rest of the effect that a choice belongs to.
func (fc *forecast) describeChoice(m move, f *frame) {
	g, in := fc.guessFor(&f.scope), &fc.rules.code[f.pc]
	switch {
	case f.job == jobBesideCell:
		// The room is the first that the mage can enter.
		g.self = modelID(f.actor)
		fc.mention(f.actor, mentionAvatarCubes, one(fc.ofColour[blue].has(place(m.a))))
	case m.kind == moveStep:
		if f.self == modelID(f.actor) && fc.fate.has(place(m.a)) {
			fc.arrive(&g, place(m.a))
		}
	case m.kind == moveOption:
		if f.actor != fc.outlook.me {
			fc.scale = -100
		}
		if in.op == opMay {
			g.result = result{}
		}
		fc.run(in.blocks[m.a], &g)
	case m.kind == moveStrike:
		fc.harm(&g, modelID(m.a), fc.count(&g, qStrength))
	case in.op == opPush:
		fc.describePush(&g, f.set.first(), place(m.a))
	case m.kind == moveWalk:
		fc.from(place(m.a), in.next, &g)
	case in.op == opChaos:
		fc.chaos(&g, place(m.a).only(), fc.chaosOdds(f.actor, false))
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
			fc.add(factSpellsInRange, one(fc.rules.rows[fc.placeOf(g.actor)][face.reach].has(to)))
		case sl.state == armed && to != fc.models[m].place && fc.matches(&fc.rules.code[face.effect].trigger, &h, g.actor, modelID(g.actor), noModel):
			fc.add(factActions, 2)
		}
	}
}

func (fc *forecast) describeQuest(m move, f *frame, facts *sim.Facts) {
	me, card := fc.outlook.me, &fc.rules.quests[m.a]
	steps, blocked := int(card.times), !fc.achievable(me, m.a)
	switch m.kind {
	case moveFinishQuest:
		fc.add(factPoints, card.points)
		facts.Add(factQuestBlocked, -one(blocked))
		return
	case moveDropQuest:
		sheet, completed := &fc.mages[me], m.b == 1
		steps -= int(sheet.quests.At(sheet.findQuest(m.a, completed)).cubes)
		blocked = blocked && !completed
		fc.add(factRivalPoints, one(f.job == jobDropQuest)*int(card.moon+1))
		fc.scale = -100
	default:
	}
	facts.Add(factQuestBlocked, one(blocked)*int(fc.scale/100))
	fc.addHundredths(factQuestPoints, one(!blocked)*100*card.points/steps)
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
		return one(wanted.metBy(sides[0].kind.tag()|sides[0].element.tag()) || sides[1].kind != noSide && wanted.metBy(sides[1].kind.tag()|sides[1].element.tag()))
	}
	for _, pile := range [...]*deck{&sheet.hand, &sheet.grimoire, &sheet.memories} {
		for i := range pile.Len() {
			fitting += fits(pile.At(i))
		}
	}
	for _, sl := range sheet.slots {
		fitting += one(sl.state != emptySlot) * fits(sl.card)
	}
	return fitting > int(t.shown)
}

func (fc *forecast) describeOther(m move, f *frame, facts *sim.Facts) {
	me, in := fc.outlook.me, &fc.rules.code[f.pc]
	g := fc.guessFor(&f.scope)
	switch {
	case m.kind == moveCube:
		facts.Add(factRivalCubes, int(fc.cubesOf(f).of[m.a]))
		facts.Add(factRivalLead, int(fc.points[m.a]-fc.points[me]))
	case m.kind == moveSummon:
		fc.summons(me, m.a)
	case m.kind == moveReplace:
		traits := &fc.rules.evocations[f.n].traits
		fc.add(factSummonStrength, int(traits[traitStrength])-fc.trait(modelID(m.a), traitStrength))
		fc.add(factSummonHealth, int(traits[traitHealth])-fc.healthLeft(modelID(m.a)))
	case m.kind == moveUpgrade || m.kind == moveStrip:
		fc.scale *= int32(fc.favour(&g, f.target) * (2*one(m.kind == moveUpgrade) - 1))
		fc.describeStanding(&fc.rules.upgrades[m.a].standing, &g)
	case m.kind == moveUnjinx:
		fc.addHundredths(factJinxesShed, fc.favour(&g, f.target)*(100-100*int(fc.mages[f.target].jinxCubes[m.a])/int(fc.rules.jinxes[m.a].slots)))
	case m.kind == moveJinx:
		fc.add(factJinxes, 1)
		fc.add(factDamage, one(fc.rules.jinxes[m.a].onArrival != 0))
	case m.kind == moveDuality:
		fc.add(factMention, fc.rules.mention.perDuality*(int(m.a)-int(fc.mages[me].duality)))
		fc.addHundredths(factActions, 20*one(m.a == maxDuality))
	case m.kind == moveEventSlot:
		fc.addHundredths(factEvents, 100*one(fc.board[m.a] == 0)-10*int(m.a))
	case f.job != jobEffect:
	case in.op == opChaos:
		fc.chaos(&g, 0, fc.chaosOdds(me, m.kind == moveReshuffle))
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
		fc.trigger(&fc.rules.code[pc], g)
	}
}
