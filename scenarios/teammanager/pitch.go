package teammanager

import "github.com/augur/augur/sim/kit"

func (s *state) cardOf(p playerID) *playerCard { return s.card(s.player(p).card) }
func (s *state) matchupOf(p playerID) *matchup { return s.matchup(s.player(p).place.matchup()) }
func (s *state) venueOf(m matchupID) *venue    { return &s.rules.venues[s.matchup(m).venue] }
func (s *state) standing() squad               { return s.onPitch &^ s.downed }

// teamMates returns the others of a player's team at his matchup, or at the one that he has left.
func (s *state) teamMates(p playerID) squad {
	return s.matchupOf(p).players & teamOf(p.seat()) &^ kit.Only(p)
}

func (s *state) opponents(p playerID) squad { return s.matchupOf(p).players &^ teamOf(p.seat()) }

// able returns those of some players at a matchup who have an ability now.
func (s *state) able(x *matchup, players squad, a ability) squad {
	if x.abilities&a == 0 {
		return 0
	}
	var found squad
	for ; players != 0; players = players.Rest() {
		if p := players.First(); s.player(p).abilities&a != 0 {
			found |= kit.Only(p)
		}
	}
	return found
}

// enter puts a card on the pitch. It returns nobody if that cuts the season off.
func (s *state) enter(who seat, id cardID, at place) playerID {
	m := s.manager(who)
	if m.fielded == playersPerWeek {
		m.discards.Push(id)
		s.over, s.cutOff = true, true
		return nobody
	}
	p := playerID(who)*playersPerWeek + playerID(m.fielded)
	m.fielded++
	card := s.card(id)
	*s.player(p) = player{card: id, abilities: card.abilities, elusive: s.elusiveness(&card.sets[0])}
	s.onPitch |= kit.Only(p)
	s.guardians |= kit.Only(p) * squad(kit.OneIf(card.abilities&guard != 0))
	s.join(p, at)
	return p
}

func (s *state) join(p playerID, at place) {
	x := s.matchup(at.matchup())
	s.player(p).place = at
	x.players |= kit.Only(p)
	x.abilities |= s.cardOf(p).abilities
	s.reweigh(p)
	s.reweighDumpOff(x)
	if at.matchup() != tournament {
		s.zones[p.seat()%maxManagers] |= 1 << at
		if s.rules.managers == 2 {
			s.boxSpareHighlights()
		}
	}
}

// leave takes a player without the ball out of his matchup, and frees the zone if he was the last there.
func (s *state) leave(p playerID) {
	pl, x := s.player(p), s.matchupOf(p)
	x.players &^= kit.Only(p)
	x.forces[p.seat()%maxManagers] -= int(pl.force)
	pl.force = 0
	s.reweighTeam(x, p.seat())
	if mates := x.players & teamOf(p.seat()); mates != 0 {
		s.reweigh(mates.First())
		return
	}
	x.presence[p.seat()] = 0
	s.zones[p.seat()] &^= 1 << pl.place
}

// relocate moves a player to another matchup. A ball that he holds stays behind with a team-mate.
func (s *state) relocate(p playerID, to place) {
	if x := s.matchupOf(p); x.carrier == p {
		s.releaseBall(x)
		if mates := s.teamMates(p); mates != 0 {
			s.ask(chooseReceiver, mates.First(), uint32(toAnyOfTeam))
		}
	}
	s.matchup(to.matchup()).tokens |= s.matchupOf(p).tokens
	s.leave(p)
	s.join(p, to)
}

// remove sends a player to the discards. His tokens are lost, and his blood returns to the supply.
func (s *state) remove(p playerID) {
	pl := s.player(p)
	pl.abilities = 0
	if x := s.matchupOf(p); x.carrier == p {
		x.carrier = nobody
	}
	s.leave(p)
	s.onPitch &^= kit.Only(p)
	s.downed &^= kit.Only(p)
	s.bloodTaken -= pl.blood
	s.manager(p.seat()).discards.Push(pl.card)
}

// culprit is who brought a player down: a manager, and his tackler if there was one.
type culprit struct {
	seat    seat
	tackler playerID
}

var noCulprit = culprit{noSeat, nobody}

// knock downs a standing player and injures a downed one.
func (s *state) knock(p playerID, by culprit) {
	if s.downed.Has(p) {
		s.injure(p, by)
	} else {
		s.down(p, by)
	}
}

func (s *state) down(p playerID, by culprit) {
	pl, card := s.player(p), s.cardOf(p)
	s.tell("downed", "%s is downed", p)
	s.fire(ruleDowned)
	s.forfeitSkills(p)
	if pl.abilities&guard != 0 && s.manager(p.seat()).perks.sprintWhenGuardFalls {
		s.ask(chooseSprint, p, 0)
	}
	if card.downedSkills != 0 {
		s.ask(useDownedSkills, p, uint32(card.downedSkills))
	}
	if s.headline.injuryRolls {
		s.pending.push(newStep(rollForInjury, by.seat, p, by.tackler, 0))
	}
	if pl.abilities&cheatsWhenDowned != 0 {
		s.giveToken(p)
	}
	if s.matchupOf(p).carrier == p {
		s.cheerFallenCarrier(p)
		if pl.abilities&sureHands != 0 {
			s.fire(ruleSureHands)
		} else {
			s.dropBall(p)
		}
	}
	s.downed |= kit.Only(p)
	pl.abilities = 0
	s.reweigh(p)
}

func (s *state) injure(p playerID, by culprit) {
	s.tell("injured", "%s is injured", p)
	s.fire(ruleInjured)
	s.rec.Add(s.rules.stats.injuries, 1)
	if s.matchupOf(p).carrier == p {
		s.cheerFallenCarrier(p)
		s.dropBall(p)
	}
	s.loseTokens(p)
	s.remove(p)
	if by.seat == noSeat {
		return
	}
	if by.tackler != nobody && s.player(by.tackler).abilities&fansPerInjury != 0 {
		s.fire(ruleDirtyPlayer)
		s.score(by.seat, s.cardOf(by.tackler).injuryFans, fromAbilities)
	}
	s.score(by.seat, int(s.manager(by.seat).perks.injuryFans), fromUpgrades)
}

func (s *state) rollForInjury(p playerID, by culprit) {
	if s.downed.Has(p) && s.rollDie() == targetDown {
		s.injure(p, by)
	}
}

func (s *state) cheerFallenCarrier(carrier playerID) {
	for rest := s.able(s.matchupOf(carrier), s.opponents(carrier), fansWhenCarrierFalls); rest != 0; rest = rest.Rest() {
		s.score(rest.First().seat(), s.cardOf(rest.First()).carrierFallFans, fromAbilities)
	}
}

// stand restores a downed player's abilities, but neither his skills nor the ball.
func (s *state) stand(p playerID) {
	s.tell("stands", "%s stands up", p)
	s.forfeitSkills(p)
	s.downed &^= kit.Only(p)
	s.player(p).abilities = s.cardOf(p).abilities
	s.reweigh(p)
}

func (s *state) standTeamMate(by ability, p playerID) {
	if by == fend {
		s.fire(ruleFend)
	}
	s.stand(p)
}

// substitute brings on the top card of a manager's deck. It returns nobody if that cannot be done.
func (s *state) substitute(who seat, at place) playerID {
	m := s.manager(who)
	if !m.canDraw() {
		return nobody
	}
	card := s.drawCard(m)
	if s.barred(s.card(card))&(1<<at) != 0 {
		m.discards.Push(card)
		return nobody
	}
	p := s.enter(who, card, at)
	if p != nobody {
		s.tell("substitute", "%s comes on as a substitute", p)
		s.fire(ruleSubstitute)
	}
	return p
}
