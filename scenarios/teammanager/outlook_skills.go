package teammanager

import (
	"math"

	"github.com/augur/augur/sim/kit"
)

// sideline is 1 for an opponent who counts half.
func (o *outlook) sideline(p playerID) uint { return uint(o.sidelined >> (p % pitchRoom) & 1) }

// favour turns a gain for a player into the deciding manager's swing.
func (s *state) favour(o *outlook, p playerID, gain int) int {
	if swing := -gain >> o.sideline(p); p.seat() != s.view.seat {
		return swing
	}
	return gain
}

// lossOf returns what a player's team loses if he is hit, in eighths.
func (s *state) lossOf(p playerID) int { return int(s.player(p).loss) }

// worthOf returns what a player is expected to add to his team's total without the ball, in eighths.
func (s *state) worthOf(p playerID) int {
	pl := s.player(p)
	return s.rules.chances.tokens[pl.hiddenTokens].worth(int(pl.power) + int(pl.tokenPower))
}

// ballWorthFor returns the margin that the ball at a player's matchup adds.
func (s *state) ballWorthFor(p playerID) int { return s.matchupOf(p).ballWorth }

// ballWith returns the margin of a ball that a player holds.
func (s *state) ballWith(p playerID) int {
	return s.ballWorthFor(p) * kit.OneIf(s.matchupOf(p).carrier == p)
}

// guardedLoss returns a player's loss, or the lower one of a guard who could take the hit.
func (s *state) guardedLoss(x *matchup, p playerID) int {
	return int(min(s.player(p).loss, x.cheapestGuard[p.seat()%maxManagers]))
}

// tackler is what counts of a player who might tackle. He risks losing fall, in eighths.
type tackler struct {
	attack, preyPower, fall int
	dauntless, strips       bool
	// ignoresGuard is 1 or 0.
	ignoresGuard uint8
}

func newTackler(card *playerCard, abilities ability, power, fall int) tackler {
	t := tackler{attack: power + kit.OneIf(abilities&frenzy != 0), preyPower: math.MaxInt16, fall: fall,
		dauntless: abilities&dauntless != 0, strips: abilities&stripBall != 0, ignoresGuard: uint8(kit.OneIf(abilities&juggernaut != 0))}
	if abilities&preys != 0 {
		t.preyPower = card.preyPower
	}
	return t
}

func (t *tackler) edgeAgainst(defence int, bothApply bool) edge {
	return edgeFor(t.attack-defence, defence >= t.preyPower, t.dauntless, bothApply)
}

// bestTackle returns the mean swing of the best tackle that a player at a matchup could make.
func (s *state) bestTackle(o *outlook, x *matchup, t *tackler) int {
	best := 0
	for rest := s.tacklable(x, x.players&^teamOf(s.view.seat)); rest != 0; rest = rest.Rest() {
		p := rest.First()
		loss := s.lossOf(p)
		if t.ignoresGuard == 0 {
			loss = s.guardedLoss(x, p)
		}
		odds := &s.rules.chances.tackles[t.edgeAgainst(s.defenceOf(p), s.headline.bothDice)%edges][s.dodges(p)]
		best = max(best, odds.hit*(loss>>o.sideline(p))-odds.fall*t.fall)
	}
	best >>= certainBits
	if t.strips && x.heldAgainst(s.view.seat) {
		return max(best, x.ballWorth)
	}
	return best
}

// dodges is 1 for a player who has Dodge now.
func (s *state) dodges(p playerID) int { return kit.OneIf(s.player(p).abilities&dodge != 0) }

// passHalves gives the halves of a ball's worth that none, one or two passes move, by who has it.
var passHalves = [holders][4]int{heldByNobody: {0, 2, 2}, heldByRival: {0, 2, 4}, heldBySidelined: {0, 1, 3}}

// passSwing returns the swing of up to two passes.
func (o *outlook) passSwing(x *matchup, passes uint8) int {
	return x.passWorth * passHalves[o.holder%holders][passes%4] >> 1
}

// gainsBall reports whether up to two passes are sure to end with the ball newly in hand.
func (s *state) gainsBall(o *outlook, passes uint8) bool {
	return !s.headline.riskyPasses && o.holder != heldByOwnTeam && passes > uint8(kit.OneIf(o.holder != heldByNobody))
}
