package teammanager

import "github.com/augur/augur/sim/kit"

// This file has the expansion's rules of the pitch: downed skills, regeneration, blood and enchanted balls.

func (s *state) useDownedSkills(p playerID, run skillRun) {
	if run != 0 && s.downed.Has(p) {
		s.fire(ruleDownedSkill)
		s.useSkills(p, run)
	}
}

func (s *state) regenerate(p playerID) {
	first, second := s.rollDie(), s.rollDie()
	stands := first == tacklerDown || second == tacklerDown
	s.rec.Count(s.rules.stats.regeneration, stands)
	if stands {
		s.fire(ruleRegeneration)
		s.stand(p)
	}
}

// thralls returns the team-mates that a player may bite.
func (s *state) thralls(biter playerID) squad {
	var found squad
	for rest := s.teamMates(biter) &^ s.downed; rest != 0; rest = rest.Rest() {
		if s.cardOf(rest.First()).thrall {
			found |= kit.Only(rest.First())
		}
	}
	return found
}

func (s *state) bite(biter, thrall playerID) {
	s.down(thrall, noCulprit)
	s.gainBlood(biter)
}

func (s *state) bloodLeft() bool { return int(s.bloodTaken) < s.rules.bloodTokens }

func (s *state) gainBlood(p playerID) {
	if !s.bloodLeft() {
		s.fire(ruleBloodSupplyEmpty)
		return
	}
	s.tell("blood", "%s gains a blood token", p)
	s.fire(ruleBloodlust)
	s.fire(ruleBloodToken)
	s.bloodTaken++
	s.player(p).blood++
	s.reweigh(p)
}

// dealBalls is the Prepare for Kickoff step: it swaps the plain balls for enchanted ones, if those are played.
func (s *state) dealBalls() {
	if s.rules.ballPool.Len() == 0 {
		return
	}
	pool := s.rules.ballPool
	for open := s.open; open != 0; open = open.rest() {
		s.placeBall(s.matchup(open.first()), pool.TakeRandom(&s.luck.balls))
	}
}

func (s *state) useBallSkill(carrier playerID, b *ball) {
	if b.skill != noSkill {
		s.fire(ruleBallSkill)
		s.grantSkills(carrier, skillRun(b.skill))
	}
}

// scoreBall applies an enchanted ball that is held at the Scoreboard.
func (s *state) scoreBall(holder seat, b *ball) {
	if b.enchantedPower {
		s.fire(ruleBallStarPower)
	}
	if b.fans > 0 {
		s.fire(ruleBallFans)
		s.score(holder, b.fans, fromBalls)
	}
}
