package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

var (
	beforeRoll = cards.Of(content.AtTackling, content.AtTackled)
	afterRoll  = cards.Of(content.AtRolling, content.AtRolledAgainst)
)

// announceTackle lets text act on a tackle that has been declared, and reports whether any does.
func (g *Game) announceTackle(step Step, target PlayerID) bool {
	p := step.Player()
	g.push(beginTackle(p, target, step.tackleCause(), g.Downed.Has(p)))
	defended := g.raiseFor(content.AtTackled, target, p)
	if g.raiseFor(content.AtTackling, p, target) || defended {
		return true
	}
	g.Agenda.Drop()
	return false
}

// resumeTackle goes on with it, unless the tackler has fallen or the two have parted.
func (g *Game) resumeTackle(step Step) {
	p, target := step.Player(), step.Opponent()
	if g.settleBoosts(); g.canTackle(p, target) && (step.wasDowned() || !g.Downed.Has(p)) {
		g.beginTackle(step, target)
	} else {
		g.abandonTackle(p, target)
	}
}

func (g *Game) canTackle(p, target PlayerID) bool {
	return g.OnPitch.Has(p) && g.targetsAt(g.MatchupOf(p), p.Seat()).Has(target)
}

// announceRoll lets text change the dice.
func (g *Game) announceRoll() {
	t := &g.Tackle
	defended := g.raiseFor(content.AtRolledAgainst, t.Target, t.Tackler)
	if g.raiseFor(content.AtRolling, t.Tackler, t.Target) || defended {
		t.mayReroll, t.interrupted = true, true
	}
}

// resumeRoll settles the dice, unless text has parted the two players.
func (g *Game) resumeRoll() {
	t := &g.Tackle
	if t.interrupted && (!g.OnPitch.Has(t.Tackler) || !g.Opponents(t.Tackler).Has(t.Target)) {
		g.abandonTackle(t.Tackler, t.Target)
		return
	}
	t.interrupted = false
	g.settleDice()
}

func (g *Game) abandonTackle(p, target PlayerID) {
	g.tell("tackle", "The tackle by %s is called off", p)
	g.Tackle.interrupted = false
	g.befall(content.AtTackleEnd, p, target)
}

// waitingTackle returns the step of the tackle that text has interrupted, or nil if that has been called off.
func (g *Game) waitingTackle() *Step {
	for i := g.Agenda.Len() - 1; i >= 0; i-- {
		switch step := g.Agenda.At(i); step.Kind() {
		case BeginTackle, SettleDice:
			return step
		case AbandonTackle:
			return nil
		}
	}
	return nil
}

func (g *Game) cancelTackle() {
	step := g.waitingTackle()
	p, target := step.Player(), step.Opponent()
	if step.Kind() == SettleDice {
		p, target = g.Tackle.Tackler, g.Tackle.Target
	}
	*step = newStep(AbandonTackle, p.Seat(), p, uint32(target))
}

// WorseDie returns the die that a manager would sooner change.
func (t *Tackle) WorseDie(who Seat) int {
	if (t.Dice[1] > t.Dice[0]) == (who == t.Tackler.Seat()) {
		return 1
	}
	return 0
}

func (g *Game) turnDie(who Seat, face content.Face) {
	g.Tackle.Dice = g.Tackle.DiceWith(g.Tackle.WorseDie(who), face)
	if g.rec.Narrating() {
		g.tellDice()
	}
}

// FaceOf returns the face that a verb or a count names.
func FaceOf(term *cards.Term) content.Face { return content.Face(term.Args[0]) }
