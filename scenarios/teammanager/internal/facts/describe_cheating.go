package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
)

// ejectionLoss returns the whole Star Power that an ejection would cost a player's team, the ball included.
func (d *Describer) ejectionLoss(p play.PlayerID) int {
	return d.Power(p) + int(d.Players[p].TokenPower) + d.ballHeldBy(p)/eighths
}

// describeTokens gives the fans of a player's holding more unseen tokens, or fewer, and returns the swing.
func (d *Describer) describeTokens(f *sim.Facts, o *outlook, p play.PlayerID, more int) int {
	held, power := int(d.Players[p].HiddenTokens), d.ejectionLoss(p)
	now, then := &d.tokens[held], &d.tokens[held+more]
	if p.Seat() == d.seat {
		f.Add(Fans, then.fans-now.fans)
	}
	return d.swingFor(o, p, then.worth(power)-now.worth(power))
}

// describePeek counts on swapping away an own whistle, or an opponent's fair token for the chance of one.
func (d *Describer) describePeek(f *sim.Facts, o *outlook, p play.PlayerID) {
	fair, power := d.tokens[1].kept, d.ejectionLoss(p)
	gain := max(d.swingFor(o, p, power), d.swingFor(o, p, -power)) * eighths
	o.describeGamble(f, gamble{times(fair, certain-fair), gain}, gamble{})
}

func (d *Describer) describeTokenMove(f *sim.Facts, m play.Move) {
	switch o, actor, p := d.outlookFor(m.Player()), d.step.Player(), m.Player(); m.Kind() {
	case play.MoveTakeToken:
		o.describeSwing(f, d.describeTokens(f, o, actor, 1)+d.describeTokens(f, o, p, -1))
	case play.MoveClaimToken, play.MoveDiscardToken:
		power := d.Content.TokenKinds[m.TokenKind()].Power * eighths
		swing := d.swingFor(o, p, -power)
		if m.Kind() == play.MoveClaimToken {
			swing += power
		}
		o.describeSwing(f, swing)
	case play.MovePassWhistles:
		saved := d.ejectionLoss(actor)
		if !d.Whistled().Has(p) {
			saved -= d.ejectionLoss(p)
		}
		o.describeSwing(f, saved*eighths)
	case play.MovePeek:
		d.describePeek(f, o, p)
	}
}

// describeSwap compares a token that the deciding manager has just seen with a random one.
func (d *Describer) describeSwap(f *sim.Facts, seen *play.Token) {
	p, kind, random := seen.Holder, d.KindOf(seen), &d.tokens[1]
	o, power := d.outlookFor(p), d.ejectionLoss(p)
	if p.Seat() == d.seat {
		f.Add(Fans, random.fans-100*kind.Fans)
	}
	gain := random.worth(power)
	if !kind.Whistle {
		gain -= (power + kind.Power) * eighths
	}
	o.describeSwing(f, d.swingFor(o, p, gain))
}
