package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// available returns the Jinxes or Upgrades with a copy left.
func available(cards []attachment, out *[maxAttachments]uint8) (set uint16) {
	for i := range cards {
		set |= uint16(kit.OneIf(out[i] < cards[i].copies)) << i
	}
	return set
}

// drawAttachment draws among the copies left of some cards, and returns the card as a set.
func (s *state) drawAttachment(cards []attachment, out *[maxAttachments]uint8, among uint16) uint16 {
	left := 0
	for rest := among; rest != 0; rest &= rest - 1 {
		i := bits.TrailingZeros16(rest)
		left += int(cards[i].copies - out[i])
	}
	n := s.random[chanceStream].Below(left)
	for ; among != 0; among &= among - 1 {
		i := bits.TrailingZeros16(among)
		if n -= int(cards[i].copies - out[i]); n < 0 {
			break
		}
	}
	return among & -among
}

// pickAttachment settles which of some cards a job's word stands for. It returns -1 for none.
func (s *state) pickAttachment(f *frame, kind moveKind, cards []attachment, out *[maxAttachments]uint8, among uint16) (int, bool) {
	switch f.n {
	case wordRandom:
		among = s.drawAttachment(cards, out, among)
	case wordChosen:
		s.offerEach(kind, uint64(among))
		m, ok := s.decide(f.actor)
		if !ok {
			return -1, false
		}
		among &= 1 << m.a
	default:
		among &= 1 << f.n
	}
	if among == 0 {
		return -1, true
	}
	return bits.TrailingZeros16(among), true
}

func (s *state) chooseJinx(f *frame) {
	r, holder := s.rules, actor(f.target)
	sheet := &s.mages[holder]
	among := available(r.jinxes, &s.jinxesOut)
	if f.n != wordRandom {
		among &^= sheet.jinxes
	}
	if holder == r.rose && s.applies(scourge) {
		among = 0
	}
	jinx, ok := s.pickAttachment(f, moveJinx, r.jinxes, &s.jinxesOut, among)
	if !ok {
		return
	}
	if f.job = jobDone; jinx < 0 || sheet.jinxes>>jinx&1 != 0 {
		return
	}
	s.rec.Rule(ruleJinx)
	if s.rec.Narrating() {
		s.rec.Say("jinx", "%s is assigned %s", s.modelName(f.target), r.jinxes[jinx].name)
	}
	f.done = 1
	s.report(f)
	s.inflict(&f.scope, f.actor, f.target, s.trait(f.target, traitVulnerability), 0, noParent)
	sheet.jinxes |= 1 << jinx
	s.jinxesOut[jinx]++
	s.install(&r.jinxes[jinx].standing, f.target, fromJinx)
	s.noteTasks(holder)
}

func (s *state) chooseUnjinx(f *frame) {
	s.offerEach(moveUnjinx, uint64(s.mages[f.target].jinxes))
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveUnjinx {
		f.done = 1
		s.report(f)
		s.unjinx(actor(f.target), int(m.a))
	}
}

func (s *state) unjinx(a actor, jinx int) {
	sheet := &s.mages[a]
	if s.rec.Narrating() {
		s.rec.Say("jinx", "%s is rid of %s", s.modelName(modelID(a)), s.rules.jinxes[jinx].name)
	}
	sheet.jinxes &^= 1 << jinx
	s.jinxesOut[jinx]--
	s.pools[a] += sheet.jinxCubes[jinx]
	sheet.jinxCubes[jinx] = 0
	s.uninstall(&s.rules.jinxes[jinx].standing, modelID(a))
	s.noteTasks(a)
	s.announce(onUnjinxed, a, 0, 0)
}

// markJinx puts a cube on a Jinx that is still held, and discards it when it is full.
func (s *state) markJinx(a actor, jinx int) {
	if sheet := &s.mages[a]; sheet.jinxes>>jinx&1 != 0 {
		if sheet.jinxCubes[jinx] += uint8(s.takeCubes(a, 1)); sheet.jinxCubes[jinx] >= s.rules.jinxes[jinx].slots {
			s.unjinx(a, jinx)
		}
	}
}

// upgrade assigns an Upgrade; then, if the evocation has one too many, its owner discards one.
func (s *state) upgrade(f *frame) {
	r, m := s.rules, &s.models[f.target]
	if f.stage == 0 {
		upgrade, ok := s.pickAttachment(f, moveUpgrade, r.upgrades, &s.upgradesOut, available(r.upgrades, &s.upgradesOut)&^m.upgrades)
		if !ok {
			return
		}
		if f.stage = 1; upgrade >= 0 {
			if s.rec.Rule(ruleUpgrade); s.rec.Narrating() {
				s.rec.Say("upgrade", "%s is assigned %s", s.modelName(f.target), r.upgrades[upgrade].name)
			}
			f.done = 1
			s.report(f)
			m.upgrades |= 1 << upgrade
			s.upgradesOut[upgrade]++
			s.install(&r.upgrades[upgrade].standing, f.target, fromAbility)
		}
		return
	}
	if bits.OnesCount16(m.upgrades) > 1+s.trait(f.target, traitUpgradeSlots) && !s.discardUpgrade(s.ownerOf(f.target), f.target) {
		return
	}
	f.job = jobDone
}

func (s *state) strip(f *frame, m modelID) {
	if s.models[m].upgrades != 0 && s.discardUpgrade(f.actor, m) {
		f.note(1, 1)
	}
}

func (s *state) discardUpgrade(by actor, m modelID) bool {
	s.offerEach(moveStrip, uint64(s.models[m].upgrades))
	choice, ok := s.decide(by)
	if ok {
		s.models[m].upgrades &^= 1 << choice.a
		s.upgradesOut[choice.a]--
		s.uninstall(&s.rules.upgrades[choice.a].standing, m)
		if int(s.models[m].damage.total) >= s.health(m) {
			s.loseEvocation(m, by, noModel)
		}
	}
	return ok
}
