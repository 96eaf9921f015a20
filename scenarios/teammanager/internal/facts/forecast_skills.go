package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim/kit"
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

// passSwings holds the swing of no pass, of one, and of two or more.
type passSwings [3]int

// passHalves gives the halves of a ball's worth that passes move, by who has it: one's own team, a rival, a lesser
// rival or nobody.
var passHalves = [...]passSwings{{0, 0, 0}, {0, 2, 4}, {0, 1, 3}, {0, 2, 2}}

func (d *Describer) planPasses(swings *passSwings, o *outlook, carrier play.PlayerID, worth int) {
	holder := kit.OneIf(d.rivals.Has(carrier)) + kit.OneIf(o.lesserRivals.Has(carrier)) + 3*kit.OneIf(carrier == play.Nobody)
	swings[1], swings[2] = half(worth*passHalves[holder][1]), half(worth*passHalves[holder][2])
}

// passSwing returns the swing of up to two passes at a player's matchup.
func (d *Describer) passSwing(o *outlook, p play.PlayerID, passes int) int {
	var swings passSwings
	d.planPasses(&swings, o, d.MatchupOf(p).Carrier, d.estimateAt(p).passWorth)
	return swings[passes]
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

// tackleSwings holds the mean swing of a player's tackles at each matchup.
type tackleSwings [board.MaxMatchups]int

// planTackles finds his best tackle among some opponents. The best goes first, so each later one counts half.
func (d *Describer) planTackles(swings *tackleSwings, t *tackler, opponents, lesserRivals play.Squad) {
	bothDice := d.Headline.BothDice
	for ; opponents != 0; opponents = opponents.Rest() {
		p := opponents.First()
		target := &d.players[p]
		loss := target.guardedLoss()
		if t.ignoresGuards {
			loss = target.loss
		}
		if lesserRivals.Has(p) {
			loss = half(loss)
		}
		contest := play.Contest{Attack: t.attack, Defence: target.defence,
			CountsHigher: target.defence >= t.preyPower, Dauntless: t.dauntless}
		odds := &target.odds[contest.Edge(bothDice)]
		swing := (odds.hit*loss - odds.fall*t.fallLoss) >> certainBits
		if t.strips && d.Carries(p) {
			swing = max(swing, d.ballWorthAt(p))
		}
		swings[target.matchup] = max(swings[target.matchup], half(swing*(t.tackles+1)))
	}
}

// tackleSwing is planTackles for a player on the pitch.
func (d *Describer) tackleSwing(o *outlook, p play.PlayerID, t *tackler) int {
	var swings tackleSwings
	d.planTackles(&swings, t, d.Opponents(p), o.lesserRivals)
	return swings[d.Players[p].Place.Matchup()]
}
