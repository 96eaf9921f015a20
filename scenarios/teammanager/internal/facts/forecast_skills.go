package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
)

// swingFor turns a gain for a player into the deciding manager's swing.
func (d *Describer) swingFor(o *outlook, p play.PlayerID, gain int) int {
	switch {
	case p.Seat() == d.seat:
		return gain
	case o.lesserRivals.Has(p):
		return half(-gain)
	}
	return -gain
}

// worthOf returns what a player is expected to add to his team's total without the ball.
func (d *Describer) worthOf(p play.PlayerID) int {
	player := &d.Players[p]
	return d.tokens[player.HiddenTokens].worth(d.Power(p) + int(player.TokenPower))
}

// ballHeldBy returns the margin of a player's ball, if he has it.
func (d *Describer) ballHeldBy(p play.PlayerID) int {
	if d.Carries(p) {
		return d.ballWorthAt(p)
	}
	return 0
}

func (d *Describer) gainFromStanding(p play.PlayerID) int {
	return (d.CardOf(p).Standing - d.CardOf(p).Downed) * eighths
}

// bloodWorth returns what gaining a blood token adds.
func (d *Describer) bloodWorth() int {
	if d.BloodLeft() {
		return eighths
	}
	return 0
}

// holder is who has a ball, as the deciding manager sees it.
type holder uint8

const (
	atMidfield holder = iota
	ownTeam
	anyRival
	lesserRival
)

// holders is indexed by the deciding seat, and then by the seat of the carrier, who may be Nobody.
var holders = func() (table [content.MaxManagers][16]holder) {
	for me := range table {
		for who := range content.MaxManagers {
			table[me][who] = anyRival
		}
		table[me][me] = ownTeam
	}
	return table
}()

// passHalves gives the halves of a ball's worth that no pass, one, and two or more move.
var passHalves = [...][3]int{atMidfield: {0, 2, 2}, ownTeam: {0, 0, 0}, anyRival: {0, 2, 4}, lesserRival: {0, 1, 3}}

// swing returns that of up to two passes, if moving the ball is worth so much.
func (h holder) swing(passes, worth int) int { return half(worth * passHalves[h][passes]) }

// passSwing returns the swing of up to two passes at a player's matchup.
func (d *Describer) passSwing(o *outlook, p play.PlayerID, passes int) int {
	return o.holder.swing(passes, d.estimateAt(p).passWorth)
}

// tackler is what counts of a player who might tackle.
type tackler struct {
	// He counts as higher against preyPower or more, and a fall costs him fallLoss.
	tackles, attack, preyPower, fallLoss int
	dauntless, strips, ignoresGuards     bool
}

func newTackler(card *content.PlayerCard, abilities content.Abilities, tackles, power, fallLoss int) tackler {
	t := tackler{tackles: tackles, attack: power, preyPower: math.MaxInt, fallLoss: fallLoss,
		dauntless: abilities.Has(content.Dauntless), strips: abilities.Has(content.StripBall),
		ignoresGuards: abilities.Has(content.Juggernaut)}
	if abilities.Has(content.Frenzy) {
		t.attack++
	}
	if abilities.Has(content.Preys) {
		t.preyPower = card.PreyPower
	}
	return t
}

func (t *tackler) edgeAgainst(defence int, bothDice bool) play.Edge {
	contest := play.Contest{Attack: t.attack, Defence: defence, CountsHigher: defence >= t.preyPower, Dauntless: t.dauntless}
	return contest.Edge(bothDice)
}

// overTackles returns the swing of several tackles from that of the best, which goes first. Each later one counts half.
func overTackles(best, tackles int) int { return half(best * (tackles + 1)) }

// tackleSwing returns the mean swing of a player's tackles on some opponents at one matchup.
func (d *Describer) tackleSwing(o *outlook, t *tackler, opponents play.Squad) int {
	best := 0
	for p := range opponents.All {
		target, loss := &d.players[p], d.guardedLossOf(p)
		if t.ignoresGuards {
			loss = target.loss
		}
		if o.lesserRivals.Has(p) {
			loss = half(loss)
		}
		odds := &d.tackles[target.evasion][t.edgeAgainst(target.defence, d.Headline.BothDice)]
		best = max(best, (odds.hit*loss-odds.fall*t.fallLoss)>>certainBits)
		if t.strips {
			best = max(best, d.ballHeldBy(p))
		}
	}
	return overTackles(best, t.tackles)
}
