package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
)

// caches holds the estimates that follow from the pitch. Star Power is in eighths.
type caches struct {
	players  [play.MaxPlayers]playerEstimate
	matchups [board.MaxMatchups]matchupEstimate
	// thisWeek is the part of newPlayers for the Headline.
	thisWeek [][]newPlayer
	// winFans is what the Headline and each manager's upgrades pay more for a win than for a loss, in hundredths.
	winFans [content.MaxManagers]int
}

type playerEstimate struct {
	// worth is what he and any ball that he holds are expected to add to his team's total. loss is what a hit would
	// take off that, and guardedLoss the same if a guard who costs less takes it.
	worth, loss, guardedLoss int
	// defence is the whole Star Power that he is tackled at.
	defence int
	odds    *[play.Edges]tackleOdds
	matchup board.MatchupID
}

// noTackle is the odds against a player who cannot be tackled.
var noTackle [play.Edges]tackleOdds

type matchupEstimate struct {
	teams [content.MaxManagers]lineupEstimate
	// ballWorth is the margin that holding the ball adds, and passWorth what a pass that moves it is expected to.
	ballWorth, passWorth int
	prizes               prizes
}

// The zero lineupEstimate is that of a team that is not there.
type lineupEstimate struct {
	// total is what the team is expected to have at the Scoreboard, with the ball and tokens.
	total int
	// presence is the chance that it still has a player once the whistles blow.
	presence int
}

// refresh brings the caches up to date.
func (d *Describer) refresh() {
	changes := d.TakeChanges()
	if changes.All {
		changes = d.estimateTable()
	}
	for rest := changes.Lineups; rest != 0; rest = rest.Rest() {
		d.estimateLineup(rest.First().Matchup(), rest.First().Seat(), changes.Players)
	}
}

// estimateTable starts afresh, and returns every player as changed.
func (d *Describer) estimateTable() (all play.Changes) {
	d.thisWeek = d.newPlayers[d.Headline.ExtraTokens]
	for who := range d.Content.Managers {
		d.winFans[who] = 100 * (d.Headline.WinnerFans + d.winFansOf(&d.Managers[who]))
	}
	for m := range d.Open.All {
		d.estimateMatchup(m)
	}
	for p := range d.OnPitch.All {
		all.Add(p, d.Players[p].Place.Matchup())
	}
	return all
}

func (d *Describer) winFansOf(m *play.Manager) (fans int) {
	for slot := range m.Held.All {
		clauses := d.UpgradeIn(m, slot).Clauses
		for i := range clauses {
			switch c := &clauses[i]; c.Effect {
			case content.PerWin, content.PerHighlightWon:
				fans += c.Amount
			case content.PerLoss:
				fans -= c.Amount
			}
		}
	}
	return fans
}

// estimateMatchup counts half a point on top of the ball's Star Power, for breaking ties.
func (d *Describer) estimateMatchup(m board.MatchupID) {
	x := &d.Matchups[m]
	ball := d.BallAt(x).Power*eighths + eighths/2
	pass := ball
	if d.Headline.RiskyPasses {
		pass = times(ball, d.faces[content.TargetDown]-d.faces[content.TacklerDown])
	}
	d.matchups[m] = matchupEstimate{ballWorth: ball, passWorth: pass, prizes: d.prizes[d.stage().index()][x.Card]}
}

func (d *Describer) estimateLineup(m board.MatchupID, who play.Seat, changed play.Squad) {
	x := &d.Matchups[m]
	players, total, guardLoss := x.Players&play.TeamOf(who), 0, math.MaxInt
	for rest := players; rest != 0; rest = rest.Rest() {
		p := rest.First()
		// Whether a carrier can dump off depends on his team-mates.
		if changed.Has(p) || x.Carrier == p && d.Has(p, content.DumpOff) {
			d.estimatePlayer(p, x)
		}
		e := &d.players[p]
		total, e.guardedLoss = total+e.worth, e.loss
		if d.Has(p, content.Guard) {
			guardLoss = min(guardLoss, e.loss)
		}
	}
	if guardLoss != math.MaxInt {
		for p := range players.All {
			d.players[p].guardedLoss = min(d.players[p].loss, guardLoss)
		}
	}
	if players&d.Downed != 0 {
		total += d.Managers[who].Perks.PowerWithDowned * eighths
	}
	presence := certain
	if players == 0 {
		presence = 0
	} else if players.Rest() == 0 {
		presence = d.tokens[d.Players[players.First()].HiddenTokens].kept
	}
	d.matchups[m].teams[who] = lineupEstimate{total, presence}
}

func (d *Describer) estimatePlayer(p play.PlayerID, x *play.Matchup) {
	player, e := &d.Players[p], &d.players[p]
	tokens := &d.tokens[player.HiddenTokens]
	e.defence, e.odds, e.matchup = d.Power(p)+d.DefenceBonus(p), &d.tackles, player.Place.Matchup()
	if d.Has(p, content.Dodge) {
		e.odds = &d.tacklesOnDodge
	}
	e.worth = tokens.worth(d.Power(p) + int(player.TokenPower))
	e.loss = e.worth
	if !d.Downed.Has(p) {
		card := &d.cards[player.Card]
		e.loss = times(e.worth-tokens.worth(card.downed+int(player.Blood)+int(player.TokenPower)), card.staysDown)
	}
	if x.Carrier == p {
		ball := d.ballWorthAt(p)
		e.worth += times(ball, tokens.kept)
		if d.Has(p, content.StandFirm) {
			e.odds = &noTackle
		}
		if keepsBall := d.Has(p, content.SureHands) || d.Has(p, content.DumpOff) && d.TeamMates(p) != 0; !keepsBall {
			e.loss += ball
		}
	}
}

func (d *Describer) estimateAt(p play.PlayerID) *matchupEstimate {
	return &d.matchups[d.Players[p].Place.Matchup()]
}

func (d *Describer) lossOf(p play.PlayerID) int { return d.players[p].loss }

// ballWorthAt returns the margin that the ball at a player's matchup adds.
func (d *Describer) ballWorthAt(p play.PlayerID) int { return d.estimateAt(p).ballWorth }
