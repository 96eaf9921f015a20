package teammanager

// offerResponses lets a player's manager respond at a moment of a tackle that involves an opponent.
func (s *state) offerResponses(p, opponent playerID, when moment) {
	if s.manager(p.seat()).ready(when) != 0 {
		s.pending.push(newStep(chooseResponse, p.seat(), p, opponent, uint32(when)))
	}
}

func (s *state) listResponses(at step) {
	m, when := s.manager(at.seat()), moment(at.detail())
	var listed idSet
	for rest := m.ready(when); rest != 0; rest &= rest - 1 {
		id := m.firstOf(rest)
		if !listed.add(uint8(id)) {
			continue
		}
		response := moveResponse.move().withUpgrade(id)
		switch e := s.rules.upgrades[id].use.effect; {
		case e == opponentRerolls || e == rerollOwnDie:
			s.list(response)
			if s.tackle.dice[0] != s.tackle.dice[1] {
				s.list(response.withOption(1))
			}
		case s.canRespond(at, e):
			s.list(response)
		}
	}
	s.allowDeclining()
}

func (s *state) canRespond(at step, e effect) bool {
	switch e {
	case gangUp:
		return s.teamMates(at.player()) != 0
	case carrierAddsToken:
		return s.matchupOf(at.player()).carrier == at.player() && s.supply.Len() > 0
	case tacklerTakesBall:
		return s.canPass(at.player())
	case rollToInjureTarget:
		return s.downed.Has(at.other())
	default:
		return true
	}
}

func (s *state) useResponse(at step, m move) {
	t, use := &s.tackle, &s.rules.upgrades[m.upgrade()].use
	s.manager(at.seat()).spend(m.upgrade())
	s.fire(ruleUpgradeResponse)
	s.offerResponses(at.player(), at.other(), moment(at.detail()))
	switch use.effect {
	case injureInstead:
		s.callOffTackle()
		if s.rollDie() == targetDown {
			s.injure(t.target, culprit{at.seat(), t.tackler})
		} else {
			s.score(at.seat(), -int(use.amount), fromUpgrades)
		}
	case carrierAddsToken:
		drawn := token{kind: s.supply.TakeRandom(&s.luck.tokens), holder: nobody, side: counted, seenBy: everyone}
		s.tokens.Push(drawn)
		t.defence += s.kindOf(&drawn).power
		if s.narrating {
			s.rec.Say("token", "The token is %s", s.kindOf(&drawn).name)
		}
	case opponentRerolls, rerollOwnDie:
		s.reroll(m.option())
	case tacklerTakesBall:
		s.gainBall(at.player())
	case rollToInjureTarget:
		s.rollForInjury(at.other(), culprit{at.seat(), at.player()})
	default:
		s.adjust(t, at.player(), use)
	}
}

// callOffTackle drops the roll, and the responses that were to come before it.
func (s *state) callOffTackle() {
	for dropped := chooseResponse; dropped != rollTackle; {
		dropped = s.pending.pop().task()
	}
}

// adjust applies a response that changes how the dice will be rolled.
func (s *state) adjust(t *attempt, user playerID, use *clause) {
	switch amount := int(use.amount); {
	case use.effect == countAsHigher:
		t.countsHigher, t.missFans = true, uint8(amount)
	case use.effect == gangUp:
		t.attack += amount * s.teamMates(user).Len()
	case use.effect == opponentRollsOneDie:
		t.oneDie = true
	case use.effect == weakenOpponent && user == t.tackler:
		t.defence -= amount
	case use.effect == weakenOpponent:
		t.attack -= amount
	}
}

func (s *state) reroll(die int) {
	t := &s.tackle
	t.dice[die] = s.throwDie()
	if t.edge == equal {
		t.dice[1] = t.dice[0]
	}
	if s.narrating {
		s.tellDice()
	}
}
