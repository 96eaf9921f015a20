package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

func (s *state) avatarCard() *avatarCard { return &s.rules.avatarCards[s.avatarSide] }

func (s *state) placeAvatar() {
	r := s.rules
	if r.avatar == nil {
		return
	}
	s.seatModel(r.rose, r.avatar.health, r.avatar.strength, r.avatar.speed)
	if r.avatar.besideFirstMage {
		s.pushJob(jobBesideCell, s.first).target = r.avatarModel
	} else {
		s.put(r.avatarModel, centre)
	}
	if s.rules.hasServant() {
		s.placeServant(r.avatar.servant, s.throne)
	}
}

// placeBesideCell has a mage put the Avatar, if that is the job's target, or else a Fate Token, beside their Cell.
func (s *state) placeBesideCell(f *frame) {
	room, ok := s.choose(f, moveAimRoom, uint64(s.rules.within(cellOf(f.actor), 1)))
	if !ok {
		return
	}
	if f.job = jobDone; f.target == s.rules.avatarModel {
		s.put(f.target, place(room))
	} else {
		s.fate |= place(room).only()
	}
}

func (s *state) avatarActivates() {
	r := s.rules
	to := nowhere
	switch {
	case s.placeOf(r.rose).isRoom():
	case s.applies(hunt):
		to = s.huntingGround()
	case s.applies(ineluctability):
		to = centre
	case s.applies(dominion):
		s.commandsPlayed += uint8(kit.OneIf(r.returnCosts))
		s.enter(r.avatarModel, centre)
		return
	}
	s.commandsPlayed++
	// The Command is scheduled first, so that whatever an arrival sets off comes before it.
	if s.playCommand(); to != nowhere {
		s.enter(r.avatarModel, to)
	}
}

func (s *state) huntingGround() place {
	leaders := modelSet(s.best(mostPoints, 1<<s.rules.players-1, false, nowhere))
	if rooms := s.roomsOf(leaders); rooms != 0 {
		return roomSet(s.prefer(s.rules.avatar.priorities[0], uint64(rooms), centre)).first()
	}
	return centre
}

// nextCommand takes the top Command. If the deck has run out, the used cards are shuffled back first.
func (s *state) nextCommand() (*commandCard, uint8) {
	if s.commandDecks[s.moon].Len() == 0 {
		s.returnCommands(s.moon)
	}
	row := s.commandDecks[s.moon].Pop()
	return &s.rules.commands[row], row
}

func (s *state) useCommand() *commandCard {
	card, row := s.nextCommand()
	s.usedCommands[s.moon].Push(row)
	if s.rec.Narrating() {
		s.rec.Say("command", "%s reveals %s", s.avatarCard().name, card.name)
	}
	return card
}

func (s *state) returnCommands(moon uint8) {
	used := &s.usedCommands[moon]
	for used.Len() > 0 {
		s.commandDecks[moon].Insert(0, used.TakeRandom(&s.random[commandStream]))
	}
}

// playCommand casts a Command as a spell, which Protections can answer.
func (s *state) playCommand() {
	s.rec.Rule(ruleCommand)
	if s.avatarSide == 1 {
		s.rec.Rule(ruleEnraged)
	}
	card := s.useCommand()
	cast := s.resolve(card.effect, s.rules.rose, s.rules.avatarModel, fromCommand)
	cast.job, cast.source = jobCast, uint8(card.kind)+1
}

// nextReaction returns the reaction that the back of the top Command shows, if one can still fire this turn.
func (s *state) nextReaction() program {
	if commands := &s.commandDecks[s.moon]; commands.Len() > 0 && s.commandsPlayed < s.rules.commandLimit {
		return s.rules.commands[commands.Top()].reaction
	}
	return 0
}

func (s *state) avatarReacts(h *happening) {
	r, reaction := s.rules, s.nextReaction()
	if reaction == 0 || !s.inLodge.Has(r.avatarModel) || !s.matches(&r.code[reaction].trigger, h, r.rose, r.avatarModel, noModel) {
		return
	}
	s.rec.Rule(ruleReaction)
	s.commandsPlayed++
	s.useCommand()
	sc := s.triggered(h, r.rose, r.avatarModel, fromCommand)
	if (h.kind == onHit || h.kind == onDamaged) && evocationModels.Has(h.other) {
		s.targetModel(&sc, modelID(h.dealer)) // it answers the mage behind an evocation
	}
	s.pushIn(jobEffect, r.code[reaction].blocks[0], &sc)
}

func (s *state) refreshAvatar() {
	r := s.rules
	for moon := range uint8(moons) {
		s.returnCommands(moon)
	}
	for rest := s.mages[r.rose].jinxes; rest != 0; rest &= rest - 1 {
		s.rec.Rule(ruleAvatarShed)
		s.markJinx(r.rose, bits.TrailingZeros16(rest))
	}
	if umbras := s.attachedTo(r.avatarModel.only()); umbras != 0 {
		s.rec.Rule(ruleAvatarShed)
		s.dismiss(umbras.First())
	}
}

func (s *state) performForAvatar(f *frame, in *instruction) bool {
	r := s.rules
	if r.avatar == nil {
		return true
	}
	switch in.op {
	case opChoose, opChase:
		return s.chooseByPriority(f, in)
	case opGo:
		return s.goToColour(f, colour(in.word))
	case opAvatarEffect:
		if !s.benched(&f.scope) {
			s.delegate(s.depth-1, jobEffect, &f.scope).pc = s.avatarCard().effect
		}
	case opByElement:
		card, row := s.nextCommand()
		s.commandDecks[s.moon].Insert(0, row)
		f.goTo(in.blocks[card.element])
		return false
	case opAnother:
		s.playCommand()
	default:
		f.note(s.placeFate(s.roomOf(&f.scope)), 1)
	}
	return true
}

func (s *state) chooseByPriority(f *frame, in *instruction) bool {
	priority, here := s.rules.avatar.priorities[in.amount.base-1], s.models[f.self].place
	if len(priority) == 0 {
		return true
	}
	rooms, pick, from := priority[0] == pickRoom, in.pick, f.scope
	if pick.sort = aMage; rooms {
		pick.sort = aRoom
	}
	if in.op == opChase {
		from.origin = fromRule
	}
	var tied uint64
	if !s.answered {
		tied = s.prefer(priority, s.candidates(&from, &pick), here)
	}
	candidate, ok := s.choose(f, aimKind(rooms), tied)
	if !ok {
		return false
	}
	if s.targetPick(&f.scope, rooms, candidate); in.op == opChoose && !rooms {
		s.warn(&f.scope, s.targets(&f.scope))
	}
	if to := f.room; in.op == opChase && (to.isRoom() || !here.isRoom()) {
		if !to.isRoom() {
			to = centre
		}
		s.startWalk(f.actor, f.self, to, s.speed(f.self))
	}
	return true
}

// goToColour heads for the nearest room of a colour, the first of which stands for the centre.
func (s *state) goToColour(f *frame, c colour) bool {
	rooms, here := s.ofColour[c], s.models[f.self].place
	if c == 0 {
		rooms = centre.only()
	}
	to, ok := s.choose(f, moveAimRoom, s.best(nearest, uint64(rooms), true, here))
	if ok && to != uint8(noModel) {
		s.targetModel(&f.scope, f.self)
		f.done = uint8(kit.OneIf(int(s.rules.distance[here][to]) <= s.speed(f.self)))
		s.startWalk(f.actor, f.self, place(to), s.speed(f.self))
	}
	return ok
}
