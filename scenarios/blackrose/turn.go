package blackrose

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// turnStep is a step of a turn, done once or by each mage in play order.
type turnStep struct {
	once     func(*state)
	eachMage func(*state, actor)
}

func eachMageDoes(j job) turnStep {
	return turnStep{eachMage: func(s *state, a actor) { s.pushJob(j, a) }}
}

var setupSteps = []turnStep{
	eachMageDoes(jobStarter),
	{once: (*state).placeAvatar},
	{eachMage: (*state).placeOpeningFate},
}

var roundSteps = []turnStep{
	// Black Rose Phase
	{once: (*state).startRound},
	{once: (*state).drawRoundEvent},
	{once: func(s *state) { s.applyEvents(blackRoseEvent) }},
	eachMageDoes(jobDropQuest),
	{eachMage: (*state).drawQuestIfNone},
	eachMageDoes(jobTrimQuests),
	{once: func(s *state) {
		s.raise(&happening{kind: onBlackRoseEnds, subject: noModel, other: noModel, actor: s.rules.rose, room: nowhere})
	}},
	// Study Phase
	{once: (*state).startStudy},
	{eachMage: (*state).ancientMemories},
	{eachMage: (*state).study},
	{eachMage: (*state).discardToLimit},
	// Preparation Phase
	eachMageDoes(jobPrepare),
	// Action Phase
	{once: (*state).startPhase},
	{once: func(s *state) { s.applyEvents(actionEvent) }},
	{once: func(s *state) { s.pushJob(jobActionPhase, s.first) }},
	// Evocation Phase
	{once: (*state).startPhase},
	{eachMage: (*state).formAction},
	{once: func(s *state) { s.pushEvocations(s.rules.rose) }},
	{eachMage: (*state).pushEvocations},
	// Clean-up Phase
	{once: (*state).startPhase},
	eachMageDoes(jobTakeBack),
	{once: (*state).refresh},
	{once: (*state).cleanUpRules},
	{once: (*state).rebuildRooms},
	{once: (*state).endRound},
}

var turnSteps = slices.Concat(setupSteps, roundSteps)

// advance takes the next step of the turn, once nothing is pending.
func (s *state) advance() {
	if s.settleRewards() {
		return
	}
	step := &turnSteps[s.step]
	mage := s.rules.after(s.first, s.turnOf)
	if s.turnOf++; step.once != nil || int(s.turnOf) == s.rules.players {
		if s.turnOf, s.step = 0, s.step+1; int(s.step) == len(turnSteps) {
			s.step = uint8(len(setupSteps))
		}
	}
	if step.once != nil {
		step.once(s)
	} else {
		step.eachMage(s, mage)
	}
}

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.setUp(luck, rec)
	return s.Turn()
}

func (s *state) setUp(luck sim.Luck, rec *sim.Recorder) {
	r := s.rules
	s.position, s.rec, s.answered = position{}, rec, false
	s.seed(luck)
	for m := range s.models {
		s.models[m].place = nowhere
	}
	s.layRooms()
	schools, mages := r.schoolOf.Deal(&s.random[setupStream]), r.mageOf.Deal(&s.random[setupStream])
	for a := range r.rose {
		card := &r.mages[mages[a]]
		s.mages[a].card, s.mages[a].school, s.mages[a].tokens = mages[a], schools[a], actionTokens
		s.pools[a] = r.mageCubes
		s.seatModel(a, card.health, card.strength, card.speed)
	}
	s.pools[r.rose], s.cardsHear = r.roseCubes, r.chainsHear|r.reactionsHear
	s.stockLibrary(schools[:r.players])
	s.forgotten, s.commandDecks = r.forgottenDeck, r.commandDecks
	for moon := range moons {
		s.questDecks[moon].cards, s.eventDecks[moon].cards = r.questDecks[moon], r.eventDecks[moon]
		s.commandDecks[moon].Shuffle(&s.random[commandStream])
	}
	if rec.Narrating() {
		s.sayTable()
	}
}

func (s *state) seed(luck sim.Luck) {
	s.plans.forget()
	for purpose := range streams {
		s.random[purpose] = luck.Stream(purpose)
	}
}

func (s *state) seatModel(a actor, health, strength, speed int8) {
	traits := &s.models[a].traits
	traits[traitHealth], traits[traitStrength], traits[traitSpeed] = health, strength, speed
	s.inPlay |= modelID(a).only()
	s.put(modelID(a), cellOf(a))
}

func (s *state) layRooms() {
	r, random := s.rules, &s.random[setupStream]
	var ordinary [lodgeRooms - 2]uint8
	copy(ordinary[:], r.ordinaryRooms)
	sim.Shuffle(random, ordinary[:])
	s.throne = place(1 + random.Below(innerRing))
	s.rooms[centre].card, s.rooms[s.throne].card = r.centreRoom, r.throneRoom
	rest, free := ordinary[:], allRooms&^centre.only()&^s.throne.only()
	if r.oppositeRoom >= 0 {
		i := 0
		for r.rooms[ordinary[i]].colour != r.rooms[r.oppositeRoom].colour {
			i++
		}
		ordinary[i], rest = ordinary[0], ordinary[1:]
		sim.Shuffle(random, rest)
		s.rooms[r.opposite[s.throne]].card = uint8(r.oppositeRoom)
		free &^= r.opposite[s.throne].only()
	}
	for _, card := range rest {
		s.rooms[free.first()].card = card
		free &= free - 1
	}
	for p := range place(lodgeRooms) {
		s.ofColour[s.roomCard(p).colour] |= p.only()
		if r.startsRebuilt>>s.rooms[p].card&1 != 0 {
			s.rebuilt |= p.only()
		}
	}
	s.rebuiltAtStart = s.rebuilt
	for p := range place(lodgeRooms) {
		card := s.roomCard(p)
		for rest := s.ofColour[card.colour]; rest != 0 && r.code[card.ruined].shape == placeless; rest &= rest - 1 {
			s.twins[p] |= rest.first().only() * roomSet(kit.OneIf(s.roomCard(rest.first()).ruined == card.ruined))
		}
	}
}

func (s *state) startPhase() { s.first, s.studying = s.crown, false }

func (s *state) startStudy() {
	s.first, s.studying = s.crown, true
	s.plans.forget()
}

func (s *state) startRound() {
	s.round++
	s.rec.StartRound()
	s.startPhase()
	s.commandsPlayed = 0
	if s.rec.Narrating() {
		s.sayLodge()
	}
	s.slideEvents()
}

// refresh is the rest of the first step of Clean-up.
func (s *state) refresh() {
	for a := range s.rules.rose + 1 {
		m := &s.mages[a]
		m.tokens, m.granted = actionTokens, 0
		for t, boost := range m.lasting {
			s.models[a].traits[t] -= boost
		}
		m.lasting = [traitCount]int8{}
	}
	s.forget(func(w *watcher) bool { return w.lasting })
	if s.rules.avatar != nil {
		s.refreshAvatar()
	}
	s.eternalGlory()
}

func (s *state) endRound() {
	s.used = 0
	switch {
	case s.ending():
		s.rec.Rule(ruleEnd)
		s.finalScoring()
	case s.round == maxRounds:
		s.cutOff()
	}
}

// ending reports whether the game would end at a Clean-up now.
func (s *state) ending() bool {
	return slices.Max(s.points[:]) >= s.rules.cubeSlots[moons-1] || s.reachedEnd && s.rules.endLatches
}
