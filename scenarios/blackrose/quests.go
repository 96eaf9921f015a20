package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

func (m *mage) countQuests(completed bool) (n int) {
	for i := range m.quests.Len() {
		n += kit.OneIf(m.quests.At(i).completed == completed)
	}
	return n
}

// findQuest returns the place of a held Quest.
func (m *mage) findQuest(card uint8, completed bool) int {
	i := 0
	for q := m.quests.At(i); q.card != card || q.completed != completed; q = m.quests.At(i) {
		i++
	}
	return i
}

// offerQuests offers a mage's active or completed Quests from the first few moons.
func (s *state) offerQuests(kind moveKind, a actor, completed bool, moonsAllowed int) {
	var seen cardSet
	for i := range s.mages[a].quests.Len() {
		if q := s.mages[a].quests.At(i); q.completed == completed && int(s.rules.quests[q.card].moon) < moonsAllowed && seen.add(q.card) {
			s.offer(kind, q.card, uint8(kit.OneIf(completed)))
		}
	}
}

func (s *state) noteTasks(a actor) {
	sheet := &s.mages[a]
	sheet.freeTasks, sheet.boundTasks, sheet.taskRooms, sheet.countsElements = 0, 0, 0, false
	for i := range sheet.quests.Len() {
		if q := sheet.quests.At(i); !q.completed {
			s.noteTask(sheet, &s.rules.quests[q.card].task)
		}
	}
	sheet.questRooms = sheet.taskRooms
	for rest := sheet.jinxes; rest != 0; rest &= rest - 1 {
		s.noteTask(sheet, &s.rules.jinxes[bits.TrailingZeros16(rest)].task)
	}
}

func (s *state) noteTask(sheet *mage, task *task) {
	for i := range task.triggers {
		t := &task.triggers[i]
		sheet.countsElements = sheet.countsElements || t.shown > 0
		if rooms := s.taskRooms(t, allRooms); rooms == allRooms {
			sheet.freeTasks |= 1 << t.kind
		} else {
			sheet.boundTasks |= 1 << t.kind
			sheet.taskRooms |= rooms
		}
	}
}

// awaits is false for a happening that can meet none of a mage's tasks.
func (m *mage) awaits(kind happeningKind, room place) bool {
	return m.freeTasks.has(kind) || m.boundTasks.has(kind) && m.taskRooms.has(room)
}

func (s *state) meets(t *task, h *happening) bool {
	for i := range t.triggers {
		if s.matches(&t.triggers[i], h, h.actor, modelID(h.actor), noModel) {
			return true
		}
	}
	return false
}

func (s *state) advanceTasks(h *happening) {
	sheet := &s.mages[h.actor]
	for i := range sheet.quests.Len() {
		q := sheet.quests.Ref(i)
		card := &s.rules.quests[q.card]
		switch {
		case q.completed || !s.meets(&card.task, h):
		case q.cubes+1 >= card.times:
			s.complete(h.actor, q)
		default:
			q.cubes += uint8(s.takeCubes(h.actor, 1))
		}
	}
	for rest := sheet.jinxes; rest != 0; rest &= rest - 1 {
		if jinx := bits.TrailingZeros16(rest); s.meets(&s.rules.jinxes[jinx].task, h) {
			s.markJinx(h.actor, jinx)
		}
	}
}

func (s *state) complete(a actor, q *heldQuest) {
	s.pools[a] += q.cubes
	q.cubes, q.completed = 0, true
	s.noteTasks(a)
	if s.rec.Narrating() {
		s.rec.Say("quest", "%s completes %s", s.actorName(a), s.rules.quests[q.card].name)
	}
}

// release takes a Quest from a mage and returns its cubes.
func (s *state) release(a actor, card uint8, completed bool) {
	sheet := &s.mages[a]
	s.pools[a] += sheet.quests.Take(sheet.findQuest(card, completed)).cubes
	s.noteTasks(a)
}

func (s *state) discardQuest(card uint8) { s.questDecks[s.rules.quests[card].moon].discards.Push(card) }

// solve resolves the effect of a held Quest, if it was completed, and only then takes its points.
func (s *state) solve(a actor, card uint8, completed bool) {
	s.release(a, card, completed)
	if s.pushJob(jobSolve, a).amount = card; completed {
		s.picked = 0
		s.resolve(s.rules.quests[card].effect, a, modelID(a), fromQuest)
	}
}

func (s *state) credit(a actor, card uint8) {
	s.rec.Rule(ruleQuest)
	if a != s.rules.rose {
		s.rec.Mark(s.rules.stats.questSolved[card])
	}
	s.mages[a].solved = raised(s.mages[a].solved, 1)
	s.gain(a, s.rules.quests[card].points, byQuests)
	s.announce(onSolves, a, 0, 0)
}

func (s *state) solveNew(f *frame, thirdMoon bool) {
	quests := &s.questDecks[s.moon]
	if thirdMoon {
		quests = &s.questDecks[moons-1]
	}
	if !quests.empty() {
		f.done = 1
		s.credit(f.actor, quests.draw(&s.random[questStream]))
	}
}

// pickActiveQuest solves, buys, completes or drops one of the actor's active Quests.
func (s *state) pickActiveQuest(f *frame, how op) {
	kind, allowed := moveFinishQuest, moons
	switch how {
	case opDropQuest:
		kind = moveDropQuest
	case opBuyQuest:
		allowed = int(s.points[f.actor])
	default:
	}
	s.offerQuests(kind, f.actor, false, allowed)
	m, ok := s.decide(f.actor)
	if !ok || m.kind == moveNone {
		return
	}
	sheet := &s.mages[f.actor]
	switch f.done = 1; how {
	case opDropQuest:
		s.release(f.actor, m.a, false)
		s.discardQuest(m.a)
	case opCompleteQuest:
		s.complete(f.actor, sheet.quests.Ref(sheet.findQuest(m.a, false)))
	case opBuyQuest:
		s.lose(f.actor, int(s.rules.quests[m.a].moon)+1, byQuests)
		fallthrough
	default:
		s.solve(f.actor, m.a, false)
	}
}

func (s *state) giveQuest(a actor, card uint8) {
	if s.mages[a].quests.Full() {
		s.discardQuest(card)
		return
	}
	s.mages[a].quests.Push(heldQuest{card: card})
	s.noteTasks(a)
	if s.rec.Narrating() {
		s.rec.Say("quest", "%s draws %s", s.actorName(a), s.rules.quests[card].name)
	}
	if s.rules.inForce[questChange] && !s.feasible(card, allRooms&^s.rebuiltAtStart) {
		s.pushJob(jobQuestChange, a).amount = card
	}
}

// feasible reports whether the Lodge has the rooms that a Quest needs, with instability going only into some.
func (s *state) feasible(card uint8, ruined roomSet) bool {
	for _, t := range s.rules.quests[card].task.triggers {
		if s.taskRooms(&t, ruined) != 0 {
			return true
		}
	}
	return false
}

// taskRooms returns the rooms in which a task can be met.
func (s *state) taskRooms(t *trigger, ruined roomSet) roomSet {
	rooms := allRooms
	if t.tags&colourTags != 0 {
		rooms = s.coloured(t.tags)
	}
	if t.room != anywhere {
		rooms &= s.roomNamed(uint8(t.room)).only()
	}
	if t.kind == onPlaces || t.kind == onUnsettles {
		rooms &= ruined
	}
	return rooms
}

func (s *state) drawQuestIfNone(a actor) {
	if s.mages[a].countQuests(false) == 0 {
		s.pushLook(a, fromQuests, 1, 1)
	}
}

// mayDrop asks whether to drop one of the active Quests on offer, and reports whether one went.
func (s *state) mayDrop(f *frame) (card uint8, dropped bool) {
	s.offerPass()
	m, ok := s.decide(f.actor)
	if !ok {
		return 0, false
	}
	if f.job = jobDone; m.kind == movePass {
		return 0, false
	}
	s.release(f.actor, m.a, false)
	s.discardQuest(m.a)
	return m.a, true
}

func (s *state) mayDropQuest(f *frame) {
	s.offerQuests(moveDropQuest, f.actor, false, moons)
	if card, dropped := s.mayDrop(f); dropped {
		s.rec.Rule(ruleDropQuest)
		s.gain(s.rules.rose, int(s.rules.quests[card].moon)+1, byQuests)
	}
}

func (s *state) changeQuest(f *frame) {
	if s.mages[f.actor].quests.Index(heldQuest{card: f.amount}) >= 0 {
		s.offer(moveDropQuest, f.amount, 0)
	}
	if _, dropped := s.mayDrop(f); dropped {
		s.applies(questChange)
		s.pushLook(f.actor, fromQuests, 1, 1)
	}
}

func (s *state) trimQuests(f *frame) {
	sheet := &s.mages[f.actor]
	for _, completed := range [...]bool{false, true} {
		for sheet.countQuests(completed) > s.rules.mages[sheet.card].quests {
			s.offerQuests(moveDropQuest, f.actor, completed, moons)
			m, ok := s.decide(f.actor)
			if !ok {
				return
			}
			s.release(f.actor, m.a, completed)
			s.discardQuest(m.a)
		}
	}
	f.job = jobDone
}

func (s *state) advanceChains(h *happening) {
	for i := range s.rules.chainQuests {
		if (s.chainsCompleted|s.chainsEnded)>>i&1 != 0 || !s.meets(&s.rules.chainQuests[i].task, h) {
			continue
		}
		s.chains[i][h.actor] += uint8(s.takeCubes(h.actor, 1))
		var total uint8
		for _, n := range s.chains[i] {
			total += n
		}
		if total >= s.rules.chainCubes {
			s.chainsCompleted |= 1 << i
		}
	}
}

// solveChainQuest pays the leftmost completed Chain Quest.
func (s *state) solveChainQuest() {
	i := bits.TrailingZeros16(s.chainsCompleted)
	s.chainsCompleted &^= 1 << i
	s.chainsEnded |= 1 << i
	s.rec.Rule(ruleChainQuest)
	for turn := s.rules.players - 1; turn >= 0; turn-- {
		if a := s.rules.after(s.first, uint8(turn)); s.chains[i][a] > 0 {
			s.pools[a] += s.chains[i][a]
			s.resolve(s.rules.chainQuests[i].effect, a, modelID(a), fromChain)
		}
	}
	s.chains[i] = [actors]uint8{}
}
