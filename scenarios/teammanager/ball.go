package teammanager

import "github.com/augur/augur/sim/kit"

// handOver says why a manager picks a player to receive the ball.
type handOver uint8

const (
	insteadOfGaining handOver = iota
	insteadOfDropping
	// toAnyOfTeam must go to the step's player or one of his team-mates.
	toAnyOfTeam
)

func (s *state) ballOf(x *matchup) *ball { return &s.rules.balls[x.ball] }

// placeBall counts half a point on top of the ball's Star Power, for breaking ties.
func (s *state) placeBall(x *matchup, kind uint8) {
	x.ball, x.carrier, x.ballWorth = kind, nobody, s.rules.balls[kind].power*eighths+eighths/2
	if x.passWorth = x.ballWorth; s.headline.riskyPasses {
		faces := &s.rules.chances.faces
		x.passWorth = x.ballWorth * (faces[targetDown] - faces[tacklerDown]) >> certainBits
	}
}

// heldAgainst reports whether an opponent of a manager has the ball.
func (x *matchup) heldAgainst(who seat) bool { return x.carrier != nobody && x.carrier.seat() != who }

// releaseBall puts the ball at midfield.
func (s *state) releaseBall(x *matchup) {
	p := x.carrier
	if p == nobody {
		return
	}
	x.carrier = nobody
	s.tell("ball", "%s loses the ball", p)
	s.reweigh(p)
	if s.player(p).abilities&cheatsOnBall != 0 {
		s.giveToken(p)
	}
}

// dropBall is for a carrier who is about to fall, and still has his abilities.
func (s *state) dropBall(p playerID) {
	s.releaseBall(s.matchupOf(p))
	if s.player(p).abilities&dumpOff != 0 {
		s.ask(chooseReceiver, p, uint32(insteadOfDropping))
	}
}

// gainBall gives a player the ball, unless he dumps it off.
func (s *state) gainBall(p playerID) {
	if s.player(p).abilities&dumpOff != 0 && s.teamMates(p) != 0 {
		s.releaseBall(s.matchupOf(p))
		s.ask(chooseReceiver, p, uint32(insteadOfGaining))
	} else {
		s.takeBall(p)
	}
}

func (s *state) takeBall(p playerID) {
	x, abilities := s.matchupOf(p), s.player(p).abilities
	if x.carrier == p {
		return
	}
	s.releaseBall(x)
	x.carrier = p
	s.tell("ball", "%s has the ball", p)
	s.reweigh(p)
	if abilities&nervesOfSteel != 0 {
		s.fire(ruleNerves)
	}
	if abilities&cheatsOnBall != 0 {
		s.giveToken(p)
	}
	if abilities&peeksOnBall != 0 {
		s.ask(choosePeek, p, uint32(peeksOnBall))
	}
	s.useBallSkill(p, s.ballOf(x))
}

func (s *state) listReceivers(at step) {
	receivers := s.teamMates(at.player())
	if handOver(at.detail()) == toAnyOfTeam {
		s.listPlayers(moveGiveBall, receivers|kit.Only(at.player())&s.onPitch)
		return
	}
	if s.matchupOf(at.player()).carrier == nobody {
		s.listPlayers(moveGiveBall, receivers)
		s.allowDeclining()
	}
}

func (s *state) receiveBall(why handOver, p playerID) {
	if why != toAnyOfTeam {
		s.fire(ruleDumpOff)
	}
	s.takeBall(p)
}

func (s *state) grabMidfieldBall(p playerID) {
	if s.player(p).abilities&grabsMidfieldBall != 0 && s.matchupOf(p).carrier == nobody {
		s.fire(ruleMidfieldGrab)
		s.gainBall(p)
	}
}
