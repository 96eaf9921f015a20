package teammanager

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

// ready returns the upgrades that a manager can still use at a moment, as bits.
func (m *manager) ready(when moment) uint64 { return m.appliesAt[when] &^ m.used }

func (m *manager) firstOf(set uint64) upgradeID { return m.upgrades.At(bits.TrailingZeros64(set)) }

// spend uses up one ready copy of an upgrade for the week, and returns its bit.
func (m *manager) spend(id upgradeID) uint64 {
	rest := m.held &^ m.used
	for m.firstOf(rest) != id {
		rest &= rest - 1
	}
	bit := rest & -rest
	m.used |= bit
	return bit
}

func (s *state) gainUpgrade(who seat, id upgradeID) {
	m := s.manager(who)
	bit := uint64(1) << m.upgrades.Len()
	m.upgrades.Push(id)
	m.held |= bit
	s.install(who, bit)
	if s.rules.upgrades[id].expansion {
		s.fire(ruleExpansionCards)
	}
}

func (s *state) install(who seat, bit uint64) {
	m := s.manager(who)
	card := &s.rules.upgrades[m.firstOf(bit)]
	for rest := card.moments; rest != 0; rest &= rest - 1 {
		m.appliesAt[bits.TrailingZeros16(rest)] |= bit
		s.equipped[bits.TrailingZeros16(rest)] |= sim.Only(who)
	}
	for i := range card.clauses {
		m.perks.include(&card.clauses[i])
	}
	if m.perks.powerWithDowned > 0 {
		s.stubborn |= teamOf(who)
	}
}

func (s *state) discardUpgrade(who seat, bit uint64) {
	m := s.manager(who)
	m.held &^= bit
	m.appliesAt, m.perks = [moments]uint64{}, perks{}
	for rest := m.held; rest != 0; rest &= rest - 1 {
		s.install(who, rest&-rest)
	}
	s.countWinFans(who)
}

// listActions follows the commit of a player. It leaves out Actions that have nothing to work on.
func (s *state) listActions(p playerID) {
	m := s.manager(p.seat())
	var listed idSet
	for rest := m.ready(afterCommit); rest != 0; rest &= rest - 1 {
		if id := m.firstOf(rest); listed.add(uint8(id)) {
			s.listAction(p, moveAction.move().withUpgrade(id), &s.rules.upgrades[id].use)
		}
	}
	s.allowDeclining()
}

func (s *state) listAction(p playerID, m move, use *clause) {
	who := p.seat()
	own := s.onPitch & teamOf(who)
	switch use.effect {
	case extraSkills:
		for run := use.skills.run; run != 0; run = run.rest() {
			if s.canUse(p, run.first()) {
				s.list(m)
				break
			}
		}
	case anyExtraSkill:
		for k := skillCheat; k <= skillTackle; k++ {
			if s.canUse(p, k) {
				s.list(m.withOption(int(k)))
			}
		}
	case takeMidfieldBall:
		if s.standing().Has(p) && s.matchupOf(p).carrier == nobody {
			s.list(m)
		}
	case castAtOpponent:
		s.listEach(m, s.alongside(own&^s.downed)&^own&^s.downed)
	case rollToStand, rollToStandOrInjure:
		s.listEach(m, own&s.downed)
	case downedPlayerTackles:
		s.listEach(m, own&s.downed&s.alongside(s.onPitch&^own))
	case injureAndReplace:
		s.listEach(m, own)
	case replaceHighlight:
		for open := s.open &^ (1 << tournament); open != 0 && s.highlights.Len() > 0; open = open.rest() {
			if s.matchup(open.first()).players&own != 0 {
				s.list(m.withPlace(placeAt(open.first(), 0)))
			}
		}
	case rollToTakeBall:
		s.listEach(m, own&^s.carriers())
	case plantToken:
		if s.supply.Len() > 0 {
			s.listEach(m, s.alongside(own))
		}
	case peekAnywhere:
		s.listEach(m, s.withUnseenTokens(who))
	case movePlayer:
		s.listRelocations(m, who, own)
	default:
	}
}

// canUse reports whether an extra skill could do anything for a player.
func (s *state) canUse(p playerID, k skill) bool {
	switch {
	case !s.standing().Has(p):
		return false
	case k == skillCheat:
		return s.supply.Len() > 0
	case k == skillPass:
		return s.canPass(p)
	case k == skillSprint:
		return s.manager(p.seat()).canDraw()
	}
	return s.opponents(p) != 0
}

// alongside returns everyone at the matchups of some players.
func (s *state) alongside(players squad) squad {
	var all squad
	for players != 0 {
		there := s.matchupOf(players.First()).players
		all |= there
		players &^= there
	}
	return all
}

func (s *state) carriers() squad {
	var all squad
	for open := s.open; open != 0; open = open.rest() {
		all |= onlyIfAny(s.matchup(open.first()).carrier)
	}
	return all
}

func (s *state) useAction(committed playerID, m move) {
	who, p := committed.seat(), m.player()
	bit := s.manager(who).spend(m.upgrade())
	s.fire(ruleUpgradeAction)
	switch use := &s.rules.upgrades[m.upgrade()].use; use.effect {
	case extraSkills:
		s.useSkills(committed, use.skills.run)
	case anyExtraSkill:
		s.useSkills(committed, skillRun(m.option()))
	case takeMidfieldBall:
		s.gainBall(committed)
	case castAtOpponent:
		s.cast(who, p, bit)
	case rollToStand, rollToStandOrInjure:
		if rolled := s.rollDie(); rolled == targetDown {
			s.stand(p)
		} else if rolled == tacklerDown && use.effect == rollToStandOrInjure {
			s.injure(p, noCulprit)
		}
	case downedPlayerTackles:
		s.ask(chooseTackle, p, atStandingPower)
	case injureAndReplace:
		s.injure(p, noCulprit)
		s.substitute(who, s.player(p).place)
	case replaceHighlight:
		s.replaceHighlight(who, m.place().matchup())
	case rollToTakeBall:
		if s.rollDie() == targetDown {
			s.gainBall(p)
		}
	case plantToken:
		s.giveToken(p)
	case peekAnywhere:
		s.peek(who, p)
	case movePlayer:
		s.relocate(p, m.place())
	default:
	}
}

func (s *state) cast(who seat, target playerID, card uint64) {
	switch s.rollDie() {
	case targetDown:
		s.down(target, culprit{who, nobody})
	case miss:
		s.schedule(chooseCasualty, who, uint32(s.player(target).place.matchup()))
	default:
		s.discardUpgrade(who, card)
	}
}

func (s *state) replaceHighlight(who seat, m matchupID) {
	s.layCard(m, s.drawHighlight())
	if s.narrating {
		s.rec.Say("highlight", "%s", s.cardText(m))
	}
	s.schedule(chooseFacing, who, uint32(m))
}

// turnHighlight turns a card round, so that each team faces the other zone's payout.
func (s *state) turnHighlight(m matchupID) {
	x := s.matchup(m)
	for who, zones := range s.zones {
		if zones&bothZonesOf(m) != 0 {
			s.zones[who] ^= bothZonesOf(m)
		}
	}
	for rest := x.players; rest != 0; rest = rest.Rest() {
		pl := s.player(rest.First())
		pl.place = placeAt(m, 1-pl.place.zone())
	}
}
