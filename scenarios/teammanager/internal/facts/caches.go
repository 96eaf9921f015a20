package facts

import (
	"math"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim/kit"
)

// caches holds the estimates that follow from the pitch. Star Power is in eighths.
type caches struct {
	players  [play.MaxPlayers]playerEstimate
	matchups [board.MaxMatchups]matchupEstimate
	// countedForTeam holds those on whom a guardLoss or a downedBonus may rest.
	countedForTeam, loneDumpOffs play.Squad
	// thisWeek is the part of newPlayers for the Headline.
	thisWeek [][]newPlayer
	// winFans is what the Headline and each manager's upgrades pay more for a win than for a loss, in hundredths.
	winFans [content.MaxManagers]int
}

type playerEstimate struct {
	// worth is what he and any ball that he holds are expected to add to his team's total, and loss what a hit would
	// take off that.
	worth, loss int
	// defence is the whole Star Power that he is tackled at.
	defence int
	odds    *[play.Edges]tackleOdds
	team    *teamEstimate
	matchup board.MatchupID
}

// guardedLoss returns his loss, or the lower one of a guard who could take the hit.
func (e *playerEstimate) guardedLoss() int { return min(e.loss, e.team.guardLoss) }

// noTackle is the odds against a player who cannot be tackled.
var noTackle [play.Edges]tackleOdds

type matchupEstimate struct {
	teams [content.MaxManagers]teamEstimate
	// ballWorth is the margin that holding the ball adds, and passWorth what a pass that moves it is expected to.
	ballWorth, passWorth int
	prizes               prizes
}

// teamEstimate covers a team's players at one matchup.
type teamEstimate struct {
	// total is what it is expected to have at the Scoreboard. downedBonus is the part that is for a downed player.
	total, downedBonus int
	// presence is the chance that it still has a player once the whistles blow.
	presence int
	// guardLoss is the least loss of its standing guards.
	guardLoss int
}

const noGuard = math.MaxInt16

// refresh brings the caches up to date. Most changes are one player's, and adjust his team's estimate.
func (d *Describer) refresh() {
	changes := d.TakeChanges()
	// A team-mate may have come, to whom a lone carrier can dump off.
	changes.Players, d.loneDumpOffs = changes.Players|d.loneDumpOffs, 0
	if changes.All || changes.Matchups != 0 || changes.Players&d.countedForTeam != 0 {
		changes.Players |= d.startAfresh(changes)
	}
	for changed := changes.Players & d.OnPitch; changed != 0; changed = changed.Rest() {
		d.estimatePlayer(changed.First())
	}
}

// startAfresh clears the matchups that cannot be adjusted, and returns their players.
func (d *Describer) startAfresh(changes play.Changes) (players play.Squad) {
	if changes.All {
		clear(d.players[:])
		d.thisWeek, d.countedForTeam, changes.Matchups = d.newPlayers[d.Headline.ExtraTokens], 0, d.Open
		for who := range d.Content.Managers {
			d.winFans[who] = 100 * (d.Headline.WinnerFans + d.winFansOf(&d.Managers[who]))
		}
	}
	for p := range (changes.Players & d.countedForTeam).All {
		changes.Matchups.Add(d.Players[p].Place.Matchup())
	}
	for m := range changes.Matchups.All {
		d.estimateMatchup(m)
		players |= d.Matchups[m].Players
	}
	for p := range players.All {
		d.players[p].worth = 0
	}
	d.countedForTeam &^= players
	return players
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
	absent := teamEstimate{guardLoss: noGuard}
	d.matchups[m] = matchupEstimate{teams: [...]teamEstimate{absent, absent, absent, absent},
		ballWorth: ball, passWorth: pass, prizes: d.prizes[d.stage().index()][x.Card]}
}

func (d *Describer) estimatePlayer(p play.PlayerID) {
	player, e := &d.Players[p], &d.players[p]
	m, tokens := player.Place.Matchup(), &d.tokens[player.HiddenTokens]
	x, team := &d.Matchups[m], &d.matchups[m].teams[p.Seat()]
	alone, guards := x.Players&play.TeamOf(p.Seat()) == kit.Only(p), d.Has(p, content.Guard)
	e.team, e.matchup, e.defence = team, m, d.Power(p)+d.DefenceBonus(p)
	e.odds = &d.tackles[kit.OneIf(d.Has(p, content.Dodge))]

	worth := tokens.worth(d.Power(p) + int(player.TokenPower))
	loss := worth
	if !d.Downed.Has(p) {
		card := &d.cards[player.Card]
		loss = times(worth-tokens.worth(card.downed+int(player.Blood)+int(player.TokenPower)), card.staysDown)
	} else if bonus := d.Managers[p.Seat()].Perks.PowerWithDowned * eighths; bonus > 0 {
		team.total, team.downedBonus = team.total+bonus-team.downedBonus, bonus
		d.countedForTeam.Add(p)
	}
	if x.Carrier == p {
		ball, dumpsOff := d.matchups[m].ballWorth, d.Has(p, content.DumpOff)
		worth += times(ball, tokens.kept)
		if keepsBall := d.Has(p, content.SureHands) || dumpsOff && !alone; !keepsBall {
			loss += ball
			d.loneDumpOffs.AddIf(p, dumpsOff)
		}
		if d.Has(p, content.StandFirm) {
			e.odds = &noTackle
		}
	}

	team.total += worth - e.worth
	team.presence = certain - (certain-tokens.kept)*kit.OneIf(alone)
	team.guardLoss = min(team.guardLoss, loss+2*noGuard*kit.OneIf(!guards))
	d.countedForTeam.AddIf(p, guards)
	e.worth, e.loss = worth, loss
}

func (d *Describer) estimateAt(p play.PlayerID) *matchupEstimate {
	return &d.matchups[d.Players[p].Place.Matchup()]
}

func (d *Describer) lossOf(p play.PlayerID) int { return d.players[p].loss }

// ballWorthAt returns the margin that the ball at a player's matchup adds.
func (d *Describer) ballWorthAt(p play.PlayerID) int { return d.estimateAt(p).ballWorth }
