package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// Edge is how a tackle's dice are rolled and picked.
type Edge uint8

// Edges is their number.
const (
	Higher   Edge = iota // two dice, and the tackler picks
	Equal                // one die
	Lower                // two dice, and the target picks
	BothDice             // two dice, and both apply
	Edges
)

// tackleCause is what lets a player tackle.
type tackleCause uint8

const (
	tackleSkill  tackleCause = iota // that of a playerStep
	pilingOn                        // anyone whom he has not hit this week
	tacklingBack                    // only the step's opponent, at standing Star Power
	downedAction                    // at standing Star Power
	ordered                         // only the step's opponent
)

// Contest is what decides a tackle's edge.
type Contest struct {
	Attack, Defence         int
	CountsHigher, Dauntless bool
}

// Edge compares the two players, unless a Headline has both dice apply.
func (c Contest) Edge(bothDice bool) Edge {
	switch {
	case bothDice:
		return BothDice
	case c.CountsHigher || c.Attack > c.Defence:
		return Higher
	case c.Dauntless || c.Attack == c.Defence:
		return Equal
	}
	return Lower
}

// Tackle is the tackle in progress. Whatever it sets off waits until it is resolved, so there is only one.
type Tackle struct {
	Contest
	Tackler, Target PlayerID
	// A response may force one die, or make a miss cost fans.
	oneDie   bool
	MissFans int

	// Rolled is the edge of the Dice. A single die is kept as a pair of equal faces.
	Rolled Edge
	Dice   [2]content.Face
	// hits are those that the target has still to take, and falls the tackler's. The guards have taken the rest.
	hits, falls uint8
	guards      Squad
	// These say, for the stats, whether the target has Dodge and whether an upgrade could reroll.
	dodger, mayReroll bool
	// interrupted is set while text acts on the dice. No other tackle can begin then.
	interrupted bool
}

// EdgeOf returns the edge that a tackle would be rolled with.
func (g *Game) EdgeOf(t *Tackle) Edge {
	if t.oneDie {
		return Equal
	}
	return t.Edge(g.Headline.BothDice)
}

// Defence returns the Star Power that a player is tackled at, to which the Headline may add.
func (g *Game) Defence(p PlayerID) int {
	target := &g.Players[p]
	defence := max(0, target.Power()+int(g.Boosts.players[p].defence))
	if bonus := g.Headline.SprinterDefence; target.sprints {
		defence += bonus
	}
	return defence
}

// ContestOf returns how a target stands against the player of a ChooseTackle step.
func (g *Game) ContestOf(step Step, target PlayerID) Contest {
	p := step.Player()
	c := Contest{Attack: g.Power(p), Defence: g.Defence(target), Dauntless: g.Has(p, content.Dauntless)}
	if cause := step.tackleCause(); cause == tacklingBack || cause == downedAction {
		c.Attack = g.CardOf(p).Standing + int(g.Players[p].Blood)
	}
	if g.Has(p, content.Frenzy) {
		c.Attack++
	}
	c.Attack = max(0, c.Attack+g.Boosts.AttackBoost(p))
	c.CountsHigher = g.Has(p, content.Preys) && c.Defence >= g.CardOf(p).PreyPower
	return c
}

// targetsAt returns whom a team may tackle at a matchup: any opponent but a carrier with Stand Firm.
func (g *Game) targetsAt(x *Matchup, who Seat) Squad {
	targets := x.Players &^ TeamOf(who)
	if x.Carrier != Nobody && g.Has(x.Carrier, content.StandFirm) {
		targets.Remove(x.Carrier)
	}
	return targets
}

func (g *Game) listTackles(step Step) {
	p, cause := step.Player(), step.tackleCause()
	if !g.OnPitch.Has(p) || g.Tackle.interrupted || cause == pilingOn && !g.Has(p, content.PilingOn) {
		return
	}
	x := g.MatchupOf(p)
	targets := g.targetsAt(x, step.Seat())
	switch cause {
	case tacklingBack, ordered:
		targets &= kit.Only(step.Opponent())
	case pilingOn:
		targets &^= g.hitBy[p]
	}
	g.offerOnEach(Move(MoveTackle), targets)
	g.moves.OfferIf(cause == tackleSkill && g.Has(p, content.StripBall) && x.HeldAgainst(step.Seat()), MoveStripBall)
	g.allowDeclining()
}

func (g *Game) declareTackle(step Step, target PlayerID) {
	if g.awaits&beforeRoll == 0 || !g.announceTackle(step, target) {
		g.beginTackle(step, target)
	}
}

func (g *Game) beginTackle(step Step, target PlayerID) {
	p := step.Player()
	g.Tackle = Tackle{Contest: g.ContestOf(step, target), Tackler: p, Target: target}
	g.TacklesOn[p.Seat()][target.Seat()]++
	g.rec.Rule(content.RuleTackle)
	if step.tackleCause() == pilingOn {
		g.rec.Rule(content.RulePilingOn)
	}
	if g.targetsAt(g.MatchupOf(p), step.Seat()) != g.Opponents(p) {
		g.rec.Rule(content.RuleStandFirm)
	}
	if !g.mayRespond(target, content.BeforeOpposingRoll) && !g.mayRespond(p, content.BeforeOwnRoll) {
		g.rollTackle()
		return
	}
	g.push(seatStep(RollTackle, step.Seat()))
	g.offerResponses(target, p, content.BeforeOpposingRoll)
	g.offerResponses(p, target, content.BeforeOwnRoll)
}

func (g *Game) rollTackle() {
	t := &g.Tackle
	t.Rolled = g.EdgeOf(t)
	if t.Rolled == Equal && t.Dauntless && t.Attack < t.Defence {
		g.rec.Rule(content.RuleDauntless)
	}
	if g.Has(t.Tackler, content.Frenzy) && (t.Attack == t.Defence || t.Attack == t.Defence+1) {
		g.rec.Rule(content.RuleFrenzy)
	}
	g.throwDice()
	t.mayReroll = g.mayRespond(t.Tackler, content.AfterOwnRoll) || g.mayRespond(t.Target, content.AfterOpposingRoll)
	t.dodger = g.Has(t.Target, content.Dodge)
	if !t.mayReroll && !t.dodger && g.awaits&afterRoll == 0 {
		g.settleDice()
		return
	}
	g.push(seatStep(SettleDice, t.Tackler.Seat()))
	if g.awaits&afterRoll != 0 {
		g.announceRoll()
	}
	g.offerResponses(t.Tackler, t.Target, content.AfterOwnRoll)
	g.offerResponses(t.Target, t.Tackler, content.AfterOpposingRoll)
	if t.dodger {
		g.push(playerStep(ChooseDodge, t.Target))
	}
}

func (g *Game) throwDie() content.Face { return g.Content.Die[g.Luck.dice.Below(content.DieFaces)] }

// rollDie rolls a single die outside a tackle.
func (g *Game) rollDie() content.Face {
	face := g.throwDie()
	if g.rec.Narrating() {
		g.rec.Say("roll", "The die shows %s", face)
	}
	return face
}

// throwDice rolls all the dice of the tackle.
func (g *Game) throwDice() {
	t := &g.Tackle
	t.Dice[0] = g.throwDie()
	t.Dice[1] = t.Dice[0]
	if t.Rolled != Equal {
		t.Dice[1] = g.throwDie()
	}
	if g.rec.Narrating() {
		g.tellDice()
	}
}

func (g *Game) dodge() {
	g.rec.Rule(content.RuleDodge)
	g.throwDice()
}

func (g *Game) settleDice() {
	switch t := &g.Tackle; {
	case t.Rolled == BothDice:
		g.countFace(t.Dice[0])
		g.applyFace(t.Dice[1])
	case t.Dice[0] == t.Dice[1]:
		g.applyFace(t.Dice[0])
	case t.Rolled == Higher:
		g.push(playerStep(ChooseDie, t.Tackler))
	default:
		g.push(playerStep(ChooseDie, t.Target))
	}
}

func (g *Game) listDice() {
	dice := g.Tackle.Dice
	g.offer(Move(MovePickDie).withOption(int(min(dice[0], dice[1]))))
	g.offer(Move(MovePickDie).withOption(int(max(dice[0], dice[1]))))
}
