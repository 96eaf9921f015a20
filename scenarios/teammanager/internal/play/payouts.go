package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/cards"
)

// awardPayouts pays what waited for the winner, then lines up the payouts: the winner's first, then the
// runner-up's, then the rest in turn order.
func (g *Game) awardPayouts(m board.MatchupID) {
	r := &g.Result
	if g.rec.Narrating() {
		g.tellResult(m)
	}
	g.payUpgrades(m, content.AfterWinner)
	if m != board.Tournament && r.present != 0 {
		g.rec.Count(g.stats.unopposed, r.present.Len() == 1)
		if r.Winner != NoSeat {
			g.score(r.Winner, g.Headline.WinnerFans, fromHeadlines)
		}
	}
	g.push(matchupStep(ClearPitch, g.first, m))
	switch {
	case r.present.Len() == 1:
		g.oweLoneTeam(m)
	case m == board.Tournament:
		g.oweTournament()
	default:
		g.oweHighlight(m)
	}
	if g.typed {
		g.announceResult(m)
	}
}

func (g *Game) oweLoneTeam(m board.MatchupID) {
	g.rec.Rule(content.RuleLoneTeam)
	for slot := content.PayoutSlots; slot > 0; {
		if slot--; m != board.Tournament || slot != content.RunnerUpPayout || g.hasRunnerUp() {
			g.owe(g.Result.Winner, m, slot)
		}
	}
}

func (g *Game) oweTournament() {
	r := &g.Result
	for who := range g.lastToFirst {
		if r.unplaced.Has(who) {
			g.owe(who, board.Tournament, content.LosePayout)
		}
	}
	if r.runnerUp != NoSeat {
		g.owe(r.runnerUp, board.Tournament, content.RunnerUpPayout)
	}
	if r.Winner != NoSeat {
		g.owe(r.Winner, board.Tournament, content.WinPayout)
	}
}

func (g *Game) oweHighlight(m board.MatchupID) {
	x, r := &g.Matchups[m], &g.Result
	for who := range g.lastToFirst {
		if r.unplaced.Has(who) {
			g.owe(who, m, content.ZonePayout(x.ZoneOf(who)))
		}
	}
	if r.Winner != NoSeat {
		g.owe(r.Winner, m, content.CentrePayout)
		g.owe(r.Winner, m, content.ZonePayout(x.ZoneOf(r.Winner)))
	}
}

func (g *Game) owe(who Seat, m board.MatchupID, slot content.PayoutSlot) {
	switch len(g.cardAt(m).Payouts[slot]) {
	case 1:
		g.push(payoutStep(CollectPayout, who, m, slot))
	case 2:
		g.push(payoutStep(ChoosePayout, who, m, slot))
	}
}

// PayoutOf returns the payout that a step collects.
func (g *Game) PayoutOf(step Step) content.Payout {
	return g.cardAt(step.Matchup()).Payouts[step.payoutSlot()]
}

func (g *Game) listRewards(step Step) {
	for side := range g.PayoutOf(step) {
		g.offer(Move(MovePayout).withOption(side))
	}
}

func (g *Game) collect(step Step, side int) {
	who, payout, source := step.Seat(), g.PayoutOf(step), fromHighlights
	if len(payout) > 1 {
		g.rec.Rule(content.RulePayoutChoice)
	} else if g.rec.Narrating() {
		g.rec.Say("forced", "Seat %d takes %s", who+1, payoutText(payout))
	}
	if step.Matchup() == board.Tournament {
		source = fromTournaments
	}
	reward := &payout[side]
	if g.typed {
		collected := ToTeam(content.AtCollecting, who, step.Matchup(), reward.Fans)
		if g.raise(collected); reward.Text != nil {
			g.Text.Play(reward.Text.Play(cards.Bearer{You: who, Self: cards.SeatOf(who)}, collected))
		}
	}
	if reward.Fans > 0 {
		g.score(who, g.boosted(reward.Fans, content.TraitPayoutFans, who), source)
	}
	for range reward.Contracts {
		g.drawContract(who)
	}
	if reward.StaffUpgrades > 0 {
		g.beginDraft(who, StaffDeck, reward.StaffUpgrades)
	}
	if reward.TeamUpgrades > 0 {
		g.beginDraft(who, TeamDeckOf(who), reward.TeamUpgrades)
	}
	if reward.Stars > 0 {
		g.beginDraft(who, g.Managers[who].StarDeck, reward.Stars)
	}
}
