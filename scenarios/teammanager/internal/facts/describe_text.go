package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

var (
	results = cards.Of(content.AtWinning, content.AtLosing)
	// betweenMoves holds the moments that no move of a turn brings about.
	betweenMoves = results | cards.Of(cards.GameStart, cards.RoundStart, cards.RoundEnd, cards.GameEnd, content.AtAction,
		content.AtTurnStart, content.AtTurnEnd, content.AtScoreboardPhase, content.AtTying, content.AtCollecting,
		content.AtGainingFans, content.AtContract, content.AtSigning, content.AtHiring)
)

func movesSetOffText(c *content.Content) bool {
	return c.Code.Awaits&^betweenMoves != 0 || c.Code.Boosted&(1<<content.TraitPower|1<<content.TraitAttack) != 0 ||
		slices.ContainsFunc(c.Players, func(card content.PlayerCard) bool { return card.Text != nil }) ||
		slices.ContainsFunc(c.Balls, func(ball content.Ball) bool { return ball.Text != nil })
}

func valueOfText(o cards.Outlook) value {
	return value{fans: int(o[cards.YieldPoints]), contracts: int(o[content.YieldContracts]), stars: int(o[content.YieldStars]),
		teamUpgrades: int(o[content.YieldTeamUpgrades]), staffUpgrades: int(o[content.YieldStaff]),
		cards: int(o[content.YieldCards]), power: int(o[content.YieldPower])}
}

// valueOfPlayerText is about what a player's text brings each time that he is played.
func valueOfPlayerText(text *cards.Card) value {
	if text == nil {
		return value{}
	}
	return valueOfText(text.Once).plus(valueOfText(text.PerRound), 1)
}

func (d *Describer) describeText(f *sim.Facts, o cards.Outlook) {
	if o != (cards.Outlook{}) {
		d.describeValue(f, valueOfText(o))
		f.Add(Swing, int(o[content.YieldPower]))
	}
}

func (d *Describer) describeTypedAction(f *sim.Facts, offer cards.Frame) {
	if id, ok := d.UpgradeBearing(&offer); ok {
		f.Name(Upgrade, int(id))
	}
	f.Add(EarlyUse, d.cardsLeft)
	d.describeText(f, d.forecast.Using(offer))
}

func (d *Describer) ownBearer() cards.Bearer {
	return cards.Bearer{You: d.seat, Self: cards.SeatOf(d.seat)}
}

// upgradeOutlook is what an upgrade's text would bring in the rest of the season, if the team gained no more cards.
func (d *Describer) upgradeOutlook(text *cards.Card) (o cards.Outlook) {
	frame := text.Play(d.ownBearer(), cards.Happening{Moment: cards.GameEnd})
	if d.Content.Typed {
		o = d.forecast.Playing(d.seat, frame)
		o.Add(text.PerRound, 100*d.WeeksLeft())
	}
	for _, frame.At = range text.Triggers {
		switch in := &d.Text.Code.Steps[frame.At]; {
		case in.Moment == cards.GameEnd && d.holds(frame, in.If):
			o.Add(d.forecast.Using(frame), 100)
		case in.Moment >= content.AtPlayed && in.Moment <= content.AtSubstitute &&
			d.Text.Code.Steps[in.Blocks[0]].Op != cards.OpLimit:
			// PerRound counts what happens to one player, and this hears of a whole hand of them.
			o.Add(d.forecast.Playing(d.seat, frame), 100*d.WeeksLeft()*(d.Content.HandSize-1))
		}
	}
	return o
}

func (d *Describer) holds(frame cards.Frame, condition cards.Expr) bool {
	return d.Text.Holds(&frame, condition)
}

func (d *Describer) raising(h cards.Happening) cards.Outlook {
	return d.forecast.Raising(d.seat, d.Announce(h))
}

// foresee adds what a happening to a player would set off, by its chance.
func (d *Describer) foresee(o *cards.Outlook, chance int, m cards.Moment, p, other play.PlayerID) {
	if d.Text.Awaits(m) {
		o.Add(d.raising(play.ToPlayer(m, p, other)), times(100, chance))
	}
}

// winFansAt returns what cards pay more for a win than for a loss, in hundredths of a fan.
func (d *Describer) winFansAt(m board.MatchupID) int {
	if d.resultsSetOffText {
		return d.winFans[d.seat] + d.textWinFans(m)
	}
	return d.winFans[d.seat]
}

func (d *Describer) textWinFans(m board.MatchupID) int {
	const usualMargin = 2
	won := d.raising(play.ToTeam(content.AtWinning, d.seat, m, usualMargin))
	won.Add(d.raising(play.ToTeam(content.AtLosing, d.seat, m, usualMargin)), -100)
	return d.Text.Code.Worth(won)
}

// arrival is what text makes of a new player: all that it brings, and what it adds to his tackles.
type arrival struct {
	text   cards.Outlook
	attack int
}

func (d *Describer) foreseeArrival(commit play.Move) (a arrival) {
	m, text := commit.Place().Matchup(), d.Content.Players[commit.Card()].Text
	scoreboard := play.ToTeam(content.AtScoreboard, d.seat, m, 0)
	if d.Matchups[m].Players&^d.rivals != 0 {
		a.text.Add(d.raising(scoreboard), -100)
	}
	winFans := d.textWinFans(m)
	d.Suppose(d.seat, commit.Card(), commit.Place(), func(p play.PlayerID) {
		for other := range d.Matchups[m].Players.All {
			gain := 100 * (d.LivePower(other) - d.Power(other))
			a.text[content.YieldPower] += int32(d.swingFor(&outlook{}, other, gain))
		}
		a.attack = d.LivePower(p) - d.Power(p) + d.Text.Boost(content.TraitAttack, play.ThingOf(p))
		a.text.Add(d.raising(scoreboard), 100)
		a.text[cards.YieldPoints] += int32(half(d.textWinFans(m) - winFans))
		if d.foresee(&a.text, certain, content.AtPlayed, p, play.Nobody); text != nil {
			a.text.Add(d.ownText(text, p), 100)
		}
	})
	return a
}

// ownText is what a new player's plain steps bring, and the rest of his text that foreseeArrival does not count.
func (d *Describer) ownText(text *cards.Card, p play.PlayerID) cards.Outlook {
	frame := text.Play(play.BearerOf(p), cards.Happening{})
	o, counted := d.forecast.Playing(d.seat, frame), results|cards.Of(content.AtPlayed, content.AtScoreboard)
	for _, frame.At = range text.Triggers {
		if !counted.Has(d.Text.Code.Steps[frame.At].Moment) {
			o.Add(d.forecast.Playing(d.seat, frame), 100)
		}
	}
	for _, frame.At = range text.Boosts {
		if cards.Trait(d.Text.Code.Steps[frame.At].Term.Op) != content.TraitPower {
			o.Add(d.forecast.Playing(d.seat, frame), 100)
		}
	}
	return o
}

// setOffBy returns what the text that a move may set off is expected to bring. A commit counts its own.
func (d *Describer) setOffBy(m play.Move) (o cards.Outlook) {
	switch actor, p, t := d.step.Player(), m.Player(), &d.Tackle; m.Kind() {
	case play.MoveTackle:
		odds := d.tackles[d.players[p].evasion][d.ContestOf(d.step, p).Edge(d.Headline.BothDice)]
		d.foresee(&o, certain, content.AtTackling, actor, p)
		d.foresee(&o, certain, content.AtTackled, p, actor)
		d.foreseeResult(&o, odds, actor, p)
	case play.MovePickDie:
		odds := [...]tackleOdds{content.TargetDown: {hit: certain}, content.TacklerDown: {fall: certain}}[m.Face()]
		d.foreseeResult(&o, odds, t.Tackler, t.Target)
	case play.MoveGuard:
		d.foreseeKnock(&o, certain, p, t.Tackler)
		d.foreseeKnock(&o, -certain, t.Target, t.Tackler)
	case play.MoveFall, play.MoveBite:
		d.foreseeKnock(&o, certain, p, play.Nobody)
	case play.MovePassBall:
		if d.foresee(&o, certain, content.AtPassing, actor, play.Nobody); !d.MatchupOf(actor).HeldAgainst(d.seat) {
			d.foreseeBall(&o, actor)
		}
	case play.MoveGiveBall:
		if d.foreseeBall(&o, p); d.step.HandOver() == play.InsteadOfGaining {
			var kept cards.Outlook
			d.foreseeBall(&kept, actor)
			o.Add(kept, -100)
		}
	case play.MoveSprint:
		d.foresee(&o, certain, content.AtSprinting, actor, play.Nobody)
	case play.MoveStand:
		d.foresee(&o, certain, content.AtStanding, p, play.Nobody)
	case play.MoveThrow:
		d.foresee(&o, certain, content.AtMoved, p, play.Nobody)
	case play.MovePassWeek:
		o = d.raising(cards.Happening{Moment: content.AtPassingWeek, Subject: cards.SeatOf(d.seat)})
	}
	return o
}

func (d *Describer) foreseeResult(o *cards.Outlook, odds tackleOdds, tackler, target play.PlayerID) {
	d.foresee(o, odds.hit, content.AtHitting, tackler, target)
	d.foresee(o, certain-odds.hit, content.AtMissing, tackler, target)
	d.foreseeKnock(o, odds.hit, target, tackler)
	d.foreseeKnock(o, odds.fall, tackler, play.Nobody)
}

func (d *Describer) foreseeKnock(o *cards.Outlook, chance int, p, tackler play.PlayerID) {
	suffered, dealt := content.AtDowned, content.AtDowning
	if d.Downed.Has(p) {
		suffered, dealt = content.AtInjured, content.AtInjuring
	}
	if d.foresee(o, chance, suffered, p, play.Nobody); tackler != play.Nobody {
		d.foresee(o, chance, content.AtHit, p, tackler)
		d.foresee(o, chance, dealt, tackler, p)
	}
}

func (d *Describer) foreseeBall(o *cards.Outlook, p play.PlayerID) {
	d.foresee(o, certain, content.AtGainingBall, p, play.Nobody)
	if text := d.BallAt(d.MatchupOf(p)).Text; text != nil {
		o.Add(d.forecast.Playing(d.seat, text.Play(play.BearerOf(p), cards.Happening{})), 100)
		o.Add(text.PerRound, 100)
	}
}
