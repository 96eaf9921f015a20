package teammanager

// grantSkills lets a player use some skills once the steps pushed later are done.
func (s *state) grantSkills(p playerID, run skillRun) {
	if run != 0 {
		s.ask(useSkills, p, uint32(run))
	}
}

// useSkills works from left to right, up to the first skill that is a choice.
func (s *state) useSkills(p playerID, run skillRun) {
	if !s.onPitch.Has(p) {
		return
	}
	for ; run.first() == skillCheat; run = run.rest() {
		s.cheat(p)
	}
	if run != 0 {
		s.grantSkills(p, run.rest())
		s.ask(skillChoices[run.first()], p, 0)
	}
}

var skillChoices = [...]task{skillPass: choosePass, skillSprint: chooseSprint, skillTackle: chooseTackle, skillRegeneration: chooseRegeneration}

// forfeitSkills cancels the skills that a player has yet to use, as he falls or stands up.
func (s *state) forfeitSkills(p playerID) {
	for i := range s.pending.size {
		if at := s.pending.at(i); at.player() == p && (at.task() == useSkills || at.task() == useDownedSkills) {
			*at = at.withoutDetail()
		}
	}
}

func (s *state) cheat(p playerID) {
	for range 1 + s.headline.extraTokens {
		if s.giveToken(p) {
			s.fire(ruleCheat)
		}
	}
}

func (s *state) sprint(who seat) {
	s.fire(ruleSprint)
	card := s.drawToHand(s.manager(who))
	if s.narrating {
		s.rec.Say("draw", "Seat %d draws %s", who+1, s.card(card).name)
	}
	s.schedule(chooseSprintDiscard, who, 0)
}

func (s *state) canPass(p playerID) bool { return s.onPitch.Has(p) && s.matchupOf(p).carrier != p }

func (s *state) passBall(p playerID) {
	x, opponents := s.matchupOf(p), s.opponents(p)
	s.fire(rulePass)
	for rest := s.able(x, opponents, standsMateOnPass); rest != 0; rest = rest.Rest() {
		s.ask(chooseStand, rest.First(), uint32(standsMateOnPass))
	}
	if s.headline.riskyPasses {
		if rolled := s.rollDie(); rolled != targetDown {
			if rolled == tacklerDown {
				s.intercept(p)
			}
			return
		}
	}
	if x.heldAgainst(p.seat()) {
		s.releaseBall(x)
	} else {
		s.gainBall(p)
	}
}

// intercept gives the ball to the next opposing team clockwise that is at the matchup.
func (s *state) intercept(passer playerID) {
	for i := 1; i < s.rules.managers; i++ {
		if rivals := s.opponents(passer) & teamOf(s.left(passer.seat(), i)); rivals != 0 {
			s.ask(chooseReceiver, rivals.First(), uint32(toAnyOfTeam))
			return
		}
	}
}
